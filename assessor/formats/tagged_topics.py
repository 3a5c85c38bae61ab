"""Topics in TREC's SGML, and in the XML of the Web, COVID, CLEF and NTCIR tracks."""

import re
from collections.abc import Iterator

from assessor.formats.decoding import Text
from assessor.formats.languages import choose_language
from assessor.formats.markup import (
    Element,
    attributes_of,
    elements,
    plain,
    unwrapped,
    without_comments,
)
from assessor.formats.table import Request, Row
from assessor.i18n import tr
from assessor.model import AssessorError

_RECORD_TAGS = "top", "topic", "inex_topic", "query", "question", "q"
_LABEL = re.compile(
    r"(Number|Topic|Title|Description|Narrative|Domain|Summary|Nationality|Time"
    r"|(?:Concept|Factor|Definition)(?:\(s\)|s)?)(?:[ \t]*:|[ \t\r]*\n(?=\s*\S))",
    re.IGNORECASE,
)
_FULL_NAMES = {
    "dom": "domain", "smry": "summary", "con": "concepts", "conc": "concepts", "fac": "factors",
    "def": "definitions", "nat": "nationality", "subtopic": "subtopics",
}  # fmt: skip
_PREFIXED = re.compile(r"([a-z]{1,2})-(title|desc|narr)")


def tagged_rows(text: Text, request: Request) -> Iterator[Row]:
    markup = without_comments(text.whole())
    for name in _RECORD_TAGS:
        if openings := list(re.finditer(rf"<{name}(\s[^<>]*)?>", markup, re.IGNORECASE)):
            break
    closing = re.compile(rf"</{name}\s*>", re.IGNORECASE)
    line, at = 1, 0
    for opening, following in zip(openings, [*openings[1:], None], strict=False):
        line, at = line + markup.count("\n", at, opening.start()), opening.start()
        body, *after = closing.split(markup[opening.end() : following and following.start()])
        if len(after) > 1 or (not after and not following and closing.search(markup)):
            raise AssessorError(
                tr("A record is cut short: its <{tag}> or </{tag}> is missing.", tag=name),
                tr("Mend or remove the record."),
                file=text.file,
                line=line,
            )
        parts = _one_language(list(elements(body)), request, text.file, line)
        yield line, _row(parts, attributes_of(opening[1] or ""))


def _one_language(parts: list[Element], request: Request, file: str, line: int) -> list[Element]:
    """CLEF writes `<EN-title>` or `<title lang="en">`. Other languages become further fields."""
    coded = []
    for part in parts:
        prefixed = _PREFIXED.fullmatch(part.name)
        code, name = prefixed.groups() if prefixed else (part.attributes.get("lang", ""), part.name)
        coded.append((code, part._replace(name=name)))
    if not (offered := [code for code, _ in coded if code]):
        return parts
    language = choose_language(offered, request.language, file, line)
    return [
        part if code in ("", language) else part._replace(name=f"{part.name} ({code})")
        for code, part in coded
    ]


def _row(parts: list[Element], row: dict[str, str]) -> dict[str, str]:
    for name, attributes, content, _ in parts:
        if name == "subtopics" and "<" in content:
            _row(list(elements(content)), row)
            continue
        words = plain(re.sub(r"(</\w+>)", r"\1\n\n", content))
        words = unwrapped(words[label.end() :] if (label := _LABEL.match(words)) else words)
        if not words:
            continue
        if name == "subtopic" and attributes:
            words = f"[{' '.join(attributes.values())}] {words}"
        name = _FULL_NAMES.get(name, name or "text")
        row[name] = f"{row[name]}\n{words}" if name in row else words
    return row
