"""Started from a file manager, the program has no terminal, and explains in the window."""

import os
import subprocess
import sys

import pytest

from tests.support import campaign, run

# Starts as assessorw.exe does, and writes what its first window says to the file `seen`.
WITHOUT_CONSOLE = """
import os, pathlib, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel
from assessor.cli import main

def look():
    shown = " ".join(w.text() for w in app.allWidgets() if isinstance(w, QLabel) and w.isVisible())
    if wanted in shown:
        pathlib.Path("seen").write_text(shown, "utf-8")
        os._exit(0)

wanted = sys.argv.pop()
sys.stdout = sys.stderr = None
app = QApplication([])
timer = QTimer(interval=20, timeout=look)
timer.start()
main()
"""


def shown_on_start(folder, *arguments, about):
    command = [sys.executable, "-c", WITHOUT_CONSOLE, *arguments, about]
    subprocess.run(command, cwd=folder, timeout=60, check=True)
    return (folder / "seen").read_text("utf-8")


@pytest.fixture(autouse=True)
def english_without_a_screen(monkeypatch, home):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    (home / "window.ini").write_text("[General]\nlanguage=en\n")


def test_a_wrong_file_is_explained(tmp_path):
    (tmp_path / "notes.assessor").write_text("my notes")
    assert "not an Assessor" in shown_on_start(tmp_path, "notes.assessor", about="notes.assessor")


def test_a_work_file_is_explained(tmp_path):
    run(
        "pack", campaign(tmp_path), "--for", "Ann", "-o", package := tmp_path / "a.assessor-package"
    )
    run("send", package, "-o", work := tmp_path / "a.assessor-work")
    assert "merge this file" in shown_on_start(tmp_path, work, about=work.name)


def test_a_data_folder_that_cannot_be_made_is_explained(tmp_path, monkeypatch):
    (tmp_path / "taken").touch()
    monkeypatch.setenv("ASSESSOR_HOME", str(tmp_path / "taken"))
    assert "Check the path" in shown_on_start(tmp_path, about="taken")


def test_a_command_runs_without_a_console(tmp_path):
    script = "import sys; sys.stdout = sys.stderr = None; from assessor.cli import main; main()"
    export = "export", "pool", campaign(tmp_path), "-o", tmp_path / "pool.txt"
    subprocess.run([sys.executable, "-c", script, *export], check=True)
    assert (tmp_path / "pool.txt").read_text("utf-8") == run(*export[:3]).stdout
