<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>Assessor</name>
  <message>
   <location filename="../../assessor/agreement/coefficients.py" />
   <source>no shared items</source>
   <translation>没有共同条目</translation>
  </message>
  <message>
   <location filename="../../assessor/agreement/coefficients.py" />
   <source>only one grade used</source>
   <translation>只用到一个等级</translation>
  </message>
  <message>
   <location filename="../../assessor/agreement/pairs.py" />
   <source>none relevant</source>
   <translation>没有相关条目</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/audit.py" />
   <source>An audit needs a run and a judged topic.</source>
   <translation>可靠性分析需要至少一组运行结果和一个已评判的主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/audit.py" />
   <source>Add a run, or finish judging a topic.</source>
   <translation>请添加运行结果，或评判完一个主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>A comparison needs two runs and a judged topic.</source>
   <translation>比较需要两组运行结果和一个已评判的主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>Add another run, or finish judging a topic.</source>
   <translation>请再添加一组运行结果，或评判完一个主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>It takes two teams to leave one out.</source>
   <translation>至少要有两个团队，才能做留一分析。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Leaving each team out</source>
   <translation>正在逐一排除各团队</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Had its team not added to the pool, a run's {measure} would change by {change:+z.3f} on average, and it would fall at most {n:# place|# places}. A new system may fare likewise.</source>
   <translation>假如所属团队未参与建池，运行结果的 {measure} 平均会变化 {change:+z.3f}，名次最多下降 {n:,} 位。新系统的情况可能与此类似。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Relevant documents that only one team brought to the pool: {unique:,} of {all:,}. The larger that share, the more a new system will find that nobody judged.</source>
   <translation>{all:,} 篇相关文档中，有 {unique:,} 篇仅由一个团队贡献。这一比例越高，新系统就会检出越多无人评判过的文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Relevant documents within depth {depth}: {found:,} of {all:,}, with {late:,} first found below rank {half}. The more come that late, the more a deeper pool would add.</source>
   <translation>{all:,} 篇相关文档中，有 {found:,} 篇在深度 {depth} 以内，其中 {late:,} 篇在第 {half} 位之后才首次出现。靠后出现的越多，加深评判池的收获就越大。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>{name} cannot be estimated from a sample.</source>
   <translation>无法根据样本估计 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>Choose P@{k}, DCG@{k}, nDCG@{k} or RBP.</source>
   <translation>请选择 P@{k}、DCG@{k}、nDCG@{k} 或 RBP。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>{name} looks deeper than the sample, of the top {k}.</source>
   <translation>{name} 的深度超过了样本（前 {k} 位）。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/estimates.py" />
   <source>Choose a cutoff of at most {k}, or draw from a greater depth (--depth).</source>
   <translation>请选择不超过 {k} 的截断位置，或从更大的深度抽样 (--depth)。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/impact.py" />
   <source>Weighing disagreements</source>
   <translation>正在估算分歧的影响</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/significance.py" />
   <source>Comparing runs</source>
   <translation>正在比较运行结果</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with each assessor's grades</source>
   <translation>正在按各评判员的等级计算得分</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with each reference set</source>
   <translation>正在按各参考集计算得分</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>There is no reference set to compare.</source>
   <translation>没有可供比较的参考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with grades drawn at random</source>
   <translation>正在按随机抽取的等级计算得分</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>With each shared item graded by one of its assessors at random, tau is between {low:.2f} and {high:.2f} in 95% of {n} draws.</source>
   <translation>对每个共同条目随机采用其中一位评判员的等级，在 {n} 次抽样中，95% 的 tau 介于 {low:.2f} 与 {high:.2f} 之间。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The runs are in the same order under all of these grades.</source>
   <translation>在所有这些等级下，各运行结果的排名都相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The order of the runs differs most under the grades of {name}: tau is {tau:.2f}, where 1 is the same order.</source>
   <translation>采用 {name} 的等级时，运行结果的排名变化最大：tau 为 {tau:.2f}（1 表示排名完全相同）。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>No item was judged by two assessors, so their effect on the scores is unknown.</source>
   <translation>没有条目经两位评判员评判，因此无法得知评判员对得分的影响。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>There is no order to compare: it takes two runs with different scores.</source>
   <translation>没有可比较的排名：需要两组得分不同的运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/changed_ids.py" />
   <source>These ids differ from the project's only in leading zeros, and count as other documents: {pairs}. If an earlier file had lost its zeros, begin a new project with the mended file.</source>
   <translation>这些 ID 与项目中的 ID 仅前导零不同，将被视为其他文档：{pairs}。如果是较早的文件丢失了前导零，请用修正后的文件新建项目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>The pool is empty. Pooling will fetch its texts from this source.</source>
   <translation>评判池为空。建池时将从此来源读取正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>This is not one of the project's sources.</source>
   <translation>这不是本项目的文档来源。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>Check the path.</source>
   <translation>请检查路径。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>The source {path} has moved. Add the documents again from where they are now.</source>
   <translation>来源 {path} 已被移走。请从现在的位置重新添加文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>{n:# pooled document has|# pooled documents have} no text, and cannot be judged yet: {ids}.</source>
   <translation>池中有 {n:,} 篇文档缺少正文，暂时无法评判：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>{name} has the grade {old} for topic {topic}, document {doc}, and this file says {new}.</source>
   <translation>{name} 对主题 {topic}、文档 {doc} 给出的等级是 {old}，而此文件中是 {new}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>To take this file's grades, choose to replace (--replace).</source>
   <translation>如要采用此文件的等级，请选择替换 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>Read {n:# label|# labels} for {name}; {new:,} new.</source>
   <translation>已读取 {name} 的 {n:,} 条标注，新增 {new:,} 条。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>Storing labels</source>
   <translation>正在存入标注</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>{name} is set aside, so these labels do not count.</source>
   <translation>{name} 已被停用，因此这些标注不计入结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>This file repeats {n:# grade|# grades} of {name} that {n:is|are} outdated or set aside, such as that of topic {topic}, document {doc}.</source>
   <translation>此文件重复了 {name} 的 {n:,} 个已过时或已停用的等级，例如主题 {topic} 的文档 {doc}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>If they were given anew, and are to count, choose to replace (--replace).</source>
   <translation>如果这些是重新给出的且应当计入，请选择替换 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/label_batches.py" />
   <source>Read {n:# ruling|# rulings}.</source>
   <translation>已读取 {n:,} 项裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{n:# label has a grade|# labels have grades} outside the scale {scale}, on lines {lines}. A reference set keeps its own grades.</source>
   <translation>有 {n:,} 条标注的等级不在等级标准 {scale} 之内，位于第 {lines} 行。参考集保留其原有等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>The scale {scale} has no grade {grade}.</source>
   <translation>等级标准 {scale} 中没有等级 {grade}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Use a project with the scale {scale}, or translate the grades (--map).</source>
   <translation>请使用等级标准为 {scale} 的项目，或转换等级 (--map)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>The file does not say whose labels these are.</source>
   <translation>文件未说明这些标注出自何人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Name an assessor (--assessor) or a reference set (--reference).</source>
   <translation>请指定评判员 (--assessor)或参考集 (--reference)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>{n:# topic has|# topics have} a title from the file's queries.</source>
   <translation>{n:,} 个主题以文件中的查询作为标题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>These topics were matched by their text: {pairs}.</source>
   <translation>以下主题是按文本匹配的：{pairs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>The topics {ids} all have the title “{title}”.</source>
   <translation>主题 {ids} 的标题都是“{title}”。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>Give the file a column of topic ids, or change one of the titles.</source>
   <translation>请在文件中加一列主题编号，或修改其中一个标题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>Several of the file's topics would be one in the project: {ids}.</source>
   <translation>文件中的多个主题在项目中会变成同一个：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>If the ids are right as they are, match by id (--match id).</source>
   <translation>如果编号本身无误，请按编号匹配 (--match id)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>Topic {topic} is “{theirs}” in this file, and “{ours}” in the project.</source>
   <translation>主题 {topic} 在此文件中是“{theirs}”，在项目中却是“{ours}”。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/queries.py" />
   <source>If the ids are right as they are, match by id (--match id). To go by the texts alone, leave out the ids (--column query_id=none).</source>
   <translation>如果编号本身无误，请按编号匹配 (--match id)。若只按文本匹配，请不要使用编号列 (--column query_id=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/respelling.py" />
   <source>The labels of these batches were matched by position too: {ids}. If that was wrong, withdraw them and add them again.</source>
   <translation>以下批次的标注也是按位置匹配的：{ids}。如果有误，请撤回后重新添加。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/respelling.py" />
   <source>The run {name} is now matched by id.</source>
   <translation>运行结果 {name} 现已改为按编号匹配。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Read {n:# item|# items}; {new:,} new.</source>
   <translation>已读取 {n:,} 个条目，新增 {new:,} 个。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>{file} has no ratings.</source>
   <translation>{file} 中没有评分。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>If the column holds no grades, say so (--column relevance=none).</source>
   <translation>如果该列不是等级，请将等级列设为无 (--column relevance=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>The results are of several days: {dates}.</source>
   <translation>这些结果来自多个日期：{dates}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Leave out the date (--date), and each keeps its own.</source>
   <translation>请不要指定日期 (--date)，各结果将保留各自的日期。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Read {n:# run|# runs} with {results:# result|# results}; {new:,} new.</source>
   <translation>已读取 {n:,} 组运行结果（共 {results:,} 条），新增 {new:,} 组。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>The project has another run named {name}.</source>
   <translation>项目中已有另一组名为 {name} 的运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Rename the file, give it a date (--date), or choose to replace (--replace).</source>
   <translation>请重命名文件、为其指定日期 (--date)，或选择替换 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Two different runs would be named {name}.</source>
   <translation>两组不同的运行结果都将被命名为 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>A run is named after its file: rename one.</source>
   <translation>运行结果以文件名命名，请重命名其中一个文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>These runs have no team: {names}.</source>
   <translation>以下运行结果没有所属团队：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>Replaced the results of {name}.</source>
   <translation>已替换 {name} 的结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>{name} is the snapshot of {ranker} on {date}.</source>
   <translation>{name} 是 {ranker} 在 {date} 的快照。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>The project has these results already, as {name}.</source>
   <translation>项目中已有这些结果，名为 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshot_names.py" />
   <source>If they are those of another day, give its date (--date).</source>
   <translation>如果它们是另一天的结果，请指定日期 (--date)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>{name} found nothing for any query, so nothing was stored.</source>
   <translation>{name} 对所有查询都没有结果，因此未保存任何内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>Check the request, and the path to the hits in its reply.</source>
   <translation>请检查请求，以及响应中结果列表的路径。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>Pooled {n:# new item|# new items}.</source>
   <translation>已有 {n:,} 个新条目入池。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/snapshots.py" />
   <source>{name} found nothing for {n:# query|# queries}, so it scores 0: {queries}.</source>
   <translation>{name} 对 {n:,} 个查询没有结果，这些查询记 0 分：{queries}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>Taken from {files}:</source>
   <translation>从 {files} 读取的内容：</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>shown field</source>
   <translation>显示的字段</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>hidden field</source>
   <translation>隐藏的字段</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/taken.py" />
   <source>left out</source>
   <translation>不导入</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>Left out different files that answer to one id: {names}. Keep only the one that is meant, or name it in the runs with its folder and suffix.</source>
   <translation>已略过对应同一个编号的不同文件：{names}。请只保留所需的那个，或在运行结果中写明其文件夹和扩展名。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>Stored {n:# new document|# new documents}.</source>
   <translation>已存入 {n:,} 篇新文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>Replaced the text of {n:# document|# documents}.</source>
   <translation>已替换 {n:,} 篇文档的正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>These ids came with several different texts, of which one was kept: {ids}.</source>
   <translation>以下编号对应多份不同的正文，只保留了其中一份：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>These documents have changed, and keep their stored text unless you choose to replace it (--replace): {ids}.</source>
   <translation>以下文档已有改动，除非选择替换 (--replace)，否则仍保留已存的正文：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/texts.py" />
   <source>These documents changed after they were judged or sent out, and keep the text that was seen, unless you replace it and say what becomes of the grades (--replace with --keep-grades or --rejudge): {ids}.</source>
   <translation>以下文档在评判或发出之后有了变化，将保留评判员看到的正文，除非您选择替换并说明如何处理已有等级 (--replace with --keep-grades or --rejudge)：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Topic ids that are spelled differently were matched: {pairs}.</source>
   <translation>已匹配写法不同的主题编号：{pairs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>The topic ids do not clearly correspond. Only this file has {theirs}; only the project has {ours}.</source>
   <translation>主题编号无法明确对应。仅此文件有 {theirs}；仅项目中有 {ours}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>If topics are numbered by their place in the topic file, match by position (--match position). If the ids are right as they are, match by id (--match id).</source>
   <translation>如果主题按其在主题文件中的位置编号，请按位置匹配 (--match position)。如果编号本身无误，请按编号匹配 (--match id)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>{id} is not the position of one of the project's {n:# topic|# topics}.</source>
   <translation>项目共有 {n:,} 个主题，{id} 不是其中任何一个的位置。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Add the whole topic file first, or match by id.</source>
   <translation>请先添加完整的主题文件，或按编号匹配。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Two topics would have the id {ids}.</source>
   <translation>将有两个主题使用同一编号 {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Number the topics in this file as in the project's runs and qrels.</source>
   <translation>请让此文件的主题编号与项目的运行结果和 qrels 保持一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Drew {n:,} of {all:# different query|# different queries}, with the seed {seed}.</source>
   <translation>已从 {all:,} 个不同的查询中抽取 {n:,} 个，随机种子为 {seed}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>A topic needs an id without blanks.</source>
   <translation>主题需要一个不含空格的编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Use a number, such as 1.</source>
   <translation>请使用数字，例如 1。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>The topic is empty.</source>
   <translation>主题内容为空。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Write a title.</source>
   <translation>请填写标题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>There is a topic {id} already.</source>
   <translation>主题 {id} 已存在。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Choose another id.</source>
   <translation>请换一个编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>The project has another wording of these topics: {ids}.</source>
   <translation>以下主题在项目中已有不同的表述：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>To take this file's wording, choose to replace (--replace).</source>
   <translation>如要采用此文件的表述，请选择替换 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Read {n:# topic|# topics}; {new:,} new.</source>
   <translation>已读取 {n:,} 个主题，新增 {new:,} 个。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Reworded {n:# topic|# topics}.</source>
   <translation>已修改 {n:,} 个主题的表述。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Topic {id} is in the project twice, since some files named it by its id and others by its text, “{title}”.</source>
   <translation>主题 {id} 在项目中出现了两次，因为有的文件用 ID 指代它，有的文件用文本“{title}”。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>In a new project like this one, add the topics first, and then those files.</source>
   <translation>请新建一个设置相同的项目，先添加主题，再添加那些文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/backing_up.py" />
   <source>Backed up to {file}.</source>
   <translation>已备份到 {file}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/backing_up.py" />
   <source>No backup could be made. {why}</source>
   <translation>无法备份。{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/copies.py" />
   <source>{n:# item is a copy|# items are copies} of another. Copies look the same to an assessor, and are judged once.</source>
   <translation>有 {n:,} 个条目是其他条目的副本。副本在评判员看来完全相同，只需评判一次。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>This file is an input, and is never overwritten.</source>
   <translation>这是输入文件，不能覆盖。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>This file is a key to hidden names, and is never overwritten.</source>
   <translation>这是匿名对照表，不能覆盖。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>Choose another name.</source>
   <translation>请换一个名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>This is a project, package or work file, and is never overwritten.</source>
   <translation>这是项目、任务包或成果文件，不能覆盖。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>There is nothing to export, and this file has content.</source>
   <translation>没有可导出的内容，而此文件已有内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/destinations.py" />
   <source>It was left as it is. Check the project, or choose another name.</source>
   <translation>文件保持原样。请检查项目，或另选名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/asking.py" />
   <source>It was not asked, after the others had failed.</source>
   <translation>其他查询接连失败，因此未再发送。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/asking.py" />
   <source>Asking {name}</source>
   <translation>正在查询 {name}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/direct.py" />
   <source>{file} holds a secret, which is used and not stored.</source>
   <translation>{file} 含有机密信息，仅使用而不保存。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/direct.py" />
   <source>Run this again to ask only those. Until then they count as not asked.</source>
   <translation>再次运行即可只查询这些。在此之前，它们视为未查询。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>An engine is asked for at most {n:,} results.</source>
   <translation>最多只能向引擎请求 {n:,} 条结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>There are no topics to ask.</source>
   <translation>没有可查询的主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Add your queries first.</source>
   <translation>请先添加查询。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Nothing was stored.</source>
   <translation>未保存任何内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Asked only the {n:# query|# queries} that had failed.</source>
   <translation>只重新发送了此前失败的 {n:,} 个查询。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>The engine has no ranker {name}.</source>
   <translation>该引擎没有排序模型 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>It has these: {names}.</source>
   <translation>现有：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>One name cannot serve several rankers.</source>
   <translation>多个排序模型不能共用一个名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Choose one of them (--ranker).</source>
   <translation>请选择其中一个 (--ranker)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>These topics lack a field that the request needs, and were not asked: {ids}.</source>
   <translation>以下主题缺少请求所需的字段，未予查询：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/fetching.py" />
   <source>Reading the results</source>
   <translation>正在读取结果</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{n:# query|# queries} failed: {queries}. {why}</source>
   <translation>{n:,} 个查询失败：{queries}。{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>Took these fields from the reply: {fields}.</source>
   <translation>从响应中选取了以下字段：{fields}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>No hit has anything at these paths: {paths}.</source>
   <translation>所有结果在以下路径上都没有内容：{paths}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{name} gave a document twice for the topics {ids}. It keeps its first place.</source>
   <translation>{name} 对主题 {ids} 重复返回了同一文档，以首次出现的位置为准。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{name} gave the same results for every query. The request may not pass the query on. If so, mend it, and remove this snapshot's run.</source>
   <translation>{name} 对每个查询都返回了相同的结果。请求可能没有传递查询。如果是这样，请修正请求，并移除此快照的运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/findings.py" />
   <source>{name} never gave more than {n:,} results. The engine may cut its lists there, or the request may not pass the depth on.</source>
   <translation>{name} 返回的结果从未超过 {n:,} 条。可能是引擎在此截断，或请求没有传递深度。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>{name} is neither a file nor one of the project's engines.</source>
   <translation>{name} 既不是文件，也不是本项目的引擎。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>The project has another engine named {name}.</source>
   <translation>项目中已有另一个名为 {name} 的引擎。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>Removed the engine {name}. Its snapshots stay.</source>
   <translation>已移除引擎 {name}，其快照仍保留。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/kept.py" />
   <source>The file holds no key. Elsewhere, name a variable that holds it (key_env).</source>
   <translation>文件中不含密钥。在别处使用时，请指定存放密钥的变量（key_env）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>The reply has no list of hits at “{path}”.</source>
   <translation>响应在“{path}”处没有结果列表。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>Check the path to the hits.</source>
   <translation>请检查结果列表的路径。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>No field of the hits looks like an id.</source>
   <translation>结果中没有像 ID 的字段。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>Choose the field that holds a document's id.</source>
   <translation>请选择存放文档 ID 的字段。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>No topic has anything for {placeholder}.</source>
   <translation>没有任何主题能填入 {placeholder}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/ranker.py" />
   <source>A placeholder names the query, or another field of the topics.</source>
   <translation>占位符应为 query 或主题的其他字段名。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>If that is right, allow it (--trust).</source>
   <translation>如果无误，请允许 (--trust)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>The engine {name} was not set up on this computer. It would send:</source>
   <translation>引擎 {name} 不是在这台电脑上设置的。它将发送：</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>With it goes what these variables of yours hold: {names}.</source>
   <translation>同时会发送您以下变量的内容：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/engines/trust.py" />
   <source>With it goes the key that this computer has for that host.</source>
   <translation>同时会发送这台电脑为该主机保存的密钥。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>{n:# document has|# documents have} a file or a picture, which the export does not hold.</source>
   <translation>{n:,} 篇文档带有文件或图片，导出内容不包含它们。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>Writing documents</source>
   <translation>正在写出文档</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>NTCIR has no negative levels, so {n:# grade is|# grades are} written as L0.</source>
   <translation>NTCIR 没有负等级，因此有 {n:,} 个等级写为 L0。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>RankLib has no negative grades, so {n:# is|# are} written as 0.</source>
   <translation>RankLib 不支持负等级，因此有 {n:,} 个等级写为 0。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>{n:# line is for a copy|# lines are for copies} of a document that was judged.</source>
   <translation>有 {n:,} 行对应已评判文档的副本。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>The ratings hold for an index called {name} (--index). If yours has another name, change it in the file.</source>
   <translation>这些评分针对名为 {name} 的索引 (--index)。如果您的索引名称不同，请在文件中修改。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>The qrels are empty.</source>
   <translation>qrels 为空。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/exports.py" />
   <source>The qrels have {n:# line|# lines} for {topics:# topic|# topics}.</source>
   <translation>qrels 共 {n:,} 行，涵盖 {topics:,} 个主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/field_order.py" />
   <source>No document has a field {name}.</source>
   <translation>没有文档具有字段 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/field_order.py" />
   <source>Grades that were given hold. Make new packages, so that assessors get this.</source>
   <translation>已给出的等级仍然有效。请重新生成任务包，让评判员收到此更改。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>Each grade holds for the document that was shown.</source>
   <translation>每个等级对当时显示的那篇文档仍然有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>topics</source>
   <translation>主题</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>documents</source>
   <translation>文档</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>Assessors see these fields of the {what}: {names}.</source>
   <translation>评判员可以看到{what}的以下字段：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>These fields of the {what} are hidden: {names}.</source>
   <translation>{what}的以下字段已隐藏：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/fields.py" />
   <source>No topic or document has a field {name}.</source>
   <translation>没有主题或文档含有字段 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Batch {n} is withdrawn already.</source>
   <translation>批次 {n} 已经撤回。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Withdrew batch {n}, {what}.</source>
   <translation>已撤回批次 {n}（{what}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>{n:# of its entries still counts|# of its entries still count}, since these batches brought the same: {ids}.</source>
   <translation>其中 {n:,} 条记录仍然有效，因为以下批次带来了相同的记录：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>These batches of labels repeat {n:# of its grades, which stays|# of its grades, which stay} until they are withdrawn too: {ids}.</source>
   <translation>这些标注批次重复了其中的 {n:,} 个等级，在它们也被撤回之前，这些等级仍然计入：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Batch {n} is not withdrawn.</source>
   <translation>批次 {n} 并未撤回。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Batch {n} counts again.</source>
   <translation>批次 {n} 已恢复有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Removed the reference set {name}.</source>
   <translation>已移除参考集 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>{name} has no imported labels, and judgments made in the window are never removed.</source>
   <translation>{name} 没有导入的标注，而在窗口中作出的评判不会被移除。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>To stop those from counting, set the person aside.</source>
   <translation>若不想计入这些记录，请停用此人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Removed {n:# imported label|# imported labels} of {name}.</source>
   <translation>已移除 {name} 的 {n:,} 条导入标注。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Took back {n:# ruling|# rulings}.</source>
   <translation>已撤销 {n:,} 项裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>The history has no batch {n}.</source>
   <translation>历史记录中没有批次 {n}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Check the number in the history.</source>
   <translation>请在历史记录中核对编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/history.py" />
   <source>Withdrew {n:# item|# items}.</source>
   <translation>已撤回 {n:,} 个条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/arrival.py" />
   <source>No items are assigned to {name}. Check the spelling, or ask the lead.</source>
   <translation>没有分配给 {name} 的条目。请检查姓名是否写对，或询问负责人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/arrival.py" />
   <source>An item can be judged once it is pooled, and its topic and its text are in the project.</source>
   <translation>条目入池，且其主题和正文都已加入项目后，才能评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/session.py" />
   <source>No item is on screen.</source>
   <translation>当前没有显示任何条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/writer.py" />
   <source>Open the project again.</source>
   <translation>请重新打开项目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/writer.py" />
   <source>{name} is set aside, so their grades would not count.</source>
   <translation>{name} 已被停用，其等级不会计入。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/writer.py" />
   <source>The lead can take that back (--undo).</source>
   <translation>负责人可以撤销此操作 (--undo)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/asking.py" />
   <source>Asking {model}: {done:,} of {total:,}</source>
   <translation>正在询问 {model}：{done:,} / {total:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>no clear grade</source>
   <translation>没有明确的等级</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>not on the scale</source>
   <translation>不在等级标准之内</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>refused</source>
   <translation>被拒绝</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>too long for the model, even when cut</source>
   <translation>截短后对模型仍然过长</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>The server has answered {name} with several models: {models}. To have one model's labels only, replace them (--replace).</source>
   <translation>服务器用多个模型回答了 {name}：{models}。若只想保留一个模型的标注，请替换它们 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>These labels were withdrawn, so the model is not asked on.</source>
   <translation>这些标注已被撤回，因此不再继续询问模型。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{model} has graded {n:# item|# items} into the reference set {name}.</source>
   <translation>{model} 已评判 {n:,} 个条目，存入参考集 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{n:# answer is no grade, and gives|# answers are no grade, and give} no label: {kinds}.</source>
   <translation>{n:,} 个回答不是等级，未产生标注：{kinds}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{n:# text was|# texts were} too long, and cut.</source>
   <translation>{n:,} 篇文本过长，已截短。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/labelling.py" />
   <source>{n:# item has|# items have} no answer yet. Only what is missing is asked again.</source>
   <translation>{n:,} 个条目还没有回答。再次询问时只发送缺少的部分。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>There is nothing to ask {model}.</source>
   <translation>没有需要询问 {model} 的内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{items:# item|# items} will be sent to {host}, for {model}: about {tokens:,} tokens, and {answers:,} for the answers.</source>
   <translation>将把 {items:,} 个条目发送到 {host}，由 {model} 评判：约 {tokens:,} 个词元，回答另需约 {answers:,} 个。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# item has its|# items have their} label.</source>
   <translation>{n:,} 个条目已有标注。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# label is|# labels are} outdated by a change.</source>
   <translation>{n:,} 条标注因内容变更而过时。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# copy needs|# copies need} no request.</source>
   <translation>{n:,} 个副本无需请求。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# text is|# texts are} cut to {tokens:,} tokens (--longest).</source>
   <translation>{n:,} 篇文本将截短为 {tokens:,} 个词元 (--longest)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Left out: {n:# item|# items} without text.</source>
   <translation>未计入：{n:,} 个没有文本的条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>{n:# item has|# items have} pictures, which the model does not see.</source>
   <translation>{n:,} 个条目带有图片，模型看不到这些图片。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>The earlier labels of {name} will be withdrawn.</source>
   <translation>{name} 先前的标注将被撤回。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>The address is not a valid one of http or https.</source>
   <translation>这不是有效的 http 或 https 地址。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Write it like {example}.</source>
   <translation>请按 {example} 的形式填写。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>The address holds a name or a password.</source>
   <translation>地址中含有用户名或密码。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Give the key apart (--key-env).</source>
   <translation>请单独提供密钥 (--key-env)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>No model is named.</source>
   <translation>没有指定模型。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Type the name that its server uses.</source>
   <translation>请输入服务器使用的模型名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>No topic of the runs has a statement.</source>
   <translation>运行结果中的主题都没有表述。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Add the topics first.</source>
   <translation>请先添加主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Reading runs</source>
   <translation>正在读取运行结果</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/plan.py" />
   <source>Reading documents</source>
   <translation>正在读取文档</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>Choose another name, or replace those labels (--replace).</source>
   <translation>请换一个名称，或替换这些标注 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>No model has labelled a set named {name}.</source>
   <translation>没有由模型标注的名为 {name} 的参考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>The labels of {name} came from a file.</source>
   <translation>{name} 的标注来自文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>The labels of {name} are by the model {model}.</source>
   <translation>{name} 的标注来自模型 {model}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>The labels of {name} were made with another prompt, scale or guidelines.</source>
   <translation>{name} 的标注使用了不同的提示词、等级标准或评判指南。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>{name} would mix a model's labels with those of another model, prompt or file.</source>
   <translation>这会使 {name} 中一个模型的标注与其他模型、提示词或文件的标注混在一起。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labelling/sets.py" />
   <source>Choose another name, or remove those labels first.</source>
   <translation>请换一个名称，或先移除那些标注。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/blind.py" />
   <source>{n:# calibration grade was|# calibration grades were} changed after the rulings were sent. Agreement goes by the grades from before.</source>
   <translation>发送裁定后，有 {n:,} 个校准等级被修改。一致性仍按修改前的等级计算。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/blind.py" />
   <source>{n:# grade was|# grades were} not given blind, but in sight of the runs and their ranks.</source>
   <translation>有 {n:,} 个等级不是盲评，而是在看得到运行结果及其排名时给出的。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>{n:# disagreement is|# disagreements are} open.</source>
   <translation>有 {n:,} 处分歧尚未裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Rule on them, or name a rule that settles them (--resolve majority, min, max or owner).</source>
   <translation>请逐一裁定，或指定一条规则来解决 (--resolve majority, min, max or owner)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# unjudged item|# unjudged items}.</source>
   <translation>未计入：{n:,} 个未评判的条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# unjudged item|# unjudged items} without text.</source>
   <translation>未计入：{n:,} 个缺少正文的未评判条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# item|# items} put off until later.</source>
   <translation>未计入：{n:,} 个暂缓的条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# item|# items} that nobody could judge.</source>
   <translation>未计入：{n:,} 个无人能评判的条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Excluded topics: {ids}.</source>
   <translation>已排除的主题：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# outdated grade|# outdated grades}, of another wording or text.</source>
   <translation>未计入：{n:,} 个过时等级，它们针对的是其他表述或正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: grades of {n:# assessor who is|# assessors who are} set aside.</source>
   <translation>未计入：{n:,} 位已停用评判员的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# fast grade that is|# fast grades that are} set aside.</source>
   <translation>未计入：{n:,} 个已停用的过快评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>No grade counts.</source>
   <translation>没有有效的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items.</source>
   <translation>请先评判一些条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Nothing has been judged yet.</source>
   <translation>目前还没有任何评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items, or use a reference set's labels (--labels): {names}.</source>
   <translation>请先评判一些条目，或使用参考集的标注 (--labels)：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items, or add qrels.</source>
   <translation>请先评判一些条目，或添加 qrels。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>No assessor or reference set is named {name}.</source>
   <translation>没有名为 {name} 的评判员或参考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>majority</source>
   <translation>多数意见</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>min</source>
   <translation>最低等级</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>max</source>
   <translation>最高等级</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>owner</source>
   <translation>主题负责评判员</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>The rule owner cannot settle {n:# topic that has|# topics that have} no assessor of {n:its|their} own: {ids}.</source>
   <translation>有 {n:,} 个主题没有自己的评判员，无法按“主题负责评判员”规则解决：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>Pin each topic to its assessor, or choose another rule.</source>
   <translation>请把每个主题固定给其评判员，或选择其他规则。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>The rule {rule} settled {n:# item|# items}. Of those, {ties:# was a tie|# were ties}.</source>
   <translation>规则“{rule}”裁定了 {n:,} 个条目，其中 {ties:,} 个为平票。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>{n:# item has|# items have} no grade from the topic's own assessor, and went by majority.</source>
   <translation>有 {n:,} 个条目没有该主题评判员的等级，已按多数意见确定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/final.py" />
   <source>The rule {rule} leaves no relevant document in {n:topic|topics} {ids}, where one assessor found as many as {most:,}.</source>
   <translation>按规则“{rule}”，这 {n} 个主题将没有相关文档：{ids}；而有一位评判员找到了多达 {most:,} 篇。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/item_index.py" />
   <source>The project has no topic {id}.</source>
   <translation>项目中没有主题 {id}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/item_index.py" />
   <source>Check the id.</source>
   <translation>请检查编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/near_duplicates.py" />
   <source>Looking for near-duplicates</source>
   <translation>正在查找近似重复文档</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>{n:# picture is|# pictures are} still on the web. Assessors see {n:it|them} after “Fetch pictures” on the Collection screen, or assessor fetch-images.</source>
   <translation>还有 {n:,} 张图片在网上。在“测试集”界面选择“获取图片”或运行 assessor fetch-images 之后，评判员才能看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Fetched {n:# picture|# pictures}.</source>
   <translation>已获取 {n:,} 张图片。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Those can be judged without. Fetching again asks only for them.</source>
   <translation>这些文档没有图片也可以评判。再次获取时只请求缺少的图片。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>{n:# document lacks its picture|# documents lack their picture}: {ids}. {reason}</source>
   <translation>{n:,} 篇文档缺少图片：{ids}。{reason}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>There is no such file under the table's folder.</source>
   <translation>表格所在的文件夹下没有这个文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>A picture is read only from under the table's folder, or by http or https.</source>
   <translation>只能从表格所在的文件夹之下，或通过 http、https 读取图片。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Files are read only beside a table that lies unpacked in a folder.</source>
   <translation>只有表格已解压到文件夹中时，才会读取它旁边的文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>It is damaged, too large, or in a format that cannot be read.</source>
   <translation>图片已损坏、过大，或格式无法读取。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Its host did not answer.</source>
   <translation>其主机没有响应。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Its host did not give it.</source>
   <translation>其主机没有提供该图片。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>Its address leads on to another host.</source>
   <translation>其地址跳转到了另一台主机。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pictures.py" />
   <source>It has not been fetched yet.</source>
   <translation>尚未获取。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>This round would add {new:# item|# items}, for {items:,} in all.</source>
   <translation>本轮将新增 {new:,} 个条目，共计 {items:,} 个。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Pooled {new:# new item|# new items} from {runs:# run|# runs}. The pool has {n:# item|# items}.</source>
   <translation>已从 {runs:,} 组运行结果中选出 {new:,} 个新条目入池。池中现有 {n:,} 个条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>A sample is drawn at random, to a budget.</source>
   <translation>样本按预算随机抽取。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give a budget (--budget N), and do not make it adaptive.</source>
   <translation>请给出预算 (--budget N)，并且不要使用自适应方式。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>A round is pooled either to a depth or to a budget.</source>
   <translation>每轮建池须按深度或按预算进行，二者选一。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give a depth (--depth K), or a budget (--budget N).</source>
   <translation>请指定深度 (--depth K)或预算 (--budget N)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>No run has a team.</source>
   <translation>所有运行结果都没有所属团队。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give the runs their teams first (--teams).</source>
   <translation>请先为运行结果指定团队 (--teams)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>All runs are left out.</source>
   <translation>所有运行结果都被排除了。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Keep at least one.</source>
   <translation>请至少保留一组。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>None of the runs' topics has a statement, such as topic {id}.</source>
   <translation>运行结果中的主题都没有主题内容，例如主题 {id}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>{n:# topic has|# topics have} no statement, and stay out of the pool: {ids}.</source>
   <translation>有 {n:,} 个主题没有主题内容，不会入池：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Depth {size}</source>
   <translation>深度 {size}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Budget of {size}</source>
   <translation>预算 {size}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Adaptive, to {size}</source>
   <translation>自适应，至 {size}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Sample, to {size}</source>
   <translation>抽样，至 {size}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>A ready-made list</source>
   <translation>现成列表</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>A table of results</source>
   <translation>检索结果表</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Imported labels</source>
   <translation>导入的标注</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Found by hand</source>
   <translation>人工检出</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Merged work</source>
   <translation>合并的成果</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Judged after it was withdrawn</source>
   <translation>撤回后仍被评判</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>The pool has no round {n}.</source>
   <translation>评判池没有第 {n} 轮。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Check the number.</source>
   <translation>请检查轮次编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This file exists already.</source>
   <translation>此文件已存在。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is an assessor's package, not a project.</source>
   <translation>这是评判员的任务包，不是项目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Open it in the window to judge it.</source>
   <translation>请在窗口中打开它进行评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is an assessor's work file, not a project.</source>
   <translation>这是评判员的成果文件，不是项目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Open the project, and merge this file into it.</source>
   <translation>请打开项目，再把此文件合并进去。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>The name is empty, or cannot be shown.</source>
   <translation>名称为空或无法显示。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Type a name.</source>
   <translation>请输入名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Judging has begun on the scale {scale}, so its grades are fixed.</source>
   <translation>评判已按等级标准 {scale} 开始，等级不能再改。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Change only the wording, or make a new project.</source>
   <translation>请只修改文字说明，或新建项目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Damaged</source>
   <translation>已损坏</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>There is no backup {n}.</source>
   <translation>没有备份 {n}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Several projects have been at this path.</source>
   <translation>此路径上先后存在过多个项目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Choose one of the backups (--backup N).</source>
   <translation>请选择其中一个备份 (--backup N)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>This computer has no backup of that file.</source>
   <translation>本机没有该文件的备份。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Give the path that it had.</source>
   <translation>请提供它原来的路径。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Merging</source>
   <translation>正在合并</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Restored to {file}, with {n:# later entry|# later entries}.</source>
   <translation>已恢复到 {file}，含备份之后的 {n:,} 条记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>What was judged or ruled on this computer after {time} came along, and so did all grades in later backups; the history lists those as merges. Merge your work files again. Other steps since then have to be repeated: adding topics, texts, runs and labels, pooling, assigning, renaming, joining names, withdrawing batches, and perhaps setting people aside.</source>
   <translation>{time} 之后在这台电脑上做出的评判和裁定已一并恢复，较新备份中的所有等级也已恢复，并在历史中列为合并。请重新合并您的成果文件。此后的其他步骤需要重做：添加主题、文本、运行结果和标注，建池，分配，重命名，合并姓名，撤回批次，可能还有停用评判员。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>It lacks these runs: {names}.</source>
   <translation>其中缺少以下运行结果：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>It lacks the statements of these topics: {ids}.</source>
   <translation>其中缺少以下主题的表述：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>It lacks the texts of {n:# pooled document|# pooled documents}.</source>
   <translation>其中缺少评判池中 {n:,} 篇文档的正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>{n:# grade is|# grades are} of a later wording or text, and will count once you have added that again.</source>
   <translation>有 {n:,} 个等级针对较新的表述或正文，重新添加后即可计入。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Restore a backup.</source>
   <translation>请从备份恢复。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>The file lacks {n:# entry|# entries} that this computer saved in it.</source>
   <translation>文件中缺少本机曾保存的 {n:,} 条记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Use Restore to get a new file with all the work done on this computer.</source>
   <translation>请使用“恢复”生成新文件，其中包含在本机完成的全部成果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>The project is sound. Its log has {n:# entry|# entries}.</source>
   <translation>项目完好，日志中共有 {n:,} 条记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/removing_topics.py" />
   <source>These topics have been judged, labelled, sampled or sent out, so nothing was removed: {ids}.</source>
   <translation>这些主题已被评判、标注、抽样或发出，因此没有移除任何内容：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/removing_topics.py" />
   <source>Exclude them instead, which leaves them out of all results.</source>
   <translation>请改为排除它们，这样它们就不计入任何结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/removing_topics.py" />
   <source>Removed {n:# topic|# topics}.</source>
   <translation>已移除 {n:,} 个主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/aliases.py" />
   <source>Assessor {n}</source>
   <translation>评判员 {n}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/aliases.py" />
   <source>This file is not a key to hidden names, or cannot be read as one.</source>
   <translation>此文件不是匿名对照表，或无法作为对照表读取。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/aliases.py" />
   <source>Choose another name, which ends in .csv.</source>
   <translation>请另选一个以 .csv 结尾的名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>These runs share no judged topic with the others, and are left out: {runs}.</source>
   <translation>这些运行结果与其他运行结果没有共同的已评判主题，因此不计入：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>These snapshots lack failed queries, were fetched again, and are left out: {runs}.</source>
   <translation>以下快照缺少失败的查询，且已重新获取，因此未计入：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Some runs were fetched only to depth {k}, and may score lower for it: {runs}.</source>
   <translation>以下运行结果只获取到深度 {k}，得分可能因此偏低：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>No topic was put to all of these runs: {runs}.</source>
   <translation>没有一个主题是这些运行结果都查询过的：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Choose runs that were asked the same queries.</source>
   <translation>请选择查询相同的运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Left out: {n:# topic|# topics} that not all of the runs were asked: {ids}.</source>
   <translation>未计入：{n:,} 个并非所有运行结果都查询过的主题：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Left out: {n:# topic|# topics} that the runs were asked in different words: {ids}.</source>
   <translation>未计入：{n:,} 个主题，各运行结果所用的查询措辞不同：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>Left out: {n:# topic|# topics} on which an engine failed: {ids}.</source>
   <translation>未计入：{n:,} 个引擎查询失败的主题：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/coverage.py" />
   <source>The runs go to different depths, so only their top {k} are compared.</source>
   <translation>各运行结果的深度不同，因此只比较前 {k} 个结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/naming.py" />
   <source>“{title}”</source>
   <translation>“{title}”</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/naming.py" />
   <source>topic {id}</source>
   <translation>主题 {id}</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{n:# grade is|# grades are} outdated: the topic or the text has changed since.</source>
   <translation>有 {n:,} 个等级已过时：主题或正文在评判后有了变化。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{what}: {n:topic|topics} {ids}.</source>
   <translation>{what}：{n:主题|主题} {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Nobody could judge {n:# item|# items}.</source>
   <translation>有 {n:,} 个条目无人能评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{n:# item has|# items have} no text, such as {ids}.</source>
   <translation>有 {n:,} 个条目缺少正文，例如 {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Fewer than three relevant documents</source>
   <translation>相关文档不足三篇</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>More than a third relevant</source>
   <translation>相关文档超过三分之一</translation>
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
   <translation>速度异常快</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>A comparison needs two runs.</source>
   <translation>比较需要两组运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Add or choose another.</source>
   <translation>请再添加或选择一组。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>{n:,} runs make too many pairs to read, so each is tested against the best, {run}. To test other pairs, name the runs or a baseline.</source>
   <translation>{n:,} 个运行结果两两配对的数量太多，难以阅读，因此只将每个与最佳的 {run} 比较。要检验其他配对，请指定运行结果或基线。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>{name} scores passage runs, and there are none.</source>
   <translation>{name} 用于评测片段级运行结果，但目前没有这类结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Add them to a project with the format “passages”.</source>
   <translation>请以“passages”格式将它们添加到项目中。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Topic {id} has no number in its field {name}.</source>
   <translation>主题 {id} 的 {name} 字段中没有数字。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Give every topic a weight, or use plain means.</source>
   <translation>请为每个主题指定权重，或使用简单平均。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>{run} has no score yet.</source>
   <translation>{run} 还没有得分。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Judge its new results first.</source>
   <translation>请先评判它的新结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>{run} is not scored with the other runs.</source>
   <translation>{run} 不与其他运行结果一起计分。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Name the runs that it is to be compared with.</source>
   <translation>请指明要与它比较的运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Means are over {n:# topic|# topics}. Grades from {grade} count as relevant.</source>
   <translation>均值基于 {n:,} 个主题。等级 {grade} 及以上算作相关。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Unfinished topics that are included, so that scores are too low: {ids}.</source>
   <translation>以下未完成的主题已计入，得分因此偏低：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Unfinished topics that are left out: {ids}.</source>
   <translation>以下未完成的主题未计入：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Topics in the runs that have no judgments, and are left out: {ids}.</source>
   <translation>运行结果中的以下主题没有评判，未计入：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Where a run has no results, it scores 0: {runs} on {n:topic|topics} {names}.</source>
   <translation>运行结果在没有结果的主题上记 0 分：{runs}，共 {n:,} 个主题（{names}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Topics with no relevant document, which still count in the means: {ids}.</source>
   <translation>以下主题没有相关文档，但仍计入均值：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>These snapshots get their scores once their new results are judged: {runs}.</source>
   <translation>这些快照要在新结果评判完后才有得分：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>These runs have unjudged results in their top {k}, so their scores may be too low: {runs}.</source>
   <translation>以下运行结果的前 {k} 位中有未评判的文档，得分可能偏低：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>The file has several assessors' labels.</source>
   <translation>此文件含有多位评判员的标注。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Add it to a project, where disagreements are settled.</source>
   <translation>请将它添加到项目中，在项目里处理分歧。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>The runs and the judgments have no topic in common: {run} has topic {theirs}, and the judgments have {ours}.</source>
   <translation>运行结果与评判没有共同的主题：{run} 中有主题 {theirs}，而评判中是 {ours}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Check that they belong together, and spell the ids alike.</source>
   <translation>请确认两者配套，且编号写法一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>No topic is finished yet. Begun: {ids}.</source>
   <translation>还没有已完成的主题。已开始的有：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Finish one, or include unfinished topics (--partial).</source>
   <translation>请先完成一个主题，或计入未完成的主题 (--partial)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scoring_input.py" />
   <source>Ask the model again.</source>
   <translation>请再次询问模型。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>The grades are those of one assessor or reference set.</source>
   <translation>这些等级来自单个评判员或参考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>The grades are those of {name}.</source>
   <translation>采用的是 {name} 的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>Only topics with {values} count.</source>
   <translation>只计入满足 {values} 的主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>No topic has these values in its fields.</source>
   <translation>没有主题的字段符合这些值。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>Check them against the topics.</source>
   <translation>请对照主题检查这些值。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>No topic has a field {name}.</source>
   <translation>没有主题含有 {name} 字段。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/team_results.py" />
   <source>No run belongs to a team named {name}.</source>
   <translation>没有属于团队 {name} 的运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>It brings back an earlier version, which had another meaning.</source>
   <translation>这会恢复一个含义不同的较早版本。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>To take the change back, so that only the grades of that version count, call it a new meaning (--rejudge). If both versions mean the same after all, let the grades of both hold (--keep-grades).</source>
   <translation>要撤销更改、只计入该版本的等级，请选择“新的含义” (--rejudge)。如果两个版本其实含义相同，请让两者的等级都保持有效 (--keep-grades)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Say whether it is a correction, so that the grades hold (--keep-grades), or a new meaning, so that they are outdated and asked for again (--rejudge).</source>
   <translation>请说明这是勘误，等级仍然有效 (--keep-grades)，还是含义有变，等级过时并需重新评判 (--rejudge)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>This changes {n:topic|topics} {ids}, which {n:has|have} been judged or sent out.</source>
   <translation>这会更改已评判或已发出的{n:主题|主题} {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>This changes {n:document|documents} {ids}, which {n:has|have} been judged or sent out.</source>
   <translation>这会更改已评判或已发出的{n:文档|文档} {ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Two versions that had different meanings now count as one, with the grades of both: {ids}. To part them again, change to the other version and back, each time as a new meaning (--rejudge).</source>
   <translation>原本含义不同的两个版本现已视为同一个，两者的等级都计入：{ids}。要重新分开，请改为另一版本再改回来，两次都选择“新的含义” (--rejudge)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Nothing has changed, so all grades count as before. To choose otherwise about an earlier change, put the earlier version back as a new meaning (--rejudge), and then make the change again.</source>
   <translation>没有任何更改，所有等级照旧计入。要改变对先前更改的选择，请以“新的含义” (--rejudge) 恢复较早的版本，然后再次更改。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>{n:# item returns|# items return} to the queue.</source>
   <translation>{n:,} 个条目重新回到待评队列。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>The earlier grades of {n:# item|# items} count again.</source>
   <translation>{n:,} 个条目先前的等级恢复有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rewording.py" />
   <source>Make new packages, so that assessors get this.</source>
   <translation>请重新生成任务包，让评判员收到此更改。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>No disagreement is open.</source>
   <translation>没有未解决的分歧。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>No disagreement has a majority: {n:# is a tie|all # are ties}, and the rule majority takes the lower grade.</source>
   <translation>没有任何分歧存在多数意见：{n:,} 个全是平票，“多数意见”规则会取较低的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>{majorities:# disagreement has|# disagreements have} a real majority, and {ties:# is a tie|# are ties}.</source>
   <translation>{majorities:,} 个分歧有真正的多数意见，{ties:,} 个是平票。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>Every rule gives the same order of the runs by {m}.</source>
   <translation>按 {m} 排名，各规则下运行结果的顺序都相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>The rule moves the order by {m}: between majority and {rule}, {moved:,} of {runs:,} runs change place (tau {tau:.2f}).</source>
   <translation>规则会改变按 {m} 的排名：在“多数意见”与“{rule}”之间，{runs:,} 个运行结果中有 {moved:,} 个名次变动（tau {tau:.2f}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>The best run stays.</source>
   <translation>第一名不变。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>The best run changes too.</source>
   <translation>第一名也会改变。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/rule_preview.py" />
   <source>You ruled on {n:# of these items|# of these items} yourself, before a later grade differed. A rule sets your ruling aside, so rule on {n:it|them} again to keep it.</source>
   <translation>其中 {n:,} 个条目您曾亲自裁定，之后又出现了不同的等级。规则会取代您的裁定；如需保留，请重新裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>The pool of topic {id} has no document {doc}.</source>
   <translation>主题 {id} 的评判池中没有文档 {doc}。</translation>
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
   <translation>项目中没有运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>Add runs, or make a baseline.</source>
   <translation>请添加运行结果，或生成基线。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>The project has no run named {name}.</source>
   <translation>项目中没有名为 {name} 的运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>{old} is now called {new}.</source>
   <translation>{old} 已更名为 {new}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/drawing.py" />
   <source>The runs' top {k} are pooled in full, so nothing is left to chance.</source>
   <translation>各运行结果的前 {k} 位已全部入池，因此不含随机因素。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/drawing.py" />
   <source>Nothing was drawn. The budget counts the items that the pool already has.</source>
   <translation>没有抽取任何条目。预算包含评判池中已有的条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/drawing.py" />
   <source>It holds {n:,} of the {all:,} items in the runs' top {k}.</source>
   <translation>运行结果前 {k} 位共 {all:,} 个条目，其中 {n:,} 个已入池。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>No reference set is named {name}.</source>
   <translation>没有名为 {name} 的参考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Ask a model, or add its labels as a reference set (--reference).</source>
   <translation>请询问模型，或将其标注添加为参考集 (--reference)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>A deeper round is drawn already. Finish judging it.</source>
   <translation>已经抽取了更深的一轮。请先把它评判完。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Draw another round, and judge it (--sample).</source>
   <translation>请再抽取一轮并完成评判 (--sample)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>These runs have no estimate, since top results of theirs had no chance to be in the judged sample: {runs}.</source>
   <translation>以下运行结果没有估计值，因为其部分靠前的结果不可能进入已评判的样本：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>The project has no sample.</source>
   <translation>项目中没有样本。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Draw one when you pool (--budget N --sample).</source>
   <translation>请在建池时抽取样本 (--budget N --sample)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>No topic's sample is judged in full yet.</source>
   <translation>还没有任何主题的样本评判完毕。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/estimating.py" />
   <source>Finish a topic. Those of its items that are judged first are no fair sample.</source>
   <translation>请完成一个主题。先评判的那部分条目不是公平的样本。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>People judge only a sample of the runs' top {k}, so plain scores would be far too low.</source>
   <translation>人工只评判运行结果前 {k} 位的一个样本，因此普通得分会严重偏低。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>Use the screen Estimates, or the command estimate.</source>
   <translation>请使用“估计”页面或 estimate 命令。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>These are not the runs' scores: only a sample is judged, and the rest counts as not relevant here.</source>
   <translation>这些不是运行结果的得分：只有样本经过评判，其余条目在此按不相关计。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/sampling/guard.py" />
   <source>These qrels are a sample, which passes over {n:# item|# items} in the runs' top {k}. Scores that other tools compute from them will be far too low.</source>
   <translation>这份 qrels 是一个样本，未包含运行结果前 {k} 位中的 {n:,} 个条目。其他工具据此算出的得分会严重偏低。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>You have no relevant documents for this topic yet.</source>
   <translation>您还没有在此主题下评出相关文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Judge some first.</source>
   <translation>请先评判一些文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>The project has no topics.</source>
   <translation>项目中没有主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>With so many topics, each gets at most {n:# result|# results} (--depth).</source>
   <translation>主题很多，因此每个主题最多检出 {n:,} 条结果 (--depth)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>No document matches any topic.</source>
   <translation>没有文档与任何主题匹配。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Try another ranker.</source>
   <translation>请换一种排序模型试试。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Added the run {name}: {n:# result|# results} for {topics:# topic|# topics}, from {documents:# document|# documents}.</source>
   <translation>已添加运行结果 {name}：从 {documents:,} 篇文档中为 {topics:,} 个主题检出 {n:,} 条结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>The project has no documents to search.</source>
   <translation>项目中没有可搜索的文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Add the documents, and keep all of them (--all).</source>
   <translation>请添加文档，并保留全部文档 (--all)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>{n:# judged document has|# judged documents have} changed, and {n:keeps its|keep their} grades.</source>
   <translation>{n:,} 篇已评判的文档有变化，其等级保持不变。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>No changed document waits for a decision.</source>
   <translation>没有等待决定的已变更文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>The grades of {n:# document|# documents} hold.</source>
   <translation>{n:,} 篇文档的等级仍然有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>Took back the decision on {n:# document|# documents}.</source>
   <translation>已撤销对 {n:,} 篇文档的决定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>This does not apply to these documents: {ids}.</source>
   <translation>此操作不适用于这些文档：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/changed.py" />
   <source>Check them against the list of changed documents.</source>
   <translation>请对照有变化的文档列表进行检查。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/guard.py" />
   <source>The queries that failed leave it open. Fetch them, and ask again.</source>
   <translation>有查询失败，因此尚无结论。请获取这些查询后再试。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/guard.py" />
   <source>The table of {run} lacks {n:# query|# queries} of the baseline: {queries}. If it found nothing for {n:it|them}, it may be worse. Give each such query a row without a document, or exclude a topic that you no longer ask.</source>
   <translation>{run} 的表格缺少基线的 {n:,} 个查询：{queries}。如果它对这些查询没有找到结果，就可能更差。请为每个这样的查询添加一行不含文档的记录，或排除不再使用的主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/guard.py" />
   <source>{ranker} has a later snapshot than this. To take that, write {name}.</source>
   <translation>{ranker} 有更新的快照。要使用它，请写 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/listing.py" />
   <source>{run} has no earlier snapshot to be compared with.</source>
   <translation>{run} 没有可供比较的更早快照。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>There is nothing new to judge.</source>
   <translation>没有需要评判的新内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>{n:# new result|# new results} to judge, about {minutes:# minute|# minutes}.</source>
   <translation>有 {n:,} 条新结果待评判，约需 {minutes:,} 分钟。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>{n:# new result|# new results} to judge, about {hours:,} hours.</source>
   <translation>有 {n:,} 条新结果待评判，约需 {hours:,} 小时。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/news.py" />
   <source>You can have them judged again (--rejudge, with `assessor changed`).</source>
   <translation>可以让它们重新接受评判 (--rejudge, with `assessor changed`)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/renaming.py" />
   <source>The project has no snapshots of {name}.</source>
   <translation>项目中没有 {name} 的快照。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/renaming.py" />
   <source>{new} has taken over {n:# snapshot|# snapshots} of {old}.</source>
   <translation>{old} 的 {n:,} 个快照现已归入 {new}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/side_by_side.py" />
   <source>The project has no text for this document.</source>
   <translation>项目中没有此文档的正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/side_by_side.py" />
   <source>Add the documents first.</source>
   <translation>请先添加文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/trend.py" />
   <source>The project has no snapshots.</source>
   <translation>项目中没有快照。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/snapshots/trend.py" />
   <source>Add a table of results, or runs with their date (--date).</source>
   <translation>请添加结果表，或添加带日期的运行结果 (--date)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>{name} is not on the team.</source>
   <translation>{name} 不在团队中。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Add them first.</source>
   <translation>请先将其加入团队。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>One person is named twice.</source>
   <translation>同一个人出现了两次。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Name each person once.</source>
   <translation>每人只填一次。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>A capacity must be above 0.</source>
   <translation>工作量必须大于 0。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Use 1 for full time, 0.5 for half.</source>
   <translation>全职填 1，半职填 0.5。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>The overlap is a share from 0 to 1.</source>
   <translation>重叠比例应在 0 到 1 之间。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Write 0.2 or 20% for a fifth.</source>
   <translation>例如五分之一可写作 0.2 或 20%。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>An overlap needs two people.</source>
   <translation>重叠评判至少需要两个人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Name another, or set no overlap.</source>
   <translation>请再添加一人，或不设重叠。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>Nobody has finished the calibration set yet.</source>
   <translation>还没有人完成校准集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>The assessors differ on {differ:,} of {n:# calibration item|# calibration items}.</source>
   <translation>在 {n:,} 个校准条目中，评判员对 {differ:,} 个意见不一。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>{n:# item waits|# items wait} for your ruling.</source>
   <translation>{n:,} 个条目等待您裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>A rule settled {n:# item|# items}. Only your own rulings are sent back.</source>
   <translation>有 {n:,} 个条目由规则裁定。只有您亲自作出的裁定才会发回。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>Not finished yet: {names}.</source>
   <translation>尚未完成：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>The rulings go to each person who has finished the set.</source>
   <translation>裁定会发给每位已完成校准集的人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>No item of the calibration set has a ruling.</source>
   <translation>校准集中还没有任何条目被裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>Rule on some first.</source>
   <translation>请先裁定一些条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>{n:# ruling goes|# rulings go} to each person who has finished the set, with their next package, or at once if they judge in this file.</source>
   <translation>{n:,} 项裁定将随下一个任务包发给每位已完成校准集的人；直接在本文件中评判的人会立即看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/calibration.py" />
   <source>No further package has the calibration rulings.</source>
   <translation>之后的任务包不再包含校准裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>Hours are at the measured {seconds:.0f} s an item.</source>
   <translation>工时按实测的每条 {seconds:.0f} 秒计算。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>Hours are at an assumed {seconds:.0f} s an item.</source>
   <translation>工时按假定的每条 {seconds:.0f} 秒计算。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>Nobody gets more to judge.</source>
   <translation>不会增加任何人的评判量。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>This means {n:# more judgment|# more judgments}, or a few minutes of work.</source>
   <translation>这意味着增加 {n:,} 次评判，只需几分钟。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>This means {n:# more judgment|# more judgments}, or about {hours:,.1f} hours of work.</source>
   <translation>这将增加 {n:,} 次评判，约需 {hours:,.1f} 小时。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>{n:# item has|# items have} no text yet, and will be assigned later.</source>
   <translation>{n:,} 个条目还没有正文，将在之后分配。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/cost.py" />
   <source>{n:# package goes|# packages go} out of date: {names}.</source>
   <translation>{n:,} 个任务包将需要更新：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/freshness.py" />
   <source>made by an earlier version, or under another name</source>
   <translation>由旧版本生成，或以其他姓名生成</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/freshness.py" />
   <source>{n:# package is|# packages are} out of date: {names}.</source>
   <translation>{n:,} 个任务包需要更新：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/freshness.py" />
   <source>No package is out of date.</source>
   <translation>没有需要更新的任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>No grade of {name} is implausibly fast.</source>
   <translation>{name} 没有速度异常快的评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>Set aside {n:# fast grade|# fast grades} of {name}. Those items are to be judged again.</source>
   <translation>已停用 {name} 的 {n:,} 个过快评判。这些条目需要重新评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>No fast grade of {name} is set aside.</source>
   <translation>{name} 没有被停用的过快评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/haste.py" />
   <source>The fast grades of {name} count again.</source>
   <translation>{name} 的过快评判已重新计入。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/inbox.py" />
   <source>The inbox has no note {n}.</source>
   <translation>收件箱中没有备注 {n}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/inbox.py" />
   <source>{name} gets the answer with their next package, or at once if they judge in this file.</source>
   <translation>{name} 将随下一个任务包收到答复；如果直接在本文件中评判，则会立即看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This folder has no work files.</source>
   <translation>此文件夹中没有成果文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Choose files whose names end in .assessor-work.</source>
   <translation>请选择名称以 .assessor-work 结尾的文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>A folder gives only its work files. To merge a project, name it: {names}.</source>
   <translation>从文件夹中只读取成果文件。若要合并项目，请直接指定：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file} is work on a package that another copy of this project made. If that was another campaign, withdraw this merge in the history.</source>
   <translation>{file} 是针对本项目另一副本所制作的任务包完成的工作。如果那是另一次评测，请在历史中撤回此次合并。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{name} is set aside.</source>
   <translation>{name} 已被停用。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This file belongs to another project, {name}.</source>
   <translation>此文件属于另一个项目：{name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Merge it into the project that it came from.</source>
   <translation>请将它合并到所属的项目中。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This is the package that {name} was sent. Their judgments are not in it.</source>
   <translation>这是发给 {name} 的任务包，其中不含对方的评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Ask them to choose “Send my work”, and to send the work file that it writes.</source>
   <translation>请对方选择“发送我的成果”，再把生成的成果文件发来。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This file was judged on the scale {theirs}, and the project has {ours}.</source>
   <translation>此文件按等级标准 {theirs} 评判，而项目使用的是 {ours}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Export its judgments, and add them with a map of grades.</source>
   <translation>请导出其中的评判，转换等级后再添加。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This work is for another campaign, made from a copy of this project's file.</source>
   <translation>此成果属于另一项评测，该评测是从本项目文件的副本创建的。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This work is on a package that another copy of this project made.</source>
   <translation>此成果所用的任务包是由本项目的另一个副本生成的。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>If it is to count here, name this file when you merge.</source>
   <translation>若要在此计入，请在合并时直接指定此文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# new entry|# new entries}.</source>
   <translation>{file}：新增 {n:,} 条记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# grade is|# grades are} of another wording or text than the project has, and outdated.</source>
   <translation>{file}：有 {n:,} 个等级针对的表述或正文与项目中的不同，已过时。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# withdrawn entry counts|# withdrawn entries count} again.</source>
   <translation>{file}：{n:,} 条已撤回的记录恢复有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# entry stays|# entries stay} withdrawn until you reinstate the batch.</source>
   <translation>{file}：在您恢复该批次之前，{n:,} 条记录仍保持撤回状态。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>No assessor is named {name}.</source>
   <translation>没有名为 {name} 的评判员。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{old} and {new} are two people again.</source>
   <translation>{old} 和 {new} 已恢复为两个人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{old} and {new} have not been joined.</source>
   <translation>{old} 和 {new} 并未合并。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>Take that back first (--undo).</source>
   <translation>请先撤销该操作 (--undo)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{old} and {new} are now one person, {new}.</source>
   <translation>{old} 和 {new} 现已合并为一人：{new}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{n:# item has|# items have} two different grades of theirs, to be given anew.</source>
   <translation>此人对 {n:,} 个条目给出了两个不同的等级，需要重新评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>There is a reference set named {name} already.</source>
   <translation>已有名为 {name} 的参考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/names.py" />
   <source>{name} cannot be both an assessor and a reference set.</source>
   <translation>{name} 不能既是评判员又是参考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# new item|# new items}</source>
   <translation>{n:,} 个新条目</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# item|# items} no longer theirs</source>
   <translation>{n:,} 个条目不再由其负责</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# topic|# topics} reworded</source>
   <translation>{n:,} 个主题的表述已修改</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>{n:# text|# texts} changed</source>
   <translation>{n:,} 篇正文已更改</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>guidelines or settings changed</source>
   <translation>评判指南或设置已更改</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>grades taken back or restored</source>
   <translation>有评判被撤回或恢复</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>your answers</source>
   <translation>您的答复</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/package_contents.py" />
   <source>calibration rulings</source>
   <translation>校准裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>A topic or a document changed while the package was being made.</source>
   <translation>生成任务包期间，有主题或文档发生了变化。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Make it again.</source>
   <translation>请重新生成。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Packed {items:# item|# items} of {topics:# topic|# topics} for {name} in {file}.</source>
   <translation>已将 {name} 的 {topics:,} 个主题、{items:,} 个条目打包到 {file}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>There is nothing for {name} to judge.</source>
   <translation>没有可供 {name} 评判的条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Pool the runs and add the documents' texts first.</source>
   <translation>请先用运行结果建池，并添加文档正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/plan_preview.py" />
   <source>Nobody gets more than {topics:# topic|# topics}, or about {hours:,.1f} hours of work.</source>
   <translation>每人最多 {topics:,} 个主题，约 {hours:,.1f} 小时。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>“{value}” is not a date or a time.</source>
   <translation>“{value}”不是日期或时间。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>{name} is set aside from {time}: {n:# grade stops|# grades stop} counting, and {kept:# earlier one counts|# earlier ones count}.</source>
   <translation>{name} 自 {time} 起停用：{n:,} 个等级不再计入，此前的 {kept:,} 个仍然有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>{name} is set aside: {n:# grade stops|# grades stop} counting.</source>
   <translation>{name} 已停用：{n:,} 个等级不再计入。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>Their items go to the others. Make new packages for them.</source>
   <translation>其条目将转给其他人。请为他们重新生成任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>{name} is not set aside.</source>
   <translation>{name} 并未停用。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>Only their fast grades are (--fast --undo).</source>
   <translation>只有其过快的等级被停用 (--fast --undo)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/set_aside.py" />
   <source>The grades of {name} count again.</source>
   <translation>{name} 的等级已重新计入。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>{name} graded {n:# item|# items} implausibly fast.</source>
   <translation>{name} 有 {n:,} 个条目评判得异常快。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Look into it…</source>
   <translation>查看详情…</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Go to the calibration</source>
   <translation>前往校准</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Open the inbox</source>
   <translation>打开收件箱</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>Go to the packages</source>
   <translation>前往任务包</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>{n:# note from an assessor waits|# notes from assessors wait} for you.</source>
   <translation>有 {n:,} 条评判员的备注等您处理。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>{n:# calibration item waits|# calibration items wait} for your ruling.</source>
   <translation>{n:,} 个校准条目等待您裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/waiting.py" />
   <source>The calibration rulings have not been sent back.</source>
   <translation>校准裁定尚未发回。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>This is not a package.</source>
   <translation>这不是任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>Choose the package that the lead sent.</source>
   <translation>请选择负责人发来的任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>The lead has set aside {n:# grade|# grades} of yours, so {n:it is|they are} no longer shown. Ask the lead if you do not know why.</source>
   <translation>负责人停用了您的 {n:,} 个等级，因此不再显示。如不清楚原因，请询问负责人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/workspace.py" />
   <source>{n:# receipt|# receipts} in {file} could not be read, on lines {lines}. The work that {n:it notes|they note} may have to be done again.</source>
   <translation>{file} 中有 {n:,} 条回执无法读取，位于第 {lines} 行。其中记录的工作可能需要重做。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/upgrade.py" />
   <source>The project was upgraded to the present format, after a backup. Its grades hold for the wording and the texts that it has now.</source>
   <translation>项目已在备份后升级为当前格式。其等级适用于项目现有的表述和正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/upgrade.py" />
   <source>These fields are now hidden from assessors: {names}.</source>
   <translation>以下字段现已对评判员隐藏：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/upgrade.py" />
   <source>{n:# item was a copy|# items were copies} of another, but {n:differs|differ} in a field or an address. The grade stays with the id that was shown, and the others return to the queue.</source>
   <translation>有 {n:,} 个条目原为其他条目的副本，但字段或网址不同。等级保留给当时显示的编号，其余条目重新回到待评队列。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/messages.py" />
   <source>The project has no calibration set.</source>
   <translation>本项目没有校准集。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/results.py" />
   <source>Means are weighted by the topics' {field}.</source>
   <translation>均值按主题的 {field} 加权。</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/results.py" />
   <source>Conclusion</source>
   <translation>结论</translation>
  </message>
  <message>
   <location filename="../../assessor/cli/team.py" />
   <source>Wrote {n:# entry|# entries} to {file}.</source>
   <translation>已将 {n:,} 条记录写入 {file}。</translation>
  </message>
  <message>
   <location filename="../../assessor/files.py" />
   <source>Check the path, its permissions and the free space, then try again.</source>
   <translation>请检查路径、权限和剩余空间，然后重试。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/batches.py" />
   <source>Left out {n:# row|# rows} without a document.</source>
   <translation>已略过 {n:,} 行没有文档的记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/batches.py" />
   <source>Topic {topic} is listed twice.</source>
   <translation>主题 {topic} 出现了两次。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/batches.py" />
   <source>Remove one of the two.</source>
   <translation>请删除其中一条。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/columns.py" />
   <source>No column has the role “{role}” here.</source>
   <translation>这里没有用途为“{role}”的列。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/columns.py" />
   <source>Choose from: {names}.</source>
   <translation>可选：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/dates.py" />
   <source>“{text}” is not a date with its year first.</source>
   <translation>“{text}”不是以年份开头的日期。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>This is not text, nor a kind of file that can be read.</source>
   <translation>这既不是文本，也不是可读取的文件类型。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Save a table as CSV or .xlsx, and a document as PDF, .docx or .pptx. If it is text, name its encoding (--encoding).</source>
   <translation>请将表格另存为 CSV 或 .xlsx，将文档另存为 PDF、.docx 或 .pptx。如果它是文本，请指定其编码 (--encoding)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>This line is not valid UTF-8, and too little of the file tells its encoding.</source>
   <translation>此行不是有效的 UTF-8，而文件中可用于判断编码的内容太少。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>The text is not valid {encoding}.</source>
   <translation>文本不是有效的 {encoding} 编码。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>No header and no column of ids was found.</source>
   <translation>未找到表头和编号列。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>Add them. For a plain list of queries, choose the format “lines” (--format).</source>
   <translation>请补上。如果只是查询列表，请选择“lines”格式 (--format)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>The row is not valid CSV ({reason}).</source>
   <translation>此行不是有效的 CSV（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>Close each quoted cell, and double the quotes inside it.</source>
   <translation>带引号的单元格须以引号结束，其中的引号须连写两次。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/documents.py" />
   <source>Read {n:# document|# documents} in {file}.</source>
   <translation>已从 {file} 读取 {n:,} 篇文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/documents.py" />
   <source>Some ids differ from pooled ones only in case or leading zeros, and were not matched: {names}.</source>
   <translation>以下编号与池中编号仅大小写或前导零不同，未予匹配：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>Name the file's encoding (--encoding), or save it as UTF-8.</source>
   <translation>请指定文件的编码 (--encoding)，或另存为 UTF-8。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>It may read: {readings}</source>
   <translation>可能的内容：{readings}</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>There is no encoding called “{name}”.</source>
   <translation>没有名为“{name}”的编码。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/encodings.py" />
   <source>Try utf-8, utf-16, windows-1252, gb18030, big5 or shift_jis.</source>
   <translation>请尝试 utf-8、utf-16、windows-1252、gb18030、big5 或 shift_jis。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>This is not an engine in TOML ({reason}).</source>
   <translation>这不是 TOML 格式的引擎文件（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Write a body between single quotes, or between three of them if it has lines.</source>
   <translation>请用单引号括起请求体；多行时用三个单引号。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“{key}” is not a key here.</source>
   <translation>此处不能使用键“{key}”。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>The keys are {keys}. A secret belongs in the variable that key_env names.</source>
   <translation>可用的键有 {keys}。机密信息应放在 key_env 指定的变量中。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“{key}” has a value of the wrong type.</source>
   <translation>“{key}”的值类型不对。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Texts stand in quotes and numbers do not. Plain keys come before the first [table].</source>
   <translation>文本要加引号，数字不加。普通的键应写在第一个 [table] 之前。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>The kind must be one of {kinds}.</source>
   <translation>类型必须是 {kinds} 之一。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“{key}” must be from {low:,} to {high:,}.</source>
   <translation>“{key}”必须在 {low:,} 到 {high:,} 之间。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>key_env is not the name of an environment variable.</source>
   <translation>key_env 不是环境变量的名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Put the key in a variable, and give that variable's name.</source>
   <translation>请把密钥放入变量，并填写该变量的名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>“auth” names a scheme, such as basic, bearer or apikey.</source>
   <translation>“auth”应为认证方式，如 basic、bearer 或 apikey。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Each ranker needs a name of its own.</source>
   <translation>每个排序模型都需要不同的名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>The variant {name} is on another host than its engine.</source>
   <translation>变体 {name} 与其引擎不在同一主机上。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Make it an engine of its own, so that each host gets only its own key.</source>
   <translation>请将它设为单独的引擎，使每个主机只收到自己的密钥。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>A header cannot be sent as it is written.</source>
   <translation>有一个请求头无法按现在的写法发送。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/engine_file.py" />
   <source>Give each a name without blanks, and a value in ASCII on one line.</source>
   <translation>名称不能含空格，值须为一行 ASCII 文本。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>“{path}” would show assessors how a result ranked.</source>
   <translation>“{path}”会让评判员看到结果的排名。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>Choose another field for the title and the text.</source>
   <translation>请为标题和正文另选字段。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>“{path}” tells how a result ranked, not which it is.</source>
   <translation>“{path}”表示结果的排名，而不能标识结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>A hit has no id at “{path}”.</source>
   <translation>有一条结果在“{path}”处没有 ID。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>The id {id} names different documents in the indexes {one} and {other}.</source>
   <translation>ID {id} 在索引 {one} 和 {other} 中指向不同的文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/hits.py" />
   <source>Search one index, or take {path} as the id.</source>
   <translation>请只检索一个索引，或以 {path} 作为 ID。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>The package ir_datasets is not installed.</source>
   <translation>未安装 ir_datasets 软件包。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Install it: pip install ir_datasets</source>
   <translation>请安装：pip install ir_datasets</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Reading {file}</source>
   <translation>正在读取 {file}</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>ir_datasets gave no {part} ({reason}).</source>
   <translation>ir_datasets 未提供 {part}（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Check the name, and what the dataset holds, in the catalogue of ir_datasets.</source>
   <translation>请在 ir_datasets 的目录中核对数据集的名称和内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>nested too deeply</source>
   <translation>嵌套过深</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>cut short</source>
   <translation>内容不完整</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>This is not valid JSON of records ({reason}).</source>
   <translation>这不是有效的 JSON 记录（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/json_stream.py" />
   <source>Mend the line, or name the file's format (--format).</source>
   <translation>请修正此行，或指定文件格式 (--format)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>a record should be an object</source>
   <translation>每条记录应为一个对象</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Left out {n:# repeated row|# repeated rows}.</source>
   <translation>已略过 {n:,} 个重复行。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Left out {n:# row|# rows} without a grade.</source>
   <translation>已略过没有等级的 {n:,} 行。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Left out {n:# row|# rows} marked as rejected or skipped.</source>
   <translation>已略过 {n:,} 行标记为拒绝或跳过的记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>This is a project's whole log, with rulings and with grades that no longer count.</source>
   <translation>这是项目的完整日志，其中包含裁定和已不再计入的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Export the judgments without their history, and add that file.</source>
   <translation>请导出不含历史的评判，然后添加该文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Mend it, or say which number it stands for (--map good=1,bad=0).</source>
   <translation>请修正，或指明它代表哪个数字 (--map good=1,bad=0)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Or name another column (--column relevance=NAME).</source>
   <translation>或指定其他列 (--column relevance=NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>The grade “{value}” is not a whole number.</source>
   <translation>等级“{value}”不是整数。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>Document {doc} of topic {topic} has the grade {grade} here, and {other} on line {line} of {file}.</source>
   <translation>主题 {topic} 的文档 {doc} 在此处的等级为 {grade}，而在 {file} 第 {line} 行为 {other}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>The second field varies, as in qrels by subtopic. Use qrels with one grade a document.</source>
   <translation>第二个字段的值不固定，像是按子主题划分的 qrels。请使用每篇文档只有一个等级的 qrels。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>If the sheets are different people's, give each a column “assessor”.</source>
   <translation>如果各工作表属于不同的人，请在每个工作表中加一列“assessor”。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/labels.py" />
   <source>If the files are different people's, add them one by one.</source>
   <translation>如果这些文件出自不同的人，请逐个添加。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/languages.py" />
   <source>The topic has no version in the language “{language}”.</source>
   <translation>此主题没有“{language}”语言的版本。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines do not name both a topic and a document.</source>
   <translation>这些行没有同时给出主题和文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>Begin each line with its topic's id.</source>
   <translation>请在每行开头写上主题编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>These lines are not a run's: topic, Q0, document, rank, score, tag.</source>
   <translation>这些行不符合运行结果的格式：主题、Q0、文档、排名、得分、标签。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>If they are not qrels either, number the columns (--column doc_id=2 --column score=3).</source>
   <translation>如果也不是 qrels，请指定列号 (--column doc_id=2 --column score=3)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines have a topic and a document, but no grade.</source>
   <translation>这些行有主题和文档，但没有等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>If every pair is relevant, choose the format “smart” (--format smart).</source>
   <translation>如果每一对都是相关的，请选择“smart”格式 (--format smart)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>These five fields look like prels: a sample, with each item's probability.</source>
   <translation>这五个字段像是 prels：带有各条目抽样概率的样本。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>For the grades alone, name columns 2 and 3 (--column doc_id=2 --column relevance=3).</source>
   <translation>如果只需要等级，请指定第 2 列和第 3 列 (--column doc_id=2 --column relevance=3)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines have {n} fields, like a run's, where qrels have 4.</source>
   <translation>这些行有 {n} 个字段，像是运行结果；qrels 应有 4 个字段。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>Add it as a run, or number the columns (--column doc_id=3 --column grade=4).</source>
   <translation>请作为运行结果添加，或指定列号 (--column doc_id=3 --column grade=4)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/limits.py" />
   <source>A line, document or packed file is larger than {n:,} MB.</source>
   <translation>某一行、某篇文档或压缩包内的某个文件超过了 {n:,} MB。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/limits.py" />
   <source>Check that this is the right file, or split it.</source>
   <translation>请确认文件无误，或将它拆分。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/markup.py" />
   <source>A record is cut short: its &lt;{tag}&gt; or &lt;/{tag}&gt; is missing.</source>
   <translation>有一条记录不完整：缺少 &lt;{tag}&gt; 或 &lt;/{tag}&gt;。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/markup.py" />
   <source>Mend or remove the record.</source>
   <translation>请修正或删除该记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/memory.py" />
   <source>The columns differ in length.</source>
   <translation>各列的长度不一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” maps a grade to something other than a whole number.</source>
   <translation>“{spec}”把等级转换成了非整数的值。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” does not give one name one value.</source>
   <translation>“{spec}”没有做到一个名称对应一个值。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The results have no scores to be ordered by.</source>
   <translation>这些结果没有可用于排序的得分。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>Name the column (--column {role}=NAME).</source>
   <translation>请指定该列 (--column {role}=NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The scores rise with the rank, as distances do, and would reverse the order.</source>
   <translation>得分像距离一样随排名递增，按得分排序会颠倒顺序。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The scores and the ranks give different orders.</source>
   <translation>得分与排名给出的顺序不同。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>In {file} the ranks differ from the order of the scores, first on line {line}. The scores were followed; the ranks can be instead (--order rank).</source>
   <translation>{file} 中的排名与得分顺序不一致，首次出现在第 {line} 行。已按得分排序；也可以改为按排名排序 (--order rank)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>Order by rank (--order rank), or by the highest score (--order score).</source>
   <translation>请按排名排序 (--order rank)，或按得分从高到低排序 (--order score)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>A topic has the rank {rank} twice.</source>
   <translation>某个主题中排名 {rank} 出现了两次。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>If the table has several rankers, name their column (--column ranker=NAME). If these are ties, say what orders the results (--order rank or --order score).</source>
   <translation>如果表中有多个排序模型，请指定其所在列 (--column ranker=NAME)。如果是并列，请指定排序依据 (--order rank or --order score)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>The score or rank “{value}” is not a number.</source>
   <translation>得分或排名“{value}”不是数字。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/order.py" />
   <source>Write it like 1200 or 12.5.</source>
   <translation>请按 1200 或 12.5 的形式填写。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/originals/conversion.py" />
   <source>Left out {n:# file that needs|# files that need} a password: {names}. Save {n:it|them} without one, and add {n:it|them} again.</source>
   <translation>已略过 {n:,} 个需要密码的文件：{names}。请去掉密码另存后重新添加。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/originals/conversion.py" />
   <source>Left out {n:# file|# files} of more than {size} MB, {unpacked} MB unpacked, or {pages:,} pages: {names}.</source>
   <translation>已略过 {n:,} 个超过 {size} MB、解压后超过 {unpacked} MB 或超过 {pages:,} 页的文件：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/originals/conversion.py" />
   <source>Left out {n:# file that is|# files that are} damaged or took too long to read: {names}.</source>
   <translation>已略过 {n:,} 个已损坏或读取超时的文件：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/paths.py" />
   <source>“{path}” is not a valid path ({reason}).</source>
   <translation>“{path}”不是有效的路径（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/picture_files.py" />
   <source>These pictures lie beside other documents, and are not documents of their own: {names}.</source>
   <translation>这些图片位于其他文档旁边，不作为独立的文档：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/picture_files.py" />
   <source>Left out {n:# picture|# pictures}: {names}. {cause}</source>
   <translation>已略过 {n:,} 张图片：{names}。{cause}</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It is larger than {n} MB.</source>
   <translation>图片大于 {n} MB。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It is not a JPEG, PNG, GIF, WebP, AVIF, TIFF or BMP picture.</source>
   <translation>这不是 JPEG、PNG、GIF、WebP、AVIF、TIFF 或 BMP 图片。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It has more than {n} million pixels.</source>
   <translation>图片超过 {n} 百万像素。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/pictures.py" />
   <source>It is damaged or cut short.</source>
   <translation>图片已损坏或不完整。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/preview.py" />
   <source>A picture</source>
   <translation>图片</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>{file} has no grades: each pair counts as relevant.</source>
   <translation>{file} 中没有等级：每一对都算作相关。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>These look like Cranfield's codes, in which 1 is best. They were read as they stand. To turn them round, translate them (--map): 1=4,2=3,3=2,4=1,-1=0.</source>
   <translation>这些像是 Cranfield 的等级代码，其中 1 为最好。现已按原样读取。如要反转，请转换等级 (--map)：1=4,2=3,3=2,4=1,-1=0。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>No column was found for {roles} among: {columns}.</source>
   <translation>在以下各列中未找到 {roles}：{columns}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>The columns “{one}” and “{other}” could both be the {role}, and they differ.</source>
   <translation>“{one}”和“{other}”两列都可能是 {role}，但内容不同。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name the column of grades (--column relevance=NAME), or a column for each judge (--column judges=NAME,NAME).</source>
   <translation>请指定等级所在的列 (--column relevance=NAME)，或为每位评判员各指定一列 (--column judges=NAME,NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>The column “{name}” may give the order of the results.</source>
   <translation>“{name}”列可能表示结果的顺序。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name it as the rank if the lowest is best (--column rank=NAME), or as the score (--column score=NAME). To keep the order of the rows, order by rank (--order rank).</source>
   <translation>如果数值越小越好，请将其指定为排名 (--column rank=NAME)，否则指定为得分 (--column score=NAME)。若要保持行的顺序，请按排名排序 (--order rank)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>The columns {names} may hold people's grades, which assessors must not see.</source>
   <translation>列 {names} 可能是他人给出的等级，评判员不应看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name the judges' columns (--column judges=NAME,NAME), or say that there are none (--column judges=none).</source>
   <translation>请指定各评判员的列 (--column judges=NAME,NAME)，或说明没有这样的列 (--column judges=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Topic {topic} is both “{one}” and “{other}”.</source>
   <translation>主题 {topic} 既是“{one}”又是“{other}”。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Give each query an id of its own, or go by the texts alone (--column query_id=none), or by the ids alone (--column query=none).</source>
   <translation>请为每个查询指定各自的 ID，或只按文本 (--column query_id=none)，或只按 ID (--column query=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>This nested file has no known layout for this kind of import. Its paths are: {paths}.</source>
   <translation>此嵌套文件不符合这类导入的任何已知结构。其路径有：{paths}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Name a path for each role (--column {role}=PATH). The keys of a map are map.keys(@), and its values map.*</source>
   <translation>请为每种用途指定路径 (--column {role}=PATH)。映射的键写作 map.keys(@)，值写作 map.*</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>No records were found.</source>
   <translation>未找到任何记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/questions.py" />
   <source>Check that this is the right file.</source>
   <translation>请确认文件无误。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/rankings.py" />
   <source>An offset and a length must be whole numbers, from 0 up.</source>
   <translation>偏移量和长度必须是不小于 0 的整数。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/rankings.py" />
   <source>Document {doc} is ranked twice for topic {topic}, on lines {first} and {second}.</source>
   <translation>文档 {doc} 在主题 {topic} 的排序中出现了两次，位于第 {first} 行和第 {second} 行。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/rankings.py" />
   <source>Remove one of the two, or name the column of rankers (--column ranker=NAME).</source>
   <translation>请删除其中一条，或指定排序模型所在的列 (--column ranker=NAME)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/ranklib.py" />
   <source>The line does not give a grade, a topic and, after #, a document.</source>
   <translation>此行没有依次给出等级、主题以及 # 之后的文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>There is no format “{name}” for this kind of file.</source>
   <translation>此类文件没有“{name}”格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>Results cannot be ordered by “{name}”.</source>
   <translation>无法按“{name}”对结果排序。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>Read as {encoding}: {names}.</source>
   <translation>已按 {encoding} 编码读取：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/reading.py" />
   <source>Files of another kind left out: {names}.</source>
   <translation>已略过其他类型的文件：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Another table also has results of {name}.</source>
   <translation>另一张表中也有 {name} 的结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Put each ranker's results in one table.</source>
   <translation>请将每个排序模型的结果放在同一张表中。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>The date “{text}” does not have its year first, and is not used. You can give the date yourself (--date).</source>
   <translation>日期“{text}”不以年份开头，未被采用。可以自行指定日期 (--date)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>These rankers found nothing for any query, and are left out: {names}.</source>
   <translation>这些排序模型对所有查询都没有结果，已略过：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>The latency “{value}” is not a time.</source>
   <translation>延迟“{value}”不是有效的时长。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>The results of one query have different latencies.</source>
   <translation>同一查询的各条结果延迟不一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Mend the line, or say that no column has latencies (--column latency=none).</source>
   <translation>请修正该行，或指明没有延迟列 (--column latency=none)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>{file} also gives a run {name}.</source>
   <translation>{file} 中也有名为 {name} 的运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Rename one of the files.</source>
   <translation>请重命名其中一个文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>A run's type cannot be “{value}”.</source>
   <translation>运行结果的类型不能是“{value}”。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Write automatic or manual, or leave it empty.</source>
   <translation>请填写 automatic 或 manual，或者留空。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>An id is missing.</source>
   <translation>缺少编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Fill it in, or remove the row.</source>
   <translation>请补上编号，或删除此行。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Run {name} is listed twice, differently.</source>
   <translation>运行结果 {name} 列出了两次，且内容不同。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Irrelevant</source>
   <translation>无关</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Has nothing to do with the query.</source>
   <translation>与查询毫无关系。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Related</source>
   <translation>有关联</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is on the query's subject, and does not answer it.</source>
   <translation>与查询的话题有关，但没有回答它。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Highly relevant</source>
   <translation>高度相关</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Answers the query, unclearly or amid other matter.</source>
   <translation>回答了查询，但不够清楚，或夹杂其他内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Perfectly relevant</source>
   <translation>完全相关</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is devoted to the query, and has the exact answer.</source>
   <translation>专门针对该查询，并给出了确切答案。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Not relevant</source>
   <translation>不相关</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Has nothing that helps with the topic.</source>
   <translation>没有任何对该主题有用的信息。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Partially relevant</source>
   <translation>部分相关</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Meets a part of the searcher's need.</source>
   <translation>满足了检索者的部分需求。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is about the topic, and covers it well.</source>
   <translation>专门讨论该主题，且内容充分。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is not what the shopper is looking for.</source>
   <translation>不是购物者要找的商品。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Complement</source>
   <translation>互补品</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Is used together with what the shopper wants.</source>
   <translation>与购物者想要的商品搭配使用。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Substitute</source>
   <translation>替代品</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Misses a part of the query, and could serve instead.</source>
   <translation>不完全符合查询，但可以替代。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Exact</source>
   <translation>完全匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Meets everything that the query asks for.</source>
   <translation>满足查询的全部要求。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>“{spec}” is not a scale.</source>
   <translation>“{spec}”不是有效的等级标准。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Write binary, trec-dl, ntcir or esci, a range like 0-3, a list like 0,1,3, or the name of a .toml file.</source>
   <translation>请写 binary、trec-dl、ntcir 或 esci，0-3 这样的范围，0,1,3 这样的列表，或 .toml 文件的名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>This is not a scale in TOML ({reason}).</source>
   <translation>这不是 TOML 格式的等级标准（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Give each grade a [[grades]] table with a value, a name and a definition.</source>
   <translation>请为每个等级写一个 [[grades]] 表，包含 value、name 和 definition。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>“{key}” is unknown, missing or of the wrong type</source>
   <translation>“{key}”无法识别、缺失或类型有误</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Sheets left out: {names}.</source>
   <translation>已略过的工作表：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>The workbook is larger than {n:,} MB once it is unpacked.</source>
   <translation>该工作簿解压后超过 {n:,} MB。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Save as CSV.</source>
   <translation>请保存为 CSV。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>The sheet reaches over more than 100 million cells.</source>
   <translation>该工作表的范围超过 1 亿个单元格。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Delete any stray cell far from the table. Ctrl+End goes to the last one.</source>
   <translation>请删除远离表格的零散单元格。按 Ctrl+End 可转到最后一个单元格。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Cell {cell} should hold an id or a query, but has a date or an error: {value}.</source>
   <translation>单元格 {cell} 应为编号或查询，却是日期或错误值：{value}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Enter the ids again in a column formatted as text.</source>
   <translation>请将该列设为文本格式，再重新输入编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>The file is damaged or cut short ({reason}).</source>
   <translation>文件已损坏或不完整（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Copy, download or save it again.</source>
   <translation>请重新复制、下载或保存。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>No file was named.</source>
   <translation>未指定文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Name a file or a folder.</source>
   <translation>请指定文件或文件夹。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Archives are nested more than {n} deep.</source>
   <translation>压缩包嵌套超过 {n} 层。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Unpack the outer ones first.</source>
   <translation>请先解开外层压缩包。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>The archive does not say in which encoding its files are named.</source>
   <translation>压缩包没有说明其文件名使用的编码。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/spoilt_ids.py" />
   <source>The id “{id}” is a date, among ids such as “{other}”. A spreadsheet has probably changed it.</source>
   <translation>编号“{id}”是日期，而其他编号形如“{other}”。它很可能被电子表格改动过。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/spoilt_ids.py" />
   <source>The project has no document “{id}”, but it has “{other}”. A spreadsheet has probably changed the id.</source>
   <translation>项目中没有文档“{id}”，但有“{other}”。该编号很可能被电子表格改动过。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The ids above are whole numbers that end in .0, and “{id}” is not.</source>
   <translation>上面的编号都是以 .0 结尾的整数，而“{id}”不是。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>If the .0 belongs to the ids, move this row to the top.</source>
   <translation>如果 .0 是编号的一部分，请把此行移到最前面。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” has a blank in it or is too long.</source>
   <translation>编号“{id}”含有空格或过长。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Qrels cannot hold it. Change it, or name another column (--column).</source>
   <translation>qrels 无法容纳这样的编号。请修改，或指定另一列 (--column)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Write %20 for a blank, as in ids that come from an engine.</source>
   <translation>请像来自搜索引擎的编号那样，把空格写成 %20。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” is a number that a spreadsheet has rounded.</source>
   <translation>编号“{id}”是被电子表格舍入过的数字。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” is a spreadsheet's error.</source>
   <translation>编号“{id}”是电子表格的错误值。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The line has {n:# field|# fields}, not {expected}.</source>
   <translation>此行有 {n:,} 个字段，应为 {expected} 个。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>This format needs a query, and these topics have no title: {ids}.</source>
   <translation>此格式需要查询，但以下主题没有标题：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>Add the topics first, or choose another format.</source>
   <translation>请先添加主题，或选择其他格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>Topics {one} and {other} have the same title, and this format would mix their grades.</source>
   <translation>主题 {one} 和 {other} 的标题相同，此格式会混淆它们的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/tool_exports.py" />
   <source>Change one of the titles, or choose another format.</source>
   <translation>请修改其中一个标题，或选择其他格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Topic {topic} differs from the one on line {line} of {file}.</source>
   <translation>主题 {topic} 与 {file} 第 {line} 行的同号主题不一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Give each topic an id of its own.</source>
   <translation>请为每个主题指定不同的编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Repeated topics were read once: {names}.</source>
   <translation>重复的主题只读取了一次：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>No column of ids was found, so ids were made from the queries.</source>
   <translation>未找到编号列，已根据查询生成编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Topic {topic} has no text.</source>
   <translation>主题 {topic} 没有内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>The frequency “{value}” can be read in two ways.</source>
   <translation>频次“{value}”有两种读法。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>“{value}” is not a count.</source>
   <translation>“{value}”不是有效的次数。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Write it in digits alone.</source>
   <translation>请只用数字填写。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/writing.py" />
   <source>Excel holds at most {n:,} rows.</source>
   <translation>Excel 最多容纳 {n:,} 行。</translation>
  </message>
  <message>
   <location filename="../../assessor/i18n.py" />
   <source>{names} and {n:,} more</source>
   <translation>{names} 及另外 {n:,} 项</translation>
  </message>
  <message>
   <location filename="../../assessor/i18n.py" />
   <source>Choose one of: {names}.</source>
   <translation>请从中选择一个：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>{file}, line {line}: {words}</source>
   <translation>{file} 第 {line} 行：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>The file was moved, deleted or replaced while it was open.</source>
   <translation>文件在打开期间被移动、删除或替换了。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>The file is locked by another task or program.</source>
   <translation>文件正被其他任务或程序锁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Wait for it to finish, then try again.</source>
   <translation>请等它结束后重试。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Another program has this file open.</source>
   <translation>另一个程序正打开着此文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Close it there, or wait until it is copied, then try again.</source>
   <translation>请在该程序中关闭它，或等它复制完毕，然后重试。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>The file is damaged, or was only partly copied.</source>
   <translation>文件已损坏，或未复制完整。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>Copy it again, or restore a backup.</source>
   <translation>请重新复制，或从备份恢复。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Marginal</source>
   <translation>略微相关</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Touches on the topic, but adds little.</source>
   <translation>涉及该主题，但有用的信息很少。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Relevant</source>
   <translation>相关</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Has information that helps with the topic.</source>
   <translation>含有对该主题有用的信息。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Perfect</source>
   <translation>完美匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is exactly what the searcher wants.</source>
   <translation>正是搜索者想要的内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Junk</source>
   <translation>垃圾内容</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is spam, or of no use for any topic.</source>
   <translation>属于垃圾信息，或对任何主题都没有用。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>A scale needs from 2 to {most} different grades.</source>
   <translation>等级标准需要 2 到 {most} 个不同的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Write it like 0-3 or 0,1,3.</source>
   <translation>请按 0-3 或 0,1,3 的形式填写。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Relevance cannot begin at {grade} on the scale {scale}.</source>
   <translation>在等级标准 {scale} 中，不能以 {grade} 作为相关的最低等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Choose a grade of the scale that is above 0.</source>
   <translation>请选择等级标准中大于 0 的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/pooling/adaptive.py" />
   <source>Learning from the judgments</source>
   <translation>正在从已有评判中学习</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>The key has a character that a header cannot hold.</source>
   <translation>密钥含有请求头不能容纳的字符。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>The reply of {host} is no chat completion.</source>
   <translation>{host} 的响应不是对话补全格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>{host} answered with status {status}.</source>
   <translation>{host} 返回了状态码 {status}。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>Check the key (--key-env).</source>
   <translation>请检查密钥 (--key-env)。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>Check the model's name, and the address, which usually ends in /v1.</source>
   <translation>请检查模型名称和地址，地址通常以 /v1 结尾。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/chat/connection.py" />
   <source>Send fewer requests at once (--parallel), or in a second (--rate).</source>
   <translation>请减少同时请求数 (--parallel)或每秒请求数 (--rate)。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The address leads on to {host}, which was not contacted.</source>
   <translation>该地址跳转到 {host}，未连接该主机。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The system's proxy settings cannot be used.</source>
   <translation>无法使用系统的代理设置。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY.</source>
   <translation>请检查 HTTP_PROXY、HTTPS_PROXY、ALL_PROXY 和 NO_PROXY。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} redirects the request.</source>
   <translation>{host} 重定向了请求。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Give the address that it leads to.</source>
   <translation>请填写重定向后的地址。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} redirects in a circle.</source>
   <translation>{host} 的重定向形成了循环。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The reply of {host} is larger than {n:g} MB.</source>
   <translation>{host} 的响应大于 {n:g} MB。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>No certificate can be read from this file.</source>
   <translation>无法从此文件读取证书。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Name a file of certificates in PEM format.</source>
   <translation>请指定 PEM 格式的证书文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The certificate of {host} is not trusted.</source>
   <translation>{host} 的证书不受信任。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>If your organisation issued it, name its certificate file (--ca-file).</source>
   <translation>如果它由贵单位签发，请指定相应的证书文件 (--ca-file)。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} did not answer in time.</source>
   <translation>{host} 未及时响应。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>{host} cannot be reached.</source>
   <translation>无法连接 {host}。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>Check the address, the network and the proxy settings.</source>
   <translation>请检查地址、网络和代理设置。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/client.py" />
   <source>The reply of {host} was damaged or cut short.</source>
   <translation>{host} 的响应已损坏或不完整。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/escaping.py" />
   <source>A query cannot stand in a script's source, where it would be run.</source>
   <translation>查询不能放在脚本源码中，否则会被当作代码执行。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/escaping.py" />
   <source>Put it among the script's params.</source>
   <translation>请把它放在脚本的 params 中。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/keys.py" />
   <source>This computer has no key or password for {host}.</source>
   <translation>这台电脑没有 {host} 的密钥或密码。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/keys.py" />
   <source>Enter it in the engine's set-up, or name a variable that holds it (key_env).</source>
   <translation>请在引擎设置中输入，或指定存放它的变量（key_env）。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>It said: “{words}”</source>
   <translation>引擎的说明：“{words}”</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The reply is a web page or XML, and not JSON.</source>
   <translation>响应是网页或 XML，而不是 JSON。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Check the address. A proxy or a sign-in page may stand in the way.</source>
   <translation>请检查地址。中间可能有代理或登录页面。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The reply is not valid JSON, or was cut short.</source>
   <translation>响应不是有效的 JSON，或被截断了。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Check the key or password, and how it is sent.</source>
   <translation>请检查密钥或密码及其发送方式。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Check the address and the index.</source>
   <translation>请检查地址和索引。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>Ask fewer queries a second (rate).</source>
   <translation>请降低每秒的查询数（rate）。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The engine answered with status {status}.</source>
   <translation>引擎返回了状态码 {status}。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>No index has this name.</source>
   <translation>没有这个名称的索引。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The engine reports an error.</source>
   <translation>引擎报告了错误。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/replies.py" />
   <source>The engine gave only a part of its results.</source>
   <translation>引擎只返回了部分结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>The request of {name} has no place for the query.</source>
   <translation>{name} 的请求中没有放查询的位置。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>Write {placeholder} in the address or the body.</source>
   <translation>请在地址或请求体中写入 {placeholder}。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>The request has a page size, but no place for the page.</source>
   <translation>请求设置了每页条数，却没有放页码的位置。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>The engine gave its first page again in place of the next.</source>
   <translation>引擎没有返回下一页，而是重复了第一页。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/search.py" />
   <source>Check where the request names the page or the offset.</source>
   <translation>请检查请求中指定页码或偏移量的位置。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/engines/templates.py" />
   <source>The body is not valid JSON, at its line {n} ({reason}).</source>
   <translation>请求体不是有效的 JSON，问题在第 {n} 行（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/pictures.py" />
   <source>Fetching pictures</source>
   <translation>正在获取图片</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/secrets.py" />
   <source>The environment variable {name} is not set.</source>
   <translation>未设置环境变量 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/secrets.py" />
   <source>Set it to the key before the program starts.</source>
   <translation>请在启动程序前将它设为密钥。</translation>
  </message>
  <message>
   <location filename="../../assessor/remote/secrets.py" />
   <source>This computer has no keyring, so the key lasts only until you close the program. To keep it, name an environment variable that holds it.</source>
   <translation>这台电脑没有密钥环，密钥只保留到程序关闭。若要长期使用，请指定存放密钥的环境变量。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Interpolated precision</source>
   <translation>插值准确率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Topics. Above the line, {a} is better.</source>
   <translation>主题（大于 0 表示 {a} 更好）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Depth</source>
   <translation>深度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Relevant documents found</source>
   <translation>已发现的相关文档</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>People have judged the runs' whole top {k}, so nothing is estimated.</source>
   <translation>人工已完整评判运行结果的前 {k} 位，因此无需估计。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>These are estimates of what judging the runs' whole top {k} would give. People have judged {n:,} of {all:,} items.</source>
   <translation>这些是对完整评判运行结果前 {k} 位所得结果的估计。{all:,} 个条目中，人工已评判 {n:,} 个。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The reference set {model} helps to predict the rest.</source>
   <translation>参考集 {model} 帮助预测其余条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The 95% intervals cover the luck of the draw. They leave out that other topics or other assessors would give other scores.</source>
   <translation>95% 区间涵盖抽样的随机性，不包括换用其他主题或其他评判员带来的差异。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>For nDCG, the ideal ranking is that of all the runs' top results, averaged over their likely grades. Its intervals are approximate, and mostly on the wide side.</source>
   <translation>nDCG 的理想排序取自所有运行结果的靠前结果，并按其可能的等级取平均。其区间是近似的，通常偏宽。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>For {n:# topic|# topics} the latest round is unfinished, and does not count yet.</source>
   <translation>有 {n:,} 个主题的最新一轮尚未完成，暂不计入。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{n:# item has|# items have} no text, or could not be judged. As in a score, such an item earns nothing, but the intervals reach to what it might have earned.</source>
   <translation>有 {n:,} 个条目没有正文或无法评判。与计分时一样，这类条目不得分，但区间会涵盖它们本可能得到的分数。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{n:# grade is|# grades are} not from a finished round of the sample, and would bias the estimates. They are not used.</source>
   <translation>有 {n:,} 个等级不属于样本中已完成的轮次，会使估计产生偏差，因此未被使用。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The model has no label for {n:# item|# items}, which only costs precision.</source>
   <translation>模型缺少 {n:,} 个条目的标注，这只会降低精度。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} is ahead by an estimated {gap:.3f} in {measure} (95% interval {low:z.3f} to {high:z.3f}).</source>
   <translation>估计 {a} 的 {measure} 领先 {gap:.3f}（95% 区间 {low:z.3f} 至 {high:z.3f}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} and {b} have the same {measure}.</source>
   <translation>{a} 与 {b} 的 {measure} 相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} is ahead by {gap:.3f} in {measure}.</source>
   <translation>{a} 的 {measure} 领先 {gap:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>One topic is too few to tell {a} from {b}.</source>
   <translation>只有一个主题，不足以区分 {a} 与 {b}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>With the topics' variation, it is {low:z.3f} to {high:z.3f}.</source>
   <translation>计入主题间的差异后，区间为 {low:z.3f} 至 {high:z.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} is better than {b}.</source>
   <translation>{a} 优于 {b}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>About {n:# more judgment|# more judgments} would settle {a} against {b}, if the gap holds.</source>
   <translation>若差距不变，再评判约 {n:,} 条即可分出 {a} 与 {b} 的高下。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{a} beats {b} on these topics, but may not on others.</source>
   <translation>在这些主题上 {a} 胜过 {b}，但在其他主题上未必如此。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>About {n:# more judgment|# more judgments} would settle {a} against {b} on these topics, if the gap holds.</source>
   <translation>若差距不变，再评判约 {n:,} 条即可分出 {a} 与 {b} 在这些主题上的高下。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The sample cannot tell {a} from {b}.</source>
   <translation>该样本无法区分 {a} 与 {b}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>A verdict that holds for other topics too would likely take more topics.</source>
   <translation>要得出对其他主题也成立的结论，很可能需要更多主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{run} scores {estimate:.3f} in {measure}.</source>
   <translation>{run} 的 {measure} 为 {estimate:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{run} scores an estimated {estimate:.3f} in {measure}.</source>
   <translation>{run} 的 {measure} 估计为 {estimate:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>The 95% interval is {low:.3f} to {high:.3f}.</source>
   <translation>95% 区间为 {low:.3f} 至 {high:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>A rehearsal: from a third of the judgments, {held:,} of {n:# interval holds|# intervals hold} the true score.</source>
   <translation>演练：只用三分之一的评判，{n:,} 个区间中有 {held:,} 个包含真实得分。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>These results are judged in full, so they need no estimates. This is what a sample of {n:# item|# items} would have given. The estimates are off by {error:.3f} on average.</source>
   <translation>这些结果已全部评判，无需估计。这里显示的是 {n:,} 个条目的样本会给出的结果。估计值的平均误差为 {error:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>Everything is judged, so {model} has nothing to add.</source>
   <translation>所有条目都已评判，因此 {model} 没有可补充的。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{model} helps: it makes the intervals {share:.0%} narrower.</source>
   <translation>{model} 有帮助：它使区间缩小了 {share:.0%}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>{model} does not help: the intervals are no narrower with it.</source>
   <translation>{model} 没有帮助：用了它区间也没有变窄。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>Its grades run from {low} to {high}, unlike the project's. The estimates allow for that, but its grades cannot be compared with people's one by one.</source>
   <translation>它的等级从 {low} 到 {high}，与项目的不同。估计已考虑这一点，但无法将它的等级与人工等级逐一比较。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>It gives people's grade to {same:.0%} of the top results, and agrees with them on whether one is relevant for {same_side:.0%}. It calls {relevant_by_model:.0%} relevant, and people {relevant_by_people:.0%}. This rests on {n:# item|# items}, weighted by their chances.</source>
   <translation>在靠前的结果中，它有 {same:.0%} 与人工等级相同，有 {same_side:.0%} 在是否相关上与人工一致。它判为相关的占 {relevant_by_model:.0%}，人工为 {relevant_by_people:.0%}。这基于 {n:,} 个条目，并按抽中概率加权。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/estimates.py" />
   <source>Its grades are furthest above people's on {topics}.</source>
   <translation>它的等级高出人工最多的主题是 {topics}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Whether other grades would change the order of the runs is unknown.</source>
   <translation>尚不知道换用其他等级是否会改变运行结果的排名。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The labels of {name} put the runs in much the same order.</source>
   <translation>按 {name} 的标注，运行结果的排名基本相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The labels of {name} put the runs in another order.</source>
   <translation>按 {name} 的标注，运行结果的排名有所不同。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The disagreements change the order, so do not trust small gaps between runs.</source>
   <translation>分歧会改变排名，因此不要轻信运行结果之间的小差距。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Too few items were judged twice to tell whether the order would hold.</source>
   <translation>经两人评判的条目太少，无法判断排名是否稳定。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The disagreements hardly change the order of the runs.</source>
   <translation>分歧几乎不改变运行结果的排名。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>In the worst draws of grades at random, tau is {tau:.2f}.</source>
   <translation>随机抽取等级时，最差情况下 tau 为 {tau:.2f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under the grades of {name}, tau is {tau:.2f}.</source>
   <translation>采用 {name} 的等级时，tau 为 {tau:.2f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>The same order has 1, and from 0.9 two orders count as alike.</source>
   <translation>排名完全相同时为 1，达到 0.9 即视为相近。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>No one assessor's grades change it, but a mixture of them can.</source>
   <translation>任何一位评判员的等级都不会改变顺序，但混合使用时可能改变。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{share:.0%} of the items were judged twice.</source>
   <translation>{share:.0%} 的条目经过两人评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under each assessor's grades</source>
   <translation>按各评判员的等级</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under grades drawn at random</source>
   <translation>按随机抽取的等级</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under reference sets</source>
   <translation>按参考集</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Leaving one team out</source>
   <translation>逐一排除团队</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Relevant documents by team</source>
   <translation>各团队的相关文档</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Relevant documents by depth</source>
   <translation>各深度的相关文档</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>That is on the {n:,} items that both graded.</source>
   <translation>统计的是双方都评判过的 {n:,} 个条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Nobody is clearly stricter than anybody else.</source>
   <translation>没有人明显比别人更严格。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{a} and {b} give the same grade to {share:.0%} of {n:# item|# items}.</source>
   <translation>在 {n:,} 个条目中，{a} 与 {b} 有 {share:.0%} 给出相同等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{name} grades higher than {other} on {more:.0%} of the items, and lower on {less:.0%}.</source>
   <translation>{name} 在 {more:.0%} 的条目上给出的等级高于 {other}，在 {less:.0%} 的条目上更低。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{name} calls {more:.0%} of the items relevant, and {other} only {less:.0%}.</source>
   <translation>{name} 将 {more:.0%} 的条目判为相关，而 {other} 为 {less:.0%}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{name} gives the grade {grade} on {more:.0%} of the items, and {other} on {less:.0%}.</source>
   <translation>{name} 给 {more:.0%} 的条目评了等级 {grade}，而 {other} 为 {less:.0%}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Two assessors give the same grade {share:.0%} of the time.</source>
   <translation>两位评判员给出相同等级的比例为 {share:.0%}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>No item has been judged by two assessors, so there is no coefficient.</source>
   <translation>没有条目经两位评判员评判，因此无法计算系数。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>On {n:# shared item|# shared items}, pooled over topics, two assessors give the same grade {share:.0%} of the time.</source>
   <translation>汇总各主题的 {n:,} 个共同条目，两位评判员给出相同等级的比例为 {share:.0%}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{counted} Alpha is undefined ({reason}).</source>
   <translation>{counted}Alpha 无法计算（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{counted} Krippendorff's ordinal alpha is {alpha:.2f} (95% interval {low:.2f} to {high:.2f}); 0 is chance, 1 is full agreement.</source>
   <translation>{counted}Krippendorff 定序 alpha 为 {alpha:.2f}（95% 置信区间 {low:.2f} 至 {high:.2f}）；0 为随机水平，1 为完全一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>After</source>
   <translation>之后</translation>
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
   <translation>定类 alpha</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assessor</source>
   <translation>评判员</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assessors</source>
   <translation>评判员</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assigned</source>
   <translation>已分配</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Backup</source>
   <translation>备份</translation>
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
   <translation>全体最高</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Blind</source>
   <translation>盲评</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Cannot judge</source>
   <translation>无法评判</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Capacity</source>
   <translation>工作量</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Changed</source>
   <translation>有变化</translation>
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
   <translation>决定</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Definition</source>
   <translation>定义</translation>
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
   <translation>文档</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Documents</source>
   <translation>文档</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Entries</source>
   <translation>记录数</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Estimate</source>
   <translation>估计值</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Example</source>
   <translation>示例</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Field</source>
   <translation>字段</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>File</source>
   <translation>文件</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Finished topics</source>
   <translation>已完成主题</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Fleiss' kappa</source>
   <translation>Fleiss kappa</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Frequency</source>
   <translation>频次</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grades</source>
   <translation>等级</translation>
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
   <translation>小时</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Hours left</source>
   <translation>剩余工时</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Hours spent</source>
   <translation>已用工时</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Id</source>
   <translation>编号</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Impact</source>
   <translation>影响</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Items</source>
   <translation>条目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>95% interval</source>
   <translation>95% 区间</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Overlap</source>
   <translation>重合度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Judged</source>
   <translation>已评判</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Judgments</source>
   <translation>评判记录</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kappa</source>
   <translation>Kappa</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Linear</source>
   <translation>线性加权</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Quadratic</source>
   <translation>二次加权</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kappa, topic mean</source>
   <translation>Kappa 主题均值</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kind</source>
   <translation>种类</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Labels</source>
   <translation>标注</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Latency, ms</source>
   <translation>延迟（毫秒）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>95th percentile, ms</source>
   <translation>P95（毫秒）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Later</source>
   <translation>暂缓</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Left</source>
   <translation>剩余</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Lowest</source>
   <translation>最低</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Made</source>
   <translation>创建时间</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Measure</source>
   <translation>指标</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Median</source>
   <translation>中位数</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Name</source>
   <translation>名称</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Narrative</source>
   <translation>详细说明</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>New items</source>
   <translation>新增条目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Note</source>
   <translation>备注</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Of</source>
   <translation>所属</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Disagreements</source>
   <translation>分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Near-duplicate</source>
   <translation>近似重复文档</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Its grade</source>
   <translation>该文档等级</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Others on the same items</source>
   <translation>他人（相同条目）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Outdated</source>
   <translation>已过时</translation>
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
   <translation>排除本团队后的名次</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Project</source>
   <translation>项目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Query</source>
   <translation>查询</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Topic</source>
   <translation>主题</translation>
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
   <translation>参考集</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Reference sets</source>
   <translation>参考集</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grade</source>
   <translation>等级</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Surely relevant</source>
   <translation>确定相关</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Called relevant</source>
   <translation>判为相关</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Results</source>
   <translation>结果数</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Round</source>
   <translation>轮次</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Rulings</source>
   <translation>裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Run</source>
   <translation>运行结果</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Type</source>
   <translation>类型</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Runs</source>
   <translation>运行结果</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Score</source>
   <translation>得分</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Score without its team</source>
   <translation>排除本团队后的得分</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Seconds each</source>
   <translation>每条秒数</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Shown</source>
   <translation>显示</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Snippet</source>
   <translation>摘要</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Source</source>
   <translation>来源</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Beside the best</source>
   <translation>与最佳相比</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>State</source>
   <translation>状态</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kendall's tau</source>
   <translation>Kendall tau</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Team</source>
   <translation>团队</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Text</source>
   <translation>正文</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Time</source>
   <translation>时间</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Topics</source>
   <translation>主题</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Found by it alone</source>
   <translation>独自检出</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Unjudged</source>
   <translation>未评判</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>What</source>
   <translation>导出内容</translation>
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
   <translation>全体最低</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grade {value}</source>
   <translation>等级 {value}</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>The key to the names is in {file}. Keep it to yourself.</source>
   <translation>匿名对照表在 {file} 中，请勿外传。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>{n:# cell was|# cells were} cut at 32,767 characters, the most that Excel holds. A CSV file has them whole.</source>
   <translation>有 {n:,} 个单元格在 32,767 个字符处被截断，这是 Excel 的上限。CSV 文件可保留完整内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/page.py" />
   <source>Contents</source>
   <translation>目录</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/page.py" />
   <source>Made with Assessor {version}.</source>
   <translation>由 Assessor {version} 生成。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>{n:# item is|# items are} left to judge.</source>
   <translation>还有 {n:,} 个条目待评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Judging cannot begin: the pool's documents have no text yet.</source>
   <translation>还不能开始评判：池中的文档尚无正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Add the collection. Only the pooled documents are kept.</source>
   <translation>请添加文档集。只会保留池中的文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Everything is judged. Scores and qrels wait for the rulings.</source>
   <translation>已全部评判。得分和 qrels 还需等待裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>Everything is judged.</source>
   <translation>已全部评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>At the pace so far, that takes about {n:# minute|# minutes}.</source>
   <translation>按目前的速度，约需 {n:,} 分钟。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/progress.py" />
   <source>At the pace so far, that takes about {hours:.1f} hours.</source>
   <translation>按目前的速度，约需 {hours:.1f} 小时。</translation>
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
   <translation>测试集</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Pooling method</source>
   <translation>建池方法</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Scale</source>
   <translation>等级标准</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Effort</source>
   <translation>评判投入</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The qrels</source>
   <translation>相关性判定（qrels）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>This rests on {judged:# judged search result|# judged search results} for {topics:# topic|# topics}.</source>
   <translation>依据是 {topics:,} 个主题的 {judged:,} 条已评判的搜索结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>For this page and its qrels, the rule {rule} settles the open disagreements.</source>
   <translation>本页及其 qrels 按规则 {rule} 处理未裁定的分歧。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Grades from {grade} count as relevant.</source>
   <translation>等级 {grade} 及以上算作相关。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Copies are judged once, and count once here.</source>
   <translation>副本只评判一次，此处也只计一次。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Hours are active time in the judging screen. Imported labels have none.</source>
   <translation>工时指在评判界面中的实际操作时间。导入的标注不计工时。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The SHA-256 checksum of the qrels in TREC form:</source>
   <translation>TREC 格式 qrels 的 SHA-256 校验和：</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>Estimates</source>
   <translation>估计</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>The model</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>How the estimates are made</source>
   <translation>估计方法</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>People grade lower</source>
   <translation>人工等级更低</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>The same</source>
   <translation>相同</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>People grade higher</source>
   <translation>人工等级更高</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>The model's grade</source>
   <translation>模型给的等级</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>Items were drawn at random from the runs' top {k}, by priority sampling with recorded probabilities. The more the runs differ on an item's rank, the likelier it was to be drawn. Copies were drawn as one, and what was in the pool before counts as certain.</source>
   <translation>条目以优先级抽样从运行结果的前 {k} 位中随机抽取，并记录了抽中概率。各运行结果对某条目的排名分歧越大，它越可能被抽中。副本作为一个整体抽取，此前已入池的条目视为必然抽中。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_estimates.py" />
   <source>An ordinal regression on the runs' ranks, the topic and any model's labels predicts each item's grade from the other judged items. The errors of these predictions on the drawn items, weighted by their probabilities, correct each score. So a poor model can widen an interval, but does not bias it. The qrels hold only people's grades.</source>
   <translation>以运行结果的排名、主题及模型标注（如有）为变量的有序回归，根据其他已评判条目预测每个条目的等级。再将这些预测在抽中条目上的误差按概率加权，用来校正每个得分。因此，差的模型可能使区间变宽，但不会造成偏差。qrels 只包含人工给出的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Scores</source>
   <translation>得分</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Trend</source>
   <translation>趋势</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>The top two runs</source>
   <translation>前两名运行结果</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Audit, by {measure}</source>
   <translation>可靠性分析（按 {measure}）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>All measures</source>
   <translation>全部指标</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>Precision and recall of the best runs</source>
   <translation>最优运行结果的准确率与召回率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_scores.py" />
   <source>These are the topics on which they differ most.</source>
   <translation>以下是两者差距最大的主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report_trend.py" />
   <source>Each ranker over time</source>
   <translation>各排序模型随时间的变化</translation>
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
   <translation>已为 {n:,} 个团队各写入一个文件夹。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>{run} is in place {place} of {n:# run|# runs}.</source>
   <translation>{run} 在 {n:,} 个运行结果中排第 {place} 名。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>Its {measure} is {score:.3f}. The best of all runs is {best:.3f}, and the median {median:.3f}. Runs in neighbouring places may differ only by chance.</source>
   <translation>其 {measure} 为 {score:.3f}。全体最高为 {best:.3f}，中位数为 {median:.3f}。名次相近的运行结果之间的差距可能出于偶然。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>By topic</source>
   <translation>按主题</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/team_pages.py" />
   <source>There are too many to show here. They are in {file}.</source>
   <translation>数量太多，无法在此显示。它们都在 {file} 中。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>The table's scores differ, since they are over the {n:# topic|# topics} that all its snapshots share.</source>
   <translation>表中的得分有所不同，因为它们基于表中所有快照共有的 {n:,} 个主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>It is too early to tell how {ranker} has done since {since}.</source>
   <translation>现在还无法判断 {ranker} 自 {since} 以来的变化。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} got better since {since}.</source>
   <translation>{ranker} 比 {since} 时更好了。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} got worse since {since}.</source>
   <translation>{ranker} 比 {since} 时变差了。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} shows no clear change since {since}.</source>
   <translation>{ranker} 与 {since} 相比没有明显变化。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} scores just as on {since}.</source>
   <translation>{ranker} 的得分与 {since} 时完全相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>Its {measure} went from {before:.3f} to {after:.3f}. Of {n:# topic|# topics}, {wins} got better and {losses} worse.</source>
   <translation>其 {measure} 从 {before:.3f} 变为 {after:.3f}。{n:,} 个主题中，{wins} 个变好，{losses} 个变差。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>{ranker} lost most on {titles}.</source>
   <translation>{ranker} 下降最多的是 {titles}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/trend.py" />
   <source>Undated</source>
   <translation>无日期</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} and {b} have the same {measure} on every topic.</source>
   <translation>{a} 与 {b} 在每个主题上的 {measure} 都相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>No grades of the {n:# unjudged result|# unjudged results} can change this.</source>
   <translation>无论 {n:,} 条未评判结果得到什么等级，此结论都不会改变。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>These {n} topics cannot tell {a} from {b}.</source>
   <translation>这 {n} 个主题不足以区分 {a} 与 {b}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Its {measure} is higher by {gap:.3f} (95% interval {low:z.3f} to {high:z.3f}, {p}). It wins {wins} and loses {losses} of {n} topics.</source>
   <translation>其 {measure} 高出 {gap:.3f}（95% 区间 {low:z.3f} 至 {high:z.3f}，{p}），在 {n} 个主题中 {wins} 胜 {losses} 负。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} is ahead by {gap:.3f} in {measure}, which may be chance (95% interval {low:z.3f} to {high:z.3f}, {p}). It wins {wins} and loses {losses}.</source>
   <translation>{a} 的 {measure} 领先 {gap:.3f}，可能出于偶然（95% 区间 {low:z.3f} 至 {high:z.3f}，{p}），{wins} 胜 {losses} 负。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} will not turn out worse, but may be better.</source>
   <translation>{a} 不会更差，但可能更好。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} will not turn out better, but may be worse.</source>
   <translation>{a} 不会更好，但可能更差。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{a} may turn out better or worse.</source>
   <translation>{a} 可能更好，也可能更差。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{n:# unjudged result|# unjudged results} could change it.</source>
   <translation>{n:,} 条未评判结果可能改变结论。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>There is no verdict yet on {a} and {b}.</source>
   <translation>{a} 与 {b} 的比较尚无结论。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} scores {score:.3f} in {measure}, over {n:# topic|# topics}.</source>
   <translation>{run} 在 {n:,} 个主题上的 {measure} 为 {score:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Add another run to get a verdict.</source>
   <translation>再添加一个运行结果即可比较优劣。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>These runs share the highest score: {runs}.</source>
   <translation>以下运行结果并列最高分：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>They score {score:.3f} in {measure}, over {n:# topic|# topics}.</source>
   <translation>它们在 {n:,} 个主题上的 {measure} 均为 {score:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} is better than every other run.</source>
   <translation>{run} 优于其他所有运行结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>It scores {score:.3f} in {measure}, over {n:# topic|# topics}.</source>
   <translation>它在 {n:,} 个主题上的 {measure} 为 {score:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>It scores {score:.3f} in {measure}. {n:One topic|These # topics} cannot tell it from {rivals}.</source>
   <translation>其 {measure} 为 {score:.3f}。这 {n:,} 个主题不足以将它与 {rivals} 区分开。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} leads, but {k:# other run|# other runs} may be as good.</source>
   <translation>{run} 领先，但另有 {k:,} 个运行结果可能同样好。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>It beats {runs} one to one, but for the best of {n:,} runs that may be chance.</source>
   <translation>一对一比较时它胜过 {runs}，但作为 {n:,} 个运行结果中的最高者，这可能是偶然。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{n:# run has|# runs have} unjudged top results, which may change this.</source>
   <translation>{n:,} 个运行结果的前列有未评判的文档，结论可能因此改变。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>A run is one search system's results.</source>
   <translation>“运行结果”指一个搜索系统返回的结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{measure} is 1 where the most relevant results come first, and 0 where none is relevant.</source>
   <translation>最相关的结果排在最前时 {measure} 为 1，没有相关结果时为 0。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>The higher its {measure}, the better.</source>
   <translation>{measure} 越高越好。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>{run} does worst on {topic}.</source>
   <translation>{run} 在 {topic} 上表现最差。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Its {measure} there is {score:.3f}.</source>
   <translation>它在该主题上的 {measure} 为 {score:.3f}。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>Worse</source>
   <translation>较差</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/verdicts.py" />
   <source>May be as good</source>
   <translation>可能同样好</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/graded.py" />
   <source>There are grades above the top grade of {name}.</source>
   <translation>有些等级高于 {name} 的最高等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/graded.py" />
   <source>Raise its top, or leave that out.</source>
   <translation>请调高其 top 参数，或不指定该参数。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>The measure {name} has a missing or wrong parameter.</source>
   <translation>评价指标 {name} 的参数缺失或有误。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>Write it like {example}. It takes: {parameters}.</source>
   <translation>请按 {example} 的形式填写。可用参数：{parameters}。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>There is no measure called {name}.</source>
   <translation>没有名为 {name} 的评价指标。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>Did you mean {name}?</source>
   <translation>您是指 {name} 吗？</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/passages.py" />
   <source>The run {name} has no passages.</source>
   <translation>运行结果 {name} 不含片段。</translation>
  </message>
  <message>
   <location filename="../../assessor/scoring/passages.py" />
   <source>End each of its lines with an offset and a length.</source>
   <translation>请在每行末尾加上偏移量和长度。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query is nested too deeply.</source>
   <translation>查询嵌套过深。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>Use fewer brackets.</source>
   <translation>请少用一些括号。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query ends where a word should follow.</source>
   <translation>查询末尾缺少一个词。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query lacks a word before “{piece}”.</source>
   <translation>查询中“{piece}”之前缺少一个词。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>“{piece}” has no letter or digit to search for.</source>
   <translation>“{piece}”中没有可搜索的文字或数字。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>A quotation mark in the query has no partner.</source>
   <translation>查询中的引号不成对。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>A bracket in the query has no partner.</source>
   <translation>查询中的括号不成对。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>Write it like: (tidal OR wave) AND "power plant" NOT solar</source>
   <translation>写法示例：(潮汐 OR 波浪) AND "发电站" NOT 太阳能</translation>
  </message>
  <message>
   <location filename="../../assessor/search/near_duplicates.py" />
   <source>Finding near-duplicates</source>
   <translation>正在查找近似重复文档</translation>
  </message>
  <message>
   <location filename="../../assessor/search/near_duplicates.py" />
   <source>Grouping near-duplicates</source>
   <translation>正在对近似重复文档分组</translation>
  </message>
  <message>
   <location filename="../../assessor/search/searcher.py" />
   <source>Searching for each topic</source>
   <translation>正在逐个主题检索</translation>
  </message>
  <message>
   <location filename="../../assessor/search/searcher.py" />
   <source>Nothing was found for these topics: {ids}.</source>
   <translation>以下主题没有检出任何文档：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/search/vectors.py" />
   <source>Weighing the terms</source>
   <translation>正在计算词项权重</translation>
  </message>
  <message>
   <location filename="../../assessor/search/vectors.py" />
   <source>Finding the latent dimensions</source>
   <translation>正在计算潜在语义维度</translation>
  </message>
  <message>
   <location filename="../../assessor/store/backups.py" />
   <source>Backing up</source>
   <translation>正在备份</translation>
  </message>
  <message>
   <location filename="../../assessor/store/copying.py" />
   <source>Copying documents</source>
   <translation>正在复制文档</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file or its folder is read-only.</source>
   <translation>文件或其所在文件夹为只读。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Allow writing to both, then try again.</source>
   <translation>请允许写入该文件和文件夹，然后重试。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The disk is full.</source>
   <translation>磁盘已满。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Free some space, then try again.</source>
   <translation>请腾出一些空间，然后重试。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The disk could not be read or written.</source>
   <translation>无法读写磁盘。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Check that it is connected and has free space, then try again.</source>
   <translation>请确认磁盘已连接且有剩余空间，然后重试。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>Checking</source>
   <translation>正在检查</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>These texts are not as they were stored: {ids}.</source>
   <translation>以下正文与存入时不一致：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>These runs are not as they were stored: {ids}.</source>
   <translation>以下运行结果与存入时不一致：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>The list of outdated grades does not match the log.</source>
   <translation>过时等级的列表与日志不一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>{n:# row refers|# rows refer} to something missing.</source>
   <translation>有 {n:,} 行数据引用了不存在的内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>{n:# log entry has|# log entries have} no valid grade or kind.</source>
   <translation>有 {n:,} 条日志记录的等级或类型无效。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>There is no such file.</source>
   <translation>此文件不存在。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Check the name, or make a new project.</source>
   <translation>请检查名称，或新建项目。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>The file may not be read.</source>
   <translation>没有读取此文件的权限。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>This is not an Assessor project, package or work file.</source>
   <translation>这不是 Assessor 的项目、任务包或成果文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Choose a file whose name ends in .assessor, or make a new project.</source>
   <translation>请选择名称以 .assessor 结尾的文件，或新建项目。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>The file was made by a newer version of Assessor.</source>
   <translation>此文件由更新版本的 Assessor 创建。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Update Assessor to open it.</source>
   <translation>请更新 Assessor 后再打开。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/search_index.py" />
   <source>The search index could not be made: {error}.</source>
   <translation>无法建立搜索索引：{error}。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/search_index.py" />
   <source>Building the search index</source>
   <translation>正在建立搜索索引</translation>
  </message>
  <message>
   <location filename="../../assessor/text/prompts.py" />
   <source>It needs {needed}, and may have {optional}.</source>
   <translation>必须包含 {needed}，可以包含 {optional}。</translation>
  </message>
  <message>
   <location filename="../../assessor/text/prompts.py" />
   <source>The prompt cannot have {name}.</source>
   <translation>提示词中不能使用 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/text/prompts.py" />
   <source>The prompt lacks {name}.</source>
   <translation>提示词中缺少 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Assessor {version} builds and uses test collections. It contacts only the addresses that you give it, and only when you ask.

Its Chinese and Japanese translations were written by a language model.</source>
   <translation>Assessor {version} 用于构建和使用测试集。它只在您要求时访问您指定的地址。

其中文和日文翻译由语言模型完成。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>It uses Qt and PySide6 under the GNU Lesser General Public License, version 3. It also uses Python, SQLite, NumPy, SciPy, pandas, Arrow, Matplotlib, PDFium and other libraries, each under its own licence.</source>
   <translation>本程序依据 GNU 宽通用公共许可证（LGPL）第 3 版使用 Qt 和 PySide6，还使用了 Python、SQLite、NumPy、SciPy、pandas、Arrow、Matplotlib、PDFium 等库，它们各有自己的许可证。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Licences…</source>
   <translation>许可证…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>About Assessor</source>
   <translation>关于 Assessor</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Libraries</source>
   <translation>库</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/about.py" />
   <source>Licence</source>
   <translation>许可证</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Previous item</source>
   <translation>上一条</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next item</source>
   <translation>下一条</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next unjudged item</source>
   <translation>下一个未评判条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Mark or unmark the selected passage</source>
   <translation>标记或取消标记所选片段</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Choose a topic</source>
   <translation>选择主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Edit my terms</source>
   <translation>编辑我的关键词</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Guidelines and grades</source>
   <translation>评判指南与等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Filter the list</source>
   <translation>筛选列表</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Search the collection</source>
   <translation>搜索文档集</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Advance after each grade</source>
   <translation>评判后自动转到下一条</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Short results as a grid</source>
   <translation>以网格显示简短结果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Page down</source>
   <translation>向下翻页</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Page up</source>
   <translation>向上翻页</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Find in the document</source>
   <translation>在文档中查找</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next match or marked term</source>
   <translation>下一个匹配项或高亮词</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Previous match or marked term</source>
   <translation>上一个匹配项或高亮词</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Show the source, or a PDF's plain text</source>
   <translation>显示源代码或 PDF 的纯文本</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Open the original</source>
   <translation>打开原文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Larger text</source>
   <translation>放大文字</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Smaller text</source>
   <translation>缩小文字</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>New project…</source>
   <translation>新建项目…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Add files…</source>
   <translation>添加文件…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Search engines…</source>
   <translation>搜索引擎…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Fetch again</source>
   <translation>再次获取</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Ask a model…</source>
   <translation>询问模型…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Send my work…</source>
   <translation>发送我的成果…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Drop folder…</source>
   <translation>自动提交文件夹…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Save a copy…</source>
   <translation>保存副本…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Check this file</source>
   <translation>检查此文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Restore…</source>
   <translation>恢复…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Assessor's guide</source>
   <translation>评判员手册</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>All keys</source>
   <translation>快捷键一览</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Grade, save, and show the next unjudged item</source>
   <translation>给出等级、保存并显示下一个未评判条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Select text, with any arrow key</source>
   <translation>选择文字（各方向键均可）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Move the place where a selection starts</source>
   <translation>移动选择的起点</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Leave a note or a field, saved</source>
   <translation>保存并离开备注或输入框</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Go to one of the lead's screens</source>
   <translation>切换到负责人的各个界面</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/card.py" />
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/face.py" />
   <source>This document has only a title.</source>
   <translation>此文档只有标题。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/face.py" />
   <source>{n:# more field|# more fields}</source>
   <translation>另有 {n:,} 个字段</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/graded_card.py" />
   <source>Long document</source>
   <translation>长文档</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Previous page</source>
   <translation>上一页</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Next page</source>
   <translation>下一页</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Grid of cards</source>
   <translation>卡片网格</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>{first}–{last} of {count}</source>
   <translation>第 {first}–{last} 项，共 {count} 项</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/grid.py" />
   <source>Enter shows a card in full</source>
   <translation>按 Enter 查看完整卡片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/cards/picture.py" />
   <source>The picture is missing</source>
   <translation>缺少图片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>Something went wrong</source>
   <translation>出错了</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>An unexpected error occurred. Every judgment that was shown as saved is safe. If you report it, please include this file:
{file}</source>
   <translation>发生了意外错误。所有显示为已保存的评判都不会丢失。如要报告此问题，请附上这个文件：
{file}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Try again</source>
   <translation>重试</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Not saved.</source>
   <translation>未保存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Your note could not be saved. Copy it before you close.</source>
   <translation>您的备注未能保存。请在关闭前先复制下来。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Close anyway</source>
   <translation>仍然关闭</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Judge</source>
   <translation>评判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Saved to {file}.</source>
   <translation>已保存到 {file}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/file_view.py" />
   <source>Show in folder</source>
   <translation>在文件夹中显示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/answer_bar.py" />
   <source>Press a grade's key. F1 lists all keys.</source>
   <translation>按数字键给出等级。按 F1 查看全部快捷键。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>Passage marked</source>
   <translation>标记片段</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>No passage can be marked in the source. Ctrl+U leaves it.</source>
   <translation>无法在原始文本中标记片段。按 Ctrl+U 返回。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>Select some text first, with the mouse or Shift and the arrow keys.</source>
   <translation>请先用鼠标或 Shift 加方向键选择文字。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/commands.py" />
   <source>Passage removed</source>
   <translation>取消片段标记</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/document_pane.py" />
   <source>{n:# identical copy|# identical copies}</source>
   <translation>{n:,} 份相同副本</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/document_pane.py" />
   <source>nearly the same as {id}; the differences are marked</source>
   <translation>与 {id} 几乎相同，不同之处已标出</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/entrance.py" />
   <source>Change the name</source>
   <translation>更改姓名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/entrance.py" />
   <source>Judging as {name}</source>
   <translation>评判员：{name}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/grid_control.py" />
   <source>One at a time (V)</source>
   <translation>逐项显示 (V)</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/grid_control.py" />
   <source>Grid (V)</source>
   <translation>网格 (V)</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Progress on this topic</source>
   <translation>本主题进度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Show only</source>
   <translation>仅显示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Filter by text</source>
   <translation>按文字筛选</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{done:,} of {total:,}</source>
   <translation>{done:,} / {total:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>All items</source>
   <translation>全部条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>With a note</source>
   <translation>有备注</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Near-duplicates that differ</source>
   <translation>等级不同的近似重复</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{n:# second opinion|# second opinions} left</source>
   <translation>还剩 {n:,} 个复评条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{n:,} without a grade</source>
   <translation>{n:,} 个尚无等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{n:,} left in all</source>
   <translation>共剩 {n:,} 条</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{left}, about {n} min</source>
   <translation>{left}，约 {n} 分钟</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>{left}, about {n:.1f} h</source>
   <translation>{left}，约 {n:.1f} 小时</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>From the lead</source>
   <translation>负责人的消息</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>The lead has answered {n:# note|# notes} of yours.</source>
   <translation>负责人答复了您的 {n:,} 条备注。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>The lead has ruled on {n:# calibration item|# calibration items}.</source>
   <translation>负责人裁定了 {n:,} 个校准条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>Read</source>
   <translation>阅读</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>Answer</source>
   <translation>答复</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>If you change one of these grades, the results take it, and agreement does not.</source>
   <translation>如果您修改其中的等级，结果会采用新等级，一致性则不受影响。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>You {own}, the lead {ruling}</source>
   <translation>您 {own}，负责人 {ruling}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>You: {words}</source>
   <translation>您：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/messages.py" />
   <source>The lead: {words}</source>
   <translation>负责人：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Your note on this item. Escape leaves it, saved.</source>
   <translation>为此条目写备注。按 Esc 保存并离开。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Why can it not be judged?</source>
   <translation>为什么无法评判？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>The text is garbled or incomplete</source>
   <translation>正文有乱码或不完整</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>I cannot read the language</source>
   <translation>我看不懂这种语言</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>I do not know enough of the subject</source>
   <translation>我对这个领域了解不够</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Usual reasons</source>
   <translation>常见原因</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Search</source>
   <translation>搜索</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Boolean</source>
   <translation>布尔检索</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>A document that you grade here joins the pool, as found by hand.</source>
   <translation>在这里评判的文档会加入评判池，记为人工检出。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Search results</source>
   <translation>搜索结果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>More like my relevant documents</source>
   <translation>查找与我的相关文档相似的文档</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Searching…</source>
   <translation>正在搜索…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>{n:# document|# documents} found.</source>
   <translation>找到 {n:,} 篇文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Nothing to judge</source>
   <translation>没有可评判的条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Topic {id} is finished</source>
   <translation>主题 {id} 已完成</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>End of topic {id}, for now</source>
   <translation>主题 {id} 暂告一段落</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>That was your last topic. Thank you.</source>
   <translation>这是您的最后一个主题，谢谢！</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Other topics have items that come before the rest of this one.</source>
   <translation>其他主题中有些条目需要先评判，之后再继续本主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Next topic</source>
   <translation>下一个主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Judge the other {n:# item|# items}</source>
   <translation>评判其余 {n:,} 个条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Go back to {n:# item|# items} left for later</source>
   <translation>回到暂缓的 {n:,} 个条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Review {n:# relevant item|# relevant items}</source>
   <translation>复查 {n:,} 个相关条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Review near-duplicates with different grades</source>
   <translation>复查等级不同的近似重复文档</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>Guidelines</source>
   <translation>评判指南</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>My terms</source>
   <translation>我的关键词</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>My terms, with commas between</source>
   <translation>我的关键词，用逗号分隔</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>Topic {id}</source>
   <translation>主题 {id}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Read the topic and the document, then press a grade's key. Each grade is saved at once, so you can stop at any time.</source>
   <translation>阅读主题和文档，然后按下等级对应的键。每个等级都会立即保存，您可以随时停下。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Start judging</source>
   <translation>开始评判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Welcome to {name}</source>
   <translation>欢迎参加 {name}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Your share is {n:# item|# items} in {topics:# topic|# topics}.</source>
   <translation>分配给您的是 {topics:,} 个主题中的 {n:,} 个条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>Every item has a grade already, so yours are second opinions.</source>
   <translation>所有条目都已有等级，因此您的评判属于复评。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/welcome.py" />
   <source>{n:# item has|# items have} no grade yet, and {n:comes|come} first. On the other {graded:,}, you may then give a second opinion.</source>
   <translation>{n:,} 个条目尚无等级，会先显示。之后您可以复评其余 {graded:,} 个。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Who is judging?</source>
   <translation>请问您是哪位评判员？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Your name</source>
   <translation>您的姓名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Your judgments are saved under this name. Use the same one each time.</source>
   <translation>您的评判将保存在此姓名下。请每次使用同一姓名。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/wording.py" />
   <source>Saved: {what}</source>
   <translation>已保存：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/wording.py" />
   <source>Undone: {what}</source>
   <translation>已撤销：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/wording.py" />
   <source>Redone: {what}</source>
   <translation>已重做：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Dismiss</source>
   <translation>关闭提示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Show {n:,} more</source>
   <translation>再显示 {n:,} 条</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Show all</source>
   <translation>全部显示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/chart.py" />
   <source>Save chart…</source>
   <translation>保存图表…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/dialogs.py" />
   <source>Look in:</source>
   <translation>位置：</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/dialogs.py" />
   <source>Files of type:</source>
   <translation>文件类型：</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/grade_bar.py" />
   <source>Relevant from</source>
   <translation>最低相关等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/grade_bar.py" />
   <source>Relevance begins here</source>
   <translation>从这里起算作相关</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/table.py" />
   <source>Filter the table</source>
   <translation>筛选表格</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/table.py" />
   <source>Filter</source>
   <translation>筛选</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Only whether an item is relevant</source>
   <translation>只区分相关与不相关</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By pair</source>
   <translation>两两对比</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By assessor</source>
   <translation>按评判员</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Over time</source>
   <translation>随时间变化</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Each against all the other assessors, pooled over their shared items.</source>
   <translation>每位评判员与其余所有评判员对比，汇总其共同条目计算。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>At a glance</source>
   <translation>一览</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Grades given</source>
   <translation>等级分布</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Linear kappa</source>
   <translation>线性加权 kappa</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Quadratic kappa</source>
   <translation>二次加权 kappa</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Heat map of</source>
   <translation>热力图指标</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Pairs: the deeper the shade, the closer</source>
   <translation>两两对比：颜色越深越一致</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>No item has two opinions yet. Give a share of the items to a second assessor, or add a reference set to compare with.</source>
   <translation>还没有条目得到两份意见。请把一部分条目再分配给第二位评判员，或添加参考集作比较。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Go to the team</source>
   <translation>前往“团队”</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Day of an item's latest grade</source>
   <translation>条目最近一次评判的日期</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>See where they differ</source>
   <translation>查看两人的分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>See the disagreements</source>
   <translation>查看分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Grades of the shared items</source>
   <translation>共同条目的等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Relevant (partners)</source>
   <translation>相关（搭档）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Where people differ most</source>
   <translation>分歧最多的主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Pairs of grades that differ</source>
   <translation>不一致的等级对</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Rows: {a}. Columns: {b}. n = {n:,}</source>
   <translation>行：{a}；列：{b}；n = {n:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Nominal alpha {alpha_nominal}, interval alpha {alpha_interval}, Fleiss' kappa {fleiss}. Reference sets stay out of these figures.</source>
   <translation>定类 alpha {alpha_nominal}，定距 alpha {alpha_interval}，Fleiss kappa {fleiss}。这些数值不含参考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>{share:.0%} on {n:# item|# items}</source>
   <translation>{share:.0%}（{n:,} 项）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Go to the overview</source>
   <translation>前往“概览”</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Connect a search engine…</source>
   <translation>连接搜索引擎…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Stopped.</source>
   <translation>已停止。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Final grades</source>
   <translation>最终等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>All topics</source>
   <translation>全部主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Unfinished topics too</source>
   <translation>含未完成主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Hide names</source>
   <translation>匿名显示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Choose a rule…</source>
   <translation>选择规则…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/certificate.py" />
   <source>Certificate file</source>
   <translation>证书文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/certificate.py" />
   <source>Only the system's</source>
   <translation>仅用系统证书</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/certificate.py" />
   <source>Choose…</source>
   <translation>选择…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Review…</source>
   <translation>查看…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Changed documents</source>
   <translation>有变化的文档</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Grades hold</source>
   <translation>等级有效</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>To be judged again</source>
   <translation>待重新评判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Keep the grades of {n:,}</source>
   <translation>保留 {n:,} 篇的等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Judge {n:,} again</source>
   <translation>重新评判 {n:,} 篇</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Take back</source>
   <translation>撤销</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>Select those whose change could alter a grade, and have them judged again.</source>
   <translation>请选出其变化可能影响等级的文档，让它们重新接受评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>All grades hold.</source>
   <translation>所有等级仍然有效。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/changed.py" />
   <source>{n:# changed document is|# changed documents are} to be judged again.</source>
   <translation>{n:,} 篇有变化的文档待重新评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Sources</source>
   <translation>来源</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>New topic…</source>
   <translation>新建主题…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Edit…</source>
   <translation>编辑…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove</source>
   <translation>移除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Team and type…</source>
   <translation>团队与类型…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Rename…</source>
   <translation>重命名…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Make a baseline…</source>
   <translation>生成基线…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Look for missing texts</source>
   <translation>查找缺少的正文</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Point to it again…</source>
   <translation>重新指定位置…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Forget</source>
   <translation>移除来源</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Scale and guidelines…</source>
   <translation>等级标准与指南…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Add a folder…</source>
   <translation>添加文件夹…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Drop your files or folders here: topics, runs, documents, qrels, or one table of search results. You will see what each is taken for before anything is added.</source>
   <translation>把文件或文件夹拖到这里：主题、运行结果、文档、qrels，或一张检索结果表。添加之前，您可以先查看每个文件的识别结果。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Write a topic…</source>
   <translation>编写主题…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Drop a table of your rankers' results here, with a row for each result: the query, the ranker, the rank, and the result's id and text. Then you can judge.</source>
   <translation>请把排序模型的结果表拖到这里，每行一条结果：查询、排序模型、名次，以及结果的 ID 和正文。之后即可开始评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Fields</source>
   <translation>字段</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Moved or deleted</source>
   <translation>已移动或删除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Pooling fetches the texts that it needs from these sources. {n:# pooled document has|# pooled documents have} no text.</source>
   <translation>建池时会从这些来源读取所需的正文。池中有 {n:,} 篇文档缺少正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Pictures</source>
   <translation>图片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>The project has {topics:# topic|# topics}, {runs:# run|# runs} and {documents:# document|# documents}.</source>
   <translation>项目中有 {topics:,} 个主题、{runs:,} 个运行结果和 {documents:,} 篇文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>{n:# picture is|# pictures are} not in the project yet.</source>
   <translation>有 {n:,} 张图片尚未存入项目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Fetch pictures…</source>
   <translation>获取图片…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Next: plan the pool</source>
   <translation>下一步：规划评判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove {names}? The wording is deleted, and the items leave the pool.</source>
   <translation>要移除 {names} 吗？其表述将被删除，其条目将离开评判池。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>manual</source>
   <translation>人工</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Rename</source>
   <translation>重命名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>The new name of {name}</source>
   <translation>{name} 的新名称</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove {names}? The items that a run brought stay in the pool, with their judgments.</source>
   <translation>要移除 {names} 吗？由运行结果带入的条目及其评判仍会留在池中。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove the imported labels of {names}? Judgments made in the window stay. The History can bring the labels back.</source>
   <translation>要移除 {names} 的导入标注吗？在窗口中做出的评判会保留。可以在历史记录中恢复这些标注。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Choose a file…</source>
   <translation>选择文件…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Choose a folder…</source>
   <translation>选择文件夹…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Where is {path} now?</source>
   <translation>{path} 现在在哪里？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Search the project's documents for each topic's title, and add the result as a run. It replaces a run of the same name.</source>
   <translation>用各主题的标题检索项目中的文档，并添加为一组运行结果。同名的运行结果将被替换。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Add the run</source>
   <translation>添加运行结果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>Working out what it costs…</source>
   <translation>正在计算所需工作量…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>{n:# item|# items}, {hours:,.1f} h</source>
   <translation>{n:,} 个条目，{hours:,.1f} 小时</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>These results are in the pool already, and wait to be judged.</source>
   <translation>这些结果已在评判池中，正等待评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>The pool would grow from {before:,} to {after:# item|# items}.</source>
   <translation>评判池将从 {before:,} 个条目增至 {after:,} 个。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/costs.py" />
   <source>Add to the pool</source>
   <translation>加入评判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# disagreement is|# disagreements are} open, {crossing:,} across the relevance line. Press a grade's key to rule.</source>
   <translation>{n:,} 个分歧未解决，其中 {crossing:,} 个涉及是否相关。按等级键即可裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item is|# items are} two or more grades from a reference set.</source>
   <translation>{n:,} 个条目与参考集相差两级或以上。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item has|# items have} a ruling. A grade's key changes it.</source>
   <translation>{n:,} 个条目已有裁定。按等级键可以更改。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item is|# items are} chosen, {open:,} in dispute. Press a grade's key to rule.</source>
   <translation>已选 {n:,} 个条目，其中 {open:,} 个有分歧。按等级键即可裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Show names</source>
   <translation>显示姓名</translation>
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
   <translation>各方意见</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>The first {done:,} of {total:,}</source>
   <translation>前 {done:,} 条，共 {total:,} 条</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item|# items}</source>
   <translation>{n:,} 个条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Nothing is waiting here. An item comes into the queue when its assessors give different grades.</source>
   <translation>这里没有待处理的条目。评判员给出不同等级时，条目就会进入此队列。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Go to the scores</source>
   <translation>前往“得分”</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Who is ruling? Rulings are saved under this name.</source>
   <translation>由谁来裁定？裁定将保存在此姓名下。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Rule</source>
   <translation>裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Judging has begun, so only the wording can change.</source>
   <translation>评判已经开始，只能修改文字说明。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>0-1 for binary; a range such as 0-3; or a list such as 0,1,3.</source>
   <translation>二元相关填 0-1；也可填范围（如 0-3）或列表（如 0,1,3）。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>What assessors should know. They see it beside every topic.</source>
   <translation>评判员须知，会显示在每个主题旁边。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Fonts</source>
   <translation>字体</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>By each document's language</source>
   <translation>随各文档的语言</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Judge identical documents once</source>
   <translation>相同的文档只评判一次</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Scale and guidelines</source>
   <translation>等级标准与指南</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/consent.py" />
   <source>Allow this engine?</source>
   <translation>允许此引擎吗？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/consent.py" />
   <source>Allow</source>
   <translation>允许</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Engine</source>
   <translation>引擎</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Open a file…</source>
   <translation>打开文件…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Save as file…</source>
   <translation>另存为文件…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Fetch</source>
   <translation>获取</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>A new engine</source>
   <translation>新引擎</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Try a query to see the reply as cards.</source>
   <translation>试一个查询，即可用卡片查看响应。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Type the address of Solr, OpenSearch, Elasticsearch or any service that answers in JSON, and press Enter.</source>
   <translation>输入 Solr、OpenSearch、Elasticsearch 或任何返回 JSON 的服务的地址，然后按 Enter。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>The project will forget {name}. Its snapshots stay.</source>
   <translation>项目将不再保留 {name}，其快照仍保留。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>Type or paste your queries, one on each line.</source>
   <translation>请输入或粘贴查询，每行一个。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>This is {kind}. Choose the index, and paste your queries.</source>
   <translation>这是 {kind}。请选择索引并粘贴查询。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/dialog.py" />
   <source>This is neither Solr nor OpenSearch. Give the whole address of its search, and write {query} in it, or in the body that it is sent.</source>
   <translation>这既不是 Solr 也不是 OpenSearch。请填写其检索接口的完整地址，并在地址或请求体中写入 {query}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/fetcher.py" />
   <source>Ask these again</source>
   <translation>重试这些查询</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/fetcher.py" />
   <source>Ask all afresh</source>
   <translation>全部重新查询</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/fetcher.py" />
   <source>Set up…</source>
   <translation>设置…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Address</source>
   <translation>地址</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Find out</source>
   <translation>自动识别</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Another JSON service</source>
   <translation>其他 JSON 服务</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Index</source>
   <translation>索引</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Ranker's name</source>
   <translation>排序模型名称</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Results for each query</source>
   <translation>每个查询的结果数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Queries</source>
   <translation>查询</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Connect</source>
   <translation>连接</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Request</source>
   <translation>请求</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Limits</source>
   <translation>限制</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/form.py" />
   <source>Further queries, beside the project's {n:,}</source>
   <translation>更多查询（项目已有 {n:,} 个）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Requests at once</source>
   <translation>并发请求数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Requests a second</source>
   <translation>每秒请求数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Seconds for a reply</source>
   <translation>等待响应的秒数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Attempts</source>
   <translation>尝试次数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Results on a page</source>
   <translation>每页结果数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Largest reply, in MB</source>
   <translation>响应上限（MB）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>No limit</source>
   <translation>不限</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>Sign of a partial reply</source>
   <translation>部分响应的标志</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>A path into the reply</source>
   <translation>响应中的路径</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>The system's proxy settings apply.</source>
   <translation>使用系统的代理设置。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/limits_pane.py" />
   <source>“{name}” needs a number.</source>
   <translation>“{name}”需要填写数字。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/picker.py" />
   <source>Picture</source>
   <translation>图片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/picker.py" />
   <source>Also show</source>
   <translation>也显示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/picker.py" />
   <source>Assessors never see a score or a rank.</source>
   <translation>评判员不会看到得分或排名。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Try a query</source>
   <translation>试一个查询</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Hits at</source>
   <translation>结果路径</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Try</source>
   <translation>试一试</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>“{query}” finds nothing. Try another query, or check the index and the request.</source>
   <translation>“{query}”没有结果。请换一个查询，或检查索引和请求。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>The reply took {ms:,.0f} ms. Assessors will see its results like this.</source>
   <translation>响应用时 {ms:,.0f} 毫秒。评判员看到的结果如下。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/preview.py" />
   <source>Pictures are fetched afterwards.</source>
   <translation>图片稍后另行获取。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>As the engine's</source>
   <translation>与引擎相同</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Body</source>
   <translation>请求体</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Headers</source>
   <translation>请求头</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Paste what your application sends, as JSON or as parameters, with {query} in the place of the query. Quepid's and OpenSearch's templates work as they are.</source>
   <translation>粘贴您的应用发送的内容（JSON 或参数），并在查询的位置写 {query}。Quepid 和 OpenSearch 的模板可直接使用。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Add a variant</source>
   <translation>添加变体</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>The engine itself</source>
   <translation>引擎本身</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/request_pane.py" />
   <source>Write each header on a line, as Name: value.</source>
   <translation>每行写一个请求头，格式为 Name: value。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Sign in</source>
   <translation>认证</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>User</source>
   <translation>用户</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Key or password</source>
   <translation>密钥或密码</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Or from the variable</source>
   <translation>或取自变量</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Such as SHOP_KEY</source>
   <translation>如 SHOP_KEY</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Kept in the system's keyring</source>
   <translation>保存在系统密钥环中</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>Not needed</source>
   <translation>不需要</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With a user and a password</source>
   <translation>用户名和密码</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With a bearer token</source>
   <translation>Bearer 令牌</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With Elasticsearch's API key</source>
   <translation>Elasticsearch 的 API 密钥</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/engines/sign_in.py" />
   <source>With a key where {placeholder} stands</source>
   <translation>在 {placeholder} 处填入密钥</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/draw.py" />
   <source>The items are drawn at random from the runs' top results, most often where the runs differ. You can add rounds later, and lose nothing by starting small.</source>
   <translation>条目从运行结果的靠前结果中随机抽取，分歧越大越容易抽中。之后可以追加轮次，从小样本开始不会有任何损失。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/draw.py" />
   <source>Draw a sample</source>
   <translation>抽取样本</translation>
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
   <translation>导入标注…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Optional. Its labels narrow the intervals.</source>
   <translation>可选。模型的标注可使区间变窄。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Ask a model</source>
   <translation>询问模型</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>You see the cost first.</source>
   <translation>会先显示所需工作量。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Blind, like any pool.</source>
   <translation>与普通评判池一样是盲评。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>See the estimates</source>
   <translation>查看估计</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>They begin with the first finished topic.</source>
   <translation>完成第一个主题后即可看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Over {n:# topic|# topics}</source>
   <translation>基于 {n:,} 个主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>The project's grades stand in.</source>
   <translation>以项目已有的等级代替。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Rule on them</source>
   <translation>去裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Estimates appear as soon as one topic is finished.</source>
   <translation>完成一个主题后即会显示估计。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>{n:# item has|# items have} no text, and cannot be judged yet.</source>
   <translation>{n:,} 个条目没有正文，暂时无法评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>A sample of {n:# item|# items} can stand for all {all:,} that are not pooled yet.</source>
   <translation>{n:,} 个条目的样本即可代表尚未入池的全部 {all:,} 个条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Draw {n:,} more…</source>
   <translation>再抽取 {n:,} 个…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Add a round…</source>
   <translation>追加一轮…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Draw a sample…</source>
   <translation>抽取样本…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>Try another draw</source>
   <translation>换一次抽样</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/screen.py" />
   <source>{n:,} of the {all:,} top results</source>
   <translation>{all:,} 个靠前结果中的 {n:,} 个</translation>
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
   <translation>人工评判随机抽取的一部分结果。Assessor 根据这些等级以及模型的等级（如有）预测其余结果，并测量预测的误差。因此每个得分都带有区间，差的模型也不会造成偏差。如果两个运行结果仍难分高下，它会告诉您还需要多少评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>What is judged of each topic</source>
   <translation>各主题的评判进度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>What a sample would cost. Click a bar to draw it.</source>
   <translation>各种样本所需的工作量。点击条形即可抽取。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>The whole top {k}</source>
   <translation>前 {k} 位全部</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>With all judged</source>
   <translation>全部评判时</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>By grade</source>
   <translation>按等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>Where it is too generous: its mean grade, less that of people</source>
   <translation>它过于宽松之处：其平均等级减去人工的平均等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/estimates/views.py" />
   <source>People's grade</source>
   <translation>人工等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Format</source>
   <translation>格式</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Binary: 1 for relevant, 0 for the rest</source>
   <translation>二值化：相关为 1，其余为 0</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Its first lines</source>
   <translation>开头几行</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>The teams and their runs</source>
   <translation>各团队及其运行结果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>{output}: ready to save.</source>
   <translation>{output}：可以保存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>{output}: not ready yet.</source>
   <translation>{output}：还不能保存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Show to assessors</source>
   <translation>向评判员显示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>Hide</source>
   <translation>隐藏</translation>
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
   <translation>评判员可以看到设为显示的字段。隐藏的字段不会出现在评判界面或任务包中。仅隐藏字段不同的文档视为副本。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/fields_tab.py" />
   <source>As assessors see it</source>
   <translation>评判员看到的样子</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/heat_map.py" />
   <source>Heat map of pairs</source>
   <translation>两两对比热力图</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/heat_map.py" />
   <source>Confusion table</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Ruling by rule</source>
   <translation>按规则裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>History</source>
   <translation>历史记录</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Withdraw</source>
   <translation>撤回</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Reinstate</source>
   <translation>恢复</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>Each import of labels, each merge and each ruling by rule will be listed here, and can be taken back.</source>
   <translation>每次导入标注、合并和按规则裁定都会列在这里，并且可以撤回。</translation>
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
   <translation>撤回该批次</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>The latest batch brought {n:# entry|# entries}: {what}.</source>
   <translation>最近的批次带来了 {n:,} 条记录：{what}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>{n:# batch|# batches}, of which {withdrawn:# is|# are} withdrawn. Withdraw one, and the results are as if it had never come. You can reinstate it at any time.</source>
   <translation>共 {n:,} 个批次，其中 {withdrawn:,} 个已撤回。撤回某个批次后，结果就如同它从未出现过。您可以随时恢复。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/history.py" />
   <source>The grades of this batch change what the assessors have to judge.</source>
   <translation>该批次的等级会改变评判员需要评判的内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Leave it out</source>
   <translation>不导入</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Choose a column…</source>
   <translation>选择一列…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Two columns could be “{role}”, and they differ. Which is it?</source>
   <translation>有两列都可能是“{role}”，但内容不同。应使用哪一列？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>No column was recognised as “{role}”. Which is it?</source>
   <translation>未能识别出哪一列是“{role}”。是哪一列？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Choose the encoding in which it reads right.</source>
   <translation>请选择能正确显示的编码。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Choose below what each grade becomes.</source>
   <translation>请在下方选择各等级转换后的值。</translation>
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
   <translation>按得分从高到低排序</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>These are no grades</source>
   <translation>这些不是等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Keep them as a reference set</source>
   <translation>保留为参考集</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Match by id</source>
   <translation>按编号匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Match by position</source>
   <translation>按位置匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Match by text</source>
   <translation>按文本匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Replace what differs</source>
   <translation>替换不一致的内容</translation>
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
   <translation>保持行的顺序</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Each is a judge's</source>
   <translation>各是一位评判员的等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/answers.py" />
   <source>Every pair is relevant</source>
   <translation>每一对都相关</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Topic id</source>
   <translation>主题编号</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Document id</source>
   <translation>文档编号</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Date of the results</source>
   <translation>结果的日期</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Latency</source>
   <translation>延迟</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>One judge's grades</source>
   <translation>某位评判员的等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Rejected or skipped</source>
   <translation>拒绝或跳过</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/choices.py" />
   <source>Web page</source>
   <translation>网页</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>What is taken</source>
   <translation>读取的内容</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>Column {n}</source>
   <translation>第 {n} 列</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>no role</source>
   <translation>未指定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/columns.py" />
   <source>In the file</source>
   <translation>文件中的名称</translation>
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
   <translation>识别为</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>By rank</source>
   <translation>按排名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>By highest score</source>
   <translation>按得分从高到低</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Order</source>
   <translation>排序</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match by spelling</source>
   <translation>按写法匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Topic ids</source>
   <translation>主题编号</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Where the project differs</source>
   <translation>与项目不一致时</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Language</source>
   <translation>语言</translation>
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
   <translation>从查询日志中抽取的主题数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Take all topics</source>
   <translation>采用全部主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Whose labels</source>
   <translation>标注归属</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>An assessor's: they vote</source>
   <translation>评判员的标注：参与表决</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>A reference set: compared only</source>
   <translation>参考集：仅用于比较</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Keep all documents, and not only the pooled ones</source>
   <translation>保留全部文档，而不只是池中的文档</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Not known yet</source>
   <translation>尚未识别</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic: {what}</source>
   <translation>自动：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>As the file says</source>
   <translation>以文件为准</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>These labels will not vote. You can compare with them, and score by them.</source>
   <translation>这些标注不参与投票。您可以与之比较，也可以据此计算得分。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>These labels will vote, as the judgments of “{names}”.</source>
   <translation>这些标注将作为“{names}”的评判参与投票。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>These labels will vote.</source>
   <translation>这些标注将参与投票。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace nothing</source>
   <translation>不替换</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace, and keep grades</source>
   <translation>替换，保留等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace, and judge again</source>
   <translation>替换，重新评判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Files</source>
   <translation>文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>List this folder's files</source>
   <translation>列出此文件夹中的文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Add more…</source>
   <translation>继续添加…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Add files</source>
   <translation>添加文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Import</source>
   <translation>导入</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Imported {n:# file|# files}.</source>
   <translation>已导入 {n:,} 个文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>{n:# file needs|# files need} your attention.</source>
   <translation>有 {n:,} 个文件需要您处理。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>{n:# file is|# files are} left out.</source>
   <translation>有 {n:,} 个文件不导入。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Settle this file first, or leave it out.</source>
   <translation>请先处理此文件，或选择不导入。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>These results join the pool, and go to the assessors.</source>
   <translation>这些结果将加入评判池，并分配给评判员。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Its first records</source>
   <translation>开头几条记录</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Encodings</source>
   <translation>候选编码</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Name a path…</source>
   <translation>指定路径…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Forget my choices</source>
   <translation>清除我的选择</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Click a row to change what it is taken as.</source>
   <translation>点击某一行可更改其用途。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>How it reads</source>
   <translation>显示效果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>A path into the file, such as queries[].hits[].id. Then give it a role.</source>
   <translation>请输入文件内的路径，例如 queries[].hits[].id，然后为其指定用途。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/file_pane.py" />
   <source>Add</source>
   <translation>添加</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>Translate grades</source>
   <translation>转换等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>Translate grades: 1=3,2=2</source>
   <translation>转换等级：1=3,2=2</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>The file's grades, and what each becomes in this project.</source>
   <translation>文件中的等级，以及它们在本项目中对应的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/grades.py" />
   <source>As it is</source>
   <translation>保持不变</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Runs' teams</source>
   <translation>运行结果所属团队</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Table of results</source>
   <translation>检索结果表</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Ready-made pool</source>
   <translation>现成的评判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Judgments (qrels)</source>
   <translation>相关性判定（qrels）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Labels that vote</source>
   <translation>参与投票的标注</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Results, and votes</source>
   <translation>结果及投票标注</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/judged_tile.py" />
   <source>Items judged, copies counted once</source>
   <translation>已评判条目（副本计一次）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/judged_tile.py" />
   <source>Items judged</source>
   <translation>已评判条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Go on with</source>
   <translation>继续使用</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Ask for all…</source>
   <translation>询问全部…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Send</source>
   <translation>发送</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/dialog.py" />
   <source>Replace them…</source>
   <translation>替换…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>As its server names it</source>
   <translation>服务器使用的名称</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Key</source>
   <translation>密钥</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>None, or the one kept for this host</source>
   <translation>无，或使用为此主机保存的密钥</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Name its labels</source>
   <translation>参考集名称</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Prompt</source>
   <translation>提示词</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Names in braces are filled in. Hidden fields are never sent.</source>
   <translation>花括号中的名称会自动填入。隐藏字段不会被发送。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Tokens of a document</source>
   <translation>文档词元上限</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/form.py" />
   <source>Variable with the key</source>
   <translation>存放密钥的变量</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>A model is being asked already.</source>
   <translation>已在询问一个模型。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>See the answers</source>
   <translation>查看回答</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>Stopped. The answers so far are saved.</source>
   <translation>已停止。目前为止的回答均已保存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/labeller.py" />
   <source>Go on…</source>
   <translation>继续…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>Try it on a few items</source>
   <translation>先试几个条目</translation>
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
   <translation>任何兼容 OpenAI 对话补全接口的服务器都可以：llama.cpp、Ollama、vLLM 或云端服务。

模型的标注只作参考，不参与表决，评判员也看不到。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>Sends {n} items to {host}, and saves nothing.</source>
   <translation>向 {host} 发送 {n} 个条目，不保存任何内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>No label: {why}</source>
   <translation>无标注：{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/labelling/trial.py" />
   <source>People: {grade}</source>
   <translation>人工：{grade}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Binary: relevant or not</source>
   <translation>二元：相关或不相关</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>TREC Deep Learning: four grades, for passages and answers</source>
   <translation>TREC Deep Learning：四级，适用于段落和答案</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>NTCIR: three grades, for web pages and articles</source>
   <translation>NTCIR：三级，适用于网页和文章</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>ESCI: four grades, for products</source>
   <translation>ESCI：四级，适用于商品</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Such as shop-search-2027</source>
   <translation>例如：商品搜索-2027</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Folder</source>
   <translation>文件夹</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>A campaign</source>
   <translation>评测活动</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>A comparison of rankers</source>
   <translation>比较排序模型</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Start from</source>
   <translation>预设</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>General: four grades</source>
   <translation>通用：四级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>New project</source>
   <translation>新建项目</translation>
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
   <translation>一个项目就是一个文件，包含主题、运行结果、池中文档的正文和全部评判。请将它保存在本机磁盘上；评判员使用的是任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>You have topics and many runs. A team judges their pool, and you publish qrels and scores.</source>
   <translation>您有主题和许多运行结果。由团队评判评判池，再由您发布 qrels 和得分。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>You have queries and the results of a few rankers. You judge the top results, and learn which ranker is better.</source>
   <translation>您有查询和几个排序模型的结果。评判靠前的结果，即可知道哪个模型更好。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>1 of 2: Name the project</source>
   <translation>第 1 步（共 2 步）：为项目命名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>What is it for?</source>
   <translation>用途是什么？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Take the set-up of another project…</source>
   <translation>沿用其他项目的设置…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>2 of 2: Choose the grades</source>
   <translation>第 2 步（共 2 步）：选择等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next you give the engine's address and your queries. Then you can judge.</source>
   <translation>接下来填写引擎地址和查询，然后即可开始评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next you add a table of your rankers' results. Then you can judge at once.</source>
   <translation>接下来添加排序模型的结果表，然后即可开始评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next you add the topics, the runs and the documents. Then you pool.</source>
   <translation>接下来添加主题、运行结果和文档，然后建立评判池。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Scale, guidelines and settings as in {name}</source>
   <translation>等级标准、评判指南和设置与 {name} 相同</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>There is no such folder.</source>
   <translation>此文件夹不存在。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Choose another.</source>
   <translation>请另选一个。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Create</source>
   <translation>创建</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Reference: {name}</source>
   <translation>参考集：{name}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Earlier ruling, reopened</source>
   <translation>先前的裁定（需重新裁定）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>By the rule {rule}</source>
   <translation>按规则“{rule}”</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Nobody has judged this item.</source>
   <translation>还没有人评判此条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Qrels</source>
   <translation>Qrels</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>The final grades, for scoring</source>
   <translation>用于评分的最终等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Report</source>
   <translation>报告</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>One page on findings and method</source>
   <translation>一页看完结论与方法</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Teams' results</source>
   <translation>各团队的结果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>For each team, only its own</source>
   <translation>每个团队只含自己的结果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Each person's grades and notes</source>
   <translation>每个人的等级和备注</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>The whole log</source>
   <translation>完整日志</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Every entry ever made</source>
   <translation>迄今的所有记录</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Passages</source>
   <translation>片段</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>What assessors marked</source>
   <translation>评判员标出的内容</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Models' answers</source>
   <translation>模型的回答</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Their grades and reasons</source>
   <translation>等级和理由</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Pool</source>
   <translation>评判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>The ids of every item</source>
   <translation>所有条目的 ID</translation>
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
   <translation>开头是摘要，随后是得分、可靠性分析、一致性和方法。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>There is nothing of the kind yet.</source>
   <translation>目前还没有这类内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/outputs.py" />
   <source>Each team gets a folder with its own runs' scores and places, beside the best, median and worst of all runs. No other team or run is named.</source>
   <translation>每个团队得到一个文件夹，内有自己运行结果的得分和名次，以及全体的最高值、中位数和最低值。不会出现其他团队或运行结果的名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Overview</source>
   <translation>概览</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Go to the collection</source>
   <translation>前往“测试集”</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Relevant, in doubt, not relevant</source>
   <translation>相关、待定、不相关</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Relevant, not relevant</source>
   <translation>相关、不相关</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Share the work</source>
   <translation>分配工作</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>See the scores</source>
   <translation>查看得分</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>On what is judged so far: {verdict}</source>
   <translation>根据目前已评判的内容：{verdict}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Show</source>
   <translation>查看</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Begin with your topics, runs and documents, or with one table of search results. Drop the files on this window.</source>
   <translation>请先添加主题、运行结果和文档，或一张检索结果表。把文件拖到此窗口即可。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Next, add runs. With none, add documents and make a baseline run from them.</source>
   <translation>下一步，添加运行结果。如果没有，可以先添加文档，再用它们生成基线。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Next, pool the runs. That chooses the items to judge.</source>
   <translation>下一步，用运行结果建池，选出需要评判的条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Plan the pool</source>
   <translation>规划评判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Open disagreements</source>
   <translation>待裁定的分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Outdated grades</source>
   <translation>过时的等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Join</source>
   <translation>合并</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>{old} and {new} become one person, with one vote.</source>
   <translation>{old} 和 {new} 将合并为一人，只计一票。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>To join two spellings of one person, type the other spelling.</source>
   <translation>若要合并同一人的两种写法，请输入另一种写法。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Part {name} again</source>
   <translation>重新分开 {name}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Take {names} off the team? Their judgments stay, and their unfinished work goes to the others. Merge their latest work first.</source>
   <translation>要将 {names} 移出团队吗？其评判会保留，未完成的任务将转交他人。请先合并其最新成果。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Move the work</source>
   <translation>转交任务</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Set them aside…</source>
   <translation>停用这些评判…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>{name} gave {n} or more grades in a row at under {seconds} seconds each. If you set those aside, they stop counting and their items are judged again. The person's other grades stay, and “Count again” takes it back.</source>
   <translation>{name} 连续 {n} 次或更多次评判平均用时不到 {seconds} 秒。停用后，这些评判不再计入，相应条目需重新评判。此人的其他评判保留，“重新计入”可撤销此操作。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Set the fast grades aside</source>
   <translation>停用过快的评判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Look at the items</source>
   <translation>查看这些条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Count again</source>
   <translation>重新计入</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>All their grades</source>
   <translation>其全部等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>Their grades from</source>
   <translation>其等级，起始时间</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/people_dialogs.py" />
   <source>The grades of {name} stop counting, and their items go to the others. Nothing is deleted, and you can let the grades count again.</source>
   <translation>{name} 的等级将不再计入，其条目转给其他人。不会删除任何内容，您可以随时让这些等级重新计入。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Missing pictures</source>
   <translation>缺少的图片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>{stored:# document has its picture|# documents have their picture} in the project, and {n:# lacks it|# lack it}. An item can be judged without its picture.</source>
   <translation>{stored:,} 篇文档的图片已在项目中，{n:,} 篇缺少图片。没有图片也可以评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Why it is missing</source>
   <translation>缺少的原因</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>{host}: {n:# picture|# pictures}</source>
   <translation>{host}：{n:,} 张图片</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Some addresses lead on to these hosts. Contact them too?</source>
   <translation>部分地址跳转到以下主机。是否也连接它们？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>This computer will ask these hosts for the pictures that are missing.</source>
   <translation>本机将向以下主机请求缺少的图片。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>A picture may have {megabytes} MB and {pixels} million pixels. It is stored at most {side:,} pixels wide and high, and travels in packages, so assessors need no network.</source>
   <translation>每张图片最大 {megabytes} MB、{pixels} 百万像素。保存时宽和高都不超过 {side:,} 像素，并随任务包一起发送，因此评判员无需联网。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Trust a certificate file…</source>
   <translation>信任证书文件…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pictures_tab.py" />
   <source>Hosts</source>
   <translation>主机</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>By depth (recommended)</source>
   <translation>按深度（推荐）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>By budget</source>
   <translation>按预算</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>A random sample, for estimates</source>
   <translation>随机样本，用于估计</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Adaptive, by the judgments so far</source>
   <translation>自适应（根据已有评判）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Items in all</source>
   <translation>条目总数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Runs for each team</source>
   <translation>每队运行结果数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>As measured</source>
   <translation>按实测</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Items against depth</source>
   <translation>条目数随深度的变化</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool at each depth: grey is in it now. Click a bar to take that depth.</source>
   <translation>各深度下的评判池：灰色为现有部分。点击横条即可选用该深度。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool by topic: judged, left in grey, and without text in amber.</source>
   <translation>各主题的评判池：已评判的部分，灰色为待评判，琥珀色为没有正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Rounds</source>
   <translation>轮次</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Near-duplicates</source>
   <translation>近似重复</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Next round</source>
   <translation>下一轮</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Withdraw unjudged items</source>
   <translation>撤回未评判条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Near-duplicates to which one person gave different grades.</source>
   <translation>这些文档近似重复，但同一人给出了不同的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool is made from runs. Add some, or make a baseline run from your documents.</source>
   <translation>评判池由运行结果构建。请添加运行结果，或用您的文档生成基线。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Nothing is pooled yet.</source>
   <translation>评判池还是空的。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Choose how deep to go, and see what that costs before you add it.</source>
   <translation>请选择深度，并在添加前查看所需工作量。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool has {n:# item|# items}, with {left:,} left to judge.</source>
   <translation>评判池有 {n:,} 个条目，还有 {left:,} 个待评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>This round would add nothing.</source>
   <translation>本轮不会新增任何条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Take the unjudged items of this round out of the pool? One that is judged in a package after all comes back.</source>
   <translation>要将本轮未评判的条目撤出评判池吗？如果某个条目仍在任务包中得到了评判，它会重新入池。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Queue</source>
   <translation>队列</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Crosses the relevance line</source>
   <translation>是否相关有分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Widest gap first</source>
   <translation>差距大的优先</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Greatest impact first</source>
   <translation>影响大的优先</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Far from a reference set</source>
   <translation>与参考集相差大</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Ruled</source>
   <translation>已裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Chosen items</source>
   <translation>选定的条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Any assessor</source>
   <translation>任意评判员</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>What becomes of the grades?</source>
   <translation>如何处理已有的等级？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Continue</source>
   <translation>继续</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Take the change back</source>
   <translation>撤销此更改</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>The grades of the earlier version count again. Those given since do not.</source>
   <translation>较早版本的等级重新计入，此后给出的等级不再计入。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Both mean the same after all</source>
   <translation>两者其实含义相同</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>The grades of both versions count.</source>
   <translation>两个版本的等级都计入。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>A correction: the grades hold</source>
   <translation>勘误：等级仍然有效</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>Such as a mended typing error. Nobody would have graded differently.</source>
   <translation>例如改正错别字。不会有人因此给出不同的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>A new meaning: judge again</source>
   <translation>含义有变：重新评判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rewording.py" />
   <source>The grades are outdated. They stay in the log and count nowhere, and their items return to the queue.</source>
   <translation>等级将过时。它们保留在日志中但不再计入，相应条目重新回到待评队列。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by majority</source>
   <translation>取多数意见</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by the lowest grade</source>
   <translation>取最低等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by the highest grade</source>
   <translation>取最高等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by the topic's own assessor</source>
   <translation>按主题负责评判员解决</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Majority</source>
   <translation>多数意见</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Lowest grade</source>
   <translation>最低等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Highest grade</source>
   <translation>最高等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Topic's own assessor</source>
   <translation>主题负责评判员</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>The grade with the most votes wins. A tie takes the lower median.</source>
   <translation>得票最多的等级胜出。平票时取较低的中位数。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>A document is relevant only if all its assessors say so.</source>
   <translation>只有所有评判员都认为相关，文档才算相关。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>A document is relevant if any of its assessors says so.</source>
   <translation>只要有一位评判员认为相关，文档就算相关。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>The topic's own assessor wins, as at TREC. Without their grade, the majority.</source>
   <translation>与 TREC 一样，以主题负责评判员为准。没有其等级时按多数意见。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Real majorities</source>
   <translation>真正的多数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Ties</source>
   <translation>平票</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Relevant documents</source>
   <translation>相关文档</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Topics with none</source>
   <translation>无相关文档的主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Runs that move</source>
   <translation>名次变动数</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>No rule for disagreements</source>
   <translation>不自动处理分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Compare the rules…</source>
   <translation>比较各规则…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Rules</source>
   <translation>规则</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Choose a rule.</source>
   <translation>请选择一条规则。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>What each rule would do</source>
   <translation>各规则的效果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>They decide {done:,} of {n:# item|# items}.</source>
   <translation>{n:,} 个条目中有 {done:,} 个由其决定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>It overrules {n:# majority|# majorities}.</source>
   <translation>它会推翻 {n:,} 个多数意见。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>The best run is then {run}.</source>
   <translation>此时第一名是 {run}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Use this rule</source>
   <translation>使用此规则</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Take back such rulings</source>
   <translation>撤销此类裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Rule on all</source>
   <translation>全部裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Measures</source>
   <translation>评价指标</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>The usual measures</source>
   <translation>常用指标</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Split</source>
   <translation>分组</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Weights</source>
   <translation>权重</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Save the table…</source>
   <translation>保存表格…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>By {field}</source>
   <translation>按 {field}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>No split</source>
   <translation>不分组</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>By run type</source>
   <translation>按运行结果类型</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Weighted by {field}</source>
   <translation>按 {field} 加权</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/all_measures.py" />
   <source>Plain means</source>
   <translation>简单平均</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Audit</source>
   <translation>可靠性分析</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Checking whether the order of the runs can be trusted…</source>
   <translation>正在检查运行结果的排名是否可靠…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Under other grades</source>
   <translation>换用其他等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Rule on what matters most</source>
   <translation>先裁定影响最大的</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/audit.py" />
   <source>Get second opinions</source>
   <translation>安排第二位评判员</translation>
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
   <translation>随机抽取</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/by_topic.py" />
   <source>See its results</source>
   <translation>查看其结果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/curves.py" />
   <source>Curves</source>
   <translation>曲线</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/curves.py" />
   <source>Precision and recall</source>
   <translation>准确率与召回率</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/curves.py" />
   <source>Choose other runs</source>
   <translation>选择其他运行结果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>Two runs</source>
   <translation>两组对比</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>against</source>
   <translation>对比</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>← loses · wins →</source>
   <translation>← 负 · 胜 →</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>See the worst loss</source>
   <translation>查看落后最多的主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/pair.py" />
   <source>See the largest win</source>
   <translation>查看领先最多的主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Ranking</source>
   <translation>排名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Show by topic</source>
   <translation>按主题显示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Compare these two</source>
   <translation>比较这两个</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Compare with the best</source>
   <translation>与最佳者比较</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/ranking.py" />
   <source>Compare the top two</source>
   <translation>比较前两名</translation>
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
   <translation>没有结果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/screen.py" />
   <source>Judge them</source>
   <translation>去评判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Show the whole document</source>
   <translation>显示完整文档</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Grades given here are recorded as not blind.</source>
   <translation>在此给出的等级会记录为非盲评。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>The file is busy, so the last grade was not saved.</source>
   <translation>文件正被占用，最后一个等级未保存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Saved as your ruling, not blind: {what}</source>
   <translation>已保存为您的裁定（非盲评）：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Saved, not blind: {what}</source>
   <translation>已保存（非盲评）：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Taken back: {what}</source>
   <translation>已撤销：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/side_by_side.py" />
   <source>Waiting for the file, to save: {what}</source>
   <translation>正在等待文件，以保存：{what}</translation>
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
   <translation>图表</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Snapshots</source>
   <translation>快照</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Topics that got worse</source>
   <translation>变差的主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Rename ranker…</source>
   <translation>重命名排序模型…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Loss</source>
   <translation>降幅</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Surely worse, so far: {n:# topic|# topics}</source>
   <translation>目前已确定变差：{n:,} 个主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>Worse since {since}: {n:# topic|# topics}</source>
   <translation>比 {since} 时变差：{n:,} 个主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores/trend.py" />
   <source>A new name, or that of another ranker that it continues:</source>
   <translation>输入新名称，或与它相接续的另一个排序模型的名称：</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Calibration</source>
   <translation>校准</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Each person's grade before any ruling. Double-click an item to rule on it.</source>
   <translation>每个人在看到裁定前给出的等级。双击条目即可裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Everyone judges such a set first. You compare their grades, rule, and send your reasons back, so that all read the grades alike.</source>
   <translation>所有人先评判这组条目。您比较他们的等级、作出裁定并发回理由，使大家对等级的理解一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Assign a calibration set…</source>
   <translation>分配校准集…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Stop sending</source>
   <translation>停止发送</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Send the rulings back</source>
   <translation>发回裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/calibration.py" />
   <source>Back to the calibration</source>
   <translation>返回校准</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Inbox</source>
   <translation>收件箱</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Your answer. Only this assessor will see it.</source>
   <translation>您的答复。只有这位评判员能看到。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Send the answer</source>
   <translation>发送答复</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Done, without an answer</source>
   <translation>不答复，标为已处理</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Let it wait again</source>
   <translation>恢复为待处理</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Rule on the item</source>
   <translation>裁定此条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>An answer reaches its assessor with their next package, or at once in this file.</source>
   <translation>答复随下一个任务包送达评判员；在本文件中则立即可见。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Write an answer</source>
   <translation>撰写答复</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>No assessor has written a note.</source>
   <translation>还没有评判员写备注。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Notes, and reasons for “cannot judge”, arrive here with the assessors' work.</source>
   <translation>备注和“无法评判”的理由会随评判员的成果一起到达这里。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Every note is dealt with.</source>
   <translation>所有备注都已处理。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Back to the inbox</source>
   <translation>返回收件箱</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Answered</source>
   <translation>已答复</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Done</source>
   <translation>已处理</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/inbox.py" />
   <source>Waits</source>
   <translation>待处理</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Make packages…</source>
   <translation>生成任务包…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Move their unfinished work</source>
   <translation>转交其未完成的任务</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Set aside…</source>
   <translation>停用…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Share of the pool</source>
   <translation>占评判池的比例</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Last heard from</source>
   <translation>最近收到成果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Package made</source>
   <translation>任务包生成时间</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Make the packages that are out of date</source>
   <translation>生成需要更新的任务包</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Nothing is assigned, so anyone may judge the whole pool.</source>
   <translation>尚未分配，任何人都可以评判整个评判池。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Assign topics to share out the work and make packages.</source>
   <translation>分配主题即可分工并生成任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Assign the work…</source>
   <translation>分配工作…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>The team has nothing to judge yet.</source>
   <translation>团队还没有可评判的内容。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Go to the pool</source>
   <translation>前往评判池</translation>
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
   <translation>{n:,} 人还没有任务包：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Whoever judges in this file, on this computer, needs none.</source>
   <translation>在本机直接用本文件评判的人不需要任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Make their packages…</source>
   <translation>为他们生成任务包…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>{name} has the most left to do: {n:# item|# items}, or about {hours:,.1f} hours.</source>
   <translation>{name} 剩余最多：{n:,} 个条目，约 {hours:,.1f} 小时。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>No work has come from {names} yet.</source>
   <translation>尚未收到 {names} 的成果。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Merge their work…</source>
   <translation>合并他们的成果…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Work files in {folder} are merged as they change.</source>
   <translation>{folder} 中的成果文件一有更新就会自动合并。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Out of date: {why}</source>
   <translation>需要更新：{why}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>{n:# fast grade|# fast grades} set aside</source>
   <translation>{n:,} 个过快评判已停用</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Done of the team's shares</source>
   <translation>团队任务完成量</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Packages up to date</source>
   <translation>最新的任务包</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Everyone judges everything. The calibration set has {n:# item|# items}.</source>
   <translation>每人评判全部条目。校准集有 {n:,} 个条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/people.py" />
   <source>Each topic has one assessor, and {share:.0%} of the items also go to a second. The calibration set has {n:# item|# items}.</source>
   <translation>每个主题由一位评判员负责，另有 {share:.0%} 的条目同时交给第二位评判员。校准集有 {n:,} 个条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Another assessor's name</source>
   <translation>评判员姓名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Also judged by a second person</source>
   <translation>由第二人重复评判的比例</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Everyone judges everything</source>
   <translation>每人评判全部条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Calibration items, judged by all first</source>
   <translation>校准条目数（所有人先评判）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Assign</source>
   <translation>分配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Name the assessors, to see what each would get.</source>
   <translation>填写评判员姓名，即可查看每人的工作量。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Whole topics are shared out by each person's capacity. A topic stays with whoever has begun it or has been sent it. Clear a name to move that person's unfinished work.</source>
   <translation>按各人的工作量分配，主题不会拆分。已开始评判或已发出的主题仍归原评判员。清空某人的姓名即可转交其未完成的任务。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>Each person's items. The amber part is also judged by somebody else.</source>
   <translation>每个人的条目。琥珀色部分另有他人评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/plan.py" />
   <source>{topics:# topic|# topics}, {n:# item|# items}, {hours:,.1f} h left</source>
   <translation>{topics:,} 个主题，{n:,} 个条目，剩 {hours:,.1f} 小时</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Watch a folder…</source>
   <translation>监视文件夹…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Merge work files…</source>
   <translation>合并成果文件…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Assign…</source>
   <translation>分配…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/screen.py" />
   <source>Add topics and pool the runs first. Then there is work to share out.</source>
   <translation>请先添加主题并用运行结果建池，之后才有任务可分配。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Pin to a person…</source>
   <translation>固定给某人…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Exclude…</source>
   <translation>排除…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Take back in</source>
   <translation>重新纳入</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>No topic has an item left to judge.</source>
   <translation>所有主题都没有待评判的条目了。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>{n:# topic has|# topics have} items that nobody has judged yet.</source>
   <translation>{n:,} 个主题还有无人评判的条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Pin a topic to give its unfinished items to one person. That person also wins its disagreements, if you settle them by the topic's own assessor.</source>
   <translation>固定主题可把其未完成的条目交给一个人。按“主题负责评判员”规则，该主题的分歧也以此人为准。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Nobody</source>
   <translation>不指定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Type a reason, which stays with the topic.</source>
   <translation>请输入理由，它会随该主题保存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>An excluded topic is not judged, exported or scored. Its judgments stay. What is the reason?</source>
   <translation>被排除的主题不再评判、导出或计分，已有评判会保留。排除的理由是什么？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>Exclude</source>
   <translation>排除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team/topics.py" />
   <source>The unjudged items of these topics return to the queue.</source>
   <translation>这些主题中未评判的条目将回到队列。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>What is relevant, and what is not.</source>
   <translation>哪些内容算相关，哪些不算。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>As it is now</source>
   <translation>当前版本</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>Earlier wordings</source>
   <translation>先前的表述</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>New topic</source>
   <translation>新建主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/topic_editor.py" />
   <source>Edit the topic</source>
   <translation>编辑主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>The file will close once your work is saved.</source>
   <translation>您的工作保存后，文件将自动关闭。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>Close without saving</source>
   <translation>不保存并关闭</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>Not saved yet: {what}. There is no need to repeat it.</source>
   <translation>尚未保存：{what}。无需重复操作。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lock_notice.py" />
   <source>Waiting for another task or program to unlock {file}.</source>
   <translation>正在等待其他任务或程序解除对 {file} 的锁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Item</source>
   <translation>条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>View</source>
   <translation>视图</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>As the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Theme</source>
   <translation>外观</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Light</source>
   <translation>浅色</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Help</source>
   <translation>帮助</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>The pages of this PDF cannot be shown.</source>
   <translation>无法显示此 PDF 的页面。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>No text was found in this file.</source>
   <translation>此文件中没有找到文本。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>The page's top is folded. Show all (Enter)</source>
   <translation>网页开头已折叠。显示全部（Enter）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>The page's end is folded. Show all (Enter)</source>
   <translation>网页末尾已折叠。显示全部（Enter）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/contents.py" />
   <source>{menu}… Show all (Enter)</source>
   <translation>{menu}… 显示全部（Enter）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>Previous match</source>
   <translation>上一个匹配项</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>Next match</source>
   <translation>下一个匹配项</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>{n:,} of {total:,}</source>
   <translation>{n:,} / {total:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>{n:# match|# matches}</source>
   <translation>{n:,} 处匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>Plain text</source>
   <translation>纯文本</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>Show the pages</source>
   <translation>显示页面</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>No program on this computer opens such a file.</source>
   <translation>这台电脑上没有能打开此类文件的程序。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/original.py" />
   <source>The stored file is damaged.</source>
   <translation>保存的文件已损坏。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/canvas.py" />
   <source>This page cannot be shown.</source>
   <translation>无法显示此页。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/canvas.py" />
   <source>Drawing the page…</source>
   <translation>正在绘制页面…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/view.py" />
   <source>Page {n:,} of {total:,}</source>
   <translation>第 {n:,} 页，共 {total:,} 页</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pdf/view.py" />
   <source>A scan, without text to find or mark</source>
   <translation>扫描件，没有可查找或标记的文本</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Restore</source>
   <translation>恢复</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>This computer has no backups yet. The first is made soon after a project or package is opened. While it is open, its changes are backed up once an hour, and sooner if its pool or texts are new.</source>
   <translation>这台电脑上还没有备份。打开项目或任务包后不久会进行第一次备份。在打开期间，改动每小时备份一次；评判池或正文有更新时会提前备份。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Backups</source>
   <translation>备份</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Restoring writes a new file: the backup, and all that was judged on this computer since. No file is overwritten.</source>
   <translation>恢复会生成一个新文件，包含备份的内容以及此后在本机作出的全部评判。不会覆盖任何文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Send my work</source>
   <translation>发送我的成果</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Drop folder</source>
   <translation>自动提交文件夹</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Name a shared or synced folder that the lead watches. Your work file is then kept current there, and you need not send it.</source>
   <translation>请指定一个由负责人监视的共享或同步文件夹。您的成果文件会在那里自动更新，无需再手动发送。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work file is kept current in {folder}.</source>
   <translation>您的成果文件会在 {folder} 中自动更新。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Close, and send later</source>
   <translation>关闭，以后再发送</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work is saved on this computer. Another program has locked the file, so it is not known whether all of it has been sent to the lead.</source>
   <translation>您的成果已保存在本机。文件被其他程序锁定，因此无法确定是否已全部发送给负责人。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work is saved on this computer, but {n:# change has|# changes have} not been sent to the lead.</source>
   <translation>您的成果已保存在本机，但还有 {n:,} 处改动未发送给负责人。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Unsent work</source>
   <translation>有成果尚未发送</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Send this file to the lead, by mail or any other way. It holds all your work so far.

{file}</source>
   <translation>请把这个文件发给负责人（邮件等方式均可）。
它包含您到目前为止的全部成果。

{file}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/side_bar.py" />
   <source>Working…</source>
   <translation>正在处理…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Pool, judge, agree, score.</source>
   <translation>建池、评判、裁定、评分。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Open a project or package…</source>
   <translation>打开项目或任务包…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Try the sample</source>
   <translation>试用示例</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Were you sent a package to judge? Open it, or drop it here.</source>
   <translation>收到了待评判的任务包？请打开它，或把它拖到这里。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Do you run Solr, OpenSearch or the like?</source>
   <translation>您在使用 Solr、OpenSearch 等引擎吗？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Try a sample shop</source>
   <translation>试用示例商店</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Package</source>
   <translation>任务包</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Recent</source>
   <translation>最近打开</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/window.py" />
   <source>Opening…</source>
   <translation>正在打开…</translation>
  </message>
 </context>
</TS>
