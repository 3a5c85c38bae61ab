"""JSON in its usual shapes: lines, arrays, objects in a row, and maps from ids to records."""

import codecs
import json
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

import orjson

from assessor.formats import limits
from assessor.formats.columns import find_roles, lacking
from assessor.formats.decoding import Text
from assessor.formats.languages import in_language
from assessor.formats.table import Request, Row
from assessor.i18n import tr
from assessor.model import AssessorError

_BETWEEN = re.compile(r"[\s,\[\]\ufeff]*")
_SURROGATE = re.compile("[\ud800-\udfff]")
_TEXT_KINDS = "topics", "docs"
_VALUE_ROLE = {"runs": "score", "qrels": "relevance", "pool": "value"}
_TEXT_ROLE = {"topics": ("id", "title"), "teams": ("run", "team"), "log": ("query", "count")}


class _Object(dict[str, Any]):
    """Keeps a repeated key's values, so that a document ranked or graded twice is noticed."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


# Numbers stay as they were written, since they may be ids.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_Object, parse_float=str, parse_int=str, parse_constant=str, strict=False
)


def json_rows(text: Text, request: Request) -> Iterator[Row]:
    lines = [line.strip() for line in text.sample_lines[:50] if line.strip()]
    one_a_line = (
        len(lines) > 1 and lines[0][-1] == "}" and all(line[0] == "{" for line in lines[:3])
    )
    for line, value in _lines(text, request) if one_a_line else _values(text):
        try:
            for record in _records(value, request, text.file, line, one_a_line):
                yield line, flattened(record)
        except RecursionError:
            raise _invalid(tr("nested too deeply"), text.file, line) from None


def flattened(record: Mapping[str, Any]) -> dict[str, str]:
    """A record as named text. `metadata` and the like are lifted to the top."""
    row = {}
    for name, value in record.items():
        if isinstance(value, Mapping):
            for inner, cell in flattened(value).items():
                lifted = name in ("metadata", "fields", "_source") and inner not in record
                row[inner if lifted else f"{_as_text(name)}.{inner}"] = cell
        else:
            row[_as_text(name)] = _as_text(value)
    return row


def _as_text(value: Any) -> str:
    if isinstance(value, str):
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, list | tuple):
        return "\n".join(filter(None, map(_as_text, value)))
    if isinstance(value, Mapping):
        return "; ".join(f"{name}: {cell}" for name, cell in flattened(value).items() if cell)
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)


def _lines(text: Text, request: Request) -> Iterator[tuple[int, Any]]:
    key, skips = None, request.skips
    for line, data in text.raw_lines():
        if key:
            try:
                doc_id = orjson.loads(data)[key]
                if type(doc_id) in (str, int) and skips(str(doc_id).strip()):
                    continue
            except (ValueError, LookupError, TypeError):
                pass  # The slower parser below is the judge of what is valid.
        if not (content := text.decode(data, line).strip().removeprefix("\ufeff")):
            continue
        try:
            value = _DECODER.decode(content)
        except (ValueError, RecursionError) as error:
            raise _invalid(getattr(error, "msg", error), text.file, line) from None
        if key is None and request.kind == "docs" and isinstance(value, dict):
            key = find_roles("docs", value, request.chosen).get("id", "")
        yield line, value


def _values(text: Text) -> Iterator[tuple[int, Any]]:
    """The objects of an array or of a sequence, without holding all of the file."""
    chunks, decoder = text.chunks(), codecs.getincrementaldecoder("utf-8")()
    held, at, line, depth, ended = "", 0, 1, 0, False
    while True:
        gap = match[0] if (match := _BETWEEN.match(held, at)) else ""
        at, line = at + len(gap), line + gap.count("\n")
        depth += gap.count("[") - gap.count("]")
        if ended and at == len(held):
            if depth:
                raise _invalid(tr("cut short"), text.file, line)
            return
        try:
            value, end = _DECODER.raw_decode(held, at)
        except RecursionError:
            raise _invalid(tr("nested too deeply"), text.file, line) from None
        except json.JSONDecodeError as error:
            if ended or not (error.pos > len(held) - 12 or error.msg.startswith("Unterminated")):
                line += held.count("\n", at, error.pos)
                raise _invalid(error.msg, text.file, line) from None
            held, at = held[at:], 0
            limits.check_size(len(held), text.file, line, limits.LONGEST_JSON_VALUE)
            more = list(islice(chunks, min(1 + len(held) // limits.MEGABYTE, 64)))
            ended = not more
            try:
                held += decoder.decode(b"".join(more), ended)
            except UnicodeDecodeError as fault:
                text.decode(fault.object, line + held.count("\n"))
            continue
        yield line, value
        at, line = end, line + held.count("\n", at, end)


def _records(
    value: Any, request: Request, file: str, line: int, one_a_line: bool
) -> Iterator[Mapping[str, Any]]:
    kind = request.kind
    if not isinstance(value, _Object):
        raise _invalid(tr("a record should be an object"), file, line)
    if kind == "topics" and "topic_id" in value:
        yield in_language(value, request.language, file, line)
        return
    if one_a_line and kind in _TEXT_KINDS:
        yield value
        return
    scalars = [name for name, cell in value.items() if not isinstance(cell, list | dict)]
    roles = find_roles(kind, scalars, request.chosen)
    lists = [
        name
        for name, cell in value.items()
        if isinstance(cell, list) and cell and all(isinstance(item, dict) for item in cell)
    ]
    if "id" in roles or (roles and not lacking(kind, roles) and kind not in _TEXT_KINDS):
        yield value
    elif len(lists) == 1 and (scalars or len(value) == 1):
        yield from _listed(value, lists[0], roles, request, file, line)
    elif roles or (one_a_line and scalars):
        yield value
    else:
        for key, inner in value.pairs:
            yield from _keyed(key, inner, kind)


def _listed(
    value: _Object, name: str, roles: dict[str, str], request: Request, file: str, line: int
) -> Iterator[Mapping[str, Any]]:
    """The records of `{"queries": [...]}`, or of a query with its list of results."""
    is_text = request.kind in _TEXT_KINDS
    shared = [] if is_text else [(column, value[column]) for column in roles.values()]
    inner_roles = find_roles(request.kind, value[name][0], request.chosen)
    if len(value) == 1 and request.kind in _VALUE_ROLE and "query_id" not in inner_roles:
        shared = [("query_id", name)]
    for item in value[name]:
        yield from _records(_Object(shared + item.pairs), request, file, line, is_text)


def _keyed(key: str, value: Any, kind: str) -> Iterator[Mapping[str, Any]]:
    """The records under one id of a map, as ranx and BEIR write them."""
    id_role, text_role = _TEXT_ROLE.get(kind, ("id", "text"))
    if kind not in _VALUE_ROLE:
        yield {id_role: key, **(value if isinstance(value, dict) else {text_role: value})}
    elif isinstance(value, _Object):
        for doc_id, number in value.pairs:
            yield {"query_id": key, "doc_id": doc_id, _VALUE_ROLE[kind]: number}
    elif isinstance(value, list):
        for item in value:
            if isinstance(item, list):
                item = dict(zip(("doc_id", _VALUE_ROLE[kind]), item, strict=False))
            yield {"query_id": key, **(item if isinstance(item, dict) else {"doc_id": item})}
    else:
        yield {key: value}


def _invalid(reason: object, file: str, line: int) -> AssessorError:
    return AssessorError(
        tr("This is not valid JSON of records ({reason}).", reason=reason),
        tr("Mend the line, or name the file's format (--format)."),
        file=file,
        line=line,
    )
