"""Qrels in the forms that other tools take. These name a topic by its title."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

import orjson

from assessor.i18n import some, tr
from assessor.model import AssessorError, name_key

TOOL_FORMATS = {"quepid": ".csv", "opensearch": ".json", "rank-eval": ".json", "ranklib": ".txt"}

Grades = Mapping[str, list[tuple[str, int]]]


def tool_lines(
    rows: Iterable[tuple[str, str, int]], format_: str, titles: Mapping[str, str], name: str
) -> Iterable[str]:
    """`name` is that of the list of judgments for OpenSearch, and of the index for rank-eval."""
    grades = defaultdict(list)
    for query_id, doc_id, grade in rows:
        grades[query_id].append((doc_id, grade))
    queries = {query_id: " ".join(titles.get(query_id, "").split()) for query_id in grades}
    if format_ == "ranklib":
        return list(_ranklib(grades, queries))
    _require_titles(queries)
    if format_ == "rank-eval":
        return _json(_rank_eval(grades, queries, name))
    _refuse_equal_titles(queries)
    return (
        _quepid(grades, queries)
        if format_ == "quepid"
        else _json(_opensearch(grades, queries, name))
    )


def _require_titles(queries: Mapping[str, str]) -> None:
    if untitled := [query_id for query_id, query in queries.items() if not query]:
        raise AssessorError(
            tr(
                "This format needs a query, and these topics have no title: {ids}.",
                ids=some(untitled),
            ),
            tr("Add the topics first, or choose another format."),
        )


def _refuse_equal_titles(queries: Mapping[str, str]) -> None:
    first: dict[str, str] = {}
    for query_id, query in queries.items():
        if (other := first.setdefault(name_key(query), query_id)) != query_id:
            raise AssessorError(
                tr(
                    "Topics {one} and {other} have the same title, and this format would mix "
                    "their grades.",
                    one=other,
                    other=query_id,
                ),
                tr("Change one of the titles, or choose another format."),
            )


def _json(value: object) -> Iterator[str]:
    text = orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    return map(bytes.decode, io.BytesIO(text))


def _quepid(grades: Grades, queries: Mapping[str, str]) -> list[str]:
    def guarded(cell: str) -> str:
        """Quepid's own guard against formulas. An apostrophe would become part of the query."""
        return re.sub(r"^(?=[-=+@])", " ", cell)

    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    writer.writerow(["query", "docid", "rating"])
    for query_id, rated in grades.items():
        writer.writerows((guarded(queries[query_id]), guarded(d), grade) for d, grade in rated)
    return io.StringIO(buffer.getvalue()).readlines()


def _opensearch(grades: Grades, queries: Mapping[str, str], name: str) -> object:
    ratings = [
        {
            "query": queries[query_id],
            "ratings": [{"docId": doc_id, "rating": f"{grade:.3f}"} for doc_id, grade in rated],
        }
        for query_id, rated in grades.items()
    ]
    return {"name": name, "type": "IMPORT_JUDGMENT", "judgmentRatings": ratings}


def _rank_eval(grades: Grades, queries: Mapping[str, str], index: str) -> object:
    requests = [
        {
            "id": query_id,
            "request": {"query": {"multi_match": {"query": queries[query_id]}}},
            "ratings": [{"_index": index, "_id": d, "rating": grade} for d, grade in rated],
        }
        for query_id, rated in grades.items()
    ]
    return {"requests": requests, "metric": {"dcg": {"k": 10, "normalize": True}}}


def _ranklib(grades: Grades, queries: Mapping[str, str]) -> Iterator[str]:
    """Its readers want whole numbers as ids, and grades from 0 up."""
    numbers = {query_id: query_id for query_id in grades}
    if not all(re.fullmatch("0|[1-9][0-9]*", query_id) for query_id in grades):
        _require_titles(queries)
        _refuse_equal_titles(queries)
        numbers = {query_id: str(number) for number, query_id in enumerate(grades, 1)}
    yield from (f"# qid:{numbers[id_]}: {query}*1\n" for id_, query in queries.items() if query)
    yield "\n"
    for query_id, rated in grades.items():
        for doc_id, grade in rated:
            line = f"{max(grade, 0)} qid:{numbers[query_id]} # {doc_id} {queries[query_id]}"
            yield line.rstrip(" ") + "\n"
