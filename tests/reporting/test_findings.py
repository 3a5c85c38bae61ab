import pytest
from scipy import stats

from assessor.model import Table
from assessor.reporting.tables import table_lines
from tests.leading import rows
from tests.support import refused, run

RULE = "--resolve", "min"


def test_a_comparison_is_the_paired_t_test_of_the_topics_scores(project):
    scores = rows("score", project, *RULE, "-m", "AP", "--per-topic")
    a, b = ([float(r["AP"]) for r in scores if r["run"] == n] for n in ("keen_run", "poor_run"))
    (row,) = rows("compare", project, "keen_run", "poor_run", *RULE)
    assert float(row["p_t"]) == pytest.approx(stats.ttest_rel(a, b).pvalue)
    assert int(row["wins"]) == sum(x > y for x, y in zip(a, b, strict=True))
    verdict = run("compare", project, "keen_run", "poor_run", *RULE).stderr
    assert "keen_run is better than poor_run" in verdict


def test_all_pairs_are_compared_or_each_run_with_a_baseline(project):
    assert len(rows("compare", project, *RULE)) == 3
    against = rows("compare", project, *RULE, "--baseline", "poor_run")
    assert ["poor_run" in (row["a"], row["b"]) for row in against] == [True, True]
    assert "no run named other" in refused("compare", project, *RULE, "--baseline", "other")


def test_the_audit_counts_what_each_assessor_would_change(project):
    table = rows("audit", project, *RULE)
    changed = {row["labels"]: row["changed"] for row in table if row["part"] == "assessors"}
    assert changed == {"Ann": "0", "Bo": "12"}
    assert [row["place"] for row in table if row["part"] == "reuse"] == ["1", "2", "3"]
    assert [row["relevant"] for row in table if row["part"] == "depth"][-1] == "36"


def test_markdown_and_latex_keep_names_and_sentences_as_text(project):
    def output(command, format_):
        return run(command, project, *RULE, "-m", "AP", "--format", format_).stdout

    assert output("score", "markdown").startswith("| run | AP |\n| --- | ---: |\n| keen\\_run | 0.")
    assert output("score", "latex").startswith("\\begin{tabular}{lr}\n\\hline\nrun & AP \\\\\n")
    assert "\\<b\\>Plover" in output("audit", "markdown")
    latex = output("audit", "latex")
    assert "Kestrel\\&Co" in latex
    assert latex.count("%") == latex.count("\\%") > 0


def test_a_table_is_saved_in_the_format_of_its_suffix_and_never_over_a_project(project, tmp_path):
    run("score", project, *RULE, "-o", tmp_path / "scores.md")
    assert (tmp_path / "scores.md").read_text().startswith("| run | AP | Rprec |")
    before = project.read_bytes()
    refused("score", project, *RULE, "-o", project)
    assert project.read_bytes() == before


def test_a_text_table_lines_up_under_wide_characters_and_keeps_ids_as_they_are():
    table = Table(("title", "id", "score"), [("京都の紅葉", "007", 0.5), ("tides", "1e3", 12.0)])
    assert list(table_lines(table, "table")) == [
        "title       id     score\n",
        "京都の紅葉  007   0.5000\n",
        "tides       1e3  12.0000\n",
    ]


def test_a_long_text_table_lines_up_from_its_first_row_to_its_last(monkeypatch):
    table = Table(("title", "n"), [("a", 1), ("", None), ("b", 22), ("京都の紅葉", 333)])
    whole = list(table_lines(table, "table"))
    monkeypatch.setattr("assessor.reporting.tables._ROWS_AT_ONCE", 2)
    assert list(table_lines(table, "table")) == whole
    assert whole[1] == "a             1\n"
