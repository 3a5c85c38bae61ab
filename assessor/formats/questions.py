"""The errors that a person can answer without changing the file. The window offers the answers."""

from collections.abc import Iterable, Mapping, Sequence

from assessor.formats.cells import shortened
from assessor.i18n import some, tr
from assessor.model import AssessorError


class OrderQuestion(AssessorError):
    """Saying whether ranks or scores order the results answers it."""


class GradeQuestion(AssessorError):
    """Translating the file's grades answers it."""


class MatchQuestion(AssessorError):
    """Saying how the file's topic ids correspond to the project's answers it."""


class ReplaceQuestion(AssessorError):
    """The project has something else under the same name. Choosing to replace answers it."""


class ColumnQuestion(AssessorError):
    """Naming one of `columns` for `role` answers it. `candidates` are the likely ones."""

    def __init__(
        self,
        cause: str,
        remedy: str,
        role: str,
        columns: Iterable[str],
        file: str,
        line: int | None,
    ) -> None:
        super().__init__(cause, remedy, file=file, line=line)
        self.role, self.columns = role, list(columns)
        self.candidates: list[str] = []
        self.kind: str | None = None  # what the file was being read as, in a preview
        self.examples: dict[str, str] = {}

    def about(self, *candidates: str) -> "ColumnQuestion":
        self.candidates = list(candidates)
        return self

    def with_examples(self, rows: Iterable[Mapping[str, str]]) -> "ColumnQuestion":
        for row in rows:
            found = {name: shortened(cell) for name, cell in row.items() if cell.strip()}
            self.examples = found | self.examples
        return self


class PathQuestion(ColumnQuestion):
    """Its columns are paths into nested JSON, and a person may write others."""


class PlaceQuestion(ColumnQuestion):
    """Lines without a header fit no known format. Their columns go by their numbers."""

    def __init__(self, cause: str, remedy: str, first_line: Sequence[str], file: str) -> None:
        cells = {str(place): cell for place, cell in enumerate(first_line[:100], 1)}
        super().__init__(
            cause, remedy, "relevance" if len(cells) == 2 else "doc_id", cells, file, None
        )
        self.with_examples([cells])


def no_column(roles: Sequence[str], columns: Iterable[str], file: str, line: int) -> ColumnQuestion:
    names = list(columns)
    cause = tr(
        "No column was found for {roles} among: {columns}.",
        roles=", ".join(roles),
        columns=some([shortened(name) for name in names], 20),
    )
    remedy = _name_the_column(roles[0])
    if list(roles) == ["relevance"] and len(names) == 2:
        remedy = tr("If every pair is relevant, choose the format “smart” (--format smart).")
    return ColumnQuestion(cause, remedy, roles[0], names, file, line)


def two_columns(
    role: str, one: str, other: str, columns: Iterable[str], file: str, line: int
) -> ColumnQuestion:
    cause = tr(
        "The columns “{one}” and “{other}” could both be the {role}, and they differ.",
        one=shortened(one),
        other=shortened(other),
        role=role,
    )
    question = ColumnQuestion(cause, _name_the_column(role), role, columns, file, line)
    return question.about(one, other)


def _name_the_column(role: str) -> str:
    if role != "relevance":
        return tr("Name the column (--column {role}=NAME).", role=role)
    return tr(
        "Name the column of grades (--column relevance=NAME), or a column for each judge "
        "(--column judges=NAME,NAME)."
    )


def may_be_the_order(column: str, columns: Iterable[str], file: str, line: int) -> ColumnQuestion:
    cause = tr("The column “{name}” may give the order of the results.", name=shortened(column))
    remedy = tr(
        "Name it as the rank if the lowest is best (--column rank=NAME), or as the score "
        "(--column score=NAME). To keep the order of the rows, order by rank (--order rank)."
    )
    return ColumnQuestion(cause, remedy, "rank", columns, file, line).about(column)


def may_be_judges(
    judges: Sequence[str], columns: Iterable[str], file: str, line: int
) -> ColumnQuestion:
    cause = tr(
        "The columns {names} may hold people's grades, which assessors must not see.",
        names=some([shortened(name) for name in judges]),
    )
    remedy = tr(
        "Name the judges' columns (--column judges=NAME,NAME), or say that there are none "
        "(--column judges=none)."
    )
    return ColumnQuestion(cause, remedy, "judges", columns, file, line).about(*judges)


def two_queries(query_id: str, one: str, other: str, file: str, line: int) -> AssessorError:
    return AssessorError(
        tr("Topic {topic} is both “{one}” and “{other}”.", topic=query_id, one=one, other=other),
        tr(
            "Give each query an id of its own, or go by the texts alone (--column query_id=none), "
            "or by the ids alone (--column query=none)."
        ),
        file=file,
        line=line,
    )


def no_layout(role: str, paths: Sequence[str], file: str, line: int) -> ColumnQuestion:
    cause = tr(
        "This nested file has no known layout for this kind of import. Its paths are: {paths}.",
        paths=some(paths, 30),
    )
    remedy = tr(
        "Name a path for each role (--column {role}=PATH). The keys of a map are map.keys(@), "
        "and its values map.*",
        role=role,
    )
    return PathQuestion(cause, remedy, role, paths, file, line)


def nothing_in(source: object) -> AssessorError:
    return AssessorError(
        tr("No records were found."), tr("Check that this is the right file."), file=str(source)
    )
