"""What a person can say about a file whose content does not speak for itself."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from assessor.i18n import tr
from assessor.model import AssessorError

ORDERS = "score", "rank"
_TABLES = ("tsv", "csv", "json", "excel", "parquet")

FORMATS: dict[str, tuple[str, ...]] = {
    "topics": ("trec", "xml", "smart", "colon", "lines", *_TABLES),
    "runs": ("trec", "msmarco", "passages", *_TABLES),
    "docs": ("trec", "trecweb", "warc", "smart", "text", "html", *_TABLES),
    "qrels": ("trec", "ntcir", "beir", "smart", "ranklib", *_TABLES),
    "pool": ("pairs", "trec", *_TABLES),
    "results": _TABLES,
    "teams": _TABLES,
}

ROLES: dict[str, tuple[str, ...]] = {
    "topics": ("id", "title", "description", "narrative", "frequency"),
    "runs": ("query_id", "query", "doc_id", "rank", "score", "ranker"),
    "docs": ("id", "title", "text", "html", "picture"),
    "qrels": ("query_id", "query", "doc_id", "relevance", "assessor", "judges"),
    "pool": ("query_id", "query", "doc_id"),
    "results": (
        *("query", "query_id", "doc_id", "rank", "score", "ranker", "title", "snippet"),
        *("relevance", "assessor", "judges", "date", "latency", "picture"),
    ),
    "teams": ("run", "team", "type"),
    "log": ("query", "count"),
}


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """`columns` maps a role to a column's name, its number, a path into JSON, or "none".

    `order` is "score" or "rank", for a run in which the two disagree.
    """

    format: str | None = None
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    language: str | None = None
    grade_map: Mapping[str, int] = field(default_factory=dict)
    order: str | None = None


def parse_grade_map(spec: str) -> dict[str, int]:
    """Read `1=3,2=2,good=1`."""
    pairs = _pairs(filter(str.strip, spec.split(",")), "1=3,2=2,good=1")
    try:
        return {word: int(grade) for word, grade in pairs.items()}
    except ValueError:
        raise AssessorError(
            tr("“{spec}” maps a grade to something other than a whole number.", spec=spec),
            tr("Write it like {example}.", example="1=3,2=2,good=1"),
        ) from None


def parse_columns(specs: Iterable[str]) -> dict[str, str]:
    """Read `id=Doc No`, one role in each."""
    return _pairs(specs, "id=DocNo")


def _pairs(specs: Iterable[str], example: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for spec in specs:
        key, _, value = (part.strip() for part in spec.partition("="))
        if not key or not value or pairs.setdefault(key, value) != value:
            raise AssessorError(
                tr("“{spec}” does not give one name one value.", spec=spec),
                tr("Write it like {example}.", example=example),
            )
    return pairs
