"""A virtual X screen, so that a window is real and yet disturbs nobody."""

import multiprocessing
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def virtual_screen() -> Iterator[dict[str, str]]:
    """Start Xvfb, and yield the variables that send a Qt program to it."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x720x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


def on_scratch_desktop(benchmark: Callable[[Path], None]) -> None:
    """Run a benchmark in a temporary folder, with its windows on a virtual screen."""
    with virtual_screen() as variables, tempfile.TemporaryDirectory() as folder:
        os.environ.update(variables, ASSESSOR_HOME=str(Path(folder, "home")))
        # In a child, which has let go of the screen before that is closed
        child = multiprocessing.get_context("spawn").Process(target=benchmark, args=[Path(folder)])
        child.start()
        child.join()
    raise SystemExit(child.exitcode)
