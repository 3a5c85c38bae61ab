"""The pane in which people read a document."""

from assessor.ui.reader.page import Page
from assessor.ui.reader.reader import Reader

__all__ = ["Page", "Reader"]
