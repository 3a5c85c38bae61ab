"""Nested JSON as rows, by a path for each column.

A path is JMESPath. Where it fans out, over a list (`hits[]`) or over a map (`ratings.*` for the
values, `ratings.keys(@)` for the keys), each element makes a row. Paths that begin alike stay in
step, so `queries[].text` is repeated beside every `queries[].hits[].id` of its own query.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from assessor.formats.cells import flattened
from assessor.i18n import tr
from assessor.model import AssessorError

KEYS = "keys(@)"
_PLAIN_FIELDS = "***"
_FAN_OUT = re.compile(r"(\[\*?\]|(?:^|(?<=\.))\*)")
_DOTTED = re.compile(r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)+", re.ASCII)
_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)

Finder = Callable[[Any], Any]
Cells = dict[str, Any]


def is_path(column: str) -> bool:
    return bool(re.search(r"[\[*(]", column))


def finder(expression: str) -> Finder:
    """A function that gives what the expression finds in a value, or None."""
    if expression in ("", "@"):
        return lambda value: value
    if re.fullmatch(r"[\w -]+", expression):  # most are plain names, and need no library
        return lambda value: value.get(expression) if isinstance(value, dict) else None
    if _DOTTED.fullmatch(expression):  # ten times as quick as by the library
        return partial(_at, expression.split("."))
    import jmespath
    from jmespath.exceptions import JMESPathError, JMESPathTypeError

    def refused(error: Exception) -> AssessorError:
        return AssessorError(
            tr(
                "“{path}” is not a valid path ({reason}).",
                path=expression,
                reason=str(error).splitlines()[0].rstrip(":"),
            ),
            tr("Write it like {example}.", example="queries[].hits[].id"),
        )

    try:
        compiled = jmespath.compile(expression)
    except JMESPathError as error:
        raise refused(error) from None

    def find(value: Any) -> Any:
        try:
            return compiled.search(value)
        except (JMESPathTypeError, TypeError):
            return None
        except JMESPathError as error:
            raise refused(error) from None

    return find


def _at(keys: list[str], value: Any) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


@dataclass
class Level:
    """The columns that one element gives, and the lists and maps that fan out below it."""

    find: Finder
    is_map: bool = False
    key_columns: list[str] = field(default_factory=list)
    columns: dict[str, Finder] = field(default_factory=dict)
    below: dict[tuple[str, bool], "Level"] = field(default_factory=dict)

    @classmethod
    def of(cls, paths: Mapping[str, str]) -> "Level":
        root = cls(finder("@"))
        for name, path in paths.items():
            wants_key = path.endswith(KEYS)
            *steps, last = _FAN_OUT.split(path.removesuffix(KEYS) + "*" * wants_key)
            level = root
            for step, mark in zip(steps[::2], steps[1::2], strict=True):
                at = step.strip("."), mark == "*"
                level = level.below.setdefault(at, cls(finder(at[0]), at[1]))
            if wants_key:
                level.key_columns.append(name)
            else:
                level.columns[name] = finder(last.strip("."))
        return root

    def rows(self, value: Any, above: Cells, source: Any = None) -> Iterator[tuple[Any, Cells]]:
        """Each row, after the innermost object that it came from.

        An element with nothing below it still gives a row, as a query without results does.
        """
        cells = dict(above)
        for name, find in self.columns.items():
            found = find(value)
            if name.startswith(_PLAIN_FIELDS) and isinstance(found, dict):
                cells |= {k: v for k, v in found.items() if not isinstance(v, dict | list)}
            elif name.startswith("**"):
                cells |= {k: v for k, v in _fields(found).items() if k not in cells}
            else:
                cells[name] = found
        rows: Iterator[tuple[Any, Cells]] = iter(
            [(value if isinstance(value, dict) else source, cells)]
        )
        for level in self.below.values():
            rows = level._crossed(rows, level.find(value))
        return rows

    def _crossed(
        self, rows: Iterator[tuple[Any, Cells]], found: Any
    ) -> Iterator[tuple[Any, Cells]]:
        if self.is_map:
            elements = list(found.items()) if isinstance(found, dict) else []
        else:
            elements = list(enumerate(found)) if isinstance(found, list) else []
        for source, cells in rows:
            if not elements:
                yield source, cells
            for key, element in elements:
                yield from self.rows(element, cells | dict.fromkeys(self.key_columns, key), source)


def plain_fields(level: str) -> str:
    """The name that stands for the plain values of the objects at the path `level`."""
    return _PLAIN_FIELDS + level


def _fields(found: Any) -> Cells:
    """An object's fields as cells. Quepid keeps a document's as JSON inside a string."""
    if isinstance(found, str):
        with suppress(ValueError, RecursionError):
            found = json.loads(found)
    return flattened(found) if isinstance(found, dict) else {}


def levels_of(path: str) -> list[str]:
    """The paths of the elements on the way: of `a[].b[].c` they are ``, `a[]` and `a[].b[]`."""
    return ["", *(path[: mark.end()] for mark in _FAN_OUT.finditer(path))]


def path_into(path: str, key: str) -> str:
    """The path of this key of the object at `path`."""
    quoted = key if _NAME.fullmatch(key) else json.dumps(key, ensure_ascii=False)
    return f"{path}.{quoted}" if path else quoted


def paths_in(value: Any, start: str = "", depth: int = 0) -> list[str]:
    """The paths of a value's leaves, for a person to choose from."""
    if depth > 12 or not isinstance(value, dict | list):
        return [start]
    dot = "." if start else ""
    found, children = [], list[tuple[str, Any]]()
    if isinstance(value, list):
        children = [(f"{start}[]", element) for element in value[:20]]
    elif len(value) > 40 or (value and all(re.search(r"\d", key) for key in value)):
        found = [f"{start}{dot}{KEYS}"]
        children = [(f"{start}{dot}*", element) for element in list(value.values())[:20]]
    else:
        children = [(path_into(start, key), element) for key, element in value.items()]
    for path, element in children:
        found += paths_in(element, path, depth + 1)
    return list(dict.fromkeys(found))
