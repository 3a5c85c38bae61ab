"""A result in rows and columns, for the terminal, the window, a file or a DataFrame."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self


class Table(NamedTuple):
    """Plain values, with None for what is undefined."""

    columns: Sequence[str]
    rows: Sequence[Sequence[Any]]

    @classmethod
    def of(cls, record: type[Any], rows: Sequence[Sequence[Any]]) -> Self:
        """From named tuples."""
        return cls(record._fields, rows)

    @classmethod
    def of_records(cls, columns: Sequence[str], records: Iterable[Mapping[str, Any]]) -> Self:
        """From mappings, in which a value may be missing or NaN."""
        rows = ([record.get(name) for name in columns] for record in records)
        return cls(
            columns, [tuple(None if value != value else value for value in row) for row in rows]
        )

    def is_numeric(self, column: int) -> bool:
        first = next((row[column] for row in self.rows if row[column] is not None), 0)
        return isinstance(first, int | float) and not isinstance(first, bool)
