"""Adding 5 million lines of runs and pooling them to depth 100, beside trectools.

trectools may want other libraries than ours, so it can have an environment of its own:

    python -m venv peer && peer/bin/pip install trectools
    python -m benchmarks.pooling peer/bin/python
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import ASSESSOR, process, report
from benchmarks.submissions import write_submissions

PEER = """
import pathlib, sys
from trectools import TrecPoolMaker
files = sorted(map(str, pathlib.Path(sys.argv[1]).iterdir()))
pool = TrecPoolMaker().make_pool_from_files(files, strategy="topX", topX=100).pool
with open(sys.argv[2], "w") as output:
    output.writelines(f"{topic} {doc}\\n" for topic, docs in pool.items() for doc in docs)
"""


def main() -> None:
    peer = sys.argv[1] if sys.argv[1:] else sys.executable
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        project, runs, ours, theirs = (folder / n for n in ("p.assessor", "runs", "ours", "theirs"))
        write_submissions(folder)
        process([*ASSESSOR, "new", project])
        process([*ASSESSOR, "add", "topics", project, folder / "topics.tsv"])
        adding, megabytes = process([*ASSESSOR, "add", "runs", project, runs])
        pooling, pooling_megabytes = process([*ASSESSOR, "pool", project, "--depth", 100])
        report("add runs: 100 runs of 50,000 lines", adding, "s")
        report("pool --depth 100", pooling, "s")
        report("Memory of the larger", max(megabytes, pooling_megabytes), "MB", most=600)
        if subprocess.run([peer, "-c", "import trectools"], capture_output=True).returncode:
            print(f"Skipped the comparison. {__doc__}")
            return
        time, megabytes = process([peer, "-c", PEER, runs, theirs])
        report("trectools", time, "s")
        report("trectools: memory", megabytes, "MB")
        report("add runs and pool against trectools", time / (adding + pooling), "×", least=3)
        process([*ASSESSOR, "export", "pool", project, "-o", ours])
        one, other = (set(file.read_text().splitlines()) for file in (ours, theirs))
        # They differ only where scores tie at the hundredth rank.
        report(f"Items in only one of the two pools, of {len(one):,}", len(one ^ other))


if __name__ == "__main__":
    main()
