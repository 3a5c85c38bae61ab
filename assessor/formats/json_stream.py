"""JSON as a stream of pieces with their lines, so that no large file is held whole."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from assessor.formats import limits
from assessor.formats.decoding import Text
from assessor.i18n import tr
from assessor.model import AssessorError

_DEEPEST = 200
_EVENTS_AHEAD = 200_000
_PART = 65536  # bytes
_QUOTE = re.compile(rb'"(?<!\\")')
# Python writes NaN, and JavaScript half of a character that it has cut. ijson takes neither.
_NOT_A_NUMBER = re.compile(rb'(?<!\\)(": ?)(NaN|-?Infinity)(?=[\s,}])')
_ESCAPE = re.compile(rb"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)", re.IGNORECASE)

Event = tuple[str, Any]


class RepeatedKey(str):
    """A key that its object has already. It is kept, so that a second grade is noticed."""

    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    whole = dict(pairs)
    if len(whole) < len(pairs):
        whole = {}
        for key, value in pairs:
            whole[RepeatedKey(key) if key in whole else key] = value
    return whole


# Numbers stay as they were written, since they may be ids.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=str, parse_int=str, parse_constant=str, strict=False
)


class Piece(NamedTuple):
    """`keys` lead to `value`, with None for a place in a list. `lines` are its objects', by id."""

    line: int
    keys: tuple[str | None, ...]
    value: Any
    lines: dict[int, int]


def line_pieces(text: Text, is_unwanted: Callable[[bytes], bool]) -> Iterator[Piece]:
    """The values of JSON Lines."""
    for line, data in text.raw_lines():
        if is_unwanted(data):
            continue
        if content := text.decode(data, line).strip().removeprefix("\ufeff"):
            try:
                yield Piece(line, (), _DECODER.decode(content), {})
            except (ValueError, RecursionError) as error:
                raise invalid(getattr(error, "msg", error), text.file, line) from None


class JsonStream:
    """ijson's events, of which the first can be looked at before the reading begins."""

    def __init__(self, text: Text) -> None:
        import ijson

        self._text, self._line, self._size = text, 1, 0
        self._lines = self._fed_lines()
        self._errors = ijson.JSONError, ArithmeticError, ValueError
        self._events: Iterator[Event] = ijson.basic_parse(self, multiple_values=True)

    def read(self, size: int) -> bytes:
        """ijson knows nothing of lines, so it is given one at a time."""
        return next(self._lines, b"") if size else b""

    def _fed_lines(self) -> Iterator[bytes]:
        held = b""
        for chunk in chain(self._text.chunks(), [None]):
            data = held + (chunk or b"")
            end = len(data) if chunk is None else max(data.rfind(b","), data.rfind(b"\n")) + 1
            data, held = data[:end], data[end:]
            limits.check_size(len(held), self._text.file, self._line)
            if not data.isascii():
                self._text.decode(data, self._line)
            for line in _standard(data).splitlines(keepends=True):
                if len(line) > _PART:
                    yield from _parts(line)
                else:
                    yield line
                self._line += line.endswith(b"\n")
            self._size += len(data)
            limits.check_size(self._size, self._text.file, self._line, limits.LONGEST_JSON_VALUE)

    def beginning(self) -> tuple[Any, bool]:
        """As much of the first value as is cheap to build, and whether that is all of it."""
        seen: list[tuple[int, Event]] = []
        depth, size = 0, limits.LONGEST_RECORD // 8
        try:
            for event in islice(self._events, _EVENTS_AHEAD):
                seen.append((self._line, event))
                depth += event[0].startswith("start") - event[0].startswith("end")
                if not depth or self._size > size:
                    break
        except self._errors as error:
            raise self._explained(error) from None
        self._events = chain(self._replayed(seen), self._events)
        closing = [("end_map", None)] * depth
        first = next(self._built(iter([*(event for _, event in seen), *closing]), 0), None)
        return first and first.value, not depth

    def _replayed(self, seen: list[tuple[int, Event]]) -> Iterator[Event]:
        for self._line, event in seen:
            yield event

    def pieces(self, depth: int) -> Iterator[Piece]:
        """The values that lie `depth` levels down, and the plain values above them."""
        try:
            yield from self._built(self._events, depth)
        except self._errors as error:
            raise self._explained(error) from None

    def _built(self, events: Iterator[Event], depth: int) -> Iterator[Piece]:
        keys: list[str | None] = []
        for kind, value in events:
            if kind == "map_key":
                keys[-1] = value
            elif kind.startswith("end"):
                keys.pop()
            elif kind.startswith("start") and len(keys) < depth:
                keys.append(None)
            else:
                line, lines = self._line, dict[int, int]()
                yield Piece(line, tuple(keys), self._value(kind, value, events, lines, 0), lines)
                self._size = 0

    def _value(
        self, kind: str, value: Any, events: Iterator[Event], lines: dict[int, int], depth: int
    ) -> Any:
        if kind not in ("start_map", "start_array"):
            return value
        if depth > _DEEPEST:
            raise invalid(tr("nested too deeply"), self._text.file, self._line)
        built: Any = {} if kind == "start_map" else []
        lines[id(built)] = self._line
        key = None
        for kind, value in events:
            if kind == "map_key":
                key = RepeatedKey(value) if value in built else value
                continue
            if kind in ("end_map", "end_array"):
                break
            if kind in ("start_map", "start_array"):
                value = self._value(kind, value, events, lines, depth + 1)
            if key is None:
                built.append(value)
            else:
                built[key] = value
        return built

    def _explained(self, error: Exception) -> AssessorError:
        words = error.args[0] if error.args else ""
        words = words.decode(errors="replace") if isinstance(words, bytes) else str(words)
        reason = words.partition("\n")[0].rpartition("error: ")[2].rstrip(".")
        return invalid(tr("cut short") if "EOF" in reason else reason, self._text.file, self._line)


def _parts(line: bytes) -> Iterator[bytes]:
    """ijson gathers all the events of what it is given, so a long line comes in parts.

    They end at a quote, since ijson reads a string that was cut from its start again.
    """
    start = 0
    while start < len(line):
        quote = _QUOTE.search(line, start + _PART)
        yield line[start : (start := quote.end() if quote else len(line))]


def _standard(data: bytes) -> bytes:
    if b"NaN" in data or b"Infinity" in data:
        data = _NOT_A_NUMBER.sub(
            lambda m: m[1] + (b"null" if m[2] == b"NaN" else b'"%b"' % m[2]), data
        )
    if b"\\ud" in data or b"\\uD" in data:
        data = _ESCAPE.sub(lambda m: rb"\ufffd" if m[1] else m[0], data)
    return data


def invalid(reason: object, file: str, line: int) -> AssessorError:
    return AssessorError(
        tr("This is not valid JSON of records ({reason}).", reason=reason),
        tr("Mend the line, or name the file's format (--format)."),
        file=file,
        line=line,
    )
