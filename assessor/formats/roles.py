"""The roles of a table's columns, where its first rows must decide what the names leave open."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assessor.formats import questions
from assessor.formats.columns import (
    NO_COLUMN,
    column_named,
    find_roles,
    has_known_meaning,
    key_of,
    lacking,
    may_hold_words,
    rivals_of,
    tools_of,
    usable_columns,
)
from assessor.formats.numbers import typed_numbers
from assessor.formats.picture_columns import picture_columns
from assessor.formats.query_columns import holds_the_dates, holds_the_latencies
from assessor.formats.request import Request

JUDGE, STATUS = "judge:", "status:"  # with a column's name, the roles that many columns can have

Sample = Sequence[Mapping[str, str]]

_REFUSED = r"(rejected|skipped|cancell?ed|discarded|unrateable|returned|timed.?out)"
_YES = r"true|yes|y|x|1(\.0)?"
# For each name of a column, the cells by which it says that its row is no label.
_NO_LABEL = {
    **dict.fromkeys(("status", "state", "assignmentstatus", "reviewstatus"), _REFUSED),
    **dict.fromkeys(("wascancelled", "cancelled", "unrateable", "judgelater"), _YES),
    **dict.fromkeys(("skipped", "isskipped", "rejected", "isrejected", "tainted"), _YES),
    "reject": r"(?!(false|no|0)$).+",  # Mechanical Turk's reviewers write their reason here
}
_JUDGE_NAME = re.compile(r"(judge|assessor|annotator|rater)(?![a-z])", re.IGNORECASE)
_NO_JUDGE = re.compile(
    r"\d+$|(.*[\W_])?(rank|position|score|clicks?|count|page|price|time|seconds|round|iteration"
    r"|q0|version|confidence|mean|average|avg|median|majority|final|total|sum|(?-i:min|max)|id"
    r"|stock|qty|quantity|size|year|views|sales|orders|purchases|stars|reviews)([\W_]|$)"
    r"|(is|has|in|n|num)_",
    re.IGNORECASE,
)
_ORDERING = re.compile(
    r"(.*[\W_])?(rank|position|score|distance|dist|order|bm25|tf.?idf|cosine)([\W_]|$)", re.I
)
_SECOND_SCORE = re.compile(r"(re.?rank|final|fus|hybrid|combined|rrf|ltr).*score", re.IGNORECASE)
_BETTER_GRADE = re.compile(
    r"(.*[\W_])?(corrected|final|revised|reviewed|adjudicated|human|manual|expert)([\W_]|$)", re.I
)
_PLAIN_TABLES = "csv", "tsv", "excel", "parquet", "table"


class Roles(NamedTuple):
    """`rivals` has each column that must agree with the one that was taken for a role."""

    columns: dict[str, str]
    fields: list[str]
    rivals: list[tuple[str, str]]


def roles_of(
    request: Request, places: Mapping[str, str], names: Sequence[str], sample: Sample
) -> Roles:
    """The roles among the columns `names`. `places` are those that the format itself gives."""
    kind, chosen = request.kind, request.chosen
    given = {role: at for role, at in places.items() if at not in chosen.values()} | dict(chosen)
    if "judges" in chosen:
        given.setdefault("relevance", NO_COLUMN)
    roles = find_roles(kind, names, given)
    usable = usable_columns(names)
    if kind == "results" and names[:1] == ("1",):  # a DataFrame's index, which betrays the rank
        del usable["1"]
    if "query_id" not in given and _holds_words(roles.get("query_id"), sample):
        roles.setdefault("query", roles.pop("query_id"))
    for role, fits in (("date", holds_the_dates), ("latency", holds_the_latencies)):
        if role in roles and role not in given and not fits(roles, sample):
            del roles[role]
    free = {column: name for column, name in usable.items() if column not in roles.values()}
    if kind in ("docs", "results") and given.get("picture") != NO_COLUMN:
        # The further ones are left out: as a field, a picture's address would only be noise.
        for column in picture_columns(list(free), sample):
            roles.setdefault("picture", column)
            del free[column]
    rivals = [
        (role, rival)
        for role, column in roles.items()
        if role not in given and not (role == "query" and "query_id" in roles)
        for rival in rivals_of(kind, role, column, {column: usable[column], **free})
    ]
    if "score" in roles and not ({"score", "rank"} & {*given} or "rank" in roles):
        rivals += [("score", column) for column in free if _SECOND_SCORE.search(column)]
    if kind in ("qrels", "results"):
        if judges := _judges(request, roles, free, sample):
            roles.pop("judges", None)
            roles |= {JUDGE + free.get(column, column): column for column in judges}
        elif "relevance" in roles and "relevance" not in given:
            rivals += [("relevance", c) for c in _other_grades(request, roles, names, free, sample)]
        if judges or "relevance" in roles:
            roles |= {STATUS + column: column for column in free if key_of(column) in _NO_LABEL}
    return Roles(roles, [column for column in free if column not in roles.values()], rivals)


def check_complete(
    request: Request, roles: Roles, names: Sequence[str], sample: Sample, file: str, line: int
) -> None:
    """Ask if a needed column was not found, or if one that may decide a result has no role."""
    found = {"judges" if role.startswith(JUDGE) else role for role in roles.columns}
    unmet = [role for role, name in request.chosen.items() if name != NO_COLUMN]
    if missing := [role for role in unmet if role not in found] or lacking(request.needs, found):
        raise questions.no_column(missing, names, file, line)
    is_ordered = request.order or {"rank", "score"} & {*found, *request.chosen}
    if request.kind in ("runs", "results") and not is_ordered:
        # A run has no prices or sizes, so there any column of numbers may be its order.
        is_plain_run = request.kind == "runs" and request.format in _PLAIN_TABLES
        for column in roles.fields:
            if _ORDERING.match(column) or (is_plain_run and _holds_other_numbers(column, sample)):
                raise questions.may_be_the_order(column, names, file, line)
    if request.kind == "results" and not {"relevance", "judges"} & {*found, *request.chosen}:
        graded = _graded_columns(request, {name: name for name in roles.fields}, sample)
        if len(judges := [column for column in graded if _holds_low_grades(column, sample)]) > 1:
            raise questions.may_be_judges(judges, names, file, line)


def is_no_label(role: str, cell: str) -> bool:
    """Whether this cell of a status column marks its row as rejected or skipped."""
    pattern = _NO_LABEL[key_of(role.removeprefix(STATUS))]
    return bool(re.fullmatch(pattern, cell, re.IGNORECASE | re.DOTALL))


def _holds_words(column: str | None, sample: Sample) -> bool:
    if column is None or not may_hold_words(column):
        return False
    return any(" " in row.get(column, "").strip() for row in sample)


def _holds_other_numbers(column: str, sample: Sample) -> bool:
    if has_known_meaning(column) or column.isdecimal():
        return False
    numbers = typed_numbers([row.get(column, "").strip()[:100] for row in sample])
    return len(set(numbers)) > 1 and not any(map(math.isnan, numbers))


def _holds_low_grades(column: str, sample: Sample) -> bool:
    cells = {row.get(column, "").strip() for row in sample} - {""}
    return bool(cells) and cells <= set("01234")


def _other_grades(
    request: Request,
    roles: Mapping[str, str],
    names: Sequence[str],
    free: Mapping[str, str],
    sample: Sample,
) -> list[str]:
    """The columns that may hold the grades as well as the one that was taken for its name."""
    taken, graded = roles["relevance"], _graded_columns(request, free, sample)
    for answers in (tool.answers for tool in tools_of(names) if tool.answers):
        if not re.fullmatch(answers, taken, re.IGNORECASE):
            return [c for c in free if c in graded or re.fullmatch(answers, c, re.IGNORECASE)]
    if key_of(taken) == "score":  # which an engine gives too
        return graded
    judges = [] if "assessor" in roles else list(filter(_JUDGE_NAME.match, graded))
    better = (c for c in free if _BETTER_GRADE.match(c) and _holds_low_grades(c, sample))
    return [*judges, *better] if not _BETTER_GRADE.match(taken) else judges


def _judges(
    request: Request, roles: Mapping[str, str], free: Mapping[str, str], sample: Sample
) -> list[str]:
    """The columns that each hold the grades of one person, after whom they are named."""
    if named := request.chosen.get("judges"):
        names = [roles["judges"]] if "judges" in roles else named.split(",")
        found = [column_named(name.strip(), [*free, *roles.values()]) for name in names]
        return [column for column in found if column] if all(found) else []
    if "relevance" in roles or "assessor" in roles or "relevance" in request.chosen:
        return []
    judges = _graded_columns(request, free, sample)
    if request.kind == "results":  # its further columns of numbers are sizes and prices
        judges = list(filter(_JUDGE_NAME.match, judges))
    # A lone column is a judge's only in Quepid's book, or if its name says so.
    is_book = (roles.get("query"), roles.get("doc_id")) == ("query", "docid")
    is_sure = len(judges) > 1 or is_book or any(map(_JUDGE_NAME.match, judges))
    is_filled = any(row.get(column, "").strip() for row in sample for column in judges)
    return judges if is_sure and is_filled else []


def _graded_columns(request: Request, free: Mapping[str, str], sample: Sample) -> list[str]:
    """The columns with no known meaning that hold mostly grades, or nothing so far."""
    words = {word.casefold() for word in request.grade_map}
    found = []
    for column, name in free.items():
        if has_known_meaning(name) or key_of(name) in _NO_LABEL or _NO_JUDGE.match(name):
            continue
        cells = [cell for row in sample if (cell := row.get(column, "").strip()[:100])]
        numbers = typed_numbers([cell.removeprefix("L") for cell in cells])
        grades = [
            abs(n) <= 10 or c.casefold() in words for n, c in zip(numbers, cells, strict=True)
        ]
        if 2 * sum(grades) >= len(cells):
            found.append(column)
    return found
