"""A lead's features through the command line, the window and Python, on two sizes of project.

python -m benchmarks.features Large   # on a million judgments and 10,000 queries

A command is timed as a whole process, and Python as a call on an open project. The window is
timed from the first click, through any preview and question, until its screen is up to date. Its
pauses leave out the loading of pandas and pyarrow, which this process has already.
"""

import os
import shlex
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path

from assessor.api import open_project
from assessor.campaign import backing_up, projects
from assessor.model import Monitor
from benchmarks.driving import DrivenWindow, noted_failures
from benchmarks.feature_inputs import PROJECT, SHAPES, serving
from benchmarks.feature_stories import STORIES, Step
from benchmarks.measure import ASSESSOR, process, report, seconds

Figures = Iterator[tuple[str, str, float]]  # a step, a column and its figure
COLUMNS = {"command": ".2f", "window": ".2f", "pause": ".0f", "Python": ".2f"}


def by_command(steps: list[Step]) -> Figures:
    for step in steps:
        words = [PROJECT if word == "P" else word for word in shlex.split(step.command)]
        step.before and step.before()
        yield step.name, "command", process([*ASSESSOR, *words]).seconds


def in_the_window(steps: list[Step]) -> Figures:
    failures, window = noted_failures(), DrivenWindow(Path(PROJECT).absolute())
    for step in steps:
        step.before and step.before()
        if step.screen:
            window.finish_chores()
            window.go(step.screen)
        window.watch_for_pauses()
        yield step.name, "window", seconds(lambda step=step: step.window(window))
        yield step.name, "pause", 1000 * window.longest_pause
        assert not failures, f"{step.name}: {failures[0]}"
    assert window.dialog is None
    window.close()


def in_python(steps: list[Step]) -> Figures:
    with open_project(PROJECT) as project:
        for step in steps:
            if step.python:
                step.before and step.before()
                yield step.name, "Python", seconds(lambda step=step: step.python(project))


def played(play: Callable[[list[Step]], Figures], steps: list[Step], inputs: Path) -> Figures:
    """On a copy of the inputs that has had its hourly backup."""
    with chdir(shutil.copytree(inputs, inputs.with_name(play.__name__))):
        with projects.open_project(Path(PROJECT)) as db:
            backing_up.back_up(db, Monitor())
        yield from play(steps)


def outcome(folder: Path) -> object:
    with open_project(folder / PROJECT) as project:
        return len(project.pool()), project.qrels(resolve="majority").to_numpy().tolist()


def main(sizes: list[str], url: str) -> None:
    figures: dict[str, dict[tuple[str, str], float]] = defaultdict(dict)
    for size in sizes:
        for make, story in STORIES:
            with tempfile.TemporaryDirectory() as name:
                folder, steps = Path(name), story(SHAPES[size], url)
                os.environ["ASSESSOR_HOME"] = str(folder / "home")
                (inputs := folder / "inputs").mkdir()
                with chdir(inputs):
                    make(SHAPES[size], url)
                for play in (by_command, in_the_window, in_python):
                    for step, column, figure in played(play, steps, inputs):
                        figures[step][size, column] = figure
                assert outcome(folder / "by_command") == outcome(folder / "in_the_window")
    print("Seconds, and the longest pause of the window's thread in milliseconds")
    print(f"{'':<30}" + "".join(f"{size:>9}{'':27}" for size in sizes).rstrip())
    print(f"{'':<30}" + "".join(f"{column:>9}" for column in COLUMNS) * len(sizes))
    for step, own in figures.items():
        cells = (
            format(own[size, column], form) if (size, column) in own else ""
            for size in sizes
            for column, form in COLUMNS.items()
        )
        print(f"{step:<30}" + "".join(f"{cell:>9}" for cell in cells).rstrip())
    pauses = {
        f"{step}, {size}": own[size, "pause"] for step, own in figures.items() for size in sizes
    }
    worst = max(pauses, key=pauses.get)
    report(f"The longest pause ({worst})", pauses[worst], "ms", most=100)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # The stand-in for a model wants no key, so the lead's own keyring is left alone.
    os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.null.Keyring"
    with serving() as address:
        main(sys.argv[1:] or ["Small", "Usual"], address)
