"""Run all benchmarks, or those that are named: python -m benchmarks [NAME]..."""

import compileall
import subprocess
import sys
from pathlib import Path

import assessor

NAMES = """
judging cards documents screens commands scale features team running_a_team
agreement scoring pooling reading frames
adaptive estimates near_duplicates search engines labelling snapshots faults
"""

# Without bytecode, every start looks several times slower.
compileall.compile_dir(Path(assessor.__file__).parent, quiet=1)
failed = []
for name in sys.argv[1:] or NAMES.split():
    print(f"\n{name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode:
        failed.append(name)
sys.exit(f"These did not finish: {', '.join(failed)}" if failed else 0)
