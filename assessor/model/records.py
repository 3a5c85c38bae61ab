"""Topics, documents and labels, as files and people know them: by string ids."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from assessor.model.attachments import Attachment, Role


@dataclass(frozen=True, slots=True)
class Topic:
    query_id: str
    title: str = ""
    description: str = ""
    narrative: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """What a list or a heading calls it."""
        return self.title or self.query_id


@dataclass(frozen=True, slots=True)
class Document:
    """`text` is what a person reads, and what passage offsets count in.

    A web page is made readable once, on import, so that no later release can move a passage.
    Its `text` has a block on each line, `layout` has a letter for each line's kind, and `html`
    keeps the source. `is_snippet` says that the text is only an extract or a summary.
    """

    doc_id: str
    title: str = ""
    text: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    layout: str = ""
    html: str = ""
    is_snippet: bool = False
    attachments: tuple[Attachment, ...] = ()
    main_text: "Passage | None" = None  # of a web page that has menus and the like around it
    file: str = field(default="", compare=False)  # on import, the file that is this one document

    @property
    def original(self) -> Attachment | None:
        return next((a for a in self.attachments if a.role is Role.ORIGINAL), None)

    @property
    def figures(self) -> list[Attachment]:
        return [a for a in self.attachments if a.role is Role.FIGURE]

    @property
    def pictures(self) -> list[Attachment]:
        """Those that are missing too."""
        return [a for a in self.attachments if a.role is Role.PICTURE]


class Label(NamedTuple):
    """A row of a qrels file. `assessor` is empty unless the file has such a column."""

    query_id: str
    doc_id: str
    relevance: int
    assessor: str = ""
    line: int = 0
    ruling: int | None = None  # the lead's grade of the item, which our own export has


class Passage(NamedTuple):
    """A stretch of a document's text, in code points."""

    offset: int
    length: int


def natural_order(text: str) -> tuple[str, str]:
    """A sort key by which topic 9 comes before topic 10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(24), text), text


def name_key(name: str) -> str:
    """What two spellings of one person's name have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
