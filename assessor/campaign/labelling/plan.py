"""What a model would be asked, and what that would cost, before anything is sent."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

from assessor.campaign.add.documents import fetch_texts_of
from assessor.campaign.labelling import sets
from assessor.campaign.projects import checked_name
from assessor.campaign.runs import all_runs
from assessor.campaign.team.names import refuse_other_role
from assessor.i18n import tr
from assessor.model import AssessorError, Document, Monitor, Topic
from assessor.model.model_answer import LONGEST, ModelAnswer, ModelServer
from assessor.pooling.candidates import gather
from assessor.store import documents, model_answers, runs, settings, topics
from assessor.store.database import Database, from_one_snapshot
from assessor.store.model_answers import Asking, Seen
from assessor.text.addresses import host_of, origin_of
from assessor.text.lengths import tokens_in
from assessor.text.prompts import Prompt, excerpt_of

_TOKENS_OF_AN_ANSWER = 40

Copies = Sequence[Seen]  # items that look the same. The first is asked about.


@dataclass(frozen=True)
class LabelRequest:
    name: str  # of the reference set
    server: ModelServer
    depth: int = 10
    prompt: str | None = None  # None for the set's own, or else the usual one
    longest: int = LONGEST
    replace: bool = False


class Cost(NamedTuple):
    host: str
    model: str
    items: int
    tokens: int  # to send; a guess
    labelled: int  # items that need no request
    outdated: int
    copies: int
    cut: int
    without_text: int
    with_pictures: int


@dataclass(frozen=True)
class Plan:
    name: str
    server: ModelServer
    asking: Asking
    prompt: Prompt
    replace: bool
    topics: Mapping[int, Topic]  # as assessors see them
    questions: Sequence[Copies]
    inherited: Sequence[tuple[Seen, ModelAnswer]]  # from a copy that has its label already
    cost: Cost

    def finding(self) -> str:
        if not self.questions:
            return tr("There is nothing to ask {model}.", model=self.cost.model)
        return tr(
            "{items:# item|# items} will be sent to {host}, for {model}: about {tokens:,} tokens, "
            "and {answers:,} for the answers.",
            answers=self.cost.items * _TOKENS_OF_AN_ANSWER,
            **self.cost._asdict(),
        )

    def details(self) -> list[str]:
        cost = self.cost
        sentences = (
            (cost.labelled, tr("{n:# item has its|# items have their} label.", n=cost.labelled)),
            (
                cost.outdated,
                tr("{n:# label is|# labels are} outdated by a change.", n=cost.outdated),
            ),
            (cost.copies, tr("{n:# copy needs|# copies need} no request.", n=cost.copies)),
            (
                cost.cut,
                tr(
                    "{n:# text is|# texts are} cut to {tokens:,} tokens (--longest).",
                    n=cost.cut,
                    tokens=self.asking.longest,
                ),
            ),
            (
                cost.without_text,
                tr("Left out: {n:# item|# items} without text.", n=cost.without_text),
            ),
            (
                cost.with_pictures,
                tr(
                    "{n:# item has|# items have} pictures, which the model does not see.",
                    n=cost.with_pictures,
                ),
            ),
            (self.replace, tr("The earlier labels of {name} will be withdrawn.", name=self.name)),
        )
        return [sentence for applies, sentence in sentences if applies]


def plan(db: Database, request: LabelRequest, monitor: Monitor) -> Plan:
    """It contacts nobody. Texts that the project lacks are fetched from its sources."""
    server = request.server
    address, name = _address(server), checked_name(request.name)
    refuse_other_role(db, name, reference=True)
    prompt = sets.prompt_of(db, name, request.prompt)
    words = address, server.model, prompt.template, prompt.instructions
    asking = Asking(*words, request.depth, request.longest)
    if not request.replace:
        sets.refuse_other_origin(db, name, asking)
    pairs = _top_results(db, request.depth, monitor)
    fetch_texts_of(db, (doc_id for _, doc_id in pairs), monitor)
    return _plan(db, name, request, asking, prompt, pairs, monitor)


def kept_requests(db: Database) -> dict[str, LabelRequest]:
    """What would go on with each set that a model has labelled. The latest is last."""
    return {
        name: LabelRequest(name, ModelServer(a.url, a.model), a.depth, a.prompt, a.longest)
        for name, a in sets.model_sets(db).items()
    }


def shown_documents(db: Database, questions: Sequence[Copies]) -> Iterator[tuple[Copies, Document]]:
    """A few are read at a time, since all may not fit into memory."""
    doc_ids = [copies[0].doc_id for copies in questions]
    return zip(questions, documents.each(db, doc_ids, as_shown=True), strict=True)


def _address(server: ModelServer) -> str:
    """As it is stored: without its parameters, which may hold a secret."""
    if not host_of(server.url):
        raise AssessorError(
            tr("The address is not a valid one of http or https."),
            tr("Write it like {example}.", example="http://127.0.0.1:8080/v1"),
        )
    parts = urlsplit(server.url)
    if "@" in parts.netloc:
        raise AssessorError(
            tr("The address holds a name or a password."), tr("Give the key apart (--key-env).")
        )
    if not server.model.strip() or not server.model.isprintable():
        raise AssessorError(tr("No model is named."), tr("Type the name that its server uses."))
    return origin_of(server.url) + parts.path


@from_one_snapshot
def _top_results(db: Database, depth: int, monitor: Monitor) -> list[tuple[int, str]]:
    """Topics by their numbers, and document ids: what pooling to this depth would take."""
    infos, names = all_runs(db), {t.topic: str(t.topic) for t in topics.every(db) if t.poolable}
    if not any(topic in names for run in infos for topic in run.topics):
        raise AssessorError(
            tr("No topic of the runs has a statement."), tr("Add the topics first.")
        )
    loaded = monitor.count(tr("Reading runs"), runs.load(db, infos, names), len(infos))
    found = gather(loaded, depth)
    of_topics = [*map(int, found.topics)]
    numbers = (of_topics[place] for place in found.topic.tolist())
    return list(zip(numbers, found.doc_ids.to_pylist(), strict=True))


@from_one_snapshot
def _plan(
    db: Database,
    name: str,
    request: LabelRequest,
    asking: Asking,
    prompt: Prompt,
    pairs: Sequence[tuple[int, str]],
    monitor: Monitor,
) -> Plan:
    shown = {t.topic: t for t in topics.all_as_shown(db, {topic for topic, _ in pairs})}
    looks = model_answers.looks(db, [doc_id for _, doc_id in pairs])
    are_grouped = settings.read(db).group_copies
    groups: dict[object, list[Seen]] = defaultdict(list)
    for topic, doc_id in (pair for pair in pairs if pair[1] in looks):
        revision, look = looks[doc_id]
        seen = Seen(topic, doc_id, shown[topic].revision, revision)
        groups[topic, look if are_grouped else doc_id].append(seen)

    stored = model_answers.latest(db, name)
    graded = {s.seen[:2]: s for s in stored if s.answer.grade is not None and not request.replace}
    labels = {pair: s for pair, s in graded.items() if not s.is_outdated}
    wanted, inherited = [], []
    for group in groups.values():
        lacking = [seen for seen in group if seen[:2] not in labels]
        # A label that holds across a correction is not of the text that the copies have.
        of_same_text = (labels[s[:2]] for s in group if s[:2] in labels and labels[s[:2]].seen == s)
        if source := next(of_same_text, None):
            inherited += [(seen, source.answer) for seen in lacking]
        elif lacking:
            wanted.append(lacking)
    del groups, looks

    statements = {topic: own.statement for topic, own in shown.items()}
    questions, tokens, cut, with_pictures = [], 0, 0, 0
    reading = monitor.count(tr("Reading documents"), shown_documents(db, wanted), len(wanted))
    for copies, document in reading:
        excerpt = excerpt_of(document, asking.longest)
        if document.title.strip() or document.text.strip() or (excerpt.text and document.pictures):
            questions.append(copies)
            tokens += tokens_in(
                prompt.rules + prompt.question(statements[copies[0].topic], excerpt)
            )
            cut += excerpt.is_cut
            with_pictures += bool(document.pictures or document.figures)
    asked = [seen[:2] for copies in questions for seen in copies]
    labelled = sum(pair in labels for pair in pairs)
    cost = Cost(
        host_of(request.server.url),
        asking.model,
        len(questions),
        tokens,
        labelled,
        sum(pair in graded for pair in asked),
        len(asked) - len(questions) + len(inherited),
        cut,
        len(pairs) - labelled - len(asked) - len(inherited),
        with_pictures,
    )
    replace = request.replace and sets.has_labels(db, name)
    return Plan(
        name, request.server, asking, prompt, replace, statements, questions, inherited, cost
    )
