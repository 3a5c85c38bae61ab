"""One content reads alike, however a person has typed or saved it."""

import pytest

from assessor.formats.columns import _NAMES
from assessor.formats.dates import day_of
from assessor.formats.decoding import text_of_file
from assessor.formats.options import ROLES, ReadOptions
from assessor.formats.qrels import read_pairs, read_qrels
from assessor.formats.results import read_results
from assessor.formats.runs import read_runs, read_teams
from assessor.model import AssessorError


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_a_prompt_is_the_same_with_any_line_ends(write, end):
    assert text_of_file(write(f"Judge.{end}{end}{{topic}}")) == "Judge.\n\n{topic}"


def test_blanks_in_a_header_part_no_columns_where_commas_do(read):
    assert read(read_pairs, "Query Id,Doc Id\n1,a\n").pairs == [("1", "a")]
    [(_, doc_id)] = read(read_pairs, "Query Text,Doc Id\nbig red shoes,a\n").pairs
    assert doc_id == "a"


@pytest.mark.parametrize("mark", ["\t", " ", ","])
def test_only_some_runs_of_a_list_of_teams_need_a_type(read, mark):
    teams = read(read_teams, "bm25,North\nrm3,South,manual\n".replace(",", mark))
    assert teams == {"bm25": ("North", ""), "rm3": ("South", "manual")}


def test_a_team_is_one_however_it_is_spelled(read):
    teams = read(read_teams, "run,team\na,Tide\xa0Lab\nb,tide lab\n")
    assert teams == {"a": ("Tide Lab", ""), "b": ("Tide Lab", "")}


def test_a_title_does_not_cut_the_names_of_teams(read):
    with pytest.raises(AssessorError, match="line 1"):
        read(read_teams, "Our teams\nbm25\tTide Lab\n")


@pytest.mark.parametrize(
    "cell", ["2027/1/11", "11.01.2027 9:30", "11-Jan-2027", "11 January 2027", "Jan 11, 2027"]
)
def test_a_date_that_leaves_no_doubt_is_read(cell):
    assert day_of(cell) == "2027-01-11"


@pytest.mark.parametrize("cell", ["01/11/2027", "01-11-2027", "11 Foo 2027", "31.02.2027"])
def test_any_other_date_is_none(cell):
    assert day_of(cell) == ""


def test_a_rounded_id_in_a_trec_run_with_tabs_is_refused(read):
    with pytest.raises(AssessorError, match="rounded"):
        read(read_runs, "1\tQ0\t1.23457E+11\t1\t2\tr\n")


def test_a_ruling_that_is_no_grade_is_the_cell_that_is_named(read):
    header = "assessor,query_id,doc_id,relevance,state,seconds,copies,ruling"
    with pytest.raises(AssessorError, match="“high”"):
        read(read_qrels, f"{header}\nA,1,a,1,grade,,,high\n")


def test_the_window_and_the_help_offer_every_role():
    assert {k: set(own) for k, own in ROLES.items()} == {k: set(own) for k, own in _NAMES.items()}


def test_each_table_of_a_folder_says_whether_its_own_texts_are_snippets(write, tmp_path, monitor):
    write("query,doc_id,ranker,snippet\ntides,a,old,Part of a page\n", "in/1.csv")
    write("query,doc_id,ranker,body\ntides,b,new,A whole page\n", "in/2.csv")
    [delivery] = read_results(str(tmp_path / "in"), ReadOptions(), monitor).deliveries
    assert {d.doc_id: d.is_snippet for d in delivery.documents} == {"a": True, "b": False}
