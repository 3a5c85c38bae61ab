"""The kinds of block in a document."""

from enum import StrEnum


class Kind(StrEnum):
    """Projects store these letters in `Document.layout`: add to them, and never change one."""

    PARAGRAPH = "p"
    LINE = "b"  # follows a line break, close under the block before it
    HEADING = "H"
    SUBHEADING = "h"
    BULLET = "l"
    NUMBERED = "o"  # its number or dash is part of its text
    ROW = "r"
    PREFORMATTED = "c"
    QUOTE = "q"
    NAVIGATION = "n"
