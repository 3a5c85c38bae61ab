"""Estimates from 20 judgments a topic, with official qrels as the assessor; and their speed."""

import gzip
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.stats import kendalltau

from assessor.analysis.estimates import Estimator
from assessor.campaign.sampling.rehearsal import rehearsed
from assessor.estimation.sample import Design
from assessor.formats.qrels import read_qrels
from assessor.formats.runs import read_runs
from assessor.model import Scale
from assessor.pooling.candidates import gather
from assessor.ranking import string_array
from assessor.scoring.evaluate import evaluate
from assessor.scoring.hits import Floats, Items
from assessor.scoring.locating import locate
from assessor.scoring.measures import Measure, parse_measure
from benchmarks.campaigns import Size, make_project
from benchmarks.measure import ASSESSOR, process, public_data, report
from benchmarks.search import public

SEEDS, DEPTH, EACH_TOPIC, BASELINES = 50, 10, 20, 3
MEASURES = *SUMS, NDCG = [parse_measure(name) for name in ("P@10", "DCG@10", "nDCG@10")]


class Campaign:
    """An item that the qrels lack costs a judgment, and is not relevant."""

    def __init__(self, name: str, qrels_file: str, scale: Scale) -> None:
        runs = list(public(read_runs, f"{name}/runs"))
        labels = public(read_qrels, f"{name}/{qrels_file}")
        qrels = {(label.query_id, label.doc_id): label.relevance for label in labels}
        top = gather(runs, DEPTH)
        self.name = name
        self.pairs = list(zip(top.query_ids.to_pylist(), top.doc_ids.to_pylist(), strict=True))
        self.grades = np.array([qrels.get(pair, 0) for pair in self.pairs], float)
        hits, size = locate(runs, Items(top.topics, top.topic, top.doc_ids)), len(top)
        design = Design.empty(size).with_certain(np.ones(size, bool))
        topics = np.ones(len(top.topics), bool)
        self.whole = Estimator(hits, design, self.grades, topics, DEPTH, scale)
        scores = evaluate(hits, self.grades, MEASURES, scale.relevant_from).mean(axis=2)
        self.truth = dict(zip(MEASURES, scores, strict=True))
        topic = np.array([top.topics.index(query_id) for query_id, _ in qrels])
        judged = locate(runs, Items(top.topics, topic, string_array(doc for _, doc in qrels)))
        self.official = evaluate(judged, np.array([*qrels.values()], float), [NDCG], 1)[0].mean(1)

    def labels_of(self, model: str) -> Floats:
        """Llama's file has several rows for an item, of which the first is taken."""
        with gzip.open(public_data() / f"dl19-model-labels/{model}-umbrela.txt.gz", "rt") as lines:
            rows = [line.split() for line in lines]
        given = {(query_id, doc_id): grade for query_id, _, doc_id, grade in reversed(rows)}
        return np.array([given.get(pair, "nan") for pair in self.pairs], float)

    def replay(self, name: str, model: Floats | None, least_tau: float | None = None) -> Floats:
        """Report on all seeds, and return the mean widths with and without predictions."""
        seen, widths = defaultdict(list), []
        for seed in range(SEEDS):
            budget = EACH_TOPIC * len(self.whole.counted)
            estimator = rehearsed(replace(self.whole, model=model), seed, budget)
            for measure, truth in self.truth.items():
                found = estimator.scores(measure)
                seen[measure.name].append(_holds(*found.interval(), truth).mean())
                for run in np.random.default_rng(seed).choice(len(truth), BASELINES, replace=False):
                    held = _holds(*estimator.scores(measure, run).interval(), truth - truth[run])
                    seen[f"differences in {measure.name}"].append(np.delete(held, run).mean())
            seen["tau"].append(kendalltau(found.value, self.official)[0])
            widths.append([_widths(estimator, measure) for measure in SUMS])
        print(f"{self.name}, {name}")
        tau = np.mean(seen.pop("tau"))
        report("  Kendall's tau of nDCG@10, against the full qrels", tau, least=least_tau)
        for what, held in seen.items():
            share, is_sum = np.mean(held), "nDCG" not in what
            ends = {"most": 0.97} if is_sum and share > 0.95 else {"least": 0.93}
            report(f"  coverage of {what}", share, **ends)
        return np.mean(widths, axis=0)


def _holds(low: Floats, high: Floats, truth: Floats) -> Floats:
    return (low - 1e-9 <= truth) & (truth <= high + 1e-9)


def _widths(estimator: Estimator, measure: Measure) -> tuple[float, float]:
    """The second is that of the plain weighted sum, in which every prediction is 0."""
    low, high = estimator.scores(measure).interval()
    sample, weights = estimator.sample, estimator.weights(measure)
    gain = estimator.gains(measure)[sample.level] * sample.drawn / sample.topics
    variance = (weights * gain / sample.chance) ** 2 @ (1 - sample.chance)
    return (high - low).mean(), 2 * 1.96 * np.sqrt(variance).mean()


def compare_widths(what: str, widths: Floats, others: Floats, most: float | None = None) -> None:
    for measure, ratio in zip(SUMS, widths / others, strict=True):
        report(f"  width in {measure.name}, against {what}", ratio, most=most)


def dl19() -> None:
    campaign = Campaign("dl19-passage", "qrels.dl19-passage.txt", Scale.of(range(4), 2))
    alone = campaign.replay("no model", None)[:, 0]
    helped, unpredicted = campaign.replay("GPT-4o", campaign.labels_of("gpt4o"), 0.95).T
    compare_widths("no predictions", helped, unpredicted, 0.7)
    compare_widths("no model", helped, alone)
    compare_widths(
        "no model", campaign.replay("Llama", campaign.labels_of("llama3.2"))[:, 0], alone
    )
    noise = np.random.default_rng(0).integers(4, size=len(campaign.pairs)).astype(float)
    compare_widths("no model", campaign.replay("random labels", noise)[:, 0], alone, 1.05)


def robust03() -> None:
    campaign = Campaign("robust03", "robust03_qrels.txt.gz", Scale.of(range(3)))
    alone = campaign.replay("no model", None)[:, 0]
    noisy = campaign.grades + np.random.default_rng(0).normal(0.2, 0.6, len(campaign.pairs))
    helped = campaign.replay("simulated, generous labels", noisy.round().clip(0, 2))[:, 0]
    compare_widths("no model", helped, alone)


def speed() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = make_project(Path(folder, "p.assessor"), Size(50, 100, items=0, judges=1))
        drawing = process([*ASSESSOR, "pool", project, "--budget", 1000, "--sample"])[0]
        report("pool --sample: 100 runs, 50 topics", drawing, "s")
        pool, qrels = Path(folder, "pool.txt"), Path(folder, "qrels.txt")
        process([*ASSESSOR, "export", "pool", project, "-o", pool])
        pairs = enumerate(map(str.split, pool.read_text("utf-8").splitlines()))
        qrels.write_text("".join(f"{topic} 0 {doc} {n % 4}\n" for n, (topic, doc) in pairs))
        process([*ASSESSOR, "add", "qrels", project, qrels, "--assessor", "A"])
        seconds, megabytes, _ = process([*ASSESSOR, "estimate", project])
        report("estimate: four measures of those runs", seconds, "s", most=2)
        report("  its peak memory", megabytes, "MB")


if __name__ == "__main__":
    speed()
    dl19()
    robust03()
