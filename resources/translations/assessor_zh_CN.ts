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
   <source>{a} and {b} have the same {measure} on every topic.</source>
   <translation>{a} 与 {b} 在每个主题上的 {measure} 都相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>One topic is too few to tell {a} from {b}.</source>
   <translation>只有一个主题，不足以区分 {a} 与 {b}。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>{a} is better than {b}: its {measure} is higher by {gap:.4f} ({p}), and it wins {wins} and loses {losses} of {n} topics.</source>
   <translation>{a} 优于 {b}：{measure} 高出 {gap:.4f}（{p}），在 {n} 个主题中 {wins} 胜 {losses} 负。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>These {n} topics cannot tell {a} from {b}: a gap of {gap:.4f} in {measure} may be chance ({p}).</source>
   <translation>这 {n} 个主题不足以区分 {a} 与 {b}：{measure} 相差 {gap:.4f}，可能出于偶然（{p}）。</translation>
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
   <source>Had its team not added to the pool, a run's {measure} would change by {change:+.4f} on average, and it would fall at most {n:# place|# places}. A new system may fare likewise.</source>
   <translation>假如所属团队未参与建池，运行结果的 {measure} 平均会变化 {change:+.4f}，名次最多下降 {n:,} 位。新系统的情况可能与此类似。</translation>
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
   <source>With each shared item graded by one of its assessors at random, tau is between {low:.2f} and {high:.2f} in 95% of {n} draws. {meaning}</source>
   <translation>对每个共同条目随机采用其中一位评判员的等级，在 {n} 次抽样中，95% 的 tau 介于 {low:.2f} 与 {high:.2f} 之间。{meaning}</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The runs are in the same order under all of these grades.</source>
   <translation>在所有这些等级下，各运行结果的排名都相同。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The order of the runs differs most under the grades of {name}: tau is {tau:.2f}, where 1 is the same order. {meaning}</source>
   <translation>采用 {name} 的等级时，运行结果的排名变化最大：tau 为 {tau:.2f}（1 表示排名完全相同）。{meaning}</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>These disagreements hardly change which runs are best.</source>
   <translation>这些分歧几乎不影响哪些运行结果最优。</translation>
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>These disagreements change the order, so do not trust small gaps between runs.</source>
   <translation>这些分歧会改变排名，因此运行结果之间的微小差距并不可信。</translation>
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
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>The pool is empty. Pooling will fetch its texts from this source.</source>
   <translation>评判池为空。建池时将从此来源读取正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>Stored {n:# new document|# new documents}.</source>
   <translation>已存入 {n:,} 篇新文档。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>Replaced the text of {n:# document|# documents}.</source>
   <translation>已替换 {n:,} 篇文档的正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>These ids came with several different texts, of which one was kept: {ids}.</source>
   <translation>以下编号对应多份不同的正文，只保留了其中一份：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>These documents have changed, and keep their stored text unless you choose to replace it (--replace): {ids}.</source>
   <translation>以下文档已有改动，除非选择替换 (--replace)，否则仍保留已存的正文：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>These documents changed after they were judged, and keep the text that was judged: {ids}.</source>
   <translation>以下文档在评判后有改动，仍保留评判时的正文：{ids}。</translation>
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
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Storing labels</source>
   <translation>正在存入标注</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Read {n:# label|# labels} for {name}; {new:,} new.</source>
   <translation>已读取 {name} 的 {n:,} 条标注，新增 {new:,} 条。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Removed the reference set {name}.</source>
   <translation>已移除参考集 {name}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{name} has no imported labels, and judgments made in the window are never removed.</source>
   <translation>{name} 没有导入的标注，而在窗口中作出的评判不会被移除。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Removed {n:# imported label|# imported labels} of {name}.</source>
   <translation>已移除 {name} 的 {n:,} 条导入标注。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Withdrew {n:# item|# items}.</source>
   <translation>已撤回 {n:,} 个条目。</translation>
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
   <source>Skipped {n:# row|# rows} with a grade outside the scale {scale}, on lines {lines}.</source>
   <translation>已跳过等级不在 {scale} 之内的 {n:,} 行，行号：{lines}。</translation>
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
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{name} cannot be both an assessor and a reference set.</source>
   <translation>{name} 不能既是评判员又是参考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Choose another name, or remove those labels first.</source>
   <translation>请换一个名称，或先移除那些标注。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{name} has the grade {old} for topic {topic}, document {doc}, and this file says {new}.</source>
   <translation>{name} 对主题 {topic}、文档 {doc} 给出的等级是 {old}，而此文件中是 {new}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>To take this file's grades, choose to replace (--replace).</source>
   <translation>如要采用此文件的等级，请选择替换 (--replace)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Read {n:# item|# items}; {new:,} new.</source>
   <translation>已读取 {n:,} 个条目，新增 {new:,} 个。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Pooled {n:# new item|# new items}.</source>
   <translation>已有 {n:,} 个新条目入池。</translation>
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
   <source>Rename the file, or choose to replace (--replace).</source>
   <translation>请重命名文件，或选择替换 (--replace)。</translation>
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
   <location filename="../../assessor/campaign/judging/cursor.py" />
   <source>No items are assigned to {name}. Check the spelling, or ask the lead.</source>
   <translation>没有分配给 {name} 的条目。请检查姓名是否写对，或询问负责人。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/cursor.py" />
   <source>An item can be judged once it is pooled, and its topic and its text are in the project.</source>
   <translation>条目入池，且其主题和正文都已加入项目后，才能评判。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/pen.py" />
   <source>Open the project again.</source>
   <translation>请重新打开项目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/session.py" />
   <source>No item is on screen.</source>
   <translation>当前没有显示任何条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/catalog.py" />
   <source>The project has no topic {id}.</source>
   <translation>项目中没有主题 {id}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/catalog.py" />
   <source>Check the id.</source>
   <translation>请检查编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>{n:# disagreement is|# disagreements are} open.</source>
   <translation>有 {n:,} 处分歧尚未裁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Rule on them, or name a rule that settles them (--resolve majority, min or max).</source>
   <translation>请作出裁定，或指定一条处理分歧的规则 (--resolve majority, min or max)。</translation>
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
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Choose one of: {names}.</source>
   <translation>请从中选择一个：{names}。</translation>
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
   <source>The rule {rule} settled {n:# item|# items}.</source>
   <translation>已按规则 {rule} 确定 {n:,} 个条目的等级。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/near_duplicates.py" />
   <source>Looking for near-duplicates</source>
   <translation>正在查找近似重复文档</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Pooled {new:# new item|# new items} from {runs:# run|# runs}. The pool has {n:# item|# items}.</source>
   <translation>已从 {runs:,} 组运行结果中选出 {new:,} 个新条目入池。池中现有 {n:,} 个条目。</translation>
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
   <source>Add the topics first.</source>
   <translation>请先添加主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>{n:# topic has|# topics have} no statement, and stay out of the pool: {ids}.</source>
   <translation>有 {n:,} 个主题没有主题内容，不会入池：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Reading runs</source>
   <translation>正在读取运行结果</translation>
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
   <source>Choose another name.</source>
   <translation>请换一个名称。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is a project, package or work file, and is never overwritten.</source>
   <translation>这是项目、任务包或成果文件，不能覆盖。</translation>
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
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Means are over {n:# topic|# topics}. Grades from {grade} count as relevant.</source>
   <translation>均值基于 {n:,} 个主题。等级 {grade} 及以上算作相关。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Unfinished topics that are included, so that scores are too low: {ids}.</source>
   <translation>以下未完成的主题已计入，得分因此偏低：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Unfinished topics that are left out: {ids}.</source>
   <translation>以下未完成的主题未计入：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Topics in the runs that have no judgments, and are left out: {ids}.</source>
   <translation>运行结果中的以下主题没有评判，未计入：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>A run scores 0 on a topic that it lacks. Runs: {runs}. Topics: {ids}.</source>
   <translation>运行结果缺少某个主题时，该主题记 0 分。运行结果：{runs}。主题：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Topics with no relevant document, which still count in the means: {ids}.</source>
   <translation>以下主题没有相关文档，但仍计入均值：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>These runs have unjudged results in their top {k}, so their scores may be too low: {runs}.</source>
   <translation>以下运行结果的前 {k} 位中有未评判的文档，得分可能偏低：{runs}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>The file has several assessors' labels.</source>
   <translation>此文件含有多位评判员的标注。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Add it to a project, where disagreements are settled.</source>
   <translation>请将它添加到项目中，在项目里处理分歧。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>The runs and the judgments have no topic in common: {run} has topic {theirs}, and the judgments have {ours}.</source>
   <translation>运行结果与评判没有共同的主题：{run} 中有主题 {theirs}，而评判中是 {ours}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Check that they belong together, and spell the ids alike.</source>
   <translation>请确认两者配套，且编号写法一致。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>No topic is finished yet. Begun: {ids}.</source>
   <translation>还没有已完成的主题。已开始的有：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Finish one, or include unfinished topics (--partial).</source>
   <translation>请先完成一个主题，或计入未完成的主题 (--partial)。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/collection.py" />
   <source>Writing documents</source>
   <translation>正在写出文档</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Excluded: {reason}</source>
   <translation>已排除：{reason}</translation>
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
   <source>{name} graded {n:# item|# items} implausibly fast.</source>
   <translation>{name} 有 {n:,} 个条目评判得异常快。</translation>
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
   <location filename="../../assessor/campaign/results/overview.py" />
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
   <location filename="../../assessor/campaign/ruling.py" />
   <source>Ruling</source>
   <translation>裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>Took back {n:# ruling|# rulings}.</source>
   <translation>已撤销 {n:,} 项裁定。</translation>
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
   <source>{file}: {n:# new entry|# new entries}.</source>
   <translation>{file}：新增 {n:,} 条记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Judged with another text than the project has: {ids}.</source>
   <translation>以下文档评判时的正文与项目中的不同：{ids}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Packed {items:# item|# items} of {topics:# topic|# topics} for {name} in {file}.</source>
   <translation>已将 {name} 的 {topics:,} 个主题、{items:,} 个条目打包到 {file}。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>This is not a package.</source>
   <translation>这不是任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Choose the package that the lead sent.</source>
   <translation>请选择负责人发来的任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Copying documents</source>
   <translation>正在复制文档</translation>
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
   <location filename="../../assessor/cli/results.py" />
   <source>Means are weighted by the topics' {field}.</source>
   <translation>均值按主题的 {field} 加权。</translation>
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
   <location filename="../../assessor/formats/decoding.py" />
   <source>This is not text, nor a kind of file that can be read.</source>
   <translation>这既不是文本，也不是可读取的文件类型。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Save it as text, CSV or .xlsx. If it is text, name its encoding (--encoding).</source>
   <translation>请另存为文本、CSV 或 .xlsx。如果确是文本，请指定编码 (--encoding)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>There is no encoding called “{name}”.</source>
   <translation>没有名为“{name}”的编码。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Try utf-8, utf-16, windows-1252, gb18030, big5 or shift_jis.</source>
   <translation>请尝试 utf-8、utf-16、windows-1252、gb18030、big5 或 shift_jis。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>The text is not valid {encoding}.</source>
   <translation>文本不是有效的 {encoding} 编码。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Name the file's encoding (--encoding), or save it as UTF-8.</source>
   <translation>请指定文件的编码 (--encoding)，或另存为 UTF-8。</translation>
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
   <location filename="../../assessor/formats/jsons.py" />
   <source>nested too deeply</source>
   <translation>嵌套过深</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>cut short</source>
   <translation>内容不完整</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>a record should be an object</source>
   <translation>每条记录应为一个对象</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>This is not valid JSON of records ({reason}).</source>
   <translation>这不是有效的 JSON 记录（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>Mend the line, or name the file's format (--format).</source>
   <translation>请修正此行，或指定文件格式 (--format)。</translation>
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
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” maps a grade to something other than a whole number.</source>
   <translation>“{spec}”把等级转换成了非整数的值。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>Write it like {example}.</source>
   <translation>请按 {example} 的形式填写。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” does not give one name one value.</source>
   <translation>“{spec}”没有做到一个名称对应一个值。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>The grade “{value}” is not a whole number.</source>
   <translation>等级“{value}”不是整数。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Mend it, or say which number it stands for (--map good=1,bad=0).</source>
   <translation>请修正，或指明它代表哪个数字 (--map good=1,bad=0)。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Left out {n:# repeated row|# repeated rows}.</source>
   <translation>已略过 {n:,} 个重复行。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Left out {n:# row|# rows} without a grade.</source>
   <translation>已略过没有等级的 {n:,} 行。</translation>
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
   <location filename="../../assessor/formats/qrels.py" />
   <source>Document {doc} of topic {topic} has the grade {grade} here, and {other} on line {line} of {file}.</source>
   <translation>主题 {topic} 的文档 {doc} 在此处的等级为 {grade}，而在 {file} 第 {line} 行为 {other}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>The second field varies, as in qrels by subtopic. Use qrels with one grade a document.</source>
   <translation>第二个字段的值不固定，像是按子主题划分的 qrels。请使用每篇文档只有一个等级的 qrels。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>If the files are different people's, add them one by one.</source>
   <translation>如果这些文件出自不同的人，请逐个添加。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Remove one of the two.</source>
   <translation>请删除其中一条。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>There is no format “{name}” for this kind of file.</source>
   <translation>此类文件没有“{name}”格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>Read as {encoding}: {names}.</source>
   <translation>已按 {encoding} 编码读取：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>Files of another kind left out: {names}.</source>
   <translation>已略过其他类型的文件：{names}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>No records were found.</source>
   <translation>未找到任何记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>Check that this is the right file.</source>
   <translation>请确认文件无误。</translation>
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
   <source>Topic {topic} is both “{one}” and “{other}”.</source>
   <translation>主题 {topic} 既是“{one}”又是“{other}”。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Give each topic an id of its own.</source>
   <translation>请为每个主题指定不同的编号。</translation>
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
   <source>An offset and a length must be whole numbers, from 0 up.</source>
   <translation>偏移量和长度必须是不小于 0 的整数。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>The score or rank “{value}” is not a number.</source>
   <translation>得分或排名“{value}”不是数字。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Write it like 1200 or 12.5.</source>
   <translation>请按 1200 或 12.5 的形式填写。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Document {doc} is ranked twice for topic {topic}, on lines {first} and {second}.</source>
   <translation>文档 {doc} 在主题 {topic} 的排序中出现了两次，位于第 {first} 行和第 {second} 行。</translation>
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
   <source>“{spec}” is not a scale.</source>
   <translation>“{spec}”不是有效的等级标准。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Write binary, a range like 0-3, a list like 0,1,3, or the name of a .toml file.</source>
   <translation>请填写 binary、范围（如 0-3）、列表（如 0,1,3）或 .toml 文件名。</translation>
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
   <location filename="../../assessor/formats/table.py" />
   <source>No column was found for {roles} among: {columns}.</source>
   <translation>在以下各列中未找到 {roles}：{columns}。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Name the column (--column {role}=NAME).</source>
   <translation>请指定该列 (--column {role}=NAME)。</translation>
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
   <source>The id “{id}” is a number that a spreadsheet has rounded.</source>
   <translation>编号“{id}”是被电子表格舍入过的数字。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Enter the ids again in a column formatted as text.</source>
   <translation>请将该列设为文本格式，再重新输入编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The line has {n:# field|# fields}, not {expected}.</source>
   <translation>此行有 {n:,} 个字段，应为 {expected} 个。</translation>
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Topic {topic} differs from the one on line {line} of {file}.</source>
   <translation>主题 {topic} 与 {file} 第 {line} 行的同号主题不一致。</translation>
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
   <location filename="../../assessor/formats/writing.py" />
   <source>Save as CSV.</source>
   <translation>请保存为 CSV。</translation>
  </message>
  <message>
   <location filename="../../assessor/i18n.py" />
   <source>{names} and {n:,} more</source>
   <translation>{names} 及另外 {n:,} 项</translation>
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>{file}, line {line}: {words}</source>
   <translation>{file} 第 {line} 行：{words}</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Not relevant</source>
   <translation>不相关</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Has nothing that helps with the topic.</source>
   <translation>没有任何对该主题有用的信息。</translation>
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
   <source>Highly relevant</source>
   <translation>高度相关</translation>
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is about the topic, and covers it well.</source>
   <translation>专门讨论该主题，且内容充分。</translation>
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
   <location filename="../../assessor/reporting/charts.py" />
   <source>Share of the grades given, %</source>
   <translation>各等级占比（%）</translation>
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
   <source>Items</source>
   <translation>条目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>New items</source>
   <translation>新增条目</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Depth</source>
   <translation>深度</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Hours</source>
   <translation>小时</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Relevant documents found</source>
   <translation>已发现的相关文档</translation>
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
   <location filename="../../assessor/reporting/findings.py" />
   <source>at the measured {seconds:.0f} seconds each</source>
   <translation>按实测每条 {seconds:.0f} 秒计</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>at an assumed {seconds:g} seconds each</source>
   <translation>按假定每条 {seconds:g} 秒计</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>This round would add {new:# item|# items}, for {items:,} in all: about {hours:.1f} assessor hours, {pace}.</source>
   <translation>本轮将新增 {new:,} 个条目，总计 {items:,} 个：约需 {hours:.1f} 工时（{pace}）。</translation>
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
   <source>Day</source>
   <translation>日期</translation>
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
   <source>Labels</source>
   <translation>标注</translation>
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
   <source>Note</source>
   <translation>备注</translation>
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
   <source>Topic</source>
   <translation>主题</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Query</source>
   <translation>查询</translation>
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
   <source>No text</source>
   <translation>缺少正文</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grade {value}</source>
   <translation>等级 {value}</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>The qrels have {n:# line|# lines} for {topics:# topic|# topics}.</source>
   <translation>qrels 共 {n:,} 行，涵盖 {topics:,} 个主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>NTCIR has no negative levels, so {n:# grade is|# grades are} written as L0.</source>
   <translation>NTCIR 没有负等级，因此有 {n:,} 个等级写为 L0。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>The key to the names is in {file}. Keep it to yourself.</source>
   <translation>匿名对照表在 {file} 中，请勿外传。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The qrels</source>
   <translation>相关性判定（qrels）</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The SHA-256 checksum of the qrels in TREC form:</source>
   <translation>TREC 格式 qrels 的 SHA-256 校验和：</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Made with Assessor {version}.</source>
   <translation>由 Assessor {version} 生成。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>A test collection of {topics:# topic|# topics} and a pool of {items:# item|# items}, each a topic and a document. This page tells how it was made, and what it shows.</source>
   <translation>本测试集含 {topics:,} 个主题，评判池含 {items:,} 个条目，每个条目由一个主题和一篇文档组成。本页介绍它的构建过程和评测结果。</translation>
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
   <source>Grades from {grade} count as relevant.</source>
   <translation>等级 {grade} 及以上算作相关。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Effort</source>
   <translation>评判投入</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Hours are active time in the judging screen. Imported labels have none.</source>
   <translation>工时指在评判界面中的实际操作时间。导入的标注不计工时。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Agreement</source>
   <translation>一致性</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>For this page and its qrels, the rule {rule} settles the open disagreements.</source>
   <translation>本页及其 qrels 按规则 {rule} 处理未裁定的分歧。</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Scores</source>
   <translation>得分</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Precision and recall of the best runs</source>
   <translation>最优运行结果的准确率与召回率</translation>
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Audit, by {measure}</source>
   <translation>可靠性分析（按 {measure}）</translation>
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
   <location filename="../../assessor/store/faults.py" />
   <source>The file was moved, deleted or replaced while it was open.</source>
   <translation>文件在打开期间被移动、删除或替换了。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file is damaged, or was only partly copied.</source>
   <translation>文件已损坏，或未复制完整。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Copy it again, or restore a backup.</source>
   <translation>请重新复制，或从备份恢复。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file is locked by another task or program.</source>
   <translation>文件正被其他任务或程序锁定。</translation>
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Wait for it to finish, then try again.</source>
   <translation>请等它结束后重试。</translation>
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
   <source>Show the source</source>
   <translation>显示原始文本</translation>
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
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>All keys</source>
   <translation>快捷键一览</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>About Assessor</source>
   <translation>关于 Assessor</translation>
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
   <location filename="../../assessor/ui/crashes.py" />
   <source>An unexpected error occurred. Every judgment that was shown as saved is safe. If you report it, please include this file:
{file}</source>
   <translation>发生了意外错误。所有显示为已保存的评判都不会丢失。如要报告此问题，请附上这个文件：
{file}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>Something went wrong</source>
   <translation>出错了</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Try again</source>
   <translation>重试</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Not saved.</source>
   <translation>未保存。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Your note could not be saved. Copy it before you close.</source>
   <translation>您的备注未能保存。请在关闭前先复制下来。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Close anyway</source>
   <translation>仍然关闭</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Saved to {file}.</source>
   <translation>已保存到 {file}。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Show in folder</source>
   <translation>在文件夹中显示</translation>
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
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Unjudged</source>
   <translation>未评判</translation>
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
   <location filename="../../assessor/ui/judging/moving.py" />
   <source>Saved: {what}</source>
   <translation>已保存：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/moving.py" />
   <source>Nothing to judge</source>
   <translation>没有可评判的条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>Press a grade's key. F1 lists all keys.</source>
   <translation>按数字键给出等级。按 F1 查看全部快捷键。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>Passage marked</source>
   <translation>标记片段</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>Passage removed</source>
   <translation>取消片段标记</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{done:,} of {total:,}</source>
   <translation>{done:,} / {total:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{n:# identical copy|# identical copies}</source>
   <translation>{n:,} 份相同副本</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>nearly the same as {id}; the differences are marked</source>
   <translation>与 {id} 几乎相同，不同之处已标出</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{n:,} left in all</source>
   <translation>共剩 {n:,} 条</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{left}, about {n} min</source>
   <translation>{left}，约 {n} 分钟</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{left}, about {n:.1f} h</source>
   <translation>{left}，约 {n:.1f} 小时</translation>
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
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Select some text first, with the mouse or Shift and the arrow keys.</source>
   <translation>请先用鼠标或 Shift 加方向键选择文字。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Undone: {what}</source>
   <translation>已撤销：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Redone: {what}</source>
   <translation>已重做：{what}</translation>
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
   <source>End of topic {id}, for now</source>
   <translation>主题 {id} 暂告一段落</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Other topics have items that come before the rest of this one.</source>
   <translation>其他主题中有些条目需要先评判，之后再继续本主题。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Topic {id} is finished</source>
   <translation>主题 {id} 已完成</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>That was your last topic. Thank you.</source>
   <translation>这是您的最后一个主题，谢谢！</translation>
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
   <source>Relevant from</source>
   <translation>最低相关等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>Topic {id}</source>
   <translation>主题 {id}</translation>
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
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Start judging</source>
   <translation>开始评判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Dismiss</source>
   <translation>关闭提示</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/kit/chart.py" />
   <source>Save chart…</source>
   <translation>保存图表…</translation>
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
   <source>Heat map of pairs</source>
   <translation>两两对比热力图</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Confusion table</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By pair</source>
   <translation>两两对比</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By topic</source>
   <translation>按主题</translation>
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
   <source>Grades given</source>
   <translation>等级分布</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Each against all the other assessors, pooled over their shared items.</source>
   <translation>每位评判员与其余所有评判员对比，汇总其共同条目计算。</translation>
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
   <source>Nominal alpha {alpha_nominal}, interval alpha {alpha_interval}, Fleiss' kappa {fleiss}. Reference sets stay out of these figures.</source>
   <translation>定类 alpha {alpha_nominal}，定距 alpha {alpha_interval}，Fleiss kappa {fleiss}。这些数值不含参考集。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Day of an item's latest grade</source>
   <translation>条目最近一次评判的日期</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Rows: {a}. Columns: {b}. n = {n:,}</source>
   <translation>行：{a}；列：{b}；n = {n:,}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Go to the overview</source>
   <translation>前往“概览”</translation>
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
   <source>Team and type…</source>
   <translation>团队与类型…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove</source>
   <translation>移除</translation>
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
   <source>Next: plan the pool</source>
   <translation>下一步：规划评判池</translation>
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
   <source>Remove {names}? The items that a run brought stay in the pool, with their judgments.</source>
   <translation>要移除 {names} 吗？由运行结果带入的条目及其评判仍会留在池中。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove the imported labels of {names}? Judgments made in the window stay.</source>
   <translation>要移除 {names} 的导入标注吗？在窗口中作出的评判会保留。</translation>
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
   <source>Opinions</source>
   <translation>各方意见</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Rule on all…</source>
   <translation>全部裁定…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item|# items}</source>
   <translation>{n:,} 个条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>The first {done:,} of {total:,}</source>
   <translation>前 {done:,} 条，共 {total:,} 条</translation>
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
   <source>The project has no text for this document.</source>
   <translation>项目中没有此文档的正文。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Rule</source>
   <translation>裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Who is ruling? Rulings are saved under this name.</source>
   <translation>由谁来裁定？裁定将保存在此姓名下。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Ruled: {what}</source>
   <translation>已裁定：{what}</translation>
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
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>What is relevant, and what is not.</source>
   <translation>哪些内容算相关，哪些不算。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>New topic</source>
   <translation>新建主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Edit the topic</source>
   <translation>编辑主题</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Qrels</source>
   <translation>Qrels</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Report</source>
   <translation>报告</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>One HTML page to publish beside the qrels: method, effort, agreement, scores, audit and checksum.</source>
   <translation>可与 qrels 一同发布的单个 HTML 页面：方法、评判投入、一致性、得分、可靠性分析和校验和。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Each person's current grades, with their notes, states and times.</source>
   <translation>每个人当前给出的等级，以及备注、状态和时间。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>The whole log</source>
   <translation>完整日志</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Every entry ever made, with those that it replaced.</source>
   <translation>有史以来的每条记录，以及被它取代的记录。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Passages</source>
   <translation>片段</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>The marked passages, in code points of the exported texts.</source>
   <translation>已标记的片段，位置按导出正文的 Unicode 码位计。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Pool</source>
   <translation>评判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>A topic and a document id for each item.</source>
   <translation>每个条目的主题编号和文档编号。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>As JSON Lines.</source>
   <translation>JSON Lines 格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>In TREC form.</source>
   <translation>TREC 格式。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>What</source>
   <translation>导出内容</translation>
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
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Export</source>
   <translation>导出</translation>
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
   <source>Language</source>
   <translation>语言</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Language, such as zho</source>
   <translation>语言，如 zho</translation>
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
   <source>Draw by frequency: </source>
   <translation>按频次抽取：</translation>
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
   <source>Translate grades</source>
   <translation>转换等级</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Translate grades: 1=3,2=2</source>
   <translation>转换等级：1=3,2=2</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Keep all documents, and not only the pooled ones</source>
   <translation>保留全部文档，而不只是池中的文档</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Topic ids</source>
   <translation>主题编号</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match topic ids by spelling</source>
   <translation>按写法匹配主题编号</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match by position</source>
   <translation>按位置匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match by id</source>
   <translation>按编号匹配</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace what differs</source>
   <translation>替换不一致的内容</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic: {what}</source>
   <translation>自动：{what}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Files</source>
   <translation>文件</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Preview</source>
   <translation>预览</translation>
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
   <source>Its first records</source>
   <translation>开头几条记录</translation>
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
   <source>Leave it out</source>
   <translation>不导入</translation>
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
   <source>Choose…</source>
   <translation>选择…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>A project is one file, with the topics, the runs, the pooled texts and all judgments. Keep it on this computer's own disk: assessors get packages.</source>
   <translation>一个项目就是一个文件，包含主题、运行结果、池中文档的正文和全部评判。请将它保存在本机磁盘上；评判员使用的是任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>1 of 3: Name the project</source>
   <translation>第 1 步（共 3 步）：为项目命名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>The grades are fixed once judging begins. Step 3 is to add your files.</source>
   <translation>评判开始后，等级就不能再改。第 3 步是添加文件。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>2 of 3: Choose the grades</source>
   <translation>第 2 步（共 3 步）：选择等级</translation>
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
   <source>Assessor {n}</source>
   <translation>评判员 {n}</translation>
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
   <source>Nobody has judged this item.</source>
   <translation>还没有人评判此条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Judge</source>
   <translation>评判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Overview</source>
   <translation>概览</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Items judged</source>
   <translation>已评判条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Open disagreements</source>
   <translation>待裁定的分歧</translation>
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
   <source>Go to the collection</source>
   <translation>前往“测试集”</translation>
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
   <source>Show</source>
   <translation>查看</translation>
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
   <source>Add to the pool</source>
   <translation>加入评判池</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Items against depth</source>
   <translation>条目数随深度的变化</translation>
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
   <source>Take the unjudged items of this round out of the pool? One that is judged in a package after all comes back.</source>
   <translation>要将本轮未评判的条目撤出评判池吗？如果某个条目仍在任务包中得到了评判，它会重新入池。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Withdraw</source>
   <translation>撤回</translation>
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
   <source>Order</source>
   <translation>排序</translation>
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
   <source>No rule for disagreements</source>
   <translation>不自动处理分歧</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Rule on every open disagreement of the project. The judgments stay. Without a majority, the lower median counts.</source>
   <translation>裁定项目中所有待裁定的分歧，原有评判会保留。没有多数意见时取中位数；若有两个，取较低者。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Take back such rulings</source>
   <translation>撤销此类裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Measure</source>
   <translation>指标</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Precision and recall</source>
   <translation>准确率与召回率</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Two runs</source>
   <translation>两组对比</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Audit</source>
   <translation>可靠性分析</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Curves</source>
   <translation>曲线</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Split</source>
   <translation>分组</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Weights</source>
   <translation>权重</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Measures</source>
   <translation>评价指标</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>The usual measures</source>
   <translation>常用指标</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Add</source>
   <translation>添加</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Save the table…</source>
   <translation>保存表格…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Judge them</source>
   <translation>去评判</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Rule on them</source>
   <translation>去裁定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>By {field}</source>
   <translation>按 {field}</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>No split</source>
   <translation>不分组</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>By run type</source>
   <translation>按运行类型</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Plain means</source>
   <translation>简单平均</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Weighted by {field}</source>
   <translation>按 {field} 加权</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Make packages…</source>
   <translation>生成任务包…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Move their unfinished work</source>
   <translation>转交其未完成的任务</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Pin to a person…</source>
   <translation>固定给某人…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Exclude…</source>
   <translation>排除…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Take back in</source>
   <translation>重新纳入</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Watch a folder…</source>
   <translation>监视文件夹…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Merge work files…</source>
   <translation>合并成果文件…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Assign…</source>
   <translation>分配…</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Add topics and pool the runs first. Then there is work to share out.</source>
   <translation>请先添加主题并用运行结果建池，之后才有任务可分配。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Nothing is assigned, so anyone may judge the whole pool. Assign topics to share out the work and make packages.</source>
   <translation>尚未分配任务，任何人都可以评判整个评判池。分配主题后即可分工并生成任务包。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Everyone judges everything. The calibration set has {n:# item|# items}.</source>
   <translation>每人评判全部条目。校准集有 {n:,} 个条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Each topic has one assessor, and {share:.0%} of the items also go to a second. The calibration set has {n:# item|# items}.</source>
   <translation>每个主题由一位评判员负责，另有 {share:.0%} 的条目同时交给第二位评判员。校准集有 {n:,} 个条目。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Work files in {folder} are merged as they change.</source>
   <translation>{folder} 中的成果文件一有更新就会自动合并。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Take {names} off the team? Their judgments stay, and their unfinished work goes to the others. Merge their latest work first.</source>
   <translation>要将 {names} 移出团队吗？其评判会保留，未完成的任务将转交他人。请先合并其最新成果。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Move the work</source>
   <translation>转交任务</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Nobody</source>
   <translation>不指定</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>An excluded topic is not judged, exported or scored. Its judgments stay. What is the reason?</source>
   <translation>被排除的主题不再评判、导出或计分，已有评判会保留。排除的理由是什么？</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Exclude</source>
   <translation>排除</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Another assessor's name</source>
   <translation>评判员姓名</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Also judged by a second person</source>
   <translation>由第二人重复评判的比例</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Everyone judges everything</source>
   <translation>每人评判全部条目</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Calibration items, judged by all first</source>
   <translation>校准条目数（所有人先评判）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Whole topics are shared out by each person's capacity. A topic stays with whoever has begun it or has been sent it. Clear a name to move that person's unfinished work.</source>
   <translation>按各人的工作量分配，主题不会拆分。已开始评判或已发出的主题仍归原评判员。清空某人的姓名即可转交其未完成的任务。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Assign</source>
   <translation>分配</translation>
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
   <location filename="../../assessor/ui/menus.py" />
   <source>Assessor {version} builds and uses test collections. It sends nothing anywhere.

Its Chinese and Japanese translations were written by a language model.</source>
   <translation>Assessor {version} 用于构建和使用测试集，不会向外发送任何数据。

其中文和日文翻译由语言模型完成。</translation>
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
   <location filename="../../assessor/ui/reader/pieces.py" />
   <source>{menu}… Show all (Enter)</source>
   <translation>{menu}… 显示全部（Enter）</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Restore</source>
   <translation>恢复</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>This computer has no backups yet. One is made whenever a changed file is opened.</source>
   <translation>本机还没有备份。每次打开有改动的文件时都会自动备份。</translation>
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
   <source>Your work is saved on this computer, but {n:# change has|# changes have} not been sent to the lead.</source>
   <translation>您的成果已保存在本机，但还有 {n:,} 处改动未发送给负责人。</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Close, and send later</source>
   <translation>关闭，以后再发送</translation>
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
   <source>Progress</source>
   <translation>进度</translation>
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
   <source>Package</source>
   <translation>任务包</translation>
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Recent</source>
   <translation>最近打开</translation>
  </message>
 </context>
</TS>
