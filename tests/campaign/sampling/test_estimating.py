"""`estimate` through a campaign's life, and what else changes in a sampled project."""

import pytest

import assessor.api
from assessor.campaign import projects
from assessor.campaign.results.overview import Overview
from tests.leading import add, pool, rows
from tests.sampled import DOCS, TRUTH, add_run, campaign, draw, estimates, judge, label, said
from tests.support import refused, run


@pytest.fixture
def project(tmp_path):
    draw(project := campaign(tmp_path), 60)
    return project


def scores(project, measure="P@10"):
    return {row["run"]: float(row[measure]) for row in rows("score", project, "-m", measure)}


def of_topics(project, *topics):
    return [pair for pair in pool(project) if pair[0] in topics]


def test_the_estimates_lie_around_what_the_whole_top_then_gives(project):
    judge(project)
    names = "P@10", "DCG@10", "nDCG@10", "RBP"
    assert list(rows("estimate", project)[0]) == ["run", "measure", "estimate", "low", "high"]
    before = {name: estimates(project, "--with", "Robot", measure=name) for name in names}
    gaps = estimates(project, "--baseline", "poor")
    run("pool", project, "--depth", 10)
    judge(project)
    for name in names:
        for run_name, score in scores(project, name).items():
            low, _, high = before[name][run_name]
            assert low <= score <= high > low
            assert estimates(project, measure=name)[run_name] == pytest.approx([score] * 3)
    truth = scores(project)
    assert gaps.keys() == {"good", "fair"}
    assert all(low <= truth[name] - truth["poor"] <= high for name, (low, _, high) in gaps.items())


def test_the_command_says_what_it_rests_on_and_gives_a_verdict(project):
    label(project)
    words = said(project, "--with", "robot", "--baseline", "poor", "-m", "DCG@10")
    for part in ("judged 60 of", "other assessors", "robot helps", "good is better than poor"):
        assert part in words


def test_plain_scores_are_refused_and_exports_say_that_it_is_a_sample(project, tmp_path):
    label(project)
    for command in ("score", "compare", "audit"):
        assert "only a sample" in refused(command, project)
    assert "not the runs' scores" in run("score", project, "--partial").stderr
    assert rows("score", project, "--labels", "robot")
    assert "These qrels are a sample" in run("export", "qrels", project).stderr
    with assessor.api.open_project(project) as opened:
        with pytest.raises(assessor.api.AssessorError, match="only a sample"):
            opened.scores()
        frame = opened.estimate("P@10", reference="robot").set_index("run")
    assert frame.loc["good", "estimate"] == estimates(project, "--with", "robot")["good"][1]


@pytest.mark.parametrize("options", [[], ["--partial"]])
def test_the_report_has_the_estimates_and_the_method(project, tmp_path, options):
    label(project)
    run("report", project, "-o", page := tmp_path / "report.html", *options)
    low, _, high = estimates(project, "--with", "robot")["good"]
    for part in (f"{low:.3f} – {high:.3f}", "priority sampling", "robot helps", "are a sample"):
        assert part in page.read_text("utf-8")
    run("report", project, "-o", page, "--anonymise", tmp_path / "key.csv", *options)
    assert "fair" not in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["-m", "AP"], "cannot be estimated"),
        (["-m", "P(judged_only=True)@5"], "cannot be estimated"),
        (["-m", "P@20"], "deeper than the sample"),
        (["-m", "nDCG"], "deeper than the sample"),
        (["--with", "A"], "Choose one of: robot"),
        (["--baseline", "best"], "no run named best"),
    ],
)
def test_what_the_sample_cannot_support_is_refused(project, options, words):
    label(project)
    assert words in refused("estimate", project, *options)


