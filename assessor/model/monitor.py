"""How a task tells a person what it is doing."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from assessor.model.taken import Taken

T = TypeVar("T")


class Routine(str):
    """A notice that only counts what went as expected. Where room is short, it gives way."""

    __slots__ = ()


class Monitor:
    """Collects notices and ignores progress. The window and the command line subclass it."""

    def __init__(self) -> None:
        self.notices: list[str] = []
        self.taken: list[Taken] = []  # what the readers made of each table

    def notice(self, text: str) -> None:
        """Say, in a translated sentence, what was read, left out or assumed."""
        self.notices.append(text)

    def routine(self, text: str) -> None:
        self.notice(Routine(text))

    def progress(self, task: str, done: int, total: int) -> None:
        """Report a step; `total` is 0 where it is unknown. May raise `Cancelled`."""

    def count(self, task: str, things: Iterable[T], total: int) -> Iterator[T]:
        """Pass `things` on, and report each as a step."""
        for done, thing in enumerate(things):
            self.progress(task, done, total)
            yield thing
