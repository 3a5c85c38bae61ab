import io
import json

import openpyxl
import pyarrow as pa
import pytest
from pyarrow import parquet

from assessor.formats.documents import read_documents
from assessor.formats.options import ReadOptions
from assessor.model import AssessorError, Document


def workbook(*sheets):
    book, stream = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def parquet_file(**columns):
    stream = io.BytesIO()
    parquet.write_table(pa.table(columns), stream)
    return stream.getvalue()


def warc(doc_id, page, length=None):
    block = b"HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=gbk\r\n\r\n" + page
    head = f"WARC/0.18\nWARC-Type: response\nWARC-TREC-ID: {doc_id}\nContent-Length: "
    return f"{head}{len(block) + (length or 0)}\n\n".encode() + block + b"\n\n"


DIALECTS = {
    "jsonl": '{"_id": "1", "text": "no"}\n{"text": "The body", "title": "T", "_id": 2}',
    "array": '[{"id": "1", "contents": "no"},\n{"id": "2", "title": "T", "contents": "The body"}]',
    "map": '{"1": {"text": "no"}, "2": {"title": "T", "text": "The body"}}',
    "tsv": "1\tA\tnot this one\n2\tT\tThe body\n",
    "headed tsv": 'text\tid\ttitle\n"a ""b"""\t1\tA\n"The body"\t2\tT\n',
    "csv": 'Doc No, Title, Body\n1, A, "no,\nnot this"\n2, T, The body\n',
    "sgml": "<DOC><DOCNO>1</DOCNO>no</DOC>\n<DOC>\n<DOCNO> 2 </DOCNO>\n<HL>T</HL>\nThe body</DOC>",
    "xml": '<all><doc id="1">no</doc><doc><docno>2</docno><title>T</title><text><p>The body</p>'
    "</text></doc></all>",
    "smart": ".I 1\n.W\nno\n.I 2\n.T\nT\n.W\nThe body\n.X\n1 5 1\n",
    "excel": workbook(
        [["Notes"]], [["List"], [], ["ID", "Title", "Text"], [1], [2.0, "T", "The body"]]
    ),
    "parquet": parquet_file(docid=[1, 2], title=["A", "T"], text=[None, "The body"]),
}


@pytest.mark.parametrize("dialect", DIALECTS)
def test_only_wanted_documents_are_given_and_all_are_counted(read, monitor, dialect):
    assert read(read_documents, DIALECTS[dialect], {"2", "3"}) == [Document("2", "T", "The body")]
    assert monitor.notices[-1].startswith("Read 2 documents")
    assert [doc.doc_id for doc in read(read_documents, DIALECTS[dialect], None)] == ["1", "2"]


def test_a_quote_in_tsv_is_text_and_a_field_may_be_huge(read):
    long = "word " * 1_200_000
    docs = read(read_documents, f'p1\t"Open quote\np2\tplain\np3\t{long}\np4\ta\tb"\n', None)
    assert [doc.text for doc in docs] == ['"Open quote', "plain", long, 'a\tb"']


