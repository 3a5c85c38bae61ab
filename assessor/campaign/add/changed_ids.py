"""Keep a document from coming in a second time, under an id that a spreadsheet has changed.

Its grades would be filed under the wrong id, or count twice in every ideal ranking.
"""

from collections.abc import Iterable
from functools import cached_property

from assessor.formats.spoilt_ids import padded_versions, refuse_spoilt_copies
from assessor.i18n import some, tr
from assessor.model import Monitor
from assessor.store import documents
from assessor.store.database import Database

_PLAIN_TEXT = "trec", "ntcir", "smart", "passages", "irds"  # which no spreadsheet or frame writes


class IdCheck:
    """Make it before the files are read, so that `monitor` tells what kinds they are."""

    def __init__(self, db: Database, monitor: Monitor) -> None:
        self._db, self._monitor, self._read_before = db, monitor, len(monitor.taken)

    def check(self, ids_and_lines: Iterable[tuple[str, int]], file: str) -> None:
        """A line is 0 where it is not known."""
        read = self._monitor.taken[self._read_before :]
        if all(table.format in _PLAIN_TEXT for table in read) or not self._known:
            return
        lines: dict[str, int] = {}
        for doc_id, line in ids_and_lines:
            lines.setdefault(doc_id, line)
        refuse_spoilt_copies(lines, self._known, file)
        if pairs := padded_versions(lines, self._known):
            self._monitor.notice(
                tr(
                    "These ids differ from the project's only in leading zeros, and count as other "
                    "documents: {pairs}. If an earlier file had lost its zeros, begin a new "
                    "project with the mended file.",
                    pairs=some([f"{padded} ({bare})" for padded, bare in pairs.items()], 3),
                )
            )

    def expect(self, doc_ids: Iterable[str]) -> None:
        """Check further files as if the project had these already."""
        self._known.update(doc_ids)

    @cached_property
    def _known(self) -> set[str]:
        return set(documents.pooled_or_with_text(self._db))
