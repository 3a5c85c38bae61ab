"""Titles and snippets without the markup that an engine put around the query's words."""

import re

from assessor.formats.markup import without_entities
from assessor.text.pages import looks_like_html

_ATTRIBUTES = r"(?:\s[^<>]*+)?"
_HIGHLIGHT = re.compile(rf"<(em|mark|strong|b|hi|span|font){_ATTRIBUTES}>([^<]*+)</\1>", re.I)
_INLINE = re.compile(rf"</?(?:em|mark|strong|b|hi|span|font|i|u|a|sep){_ATTRIBUTES}/?>", re.I)
_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
# Algolia's clients and Bing mark words with these, in place of tags.
_MARKERS = re.compile("__/?ais-highlight__|[\ue000\ue001]")


def plain_snippet(text: str) -> str:
    """A snippet is a piece of a web page, so its tags and entities are never meant as text."""
    if looks_like_html(text):
        return text
    text = _BREAK.sub("\n", _MARKERS.sub("", text))
    # A lone `<a>` or `<b>` may be what the text is about.
    return without_entities(_INLINE.sub("", text) if "</" in text else text).strip()


def plain_title(text: str, query: str) -> str:
    """A title loses its entities, but its tags only if they are an engine's."""
    return plain_snippet(text) if _is_marked(text, query) else without_entities(text)


def without_highlights(text: str, query: str) -> str:
    """A text that may be meant as typed. It is cleaned only if an engine has marked it."""
    return plain_snippet(text) if _is_marked(text, query) else text


def _is_marked(text: str, query: str) -> bool:
    if _MARKERS.search(text):
        return True
    return "</" in text and any(
        mark[1].lower() in ("em", "mark") or mark[2].casefold()[:4] in query.casefold()
        for mark in _HIGHLIGHT.finditer(text)
    )