@pytest.mark.parametrize("texts", [lambda doc: doc * 3, None], ids=["with texts", "without"])
def test_a_half_judged_sample_speaks_for_its_finished_topics(tmp_path, texts):
    draw(project := campaign(tmp_path, texts=texts), 60)
    assert "Finish a topic" in refused("estimate", project)
    label(project, of_topics(project, "4")[:-1])
    assert "No topic's sample is judged in full" in refused("estimate", project)
    label(project, of_topics(project, "1", "2"))
    assert "over 2 topics" in said(project)
    assert "left out: 3, 4, 5, 6." in said(project)
    before = estimates(project)
    label(project, of_topics(project, "5")[:3])
    assert estimates(project) == before


def test_an_unfinished_or_withdrawn_round_changes_nothing(project):
    label(project)
    before, first = estimates(project), set(pool(project))
    draw(project, 100)
    label(project, [next(pair for pair in pool(project) if pair not in first)])
    assert estimates(project) == before
    assert "the latest round is unfinished" in said(project)
    run("pool", project, "--withdraw", 2)
    assert estimates(project) == before
    draw(project, 110)
    judge(project)
    low, _, high = estimates(project)["poor"]
    assert 0 < high - low < before["poor"][2] - before["poor"][0]


def test_grades_from_outside_the_draw_do_not_bias_it(project):
    label(project)
    before = estimates(project)
    label(project, [pair for pair, grade in TRUTH.items() if grade >= 2])
    assert estimates(project)["poor"] == pytest.approx(before["poor"], abs=0.01)
    assert "They are not used" in said(project)
    label(project, list(TRUTH))
    assert estimates(project)["poor"] == pytest.approx([scores(project)["poor"]] * 3)


def test_cannot_judge_earns_nothing_and_widens_the_interval(tmp_path):
    draw(project := campaign(tmp_path), 1000)
    judge(project, cannot=[(topic, doc) for topic, doc in TRUTH if doc in DOCS[:8]])
    low, estimate, high = estimates(project)["good"]
    assert [low, estimate] == pytest.approx([scores(project)["good"]] * 2)
    assert high > estimate + 0.1
    assert "could not be judged" in said(project)


def test_disagreements_need_a_rule(project):
    label(project)
    label(project, of_topics(project, "1"), by="B", truth=dict.fromkeys(TRUTH, 0))
    assert "disagreements are open" in refused("estimate", project)
    least, most = (estimates(project, "--resolve", rule)["good"][1] for rule in ("min", "max"))
    assert least < most


def test_outdated_and_withdrawn_grades_make_their_topics_unfinished(project):
    label(project, of_topics(project, "1", "2", "3", "4", "5"))
    label(project, of_topics(project, "6"))
    run("withdraw", project, rows("history", project)[-1]["batch"])
    add(project, "topics", "new.tsv", ["2\tAnother need"], "--replace", "--rejudge")
    assert "left out: 2, 6." in said(project)
    assert "outdated grades" in said(project)


@pytest.mark.parametrize("remedy", [["--budget", 90, "--sample"], ["--depth", 10]])
def test_a_late_run_waits_for_a_round_that_offers_its_results(project, remedy):
    label(project)
    add_run(project, "late", 9)
    assert estimates(project).keys() == {"good", "fair", "poor"}
    assert "no chance to be in the judged sample: late" in said(project)
    assert "Draw another round" in refused("estimate", project, "--baseline", "late")
    others = ["--without=good", "--without=fair", "--without=poor"] * ("--depth" in remedy)
    run("pool", project, *remedy, *others)
    assert "late" not in estimates(project)
    judge(project)
    low, _, high = estimates(project)["late"]
    assert (low == high) == bool(others)
    run("pool", project, "--depth", 10)
    judge(project)
    assert low - 1e-9 <= scores(project)["late"] <= high + 1e-9


