"""What the set-up script decides to run. Nothing is really installed here."""

import os
import shutil
import subprocess
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def bootstrap(tmp_path):
    for name in ("packaging/bootstrap.py", "assessor/ui/system.py", "pyproject.toml"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    spec = spec_from_file_location("bootstrap", tmp_path / "packaging/bootstrap.py")
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    module.PYTHON.parent.mkdir(parents=True)
    module.PYTHON.touch()
    return module


def record(monkeypatch, failing=None):
    commands = []

    def run(command):
        commands.append(command)
        return subprocess.CompletedProcess(command, int(failing in command))

    monkeypatch.setattr(subprocess, "run", run)
    return commands


def test_pip_runs_again_only_when_pyproject_changed(bootstrap, monkeypatch):
    commands = record(monkeypatch)
    bootstrap.install("test")
    bootstrap.install("test")
    assert sum("pip" in command for command in commands) == 1
    (bootstrap.ROOT / "pyproject.toml").write_text("# changed")
    bootstrap.install("test")
    assert sum("pip" in command for command in commands) == 2


def test_a_failed_install_is_tried_again(bootstrap, monkeypatch):
    record(monkeypatch, failing="pip")
    for _ in range(2):
        with pytest.raises(SystemExit, match="pip could not install"):
            bootstrap.install("demo")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")
def test_an_ordinary_user_is_given_the_command(bootstrap, monkeypatch, capsys):
    commands = record(monkeypatch)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    bootstrap.provide(["libegl1", "xvfb"])
    assert "sudo apt-get install -y libegl1 xvfb\n" in capsys.readouterr().err
    assert commands == []
