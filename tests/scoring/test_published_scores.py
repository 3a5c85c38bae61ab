import re

import numpy as np
import pytest

from assessor.scoring.evaluate import evaluate
from assessor.scoring.locating import locate
from assessor.scoring.measures import parse_measure
from tests.scoring.build import items_of, read_qrels, read_run, rows, run_of, scores

OURS = re.compile(
    r"map|gm_map|Rprec|bpref|recip_rank|ndcg|rbp|set_(P|F|recall)|11pt_avg"
    r"|(P|recall|success|map_cut|ndcg_cut|iprec_at_recall)_[0-9.]+"
)


@pytest.mark.parametrize(
    ("folder", "qrels", "count"),
    [("dl19-passage", "qrels.dl19-passage.txt", 37), ("robust03", "robust03_qrels.txt.gz", 17)],
)
def test_official_scores_of_every_run(data, folder, qrels, count):
    items, grades = items_of(read_qrels(data / folder / qrels))
    paths = sorted((data / folder / "runs").iterdir())
    hits = locate((run_of(read_run(p), p.stem.removeprefix("input.")) for p in paths), items)
    official = rows(data / folder / "official-scores.tsv")[1:]
    assert len({run for run, *_ in official}) == count
    means = {}
    for run, summary, name, value in official:
        if (summary, name) not in means:
            measure, level = parse_measure(name), 2 if summary == "passages-eval" else 1
            means[summary, name] = measure.mean(evaluate(hits, grades, [measure], level)[0])
        ours = means[summary, name][hits.runs.index(run)]
        assert ours == pytest.approx(float(value), abs=1e-4), (run, summary, name)


@pytest.mark.parametrize(
    ("output", "qrels", "results", "level"),
    [
        *(
            (f"{version}/out.test.{suffix}", *files)
            for version in ("v9.0.8", "v10.0")
            for suffix, *files in [
                ("aq", "qrels.test", "results.test", 1),
                ("aqc", "qrels.test", "results.trunc", 1),
                ("aql", "qrels.rel_level", "results.test", 2),
            ]
        ),
        ("v10.0/out.comment.test", "qrels.comment.test", "results.comment.test.gz", 1),
    ],
)
def test_trec_evals_own_expected_output(data, output, qrels, results, level):
    path = data / "trec_eval-test" / output
    rounds_otherwise = ("iprec", "11pt") if output.startswith("v10") else ()
    expected = [
        row
        for row in rows(path)
        if OURS.fullmatch(row[0]) and not row[0].startswith(rounds_otherwise)
    ]
    assert len(expected) >= 14
    names = sorted({name for name, *_ in expected})
    qrels = read_qrels(path.with_name(qrels))
    ours = dict(
        zip(names, scores(qrels, read_run(path.with_name(results)), names, level), strict=True)
    )
    for name, topic, value in expected:
        by_topic = dict(zip(qrels, ours[name], strict=True))
        by_topic["all"] = parse_measure(name).mean(ours[name])
        assert by_topic[topic] == pytest.approx(float(value), abs=0.51e-4), (name, topic)


@pytest.mark.parametrize(
    ("suffix", "k", "gains", "judged"),
    [
        ("", 1000, "'linear'", False),
        ("_cutoff", 2, "'linear'", False),
        ("_grade", 1000, "{1:1,2:4,3:9}", False),
        ("_label_j", 1000, "'linear'", True),
    ],
)
def test_ntcirevals_own_expected_output(data, suffix, k, gains, judged):
    folder = data / "ntcireval-test"
    qrels = {"1": {doc: int(label[1:]) for doc, label in rows(folder / "sample.rel")}}
    run = {"1": [doc for (doc,) in rows(folder / "sample.res")]}
    expected = {row[0]: row[1] for row in rows(folder / f"res_test_compute{suffix}.txt")}
    plain = f"judged_only={judged}"
    graded = f"{plain},gains={gains}"
    names = {
        "RR": f"RR({plain})",
        "AP": f"AP({plain})",
        "Q-measure": f"Q({graded})",
        "RBP": f"RBP({graded},p=0.95)",
        "ERR": f"ERR({graded})",
        f"AP@{k:04}": f"Q({plain},beta=0)@{k}",
        f"Q@{k:04}": f"Q({graded})@{k}",
        f"nDCG@{k:04}": f"nDCG({graded},dcg='jk')@{k}",
        f"MSnDCG@{k:04}": f"nDCG({graded})@{k}",
        f"P@{k:04}": f"P({plain})@{k}",
        f"nERR@{k:04}": f"nERR({graded})@{k}",
        f"Hit@{k:04}": f"Success({plain})@{k}",
    }
    theirs = np.array([float(expected[f"{name}="]) for name in names])
    assert scores(qrels, run, names.values())[:, 0] == pytest.approx(theirs, abs=0.51e-4)
