"""Small frozen records, and the one error type that users see."""

from assessor.model.errors import AssessorError, Cancelled
from assessor.model.monitor import Monitor
from assessor.model.records import Document, Label, Passage, Topic, name_key
from assessor.model.scale import Grade, Scale
from assessor.model.table import Table

__all__ = [
    "AssessorError",
    "Cancelled",
    "Document",
    "Grade",
    "Label",
    "Monitor",
    "Passage",
    "Scale",
    "Table",
    "Topic",
    "name_key",
]
