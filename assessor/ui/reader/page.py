"""What the reader is asked to show."""

from dataclasses import dataclass

from assessor.model import Document, Passage


@dataclass(frozen=True, slots=True)
class Page:
    """`compared_with` is a near-duplicate: the places where `document` differs are marked."""

    document: Document
    remark: str = ""
    passages: tuple[Passage, ...] = ()
    compared_with: Document | None = None
