"""Adaptive pooling against a plain pool of twice the size, with official qrels as the assessor."""

import numpy as np
from numpy.typing import NDArray
from scipy.stats import kendalltau

from assessor.formats.qrels import read_qrels
from assessor.formats.runs import read_runs
from assessor.pooling.adaptive import adaptive
from assessor.pooling.candidates import Pool, gather, line_up
from assessor.pooling.plans import by_budget, by_depth
from assessor.ranking import Run
from benchmarks.measure import report, seconds
from benchmarks.search import Qrels, as_qrels, mean_score, public

ROUNDS = 4


class Campaign:
    """An item that the qrels lack costs a judgment, and is not relevant."""

    def __init__(self, runs: list[Run], qrels: Qrels) -> None:
        self.candidates = gather(runs)
        self.query_ids, self.doc_ids = self.candidates.query_ids, self.candidates.doc_ids
        self.items = list(zip(self.query_ids.to_pylist(), self.doc_ids.to_pylist(), strict=True))
        self.relevant = np.array([qrels[topic].get(doc, 0) for topic, doc in self.items], float)
        self.nothing = np.empty(0, np.int64)

    def judged(self, rows: NDArray[np.int64]) -> Pool:
        ids = self.query_ids.take(rows), self.doc_ids.take(rows)
        return line_up(self.candidates, *ids, self.relevant[rows])

    def plain(self, budget: int) -> NDArray[np.int64]:
        return by_budget(self.candidates, self.judged(self.nothing), budget, seed=0)

    def in_rounds(self, budget: int) -> NDArray[np.int64]:
        rows = self.nothing
        for done in range(1, ROUNDS + 1):
            new = adaptive(self.candidates, self.judged(rows), budget * done // ROUNDS, seed=0)
            rows = np.append(rows, new)
        return rows

    def qrels(self, rows: NDArray[np.int64]) -> Qrels:
        qrels: Qrels = {topic: {} for topic in self.candidates.topics}
        for row in rows:
            topic, doc = self.items[row]
            qrels[topic][doc] = int(self.relevant[row])
        return qrels


def replay(name: str, qrels_file: str, relevant_from: int) -> None:
    runs = list(public(read_runs, f"{name}/runs"))
    labels = public(read_qrels, f"{name}/{qrels_file}")
    full = as_qrels(row._replace(relevance=int(row.relevance >= relevant_from)) for row in labels)
    campaign = Campaign(runs, full)
    candidates, relevant, budget = campaign.candidates, campaign.relevant, 80 * len(full)
    rows, plain = campaign.in_rounds(budget), campaign.plain(2 * budget)
    deep = by_depth(candidates, campaign.judged(campaign.nothing), 100)

    found = relevant[rows].sum()
    what = f"{name}: relevant at 80 a topic, against plain at 160"
    report(what, found / relevant[plain].sum(), least=0.95)
    report("  share of the depth-100 pool's relevant: adaptive", found / relevant[deep].sum())
    report("  the same for plain at 160", relevant[plain].sum() / relevant[deep].sum())
    pooled = campaign.qrels(rows)
    scores = [[mean_score(run, qrels, "map") for run in runs] for qrels in (full, pooled)]
    report("  Kendall's tau of AP, against the full qrels", kendalltau(*scores)[0], least=0.9)
    pool = campaign.judged(rows)
    report("  choosing a round", seconds(lambda: adaptive(candidates, pool, 2 * budget, 0)), "s")
    report("  gathering at depth 100", seconds(lambda: gather(runs, 100)), "s")


if __name__ == "__main__":
    replay("dl19-passage", "qrels.dl19-passage.txt", 2)
    replay("robust03", "robust03_qrels.txt.gz", 1)
