"""A DataFrame's column as plain values, which are made only when they are asked for."""

from collections.abc import Iterator
from itertools import repeat
from typing import TYPE_CHECKING, Any

from assessor.formats.cells import as_text

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray

_AT_ONCE = 10_000


class FrameColumn:
    """A column of vectors, such as embeddings or PyTerrier's weighted tokens, counts as empty."""

    def __init__(self, cells: "pd.Series[Any]") -> None:
        self.cells = cells

    def __len__(self) -> int:
        return len(self.cells)

    def __iter__(self) -> Iterator[Any]:
        if self._holds_vectors():
            yield from repeat(None, len(self))
            return
        for start in range(0, len(self), _AT_ONCE):
            yield from _plain_cells(self.cells.iloc[start : start + _AT_ONCE])

    def coded(self) -> "tuple[NDArray[Any], list[str]] | None":
        """Each row's place among the different texts, and those. None for cells of mixed types."""
        import pandas as pd

        if self.cells.dtype == object and pd.api.types.infer_dtype(self.cells) != "string":
            return None
        codes, different = pd.factorize(self.cells, use_na_sentinel=False)
        return codes, list(map(as_text, _plain_cells(pd.Series(different))))

    def _holds_vectors(self) -> bool:
        first = _plain(next(iter(self.cells.dropna()), None)) if self.cells.dtype.kind == "O" else 0
        if isinstance(first, dict):
            return str(self.cells.name).endswith("toks")
        return isinstance(first, list) and len(first) > 1 and isinstance(first[0], float)


def _plain_cells(cells: "pd.Series[Any]") -> list[Any]:
    if cells.dtype.kind == "m":  # a span of time, such as a latency
        cells = (cells.dt.total_seconds() * 1000).map("{:g} ms".format, na_action="ignore")
    values: list[Any] = cells.astype(object).where(cells.notna(), None).tolist()
    if str(cells.dtype).lower().startswith(("float32", "float[")):
        # Above this, digits have been lost. In this form a number is refused as an id.
        return [f"{v:.8E}" if v and abs(v) >= 2**24 else v for v in values]
    return list(map(_plain, values)) if cells.dtype == object else values


def _plain(cell: Any) -> Any:
    """numpy's arrays and numbers as Python's."""
    return cell.tolist() if hasattr(cell, "tolist") else cell
