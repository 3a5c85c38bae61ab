"""What a workbook shows and calamine does not tell: the 007 that a format makes of the number 7.

Such a workbook is read a second time, so each reader first looks whether it has such a format.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import IO, Any
from xml.etree import ElementTree

Place = tuple[int, int]  # a row and a column, from 0

# A quoted text, an escaped character, what takes only room or colour, or any one character
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[[^]]*]|(.)')
_DIGIT = "\0"  # stands for a digit's place, among the characters that a format adds
_AN_AMOUNT = re.compile(r"[1-9]\d{0,2}([.,'\s]\d{3})+|\d+[.,]\d+")
_TABLE, _OFFICE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text")
)
_ODS_SIGN = re.compile(rb'min-integer-digits="(?![01]")|<number:(embedded-)?text[ >]')
_MOST_REPEATS = 100_000


@dataclass
class Appearance:
    """Of one sheet. `merged` has the first and the last cell of each range, for .ods only."""

    shown: dict[Place, str] = field(default_factory=dict)
    merged: list[tuple[Place, Place]] = field(default_factory=list)


def _pattern_of(number_format: str) -> str:
    """Empty unless the format makes a code of a whole number, as 000 and "D-"0 do."""
    pattern = ""
    for quoted, escaped, sign in _FORMAT_PART.findall(number_format):
        if sign == ";":  # the formats of negative numbers follow
            break
        if sign and sign not in "0#-() " and sign.isascii():
            return ""
        pattern += _DIGIT if sign == "0" else quoted + escaped + sign.strip("#")
    before, digit, after = pattern.strip().partition(_DIGIT)
    return pattern.strip() if digit and (_DIGIT in after or re.search(r"\w", before)) else ""


def _formatted(value: Any, pattern: str) -> str:
    """Empty for what is no whole number. Digits that have no place of their own go first."""
    if not pattern or type(value) not in (int, float) or not 0 <= value < 1e15 or value % 1:
        return ""
    before, *after = pattern.split(_DIGIT)
    digits = str(int(value)).zfill(len(after))
    spare = len(digits) - len(after)
    return before + digits[:spare] + "".join(map(str.__add__, digits[spare:], after))


def of_xlsx(stream: IO[bytes]) -> dict[str, Appearance]:
    archive, styles = zipfile.ZipFile(stream), "xl/styles.xml"
    if styles not in archive.namelist():
        return {}
    formats = ElementTree.fromstring(archive.read(styles)).iterfind("{*}numFmts/{*}numFmt")
    patterns = {(code := each.get("formatCode", "")): _pattern_of(code) for each in formats}
    if not any(patterns.values()):
        return {}
    import openpyxl

    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(stream, read_only=True, data_only=True)
    found = {}
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Some programs state a wrong size.
        found[sheet.title] = own = Appearance()
        for cell in chain.from_iterable(sheet.iter_rows()):
            if text := _formatted(cell.value, patterns.get(cell.number_format, "")):
                own.shown[cell.row - 1, cell.column - 1] = text
    return found


def of_xls(data: bytes) -> dict[str, Appearance]:
    import xlrd

    with xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,  # calamine is the judge of that
        logfile=io.StringIO(),
    ) as book:
        codes = {key: each.format_str or "" for key, each in book.format_map.items()}
        patterns = [_pattern_of(codes.get(style.format_key, "")) for style in book.xf_list]
        found = {}
        for sheet in book if any(patterns) else ():
            found[sheet.name] = own = Appearance()
            for row, cells in enumerate(sheet.get_rows()):
                for column, cell in enumerate(cells):
                    is_number = cell.ctype == xlrd.XL_CELL_NUMBER
                    if is_number and (text := _formatted(cell.value, patterns[cell.xf_index])):
                        own.shown[row, column] = text
        return found


def of_ods(stream: IO[bytes]) -> dict[str, Appearance]:
    """An OpenDocument cell has the text that it shows beside its value."""
    archive = zipfile.ZipFile(stream)
    content = archive.read("content.xml")
    styles = archive.read("styles.xml") if "styles.xml" in archive.namelist() else b""
    formats = re.findall(
        rb"(?s)<number:number-style .*?</number:number-style>",
        styles + content[: content.find(b"<office:body")],
    )
    if not any(map(_ODS_SIGN.search, formats)) and not re.search(b'rows-spanned="(?!1")', content):
        return {}
    found: dict[str, Appearance] = {}
    sheet, row = Appearance(), 0
    for _, element in ElementTree.iterparse(io.BytesIO(content)):
        if element.tag == f"{_TABLE}table":
            found[element.get(f"{_TABLE}name", "")] = sheet
            sheet, row = Appearance(), 0
        elif element.tag == f"{_TABLE}table-row":
            rows = range(row, row + int(element.get(f"{_TABLE}number-rows-repeated", 1)))
            for columns, cell in _ods_cells(element):
                if (high := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                    sheet.merged.append(((row, columns[0]), (row + high - 1, columns[0])))
                if len(rows) * len(columns) <= _MOST_REPEATS and (text := _ods_code(cell)):
                    sheet.shown |= {(r, c): text for r in rows for c in columns}
            row = rows.stop
            element.clear()
    return found


def _ods_cells(row: ElementTree.Element) -> Iterator[tuple[range, ElementTree.Element]]:
    columns = range(0)
    for cell in row:
        count = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        columns = range(columns.stop, columns.stop + count)
        yield columns, cell


def _ods_code(cell: ElementTree.Element) -> str:
    """What a cell shows, if that is a code made of its whole number."""
    value, paragraph = cell.get(f"{_OFFICE}value", ""), cell.find(f"{_TEXT}p")
    if cell.get(f"{_OFFICE}value-type") != "float" or paragraph is None or not value.isdecimal():
        return ""
    text = "".join(paragraph.itertext()).strip()
    has_value = re.sub(r"\D", "", text).endswith(value) and not _AN_AMOUNT.search(text)
    return text if has_value and re.fullmatch(r"0\d.*|\d+-\d.*|[^\W\d].*", text) else ""
