"""Words that people read, in their language. The window plugs in Qt's translator."""

from collections.abc import Callable, Iterable, Sequence
from string import Formatter

_look_up: Callable[[str], str] = str


class _Plurals(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if "|" not in format_spec:
            return format(value, format_spec)
        one, many = format_spec.split("|")
        return (one if value == 1 else many).replace("#", f"{value:,}")


def translate_with(look_up: Callable[[str], str]) -> None:
    global _look_up
    _look_up = look_up


def tr(text: str, /, **values: object) -> str:
    """Translate `text` and fill in its fields. `{n:# topic|# topics}` picks the plural."""
    words = _look_up(text)
    if not values:
        return words
    # Python's own way is five times as quick, which shows in a table of 100,000 topics.
    return _Plurals().vformat(words, (), values) if "|" in words else words.format_map(values)


def phrase(text: str) -> str:
    """Mark a constant for translation, where `tr` is called on it later."""
    return text


def some(names: Sequence[str], most: int = 5) -> str:
    """The first few of a long list, for a message."""
    shown = ", ".join(names[:most])
    if len(names) <= most:
        return shown
    return tr("{names} and {n:,} more", names=shown, n=len(names) - most)


def choose_one_of(names: Iterable[str]) -> str:
    """The remedy for a name that is unknown, unless there is nothing to choose from."""
    known = list(names)
    return tr("Choose one of: {names}.", names=some(known, 20)) if known else ""
