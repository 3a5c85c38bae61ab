"""A JSON file as a table: by a tool's layout, by a person's paths, or by its everyday shape."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any

import orjson

from assessor.formats import questions
from assessor.formats.cells import flattened
from assessor.formats.columns import find_roles, has_known_meaning, lacking
from assessor.formats.decoding import Text
from assessor.formats.json_shapes import (
    UnknownShape,
    is_nested,
    keyed_records,
    lists_of_records,
    plain_part,
    records_in,
)
from assessor.formats.json_stream import JsonStream, Piece, invalid, line_pieces
from assessor.formats.languages import in_language
from assessor.formats.nested import layout_for, nested_table
from assessor.formats.paths import Level, paths_in
from assessor.formats.request import Request
from assessor.formats.table import Row, SourceTable
from assessor.i18n import tr
from assessor.model import AssessorError

_SAMPLE, _MOST_EXAMPLES = 20, 200


def json_table(text: Text, request: Request) -> SourceTable:
    lines = [line.strip() for line in text.sample.split("\n", 50)[:50] if line.strip()]
    has_records = len(lines) > 1 and lines[0][-1] == "}" and all(s[0] == "{" for s in lines[:3])
    if has_records or not text.sample.strip():
        return _table_of_lines(text, request)
    stream = JsonStream(text)
    first, is_whole = stream.beginning()
    is_list = isinstance(first, list)
    sample = first[:_SAMPLE] if is_list else [first]
    if layout := layout_for(sample, request, is_listed=is_list):
        depth = 1 if is_list else layout.depth
        return nested_table(text.file, layout, stream.pieces(depth), request, is_list)
    if is_list or is_whole or not isinstance(first, dict):
        pieces = stream.pieces(int(is_list))
    else:
        pieces = _pieces_of_large_object(stream, first, request)
    rows = _rows(pieces, sample, request, text.file, is_listed=is_list)
    return SourceTable(text.file, "json", request, rows)


def _table_of_lines(text: Text, request: Request) -> SourceTable:
    id_key: str | None = None

    def is_unwanted(data: bytes) -> bool:
        """A quick parser finds the id. The slower one is the judge of what is valid."""
        try:
            doc_id = orjson.loads(data)[id_key] if id_key else None
        except (ValueError, LookupError, TypeError):
            return False
        return type(doc_id) in (str, int) and request.skips(str(doc_id).strip())

    pieces = line_pieces(text, is_unwanted)
    ahead = list(islice(pieces, _SAMPLE))
    sample, pieces = [piece.value for piece in ahead], chain(ahead, pieces)
    if layout := layout_for(sample, request, is_listed=True):
        return nested_table(text.file, layout, pieces, request, True)
    if request.kind == "docs" and sample and isinstance(sample[0], dict):
        id_key = find_roles("docs", sample[0], request.chosen).get("id")
    rows = _rows(pieces, sample, request, text.file, is_listed=True)
    return SourceTable(text.file, "json", request, rows)


def _pieces_of_large_object(
    stream: JsonStream, first: dict[str, Any], request: Request
) -> Iterator[Piece]:
    """A map from ids comes entry by entry, and a list inside the object record by record."""
    plain, last = plain_part(first), next(reversed(first), "")
    if lists_of_records(first) == [last] and (plain or not any(map(str.isdecimal, last))):
        for piece in stream.pieces(2):
            if piece.keys == (last, None):
                yield piece._replace(keys=(), value={**plain, last: [piece.value]})
            elif piece.keys[1:] == (None,) and isinstance(piece.value, dict):
                yield piece._replace(keys=(), value={piece.keys[0]: [piece.value]})
    else:
        is_one_record = any(map(has_known_meaning, islice(first, 3)))
        yield from stream.pieces(0 if is_one_record else 1)


def _rows(
    pieces: Iterator[Piece], sample: list[Any], request: Request, file: str, *, is_listed: bool
) -> Iterator[Row]:
    is_first = True
    for line, keys, value, lines in pieces:
        records: Iterator[Mapping[str, Any]]
        if keys and keys[0] is not None:
            records = keyed_records(keys[0], value, request.kind)
        elif not isinstance(value, dict):
            raise invalid(tr("a record should be an object"), file, line)
        elif request.kind == "topics" and "topic_id" in value:
            records = iter([in_language(value, request.language, file, line)])
        else:
            records = records_in(value, request, is_listed)
        try:
            for record in records:
                row = flattened(record)
                if is_first and _hides_columns(record, row, request):
                    raise UnknownShape
                is_first = False
                yield lines.get(id(record), line), row
        except UnknownShape:
            raise _no_layout(sample, request, file, line) from None
        except RecursionError:
            raise invalid(tr("nested too deeply"), file, line) from None


def _hides_columns(record: Mapping[str, Any], row: Mapping[str, str], request: Request) -> bool:
    """Whether a needed column is missing, and may lie further down."""
    roles = find_roles(request.kind, row, request.chosen)
    return bool(lacking(request.needs, roles)) and any(map(is_nested, record.values()))


def _no_layout(sample: list[Any], request: Request, file: str, line: int) -> AssessorError:
    paths = list(dict.fromkeys(path for value in sample for path in paths_in(value)))
    needed = [role for role in lacking(request.needs, ()) if role not in request.chosen]
    question = questions.no_layout(needed[-1] if needed else "id", paths, file, line)
    return question.with_examples(
        flattened(cells)
        for path in paths[:_MOST_EXAMPLES]
        for _, cells in islice(Level.of({path: path}).rows(sample[0], {}), 1)
    )
