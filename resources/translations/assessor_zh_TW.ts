<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
 <context>
  <name>Assessor</name>
  <message>
   <location filename="../../assessor/agreement/coefficients.py" />
   <source>no shared items</source>
   <translation>沒有共同項目</translation>
  </message>
  <message>
   <location filename="../../assessor/agreement/coefficients.py" />
   <source>only one grade used</source>
   <translation>只用到一個等級</translation>
  </message>
  <message>
   <location filename="../../assessor/agreement/pairs.py" />
   <source>none relevant</source>
   <translation>沒有相關項目</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/audit.py" />
   <source>An audit needs a run and a judged topic.</source>
   <translation>可靠性分析需要至少一組執行結果和一個已評判的主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/audit.py" />
   <source>Add a run, or finish judging a topic.</source>
   <translation>請新增執行結果，或評判完一個主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>A comparison needs two runs and a judged topic.</source>
   <translation>比較需要兩組執行結果和一個已評判的主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>Add another run, or finish judging a topic.</source>
   <translation>請再新增一組執行結果，或評判完一個主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>It takes two teams to leave one out.</source>
   <translation>至少要有兩個團隊，才能做留一分析。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Leaving each team out</source>
   <translation>正在逐一排除各團隊</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Had its team not added to the pool, a run's {measure} would change by {change:+z.3f} on average, and it would fall at most {n:# place|# places}. A new system may fare likewise.</source>
   <translation>假如所屬團隊未參與建池，執行結果的 {measure} 平均會變化 {change:+z.3f}，名次最多下降 {n:,} 位。新系統的情況可能與此類似。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Relevant documents that only one team brought to the pool: {unique:,} of {all:,}. The larger that share, the more a new system will find that nobody judged.</source>
   <translation>{all:,} 篇相關文件中，有 {unique:,} 篇僅由一個團隊貢獻。這一比例越高，新系統就會檢出越多無人評判過的文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Relevant documents within depth {depth}: {found:,} of {all:,}, with {late:,} first found below rank {half}. The more come that late, the more a deeper pool would add.</source>
   <translation>{all:,} 篇相關文件中，有 {found:,} 篇在深度 {depth} 以內，其中 {late:,} 篇在第 {half} 位之後才首次出現。靠後出現的越多，加深評判池的收穫就越大。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>{name} cannot be estimated from a sample.</source>
   <translation>無法根據樣本估計 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>Choose P@{k}, DCG@{k}, nDCG@{k} or RBP.</source>
   <translation>請選擇 P@{k}、DCG@{k}、nDCG@{k} 或 RBP。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>{name} looks deeper than the sample, of the top {k}.</source>
   <translation>{name} 的深度超過了樣本（前 {k} 位）。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>Choose a cutoff of at most {k}, or draw from a greater depth (--depth).</source>
   <translation>請選擇不超過 {k} 的截斷位置，或從更大的深度抽樣 (--depth)。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/impact.py" />
   <source>Weighing disagreements</source>
   <translation>正在估算分歧的影響</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/significance.py" />
   <source>Comparing runs</source>
   <translation>正在比較執行結果</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with each assessor's grades</source>
   <translation>正在按各評判員的等級計算得分</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with each reference set</source>
   <translation>正在按各參考集計算得分</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>There is no reference set to compare.</source>
   <translation>沒有可供比較的參考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with grades drawn at random</source>
   <translation>正在按隨機抽取的等級計算得分</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>With each shared item graded by one of its assessors at random, tau is between {low:.2f} and {high:.2f} in 95% of {n} draws.</source>
   <translation>對每個共同項目隨機採用其中一位評判員的等級，在 {n} 次抽樣中，95% 的 tau 介於 {low:.2f} 與 {high:.2f} 之間。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The runs are in the same order under all of these grades.</source>
   <translation>在所有這些等級下，各執行結果的排名都相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The order of the runs differs most under the grades of {name}: tau is {tau:.2f}, where 1 is the same order.</source>
   <translation>採用 {name} 的等級時，執行結果的排名變化最大：tau 為 {tau:.2f}（1 表示排名完全相同）。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>No item was judged by two assessors, so their effect on the scores is unknown.</source>
   <translation>沒有項目經兩位評判員評判，因此無法得知評判員對得分的影響。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>There is no order to compare: it takes two runs with different scores.</source>
   <translation>沒有可比較的排名：需要兩組得分不同的執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/changed_ids.py" />
   <source>These ids differ from the project's only in leading zeros, and count as other documents: {pairs}. If an earlier file had lost its zeros, begin a new project with the mended file.</source>
   <translation>這些 ID 與專案中的 ID 僅前導零不同，將被視為其他文件：{pairs}。如果是較早的檔案遺失了前導零，請用修正後的檔案新建專案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>The pool is empty. Pooling will fetch its texts from this source.</source>
   <translation>評判池為空。建池時將從此來源讀取正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>This is not one of the project's sources.</source>
   <translation>這不是本專案的文件來源。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>Check the path.</source>
   <translation>請檢查路徑。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>The source {path} has moved. Add the documents again from where they are now.</source>
   <translation>來源 {path} 已被移走。請從現在的位置重新新增文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>{n:# pooled document has|# pooled documents have} no text, and cannot be judged yet: {ids}.</source>
   <translation>池中有 {n:,} 篇文件缺少正文，暫時無法評判：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>{name} has the grade {old} for topic {topic}, document {doc}, and this file says {new}.</source>
   <translation>{name} 對主題 {topic}、文件 {doc} 給出的等級是 {old}，而此檔案中是 {new}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>To take this file's grades, choose to replace (--replace).</source>
   <translation>如要採用此檔案的等級，請選擇替換 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>Read {n:# label|# labels} for {name}; {new:,} new.</source>
   <translation>已讀取 {name} 的 {n:,} 條標註，新增 {new:,} 條。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>Storing labels</source>
   <translation>正在存入標註</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>{name} is set aside, so these labels do not count.</source>
   <translation>{name} 已被停用，因此這些標註不計入結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>This file repeats {n:# grade|# grades} of {name} that {n:is|are} outdated or set aside, such as that of topic {topic}, document {doc}.</source>
   <translation>此檔案重複了 {name} 的 {n:,} 個已過時或已停用的等級，例如主題 {topic} 的文件 {doc}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>If they were given anew, and are to count, choose to replace (--replace).</source>
   <translation>如果這些是重新給出的且應當計入，請選擇替換 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>Read {n:# ruling|# rulings}.</source>
   <translation>已讀取 {n:,} 項裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{n:# label has a grade|# labels have grades} outside the scale {scale}, on lines {lines}. A reference set keeps its own grades.</source>
   <translation>有 {n:,} 條標註的等級不在等級標準 {scale} 之內，位於第 {lines} 行。參考集保留其原有等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>The scale {scale} has no grade {grade}.</source>
   <translation>等級標準 {scale} 中沒有等級 {grade}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Use a project with the scale {scale}, or translate the grades (--map).</source>
   <translation>請使用等級標準為 {scale} 的專案，或轉換等級 (--map)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>The file does not say whose labels these are.</source>
   <translation>檔案未說明這些標註出自何人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Name an assessor (--assessor) or a reference set (--reference).</source>
   <translation>請指定評判員 (--assessor)或參考集 (--reference)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>{n:# topic has|# topics have} a title from the file's queries.</source>
   <translation>{n:,} 個主題以檔案中的查詢作為標題。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>These topics were matched by their text: {pairs}.</source>
   <translation>以下主題是按文字匹配的：{pairs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>The topics {ids} all have the title “{title}”.</source>
   <translation>主題 {ids} 的標題都是「{title}」。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>Give the file a column of topic ids, or change one of the titles.</source>
   <translation>請在檔案中加一欄主題編號，或修改其中一個標題。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>Several of the file's topics would be one in the project: {ids}.</source>
   <translation>檔案中的多個主題在專案中會變成同一個：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>If the ids are right as they are, match by id (--match id).</source>
   <translation>如果編號本身無誤，請按編號匹配 (--match id)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>Topic {topic} is “{theirs}” in this file, and “{ours}” in the project.</source>
   <translation>主題 {topic} 在此檔案中是「{theirs}」，在專案中卻是「{ours}」。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>If the ids are right as they are, match by id (--match id). To go by the texts alone, leave out the ids (--column query_id=none).</source>
   <translation>如果編號本身無誤，請按編號匹配 (--match id)。若只按文字匹配，請不要使用編號欄 (--column query_id=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/respelling.py" />
   <source>The labels of these batches were matched by position too: {ids}. If that was wrong, withdraw them and add them again.</source>
   <translation>以下批次的標註也是按位置匹配的：{ids}。如果有誤，請撤回後重新新增。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/respelling.py" />
   <source>The run {name} is now matched by id.</source>
   <translation>執行結果 {name} 現已改為按編號匹配。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Read {n:# item|# items}; {new:,} new.</source>
   <translation>已讀取 {n:,} 個項目，新增 {new:,} 個。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>{file} has no ratings.</source>
   <translation>{file} 中沒有評分。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>If the column holds no grades, say so (--column relevance=none).</source>
   <translation>如果該欄不是等級，請將等級欄設為無 (--column relevance=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>The results are of several days: {dates}.</source>
   <translation>這些結果來自多個日期：{dates}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Leave out the date (--date), and each keeps its own.</source>
   <translation>請不要指定日期 (--date)，各結果將保留各自的日期。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Read {n:# run|# runs} with {results:# result|# results}; {new:,} new.</source>
   <translation>已讀取 {n:,} 組執行結果（共 {results:,} 條），新增 {new:,} 組。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>The project has another run named {name}.</source>
   <translation>專案中已有另一組名為 {name} 的執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Rename the file, give it a date (--date), or choose to replace (--replace).</source>
   <translation>請重新命名檔案、為其指定日期 (--date)，或選擇替換 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Two different runs would be named {name}.</source>
   <translation>兩組不同的執行結果都將被命名為 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>A run is named after its file: rename one.</source>
   <translation>執行結果以檔名命名，請重新命名其中一個檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>These runs have no team: {names}.</source>
   <translation>以下執行結果沒有所屬團隊：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>Replaced the results of {name}.</source>
   <translation>已替換 {name} 的結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>{name} is the snapshot of {ranker} on {date}.</source>
   <translation>{name} 是 {ranker} 在 {date} 的快照。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>The project has these results already, as {name}.</source>
   <translation>專案中已有這些結果，名為 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>If they are those of another day, give its date (--date).</source>
   <translation>如果它們是另一天的結果，請指定日期 (--date)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>{name} found nothing for any query, so nothing was stored.</source>
   <translation>{name} 對所有查詢都沒有結果，因此未儲存任何內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>Check the request, and the path to the hits in its reply.</source>
   <translation>請檢查請求，以及回應中結果列表的路徑。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>Pooled {n:# new item|# new items}.</source>
   <translation>已有 {n:,} 個新項目入池。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>{name} found nothing for {n:# query|# queries}, so it scores 0: {queries}.</source>
   <translation>{name} 對 {n:,} 個查詢沒有結果，這些查詢記 0 分：{queries}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>Taken from {files}:</source>
   <translation>從 {files} 讀取的內容：</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>shown field</source>
   <translation>顯示的欄位</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>hidden field</source>
   <translation>隱藏的欄位</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>left out</source>
   <translation>不匯入</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>Left out different files that answer to one id: {names}. Keep only the one that is meant, or name it in the runs with its folder and suffix.</source>
   <translation>已略過對應同一個編號的不同檔案：{names}。請只保留所需的那個，或在執行結果中寫明其資料夾和副檔名。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>Stored {n:# new document|# new documents}.</source>
   <translation>已存入 {n:,} 篇新文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>Replaced the text of {n:# document|# documents}.</source>
   <translation>已替換 {n:,} 篇文件的正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>These ids came with several different texts, of which one was kept: {ids}.</source>
   <translation>以下編號對應多份不同的正文，只保留了其中一份：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>These documents have changed, and keep their stored text unless you choose to replace it (--replace): {ids}.</source>
   <translation>以下文件已有改動，除非選擇替換 (--replace)，否則仍保留已存的正文：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>These documents changed after they were judged or sent out, and keep the text that was seen, unless you replace it and say what becomes of the grades (--replace with --keep-grades or --rejudge): {ids}.</source>
   <translation>以下文件在評判或發出之後有了變化，將保留評判員看到的正文，除非您選擇替換並說明如何處理已有等級 (--replace with --keep-grades or --rejudge)：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Topic ids that are spelled differently were matched: {pairs}.</source>
   <translation>已匹配寫法不同的主題編號：{pairs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>The topic ids do not clearly correspond. Only this file has {theirs}; only the project has {ours}.</source>
   <translation>主題編號無法明確對應。僅此檔案有 {theirs}；僅專案中有 {ours}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>If topics are numbered by their place in the topic file, match by position (--match position). If the ids are right as they are, match by id (--match id).</source>
   <translation>如果主題按其在主題檔案中的位置編號，請按位置匹配 (--match position)。如果編號本身無誤，請按編號匹配 (--match id)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>{id} is not the position of one of the project's {n:# topic|# topics}.</source>
   <translation>專案共有 {n:,} 個主題，{id} 不是其中任何一個的位置。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Add the whole topic file first, or match by id.</source>
   <translation>請先新增完整的主題檔案，或按編號匹配。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Two topics would have the id {ids}.</source>
   <translation>將有兩個主題使用同一編號 {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Number the topics in this file as in the project's runs and qrels.</source>
   <translation>請讓此檔案的主題編號與專案的執行結果和 qrels 保持一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Drew {n:,} of {all:# different query|# different queries}, with the seed {seed}.</source>
   <translation>已從 {all:,} 個不同的查詢中抽取 {n:,} 個，隨機種子為 {seed}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>A topic needs an id without blanks.</source>
   <translation>主題需要一個不含空格的編號。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Use a number, such as 1.</source>
   <translation>請使用數字，例如 1。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>The topic is empty.</source>
   <translation>主題內容為空。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Write a title.</source>
   <translation>請填寫標題。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>There is a topic {id} already.</source>
   <translation>主題 {id} 已存在。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Choose another id.</source>
   <translation>請換一個編號。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>The project has another wording of these topics: {ids}.</source>
   <translation>以下主題在專案中已有不同的表述：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>To take this file's wording, choose to replace (--replace).</source>
   <translation>如要採用此檔案的表述，請選擇替換 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Read {n:# topic|# topics}; {new:,} new.</source>
   <translation>已讀取 {n:,} 個主題，新增 {new:,} 個。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Reworded {n:# topic|# topics}.</source>
   <translation>已修改 {n:,} 個主題的表述。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Topic {id} is in the project twice, since some files named it by its id and others by its text, “{title}”.</source>
   <translation>主題 {id} 在專案中出現了兩次，因為有的檔案用 ID 指代它，有的檔案用文字「{title}」。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>In a new project like this one, add the topics first, and then those files.</source>
   <translation>請新建一個設定相同的專案，先新增主題，再新增那些檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/backing_up.py" />
   <source>Backed up to {file}.</source>
   <translation>已備份到 {file}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/backing_up.py" />
   <source>No backup could be made. {why}</source>
   <translation>無法備份。{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/copies.py" />
   <source>{n:# item is a copy|# items are copies} of another. Copies look the same to an assessor, and are judged once.</source>
   <translation>有 {n:,} 個項目是其他項目的副本。副本在評判員看來完全相同，只需評判一次。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>This file is an input, and is never overwritten.</source>
   <translation>這是輸入檔案，不能覆蓋。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>This file is a key to hidden names, and is never overwritten.</source>
   <translation>這是匿名對照表，不能覆蓋。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>Choose another name.</source>
   <translation>請換一個名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>This is a project, package or work file, and is never overwritten.</source>
   <translation>這是專案、任務包或成果檔案，不能覆蓋。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>There is nothing to export, and this file has content.</source>
   <translation>沒有可匯出的內容，而此檔案已有內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>It was left as it is. Check the project, or choose another name.</source>
   <translation>檔案保持原樣。請檢查專案，或另選名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/asking.py" />
   <source>It was not asked, after the others had failed.</source>
   <translation>其他查詢接連失敗，因此未再傳送。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/asking.py" />
   <source>Asking {name}</source>
   <translation>正在查詢 {name}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/direct.py" />
   <source>{file} holds a secret, which is used and not stored.</source>
   <translation>{file} 含有機密資訊，僅使用而不儲存。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/direct.py" />
   <source>Run this again to ask only those. Until then they count as not asked.</source>
   <translation>再次執行即可只查詢這些。在此之前，它們視為未查詢。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>An engine is asked for at most {n:,} results.</source>
   <translation>最多只能向引擎請求 {n:,} 條結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>There are no topics to ask.</source>
   <translation>沒有可查詢的主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Add your queries first.</source>
   <translation>請先新增查詢。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Nothing was stored.</source>
   <translation>未儲存任何內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Asked only the {n:# query|# queries} that had failed.</source>
   <translation>只重新傳送了此前失敗的 {n:,} 個查詢。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>The engine has no ranker {name}.</source>
   <translation>該引擎沒有排序模型 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>It has these: {names}.</source>
   <translation>現有：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>One name cannot serve several rankers.</source>
   <translation>多個排序模型不能共用一個名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Choose one of them (--ranker).</source>
   <translation>請選擇其中一個 (--ranker)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>These topics lack a field that the request needs, and were not asked: {ids}.</source>
   <translation>以下主題缺少請求所需的欄位，未予查詢：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Reading the results</source>
   <translation>正在讀取結果</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{n:# query|# queries} failed: {queries}. {why}</source>
   <translation>{n:,} 個查詢失敗：{queries}。{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>Took these fields from the reply: {fields}.</source>
   <translation>從回應中選取了以下欄位：{fields}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>No hit has anything at these paths: {paths}.</source>
   <translation>所有結果在以下路徑上都沒有內容：{paths}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{name} gave a document twice for the topics {ids}. It keeps its first place.</source>
   <translation>{name} 對主題 {ids} 重複傳回了同一文件，以首次出現的位置為準。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{name} gave the same results for every query. The request may not pass the query on. If so, mend it, and remove this snapshot's run.</source>
   <translation>{name} 對每個查詢都傳回了相同的結果。請求可能沒有傳遞查詢。如果是這樣，請修正請求，並移除此快照的執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{name} never gave more than {n:,} results. The engine may cut its lists there, or the request may not pass the depth on.</source>
   <translation>{name} 返回的結果從未超過 {n:,} 條。可能是引擎在此截斷，或請求沒有傳遞深度。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>{name} is neither a file nor one of the project's engines.</source>
   <translation>{name} 既不是檔案，也不是本專案的引擎。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>The project has another engine named {name}.</source>
   <translation>專案中已有另一個名為 {name} 的引擎。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>Removed the engine {name}. Its snapshots stay.</source>
   <translation>已移除引擎 {name}，其快照仍保留。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>The file holds no key. Elsewhere, name a variable that holds it (key_env).</source>
   <translation>檔案中不含金鑰。在別處使用時，請指定存放金鑰的變數（key_env）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>The reply has no list of hits at “{path}”.</source>
   <translation>回應在「{path}」處沒有結果列表。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>Check the path to the hits.</source>
   <translation>請檢查結果列表的路徑。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>No field of the hits looks like an id.</source>
   <translation>結果中沒有像 ID 的欄位。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>Choose the field that holds a document's id.</source>
   <translation>請選擇存放文件 ID 的欄位。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>No topic has anything for {placeholder}.</source>
   <translation>沒有任何主題能填入 {placeholder}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>A placeholder names the query, or another field of the topics.</source>
   <translation>預留位置應為 query 或主題的其他欄位名。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>If that is right, allow it (--trust).</source>
   <translation>如果無誤，請允許 (--trust)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>The engine {name} was not set up on this computer. It would send:</source>
   <translation>引擎 {name} 不是在這台電腦上設定的。它將傳送：</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>With it goes what these variables of yours hold: {names}.</source>
   <translation>同時會傳送您以下變數的內容：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>With it goes the key that this computer has for that host.</source>
   <translation>同時會傳送這台電腦為該主機儲存的金鑰。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>{n:# document has|# documents have} a file or a picture, which the export does not hold.</source>
   <translation>{n:,} 篇文件帶有檔案或圖片，匯出內容不包含它們。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>Writing documents</source>
   <translation>正在寫出文件</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>NTCIR has no negative levels, so {n:# grade is|# grades are} written as L0.</source>
   <translation>NTCIR 沒有負等級，因此有 {n:,} 個等級寫為 L0。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>RankLib has no negative grades, so {n:# is|# are} written as 0.</source>
   <translation>RankLib 不支援負等級，因此有 {n:,} 個等級寫為 0。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>{n:# line is for a copy|# lines are for copies} of a document that was judged.</source>
   <translation>有 {n:,} 行對應已評判文件的副本。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>The ratings hold for an index called {name} (--index). If yours has another name, change it in the file.</source>
   <translation>這些評分針對名為 {name} 的索引 (--index)。如果您的索引名稱不同，請在檔案中修改。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>The qrels are empty.</source>
   <translation>qrels 為空。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>The qrels have {n:# line|# lines} for {topics:# topic|# topics}.</source>
   <translation>qrels 共 {n:,} 行，涵蓋 {topics:,} 個主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/field_order.py" />
   <source>No document has a field {name}.</source>
   <translation>沒有文件具有欄位 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/field_order.py" />
   <source>Grades that were given hold. Make new packages, so that assessors get this.</source>
   <translation>已給出的等級仍然有效。請重新產生任務包，讓評判員收到此更改。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>Each grade holds for the document that was shown.</source>
   <translation>每個等級對當時顯示的那篇文件仍然有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>topics</source>
   <translation>主題</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>documents</source>
   <translation>文件</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>Assessors see these fields of the {what}: {names}.</source>
   <translation>評判員可以看到{what}的以下欄位：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>These fields of the {what} are hidden: {names}.</source>
   <translation>{what}的以下欄位已隱藏：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>No topic or document has a field {name}.</source>
   <translation>沒有主題或文件含有欄位 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Batch {n} is withdrawn already.</source>
   <translation>批次 {n} 已經撤回。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Withdrew batch {n}, {what}.</source>
   <translation>已撤回批次 {n}（{what}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>{n:# of its entries still counts|# of its entries still count}, since these batches brought the same: {ids}.</source>
   <translation>其中 {n:,} 條記錄仍然有效，因為以下批次帶來了相同的記錄：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>These batches of labels repeat {n:# of its grades, which stays|# of its grades, which stay} until they are withdrawn too: {ids}.</source>
   <translation>這些標註批次重複了其中的 {n:,} 個等級，在它們也被撤回之前，這些等級仍然計入：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Batch {n} is not withdrawn.</source>
   <translation>批次 {n} 並未撤回。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Batch {n} counts again.</source>
   <translation>批次 {n} 已恢復有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Removed the reference set {name}.</source>
   <translation>已移除參考集 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>{name} has no imported labels, and judgments made in the window are never removed.</source>
   <translation>{name} 沒有匯入的標註，而在視窗中作出的評判不會被移除。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>To stop those from counting, set the person aside.</source>
   <translation>若不想計入這些記錄，請停用此人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Removed {n:# imported label|# imported labels} of {name}.</source>
   <translation>已移除 {name} 的 {n:,} 條匯入標註。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Took back {n:# ruling|# rulings}.</source>
   <translation>已復原 {n:,} 項裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>The history has no batch {n}.</source>
   <translation>歷史記錄中沒有批次 {n}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Check the number in the history.</source>
   <translation>請在歷史記錄中核對編號。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Withdrew {n:# item|# items}.</source>
   <translation>已撤回 {n:,} 個項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/arrival.py" />
   <source>No items are assigned to {name}. Check the spelling, or ask the lead.</source>
   <translation>沒有分配給 {name} 的項目。請檢查姓名是否寫對，或詢問負責人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/arrival.py" />
   <source>An item can be judged once it is pooled, and its topic and its text are in the project.</source>
   <translation>項目入池，且其主題和正文都已加入專案後，才能評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/session.py" />
   <source>No item is on screen.</source>
   <translation>目前沒有顯示任何項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/writer.py" />
   <source>Open the project again.</source>
   <translation>請重新開啟專案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/writer.py" />
   <source>{name} is set aside, so their grades would not count.</source>
   <translation>{name} 已被停用，其等級不會計入。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/writer.py" />
   <source>The lead can take that back (--undo).</source>
   <translation>負責人可以復原此操作 (--undo)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/asking.py" />
   <source>Asking {model}: {done:,} of {total:,}</source>
   <translation>正在詢問 {model}：{done:,} / {total:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>no clear grade</source>
   <translation>沒有明確的等級</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>not on the scale</source>
   <translation>不在等級標準之內</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>refused</source>
   <translation>被拒絕</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>too long for the model, even when cut</source>
   <translation>截短後對模型仍然過長</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>The server has answered {name} with several models: {models}. To have one model's labels only, replace them (--replace).</source>
   <translation>伺服器用多個模型回答了 {name}：{models}。若只想保留一個模型的標註，請替換它們 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>These labels were withdrawn, so the model is not asked on.</source>
   <translation>這些標註已被撤回，因此不再繼續詢問模型。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{model} has graded {n:# item|# items} into the reference set {name}.</source>
   <translation>{model} 已評判 {n:,} 個項目，存入參考集 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{n:# answer is no grade, and gives|# answers are no grade, and give} no label: {kinds}.</source>
   <translation>{n:,} 個回答不是等級，未產生標註：{kinds}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{n:# text was|# texts were} too long, and cut.</source>
   <translation>{n:,} 篇文字過長，已截短。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{n:# item has|# items have} no answer yet. Only what is missing is asked again.</source>
   <translation>{n:,} 個項目還沒有回答。再次詢問時只傳送缺少的部分。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>There is nothing to ask {model}.</source>
   <translation>沒有需要詢問 {model} 的內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{items:# item|# items} will be sent to {host}, for {model}: about {tokens:,} tokens, and {answers:,} for the answers.</source>
   <translation>將把 {items:,} 個項目傳送到 {host}，由 {model} 評判：約 {tokens:,} 個詞元，回答另需約 {answers:,} 個。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# item has its|# items have their} label.</source>
   <translation>{n:,} 個項目已有標註。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# label is|# labels are} outdated by a change.</source>
   <translation>{n:,} 條標註因內容變更而過時。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# copy needs|# copies need} no request.</source>
   <translation>{n:,} 個副本無需請求。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# text is|# texts are} cut to {tokens:,} tokens (--longest).</source>
   <translation>{n:,} 篇文字將截短為 {tokens:,} 個詞元 (--longest)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Left out: {n:# item|# items} without text.</source>
   <translation>未計入：{n:,} 個沒有文字的項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# item has|# items have} pictures, which the model does not see.</source>
   <translation>{n:,} 個項目帶有圖片，模型看不到這些圖片。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>The earlier labels of {name} will be withdrawn.</source>
   <translation>{name} 先前的標註將被撤回。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>The address is not a valid one of http or https.</source>
   <translation>這不是有效的 http 或 https 地址。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Write it like {example}.</source>
   <translation>請按 {example} 的形式填寫。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>The address holds a name or a password.</source>
   <translation>地址中含有使用者名稱或密碼。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Give the key apart (--key-env).</source>
   <translation>請單獨提供金鑰 (--key-env)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>No model is named.</source>
   <translation>沒有指定模型。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Type the name that its server uses.</source>
   <translation>請輸入伺服器使用的模型名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>No topic of the runs has a statement.</source>
   <translation>執行結果中的主題都沒有表述。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Add the topics first.</source>
   <translation>請先新增主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Reading runs</source>
   <translation>正在讀取執行結果</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Reading documents</source>
   <translation>正在讀取文件</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>Choose another name, or replace those labels (--replace).</source>
   <translation>請換一個名稱，或替換這些標註 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>No model has labelled a set named {name}.</source>
   <translation>沒有由模型標註的名為 {name} 的參考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>The labels of {name} came from a file.</source>
   <translation>{name} 的標註來自檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>The labels of {name} are by the model {model}.</source>
   <translation>{name} 的標註來自模型 {model}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>The labels of {name} were made with another prompt, scale or guidelines.</source>
   <translation>{name} 的標註使用了不同的提示詞、等級標準或評判指南。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>{name} would mix a model's labels with those of another model, prompt or file.</source>
   <translation>這會使 {name} 中一個模型的標註與其他模型、提示詞或檔案的標註混在一起。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>Choose another name, or remove those labels first.</source>
   <translation>請換一個名稱，或先移除那些標註。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/blind.py" />
   <source>{n:# calibration grade was|# calibration grades were} changed after the rulings were sent. Agreement goes by the grades from before.</source>
   <translation>傳送裁定後，有 {n:,} 個校準等級被修改。一致性仍按修改前的等級計算。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/blind.py" />
   <source>{n:# grade was|# grades were} not given blind, but in sight of the runs and their ranks.</source>
   <translation>有 {n:,} 個等級不是盲評，而是在看得到執行結果及其排名時給出的。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>{n:# disagreement is|# disagreements are} open.</source>
   <translation>有 {n:,} 處分歧尚未裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Rule on them, or name a rule that settles them (--resolve majority, min, max or owner).</source>
   <translation>請逐一裁定，或指定一條規則來解決 (--resolve majority, min, max or owner)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# unjudged item|# unjudged items}.</source>
   <translation>未計入：{n:,} 個未評判的項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# unjudged item|# unjudged items} without text.</source>
   <translation>未計入：{n:,} 個缺少正文的未評判項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# item|# items} put off until later.</source>
   <translation>未計入：{n:,} 個暫緩的項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# item|# items} that nobody could judge.</source>
   <translation>未計入：{n:,} 個無人能評判的項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Excluded topics: {ids}.</source>
   <translation>已排除的主題：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# outdated grade|# outdated grades}, of another wording or text.</source>
   <translation>未計入：{n:,} 個過時等級，它們針對的是其他表述或正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: grades of {n:# assessor who is|# assessors who are} set aside.</source>
   <translation>未計入：{n:,} 位已停用評判員的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# fast grade that is|# fast grades that are} set aside.</source>
   <translation>未計入：{n:,} 個已停用的過快評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>No grade counts.</source>
   <translation>沒有有效的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items.</source>
   <translation>請先評判一些項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Nothing has been judged yet.</source>
   <translation>目前還沒有任何評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items, or use a reference set's labels (--labels): {names}.</source>
   <translation>請先評判一些項目，或使用參考集的標註 (--labels)：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items, or add qrels.</source>
   <translation>請先評判一些項目，或新增 qrels。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>No assessor or reference set is named {name}.</source>
   <translation>沒有名為 {name} 的評判員或參考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>majority</source>
   <translation>多數意見</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>min</source>
   <translation>最低等級</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>max</source>
   <translation>最高等級</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>owner</source>
   <translation>主題負責評判員</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>The rule owner cannot settle {n:# topic that has|# topics that have} no assessor of {n:its|their} own: {ids}.</source>
   <translation>有 {n:,} 個主題沒有自己的評判員，無法按「主題負責評判員」規則解決：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>Pin each topic to its assessor, or choose another rule.</source>
   <translation>請把每個主題固定給其評判員，或選擇其他規則。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>The rule {rule} settled {n:# item|# items}. Of those, {ties:# was a tie|# were ties}.</source>
   <translation>規則「{rule}」裁定了 {n:,} 個項目，其中 {ties:,} 個為平票。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>{n:# item has|# items have} no grade from the topic's own assessor, and went by majority.</source>
   <translation>有 {n:,} 個項目沒有該主題評判員的等級，已按多數意見確定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>The rule {rule} leaves no relevant document in {n:topic|topics} {ids}, where one assessor found as many as {most:,}.</source>
   <translation>按規則「{rule}」，這 {n} 個主題將沒有相關文件：{ids}；而有一位評判員找到了多達 {most:,} 篇。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/item_index.py" />
   <source>The project has no topic {id}.</source>
   <translation>專案中沒有主題 {id}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/item_index.py" />
   <source>Check the id.</source>
   <translation>請檢查編號。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/near_duplicates.py" />
   <source>Looking for near-duplicates</source>
   <translation>正在尋找近似重複文件</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>{n:# picture is|# pictures are} still on the web. Assessors see {n:it|them} after “Fetch pictures” on the Collection screen, or assessor fetch-images.</source>
   <translation>還有 {n:,} 張圖片在網上。在「測試集」介面選擇「取得圖片」或執行 assessor fetch-images 之後，評判員才能看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Fetched {n:# picture|# pictures}.</source>
   <translation>已取得 {n:,} 張圖片。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Those can be judged without. Fetching again asks only for them.</source>
   <translation>這些文件沒有圖片也可以評判。再次取得時只請求缺少的圖片。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>{n:# document lacks its picture|# documents lack their picture}: {ids}. {reason}</source>
   <translation>{n:,} 篇文件缺少圖片：{ids}。{reason}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>There is no such file under the table's folder.</source>
   <translation>表格所在的資料夾下沒有這個檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>A picture is read only from under the table's folder, or by http or https.</source>
   <translation>只能從表格所在的資料夾之下，或通過 http、https 讀取圖片。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Files are read only beside a table that lies unpacked in a folder.</source>
   <translation>只有表格已解壓到資料夾中時，才會讀取它旁邊的檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>It is damaged, too large, or in a format that cannot be read.</source>
   <translation>圖片已損壞、過大，或格式無法讀取。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Its host did not answer.</source>
   <translation>其主機沒有回應。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Its host did not give it.</source>
   <translation>其主機沒有提供該圖片。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Its address leads on to another host.</source>
   <translation>其地址跳轉到了另一台主機。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>It has not been fetched yet.</source>
   <translation>尚未取得。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>This round would add {new:# item|# items}, for {items:,} in all.</source>
   <translation>本輪將新增 {new:,} 個項目，共計 {items:,} 個。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Pooled {new:# new item|# new items} from {runs:# run|# runs}. The pool has {n:# item|# items}.</source>
   <translation>已從 {runs:,} 組執行結果中選出 {new:,} 個新項目入池。池中現有 {n:,} 個項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>A sample is drawn at random, to a budget.</source>
   <translation>樣本按預算隨機抽取。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give a budget (--budget N), and do not make it adaptive.</source>
   <translation>請給出預算 (--budget N)，並且不要使用自適應方式。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>A round is pooled either to a depth or to a budget.</source>
   <translation>每輪建池須按深度或按預算進行，二者選一。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give a depth (--depth K), or a budget (--budget N).</source>
   <translation>請指定深度 (--depth K)或預算 (--budget N)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>No run has a team.</source>
   <translation>所有執行結果都沒有所屬團隊。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give the runs their teams first (--teams).</source>
   <translation>請先為執行結果指定團隊 (--teams)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>All runs are left out.</source>
   <translation>所有執行結果都被排除了。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Keep at least one.</source>
   <translation>請至少保留一組。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>None of the runs' topics has a statement, such as topic {id}.</source>
   <translation>執行結果中的主題都沒有主題內容，例如主題 {id}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>{n:# topic has|# topics have} no statement, and stay out of the pool: {ids}.</source>
   <translation>有 {n:,} 個主題沒有主題內容，不會入池：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Depth {size}</source>
   <translation>深度 {size}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Budget of {size}</source>
   <translation>預算 {size}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Adaptive, to {size}</source>
   <translation>自適應，至 {size}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Sample, to {size}</source>
   <translation>抽樣，至 {size}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>A ready-made list</source>
   <translation>現成列表</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>A table of results</source>
   <translation>檢索結果表</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Imported labels</source>
   <translation>匯入的標註</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Found by hand</source>
   <translation>人工檢出</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Merged work</source>
   <translation>合併的成果</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Judged after it was withdrawn</source>
   <translation>撤回後仍被評判</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>The pool has no round {n}.</source>
   <translation>評判池沒有第 {n} 輪。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Check the number.</source>
   <translation>請檢查輪次編號。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This file exists already.</source>
   <translation>此檔案已存在。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is an assessor's package, not a project.</source>
   <translation>這是評判員的任務包，不是專案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Open it in the window to judge it.</source>
   <translation>請在視窗中開啟它進行評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is an assessor's work file, not a project.</source>
   <translation>這是評判員的成果檔案，不是專案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Open the project, and merge this file into it.</source>
   <translation>請開啟專案，再把此檔案合併進去。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>The name is empty, or cannot be shown.</source>
   <translation>名稱為空或無法顯示。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Type a name.</source>
   <translation>請輸入名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Judging has begun on the scale {scale}, so its grades are fixed.</source>
   <translation>評判已按等級標準 {scale} 開始，等級不能再改。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Change only the wording, or make a new project.</source>
   <translation>請只修改文字說明，或新建專案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Damaged</source>
   <translation>已損壞</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>There is no backup {n}.</source>
   <translation>沒有備份 {n}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Several projects have been at this path.</source>
   <translation>此路徑上先後存在過多個專案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Choose one of the backups (--backup N).</source>
   <translation>請選擇其中一個備份 (--backup N)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>This computer has no backup of that file.</source>
   <translation>本機沒有該檔案的備份。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Give the path that it had.</source>
   <translation>請提供它原來的路徑。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Merging</source>
   <translation>正在合併</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Restored to {file}, with {n:# later entry|# later entries}.</source>
   <translation>已恢復到 {file}，含備份之後的 {n:,} 條記錄。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>What was judged or ruled on this computer after {time} came along, and so did all grades in later backups; the history lists those as merges. Merge your work files again. Other steps since then have to be repeated: adding topics, texts, runs and labels, pooling, assigning, renaming, joining names, withdrawing batches, and perhaps setting people aside.</source>
   <translation>{time} 之後在這台電腦上做出的評判和裁定已一併恢復，較新備份中的所有等級也已恢復，並在歷史中列為合併。請重新合併您的成果檔案。此後的其他步驟需要重做：新增主題、文字、執行結果和標註，建池，分配，重新命名，合併姓名，撤回批次，可能還有停用評判員。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>It lacks these runs: {names}.</source>
   <translation>其中缺少以下執行結果：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>It lacks the statements of these topics: {ids}.</source>
   <translation>其中缺少以下主題的表述：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>It lacks the texts of {n:# pooled document|# pooled documents}.</source>
   <translation>其中缺少評判池中 {n:,} 篇文件的正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>{n:# grade is|# grades are} of a later wording or text, and will count once you have added that again.</source>
   <translation>有 {n:,} 個等級針對較新的表述或正文，重新新增後即可計入。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Restore a backup.</source>
   <translation>請從備份恢復。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>The file lacks {n:# entry|# entries} that this computer saved in it.</source>
   <translation>檔案中缺少本機曾儲存的 {n:,} 條記錄。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Use Restore to get a new file with all the work done on this computer.</source>
   <translation>請使用「恢復」產生新檔案，其中包含在本機完成的全部成果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>The project is sound. Its log has {n:# entry|# entries}.</source>
   <translation>專案完好，日誌中共有 {n:,} 條記錄。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/removing_topics.py" />
   <source>These topics have been judged, labelled, sampled or sent out, so nothing was removed: {ids}.</source>
   <translation>這些主題已被評判、標註、抽樣或發出，因此沒有移除任何內容：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/removing_topics.py" />
   <source>Exclude them instead, which leaves them out of all results.</source>
   <translation>請改為排除它們，這樣它們就不計入任何結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/removing_topics.py" />
   <source>Removed {n:# topic|# topics}.</source>
   <translation>已移除 {n:,} 個主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/aliases.py" />
   <source>Assessor {n}</source>
   <translation>評判員 {n}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/aliases.py" />
   <source>This file is not a key to hidden names, or cannot be read as one.</source>
   <translation>此檔案不是匿名對照表，或無法作為對照表讀取。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/aliases.py" />
   <source>Choose another name, which ends in .csv.</source>
   <translation>請另選一個以 .csv 結尾的名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>These runs share no judged topic with the others, and are left out: {runs}.</source>
   <translation>這些執行結果與其他執行結果沒有共同的已評判主題，因此不計入：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>These snapshots lack failed queries, were fetched again, and are left out: {runs}.</source>
   <translation>以下快照缺少失敗的查詢，且已重新取得，因此未計入：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Some runs were fetched only to depth {k}, and may score lower for it: {runs}.</source>
   <translation>以下執行結果只取得到深度 {k}，得分可能因此偏低：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>No topic was put to all of these runs: {runs}.</source>
   <translation>沒有一個主題是這些執行結果都查詢過的：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Choose runs that were asked the same queries.</source>
   <translation>請選擇查詢相同的執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Left out: {n:# topic|# topics} that not all of the runs were asked: {ids}.</source>
   <translation>未計入：{n:,} 個並非所有執行結果都查詢過的主題：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Left out: {n:# topic|# topics} that the runs were asked in different words: {ids}.</source>
   <translation>未計入：{n:,} 個主題，各執行結果所用的查詢措辭不同：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Left out: {n:# topic|# topics} on which an engine failed: {ids}.</source>
   <translation>未計入：{n:,} 個引擎查詢失敗的主題：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>The runs go to different depths, so only their top {k} are compared.</source>
   <translation>各執行結果的深度不同，因此只比較前 {k} 個結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/naming.py" />
   <source>“{title}”</source>
   <translation>「{title}」</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/naming.py" />
   <source>topic {id}</source>
   <translation>主題 {id}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{n:# grade is|# grades are} outdated: the topic or the text has changed since.</source>
   <translation>有 {n:,} 個等級已過時：主題或正文在評判後有了變化。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{what}: {n:topic|topics} {ids}.</source>
   <translation>{what}：{n:主題|主題} {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Nobody could judge {n:# item|# items}.</source>
   <translation>有 {n:,} 個項目無人能評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{n:# item has|# items have} no text, such as {ids}.</source>
   <translation>有 {n:,} 個項目缺少正文，例如 {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Fewer than three relevant documents</source>
   <translation>相關文件不足三篇</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>More than a third relevant</source>
   <translation>相關文件超過三分之一</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/progress.py" />
   <source>Excluded: {reason}</source>
   <translation>已排除：{reason}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/progress.py" />
   <source>Set aside from {time}</source>
   <translation>自 {time} 起停用</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/progress.py" />
   <source>Set aside</source>
   <translation>已停用</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/progress.py" />
   <source>Implausibly fast</source>
   <translation>速度異常快</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>A comparison needs two runs.</source>
   <translation>比較需要兩組執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Add or choose another.</source>
   <translation>請再新增或選擇一組。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>{n:,} runs make too many pairs to read, so each is tested against the best, {run}. To test other pairs, name the runs or a baseline.</source>
   <translation>{n:,} 個執行結果兩兩配對的數量太多，難以閱讀，因此只將每個與最佳的 {run} 比較。要檢驗其他配對，請指定執行結果或基線。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>{name} scores passage runs, and there are none.</source>
   <translation>{name} 用於評測片段級執行結果，但目前沒有這類結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Add them to a project with the format “passages”.</source>
   <translation>請以「passages」格式將它們新增到專案中。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Topic {id} has no number in its field {name}.</source>
   <translation>主題 {id} 的 {name} 欄位中沒有數字。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Give every topic a weight, or use plain means.</source>
   <translation>請為每個主題指定權重，或使用簡單平均。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>{run} has no score yet.</source>
   <translation>{run} 還沒有得分。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Judge its new results first.</source>
   <translation>請先評判它的新結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>{run} is not scored with the other runs.</source>
   <translation>{run} 不與其他執行結果一起計分。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Name the runs that it is to be compared with.</source>
   <translation>請指明要與它比較的執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Means are over {n:# topic|# topics}. Grades from {grade} count as relevant.</source>
   <translation>平均值基於 {n:,} 個主題。等級 {grade} 及以上算作相關。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Unfinished topics that are included, so that scores are too low: {ids}.</source>
   <translation>以下未完成的主題已計入，得分因此偏低：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Unfinished topics that are left out: {ids}.</source>
   <translation>以下未完成的主題未計入：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Topics in the runs that have no judgments, and are left out: {ids}.</source>
   <translation>執行結果中的以下主題沒有評判，未計入：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Where a run has no results, it scores 0: {runs} on {n:topic|topics} {names}.</source>
   <translation>執行結果在沒有結果的主題上記 0 分：{runs}，共 {n:,} 個主題（{names}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Topics with no relevant document, which still count in the means: {ids}.</source>
   <translation>以下主題沒有相關文件，但仍計入平均值：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>These snapshots get their scores once their new results are judged: {runs}.</source>
   <translation>這些快照要在新結果評判完後才有得分：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>These runs have unjudged results in their top {k}, so their scores may be too low: {runs}.</source>
   <translation>以下執行結果的前 {k} 位中有未評判的文件，得分可能偏低：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>The file has several assessors' labels.</source>
   <translation>此檔案含有多位評判員的標註。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Add it to a project, where disagreements are settled.</source>
   <translation>請將它新增到專案中，在專案裡處理分歧。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>The runs and the judgments have no topic in common: {run} has topic {theirs}, and the judgments have {ours}.</source>
   <translation>執行結果與評判沒有共同的主題：{run} 中有主題 {theirs}，而評判中是 {ours}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Check that they belong together, and spell the ids alike.</source>
   <translation>請確認兩者配套，且編號寫法一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>No topic is finished yet. Begun: {ids}.</source>
   <translation>還沒有已完成的主題。已開始的有：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Finish one, or include unfinished topics (--partial).</source>
   <translation>請先完成一個主題，或計入未完成的主題 (--partial)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Ask the model again.</source>
   <translation>請再次詢問模型。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>The grades are those of one assessor or reference set.</source>
   <translation>這些等級來自單個評判員或參考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>The grades are those of {name}.</source>
   <translation>採用的是 {name} 的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>Only topics with {values} count.</source>
   <translation>只計入滿足 {values} 的主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>No topic has these values in its fields.</source>
   <translation>沒有主題的欄位符合這些值。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>Check them against the topics.</source>
   <translation>請對照主題檢查這些值。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>No topic has a field {name}.</source>
   <translation>沒有主題含有 {name} 欄位。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/team_results.py" />
   <source>No run belongs to a team named {name}.</source>
   <translation>沒有屬於團隊 {name} 的執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>It brings back an earlier version, which had another meaning.</source>
   <translation>這會恢復一個含義不同的較早版本。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>To take the change back, so that only the grades of that version count, call it a new meaning (--rejudge). If both versions mean the same after all, let the grades of both hold (--keep-grades).</source>
   <translation>要復原更改、只計入該版本的等級，請選擇「新的含義」 (--rejudge)。如果兩個版本其實含義相同，請讓兩者的等級都保持有效 (--keep-grades)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Say whether it is a correction, so that the grades hold (--keep-grades), or a new meaning, so that they are outdated and asked for again (--rejudge).</source>
   <translation>請說明這是勘誤，等級仍然有效 (--keep-grades)，還是含義有變，等級過時並需重新評判 (--rejudge)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>This changes {n:topic|topics} {ids}, which {n:has|have} been judged or sent out.</source>
   <translation>這會更改已評判或已發出的{n:主題|主題} {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>This changes {n:document|documents} {ids}, which {n:has|have} been judged or sent out.</source>
   <translation>這會更改已評判或已發出的{n:文件|文件} {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Two versions that had different meanings now count as one, with the grades of both: {ids}. To part them again, change to the other version and back, each time as a new meaning (--rejudge).</source>
   <translation>原本含義不同的兩個版本現已視為同一個，兩者的等級都計入：{ids}。要重新分開，請改為另一版本再改回來，兩次都選擇「新的含義」 (--rejudge)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Nothing has changed, so all grades count as before. To choose otherwise about an earlier change, put the earlier version back as a new meaning (--rejudge), and then make the change again.</source>
   <translation>沒有任何更改，所有等級照舊計入。要改變對先前更改的選擇，請以「新的含義」 (--rejudge) 恢復較早的版本，然後再次更改。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>{n:# item returns|# items return} to the queue.</source>
   <translation>{n:,} 個項目重新回到待評佇列。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>The earlier grades of {n:# item|# items} count again.</source>
   <translation>{n:,} 個項目先前的等級恢復有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Make new packages, so that assessors get this.</source>
   <translation>請重新產生任務包，讓評判員收到此更改。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>No disagreement is open.</source>
   <translation>沒有未解決的分歧。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>No disagreement has a majority: {n:# is a tie|all # are ties}, and the rule majority takes the lower grade.</source>
   <translation>沒有任何分歧存在多數意見：{n:,} 個全是平票，「多數意見」規則會取較低的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>{majorities:# disagreement has|# disagreements have} a real majority, and {ties:# is a tie|# are ties}.</source>
   <translation>{majorities:,} 個分歧有真正的多數意見，{ties:,} 個是平票。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>Every rule gives the same order of the runs by {m}.</source>
   <translation>按 {m} 排名，各規則下執行結果的順序都相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>The rule moves the order by {m}: between majority and {rule}, {moved:,} of {runs:,} runs change place (tau {tau:.2f}).</source>
   <translation>規則會改變按 {m} 的排名：在「多數意見」與「{rule}」之間，{runs:,} 個執行結果中有 {moved:,} 個名次變動（tau {tau:.2f}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>The best run stays.</source>
   <translation>第一名不變。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>The best run changes too.</source>
   <translation>第一名也會改變。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>You ruled on {n:# of these items|# of these items} yourself, before a later grade differed. A rule sets your ruling aside, so rule on {n:it|them} again to keep it.</source>
   <translation>其中 {n:,} 個項目您曾親自裁定，之後又出現了不同的等級。規則會取代您的裁定；如需保留，請重新裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>The pool of topic {id} has no document {doc}.</source>
   <translation>主題 {id} 的評判池中沒有文件 {doc}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>Ruled: {what}</source>
   <translation>已裁定：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>Ruling</source>
   <translation>裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>The project has no runs.</source>
   <translation>專案中沒有執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>Add runs, or make a baseline.</source>
   <translation>請新增執行結果，或產生基線。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>The project has no run named {name}.</source>
   <translation>專案中沒有名為 {name} 的執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>{old} is now called {new}.</source>
   <translation>{old} 已更名為 {new}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/drawing.py" />
   <source>The runs' top {k} are pooled in full, so nothing is left to chance.</source>
   <translation>各執行結果的前 {k} 位已全部入池，因此不含隨機因素。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/drawing.py" />
   <source>Nothing was drawn. The budget counts the items that the pool already has.</source>
   <translation>沒有抽取任何項目。預算包含評判池中已有的項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/drawing.py" />
   <source>It holds {n:,} of the {all:,} items in the runs' top {k}.</source>
   <translation>執行結果前 {k} 位共 {all:,} 個項目，其中 {n:,} 個已入池。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>No reference set is named {name}.</source>
   <translation>沒有名為 {name} 的參考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Ask a model, or add its labels as a reference set (--reference).</source>
   <translation>請詢問模型，或將其標註新增為參考集 (--reference)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>A deeper round is drawn already. Finish judging it.</source>
   <translation>已經抽取了更深的一輪。請先把它評判完。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Draw another round, and judge it (--sample).</source>
   <translation>請再抽取一輪並完成評判 (--sample)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>These runs have no estimate, since top results of theirs had no chance to be in the judged sample: {runs}.</source>
   <translation>以下執行結果沒有估計值，因為其部分靠前的結果不可能進入已評判的樣本：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>The project has no sample.</source>
   <translation>專案中沒有樣本。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Draw one when you pool (--budget N --sample).</source>
   <translation>請在建池時抽取樣本 (--budget N --sample)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>No topic's sample is judged in full yet.</source>
   <translation>還沒有任何主題的樣本評判完畢。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Finish a topic. Those of its items that are judged first are no fair sample.</source>
   <translation>請完成一個主題。先評判的那部分項目不是公平的樣本。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>People judge only a sample of the runs' top {k}, so plain scores would be far too low.</source>
   <translation>人工只評判執行結果前 {k} 位的一個樣本，因此普通得分會嚴重偏低。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>Use the screen Estimates, or the command estimate.</source>
   <translation>請使用「估計」頁面或 estimate 命令。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>These are not the runs' scores: only a sample is judged, and the rest counts as not relevant here.</source>
   <translation>這些不是執行結果的得分：只有樣本經過評判，其餘項目在此按不相關計。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>These qrels are a sample, which passes over {n:# item|# items} in the runs' top {k}. Scores that other tools compute from them will be far too low.</source>
   <translation>這份 qrels 是一個樣本，未包含執行結果前 {k} 位中的 {n:,} 個項目。其他工具據此算出的得分會嚴重偏低。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>You have no relevant documents for this topic yet.</source>
   <translation>您還沒有在此主題下評出相關文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Judge some first.</source>
   <translation>請先評判一些文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>The project has no topics.</source>
   <translation>專案中沒有主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>With so many topics, each gets at most {n:# result|# results} (--depth).</source>
   <translation>主題很多，因此每個主題最多檢出 {n:,} 條結果 (--depth)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>No document matches any topic.</source>
   <translation>沒有文件與任何主題匹配。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Try another ranker.</source>
   <translation>請換一種排序模型試試。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Added the run {name}: {n:# result|# results} for {topics:# topic|# topics}, from {documents:# document|# documents}.</source>
   <translation>已新增執行結果 {name}：從 {documents:,} 篇文件中為 {topics:,} 個主題檢出 {n:,} 條結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>The project has no documents to search.</source>
   <translation>專案中沒有可搜尋的文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Add the documents, and keep all of them (--all).</source>
   <translation>請新增文件，並保留全部文件 (--all)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>{n:# judged document has|# judged documents have} changed, and {n:keeps its|keep their} grades.</source>
   <translation>{n:,} 篇已評判的文件有變化，其等級保持不變。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>No changed document waits for a decision.</source>
   <translation>沒有等待決定的已變更文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>The grades of {n:# document|# documents} hold.</source>
   <translation>{n:,} 篇文件的等級仍然有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>Took back the decision on {n:# document|# documents}.</source>
   <translation>已復原對 {n:,} 篇文件的決定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>This does not apply to these documents: {ids}.</source>
   <translation>此操作不適用於這些文件：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>Check them against the list of changed documents.</source>
   <translation>請對照有變化的文件列表進行檢查。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/guard.py" />
   <source>The queries that failed leave it open. Fetch them, and ask again.</source>
   <translation>有查詢失敗，因此尚無結論。請取得這些查詢後再試。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/guard.py" />
   <source>The table of {run} lacks {n:# query|# queries} of the baseline: {queries}. If it found nothing for {n:it|them}, it may be worse. Give each such query a row without a document, or exclude a topic that you no longer ask.</source>
   <translation>{run} 的表格缺少基線的 {n:,} 個查詢：{queries}。如果它對這些查詢沒有找到結果，就可能更差。請為每個這樣的查詢新增一列不含文件的記錄，或排除不再使用的主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/guard.py" />
   <source>{ranker} has a later snapshot than this. To take that, write {name}.</source>
   <translation>{ranker} 有更新的快照。要使用它，請寫 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/listing.py" />
   <source>{run} has no earlier snapshot to be compared with.</source>
   <translation>{run} 沒有可供比較的更早快照。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>There is nothing new to judge.</source>
   <translation>沒有需要評判的新內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>{n:# new result|# new results} to judge, about {minutes:# minute|# minutes}.</source>
   <translation>有 {n:,} 條新結果待評判，約需 {minutes:,} 分鐘。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>{n:# new result|# new results} to judge, about {hours:,} hours.</source>
   <translation>有 {n:,} 條新結果待評判，約需 {hours:,} 小時。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>You can have them judged again (--rejudge, with `assessor changed`).</source>
   <translation>可以讓它們重新接受評判 (--rejudge, with `assessor changed`)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/renaming.py" />
   <source>The project has no snapshots of {name}.</source>
   <translation>專案中沒有 {name} 的快照。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/renaming.py" />
   <source>{new} has taken over {n:# snapshot|# snapshots} of {old}.</source>
   <translation>{old} 的 {n:,} 個快照現已歸入 {new}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/side_by_side.py" />
   <source>The project has no text for this document.</source>
   <translation>專案中沒有此文件的正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/side_by_side.py" />
   <source>Add the documents first.</source>
   <translation>請先新增文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/trend.py" />
   <source>The project has no snapshots.</source>
   <translation>專案中沒有快照。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/trend.py" />
   <source>Add a table of results, or runs with their date (--date).</source>
   <translation>請新增結果表，或新增帶日期的執行結果 (--date)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>{name} is not on the team.</source>
   <translation>{name} 不在團隊中。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Add them first.</source>
   <translation>請先將其加入團隊。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>One person is named twice.</source>
   <translation>同一個人出現了兩次。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Name each person once.</source>
   <translation>每人只填一次。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>A capacity must be above 0.</source>
   <translation>工作量必須大於 0。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Use 1 for full time, 0.5 for half.</source>
   <translation>全職填 1，半職填 0.5。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>The overlap is a share from 0 to 1.</source>
   <translation>重疊比例應在 0 到 1 之間。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Write 0.2 or 20% for a fifth.</source>
   <translation>例如五分之一可寫作 0.2 或 20%。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>An overlap needs two people.</source>
   <translation>重疊評判至少需要兩個人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Name another, or set no overlap.</source>
   <translation>請再新增一人，或不設重疊。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>Nobody has finished the calibration set yet.</source>
   <translation>還沒有人完成校準集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>The assessors differ on {differ:,} of {n:# calibration item|# calibration items}.</source>
   <translation>在 {n:,} 個校準項目中，評判員對 {differ:,} 個意見不一。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>{n:# item waits|# items wait} for your ruling.</source>
   <translation>{n:,} 個項目等待您裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>A rule settled {n:# item|# items}. Only your own rulings are sent back.</source>
   <translation>有 {n:,} 個項目由規則裁定。只有您親自作出的裁定才會發回。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>Not finished yet: {names}.</source>
   <translation>尚未完成：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>The rulings go to each person who has finished the set.</source>
   <translation>裁定會發給每位已完成校準集的人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>No item of the calibration set has a ruling.</source>
   <translation>校準集中還沒有任何項目被裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>Rule on some first.</source>
   <translation>請先裁定一些項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>{n:# ruling goes|# rulings go} to each person who has finished the set, with their next package, or at once if they judge in this file.</source>
   <translation>{n:,} 項裁定將隨下一個任務包發給每位已完成校準集的人；直接在本檔案中評判的人會立即看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>No further package has the calibration rulings.</source>
   <translation>之後的任務包不再包含校準裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>Hours are at the measured {seconds:.0f} s an item.</source>
   <translation>工時按實測的每條 {seconds:.0f} 秒計算。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>Hours are at an assumed {seconds:.0f} s an item.</source>
   <translation>工時按假定的每條 {seconds:.0f} 秒計算。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>Nobody gets more to judge.</source>
   <translation>不會增加任何人的評判量。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>This means {n:# more judgment|# more judgments}, or a few minutes of work.</source>
   <translation>這意味著增加 {n:,} 次評判，只需幾分鐘。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>This means {n:# more judgment|# more judgments}, or about {hours:,.1f} hours of work.</source>
   <translation>這將增加 {n:,} 次評判，約需 {hours:,.1f} 小時。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>{n:# item has|# items have} no text yet, and will be assigned later.</source>
   <translation>{n:,} 個項目還沒有正文，將在之後分配。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>{n:# package goes|# packages go} out of date: {names}.</source>
   <translation>{n:,} 個任務包將需要更新：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/freshness.py" />
   <source>made by an earlier version, or under another name</source>
   <translation>由舊版本產生，或以其他姓名產生</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/freshness.py" />
   <source>{n:# package is|# packages are} out of date: {names}.</source>
   <translation>{n:,} 個任務包需要更新：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/freshness.py" />
   <source>No package is out of date.</source>
   <translation>沒有需要更新的任務包。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>No grade of {name} is implausibly fast.</source>
   <translation>{name} 沒有速度異常快的評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>Set aside {n:# fast grade|# fast grades} of {name}. Those items are to be judged again.</source>
   <translation>已停用 {name} 的 {n:,} 個過快評判。這些項目需要重新評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>No fast grade of {name} is set aside.</source>
   <translation>{name} 沒有被停用的過快評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>The fast grades of {name} count again.</source>
   <translation>{name} 的過快評判已重新計入。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/inbox.py" />
   <source>The inbox has no note {n}.</source>
   <translation>收件匣中沒有備註 {n}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/inbox.py" />
   <source>{name} gets the answer with their next package, or at once if they judge in this file.</source>
   <translation>{name} 將隨下一個任務包收到答覆；如果直接在本檔案中評判，則會立即看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This folder has no work files.</source>
   <translation>此資料夾中沒有成果檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Choose files whose names end in .assessor-work.</source>
   <translation>請選擇名稱以 .assessor-work 結尾的檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>A folder gives only its work files. To merge a project, name it: {names}.</source>
   <translation>從資料夾中只讀取成果檔案。若要合併專案，請直接指定：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file} is work on a package that another copy of this project made. If that was another campaign, withdraw this merge in the history.</source>
   <translation>{file} 是針對本專案另一副本所製作的任務包完成的工作。如果那是另一次評測，請在歷史中撤回此次合併。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{name} is set aside.</source>
   <translation>{name} 已被停用。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This file belongs to another project, {name}.</source>
   <translation>此檔案屬於另一個專案：{name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Merge it into the project that it came from.</source>
   <translation>請將它合併到所屬的專案中。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This is the package that {name} was sent. Their judgments are not in it.</source>
   <translation>這是發給 {name} 的任務包，其中不含對方的評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Ask them to choose “Send my work”, and to send the work file that it writes.</source>
   <translation>請對方選擇「傳送我的成果」，再把產生的成果檔案發來。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This file was judged on the scale {theirs}, and the project has {ours}.</source>
   <translation>此檔案按等級標準 {theirs} 評判，而專案使用的是 {ours}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Export its judgments, and add them with a map of grades.</source>
   <translation>請匯出其中的評判，轉換等級後再新增。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This work is for another campaign, made from a copy of this project's file.</source>
   <translation>此成果屬於另一項評測，該評測是從本專案檔案的副本建立的。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This work is on a package that another copy of this project made.</source>
   <translation>此成果所用的任務包是由本專案的另一個副本產生的。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>If it is to count here, name this file when you merge.</source>
   <translation>若要在此計入，請在合併時直接指定此檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# new entry|# new entries}.</source>
   <translation>{file}：新增 {n:,} 條記錄。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# grade is|# grades are} of another wording or text than the project has, and outdated.</source>
   <translation>{file}：有 {n:,} 個等級針對的表述或正文與專案中的不同，已過時。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# withdrawn entry counts|# withdrawn entries count} again.</source>
   <translation>{file}：{n:,} 條已撤回的記錄恢復有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# entry stays|# entries stay} withdrawn until you reinstate the batch.</source>
   <translation>{file}：在您恢復該批次之前，{n:,} 條記錄仍保持撤回狀態。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>No assessor is named {name}.</source>
   <translation>沒有名為 {name} 的評判員。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{old} and {new} are two people again.</source>
   <translation>{old} 和 {new} 已恢復為兩個人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{old} and {new} have not been joined.</source>
   <translation>{old} 和 {new} 並未合併。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>Take that back first (--undo).</source>
   <translation>請先復原該操作 (--undo)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{old} and {new} are now one person, {new}.</source>
   <translation>{old} 和 {new} 現已合併為一人：{new}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{n:# item has|# items have} two different grades of theirs, to be given anew.</source>
   <translation>此人對 {n:,} 個項目給出了兩個不同的等級，需要重新評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>There is a reference set named {name} already.</source>
   <translation>已有名為 {name} 的參考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{name} cannot be both an assessor and a reference set.</source>
   <translation>{name} 不能既是評判員又是參考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# new item|# new items}</source>
   <translation>{n:,} 個新項目</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# item|# items} no longer theirs</source>
   <translation>{n:,} 個項目不再由其負責</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# topic|# topics} reworded</source>
   <translation>{n:,} 個主題的表述已修改</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# text|# texts} changed</source>
   <translation>{n:,} 篇正文已更改</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>guidelines or settings changed</source>
   <translation>評判指南或設定已更改</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>grades taken back or restored</source>
   <translation>有評判被撤回或恢復</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>your answers</source>
   <translation>您的答覆</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>calibration rulings</source>
   <translation>校準裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>A topic or a document changed while the package was being made.</source>
   <translation>產生任務包期間，有主題或文件發生了變化。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Make it again.</source>
   <translation>請重新產生。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Packed {items:# item|# items} of {topics:# topic|# topics} for {name} in {file}.</source>
   <translation>已將 {name} 的 {topics:,} 個主題、{items:,} 個項目打包到 {file}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>There is nothing for {name} to judge.</source>
   <translation>沒有可供 {name} 評判的項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Pool the runs and add the documents' texts first.</source>
   <translation>請先用執行結果建池，並新增文件正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/plan_preview.py" />
   <source>Nobody gets more than {topics:# topic|# topics}, or about {hours:,.1f} hours of work.</source>
   <translation>每人最多 {topics:,} 個主題，約 {hours:,.1f} 小時。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>“{value}” is not a date or a time.</source>
   <translation>「{value}」不是日期或時間。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>{name} is set aside from {time}: {n:# grade stops|# grades stop} counting, and {kept:# earlier one counts|# earlier ones count}.</source>
   <translation>{name} 自 {time} 起停用：{n:,} 個等級不再計入，此前的 {kept:,} 個仍然有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>{name} is set aside: {n:# grade stops|# grades stop} counting.</source>
   <translation>{name} 已停用：{n:,} 個等級不再計入。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>Their items go to the others. Make new packages for them.</source>
   <translation>其項目將轉給其他人。請為他們重新產生任務包。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>{name} is not set aside.</source>
   <translation>{name} 並未停用。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>Only their fast grades are (--fast --undo).</source>
   <translation>只有其過快的等級被停用 (--fast --undo)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>The grades of {name} count again.</source>
   <translation>{name} 的等級已重新計入。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>{name} graded {n:# item|# items} implausibly fast.</source>
   <translation>{name} 有 {n:,} 個項目評判得異常快。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Look into it…</source>
   <translation>檢視詳情…</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Go to the calibration</source>
   <translation>前往校準</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Open the inbox</source>
   <translation>開啟收件匣</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Go to the packages</source>
   <translation>前往任務包</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>{n:# note from an assessor waits|# notes from assessors wait} for you.</source>
   <translation>有 {n:,} 條評判員的備註等您處理。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>{n:# calibration item waits|# calibration items wait} for your ruling.</source>
   <translation>{n:,} 個校準項目等待您裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>The calibration rulings have not been sent back.</source>
   <translation>校準裁定尚未發回。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>This is not a package.</source>
   <translation>這不是任務包。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>Choose the package that the lead sent.</source>
   <translation>請選擇負責人發來的任務包。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>The lead has set aside {n:# grade|# grades} of yours, so {n:it is|they are} no longer shown. Ask the lead if you do not know why.</source>
   <translation>負責人停用了您的 {n:,} 個等級，因此不再顯示。如不清楚原因，請詢問負責人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>{n:# receipt|# receipts} in {file} could not be read, on lines {lines}. The work that {n:it notes|they note} may have to be done again.</source>
   <translation>{file} 中有 {n:,} 條回執無法讀取，位於第 {lines} 行。其中記錄的工作可能需要重做。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/upgrade.py" />
   <source>The project was upgraded to the present format, after a backup. Its grades hold for the wording and the texts that it has now.</source>
   <translation>專案已在備份後升級為目前格式。其等級適用於專案現有的表述和正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/upgrade.py" />
   <source>These fields are now hidden from assessors: {names}.</source>
   <translation>以下欄位現已對評判員隱藏：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/upgrade.py" />
   <source>{n:# item was a copy|# items were copies} of another, but {n:differs|differ} in a field or an address. The grade stays with the id that was shown, and the others return to the queue.</source>
   <translation>有 {n:,} 個項目原為其他項目的副本，但欄位或網址不同。等級保留給當時顯示的編號，其餘項目重新回到待評佇列。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/messages.py" />
   <source>The project has no calibration set.</source>
   <translation>本專案沒有校準集。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/results.py" />
   <source>Means are weighted by the topics' {field}.</source>
   <translation>平均值按主題的 {field} 加權。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/results.py" />
   <source>Conclusion</source>
   <translation>結論</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/team.py" />
   <source>Wrote {n:# entry|# entries} to {file}.</source>
   <translation>已將 {n:,} 條記錄寫入 {file}。</translation>
  </message>
  <message>
   <location filename="../../assessor/files.py" />
   <source>Check the path, its permissions and the free space, then try again.</source>
   <translation>請檢查路徑、權限和剩餘空間，然後重試。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/batches.py" />
   <source>Left out {n:# row|# rows} without a document.</source>
   <translation>已略過 {n:,} 列沒有文件的記錄。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/batches.py" />
   <source>Topic {topic} is listed twice.</source>
   <translation>主題 {topic} 出現了兩次。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/batches.py" />
   <source>Remove one of the two.</source>
   <translation>請刪除其中一條。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/columns.py" />
   <source>No column has the role “{role}” here.</source>
   <translation>這裡沒有用途為「{role}」的欄。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/columns.py" />
   <source>Choose from: {names}.</source>
   <translation>可選：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/dates.py" />
   <source>“{text}” is not a date with its year first.</source>
   <translation>「{text}」不是以年份開頭的日期。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>This is not text, nor a kind of file that can be read.</source>
   <translation>這既不是文字，也不是可讀取的檔案類型。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Save a table as CSV or .xlsx, and a document as PDF, .docx or .pptx. If it is text, name its encoding (--encoding).</source>
   <translation>請將表格另存為 CSV 或 .xlsx，將文件另存為 PDF、.docx 或 .pptx。如果它是文字，請指定其編碼 (--encoding)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>This line is not valid UTF-8, and too little of the file tells its encoding.</source>
   <translation>此行不是有效的 UTF-8，而檔案中可用於判斷編碼的內容太少。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>The text is not valid {encoding}.</source>
   <translation>文字不是有效的 {encoding} 編碼。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>No header and no column of ids was found.</source>
   <translation>未找到表頭和編號欄。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>Add them. For a plain list of queries, choose the format “lines” (--format).</source>
   <translation>請補上。如果只是查詢列表，請選擇「lines」格式 (--format)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>The row is not valid CSV ({reason}).</source>
   <translation>此列不是有效的 CSV（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>Close each quoted cell, and double the quotes inside it.</source>
   <translation>帶引號的儲存格須以引號結束，其中的引號須連寫兩次。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/documents.py" />
   <source>Read {n:# document|# documents} in {file}.</source>
   <translation>已從 {file} 讀取 {n:,} 篇文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/documents.py" />
   <source>Some ids differ from pooled ones only in case or leading zeros, and were not matched: {names}.</source>
   <translation>以下編號與池中編號僅大小寫或前導零不同，未予匹配：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>Name the file's encoding (--encoding), or save it as UTF-8.</source>
   <translation>請指定檔案的編碼 (--encoding)，或另存為 UTF-8。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>It may read: {readings}</source>
   <translation>可能的內容：{readings}</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>There is no encoding called “{name}”.</source>
   <translation>沒有名為「{name}」的編碼。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>Try utf-8, utf-16, windows-1252, gb18030, big5 or shift_jis.</source>
   <translation>請嘗試 utf-8、utf-16、windows-1252、gb18030、big5 或 shift_jis。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>This is not an engine in TOML ({reason}).</source>
   <translation>這不是 TOML 格式的引擎檔案（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Write a body between single quotes, or between three of them if it has lines.</source>
   <translation>請用單引號括起請求主體；多行時用三個單引號。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“{key}” is not a key here.</source>
   <translation>此處不能使用鍵「{key}」。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>The keys are {keys}. A secret belongs in the variable that key_env names.</source>
   <translation>可用的鍵有 {keys}。機密資訊應放在 key_env 指定的變數中。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“{key}” has a value of the wrong type.</source>
   <translation>「{key}」的值類型不對。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Texts stand in quotes and numbers do not. Plain keys come before the first [table].</source>
   <translation>文字要加引號，數字不加。普通的鍵應寫在第一個 [table] 之前。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>The kind must be one of {kinds}.</source>
   <translation>類型必須是 {kinds} 之一。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“{key}” must be from {low:,} to {high:,}.</source>
   <translation>「{key}」必須在 {low:,} 到 {high:,} 之間。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>key_env is not the name of an environment variable.</source>
   <translation>key_env 不是環境變數的名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Put the key in a variable, and give that variable's name.</source>
   <translation>請把金鑰放入變數，並填寫該變數的名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“auth” names a scheme, such as basic, bearer or apikey.</source>
   <translation>「auth」應為認證方式，如 basic、bearer 或 apikey。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Each ranker needs a name of its own.</source>
   <translation>每個排序模型都需要不同的名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>The variant {name} is on another host than its engine.</source>
   <translation>變體 {name} 與其引擎不在同一主機上。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Make it an engine of its own, so that each host gets only its own key.</source>
   <translation>請將它設為單獨的引擎，使每個主機只收到自己的金鑰。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>A header cannot be sent as it is written.</source>
   <translation>有一個請求標頭無法按現在的寫法傳送。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Give each a name without blanks, and a value in ASCII on one line.</source>
   <translation>名稱不能含空格，值須為一行 ASCII 文字。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>“{path}” would show assessors how a result ranked.</source>
   <translation>「{path}」會讓評判員看到結果的排名。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>Choose another field for the title and the text.</source>
   <translation>請為標題和正文另選欄位。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>“{path}” tells how a result ranked, not which it is.</source>
   <translation>「{path}」表示結果的排名，而不能標識結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>A hit has no id at “{path}”.</source>
   <translation>有一條結果在「{path}」處沒有 ID。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>The id {id} names different documents in the indexes {one} and {other}.</source>
   <translation>ID {id} 在索引 {one} 和 {other} 中指向不同的文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>Search one index, or take {path} as the id.</source>
   <translation>請只檢索一個索引，或以 {path} 作為 ID。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>The package ir_datasets is not installed.</source>
   <translation>未安裝 ir_datasets 套件。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Install it: pip install ir_datasets</source>
   <translation>請安裝：pip install ir_datasets</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Reading {file}</source>
   <translation>正在讀取 {file}</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>ir_datasets gave no {part} ({reason}).</source>
   <translation>ir_datasets 未提供 {part}（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Check the name, and what the dataset holds, in the catalogue of ir_datasets.</source>
   <translation>請在 ir_datasets 的目錄中核對資料集的名稱和內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>nested too deeply</source>
   <translation>巢狀過深</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>cut short</source>
   <translation>內容不完整</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>This is not valid JSON of records ({reason}).</source>
   <translation>這不是有效的 JSON 記錄（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>Mend the line, or name the file's format (--format).</source>
   <translation>請修正此行，或指定檔案格式 (--format)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>a record should be an object</source>
   <translation>每條記錄應為一個物件</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Left out {n:# repeated row|# repeated rows}.</source>
   <translation>已略過 {n:,} 個重複列。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Left out {n:# row|# rows} without a grade.</source>
   <translation>已略過沒有等級的 {n:,} 列。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Left out {n:# row|# rows} marked as rejected or skipped.</source>
   <translation>已略過 {n:,} 列標記為拒絕或跳過的記錄。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>This is a project's whole log, with rulings and with grades that no longer count.</source>
   <translation>這是專案的完整日誌，其中包含裁定和已不再計入的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Export the judgments without their history, and add that file.</source>
   <translation>請匯出不含歷史的評判，然後新增該檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Mend it, or say which number it stands for (--map good=1,bad=0).</source>
   <translation>請修正，或指明它代表哪個數字 (--map good=1,bad=0)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Or name another column (--column relevance=NAME).</source>
   <translation>或指定其他欄 (--column relevance=NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>The grade “{value}” is not a whole number.</source>
   <translation>等級「{value}」不是整數。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Document {doc} of topic {topic} has the grade {grade} here, and {other} on line {line} of {file}.</source>
   <translation>主題 {topic} 的文件 {doc} 在此處的等級為 {grade}，而在 {file} 第 {line} 行為 {other}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>The second field varies, as in qrels by subtopic. Use qrels with one grade a document.</source>
   <translation>第二個欄位的值不固定，像是按子主題劃分的 qrels。請使用每篇文件只有一個等級的 qrels。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>If the sheets are different people's, give each a column “assessor”.</source>
   <translation>如果各工作表屬於不同的人，請在每個工作表中加一欄「assessor」。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>If the files are different people's, add them one by one.</source>
   <translation>如果這些檔案出自不同的人，請逐個新增。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/languages.py" />
   <source>The topic has no version in the language “{language}”.</source>
   <translation>此主題沒有「{language}」語言的版本。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines do not name both a topic and a document.</source>
   <translation>這些行沒有同時給出主題和文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>Begin each line with its topic's id.</source>
   <translation>請在每行開頭寫上主題編號。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>These lines are not a run's: topic, Q0, document, rank, score, tag.</source>
   <translation>這些行不符合執行結果的格式：主題、Q0、文件、排名、得分、標籤。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>If they are not qrels either, number the columns (--column doc_id=2 --column score=3).</source>
   <translation>如果也不是 qrels，請指定欄號 (--column doc_id=2 --column score=3)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines have a topic and a document, but no grade.</source>
   <translation>這些行有主題和文件，但沒有等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>If every pair is relevant, choose the format “smart” (--format smart).</source>
   <translation>如果每一對都是相關的，請選擇「smart」格式 (--format smart)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>These five fields look like prels: a sample, with each item's probability.</source>
   <translation>這五個欄位像是 prels：帶有各項目抽樣機率的樣本。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>For the grades alone, name columns 2 and 3 (--column doc_id=2 --column relevance=3).</source>
   <translation>如果只需要等級，請指定第 2 欄和第 3 欄 (--column doc_id=2 --column relevance=3)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines have {n} fields, like a run's, where qrels have 4.</source>
   <translation>這些行有 {n} 個欄位，像是執行結果；qrels 應有 4 個欄位。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>Add it as a run, or number the columns (--column doc_id=3 --column grade=4).</source>
   <translation>請作為執行結果新增，或指定欄號 (--column doc_id=3 --column grade=4)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/limits.py" />
   <source>A line, document or packed file is larger than {n:,} MB.</source>
   <translation>某一行、某篇文件或壓縮檔內的某個檔案超過了 {n:,} MB。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/limits.py" />
   <source>Check that this is the right file, or split it.</source>
   <translation>請確認檔案無誤，或將它拆分。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/markup.py" />
   <source>A record is cut short: its &lt;{tag}&gt; or &lt;/{tag}&gt; is missing.</source>
   <translation>有一條記錄不完整：缺少 &lt;{tag}&gt; 或 &lt;/{tag}&gt;。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/markup.py" />
   <source>Mend or remove the record.</source>
   <translation>請修正或刪除該記錄。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/memory.py" />
   <source>The columns differ in length.</source>
   <translation>各欄的長度不一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” maps a grade to something other than a whole number.</source>
   <translation>「{spec}」把等級轉換成了非整數的值。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” does not give one name one value.</source>
   <translation>「{spec}」沒有做到一個名稱對應一個值。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The results have no scores to be ordered by.</source>
   <translation>這些結果沒有可用於排序的得分。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>Name the column (--column {role}=NAME).</source>
   <translation>請指定該欄 (--column {role}=NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The scores rise with the rank, as distances do, and would reverse the order.</source>
   <translation>得分像距離一樣隨排名遞增，按得分排序會顛倒順序。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The scores and the ranks give different orders.</source>
   <translation>得分與排名給出的順序不同。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>In {file} the ranks differ from the order of the scores, first on line {line}. The scores were followed; the ranks can be instead (--order rank).</source>
   <translation>{file} 中的排名與得分順序不一致，首次出現在第 {line} 行。已按得分排序；也可以改為按排名排序 (--order rank)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>Order by rank (--order rank), or by the highest score (--order score).</source>
   <translation>請按排名排序 (--order rank)，或按得分從高到低排序 (--order score)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>A topic has the rank {rank} twice.</source>
   <translation>某個主題中排名 {rank} 出現了兩次。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>If the table has several rankers, name their column (--column ranker=NAME). If these are ties, say what orders the results (--order rank or --order score).</source>
   <translation>如果表中有多個排序模型，請指定其所在欄 (--column ranker=NAME)。如果是並列，請指定排序依據 (--order rank or --order score)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The score or rank “{value}” is not a number.</source>
   <translation>得分或排名「{value}」不是數字。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>Write it like 1200 or 12.5.</source>
   <translation>請按 1200 或 12.5 的形式填寫。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/originals/conversion.py" />
   <source>Left out {n:# file that needs|# files that need} a password: {names}. Save {n:it|them} without one, and add {n:it|them} again.</source>
   <translation>已略過 {n:,} 個需要密碼的檔案：{names}。請去掉密碼另存後重新新增。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/originals/conversion.py" />
   <source>Left out {n:# file|# files} of more than {size} MB, {unpacked} MB unpacked, or {pages:,} pages: {names}.</source>
   <translation>已略過 {n:,} 個超過 {size} MB、解壓後超過 {unpacked} MB 或超過 {pages:,} 頁的檔案：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/originals/conversion.py" />
   <source>Left out {n:# file that is|# files that are} damaged or took too long to read: {names}.</source>
   <translation>已略過 {n:,} 個已損壞或讀取超時的檔案：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/paths.py" />
   <source>“{path}” is not a valid path ({reason}).</source>
   <translation>「{path}」不是有效的路徑（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/picture_files.py" />
   <source>These pictures lie beside other documents, and are not documents of their own: {names}.</source>
   <translation>這些圖片位於其他文件旁邊，不作為獨立的文件：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/picture_files.py" />
   <source>Left out {n:# picture|# pictures}: {names}. {cause}</source>
   <translation>已略過 {n:,} 張圖片：{names}。{cause}</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It is larger than {n} MB.</source>
   <translation>圖片大於 {n} MB。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It is not a JPEG, PNG, GIF, WebP, AVIF, TIFF or BMP picture.</source>
   <translation>這不是 JPEG、PNG、GIF、WebP、AVIF、TIFF 或 BMP 圖片。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It has more than {n} million pixels.</source>
   <translation>圖片超過 {n} 百萬像素。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It is damaged or cut short.</source>
   <translation>圖片已損壞或不完整。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/preview.py" />
   <source>A picture</source>
   <translation>圖片</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>{file} has no grades: each pair counts as relevant.</source>
   <translation>{file} 中沒有等級：每一對都算作相關。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>These look like Cranfield's codes, in which 1 is best. They were read as they stand. To turn them round, translate them (--map): 1=4,2=3,3=2,4=1,-1=0.</source>
   <translation>這些像是 Cranfield 的等級代碼，其中 1 為最好。現已按原樣讀取。如要反轉，請轉換等級 (--map)：1=4,2=3,3=2,4=1,-1=0。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>No column was found for {roles} among: {columns}.</source>
   <translation>在以下各欄中未找到 {roles}：{columns}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>The columns “{one}” and “{other}” could both be the {role}, and they differ.</source>
   <translation>「{one}」和「{other}」兩欄都可能是 {role}，但內容不同。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name the column of grades (--column relevance=NAME), or a column for each judge (--column judges=NAME,NAME).</source>
   <translation>請指定等級所在的欄 (--column relevance=NAME)，或為每位評判員各指定一欄 (--column judges=NAME,NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>The column “{name}” may give the order of the results.</source>
   <translation>「{name}」欄可能表示結果的順序。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name it as the rank if the lowest is best (--column rank=NAME), or as the score (--column score=NAME). To keep the order of the rows, order by rank (--order rank).</source>
   <translation>如果數值越小越好，請將其指定為排名 (--column rank=NAME)，否則指定為得分 (--column score=NAME)。若要保持列的順序，請按排名排序 (--order rank)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>The columns {names} may hold people's grades, which assessors must not see.</source>
   <translation>欄 {names} 可能是他人給出的等級，評判員不應看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name the judges' columns (--column judges=NAME,NAME), or say that there are none (--column judges=none).</source>
   <translation>請指定各評判員的欄 (--column judges=NAME,NAME)，或說明沒有這樣的欄 (--column judges=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Topic {topic} is both “{one}” and “{other}”.</source>
   <translation>主題 {topic} 既是「{one}」又是「{other}」。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Give each query an id of its own, or go by the texts alone (--column query_id=none), or by the ids alone (--column query=none).</source>
   <translation>請為每個查詢指定各自的 ID，或只按文字 (--column query_id=none)，或只按 ID (--column query=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>This nested file has no known layout for this kind of import. Its paths are: {paths}.</source>
   <translation>此巢狀檔案不符合這類匯入的任何已知結構。其路徑有：{paths}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name a path for each role (--column {role}=PATH). The keys of a map are map.keys(@), and its values map.*</source>
   <translation>請為每種用途指定路徑 (--column {role}=PATH)。對映的鍵寫作 map.keys(@)，值寫作 map.*</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>No records were found.</source>
   <translation>未找到任何記錄。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Check that this is the right file.</source>
   <translation>請確認檔案無誤。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/rankings.py" />
   <source>An offset and a length must be whole numbers, from 0 up.</source>
   <translation>偏移量和長度必須是不小於 0 的整數。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/rankings.py" />
   <source>Document {doc} is ranked twice for topic {topic}, on lines {first} and {second}.</source>
   <translation>文件 {doc} 在主題 {topic} 的排序中出現了兩次，位於第 {first} 行和第 {second} 行。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/rankings.py" />
   <source>Remove one of the two, or name the column of rankers (--column ranker=NAME).</source>
   <translation>請刪除其中一條，或指定排序模型所在的欄 (--column ranker=NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/ranklib.py" />
   <source>The line does not give a grade, a topic and, after #, a document.</source>
   <translation>此行沒有依次給出等級、主題以及 # 之後的文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>There is no format “{name}” for this kind of file.</source>
   <translation>此類檔案沒有「{name}」格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>Results cannot be ordered by “{name}”.</source>
   <translation>無法按「{name}」對結果排序。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>Read as {encoding}: {names}.</source>
   <translation>已按 {encoding} 編碼讀取：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>Files of another kind left out: {names}.</source>
   <translation>已略過其他類型的檔案：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Another table also has results of {name}.</source>
   <translation>另一張表中也有 {name} 的結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Put each ranker's results in one table.</source>
   <translation>請將每個排序模型的結果放在同一張表中。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>The date “{text}” does not have its year first, and is not used. You can give the date yourself (--date).</source>
   <translation>日期「{text}」不以年份開頭，未被採用。可以自行指定日期 (--date)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>These rankers found nothing for any query, and are left out: {names}.</source>
   <translation>這些排序模型對所有查詢都沒有結果，已略過：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>The latency “{value}” is not a time.</source>
   <translation>延遲「{value}」不是有效的時長。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>The results of one query have different latencies.</source>
   <translation>同一查詢的各條結果延遲不一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Mend the line, or say that no column has latencies (--column latency=none).</source>
   <translation>請修正該行，或指明沒有延遲欄 (--column latency=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>{file} also gives a run {name}.</source>
   <translation>{file} 中也有名為 {name} 的執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Rename one of the files.</source>
   <translation>請重新命名其中一個檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>A run's type cannot be “{value}”.</source>
   <translation>執行結果的類型不能是「{value}」。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Write automatic or manual, or leave it empty.</source>
   <translation>請填寫 automatic 或 manual，或者留空。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>An id is missing.</source>
   <translation>缺少編號。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Fill it in, or remove the row.</source>
   <translation>請補上編號，或刪除此列。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Run {name} is listed twice, differently.</source>
   <translation>執行結果 {name} 列出了兩次，且內容不同。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Irrelevant</source>
   <translation>無關</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Has nothing to do with the query.</source>
   <translation>與查詢毫無關係。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Related</source>
   <translation>有關聯</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is on the query's subject, and does not answer it.</source>
   <translation>與查詢的話題有關，但沒有回答它。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Highly relevant</source>
   <translation>高度相關</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Answers the query, unclearly or amid other matter.</source>
   <translation>回答了查詢，但不夠清楚，或夾雜其他內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Perfectly relevant</source>
   <translation>完全相關</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is devoted to the query, and has the exact answer.</source>
   <translation>專門針對該查詢，並給出了確切答案。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Not relevant</source>
   <translation>不相關</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Has nothing that helps with the topic.</source>
   <translation>沒有任何對該主題有用的資訊。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Partially relevant</source>
   <translation>部分相關</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Meets a part of the searcher's need.</source>
   <translation>滿足了檢索者的部分需求。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is about the topic, and covers it well.</source>
   <translation>專門討論該主題，且內容充分。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is not what the shopper is looking for.</source>
   <translation>不是購物者要找的商品。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Complement</source>
   <translation>互補品</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is used together with what the shopper wants.</source>
   <translation>與購物者想要的商品搭配使用。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Substitute</source>
   <translation>替代品</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Misses a part of the query, and could serve instead.</source>
   <translation>不完全符合查詢，但可以替代。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Exact</source>
   <translation>完全匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Meets everything that the query asks for.</source>
   <translation>滿足查詢的全部要求。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>“{spec}” is not a scale.</source>
   <translation>「{spec}」不是有效的等級標準。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Write binary, trec-dl, ntcir or esci, a range like 0-3, a list like 0,1,3, or the name of a .toml file.</source>
   <translation>請寫 binary、trec-dl、ntcir 或 esci，0-3 這樣的範圍，0,1,3 這樣的列表，或 .toml 檔案的名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>This is not a scale in TOML ({reason}).</source>
   <translation>這不是 TOML 格式的等級標準（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Give each grade a [[grades]] table with a value, a name and a definition.</source>
   <translation>請為每個等級寫一個 [[grades]] 表，包含 value、name 和 definition。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>“{key}” is unknown, missing or of the wrong type</source>
   <translation>「{key}」無法識別、缺失或類型有誤</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Sheets left out: {names}.</source>
   <translation>已略過的工作表：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>The workbook is larger than {n:,} MB once it is unpacked.</source>
   <translation>該工作簿解壓後超過 {n:,} MB。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Save as CSV.</source>
   <translation>請儲存為 CSV。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>The sheet reaches over more than 100 million cells.</source>
   <translation>該工作表的範圍超過 1 億個儲存格。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Delete any stray cell far from the table. Ctrl+End goes to the last one.</source>
   <translation>請刪除遠離表格的零散儲存格。按 Ctrl+End 可轉到最後一個儲存格。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Cell {cell} should hold an id or a query, but has a date or an error: {value}.</source>
   <translation>儲存格 {cell} 應為編號或查詢，卻是日期或錯誤值：{value}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Enter the ids again in a column formatted as text.</source>
   <translation>請將該欄設為文字格式，再重新輸入編號。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>The file is damaged or cut short ({reason}).</source>
   <translation>檔案已損壞或不完整（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Copy, download or save it again.</source>
   <translation>請重新複製、下載或儲存。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>No file was named.</source>
   <translation>未指定檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Name a file or a folder.</source>
   <translation>請指定檔案或資料夾。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Archives are nested more than {n} deep.</source>
   <translation>壓縮檔巢狀超過 {n} 層。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Unpack the outer ones first.</source>
   <translation>請先解開外層壓縮檔。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>The archive does not say in which encoding its files are named.</source>
   <translation>壓縮檔沒有說明其檔名使用的編碼。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/spoilt_ids.py" />
   <source>The id “{id}” is a date, among ids such as “{other}”. A spreadsheet has probably changed it.</source>
   <translation>編號「{id}」是日期，而其他編號形如「{other}」。它很可能被試算表改動過。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/spoilt_ids.py" />
   <source>The project has no document “{id}”, but it has “{other}”. A spreadsheet has probably changed the id.</source>
   <translation>專案中沒有文件「{id}」，但有「{other}」。該編號很可能被試算表改動過。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The ids above are whole numbers that end in .0, and “{id}” is not.</source>
   <translation>上面的編號都是以 .0 結尾的整數，而「{id}」不是。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>If the .0 belongs to the ids, move this row to the top.</source>
   <translation>如果 .0 是編號的一部分，請把此列移到最前面。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” has a blank in it or is too long.</source>
   <translation>編號「{id}」含有空格或過長。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Qrels cannot hold it. Change it, or name another column (--column).</source>
   <translation>qrels 無法容納這樣的編號。請修改，或指定另一欄 (--column)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Write %20 for a blank, as in ids that come from an engine.</source>
   <translation>請像來自搜尋引擎的編號那樣，把空格寫成 %20。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” is a number that a spreadsheet has rounded.</source>
   <translation>編號「{id}」是被試算表舍入過的數字。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” is a spreadsheet's error.</source>
   <translation>編號「{id}」是試算表的錯誤值。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The line has {n:# field|# fields}, not {expected}.</source>
   <translation>此行有 {n:,} 個欄位，應為 {expected} 個。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>This format needs a query, and these topics have no title: {ids}.</source>
   <translation>此格式需要查詢，但以下主題沒有標題：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>Add the topics first, or choose another format.</source>
   <translation>請先新增主題，或選擇其他格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>Topics {one} and {other} have the same title, and this format would mix their grades.</source>
   <translation>主題 {one} 和 {other} 的標題相同，此格式會混淆它們的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>Change one of the titles, or choose another format.</source>
   <translation>請修改其中一個標題，或選擇其他格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Topic {topic} differs from the one on line {line} of {file}.</source>
   <translation>主題 {topic} 與 {file} 第 {line} 行的同號主題不一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Give each topic an id of its own.</source>
   <translation>請為每個主題指定不同的編號。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Repeated topics were read once: {names}.</source>
   <translation>重複的主題只讀取了一次：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>No column of ids was found, so ids were made from the queries.</source>
   <translation>未找到編號欄，已根據查詢產生編號。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Topic {topic} has no text.</source>
   <translation>主題 {topic} 沒有內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>The frequency “{value}” can be read in two ways.</source>
   <translation>頻次「{value}」有兩種讀法。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>“{value}” is not a count.</source>
   <translation>「{value}」不是有效的次數。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Write it in digits alone.</source>
   <translation>請只用數字填寫。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/writing.py" />
   <source>Excel holds at most {n:,} rows.</source>
   <translation>Excel 最多容納 {n:,} 列。</translation>
  </message>
  <message>
   <location filename="../../assessor/i18n.py" />
   <source>{names} and {n:,} more</source>
   <translation>{names} 及另外 {n:,} 項</translation>
  </message>
  <message>
   <location filename="../../assessor/i18n.py" />
   <source>Choose one of: {names}.</source>
   <translation>請從中選擇一個：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>{file}, line {line}: {words}</source>
   <translation>{file} 第 {line} 行：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>The file was moved, deleted or replaced while it was open.</source>
   <translation>檔案在開啟期間被移動、刪除或替換了。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>The file is locked by another task or program.</source>
   <translation>檔案正被其他任務或程式鎖定。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Wait for it to finish, then try again.</source>
   <translation>請等它結束後重試。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Another program has this file open.</source>
   <translation>另一個程式正開啟著此檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Close it there, or wait until it is copied, then try again.</source>
   <translation>請在該程式中關閉它，或等它複製完畢，然後重試。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>The file is damaged, or was only partly copied.</source>
   <translation>檔案已損壞，或未複製完整。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Copy it again, or restore a backup.</source>
   <translation>請重新複製，或從備份恢復。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Marginal</source>
   <translation>略微相關</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Touches on the topic, but adds little.</source>
   <translation>涉及該主題，但有用的資訊很少。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Relevant</source>
   <translation>相關</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Has information that helps with the topic.</source>
   <translation>含有對該主題有用的資訊。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Perfect</source>
   <translation>完美匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is exactly what the searcher wants.</source>
   <translation>正是搜尋者想要的內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Junk</source>
   <translation>垃圾內容</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is spam, or of no use for any topic.</source>
   <translation>屬於垃圾資訊，或對任何主題都沒有用。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>A scale needs from 2 to {most} different grades.</source>
   <translation>等級標準需要 2 到 {most} 個不同的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Write it like 0-3 or 0,1,3.</source>
   <translation>請按 0-3 或 0,1,3 的形式填寫。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Relevance cannot begin at {grade} on the scale {scale}.</source>
   <translation>在等級標準 {scale} 中，不能以 {grade} 作為相關的最低等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Choose a grade of the scale that is above 0.</source>
   <translation>請選擇等級標準中大於 0 的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/pooling/adaptive.py" />
   <source>Learning from the judgments</source>
   <translation>正在從已有評判中學習</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>The key has a character that a header cannot hold.</source>
   <translation>金鑰含有請求標頭不能容納的字元。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>The reply of {host} is no chat completion.</source>
   <translation>{host} 的回應不是對話補全格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>{host} answered with status {status}.</source>
   <translation>{host} 傳回了狀態碼 {status}。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>Check the key (--key-env).</source>
   <translation>請檢查金鑰 (--key-env)。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>Check the model's name, and the address, which usually ends in /v1.</source>
   <translation>請檢查模型名稱和地址，地址通常以 /v1 結尾。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>Send fewer requests at once (--parallel), or in a second (--rate).</source>
   <translation>請減少同時請求數 (--parallel)或每秒請求數 (--rate)。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The address leads on to {host}, which was not contacted.</source>
   <translation>該地址跳轉到 {host}，未連線該主機。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The system's proxy settings cannot be used.</source>
   <translation>無法使用系統的代理設定。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY.</source>
   <translation>請檢查 HTTP_PROXY、HTTPS_PROXY、ALL_PROXY 和 NO_PROXY。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} redirects the request.</source>
   <translation>{host} 重新導向了請求。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Give the address that it leads to.</source>
   <translation>請填寫重新導向後的地址。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} redirects in a circle.</source>
   <translation>{host} 的重新導向形成了循環。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The reply of {host} is larger than {n:g} MB.</source>
   <translation>{host} 的回應大於 {n:g} MB。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>No certificate can be read from this file.</source>
   <translation>無法從此檔案讀取憑證。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Name a file of certificates in PEM format.</source>
   <translation>請指定 PEM 格式的憑證檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The certificate of {host} is not trusted.</source>
   <translation>{host} 的憑證不受信任。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>If your organisation issued it, name its certificate file (--ca-file).</source>
   <translation>如果它由貴單位簽發，請指定相應的憑證檔案 (--ca-file)。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} did not answer in time.</source>
   <translation>{host} 未及時回應。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} cannot be reached.</source>
   <translation>無法連線 {host}。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Check the address, the network and the proxy settings.</source>
   <translation>請檢查地址、網路和代理設定。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The reply of {host} was damaged or cut short.</source>
   <translation>{host} 的回應已損壞或不完整。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/escaping.py" />
   <source>A query cannot stand in a script's source, where it would be run.</source>
   <translation>查詢不能放在指令碼原始碼中，否則會被當作程式碼執行。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/escaping.py" />
   <source>Put it among the script's params.</source>
   <translation>請把它放在指令碼的 params 中。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/keys.py" />
   <source>This computer has no key or password for {host}.</source>
   <translation>這台電腦沒有 {host} 的金鑰或密碼。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/keys.py" />
   <source>Enter it in the engine's set-up, or name a variable that holds it (key_env).</source>
   <translation>請在引擎設定中輸入，或指定存放它的變數（key_env）。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>It said: “{words}”</source>
   <translation>引擎的說明：「{words}」</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The reply is a web page or XML, and not JSON.</source>
   <translation>回應是網頁或 XML，而不是 JSON。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Check the address. A proxy or a sign-in page may stand in the way.</source>
   <translation>請檢查地址。中間可能有代理或登入頁面。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The reply is not valid JSON, or was cut short.</source>
   <translation>回應不是有效的 JSON，或被截斷了。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Check the key or password, and how it is sent.</source>
   <translation>請檢查金鑰或密碼及其傳送方式。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Check the address and the index.</source>
   <translation>請檢查地址和索引。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Ask fewer queries a second (rate).</source>
   <translation>請降低每秒的查詢數（rate）。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The engine answered with status {status}.</source>
   <translation>引擎傳回了狀態碼 {status}。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>No index has this name.</source>
   <translation>沒有這個名稱的索引。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The engine reports an error.</source>
   <translation>引擎報告了錯誤。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The engine gave only a part of its results.</source>
   <translation>引擎只傳回了部分結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>The request of {name} has no place for the query.</source>
   <translation>{name} 的請求中沒有放查詢的位置。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>Write {placeholder} in the address or the body.</source>
   <translation>請在地址或請求主體中寫入 {placeholder}。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>The request has a page size, but no place for the page.</source>
   <translation>請求設定了每頁條數，卻沒有放頁碼的位置。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>The engine gave its first page again in place of the next.</source>
   <translation>引擎沒有返回下一頁，而是重複了第一頁。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>Check where the request names the page or the offset.</source>
   <translation>請檢查請求中指定頁碼或偏移量的位置。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/templates.py" />
   <source>The body is not valid JSON, at its line {n} ({reason}).</source>
   <translation>請求主體不是有效的 JSON，問題在第 {n} 行（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/pictures.py" />
   <source>Fetching pictures</source>
   <translation>正在取得圖片</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/secrets.py" />
   <source>The environment variable {name} is not set.</source>
   <translation>未設定環境變數 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/secrets.py" />
   <source>Set it to the key before the program starts.</source>
   <translation>請在啟動程式前將它設為金鑰。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/secrets.py" />
   <source>This computer has no keyring, so the key lasts only until you close the program. To keep it, name an environment variable that holds it.</source>
   <translation>這台電腦沒有金鑰環，金鑰只保留到程式關閉。若要長期使用，請指定存放金鑰的環境變數。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Interpolated precision</source>
   <translation>插值精確率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Topics. Above the line, {a} is better.</source>
   <translation>主題（大於 0 表示 {a} 更好）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Depth</source>
   <translation>深度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Relevant documents found</source>
   <translation>已發現的相關文件</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>People have judged the runs' whole top {k}, so nothing is estimated.</source>
   <translation>人工已完整評判執行結果的前 {k} 位，因此無需估計。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>These are estimates of what judging the runs' whole top {k} would give. People have judged {n:,} of {all:,} items.</source>
   <translation>這些是對完整評判執行結果前 {k} 位所得結果的估計。{all:,} 個項目中，人工已評判 {n:,} 個。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The reference set {model} helps to predict the rest.</source>
   <translation>參考集 {model} 幫助預測其餘項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The 95% intervals cover the luck of the draw. They leave out that other topics or other assessors would give other scores.</source>
   <translation>95% 區間涵蓋抽樣的隨機性，不包括換用其他主題或其他評判員帶來的差異。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>For nDCG, the ideal ranking is that of all the runs' top results, averaged over their likely grades. Its intervals are approximate, and mostly on the wide side.</source>
   <translation>nDCG 的理想排序取自所有執行結果的靠前結果，並按其可能的等級取平均。其區間是近似的，通常偏寬。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>For {n:# topic|# topics} the latest round is unfinished, and does not count yet.</source>
   <translation>有 {n:,} 個主題的最新一輪尚未完成，暫不計入。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{n:# item has|# items have} no text, or could not be judged. As in a score, such an item earns nothing, but the intervals reach to what it might have earned.</source>
   <translation>有 {n:,} 個項目沒有正文或無法評判。與計分時一樣，這類項目不得分，但區間會涵蓋它們本可能得到的分數。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{n:# grade is|# grades are} not from a finished round of the sample, and would bias the estimates. They are not used.</source>
   <translation>有 {n:,} 個等級不屬於樣本中已完成的輪次，會使估計產生偏差，因此未被使用。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The model has no label for {n:# item|# items}, which only costs precision.</source>
   <translation>模型缺少 {n:,} 個項目的標註，這只會降低精度。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} is ahead by an estimated {gap:.3f} in {measure} (95% interval {low:z.3f} to {high:z.3f}).</source>
   <translation>估計 {a} 的 {measure} 領先 {gap:.3f}（95% 區間 {low:z.3f} 至 {high:z.3f}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} and {b} have the same {measure}.</source>
   <translation>{a} 與 {b} 的 {measure} 相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} is ahead by {gap:.3f} in {measure}.</source>
   <translation>{a} 的 {measure} 領先 {gap:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>One topic is too few to tell {a} from {b}.</source>
   <translation>只有一個主題，不足以區分 {a} 與 {b}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>With the topics' variation, it is {low:z.3f} to {high:z.3f}.</source>
   <translation>計入主題間的差異後，區間為 {low:z.3f} 至 {high:z.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} is better than {b}.</source>
   <translation>{a} 優於 {b}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>About {n:# more judgment|# more judgments} would settle {a} against {b}, if the gap holds.</source>
   <translation>若差距不變，再評判約 {n:,} 條即可分出 {a} 與 {b} 的高下。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} beats {b} on these topics, but may not on others.</source>
   <translation>在這些主題上 {a} 勝過 {b}，但在其他主題上未必如此。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>About {n:# more judgment|# more judgments} would settle {a} against {b} on these topics, if the gap holds.</source>
   <translation>若差距不變，再評判約 {n:,} 條即可分出 {a} 與 {b} 在這些主題上的高下。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The sample cannot tell {a} from {b}.</source>
   <translation>該樣本無法區分 {a} 與 {b}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>A verdict that holds for other topics too would likely take more topics.</source>
   <translation>要得出對其他主題也成立的結論，很可能需要更多主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{run} scores {estimate:.3f} in {measure}.</source>
   <translation>{run} 的 {measure} 為 {estimate:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{run} scores an estimated {estimate:.3f} in {measure}.</source>
   <translation>{run} 的 {measure} 估計為 {estimate:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The 95% interval is {low:.3f} to {high:.3f}.</source>
   <translation>95% 區間為 {low:.3f} 至 {high:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>A rehearsal: from a third of the judgments, {held:,} of {n:# interval holds|# intervals hold} the true score.</source>
   <translation>演練：只用三分之一的評判，{n:,} 個區間中有 {held:,} 個包含真實得分。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>These results are judged in full, so they need no estimates. This is what a sample of {n:# item|# items} would have given. The estimates are off by {error:.3f} on average.</source>
   <translation>這些結果已全部評判，無需估計。這裡顯示的是 {n:,} 個項目的樣本會給出的結果。估計值的平均誤差為 {error:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>Everything is judged, so {model} has nothing to add.</source>
   <translation>所有項目都已評判，因此 {model} 沒有可補充的。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{model} helps: it makes the intervals {share:.0%} narrower.</source>
   <translation>{model} 有幫助：它使區間縮小了 {share:.0%}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{model} does not help: the intervals are no narrower with it.</source>
   <translation>{model} 沒有幫助：用了它區間也沒有變窄。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>Its grades run from {low} to {high}, unlike the project's. The estimates allow for that, but its grades cannot be compared with people's one by one.</source>
   <translation>它的等級從 {low} 到 {high}，與專案的不同。估計已考慮這一點，但無法將它的等級與人工等級逐一比較。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>It gives people's grade to {same:.0%} of the top results, and agrees with them on whether one is relevant for {same_side:.0%}. It calls {relevant_by_model:.0%} relevant, and people {relevant_by_people:.0%}. This rests on {n:# item|# items}, weighted by their chances.</source>
   <translation>在靠前的結果中，它有 {same:.0%} 與人工等級相同，有 {same_side:.0%} 在是否相關上與人工一致。它判為相關的佔 {relevant_by_model:.0%}，人工為 {relevant_by_people:.0%}。這基於 {n:,} 個項目，並按抽中機率加權。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>Its grades are furthest above people's on {topics}.</source>
   <translation>它的等級高出人工最多的主題是 {topics}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Whether other grades would change the order of the runs is unknown.</source>
   <translation>尚不知道換用其他等級是否會改變執行結果的排名。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The labels of {name} put the runs in much the same order.</source>
   <translation>按 {name} 的標註，執行結果的排名基本相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The labels of {name} put the runs in another order.</source>
   <translation>按 {name} 的標註，執行結果的排名有所不同。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The disagreements change the order, so do not trust small gaps between runs.</source>
   <translation>分歧會改變排名，因此不要輕信執行結果之間的小差距。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Too few items were judged twice to tell whether the order would hold.</source>
   <translation>經兩人評判的項目太少，無法判斷排名是否穩定。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The disagreements hardly change the order of the runs.</source>
   <translation>分歧幾乎不改變執行結果的排名。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>In the worst draws of grades at random, tau is {tau:.2f}.</source>
   <translation>隨機抽取等級時，最差情況下 tau 為 {tau:.2f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under the grades of {name}, tau is {tau:.2f}.</source>
   <translation>採用 {name} 的等級時，tau 為 {tau:.2f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The same order has 1, and from 0.9 two orders count as alike.</source>
   <translation>排名完全相同時為 1，達到 0.9 即視為相近。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>No one assessor's grades change it, but a mixture of them can.</source>
   <translation>任何一位評判員的等級都不會改變順序，但混合使用時可能改變。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{share:.0%} of the items were judged twice.</source>
   <translation>{share:.0%} 的項目經過兩人評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under each assessor's grades</source>
   <translation>按各評判員的等級</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under grades drawn at random</source>
   <translation>按隨機抽取的等級</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under reference sets</source>
   <translation>按參考集</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Leaving one team out</source>
   <translation>逐一排除團隊</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Relevant documents by team</source>
   <translation>各團隊的相關文件</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Relevant documents by depth</source>
   <translation>各深度的相關文件</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>That is on the {n:,} items that both graded.</source>
   <translation>統計的是雙方都評判過的 {n:,} 個項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Nobody is clearly stricter than anybody else.</source>
   <translation>沒有人明顯比別人更嚴格。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{a} and {b} give the same grade to {share:.0%} of {n:# item|# items}.</source>
   <translation>在 {n:,} 個項目中，{a} 與 {b} 有 {share:.0%} 給出相同等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{name} grades higher than {other} on {more:.0%} of the items, and lower on {less:.0%}.</source>
   <translation>{name} 在 {more:.0%} 的項目上給出的等級高於 {other}，在 {less:.0%} 的項目上更低。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{name} calls {more:.0%} of the items relevant, and {other} only {less:.0%}.</source>
   <translation>{name} 將 {more:.0%} 的項目判為相關，而 {other} 為 {less:.0%}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{name} gives the grade {grade} on {more:.0%} of the items, and {other} on {less:.0%}.</source>
   <translation>{name} 給 {more:.0%} 的項目評了等級 {grade}，而 {other} 為 {less:.0%}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Two assessors give the same grade {share:.0%} of the time.</source>
   <translation>兩位評判員給出相同等級的比例為 {share:.0%}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>No item has been judged by two assessors, so there is no coefficient.</source>
   <translation>沒有項目經兩位評判員評判，因此無法計算係數。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>On {n:# shared item|# shared items}, pooled over topics, two assessors give the same grade {share:.0%} of the time.</source>
   <translation>彙總各主題的 {n:,} 個共同項目，兩位評判員給出相同等級的比例為 {share:.0%}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{counted} Alpha is undefined ({reason}).</source>
   <translation>{counted}Alpha 無法計算（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{counted} Krippendorff's ordinal alpha is {alpha:.2f} (95% interval {low:.2f} to {high:.2f}); 0 is chance, 1 is full agreement.</source>
   <translation>{counted}Krippendorff 定序 alpha 為 {alpha:.2f}（95% 信賴區間 {low:.2f} 至 {high:.2f}）；0 為隨機水平，1 為完全一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>After</source>
   <translation>之後</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Same grade</source>
   <translation>一致率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Alpha</source>
   <translation>Alpha</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Alpha, high</source>
   <translation>Alpha 上限</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Interval alpha</source>
   <translation>定距 alpha</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Alpha, low</source>
   <translation>Alpha 下限</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Nominal alpha</source>
   <translation>定類 alpha</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assessor</source>
   <translation>評判員</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assessors</source>
   <translation>評判員</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assigned</source>
   <translation>已分配</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Backup</source>
   <translation>備份</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Batch</source>
   <translation>批次</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Before</source>
   <translation>之前</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Best of all</source>
   <translation>全體最高</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Blind</source>
   <translation>盲評</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Cannot judge</source>
   <translation>無法評判</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Capacity</source>
   <translation>工作量</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Changed</source>
   <translation>有變化</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Identical copies</source>
   <translation>相同副本</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Date</source>
   <translation>日期</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Day</source>
   <translation>日期</translation>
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
   <translation>描述</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Difference</source>
   <translation>差值</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Document</source>
   <translation>文件</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Documents</source>
   <translation>文件</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Entries</source>
   <translation>記錄數</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Estimate</source>
   <translation>估計值</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Example</source>
   <translation>範例</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Field</source>
   <translation>欄位</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>File</source>
   <translation>檔案</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Finished topics</source>
   <translation>已完成主題</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Fleiss' kappa</source>
   <translation>Fleiss kappa</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Frequency</source>
   <translation>頻次</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grades</source>
   <translation>等級</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Has text</source>
   <translation>有正文</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Highest</source>
   <translation>最高</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Hours</source>
   <translation>小時</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Hours left</source>
   <translation>剩餘工時</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Hours spent</source>
   <translation>已用工時</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Id</source>
   <translation>編號</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Impact</source>
   <translation>影響</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Items</source>
   <translation>項目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>95% interval</source>
   <translation>95% 區間</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Overlap</source>
   <translation>重合度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Judged</source>
   <translation>已評判</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Judgments</source>
   <translation>評判記錄</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kappa</source>
   <translation>Kappa</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Linear</source>
   <translation>線性加權</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Quadratic</source>
   <translation>二次加權</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kappa, topic mean</source>
   <translation>Kappa 主題平均值</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kind</source>
   <translation>種類</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Labels</source>
   <translation>標註</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Latency, ms</source>
   <translation>延遲（毫秒）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>95th percentile, ms</source>
   <translation>P95（毫秒）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Later</source>
   <translation>暫緩</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Left</source>
   <translation>剩餘</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Lowest</source>
   <translation>最低</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Made</source>
   <translation>建立時間</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Measure</source>
   <translation>指標</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Median</source>
   <translation>中位數</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Name</source>
   <translation>名稱</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Narrative</source>
   <translation>詳細說明</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>New items</source>
   <translation>新增項目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Note</source>
   <translation>備註</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Of</source>
   <translation>所屬</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Disagreements</source>
   <translation>分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Near-duplicate</source>
   <translation>近似重複文件</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Its grade</source>
   <translation>該文件等級</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Others on the same items</source>
   <translation>他人（相同項目）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Outdated</source>
   <translation>已過時</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Pinned</source>
   <translation>已固定</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Place</source>
   <translation>名次</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Place without its team</source>
   <translation>排除本團隊後的名次</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Project</source>
   <translation>專案</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Query</source>
   <translation>查詢</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Topic</source>
   <translation>主題</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Rank</source>
   <translation>排名</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Ranker</source>
   <translation>排序模型</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Reference set</source>
   <translation>參考集</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Reference sets</source>
   <translation>參考集</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grade</source>
   <translation>等級</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Surely relevant</source>
   <translation>確定相關</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Called relevant</source>
   <translation>判為相關</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Results</source>
   <translation>結果數</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Round</source>
   <translation>輪次</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Rulings</source>
   <translation>裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Run</source>
   <translation>執行結果</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Type</source>
   <translation>類型</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Runs</source>
   <translation>執行結果</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Score</source>
   <translation>得分</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Score without its team</source>
   <translation>排除本團隊後的得分</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Seconds each</source>
   <translation>每條秒數</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Seed</source>
   <translation>隨機種子</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Shown</source>
   <translation>顯示</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Snippet</source>
   <translation>摘要</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Source</source>
   <translation>來源</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Beside the best</source>
   <translation>與最佳相比</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>State</source>
   <translation>狀態</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kendall's tau</source>
   <translation>Kendall tau</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Team</source>
   <translation>團隊</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Text</source>
   <translation>正文</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Time</source>
   <translation>時間</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Title</source>
   <translation>標題</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Topics</source>
   <translation>主題</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Found by it alone</source>
   <translation>獨自檢出</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Unjudged</source>
   <translation>未評判</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>What</source>
   <translation>匯出內容</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Withdrawn</source>
   <translation>已撤回</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>No text</source>
   <translation>缺少正文</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Worst of all</source>
   <translation>全體最低</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grade {value}</source>
   <translation>等級 {value}</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>The key to the names is in {file}. Keep it to yourself.</source>
   <translation>匿名對照表在 {file} 中，請勿外傳。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>{n:# cell was|# cells were} cut at 32,767 characters, the most that Excel holds. A CSV file has them whole.</source>
   <translation>有 {n:,} 個儲存格在 32,767 個字元處被截斷，這是 Excel 的上限。CSV 檔案可保留完整內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/page.py" />
   <source>Contents</source>
   <translation>目錄</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/page.py" />
   <source>Made with Assessor {version}.</source>
   <translation>由 Assessor {version} 產生。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>{n:# item is|# items are} left to judge.</source>
   <translation>還有 {n:,} 個項目待評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Judging cannot begin: the pool's documents have no text yet.</source>
   <translation>還不能開始評判：池中的文件尚無正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Add the collection. Only the pooled documents are kept.</source>
   <translation>請新增文件集。只會保留池中的文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Everything is judged. Scores and qrels wait for the rulings.</source>
   <translation>已全部評判。得分和 qrels 還需等待裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Everything is judged.</source>
   <translation>已全部評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>At the pace so far, that takes about {n:# minute|# minutes}.</source>
   <translation>按目前的速度，約需 {n:,} 分鐘。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>At the pace so far, that takes about {hours:.1f} hours.</source>
   <translation>按目前的速度，約需 {hours:.1f} 小時。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Summary</source>
   <translation>摘要</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Agreement</source>
   <translation>一致性</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Collection</source>
   <translation>測試集</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Pooling method</source>
   <translation>建池方法</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Scale</source>
   <translation>等級標準</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Effort</source>
   <translation>評判投入</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The qrels</source>
   <translation>相關性判定（qrels）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>This rests on {judged:# judged search result|# judged search results} for {topics:# topic|# topics}.</source>
   <translation>依據是 {topics:,} 個主題的 {judged:,} 條已評判的搜尋結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>For this page and its qrels, the rule {rule} settles the open disagreements.</source>
   <translation>本頁及其 qrels 按規則 {rule} 處理未裁定的分歧。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Grades from {grade} count as relevant.</source>
   <translation>等級 {grade} 及以上算作相關。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Copies are judged once, and count once here.</source>
   <translation>副本只評判一次，此處也只計一次。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Hours are active time in the judging screen. Imported labels have none.</source>
   <translation>工時指在評判介面中的實際操作時間。匯入的標註不計工時。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The SHA-256 checksum of the qrels in TREC form:</source>
   <translation>TREC 格式 qrels 的 SHA-256 總和檢查碼：</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>Estimates</source>
   <translation>估計</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>The model</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>How the estimates are made</source>
   <translation>估計方法</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>People grade lower</source>
   <translation>人工等級更低</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>The same</source>
   <translation>相同</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>People grade higher</source>
   <translation>人工等級更高</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>The model's grade</source>
   <translation>模型給的等級</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>Items were drawn at random from the runs' top {k}, by priority sampling with recorded probabilities. The more the runs differ on an item's rank, the likelier it was to be drawn. Copies were drawn as one, and what was in the pool before counts as certain.</source>
   <translation>項目以優先順序抽樣從執行結果的前 {k} 位中隨機抽取，並記錄了抽中機率。各執行結果對某項目的排名分歧越大，它越可能被抽中。副本作為一個整體抽取，此前已入池的項目視為必然抽中。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>An ordinal regression on the runs' ranks, the topic and any model's labels predicts each item's grade from the other judged items. The errors of these predictions on the drawn items, weighted by their probabilities, correct each score. So a poor model can widen an interval, but does not bias it. The qrels hold only people's grades.</source>
   <translation>以執行結果的排名、主題及模型標註（如有）為變數的有序迴歸，根據其他已評判項目預測每個項目的等級。再將這些預測在抽中項目上的誤差按機率加權，用來校正每個得分。因此，差的模型可能使區間變寬，但不會造成偏差。qrels 只包含人工給出的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Scores</source>
   <translation>得分</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Trend</source>
   <translation>趨勢</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>The top two runs</source>
   <translation>前兩名執行結果</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Audit, by {measure}</source>
   <translation>可靠性分析（按 {measure}）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>All measures</source>
   <translation>全部指標</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Precision and recall of the best runs</source>
   <translation>最優執行結果的精確率與召回率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>These are the topics on which they differ most.</source>
   <translation>以下是兩者差距最大的主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_trend.py" />
   <source>Each ranker over time</source>
   <translation>各排序模型隨時間的變化</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/tables.py" />
   <source>yes</source>
   <translation>是</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/tables.py" />
   <source>no</source>
   <translation>否</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>Wrote a folder for {n:# team|each of # teams}.</source>
   <translation>已為 {n:,} 個團隊各寫入一個資料夾。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>{run} is in place {place} of {n:# run|# runs}.</source>
   <translation>{run} 在 {n:,} 個執行結果中排第 {place} 名。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>Its {measure} is {score:.3f}. The best of all runs is {best:.3f}, and the median {median:.3f}. Runs in neighbouring places may differ only by chance.</source>
   <translation>其 {measure} 為 {score:.3f}。全體最高為 {best:.3f}，中位數為 {median:.3f}。名次相近的執行結果之間的差距可能出於偶然。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>By topic</source>
   <translation>按主題</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>There are too many to show here. They are in {file}.</source>
   <translation>數量太多，無法在此顯示。它們都在 {file} 中。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>The table's scores differ, since they are over the {n:# topic|# topics} that all its snapshots share.</source>
   <translation>表中的得分有所不同，因為它們基於表中所有快照共有的 {n:,} 個主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>It is too early to tell how {ranker} has done since {since}.</source>
   <translation>現在還無法判斷 {ranker} 自 {since} 以來的變化。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} got better since {since}.</source>
   <translation>{ranker} 比 {since} 時更好了。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} got worse since {since}.</source>
   <translation>{ranker} 比 {since} 時變差了。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} shows no clear change since {since}.</source>
   <translation>{ranker} 與 {since} 相比沒有明顯變化。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} scores just as on {since}.</source>
   <translation>{ranker} 的得分與 {since} 時完全相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>Its {measure} went from {before:.3f} to {after:.3f}. Of {n:# topic|# topics}, {wins} got better and {losses} worse.</source>
   <translation>其 {measure} 從 {before:.3f} 變為 {after:.3f}。{n:,} 個主題中，{wins} 個變好，{losses} 個變差。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} lost most on {titles}.</source>
   <translation>{ranker} 下降最多的是 {titles}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>Undated</source>
   <translation>無日期</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} and {b} have the same {measure} on every topic.</source>
   <translation>{a} 與 {b} 在每個主題上的 {measure} 都相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>No grades of the {n:# unjudged result|# unjudged results} can change this.</source>
   <translation>無論 {n:,} 條未評判結果得到什麼等級，此結論都不會改變。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>These {n} topics cannot tell {a} from {b}.</source>
   <translation>這 {n} 個主題不足以區分 {a} 與 {b}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Its {measure} is higher by {gap:.3f} (95% interval {low:z.3f} to {high:z.3f}, {p}). It wins {wins} and loses {losses} of {n} topics.</source>
   <translation>其 {measure} 高出 {gap:.3f}（95% 區間 {low:z.3f} 至 {high:z.3f}，{p}），在 {n} 個主題中 {wins} 勝 {losses} 負。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} is ahead by {gap:.3f} in {measure}, which may be chance (95% interval {low:z.3f} to {high:z.3f}, {p}). It wins {wins} and loses {losses}.</source>
   <translation>{a} 的 {measure} 領先 {gap:.3f}，可能出於偶然（95% 區間 {low:z.3f} 至 {high:z.3f}，{p}），{wins} 勝 {losses} 負。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} will not turn out worse, but may be better.</source>
   <translation>{a} 不會更差，但可能更好。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} will not turn out better, but may be worse.</source>
   <translation>{a} 不會更好，但可能更差。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} may turn out better or worse.</source>
   <translation>{a} 可能更好，也可能更差。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{n:# unjudged result|# unjudged results} could change it.</source>
   <translation>{n:,} 條未評判結果可能改變結論。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>There is no verdict yet on {a} and {b}.</source>
   <translation>{a} 與 {b} 的比較尚無結論。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} scores {score:.3f} in {measure}, over {n:# topic|# topics}.</source>
   <translation>{run} 在 {n:,} 個主題上的 {measure} 為 {score:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Add another run to get a verdict.</source>
   <translation>再新增一個執行結果即可比較優劣。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>These runs share the highest score: {runs}.</source>
   <translation>以下執行結果並列最高分：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>They score {score:.3f} in {measure}, over {n:# topic|# topics}.</source>
   <translation>它們在 {n:,} 個主題上的 {measure} 均為 {score:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} is better than every other run.</source>
   <translation>{run} 優於其他所有執行結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>It scores {score:.3f} in {measure}, over {n:# topic|# topics}.</source>
   <translation>它在 {n:,} 個主題上的 {measure} 為 {score:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>It scores {score:.3f} in {measure}. {n:One topic|These # topics} cannot tell it from {rivals}.</source>
   <translation>其 {measure} 為 {score:.3f}。這 {n:,} 個主題不足以將它與 {rivals} 區分開。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} leads, but {k:# other run|# other runs} may be as good.</source>
   <translation>{run} 領先，但另有 {k:,} 個執行結果可能同樣好。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>It beats {runs} one to one, but for the best of {n:,} runs that may be chance.</source>
   <translation>一對一比較時它勝過 {runs}，但作為 {n:,} 個執行結果中的最高者，這可能是偶然。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{n:# run has|# runs have} unjudged top results, which may change this.</source>
   <translation>{n:,} 個執行結果的前列有未評判的文件，結論可能因此改變。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>A run is one search system's results.</source>
   <translation>「執行結果」指一個搜尋系統返回的結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{measure} is 1 where the most relevant results come first, and 0 where none is relevant.</source>
   <translation>最相關的結果排在最前時 {measure} 為 1，沒有相關結果時為 0。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>The higher its {measure}, the better.</source>
   <translation>{measure} 越高越好。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} does worst on {topic}.</source>
   <translation>{run} 在 {topic} 上表現最差。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Its {measure} there is {score:.3f}.</source>
   <translation>它在該主題上的 {measure} 為 {score:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Worse</source>
   <translation>較差</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>May be as good</source>
   <translation>可能同樣好</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/graded.py" />
   <source>There are grades above the top grade of {name}.</source>
   <translation>有些等級高於 {name} 的最高等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/graded.py" />
   <source>Raise its top, or leave that out.</source>
   <translation>請調高其 top 參數，或不指定該參數。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>The measure {name} has a missing or wrong parameter.</source>
   <translation>評價指標 {name} 的參數缺失或有誤。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>Write it like {example}. It takes: {parameters}.</source>
   <translation>請按 {example} 的形式填寫。可用參數：{parameters}。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>There is no measure called {name}.</source>
   <translation>沒有名為 {name} 的評價指標。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>Did you mean {name}?</source>
   <translation>您是指 {name} 嗎？</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/passages.py" />
   <source>The run {name} has no passages.</source>
   <translation>執行結果 {name} 不含片段。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/passages.py" />
   <source>End each of its lines with an offset and a length.</source>
   <translation>請在每行末尾加上偏移量和長度。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query is nested too deeply.</source>
   <translation>查詢巢狀過深。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>Use fewer brackets.</source>
   <translation>請少用一些括號。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query ends where a word should follow.</source>
   <translation>查詢末尾缺少一個詞。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query lacks a word before “{piece}”.</source>
   <translation>查詢中「{piece}」之前缺少一個詞。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>“{piece}” has no letter or digit to search for.</source>
   <translation>「{piece}」中沒有可搜尋的文字或數字。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>A quotation mark in the query has no partner.</source>
   <translation>查詢中的引號不成對。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>A bracket in the query has no partner.</source>
   <translation>查詢中的括號不成對。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>Write it like: (tidal OR wave) AND "power plant" NOT solar</source>
   <translation>寫法範例：(潮汐 OR 波浪) AND "發電站" NOT 太陽能</translation>
  </message>
  <message>
   <location filename="../../assessor/search/near_duplicates.py" />
   <source>Finding near-duplicates</source>
   <translation>正在尋找近似重複文件</translation>
  </message>
  <message>
   <location filename="../../assessor/search/near_duplicates.py" />
   <source>Grouping near-duplicates</source>
   <translation>正在對近似重複文件分組</translation>
  </message>
  <message>
   <location filename="../../assessor/search/searcher.py" />
   <source>Searching for each topic</source>
   <translation>正在逐個主題檢索</translation>
  </message>
  <message>
   <location filename="../../assessor/search/searcher.py" />
   <source>Nothing was found for these topics: {ids}.</source>
   <translation>以下主題沒有檢出任何文件：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/vectors.py" />
   <source>Weighing the terms</source>
   <translation>正在計算詞項權重</translation>
  </message>
  <message>
   <location filename="../../assessor/search/vectors.py" />
   <source>Finding the latent dimensions</source>
   <translation>正在計算潛在語義維度</translation>
  </message>
  <message>
   <location filename="../../assessor/store/backups.py" />
   <source>Backing up</source>
   <translation>正在備份</translation>
  </message>
  <message>
   <location filename="../../assessor/store/copying.py" />
   <source>Copying documents</source>
   <translation>正在複製文件</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file or its folder is read-only.</source>
   <translation>檔案或其所在資料夾為唯讀。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Allow writing to both, then try again.</source>
   <translation>請允許寫入該檔案和資料夾，然後重試。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The disk is full.</source>
   <translation>磁碟已滿。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Free some space, then try again.</source>
   <translation>請騰出一些空間，然後重試。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The disk could not be read or written.</source>
   <translation>無法讀寫磁碟。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Check that it is connected and has free space, then try again.</source>
   <translation>請確認磁碟已連線且有剩餘空間，然後重試。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>Checking</source>
   <translation>正在檢查</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>These texts are not as they were stored: {ids}.</source>
   <translation>以下正文與存入時不一致：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>These runs are not as they were stored: {ids}.</source>
   <translation>以下執行結果與存入時不一致：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>The list of outdated grades does not match the log.</source>
   <translation>過時等級的列表與日誌不一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>{n:# row refers|# rows refer} to something missing.</source>
   <translation>有 {n:,} 列資料引用了不存在的內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>{n:# log entry has|# log entries have} no valid grade or kind.</source>
   <translation>有 {n:,} 條日誌記錄的等級或類型無效。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>There is no such file.</source>
   <translation>此檔案不存在。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Check the name, or make a new project.</source>
   <translation>請檢查名稱，或新建專案。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>The file may not be read.</source>
   <translation>沒有讀取此檔案的權限。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>This is not an Assessor project, package or work file.</source>
   <translation>這不是 Assessor 的專案、任務包或成果檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Choose a file whose name ends in .assessor, or make a new project.</source>
   <translation>請選擇名稱以 .assessor 結尾的檔案，或新建專案。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>The file was made by a newer version of Assessor.</source>
   <translation>此檔案由更新版本的 Assessor 建立。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Update Assessor to open it.</source>
   <translation>請更新 Assessor 後再開啟。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/search_index.py" />
   <source>The search index could not be made: {error}.</source>
   <translation>無法建立搜尋索引：{error}。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/search_index.py" />
   <source>Building the search index</source>
   <translation>正在建立搜尋索引</translation>
  </message>
  <message>
   <location filename="../../assessor/text/prompts.py" />
   <source>It needs {needed}, and may have {optional}.</source>
   <translation>必須包含 {needed}，可以包含 {optional}。</translation>
  </message>
  <message>
   <location filename="../../assessor/text/prompts.py" />
   <source>The prompt cannot have {name}.</source>
   <translation>提示詞中不能使用 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/text/prompts.py" />
   <source>The prompt lacks {name}.</source>
   <translation>提示詞中缺少 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Assessor {version} builds and uses test collections. It contacts only the addresses that you give it, and only when you ask.

Its Chinese and Japanese translations were written by a language model.</source>
   <translation>Assessor {version} 用於構建和使用測試集。它只在您要求時訪問您指定的地址。

其中文和日文翻譯由語言模型完成。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>It uses Qt and PySide6 under the GNU Lesser General Public License, version 3. It also uses Python, SQLite, NumPy, SciPy, pandas, Arrow, Matplotlib, PDFium and other libraries, each under its own licence.</source>
   <translation>本程式依據 GNU 寬通用公共授權條款（LGPL）第 3 版使用 Qt 和 PySide6，還使用了 Python、SQLite、NumPy、SciPy、pandas、Arrow、Matplotlib、PDFium 等庫，它們各有自己的授權條款。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Licences…</source>
   <translation>授權條款…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>About Assessor</source>
   <translation>關於 Assessor</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Close</source>
   <translation>關閉</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Libraries</source>
   <translation>庫</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Licence</source>
   <translation>授權條款</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Undo</source>
   <translation>復原</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Previous item</source>
   <translation>上一項</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next item</source>
   <translation>下一項</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next unjudged item</source>
   <translation>下一個未評判項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Mark or unmark the selected passage</source>
   <translation>標記或取消標記所選片段</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Choose a topic</source>
   <translation>選擇主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Edit my terms</source>
   <translation>編輯我的關鍵詞</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Guidelines and grades</source>
   <translation>評判指南與等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Filter the list</source>
   <translation>篩選列表</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Search the collection</source>
   <translation>搜尋文件集</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Advance after each grade</source>
   <translation>評判後自動轉到下一項</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Short results as a grid</source>
   <translation>以網格顯示簡短結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Page down</source>
   <translation>向下翻頁</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Page up</source>
   <translation>向上翻頁</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Find in the document</source>
   <translation>在文件中尋找</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next match or marked term</source>
   <translation>下一個相符項目或醒目詞</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Previous match or marked term</source>
   <translation>上一個相符項目或醒目詞</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Show the source, or a PDF's plain text</source>
   <translation>顯示原始碼或 PDF 的純文字</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Open the original</source>
   <translation>開啟原檔案</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Larger text</source>
   <translation>放大文字</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Smaller text</source>
   <translation>縮小文字</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>New project…</source>
   <translation>新建專案…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Open…</source>
   <translation>開啟…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Add files…</source>
   <translation>新增檔案…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Search engines…</source>
   <translation>搜尋引擎…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Fetch again</source>
   <translation>再次取得</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Ask a model…</source>
   <translation>詢問模型…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Send my work…</source>
   <translation>傳送我的成果…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Drop folder…</source>
   <translation>自動提交資料夾…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Save a copy…</source>
   <translation>儲存副本…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Check this file</source>
   <translation>檢查此檔案</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Restore…</source>
   <translation>恢復…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Quit</source>
   <translation>結束</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Assessor's guide</source>
   <translation>評判員手冊</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>All keys</source>
   <translation>快速鍵一覽</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Grade, save, and show the next unjudged item</source>
   <translation>給出等級、儲存並顯示下一個未評判項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Select text, with any arrow key</source>
   <translation>選擇文字（各方向鍵均可）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Move the place where a selection starts</source>
   <translation>移動選擇的起點</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Leave a note or a field, saved</source>
   <translation>儲存並離開備註或輸入框</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Go to one of the lead's screens</source>
   <translation>切換到負責人的各個介面</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/card.py" />
   <source>Open</source>
   <translation>開啟</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/face.py" />
   <source>This document has only a title.</source>
   <translation>此文件只有標題。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/face.py" />
   <source>{n:# more field|# more fields}</source>
   <translation>另有 {n:,} 個欄位</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/graded_card.py" />
   <source>Long document</source>
   <translation>長文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Previous page</source>
   <translation>上一頁</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Next page</source>
   <translation>下一頁</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Grid of cards</source>
   <translation>卡片網格</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>{first}–{last} of {count}</source>
   <translation>第 {first}–{last} 項，共 {count} 項</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Enter shows a card in full</source>
   <translation>按 Enter 檢視完整卡片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/picture.py" />
   <source>The picture is missing</source>
   <translation>缺少圖片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>Something went wrong</source>
   <translation>出錯了</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>An unexpected error occurred. Every judgment that was shown as saved is safe. If you report it, please include this file:
{file}</source>
   <translation>發生了意外錯誤。所有顯示為已儲存的評判都不會遺失。如要報告此問題，請附上這個檔案：
{file}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Try again</source>
   <translation>重試</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Not saved.</source>
   <translation>未儲存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Your note could not be saved. Copy it before you close.</source>
   <translation>您的備註未能儲存。請在關閉前先複製下來。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Close anyway</source>
   <translation>仍然關閉</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Judge</source>
   <translation>評判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Saved to {file}.</source>
   <translation>已儲存到 {file}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Show in folder</source>
   <translation>在資料夾中顯示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/answer_bar.py" />
   <source>Press a grade's key. F1 lists all keys.</source>
   <translation>按數字鍵給出等級。按 F1 檢視全部快速鍵。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>Passage marked</source>
   <translation>標記片段</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>No passage can be marked in the source. Ctrl+U leaves it.</source>
   <translation>無法在原始文字中標記片段。按 Ctrl+U 返回。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>Select some text first, with the mouse or Shift and the arrow keys.</source>
   <translation>請先用滑鼠或 Shift 加方向鍵選擇文字。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>Passage removed</source>
   <translation>取消片段標記</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/document_pane.py" />
   <source>{n:# identical copy|# identical copies}</source>
   <translation>{n:,} 份相同副本</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/document_pane.py" />
   <source>nearly the same as {id}; the differences are marked</source>
   <translation>與 {id} 幾乎相同，不同之處已標出</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/entrance.py" />
   <source>Change the name</source>
   <translation>更改姓名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/entrance.py" />
   <source>Judging as {name}</source>
   <translation>評判員：{name}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/grid_control.py" />
   <source>One at a time (V)</source>
   <translation>逐項顯示 (V)</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/grid_control.py" />
   <source>Grid (V)</source>
   <translation>網格 (V)</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Progress on this topic</source>
   <translation>本主題進度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Show only</source>
   <translation>僅顯示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Filter by text</source>
   <translation>按文字篩選</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{done:,} of {total:,}</source>
   <translation>{done:,} / {total:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>All items</source>
   <translation>全部項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>With a note</source>
   <translation>有備註</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Near-duplicates that differ</source>
   <translation>等級不同的近似重複</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{n:# second opinion|# second opinions} left</source>
   <translation>還剩 {n:,} 個複評項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{n:,} without a grade</source>
   <translation>{n:,} 條沒有等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{n:,} left in all</source>
   <translation>共剩 {n:,} 條</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{left}, about {n} min</source>
   <translation>{left}，約 {n} 分鐘</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{left}, about {n:.1f} h</source>
   <translation>{left}，約 {n:.1f} 小時</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>From the lead</source>
   <translation>負責人的訊息</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>The lead has answered {n:# note|# notes} of yours.</source>
   <translation>負責人答覆了您的 {n:,} 條備註。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>The lead has ruled on {n:# calibration item|# calibration items}.</source>
   <translation>負責人裁定了 {n:,} 個校準項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>Read</source>
   <translation>閱讀</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>Answer</source>
   <translation>答覆</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>If you change one of these grades, the results take it, and agreement does not.</source>
   <translation>如果您修改其中的等級，結果會採用新等級，一致性則不受影響。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>You {own}, the lead {ruling}</source>
   <translation>您 {own}，負責人 {ruling}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>You: {words}</source>
   <translation>您：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>The lead: {words}</source>
   <translation>負責人：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Your note on this item. Escape leaves it, saved.</source>
   <translation>為此項目寫備註。按 Esc 儲存並離開。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Why can it not be judged?</source>
   <translation>為什麼無法評判？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>The text is garbled or incomplete</source>
   <translation>正文有亂碼或不完整</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>I cannot read the language</source>
   <translation>我看不懂這種語言</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>I do not know enough of the subject</source>
   <translation>我對這個領域瞭解不夠</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Usual reasons</source>
   <translation>常見原因</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Save</source>
   <translation>儲存</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Search</source>
   <translation>搜尋</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Boolean</source>
   <translation>布林檢索</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>A document that you grade here joins the pool, as found by hand.</source>
   <translation>在這裡評判的文件會加入評判池，記為人工檢出。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Search results</source>
   <translation>搜尋結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>More like my relevant documents</source>
   <translation>尋找與我的相關文件相似的文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Searching…</source>
   <translation>正在搜尋…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>{n:# document|# documents} found.</source>
   <translation>找到 {n:,} 篇文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Nothing to judge</source>
   <translation>沒有可評判的項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Topic {id} is finished</source>
   <translation>主題 {id} 已完成</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>End of topic {id}, for now</source>
   <translation>主題 {id} 暫告一段落</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>That was your last topic. Thank you.</source>
   <translation>這是您的最後一個主題，謝謝！</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Other topics have items that come before the rest of this one.</source>
   <translation>其他主題中有些項目需要先評判，之後再繼續本主題。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Next topic</source>
   <translation>下一個主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Judge the other {n:# item|# items}</source>
   <translation>評判其餘 {n:,} 個項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Go back to {n:# item|# items} left for later</source>
   <translation>回到暫緩的 {n:,} 個項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Review {n:# relevant item|# relevant items}</source>
   <translation>複查 {n:,} 個相關項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Review near-duplicates with different grades</source>
   <translation>複查等級不同的近似重複文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>Guidelines</source>
   <translation>評判指南</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>My terms</source>
   <translation>我的關鍵詞</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>My terms, with commas between</source>
   <translation>我的關鍵詞，用逗號分隔</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>Topic {id}</source>
   <translation>主題 {id}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Read the topic and the document, then press a grade's key. Each grade is saved at once, so you can stop at any time.</source>
   <translation>閱讀主題和文件，然後按下等級對應的鍵。每個等級都會立即儲存，您可以隨時停下。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Start judging</source>
   <translation>開始評判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Welcome to {name}</source>
   <translation>歡迎參加 {name}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Your share is {n:# item|# items} in {topics:# topic|# topics}.</source>
   <translation>分配給您的是 {topics:,} 個主題中的 {n:,} 個項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Every item has a grade already, so yours are second opinions.</source>
   <translation>所有項目都已有等級，因此您的評判屬於複評。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>{n:# item has|# items have} no grade yet, and {n:comes|come} first. On the other {graded:,}, you may then give a second opinion.</source>
   <translation>{n:,} 個項目尚無等級，會先顯示。之後您可以複評其餘 {graded:,} 個。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Who is judging?</source>
   <translation>請問您是哪位評判員？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Your name</source>
   <translation>您的姓名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Your judgments are saved under this name. Use the same one each time.</source>
   <translation>您的評判將儲存在此姓名下。請每次使用同一姓名。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/wording.py" />
   <source>Saved: {what}</source>
   <translation>已儲存：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/wording.py" />
   <source>Undone: {what}</source>
   <translation>已復原：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/wording.py" />
   <source>Redone: {what}</source>
   <translation>已重做：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Dismiss</source>
   <translation>關閉提示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Show {n:,} more</source>
   <translation>再顯示 {n:,} 條</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Show all</source>
   <translation>全部顯示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/chart.py" />
   <source>Save chart…</source>
   <translation>儲存圖表…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/dialogs.py" />
   <source>Look in:</source>
   <translation>位置：</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/dialogs.py" />
   <source>Files of type:</source>
   <translation>檔案類型：</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/grade_bar.py" />
   <source>Relevant from</source>
   <translation>最低相關等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/grade_bar.py" />
   <source>Relevance begins here</source>
   <translation>從這裡起算作相關</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/table.py" />
   <source>Filter the table</source>
   <translation>篩選表格</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/table.py" />
   <source>Filter</source>
   <translation>篩選</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Only whether an item is relevant</source>
   <translation>只區分相關與不相關</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By pair</source>
   <translation>兩兩對比</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By assessor</source>
   <translation>按評判員</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Over time</source>
   <translation>隨時間變化</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Each against all the other assessors, pooled over their shared items.</source>
   <translation>每位評判員與其餘所有評判員對比，彙總其共同項目計算。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>At a glance</source>
   <translation>一覽</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Grades given</source>
   <translation>等級分佈</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Linear kappa</source>
   <translation>線性加權 kappa</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Quadratic kappa</source>
   <translation>二次加權 kappa</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Heat map of</source>
   <translation>熱力圖指標</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Pairs: the deeper the shade, the closer</source>
   <translation>兩兩對比：顏色越深越一致</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>No item has two opinions yet. Give a share of the items to a second assessor, or add a reference set to compare with.</source>
   <translation>還沒有項目得到兩份意見。請把一部分項目再分配給第二位評判員，或新增參考集作比較。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Go to the team</source>
   <translation>前往「團隊」</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Day of an item's latest grade</source>
   <translation>項目最近一次評判的日期</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>See where they differ</source>
   <translation>檢視兩人的分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>See the disagreements</source>
   <translation>檢視分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Grades of the shared items</source>
   <translation>共同項目的等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Relevant (partners)</source>
   <translation>相關（搭檔）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Where people differ most</source>
   <translation>分歧最多的主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Pairs of grades that differ</source>
   <translation>不一致的等級對</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Rows: {a}. Columns: {b}. n = {n:,}</source>
   <translation>列：{a}；欄：{b}；n = {n:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Nominal alpha {alpha_nominal}, interval alpha {alpha_interval}, Fleiss' kappa {fleiss}. Reference sets stay out of these figures.</source>
   <translation>定類 alpha {alpha_nominal}，定距 alpha {alpha_interval}，Fleiss kappa {fleiss}。這些數值不含參考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>{share:.0%} on {n:# item|# items}</source>
   <translation>{share:.0%}（{n:,} 項）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Go to the overview</source>
   <translation>前往「概覽」</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Connect a search engine…</source>
   <translation>連線搜尋引擎…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Stopped.</source>
   <translation>已停止。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Final grades</source>
   <translation>最終等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>All topics</source>
   <translation>全部主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Unfinished topics too</source>
   <translation>含未完成主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Hide names</source>
   <translation>匿名顯示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Choose a rule…</source>
   <translation>選擇規則…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/certificate.py" />
   <source>Certificate file</source>
   <translation>憑證檔案</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/certificate.py" />
   <source>Only the system's</source>
   <translation>僅用系統憑證</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/certificate.py" />
   <source>Choose…</source>
   <translation>選擇…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Review…</source>
   <translation>檢視…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Changed documents</source>
   <translation>有變化的文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Grades hold</source>
   <translation>等級有效</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>To be judged again</source>
   <translation>待重新評判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Keep the grades of {n:,}</source>
   <translation>保留 {n:,} 篇的等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Judge {n:,} again</source>
   <translation>重新評判 {n:,} 篇</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Take back</source>
   <translation>復原</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Select those whose change could alter a grade, and have them judged again.</source>
   <translation>請選出其變化可能影響等級的文件，讓它們重新接受評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>All grades hold.</source>
   <translation>所有等級仍然有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>{n:# changed document is|# changed documents are} to be judged again.</source>
   <translation>{n:,} 篇有變化的文件待重新評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Sources</source>
   <translation>來源</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>New topic…</source>
   <translation>新建主題…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Edit…</source>
   <translation>編輯…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove</source>
   <translation>移除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Team and type…</source>
   <translation>團隊與類型…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Rename…</source>
   <translation>重新命名…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Make a baseline…</source>
   <translation>產生基線…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Look for missing texts</source>
   <translation>尋找缺少的正文</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Point to it again…</source>
   <translation>重新指定位置…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Forget</source>
   <translation>移除來源</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Scale and guidelines…</source>
   <translation>等級標準與指南…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Add a folder…</source>
   <translation>新增資料夾…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Drop your files or folders here: topics, runs, documents, qrels, or one table of search results. You will see what each is taken for before anything is added.</source>
   <translation>把檔案或資料夾拖到這裡：主題、執行結果、文件、qrels，或一張檢索結果表。新增之前，您可以先檢視每個檔案的識別結果。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Write a topic…</source>
   <translation>編寫主題…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Drop a table of your rankers' results here, with a row for each result: the query, the ranker, the rank, and the result's id and text. Then you can judge.</source>
   <translation>請把排序模型的結果表拖到這裡，每列一條結果：查詢、排序模型、名次，以及結果的 ID 和正文。之後即可開始評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Fields</source>
   <translation>欄位</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Moved or deleted</source>
   <translation>已移動或刪除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Pooling fetches the texts that it needs from these sources. {n:# pooled document has|# pooled documents have} no text.</source>
   <translation>建池時會從這些來源讀取所需的正文。池中有 {n:,} 篇文件缺少正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Pictures</source>
   <translation>圖片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>The project has {topics:# topic|# topics}, {runs:# run|# runs} and {documents:# document|# documents}.</source>
   <translation>專案中有 {topics:,} 個主題、{runs:,} 個執行結果和 {documents:,} 篇文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>{n:# picture is|# pictures are} not in the project yet.</source>
   <translation>有 {n:,} 張圖片尚未存入專案。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Fetch pictures…</source>
   <translation>取得圖片…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Next: plan the pool</source>
   <translation>下一步：規劃評判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove {names}? The wording is deleted, and the items leave the pool.</source>
   <translation>要移除 {names} 嗎？其表述將被刪除，其項目將離開評判池。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>manual</source>
   <translation>人工</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Rename</source>
   <translation>重新命名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>The new name of {name}</source>
   <translation>{name} 的新名稱</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove {names}? The items that a run brought stay in the pool, with their judgments.</source>
   <translation>要移除 {names} 嗎？由執行結果帶入的項目及其評判仍會留在池中。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove the imported labels of {names}? Judgments made in the window stay. The History can bring the labels back.</source>
   <translation>要移除 {names} 的匯入標註嗎？在視窗中做出的評判會保留。可以在歷史記錄中恢復這些標註。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Choose a file…</source>
   <translation>選擇檔案…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Choose a folder…</source>
   <translation>選擇資料夾…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Where is {path} now?</source>
   <translation>{path} 現在在哪裡？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Search the project's documents for each topic's title, and add the result as a run. It replaces a run of the same name.</source>
   <translation>用各主題的標題檢索專案中的文件，並新增為一組執行結果。同名的執行結果將被替換。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Add the run</source>
   <translation>新增執行結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>Working out what it costs…</source>
   <translation>正在計算所需工作量…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>{n:# item|# items}, {hours:,.1f} h</source>
   <translation>{n:,} 個項目，{hours:,.1f} 小時</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>These results are in the pool already, and wait to be judged.</source>
   <translation>這些結果已在評判池中，正等待評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>The pool would grow from {before:,} to {after:# item|# items}.</source>
   <translation>評判池將從 {before:,} 個項目增至 {after:,} 個。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>Add to the pool</source>
   <translation>加入評判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# disagreement is|# disagreements are} open, {crossing:,} across the relevance line. Press a grade's key to rule.</source>
   <translation>{n:,} 個分歧未解決，其中 {crossing:,} 個涉及是否相關。按等級鍵即可裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item is|# items are} two or more grades from a reference set.</source>
   <translation>{n:,} 個項目與參考集相差兩級或以上。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item has|# items have} a ruling. A grade's key changes it.</source>
   <translation>{n:,} 個項目已有裁定。按等級鍵可以更改。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item is|# items are} chosen, {open:,} in dispute. Press a grade's key to rule.</source>
   <translation>已選 {n:,} 個項目，其中 {open:,} 個有分歧。按等級鍵即可裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Show names</source>
   <translation>顯示姓名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Reason</source>
   <translation>理由</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Reason, if you wish (N)</source>
   <translation>理由，可不填（N）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Rule on all…</source>
   <translation>全部裁定…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Opinions</source>
   <translation>各方意見</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>The first {done:,} of {total:,}</source>
   <translation>前 {done:,} 條，共 {total:,} 條</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item|# items}</source>
   <translation>{n:,} 個項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Nothing is waiting here. An item comes into the queue when its assessors give different grades.</source>
   <translation>這裡沒有待處理的項目。評判員給出不同等級時，項目就會進入此佇列。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Go to the scores</source>
   <translation>前往「得分」</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Who is ruling? Rulings are saved under this name.</source>
   <translation>由誰來裁定？裁定將儲存在此姓名下。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Rule</source>
   <translation>裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Judging has begun, so only the wording can change.</source>
   <translation>評判已經開始，只能修改文字說明。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>0-1 for binary; a range such as 0-3; or a list such as 0,1,3.</source>
   <translation>二元相關填 0-1；也可填範圍（如 0-3）或列表（如 0,1,3）。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>What assessors should know. They see it beside every topic.</source>
   <translation>評判員須知，會顯示在每個主題旁邊。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Fonts</source>
   <translation>字型</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>By each document's language</source>
   <translation>隨各文件的語言</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Judge identical documents once</source>
   <translation>相同的文件只評判一次</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Scale and guidelines</source>
   <translation>等級標準與指南</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/consent.py" />
   <source>Allow this engine?</source>
   <translation>允許此引擎嗎？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/consent.py" />
   <source>Allow</source>
   <translation>允許</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Engine</source>
   <translation>引擎</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Open a file…</source>
   <translation>開啟檔案…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Save as file…</source>
   <translation>另存為檔案…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Fetch</source>
   <translation>取得</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>A new engine</source>
   <translation>新引擎</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Try a query to see the reply as cards.</source>
   <translation>試一個查詢，即可用卡片檢視回應。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Type the address of Solr, OpenSearch, Elasticsearch or any service that answers in JSON, and press Enter.</source>
   <translation>輸入 Solr、OpenSearch、Elasticsearch 或任何返回 JSON 的服務的地址，然後按 Enter。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>The project will forget {name}. Its snapshots stay.</source>
   <translation>專案將不再保留 {name}，其快照仍保留。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Type or paste your queries, one on each line.</source>
   <translation>請輸入或貼上查詢，每行一個。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>This is {kind}. Choose the index, and paste your queries.</source>
   <translation>這是 {kind}。請選擇索引並貼上查詢。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>This is neither Solr nor OpenSearch. Give the whole address of its search, and write {query} in it, or in the body that it is sent.</source>
   <translation>這既不是 Solr 也不是 OpenSearch。請填寫其檢索介面的完整地址，並在地址或請求主體中寫入 {query}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/fetcher.py" />
   <source>Ask these again</source>
   <translation>重試這些查詢</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/fetcher.py" />
   <source>Ask all afresh</source>
   <translation>全部重新查詢</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/fetcher.py" />
   <source>Set up…</source>
   <translation>設定…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Address</source>
   <translation>地址</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Find out</source>
   <translation>自動識別</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Another JSON service</source>
   <translation>其他 JSON 服務</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Index</source>
   <translation>索引</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Ranker's name</source>
   <translation>排序模型名稱</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Results for each query</source>
   <translation>每個查詢的結果數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Queries</source>
   <translation>查詢</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Connect</source>
   <translation>連線</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Request</source>
   <translation>請求</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Limits</source>
   <translation>限制</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Further queries, beside the project's {n:,}</source>
   <translation>更多查詢（專案已有 {n:,} 個）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Requests at once</source>
   <translation>同時請求數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Requests a second</source>
   <translation>每秒請求數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Seconds for a reply</source>
   <translation>等待回應的秒數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Attempts</source>
   <translation>嘗試次數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Results on a page</source>
   <translation>每頁結果數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Largest reply, in MB</source>
   <translation>回應上限（MB）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>No limit</source>
   <translation>不限</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Sign of a partial reply</source>
   <translation>部分回應的標誌</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>A path into the reply</source>
   <translation>回應中的路徑</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>The system's proxy settings apply.</source>
   <translation>使用系統的代理設定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>“{name}” needs a number.</source>
   <translation>「{name}」需要填寫數字。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/picker.py" />
   <source>Picture</source>
   <translation>圖片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/picker.py" />
   <source>Also show</source>
   <translation>也顯示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/picker.py" />
   <source>Assessors never see a score or a rank.</source>
   <translation>評判員不會看到得分或排名。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Try a query</source>
   <translation>試一個查詢</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Hits at</source>
   <translation>結果路徑</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Try</source>
   <translation>試一試</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>“{query}” finds nothing. Try another query, or check the index and the request.</source>
   <translation>「{query}」沒有結果。請換一個查詢，或檢查索引和請求。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>The reply took {ms:,.0f} ms. Assessors will see its results like this.</source>
   <translation>回應用時 {ms:,.0f} 毫秒。評判員看到的結果如下。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Pictures are fetched afterwards.</source>
   <translation>圖片稍後另行取得。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>As the engine's</source>
   <translation>與引擎相同</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Body</source>
   <translation>請求主體</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Headers</source>
   <translation>請求標頭</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Paste what your application sends, as JSON or as parameters, with {query} in the place of the query. Quepid's and OpenSearch's templates work as they are.</source>
   <translation>貼上您的應用傳送的內容（JSON 或參數），並在查詢的位置寫 {query}。Quepid 和 OpenSearch 的模板可直接使用。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Add a variant</source>
   <translation>新增變體</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>The engine itself</source>
   <translation>引擎本身</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Write each header on a line, as Name: value.</source>
   <translation>每行寫一個請求標頭，格式為 Name: value。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Sign in</source>
   <translation>認證</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>User</source>
   <translation>使用者</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Key or password</source>
   <translation>金鑰或密碼</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Or from the variable</source>
   <translation>或取自變數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Such as SHOP_KEY</source>
   <translation>如 SHOP_KEY</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Kept in the system's keyring</source>
   <translation>儲存在系統金鑰環中</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Not needed</source>
   <translation>不需要</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With a user and a password</source>
   <translation>使用者名稱和密碼</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With a bearer token</source>
   <translation>Bearer 權杖</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With Elasticsearch's API key</source>
   <translation>Elasticsearch 的 API 金鑰</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With a key where {placeholder} stands</source>
   <translation>在 {placeholder} 處填入金鑰</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/draw.py" />
   <source>The items are drawn at random from the runs' top results, most often where the runs differ. You can add rounds later, and lose nothing by starting small.</source>
   <translation>項目從執行結果的靠前結果中隨機抽取，分歧越大越容易抽中。之後可以追加輪次，從小樣本開始不會有任何損失。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/draw.py" />
   <source>Draw a sample</source>
   <translation>抽取樣本</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/draw.py" />
   <source>Draw</source>
   <translation>抽取</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Without a model</source>
   <translation>不使用模型</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Import labels…</source>
   <translation>匯入標註…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Optional. Its labels narrow the intervals.</source>
   <translation>可選。模型的標註可使區間變窄。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Ask a model</source>
   <translation>詢問模型</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>You see the cost first.</source>
   <translation>會先顯示所需工作量。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Blind, like any pool.</source>
   <translation>與普通評判池一樣是盲評。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>See the estimates</source>
   <translation>檢視估計</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>They begin with the first finished topic.</source>
   <translation>完成第一個主題後即可看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Over {n:# topic|# topics}</source>
   <translation>基於 {n:,} 個主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>The project's grades stand in.</source>
   <translation>以專案已有的等級代替。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Rule on them</source>
   <translation>去裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Estimates appear as soon as one topic is finished.</source>
   <translation>完成一個主題後即會顯示估計。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>{n:# item has|# items have} no text, and cannot be judged yet.</source>
   <translation>{n:,} 個項目沒有正文，暫時無法評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>A sample of {n:# item|# items} can stand for all {all:,} that are not pooled yet.</source>
   <translation>{n:,} 個項目的樣本即可代表尚未入池的全部 {all:,} 個項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Draw {n:,} more…</source>
   <translation>再抽取 {n:,} 個…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Add a round…</source>
   <translation>追加一輪…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Draw a sample…</source>
   <translation>抽取樣本…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Try another draw</source>
   <translation>換一次抽樣</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>{n:,} of the {all:,} top results</source>
   <translation>{all:,} 個靠前結果中的 {n:,} 個</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>{share:.0%} lower</source>
   <translation>{share:.0%} 更低</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>{share:.0%} the same</source>
   <translation>{share:.0%} 相同</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>{share:.0%} higher</source>
   <translation>{share:.0%} 更高</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>The work</source>
   <translation>工作量</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>People judge a random part of the results. From their grades, and from a model's if there is one, Assessor predicts the rest, and measures how wrong those predictions are. So every score comes with an interval, and a poor model cannot bias it. If two runs are still too close to call, it tells how many more judgments would settle it.</source>
   <translation>人工評判隨機抽取的一部分結果。Assessor 根據這些等級以及模型的等級（如有）預測其餘結果，並測量預測的誤差。因此每個得分都帶有區間，差的模型也不會造成偏差。如果兩個執行結果仍難分高下，它會告訴您還需要多少評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>What is judged of each topic</source>
   <translation>各主題的評判進度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>What a sample would cost. Click a bar to draw it.</source>
   <translation>各種樣本所需的工作量。點選條形即可抽取。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>The whole top {k}</source>
   <translation>前 {k} 位全部</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>With all judged</source>
   <translation>全部評判時</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>By grade</source>
   <translation>按等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>Where it is too generous: its mean grade, less that of people</source>
   <translation>它過於寬鬆之處：其平均等級減去人工的平均等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>People's grade</source>
   <translation>人工等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Format</source>
   <translation>格式</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Binary: 1 for relevant, 0 for the rest</source>
   <translation>二值化：相關為 1，其餘為 0</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Its first lines</source>
   <translation>開頭幾行</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Export</source>
   <translation>匯出</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>The teams and their runs</source>
   <translation>各團隊及其執行結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Save…</source>
   <translation>儲存…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>{output}: ready to save.</source>
   <translation>{output}：可以儲存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>{output}: not ready yet.</source>
   <translation>{output}：還不能儲存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Show to assessors</source>
   <translation>向評判員顯示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Hide</source>
   <translation>隱藏</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Move up</source>
   <translation>上移</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Move down</source>
   <translation>下移</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Assessors see the fields that are shown. A hidden one is on no judging screen and in no package. Documents that differ only in hidden fields are copies.</source>
   <translation>評判員可以看到設為顯示的欄位。隱藏的欄位不會出現在評判介面或任務包中。僅隱藏欄位不同的文件視為副本。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>As assessors see it</source>
   <translation>評判員看到的樣子</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/heat_map.py" />
   <source>Heat map of pairs</source>
   <translation>兩兩對比熱力圖</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/heat_map.py" />
   <source>Confusion table</source>
   <translation>混淆矩陣</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Ruling by rule</source>
   <translation>按規則裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>History</source>
   <translation>歷史記錄</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Withdraw</source>
   <translation>撤回</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Reinstate</source>
   <translation>恢復</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Each import of labels, each merge and each ruling by rule will be listed here, and can be taken back.</source>
   <translation>每次匯入標註、合併和按規則裁定都會列在這裡，並且可以撤回。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Counts</source>
   <translation>有效</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Every batch is withdrawn.</source>
   <translation>所有批次都已撤回。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Withdraw it</source>
   <translation>撤回該批次</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>The latest batch brought {n:# entry|# entries}: {what}.</source>
   <translation>最近的批次帶來了 {n:,} 條記錄：{what}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>{n:# batch|# batches}, of which {withdrawn:# is|# are} withdrawn. Withdraw one, and the results are as if it had never come. You can reinstate it at any time.</source>
   <translation>共 {n:,} 個批次，其中 {withdrawn:,} 個已撤回。撤回某個批次後，結果就如同它從未出現過。您可以隨時恢復。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>The grades of this batch change what the assessors have to judge.</source>
   <translation>該批次的等級會改變評判員需要評判的內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Leave it out</source>
   <translation>不匯入</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Choose a column…</source>
   <translation>選擇一欄…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Two columns could be “{role}”, and they differ. Which is it?</source>
   <translation>有兩欄都可能是「{role}」，但內容不同。應使用哪一欄？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>No column was recognised as “{role}”. Which is it?</source>
   <translation>未能識別出哪一欄是「{role}」。是哪一欄？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Choose the encoding in which it reads right.</source>
   <translation>請選擇能正確顯示的編碼。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Choose below what each grade becomes.</source>
   <translation>請在下方選擇各等級轉換後的值。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Line {line}: {words}</source>
   <translation>第 {line} 行：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Order by rank</source>
   <translation>按排名排序</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Order by highest score</source>
   <translation>按得分從高到低排序</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>These are no grades</source>
   <translation>這些不是等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Keep them as a reference set</source>
   <translation>保留為參考集</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Match by id</source>
   <translation>按編號匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Match by position</source>
   <translation>按位置匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Match by text</source>
   <translation>按文字匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Replace what differs</source>
   <translation>替換不一致的內容</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Lowest is best</source>
   <translation>越小越好</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Highest is best</source>
   <translation>越大越好</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Keep the order of the rows</source>
   <translation>保持列的順序</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Each is a judge's</source>
   <translation>各是一位評判員的等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Every pair is relevant</source>
   <translation>每一對都相關</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Topic id</source>
   <translation>主題編號</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Document id</source>
   <translation>文件編號</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Date of the results</source>
   <translation>結果的日期</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Latency</source>
   <translation>延遲</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>One judge's grades</source>
   <translation>某位評判員的等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Rejected or skipped</source>
   <translation>拒絕或跳過</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Web page</source>
   <translation>網頁</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>What is taken</source>
   <translation>讀取的內容</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>Column {n}</source>
   <translation>第 {n} 欄</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>no role</source>
   <translation>未指定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>In the file</source>
   <translation>檔案中的名稱</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>Taken as</source>
   <translation>用作</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>None of these</source>
   <translation>以上都不是</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Taken for</source>
   <translation>識別為</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Encoding</source>
   <translation>編碼</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>By rank</source>
   <translation>按排名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>By highest score</source>
   <translation>按得分從高到低</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Order</source>
   <translation>排序</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match by spelling</source>
   <translation>按寫法匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Topic ids</source>
   <translation>主題編號</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Where the project differs</source>
   <translation>與專案不一致時</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Language</source>
   <translation>語言</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Such as zho</source>
   <translation>例如 zho</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Such as 2027-01-11</source>
   <translation>例如 2027-01-11</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Topics to draw from a query log</source>
   <translation>從查詢日誌中抽取的主題數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Take all topics</source>
   <translation>採用全部主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Whose labels</source>
   <translation>標註歸屬</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>An assessor's: they vote</source>
   <translation>評判員的標註：參與表決</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>A reference set: compared only</source>
   <translation>參考集：僅用於比較</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Keep all documents, and not only the pooled ones</source>
   <translation>保留全部文件，而不只是池中的文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Not known yet</source>
   <translation>尚未識別</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic: {what}</source>
   <translation>自動：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>As the file says</source>
   <translation>以檔案為準</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>These labels will not vote. You can compare with them, and score by them.</source>
   <translation>這些標註不參與投票。您可以與之比較，也可以據此計算得分。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>These labels will vote, as the judgments of “{names}”.</source>
   <translation>這些標註將作為「{names}」的評判參與投票。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>These labels will vote.</source>
   <translation>這些標註將參與投票。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace nothing</source>
   <translation>不替換</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace, and keep grades</source>
   <translation>替換，保留等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace, and judge again</source>
   <translation>替換，重新評判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Files</source>
   <translation>檔案</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>List this folder's files</source>
   <translation>列出此資料夾中的檔案</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Add more…</source>
   <translation>繼續新增…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Add files</source>
   <translation>新增檔案</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Import</source>
   <translation>匯入</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Imported {n:# file|# files}.</source>
   <translation>已匯入 {n:,} 個檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>{n:# file needs|# files need} your attention.</source>
   <translation>有 {n:,} 個檔案需要您處理。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>{n:# file is|# files are} left out.</source>
   <translation>有 {n:,} 個檔案不匯入。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Settle this file first, or leave it out.</source>
   <translation>請先處理此檔案，或選擇不匯入。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>These results join the pool, and go to the assessors.</source>
   <translation>這些結果將加入評判池，並分配給評判員。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Its first records</source>
   <translation>開頭幾條記錄</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Encodings</source>
   <translation>候選編碼</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Name a path…</source>
   <translation>指定路徑…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Forget my choices</source>
   <translation>清除我的選擇</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Click a row to change what it is taken as.</source>
   <translation>點選某一列可更改其用途。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>How it reads</source>
   <translation>顯示效果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>A path into the file, such as queries[].hits[].id. Then give it a role.</source>
   <translation>請輸入檔案內的路徑，例如 queries[].hits[].id，然後為其指定用途。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Add</source>
   <translation>新增</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>Translate grades</source>
   <translation>轉換等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>Translate grades: 1=3,2=2</source>
   <translation>轉換等級：1=3,2=2</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>The file's grades, and what each becomes in this project.</source>
   <translation>檔案中的等級，以及它們在本專案中對應的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>As it is</source>
   <translation>保持不變</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Runs' teams</source>
   <translation>執行結果所屬團隊</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Table of results</source>
   <translation>檢索結果表</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Ready-made pool</source>
   <translation>現成的評判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Judgments (qrels)</source>
   <translation>相關性判定（qrels）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Labels that vote</source>
   <translation>參與投票的標註</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Results, and votes</source>
   <translation>結果及投票標註</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/judged_tile.py" />
   <source>Items judged, copies counted once</source>
   <translation>已評判項目（副本計一次）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/judged_tile.py" />
   <source>Items judged</source>
   <translation>已評判項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Go on with</source>
   <translation>繼續使用</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Ask for all…</source>
   <translation>詢問全部…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Send</source>
   <translation>傳送</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Replace them…</source>
   <translation>替換…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>As its server names it</source>
   <translation>伺服器使用的名稱</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Key</source>
   <translation>金鑰</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>None, or the one kept for this host</source>
   <translation>無，或使用為此主機儲存的金鑰</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Name its labels</source>
   <translation>參考集名稱</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Prompt</source>
   <translation>提示詞</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Names in braces are filled in. Hidden fields are never sent.</source>
   <translation>花括號中的名稱會自動填入。隱藏欄位不會被傳送。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Tokens of a document</source>
   <translation>文件詞元上限</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Variable with the key</source>
   <translation>存放金鑰的變數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>A model is being asked already.</source>
   <translation>已在詢問一個模型。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>See the answers</source>
   <translation>查看回答</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>Stopped. The answers so far are saved.</source>
   <translation>已停止。目前為止的回答均已儲存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>Go on…</source>
   <translation>繼續…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>Try it on a few items</source>
   <translation>先試幾個項目</translation>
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
   <translation>任何相容 OpenAI 對話補全介面的伺服器都可以：llama.cpp、Ollama、vLLM 或雲端服務。

模型的標註只作參考，不參與表決，評判員也看不到。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>Sends {n} items to {host}, and saves nothing.</source>
   <translation>向 {host} 傳送 {n} 個項目，不儲存任何內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>No label: {why}</source>
   <translation>無標註：{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>People: {grade}</source>
   <translation>人工：{grade}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Binary: relevant or not</source>
   <translation>二元：相關或不相關</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>TREC Deep Learning: four grades, for passages and answers</source>
   <translation>TREC Deep Learning：四級，適用於段落和答案</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>NTCIR: three grades, for web pages and articles</source>
   <translation>NTCIR：三級，適用於網頁和文章</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>ESCI: four grades, for products</source>
   <translation>ESCI：四級，適用於商品</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Such as shop-search-2027</source>
   <translation>例如：商品搜尋-2027</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Folder</source>
   <translation>資料夾</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>A campaign</source>
   <translation>評測活動</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>A comparison of rankers</source>
   <translation>比較排序模型</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Start from</source>
   <translation>預設</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>General: four grades</source>
   <translation>通用：四級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>New project</source>
   <translation>新建專案</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next</source>
   <translation>下一步</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Back</source>
   <translation>上一步</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>A project is one file, with the topics, the runs, the pooled texts and all judgments. Keep it on this computer's own disk: assessors get packages.</source>
   <translation>一個專案就是一個檔案，包含主題、執行結果、池中文件的正文和全部評判。請將它儲存在本機磁碟上；評判員使用的是任務包。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>You have topics and many runs. A team judges their pool, and you publish qrels and scores.</source>
   <translation>您有主題和許多執行結果。由團隊評判評判池，再由您發布 qrels 和得分。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>You have queries and the results of a few rankers. You judge the top results, and learn which ranker is better.</source>
   <translation>您有查詢和幾個排序模型的結果。評判靠前的結果，即可知道哪個模型更好。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>1 of 2: Name the project</source>
   <translation>第 1 步（共 2 步）：為專案命名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>What is it for?</source>
   <translation>用途是什麼？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Take the set-up of another project…</source>
   <translation>沿用其他專案的設定…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>2 of 2: Choose the grades</source>
   <translation>第 2 步（共 2 步）：選擇等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next you give the engine's address and your queries. Then you can judge.</source>
   <translation>接下來填寫引擎地址和查詢，然後即可開始評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next you add a table of your rankers' results. Then you can judge at once.</source>
   <translation>接下來新增排序模型的結果表，然後即可開始評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next you add the topics, the runs and the documents. Then you pool.</source>
   <translation>接下來新增主題、執行結果和文件，然後建立評判池。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Scale, guidelines and settings as in {name}</source>
   <translation>等級標準、評判指南和設定與 {name} 相同</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>There is no such folder.</source>
   <translation>此資料夾不存在。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Choose another.</source>
   <translation>請另選一個。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Create</source>
   <translation>建立</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Reference: {name}</source>
   <translation>參考集：{name}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Earlier ruling, reopened</source>
   <translation>先前的裁定（需重新裁定）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>By the rule {rule}</source>
   <translation>按規則「{rule}」</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Nobody has judged this item.</source>
   <translation>還沒有人評判此項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Qrels</source>
   <translation>Qrels</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>The final grades, for scoring</source>
   <translation>用於評分的最終等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Report</source>
   <translation>報告</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>One page on findings and method</source>
   <translation>一頁看完結論與方法</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Teams' results</source>
   <translation>各團隊的結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>For each team, only its own</source>
   <translation>每個團隊只含自己的結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Each person's grades and notes</source>
   <translation>每個人的等級和備註</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>The whole log</source>
   <translation>完整日誌</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Every entry ever made</source>
   <translation>迄今的所有記錄</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Passages</source>
   <translation>片段</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>What assessors marked</source>
   <translation>評判員標出的內容</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Models' answers</source>
   <translation>模型的回答</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Their grades and reasons</source>
   <translation>等級和理由</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Pool</source>
   <translation>評判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>The ids of every item</source>
   <translation>所有項目的 ID</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>As JSON Lines</source>
   <translation>JSON Lines 格式</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>In TREC form</source>
   <translation>TREC 格式</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>It opens with a summary, and goes on to scores, audit, agreement and method.</source>
   <translation>開頭是摘要，隨後是得分、可靠性分析、一致性和方法。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>There is nothing of the kind yet.</source>
   <translation>目前還沒有這類內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Each team gets a folder with its own runs' scores and places, beside the best, median and worst of all runs. No other team or run is named.</source>
   <translation>每個團隊得到一個資料夾，內有自己執行結果的得分和名次，以及全體的最高值、中位數和最低值。不會出現其他團隊或執行結果的名稱。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Overview</source>
   <translation>概覽</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Go to the collection</source>
   <translation>前往「測試集」</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Relevant, in doubt, not relevant</source>
   <translation>相關、待定、不相關</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Relevant, not relevant</source>
   <translation>相關、不相關</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Share the work</source>
   <translation>分配工作</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>See the scores</source>
   <translation>檢視得分</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>On what is judged so far: {verdict}</source>
   <translation>根據目前已評判的內容：{verdict}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Show</source>
   <translation>檢視</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Begin with your topics, runs and documents, or with one table of search results. Drop the files on this window.</source>
   <translation>請先新增主題、執行結果和文件，或一張檢索結果表。把檔案拖到此視窗即可。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Next, add runs. With none, add documents and make a baseline run from them.</source>
   <translation>下一步，新增執行結果。如果沒有，可以先新增文件，再用它們產生基線。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Next, pool the runs. That chooses the items to judge.</source>
   <translation>下一步，用執行結果建池，選出需要評判的項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Plan the pool</source>
   <translation>規劃評判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Open disagreements</source>
   <translation>待裁定的分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Outdated grades</source>
   <translation>過時的等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Join</source>
   <translation>合併</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>{old} and {new} become one person, with one vote.</source>
   <translation>{old} 和 {new} 將合併為一人，只計一票。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>To join two spellings of one person, type the other spelling.</source>
   <translation>若要合併同一人的兩種寫法，請輸入另一種寫法。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Part {name} again</source>
   <translation>重新分開 {name}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Take {names} off the team? Their judgments stay, and their unfinished work goes to the others. Merge their latest work first.</source>
   <translation>要將 {names} 移出團隊嗎？其評判會保留，未完成的任務將轉交他人。請先合併其最新成果。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Move the work</source>
   <translation>轉交任務</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Set them aside…</source>
   <translation>停用這些評判…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>{name} gave {n} or more grades in a row at under {seconds} seconds each. If you set those aside, they stop counting and their items are judged again. The person's other grades stay, and “Count again” takes it back.</source>
   <translation>{name} 連續 {n} 次或更多次評判平均用時不到 {seconds} 秒。停用後，這些評判不再計入，相應項目需重新評判。此人的其他評判保留，「重新計入」可復原此操作。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Set the fast grades aside</source>
   <translation>停用過快的評判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Look at the items</source>
   <translation>檢視這些項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Count again</source>
   <translation>重新計入</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>All their grades</source>
   <translation>其全部等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Their grades from</source>
   <translation>其等級，起始時間</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>The grades of {name} stop counting, and their items go to the others. Nothing is deleted, and you can let the grades count again.</source>
   <translation>{name} 的等級將不再計入，其項目轉給其他人。不會刪除任何內容，您可以隨時讓這些等級重新計入。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Missing pictures</source>
   <translation>缺少的圖片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>{stored:# document has its picture|# documents have their picture} in the project, and {n:# lacks it|# lack it}. An item can be judged without its picture.</source>
   <translation>{stored:,} 篇文件的圖片已在專案中，{n:,} 篇缺少圖片。沒有圖片也可以評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Why it is missing</source>
   <translation>缺少的原因</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>{host}: {n:# picture|# pictures}</source>
   <translation>{host}：{n:,} 張圖片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Some addresses lead on to these hosts. Contact them too?</source>
   <translation>部分地址跳轉到以下主機。是否也連線它們？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>This computer will ask these hosts for the pictures that are missing.</source>
   <translation>本機將向以下主機請求缺少的圖片。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>A picture may have {megabytes} MB and {pixels} million pixels. It is stored at most {side:,} pixels wide and high, and travels in packages, so assessors need no network.</source>
   <translation>每張圖片最大 {megabytes} MB、{pixels} 百萬像素。儲存時寬和高都不超過 {side:,} 像素，並隨任務包一起傳送，因此評判員無需連網。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Trust a certificate file…</source>
   <translation>信任憑證檔案…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Hosts</source>
   <translation>主機</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>By depth (recommended)</source>
   <translation>按深度（推薦）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>By budget</source>
   <translation>按預算</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>A random sample, for estimates</source>
   <translation>隨機樣本，用於估計</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Adaptive, by the judgments so far</source>
   <translation>自適應（根據已有評判）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Items in all</source>
   <translation>項目總數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Runs for each team</source>
   <translation>每隊執行結果數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>As measured</source>
   <translation>按實測</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Items against depth</source>
   <translation>項目數隨深度的變化</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool at each depth: grey is in it now. Click a bar to take that depth.</source>
   <translation>各深度下的評判池：灰色為現有部分。點選橫條即可選用該深度。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool by topic: judged, left in grey, and without text in amber.</source>
   <translation>各主題的評判池：已評判的部分，灰色為待評判，琥珀色為沒有正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Rounds</source>
   <translation>輪次</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Near-duplicates</source>
   <translation>近似重複</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Next round</source>
   <translation>下一輪</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Withdraw unjudged items</source>
   <translation>撤回未評判項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Near-duplicates to which one person gave different grades.</source>
   <translation>這些文件近似重複，但同一人給出了不同的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool is made from runs. Add some, or make a baseline run from your documents.</source>
   <translation>評判池由執行結果構建。請新增執行結果，或用您的文件產生基線。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Nothing is pooled yet.</source>
   <translation>評判池還是空的。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Choose how deep to go, and see what that costs before you add it.</source>
   <translation>請選擇深度，並在新增前檢視所需工作量。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool has {n:# item|# items}, with {left:,} left to judge.</source>
   <translation>評判池有 {n:,} 個項目，還有 {left:,} 個待評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>This round would add nothing.</source>
   <translation>本輪不會新增任何項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Take the unjudged items of this round out of the pool? One that is judged in a package after all comes back.</source>
   <translation>要將本輪未評判的項目撤出評判池嗎？如果某個項目仍在任務包中得到了評判，它會重新入池。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Queue</source>
   <translation>佇列</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Crosses the relevance line</source>
   <translation>是否相關有分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Widest gap first</source>
   <translation>差距大的優先</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Greatest impact first</source>
   <translation>影響大的優先</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Far from a reference set</source>
   <translation>與參考集相差大</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Ruled</source>
   <translation>已裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Chosen items</source>
   <translation>選定的項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Any assessor</source>
   <translation>任意評判員</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>What becomes of the grades?</source>
   <translation>如何處理已有的等級？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Continue</source>
   <translation>繼續</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Take the change back</source>
   <translation>復原此更改</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>The grades of the earlier version count again. Those given since do not.</source>
   <translation>較早版本的等級重新計入，此後給出的等級不再計入。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Both mean the same after all</source>
   <translation>兩者其實含義相同</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>The grades of both versions count.</source>
   <translation>兩個版本的等級都計入。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>A correction: the grades hold</source>
   <translation>勘誤：等級仍然有效</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Such as a mended typing error. Nobody would have graded differently.</source>
   <translation>例如改正錯別字。不會有人因此給出不同的等級。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>A new meaning: judge again</source>
   <translation>含義有變：重新評判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>The grades are outdated. They stay in the log and count nowhere, and their items return to the queue.</source>
   <translation>等級將過時。它們保留在日誌中但不再計入，相應項目重新回到待評佇列。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by majority</source>
   <translation>取多數意見</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by the lowest grade</source>
   <translation>取最低等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by the highest grade</source>
   <translation>取最高等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by the topic's own assessor</source>
   <translation>按主題負責評判員解決</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Majority</source>
   <translation>多數意見</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Lowest grade</source>
   <translation>最低等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Highest grade</source>
   <translation>最高等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Topic's own assessor</source>
   <translation>主題負責評判員</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>The grade with the most votes wins. A tie takes the lower median.</source>
   <translation>得票最多的等級勝出。平票時取較低的中位數。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>A document is relevant only if all its assessors say so.</source>
   <translation>只有所有評判員都認為相關，文件才算相關。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>A document is relevant if any of its assessors says so.</source>
   <translation>只要有一位評判員認為相關，文件就算相關。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>The topic's own assessor wins, as at TREC. Without their grade, the majority.</source>
   <translation>與 TREC 一樣，以主題負責評判員為準。沒有其等級時按多數意見。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Real majorities</source>
   <translation>真正的多數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Ties</source>
   <translation>平票</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Relevant documents</source>
   <translation>相關文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Topics with none</source>
   <translation>無相關文件的主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Runs that move</source>
   <translation>名次變動數</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>No rule for disagreements</source>
   <translation>不自動處理分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Compare the rules…</source>
   <translation>比較各規則…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Rules</source>
   <translation>規則</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Choose a rule.</source>
   <translation>請選擇一條規則。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>What each rule would do</source>
   <translation>各規則的效果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>They decide {done:,} of {n:# item|# items}.</source>
   <translation>{n:,} 個項目中有 {done:,} 個由其決定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>It overrules {n:# majority|# majorities}.</source>
   <translation>它會推翻 {n:,} 個多數意見。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>The best run is then {run}.</source>
   <translation>此時第一名是 {run}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Use this rule</source>
   <translation>使用此規則</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Take back such rulings</source>
   <translation>復原此類裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Rule on all</source>
   <translation>全部裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Measures</source>
   <translation>評價指標</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>The usual measures</source>
   <translation>常用指標</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Split</source>
   <translation>分組</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Weights</source>
   <translation>權重</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Save the table…</source>
   <translation>儲存表格…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>By {field}</source>
   <translation>按 {field}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>No split</source>
   <translation>不分組</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>By run type</source>
   <translation>按執行結果類型</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Weighted by {field}</source>
   <translation>按 {field} 加權</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Plain means</source>
   <translation>簡單平均</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Audit</source>
   <translation>可靠性分析</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Checking whether the order of the runs can be trusted…</source>
   <translation>正在檢查執行結果的排名是否可靠…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Under other grades</source>
   <translation>換用其他等級</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Rule on what matters most</source>
   <translation>先裁定影響最大的</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Get second opinions</source>
   <translation>安排第二位評判員</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Back to the ranking</source>
   <translation>返回排名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>{title}: {text}</source>
   <translation>{title}：{text}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Drawn at random</source>
   <translation>隨機抽取</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/by_topic.py" />
   <source>See its results</source>
   <translation>檢視其結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/curves.py" />
   <source>Curves</source>
   <translation>曲線</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/curves.py" />
   <source>Precision and recall</source>
   <translation>精確率與召回率</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/curves.py" />
   <source>Choose other runs</source>
   <translation>選擇其他執行結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>Two runs</source>
   <translation>兩組對比</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>against</source>
   <translation>對比</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>← loses · wins →</source>
   <translation>← 負 · 勝 →</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>See the worst loss</source>
   <translation>檢視落後最多的主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>See the largest win</source>
   <translation>檢視領先最多的主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Ranking</source>
   <translation>排名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Show by topic</source>
   <translation>按主題顯示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Compare these two</source>
   <translation>比較這兩個</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Compare with the best</source>
   <translation>與最佳者比較</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Compare the top two</source>
   <translation>比較前兩名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking_pair.py" />
   <source>New</source>
   <translation>新增</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking_pair.py" />
   <source>Gone</source>
   <translation>消失</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking_pair.py" />
   <source>No results</source>
   <translation>沒有結果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/screen.py" />
   <source>Judge them</source>
   <translation>去評判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Show the whole document</source>
   <translation>顯示完整文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Grades given here are recorded as not blind.</source>
   <translation>在此給出的等級會記錄為非盲評。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>The file is busy, so the last grade was not saved.</source>
   <translation>檔案正被佔用，最後一個等級未儲存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Saved as your ruling, not blind: {what}</source>
   <translation>已儲存為您的裁定（非盲評）：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Saved, not blind: {what}</source>
   <translation>已儲存（非盲評）：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Taken back: {what}</source>
   <translation>已復原：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Waiting for the file, to save: {what}</source>
   <translation>正在等待檔案，以儲存：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>{up} up, {down} down, {came} new, {went} gone</source>
   <translation>上升 {up}，下降 {down}，新增 {came}，消失 {went}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>In the top {k}: {moves}</source>
   <translation>前 {k} 名中：{moves}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Chart</source>
   <translation>圖表</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Snapshots</source>
   <translation>快照</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Topics that got worse</source>
   <translation>變差的主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Rename ranker…</source>
   <translation>重新命名排序模型…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Loss</source>
   <translation>降幅</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Surely worse, so far: {n:# topic|# topics}</source>
   <translation>目前已確定變差：{n:,} 個主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Worse since {since}: {n:# topic|# topics}</source>
   <translation>比 {since} 時變差：{n:,} 個主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>A new name, or that of another ranker that it continues:</source>
   <translation>輸入新名稱，或與它相接續的另一個排序模型的名稱：</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Calibration</source>
   <translation>校準</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Each person's grade before any ruling. Double-click an item to rule on it.</source>
   <translation>每個人在看到裁定前給出的等級。按兩下項目即可裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Everyone judges such a set first. You compare their grades, rule, and send your reasons back, so that all read the grades alike.</source>
   <translation>所有人先評判這組項目。您比較他們的等級、作出裁定並發回理由，使大家對等級的理解一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Assign a calibration set…</source>
   <translation>分配校準集…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Stop sending</source>
   <translation>停止傳送</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Send the rulings back</source>
   <translation>發回裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Back to the calibration</source>
   <translation>返回校準</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Inbox</source>
   <translation>收件匣</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Your answer. Only this assessor will see it.</source>
   <translation>您的答覆。只有這位評判員能看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Send the answer</source>
   <translation>傳送答覆</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Done, without an answer</source>
   <translation>不答覆，標為已處理</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Let it wait again</source>
   <translation>恢復為待處理</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Rule on the item</source>
   <translation>裁定此項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>An answer reaches its assessor with their next package, or at once in this file.</source>
   <translation>答覆隨下一個任務包送達評判員；在本檔案中則立即可見。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Write an answer</source>
   <translation>撰寫答覆</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>No assessor has written a note.</source>
   <translation>還沒有評判員寫備註。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Notes, and reasons for “cannot judge”, arrive here with the assessors' work.</source>
   <translation>備註和「無法評判」的理由會隨評判員的成果一起到達這裡。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Every note is dealt with.</source>
   <translation>所有備註都已處理。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Back to the inbox</source>
   <translation>返回收件匣</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Answered</source>
   <translation>已答覆</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Done</source>
   <translation>已處理</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Waits</source>
   <translation>待處理</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Make packages…</source>
   <translation>產生任務包…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Move their unfinished work</source>
   <translation>轉交其未完成的任務</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Set aside…</source>
   <translation>停用…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Progress</source>
   <translation>進度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Share of the pool</source>
   <translation>佔評判池的比例</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Last heard from</source>
   <translation>最近收到成果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Package made</source>
   <translation>任務包產生時間</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Make the packages that are out of date</source>
   <translation>產生需要更新的任務包</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Nothing is assigned, so anyone may judge the whole pool.</source>
   <translation>尚未分配，任何人都可以評判整個評判池。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Assign topics to share out the work and make packages.</source>
   <translation>分配主題即可分工並產生任務包。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Assign the work…</source>
   <translation>分配工作…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>The team has nothing to judge yet.</source>
   <translation>團隊還沒有可評判的內容。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Go to the pool</source>
   <translation>前往評判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Go to the agreement</source>
   <translation>前往一致性</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Everyone has finished.</source>
   <translation>所有人都已完成。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>{n:# person has|# people have} no package yet: {names}.</source>
   <translation>{n:,} 人還沒有任務包：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Whoever judges in this file, on this computer, needs none.</source>
   <translation>在本機直接用本檔案評判的人不需要任務包。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Make their packages…</source>
   <translation>為他們產生任務包…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>{name} has the most left to do: {n:# item|# items}, or about {hours:,.1f} hours.</source>
   <translation>{name} 剩餘最多：{n:,} 個項目，約 {hours:,.1f} 小時。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>No work has come from {names} yet.</source>
   <translation>尚未收到 {names} 的成果。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Merge their work…</source>
   <translation>合併他們的成果…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Work files in {folder} are merged as they change.</source>
   <translation>{folder} 中的成果檔案一有更新就會自動合併。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Out of date: {why}</source>
   <translation>需要更新：{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>{n:# fast grade|# fast grades} set aside</source>
   <translation>{n:,} 個過快評判已停用</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Done of the team's shares</source>
   <translation>團隊任務完成量</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Packages up to date</source>
   <translation>最新的任務包</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Everyone judges everything. The calibration set has {n:# item|# items}.</source>
   <translation>每人評判全部項目。校準集有 {n:,} 個項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Each topic has one assessor, and {share:.0%} of the items also go to a second. The calibration set has {n:# item|# items}.</source>
   <translation>每個主題由一位評判員負責，另有 {share:.0%} 的項目同時交給第二位評判員。校準集有 {n:,} 個項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Another assessor's name</source>
   <translation>評判員姓名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Also judged by a second person</source>
   <translation>由第二人重複評判的比例</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Everyone judges everything</source>
   <translation>每人評判全部項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Calibration items, judged by all first</source>
   <translation>校準項目數（所有人先評判）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Preview</source>
   <translation>預覽</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Assign</source>
   <translation>分配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Name the assessors, to see what each would get.</source>
   <translation>填寫評判員姓名，即可檢視每人的工作量。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Whole topics are shared out by each person's capacity. A topic stays with whoever has begun it or has been sent it. Clear a name to move that person's unfinished work.</source>
   <translation>按各人的工作量分配，主題不會拆分。已開始評判或已發出的主題仍歸原評判員。清空某人的姓名即可轉交其未完成的任務。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Each person's items. The amber part is also judged by somebody else.</source>
   <translation>每個人的項目。琥珀色部分另有他人評判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>{topics:# topic|# topics}, {n:# item|# items}, {hours:,.1f} h left</source>
   <translation>{topics:,} 個主題，{n:,} 個項目，剩 {hours:,.1f} 小時</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Watch a folder…</source>
   <translation>監視資料夾…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Merge work files…</source>
   <translation>合併成果檔案…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Assign…</source>
   <translation>分配…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Add topics and pool the runs first. Then there is work to share out.</source>
   <translation>請先新增主題並用執行結果建池，之後才有任務可分配。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Pin to a person…</source>
   <translation>固定給某人…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Exclude…</source>
   <translation>排除…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Take back in</source>
   <translation>重新納入</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>No topic has an item left to judge.</source>
   <translation>所有主題都沒有待評判的項目了。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>{n:# topic has|# topics have} items that nobody has judged yet.</source>
   <translation>{n:,} 個主題還有無人評判的項目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Pin a topic to give its unfinished items to one person. That person also wins its disagreements, if you settle them by the topic's own assessor.</source>
   <translation>固定主題可把其未完成的項目交給一個人。按「主題負責評判員」規則，該主題的分歧也以此人為準。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Nobody</source>
   <translation>不指定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Type a reason, which stays with the topic.</source>
   <translation>請輸入理由，它會隨該主題儲存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>An excluded topic is not judged, exported or scored. Its judgments stay. What is the reason?</source>
   <translation>被排除的主題不再評判、匯出或計分，已有評判會保留。排除的理由是什麼？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Exclude</source>
   <translation>排除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>The unjudged items of these topics return to the queue.</source>
   <translation>這些主題中未評判的項目將回到佇列。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>What is relevant, and what is not.</source>
   <translation>哪些內容算相關，哪些不算。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>As it is now</source>
   <translation>目前版本</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>Earlier wordings</source>
   <translation>先前的表述</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>New topic</source>
   <translation>新建主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>Edit the topic</source>
   <translation>編輯主題</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>The file will close once your work is saved.</source>
   <translation>您的工作儲存後，檔案將自動關閉。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>Close without saving</source>
   <translation>不儲存並關閉</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>Not saved yet: {what}. There is no need to repeat it.</source>
   <translation>尚未儲存：{what}。無需重複操作。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>Waiting for another task or program to unlock {file}.</source>
   <translation>正在等待其他任務或程式解除對 {file} 的鎖定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Item</source>
   <translation>項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>View</source>
   <translation>檢視</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>As the system</source>
   <translation>跟隨系統</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Theme</source>
   <translation>外觀</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Light</source>
   <translation>淺色</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Help</source>
   <translation>說明</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>The pages of this PDF cannot be shown.</source>
   <translation>無法顯示此 PDF 的頁面。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>No text was found in this file.</source>
   <translation>此檔案中沒有找到文字。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>The page's top is folded. Show all (Enter)</source>
   <translation>網頁開頭已摺疊。顯示全部（Enter）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>The page's end is folded. Show all (Enter)</source>
   <translation>網頁末尾已摺疊。顯示全部（Enter）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>{menu}… Show all (Enter)</source>
   <translation>{menu}… 顯示全部（Enter）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>Previous match</source>
   <translation>上一個相符項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>Next match</source>
   <translation>下一個相符項目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>{n:,} of {total:,}</source>
   <translation>{n:,} / {total:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>{n:# match|# matches}</source>
   <translation>{n:,} 處匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>Plain text</source>
   <translation>純文字</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>Show the pages</source>
   <translation>顯示頁面</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>No program on this computer opens such a file.</source>
   <translation>這台電腦上沒有能開啟此類檔案的程式。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>The stored file is damaged.</source>
   <translation>儲存的檔案已損壞。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/canvas.py" />
   <source>This page cannot be shown.</source>
   <translation>無法顯示此頁。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/canvas.py" />
   <source>Drawing the page…</source>
   <translation>正在繪製頁面…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/view.py" />
   <source>Page {n:,} of {total:,}</source>
   <translation>第 {n:,} 頁，共 {total:,} 頁</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/view.py" />
   <source>A scan, without text to find or mark</source>
   <translation>掃描件，沒有可尋找或標記的文字</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Restore</source>
   <translation>恢復</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>This computer has no backups yet. The first is made soon after a project or package is opened. While it is open, its changes are backed up once an hour, and sooner if its pool or texts are new.</source>
   <translation>這台電腦上還沒有備份。開啟專案或任務包後不久會進行第一次備份。在開啟期間，改動每小時備份一次；評判池或正文有更新時會提前備份。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Backups</source>
   <translation>備份</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Restoring writes a new file: the backup, and all that was judged on this computer since. No file is overwritten.</source>
   <translation>恢復會產生一個新檔案，包含備份的內容以及此後在本機作出的全部評判。不會覆蓋任何檔案。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Send my work</source>
   <translation>傳送我的成果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Drop folder</source>
   <translation>自動提交資料夾</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Name a shared or synced folder that the lead watches. Your work file is then kept current there, and you need not send it.</source>
   <translation>請指定一個由負責人監視的共享或同步資料夾。您的成果檔案會在那裡自動更新，無需再手動傳送。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work file is kept current in {folder}.</source>
   <translation>您的成果檔案會在 {folder} 中自動更新。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Close, and send later</source>
   <translation>關閉，以後再傳送</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work is saved on this computer. Another program has locked the file, so it is not known whether all of it has been sent to the lead.</source>
   <translation>您的成果已儲存在本機。檔案被其他程式鎖定，因此無法確定是否已全部傳送給負責人。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work is saved on this computer, but {n:# change has|# changes have} not been sent to the lead.</source>
   <translation>您的成果已儲存在本機，但還有 {n:,} 處改動未傳送給負責人。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Unsent work</source>
   <translation>有成果尚未傳送</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Send this file to the lead, by mail or any other way. It holds all your work so far.

{file}</source>
   <translation>請把這個檔案發給負責人（郵件等方式均可）。
它包含您到目前為止的全部成果。

{file}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/side_bar.py" />
   <source>Working…</source>
   <translation>正在處理…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Pool, judge, agree, score.</source>
   <translation>建池、評判、裁定、評分。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Open a project or package…</source>
   <translation>開啟專案或任務包…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Try the sample</source>
   <translation>試用範例</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Were you sent a package to judge? Open it, or drop it here.</source>
   <translation>收到了待評判的任務包？請開啟它，或把它拖到這裡。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Do you run Solr, OpenSearch or the like?</source>
   <translation>您在使用 Solr、OpenSearch 等引擎嗎？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Try a sample shop</source>
   <translation>試用範例商店</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Package</source>
   <translation>任務包</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Recent</source>
   <translation>最近開啟</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/window.py" />
   <source>Opening…</source>
   <translation>正在開啟…</translation>
  </message>
 </context>
</TS>
