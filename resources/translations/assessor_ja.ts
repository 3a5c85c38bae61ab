<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
 <context>
  <name>Assessor</name>
  <message>
   <location filename="../../assessor/agreement/coefficients.py" />
   <source>no shared items</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/agreement/coefficients.py" />
   <source>only one grade used</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/agreement/pairs.py" />
   <source>none relevant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/audit.py" />
   <source>An audit needs a run and a judged topic.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/audit.py" />
   <source>Add a run, or finish judging a topic.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>{a} and {b} have the same {measure} on every topic.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>One topic is too few to tell {a} from {b}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>{a} is better than {b}: its {measure} is higher by {gap:.4f} ({p}), and it wins {wins} and loses {losses} of {n} topics.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>These {n} topics cannot tell {a} from {b}: a gap of {gap:.4f} in {measure} may be chance ({p}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>A comparison needs two runs and a judged topic.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/compare.py" />
   <source>Add another run, or finish judging a topic.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>It takes two teams to leave one out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Leaving each team out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Had its team not added to the pool, a run's {measure} would change by {change:+.4f} on average, and it would fall at most {n:# place|# places}. A new system may fare likewise.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Relevant documents that only one team brought to the pool: {unique:,} of {all:,}. The larger that share, the more a new system will find that nobody judged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/coverage.py" />
   <source>Relevant documents within depth {depth}: {found:,} of {all:,}, with {late:,} first found below rank {half}. The more come that late, the more a deeper pool would add.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/impact.py" />
   <source>Weighing disagreements</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/significance.py" />
   <source>Comparing runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with each assessor's grades</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with each reference set</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>There is no reference set to compare.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>Scoring with grades drawn at random</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>With each shared item graded by one of its assessors at random, tau is between {low:.2f} and {high:.2f} in 95% of {n} draws. {meaning}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>The order of the runs differs most under the grades of {name}: tau is {tau:.2f}, where 1 is the same order. {meaning}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>These disagreements hardly change which runs are best.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>These disagreements change the order, so do not trust small gaps between runs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>No item was judged by two assessors, so their effect on the scores is unknown.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/analysis/stability.py" />
   <source>There is no order to compare: it takes two runs with different scores.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>The pool is empty. Pooling will fetch its texts from this source.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>Stored {n:# new document|# new documents}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>Replaced the text of {n:# document|# documents}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>These ids came with several different texts, of which one was kept: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>These documents have changed, and keep their stored text unless you choose to replace it (--replace): {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>These documents changed after they were judged, and keep the text that was judged: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>This is not one of the project's sources.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>Check the path.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>The source {path} has moved. Add the documents again from where they are now.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/documents.py" />
   <source>{n:# pooled document has|# pooled documents have} no text, and cannot be judged yet: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Storing labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Read {n:# label|# labels} for {name}; {new:,} new.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Removed the reference set {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{name} has no imported labels, and judgments made in the window are never removed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Removed {n:# imported label|# imported labels} of {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Withdrew {n:# item|# items}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>The scale {scale} has no grade {grade}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Use a project with the scale {scale}, or translate the grades (--map).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Skipped {n:# row|# rows} with a grade outside the scale {scale}, on lines {lines}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>The file does not say whose labels these are.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Name an assessor (--assessor) or a reference set (--reference).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{name} cannot be both an assessor and a reference set.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>Choose another name, or remove those labels first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>{name} has the grade {old} for topic {topic}, document {doc}, and this file says {new}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/qrels.py" />
   <source>To take this file's grades, choose to replace (--replace).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Read {n:# item|# items}; {new:,} new.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/results.py" />
   <source>Pooled {n:# new item|# new items}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Read {n:# run|# runs} with {results:# result|# results}; {new:,} new.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>The project has another run named {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Rename the file, or choose to replace (--replace).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>Two different runs would be named {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>A run is named after its file: rename one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/runs.py" />
   <source>These runs have no team: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Topic ids that are spelled differently were matched: {pairs}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>The topic ids do not clearly correspond. Only this file has {theirs}; only the project has {ours}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>If topics are numbered by their place in the topic file, match by position (--match position). If the ids are right as they are, match by id (--match id).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>{id} is not the position of one of the project's {n:# topic|# topics}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Add the whole topic file first, or match by id.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Two topics would have the id {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topic_ids.py" />
   <source>Number the topics in this file as in the project's runs and qrels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Drew {n:,} of {all:# different query|# different queries}, with the seed {seed}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>A topic needs an id without blanks.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Use a number, such as 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>The topic is empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Write a title.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>There is a topic {id} already.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Choose another id.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>The project has another wording of these topics: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>To take this file's wording, choose to replace (--replace).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/add/topics.py" />
   <source>Read {n:# topic|# topics}; {new:,} new.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/cursor.py" />
   <source>No items are assigned to {name}. Check the spelling, or ask the lead.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/cursor.py" />
   <source>An item can be judged once it is pooled, and its topic and its text are in the project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/pen.py" />
   <source>Open the project again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/judging/session.py" />
   <source>No item is on screen.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/catalog.py" />
   <source>The project has no topic {id}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/catalog.py" />
   <source>Check the id.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>{n:# disagreement is|# disagreements are} open.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Rule on them, or name a rule that settles them (--resolve majority, min or max).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>The rule {rule} settled {n:# item|# items}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# unjudged item|# unjudged items}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# unjudged item|# unjudged items} without text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# item|# items} put off until later.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Left out: {n:# item|# items} that nobody could judge.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Excluded topics: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Nothing has been judged yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items, or use a reference set's labels (--labels): {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Judge some items, or add qrels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>No assessor or reference set is named {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/labels/choice.py" />
   <source>Choose one of: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/near_duplicates.py" />
   <source>Looking for near-duplicates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Pooled {new:# new item|# new items} from {runs:# run|# runs}. The pool has {n:# item|# items}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>A round is pooled either to a depth or to a budget.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give a depth (--depth K), or a budget (--budget N).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>No run has a team.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Give the runs their teams first (--teams).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>All runs are left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Keep at least one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>None of the runs' topics has a statement, such as topic {id}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Add the topics first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>{n:# topic has|# topics have} no statement, and stay out of the pool: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/planning.py" />
   <source>Reading runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Depth {size}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Budget of {size}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Adaptive, to {size}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>A ready-made list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>A table of results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Imported labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Found by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Merged work</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Judged after it was withdrawn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>The pool has no round {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/pool/rounds.py" />
   <source>Check the number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This file exists already.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Choose another name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is a project, package or work file, and is never overwritten.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is an assessor's package, not a project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Open it in the window to judge it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>This is an assessor's work file, not a project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Open the project, and merge this file into it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>The name is empty, or cannot be shown.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Type a name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Judging has begun on the scale {scale}, so its grades are fixed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/projects.py" />
   <source>Change only the wording, or make a new project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>This computer has no backup of that file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Give the path that it had.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Merging</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Restored to {file}, with {n:# later entry|# later entries}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Restore a backup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>The file lacks {n:# entry|# entries} that this computer saved in it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>Use Restore to get a new file with all the work done on this computer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/recovery.py" />
   <source>The project is sound. Its log has {n:# entry|# entries}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>The project has no run named {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Means are over {n:# topic|# topics}. Grades from {grade} count as relevant.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Unfinished topics that are included, so that scores are too low: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Unfinished topics that are left out: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Topics in the runs that have no judgments, and are left out: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>A run scores 0 on a topic that it lacks. Runs: {runs}. Topics: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Topics with no relevant document, which still count in the means: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>These runs have unjudged results in their top {k}, so their scores may be too low: {runs}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>The file has several assessors' labels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Add it to a project, where disagreements are settled.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>The runs and the judgments have no topic in common: {run} has topic {theirs}, and the judgments have {ours}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Check that they belong together, and spell the ids alike.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>No topic is finished yet. Begun: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/board.py" />
   <source>Finish one, or include unfinished topics (--partial).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/collection.py" />
   <source>Writing documents</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Excluded: {reason}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{what}: {n:topic|topics} {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Nobody could judge {n:# item|# items}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{n:# item has|# items have} no text, such as {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>{name} graded {n:# item|# items} implausibly fast.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Fewer than three relevant documents</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>More than a third relevant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/overview.py" />
   <source>Implausibly fast</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>A comparison needs two runs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Add or choose another.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>{name} scores passage runs, and there are none.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Add them to a project with the format “passages”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Topic {id} has no number in its field {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/scores.py" />
   <source>Give every topic a weight, or use plain means.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>The grades are those of {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>Only topics with {values} count.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>No topic has these values in its fields.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>Check them against the topics.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/results/selection.py" />
   <source>No topic has a field {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>Ruling</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/ruling.py" />
   <source>Took back {n:# ruling|# rulings}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>The project has no runs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/runs.py" />
   <source>Add runs, or make a baseline.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>You have no relevant documents for this topic yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Judge some first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>The project has no topics.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>No document matches any topic.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Try another ranker.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Added the run {name}: {n:# result|# results} for {topics:# topic|# topics}, from {documents:# document|# documents}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>The project has no documents to search.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/searching.py" />
   <source>Add the documents, and keep all of them (--all).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>One person is named twice.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Name each person once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>A capacity must be above 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Use 1 for full time, 0.5 for half.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>The overlap is a share from 0 to 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Write 0.2 or 20% for a fifth.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>An overlap needs two people.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Name another, or set no overlap.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>{name} is not on the team.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/assign.py" />
   <source>Add them first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This folder has no work files.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Choose files whose names end in .assessor-work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This file belongs to another project, {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Merge it into the project that it came from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This is the package that {name} was sent. Their judgments are not in it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Ask them to choose “Send my work”, and to send the work file that it writes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>This file was judged on the scale {theirs}, and the project has {ours}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Export its judgments, and add them with a map of grades.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>{file}: {n:# new entry|# new entries}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/merge.py" />
   <source>Judged with another text than the project has: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Packed {items:# item|# items} of {topics:# topic|# topics} for {name} in {file}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>This is not a package.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Choose the package that the lead sent.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Copying documents</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>There is nothing for {name} to judge.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/campaign/team/packages.py" />
   <source>Pool the runs and add the documents' texts first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/cli/results.py" />
   <source>Means are weighted by the topics' {field}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/cli/team.py" />
   <source>Wrote {n:# entry|# entries} to {file}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/files.py" />
   <source>Check the path, its permissions and the free space, then try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/columns.py" />
   <source>No column has the role “{role}” here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/columns.py" />
   <source>Choose from: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>This is not text, nor a kind of file that can be read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Save it as text, CSV or .xlsx. If it is text, name its encoding (--encoding).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>There is no encoding called “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Try utf-8, utf-16, windows-1252, gb18030, big5 or shift_jis.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>The text is not valid {encoding}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/decoding.py" />
   <source>Name the file's encoding (--encoding), or save it as UTF-8.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>No header and no column of ids was found.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>Add them. For a plain list of queries, choose the format “lines” (--format).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>The row is not valid CSV ({reason}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/delimited.py" />
   <source>Close each quoted cell, and double the quotes inside it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/documents.py" />
   <source>Read {n:# document|# documents} in {file}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/documents.py" />
   <source>Some ids differ from pooled ones only in case or leading zeros, and were not matched: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>The package ir_datasets is not installed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Install it: pip install ir_datasets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Reading {file}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>ir_datasets gave no {part} ({reason}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/irds.py" />
   <source>Check the name, and what the dataset holds, in the catalogue of ir_datasets.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>nested too deeply</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>cut short</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>a record should be an object</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>This is not valid JSON of records ({reason}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/jsons.py" />
   <source>Mend the line, or name the file's format (--format).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/languages.py" />
   <source>The topic has no version in the language “{language}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines do not name both a topic and a document.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>Begin each line with its topic's id.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>These lines are not a run's: topic, Q0, document, rank, score, tag.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>If they are not qrels either, number the columns (--column doc_id=2 --column score=3).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines have a topic and a document, but no grade.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>If every pair is relevant, choose the format “smart” (--format smart).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>These five fields look like prels: a sample, with each item's probability.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>For the grades alone, name columns 2 and 3 (--column doc_id=2 --column relevance=3).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>The lines have {n} fields, like a run's, where qrels have 4.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/layouts.py" />
   <source>Add it as a run, or number the columns (--column doc_id=3 --column grade=4).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/limits.py" />
   <source>A line, document or packed file is larger than {n:,} MB.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/limits.py" />
   <source>Check that this is the right file, or split it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/markup.py" />
   <source>A record is cut short: its &lt;{tag}&gt; or &lt;/{tag}&gt; is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/markup.py" />
   <source>Mend or remove the record.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” maps a grade to something other than a whole number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>Write it like {example}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/options.py" />
   <source>“{spec}” does not give one name one value.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>The grade “{value}” is not a whole number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Mend it, or say which number it stands for (--map good=1,bad=0).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Left out {n:# repeated row|# repeated rows}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Left out {n:# row|# rows} without a grade.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>{file} has no grades: each pair counts as relevant.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>These look like Cranfield's codes, in which 1 is best. They were read as they stand. To turn them round, translate them (--map): 1=4,2=3,3=2,4=1,-1=0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Document {doc} of topic {topic} has the grade {grade} here, and {other} on line {line} of {file}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>The second field varies, as in qrels by subtopic. Use qrels with one grade a document.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>If the files are different people's, add them one by one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/qrels.py" />
   <source>Remove one of the two.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>There is no format “{name}” for this kind of file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>Read as {encoding}: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>Files of another kind left out: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>No records were found.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/recognition.py" />
   <source>Check that this is the right file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Another table also has results of {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Put each ranker's results in one table.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Topic {topic} is both “{one}” and “{other}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/results.py" />
   <source>Give each topic an id of its own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>{file} also gives a run {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Rename one of the files.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>An offset and a length must be whole numbers, from 0 up.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>The score or rank “{value}” is not a number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Write it like 1200 or 12.5.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Document {doc} is ranked twice for topic {topic}, on lines {first} and {second}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>A run's type cannot be “{value}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Write automatic or manual, or leave it empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>An id is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Fill it in, or remove the row.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/runs.py" />
   <source>Run {name} is listed twice, differently.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>“{spec}” is not a scale.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Write binary, a range like 0-3, a list like 0,1,3, or the name of a .toml file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>This is not a scale in TOML ({reason}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>Give each grade a [[grades]] table with a value, a name and a definition.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/scales.py" />
   <source>“{key}” is unknown, missing or of the wrong type</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/sheets.py" />
   <source>Sheets left out: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>The file is damaged or cut short ({reason}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Copy, download or save it again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>No file was named.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Name a file or a folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Archives are nested more than {n} deep.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/sources.py" />
   <source>Unpack the outer ones first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>No column was found for {roles} among: {columns}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Name the column (--column {role}=NAME).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” has a blank in it or is too long.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Qrels cannot hold it. Change it, or name another column (--column).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The id “{id}” is a number that a spreadsheet has rounded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>Enter the ids again in a column formatted as text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/table.py" />
   <source>The line has {n:# field|# fields}, not {expected}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Topic {topic} differs from the one on line {line} of {file}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Repeated topics were read once: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>No column of ids was found, so ids were made from the queries.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Topic {topic} has no text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>The frequency “{value}” can be read in two ways.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>“{value}” is not a count.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/topics.py" />
   <source>Write it in digits alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/writing.py" />
   <source>Excel holds at most {n:,} rows.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/formats/writing.py" />
   <source>Save as CSV.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/i18n.py" />
   <source>{names} and {n:,} more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/errors.py" />
   <source>{file}, line {line}: {words}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Not relevant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Has nothing that helps with the topic.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Marginal</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Touches on the topic, but adds little.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Relevant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Has information that helps with the topic.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Highly relevant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is about the topic, and covers it well.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Perfect</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is exactly what the searcher wants.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Junk</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Is spam, or of no use for any topic.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>A scale needs from 2 to {most} different grades.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Write it like 0-3 or 0,1,3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Relevance cannot begin at {grade} on the scale {scale}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/model/scale.py" />
   <source>Choose a grade of the scale that is above 0 and above its lowest.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/pooling/adaptive.py" />
   <source>Learning from the judgments</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Share of the grades given, %</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Recall</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Interpolated precision</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Topics. Above the line, {a} is better.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Items</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>New items</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Depth</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Hours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/charts.py" />
   <source>Relevant documents found</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under each assessor's grades</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under grades drawn at random</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Under reference sets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Leaving one team out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Relevant documents by team</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>Relevant documents by depth</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>No item has been judged by two assessors, so there is no coefficient.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>On {n:# shared item|# shared items}, pooled over topics, two assessors give the same grade {share:.0%} of the time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{counted} Alpha is undefined ({reason}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>{counted} Krippendorff's ordinal alpha is {alpha:.2f} (95% interval {low:.2f} to {high:.2f}); 0 is chance, 1 is full agreement.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>at the measured {seconds:.0f} seconds each</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>at an assumed {seconds:g} seconds each</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/findings.py" />
   <source>This round would add {new:# item|# items}, for {items:,} in all: about {hours:.1f} assessor hours, {pace}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Same grade</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Alpha</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Alpha, high</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Interval alpha</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Alpha, low</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Nominal alpha</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assessor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assessors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Assigned</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Cannot judge</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Capacity</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Changed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Identical copies</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Day</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Definition</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Description</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Difference</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Document</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Documents</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Finished topics</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Fleiss' kappa</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Frequency</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grades</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Has text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Highest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Hours left</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Hours spent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Id</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Impact</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Overlap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Judged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Judgments</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kappa</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Linear</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Quadratic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kappa, topic mean</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Later</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Left</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Lowest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Made</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Method</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Narrative</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Disagreements</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Near-duplicate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Its grade</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Pinned</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Place</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Place without its team</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Topic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Query</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Rank</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Ranker</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Reference set</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Reference sets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grade</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Round</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Rulings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Type</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Score</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Score without its team</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Seconds each</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Seed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Snippet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Source</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Kendall's tau</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Team</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Title</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Topics</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Found by it alone</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>No text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/headings.py" />
   <source>Grade {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>The qrels have {n:# line|# lines} for {topics:# topic|# topics}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>NTCIR has no negative levels, so {n:# grade is|# grades are} written as L0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/output.py" />
   <source>The key to the names is in {file}. Keep it to yourself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The qrels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>The SHA-256 checksum of the qrels in TREC form:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Made with Assessor {version}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>A test collection of {topics:# topic|# topics} and a pool of {items:# item|# items}, each a topic and a document. This page tells how it was made, and what it shows.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Collection</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Pooling method</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Scale</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Grades from {grade} count as relevant.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Effort</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Hours are active time in the judging screen. Imported labels have none.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Agreement</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>For this page and its qrels, the rule {rule} settles the open disagreements.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Scores</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Precision and recall of the best runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/report.py" />
   <source>Audit, by {measure}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/tables.py" />
   <source>yes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/reporting/tables.py" />
   <source>no</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/scoring/graded.py" />
   <source>There are grades above the top grade of {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/scoring/graded.py" />
   <source>Raise its top, or leave that out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>The measure {name} has a missing or wrong parameter.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>Write it like {example}. It takes: {parameters}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>There is no measure called {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/scoring/measures.py" />
   <source>Did you mean {name}?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/scoring/passages.py" />
   <source>The run {name} has no passages.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/scoring/passages.py" />
   <source>End each of its lines with an offset and a length.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query is nested too deeply.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>Use fewer brackets.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query ends where a word should follow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>The query lacks a word before “{piece}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>“{piece}” has no letter or digit to search for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>A quotation mark in the query has no partner.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>A bracket in the query has no partner.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/boolean.py" />
   <source>Write it like: (tidal OR wave) AND "power plant" NOT solar</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/near_duplicates.py" />
   <source>Finding near-duplicates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/near_duplicates.py" />
   <source>Grouping near-duplicates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/searcher.py" />
   <source>Searching for each topic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/searcher.py" />
   <source>Nothing was found for these topics: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/vectors.py" />
   <source>Weighing the terms</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/search/vectors.py" />
   <source>Finding the latent dimensions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/backups.py" />
   <source>Backing up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file was moved, deleted or replaced while it was open.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file is damaged, or was only partly copied.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Copy it again, or restore a backup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file is locked by another task or program.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Wait for it to finish, then try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The file or its folder is read-only.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Allow writing to both, then try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The disk is full.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Free some space, then try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>The disk could not be read or written.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/faults.py" />
   <source>Check that it is connected and has free space, then try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>Checking</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>These texts are not as they were stored: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>These runs are not as they were stored: {ids}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>{n:# row refers|# rows refer} to something missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/integrity.py" />
   <source>{n:# log entry has|# log entries have} no valid grade or kind.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>There is no such file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Check the name, or make a new project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>The file may not be read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>This is not an Assessor project, package or work file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Choose a file whose name ends in .assessor, or make a new project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>The file was made by a newer version of Assessor.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/opening.py" />
   <source>Update Assessor to open it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/search_index.py" />
   <source>The search index could not be made: {error}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/store/search_index.py" />
   <source>Building the search index</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Undo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Redo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Previous item</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next item</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next unjudged item</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Mark or unmark the selected passage</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Choose a topic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Edit my terms</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Guidelines and grades</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Filter the list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Search the collection</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Advance after each grade</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Page down</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Page up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Find in the document</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Next match or marked term</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Previous match or marked term</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Show the source</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Larger text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Smaller text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>New project…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Open…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Add files…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Send my work…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Drop folder…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Check this file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Restore…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Close</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Quit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>All keys</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>About Assessor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Grade, save, and show the next unjudged item</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Select text, with any arrow key</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Move the place where a selection starts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Leave a note or a field, saved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/actions.py" />
   <source>Go to one of the lead's screens</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>An unexpected error occurred. Every judgment that was shown as saved is safe. If you report it, please include this file:
{file}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/crashes.py" />
   <source>Something went wrong</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Not saved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Your note could not be saved. Copy it before you close.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Close anyway</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Saved to {file}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/desk.py" />
   <source>Show in folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/entrance.py" />
   <source>Change the name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/entrance.py" />
   <source>Judging as {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Unjudged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Progress on this topic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Show only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Filter by text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>All items</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>With a note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/item_list.py" />
   <source>Near-duplicates that differ</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>Press a grade's key. F1 lists all keys.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{done:,} of {total:,}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{n:# identical copy|# identical copies}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>nearly the same as {id}; the differences are marked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{n:,} left in all</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{left}, about {n} min</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/panes.py" />
   <source>{left}, about {n:.1f} h</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Your note on this item. Escape leaves it, saved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Why can it not be judged?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>The text is garbled or incomplete</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>I cannot read the language</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>I do not know enough of the subject</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Usual reasons</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Save</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/remarks.py" />
   <source>Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Search</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Try again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Saved: {what}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Select some text first, with the mouse or Shift and the arrow keys.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Undone: {what}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Redone: {what}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Passage marked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Passage removed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/screen.py" />
   <source>Nothing to judge</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Boolean</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>A document that you grade here joins the pool, as found by hand.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Search results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>More like my relevant documents</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>Searching…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/search_panel.py" />
   <source>{n:# document|# documents} found.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Judge the other {n:# item|# items}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Go back to {n:# item|# items} left for later</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Review {n:# relevant item|# relevant items}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Review near-duplicates with different grades</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>End of topic {id}, for now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Other topics have items that come before the rest of this one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Topic {id} is finished</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>That was your last topic. Thank you.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_end.py" />
   <source>Next topic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>Guidelines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>My terms</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>My terms, with commas between</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/topic_pane.py" />
   <source>Topic {id}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Who is judging?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Your name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Your judgments are saved under this name. Use the same one each time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/judging/who.py" />
   <source>Start judging</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/kit/banner.py" />
   <source>Dismiss</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/kit/chart.py" />
   <source>Save chart…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/kit/grade_bar.py" />
   <source>Relevance begins here</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/kit/table.py" />
   <source>Filter the table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/kit/table.py" />
   <source>Filter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Only whether an item is relevant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Linear kappa</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Quadratic kappa</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Heat map of</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Heat map of pairs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Confusion table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By pair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By topic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>By assessor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Over time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Grades given</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Each against all the other assessors, pooled over their shared items.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>No item has two opinions yet. Give a share of the items to a second assessor, or add a reference set to compare with.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Go to the team</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Nominal alpha {alpha_nominal}, interval alpha {alpha_interval}, Fleiss' kappa {fleiss}. Reference sets stay out of these figures.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Day of an item's latest grade</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/agreement.py" />
   <source>Rows: {a}. Columns: {b}. n = {n:,}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Go to the overview</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/base.py" />
   <source>Stopped.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Final grades</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>All topics</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Unfinished topics too</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/basis.py" />
   <source>Hide names</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Sources</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>New topic…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Edit…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Team and type…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Make a baseline…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Look for missing texts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Point to it again…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Forget</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Next: plan the pool</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Scale and guidelines…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Add a folder…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Drop your files or folders here: topics, runs, documents, qrels, or one table of search results. You will see what each is taken for before anything is added.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Write a topic…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Moved or deleted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Pooling fetches the texts that it needs from these sources. {n:# pooled document has|# pooled documents have} no text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>automatic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>manual</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove {names}? The items that a run brought stay in the pool, with their judgments.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Remove the imported labels of {names}? Judgments made in the window stay.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Choose a file…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Choose a folder…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Where is {path} now?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Search the project's documents for each topic's title, and add the result as a run. It replaces a run of the same name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/collection.py" />
   <source>Add the run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Show names</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Reason</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Reason, if you wish (N)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Opinions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Rule on all…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>{n:# item|# items}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>The first {done:,} of {total:,}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Nothing is waiting here. An item comes into the queue when its assessors give different grades.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Go to the scores</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>The project has no text for this document.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Rule</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Who is ruling? Rulings are saved under this name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/disagreements.py" />
   <source>Ruled: {what}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Judging has begun, so only the wording can change.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>0-1 for binary; a range such as 0-3; or a list such as 0,1,3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Relevant from</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>What assessors should know. They see it beside every topic.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Fonts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>By each document's language</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Judge identical documents once</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Scale and guidelines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>What is relevant, and what is not.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>New topic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/editors.py" />
   <source>Edit the topic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Qrels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>One HTML page to publish beside the qrels: method, effort, agreement, scores, audit and checksum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Each person's current grades, with their notes, states and times.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>The whole log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Every entry ever made, with those that it replaced.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Passages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>The marked passages, in code points of the exported texts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Pool</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>A topic and a document id for each item.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>As JSON Lines.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>In TREC form.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>What</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Format</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Binary: 1 for relevant, 0 for the rest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Its first lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Save…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/export.py" />
   <source>Export</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Taken for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Encoding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Language</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Language, such as zho</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Topics to draw from a query log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Take all topics</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Draw by frequency: </source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Whose labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>An assessor's: they vote</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>A reference set: compared only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Translate grades</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Translate grades: 1=3,2=2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Keep all documents, and not only the pooled ones</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Topic ids</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match topic ids by spelling</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match by position</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Match by id</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Replace what differs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic: {what}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/corrections.py" />
   <source>Automatic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Preview</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>List this folder's files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Add more…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Its first records</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Add files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/dialog.py" />
   <source>Import</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Runs' teams</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Table of results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Ready-made pool</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Judgments (qrels)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/importing/jobs.py" />
   <source>Leave it out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Such as shop-search-2027</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Choose…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>A project is one file, with the topics, the runs, the pooled texts and all judgments. Keep it on this computer's own disk: assessors get packages.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>1 of 3: Name the project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>The grades are fixed once judging begins. Step 3 is to add your files.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>2 of 3: Choose the grades</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>New project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Next</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>There is no such folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Choose another.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/new_project.py" />
   <source>Create</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Assessor {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Reference: {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Earlier ruling, reopened</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/opinions.py" />
   <source>Nobody has judged this item.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Judge</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Overview</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Items judged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Open disagreements</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Begin with your topics, runs and documents, or with one table of search results. Drop the files on this window.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Next, add runs. With none, add documents and make a baseline run from them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Go to the collection</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Next, pool the runs. That chooses the items to judge.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Plan the pool</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/overview.py" />
   <source>Show</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>By depth (recommended)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>By budget</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Adaptive, by the judgments so far</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Items in all</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Runs for each team</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>All</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>As measured</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Add to the pool</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Items against depth</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Rounds</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Near-duplicates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Next round</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Withdraw unjudged items</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Near-duplicates to which one person gave different grades.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>The pool is made from runs. Add some, or make a baseline run from your documents.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Take the unjudged items of this round out of the pool? One that is judged in a package after all comes back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/pool.py" />
   <source>Withdraw</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Queue</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Crosses the relevance line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Order</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Widest gap first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Greatest impact first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Far from a reference set</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Ruled</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Chosen items</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/queue_filters.py" />
   <source>Any assessor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by majority</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by the lowest grade</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Settle by the highest grade</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>No rule for disagreements</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Rule on every open disagreement of the project. The judgments stay. Without a majority, the lower median counts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/rules.py" />
   <source>Take back such rulings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Measure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Precision and recall</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Two runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Audit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/score_details.py" />
   <source>Curves</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Split</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Weights</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Measures</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>The usual measures</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Add</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Save the table…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Judge them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Rule on them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>By {field}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>No split</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>By run type</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Plain means</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/scores.py" />
   <source>Weighted by {field}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Make packages…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Move their unfinished work</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Pin to a person…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Exclude…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Take back in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Watch a folder…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Merge work files…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Assign…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Add topics and pool the runs first. Then there is work to share out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Nothing is assigned, so anyone may judge the whole pool. Assign topics to share out the work and make packages.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Everyone judges everything. The calibration set has {n:# item|# items}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Each topic has one assessor, and {share:.0%} of the items also go to a second. The calibration set has {n:# item|# items}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Stop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Work files in {folder} are merged as they change.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Take {names} off the team? Their judgments stay, and their unfinished work goes to the others. Merge their latest work first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Move the work</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Nobody</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>An excluded topic is not judged, exported or scored. Its judgments stay. What is the reason?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team.py" />
   <source>Exclude</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Also judged by a second person</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Everyone judges everything</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Calibration items, judged by all first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Whole topics are shared out by each person's capacity. A topic stays with whoever has begun it or has been sent it. Clear a name to move that person's unfinished work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/lead/team_plan.py" />
   <source>Assign</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Item</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>View</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>As the system</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Theme</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Light</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Dark</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Help</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/menus.py" />
   <source>Assessor {version} builds and uses test collections. It sends nothing anywhere.

Its Chinese and Japanese translations were written by a language model.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>Previous match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>Next match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>{n:,} of {total:,}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/reader/find_bar.py" />
   <source>{n:# match|# matches}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/reader/pieces.py" />
   <source>{menu}… Show all (Enter)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Restore</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>This computer has no backups yet. One is made whenever a changed file is opened.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Backups</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/restore.py" />
   <source>Restoring writes a new file: the backup, and all that was judged on this computer since. No file is overwritten.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Send my work</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Drop folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Name a shared or synced folder that the lead watches. Your work file is then kept current there, and you need not send it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work file is kept current in {folder}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Your work is saved on this computer, but {n:# change has|# changes have} not been sent to the lead.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Close, and send later</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Unsent work</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/sending.py" />
   <source>Send this file to the lead, by mail or any other way. It holds all your work so far.

{file}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/side_bar.py" />
   <source>Progress</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/side_bar.py" />
   <source>Working…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Pool, judge, agree, score.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Open a project or package…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Try the sample</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Were you sent a package to judge? Open it, or drop it here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Package</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../assessor/ui/start.py" />
   <source>Recent</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
