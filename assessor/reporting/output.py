"""Writing results to files. Each is written whole or not at all, and never over an input."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from assessor.campaign.destinations import inputs_of, refuse_emptying, refuse_overwrite
from assessor.files import replacing
from assessor.formats import writing
from assessor.i18n import tr
from assessor.model import Monitor, Table
from assessor.reporting.tables import table_lines

if TYPE_CHECKING:
    from assessor.campaign.exports import Export
    from assessor.campaign.projects import Project
    from assessor.campaign.results.scoring_input import ScoringInput

TABLE_SUFFIXES = {".csv": "csv", ".json": "json", ".md": "markdown", ".tex": "latex"}


class Destination(NamedTuple):
    path: Path
    inputs: Iterable[str | Path] = ()  # the files that it must not take the place of
    is_key: bool = False
    is_empty: bool = False  # there is nothing to write but perhaps a header


def destination_for(db: "Project", path: Path) -> Destination:
    return Destination(path, inputs_of(db))


@contextmanager
def draft_for(where: Destination) -> Iterator[Path]:
    refuse_overwrite(where.path, where.inputs, key=where.is_key)
    with replacing(where.path) as draft:
        yield draft
        if where.is_empty:
            refuse_emptying(where.path, draft)


def save(lines: Iterable[str], where: Destination, encoding: str = "utf-8") -> None:
    with draft_for(where) as draft, draft.open("w", encoding=encoding, newline="") as stream:
        stream.writelines(lines)


def save_export(
    export: "Export", where: Destination, monitor: Monitor, format_: str | None = None
) -> None:
    where = where._replace(is_empty=export.is_empty)
    if isinstance(export.content, Table):
        save_table(export.content, where, monitor, format_)
    else:
        save(export.content, where)


def key_beside(path: Path) -> Path:
    """Where the window keeps the key to the names that a file hides."""
    return path.with_name(f"{path.stem}-private-key.csv")


def save_key_beside(scoring: "ScoringInput | None", hiding: Destination, monitor: Monitor) -> None:
    if scoring and scoring.key:
        save_key(scoring, hiding._replace(path=key_beside(hiding.path)), monitor)


def save_key(scoring: "ScoringInput", where: Destination, monitor: Monitor) -> None:
    """Write what the aliases stand for."""
    from assessor.campaign.results.aliases import KeyRow

    save_table(Table.of(KeyRow, scoring.key), where._replace(is_key=True), monitor)
    monitor.notice(tr("The key to the names is in {file}. Keep it to yourself.", file=where.path))


def save_table(
    table: Table, where: Destination, monitor: Monitor, format_: str | None = None
) -> None:
    """In the format of the file's suffix, unless one is given."""
    suffix = where.path.suffix.lower()
    if format_ is None and suffix == ".xlsx":
        with draft_for(where) as draft:
            cut = writing.write_workbook(table.columns, table.rows, draft)
        if cut:
            monitor.notice(
                tr(
                    "{n:# cell was|# cells were} cut at 32,767 characters, the most that Excel "
                    "holds. A CSV file has them whole.",
                    n=cut,
                )
            )
        return
    format_ = format_ or TABLE_SUFFIXES.get(suffix, "csv")
    # Without a byte order mark, Excel reads UTF-8 as the system's old code page.
    texts = (
        value
        for row in chain([table.columns], table.rows)
        for value in row
        if isinstance(value, str)
    )
    needs_mark = format_ == "csv" and not all(map(str.isascii, texts))
    save(table_lines(table, format_), where, "utf-8-sig" if needs_mark else "utf-8")
