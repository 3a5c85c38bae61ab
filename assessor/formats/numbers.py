"""A column of numbers as people type them and spreadsheets save them."""

import math
import re
import unicodedata
from collections.abc import Sequence

_PLAIN = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf(inity)?)", re.IGNORECASE)
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"([-+]?[1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?")


def typed_numbers(cells: Sequence[str], whole: bool = False) -> list[float]:
    """NaN stands for what is no number, and for `1,200` where the column leaves open what it is."""
    cells = [unicodedata.normalize("NFKC", c).strip().replace("\N{MINUS SIGN}", "-") for c in cells]
    marks = {_decimal_mark(cell) for cell in cells if not _EITHER.fullmatch(cell)} - {""}
    if not marks and not whole:
        marks = {","} if all("," in cell for cell in cells) else {"?"}
    return [_number(cell, marks) for cell in cells]


def _ungrouped(cell: str) -> str:
    if grouped := _GROUPED.fullmatch(cell):
        return grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    return cell


def _decimal_mark(cell: str) -> str:
    return next((mark for mark in ".," if mark in _ungrouped(cell)), "")


def _number(cell: str, marks: set[str]) -> float:
    if not _EITHER.fullmatch(cell):
        cell = _ungrouped(cell)
    elif "?" in marks or len(marks) > 1:
        cell = "" if "," in cell else cell
    elif cell[-4] not in marks:
        cell = _ungrouped(cell)
    cell = cell.replace(",", ".")
    return float(cell) if _PLAIN.fullmatch(cell) else math.nan
