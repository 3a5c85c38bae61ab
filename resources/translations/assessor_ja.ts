<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
 <context>
  <name>Assessor</name>
  <message>
   <location filename="../../assessor/agreement/coefficients.py" />
   <source>no shared items</source>
   <translation>共通の項目なし</translation>
  </message>
  <message>
   <location filename="../../assessor/agreement/coefficients.py" />
   <source>only one grade used</source>
   <translation>適合度が1種類のみ</translation>
  </message>
  <message>
   <location filename="../../assessor/agreement/pairs.py" />
   <source>none relevant</source>
   <translation>適合なし</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/audit.py" />
   <source>An audit needs a run and a judged topic.</source>
   <translation>診断には、ランと判定済みのトピックが必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/audit.py" />
   <source>Add a run, or finish judging a topic.</source>
   <translation>ランを追加するか、トピックの判定を完了してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>{a} and {b} have the same {measure} on every topic.</source>
   <translation>{a} と {b} の {measure} は、すべてのトピックで同じです。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>One topic is too few to tell {a} from {b}.</source>
   <translation>トピックが1件だけでは、{a} と {b} の優劣は判断できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>{a} is better than {b}: its {measure} is higher by {gap:.4f} ({p}), and it wins {wins} and loses {losses} of {n} topics.</source>
   <translation>{a} は {b} より優れています。{measure} が {gap:.4f} 高く（{p}）、{n} トピック中 {wins} 勝 {losses} 敗です。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>These {n} topics cannot tell {a} from {b}: a gap of {gap:.4f} in {measure} may be chance ({p}).</source>
   <translation>この {n} トピックでは {a} と {b} の優劣は判断できません。{measure} の差 {gap:.4f} は偶然の可能性があります（{p}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>A comparison needs two runs and a judged topic.</source>
   <translation>比較には、2つのランと判定済みのトピックが必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>Add another run, or finish judging a topic.</source>
   <translation>ランをもう1つ追加するか、トピックの判定を完了してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>It takes two teams to leave one out.</source>
   <translation>1チームを除く分析には、2チーム以上が必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Leaving each team out</source>
   <translation>1チームずつ除いて計算中</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Had its team not added to the pool, a run's {measure} would change by {change:+.4f} on average, and it would fall at most {n:# place|# places}. A new system may fare likewise.</source>
   <translation>自チームがプールに寄与しなかった場合、ランの {measure} は平均で {change:+.4f} 変化し、順位の低下は最大で {n:,} 位分です。新しいシステムにも同程度の影響がありえます。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Relevant documents that only one team brought to the pool: {unique:,} of {all:,}. The larger that share, the more a new system will find that nobody judged.</source>
   <translation>1チームだけがプールに加えた適合文書は、{all:,} 件中 {unique:,} 件です。この割合が大きいほど、新しいシステムは未判定の文書を多く検索します。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Relevant documents within depth {depth}: {found:,} of {all:,}, with {late:,} first found below rank {half}. The more come that late, the more a deeper pool would add.</source>
   <translation>深さ {depth} までの適合文書は {all:,} 件中 {found:,} 件で、うち {late:,} 件は {half} 位より下で初めて見つかりました。下位で見つかる文書が多いほど、プールを深くすると適合文書が増えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/impact.py" />
   <source>Weighing disagreements</source>
   <translation>不一致の影響を計算中</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/significance.py" />
   <source>Comparing runs</source>
   <translation>ランを比較中</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with each assessor's grades</source>
   <translation>判定者ごとの適合度でスコアを計算中</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with each reference set</source>
   <translation>参照セットごとにスコアを計算中</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>There is no reference set to compare.</source>
   <translation>比較できる参照セットがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with grades drawn at random</source>
   <translation>無作為に選んだ適合度でスコアを計算中</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>With each shared item graded by one of its assessors at random, tau is between {low:.2f} and {high:.2f} in 95% of {n} draws. {meaning}</source>
   <translation>共通の項目ごとに判定者1人の適合度を無作為に選ぶと、{n} 回の試行の95%で τ は {low:.2f}～{high:.2f} になります。{meaning}</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The runs are in the same order under all of these grades.</source>
   <translation>どの適合度を使っても、ランの順位は変わりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The order of the runs differs most under the grades of {name}: tau is {tau:.2f}, where 1 is the same order. {meaning}</source>
   <translation>ランの順位が最も変わるのは {name} の適合度を使った場合で、τ は {tau:.2f} です（1 は同じ順位）。{meaning}</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>These disagreements hardly change which runs are best.</source>
   <translation>これらの不一致は、どのランが上位になるかにほとんど影響しません。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>These disagreements change the order, so do not trust small gaps between runs.</source>
   <translation>これらの不一致で順位が変わるため、ラン間の小さな差は信頼できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>No item was judged by two assessors, so their effect on the scores is unknown.</source>
   <translation>2人が判定した項目がないため、判定者によるスコアへの影響は不明です。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>There is no order to compare: it takes two runs with different scores.</source>
   <translation>比較できる順位がありません。スコアの異なる2つのランが必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>The pool is empty. Pooling will fetch its texts from this source.</source>
   <translation>プールは空です。プーリングの際に、この取り込み元から本文を取得します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>Stored {n:# new document|# new documents}.</source>
   <translation>新しい文書を {n:,} 件保存しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>Replaced the text of {n:# document|# documents}.</source>
   <translation>{n:,} 件の文書の本文を置き換えました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>These ids came with several different texts, of which one was kept: {ids}.</source>
   <translation>次のIDには異なる本文が複数あったため、1つだけ残しました：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>These documents have changed, and keep their stored text unless you choose to replace it (--replace): {ids}.</source>
   <translation>次の文書は内容が変わっていますが、置き換えを選ばない限り (--replace)、保存済みの本文のままです：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>These documents changed after they were judged, and keep the text that was judged: {ids}.</source>
   <translation>次の文書は判定後に内容が変わったため、判定時の本文のままにします：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>This is not one of the project's sources.</source>
   <translation>このプロジェクトの取り込み元ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>Check the path.</source>
   <translation>パスを確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>The source {path} has moved. Add the documents again from where they are now.</source>
   <translation>取り込み元 {path} は移動されています。現在の場所から文書を追加し直してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>{n:# pooled document has|# pooled documents have} no text, and cannot be judged yet: {ids}.</source>
   <translation>プール内の {n:,} 件の文書は本文がなく、まだ判定できません：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Storing labels</source>
   <translation>ラベルを保存中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Read {n:# label|# labels} for {name}; {new:,} new.</source>
   <translation>{name} のラベルを {n:,} 件読み込みました（新規 {new:,} 件）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Removed the reference set {name}.</source>
   <translation>参照セット {name} を削除しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{name} has no imported labels, and judgments made in the window are never removed.</source>
   <translation>{name} にはインポートしたラベルがありません。画面で行った判定は削除されません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Removed {n:# imported label|# imported labels} of {name}.</source>
   <translation>インポートした {name} のラベルを {n:,} 件削除しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Withdrew {n:# item|# items}.</source>
   <translation>{n:,} 項目を取り下げました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>The scale {scale} has no grade {grade}.</source>
   <translation>尺度 {scale} に適合度 {grade} はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Use a project with the scale {scale}, or translate the grades (--map).</source>
   <translation>尺度が {scale} のプロジェクトを使うか、適合度を変換してください (--map)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Skipped {n:# row|# rows} with a grade outside the scale {scale}, on lines {lines}.</source>
   <translation>適合度が尺度 {scale} にない {n:,} 行を読み飛ばしました（行番号：{lines}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>The file does not say whose labels these are.</source>
   <translation>誰のラベルかがファイルに書かれていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Name an assessor (--assessor) or a reference set (--reference).</source>
   <translation>判定者 (--assessor)または参照セット (--reference)の名前を指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{name} cannot be both an assessor and a reference set.</source>
   <translation>{name} を判定者と参照セットの両方にすることはできません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Choose another name, or remove those labels first.</source>
   <translation>別の名前にするか、先にそのラベルを削除してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{name} has the grade {old} for topic {topic}, document {doc}, and this file says {new}.</source>
   <translation>トピック {topic}、文書 {doc} に対する {name} の適合度は {old} ですが、このファイルでは {new} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>To take this file's grades, choose to replace (--replace).</source>
   <translation>このファイルの適合度を使うには、置き換えを選んでください (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Read {n:# item|# items}; {new:,} new.</source>
   <translation>{n:,} 項目を読み込みました（新規 {new:,} 項目）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Pooled {n:# new item|# new items}.</source>
   <translation>新たに {n:,} 項目をプールに追加しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Read {n:# run|# runs} with {results:# result|# results}; {new:,} new.</source>
   <translation>ラン {n:,} 件、検索結果 {results:,} 件を読み込みました（新規のラン {new:,} 件）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>The project has another run named {name}.</source>
   <translation>プロジェクトには {name} という名前の別のランがあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Rename the file, or choose to replace (--replace).</source>
   <translation>ファイル名を変更するか、置き換えを選んでください (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Two different runs would be named {name}.</source>
   <translation>2つの異なるランが同じ名前 {name} になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>A run is named after its file: rename one.</source>
   <translation>ラン名はファイル名から付きます。一方のファイル名を変更してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>These runs have no team: {names}.</source>
   <translation>次のランにはチームがありません：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Topic ids that are spelled differently were matched: {pairs}.</source>
   <translation>表記の異なるトピックIDを対応付けました：{pairs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>The topic ids do not clearly correspond. Only this file has {theirs}; only the project has {ours}.</source>
   <translation>トピックIDの対応がはっきりしません。{theirs} はこのファイルだけに、{ours} はプロジェクトだけにあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>If topics are numbered by their place in the topic file, match by position (--match position). If the ids are right as they are, match by id (--match id).</source>
   <translation>番号がトピックファイル内の順番を表す場合は、順番で照合してください (--match position)。IDがそのままで正しい場合は、IDで照合してください (--match id)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>{id} is not the position of one of the project's {n:# topic|# topics}.</source>
   <translation>{id} は、プロジェクトの {n:,} トピックのどの順番にも当たりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Add the whole topic file first, or match by id.</source>
   <translation>先にトピックファイル全体を追加するか、IDで照合してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Two topics would have the id {ids}.</source>
   <translation>2つのトピックが同じID {ids} になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Number the topics in this file as in the project's runs and qrels.</source>
   <translation>このファイルのトピック番号を、プロジェクトのランや qrels に合わせてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Drew {n:,} of {all:# different query|# different queries}, with the seed {seed}.</source>
   <translation>{all:,} 種類のクエリから {n:,} 件を抽出しました（シード {seed}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>A topic needs an id without blanks.</source>
   <translation>トピックには、空白を含まないIDが必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Use a number, such as 1.</source>
   <translation>1 などの番号を使ってください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>The topic is empty.</source>
   <translation>トピックが空です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Write a title.</source>
   <translation>タイトルを入力してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>There is a topic {id} already.</source>
   <translation>トピック {id} はすでにあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Choose another id.</source>
   <translation>別のIDにしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>The project has another wording of these topics: {ids}.</source>
   <translation>次のトピックは、プロジェクト内のものと文面が異なります：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>To take this file's wording, choose to replace (--replace).</source>
   <translation>このファイルの文面を使うには、置き換えを選んでください (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Read {n:# topic|# topics}; {new:,} new.</source>
   <translation>トピックを {n:,} 件読み込みました（新規 {new:,} 件）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/cursor.py" />
   <source>No items are assigned to {name}. Check the spelling, or ask the lead.</source>
   <translation>{name} さんに割り当てられた項目はありません。名前の表記を確認するか、責任者にお問い合わせください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/cursor.py" />
   <source>An item can be judged once it is pooled, and its topic and its text are in the project.</source>
   <translation>項目は、プールに入り、トピックと本文がプロジェクトにそろうと判定できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/pen.py" />
   <source>Open the project again.</source>
   <translation>プロジェクトを開き直してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/session.py" />
   <source>No item is on screen.</source>
   <translation>表示中の項目がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/catalog.py" />
   <source>The project has no topic {id}.</source>
   <translation>プロジェクトにトピック {id} はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/catalog.py" />
   <source>Check the id.</source>
   <translation>IDを確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>{n:# disagreement is|# disagreements are} open.</source>
   <translation>未解決の不一致が {n:,} 件あります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Rule on them, or name a rule that settles them (--resolve majority, min or max).</source>
   <translation>裁定するか、解決のルールを指定してください (--resolve majority, min or max)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# unjudged item|# unjudged items}.</source>
   <translation>対象外：未判定の {n:,} 項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# unjudged item|# unjudged items} without text.</source>
   <translation>対象外：本文がなく未判定の {n:,} 項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# item|# items} put off until later.</source>
   <translation>対象外：保留中の {n:,} 項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# item|# items} that nobody could judge.</source>
   <translation>対象外：誰も判定できなかった {n:,} 項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Excluded topics: {ids}.</source>
   <translation>除外したトピック：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Nothing has been judged yet.</source>
   <translation>まだ何も判定されていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items, or use a reference set's labels (--labels): {names}.</source>
   <translation>項目を判定するか、参照セットのラベルを使ってください (--labels)：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items, or add qrels.</source>
   <translation>項目を判定するか、qrels を追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>No assessor or reference set is named {name}.</source>
   <translation>{name} という判定者や参照セットはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Choose one of: {names}.</source>
   <translation>次から選んでください：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>majority</source>
   <translation>多数決</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>min</source>
   <translation>最低値</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>max</source>
   <translation>最高値</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>The rule {rule} settled {n:# item|# items}.</source>
   <translation>ルール「{rule}」で {n:,} 項目を解決しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/near_duplicates.py" />
   <source>Looking for near-duplicates</source>
   <translation>準重複文書を探しています</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Pooled {new:# new item|# new items} from {runs:# run|# runs}. The pool has {n:# item|# items}.</source>
   <translation>{runs:,} 件のランから新たに {new:,} 項目を追加しました。プールは全部で {n:,} 項目です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>A round is pooled either to a depth or to a budget.</source>
   <translation>各ラウンドは、深さか予算のどちらか一方でプーリングします。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give a depth (--depth K), or a budget (--budget N).</source>
   <translation>深さ (--depth K)または予算 (--budget N)を指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>No run has a team.</source>
   <translation>チームが設定されたランがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give the runs their teams first (--teams).</source>
   <translation>先にランのチームを設定してください (--teams)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>All runs are left out.</source>
   <translation>すべてのランが対象外です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Keep at least one.</source>
   <translation>少なくとも1つは残してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>None of the runs' topics has a statement, such as topic {id}.</source>
   <translation>ランのトピック（トピック {id} など）には、どれも記述がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Add the topics first.</source>
   <translation>先にトピックを追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>{n:# topic has|# topics have} no statement, and stay out of the pool: {ids}.</source>
   <translation>{n:,} 件のトピックは記述がないため、プールに入りません：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Reading runs</source>
   <translation>ランを読み込み中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Depth {size}</source>
   <translation>深さ {size}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Budget of {size}</source>
   <translation>予算 {size} 項目</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Adaptive, to {size}</source>
   <translation>適応型、{size} 項目まで</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>A ready-made list</source>
   <translation>作成済みのリスト</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>A table of results</source>
   <translation>検索結果の表</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Imported labels</source>
   <translation>インポートしたラベル</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Found by hand</source>
   <translation>手動で発見</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Merged work</source>
   <translation>統合した作業</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Judged after it was withdrawn</source>
   <translation>取り下げ後に判定</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>The pool has no round {n}.</source>
   <translation>プールにラウンド {n} はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Check the number.</source>
   <translation>番号を確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This file exists already.</source>
   <translation>このファイルはすでに存在します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Choose another name.</source>
   <translation>別の名前にしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is a project, package or work file, and is never overwritten.</source>
   <translation>プロジェクト、パッケージ、作業ファイルは上書きできません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is an assessor's package, not a project.</source>
   <translation>これは判定者用のパッケージで、プロジェクトではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Open it in the window to judge it.</source>
   <translation>判定するには、ウィンドウで開いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is an assessor's work file, not a project.</source>
   <translation>これは判定者の作業ファイルで、プロジェクトではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Open the project, and merge this file into it.</source>
   <translation>プロジェクトを開いて、このファイルを統合してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>The name is empty, or cannot be shown.</source>
   <translation>名前が空か、表示できない文字を含んでいます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Type a name.</source>
   <translation>名前を入力してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Judging has begun on the scale {scale}, so its grades are fixed.</source>
   <translation>尺度 {scale} で判定が始まっているため、適合度の値は変更できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Change only the wording, or make a new project.</source>
   <translation>文言だけを変更するか、新しいプロジェクトを作成してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>This computer has no backup of that file.</source>
   <translation>このコンピューターには、そのファイルのバックアップがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Give the path that it had.</source>
   <translation>ファイルの元のパスを指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Merging</source>
   <translation>統合中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Restored to {file}, with {n:# later entry|# later entries}.</source>
   <translation>{file} に復元しました（バックアップ後の記録 {n:,} 件を含みます）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Restore a backup.</source>
   <translation>バックアップから復元してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>The file lacks {n:# entry|# entries} that this computer saved in it.</source>
   <translation>このコンピューターで保存した記録のうち {n:,} 件が、ファイルにありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Use Restore to get a new file with all the work done on this computer.</source>
   <translation>「復元」を使うと、このコンピューターでの全作業を含む新しいファイルを作成できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>The project is sound. Its log has {n:# entry|# entries}.</source>
   <translation>プロジェクトに問題はありません。ログには {n:,} 件の記録があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Means are over {n:# topic|# topics}. Grades from {grade} count as relevant.</source>
   <translation>{n:,} トピックの平均です。適合度 {grade} 以上を適合とみなします。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Unfinished topics that are included, so that scores are too low: {ids}.</source>
   <translation>次の未完了トピックを含むため、スコアは実際より低くなります：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Unfinished topics that are left out: {ids}.</source>
   <translation>対象外とした未完了トピック：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Topics in the runs that have no judgments, and are left out: {ids}.</source>
   <translation>ランにはあるものの、判定がないため対象外としたトピック：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>A run scores 0 on a topic that it lacks. Runs: {runs}. Topics: {ids}.</source>
   <translation>ランに含まれないトピックのスコアは 0 になります。ラン：{runs}。トピック：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Topics with no relevant document, which still count in the means: {ids}.</source>
   <translation>適合文書がないトピック（平均には含めます）：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>These runs have unjudged results in their top {k}, so their scores may be too low: {runs}.</source>
   <translation>次のランは上位 {k} 件に未判定の文書があるため、スコアが実際より低い可能性があります：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>The file has several assessors' labels.</source>
   <translation>このファイルには複数の判定者のラベルがあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Add it to a project, where disagreements are settled.</source>
   <translation>プロジェクトに追加して、不一致を解決してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>The runs and the judgments have no topic in common: {run} has topic {theirs}, and the judgments have {ours}.</source>
   <translation>ランと判定に共通のトピックがありません。{run} のトピックは {theirs}、判定のトピックは {ours} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Check that they belong together, and spell the ids alike.</source>
   <translation>組み合わせが正しいか確認し、IDの表記をそろえてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>No topic is finished yet. Begun: {ids}.</source>
   <translation>完了したトピックはまだありません。着手済み：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Finish one, or include unfinished topics (--partial).</source>
   <translation>いずれかを完了するか、未完了のトピックも含めてください (--partial)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/collection.py" />
   <source>Writing documents</source>
   <translation>文書を書き出し中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Excluded: {reason}</source>
   <translation>除外：{reason}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{what}: {n:topic|topics} {ids}.</source>
   <translation>{what}：{n:トピック|トピック} {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Nobody could judge {n:# item|# items}.</source>
   <translation>誰も判定できなかった項目が {n:,} 件あります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{n:# item has|# items have} no text, such as {ids}.</source>
   <translation>本文のない項目が {n:,} 件あります（{ids} など）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{name} graded {n:# item|# items} implausibly fast.</source>
   <translation>{name} さんは {n:,} 項目を不自然な速さで判定しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Fewer than three relevant documents</source>
   <translation>適合文書が3件未満</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>More than a third relevant</source>
   <translation>適合の割合が3分の1超</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Implausibly fast</source>
   <translation>不自然に速い判定</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>A comparison needs two runs.</source>
   <translation>比較には2つのランが必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Add or choose another.</source>
   <translation>もう1つ追加するか、選択してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>{name} scores passage runs, and there are none.</source>
   <translation>{name} はパッセージのラン用の指標ですが、該当するランがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Add them to a project with the format “passages”.</source>
   <translation>形式を「passages」にして、プロジェクトに追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Topic {id} has no number in its field {name}.</source>
   <translation>トピック {id} のフィールド {name} に数値がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Give every topic a weight, or use plain means.</source>
   <translation>すべてのトピックに重みを付けるか、単純平均を使ってください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>The grades are those of {name}.</source>
   <translation>{name} の適合度を使っています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>Only topics with {values} count.</source>
   <translation>{values} のトピックだけが対象です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>No topic has these values in its fields.</source>
   <translation>フィールドにこれらの値を持つトピックはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>Check them against the topics.</source>
   <translation>トピックの内容と照らし合わせてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>No topic has a field {name}.</source>
   <translation>フィールド {name} を持つトピックはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>Ruling</source>
   <translation>裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>Took back {n:# ruling|# rulings}.</source>
   <translation>{n:,} 件の裁定を取り消しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>The project has no runs.</source>
   <translation>プロジェクトにランがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>Add runs, or make a baseline.</source>
   <translation>ランを追加するか、ベースラインを作成してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>The project has no run named {name}.</source>
   <translation>プロジェクトに {name} というランはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>You have no relevant documents for this topic yet.</source>
   <translation>このトピックには、適合と判定した文書がまだありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Judge some first.</source>
   <translation>先にいくつか判定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>The project has no topics.</source>
   <translation>プロジェクトにトピックがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>No document matches any topic.</source>
   <translation>どのトピックにも、該当する文書がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Try another ranker.</source>
   <translation>別の検索モデルをお試しください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Added the run {name}: {n:# result|# results} for {topics:# topic|# topics}, from {documents:# document|# documents}.</source>
   <translation>ラン {name} を追加しました。{documents:,} 件の文書から、{topics:,} トピックに対して {n:,} 件を検索しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>The project has no documents to search.</source>
   <translation>プロジェクトに検索できる文書がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Add the documents, and keep all of them (--all).</source>
   <translation>すべての文書を保存する設定で、文書を追加してください (--all)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>One person is named twice.</source>
   <translation>同じ人が2回指定されています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Name each person once.</source>
   <translation>1人につき1回だけ指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>A capacity must be above 0.</source>
   <translation>稼働率は 0 より大きくしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Use 1 for full time, 0.5 for half.</source>
   <translation>フルタイムなら 1、その半分なら 0.5 です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>The overlap is a share from 0 to 1.</source>
   <translation>重複判定の割合は 0～1 で指定します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Write 0.2 or 20% for a fifth.</source>
   <translation>5分の1なら 0.2 または 20% と書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>An overlap needs two people.</source>
   <translation>重複判定には2人以上が必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Name another, or set no overlap.</source>
   <translation>もう1人指定するか、重複判定をなしにしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>{name} is not on the team.</source>
   <translation>{name} さんはチームにいません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Add them first.</source>
   <translation>先にチームに追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This folder has no work files.</source>
   <translation>このフォルダーには作業ファイルがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Choose files whose names end in .assessor-work.</source>
   <translation>名前が .assessor-work で終わるファイルを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This file belongs to another project, {name}.</source>
   <translation>このファイルは、別のプロジェクト {name} のものです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Merge it into the project that it came from.</source>
   <translation>元のプロジェクトに統合してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This is the package that {name} was sent. Their judgments are not in it.</source>
   <translation>これは {name} さんに送ったパッケージです。判定結果は入っていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Ask them to choose “Send my work”, and to send the work file that it writes.</source>
   <translation>「作業結果を送る」で作成される作業ファイルを送るよう、ご本人に依頼してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This file was judged on the scale {theirs}, and the project has {ours}.</source>
   <translation>このファイルは尺度 {theirs} で判定されていますが、プロジェクトの尺度は {ours} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Export its judgments, and add them with a map of grades.</source>
   <translation>判定をエクスポートし、適合度の変換を指定して追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# new entry|# new entries}.</source>
   <translation>{file}：新しい記録 {n:,} 件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Judged with another text than the project has: {ids}.</source>
   <translation>プロジェクトとは異なる本文で判定された文書：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Packed {items:# item|# items} of {topics:# topic|# topics} for {name} in {file}.</source>
   <translation>{name} さん用の {topics:,} トピック、{items:,} 項目を {file} にまとめました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>This is not a package.</source>
   <translation>これはパッケージではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Choose the package that the lead sent.</source>
   <translation>責任者から届いたパッケージを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Copying documents</source>
   <translation>文書をコピー中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>There is nothing for {name} to judge.</source>
   <translation>{name} さんが判定する項目はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Pool the runs and add the documents' texts first.</source>
   <translation>先にランをプーリングし、文書の本文を追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/results.py" />
   <source>Means are weighted by the topics' {field}.</source>
   <translation>トピックの {field} による加重平均です。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/team.py" />
   <source>Wrote {n:# entry|# entries} to {file}.</source>
   <translation>{n:,} 件の記録を {file} に書き出しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/files.py" />
   <source>Check the path, its permissions and the free space, then try again.</source>
   <translation>パス、アクセス権、空き容量を確認して、もう一度お試しください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/columns.py" />
   <source>No column has the role “{role}” here.</source>
   <translation>ここでは、列に「{role}」という役割はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/columns.py" />
   <source>Choose from: {names}.</source>
   <translation>次から選んでください：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>This is not text, nor a kind of file that can be read.</source>
   <translation>テキストではなく、読み込める種類のファイルでもありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Save it as text, CSV or .xlsx. If it is text, name its encoding (--encoding).</source>
   <translation>テキスト、CSV、.xlsx のいずれかで保存してください。テキストの場合は、文字コードを指定してください (--encoding)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>There is no encoding called “{name}”.</source>
   <translation>「{name}」という文字コードはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Try utf-8, utf-16, windows-1252, gb18030, big5 or shift_jis.</source>
   <translation>utf-8、utf-16、windows-1252、gb18030、big5、shift_jis などをお試しください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>The text is not valid {encoding}.</source>
   <translation>テキストを {encoding} として読み込めません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Name the file's encoding (--encoding), or save it as UTF-8.</source>
   <translation>ファイルの文字コードを指定するか (--encoding)、UTF-8 で保存してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>No header and no column of ids was found.</source>
   <translation>見出し行もIDの列も見つかりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>Add them. For a plain list of queries, choose the format “lines” (--format).</source>
   <translation>それらを追加してください。クエリだけのリストなら、形式「lines」を選んでください (--format)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>The row is not valid CSV ({reason}).</source>
   <translation>この行は正しい CSV ではありません（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>Close each quoted cell, and double the quotes inside it.</source>
   <translation>引用符で始まるセルは引用符で閉じ、セル内の引用符は2つ重ねてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/documents.py" />
   <source>Read {n:# document|# documents} in {file}.</source>
   <translation>{file} から文書を {n:,} 件読み込みました。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/documents.py" />
   <source>Some ids differ from pooled ones only in case or leading zeros, and were not matched: {names}.</source>
   <translation>次のIDは、プール内のIDと大文字・小文字や先頭のゼロだけが異なり、対応付けていません：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>The package ir_datasets is not installed.</source>
   <translation>ir_datasets パッケージがインストールされていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Install it: pip install ir_datasets</source>
   <translation>次のコマンドでインストールしてください：pip install ir_datasets</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Reading {file}</source>
   <translation>{file} を読み込み中</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>ir_datasets gave no {part} ({reason}).</source>
   <translation>ir_datasets から {part} を取得できませんでした（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Check the name, and what the dataset holds, in the catalogue of ir_datasets.</source>
   <translation>ir_datasets のカタログで、データセットの名前と内容を確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>nested too deeply</source>
   <translation>入れ子が深すぎます</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>cut short</source>
   <translation>途中で切れています</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>a record should be an object</source>
   <translation>レコードはオブジェクトである必要があります</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>This is not valid JSON of records ({reason}).</source>
   <translation>レコードの JSON として正しくありません（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>Mend the line, or name the file's format (--format).</source>
   <translation>この行を修正するか、ファイルの形式を指定してください (--format)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/languages.py" />
   <source>The topic has no version in the language “{language}”.</source>
   <translation>このトピックには、言語「{language}」の版がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines do not name both a topic and a document.</source>
   <translation>各行にトピックと文書の両方がそろっていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>Begin each line with its topic's id.</source>
   <translation>各行の先頭にトピックIDを書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>These lines are not a run's: topic, Q0, document, rank, score, tag.</source>
   <translation>ランの形式（トピック、Q0、文書、順位、スコア、タグ）ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>If they are not qrels either, number the columns (--column doc_id=2 --column score=3).</source>
   <translation>qrels でもない場合は、列を番号で指定してください (--column doc_id=2 --column score=3)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines have a topic and a document, but no grade.</source>
   <translation>各行にトピックと文書はありますが、適合度がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>If every pair is relevant, choose the format “smart” (--format smart).</source>
   <translation>すべての組が適合なら、形式「smart」を選んでください (--format smart)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>These five fields look like prels: a sample, with each item's probability.</source>
   <translation>この5つのフィールドは prels（各項目の抽出確率付きの標本）のようです。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>For the grades alone, name columns 2 and 3 (--column doc_id=2 --column relevance=3).</source>
   <translation>適合度だけを使うには、2列目と3列目を指定してください (--column doc_id=2 --column relevance=3)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines have {n} fields, like a run's, where qrels have 4.</source>
   <translation>qrels のフィールドは4個ですが、各行にはランのように {n} 個あります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>Add it as a run, or number the columns (--column doc_id=3 --column grade=4).</source>
   <translation>ランとして追加するか、列を番号で指定してください (--column doc_id=3 --column grade=4)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/limits.py" />
   <source>A line, document or packed file is larger than {n:,} MB.</source>
   <translation>{n:,} MB を超える行、文書、または圧縮ファイルがあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/limits.py" />
   <source>Check that this is the right file, or split it.</source>
   <translation>正しいファイルか確認するか、ファイルを分割してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/markup.py" />
   <source>A record is cut short: its &lt;{tag}&gt; or &lt;/{tag}&gt; is missing.</source>
   <translation>レコードが途中で切れています。&lt;{tag}&gt; または &lt;/{tag}&gt; がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/markup.py" />
   <source>Mend or remove the record.</source>
   <translation>レコードを修正するか、削除してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” maps a grade to something other than a whole number.</source>
   <translation>「{spec}」では、適合度の変換先が整数ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>Write it like {example}.</source>
   <translation>{example} のように書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” does not give one name one value.</source>
   <translation>「{spec}」は、1つの名前に1つの値を対応させる形になっていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>The grade “{value}” is not a whole number.</source>
   <translation>適合度「{value}」は整数ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Mend it, or say which number it stands for (--map good=1,bad=0).</source>
   <translation>修正するか、対応する数値を指定してください (--map good=1,bad=0)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Left out {n:# repeated row|# repeated rows}.</source>
   <translation>重複する {n:,} 行を除きました。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Left out {n:# row|# rows} without a grade.</source>
   <translation>適合度のない {n:,} 行を除きました。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>{file} has no grades: each pair counts as relevant.</source>
   <translation>{file} には適合度がないため、すべての組を適合とみなします。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>These look like Cranfield's codes, in which 1 is best. They were read as they stand. To turn them round, translate them (--map): 1=4,2=3,3=2,4=1,-1=0.</source>
   <translation>1 を最良とする Cranfield のコードのようですが、そのまま読み込みました。逆順にするには、次のように変換してください (--map)：1=4,2=3,3=2,4=1,-1=0。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Document {doc} of topic {topic} has the grade {grade} here, and {other} on line {line} of {file}.</source>
   <translation>トピック {topic} の文書 {doc} の適合度は、ここでは {grade}、{file} の {line} 行目では {other} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>The second field varies, as in qrels by subtopic. Use qrels with one grade a document.</source>
   <translation>サブトピック別の qrels のように、2番目のフィールドの値が異なります。1文書につき適合度が1つの qrels を使ってください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>If the files are different people's, add them one by one.</source>
   <translation>別々の人のファイルであれば、1つずつ追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Remove one of the two.</source>
   <translation>どちらか一方を削除してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>There is no format “{name}” for this kind of file.</source>
   <translation>この種類のファイルに「{name}」という形式はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>Read as {encoding}: {names}.</source>
   <translation>{encoding} として読み込みました：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>Files of another kind left out: {names}.</source>
   <translation>種類が異なるため除いたファイル：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>No records were found.</source>
   <translation>レコードが見つかりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>Check that this is the right file.</source>
   <translation>正しいファイルか確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Another table also has results of {name}.</source>
   <translation>別の表にも {name} の検索結果があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Put each ranker's results in one table.</source>
   <translation>同じ検索モデルの結果は、1つの表にまとめてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Topic {topic} is both “{one}” and “{other}”.</source>
   <translation>トピック {topic} に「{one}」と「{other}」の2つの内容があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Give each topic an id of its own.</source>
   <translation>トピックごとに別のIDを付けてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>{file} also gives a run {name}.</source>
   <translation>{file} にもラン {name} があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Rename one of the files.</source>
   <translation>一方のファイル名を変更してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>An offset and a length must be whole numbers, from 0 up.</source>
   <translation>オフセットと長さは 0 以上の整数にしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>The score or rank “{value}” is not a number.</source>
   <translation>スコアまたは順位「{value}」は数値ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Write it like 1200 or 12.5.</source>
   <translation>1200 や 12.5 のように書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Document {doc} is ranked twice for topic {topic}, on lines {first} and {second}.</source>
   <translation>トピック {topic} で、文書 {doc} が2回現れます（{first} 行目と {second} 行目）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>A run's type cannot be “{value}”.</source>
   <translation>ランの種別に「{value}」は使えません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Write automatic or manual, or leave it empty.</source>
   <translation>automatic か manual と書くか、空欄にしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>An id is missing.</source>
   <translation>IDがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Fill it in, or remove the row.</source>
   <translation>IDを入力するか、その行を削除してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Run {name} is listed twice, differently.</source>
   <translation>ラン {name} が、異なる内容で2回記載されています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>“{spec}” is not a scale.</source>
   <translation>「{spec}」は尺度として正しくありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Write binary, a range like 0-3, a list like 0,1,3, or the name of a .toml file.</source>
   <translation>binary、0-3 のような範囲、0,1,3 のようなリスト、または .toml ファイルの名前を書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>This is not a scale in TOML ({reason}).</source>
   <translation>TOML 形式の尺度として正しくありません（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Give each grade a [[grades]] table with a value, a name and a definition.</source>
   <translation>適合度ごとに、value、name、definition を持つ [[grades]] テーブルを書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>“{key}” is unknown, missing or of the wrong type</source>
   <translation>「{key}」が不明、未指定、または型の誤りです</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Sheets left out: {names}.</source>
   <translation>読み込まなかったシート：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>The file is damaged or cut short ({reason}).</source>
   <translation>ファイルが壊れているか、途中で切れています（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Copy, download or save it again.</source>
   <translation>もう一度コピー、ダウンロード、または保存してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>No file was named.</source>
   <translation>ファイルが指定されていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Name a file or a folder.</source>
   <translation>ファイルかフォルダーを指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Archives are nested more than {n} deep.</source>
   <translation>アーカイブの入れ子が {n} 段を超えています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Unpack the outer ones first.</source>
   <translation>先に外側のアーカイブを展開してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>No column was found for {roles} among: {columns}.</source>
   <translation>{roles} に当たる列が見つかりません。ファイルの列：{columns}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Name the column (--column {role}=NAME).</source>
   <translation>列を指定してください (--column {role}=NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” has a blank in it or is too long.</source>
   <translation>ID「{id}」は空白を含むか、長すぎます。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Qrels cannot hold it. Change it, or name another column (--column).</source>
   <translation>qrels には使えません。IDを変更するか、別の列を指定してください (--column)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” is a number that a spreadsheet has rounded.</source>
   <translation>ID「{id}」は、表計算ソフトで丸められた数値です。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Enter the ids again in a column formatted as text.</source>
   <translation>書式を「文字列」にした列に、IDを入力し直してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The line has {n:# field|# fields}, not {expected}.</source>
   <translation>この行のフィールドは {expected} 個のはずですが、{n:,} 個あります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Topic {topic} differs from the one on line {line} of {file}.</source>
   <translation>トピック {topic} の内容が、{file} の {line} 行目のものと異なります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Repeated topics were read once: {names}.</source>
   <translation>重複するトピックは1回だけ読み込みました：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>No column of ids was found, so ids were made from the queries.</source>
   <translation>IDの列が見つからないため、クエリからIDを作成しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Topic {topic} has no text.</source>
   <translation>トピック {topic} に記述がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>The frequency “{value}” can be read in two ways.</source>
   <translation>頻度「{value}」は2通りに解釈できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>“{value}” is not a count.</source>
   <translation>「{value}」は件数として正しくありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Write it in digits alone.</source>
   <translation>数字だけで書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/writing.py" />
   <source>Excel holds at most {n:,} rows.</source>
   <translation>Excel に保存できるのは {n:,} 行までです。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/writing.py" />
   <source>Save as CSV.</source>
   <translation>CSV で保存してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/i18n.py" />
   <source>{names} and {n:,} more</source>
   <translation>{names} ほか {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>{file}, line {line}: {words}</source>
   <translation>{file} の {line} 行目：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Not relevant</source>
   <translation>不適合</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Has nothing that helps with the topic.</source>
   <translation>トピックに役立つ情報をまったく含みません。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Marginal</source>
   <translation>部分適合</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Touches on the topic, but adds little.</source>
   <translation>トピックに触れていますが、得られる情報はわずかです。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Relevant</source>
   <translation>適合</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Has information that helps with the topic.</source>
   <translation>トピックに役立つ情報を含みます。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Highly relevant</source>
   <translation>高適合</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is about the topic, and covers it well.</source>
   <translation>トピックを主題とし、十分に詳しく述べています。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Perfect</source>
   <translation>完全適合</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is exactly what the searcher wants.</source>
   <translation>検索者がまさに求めている内容です。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Junk</source>
   <translation>ジャンク</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is spam, or of no use for any topic.</source>
   <translation>スパム、またはどのトピックにも役立たない内容です。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>A scale needs from 2 to {most} different grades.</source>
   <translation>尺度には、2～{most} 段階の異なる適合度が必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Write it like 0-3 or 0,1,3.</source>
   <translation>0-3 や 0,1,3 のように書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Relevance cannot begin at {grade} on the scale {scale}.</source>
   <translation>尺度 {scale} では、{grade} を適合の下限にできません。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Choose a grade of the scale that is above 0.</source>
   <translation>尺度の中から 0 より大きい適合度を選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/pooling/adaptive.py" />
   <source>Learning from the judgments</source>
   <translation>判定から学習中</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Share of the grades given, %</source>
   <translation>付けた適合度の割合（%）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Recall</source>
   <translation>再現率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Interpolated precision</source>
   <translation>補間精度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Topics. Above the line, {a} is better.</source>
   <translation>トピック（線より上は {a} が優位）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Items</source>
   <translation>項目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>New items</source>
   <translation>新規項目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Depth</source>
   <translation>深さ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Hours</source>
   <translation>時間</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Relevant documents found</source>
   <translation>見つかった適合文書</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under each assessor's grades</source>
   <translation>判定者ごとの適合度による評価</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under grades drawn at random</source>
   <translation>無作為に選んだ適合度による評価</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under reference sets</source>
   <translation>参照セットによる評価</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Leaving one team out</source>
   <translation>1チームを除いた評価</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Relevant documents by team</source>
   <translation>チーム別の適合文書</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Relevant documents by depth</source>
   <translation>深さ別の適合文書</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>No item has been judged by two assessors, so there is no coefficient.</source>
   <translation>2人が判定した項目がないため、一致係数は計算できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>On {n:# shared item|# shared items}, pooled over topics, two assessors give the same grade {share:.0%} of the time.</source>
   <translation>全トピックを合わせた共通の {n:,} 項目で、2人の判定者の適合度が一致する割合は {share:.0%} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{counted} Alpha is undefined ({reason}).</source>
   <translation>{counted}α は定義できません（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{counted} Krippendorff's ordinal alpha is {alpha:.2f} (95% interval {low:.2f} to {high:.2f}); 0 is chance, 1 is full agreement.</source>
   <translation>{counted}Krippendorff の α（順序尺度）は {alpha:.2f}（95%信頼区間 {low:.2f}～{high:.2f}）です。0 は偶然と同程度、1 は完全な一致を表します。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>at the measured {seconds:.0f} seconds each</source>
   <translation>実測値：1項目あたり {seconds:.0f} 秒</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>at an assumed {seconds:g} seconds each</source>
   <translation>1項目あたり {seconds:g} 秒と仮定</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>This round would add {new:# item|# items}, for {items:,} in all: about {hours:.1f} assessor hours, {pace}.</source>
   <translation>このラウンドで {new:,} 項目が加わり、合計 {items:,} 項目になります。判定時間は延べ約 {hours:.1f} 時間です（{pace}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Same grade</source>
   <translation>一致率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Alpha</source>
   <translation>α</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Alpha, high</source>
   <translation>α 上限</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Interval alpha</source>
   <translation>α（間隔）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Alpha, low</source>
   <translation>α 下限</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Nominal alpha</source>
   <translation>α（名義）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assessor</source>
   <translation>判定者</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assessors</source>
   <translation>判定者</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assigned</source>
   <translation>割り当て</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Cannot judge</source>
   <translation>判定不能</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Capacity</source>
   <translation>稼働率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Changed</source>
   <translation>変化あり</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Identical copies</source>
   <translation>同一文書</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Day</source>
   <translation>日付</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Definition</source>
   <translation>定義</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Description</source>
   <translation>検索要求</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Difference</source>
   <translation>差</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Document</source>
   <translation>文書</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Documents</source>
   <translation>文書</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>File</source>
   <translation>ファイル</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Finished topics</source>
   <translation>完了トピック</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Fleiss' kappa</source>
   <translation>Fleiss の κ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Frequency</source>
   <translation>頻度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grades</source>
   <translation>適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Has text</source>
   <translation>本文あり</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Highest</source>
   <translation>最高</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Hours left</source>
   <translation>残り時間（h）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Hours spent</source>
   <translation>作業時間（h）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Id</source>
   <translation>ID</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Impact</source>
   <translation>影響度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Overlap</source>
   <translation>適合の重なり</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Judged</source>
   <translation>判定済み</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Judgments</source>
   <translation>判定結果</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kappa</source>
   <translation>κ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Linear</source>
   <translation>線形 κ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Quadratic</source>
   <translation>二次 κ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kappa, topic mean</source>
   <translation>κ（トピック平均）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Labels</source>
   <translation>ラベル</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Later</source>
   <translation>保留</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Left</source>
   <translation>残り</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Lowest</source>
   <translation>最低</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Made</source>
   <translation>作成日時</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Name</source>
   <translation>名前</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Narrative</source>
   <translation>検索要求の説明</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Note</source>
   <translation>メモ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Disagreements</source>
   <translation>不一致</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Near-duplicate</source>
   <translation>準重複文書</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Its grade</source>
   <translation>その適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Pinned</source>
   <translation>担当固定</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Place</source>
   <translation>順位</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Place without its team</source>
   <translation>自チーム除外時の順位</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Topic</source>
   <translation>トピック</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Query</source>
   <translation>クエリ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Rank</source>
   <translation>順位</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Ranker</source>
   <translation>検索モデル</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Reference set</source>
   <translation>参照セット</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Reference sets</source>
   <translation>参照セット</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grade</source>
   <translation>適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Results</source>
   <translation>検索結果</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Round</source>
   <translation>ラウンド</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Rulings</source>
   <translation>裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Run</source>
   <translation>ラン</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Type</source>
   <translation>種別</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Runs</source>
   <translation>ラン</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Score</source>
   <translation>スコア</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Score without its team</source>
   <translation>自チーム除外時のスコア</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Seconds each</source>
   <translation>秒/項目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Seed</source>
   <translation>シード</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Snippet</source>
   <translation>抜粋</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Source</source>
   <translation>取り込み元</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kendall's tau</source>
   <translation>Kendall の τ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Team</source>
   <translation>チーム</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Text</source>
   <translation>本文</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Title</source>
   <translation>タイトル</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Topics</source>
   <translation>トピック</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Found by it alone</source>
   <translation>単独で発見</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>No text</source>
   <translation>本文なし</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grade {value}</source>
   <translation>適合度 {value}</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>The qrels have {n:# line|# lines} for {topics:# topic|# topics}.</source>
   <translation>qrels は {topics:,} トピック、{n:,} 行です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>NTCIR has no negative levels, so {n:# grade is|# grades are} written as L0.</source>
   <translation>NTCIR 形式には負のレベルがないため、{n:,} 件の適合度を L0 として書き出します。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>The key to the names is in {file}. Keep it to yourself.</source>
   <translation>名前の対応表は {file} にあります。他の人には渡さないでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The qrels</source>
   <translation>qrels</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The SHA-256 checksum of the qrels in TREC form:</source>
   <translation>TREC 形式の qrels の SHA-256 チェックサム：</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Made with Assessor {version}.</source>
   <translation>Assessor {version} で作成しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>A test collection of {topics:# topic|# topics} and a pool of {items:# item|# items}, each a topic and a document. This page tells how it was made, and what it shows.</source>
   <translation>{topics:,} 件のトピックと、{items:,} 項目（トピックと文書の組）のプールからなるテストコレクションです。このページでは、その構築方法と結果を示します。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Collection</source>
   <translation>コレクション</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Pooling method</source>
   <translation>プーリング方法</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Scale</source>
   <translation>尺度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Grades from {grade} count as relevant.</source>
   <translation>適合度 {grade} 以上を適合とみなします。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Effort</source>
   <translation>作業量</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Hours are active time in the judging screen. Imported labels have none.</source>
   <translation>時間は、判定画面で実際に作業した時間です。インポートしたラベルには時間がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Agreement</source>
   <translation>一致度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>For this page and its qrels, the rule {rule} settles the open disagreements.</source>
   <translation>このページと qrels では、未解決の不一致をルール「{rule}」で解決しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Scores</source>
   <translation>スコア</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Precision and recall of the best runs</source>
   <translation>上位のランの精度と再現率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Audit, by {measure}</source>
   <translation>{measure} による診断</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/tables.py" />
   <source>yes</source>
   <translation>はい</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/tables.py" />
   <source>no</source>
   <translation>いいえ</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/graded.py" />
   <source>There are grades above the top grade of {name}.</source>
   <translation>{name} の最高値を超える適合度があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/graded.py" />
   <source>Raise its top, or leave that out.</source>
   <translation>最高値（top）を上げるか、その指定を外してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>The measure {name} has a missing or wrong parameter.</source>
   <translation>評価指標 {name} のパラメーターが不足しているか、正しくありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>Write it like {example}. It takes: {parameters}.</source>
   <translation>{example} のように書いてください。使えるパラメーター：{parameters}。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>There is no measure called {name}.</source>
   <translation>{name} という評価指標はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>Did you mean {name}?</source>
   <translation>{name} ではありませんか？</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/passages.py" />
   <source>The run {name} has no passages.</source>
   <translation>ラン {name} にはパッセージがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/passages.py" />
   <source>End each of its lines with an offset and a length.</source>
   <translation>各行の末尾にオフセットと長さを書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query is nested too deeply.</source>
   <translation>クエリの入れ子が深すぎます。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>Use fewer brackets.</source>
   <translation>括弧を減らしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query ends where a word should follow.</source>
   <translation>クエリの末尾に語が必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query lacks a word before “{piece}”.</source>
   <translation>クエリの「{piece}」の前に語が必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>“{piece}” has no letter or digit to search for.</source>
   <translation>「{piece}」には、検索できる文字や数字がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>A quotation mark in the query has no partner.</source>
   <translation>クエリの引用符が対になっていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>A bracket in the query has no partner.</source>
   <translation>クエリの括弧が対になっていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>Write it like: (tidal OR wave) AND "power plant" NOT solar</source>
   <translation>記入例：(潮力 OR 波力) AND "発電所" NOT 太陽光</translation>
  </message>
  <message>
   <location filename="../../assessor/search/near_duplicates.py" />
   <source>Finding near-duplicates</source>
   <translation>準重複文書を検出中</translation>
  </message>
  <message>
   <location filename="../../assessor/search/near_duplicates.py" />
   <source>Grouping near-duplicates</source>
   <translation>準重複文書をグループ化中</translation>
  </message>
  <message>
   <location filename="../../assessor/search/searcher.py" />
   <source>Searching for each topic</source>
   <translation>トピックごとに検索中</translation>
  </message>
  <message>
   <location filename="../../assessor/search/searcher.py" />
   <source>Nothing was found for these topics: {ids}.</source>
   <translation>次のトピックでは何も見つかりませんでした：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/vectors.py" />
   <source>Weighing the terms</source>
   <translation>語の重みを計算中</translation>
  </message>
  <message>
   <location filename="../../assessor/search/vectors.py" />
   <source>Finding the latent dimensions</source>
   <translation>潜在次元を計算中</translation>
  </message>
  <message>
   <location filename="../../assessor/store/backups.py" />
   <source>Backing up</source>
   <translation>バックアップ中</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file was moved, deleted or replaced while it was open.</source>
   <translation>開いている間に、ファイルが移動、削除、または置き換えられました。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file is damaged, or was only partly copied.</source>
   <translation>ファイルが壊れているか、コピーが不完全です。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Copy it again, or restore a backup.</source>
   <translation>もう一度コピーするか、バックアップから復元してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file is locked by another task or program.</source>
   <translation>ファイルが別の処理やプログラムによってロックされています。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Wait for it to finish, then try again.</source>
   <translation>終わるのを待ってから、もう一度お試しください。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file or its folder is read-only.</source>
   <translation>ファイルまたはそのフォルダーが読み取り専用です。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Allow writing to both, then try again.</source>
   <translation>両方への書き込みを許可して、もう一度お試しください。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The disk is full.</source>
   <translation>ディスクに空きがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Free some space, then try again.</source>
   <translation>空き容量を増やして、もう一度お試しください。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The disk could not be read or written.</source>
   <translation>ディスクの読み書きができませんでした。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Check that it is connected and has free space, then try again.</source>
   <translation>接続と空き容量を確認して、もう一度お試しください。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>Checking</source>
   <translation>検査中</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>These texts are not as they were stored: {ids}.</source>
   <translation>次の本文は、保存時の内容と異なります：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>These runs are not as they were stored: {ids}.</source>
   <translation>次のランは、保存時の内容と異なります：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>{n:# row refers|# rows refer} to something missing.</source>
   <translation>{n:,} 行が、存在しないデータを参照しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>{n:# log entry has|# log entries have} no valid grade or kind.</source>
   <translation>ログの記録 {n:,} 件で、適合度または種類が正しくありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>There is no such file.</source>
   <translation>ファイルが見つかりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Check the name, or make a new project.</source>
   <translation>名前を確認するか、新しいプロジェクトを作成してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>The file may not be read.</source>
   <translation>ファイルを読み取る権限がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>This is not an Assessor project, package or work file.</source>
   <translation>Assessor のプロジェクト、パッケージ、作業ファイルのいずれでもありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Choose a file whose name ends in .assessor, or make a new project.</source>
   <translation>名前が .assessor で終わるファイルを選ぶか、新しいプロジェクトを作成してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>The file was made by a newer version of Assessor.</source>
   <translation>このファイルは、より新しいバージョンの Assessor で作成されています。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Update Assessor to open it.</source>
   <translation>開くには Assessor を更新してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/search_index.py" />
   <source>The search index could not be made: {error}.</source>
   <translation>検索インデックスを作成できませんでした：{error}。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/search_index.py" />
   <source>Building the search index</source>
   <translation>検索インデックスを作成中</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Undo</source>
   <translation>元に戻す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Redo</source>
   <translation>やり直す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Previous item</source>
   <translation>前の項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next item</source>
   <translation>次の項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next unjudged item</source>
   <translation>次の未判定項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Mark or unmark the selected passage</source>
   <translation>選択したパッセージをマーク／解除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Choose a topic</source>
   <translation>トピックを選択</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Edit my terms</source>
   <translation>自分の強調語を編集</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Guidelines and grades</source>
   <translation>ガイドラインと適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Filter the list</source>
   <translation>一覧を絞り込む</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Search the collection</source>
   <translation>コレクションを検索</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Advance after each grade</source>
   <translation>判定後に自動で次へ進む</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Page down</source>
   <translation>下へスクロール</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Page up</source>
   <translation>上へスクロール</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Find in the document</source>
   <translation>文書内を検索</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next match or marked term</source>
   <translation>次の一致箇所・強調語</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Previous match or marked term</source>
   <translation>前の一致箇所・強調語</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Show the source</source>
   <translation>文書のソースを表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Larger text</source>
   <translation>文字を大きく</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Smaller text</source>
   <translation>文字を小さく</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>New project…</source>
   <translation>新規プロジェクト…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Open…</source>
   <translation>開く…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Add files…</source>
   <translation>ファイルを追加…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Send my work…</source>
   <translation>作業結果を送る…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Drop folder…</source>
   <translation>提出フォルダー…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Check this file</source>
   <translation>このファイルを検査</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Restore…</source>
   <translation>復元…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Close</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Quit</source>
   <translation>終了</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>All keys</source>
   <translation>キー操作一覧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>About Assessor</source>
   <translation>Assessor について</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Grade, save, and show the next unjudged item</source>
   <translation>判定・保存して次の未判定項目へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Select text, with any arrow key</source>
   <translation>テキストを選択（どの矢印キーでも可）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Move the place where a selection starts</source>
   <translation>選択の開始位置を移動</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Leave a note or a field, saved</source>
   <translation>メモや入力欄を保存して抜ける</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Go to one of the lead's screens</source>
   <translation>責任者用の各画面へ移動</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>An unexpected error occurred. Every judgment that was shown as saved is safe. If you report it, please include this file:
{file}</source>
   <translation>予期しないエラーが発生しました。保存済みと表示された判定は、すべて残っています。報告の際は、次のファイルを添付してください：
{file}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>Something went wrong</source>
   <translation>問題が発生しました</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Try again</source>
   <translation>再試行</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Not saved.</source>
   <translation>保存されていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Your note could not be saved. Copy it before you close.</source>
   <translation>メモを保存できませんでした。閉じる前にコピーしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Close anyway</source>
   <translation>保存せずに閉じる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Saved to {file}.</source>
   <translation>{file} に保存しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Show in folder</source>
   <translation>フォルダーを開く</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/entrance.py" />
   <source>Change the name</source>
   <translation>名前を変更</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/entrance.py" />
   <source>Judging as {name}</source>
   <translation>判定者：{name}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Unjudged</source>
   <translation>未判定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Progress on this topic</source>
   <translation>このトピックの進捗</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Show only</source>
   <translation>表示する項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Filter by text</source>
   <translation>文字で絞り込み</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>All items</source>
   <translation>すべての項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>With a note</source>
   <translation>メモあり</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Near-duplicates that differ</source>
   <translation>判定が異なる準重複文書</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/moving.py" />
   <source>Saved: {what}</source>
   <translation>保存しました：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/moving.py" />
   <source>Nothing to judge</source>
   <translation>判定する項目はありません</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>Press a grade's key. F1 lists all keys.</source>
   <translation>適合度のキーを押してください。F1 でキー操作一覧を表示します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>Passage marked</source>
   <translation>パッセージをマーク</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>Passage removed</source>
   <translation>パッセージのマークを解除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{done:,} of {total:,}</source>
   <translation>{done:,} / {total:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{n:# identical copy|# identical copies}</source>
   <translation>同一文書 {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>nearly the same as {id}; the differences are marked</source>
   <translation>{id} とほぼ同じ内容（相違点を強調表示）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{n:,} left in all</source>
   <translation>残り計{n:,}件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{left}, about {n} min</source>
   <translation>{left}・約{n}分</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{left}, about {n:.1f} h</source>
   <translation>{left}・約{n:.1f}時間</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Your note on this item. Escape leaves it, saved.</source>
   <translation>この項目についてのメモ。Esc キーで保存して戻ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Why can it not be judged?</source>
   <translation>判定不能の理由</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>The text is garbled or incomplete</source>
   <translation>文字化けや欠落がある</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>I cannot read the language</source>
   <translation>読めない言語である</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>I do not know enough of the subject</source>
   <translation>分野の知識が足りない</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Usual reasons</source>
   <translation>よくある理由</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Cancel</source>
   <translation>キャンセル</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Search</source>
   <translation>検索</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Select some text first, with the mouse or Shift and the arrow keys.</source>
   <translation>先にマウスか Shift＋矢印キーで、テキストを選択してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Undone: {what}</source>
   <translation>元に戻しました：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Redone: {what}</source>
   <translation>やり直しました：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Boolean</source>
   <translation>ブール検索</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>A document that you grade here joins the pool, as found by hand.</source>
   <translation>ここで判定した文書は、「手動で発見」としてプールに加わります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Search results</source>
   <translation>検索結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>More like my relevant documents</source>
   <translation>適合とした文書に似たものを探す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Searching…</source>
   <translation>検索中…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>{n:# document|# documents} found.</source>
   <translation>{n:,} 件の文書が見つかりました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>End of topic {id}, for now</source>
   <translation>トピック {id} はいったん終了</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Other topics have items that come before the rest of this one.</source>
   <translation>このトピックの残りより先に判定する項目が、他のトピックにあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Topic {id} is finished</source>
   <translation>トピック {id} が完了しました</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>That was your last topic. Thank you.</source>
   <translation>これが最後のトピックでした。ご協力ありがとうございました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Next topic</source>
   <translation>次のトピック</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Judge the other {n:# item|# items}</source>
   <translation>残りの {n:,} 項目を判定する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Go back to {n:# item|# items} left for later</source>
   <translation>保留した {n:,} 項目に戻る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Review {n:# relevant item|# relevant items}</source>
   <translation>適合とした {n:,} 項目を見直す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Review near-duplicates with different grades</source>
   <translation>適合度が異なる準重複文書を見直す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>Guidelines</source>
   <translation>ガイドライン</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>My terms</source>
   <translation>自分の強調語</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>My terms, with commas between</source>
   <translation>強調したい語（カンマ区切り）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>Relevant from</source>
   <translation>適合の下限</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>Topic {id}</source>
   <translation>トピック {id}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Who is judging?</source>
   <translation>判定者の名前</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Your name</source>
   <translation>お名前</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Your judgments are saved under this name. Use the same one each time.</source>
   <translation>判定はこの名前で保存されます。毎回同じ名前を使ってください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Start judging</source>
   <translation>判定を始める</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Dismiss</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/chart.py" />
   <source>Save chart…</source>
   <translation>グラフを保存…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/grade_bar.py" />
   <source>Relevance begins here</source>
   <translation>ここから適合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/table.py" />
   <source>Filter the table</source>
   <translation>表を絞り込む</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/table.py" />
   <source>Filter</source>
   <translation>絞り込み</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Only whether an item is relevant</source>
   <translation>適合か不適合かだけで比較</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Linear kappa</source>
   <translation>線形重み付き κ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Quadratic kappa</source>
   <translation>二次重み付き κ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Heat map of</source>
   <translation>ヒートマップの指標</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Heat map of pairs</source>
   <translation>ペア別のヒートマップ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Confusion table</source>
   <translation>混同行列</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By pair</source>
   <translation>ペア別</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By topic</source>
   <translation>トピック別</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By assessor</source>
   <translation>判定者別</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Over time</source>
   <translation>推移</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Grades given</source>
   <translation>適合度の分布</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Each against all the other assessors, pooled over their shared items.</source>
   <translation>判定者ごとに、他の判定者全員との共通の項目をまとめて比較します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>No item has two opinions yet. Give a share of the items to a second assessor, or add a reference set to compare with.</source>
   <translation>判定が2つある項目はまだありません。一部の項目を2人目の判定者に割り当てるか、比較用の参照セットを追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Go to the team</source>
   <translation>チーム画面へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Nominal alpha {alpha_nominal}, interval alpha {alpha_interval}, Fleiss' kappa {fleiss}. Reference sets stay out of these figures.</source>
   <translation>α（名義）{alpha_nominal}、α（間隔）{alpha_interval}、Fleiss の κ {fleiss}。これらの値に参照セットは含みません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Day of an item's latest grade</source>
   <translation>項目の最終判定日</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Rows: {a}. Columns: {b}. n = {n:,}</source>
   <translation>行：{a}、列：{b}、n = {n:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Go to the overview</source>
   <translation>概要画面へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Stopped.</source>
   <translation>中止しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Final grades</source>
   <translation>最終適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>All topics</source>
   <translation>全トピック</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Unfinished topics too</source>
   <translation>未完了トピックも含む</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Hide names</source>
   <translation>名前を隠す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Sources</source>
   <translation>取り込み元</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>New topic…</source>
   <translation>新規トピック…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Edit…</source>
   <translation>編集…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Team and type…</source>
   <translation>チームと種別…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove</source>
   <translation>削除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Make a baseline…</source>
   <translation>ベースラインを作成…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Look for missing texts</source>
   <translation>足りない本文を探す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Point to it again…</source>
   <translation>場所を指定し直す…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Forget</source>
   <translation>登録を解除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Next: plan the pool</source>
   <translation>次へ：プールを計画</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Scale and guidelines…</source>
   <translation>尺度とガイドライン…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Add a folder…</source>
   <translation>フォルダーを追加…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Drop your files or folders here: topics, runs, documents, qrels, or one table of search results. You will see what each is taken for before anything is added.</source>
   <translation>トピック、ラン、文書、qrels、または検索結果の表を、ファイルかフォルダーでここにドロップしてください。追加する前に、それぞれが何として認識されたかを確認できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Write a topic…</source>
   <translation>トピックを作成…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Moved or deleted</source>
   <translation>移動または削除済み</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Pooling fetches the texts that it needs from these sources. {n:# pooled document has|# pooled documents have} no text.</source>
   <translation>プーリングの際、必要な本文をこれらの取り込み元から取得します。プール内で本文のない文書は {n:,} 件です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>manual</source>
   <translation>手動</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove {names}? The items that a run brought stay in the pool, with their judgments.</source>
   <translation>{names} を削除しますか？ランからプールに入った項目とその判定は残ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove the imported labels of {names}? Judgments made in the window stay.</source>
   <translation>インポートした {names} のラベルを削除しますか？画面で行った判定は残ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Choose a file…</source>
   <translation>ファイルを選択…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Choose a folder…</source>
   <translation>フォルダーを選択…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Where is {path} now?</source>
   <translation>{path} は現在どこにありますか？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Search the project's documents for each topic's title, and add the result as a run. It replaces a run of the same name.</source>
   <translation>各トピックのタイトルでプロジェクトの文書を検索し、結果をランとして追加します。同じ名前のランは置き換えられます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Add the run</source>
   <translation>ランを追加</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Show names</source>
   <translation>名前を表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Reason</source>
   <translation>理由</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Reason, if you wish (N)</source>
   <translation>理由（任意、N キー）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Opinions</source>
   <translation>各判定者の判定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Rule on all…</source>
   <translation>一括裁定…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item|# items}</source>
   <translation>{n:,} 項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>The first {done:,} of {total:,}</source>
   <translation>{total:,} 件中、最初の {done:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Nothing is waiting here. An item comes into the queue when its assessors give different grades.</source>
   <translation>裁定待ちの項目はありません。判定者の間で適合度が分かれた項目が、ここに表示されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Go to the scores</source>
   <translation>スコア画面へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>The project has no text for this document.</source>
   <translation>この文書の本文はプロジェクトにありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Rule</source>
   <translation>裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Who is ruling? Rulings are saved under this name.</source>
   <translation>裁定する方の名前を入力してください。裁定はこの名前で保存されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Ruled: {what}</source>
   <translation>裁定しました：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Judging has begun, so only the wording can change.</source>
   <translation>判定が始まっているため、変更できるのは文言だけです。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>0-1 for binary; a range such as 0-3; or a list such as 0,1,3.</source>
   <translation>2値なら 0-1。0-3 のような範囲や、0,1,3 のようなリストも使えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>What assessors should know. They see it beside every topic.</source>
   <translation>判定者に伝えたいこと。どのトピックでも横に表示されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Fonts</source>
   <translation>フォント</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>By each document's language</source>
   <translation>文書の言語に合わせる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Judge identical documents once</source>
   <translation>同一文書は1回だけ判定する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Scale and guidelines</source>
   <translation>尺度とガイドライン</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>What is relevant, and what is not.</source>
   <translation>何を適合とし、何を不適合とするか。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>New topic</source>
   <translation>新規トピック</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Edit the topic</source>
   <translation>トピックの編集</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Qrels</source>
   <translation>qrels</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Report</source>
   <translation>レポート</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>One HTML page to publish beside the qrels: method, effort, agreement, scores, audit and checksum.</source>
   <translation>qrels と一緒に公開できる1ページの HTML です。方法、作業量、一致度、スコア、診断、チェックサムを含みます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Each person's current grades, with their notes, states and times.</source>
   <translation>各判定者の現在の適合度です。メモ、状態、時間を含みます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>The whole log</source>
   <translation>ログ全体</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Every entry ever made, with those that it replaced.</source>
   <translation>置き換えられたものも含む、これまでのすべての記録です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Passages</source>
   <translation>パッセージ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>The marked passages, in code points of the exported texts.</source>
   <translation>マークされたパッセージです。位置は、エクスポートした本文のコードポイント単位です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Pool</source>
   <translation>プール</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>A topic and a document id for each item.</source>
   <translation>各項目のトピックIDと文書IDです。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>As JSON Lines.</source>
   <translation>JSON Lines 形式です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>In TREC form.</source>
   <translation>TREC 形式です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>What</source>
   <translation>内容</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Format</source>
   <translation>形式</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Binary: 1 for relevant, 0 for the rest</source>
   <translation>2値化（適合は 1、それ以外は 0）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Its first lines</source>
   <translation>先頭の数行</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Export</source>
   <translation>エクスポート</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Taken for</source>
   <translation>種類</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Encoding</source>
   <translation>文字コード</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Language</source>
   <translation>言語</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Language, such as zho</source>
   <translation>言語（例：jpn）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Topics to draw from a query log</source>
   <translation>クエリログから抽出するトピック数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Take all topics</source>
   <translation>すべてのトピックを使う</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Draw by frequency: </source>
   <translation>頻度に応じて抽出：</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Whose labels</source>
   <translation>誰のラベルか</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>An assessor's: they vote</source>
   <translation>判定者（最終適合度に反映）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>A reference set: compared only</source>
   <translation>参照セット（比較のみ）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Translate grades</source>
   <translation>適合度の変換</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Translate grades: 1=3,2=2</source>
   <translation>適合度の変換（例：1=3,2=2）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Keep all documents, and not only the pooled ones</source>
   <translation>プール内の文書だけでなく、すべての文書を保存する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Topic ids</source>
   <translation>トピックID</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match topic ids by spelling</source>
   <translation>トピックIDを表記で照合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match by position</source>
   <translation>順番で照合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match by id</source>
   <translation>IDで照合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace what differs</source>
   <translation>異なるものは置き換える</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic: {what}</source>
   <translation>自動：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Files</source>
   <translation>ファイル</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Preview</source>
   <translation>プレビュー</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>List this folder's files</source>
   <translation>フォルダー内のファイルを表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Add more…</source>
   <translation>さらに追加…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Its first records</source>
   <translation>先頭のレコード</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Add files</source>
   <translation>ファイルの追加</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Import</source>
   <translation>インポート</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Runs' teams</source>
   <translation>ランのチーム情報</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Table of results</source>
   <translation>検索結果の表</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Ready-made pool</source>
   <translation>作成済みのプール</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Judgments (qrels)</source>
   <translation>判定（qrels）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Leave it out</source>
   <translation>読み込まない</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Such as shop-search-2027</source>
   <translation>例：shop-search-2027</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Folder</source>
   <translation>フォルダー</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Choose…</source>
   <translation>選択…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>A project is one file, with the topics, the runs, the pooled texts and all judgments. Keep it on this computer's own disk: assessors get packages.</source>
   <translation>プロジェクトは、トピック、ラン、プール内の本文、すべての判定を収めた1つのファイルです。このコンピューター本体のディスクに保存してください。判定者にはパッケージを渡します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>1 of 3: Name the project</source>
   <translation>ステップ 1/3：プロジェクト名を決める</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>The grades are fixed once judging begins. Step 3 is to add your files.</source>
   <translation>判定が始まると、適合度の値は変更できません。ステップ 3 ではファイルを追加します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>2 of 3: Choose the grades</source>
   <translation>ステップ 2/3：適合度の尺度を決める</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>New project</source>
   <translation>新規プロジェクト</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next</source>
   <translation>次へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Back</source>
   <translation>戻る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>There is no such folder.</source>
   <translation>フォルダーが見つかりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Choose another.</source>
   <translation>別のものを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Create</source>
   <translation>作成</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Assessor {n}</source>
   <translation>判定者 {n}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Reference: {name}</source>
   <translation>参照：{name}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Earlier ruling, reopened</source>
   <translation>以前の裁定（要再裁定）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Nobody has judged this item.</source>
   <translation>この項目はまだ誰も判定していません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Judge</source>
   <translation>判定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Overview</source>
   <translation>概要</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Items judged</source>
   <translation>判定済みの項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Open disagreements</source>
   <translation>未解決の不一致</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Begin with your topics, runs and documents, or with one table of search results. Drop the files on this window.</source>
   <translation>まず、トピック・ラン・文書、または検索結果の表を追加します。ファイルをこのウィンドウにドロップしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Next, add runs. With none, add documents and make a baseline run from them.</source>
   <translation>次に、ランを追加してください。ランがなければ、文書を追加してベースラインのランを作成できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Go to the collection</source>
   <translation>コレクション画面へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Next, pool the runs. That chooses the items to judge.</source>
   <translation>次に、ランをプーリングしてください。これで判定する項目が決まります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Plan the pool</source>
   <translation>プールを計画</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Show</source>
   <translation>表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>By depth (recommended)</source>
   <translation>深さで指定（推奨）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>By budget</source>
   <translation>予算（項目数）で指定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Adaptive, by the judgments so far</source>
   <translation>適応型（これまでの判定を利用）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Items in all</source>
   <translation>合計項目数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Runs for each team</source>
   <translation>チームごとのラン数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>All</source>
   <translation>すべて</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>As measured</source>
   <translation>実測値</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Add to the pool</source>
   <translation>プールに追加</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Items against depth</source>
   <translation>深さと項目数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Rounds</source>
   <translation>ラウンド</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Near-duplicates</source>
   <translation>準重複文書</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Next round</source>
   <translation>次のラウンド</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Withdraw unjudged items</source>
   <translation>未判定の項目を取り下げる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Near-duplicates to which one person gave different grades.</source>
   <translation>同じ人が異なる適合度を付けた準重複文書（ほぼ同じ内容の文書）です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool is made from runs. Add some, or make a baseline run from your documents.</source>
   <translation>プールはランから作ります。ランを追加するか、文書からベースラインのランを作成してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Take the unjudged items of this round out of the pool? One that is judged in a package after all comes back.</source>
   <translation>このラウンドの未判定の項目を、プールから取り下げますか？パッケージで判定された項目は、プールに戻ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Withdraw</source>
   <translation>取り下げる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Queue</source>
   <translation>表示対象</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Crosses the relevance line</source>
   <translation>適合・不適合が分かれる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Order</source>
   <translation>並び順</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Widest gap first</source>
   <translation>差が大きい順</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Greatest impact first</source>
   <translation>影響が大きい順</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Far from a reference set</source>
   <translation>参照セットとの差が大きい</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Ruled</source>
   <translation>裁定済み</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Chosen items</source>
   <translation>選択した項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Any assessor</source>
   <translation>全判定者</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by majority</source>
   <translation>多数決で解決</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by the lowest grade</source>
   <translation>最低の適合度で解決</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by the highest grade</source>
   <translation>最高の適合度で解決</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>No rule for disagreements</source>
   <translation>不一致の解決ルールなし</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Rule on every open disagreement of the project. The judgments stay. Without a majority, the lower median counts.</source>
   <translation>プロジェクト内の未解決の不一致をすべて裁定します。元の判定は残ります。多数決で決まらない場合は、低い方の中央値を採用します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Take back such rulings</source>
   <translation>過去の一括裁定を取り消す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Measure</source>
   <translation>評価指標</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Precision and recall</source>
   <translation>精度と再現率</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Two runs</source>
   <translation>2ランの比較</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Audit</source>
   <translation>診断</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Curves</source>
   <translation>曲線</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Split</source>
   <translation>分割</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Weights</source>
   <translation>重み</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Measures</source>
   <translation>評価指標</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>The usual measures</source>
   <translation>標準の評価指標</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Add</source>
   <translation>追加</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Save the table…</source>
   <translation>表を保存…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Judge them</source>
   <translation>判定する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Rule on them</source>
   <translation>裁定する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>By {field}</source>
   <translation>{field} 別</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>No split</source>
   <translation>分割なし</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>By run type</source>
   <translation>ランの種別ごと</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Plain means</source>
   <translation>単純平均</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Weighted by {field}</source>
   <translation>{field} で加重</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Make packages…</source>
   <translation>パッケージを作成…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Move their unfinished work</source>
   <translation>未完了の作業を移す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Pin to a person…</source>
   <translation>担当者を固定…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Exclude…</source>
   <translation>除外…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Take back in</source>
   <translation>除外を解除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Watch a folder…</source>
   <translation>フォルダーを監視…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Merge work files…</source>
   <translation>作業ファイルを統合…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Assign…</source>
   <translation>割り当て…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Add topics and pool the runs first. Then there is work to share out.</source>
   <translation>先にトピックを追加し、ランをプーリングしてください。その後、作業を分担できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Nothing is assigned, so anyone may judge the whole pool. Assign topics to share out the work and make packages.</source>
   <translation>割り当てがないため、誰でもプール全体を判定できます。トピックを割り当てると、作業を分担してパッケージを作成できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Everyone judges everything. The calibration set has {n:# item|# items}.</source>
   <translation>全員がすべての項目を判定します。基準合わせ用の項目は {n:,} 件です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Each topic has one assessor, and {share:.0%} of the items also go to a second. The calibration set has {n:# item|# items}.</source>
   <translation>各トピックを1人が担当し、項目の {share:.0%} は2人目も判定します。基準合わせ用の項目は {n:,} 件です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Work files in {folder} are merged as they change.</source>
   <translation>{folder} の作業ファイルは、更新されるたびに統合されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Take {names} off the team? Their judgments stay, and their unfinished work goes to the others. Merge their latest work first.</source>
   <translation>{names} をチームから外しますか？判定は残り、未完了の作業は他の判定者に移ります。先に最新の作業ファイルを統合してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Move the work</source>
   <translation>作業を移す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Nobody</source>
   <translation>指定なし</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>An excluded topic is not judged, exported or scored. Its judgments stay. What is the reason?</source>
   <translation>除外したトピックは、判定、エクスポート、スコア計算の対象になりません。これまでの判定は残ります。理由を入力してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Exclude</source>
   <translation>除外</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Another assessor's name</source>
   <translation>判定者の名前</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Also judged by a second person</source>
   <translation>2人目も判定する割合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Everyone judges everything</source>
   <translation>全員がすべてを判定する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Calibration items, judged by all first</source>
   <translation>基準合わせ用の項目数（全員が最初に判定）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Whole topics are shared out by each person's capacity. A topic stays with whoever has begun it or has been sent it. Clear a name to move that person's unfinished work.</source>
   <translation>各判定者の稼働率に応じて、トピック単位で分担します。着手済みや送付済みのトピックは、担当が変わりません。名前を消すと、その人の未完了の作業が他の人に移ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Assign</source>
   <translation>割り当て</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Item</source>
   <translation>項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>View</source>
   <translation>表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>As the system</source>
   <translation>システムに合わせる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Theme</source>
   <translation>テーマ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Light</source>
   <translation>ライト</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Dark</source>
   <translation>ダーク</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Help</source>
   <translation>ヘルプ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Assessor {version} builds and uses test collections. It sends nothing anywhere.

Its Chinese and Japanese translations were written by a language model.</source>
   <translation>Assessor {version} は、テストコレクションを構築・利用するためのソフトウェアです。外部には何も送信しません。

中国語と日本語の翻訳は、言語モデルが作成しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>Previous match</source>
   <translation>前の一致箇所</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>Next match</source>
   <translation>次の一致箇所</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>{n:,} of {total:,}</source>
   <translation>{n:,} / {total:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>{n:# match|# matches}</source>
   <translation>{n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pieces.py" />
   <source>{menu}… Show all (Enter)</source>
   <translation>{menu}… すべて表示（Enter）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Restore</source>
   <translation>復元</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>This computer has no backups yet. One is made whenever a changed file is opened.</source>
   <translation>このコンピューターには、まだバックアップがありません。変更のあったファイルを開くたびに作成されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Backups</source>
   <translation>バックアップ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Restoring writes a new file: the backup, and all that was judged on this computer since. No file is overwritten.</source>
   <translation>復元すると、バックアップと、その後このコンピューターで行ったすべての判定を含む新しいファイルを作成します。既存のファイルは上書きしません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Send my work</source>
   <translation>作業結果を送る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Drop folder</source>
   <translation>提出フォルダー</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Name a shared or synced folder that the lead watches. Your work file is then kept current there, and you need not send it.</source>
   <translation>責任者が監視している共有フォルダーか同期フォルダーを指定してください。そこに常に最新の作業ファイルが保存されるため、送る必要がなくなります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work file is kept current in {folder}.</source>
   <translation>作業ファイルは {folder} で常に最新の状態に保たれます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work is saved on this computer, but {n:# change has|# changes have} not been sent to the lead.</source>
   <translation>作業はこのコンピューターに保存されていますが、{n:,} 件の変更をまだ責任者に送っていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Close, and send later</source>
   <translation>閉じて後で送る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Unsent work</source>
   <translation>未送付の作業</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Send this file to the lead, by mail or any other way. It holds all your work so far.

{file}</source>
   <translation>このファイルを、メールなどで責任者に送ってください。これまでの作業がすべて入っています。

{file}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/side_bar.py" />
   <source>Progress</source>
   <translation>進捗</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/side_bar.py" />
   <source>Working…</source>
   <translation>処理中…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Pool, judge, agree, score.</source>
   <translation>プーリング、判定、合意、評価。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Open a project or package…</source>
   <translation>プロジェクトやパッケージを開く…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Try the sample</source>
   <translation>サンプルを試す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Were you sent a package to judge? Open it, or drop it here.</source>
   <translation>判定用のパッケージを受け取った方は、開くか、ここにドロップしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Package</source>
   <translation>パッケージ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Recent</source>
   <translation>最近使ったファイル</translation>
  </message>
 </context>
</TS>
