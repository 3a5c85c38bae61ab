"""The files of a usual campaign: 100 runs of 1,000 results for 50 topics, with topics and qrels."""

from pathlib import Path

import numpy as np

TOPICS, RUNS, RESULTS = range(301, 351), 100, 1000
_RETRIEVABLE, _JUDGED = 10_000, 1300  # for each topic


def write_submissions(folder: Path, blanks: tuple[str, ...] = (" ", "\t", "  ")) -> None:
    """Write `topics.tsv`, `qrels`, `teams.tsv` and `runs/`. About a tenth of the results tie."""
    rng = np.random.default_rng(1)
    merit = -np.sort(-rng.normal(size=(len(TOPICS), _RETRIEVABLE)))
    doc_ids = [
        [f"FBIS{n % 4}-{n}" for n in rng.choice(500_000, _RETRIEVABLE, replace=False).tolist()]
        for _ in TOPICS
    ]
    (folder / "topics.tsv").write_text("".join(f"{t}\tTopic number {t}\n" for t in TOPICS))
    (folder / "teams.tsv").write_text("".join(f"run{n}\tteam{n // 4}\n" for n in range(RUNS)))
    grades = np.clip(merit * 2 - 3.5 + rng.normal(scale=0.7, size=merit.shape), 0, 3).astype(int)
    (folder / "qrels").write_text(
        "".join(
            f"{topic} 0 {doc_ids[t][n]} {grades[t, n]}\n"
            for t, topic in enumerate(TOPICS)
            for n in range(_JUDGED)
        )
    )
    (folder / "runs").mkdir()
    for run in range(RUNS):
        scores = (10 + merit + rng.normal(scale=0.4 + run / 100, size=merit.shape)).round(4)
        a, b = blanks[run % len(blanks)], blanks[run // 2 % len(blanks)]
        with (folder / "runs" / f"run{run}").open("w") as stream:
            for topic, ids, own in zip(TOPICS, doc_ids, scores, strict=True):
                best = np.argsort(-own)[:RESULTS]
                ranked = enumerate(zip(best.tolist(), own[best].tolist(), strict=True), 1)
                stream.writelines(
                    f"{topic} Q0{a}{ids[n]} {rank}{b}{score} run{run}\n"
                    for rank, (n, score) in ranked
                )
