"""The fields that a reply's hits have, and a guess at which is the id, the title and the text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from assessor.formats.cells import as_text
from assessor.formats.hits import ROLES, tells_the_order
from assessor.formats.paths import finder, path_into
from assessor.text.field_names import names_a_picture, names_an_address

_DEEPEST, _MOST_LEAVES, _MOST_SHOWN, _LONGEST_FIELD = 6, 200, 8, 80
_SAMPLE = 20
_NAMES = {
    "id": "_id id doc_id docid docno objectid sku product_id asin uid uuid key url link",
    "title": "title name product_name product_title headline heading subject label "
    "标题 名称 商品名 タイトル 題名",
    "text": "text body content contents description product_description abstract passage summary "
    "overview snippet answer 正文 内容 描述 本文 説明",
}
_LISTS = "hits", "results", "docs", "documents", "items", "products", "data"
_WRAPPERS = re.compile(r"^((_source|fields|document|payload|metadata|attributes)\.)+")
_THE_THING = re.compile(r"^(p|product|item|doc|node|data|record|entry|article)\.")
_IN_A_LANGUAGE = re.compile(r"\.(en|zh|ja|de|fr|es|ko)([-_][a-z]{2,4})?$")
_SOLR_SUFFIX = re.compile(r"_(t|txt|s|ss|i|f|d|l|b|dt|txt_[a-z]{2,3})$")


class Leaf(NamedTuple):
    path: str
    name: str  # a fit name for a further field
    example: str


def path_to_hits(reply: Any) -> str:
    """That of the likeliest list of objects, which may be empty. "" if there is none."""
    lists = dict(_lists(reply, ""))

    def likelihood(path: str) -> tuple[bool, bool, int]:
        return path.rsplit(".", 1)[-1] in _LISTS, "facet" not in path.lower(), len(lists[path])

    return max(lists, key=likelihood, default="")


def _lists(value: Any, path: str) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(value, list) and all(isinstance(each, dict) for each in value):
        yield path or "@", value
        if len(value) == 1 and path.count(".") < _DEEPEST:  # the reply to a batch of one search
            for key in filter(value[0].__contains__, _LISTS):
                yield from _lists(value[0][key], f"{path}[0].{key}")
    elif isinstance(value, dict) and path.count(".") < _DEEPEST:
        for key, inner in value.items():
            yield from _lists(inner, path_into(path, key))


def leaves_of(hits: Sequence[Any]) -> list[Leaf]:
    """Every field that has a value in one of the first hits. Vectors are left out."""
    found: dict[str, Leaf] = {}
    for hit in hits[:_SAMPLE]:
        for path, example in _leaves(hit, ""):
            if example and len(found) < _MOST_LEAVES:
                name = re.sub(r'"|\[0\]', "", _WRAPPERS.sub("", path))
                found.setdefault(path, Leaf(path, _SOLR_SUFFIX.sub("", name) or name, example))
    return list(found.values())


def _leaves(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if path.count(".") > _DEEPEST:
        return
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, path_into(path, key))
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        yield from _leaves(value[0], f"{path}[0]")
    elif not (isinstance(value, list) and len(value) > 8 and isinstance(value[0], int | float)):
        yield path or "@", as_text(value)


def guessed_fields(hits: Sequence[Any], given: Mapping[str, str]) -> dict[str, str]:
    """The id unless it is given, and all the rest unless anything to show is given."""
    fields, leaves = dict(given), leaves_of(hits)
    if not fields.get("id"):
        unique = [leaf for leaf in leaves if _is_unique(leaf, hits)]
        fields["id"] = _named(unique, _NAMES["id"]) or _named(leaves, "_id id")
    if given.keys() - {"hits", "id"}:
        return fields
    free = [leaf for leaf in leaves if not leaf.name.startswith(("_", "highlight."))]
    pictures = (leaf.path for leaf in free if _is_picture(leaf))
    roles = {role: _named(free, _NAMES[role]) for role in ("title", "text")}
    roles["image"] = next(pictures, "")
    free = [
        leaf
        for leaf in free
        if leaf.path not in (fields["id"], *roles.values())
        and leaf.name != "id"
        and not (tells_the_order(leaf.name, leaf.path) or names_a_picture(leaf.name))
    ]
    wordy = max(filter(_is_prose, free), key=lambda leaf: len(leaf.example), default=None)
    if wordy and not roles["text"] and (len(wordy.example) > _LONGEST_FIELD or not roles["title"]):
        roles["text"] = wordy.path
        free.remove(wordy)
    short = [f for f in free if len(f.example) <= _LONGEST_FIELD or names_an_address(f.name)]
    further = {f.name: f.path for f in short if f.name not in ("hits", *ROLES)}
    chosen = {role: path for role, path in roles.items() if path}
    return fields | chosen | dict(list(further.items())[:_MOST_SHOWN])


def free_name(leaf: Leaf, fields: Mapping[str, str]) -> str:
    """The name under which it can be a further field."""
    name = leaf.name
    while name in ("hits", *ROLES, *fields):
        name += "_"
    return name


def _named(leaves: Sequence[Leaf], names: str) -> str:
    by_name = {leaf.name.lower(): leaf.path for leaf in reversed(leaves)}
    # Failing that, `product.sku` is a sku, and `product.name.zh` a name. `brand.name` is neither.
    inner = {
        _IN_A_LANGUAGE.sub("", _THE_THING.sub("", name)): path for name, path in by_name.items()
    }
    found = (known[name] for known in (by_name, inner) for name in names.split() if name in known)
    return next(found, "")


def _is_unique(leaf: Leaf, hits: Sequence[Any]) -> bool:
    values = [as_text(finder(leaf.path)(hit)) for hit in hits[:_SAMPLE]]
    return all(values) and len(set(values)) == len(values)


def _is_picture(leaf: Leaf) -> bool:
    return names_a_picture(leaf.name) and "/" in leaf.example


def _is_prose(leaf: Leaf) -> bool:
    return " " in leaf.example or not leaf.example.isascii()
