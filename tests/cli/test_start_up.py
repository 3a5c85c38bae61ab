import os
import subprocess
import sys

from tests.leading import file, new, ranking

SCRIPT = """
import sys
from assessor.cli import main
for command in sys.argv[1:]:
    sys.argv[1:] = command.split()
    try:
        main()
    except SystemExit as stop:
        assert not stop.code
assert not {"pandas", "PySide6"} & set(sys.modules)
"""


def test_the_usual_commands_work_in_a_c_locale_and_load_neither_pandas_nor_qt(tmp_path):
    project = new(tmp_path).name
    file(tmp_path, "t.tsv", "7\t京都")
    file(tmp_path, "d.tsv", "p1\t京都の紅葉")
    file(tmp_path, "r", ranking("p1 p2", "7 8"))
    file(tmp_path, "q", "7 0 p1 1")
    commands = [
        "add topics {} t.tsv", "add runs {} r", "add docs {} d.tsv", "pool {} --budget 2",
        "add qrels {} q --assessor Ann", "baseline {} --ranker bm25", "score {}",
        "score --qrels q r", "export docs {}",
    ]  # fmt: skip
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, *(command.format(project) for command in commands)],
        cwd=tmp_path,
        env=os.environ
        | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr
    assert "京都の紅葉".encode() in done.stdout
