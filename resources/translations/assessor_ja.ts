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
   <source>Had its team not added to the pool, a run's {measure} would change by {change:+z.3f} on average, and it would fall at most {n:# place|# places}. A new system may fare likewise.</source>
   <translation>自チームがプールに寄与しなかった場合、ランの {measure} は平均で {change:+z.3f} 変化し、順位の低下は最大で {n:,} 位分です。新しいシステムにも同程度の影響がありえます。</translation>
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
   <location filename="../../assessor/analysis/estimates.py" />
   <source>{name} cannot be estimated from a sample.</source>
   <translation>{name} はサンプルから推定できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>Choose P@{k}, DCG@{k}, nDCG@{k} or RBP.</source>
   <translation>P@{k}、DCG@{k}、nDCG@{k}、RBP のいずれかを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>{name} looks deeper than the sample, of the top {k}.</source>
   <translation>{name} はサンプル（上位 {k} 件）より深い順位を見ます。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>Choose a cutoff of at most {k}, or draw from a greater depth (--depth).</source>
   <translation>打ち切り順位を {k} 以下にするか、より深い範囲から抽出してください (--depth)。</translation>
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
   <source>With each shared item graded by one of its assessors at random, tau is between {low:.2f} and {high:.2f} in 95% of {n} draws.</source>
   <translation>共通の項目ごとに判定者1人の適合度を無作為に選ぶと、{n} 回の試行の95%で τ は {low:.2f}～{high:.2f} になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The runs are in the same order under all of these grades.</source>
   <translation>どの適合度を使っても、ランの順位は変わりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The order of the runs differs most under the grades of {name}: tau is {tau:.2f}, where 1 is the same order.</source>
   <translation>ランの順位が最も変わるのは {name} の適合度を使った場合で、τ は {tau:.2f} です（1 は同じ順位）。</translation>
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
   <location filename="../../assessor/campaign/add/changed_ids.py" />
   <source>These ids differ from the project's only in leading zeros, and count as other documents: {pairs}. If an earlier file had lost its zeros, begin a new project with the mended file.</source>
   <translation>次の ID はプロジェクトの ID と先頭のゼロだけが異なり、別の文書として扱われます：{pairs}。以前のファイルでゼロが失われていた場合は、修正したファイルで新しいプロジェクトを始めてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>The pool is empty. Pooling will fetch its texts from this source.</source>
   <translation>プールは空です。プーリングの際に、この取り込み元から本文を取得します。</translation>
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
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>{name} has the grade {old} for topic {topic}, document {doc}, and this file says {new}.</source>
   <translation>トピック {topic}、文書 {doc} に対する {name} の適合度は {old} ですが、このファイルでは {new} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>To take this file's grades, choose to replace (--replace).</source>
   <translation>このファイルの適合度を使うには、置き換えを選んでください (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>Read {n:# label|# labels} for {name}; {new:,} new.</source>
   <translation>{name} のラベルを {n:,} 件読み込みました（新規 {new:,} 件）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>Storing labels</source>
   <translation>ラベルを保存中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>{name} is set aside, so these labels do not count.</source>
   <translation>{name} は集計対象外のため、これらのラベルは集計されません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>This file repeats {n:# grade|# grades} of {name} that {n:is|are} outdated or set aside, such as that of topic {topic}, document {doc}.</source>
   <translation>このファイルには、{name} の古くなった判定や集計対象外の判定と同じものが {n:,} 件あります（例：トピック {topic}、文書 {doc}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>If they were given anew, and are to count, choose to replace (--replace).</source>
   <translation>改めて判定したもので集計に含める場合は、置き換えを選んでください (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>Read {n:# ruling|# rulings}.</source>
   <translation>{n:,} 件の裁定を読み込みました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{n:# label has a grade|# labels have grades} outside the scale {scale}, on lines {lines}. A reference set keeps its own grades.</source>
   <translation>{n:,} 件のラベルの適合度が尺度 {scale} の範囲外です（{lines} 行目）。参照セットは元の適合度をそのまま保持します。</translation>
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
   <source>The file does not say whose labels these are.</source>
   <translation>誰のラベルかがファイルに書かれていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Name an assessor (--assessor) or a reference set (--reference).</source>
   <translation>判定者 (--assessor)または参照セット (--reference)の名前を指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>{n:# topic has|# topics have} a title from the file's queries.</source>
   <translation>{n:,} 件のトピックに、ファイルのクエリをタイトルとして付けました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>These topics were matched by their text: {pairs}.</source>
   <translation>次のトピックはテキストで照合しました：{pairs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>The topics {ids} all have the title “{title}”.</source>
   <translation>トピック {ids} のタイトルはすべて「{title}」です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>Give the file a column of topic ids, or change one of the titles.</source>
   <translation>ファイルにトピックIDの列を追加するか、いずれかのタイトルを変更してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>Several of the file's topics would be one in the project: {ids}.</source>
   <translation>ファイル内の複数のトピックが、プロジェクトでは同じトピックになってしまいます：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>If the ids are right as they are, match by id (--match id).</source>
   <translation>IDがそのままで正しい場合は、IDで照合してください (--match id)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>Topic {topic} is “{theirs}” in this file, and “{ours}” in the project.</source>
   <translation>トピック {topic} は、このファイルでは「{theirs}」、プロジェクトでは「{ours}」です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>If the ids are right as they are, match by id (--match id). To go by the texts alone, leave out the ids (--column query_id=none).</source>
   <translation>IDがそのままで正しい場合は、IDで照合してください (--match id)。テキストだけで照合するには、IDの列を外してください (--column query_id=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/respelling.py" />
   <source>The labels of these batches were matched by position too: {ids}. If that was wrong, withdraw them and add them again.</source>
   <translation>次のバッチのラベルも位置で照合されています：{ids}。誤りであれば、取り下げてから追加し直してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/respelling.py" />
   <source>The run {name} is now matched by id.</source>
   <translation>ラン {name} はIDで照合するようになりました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Read {n:# item|# items}; {new:,} new.</source>
   <translation>{n:,} 項目を読み込みました（新規 {new:,} 項目）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>{file} has no ratings.</source>
   <translation>{file} に評価はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>If the column holds no grades, say so (--column relevance=none).</source>
   <translation>その列が適合度でない場合は、適合度の列を「なし」にしてください (--column relevance=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>The results are of several days: {dates}.</source>
   <translation>複数の日の結果が含まれています：{dates}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Leave out the date (--date), and each keeps its own.</source>
   <translation>日付の指定を外すと (--date)、それぞれの日付が使われます。</translation>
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
   <source>Rename the file, give it a date (--date), or choose to replace (--replace).</source>
   <translation>ファイル名を変えるか、日付を指定するか (--date)、置き換えを選んでください (--replace)。</translation>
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
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>Replaced the results of {name}.</source>
   <translation>{name} の結果を置き換えました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>{name} is the snapshot of {ranker} on {date}.</source>
   <translation>{name} は {date} 時点の {ranker} のスナップショットです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>The project has these results already, as {name}.</source>
   <translation>この結果は {name} としてすでにプロジェクトにあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>If they are those of another day, give its date (--date).</source>
   <translation>別の日の結果であれば、その日付を指定してください (--date)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>{name} found nothing for any query, so nothing was stored.</source>
   <translation>{name} はどのクエリでも結果がなかったため、何も保存していません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>Check the request, and the path to the hits in its reply.</source>
   <translation>リクエストと、応答内の結果へのパスを確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>Pooled {n:# new item|# new items}.</source>
   <translation>新たに {n:,} 項目をプールに追加しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>{name} found nothing for {n:# query|# queries}, so it scores 0: {queries}.</source>
   <translation>{name} は {n:,} 件のクエリで結果がなく、そのスコアは 0 になります：{queries}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>Taken from {files}:</source>
   <translation>{files} から取り込んだ内容：</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>shown field</source>
   <translation>表示するフィールド</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>hidden field</source>
   <translation>非表示のフィールド</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>left out</source>
   <translation>取り込まない</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>Left out different files that answer to one id: {names}. Keep only the one that is meant, or name it in the runs with its folder and suffix.</source>
   <translation>同じIDに該当する別々のファイルを除外しました：{names}。目的のファイルだけを残すか、ランでフォルダーと拡張子を含めて指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>Stored {n:# new document|# new documents}.</source>
   <translation>新しい文書を {n:,} 件保存しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>Replaced the text of {n:# document|# documents}.</source>
   <translation>{n:,} 件の文書の本文を置き換えました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>These ids came with several different texts, of which one was kept: {ids}.</source>
   <translation>次のIDには異なる本文が複数あったため、1つだけ残しました：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>These documents have changed, and keep their stored text unless you choose to replace it (--replace): {ids}.</source>
   <translation>次の文書は内容が変わっていますが、置き換えを選ばない限り (--replace)、保存済みの本文のままです：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>These documents changed after they were judged or sent out, and keep the text that was seen, unless you replace it and say what becomes of the grades (--replace with --keep-grades or --rejudge): {ids}.</source>
   <translation>次の文書は判定または送付の後に変更されました。置き換えを選び、適合度の扱いを指定しない限り (--replace with --keep-grades or --rejudge)、判定者が見た本文のままになります：{ids}。</translation>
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
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Reworded {n:# topic|# topics}.</source>
   <translation>{n:,} 件のトピックの文言を変更しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Topic {id} is in the project twice, since some files named it by its id and others by its text, “{title}”.</source>
   <translation>トピック {id} がプロジェクトに 2 つあります。ID で指定したファイルと、テキスト「{title}」で指定したファイルがあるためです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>In a new project like this one, add the topics first, and then those files.</source>
   <translation>同じ設定の新しいプロジェクトで、先にトピックを追加してから、それらのファイルを追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/backing_up.py" />
   <source>Backed up to {file}.</source>
   <translation>{file} にバックアップしました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/backing_up.py" />
   <source>No backup could be made. {why}</source>
   <translation>バックアップを作成できませんでした。{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/copies.py" />
   <source>{n:# item is a copy|# items are copies} of another. Copies look the same to an assessor, and are judged once.</source>
   <translation>{n:,} 件の項目は他の項目と同一です。同一文書は判定者には同じに見えるため、判定は1回だけです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>This file is an input, and is never overwritten.</source>
   <translation>このファイルは入力ファイルなので、上書きできません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>This file is a key to hidden names, and is never overwritten.</source>
   <translation>このファイルは匿名化の対応表なので、上書きできません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>Choose another name.</source>
   <translation>別の名前にしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>This is a project, package or work file, and is never overwritten.</source>
   <translation>プロジェクト、パッケージ、作業ファイルは上書きできません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>There is nothing to export, and this file has content.</source>
   <translation>エクスポートする内容がなく、このファイルには既に内容があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>It was left as it is. Check the project, or choose another name.</source>
   <translation>ファイルは変更していません。プロジェクトを確認するか、別の名前を選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/asking.py" />
   <source>It was not asked, after the others had failed.</source>
   <translation>他のクエリが続けて失敗したため、送信していません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/asking.py" />
   <source>Asking {name}</source>
   <translation>{name} に問い合わせ中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/direct.py" />
   <source>{file} holds a secret, which is used and not stored.</source>
   <translation>{file} には秘密情報が含まれています。使用しますが、保存はしません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/direct.py" />
   <source>Run this again to ask only those. Until then they count as not asked.</source>
   <translation>もう一度実行すると、それらだけを問い合わせます。それまでは未送信として扱います。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>An engine is asked for at most {n:,} results.</source>
   <translation>エンジンに要求できる結果は {n:,} 件までです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>There are no topics to ask.</source>
   <translation>問い合わせるトピックがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Add your queries first.</source>
   <translation>先にクエリを追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Nothing was stored.</source>
   <translation>何も保存していません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Asked only the {n:# query|# queries} that had failed.</source>
   <translation>失敗していた {n:,} 件のクエリだけを送信しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>The engine has no ranker {name}.</source>
   <translation>このエンジンに検索モデル {name} はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>It has these: {names}.</source>
   <translation>あるのは次のものです: {names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>One name cannot serve several rankers.</source>
   <translation>複数の検索モデルに同じ名前は付けられません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Choose one of them (--ranker).</source>
   <translation>どれか1つを選んでください (--ranker)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>These topics lack a field that the request needs, and were not asked: {ids}.</source>
   <translation>次のトピックはリクエストに必要なフィールドがないため、問い合わせていません: {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Reading the results</source>
   <translation>結果を読み込み中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{n:# query|# queries} failed: {queries}. {why}</source>
   <translation>{n:,} 件のクエリが失敗しました: {queries}。{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>Took these fields from the reply: {fields}.</source>
   <translation>応答から次のフィールドを使いました: {fields}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>No hit has anything at these paths: {paths}.</source>
   <translation>次のパスに値のある結果はありません: {paths}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{name} gave a document twice for the topics {ids}. It keeps its first place.</source>
   <translation>{name} はトピック {ids} で同じ文書を2回返しました。最初の順位を使います。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{name} gave the same results for every query. The request may not pass the query on. If so, mend it, and remove this snapshot's run.</source>
   <translation>{name} はすべてのクエリに同じ結果を返しました。リクエストがクエリを渡していない可能性があります。その場合はリクエストを直し、このスナップショットのランを削除してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{name} never gave more than {n:,} results. The engine may cut its lists there, or the request may not pass the depth on.</source>
   <translation>{name} は {n:,} 件を超える結果を一度も返しませんでした。エンジンがそこで打ち切っているか、リクエストが深さを渡していない可能性があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>{name} is neither a file nor one of the project's engines.</source>
   <translation>{name} はファイルでも、このプロジェクトのエンジンでもありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>The project has another engine named {name}.</source>
   <translation>プロジェクトには {name} という別のエンジンがあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>Removed the engine {name}. Its snapshots stay.</source>
   <translation>エンジン {name} を削除しました。スナップショットは残ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>The file holds no key. Elsewhere, name a variable that holds it (key_env).</source>
   <translation>ファイルにキーは入っていません。他の場所では、キーを入れた変数を指定してください（key_env）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>The reply has no list of hits at “{path}”.</source>
   <translation>応答の「{path}」に結果のリストがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>Check the path to the hits.</source>
   <translation>結果へのパスを確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>No field of the hits looks like an id.</source>
   <translation>結果に ID らしいフィールドがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>Choose the field that holds a document's id.</source>
   <translation>文書の ID が入っているフィールドを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>No topic has anything for {placeholder}.</source>
   <translation>{placeholder} に入る値を持つトピックがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>A placeholder names the query, or another field of the topics.</source>
   <translation>プレースホルダーには query か、トピックの他のフィールド名を書きます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>If that is right, allow it (--trust).</source>
   <translation>問題がなければ許可してください (--trust)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>The engine {name} was not set up on this computer. It would send:</source>
   <translation>エンジン {name} はこのコンピューターで設定されたものではありません。次の内容を送信します:</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>With it goes what these variables of yours hold: {names}.</source>
   <translation>あなたの次の変数の内容も一緒に送られます: {names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>With it goes the key that this computer has for that host.</source>
   <translation>このコンピューターにあるそのホスト用のキーも一緒に送られます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>{n:# document has|# documents have} a file or a picture, which the export does not hold.</source>
   <translation>{n:,} 件の文書にはファイルまたは画像がありますが、エクスポートには含まれません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>Writing documents</source>
   <translation>文書を書き出し中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>NTCIR has no negative levels, so {n:# grade is|# grades are} written as L0.</source>
   <translation>NTCIR 形式には負のレベルがないため、{n:,} 件の適合度を L0 として書き出します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>RankLib has no negative grades, so {n:# is|# are} written as 0.</source>
   <translation>RankLib には負の適合度がないため、{n:,} 件を 0 として書き出します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>{n:# line is for a copy|# lines are for copies} of a document that was judged.</source>
   <translation>{n:,} 行は、判定済み文書と同一の文書のものです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>The ratings hold for an index called {name} (--index). If yours has another name, change it in the file.</source>
   <translation>評価は {name} という名前のインデックス用です (--index)。名前が異なる場合は、ファイル内で変更してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>The qrels are empty.</source>
   <translation>qrels は空です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>The qrels have {n:# line|# lines} for {topics:# topic|# topics}.</source>
   <translation>qrels は {topics:,} トピック、{n:,} 行です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/field_order.py" />
   <source>No document has a field {name}.</source>
   <translation>フィールド {name} を持つ文書はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/field_order.py" />
   <source>Grades that were given hold. Make new packages, so that assessors get this.</source>
   <translation>付与済みの適合度は有効なままです。判定者に反映するには、パッケージを作り直してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>Each grade holds for the document that was shown.</source>
   <translation>各判定は、そのとき表示されていた文書について引き続き有効です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>topics</source>
   <translation>トピック</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>documents</source>
   <translation>文書</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>Assessors see these fields of the {what}: {names}.</source>
   <translation>判定者に表示される{what}のフィールド：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>These fields of the {what} are hidden: {names}.</source>
   <translation>非表示の{what}のフィールド：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>No topic or document has a field {name}.</source>
   <translation>フィールド {name} を持つトピックや文書はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Batch {n} is withdrawn already.</source>
   <translation>バッチ {n} は既に取り下げられています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Withdrew batch {n}, {what}.</source>
   <translation>バッチ {n}（{what}）を取り下げました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>{n:# of its entries still counts|# of its entries still count}, since these batches brought the same: {ids}.</source>
   <translation>次のバッチにも同じ記録があるため、{n:,} 件の記録は有効なままです：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>These batches of labels repeat {n:# of its grades, which stays|# of its grades, which stay} until they are withdrawn too: {ids}.</source>
   <translation>次のラベルのバッチに同じ判定が {n:,} 件あり、それらも取り下げるまで集計に残ります：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Batch {n} is not withdrawn.</source>
   <translation>バッチ {n} は取り下げられていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Batch {n} counts again.</source>
   <translation>バッチ {n} は再び有効になりました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Removed the reference set {name}.</source>
   <translation>参照セット {name} を削除しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>{name} has no imported labels, and judgments made in the window are never removed.</source>
   <translation>{name} にはインポートしたラベルがありません。画面で行った判定は削除されません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>To stop those from counting, set the person aside.</source>
   <translation>それらを集計から外すには、その人を集計対象外にしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Removed {n:# imported label|# imported labels} of {name}.</source>
   <translation>インポートした {name} のラベルを {n:,} 件削除しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Took back {n:# ruling|# rulings}.</source>
   <translation>{n:,} 件の裁定を取り消しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>The history has no batch {n}.</source>
   <translation>履歴にバッチ {n} はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Check the number in the history.</source>
   <translation>履歴で番号を確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Withdrew {n:# item|# items}.</source>
   <translation>{n:,} 項目を取り下げました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/arrival.py" />
   <source>No items are assigned to {name}. Check the spelling, or ask the lead.</source>
   <translation>{name} さんに割り当てられた項目はありません。名前の表記を確認するか、責任者にお問い合わせください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/arrival.py" />
   <source>An item can be judged once it is pooled, and its topic and its text are in the project.</source>
   <translation>項目は、プールに入り、トピックと本文がプロジェクトにそろうと判定できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/session.py" />
   <source>No item is on screen.</source>
   <translation>表示中の項目がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/writer.py" />
   <source>Open the project again.</source>
   <translation>プロジェクトを開き直してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/writer.py" />
   <source>{name} is set aside, so their grades would not count.</source>
   <translation>{name} さんは集計対象外のため、適合度は集計されません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/writer.py" />
   <source>The lead can take that back (--undo).</source>
   <translation>責任者はこれを取り消せます (--undo)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/asking.py" />
   <source>Asking {model}: {done:,} of {total:,}</source>
   <translation>{model} に問い合わせ中：{done:,} / {total:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>no clear grade</source>
   <translation>明確な適合度なし</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>not on the scale</source>
   <translation>尺度の範囲外</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>refused</source>
   <translation>拒否</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>too long for the model, even when cut</source>
   <translation>切り詰めてもモデルには長すぎる</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>The server has answered {name} with several models: {models}. To have one model's labels only, replace them (--replace).</source>
   <translation>サーバーは {name} に複数のモデルで回答しました：{models}。1 つのモデルのラベルだけにするには、置き換えてください (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>These labels were withdrawn, so the model is not asked on.</source>
   <translation>これらのラベルは取り下げられたため、モデルへの問い合わせを中止します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{model} has graded {n:# item|# items} into the reference set {name}.</source>
   <translation>{model} が {n:,} 項目を判定し、参照セット {name} に保存しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{n:# answer is no grade, and gives|# answers are no grade, and give} no label: {kinds}.</source>
   <translation>{n:,} 件の回答は適合度ではないため、ラベルになりません：{kinds}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{n:# text was|# texts were} too long, and cut.</source>
   <translation>{n:,} 件の本文が長すぎたため、切り詰めました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{n:# item has|# items have} no answer yet. Only what is missing is asked again.</source>
   <translation>{n:,} 項目はまだ回答がありません。次回は不足分だけを問い合わせます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>There is nothing to ask {model}.</source>
   <translation>{model} に問い合わせる項目はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{items:# item|# items} will be sent to {host}, for {model}: about {tokens:,} tokens, and {answers:,} for the answers.</source>
   <translation>{items:,} 項目を {host} の {model} に送信します。約 {tokens:,} トークンと、回答に約 {answers:,} トークンです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# item has its|# items have their} label.</source>
   <translation>{n:,} 項目には既にラベルがあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# label is|# labels are} outdated by a change.</source>
   <translation>{n:,} 件のラベルが変更により失効しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# copy needs|# copies need} no request.</source>
   <translation>{n:,} 件のコピーは問い合わせ不要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# text is|# texts are} cut to {tokens:,} tokens (--longest).</source>
   <translation>{n:,} 件の本文を {tokens:,} トークンに切り詰めます (--longest)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Left out: {n:# item|# items} without text.</source>
   <translation>除外：本文のない {n:,} 項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# item has|# items have} pictures, which the model does not see.</source>
   <translation>{n:,} 項目に画像がありますが、モデルには送られません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>The earlier labels of {name} will be withdrawn.</source>
   <translation>{name} の以前のラベルは取り下げられます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>The address is not a valid one of http or https.</source>
   <translation>有効な http または https のアドレスではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Write it like {example}.</source>
   <translation>{example} のように書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>The address holds a name or a password.</source>
   <translation>アドレスにユーザー名またはパスワードが含まれています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Give the key apart (--key-env).</source>
   <translation>キーは別に指定してください (--key-env)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>No model is named.</source>
   <translation>モデルが指定されていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Type the name that its server uses.</source>
   <translation>サーバーでのモデル名を入力してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>No topic of the runs has a statement.</source>
   <translation>ランのどのトピックにも文言がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Add the topics first.</source>
   <translation>先にトピックを追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Reading runs</source>
   <translation>ランを読み込み中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Reading documents</source>
   <translation>文書を読み込み中</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>Choose another name, or replace those labels (--replace).</source>
   <translation>別の名前にするか、それらのラベルを置き換えてください (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>No model has labelled a set named {name}.</source>
   <translation>モデルがラベルを付けた {name} というセットはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>The labels of {name} came from a file.</source>
   <translation>{name} のラベルはファイルから取り込んだものです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>The labels of {name} are by the model {model}.</source>
   <translation>{name} のラベルはモデル {model} によるものです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>The labels of {name} were made with another prompt, scale or guidelines.</source>
   <translation>{name} のラベルは、別のプロンプト、尺度またはガイドラインで付けられました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>{name} would mix a model's labels with those of another model, prompt or file.</source>
   <translation>{name} で、モデルのラベルが別のモデル、プロンプトまたはファイルのラベルと混ざってしまいます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>Choose another name, or remove those labels first.</source>
   <translation>別の名前にするか、先にそのラベルを削除してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/blind.py" />
   <source>{n:# calibration grade was|# calibration grades were} changed after the rulings were sent. Agreement goes by the grades from before.</source>
   <translation>裁定の送付後に、基準合わせの判定が {n:,} 件変更されました。一致度は変更前の判定で計算します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/blind.py" />
   <source>{n:# grade was|# grades were} not given blind, but in sight of the runs and their ranks.</source>
   <translation>{n:,} 件の判定はブラインドではなく、ランと順位が見える状態で行われました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>{n:# disagreement is|# disagreements are} open.</source>
   <translation>未解決の不一致が {n:,} 件あります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Rule on them, or name a rule that settles them (--resolve majority, min, max or owner).</source>
   <translation>裁定するか、解決するルールを指定してください (--resolve majority, min, max or owner)。</translation>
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
   <source>Left out: {n:# outdated grade|# outdated grades}, of another wording or text.</source>
   <translation>除外：別の文言や本文に対する失効した適合度 {n:,} 件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: grades of {n:# assessor who is|# assessors who are} set aside.</source>
   <translation>除外：集計対象外の判定者 {n:,} 人の適合度。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# fast grade that is|# fast grades that are} set aside.</source>
   <translation>除外：集計対象外にした速すぎる判定 {n:,} 件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>No grade counts.</source>
   <translation>有効な適合度がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items.</source>
   <translation>項目を判定してください。</translation>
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
   <source>owner</source>
   <translation>担当者優先</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>The rule owner cannot settle {n:# topic that has|# topics that have} no assessor of {n:its|their} own: {ids}.</source>
   <translation>担当者がいないため、ルール「担当者優先」では {n:,} トピックを解決できません：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>Pin each topic to its assessor, or choose another rule.</source>
   <translation>各トピックの担当者を固定するか、別のルールを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>The rule {rule} settled {n:# item|# items}. Of those, {ties:# was a tie|# were ties}.</source>
   <translation>ルール「{rule}」で {n:,} 件の項目を裁定しました。そのうち {ties:,} 件は同数でした。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>{n:# item has|# items have} no grade from the topic's own assessor, and went by majority.</source>
   <translation>{n:,} 項目はトピック担当者の判定がないため、多数決で決めました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>The rule {rule} leaves no relevant document in {n:topic|topics} {ids}, where one assessor found as many as {most:,}.</source>
   <translation>ルール「{rule}」では、次の {n} トピックの適合文書がなくなります：{ids}。ある判定者は最大 {most:,} 件を適合としています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/item_index.py" />
   <source>The project has no topic {id}.</source>
   <translation>プロジェクトにトピック {id} はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/item_index.py" />
   <source>Check the id.</source>
   <translation>IDを確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/near_duplicates.py" />
   <source>Looking for near-duplicates</source>
   <translation>準重複文書を探しています</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>{n:# picture is|# pictures are} still on the web. Assessors see {n:it|them} after “Fetch pictures” on the Collection screen, or assessor fetch-images.</source>
   <translation>{n:,} 枚の画像がまだウェブ上にあります。「コレクション」画面の「画像を取得」か assessor fetch-images を実行すると、判定者に表示されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Fetched {n:# picture|# pictures}.</source>
   <translation>画像を {n:,} 枚取得しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Those can be judged without. Fetching again asks only for them.</source>
   <translation>これらは画像なしでも判定できます。もう一度取得すると、足りない画像だけを要求します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>{n:# document lacks its picture|# documents lack their picture}: {ids}. {reason}</source>
   <translation>{n:,} 件の文書に画像がありません：{ids}。{reason}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>There is no such file under the table's folder.</source>
   <translation>表のあるフォルダーの下にそのファイルがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>A picture is read only from under the table's folder, or by http or https.</source>
   <translation>画像は、表のあるフォルダーの下か、http または https からのみ読み込みます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Files are read only beside a table that lies unpacked in a folder.</source>
   <translation>ファイルを読み込むのは、表がフォルダーに展開されている場合だけです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>It is damaged, too large, or in a format that cannot be read.</source>
   <translation>破損しているか、大きすぎるか、読み込めない形式です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Its host did not answer.</source>
   <translation>ホストが応答しませんでした。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Its host did not give it.</source>
   <translation>ホストが画像を返しませんでした。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Its address leads on to another host.</source>
   <translation>アドレスが別のホストに転送されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>It has not been fetched yet.</source>
   <translation>まだ取得していません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>This round would add {new:# item|# items}, for {items:,} in all.</source>
   <translation>このラウンドで {new:,} 項目が加わり、全部で {items:,} 項目になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Pooled {new:# new item|# new items} from {runs:# run|# runs}. The pool has {n:# item|# items}.</source>
   <translation>{runs:,} 件のランから新たに {new:,} 項目を追加しました。プールは全部で {n:,} 項目です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>A sample is drawn at random, to a budget.</source>
   <translation>サンプルは予算の件数まで無作為に抽出します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give a budget (--budget N), and do not make it adaptive.</source>
   <translation>予算を指定し (--budget N)、適応型にはしないでください。</translation>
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
   <source>{n:# topic has|# topics have} no statement, and stay out of the pool: {ids}.</source>
   <translation>{n:,} 件のトピックは記述がないため、プールに入りません：{ids}。</translation>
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
   <source>Sample, to {size}</source>
   <translation>サンプル、{size} 件まで</translation>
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
   <source>Damaged</source>
   <translation>破損</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>There is no backup {n}.</source>
   <translation>バックアップ {n} はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Several projects have been at this path.</source>
   <translation>このパスには、これまでに複数のプロジェクトがありました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Choose one of the backups (--backup N).</source>
   <translation>バックアップを1つ選んでください (--backup N)。</translation>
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
   <source>What was judged or ruled on this computer after {time} came along, and so did all grades in later backups; the history lists those as merges. Merge your work files again. Other steps since then have to be repeated: adding topics, texts, runs and labels, pooling, assigning, renaming, joining names, withdrawing batches, and perhaps setting people aside.</source>
   <translation>{time} 以降にこのコンピューターで行った判定と裁定は引き継がれました。より新しいバックアップにある判定も引き継がれ、履歴にマージとして表示されます。作業ファイルはもう一度マージしてください。それ以降の他の操作（トピック・本文・ラン・ラベルの追加、プーリング、割り当て、名前の変更と統合、バッチの取り下げ、場合によっては判定者を集計対象外にする操作）はやり直してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>It lacks these runs: {names}.</source>
   <translation>次のランが含まれていません：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>It lacks the statements of these topics: {ids}.</source>
   <translation>次のトピックの記述が含まれていません：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>It lacks the texts of {n:# pooled document|# pooled documents}.</source>
   <translation>プール内の文書 {n:,} 件の本文が含まれていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>{n:# grade is|# grades are} of a later wording or text, and will count once you have added that again.</source>
   <translation>{n:,} 件の適合度は後の文言や本文に対するもので、それを追加し直すと有効になります。</translation>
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
   <location filename="../../assessor/campaign/removing_topics.py" />
   <source>These topics have been judged, labelled, sampled or sent out, so nothing was removed: {ids}.</source>
   <translation>次のトピックは判定、ラベル付け、抽出、または送付が済んでいるため、何も削除していません：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/removing_topics.py" />
   <source>Exclude them instead, which leaves them out of all results.</source>
   <translation>代わりに除外してください。すべての結果から外れます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/removing_topics.py" />
   <source>Removed {n:# topic|# topics}.</source>
   <translation>{n:,} 件のトピックを削除しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/aliases.py" />
   <source>Assessor {n}</source>
   <translation>判定者 {n}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/aliases.py" />
   <source>This file is not a key to hidden names, or cannot be read as one.</source>
   <translation>このファイルは匿名化の対応表ではないか、対応表として読み込めません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/aliases.py" />
   <source>Choose another name, which ends in .csv.</source>
   <translation>.csv で終わる別の名前を選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>These runs share no judged topic with the others, and are left out: {runs}.</source>
   <translation>次のランは他のランと共通の判定済みトピックがないため、除外されます：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>These snapshots lack failed queries, were fetched again, and are left out: {runs}.</source>
   <translation>次のスナップショットは失敗したクエリを欠いており、再取得されたため除外しています：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Some runs were fetched only to depth {k}, and may score lower for it: {runs}.</source>
   <translation>次のランは深さ {k} までしか取得していないため、スコアが低くなることがあります：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>No topic was put to all of these runs: {runs}.</source>
   <translation>次のランすべてで検索されたトピックがありません：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Choose runs that were asked the same queries.</source>
   <translation>同じクエリで検索したランを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Left out: {n:# topic|# topics} that not all of the runs were asked: {ids}.</source>
   <translation>対象外：一部のランで検索されていない {n:,} トピック：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Left out: {n:# topic|# topics} that the runs were asked in different words: {ids}.</source>
   <translation>除外：ランによってクエリの文言が異なる {n:,} 件のトピック：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Left out: {n:# topic|# topics} on which an engine failed: {ids}.</source>
   <translation>対象外：エンジンが応答に失敗した {n:,} トピック：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>The runs go to different depths, so only their top {k} are compared.</source>
   <translation>ランの深さが異なるため、上位 {k} 件だけを比較します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/naming.py" />
   <source>“{title}”</source>
   <translation>「{title}」</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/naming.py" />
   <source>topic {id}</source>
   <translation>トピック {id}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{n:# grade is|# grades are} outdated: the topic or the text has changed since.</source>
   <translation>{n:,} 件の適合度が失効しています。判定後にトピックまたは本文が変更されました。</translation>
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
   <source>Fewer than three relevant documents</source>
   <translation>適合文書が3件未満</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>More than a third relevant</source>
   <translation>適合の割合が3分の1超</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/progress.py" />
   <source>Excluded: {reason}</source>
   <translation>除外：{reason}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/progress.py" />
   <source>Set aside from {time}</source>
   <translation>{time} から集計対象外</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/progress.py" />
   <source>Set aside</source>
   <translation>集計対象外</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/progress.py" />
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
   <source>{n:,} runs make too many pairs to read, so each is tested against the best, {run}. To test other pairs, name the runs or a baseline.</source>
   <translation>ランが {n:,} 件あり、組み合わせが多すぎるため、それぞれを 1 位の {run} と比較します。ほかの組を検定するには、ランかベースラインを指定してください。</translation>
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
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>{run} has no score yet.</source>
   <translation>{run} にはまだスコアがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Judge its new results first.</source>
   <translation>先に新しい結果を判定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>{run} is not scored with the other runs.</source>
   <translation>{run} はほかのランと一緒には採点されません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Name the runs that it is to be compared with.</source>
   <translation>比較する相手のランを指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Means are over {n:# topic|# topics}. Grades from {grade} count as relevant.</source>
   <translation>{n:,} トピックの平均です。適合度 {grade} 以上を適合とみなします。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Unfinished topics that are included, so that scores are too low: {ids}.</source>
   <translation>次の未完了トピックを含むため、スコアは実際より低くなります：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Unfinished topics that are left out: {ids}.</source>
   <translation>対象外とした未完了トピック：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Topics in the runs that have no judgments, and are left out: {ids}.</source>
   <translation>ランにはあるものの、判定がないため対象外としたトピック：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Where a run has no results, it scores 0: {runs} on {n:topic|topics} {names}.</source>
   <translation>結果がないトピックでは、ランのスコアは 0 になります：{runs}、トピック {n:,} 件（{names}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Topics with no relevant document, which still count in the means: {ids}.</source>
   <translation>適合文書がないトピック（平均には含めます）：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>These snapshots get their scores once their new results are judged: {runs}.</source>
   <translation>次のスナップショットは、新しい結果を判定するとスコアが出ます：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>These runs have unjudged results in their top {k}, so their scores may be too low: {runs}.</source>
   <translation>次のランは上位 {k} 件に未判定の文書があるため、スコアが実際より低い可能性があります：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>The file has several assessors' labels.</source>
   <translation>このファイルには複数の判定者のラベルがあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Add it to a project, where disagreements are settled.</source>
   <translation>プロジェクトに追加して、不一致を解決してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>The runs and the judgments have no topic in common: {run} has topic {theirs}, and the judgments have {ours}.</source>
   <translation>ランと判定に共通のトピックがありません。{run} のトピックは {theirs}、判定のトピックは {ours} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Check that they belong together, and spell the ids alike.</source>
   <translation>組み合わせが正しいか確認し、IDの表記をそろえてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>No topic is finished yet. Begun: {ids}.</source>
   <translation>完了したトピックはまだありません。着手済み：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Finish one, or include unfinished topics (--partial).</source>
   <translation>いずれかを完了するか、未完了のトピックも含めてください (--partial)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Ask the model again.</source>
   <translation>モデルにもう一度問い合わせてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>The grades are those of one assessor or reference set.</source>
   <translation>この適合度は、1人の判定者または1つの参照セットのものです。</translation>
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
   <location filename="../../assessor/campaign/results/team_results.py" />
   <source>No run belongs to a team named {name}.</source>
   <translation>{name} というチームのランはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>It brings back an earlier version, which had another meaning.</source>
   <translation>意味の異なる以前の版に戻すことになります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>To take the change back, so that only the grades of that version count, call it a new meaning (--rejudge). If both versions mean the same after all, let the grades of both hold (--keep-grades).</source>
   <translation>変更を取り消してその版の判定だけを集計するには、新しい意味として扱ってください (--rejudge)。両方の版が実は同じ意味なら、両方の判定を有効にしてください (--keep-grades)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Say whether it is a correction, so that the grades hold (--keep-grades), or a new meaning, so that they are outdated and asked for again (--rejudge).</source>
   <translation>訂正として適合度を維持するか (--keep-grades)、意味の変更として適合度を失効させ再判定するか (--rejudge)を指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>This changes {n:topic|topics} {ids}, which {n:has|have} been judged or sent out.</source>
   <translation>判定済みまたは送付済みの{n:トピック|トピック} {ids} が変更されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>This changes {n:document|documents} {ids}, which {n:has|have} been judged or sent out.</source>
   <translation>判定済みまたは送付済みの{n:文書|文書} {ids} が変更されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Two versions that had different meanings now count as one, with the grades of both: {ids}. To part them again, change to the other version and back, each time as a new meaning (--rejudge).</source>
   <translation>意味の異なっていた 2 つの版が同じものとして扱われ、両方の判定が集計されます: {ids}。再び分けるには、もう一方の版に変えてから戻し、どちらも新しい意味として扱ってください (--rejudge)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Nothing has changed, so all grades count as before. To choose otherwise about an earlier change, put the earlier version back as a new meaning (--rejudge), and then make the change again.</source>
   <translation>何も変更されていないため、すべての判定はこれまでどおり集計されます。以前の変更での選択を変えるには、以前の版を新しい意味として戻し (--rejudge)、もう一度変更してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>{n:# item returns|# items return} to the queue.</source>
   <translation>{n:,} 件の項目が判定待ちに戻ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>The earlier grades of {n:# item|# items} count again.</source>
   <translation>{n:,} 件の項目で、以前の適合度が再び有効になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Make new packages, so that assessors get this.</source>
   <translation>判定者に反映するには、パッケージを作り直してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>No disagreement is open.</source>
   <translation>未解決の不一致はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>No disagreement has a majority: {n:# is a tie|all # are ties}, and the rule majority takes the lower grade.</source>
   <translation>多数意見のある不一致はありません。{n:,} 件すべてが同数で、「多数決」は低いほうの適合度を採ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>{majorities:# disagreement has|# disagreements have} a real majority, and {ties:# is a tie|# are ties}.</source>
   <translation>実際に多数意見がある不一致は {majorities:,} 件、同数は {ties:,} 件です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>Every rule gives the same order of the runs by {m}.</source>
   <translation>{m} によるランの順位は、どのルールでも同じです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>The rule moves the order by {m}: between majority and {rule}, {moved:,} of {runs:,} runs change place (tau {tau:.2f}).</source>
   <translation>ルールによって {m} の順位が変わります。「多数決」と「{rule}」では、{runs:,} ラン中 {moved:,} ランの順位が動きます（tau {tau:.2f}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>The best run stays.</source>
   <translation>最上位のランは変わりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>The best run changes too.</source>
   <translation>最上位のランも変わります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>You ruled on {n:# of these items|# of these items} yourself, before a later grade differed. A rule sets your ruling aside, so rule on {n:it|them} again to keep it.</source>
   <translation>このうち {n:,} 件はご自身で裁定した後に、異なる適合度が付きました。ルールはその裁定を置き換えます。残すには、もう一度裁定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>The pool of topic {id} has no document {doc}.</source>
   <translation>トピック {id} のプールに文書 {doc} はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>Ruled: {what}</source>
   <translation>裁定しました：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>Ruling</source>
   <translation>裁定</translation>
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
   <location filename="../../assessor/campaign/runs.py" />
   <source>{old} is now called {new}.</source>
   <translation>{old} の名前を {new} に変更しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/drawing.py" />
   <source>The runs' top {k} are pooled in full, so nothing is left to chance.</source>
   <translation>ランの上位 {k} 件はすべてプールにあるため、偶然に左右される部分はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/drawing.py" />
   <source>Nothing was drawn. The budget counts the items that the pool already has.</source>
   <translation>何も抽出されませんでした。予算にはプールにすでにある項目も含まれます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/drawing.py" />
   <source>It holds {n:,} of the {all:,} items in the runs' top {k}.</source>
   <translation>ランの上位 {k} 件に含まれる {all:,} 項目のうち、{n:,} 項目がプールにあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>No reference set is named {name}.</source>
   <translation>{name} という参照セットはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Ask a model, or add its labels as a reference set (--reference).</source>
   <translation>モデルに問い合わせるか、そのラベルを参照セットとして追加してください (--reference)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>A deeper round is drawn already. Finish judging it.</source>
   <translation>より深いラウンドはすでに抽出されています。その判定を終えてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Draw another round, and judge it (--sample).</source>
   <translation>もう 1 ラウンド抽出して判定してください (--sample)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>These runs have no estimate, since top results of theirs had no chance to be in the judged sample: {runs}.</source>
   <translation>次のランは、上位の結果の一部が判定済みのサンプルの抽出対象外だったため、推定値がありません：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>The project has no sample.</source>
   <translation>プロジェクトにサンプルがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Draw one when you pool (--budget N --sample).</source>
   <translation>プールを作るときに抽出してください (--budget N --sample)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>No topic's sample is judged in full yet.</source>
   <translation>サンプルの判定を終えたトピックはまだありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Finish a topic. Those of its items that are judged first are no fair sample.</source>
   <translation>トピックを 1 つ終えてください。先に判定された項目だけでは偏りのないサンプルになりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>People judge only a sample of the runs' top {k}, so plain scores would be far too low.</source>
   <translation>人が判定するのはランの上位 {k} 件のサンプルだけなので、通常のスコアは大幅に低くなります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>Use the screen Estimates, or the command estimate.</source>
   <translation>「推定」画面か estimate コマンドを使ってください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>These are not the runs' scores: only a sample is judged, and the rest counts as not relevant here.</source>
   <translation>これはランのスコアではありません。判定されたのはサンプルだけで、残りはここでは不適合として数えています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>These qrels are a sample, which passes over {n:# item|# items} in the runs' top {k}. Scores that other tools compute from them will be far too low.</source>
   <translation>この qrels はサンプルで、ランの上位 {k} 件のうち {n:,} 項目を含みません。他のツールでここから計算したスコアは大幅に低くなります。</translation>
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
   <source>With so many topics, each gets at most {n:# result|# results} (--depth).</source>
   <translation>トピックが多いため、各トピックの結果は最大 {n:,} 件になります (--depth)。</translation>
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
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>{n:# judged document has|# judged documents have} changed, and {n:keeps its|keep their} grades.</source>
   <translation>判定済みの {n:,} 件の文書が変わりました。適合度はそのままです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>No changed document waits for a decision.</source>
   <translation>決定を待っている変更済みの文書はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>The grades of {n:# document|# documents} hold.</source>
   <translation>{n:,} 件の文書の適合度は有効なままです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>Took back the decision on {n:# document|# documents}.</source>
   <translation>{n:,} 件の文書についての決定を取り消しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>This does not apply to these documents: {ids}.</source>
   <translation>この操作は次の文書には使えません：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>Check them against the list of changed documents.</source>
   <translation>変更された文書の一覧と照らし合わせてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/guard.py" />
   <source>The queries that failed leave it open. Fetch them, and ask again.</source>
   <translation>失敗したクエリがあるため、結論は出ていません。それらを取得してから、もう一度実行してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/guard.py" />
   <source>The table of {run} lacks {n:# query|# queries} of the baseline: {queries}. If it found nothing for {n:it|them}, it may be worse. Give each such query a row without a document, or exclude a topic that you no longer ask.</source>
   <translation>{run} の表には、ベースラインのクエリのうち {n:,} 件がありません：{queries}。ヒットがなかったのであれば、悪化している可能性があります。そのようなクエリには文書のない行を入れるか、使わなくなったトピックを除外してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/guard.py" />
   <source>{ranker} has a later snapshot than this. To take that, write {name}.</source>
   <translation>{ranker} にはこれより新しいスナップショットがあります。それを使うには {name} と書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/listing.py" />
   <source>{run} has no earlier snapshot to be compared with.</source>
   <translation>{run} には比較できる以前のスナップショットがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>There is nothing new to judge.</source>
   <translation>新たに判定するものはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>{n:# new result|# new results} to judge, about {minutes:# minute|# minutes}.</source>
   <translation>判定する新しい結果が {n:,} 件あります（約 {minutes:,} 分）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>{n:# new result|# new results} to judge, about {hours:,} hours.</source>
   <translation>判定する新しい結果が {n:,} 件あります（約 {hours:,} 時間）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>You can have them judged again (--rejudge, with `assessor changed`).</source>
   <translation>判定し直すこともできます (--rejudge, with `assessor changed`)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/renaming.py" />
   <source>The project has no snapshots of {name}.</source>
   <translation>プロジェクトに {name} のスナップショットはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/renaming.py" />
   <source>{new} has taken over {n:# snapshot|# snapshots} of {old}.</source>
   <translation>{old} の {n:,} 件のスナップショットを {new} に引き継ぎました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/side_by_side.py" />
   <source>The project has no text for this document.</source>
   <translation>この文書の本文はプロジェクトにありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/side_by_side.py" />
   <source>Add the documents first.</source>
   <translation>先に文書を追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/trend.py" />
   <source>The project has no snapshots.</source>
   <translation>プロジェクトにスナップショットがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/trend.py" />
   <source>Add a table of results, or runs with their date (--date).</source>
   <translation>結果の表か、日付付きのランを追加してください (--date)。</translation>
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
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>Nobody has finished the calibration set yet.</source>
   <translation>基準合わせを終えた人はまだいません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>The assessors differ on {differ:,} of {n:# calibration item|# calibration items}.</source>
   <translation>基準合わせの {n:,} 項目のうち {differ:,} 項目で判定が分かれています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>{n:# item waits|# items wait} for your ruling.</source>
   <translation>{n:,} 項目が裁定を待っています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>A rule settled {n:# item|# items}. Only your own rulings are sent back.</source>
   <translation>{n:,} 件はルールで裁定されました。送り返されるのは、ご自身の裁定だけです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>Not finished yet: {names}.</source>
   <translation>未完了：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>The rulings go to each person who has finished the set.</source>
   <translation>裁定は、基準合わせを終えた人に届きます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>No item of the calibration set has a ruling.</source>
   <translation>基準合わせの項目には、まだ裁定がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>Rule on some first.</source>
   <translation>先にいくつか裁定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>{n:# ruling goes|# rulings go} to each person who has finished the set, with their next package, or at once if they judge in this file.</source>
   <translation>{n:,} 件の裁定は、基準合わせを終えた人に次のパッケージで届きます。このファイルで判定している人にはすぐに届きます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>No further package has the calibration rulings.</source>
   <translation>今後のパッケージに基準合わせの裁定は入りません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>Hours are at the measured {seconds:.0f} s an item.</source>
   <translation>時間は、実測の 1 項目 {seconds:.0f} 秒で計算しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>Hours are at an assumed {seconds:.0f} s an item.</source>
   <translation>時間は、1 項目 {seconds:.0f} 秒と仮定して計算しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>Nobody gets more to judge.</source>
   <translation>誰の判定量も増えません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>This means {n:# more judgment|# more judgments}, or a few minutes of work.</source>
   <translation>判定が {n:,} 件増えます。作業は数分です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>This means {n:# more judgment|# more judgments}, or about {hours:,.1f} hours of work.</source>
   <translation>判定が {n:,} 件増え、約 {hours:,.1f} 時間かかります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>{n:# item has|# items have} no text yet, and will be assigned later.</source>
   <translation>{n:,} 項目はまだ本文がないため、後で割り当てられます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>{n:# package goes|# packages go} out of date: {names}.</source>
   <translation>{n:,} 個のパッケージの更新が必要になります：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/freshness.py" />
   <source>made by an earlier version, or under another name</source>
   <translation>以前のバージョン、または別の名前で作成</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/freshness.py" />
   <source>{n:# package is|# packages are} out of date: {names}.</source>
   <translation>{n:,} 個のパッケージの更新が必要です：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/freshness.py" />
   <source>No package is out of date.</source>
   <translation>更新が必要なパッケージはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>No grade of {name} is implausibly fast.</source>
   <translation>{name} さんに不自然に速い判定はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>Set aside {n:# fast grade|# fast grades} of {name}. Those items are to be judged again.</source>
   <translation>{name} さんの速すぎる判定 {n:,} 件を集計対象外にしました。これらの項目は再判定になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>No fast grade of {name} is set aside.</source>
   <translation>{name} さんの速すぎる判定で、集計対象外のものはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>The fast grades of {name} count again.</source>
   <translation>{name} さんの速すぎる判定を再び集計します。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/inbox.py" />
   <source>The inbox has no note {n}.</source>
   <translation>受信箱にメモ {n} はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/inbox.py" />
   <source>{name} gets the answer with their next package, or at once if they judge in this file.</source>
   <translation>回答は次のパッケージで {name} さんに届きます。このファイルで判定している場合はすぐに届きます。</translation>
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
   <source>A folder gives only its work files. To merge a project, name it: {names}.</source>
   <translation>フォルダーからは作業ファイルだけを読み込みます。プロジェクトを統合するには、直接指定してください：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file} is work on a package that another copy of this project made. If that was another campaign, withdraw this merge in the history.</source>
   <translation>{file} は、このプロジェクトの別のコピーが作成したパッケージでの作業です。別の評価キャンペーンのものであれば、履歴でこのマージを取り下げてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{name} is set aside.</source>
   <translation>{name} さんは集計対象外です。</translation>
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
   <source>This work is for another campaign, made from a copy of this project's file.</source>
   <translation>この作業は、このプロジェクトのファイルのコピーから作られた別のキャンペーンのものです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This work is on a package that another copy of this project made.</source>
   <translation>この作業は、このプロジェクトの別のコピーが作成したパッケージに対するものです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>If it is to count here, name this file when you merge.</source>
   <translation>ここで集計するには、統合の際にこのファイルを直接指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# new entry|# new entries}.</source>
   <translation>{file}：新しい記録 {n:,} 件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# grade is|# grades are} of another wording or text than the project has, and outdated.</source>
   <translation>{file}：{n:,} 件の適合度はプロジェクトとは別の文言や本文に対するもので、失効しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# withdrawn entry counts|# withdrawn entries count} again.</source>
   <translation>{file}：取り下げられていた {n:,} 件の記録が再び有効になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# entry stays|# entries stay} withdrawn until you reinstate the batch.</source>
   <translation>{file}：バッチを復帰させるまで、{n:,} 件の記録は取り下げられたままです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>No assessor is named {name}.</source>
   <translation>{name} という判定者はいません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{old} and {new} are two people again.</source>
   <translation>{old} さんと {new} さんは再び別人になりました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{old} and {new} have not been joined.</source>
   <translation>{old} さんと {new} さんは統合されていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>Take that back first (--undo).</source>
   <translation>先にそれを取り消してください (--undo)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{old} and {new} are now one person, {new}.</source>
   <translation>{old} さんと {new} さんを同一人物 {new} さんとして統合しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{n:# item has|# items have} two different grades of theirs, to be given anew.</source>
   <translation>{n:,} 件の項目にこの人の異なる適合度が2つあり、判定し直す必要があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>There is a reference set named {name} already.</source>
   <translation>{name} という参照セットが既にあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{name} cannot be both an assessor and a reference set.</source>
   <translation>{name} を判定者と参照セットの両方にすることはできません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# new item|# new items}</source>
   <translation>新しい項目 {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# item|# items} no longer theirs</source>
   <translation>担当を外れた項目 {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# topic|# topics} reworded</source>
   <translation>文言が変わったトピック {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# text|# texts} changed</source>
   <translation>変更された本文 {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>guidelines or settings changed</source>
   <translation>ガイドラインまたは設定の変更</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>grades taken back or restored</source>
   <translation>判定の取り下げまたは復帰</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>your answers</source>
   <translation>あなたの回答</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>calibration rulings</source>
   <translation>基準合わせの裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>A topic or a document changed while the package was being made.</source>
   <translation>パッケージの作成中に、トピックまたは文書が変更されました。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Make it again.</source>
   <translation>もう一度作成してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Packed {items:# item|# items} of {topics:# topic|# topics} for {name} in {file}.</source>
   <translation>{name} さん用の {topics:,} トピック、{items:,} 項目を {file} にまとめました。</translation>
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
   <location filename="../../assessor/campaign/team/plan_preview.py" />
   <source>Nobody gets more than {topics:# topic|# topics}, or about {hours:,.1f} hours of work.</source>
   <translation>1 人あたり最大 {topics:,} トピック、約 {hours:,.1f} 時間です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>“{value}” is not a date or a time.</source>
   <translation>「{value}」は日付や時刻ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>{name} is set aside from {time}: {n:# grade stops|# grades stop} counting, and {kept:# earlier one counts|# earlier ones count}.</source>
   <translation>{name} さんを {time} から集計対象外にしました。{n:,} 件の適合度が集計から外れ、それ以前の {kept:,} 件は有効なままです。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>{name} is set aside: {n:# grade stops|# grades stop} counting.</source>
   <translation>{name} さんを集計対象外にしました。{n:,} 件の適合度が集計から外れます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>Their items go to the others. Make new packages for them.</source>
   <translation>この人の項目は他の判定者に割り当てられます。その人たちのパッケージを作り直してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>{name} is not set aside.</source>
   <translation>{name} さんは集計対象外ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>Only their fast grades are (--fast --undo).</source>
   <translation>集計対象外なのは速すぎる判定だけです (--fast --undo)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>The grades of {name} count again.</source>
   <translation>{name} さんの適合度が再び集計されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>{name} graded {n:# item|# items} implausibly fast.</source>
   <translation>{name} さんは {n:,} 項目を不自然な速さで判定しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Look into it…</source>
   <translation>詳しく見る…</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Go to the calibration</source>
   <translation>基準合わせへ</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Open the inbox</source>
   <translation>受信箱を開く</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Go to the packages</source>
   <translation>パッケージへ</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>{n:# note from an assessor waits|# notes from assessors wait} for you.</source>
   <translation>判定者からのメモ {n:,} 件が対応を待っています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>{n:# calibration item waits|# calibration items wait} for your ruling.</source>
   <translation>基準合わせの {n:,} 項目が裁定を待っています。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>The calibration rulings have not been sent back.</source>
   <translation>基準合わせの裁定をまだ送っていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>This is not a package.</source>
   <translation>これはパッケージではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>Choose the package that the lead sent.</source>
   <translation>責任者から届いたパッケージを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>The lead has set aside {n:# grade|# grades} of yours, so {n:it is|they are} no longer shown. Ask the lead if you do not know why.</source>
   <translation>責任者があなたの適合度 {n:,} 件を集計対象外にしたため、表示されなくなりました。理由が分からない場合は責任者に尋ねてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>{n:# receipt|# receipts} in {file} could not be read, on lines {lines}. The work that {n:it notes|they note} may have to be done again.</source>
   <translation>{file} の {n:,} 件の控えを読み込めませんでした（{lines} 行目）。そこに記録された作業は、やり直しが必要になる場合があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/upgrade.py" />
   <source>The project was upgraded to the present format, after a backup. Its grades hold for the wording and the texts that it has now.</source>
   <translation>バックアップを作成した後、プロジェクトを現在の形式に更新しました。適合度は、現在の文言と本文に対するものとして有効です。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/upgrade.py" />
   <source>These fields are now hidden from assessors: {names}.</source>
   <translation>次のフィールドは判定者に表示されなくなりました：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/upgrade.py" />
   <source>{n:# item was a copy|# items were copies} of another, but {n:differs|differ} in a field or an address. The grade stays with the id that was shown, and the others return to the queue.</source>
   <translation>{n:,} 件の項目は他の項目と同一とされていましたが、フィールドまたはURLが異なります。適合度は表示されたIDに残り、その他は判定待ちに戻ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/messages.py" />
   <source>The project has no calibration set.</source>
   <translation>このプロジェクトには基準合わせの項目がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/results.py" />
   <source>Means are weighted by the topics' {field}.</source>
   <translation>トピックの {field} による加重平均です。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/results.py" />
   <source>Conclusion</source>
   <translation>結論</translation>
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
   <location filename="../../assessor/formats/batches.py" />
   <source>Left out {n:# row|# rows} without a document.</source>
   <translation>文書のない {n:,} 行を除外しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/batches.py" />
   <source>Topic {topic} is listed twice.</source>
   <translation>トピック {topic} が2回記載されています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/batches.py" />
   <source>Remove one of the two.</source>
   <translation>どちらか一方を削除してください。</translation>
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
   <location filename="../../assessor/formats/dates.py" />
   <source>“{text}” is not a date with its year first.</source>
   <translation>「{text}」は年から始まる日付ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>This is not text, nor a kind of file that can be read.</source>
   <translation>テキストではなく、読み込める種類のファイルでもありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Save a table as CSV or .xlsx, and a document as PDF, .docx or .pptx. If it is text, name its encoding (--encoding).</source>
   <translation>表は CSV か .xlsx で、文書は PDF、.docx、.pptx のいずれかで保存してください。テキストの場合は文字コードを指定してください (--encoding)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>This line is not valid UTF-8, and too little of the file tells its encoding.</source>
   <translation>この行は UTF-8 として正しくなく、文字コードを判別する手がかりも足りません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>The text is not valid {encoding}.</source>
   <translation>テキストを {encoding} として読み込めません。</translation>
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
   <location filename="../../assessor/formats/encodings.py" />
   <source>Name the file's encoding (--encoding), or save it as UTF-8.</source>
   <translation>ファイルの文字コードを指定するか (--encoding)、UTF-8 で保存してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>It may read: {readings}</source>
   <translation>読み方の候補：{readings}</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>There is no encoding called “{name}”.</source>
   <translation>「{name}」という文字コードはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>Try utf-8, utf-16, windows-1252, gb18030, big5 or shift_jis.</source>
   <translation>utf-8、utf-16、windows-1252、gb18030、big5、shift_jis などをお試しください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>This is not an engine in TOML ({reason}).</source>
   <translation>TOML で書かれたエンジンではありません（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Write a body between single quotes, or between three of them if it has lines.</source>
   <translation>ボディは一重引用符で囲んでください。複数行のときは3つ重ねます。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“{key}” is not a key here.</source>
   <translation>ここでは「{key}」というキーは使えません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>The keys are {keys}. A secret belongs in the variable that key_env names.</source>
   <translation>使えるキーは {keys} です。秘密情報は key_env で指定する変数に入れてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“{key}” has a value of the wrong type.</source>
   <translation>「{key}」の値の型が違います。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Texts stand in quotes and numbers do not. Plain keys come before the first [table].</source>
   <translation>文字列は引用符で囲み、数値は囲みません。通常のキーは最初の [table] より前に書きます。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>The kind must be one of {kinds}.</source>
   <translation>種類は {kinds} のいずれかにしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“{key}” must be from {low:,} to {high:,}.</source>
   <translation>「{key}」は {low:,} から {high:,} までにしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>key_env is not the name of an environment variable.</source>
   <translation>key_env が環境変数の名前になっていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Put the key in a variable, and give that variable's name.</source>
   <translation>キーを変数に入れ、その変数の名前を指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“auth” names a scheme, such as basic, bearer or apikey.</source>
   <translation>「auth」には basic、bearer、apikey などの認証方式を書きます。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Each ranker needs a name of its own.</source>
   <translation>検索モデルにはそれぞれ別の名前が必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>The variant {name} is on another host than its engine.</source>
   <translation>バリアント {name} はエンジンと別のホストにあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Make it an engine of its own, so that each host gets only its own key.</source>
   <translation>各ホストに自分のキーだけが届くよう、別のエンジンにしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>A header cannot be sent as it is written.</source>
   <translation>このままでは送信できないヘッダーがあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Give each a name without blanks, and a value in ASCII on one line.</source>
   <translation>名前は空白なし、値は1行の ASCII にしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>“{path}” would show assessors how a result ranked.</source>
   <translation>「{path}」を使うと、判定者に結果の順位がわかってしまいます。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>Choose another field for the title and the text.</source>
   <translation>タイトルと本文には別のフィールドを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>“{path}” tells how a result ranked, not which it is.</source>
   <translation>「{path}」は結果の順位を表すもので、結果を識別するものではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>A hit has no id at “{path}”.</source>
   <translation>「{path}」に ID のない結果があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>The id {id} names different documents in the indexes {one} and {other}.</source>
   <translation>ID {id} はインデックス {one} と {other} で別の文書を指しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>Search one index, or take {path} as the id.</source>
   <translation>インデックスを1つにするか、{path} を ID にしてください。</translation>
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
   <location filename="../../assessor/formats/json_stream.py" />
   <source>nested too deeply</source>
   <translation>入れ子が深すぎます</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>cut short</source>
   <translation>途中で切れています</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>This is not valid JSON of records ({reason}).</source>
   <translation>レコードの JSON として正しくありません（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>Mend the line, or name the file's format (--format).</source>
   <translation>この行を修正するか、ファイルの形式を指定してください (--format)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>a record should be an object</source>
   <translation>レコードはオブジェクトである必要があります</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Left out {n:# repeated row|# repeated rows}.</source>
   <translation>重複する {n:,} 行を除きました。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Left out {n:# row|# rows} without a grade.</source>
   <translation>適合度のない {n:,} 行を除きました。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Left out {n:# row|# rows} marked as rejected or skipped.</source>
   <translation>却下またはスキップとされた {n:,} 行を除外しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>This is a project's whole log, with rulings and with grades that no longer count.</source>
   <translation>これはプロジェクトのログ全体で、裁定や、もう集計されない判定も含まれています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Export the judgments without their history, and add that file.</source>
   <translation>履歴を含めずに判定をエクスポートし、そのファイルを追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Mend it, or say which number it stands for (--map good=1,bad=0).</source>
   <translation>修正するか、対応する数値を指定してください (--map good=1,bad=0)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Or name another column (--column relevance=NAME).</source>
   <translation>または別の列を指定してください (--column relevance=NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>The grade “{value}” is not a whole number.</source>
   <translation>適合度「{value}」は整数ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Document {doc} of topic {topic} has the grade {grade} here, and {other} on line {line} of {file}.</source>
   <translation>トピック {topic} の文書 {doc} の適合度は、ここでは {grade}、{file} の {line} 行目では {other} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>The second field varies, as in qrels by subtopic. Use qrels with one grade a document.</source>
   <translation>サブトピック別の qrels のように、2番目のフィールドの値が異なります。1文書につき適合度が1つの qrels を使ってください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>If the sheets are different people's, give each a column “assessor”.</source>
   <translation>シートごとに担当者が異なる場合は、各シートに「assessor」列を追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>If the files are different people's, add them one by one.</source>
   <translation>別々の人のファイルであれば、1つずつ追加してください。</translation>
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
   <location filename="../../assessor/formats/memory.py" />
   <source>The columns differ in length.</source>
   <translation>列の長さがそろっていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” maps a grade to something other than a whole number.</source>
   <translation>「{spec}」では、適合度の変換先が整数ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” does not give one name one value.</source>
   <translation>「{spec}」は、1つの名前に1つの値を対応させる形になっていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The results have no scores to be ordered by.</source>
   <translation>検索結果に、並べ替えに使うスコアがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>Name the column (--column {role}=NAME).</source>
   <translation>列を指定してください (--column {role}=NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The scores rise with the rank, as distances do, and would reverse the order.</source>
   <translation>スコアが距離のように順位とともに大きくなっており、スコア順では並びが逆になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The scores and the ranks give different orders.</source>
   <translation>スコアと順位で並び順が異なります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>In {file} the ranks differ from the order of the scores, first on line {line}. The scores were followed; the ranks can be instead (--order rank).</source>
   <translation>{file} では順位とスコアの順序が異なります（最初は {line} 行目）。スコアに従いましたが、順位に従うこともできます (--order rank)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>Order by rank (--order rank), or by the highest score (--order score).</source>
   <translation>順位順 (--order rank)か、スコアの高い順 (--order score)を選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>A topic has the rank {rank} twice.</source>
   <translation>1つのトピックに順位 {rank} が2回あります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>If the table has several rankers, name their column (--column ranker=NAME). If these are ties, say what orders the results (--order rank or --order score).</source>
   <translation>表に複数の検索モデルがある場合は、その列を指定してください (--column ranker=NAME)。同順位の場合は、並び順の基準を指定してください (--order rank or --order score)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The score or rank “{value}” is not a number.</source>
   <translation>スコアまたは順位「{value}」は数値ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>Write it like 1200 or 12.5.</source>
   <translation>1200 や 12.5 のように書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/originals/conversion.py" />
   <source>Left out {n:# file that needs|# files that need} a password: {names}. Save {n:it|them} without one, and add {n:it|them} again.</source>
   <translation>パスワードが必要なファイル {n:,} 件を除外しました: {names}。パスワードなしで保存してから、もう一度追加してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/originals/conversion.py" />
   <source>Left out {n:# file|# files} of more than {size} MB, {unpacked} MB unpacked, or {pages:,} pages: {names}.</source>
   <translation>{size} MB、展開後 {unpacked} MB、または {pages:,} ページを超えるファイル {n:,} 件を除外しました: {names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/originals/conversion.py" />
   <source>Left out {n:# file that is|# files that are} damaged or took too long to read: {names}.</source>
   <translation>破損しているか、読み込みに時間がかかりすぎたファイル {n:,} 件を除外しました: {names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/paths.py" />
   <source>“{path}” is not a valid path ({reason}).</source>
   <translation>「{path}」は正しいパスではありません（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/picture_files.py" />
   <source>These pictures lie beside other documents, and are not documents of their own: {names}.</source>
   <translation>次の画像は他の文書に付随するものなので、独立した文書にはしません：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/picture_files.py" />
   <source>Left out {n:# picture|# pictures}: {names}. {cause}</source>
   <translation>画像を {n:,} 枚除外しました：{names}。{cause}</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It is larger than {n} MB.</source>
   <translation>{n} MB を超えています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It is not a JPEG, PNG, GIF, WebP, AVIF, TIFF or BMP picture.</source>
   <translation>JPEG、PNG、GIF、WebP、AVIF、TIFF、BMP のいずれの画像でもありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It has more than {n} million pixels.</source>
   <translation>{n} メガピクセルを超えています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It is damaged or cut short.</source>
   <translation>破損しているか、途中で切れています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/preview.py" />
   <source>A picture</source>
   <translation>画像</translation>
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
   <location filename="../../assessor/formats/questions.py" />
   <source>No column was found for {roles} among: {columns}.</source>
   <translation>{roles} に当たる列が見つかりません。ファイルの列：{columns}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>The columns “{one}” and “{other}” could both be the {role}, and they differ.</source>
   <translation>列「{one}」と「{other}」はどちらも {role} の可能性があり、内容が異なります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name the column of grades (--column relevance=NAME), or a column for each judge (--column judges=NAME,NAME).</source>
   <translation>適合度の列 (--column relevance=NAME)か、判定者ごとの列 (--column judges=NAME,NAME)を指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>The column “{name}” may give the order of the results.</source>
   <translation>列「{name}」は検索結果の並び順を表している可能性があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name it as the rank if the lowest is best (--column rank=NAME), or as the score (--column score=NAME). To keep the order of the rows, order by rank (--order rank).</source>
   <translation>小さいほど上位なら順位として (--column rank=NAME)、そうでなければスコアとして指定してください (--column score=NAME)。行の順序を保つには、順位順を選んでください (--order rank)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>The columns {names} may hold people's grades, which assessors must not see.</source>
   <translation>列 {names} は誰かの判定かもしれません。判定者に見せてはいけません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name the judges' columns (--column judges=NAME,NAME), or say that there are none (--column judges=none).</source>
   <translation>判定者の列を指定するか (--column judges=NAME,NAME)、該当する列がないことを指定してください (--column judges=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Topic {topic} is both “{one}” and “{other}”.</source>
   <translation>トピック {topic} に「{one}」と「{other}」の2つの内容があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Give each query an id of its own, or go by the texts alone (--column query_id=none), or by the ids alone (--column query=none).</source>
   <translation>クエリごとに別の ID を付けるか、テキストだけ (--column query_id=none) または ID だけ (--column query=none) で照合してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>This nested file has no known layout for this kind of import. Its paths are: {paths}.</source>
   <translation>この入れ子のファイルは、この種類のインポートで既知のどの構造にも当てはまりません。含まれるパス：{paths}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name a path for each role (--column {role}=PATH). The keys of a map are map.keys(@), and its values map.*</source>
   <translation>役割ごとにパスを指定してください (--column {role}=PATH)。マップのキーは map.keys(@)、値は map.* と書きます</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>No records were found.</source>
   <translation>レコードが見つかりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Check that this is the right file.</source>
   <translation>正しいファイルか確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/rankings.py" />
   <source>An offset and a length must be whole numbers, from 0 up.</source>
   <translation>オフセットと長さは 0 以上の整数にしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/rankings.py" />
   <source>Document {doc} is ranked twice for topic {topic}, on lines {first} and {second}.</source>
   <translation>トピック {topic} で、文書 {doc} が2回現れます（{first} 行目と {second} 行目）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/rankings.py" />
   <source>Remove one of the two, or name the column of rankers (--column ranker=NAME).</source>
   <translation>どちらかを削除するか、検索モデルの列を指定してください (--column ranker=NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/ranklib.py" />
   <source>The line does not give a grade, a topic and, after #, a document.</source>
   <translation>この行には、適合度、トピック、# に続く文書がそろっていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>There is no format “{name}” for this kind of file.</source>
   <translation>この種類のファイルに「{name}」という形式はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>Results cannot be ordered by “{name}”.</source>
   <translation>検索結果を「{name}」で並べることはできません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>Read as {encoding}: {names}.</source>
   <translation>{encoding} として読み込みました：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>Files of another kind left out: {names}.</source>
   <translation>種類が異なるため除いたファイル：{names}。</translation>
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
   <source>The date “{text}” does not have its year first, and is not used. You can give the date yourself (--date).</source>
   <translation>日付「{text}」は年から始まっていないため使いません。日付は自分で指定できます (--date)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>These rankers found nothing for any query, and are left out: {names}.</source>
   <translation>次の検索モデルはどのクエリでも結果がないため、取り込みません：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>The latency “{value}” is not a time.</source>
   <translation>応答時間「{value}」は時間として読めません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>The results of one query have different latencies.</source>
   <translation>同じクエリの結果に、異なる応答時間が書かれています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Mend the line, or say that no column has latencies (--column latency=none).</source>
   <translation>その行を直すか、応答時間の列はないと指定してください (--column latency=none)。</translation>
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
   <source>Irrelevant</source>
   <translation>無関係</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Has nothing to do with the query.</source>
   <translation>クエリとまったく関係がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Related</source>
   <translation>関連あり</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is on the query's subject, and does not answer it.</source>
   <translation>クエリの話題には触れていますが、答えていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Highly relevant</source>
   <translation>高適合</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Answers the query, unclearly or amid other matter.</source>
   <translation>クエリに答えていますが、不明瞭か、他の内容に埋もれています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Perfectly relevant</source>
   <translation>完全適合</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is devoted to the query, and has the exact answer.</source>
   <translation>クエリそのものを扱い、正確な答えがあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Not relevant</source>
   <translation>不適合</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Has nothing that helps with the topic.</source>
   <translation>トピックに役立つ情報をまったく含みません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Partially relevant</source>
   <translation>部分適合</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Meets a part of the searcher's need.</source>
   <translation>検索者の要求の一部を満たします。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is about the topic, and covers it well.</source>
   <translation>トピックを主題とし、十分に詳しく述べています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is not what the shopper is looking for.</source>
   <translation>買い手が探している商品ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Complement</source>
   <translation>補完品</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is used together with what the shopper wants.</source>
   <translation>買い手が求める商品と一緒に使うものです。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Substitute</source>
   <translation>代替品</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Misses a part of the query, and could serve instead.</source>
   <translation>クエリの一部を満たしませんが、代わりになります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Exact</source>
   <translation>完全一致</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Meets everything that the query asks for.</source>
   <translation>クエリの条件をすべて満たします。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>“{spec}” is not a scale.</source>
   <translation>「{spec}」は尺度として正しくありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Write binary, trec-dl, ntcir or esci, a range like 0-3, a list like 0,1,3, or the name of a .toml file.</source>
   <translation>binary、trec-dl、ntcir、esci のいずれか、0-3 のような範囲、0,1,3 のようなリスト、または .toml ファイルの名前を指定してください。</translation>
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
   <location filename="../../assessor/formats/sheets.py" />
   <source>The workbook is larger than {n:,} MB once it is unpacked.</source>
   <translation>このブックは展開すると {n:,} MB を超えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Save as CSV.</source>
   <translation>CSV で保存してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>The sheet reaches over more than 100 million cells.</source>
   <translation>このシートの範囲は 1 億セルを超えています。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Delete any stray cell far from the table. Ctrl+End goes to the last one.</source>
   <translation>表から離れた場所にある不要なセルを削除してください。Ctrl+End で最後のセルに移動できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Cell {cell} should hold an id or a query, but has a date or an error: {value}.</source>
   <translation>セル {cell} にはIDかクエリが必要ですが、日付またはエラーが入っています：{value}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Enter the ids again in a column formatted as text.</source>
   <translation>書式を「文字列」にした列に、IDを入力し直してください。</translation>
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
   <location filename="../../assessor/formats/sources.py" />
   <source>The archive does not say in which encoding its files are named.</source>
   <translation>アーカイブに、ファイル名の文字コードが記録されていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/spoilt_ids.py" />
   <source>The id “{id}” is a date, among ids such as “{other}”. A spreadsheet has probably changed it.</source>
   <translation>ID「{id}」は日付ですが、ほかの ID は「{other}」のような形です。表計算ソフトが書き換えた可能性があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/spoilt_ids.py" />
   <source>The project has no document “{id}”, but it has “{other}”. A spreadsheet has probably changed the id.</source>
   <translation>プロジェクトに文書「{id}」はありませんが、「{other}」はあります。表計算ソフトが ID を書き換えた可能性があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The ids above are whole numbers that end in .0, and “{id}” is not.</source>
   <translation>これより上のIDは .0 で終わる整数ですが、「{id}」は違います。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>If the .0 belongs to the ids, move this row to the top.</source>
   <translation>.0 がIDの一部である場合は、この行を先頭に移動してください。</translation>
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
   <source>Write %20 for a blank, as in ids that come from an engine.</source>
   <translation>検索エンジンから取得した ID と同じように、空白は %20 と書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” is a number that a spreadsheet has rounded.</source>
   <translation>ID「{id}」は、表計算ソフトで丸められた数値です。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” is a spreadsheet's error.</source>
   <translation>ID「{id}」は表計算ソフトのエラー値です。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The line has {n:# field|# fields}, not {expected}.</source>
   <translation>この行のフィールドは {expected} 個のはずですが、{n:,} 個あります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>This format needs a query, and these topics have no title: {ids}.</source>
   <translation>この形式にはクエリが必要ですが、次のトピックにはタイトルがありません：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>Add the topics first, or choose another format.</source>
   <translation>先にトピックを追加するか、別の形式を選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>Topics {one} and {other} have the same title, and this format would mix their grades.</source>
   <translation>トピック {one} と {other} はタイトルが同じため、この形式では適合度が混ざってしまいます。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>Change one of the titles, or choose another format.</source>
   <translation>どちらかのタイトルを変更するか、別の形式を選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Topic {topic} differs from the one on line {line} of {file}.</source>
   <translation>トピック {topic} の内容が、{file} の {line} 行目のものと異なります。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Give each topic an id of its own.</source>
   <translation>トピックごとに別のIDを付けてください。</translation>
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
   <location filename="../../assessor/i18n.py" />
   <source>{names} and {n:,} more</source>
   <translation>{names} ほか {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/i18n.py" />
   <source>Choose one of: {names}.</source>
   <translation>次から選んでください：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>{file}, line {line}: {words}</source>
   <translation>{file} の {line} 行目：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>The file was moved, deleted or replaced while it was open.</source>
   <translation>開いている間に、ファイルが移動、削除、または置き換えられました。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>The file is locked by another task or program.</source>
   <translation>ファイルが別の処理やプログラムによってロックされています。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Wait for it to finish, then try again.</source>
   <translation>終わるのを待ってから、もう一度お試しください。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Another program has this file open.</source>
   <translation>別のプログラムがこのファイルを開いています。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Close it there, or wait until it is copied, then try again.</source>
   <translation>そのプログラムで閉じるか、コピーが終わるのを待ってから、もう一度お試しください。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>The file is damaged, or was only partly copied.</source>
   <translation>ファイルが壊れているか、コピーが不完全です。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Copy it again, or restore a backup.</source>
   <translation>もう一度コピーするか、バックアップから復元してください。</translation>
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
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>The key has a character that a header cannot hold.</source>
   <translation>キーにヘッダーでは使えない文字があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>The reply of {host} is no chat completion.</source>
   <translation>{host} の応答はチャット補完の形式ではありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>{host} answered with status {status}.</source>
   <translation>{host} がステータス {status} を返しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>Check the key (--key-env).</source>
   <translation>キーを確認してください (--key-env)。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>Check the model's name, and the address, which usually ends in /v1.</source>
   <translation>モデル名とアドレスを確認してください。アドレスは通常 /v1 で終わります。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>Send fewer requests at once (--parallel), or in a second (--rate).</source>
   <translation>同時リクエスト数 (--parallel)か、毎秒のリクエスト数 (--rate)を減らしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The address leads on to {host}, which was not contacted.</source>
   <translation>アドレスは {host} に転送されますが、接続はしていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The system's proxy settings cannot be used.</source>
   <translation>システムのプロキシ設定を使用できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY.</source>
   <translation>HTTP_PROXY、HTTPS_PROXY、ALL_PROXY、NO_PROXY を確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} redirects the request.</source>
   <translation>{host} がリクエストをリダイレクトします。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Give the address that it leads to.</source>
   <translation>リダイレクト先のアドレスを指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} redirects in a circle.</source>
   <translation>{host} のリダイレクトがループしています。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The reply of {host} is larger than {n:g} MB.</source>
   <translation>{host} の応答が {n:g} MB を超えています。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>No certificate can be read from this file.</source>
   <translation>このファイルから証明書を読み込めません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Name a file of certificates in PEM format.</source>
   <translation>PEM 形式の証明書ファイルを指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The certificate of {host} is not trusted.</source>
   <translation>{host} の証明書は信頼されていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>If your organisation issued it, name its certificate file (--ca-file).</source>
   <translation>所属組織が発行したものなら、その証明書ファイルを指定してください (--ca-file)。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} did not answer in time.</source>
   <translation>{host} が時間内に応答しませんでした。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} cannot be reached.</source>
   <translation>{host} に接続できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Check the address, the network and the proxy settings.</source>
   <translation>アドレス、ネットワーク、プロキシ設定を確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The reply of {host} was damaged or cut short.</source>
   <translation>{host} の応答が破損しているか、途中で切れました。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/escaping.py" />
   <source>A query cannot stand in a script's source, where it would be run.</source>
   <translation>クエリはスクリプトのソースには置けません。実行されてしまいます。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/escaping.py" />
   <source>Put it among the script's params.</source>
   <translation>スクリプトの params に入れてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/keys.py" />
   <source>This computer has no key or password for {host}.</source>
   <translation>このコンピューターには {host} のキーもパスワードもありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/keys.py" />
   <source>Enter it in the engine's set-up, or name a variable that holds it (key_env).</source>
   <translation>エンジンの設定で入力するか、それを入れた変数を指定してください（key_env）。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>It said: “{words}”</source>
   <translation>エンジンの応答: 「{words}」</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The reply is a web page or XML, and not JSON.</source>
   <translation>応答が JSON ではなく、ウェブページか XML です。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Check the address. A proxy or a sign-in page may stand in the way.</source>
   <translation>アドレスを確認してください。プロキシやログインページが間に入っているかもしれません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The reply is not valid JSON, or was cut short.</source>
   <translation>応答が正しい JSON でないか、途中で切れています。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Check the key or password, and how it is sent.</source>
   <translation>キーまたはパスワードと、その送り方を確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Check the address and the index.</source>
   <translation>アドレスとインデックスを確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Ask fewer queries a second (rate).</source>
   <translation>1秒あたりのクエリ数を減らしてください（rate）。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The engine answered with status {status}.</source>
   <translation>エンジンがステータス {status} を返しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>No index has this name.</source>
   <translation>この名前のインデックスはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The engine reports an error.</source>
   <translation>エンジンがエラーを報告しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The engine gave only a part of its results.</source>
   <translation>エンジンが結果の一部しか返しませんでした。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>The request of {name} has no place for the query.</source>
   <translation>{name} のリクエストにクエリを入れる場所がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>Write {placeholder} in the address or the body.</source>
   <translation>アドレスかボディに {placeholder} と書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>The request has a page size, but no place for the page.</source>
   <translation>ページの件数は指定されていますが、リクエストにページを入れる場所がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>The engine gave its first page again in place of the next.</source>
   <translation>エンジンが次のページの代わりに最初のページをもう一度返しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>Check where the request names the page or the offset.</source>
   <translation>リクエストでページやオフセットを指定している箇所を確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/templates.py" />
   <source>The body is not valid JSON, at its line {n} ({reason}).</source>
   <translation>ボディの {n} 行目が正しい JSON ではありません（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/pictures.py" />
   <source>Fetching pictures</source>
   <translation>画像を取得中</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/secrets.py" />
   <source>The environment variable {name} is not set.</source>
   <translation>環境変数 {name} が設定されていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/secrets.py" />
   <source>Set it to the key before the program starts.</source>
   <translation>プログラムを起動する前に、キーを設定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/secrets.py" />
   <source>This computer has no keyring, so the key lasts only until you close the program. To keep it, name an environment variable that holds it.</source>
   <translation>このコンピューターにはキーリングがないため、キーはプログラムを閉じるまでしか残りません。使い続けるには、キーを入れた環境変数を指定してください。</translation>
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
   <source>Depth</source>
   <translation>深さ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Relevant documents found</source>
   <translation>見つかった適合文書</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>People have judged the runs' whole top {k}, so nothing is estimated.</source>
   <translation>ランの上位 {k} 件をすべて人が判定したため、推定は行っていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>These are estimates of what judging the runs' whole top {k} would give. People have judged {n:,} of {all:,} items.</source>
   <translation>ランの上位 {k} 件をすべて判定した場合の値の推定です。{all:,} 項目のうち {n:,} 項目を人が判定しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The reference set {model} helps to predict the rest.</source>
   <translation>残りの予測には参照セット {model} を使っています。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The 95% intervals cover the luck of the draw. They leave out that other topics or other assessors would give other scores.</source>
   <translation>95% 区間が表すのは抽出の偶然による誤差です。トピックや判定者が変わることによる違いは含みません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>For nDCG, the ideal ranking is that of all the runs' top results, averaged over their likely grades. Its intervals are approximate, and mostly on the wide side.</source>
   <translation>nDCG の理想順位は、全ランの上位の結果について、ありうる適合度で平均したものです。その区間は近似で、多くの場合やや広めです。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>For {n:# topic|# topics} the latest round is unfinished, and does not count yet.</source>
   <translation>{n:,} トピックでは最新のラウンドが未完了のため、まだ数えていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{n:# item has|# items have} no text, or could not be judged. As in a score, such an item earns nothing, but the intervals reach to what it might have earned.</source>
   <translation>{n:,} 項目は本文がないか判定不能でした。スコアと同じく得点にはなりませんが、区間は得られたかもしれない得点までを含みます。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{n:# grade is|# grades are} not from a finished round of the sample, and would bias the estimates. They are not used.</source>
   <translation>{n:,} 件の適合度はサンプルの完了したラウンドのものではなく、推定を偏らせるため使っていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The model has no label for {n:# item|# items}, which only costs precision.</source>
   <translation>モデルのラベルがない項目が {n:,} 件あります。影響するのは精度だけです。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} is ahead by an estimated {gap:.3f} in {measure} (95% interval {low:z.3f} to {high:z.3f}).</source>
   <translation>{a} は {measure} で推定 {gap:.3f} 上回っています（95% 区間 {low:z.3f}～{high:z.3f}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} and {b} have the same {measure}.</source>
   <translation>{a} と {b} の {measure} は同じです。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} is ahead by {gap:.3f} in {measure}.</source>
   <translation>{a} は {measure} で {gap:.3f} 上回っています。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>One topic is too few to tell {a} from {b}.</source>
   <translation>トピックが1件だけでは、{a} と {b} の優劣は判断できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>With the topics' variation, it is {low:z.3f} to {high:z.3f}.</source>
   <translation>トピックによるばらつきを含めると {low:z.3f}～{high:z.3f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} is better than {b}.</source>
   <translation>{a} は {b} より優れています。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>About {n:# more judgment|# more judgments} would settle {a} against {b}, if the gap holds.</source>
   <translation>差がこのままなら、あと約 {n:,} 件の判定で {a} と {b} の優劣が決まります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} beats {b} on these topics, but may not on others.</source>
   <translation>これらのトピックでは {a} が {b} を上回りますが、他のトピックでもそうとは限りません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>About {n:# more judgment|# more judgments} would settle {a} against {b} on these topics, if the gap holds.</source>
   <translation>差がこのままなら、あと約 {n:,} 件の判定で、これらのトピックでの {a} と {b} の優劣が決まります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The sample cannot tell {a} from {b}.</source>
   <translation>このサンプルでは {a} と {b} を区別できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>A verdict that holds for other topics too would likely take more topics.</source>
   <translation>他のトピックにも当てはまる結論には、おそらくトピックを増やす必要があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{run} scores {estimate:.3f} in {measure}.</source>
   <translation>{run} の {measure} は {estimate:.3f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{run} scores an estimated {estimate:.3f} in {measure}.</source>
   <translation>{run} の {measure} は推定 {estimate:.3f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The 95% interval is {low:.3f} to {high:.3f}.</source>
   <translation>95% 区間は {low:.3f}～{high:.3f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>A rehearsal: from a third of the judgments, {held:,} of {n:# interval holds|# intervals hold} the true score.</source>
   <translation>リハーサル：3 分の 1 の判定で、{n:,} 個の区間のうち {held:,} 個が真のスコアを含みました。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>These results are judged in full, so they need no estimates. This is what a sample of {n:# item|# items} would have given. The estimates are off by {error:.3f} on average.</source>
   <translation>これらの結果はすべて判定済みなので、推定は不要です。これは {n:,} 項目のサンプルで得られたはずの値です。推定の誤差は平均 {error:.3f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>Everything is judged, so {model} has nothing to add.</source>
   <translation>すべて判定済みなので、{model} が補うものはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{model} helps: it makes the intervals {share:.0%} narrower.</source>
   <translation>{model} は役に立っています。区間が {share:.0%} 狭くなります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{model} does not help: the intervals are no narrower with it.</source>
   <translation>{model} は役に立っていません。使っても区間は狭くなりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>Its grades run from {low} to {high}, unlike the project's. The estimates allow for that, but its grades cannot be compared with people's one by one.</source>
   <translation>その適合度は {low} から {high} までで、プロジェクトのものとは異なります。推定ではこの点を考慮していますが、人の適合度と一つずつ比べることはできません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>It gives people's grade to {same:.0%} of the top results, and agrees with them on whether one is relevant for {same_side:.0%}. It calls {relevant_by_model:.0%} relevant, and people {relevant_by_people:.0%}. This rests on {n:# item|# items}, weighted by their chances.</source>
   <translation>上位の結果の {same:.0%} で人と同じ適合度を付け、適合かどうかは {same_side:.0%} で一致します。適合とする割合はモデルが {relevant_by_model:.0%}、人が {relevant_by_people:.0%} です。抽出確率で重み付けした {n:,} 項目に基づきます。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>Its grades are furthest above people's on {topics}.</source>
   <translation>人より最も甘いトピックは {topics} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Whether other grades would change the order of the runs is unknown.</source>
   <translation>別の適合度を使うとランの順位が変わるかどうかは不明です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The labels of {name} put the runs in much the same order.</source>
   <translation>{name} のラベルでも、ランの順位はほぼ同じです。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The labels of {name} put the runs in another order.</source>
   <translation>{name} のラベルでは、ランの順位が変わります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The disagreements change the order, so do not trust small gaps between runs.</source>
   <translation>不一致によって順位が変わるため、ラン間の小さな差は信頼できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Too few items were judged twice to tell whether the order would hold.</source>
   <translation>2人が判定した項目が少なすぎて、順位が安定しているか判断できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The disagreements hardly change the order of the runs.</source>
   <translation>不一致はランの順位をほとんど変えません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>In the worst draws of grades at random, tau is {tau:.2f}.</source>
   <translation>適合度を無作為に選んだ試行のうち最も悪い場合、τ は {tau:.2f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under the grades of {name}, tau is {tau:.2f}.</source>
   <translation>{name} の適合度を使うと、τ は {tau:.2f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The same order has 1, and from 0.9 two orders count as alike.</source>
   <translation>同じ順位なら 1 で、0.9 以上ならほぼ同じとみなします。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>No one assessor's grades change it, but a mixture of them can.</source>
   <translation>どの判定者の適合度でも単独では順位は変わりませんが、混ぜると変わることがあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{share:.0%} of the items were judged twice.</source>
   <translation>項目の {share:.0%} を2人以上が判定しました。</translation>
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
   <source>That is on the {n:,} items that both graded.</source>
   <translation>両者が判定した {n:,} 項目での値です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Nobody is clearly stricter than anybody else.</source>
   <translation>明らかに他の人より厳しい判定者はいません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{a} and {b} give the same grade to {share:.0%} of {n:# item|# items}.</source>
   <translation>{a} と {b} の適合度は、{n:,} 項目の {share:.0%} で一致します。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{name} grades higher than {other} on {more:.0%} of the items, and lower on {less:.0%}.</source>
   <translation>{name} は項目の {more:.0%} で {other} より高い適合度を付け、{less:.0%} で低い適合度を付けています。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{name} calls {more:.0%} of the items relevant, and {other} only {less:.0%}.</source>
   <translation>適合とした項目は、{name} が {more:.0%}、{other} が {less:.0%} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{name} gives the grade {grade} on {more:.0%} of the items, and {other} on {less:.0%}.</source>
   <translation>適合度 {grade} を付けた項目は、{name} が {more:.0%}、{other} が {less:.0%} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Two assessors give the same grade {share:.0%} of the time.</source>
   <translation>2人の判定者の適合度が一致する割合は {share:.0%} です。</translation>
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
   <location filename="../../assessor/reporting/headings.py" />
   <source>After</source>
   <translation>変更後</translation>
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
   <source>Backup</source>
   <translation>バックアップ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Batch</source>
   <translation>バッチ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Before</source>
   <translation>変更前</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Best of all</source>
   <translation>全体の最高</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Blind</source>
   <translation>ブラインド</translation>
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
   <source>Date</source>
   <translation>日付</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Day</source>
   <translation>日付</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Decision</source>
   <translation>決定</translation>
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
   <source>Entries</source>
   <translation>記録数</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Estimate</source>
   <translation>推定値</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Example</source>
   <translation>例</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Field</source>
   <translation>フィールド</translation>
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
   <source>Hours</source>
   <translation>時間</translation>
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
   <source>Items</source>
   <translation>項目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>95% interval</source>
   <translation>95%区間</translation>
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
   <source>Kind</source>
   <translation>種類</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Labels</source>
   <translation>ラベル</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Latency, ms</source>
   <translation>応答時間（ms）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>95th percentile, ms</source>
   <translation>P95（ms）</translation>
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
   <source>Measure</source>
   <translation>評価指標</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Median</source>
   <translation>中央値</translation>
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
   <source>New items</source>
   <translation>新規項目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Note</source>
   <translation>メモ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Of</source>
   <translation>対象</translation>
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
   <source>Others on the same items</source>
   <translation>他の人（同じ項目）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Outdated</source>
   <translation>失効</translation>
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
   <source>Project</source>
   <translation>プロジェクト</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Query</source>
   <translation>クエリ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Topic</source>
   <translation>トピック</translation>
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
   <source>Surely relevant</source>
   <translation>確実に適合</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Called relevant</source>
   <translation>適合とした割合</translation>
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
   <source>Shown</source>
   <translation>表示</translation>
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
   <source>Beside the best</source>
   <translation>1位との比較</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>State</source>
   <translation>状態</translation>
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
   <source>Time</source>
   <translation>日時</translation>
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
   <source>Unjudged</source>
   <translation>未判定</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>What</source>
   <translation>内容</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Withdrawn</source>
   <translation>取り下げ済み</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>No text</source>
   <translation>本文なし</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Worst of all</source>
   <translation>全体の最低</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grade {value}</source>
   <translation>適合度 {value}</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>The key to the names is in {file}. Keep it to yourself.</source>
   <translation>名前の対応表は {file} にあります。他の人には渡さないでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>{n:# cell was|# cells were} cut at 32,767 characters, the most that Excel holds. A CSV file has them whole.</source>
   <translation>{n:,} 個のセルを Excel の上限である 32,767 文字で切り詰めました。CSV ファイルなら全文が残ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/page.py" />
   <source>Contents</source>
   <translation>目次</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/page.py" />
   <source>Made with Assessor {version}.</source>
   <translation>Assessor {version} で作成しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>{n:# item is|# items are} left to judge.</source>
   <translation>未判定の項目が {n:,} 件残っています。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Judging cannot begin: the pool's documents have no text yet.</source>
   <translation>プールの文書に本文がないため、まだ判定を始められません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Add the collection. Only the pooled documents are kept.</source>
   <translation>文書コレクションを追加してください。プールにある文書だけが保存されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Everything is judged. Scores and qrels wait for the rulings.</source>
   <translation>判定はすべて終わりました。スコアと qrels には裁定が必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Everything is judged.</source>
   <translation>判定はすべて終わりました。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>At the pace so far, that takes about {n:# minute|# minutes}.</source>
   <translation>これまでのペースなら約 {n:,} 分かかります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>At the pace so far, that takes about {hours:.1f} hours.</source>
   <translation>これまでのペースなら約 {hours:.1f} 時間かかります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Summary</source>
   <translation>要約</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Agreement</source>
   <translation>一致度</translation>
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
   <source>Effort</source>
   <translation>作業量</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The qrels</source>
   <translation>qrels</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>This rests on {judged:# judged search result|# judged search results} for {topics:# topic|# topics}.</source>
   <translation>{topics:,} トピックの判定済み検索結果 {judged:,} 件に基づいています。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>For this page and its qrels, the rule {rule} settles the open disagreements.</source>
   <translation>このページと qrels では、未解決の不一致をルール「{rule}」で解決しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Grades from {grade} count as relevant.</source>
   <translation>適合度 {grade} 以上を適合とみなします。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Copies are judged once, and count once here.</source>
   <translation>同一文書の判定は1回だけで、ここでも1件と数えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Hours are active time in the judging screen. Imported labels have none.</source>
   <translation>時間は、判定画面で実際に作業した時間です。インポートしたラベルには時間がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The SHA-256 checksum of the qrels in TREC form:</source>
   <translation>TREC 形式の qrels の SHA-256 チェックサム：</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>Estimates</source>
   <translation>推定</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>The model</source>
   <translation>モデル</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>How the estimates are made</source>
   <translation>推定の方法</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>People grade lower</source>
   <translation>人のほうが低い</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>The same</source>
   <translation>同じ</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>People grade higher</source>
   <translation>人のほうが高い</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>The model's grade</source>
   <translation>モデルの適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>Items were drawn at random from the runs' top {k}, by priority sampling with recorded probabilities. The more the runs differ on an item's rank, the likelier it was to be drawn. Copies were drawn as one, and what was in the pool before counts as certain.</source>
   <translation>項目はランの上位 {k} 件から優先度サンプリングで無作為に抽出し、その確率を記録しました。ランの間で順位が食い違う項目ほど抽出されやすくなります。同一文書はまとめて抽出し、すでにプールにあった項目は確率 1 として扱います。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>An ordinal regression on the runs' ranks, the topic and any model's labels predicts each item's grade from the other judged items. The errors of these predictions on the drawn items, weighted by their probabilities, correct each score. So a poor model can widen an interval, but does not bias it. The qrels hold only people's grades.</source>
   <translation>ランの順位、トピック、（あれば）モデルのラベルによる順序回帰で、各項目の適合度を他の判定済み項目から予測します。抽出した項目での予測誤差を確率で重み付けし、各スコアを補正します。そのため、精度の低いモデルは区間を広げることはあっても、偏りは生みません。qrels には人が付けた適合度だけが入ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Scores</source>
   <translation>スコア</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Trend</source>
   <translation>推移</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>The top two runs</source>
   <translation>上位2ラン</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Audit, by {measure}</source>
   <translation>{measure} による診断</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>All measures</source>
   <translation>すべての指標</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Precision and recall of the best runs</source>
   <translation>上位のランの精度と再現率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>These are the topics on which they differ most.</source>
   <translation>両者の差が大きいトピックは次のとおりです。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_trend.py" />
   <source>Each ranker over time</source>
   <translation>検索モデルごとの推移</translation>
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
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>Wrote a folder for {n:# team|each of # teams}.</source>
   <translation>{n:,} チーム分のフォルダーを書き出しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>{run} is in place {place} of {n:# run|# runs}.</source>
   <translation>{run} は {n:,} ラン中 {place} 位です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>Its {measure} is {score:.3f}. The best of all runs is {best:.3f}, and the median {median:.3f}. Runs in neighbouring places may differ only by chance.</source>
   <translation>{measure} は {score:.3f} です。全ランの最高は {best:.3f}、中央値は {median:.3f} です。順位の近いラン同士の差は偶然の可能性があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>By topic</source>
   <translation>トピック別</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>There are too many to show here. They are in {file}.</source>
   <translation>多すぎるため、ここには表示できません。すべて {file} にあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>The table's scores differ, since they are over the {n:# topic|# topics} that all its snapshots share.</source>
   <translation>表のスコアは、すべてのスナップショットに共通する {n:,} トピックに基づくため、この値とは異なります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>It is too early to tell how {ranker} has done since {since}.</source>
   <translation>{since} 以降の {ranker} の変化は、まだ判断できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} got better since {since}.</source>
   <translation>{ranker} は {since} より良くなりました。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} got worse since {since}.</source>
   <translation>{ranker} は {since} より悪くなりました。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} shows no clear change since {since}.</source>
   <translation>{ranker} に {since} からの明確な変化はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} scores just as on {since}.</source>
   <translation>{ranker} のスコアは {since} とまったく同じです。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>Its {measure} went from {before:.3f} to {after:.3f}. Of {n:# topic|# topics}, {wins} got better and {losses} worse.</source>
   <translation>{measure} は {before:.3f} から {after:.3f} になりました。{n:,} トピックのうち {wins} が改善、{losses} が悪化しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} lost most on {titles}.</source>
   <translation>{ranker} が特に悪化したのは {titles} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>Undated</source>
   <translation>日付なし</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} and {b} have the same {measure} on every topic.</source>
   <translation>{a} と {b} の {measure} は、すべてのトピックで同じです。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>No grades of the {n:# unjudged result|# unjudged results} can change this.</source>
   <translation>未判定の {n:,} 件がどう判定されても、この結論は変わりません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>These {n} topics cannot tell {a} from {b}.</source>
   <translation>この {n} トピックでは {a} と {b} の優劣は判断できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Its {measure} is higher by {gap:.3f} (95% interval {low:z.3f} to {high:z.3f}, {p}). It wins {wins} and loses {losses} of {n} topics.</source>
   <translation>{measure} が {gap:.3f} 高く（95%区間 {low:z.3f}～{high:z.3f}、{p}）、{n} トピック中 {wins} 勝 {losses} 敗です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} is ahead by {gap:.3f} in {measure}, which may be chance (95% interval {low:z.3f} to {high:z.3f}, {p}). It wins {wins} and loses {losses}.</source>
   <translation>{a} の {measure} は {gap:.3f} 高いものの、偶然の可能性があります（95%区間 {low:z.3f}～{high:z.3f}、{p}）。{wins} 勝 {losses} 敗です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} will not turn out worse, but may be better.</source>
   <translation>{a} が劣るという結論にはなりませんが、優れている可能性はあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} will not turn out better, but may be worse.</source>
   <translation>{a} が優れるという結論にはなりませんが、劣っている可能性はあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} may turn out better or worse.</source>
   <translation>{a} は優れている可能性も、劣っている可能性もあります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{n:# unjudged result|# unjudged results} could change it.</source>
   <translation>未判定の {n:,} 件しだいで結論が変わります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>There is no verdict yet on {a} and {b}.</source>
   <translation>{a} と {b} の比較は、まだ結論が出ていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} scores {score:.3f} in {measure}, over {n:# topic|# topics}.</source>
   <translation>{run} の {measure} は、{n:,} トピックで {score:.3f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Add another run to get a verdict.</source>
   <translation>ランをもう1つ追加すると、優劣を比較できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>These runs share the highest score: {runs}.</source>
   <translation>次のランが同点で1位です：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>They score {score:.3f} in {measure}, over {n:# topic|# topics}.</source>
   <translation>いずれも {measure} は、{n:,} トピックで {score:.3f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} is better than every other run.</source>
   <translation>{run} は他のどのランよりも優れています。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>It scores {score:.3f} in {measure}, over {n:# topic|# topics}.</source>
   <translation>{measure} は、{n:,} トピックで {score:.3f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>It scores {score:.3f} in {measure}. {n:One topic|These # topics} cannot tell it from {rivals}.</source>
   <translation>{measure} は {score:.3f} です。この {n:,} トピックでは、{rivals} との優劣は判断できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} leads, but {k:# other run|# other runs} may be as good.</source>
   <translation>{run} が1位ですが、他の {k:,} ランも同等の可能性があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>It beats {runs} one to one, but for the best of {n:,} runs that may be chance.</source>
   <translation>一対一では {runs} を上回りますが、{n:,} 件のランの首位としては偶然かもしれません。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{n:# run has|# runs have} unjudged top results, which may change this.</source>
   <translation>{n:,} ランの上位に未判定の文書があり、この結論は変わる可能性があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>A run is one search system's results.</source>
   <translation>「ラン」とは、1つの検索システムが返した結果のことです。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{measure} is 1 where the most relevant results come first, and 0 where none is relevant.</source>
   <translation>{measure} は、最も適合する結果が先頭に並ぶと 1、適合する結果がないと 0 になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>The higher its {measure}, the better.</source>
   <translation>{measure} は高いほど良い値です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} does worst on {topic}.</source>
   <translation>{run} が最も苦手なのは {topic} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Its {measure} there is {score:.3f}.</source>
   <translation>このトピックでの {measure} は {score:.3f} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Worse</source>
   <translation>劣る</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>May be as good</source>
   <translation>同等の可能性</translation>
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
   <location filename="../../assessor/store/copying.py" />
   <source>Copying documents</source>
   <translation>文書をコピー中</translation>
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
   <source>The list of outdated grades does not match the log.</source>
   <translation>失効した適合度の一覧がログと一致しません。</translation>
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
   <location filename="../../assessor/text/prompts.py" />
   <source>It needs {needed}, and may have {optional}.</source>
   <translation>{needed} は必須で、{optional} も使えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/text/prompts.py" />
   <source>The prompt cannot have {name}.</source>
   <translation>プロンプトに {name} は使えません。</translation>
  </message>
  <message>
   <location filename="../../assessor/text/prompts.py" />
   <source>The prompt lacks {name}.</source>
   <translation>プロンプトに {name} がありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Assessor {version} builds and uses test collections. It contacts only the addresses that you give it, and only when you ask.

Its Chinese and Japanese translations were written by a language model.</source>
   <translation>Assessor {version} は、テストコレクションを構築・利用するためのソフトウェアです。通信するのは、指示されたときに、指定されたアドレスとだけです。

中国語と日本語の翻訳は、言語モデルが作成しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>It uses Qt and PySide6 under the GNU Lesser General Public License, version 3. It also uses Python, SQLite, NumPy, SciPy, pandas, Arrow, Matplotlib, PDFium and other libraries, each under its own licence.</source>
   <translation>Qt と PySide6 を GNU 劣等一般公衆ライセンス（LGPL）バージョン 3 に基づいて使用しています。また、Python、SQLite、NumPy、SciPy、pandas、Arrow、Matplotlib、PDFium などのライブラリを、それぞれのライセンスに基づいて使用しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Licences…</source>
   <translation>ライセンス…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>About Assessor</source>
   <translation>Assessor について</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Close</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Libraries</source>
   <translation>ライブラリ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Licence</source>
   <translation>ライセンス</translation>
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
   <source>Short results as a grid</source>
   <translation>短い結果をグリッドで表示</translation>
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
   <source>Show the source, or a PDF's plain text</source>
   <translation>ソースまたは PDF のテキストを表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Open the original</source>
   <translation>元のファイルを開く</translation>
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
   <source>Search engines…</source>
   <translation>検索エンジン…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Fetch again</source>
   <translation>もう一度取得</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Ask a model…</source>
   <translation>モデルに問い合わせる…</translation>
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
   <source>Save a copy…</source>
   <translation>コピーを保存…</translation>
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
   <source>Quit</source>
   <translation>終了</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Assessor's guide</source>
   <translation>判定者の手引き</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>All keys</source>
   <translation>キー操作一覧</translation>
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
   <location filename="../../assessor/ui/cards/card.py" />
   <source>Open</source>
   <translation>開く</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/face.py" />
   <source>This document has only a title.</source>
   <translation>この文書にはタイトルしかありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/face.py" />
   <source>{n:# more field|# more fields}</source>
   <translation>ほか {n:,} 件のフィールド</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/graded_card.py" />
   <source>Long document</source>
   <translation>長い文書</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Previous page</source>
   <translation>前のページ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Next page</source>
   <translation>次のページ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Grid of cards</source>
   <translation>カードのグリッド</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>{first}–{last} of {count}</source>
   <translation>{count} 件中 {first}–{last}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Enter shows a card in full</source>
   <translation>Enter でカード全体を表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/picture.py" />
   <source>The picture is missing</source>
   <translation>画像がありません</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>Something went wrong</source>
   <translation>問題が発生しました</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>An unexpected error occurred. Every judgment that was shown as saved is safe. If you report it, please include this file:
{file}</source>
   <translation>予期しないエラーが発生しました。保存済みと表示された判定は、すべて残っています。報告の際は、次のファイルを添付してください：
{file}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Try again</source>
   <translation>再試行</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Not saved.</source>
   <translation>保存されていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Your note could not be saved. Copy it before you close.</source>
   <translation>メモを保存できませんでした。閉じる前にコピーしてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Close anyway</source>
   <translation>保存せずに閉じる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Judge</source>
   <translation>判定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Saved to {file}.</source>
   <translation>{file} に保存しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Show in folder</source>
   <translation>フォルダーを開く</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/answer_bar.py" />
   <source>Press a grade's key. F1 lists all keys.</source>
   <translation>適合度のキーを押してください。F1 でキー操作一覧を表示します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>Passage marked</source>
   <translation>パッセージをマーク</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>No passage can be marked in the source. Ctrl+U leaves it.</source>
   <translation>ソース表示ではパッセージをマークできません。Ctrl+U で戻ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>Select some text first, with the mouse or Shift and the arrow keys.</source>
   <translation>先にマウスか Shift＋矢印キーで、テキストを選択してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>Passage removed</source>
   <translation>パッセージのマークを解除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/document_pane.py" />
   <source>{n:# identical copy|# identical copies}</source>
   <translation>同一文書 {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/document_pane.py" />
   <source>nearly the same as {id}; the differences are marked</source>
   <translation>{id} とほぼ同じ内容（相違点を強調表示）</translation>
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
   <location filename="../../assessor/ui/judging/grid_control.py" />
   <source>One at a time (V)</source>
   <translation>1 件ずつ (V)</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/grid_control.py" />
   <source>Grid (V)</source>
   <translation>グリッド (V)</translation>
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
   <source>{done:,} of {total:,}</source>
   <translation>{done:,} / {total:,}</translation>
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
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{n:# second opinion|# second opinions} left</source>
   <translation>2人目の判定：残り {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{n:,} without a grade</source>
   <translation>未判定 {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{n:,} left in all</source>
   <translation>残り計{n:,}件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{left}, about {n} min</source>
   <translation>{left}・約{n}分</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{left}, about {n:.1f} h</source>
   <translation>{left}・約{n:.1f}時間</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>From the lead</source>
   <translation>責任者から</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>The lead has answered {n:# note|# notes} of yours.</source>
   <translation>責任者があなたのメモ {n:,} 件に回答しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>The lead has ruled on {n:# calibration item|# calibration items}.</source>
   <translation>責任者が基準合わせの {n:,} 項目を裁定しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>Read</source>
   <translation>読む</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>Answer</source>
   <translation>回答</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>If you change one of these grades, the results take it, and agreement does not.</source>
   <translation>これらの判定を変更すると結果には反映されますが、一致度には反映されません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>You {own}, the lead {ruling}</source>
   <translation>あなた {own}、責任者 {ruling}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>You: {words}</source>
   <translation>あなた：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>The lead: {words}</source>
   <translation>責任者：{words}</translation>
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
   <source>Nothing to judge</source>
   <translation>判定する項目はありません</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Topic {id} is finished</source>
   <translation>トピック {id} が完了しました</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>End of topic {id}, for now</source>
   <translation>トピック {id} はいったん終了</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>That was your last topic. Thank you.</source>
   <translation>これが最後のトピックでした。ご協力ありがとうございました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Other topics have items that come before the rest of this one.</source>
   <translation>このトピックの残りより先に判定する項目が、他のトピックにあります。</translation>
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
   <source>Topic {id}</source>
   <translation>トピック {id}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Read the topic and the document, then press a grade's key. Each grade is saved at once, so you can stop at any time.</source>
   <translation>トピックと文書を読み、適合度のキーを押してください。適合度はすぐに保存されるので、いつでも中断できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Start judging</source>
   <translation>判定を始める</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Welcome to {name}</source>
   <translation>{name} へようこそ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Your share is {n:# item|# items} in {topics:# topic|# topics}.</source>
   <translation>あなたの担当は {topics:,} トピック、{n:,} 項目です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Every item has a grade already, so yours are second opinions.</source>
   <translation>すべての項目が判定済みのため、あなたの判定は 2人目の判定になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>{n:# item has|# items have} no grade yet, and {n:comes|come} first. On the other {graded:,}, you may then give a second opinion.</source>
   <translation>未判定の {n:,} 件を先に表示します。その後、残りの {graded:,} 件を 2人目として判定することもできます。</translation>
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
   <location filename="../../assessor/ui/judging/wording.py" />
   <source>Saved: {what}</source>
   <translation>保存しました：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/wording.py" />
   <source>Undone: {what}</source>
   <translation>元に戻しました：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/wording.py" />
   <source>Redone: {what}</source>
   <translation>やり直しました：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Dismiss</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Show {n:,} more</source>
   <translation>さらに {n:,} 件を表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Show all</source>
   <translation>すべて表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/chart.py" />
   <source>Save chart…</source>
   <translation>グラフを保存…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/dialogs.py" />
   <source>Look in:</source>
   <translation>場所：</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/dialogs.py" />
   <source>Files of type:</source>
   <translation>ファイルの種類：</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/grade_bar.py" />
   <source>Relevant from</source>
   <translation>適合の下限</translation>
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
   <source>By pair</source>
   <translation>ペア別</translation>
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
   <source>Each against all the other assessors, pooled over their shared items.</source>
   <translation>判定者ごとに、他の判定者全員との共通の項目をまとめて比較します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>At a glance</source>
   <translation>概観</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Grades given</source>
   <translation>適合度の分布</translation>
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
   <source>Pairs: the deeper the shade, the closer</source>
   <translation>ペア別：色が濃いほど一致</translation>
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
   <source>Day of an item's latest grade</source>
   <translation>項目の最終判定日</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>See where they differ</source>
   <translation>2人の違いを見る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>See the disagreements</source>
   <translation>不一致を見る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Grades of the shared items</source>
   <translation>共通の項目の適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Relevant (partners)</source>
   <translation>適合（相手）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Where people differ most</source>
   <translation>不一致の多いトピック</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Pairs of grades that differ</source>
   <translation>不一致のペアの割合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Rows: {a}. Columns: {b}. n = {n:,}</source>
   <translation>行：{a}、列：{b}、n = {n:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Nominal alpha {alpha_nominal}, interval alpha {alpha_interval}, Fleiss' kappa {fleiss}. Reference sets stay out of these figures.</source>
   <translation>α（名義）{alpha_nominal}、α（間隔）{alpha_interval}、Fleiss の κ {fleiss}。これらの値に参照セットは含みません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>{share:.0%} on {n:# item|# items}</source>
   <translation>{share:.0%}（{n:,} 件）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Go to the overview</source>
   <translation>概要画面へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Connect a search engine…</source>
   <translation>検索エンジンに接続…</translation>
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
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Choose a rule…</source>
   <translation>ルールを選択…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/certificate.py" />
   <source>Certificate file</source>
   <translation>証明書ファイル</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/certificate.py" />
   <source>Only the system's</source>
   <translation>システムの証明書のみ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/certificate.py" />
   <source>Choose…</source>
   <translation>選択…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Review…</source>
   <translation>確認…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Changed documents</source>
   <translation>変更された文書</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Grades hold</source>
   <translation>適合度を維持</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>To be judged again</source>
   <translation>再判定待ち</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Keep the grades of {n:,}</source>
   <translation>{n:,} 件の適合度を維持</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Judge {n:,} again</source>
   <translation>{n:,} 件を判定し直す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Take back</source>
   <translation>取り消す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Select those whose change could alter a grade, and have them judged again.</source>
   <translation>変更が適合度に影響しそうな文書を選んで、判定し直してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>All grades hold.</source>
   <translation>適合度はすべて有効なままです。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>{n:# changed document is|# changed documents are} to be judged again.</source>
   <translation>変更された {n:,} 件の文書が再判定待ちです。</translation>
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
   <source>Remove</source>
   <translation>削除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Team and type…</source>
   <translation>チームと種別…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Rename…</source>
   <translation>名前を変更…</translation>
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
   <source>Drop a table of your rankers' results here, with a row for each result: the query, the ranker, the rank, and the result's id and text. Then you can judge.</source>
   <translation>検索モデルの結果の表をここにドロップしてください。1 行に 1 件の結果（クエリ、検索モデル、順位、結果の ID と本文）を書きます。その後すぐに判定できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Fields</source>
   <translation>フィールド</translation>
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
   <source>Pictures</source>
   <translation>画像</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>The project has {topics:# topic|# topics}, {runs:# run|# runs} and {documents:# document|# documents}.</source>
   <translation>プロジェクトにはトピックが {topics:,} 件、ランが {runs:,} 件、文書が {documents:,} 件あります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>{n:# picture is|# pictures are} not in the project yet.</source>
   <translation>{n:,} 枚の画像がまだプロジェクトにありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Fetch pictures…</source>
   <translation>画像を取得…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Next: plan the pool</source>
   <translation>次へ：プールを計画</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove {names}? The wording is deleted, and the items leave the pool.</source>
   <translation>{names} を削除しますか？文面は削除され、項目はプールから外れます。</translation>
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
   <source>Rename</source>
   <translation>名前を変更</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>The new name of {name}</source>
   <translation>{name} の新しい名前</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove {names}? The items that a run brought stay in the pool, with their judgments.</source>
   <translation>{names} を削除しますか？ランからプールに入った項目とその判定は残ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove the imported labels of {names}? Judgments made in the window stay. The History can bring the labels back.</source>
   <translation>{names} のインポートしたラベルを削除しますか？ウィンドウで行った判定は残ります。ラベルは履歴から復帰できます。</translation>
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
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>Working out what it costs…</source>
   <translation>必要な作業量を計算しています…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>{n:# item|# items}, {hours:,.1f} h</source>
   <translation>{n:,} 項目、{hours:,.1f} 時間</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>These results are in the pool already, and wait to be judged.</source>
   <translation>これらの結果はすでにプールにあり、判定を待っています。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>The pool would grow from {before:,} to {after:# item|# items}.</source>
   <translation>プールは {before:,} 項目から {after:,} 項目に増えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>Add to the pool</source>
   <translation>プールに追加</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# disagreement is|# disagreements are} open, {crossing:,} across the relevance line. Press a grade's key to rule.</source>
   <translation>未解決の不一致は {n:,} 件で、{crossing:,} 件は適合・不適合が分かれています。適合度のキーで裁定します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item is|# items are} two or more grades from a reference set.</source>
   <translation>{n:,} 項目が参照セットと 2 段階以上異なります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item has|# items have} a ruling. A grade's key changes it.</source>
   <translation>{n:,} 項目に裁定があります。適合度のキーで変更できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item is|# items are} chosen, {open:,} in dispute. Press a grade's key to rule.</source>
   <translation>選んだ {n:,} 項目のうち {open:,} 項目が不一致です。適合度のキーで裁定します。</translation>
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
   <source>Rule on all…</source>
   <translation>一括裁定…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Opinions</source>
   <translation>各判定者の判定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>The first {done:,} of {total:,}</source>
   <translation>{total:,} 件中、最初の {done:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item|# items}</source>
   <translation>{n:,} 項目</translation>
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
   <source>Who is ruling? Rulings are saved under this name.</source>
   <translation>裁定する方の名前を入力してください。裁定はこの名前で保存されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Rule</source>
   <translation>裁定</translation>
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
   <location filename="../../assessor/ui/lead/engines/consent.py" />
   <source>Allow this engine?</source>
   <translation>このエンジンを許可しますか？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/consent.py" />
   <source>Allow</source>
   <translation>許可</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Engine</source>
   <translation>エンジン</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Open a file…</source>
   <translation>ファイルを開く…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Save as file…</source>
   <translation>ファイルに保存…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Fetch</source>
   <translation>取得</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>A new engine</source>
   <translation>新しいエンジン</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Try a query to see the reply as cards.</source>
   <translation>クエリを試すと、応答がカードで表示されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Type the address of Solr, OpenSearch, Elasticsearch or any service that answers in JSON, and press Enter.</source>
   <translation>Solr、OpenSearch、Elasticsearch、または JSON で応答するサービスのアドレスを入力し、Enter を押してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>The project will forget {name}. Its snapshots stay.</source>
   <translation>プロジェクトから {name} を削除します。スナップショットは残ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Type or paste your queries, one on each line.</source>
   <translation>クエリを1行に1つずつ入力するか、貼り付けてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>This is {kind}. Choose the index, and paste your queries.</source>
   <translation>{kind} です。インデックスを選び、クエリを貼り付けてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>This is neither Solr nor OpenSearch. Give the whole address of its search, and write {query} in it, or in the body that it is sent.</source>
   <translation>Solr でも OpenSearch でもありません。検索の完全なアドレスを指定し、アドレスか送信するボディに {query} と書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/fetcher.py" />
   <source>Ask these again</source>
   <translation>これらを再送信</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/fetcher.py" />
   <source>Ask all afresh</source>
   <translation>すべて送信し直す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/fetcher.py" />
   <source>Set up…</source>
   <translation>設定…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Address</source>
   <translation>アドレス</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Find out</source>
   <translation>自動判別</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Another JSON service</source>
   <translation>その他の JSON サービス</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Index</source>
   <translation>インデックス</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Ranker's name</source>
   <translation>検索モデルの名前</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Results for each query</source>
   <translation>クエリごとの件数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Queries</source>
   <translation>クエリ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Connect</source>
   <translation>接続</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Request</source>
   <translation>リクエスト</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Limits</source>
   <translation>制限</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Further queries, beside the project's {n:,}</source>
   <translation>追加のクエリ（プロジェクトには {n:,} 件あります）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Requests at once</source>
   <translation>同時リクエスト数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Requests a second</source>
   <translation>毎秒のリクエスト数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Seconds for a reply</source>
   <translation>応答を待つ秒数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Attempts</source>
   <translation>試行回数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Results on a page</source>
   <translation>1ページの件数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Largest reply, in MB</source>
   <translation>応答の上限（MB）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>No limit</source>
   <translation>制限なし</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Sign of a partial reply</source>
   <translation>部分的な応答の目印</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>A path into the reply</source>
   <translation>応答内のパス</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>The system's proxy settings apply.</source>
   <translation>システムのプロキシ設定を使います。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>“{name}” needs a number.</source>
   <translation>「{name}」には数値を入力してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/picker.py" />
   <source>Picture</source>
   <translation>画像</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/picker.py" />
   <source>Also show</source>
   <translation>併せて表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/picker.py" />
   <source>Assessors never see a score or a rank.</source>
   <translation>判定者にスコアや順位は表示しません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Try a query</source>
   <translation>クエリを試す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Hits at</source>
   <translation>結果のパス</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Try</source>
   <translation>試す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>“{query}” finds nothing. Try another query, or check the index and the request.</source>
   <translation>「{query}」では何も見つかりません。別のクエリを試すか、インデックスとリクエストを確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>The reply took {ms:,.0f} ms. Assessors will see its results like this.</source>
   <translation>応答まで {ms:,.0f} ms でした。判定者には結果がこのように表示されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Pictures are fetched afterwards.</source>
   <translation>画像は後で取得します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>As the engine's</source>
   <translation>エンジンと同じ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Body</source>
   <translation>ボディ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Headers</source>
   <translation>ヘッダー</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Paste what your application sends, as JSON or as parameters, with {query} in the place of the query. Quepid's and OpenSearch's templates work as they are.</source>
   <translation>アプリケーションが送る内容を JSON かパラメーターで貼り付け、クエリの位置に {query} と書いてください。Quepid や OpenSearch のテンプレートはそのまま使えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Add a variant</source>
   <translation>バリアントを追加</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>The engine itself</source>
   <translation>エンジン自体</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Write each header on a line, as Name: value.</source>
   <translation>ヘッダーは1行に1つ、Name: value の形で書いてください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Sign in</source>
   <translation>認証</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>User</source>
   <translation>ユーザー</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Key or password</source>
   <translation>キーまたはパスワード</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Or from the variable</source>
   <translation>または環境変数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Such as SHOP_KEY</source>
   <translation>例: SHOP_KEY</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Kept in the system's keyring</source>
   <translation>システムのキーリングに保存</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Not needed</source>
   <translation>不要</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With a user and a password</source>
   <translation>ユーザー名とパスワード</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With a bearer token</source>
   <translation>Bearer トークン</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With Elasticsearch's API key</source>
   <translation>Elasticsearch の API キー</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With a key where {placeholder} stands</source>
   <translation>{placeholder} の位置にキーを入れる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/draw.py" />
   <source>The items are drawn at random from the runs' top results, most often where the runs differ. You can add rounds later, and lose nothing by starting small.</source>
   <translation>項目はランの上位の結果から、ラン同士が食い違うところを中心に無作為に抽出します。ラウンドは後から追加できるので、小さく始めても損はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/draw.py" />
   <source>Draw a sample</source>
   <translation>サンプルを抽出</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/draw.py" />
   <source>Draw</source>
   <translation>抽出</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Model</source>
   <translation>モデル</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Without a model</source>
   <translation>モデルなし</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Import labels…</source>
   <translation>ラベルを取り込む…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Optional. Its labels narrow the intervals.</source>
   <translation>任意です。ラベルがあると区間が狭くなります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Ask a model</source>
   <translation>モデルに問い合わせる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>You see the cost first.</source>
   <translation>先に作業量を確認できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Blind, like any pool.</source>
   <translation>通常のプールと同じくブラインドです。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>See the estimates</source>
   <translation>推定を見る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>They begin with the first finished topic.</source>
   <translation>最初のトピックを終えると表示されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Over {n:# topic|# topics}</source>
   <translation>{n:,} トピックに基づく</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>The project's grades stand in.</source>
   <translation>プロジェクトの適合度で代用します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Rule on them</source>
   <translation>裁定する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Estimates appear as soon as one topic is finished.</source>
   <translation>トピックを 1 つ終えると推定が表示されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>{n:# item has|# items have} no text, and cannot be judged yet.</source>
   <translation>{n:,} 項目は本文がないため、まだ判定できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>A sample of {n:# item|# items} can stand for all {all:,} that are not pooled yet.</source>
   <translation>{n:,} 項目のサンプルで、まだプールにない {all:,} 項目すべてを代表できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Draw {n:,} more…</source>
   <translation>あと {n:,} 件を抽出…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Add a round…</source>
   <translation>ラウンドを追加…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Draw a sample…</source>
   <translation>サンプルを抽出…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Try another draw</source>
   <translation>抽出し直す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>{n:,} of the {all:,} top results</source>
   <translation>上位の結果 {all:,} 件中 {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>{share:.0%} lower</source>
   <translation>{share:.0%} 低い</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>{share:.0%} the same</source>
   <translation>{share:.0%} 同じ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>{share:.0%} higher</source>
   <translation>{share:.0%} 高い</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>The work</source>
   <translation>作業量</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>People judge a random part of the results. From their grades, and from a model's if there is one, Assessor predicts the rest, and measures how wrong those predictions are. So every score comes with an interval, and a poor model cannot bias it. If two runs are still too close to call, it tells how many more judgments would settle it.</source>
   <translation>人は結果のうち無作為に選ばれた一部を判定します。Assessor はその適合度と（あれば）モデルの適合度から残りを予測し、予測の誤差を測ります。そのため、どのスコアにも区間が付き、精度の低いモデルでも偏りは生じません。2 つのランの差が小さくて決められないときは、あと何件の判定で決まるかを示します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>What is judged of each topic</source>
   <translation>トピックごとの判定の進み具合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>What a sample would cost. Click a bar to draw it.</source>
   <translation>サンプルごとの作業量です。バーをクリックすると抽出できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>The whole top {k}</source>
   <translation>上位 {k} 件すべて</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>With all judged</source>
   <translation>すべて判定した場合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>By grade</source>
   <translation>適合度別</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>Where it is too generous: its mean grade, less that of people</source>
   <translation>甘すぎるトピック：モデルの平均適合度から人の平均を引いた値</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>People's grade</source>
   <translation>人の適合度</translation>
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
   <source>Export</source>
   <translation>エクスポート</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>The teams and their runs</source>
   <translation>チームとそのラン</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>{output}: ready to save.</source>
   <translation>{output}：保存できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>{output}: not ready yet.</source>
   <translation>{output}：まだ保存できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Show to assessors</source>
   <translation>判定者に表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Hide</source>
   <translation>非表示にする</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Move up</source>
   <translation>上へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Move down</source>
   <translation>下へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Assessors see the fields that are shown. A hidden one is on no judging screen and in no package. Documents that differ only in hidden fields are copies.</source>
   <translation>判定者には、表示に設定したフィールドが見えます。非表示のフィールドは判定画面にもパッケージにも含まれません。非表示のフィールドだけが異なる文書は同一文書として扱います。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>As assessors see it</source>
   <translation>判定者への表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/heat_map.py" />
   <source>Heat map of pairs</source>
   <translation>ペア別のヒートマップ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/heat_map.py" />
   <source>Confusion table</source>
   <translation>混同行列</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Ruling by rule</source>
   <translation>ルールによる裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>History</source>
   <translation>履歴</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Withdraw</source>
   <translation>取り下げる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Reinstate</source>
   <translation>復帰させる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Each import of labels, each merge and each ruling by rule will be listed here, and can be taken back.</source>
   <translation>ラベルのインポート、統合、ルールによる裁定はここに一覧され、取り下げることができます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Counts</source>
   <translation>有効</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Every batch is withdrawn.</source>
   <translation>すべてのバッチが取り下げられています。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Withdraw it</source>
   <translation>このバッチを取り下げる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>The latest batch brought {n:# entry|# entries}: {what}.</source>
   <translation>最新のバッチで {n:,} 件の記録が加わりました：{what}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>{n:# batch|# batches}, of which {withdrawn:# is|# are} withdrawn. Withdraw one, and the results are as if it had never come. You can reinstate it at any time.</source>
   <translation>バッチは {n:,} 件で、うち {withdrawn:,} 件が取り下げ済みです。取り下げると、そのバッチがなかった場合と同じ結果になります。いつでも復帰させられます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>The grades of this batch change what the assessors have to judge.</source>
   <translation>このバッチの判定によって、判定者の作業内容が変わります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Leave it out</source>
   <translation>読み込まない</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Choose a column…</source>
   <translation>列を選択…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Two columns could be “{role}”, and they differ. Which is it?</source>
   <translation>「{role}」の可能性がある列が2つあり、内容が異なります。どちらを使いますか？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>No column was recognised as “{role}”. Which is it?</source>
   <translation>「{role}」の列を判別できませんでした。どの列ですか？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Choose the encoding in which it reads right.</source>
   <translation>正しく読める文字コードを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Choose below what each grade becomes.</source>
   <translation>それぞれの適合度を何に変換するか、下で選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Line {line}: {words}</source>
   <translation>{line} 行目：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Order by rank</source>
   <translation>順位順にする</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Order by highest score</source>
   <translation>スコアの高い順にする</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>These are no grades</source>
   <translation>これは適合度ではない</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Keep them as a reference set</source>
   <translation>参照セットとして取り込む</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Match by id</source>
   <translation>IDで照合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Match by position</source>
   <translation>順番で照合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Match by text</source>
   <translation>テキストで照合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Replace what differs</source>
   <translation>異なるものは置き換える</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Lowest is best</source>
   <translation>小さいほど上位</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Highest is best</source>
   <translation>大きいほど上位</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Keep the order of the rows</source>
   <translation>行の順序を保つ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Each is a judge's</source>
   <translation>それぞれ別の判定者</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Every pair is relevant</source>
   <translation>すべての組が適合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Topic id</source>
   <translation>トピックID</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Document id</source>
   <translation>文書ID</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Date of the results</source>
   <translation>結果の日付</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Latency</source>
   <translation>応答時間</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>One judge's grades</source>
   <translation>判定者1人分の適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Rejected or skipped</source>
   <translation>却下・スキップ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Web page</source>
   <translation>ウェブページ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>What is taken</source>
   <translation>取り込む内容</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>Column {n}</source>
   <translation>{n} 列目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>no role</source>
   <translation>未指定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>In the file</source>
   <translation>ファイルの列</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>Taken as</source>
   <translation>役割</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>None of these</source>
   <translation>どれでもない</translation>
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
   <source>Automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>By rank</source>
   <translation>順位順</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>By highest score</source>
   <translation>スコアの高い順</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Order</source>
   <translation>並び順</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match by spelling</source>
   <translation>表記で照合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Topic ids</source>
   <translation>トピックID</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Where the project differs</source>
   <translation>プロジェクトと異なる場合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Language</source>
   <translation>言語</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Such as zho</source>
   <translation>例：zho</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Such as 2027-01-11</source>
   <translation>例：2027-01-11</translation>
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
   <source>Keep all documents, and not only the pooled ones</source>
   <translation>プール内の文書だけでなく、すべての文書を保存する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Not known yet</source>
   <translation>未判別</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic: {what}</source>
   <translation>自動：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>As the file says</source>
   <translation>ファイルの記載どおり</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>These labels will not vote. You can compare with them, and score by them.</source>
   <translation>これらのラベルは票に数えません。比較やスコアの計算に使えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>These labels will vote, as the judgments of “{names}”.</source>
   <translation>これらのラベルは「{names}」の判定として票に数えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>These labels will vote.</source>
   <translation>これらのラベルは票に数えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace nothing</source>
   <translation>置き換えない</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace, and keep grades</source>
   <translation>置き換えて適合度を維持</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace, and judge again</source>
   <translation>置き換えて再判定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Files</source>
   <translation>ファイル</translation>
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
   <source>Add files</source>
   <translation>ファイルの追加</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Import</source>
   <translation>インポート</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Imported {n:# file|# files}.</source>
   <translation>{n:,} 件のファイルをインポートしました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>{n:# file needs|# files need} your attention.</source>
   <translation>{n:,} 件のファイルに確認が必要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>{n:# file is|# files are} left out.</source>
   <translation>{n:,} 件のファイルは読み込みません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Settle this file first, or leave it out.</source>
   <translation>先にこのファイルの問題を解決するか、「読み込まない」を選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>These results join the pool, and go to the assessors.</source>
   <translation>これらの結果はプールに加わり、判定者に割り当てられます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Its first records</source>
   <translation>先頭のレコード</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Encodings</source>
   <translation>文字コードの候補</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Name a path…</source>
   <translation>パスを指定…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Forget my choices</source>
   <translation>選択を元に戻す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Click a row to change what it is taken as.</source>
   <translation>行をクリックすると役割を変更できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>How it reads</source>
   <translation>表示結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>A path into the file, such as queries[].hits[].id. Then give it a role.</source>
   <translation>ファイル内のパス（例：queries[].hits[].id）を入力し、その後で役割を指定してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Add</source>
   <translation>追加</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>Translate grades</source>
   <translation>適合度の変換</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>Translate grades: 1=3,2=2</source>
   <translation>適合度の変換（例：1=3,2=2）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>The file's grades, and what each becomes in this project.</source>
   <translation>ファイルの適合度と、このプロジェクトでの変換先です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>As it is</source>
   <translation>そのまま</translation>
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
   <source>Labels that vote</source>
   <translation>票に数えるラベル</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Results, and votes</source>
   <translation>検索結果と票</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/judged_tile.py" />
   <source>Items judged, copies counted once</source>
   <translation>判定済みの項目（同一文書は1件）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/judged_tile.py" />
   <source>Items judged</source>
   <translation>判定済みの項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Go on with</source>
   <translation>続けるセット</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Ask for all…</source>
   <translation>すべて問い合わせる…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Send</source>
   <translation>送信</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Replace them…</source>
   <translation>置き換える…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>As its server names it</source>
   <translation>サーバーでの名前</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Key</source>
   <translation>キー</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>None, or the one kept for this host</source>
   <translation>なし、またはこのホスト用に保存したキー</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Name its labels</source>
   <translation>セットの名前</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Prompt</source>
   <translation>プロンプト</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Names in braces are filled in. Hidden fields are never sent.</source>
   <translation>波かっこ内は自動で埋められます。非表示のフィールドは送信されません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Reset</source>
   <translation>リセット</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Tokens of a document</source>
   <translation>文書のトークン上限</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Variable with the key</source>
   <translation>キーの環境変数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>A model is being asked already.</source>
   <translation>既にモデルに問い合わせ中です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>See the answers</source>
   <translation>回答を見る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>Stopped. The answers so far are saved.</source>
   <translation>停止しました。ここまでの回答は保存されています。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>Go on…</source>
   <translation>続ける…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>Try it on a few items</source>
   <translation>数項目で試す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>Answers</source>
   <translation>回答</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>Any server with OpenAI's chat completions will do: llama.cpp, Ollama, vLLM or a hosted one.

The model's labels are a reference. They never vote, and assessors never see them.</source>
   <translation>OpenAI のチャット補完に対応するサーバーなら、llama.cpp、Ollama、vLLM、クラウドサービスのどれでも使えます。

モデルのラベルは参照用です。投票には加わらず、判定者にも表示されません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>Sends {n} items to {host}, and saves nothing.</source>
   <translation>{host} に {n} 項目を送信します。保存はしません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>No label: {why}</source>
   <translation>ラベルなし：{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>People: {grade}</source>
   <translation>人の判定：{grade}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Binary: relevant or not</source>
   <translation>2 値：適合か不適合か</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>TREC Deep Learning: four grades, for passages and answers</source>
   <translation>TREC Deep Learning：4 段階、パッセージや回答向け</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>NTCIR: three grades, for web pages and articles</source>
   <translation>NTCIR：3 段階、ウェブページや記事向け</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>ESCI: four grades, for products</source>
   <translation>ESCI：4 段階、商品向け</translation>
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
   <source>A campaign</source>
   <translation>評価キャンペーン</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>A comparison of rankers</source>
   <translation>検索モデルの比較</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Start from</source>
   <translation>ひな形</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>General: four grades</source>
   <translation>汎用：4 段階</translation>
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
   <source>A project is one file, with the topics, the runs, the pooled texts and all judgments. Keep it on this computer's own disk: assessors get packages.</source>
   <translation>プロジェクトは、トピック、ラン、プール内の本文、すべての判定を収めた1つのファイルです。このコンピューター本体のディスクに保存してください。判定者にはパッケージを渡します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>You have topics and many runs. A team judges their pool, and you publish qrels and scores.</source>
   <translation>トピックと多数のランがあり、チームでプールを判定して、qrels とスコアを公開します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>You have queries and the results of a few rankers. You judge the top results, and learn which ranker is better.</source>
   <translation>クエリと少数の検索モデルの結果があり、上位の結果を判定して、どのモデルが良いかを調べます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>1 of 2: Name the project</source>
   <translation>1/2：プロジェクトに名前を付ける</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>What is it for?</source>
   <translation>何に使いますか？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Take the set-up of another project…</source>
   <translation>他のプロジェクトの設定を使う…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>2 of 2: Choose the grades</source>
   <translation>2/2：適合度の段階を選ぶ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next you give the engine's address and your queries. Then you can judge.</source>
   <translation>次にエンジンのアドレスとクエリを入力します。その後すぐに判定できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next you add a table of your rankers' results. Then you can judge at once.</source>
   <translation>次に、検索モデルの結果の表を追加します。その後すぐに判定できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next you add the topics, the runs and the documents. Then you pool.</source>
   <translation>次に、トピック、ラン、文書を追加します。その後プールを作ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Scale, guidelines and settings as in {name}</source>
   <translation>尺度、ガイドライン、設定は {name} と同じ</translation>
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
   <source>By the rule {rule}</source>
   <translation>ルール「{rule}」による</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Nobody has judged this item.</source>
   <translation>この項目はまだ誰も判定していません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Qrels</source>
   <translation>qrels</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>The final grades, for scoring</source>
   <translation>評価に使う最終適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Report</source>
   <translation>レポート</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>One page on findings and method</source>
   <translation>結果と方法をまとめた1ページ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Teams' results</source>
   <translation>チーム別の結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>For each team, only its own</source>
   <translation>各チームに自チームの分だけ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Each person's grades and notes</source>
   <translation>各判定者の適合度とメモ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>The whole log</source>
   <translation>ログ全体</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Every entry ever made</source>
   <translation>これまでのすべての記録</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Passages</source>
   <translation>パッセージ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>What assessors marked</source>
   <translation>判定者がマークした箇所</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Models' answers</source>
   <translation>モデルの回答</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Their grades and reasons</source>
   <translation>適合度と理由</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Pool</source>
   <translation>プール</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>The ids of every item</source>
   <translation>すべての項目の ID</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>As JSON Lines</source>
   <translation>JSON Lines 形式</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>In TREC form</source>
   <translation>TREC 形式</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>It opens with a summary, and goes on to scores, audit, agreement and method.</source>
   <translation>冒頭の要約に続いて、スコア、診断、一致度、方法を載せます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>There is nothing of the kind yet.</source>
   <translation>該当するものはまだありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Each team gets a folder with its own runs' scores and places, beside the best, median and worst of all runs. No other team or run is named.</source>
   <translation>チームごとのフォルダーに、自チームのランのスコアと順位、全ランの最高・中央値・最低を書き出します。他のチームやランの名前は含みません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Overview</source>
   <translation>概要</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Go to the collection</source>
   <translation>コレクション画面へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Relevant, in doubt, not relevant</source>
   <translation>適合・未確定・不適合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Relevant, not relevant</source>
   <translation>適合・不適合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Share the work</source>
   <translation>作業を分担</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>See the scores</source>
   <translation>スコアを見る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>On what is judged so far: {verdict}</source>
   <translation>これまでの判定では：{verdict}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Show</source>
   <translation>表示</translation>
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
   <source>Open disagreements</source>
   <translation>未解決の不一致</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Outdated grades</source>
   <translation>失効した適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Join</source>
   <translation>統合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>{old} and {new} become one person, with one vote.</source>
   <translation>{old} さんと {new} さんは同一人物になり、1票として数えます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>To join two spellings of one person, type the other spelling.</source>
   <translation>同一人物の2つの表記を統合するには、もう一方の表記を入力してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Part {name} again</source>
   <translation>{name} さんを再び分ける</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Take {names} off the team? Their judgments stay, and their unfinished work goes to the others. Merge their latest work first.</source>
   <translation>{names} をチームから外しますか？判定は残り、未完了の作業は他の判定者に移ります。先に最新の作業ファイルを統合してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Move the work</source>
   <translation>作業を移す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Set them aside…</source>
   <translation>集計対象外にする…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>{name} gave {n} or more grades in a row at under {seconds} seconds each. If you set those aside, they stop counting and their items are judged again. The person's other grades stay, and “Count again” takes it back.</source>
   <translation>{name} さんは {n} 件以上続けて、1 件あたり {seconds} 秒未満で判定しました。集計対象外にすると、それらの項目は再判定になります。この人の他の判定はそのままで、「集計に戻す」で元に戻せます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Set the fast grades aside</source>
   <translation>速すぎる判定を集計対象外にする</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Look at the items</source>
   <translation>項目を見る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Count again</source>
   <translation>集計に戻す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>All their grades</source>
   <translation>この人のすべての適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Their grades from</source>
   <translation>次の日時以降の適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>The grades of {name} stop counting, and their items go to the others. Nothing is deleted, and you can let the grades count again.</source>
   <translation>{name} さんの適合度は集計から外れ、項目は他の判定者に割り当てられます。何も削除されず、後で再び集計に含めることができます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Missing pictures</source>
   <translation>足りない画像</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>{stored:# document has its picture|# documents have their picture} in the project, and {n:# lacks it|# lack it}. An item can be judged without its picture.</source>
   <translation>{stored:,} 件の文書は画像がプロジェクトにあり、{n:,} 件にはありません。画像がなくても判定できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Why it is missing</source>
   <translation>ない理由</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>{host}: {n:# picture|# pictures}</source>
   <translation>{host}：画像 {n:,} 枚</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Some addresses lead on to these hosts. Contact them too?</source>
   <translation>一部のアドレスは次のホストに転送されます。これらにも接続しますか？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>This computer will ask these hosts for the pictures that are missing.</source>
   <translation>このコンピューターから次のホストに、足りない画像を要求します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>A picture may have {megabytes} MB and {pixels} million pixels. It is stored at most {side:,} pixels wide and high, and travels in packages, so assessors need no network.</source>
   <translation>画像は {megabytes} MB、{pixels} メガピクセルまでです。縦横 {side:,} ピクセル以内で保存され、パッケージに含まれるので、判定者にネットワークは要りません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Trust a certificate file…</source>
   <translation>証明書ファイルを信頼…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Hosts</source>
   <translation>ホスト</translation>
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
   <source>A random sample, for estimates</source>
   <translation>無作為サンプル（推定用）</translation>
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
   <source>Items against depth</source>
   <translation>深さと項目数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool at each depth: grey is in it now. Click a bar to take that depth.</source>
   <translation>深さごとのプール（灰色は現在の分）。棒をクリックするとその深さを選べます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool by topic: judged, left in grey, and without text in amber.</source>
   <translation>トピックごとのプール：判定済み、灰色は未判定、琥珀色は本文なし。</translation>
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
   <source>Nothing is pooled yet.</source>
   <translation>プールはまだ空です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Choose how deep to go, and see what that costs before you add it.</source>
   <translation>深さを選び、追加する前に必要な作業量を確認してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool has {n:# item|# items}, with {left:,} left to judge.</source>
   <translation>プールには {n:,} 項目あり、未判定は {left:,} 項目です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>This round would add nothing.</source>
   <translation>このラウンドで加わる項目はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Take the unjudged items of this round out of the pool? One that is judged in a package after all comes back.</source>
   <translation>このラウンドの未判定の項目を、プールから取り下げますか？パッケージで判定された項目は、プールに戻ります。</translation>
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
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>What becomes of the grades?</source>
   <translation>付与済みの適合度をどうしますか？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Continue</source>
   <translation>続ける</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Take the change back</source>
   <translation>変更を取り消す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>The grades of the earlier version count again. Those given since do not.</source>
   <translation>以前の版の判定が再び集計されます。その後の判定は集計されません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Both mean the same after all</source>
   <translation>実はどちらも同じ意味</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>The grades of both versions count.</source>
   <translation>両方の版の判定が集計されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>A correction: the grades hold</source>
   <translation>訂正：適合度を維持する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Such as a mended typing error. Nobody would have graded differently.</source>
   <translation>誤字の修正などです。これで判定が変わる人はいません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>A new meaning: judge again</source>
   <translation>意味の変更：再判定する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>The grades are outdated. They stay in the log and count nowhere, and their items return to the queue.</source>
   <translation>適合度は失効します。ログには残りますが集計されず、項目は判定待ちに戻ります。</translation>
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
   <source>Settle by the topic's own assessor</source>
   <translation>トピック担当者の判定で解決</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Majority</source>
   <translation>多数決</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Lowest grade</source>
   <translation>最低の適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Highest grade</source>
   <translation>最高の適合度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Topic's own assessor</source>
   <translation>担当者優先</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>The grade with the most votes wins. A tie takes the lower median.</source>
   <translation>最も票の多い適合度を採ります。同数のときは低いほうの中央値です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>A document is relevant only if all its assessors say so.</source>
   <translation>すべての判定者が適合とした文書だけが適合になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>A document is relevant if any of its assessors says so.</source>
   <translation>1 人でも適合とした文書は適合になります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>The topic's own assessor wins, as at TREC. Without their grade, the majority.</source>
   <translation>TREC と同じく、トピック担当者の判定を採ります。その判定がなければ多数決です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Real majorities</source>
   <translation>実際の多数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Ties</source>
   <translation>同数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Relevant documents</source>
   <translation>適合文書</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Topics with none</source>
   <translation>適合なしのトピック</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Runs that move</source>
   <translation>順位が動くラン</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>No rule for disagreements</source>
   <translation>不一致の解決ルールなし</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Compare the rules…</source>
   <translation>ルールを比較…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Rules</source>
   <translation>ルール</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Choose a rule.</source>
   <translation>ルールを選んでください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>What each rule would do</source>
   <translation>各ルールの結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>They decide {done:,} of {n:# item|# items}.</source>
   <translation>{n:,} 項目のうち {done:,} 項目を担当者が決めます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>It overrules {n:# majority|# majorities}.</source>
   <translation>{n:,} 件の多数意見を覆します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>The best run is then {run}.</source>
   <translation>このとき最上位のランは {run} です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Use this rule</source>
   <translation>このルールを使う</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Take back such rulings</source>
   <translation>過去の一括裁定を取り消す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Rule on all</source>
   <translation>すべて裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Measures</source>
   <translation>評価指標</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>The usual measures</source>
   <translation>標準の評価指標</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Split</source>
   <translation>分割</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Weights</source>
   <translation>重み</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Save the table…</source>
   <translation>表を保存…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>By {field}</source>
   <translation>{field} 別</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>No split</source>
   <translation>分割なし</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>By run type</source>
   <translation>ランの種別ごと</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Weighted by {field}</source>
   <translation>{field} で加重</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Plain means</source>
   <translation>単純平均</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Audit</source>
   <translation>診断</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Checking whether the order of the runs can be trusted…</source>
   <translation>ランの順位が信頼できるか調べています…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Under other grades</source>
   <translation>別の適合度を使った場合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Rule on what matters most</source>
   <translation>影響の大きいものから裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Get second opinions</source>
   <translation>2人目の判定を依頼</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Back to the ranking</source>
   <translation>ランキングに戻る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>{title}: {text}</source>
   <translation>{title}：{text}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Drawn at random</source>
   <translation>無作為に選択</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/by_topic.py" />
   <source>See its results</source>
   <translation>検索結果を見る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/curves.py" />
   <source>Curves</source>
   <translation>曲線</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/curves.py" />
   <source>Precision and recall</source>
   <translation>精度と再現率</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/curves.py" />
   <source>Choose other runs</source>
   <translation>別のランを選ぶ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>Two runs</source>
   <translation>2ランの比較</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>against</source>
   <translation>対</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>← loses · wins →</source>
   <translation>← 負け・勝ち →</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>See the worst loss</source>
   <translation>最大の負けを見る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>See the largest win</source>
   <translation>最大の勝ちを見る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Ranking</source>
   <translation>ランキング</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Show by topic</source>
   <translation>トピック別に表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Compare these two</source>
   <translation>この2つを比較</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Compare with the best</source>
   <translation>1位と比較</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Compare the top two</source>
   <translation>上位2つを比較</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking_pair.py" />
   <source>New</source>
   <translation>新規</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking_pair.py" />
   <source>Gone</source>
   <translation>圏外</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking_pair.py" />
   <source>No results</source>
   <translation>結果なし</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/screen.py" />
   <source>Judge them</source>
   <translation>判定する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Show the whole document</source>
   <translation>文書全体を表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Grades given here are recorded as not blind.</source>
   <translation>ここでの判定は非ブラインドとして記録されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>The file is busy, so the last grade was not saved.</source>
   <translation>ファイルが使用中のため、最後の判定は保存されませんでした。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Saved as your ruling, not blind: {what}</source>
   <translation>あなたの裁定として保存しました（非ブラインド）：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Saved, not blind: {what}</source>
   <translation>保存しました（非ブラインド）：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Taken back: {what}</source>
   <translation>取り消しました：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Waiting for the file, to save: {what}</source>
   <translation>保存のためファイルを待っています：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>{up} up, {down} down, {came} new, {went} gone</source>
   <translation>上昇 {up}、下降 {down}、新規 {came}、圏外 {went}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>In the top {k}: {moves}</source>
   <translation>上位 {k} 件：{moves}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Chart</source>
   <translation>グラフ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Snapshots</source>
   <translation>スナップショット</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Topics that got worse</source>
   <translation>悪化したトピック</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Rename ranker…</source>
   <translation>検索モデルの名前を変更…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Loss</source>
   <translation>低下幅</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Surely worse, so far: {n:# topic|# topics}</source>
   <translation>現時点で悪化が確実：{n:,} トピック</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Worse since {since}: {n:# topic|# topics}</source>
   <translation>{since} より悪化：{n:,} トピック</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>A new name, or that of another ranker that it continues:</source>
   <translation>新しい名前、または統合先の検索モデルの名前：</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Calibration</source>
   <translation>基準合わせ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Each person's grade before any ruling. Double-click an item to rule on it.</source>
   <translation>裁定を見る前の各人の判定です。項目をダブルクリックすると裁定できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Everyone judges such a set first. You compare their grades, rule, and send your reasons back, so that all read the grades alike.</source>
   <translation>全員が最初に同じ項目を判定します。判定を比べて裁定し、理由を送り返すことで、全員の基準がそろいます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Assign a calibration set…</source>
   <translation>基準合わせを割り当てる…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Stop sending</source>
   <translation>送付をやめる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Send the rulings back</source>
   <translation>裁定を送り返す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Back to the calibration</source>
   <translation>基準合わせに戻る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Inbox</source>
   <translation>受信箱</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Your answer. Only this assessor will see it.</source>
   <translation>回答を入力します。この判定者だけに表示されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Send the answer</source>
   <translation>回答を送る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Done, without an answer</source>
   <translation>回答せずに完了</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Let it wait again</source>
   <translation>未対応に戻す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Rule on the item</source>
   <translation>この項目を裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>An answer reaches its assessor with their next package, or at once in this file.</source>
   <translation>回答は次のパッケージで判定者に届きます。このファイル内ではすぐに届きます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Write an answer</source>
   <translation>回答を書く</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>No assessor has written a note.</source>
   <translation>メモを書いた判定者はまだいません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Notes, and reasons for “cannot judge”, arrive here with the assessors' work.</source>
   <translation>メモと「判定不能」の理由は、判定者の作業と一緒にここへ届きます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Every note is dealt with.</source>
   <translation>すべてのメモに対応しました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Back to the inbox</source>
   <translation>受信箱に戻る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Answered</source>
   <translation>回答済み</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Done</source>
   <translation>完了</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Waits</source>
   <translation>未対応</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Make packages…</source>
   <translation>パッケージを作成…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Move their unfinished work</source>
   <translation>未完了の作業を移す</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Set aside…</source>
   <translation>集計対象外にする…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Progress</source>
   <translation>進捗</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Share of the pool</source>
   <translation>プールに占める割合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Last heard from</source>
   <translation>最終受信</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Package made</source>
   <translation>パッケージ作成</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Make the packages that are out of date</source>
   <translation>更新が必要なパッケージを作成</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Nothing is assigned, so anyone may judge the whole pool.</source>
   <translation>割り当てがないため、誰でもプール全体を判定できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Assign topics to share out the work and make packages.</source>
   <translation>トピックを割り当てると、作業を分担してパッケージを作れます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Assign the work…</source>
   <translation>作業を割り当てる…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>The team has nothing to judge yet.</source>
   <translation>チームが判定するものはまだありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Go to the pool</source>
   <translation>プールへ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Go to the agreement</source>
   <translation>一致度へ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Everyone has finished.</source>
   <translation>全員が終えました。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>{n:# person has|# people have} no package yet: {names}.</source>
   <translation>{n:,} 人にまだパッケージがありません：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Whoever judges in this file, on this computer, needs none.</source>
   <translation>このコンピューターでこのファイルを使って判定する人には不要です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Make their packages…</source>
   <translation>この人たちのパッケージを作成…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>{name} has the most left to do: {n:# item|# items}, or about {hours:,.1f} hours.</source>
   <translation>残りが最も多いのは {name} さんで、{n:,} 項目、約 {hours:,.1f} 時間です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>No work has come from {names} yet.</source>
   <translation>{names} さんの作業はまだ届いていません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Merge their work…</source>
   <translation>作業を統合…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Work files in {folder} are merged as they change.</source>
   <translation>{folder} の作業ファイルは、更新されるたびに統合されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Out of date: {why}</source>
   <translation>要更新：{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>{n:# fast grade|# fast grades} set aside</source>
   <translation>速すぎる判定 {n:,} 件が集計対象外</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Done of the team's shares</source>
   <translation>チームの担当分の完了数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Packages up to date</source>
   <translation>最新のパッケージ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Everyone judges everything. The calibration set has {n:# item|# items}.</source>
   <translation>全員がすべての項目を判定します。基準合わせ用の項目は {n:,} 件です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Each topic has one assessor, and {share:.0%} of the items also go to a second. The calibration set has {n:# item|# items}.</source>
   <translation>各トピックを1人が担当し、項目の {share:.0%} は2人目も判定します。基準合わせ用の項目は {n:,} 件です。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Another assessor's name</source>
   <translation>判定者の名前</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Also judged by a second person</source>
   <translation>2人目も判定する割合</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Everyone judges everything</source>
   <translation>全員がすべてを判定する</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Calibration items, judged by all first</source>
   <translation>基準合わせ用の項目数（全員が最初に判定）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Preview</source>
   <translation>プレビュー</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Assign</source>
   <translation>割り当て</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Name the assessors, to see what each would get.</source>
   <translation>判定者の名前を入力すると、各人の分担が表示されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Whole topics are shared out by each person's capacity. A topic stays with whoever has begun it or has been sent it. Clear a name to move that person's unfinished work.</source>
   <translation>各判定者の稼働率に応じて、トピック単位で分担します。着手済みや送付済みのトピックは、担当が変わりません。名前を消すと、その人の未完了の作業が他の人に移ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Each person's items. The amber part is also judged by somebody else.</source>
   <translation>各人の項目です。琥珀色の部分は他の人も判定します。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>{topics:# topic|# topics}, {n:# item|# items}, {hours:,.1f} h left</source>
   <translation>{topics:,} トピック {n:,} 件、残 {hours:,.1f} h</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Watch a folder…</source>
   <translation>フォルダーを監視…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Merge work files…</source>
   <translation>作業ファイルを統合…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Assign…</source>
   <translation>割り当て…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Add topics and pool the runs first. Then there is work to share out.</source>
   <translation>先にトピックを追加し、ランをプーリングしてください。その後、作業を分担できます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Pin to a person…</source>
   <translation>担当者を固定…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Exclude…</source>
   <translation>除外…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Take back in</source>
   <translation>除外を解除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>No topic has an item left to judge.</source>
   <translation>未判定の項目が残っているトピックはありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>{n:# topic has|# topics have} items that nobody has judged yet.</source>
   <translation>{n:,} トピックに、まだ誰も判定していない項目があります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Pin a topic to give its unfinished items to one person. That person also wins its disagreements, if you settle them by the topic's own assessor.</source>
   <translation>担当者を固定すると、そのトピックの未完了の項目が 1 人に渡ります。ルール「担当者優先」でも、その人の判定が採られます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Nobody</source>
   <translation>指定なし</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Type a reason, which stays with the topic.</source>
   <translation>理由を入力してください。理由はトピックとともに保存されます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>An excluded topic is not judged, exported or scored. Its judgments stay. What is the reason?</source>
   <translation>除外したトピックは、判定、エクスポート、スコア計算の対象になりません。これまでの判定は残ります。理由を入力してください。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Exclude</source>
   <translation>除外</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>The unjudged items of these topics return to the queue.</source>
   <translation>これらのトピックの未判定の項目が判定待ちに戻ります。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>What is relevant, and what is not.</source>
   <translation>何を適合とし、何を不適合とするか。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>As it is now</source>
   <translation>現在の文言</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>Earlier wordings</source>
   <translation>以前の文言</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>New topic</source>
   <translation>新規トピック</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>Edit the topic</source>
   <translation>トピックの編集</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>The file will close once your work is saved.</source>
   <translation>作業が保存されしだい、ファイルを閉じます。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>Close without saving</source>
   <translation>保存せずに閉じる</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>Not saved yet: {what}. There is no need to repeat it.</source>
   <translation>未保存: {what}。操作を繰り返す必要はありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>Waiting for another task or program to unlock {file}.</source>
   <translation>ほかの処理やプログラムが {file} のロックを解除するのを待っています。</translation>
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
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>The pages of this PDF cannot be shown.</source>
   <translation>この PDF のページは表示できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>No text was found in this file.</source>
   <translation>このファイルにテキストは見つかりませんでした。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>The page's top is folded. Show all (Enter)</source>
   <translation>ページの冒頭は折りたたまれています。すべて表示（Enter）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>The page's end is folded. Show all (Enter)</source>
   <translation>ページの末尾は折りたたまれています。すべて表示（Enter）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>{menu}… Show all (Enter)</source>
   <translation>{menu}… すべて表示（Enter）</translation>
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
   <location filename="../../assessor/ui/reader/original.py" />
   <source>Plain text</source>
   <translation>テキスト表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>Show the pages</source>
   <translation>ページ表示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>No program on this computer opens such a file.</source>
   <translation>このコンピューターには、この種類のファイルを開けるプログラムがありません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>The stored file is damaged.</source>
   <translation>保存されているファイルが破損しています。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/canvas.py" />
   <source>This page cannot be shown.</source>
   <translation>このページは表示できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/canvas.py" />
   <source>Drawing the page…</source>
   <translation>ページを描画しています…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/view.py" />
   <source>Page {n:,} of {total:,}</source>
   <translation>{n:,} / {total:,} ページ</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/view.py" />
   <source>A scan, without text to find or mark</source>
   <translation>スキャン画像のため、検索やマークはできません</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Restore</source>
   <translation>復元</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>This computer has no backups yet. The first is made soon after a project or package is opened. While it is open, its changes are backed up once an hour, and sooner if its pool or texts are new.</source>
   <translation>このコンピューターにはまだバックアップがありません。最初のバックアップは、プロジェクトやパッケージを開いた直後に作られます。開いている間は変更が 1 時間ごとにバックアップされ、プールや本文が新しくなったときはそれより早く作られます。</translation>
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
   <source>Close, and send later</source>
   <translation>閉じて後で送る</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work is saved on this computer. Another program has locked the file, so it is not known whether all of it has been sent to the lead.</source>
   <translation>作業はこのコンピューターに保存されています。他のプログラムがファイルをロックしているため、すべてを責任者に送ったかどうかは確認できません。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work is saved on this computer, but {n:# change has|# changes have} not been sent to the lead.</source>
   <translation>作業はこのコンピューターに保存されていますが、{n:,} 件の変更をまだ責任者に送っていません。</translation>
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
   <source>Do you run Solr, OpenSearch or the like?</source>
   <translation>Solr や OpenSearch などをお使いですか？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Try a sample shop</source>
   <translation>サンプルのショップを試す</translation>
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
  <message>
   <location filename="../../assessor/ui/window.py" />
   <source>Opening…</source>
   <translation>開いています…</translation>
  </message>
 </context>
</TS>
