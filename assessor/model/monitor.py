"""How a task tells a person what it is doing."""


class Monitor:
    """Collects notices and ignores progress. The window and the command line subclass it."""

    def __init__(self) -> None:
        self.notices: list[str] = []

    def notice(self, text: str) -> None:
        """Say, in a translated sentence, what was read, left out or assumed."""
        self.notices.append(text)

    def progress(self, task: str, done: int, total: int) -> None:
        """Report a step; `total` is 0 where it is unknown. May raise `Cancelled`."""
