import bz2
import gzip
import io
import lzma
import sys
import tarfile
import zipfile

import ncompress
import pyarrow as pa
import pytest

from assessor.formats import limits
from assessor.formats.documents import read_documents
from assessor.formats.options import ReadOptions
from assessor.formats.topics import read_topics
from assessor.model import AssessorError, Document, Monitor

LINES = b"p1\tone\np2\ttwo\n"


def tarred(data):
    stream, member = io.BytesIO(), tarfile.TarInfo("inner/part")
    member.size = len(data)
    with tarfile.open(fileobj=stream, mode="w") as archive:
        archive.addfile(member, io.BytesIO(data))
    return stream.getvalue()


def zipped(data):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("__MACOSX/._part", b"\0\5")
        archive.writestr("part", data)
    return stream.getvalue()


PACKERS = {
    "gz": gzip.compress,
    "bz2": bz2.compress,
    "xz": lzma.compress,
    "zst": lambda data: pa.compress(data, "zstd", asbytes=True),
    "Z": ncompress.compress,
    "tar": tarred,
    "zip": zipped,
    "zip in tar.gz": lambda data: gzip.compress(tarred(zipped(gzip.compress(data)))),
}


@pytest.mark.parametrize("packer", PACKERS)
def test_packing_is_recognised_without_a_suffix(read, packer):
    assert read(read_documents, PACKERS[packer](LINES), {"p2"}) == [Document("p2", "", "two")]


@pytest.mark.parametrize("packer", [name for name in PACKERS if name != "Z"])
def test_a_download_that_was_cut_short_is_refused(read, packer):
    packed = PACKERS[packer](b"".join(b"p%d\ttext\n" % n for n in range(5000)))
    with pytest.raises(AssessorError, match="cut short"):
        read(read_documents, packed[: len(packed) // 2], None)


def test_nesting_has_a_limit(read):
    packed = LINES
    for _ in range(limits.DEEPEST_NESTING):
        packed = gzip.compress(packed)
    assert len(read(read_documents, packed, None)) == 2
    with pytest.raises(AssessorError, match="nested"):
        read(read_documents, gzip.compress(packed), None)


@pytest.mark.parametrize(
    "start", [b"p1\t", b"<DOC><DOCNO>1</DOCNO>", b'[{"id": "', b".I 1\n.W\n", b"<html>", b"words "]
)
def test_an_endless_record_is_refused_before_its_end(read, monkeypatch, start):
    monkeypatch.setattr(limits, "LONGEST_RECORD", 5 * limits.MEGABYTE)
    monkeypatch.setattr(limits, "LONGEST_JSON_VALUE", 5 * limits.MEGABYTE)
    endless = gzip.compress(start) + gzip.compress(b"a" * limits.MEGABYTE) * 5000
    with pytest.raises(AssessorError, match="larger than 5 MB"):
        read(read_documents, endless, None)


def test_progress_counts_the_bytes_on_disk(write):
    steps = []

    class Watching(Monitor):
        def progress(self, task, done, total):
            steps.append((done, total))

    content = (b"p1\t" + b"a" * 996 + b"\n") * 7000
    list(read_documents(write(content), ReadOptions(), Watching(), set()))
    assert steps == sorted(steps)
    assert steps[0][0] < len(content)
    assert steps[-1] == (len(content), len(content))


@pytest.mark.parametrize("name", ["absent", "", "a\0b"])
def test_a_missing_file_is_explained(tmp_path, monitor, name):
    with pytest.raises(AssessorError):
        read_topics(name and str(tmp_path / name), ReadOptions(), monitor)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets few users make links")
def test_a_folder_that_links_to_itself_is_read_once(write, tmp_path, monitor):
    write(LINES, "docs/sub/a.tsv")
    (tmp_path / "docs/sub/loop").symlink_to(tmp_path / "docs")
    assert len(list(read_documents(str(tmp_path / "docs"), ReadOptions(), monitor, None))) == 2
