"""What the rankers need of an index."""

from collections.abc import Callable, Iterator
from typing import Protocol

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray


class Index(Protocol):
    """Documents are known by their places in `doc_ids`."""

    doc_ids: pa.StringArray
    lengths: NDArray[np.int32]
    """A row for each document: the number of terms in its title, and in its text."""
    id_order: NDArray[np.int32]
    """For each document, how many have a lesser id."""

    def terms(self, text: str) -> list[str]:
        """The terms that a document with this text is indexed under, with repeats."""

    def postings(self, term: str) -> NDArray[np.int32]:
        """A row for each document with the term: its place, and the counts in title and text."""

    def all_postings(self) -> Iterator[NDArray[np.int32]]:
        """The postings of every term."""

    def with_phrase(self, phrase: str) -> NDArray[np.int64]:
        """The documents that have these words next to each other, stop words included."""

    def kept(self, name: str, compute: Callable[[], NDArray[np.float32]]) -> NDArray[np.float32]:
        """An array, flattened, that is computed once and kept as long as the index."""
