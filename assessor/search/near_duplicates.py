"""Near-duplicates in any language: MinHash over runs of five characters.

Signatures are stored in projects, so they must never change: that is why the hashing is spelled
out here, and not left to a library.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from assessor.i18n import tr
from assessor.model import Monitor
from assessor.text.folding import fold

Signatures = NDArray[np.uint8]

SIGNATURE_BYTES = 128
SIMILAR = 0.75
"""The share of all their shingles that two near-duplicates have in common."""

_SHINGLE = 5
_MIX = np.uint64(0x9E3779B97F4A7C15)
_NOTHING = np.iinfo(np.uint64).max
_PAIRS_AT_ONCE = 20_000


def signatures(texts: Sequence[str]) -> Signatures:
    """A row for each text. Its shingles' hashes fall into bins; a byte stands for a bin's least.

    A bin without a shingle is 0.
    """
    rows = np.zeros((len(texts), SIGNATURE_BYTES), np.uint8)
    for row, text in zip(rows, texts, strict=True):
        if plain := " ".join(fold(text).split()):
            hashes = _shingle_hashes(plain.ljust(_SHINGLE))
            least = np.full(SIGNATURE_BYTES, _NOTHING)
            np.minimum.at(least, (hashes >> 57).view(np.int64), hashes)
            row[:] = np.where(least == _NOTHING, 0, least % 255 + 1)
    return rows


def clusters(signatures: Signatures, monitor: Monitor | None = None) -> NDArray[np.int64]:
    """A label for each row, equal for near-duplicates. An empty text is like no other."""
    monitor = monitor or Monitor()
    firsts, copy_of = _distinct(signatures)
    distinct = signatures[firsts]
    labels = firsts[_leaders(distinct, _similar_pairs(distinct, monitor), monitor)][copy_of]
    return np.where(signatures.any(axis=1), labels, np.arange(len(labels)))


def _distinct(signatures: Signatures) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """What `np.unique` tells of the rows, without its three copies of them all."""
    whole = np.ascontiguousarray(signatures).view(f"V{SIGNATURE_BYTES}").ravel()
    order, is_first = np.argsort(whole, kind="stable"), np.ones(len(whole), bool)
    for start in range(1, len(order), _PAIRS_AT_ONCE):
        rows = whole[order[start - 1 : start + _PAIRS_AT_ONCE]]
        is_first[start : start + _PAIRS_AT_ONCE] = rows[1:] != rows[:-1]
    copy_of = np.empty_like(order)
    copy_of[order] = np.cumsum(is_first) - 1
    return order[is_first], copy_of


def _shingle_hashes(text: str) -> NDArray[np.uint64]:
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), "<u4").astype(np.uint64)
    hashes = np.zeros(len(codes) - _SHINGLE + 1, np.uint64)
    for offset in range(_SHINGLE):
        hashes += codes[offset : offset + len(hashes)]
        hashes *= _MIX
    hashes ^= hashes >> 32
    hashes *= _MIX
    return hashes


def _similarity(a: Signatures, b: Signatures) -> NDArray[np.float64]:
    filled = (a | b) > 0
    return np.asarray(((a == b) & filled).sum(axis=-1) / filled.sum(axis=-1))


def _similar_pairs(signatures: Signatures, monitor: Monitor) -> NDArray[np.int64]:
    """Pairs that agree on a band of eight bytes and prove similar, the most similar first."""
    bands = signatures.view("<u8").T
    found = []
    for i, band in enumerate(bands):
        monitor.progress(tr("Finding near-duplicates"), i, len(bands))
        # Only neighbours are compared, so a band that thousands share costs no more than another.
        order = np.lexsort((bands[i - 1], band))
        a, b = order[:-1], order[1:]
        found.append((np.minimum(a, b) * len(band) + np.maximum(a, b))[band[a] == band[b]])
    pairs = np.column_stack(np.divmod(np.unique(np.concatenate(found)), len(signatures)))
    parts = np.array_split(pairs, len(pairs) // _PAIRS_AT_ONCE + 1)
    similarity = np.concatenate([_similarity(*signatures[part.T]) for part in parts])
    return pairs[np.argsort(-similarity, kind="stable")[: np.sum(similarity >= SIMILAR)]]


def _leaders(signatures: Signatures, pairs: NDArray[np.int64], monitor: Monitor) -> list[int]:
    """Two clusters join only if their leaders are similar, so small steps make no long chain."""
    above, sizes = list(range(len(signatures))), [1] * len(signatures)

    def leader(row: int) -> int:
        while above[row] != row:
            row = above[row]
        return row

    for done, pair in enumerate(pairs):
        if done % 1000 == 0:
            monitor.progress(tr("Grouping near-duplicates"), done, len(pairs))
        small, large = sorted(map(leader, pair.tolist()), key=sizes.__getitem__)
        if small != large and _similarity(signatures[small], signatures[large]) >= SIMILAR:
            above[small] = large
            sizes[large] += sizes[small]
    return list(map(leader, range(len(signatures))))
