"""Input just within a limit is read, and input just past it is refused with the cause."""

import io
import json

import openpyxl
import pytest

from assessor.formats import limits
from assessor.formats.documents import read_documents
from assessor.formats.json_stream import _PART, _parts
from assessor.formats.qrels import read_qrels
from assessor.model import AssessorError


def test_a_line_is_measured_to_its_end(read, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_RECORD", most := 6 * limits.MEGABYTE + 100)

    def lines(length):
        return "1 0 a 1\n" + "1 0 b 1".ljust(length) + "\n1 0 c 1\n"

    assert len(read(read_qrels, lines(most))) == 3
    with pytest.raises(AssessorError, match=r"line 2.*larger than"):
        read(read_qrels, lines(most + 1))


@pytest.mark.parametrize(
    "form", ['[{{"id": "a",\n"text": "{}"}}]', "<DOC><DOCNO>a</DOCNO>\n{}</DOC>"]
)
def test_a_document_is_measured_in_bytes(read, monkeypatch, form):
    monkeypatch.setattr(limits, "LONGEST_RECORD", 3000)
    assert read(read_documents, form.format("京," * 750), None)[0].text == "京," * 750
    with pytest.raises(AssessorError, match="larger than"):
        read(read_documents, form.format("京," * 751), None)


def test_a_long_string_reaches_the_json_parser_in_one_piece():
    """In pieces, one of 64 MB takes minutes."""
    text = json.dumps('<a href="x">' * _PART).encode()
    line = b"[" + text + b', "a"' * _PART + b"]"
    parts = list(_parts(line))
    assert b"".join(parts) == line and parts[0] == b"[" + text and len(parts) > 4


def test_a_table_may_have_a_column_for_each_number_of_an_embedding(read):
    header, row = "".join(f",e{n}" for n in range(1536)), ",0.5" * 1536
    assert read(read_documents, f"id,text{header}\na,Tides{row}\n", None)[0].text == "Tides"


def workbook(last_cell):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["qid", "docid", "grade"])
    book.active[last_cell] = "x"
    book.save(stream)
    return stream.getvalue()


def test_a_workbook_past_a_limit_is_not_called_damaged(read, monkeypatch):
    with pytest.raises(AssessorError, match="stray cell"):
        read(read_qrels, workbook("XFD1048576"))
    monkeypatch.setattr(limits, "LARGEST_WORKBOOK", 1000)
    with pytest.raises(AssessorError, match="once it is unpacked"):
        read(read_qrels, workbook("A2"))


def test_an_older_word_file_is_told_what_to_become(read):
    with pytest.raises(AssessorError, match=r"as PDF, \.docx"):
        read(read_documents, b"\xd0\xcf\x11\xe0" + bytes(999), None, name="old.doc")
