"""What the benchmarks share: timing a call or a whole process, and printing a figure."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ASSESSOR = [sys.executable, "-m", "assessor"]


def seconds(work: Callable[[], object], repeat: int = 1) -> float:
    """The median time of `work`."""
    times = []
    for _ in range(repeat):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def process(command: Sequence[str | Path | int]) -> tuple[float, float]:
    """Run a command to its end, and return its seconds and its peak megabytes (Linux)."""
    # A child's peak starts at its parent's size, so a small launcher stands between.
    launcher = (
        "import resource, subprocess, sys, time\n"
        "start = time.perf_counter()\n"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)\n"
        "peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss\n"
        "print(time.perf_counter() - start, peak / 1024)"
    )
    done = subprocess.run(
        [sys.executable, "-c", launcher, *map(str, command)], capture_output=True, text=True
    )
    if done.returncode:
        raise SystemExit(done.stderr)
    elapsed, megabytes = map(float, done.stdout.split())
    return elapsed, megabytes


def report(
    what: str,
    value: float,
    unit: str = "",
    *,
    most: float | None = None,
    least: float | None = None,
) -> None:
    """Print one figure, with its target and whether it was met."""
    verdict = ""
    if most is not None:
        verdict = f"at most {most:g}: {'met' if value <= most else 'MISSED'}"
    if least is not None:
        verdict = f"at least {least:g}: {'met' if value >= least else 'MISSED'}"
    print(f"{what:<68} {value:>9.4g} {unit:<5} {verdict}".rstrip(), flush=True)


def public_data() -> Path:
    folder = os.environ.get("ASSESSOR_TEST_DATA")
    if not folder:
        print("Skipped: set ASSESSOR_TEST_DATA to the folder of public campaign data.")
        raise SystemExit(0)
    return Path(folder)
