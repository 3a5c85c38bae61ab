"""An id is what the sheet shows, and one that a spreadsheet has changed is refused."""

import pytest

from assessor.formats.documents import read_documents
from assessor.formats.qrels import read_qrels
from assessor.formats.runs import read_runs
from assessor.formats.topics import read_topics
from assessor.model import AssessorError
from tests.support import campaign, refused, run, write


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_formats_and_merged_cells_read_alike_in_every_workbook(given, suffix):
    """LibreOffice made the other two from the .xlsx file. Its ids are all cells of numbers."""
    assert [label[:3] for label in given(read_qrels, f"workbooks/formatted.{suffix}")] == [
        ("1", "007", 2),
        ("1", "D-0007", 1),
        ("1", "123-4567", 0),
        ("2", "1200", 3),
        ("03", "03", 3),
        ("4", "41", 1),
    ]


TABLES = {
    "qrels": (read_qrels, "qid,docid,grade\n1,{},1\n1,{},0\n", 3),
    "qrels with tabs and no header": (read_qrels, "1\t0\t{}\t1\n1\t0\t{}\t0\n", 2),
    "their topics": (read_qrels, "{}\t0\ta\t1\n{}\t0\ta\t0\n", 2),
    "run": (read_runs, "qid;docid;rank\n1;{};1\n1;{};2\n", 3),
    "topics": (read_topics, "id\tquery\n{}\tcats\n{}\tdogs\n", 3),
    "documents": (lambda *own: read_documents(*own, None), "id,text\n{},cats\n{},dogs\n", 3),
}


@pytest.mark.parametrize(("reader", "table", "line"), TABLES.values(), ids=TABLES)
@pytest.mark.parametrize(
    "ids",
    [
        *(("14-35", date) for date in ("1-Mar", "Mar-35", "3月1日", "01.Mrz", "3/1/2027")),
        ("TP53", "2-Sep"),
        *(("12", spoilt) for spoilt in ("1.23457E+11", "1E+11", "1e+05", "#N/A")),
    ],
    ids=str,
)
def test_a_changed_id_is_refused_with_its_line(read, reader, table, line, ids):
    with pytest.raises(AssessorError, match="spreadsheet") as caught:
        read(reader, table.format(*ids))
    assert caught.value.line == line


def test_a_date_is_found_far_down_a_column_of_short_codes(read):
    rows = "".join(f"1,{n // 100 + 40}-{n % 100},1\n" for n in range(12_000))
    assert len(read(read_qrels, f"qid,docid,grade\n{rows}")) == 12_000
    with pytest.raises(AssessorError, match="line 12002"):
        read(read_qrels, f"qid,docid,grade\n{rows}1,1-Mar,1\n")


@pytest.mark.parametrize(
    "ids", [("1e3", "3-1"), ("1-Mar", "2-Mar"), ("京都", "3月1日"), ("d1", "2027-03-01")], ids=str
)
def test_an_id_that_only_looks_like_a_number_or_a_date_stays(read, ids):
    labels = read(read_qrels, TABLES["qrels"][1].format(*ids))
    assert tuple(label.doc_id for label in labels) == ids


@pytest.mark.parametrize(("own", "spoilt"), [("3-1", "1-Mar"), ("3-1", "3月1日"), ("007", "7")])
def test_labels_are_refused_if_the_project_has_the_id_as_it_was(tmp_path, own, spoilt):
    project = campaign(tmp_path, documents={own: "Tides", "120": "Wind"})
    labels = write(tmp_path / "a.csv", "qid,docid,grade", "1,120,0", f"1,{spoilt},1")
    said = refused("add", "qrels", project, labels, "--assessor", "A")
    assert "line 3" in said and f"“{own}”" in said
    write(labels, "qid,docid,grade", f"1,{own},0", "1,7,1")
    run("add", "qrels", project, labels, "--assessor", "A")
