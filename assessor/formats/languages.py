"""Topics that come in several languages, as in HC4, NeuCLIR, CLEF and NTCIR."""

from collections.abc import Mapping, Sequence
from typing import Any

from assessor.i18n import tr
from assessor.model import AssessorError

_SAME = {
    "eng": "en", "zho": "zh", "chi": "zh", "ch": "zh", "cs": "zh", "ct": "zh", "fas": "fa",
    "per": "fa", "rus": "ru", "jpn": "ja", "jp": "ja", "kor": "ko", "kr": "ko", "deu": "de",
    "fra": "fr", "spa": "es", "ara": "ar",
}  # fmt: skip


def choose_language(offered: Sequence[str], wanted: str | None, file: str, line: int) -> str:
    """The language that was asked for, as the file spells it, or else the file's first."""
    if wanted is None:
        return offered[0]
    exact, usual = wanted.lower(), _SAME.get(wanted.lower(), wanted.lower())
    matches = [code for code in offered if code.lower() == exact]
    matches += [code for code in offered if _SAME.get(code.lower(), code.lower()) == usual]
    if not matches:
        raise AssessorError(
            tr("The topic has no version in the language “{language}”.", language=wanted),
            tr("Choose from: {names}.", names=", ".join(dict.fromkeys(offered))),
            file=file,
            line=line,
        )
    return matches[0]


def in_language(
    topic: Mapping[str, Any], wanted: str | None, file: str, line: int
) -> Mapping[str, Any]:
    """One version of an HC4 or NeuCLIR topic: a person's wording before a machine's."""
    listed = topic.get("topics")
    versions = [v for v in listed if isinstance(v, dict)] if isinstance(listed, list) else []
    if not versions or not all(isinstance(version.get("lang"), str) for version in versions):
        return topic
    language = choose_language([version["lang"] for version in versions], wanted, file, line)
    version = min(
        (version for version in versions if version["lang"] == language),
        key=lambda version: not str(version.get("source")).startswith(("original", "human")),
    )
    record = {name: value for name, value in topic.items() if name != "topics"} | version
    narratives = record.get("narratives")
    # HC4 has a narrative for each language of documents, with a part for each grade.
    if isinstance(narratives, dict) and all(isinstance(n, dict) for n in narratives.values()):
        shown = {language: narratives[language]} if language in narratives else narratives
        record["narratives"] = None
        record["narrative"] = "\n\n".join(
            f"{grade.replace('_', ' ')} ({code}): {str(words).strip()}"
            for code, parts in shown.items()
            for grade, words in parts.items()
        )
    return record