@pytest.mark.parametrize(
    ("theirs", "words"),
    [
        ([0, 30, 60, 100], "from 0 to 100"),
        ([1, 2, 3, 4], "from 1 to 4"),
        ([0, 0, 1, 1], "from 0 to 1,"),
        ([0, 1, 2, 3], "people's grade to 100%"),
    ],
)
def test_grades_on_another_scale_help_and_are_not_compared(project, tmp_path, theirs, words):
    label(project)
    lines = [f"{topic} 0 {doc} {theirs[grade]}" for (topic, doc), grade in TRUTH.items()]
    add(project, "qrels", "other.qrels", lines, "--reference", "other")
    run("remove", "qrels", project, "robot")
    run("report", project, "-o", page := tmp_path / "report.html")
    found = said(project, "--with", "other")
    assert words in found
    for text in (found, page.read_text("utf-8")):
        assert "other helps:" in text
        assert ("It calls" in text) == (theirs == [0, 1, 2, 3])


def test_the_model_is_checked_on_the_top_results_alone(project):
    draw(project, 60)
    label(project, list(TRUTH)[40:])
    label(project, [pair for pair in pool(project) if pair[0] == "1"])
    add(project, "qrels", "none.qrels", ["1 0 elsewhere 1"], "--reference", "none")
    words = said(project, "--with", "none")
    on_top = words.split("People have judged ")[1].split()[0]
    assert int(on_top) < len(TRUTH)
    assert f"no label for {words.split(f'{on_top} of ')[1].split()[0]} items" in words
    assert "helps" not in words
    assert f"rests on {on_top} items" in said(project, "--with", "robot")


@pytest.mark.parametrize("way", ["sample", "depth", "labels"])
def test_what_only_a_removed_run_had_on_top_is_no_longer_estimated(project, way):
    label(project)
    run("remove", "run", project, "poor")
    if way == "labels":
        runs = [run("export", "run", project, name).stdout for name in ("good", "fair")]
        lines = [line.split() for text in runs for line in text.splitlines()]
        label(project, {(topic, doc) for topic, _, doc, rank, *_ in lines if int(rank) <= 10})
    else:
        run("pool", project, *(["--depth", 10] if way == "depth" else ["--budget=999", "--sample"]))
        label(project)
    for name in ("nDCG@10", "RBP", "P@10"):
        found = estimates(project, measure=name)
        assert found == {
            r: pytest.approx([score] * 3) for r, score in scores(project, name).items()
        }
    words = said(project, "--with", "robot")
    assert "robot has nothing to add" in words
    assert "good is ahead by 0." in words
    assert "are a sample" not in run("export", "qrels", project).stderr


def test_without_any_run_the_qrels_are_still_a_sample(project):
    label(project)
    for name in ("good", "fair", "poor"):
        run("remove", "run", project, name)
    assert "are a sample" in run("export", "qrels", project).stderr


def test_a_measure_of_a_deeper_round_waits_for_that_round(project):
    label(project)
    draw(project, 100, "--depth", 15)
    assert "Finish judging it" in refused("estimate", project, "-m", "P@15")
    assert "greater depth" in refused("estimate", project, "-m", "P@20")
    label(project)
    assert len(estimates(project, measure="P@15")) == 3


def test_a_samples_counts_flag_no_topic(tmp_path):
    draw(project := campaign(tmp_path), 12)
    label(project)
    with projects.open_project(project) as db:
        assert not any(topics.any() for topics in Overview(db).topic_flags().values())


def test_without_a_sample_it_says_how_to_draw_one(tmp_path):
    run("pool", project := campaign(tmp_path), "--depth", 2)
    label(project)
    assert "--sample" in refused("estimate", project)


def test_with_every_top_result_judged_nothing_is_said_of_the_draw(project, tmp_path):
    draw(project, 60)
    label(project)
    assert "luck of the draw" in said(project)
    draw(project, 1000)
    label(project, None, "--replace")
    run("report", project, "-o", page := tmp_path / "report.html")
    assert "nothing is estimated" in said(project)
    for words in (said(project), page.read_text("utf-8")):
        for phrase in (
            "luck of the draw",
            "likely grades",
            "drawn at random from",
        ):
            assert phrase not in words
