"""Agreement on 260,000 judgments, beside a script of krippendorff, scikit-learn and statsmodels."""

import json
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from benchmarks.campaigns import USUAL, make_project
from benchmarks.measure import ASSESSOR, process, report

# It reads a CSV file of the judgments, and computes no interval.
PEER = """
import sys, krippendorff, pandas
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa
rows = pandas.read_csv(sys.argv[1], usecols=range(4))
table = rows.pivot(index=["query_id", "doc_id"], columns="assessor", values="relevance")
if sys.argv[2:]:
    from itertools import combinations
    from sklearn.metrics import cohen_kappa_score
    for a, b in combinations(table, 2):
        shared = table[[a, b]].dropna()
        for weights in (None, "linear", "quadratic"):
            print(cohen_kappa_score(shared[a], shared[b], weights=weights))
        print(krippendorff.alpha(shared.T.to_numpy(), level_of_measurement="ordinal"))
else:
    for level in ("ordinal", "nominal", "interval"):
        print(krippendorff.alpha(table.T.to_numpy(), level_of_measurement=level))
    print(fleiss_kappa(aggregate_raters(table.stack().dropna().to_numpy().reshape(-1, 2))[0]))
"""


def main(folder: Path) -> None:
    project, rows = make_project(folder / "p.assessor", replace(USUAL, runs=0)), folder / "rows.csv"
    process([*ASSESSOR, "export", "judgments", project, "-o", rows])
    for options, column in (([], "alpha"), (["--by", "pair"], "kappa")):
        ours = [*ASSESSOR, "agreement", project, "--format", "json", *options]
        theirs = [sys.executable, "-c", PEER, rows, *options]
        figure = json.loads(subprocess.check_output(ours, stderr=subprocess.DEVNULL))[0][column]
        assert abs(figure - float(subprocess.check_output(theirs).split()[0])) < 1e-9
        own, peer = (sorted(process(each)[0] for _ in range(3))[1] for each in (ours, theirs))
        name = " ".join(["agreement", *options])
        report(name, own, "s")
        report(f"{name}: the script", peer, "s")
        report(f"{name} against the script", peer / own, "×", least=2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
