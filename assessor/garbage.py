"""When memory is collected, and when it is given back to the system."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def collect_seldom() -> None:
    """A full collection stops every thread, and imports and big tables would set off many."""
    gc.set_threshold(20_000, 20, 1000)
    # The last one, as the program ends, would take a tenth of a second to no purpose.
    atexit.register(gc.freeze)


@contextmanager
def without_collections() -> Iterator[None]:
    """The garbage collector would walk a million labels again and again, and stall the window."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def reuse_freed_memory() -> None:
    """For work that makes large arrays again and again. It saves a fifth of the time.

    Once glibc has freed a large block it reuses memory up to that size, where it would otherwise
    ask the system for fresh pages every time.
    """
    bytes(30_000_000)


def give_back_freed_memory() -> None:
    """After long work, of which glibc would keep hundreds of megabytes."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # other C libraries lack it
            trim(0)
