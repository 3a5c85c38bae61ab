"""The program as its own process, on an X server, with keys from outside."""

import os
import random
import shutil
import subprocess
import sys
import time

import pytest

from assessor.ui import system
from benchmarks.display import virtual_screen
from tests.support import campaign, qrels, refused, run

needs_x = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@needs_x
@pytest.mark.parametrize("seed", [1, 2])
def test_every_grade_that_the_screen_moved_on_from_survives_a_kill(tmp_path, seed):
    project = campaign(tmp_path, {"7": "tides"}, {f"d{n}": f"Text {n}." for n in range(60)})
    chance, given = random.Random(seed), {}
    with virtual_screen() as variables:
        environment = os.environ | variables

        def xdotool(*words):
            command = ["xdotool", *words]
            return subprocess.run(
                command, env=environment, capture_output=True, text=True, timeout=60
            ).stdout.strip()

        def next_item(after):
            deadline = time.monotonic() + 30
            while (item := tuple(xdotool("getwindowname", window).split()[:3:2])) == after:
                assert time.monotonic() < deadline
            return item

        command = [sys.executable, "-m", "assessor", "open", project, "--as", "Ann"]
        with subprocess.Popen(command, env=environment) as program:
            try:
                window = xdotool(
                    "search", "--sync", "--onlyvisible", "--name", "^7 .* d[0-9]"
                ).split()[0]
                xdotool("windowfocus", "--sync", window)
                time.sleep(0.3)
                item = next_item(None)
                for _ in range(chance.randint(10, 30)):
                    given[item] = grade = chance.randrange(4)
                    xdotool("key", chance.choice([f"{grade}", f"KP_{grade}", f"shift+{grade}"]))
                    item = next_item(item)
                xdotool("key", "--delay", "0", "3")
            finally:
                program.kill()
    assert qrels(project) in (given, given | {item: 3})
    run("check", project)


@pytest.fixture
def no_display(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only Linux can lack a display")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


def test_without_a_display_the_window_says_so(no_display, project):
    assert "no display" in refused(project)


def test_a_missing_x11_library_is_named_with_the_command_that_installs_it(no_display, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":99")
    monkeypatch.setattr(system, "_loads", lambda library: "cursor" not in library)
    assert "install" in (message := refused())
    assert "libxcb-cursor0" in message


def test_without_a_display_the_demo_makes_the_sample_and_says_how_to_open_it(no_display, home):
    first = run("demo")
    assert "simulated" in first.stdout
    assert f"open {home / 'Sample.assessor'}" in first.stderr
    made = (home / "Sample.assessor").read_bytes()
    run("demo")
    assert (home / "Sample.assessor").read_bytes() == made
