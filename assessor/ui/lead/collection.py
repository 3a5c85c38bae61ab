"""The Collection screen: topics, runs, sources of documents, labels, fields and pictures."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from assessor.campaign import contents, field_order, fields, pictures, projects, runs
from assessor.campaign.add import documents as texts
from assessor.campaign.add.topics import free_ids
from assessor.campaign.contents import ImportedLabels
from assessor.campaign.history import remove_labels
from assessor.campaign.projects import Project
from assessor.campaign.removing_topics import remove_topics
from assessor.campaign.results.naming import quoted
from assessor.formats.queries import id_from_text
from assessor.i18n import some, tr
from assessor.model import Document, Monitor, Table, Topic
from assessor.ui.file_access import FileAccess
from assessor.ui.judging.search_panel import rankers
from assessor.ui.kit import dialogs
from assessor.ui.kit.table import Row, TableView, filterable
from assessor.ui.kit.widgets import (
    STRETCH,
    Choice,
    Offer,
    Part,
    button,
    column,
    field,
    form,
    label,
    row,
    tabs,
)
from assessor.ui.lead import editors, people_dialogs
from assessor.ui.lead.base import LeadScreen
from assessor.ui.lead.fields_tab import FieldsTab
from assessor.ui.lead.pictures_tab import PicturesTab
from assessor.ui.lead.topic_editor import TopicEditor
from assessor.ui.worker import Task


class _Contents(NamedTuple):
    topics: Table
    runs: list[runs.RunRow]
    sources: list[texts.Source]
    documents: int
    lacking: list[str]
    labels: list[ImportedLabels]
    pooled: int
    fields: list[fields.FieldRow]
    example: Document | None
    pictures: int
    missing_pictures: list[pictures.MissingPicture]
    unfetched_pictures: int
    hosts: list[pictures.HostRow]


class CollectionScreen(LeadScreen[_Contents]):
    follows_log = False

    def __init__(self, access: FileAccess) -> None:
        super().__init__(access)
        self.topics, self.runs = TableView(tr("Topics")), TableView(tr("Runs"))
        self.sources, self.labels = TableView(tr("Sources")), TableView(tr("Labels"))
        self.lacking, self._texts = TableView(tr("No text")), label(wrap=True)
        self.topics.squeezes = True
        self.topics.opened.connect(lambda topic: self._edit_topic([topic]))
        self.runs.opened.connect(lambda run: self._describe([run]))
        topic_tools: list[Part] = [
            button(tr("New topic…"), self._new_topic),
            self.topics.button(tr("Edit…"), self._edit_topic),
            self.topics.button(tr("Remove"), self._remove_topics),
        ]
        run_tools: list[Part] = [
            self.runs.button(tr("Team and type…"), self._describe),
            self.runs.button(tr("Rename…"), self._rename_run),
            self.runs.button(tr("Remove"), self._remove_runs),
            button(tr("Make a baseline…"), self._baseline),
        ]
        source_tools = row(
            button(tr("Look for missing texts"), lambda: access.change(texts.fetch_texts)),
            self.sources.button(tr("Point to it again…"), self._relocate),
            self.sources.button(tr("Forget"), self._forget),
            STRETCH,
        )
        label_tools: list[Part] = [
            self.labels.button(
                tr("Rename…"), lambda chosen: people_dialogs.rename(self, access, chosen[0][0])
            ),
            self.labels.button(tr("Remove"), self._remove_labels),
        ]
        self._fields_tab, self.pictures = FieldsTab(access), PicturesTab(access)
        self.fields = self._fields_tab.table
        self.tabs = tabs(
            ("", filterable(self.topics, *topic_tools)),
            ("", filterable(self.runs, *run_tools)),
            ("", column(self._texts, source_tools, row((self.sources, 3), (self.lacking, 1)))),
            ("", filterable(self.labels, *label_tools)),
            ("", self._fields_tab),
            ("", self.pictures),
        )
        tools: list[Part] = [
            button(tr("Scale and guidelines…"), lambda: editors.edit_settings(self, access)),
            button(tr("Add a folder…"), self._add_folder),
            button(*self.adding()),
        ]
        self.lay_out(tr("Collection"), tools, column(self.tabs))

    def load(self) -> Task[_Contents]:
        def task(db: Project, _: Monitor) -> _Contents:
            stated = contents.statements(db)
            further = list(dict.fromkeys(name for topic in stated for name in topic.fields))
            rows = [
                (
                    t.query_id,
                    t.title,
                    t.description,
                    t.narrative,
                    *(t.fields.get(f, "") for f in further),
                    t,
                )
                for t in stated
            ]
            table = Table(("query_id", "title", "description", "narrative", *further), rows)
            return _Contents(
                table,
                runs.listed(db),
                texts.sources_of(db),
                contents.count_documents(db),
                contents.documents_without_text(db),
                contents.imported_labels(db),
                contents.pool_size(db),
                fields.listed(db),
                field_order.example_card(db),
                pictures.count_stored(db),
                pictures.missing(db),
                pictures.count_never_asked_for(db),
                pictures.hosts(db),
            )

        return task

    def fill(self, result: _Contents) -> None:
        counts = len(result.topics.rows), len(result.runs), result.documents, len(result.labels)
        if not any(counts) and not result.sources:
            words = tr(
                "Drop your files or folders here: topics, runs, documents, qrels, or one table of "
                "search results. You will see what each is taken for before anything is added."
            )
            others: list[Offer] = [
                (tr("Add a folder…"), self._add_folder),
                (tr("Write a topic…"), self._new_topic),
            ]
            if projects.settings_of(self.access.db).comparison:
                others = [self.connecting()]
                words = tr(
                    "Drop a table of your rankers' results here, with a row for each result: the "
                    "query, the ranker, the rank, and the result's id and text. Then you can judge."
                )
            self.show_empty(words, self.adding(), *others)
        for place, name in enumerate((tr("Topics"), tr("Runs"), tr("Documents"), tr("Labels"))):
            self.tabs.setTabText(place, f"{name}  {counts[place]:,}")
        self.tabs.setTabText(4, f"{tr('Fields')}  {len(result.fields):,}")
        self._fields_tab.fill(result.fields, result.example)
        self._fill_pictures(result)
        self._say_what_is_next(result)
        self.topics.show_table(result.topics)
        # Ids that were only made from the queries' texts tell a person nothing.
        made_up = (query_id == id_from_text(title) for query_id, title, *_ in result.topics.rows)
        self.topics.setColumnHidden(0, all(made_up))
        self.runs.show_table(Table.of(runs.RunRow, result.runs))
        self.labels.show_table(Table.of(ImportedLabels, result.labels))
        moved = [
            (s.remembered, "" if s.found else tr("Moved or deleted"), s) for s in result.sources
        ]
        self.sources.show_table(Table(("source", "note"), moved))
        self.lacking.show_table(Table(("without_text",), [(doc_id,) for doc_id in result.lacking]))
        self.lacking.setVisible(bool(result.lacking))
        self._texts.setText(
            tr(
                "Pooling fetches the texts that it needs from these sources. {n:# pooled document "
                "has|# pooled documents have} no text.",
                n=len(result.lacking),
            )
        )

    def _fill_pictures(self, result: _Contents) -> None:
        place, missing = self.tabs.indexOf(self.pictures), result.missing_pictures
        self.tabs.setTabText(place, f"{tr('Pictures')}  {result.pictures:,}")
        self.tabs.setTabVisible(place, bool(result.pictures or missing))
        self.pictures.fill(result.pictures, missing, can_fetch=bool(result.hosts))

    def _say_what_is_next(self, result: _Contents) -> None:
        has = tr(
            "The project has {topics:# topic|# topics}, {runs:# run|# runs} and "
            "{documents:# document|# documents}.",
            topics=len(result.topics.rows),
            runs=len(result.runs),
            documents=result.documents,
        )
        if n := result.unfetched_pictures:
            sentence = tr("{n:# picture is|# pictures are} not in the project yet.", n=n)
            fetch = tr("Fetch pictures…"), self.pictures.offer_to_fetch
            self.finding.say(sentence, fetch, detail=has)
        elif result.runs and not result.pooled:
            self.finding.say(has, self.way_to("pool", tr("Next: plan the pool")))
        else:
            self.finding.say(has, self.way_to("overview", tr("Go to the overview")))

    def _add_folder(self) -> None:
        if folder := dialogs.choose_folder(self, tr("Add a folder…")):
            self.access.files_wanted.emit([folder])

    def _new_topic(self) -> None:
        self._write_topic(None)

    def _edit_topic(self, chosen: list[Row]) -> None:
        self._write_topic(chosen[0][-1])

    def _write_topic(self, topic: Topic | None) -> None:
        def edit() -> None:
            written = topic or Topic(next(free_ids(self.access.db)))
            TopicEditor(self, self.access, written, is_new=topic is None).open()

        self.access.when_readable(edit)

    def _remove_topics(self, chosen: list[Row]) -> None:
        ids = [topic[0] for topic in chosen]
        question = tr(
            "Remove {names}? The wording is deleted, and the items leave the pool.",
            names=some([quoted(topic[-1]) for topic in chosen], 3),
        )

        def remove() -> None:
            self.access.change(lambda db, monitor: remove_topics(db, ids, monitor))

        dialogs.tell(self, tr("Remove"), question, (tr("Remove"), remove))

    def _describe(self, chosen: list[Row]) -> None:
        team = field(tr("Team"))
        team.setText(chosen[0][1])
        type_ = Choice(
            tr("Type"), [("", ""), ("automatic", tr("automatic")), ("manual", tr("manual"))]
        )
        type_.choose(chosen[0][2])

        def save() -> None:
            described = team.text(), type_.value
            self._for_each(chosen, lambda db, name, _: runs.describe_run(db, name, *described))

        dialogs.Dialog(
            self,
            some([run[0] for run in chosen], 3),
            form((tr("Team"), team), (tr("Type"), type_)),
            (tr("Save"), save),
        ).open()

    def _rename_run(self, chosen: list[Row]) -> None:
        old = chosen[0][0]

        def rename(new: str) -> None:
            self.access.change(lambda db, monitor: runs.rename_run(db, old, new, monitor))

        dialogs.ask(self, tr("Rename"), tr("The new name of {name}", name=old), rename, old)

    def _remove_runs(self, chosen: list[Row]) -> None:
        question = tr(
            "Remove {names}? The items that a run brought stay in the pool, with their judgments.",
            names=some([run[0] for run in chosen]),
        )
        dialogs.tell(
            self,
            tr("Remove"),
            question,
            (
                tr("Remove"),
                lambda: self._for_each(chosen, runs.remove_run),
            ),
        )

    def _remove_labels(self, chosen: list[Row]) -> None:
        question = tr(
            "Remove the imported labels of {names}? Judgments made in the window stay. The "
            "History can bring the labels back.",
            names=some([labels[0] for labels in chosen]),
        )
        dialogs.tell(
            self,
            tr("Remove"),
            question,
            (tr("Remove"), lambda: self._for_each(chosen, remove_labels)),
        )

    def _forget(self, chosen: list[Row]) -> None:
        self._for_each(chosen, lambda db, path, _: texts.forget_source(db, path))

    def _for_each(self, chosen: list[Row], change: Callable[[Project, str, Monitor], None]) -> None:
        def task(db: Project, monitor: Monitor) -> None:
            for each in chosen:
                change(db, each[0], monitor)

        self.access.change(task)

    def _relocate(self, chosen: list[Row]) -> None:
        source: texts.Source = chosen[0][-1]

        def point_to(*paths: Path | None) -> None:
            if names := [str(path) for path in paths if path]:
                self.access.change(
                    lambda db, monitor: texts.add_documents(
                        db, names, source.options, monitor, instead_of=source.remembered
                    )
                )

        title = tr("Point to it again…")
        offers = (
            (tr("Choose a file…"), lambda: point_to(*dialogs.choose_files(self, title))),
            (tr("Choose a folder…"), lambda: point_to(dialogs.choose_folder(self, title))),
        )
        dialogs.tell(self, title, tr("Where is {path} now?", path=source.remembered), *offers)

    def _baseline(self) -> None:
        ranker = Choice(tr("Ranker"), rankers())

        def make() -> None:
            chosen = ranker.value

            def task(db: Project, monitor: Monitor) -> None:
                from assessor.campaign.searching import add_baseline

                add_baseline(db, chosen, monitor, replace=True)

            self.access.change(task)

        words = label(
            tr(
                "Search the project's documents for each topic's title, and add the result as a "
                "run. It replaces a run of the same name."
            ),
            wrap=True,
        )
        dialogs.Dialog(
            self,
            tr("Make a baseline…"),
            column(words, form((tr("Ranker"), ranker))),
            (tr("Add the run"), make),
        ).open()
