"""How soon the window starts, how soon each screen fills, and the window's longest pause.

python -m benchmarks.screens Runs Topics   # on 1,000 runs and on 100,000 topics
"""

import multiprocessing
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from assessor.campaign.demo import sample
from benchmarks.campaigns import LARGE, MANY_RUNS, MANY_TOPICS, USUAL, make_project
from benchmarks.display import on_scratch_desktop
from benchmarks.judging import judge, report_steps, resident_megabytes
from benchmarks.measure import ASSESSOR, process, report
from benchmarks.windows import TimedWindow, pause

_SIZES = {
    "Sample": None,
    "Usual": USUAL,
    "Large": LARGE,
    "Runs": MANY_RUNS,
    "Topics": replace(MANY_TOPICS, disputed_topics=50),
}
# The real command, which here also prints when it first paints and first shows a document.
_REPORTING = """
import os, sys, time
from assessor.cli import main
from assessor.ui.window import Window
def paint(self, event, usual=Window.paintEvent):
    Window.paintEvent = usual
    print(time.time(), flush=True)
    usual(self, event)
def title(self, text):
    judging = self.file_view and self.file_view.front.judging
    if judging and judging.attention.has_seen_item():
        print(time.time(), flush=True)
        os._exit(0)
Window.paintEvent, Window.setWindowTitle = paint, title
main()
"""


def start_up(what: str, project: Path) -> None:
    def once() -> list[float]:
        start = time.time()
        command = [sys.executable, "-c", _REPORTING, "open", project, "--as", "assessor 1"]
        lines = subprocess.run(command, capture_output=True, check=True, timeout=60).stdout.split()
        return [float(line) - start for line in (lines[0], lines[-1])]

    report(f"{what}: the first document, at a person's very first start", once()[1], "s", most=1.2)
    paints, documents = map(sorted, zip(*(once() for _ in range(5)), strict=True))
    report(f"{what}: the window paints", paints[2], "s", most=0.4)
    report(f"{what}: the first document shows", documents[2], "s", most=1.2)


def screens(what: str, project: Path) -> None:
    start = time.perf_counter()
    window = TimedWindow(project)
    report(f"{what}: opening, to a full Overview", time.perf_counter() - start, "s")
    window.watch_for_pauses()
    window.finish_chores()
    report(
        f"{what}: longest pause during backup and near-duplicates",
        window.longest_pause * 1000,
        "ms",
        most=100,
    )
    file_view, pauses = window.file_view, {}

    def timed(name: str, act, most: float | None = None) -> None:
        window.watch_for_pauses()
        start = time.perf_counter()
        act()
        window.settle()
        report(
            f"{what}: {name}",
            time.perf_counter() - start,
            "s",
            most=most if what == "Usual" else None,
        )
        pause(150)  # a chart may follow
        window.settle()
        pauses[name] = window.longest_pause * 1000

    def settled(name: str) -> None:
        file_view.go(name)
        file_view.front.basis.keep_rule("majority")

    file_view.access.person = "Lead"
    for name in ("collection", "pool", "team", "agreement", "disagreements"):
        timed(
            f"{name.title()} screen",
            lambda name=name: file_view.go(name),
            1 if name == "agreement" else None,
        )
    timed("Scores screen", lambda: settled("scores"))
    timed("Export screen", lambda: settled("export"))
    timed("back to Disagreements", lambda: file_view.go("disagreements"))
    timed("a ruling, to the refreshed queue", lambda: window.press("1"))
    filled = []
    file_view.screens["scores"].views["ranking"].table.rows.modelReset.connect(
        lambda: filled.append(time.perf_counter())
    )
    start = time.perf_counter()
    timed("the whole Scores screen after it", lambda: file_view.go("scores"))
    report(
        f"{what}: its table, rescored",
        filled[0] - start,
        "s",
        most=0.2 if what == "Usual" else None,
    )
    timed("audit", lambda: file_view.front.show_view("audit", []), 10)
    file_view.go("pool")
    window.settle()
    timed("the pool's items", lambda: file_view.front.tabs.setCurrentIndex(2))
    timed("Judge screen", lambda: file_view.go("judge"))
    worst = max(pauses, key=pauses.get)
    report(f"{what}: longest pause ({worst})", pauses[worst], "ms", most=100)
    report(f"{what}: memory, after all the screens", resident_megabytes(), "MB", most=1500)
    window.close()


def in_a_package(what: str, project: Path) -> None:
    """One person has all the topics."""
    package = project.with_suffix(".assessor-package")
    process([*ASSESSOR, "pack", project, "--for", "Newcomer", "-o", package])
    start = time.perf_counter()
    window = TimedWindow(package)
    report(f"{what}: opening a package of everything", time.perf_counter() - start, "s", most=30)
    window.finish_chores()
    window.file_view.front.judging.welcome.hide()
    report_steps(f"{what}, in that package", judge(window, 200))
    window.close()


def in_a_child(benchmark: Callable[[str, Path], None], what: str, project: Path) -> None:
    child = multiprocessing.get_context("spawn").Process(target=benchmark, args=[what, project])
    child.start()
    child.join()
    if child.exitcode:
        raise SystemExit(child.exitcode)


def main(folder: Path) -> None:
    report(
        "assessor --help",
        sorted(process([*ASSESSOR, "--help"])[0] for _ in range(5))[2],
        "s",
        most=0.2,
    )
    for what in sys.argv[1:] or ("Sample", "Usual", "Large"):
        path, size = folder / f"{what}.assessor", _SIZES[what]
        project = make_project(path, size) if size else sample(path)
        start_up(what, project)
        # In a process of its own, so that its memory holds nothing of the making of the project
        in_a_child(screens, what, project)
        if what == "Topics":
            in_a_child(in_a_package, what, project)


if __name__ == "__main__":
    on_scratch_desktop(main)