def test_json_text_is_kept_exactly_but_for_lone_surrogates(read):
    lines = '{"id": "a", "text": " x\u2028y\\r\\n"}\n{"id": 1e3, "text": "\\ud800!"}\n'
    docs = read(read_documents, lines, {"a", "1e3"})
    assert docs == [Document("a", "", " x\u2028y\r\n"), Document("1e3", "", "\ufffd!")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030", "shift_jis", "euc-jp"])
def test_the_encoding_is_found_and_reported(read, monitor, encoding):
    text = "京都の紅葉は十一月の中旬から見頃を迎え、多くの観光客が訪れます。"
    if encoding == "gb18030":
        text = "北京的秋天是一年中最美的季节，很多游客到香山去看红叶。"
    assert read(read_documents, f"p1\t{text}\n".encode(encoding), None) == [
        Document("p1", "", text)
    ]
    assert monitor.notices[0].startswith("Read as") == (encoding != "utf-8-sig")


def test_a_named_encoding_is_strict(read):
    content = b"p1\tplain\np2\tcaf\xe9\n"
    assert read(read_documents, content, None, encoding="latin-1")[1].text == "café"
    with pytest.raises(AssessorError, match="line 2: The text is not valid UTF-8"):
        read(read_documents, content, None, encoding="utf-8")
    with pytest.raises(AssessorError, match="no encoding called"):
        read(read_documents, content, None, encoding="hex")


def test_near_misses_are_pointed_out_and_never_matched(read, monitor):
    lines = "DOC-1\ta\n007\tb\n10\tc\nx\td\nX\te\nx\tf\n"
    assert [doc.text for doc in read(read_documents, lines, {"doc-1", "7", "1", "x"})] == ["d", "f"]
    assert monitor.notices[-1].endswith(": DOC-1 ≠ doc-1, 007 ≠ 7.")


def test_a_folder_names_its_files_by_path(write, tmp_path, monitor):
    write("one\r\ntwo", "docs/notes/a.txt")
    write("<title>Page</title><p>Hello</p>", "docs/b.html")
    write(b"%PDF-1.4", "docs/c.pdf")
    source = str(tmp_path / "docs"), ReadOptions(), monitor
    page, note = read_documents(*source, None)
    assert (page.doc_id, page.title, page.text) == ("b.html", "Page", "Hello")
    assert note == Document("notes/a.txt", "", "one\r\ntwo")
    assert "c.pdf" in monitor.notices[0]
    assert [doc.doc_id for doc in read_documents(*source, {"notes/a"})] == ["notes/a"]


PAGE = "<html><title>京都</title><script>x()</script><p>红叶</p></html>"


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"id": "a", "text": PAGE}),
        json.dumps({"doc_id": "a", "title": "京都", "text": "红叶", "html": PAGE}),
        warc("a", PAGE.encode("gbk")),
        warc("b", b"<p>other", -3) + warc("a", PAGE.encode("gbk"), -20),
        b"<DOC>\n<DOCNO>a</DOCNO>\n<DOCHDR>\nContent-Type: text/html; charset=gbk\n</DOCHDR>\n"
        + PAGE.encode("gbk")
        + b"\n</DOC>",
    ],
)
def test_pages_are_made_readable_and_keep_their_source(read, content):
    [doc] = read(read_documents, content, {"a"})
    assert (doc.title, doc.text, doc.html.strip()) == ("京都", "红叶", PAGE)


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("<DOC><DOCNO>1</DOCNO>a\n<DOC><DOCNO>2</DOCNO>b</DOC>", 1, "cut short"),
        ("<DOC><DOCNO>1</DOCNO>a</DOC>\n\n<DOC><DOCNO>2</DOCNO>b", 3, "cut short"),
        ("<DOC><DOCNO>1</DOCNO>a</DOC>\n<DOC>b</DOC>", 2, "DOCNO"),
        ('{"id": "1", "text": "a"}\n{"id": "2", "text": "b"}\n{"id": "3", "te', 3, "JSON"),
        ('[{"id": "1", "text": "a"},\n', 2, "cut short"),
        ('{"id": "1", "words": "a"}\n', 1, "id, words"),
        ("id,text\nmy doc,a\n", 2, "blank"),
        ('id,text\n1,a\n2,"open\n3,c\n', 3, "CSV"),
        ("id,text\n1,a,b\n", 2, "3 fields"),
        ("1\ta\n2\tb\nrest of b\n", 3, "1 field"),
        (warc("a", b"<p>page", 50), None, "cut short"),
        (warc("a", b"<p>page", 50) + warc("b", b"<p>page"), None, "cut short"),
    ],
)
def test_damage_is_refused_even_among_unwanted_documents(read, content, line, words):
    with pytest.raises(AssessorError, match=words) as caught:
        read(read_documents, content, {"x"})
    assert caught.value.line == line


def test_a_json_array_on_one_line_is_streamed(read):
    records = [{"id": str(n), "text": "é" * 3000} for n in range(1500)]
    docs = read(read_documents, json.dumps(records, ensure_ascii=False), None)
    assert [{"id": doc.doc_id, "text": doc.text} for doc in docs] == records
