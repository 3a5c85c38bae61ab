"""What is read out of a file, why a file is left out, and the limits."""

import io
import re
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from assessor.formats.limits import LARGEST_WORKBOOK
from assessor.formats.originals.isolation import Refused, sign_of_life
from assessor.model.attachments import Attachment, Role
from assessor.text.kinds import CELL_BREAK, FIGURE_SIGN, Kind

MOST_PAGES = 5000
MOST_FIGURES = 300

_BLANKS = re.compile(r"[^\S\u3000]+")


class Reason(Enum):
    LOCKED = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()


class Content(NamedTuple):
    title: str
    text: str
    layout: str = ""
    figures: tuple[Attachment, ...] = ()


def unpackable(data: bytes) -> io.BytesIO:
    """An Office file is a zip file, which may unpack to a thousand times its size."""
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    if sum(part.file_size for part in parts) > LARGEST_WORKBOOK:
        raise Refused(Reason.TOO_LARGE)
    return io.BytesIO(data)


@dataclass
class Blocks:
    """Gathers a document's blocks, each of which becomes a line of its text."""

    lines: list[tuple[Kind, str]] = field(default_factory=list)
    figures: list[Attachment] = field(default_factory=list)

    def add(self, kind: Kind, text: str) -> None:
        """A line break within the text begins a block close under it."""
        for line in filter(None, map(_tidy, text.splitlines())):
            self.lines.append((kind, line))
            kind = Kind.LINE if kind in (Kind.PARAGRAPH, Kind.BULLET, Kind.NUMBERED) else kind

    def add_table(self, rows: Iterable[Iterable[str]]) -> None:
        kind = Kind.FIRST_CELLS
        for cells in rows:
            if (line := CELL_BREAK.join(map(_tidy, cells))).strip():
                self.lines.append((kind, line))
                kind = Kind.CELLS

    def add_figure(self, data: bytes, caption: str) -> None:
        from assessor.formats.pictures import UnusablePicture, scaled_down

        sign_of_life()
        figure = Attachment(Role.FIGURE)
        if len(self.figures) < MOST_FIGURES:
            with suppress(UnusablePicture):
                figure = Attachment.of(Role.FIGURE, "image/jpeg", scaled_down(data))
        self.figures.append(figure)
        self.lines.append((Kind.FIGURE, FIGURE_SIGN))
        self.add(Kind.CAPTION, _tidy(caption))

    def content(self) -> Content:
        """A heading with which it begins is its title too."""
        first = next((line for line in self.lines if line[0] is not Kind.PAGE), None)
        return Content(
            first[1] if first and first[0] is Kind.HEADING else "",
            "\n".join(text for _, text in self.lines),
            "".join(kind for kind, _ in self.lines),
            tuple(self.figures),
        )


def _tidy(text: str) -> str:
    return _BLANKS.sub(" ", text).strip()
