"""The Linux install script, on a stand-in bundle and a private home folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="installs on Linux")

ROOT = Path(__file__).parents[2]


def test_install_twice_then_remove_leaves_the_users_work(tmp_path):
    bundle = shutil.copytree(ROOT / "packaging/linux", tmp_path / "my bundle")
    shutil.copy(ROOT / "resources/icons/assessor.svg", bundle)
    shutil.copy(shutil.which("sh"), bundle / "assessor")
    local = tmp_path / "my home/.local"
    work = local / "share/assessor/sample.assessor"
    work.parent.mkdir(parents=True)
    work.write_text("judgments")
    program = local / "lib/relevance-assessor"
    entry = local / "share/applications/assessor.desktop"
    variables = {"HOME": str(local.parent), "PATH": os.environ["PATH"]}

    for folder in (bundle, program):
        subprocess.run([folder / "install.sh"], env=variables, check=True)
        assert subprocess.check_output([local / "bin/assessor", "-c", "echo ran"]) == b"ran\n"
        commands = [line for line in entry.read_text("utf-8").splitlines() if "Exec=" in line]
        assert commands == [f'Exec="{program}/assessor" %f']

    subprocess.run([program / "install.sh", "--remove"], env=variables, check=True)
    assert not program.exists()
    assert not entry.exists()
    assert work.read_text() == "judgments"
