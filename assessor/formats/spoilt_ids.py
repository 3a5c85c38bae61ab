"""Ids that a spreadsheet has made into a number, an error or a date, in a file that it saved."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from assessor.i18n import tr
from assessor.model import AssessorError

# No id is meant like these. `1e3` is an id: a spreadsheet writes a sign and two digits.
ROUNDED = r"\d([.,]\d+)?[Ee]\+\d\d\d?"
SHEET_ERROR = r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!)"

_MONTHS = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"
_MONTH = "|".join([*_MONTHS, "Mär", "Mrz", "Mai", "Okt", "Dez"])
# As Excel writes a date in English, German, Chinese and Japanese
_DATE = (
    rf"\d\d?[-.]({_MONTH})(-\d\d)?|({_MONTH})-\d\d|\d\d?月\d\d?日"
    r"|\d\d?/\d\d?/(19|20)\d\d|(19|20)\d\d/\d\d?/\d\d?|\d\d\.\d\d\.(19|20)\d\d"
)
SPOILT = f"{ROUNDED}|{SHEET_ERROR}|{_DATE}"  # it may be
# Ids of the kinds that become dates: 3-1 and MARCH1 do, while 14-35 and TP53 stay.
_LIKE_A_DATE = r"\d{1,4}[-/]\d{1,4}([-/]\d{1,4})?|[A-Za-z]{1,9}-?\d{1,3}"
_DATES = re.compile(rf"\n(?P<id>{_DATE})(?=\n)")
_PADDED = re.compile(r"\n(?P<id>0\d+)(?=\n)")
_SPARED = re.compile(rf"\n(?!(?:{_DATE})\n)(?P<id>{_LIKE_A_DATE})(?=\n)")


def _found(pattern: re.Pattern[str], ids: Iterable[str]) -> Iterator[str]:
    return (found["id"] for found in pattern.finditer("\n" + "\n".join(ids) + "\n"))


def may_become_dates(ids: Collection[str]) -> bool:
    return any(_found(_SPARED, ids)) or any(_found(_DATES, ids))


def refuse_dates(lines: Mapping[str, int], file: str) -> None:
    """`lines` has the ids of one column. A date may be an id, but hardly among short codes."""
    if (date := next(_found(_DATES, lines), "")) and (spared := next(_found(_SPARED, lines), "")):
        raise AssessorError(
            tr(
                "The id “{id}” is a date, among ids such as “{other}”. A spreadsheet has probably "
                "changed it.",
                id=date,
                other=spared,
            ),
            tr("Enter the ids again in a column formatted as text."),
            file=file,
            line=lines[date],
        )


def refuse_spoilt_copies(lines: Mapping[str, int], known: Collection[str], file: str) -> None:
    """Refuse an id that is not `known`, if a spreadsheet makes just that of one that is."""
    origins = _before_they_were_dates(lines) | _before_they_lost_zeros(lines, known)
    spoilt = {id_: own for own, id_ in origins.items() if own in known and id_ not in known}
    if first := min(spoilt, key=lines.__getitem__, default=""):
        raise AssessorError(
            tr(
                "The project has no document “{id}”, but it has “{other}”. A spreadsheet has "
                "probably changed the id.",
                id=first,
                other=spoilt[first],
            ),
            tr("Enter the ids again in a column formatted as text."),
            file=file,
            line=lines[first] or None,
        )


def padded_versions(ids: Collection[str], known: Collection[str]) -> dict[str, str]:
    """The other way round: new ids with leading zeros, each with the known one that lacks them."""
    lost = _before_they_lost_zeros(known, ids) if any(_found(_PADDED, ids)) else {}
    return {padded: bare for padded, bare in lost.items() if bare not in ids}


def _before_they_were_dates(ids: Iterable[str]) -> dict[str, str]:
    """The ids that a spreadsheet would turn into one of these, each with what it becomes."""
    origins: dict[str, str] = {}
    for date in _found(_DATES, ids):
        parts = re.findall(rf"\d+|{'|'.join(_MONTHS)}", date)
        numbers = [_MONTHS.index(part) + 1 if part in _MONTHS else int(part) for part in parts]
        for a, b in (numbers, numbers[::-1]) if len(numbers) == 2 else ():
            origins |= dict.fromkeys(
                (f"{a}-{b}", f"{a}/{b}", f"{a}-{b:02}", f"{a:02}-{b:02}"), date
            )
    return origins


def _before_they_lost_zeros(ids: Collection[str], known: Iterable[str]) -> dict[str, str]:
    """A spreadsheet takes the zeros of all ids or of none."""
    if any(_found(_PADDED, ids)):
        return {}
    return {own: bare for own in _found(_PADDED, known) if (bare := own.lstrip("0") or "0") in ids}
