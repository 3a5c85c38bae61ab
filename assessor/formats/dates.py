"""The day of a snapshot, as a cell, an option or a file's name gives it."""

import re
import unicodedata
from contextlib import suppress
from datetime import date

from assessor.formats.cells import shortened
from assessor.i18n import tr
from assessor.model import AssessorError

# With the year first, since 01/11/2027 is in January to some, and in November to others.
_DAY = re.compile(
    r"(?<!\d)(?P<year>(19|20)\d\d)(?:[-/._年](?P<month>\d\d?)[-/._月](?P<day>\d\d?)日?"
    r"|(?P<mm>\d\d)(?P<dd>\d\d))(?!\d)"
)
_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"
# These leave no doubt either: 11.01.2027, 11 Jan 2027 and January 11, 2027.
_YEAR_LAST = [
    re.compile(rf"{start}(?P<year>(19|20)\d\d)(?!\d)", re.IGNORECASE)
    for start in (
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.",
        r"(?P<day>\d\d?)[- ](?P<month>[a-z]{3})[a-z]*[-,. ]+",
        r"(?P<month>[a-z]{3})[a-z]*\.? (?P<day>\d\d?),? ",
    )
]
_TIME_AFTER_IT = re.compile(r"^[T_ -]\d\d([-:._]?\d\d){1,2}Z?(?!\d)")


def _day(found: re.Match[str] | None) -> str:
    with suppress(ValueError):
        if found:
            month, day = found["month"] or found["mm"], found["day"] or found["dd"]
            number = int(month) if month.isdecimal() else _MONTHS.index(month.lower()) + 1
            return date(int(found["year"]), number, int(day)).isoformat()
    return ""


def day_of(cell: str) -> str:
    """The day with which a cell begins, like 2027-01-11, or "" if it begins with none."""
    text = unicodedata.normalize("NFKC", cell[:100]).strip()
    return _day(next(filter(None, (form.match(text) for form in (_DAY, *_YEAR_LAST))), None))


def checked_day(text: str, file: str | None = None, line: int | None = None) -> str:
    if day := day_of(text):
        return day
    raise AssessorError(
        tr("“{text}” is not a date with its year first.", text=shortened(text)),
        tr("Write it like {example}.", example="2027-01-11"),
        file=file,
        line=line,
    )


def split_name(name: str) -> tuple[str, str]:
    """`bm25-2027-01-11` is the ranker bm25 on that day. A name without a day stays whole."""
    for found in reversed(list(_DAY.finditer(name))):
        if day := _day(found):
            parts = name[: found.start()], _TIME_AFTER_IT.sub("", name[found.end() :])
            rest = "-".join(filter(None, (part.strip("-_.@ ()") for part in parts)))
            return rest or "results", day
    return name, ""


def today() -> str:
    return date.today().isoformat()


def are_close(days: set[str]) -> bool:
    """Whether one round of queries can have them all, by going on past midnight."""
    return (date.fromisoformat(max(days)) - date.fromisoformat(min(days))).days <= 1
