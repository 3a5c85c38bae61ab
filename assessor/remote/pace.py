"""When a host may next be asked: by our own limit, and by the pauses that it asks for."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from threading import Lock


class Pace:
    def __init__(self, rate: float) -> None:
        self._gap = 1 / rate if rate > 0 else 0.0
        self._next: dict[str, float] = defaultdict(float)
        self._lock = Lock()

    def wait_for_turn(self, host: str, sleep: Callable[[float], None]) -> None:
        """A turn is taken only when it has come, so that a pause holds back all who wait."""
        left = 0.0
        while True:
            sleep(left)
            with self._lock:
                now = time.monotonic()
                if (left := self._next[host] - now) <= 0:
                    self._next[host] = now + self._gap
                    return

    def hold(self, host: str, seconds: float) -> None:
        with self._lock:
            self._next[host] = max(self._next[host], time.monotonic() + seconds)


def asked_pause(headers: Mapping[str, str]) -> float | None:
    """The seconds of Retry-After, which is a number or a date."""
    asked = headers.get("Retry-After", "").strip()
    if asked.replace(".", "", 1).isdecimal():
        return float(asked)
    try:
        return max(0.0, (parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError, OverflowError):
        return None
