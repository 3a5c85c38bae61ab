"""A file's bytes as text: one guess at the encoding, then strict decoding."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path

from assessor.files import explained
from assessor.formats import limits
from assessor.formats.encodings import EncodingQuestion, named_or_guessed
from assessor.formats.sources import SourceFile
from assessor.i18n import tr
from assessor.model import AssessorError

_SAMPLE = 128 * 1024


class NotText(AssessorError):
    """A picture, a PDF or the like. In a folder it is passed over."""

    def __init__(self, file: str) -> None:
        super().__init__(
            tr("This is not text, nor a kind of file that can be read."),
            tr(
                "Save a table as CSV or .xlsx, and a document as PDF, .docx or .pptx. If it is "
                "text, name its encoding (--encoding)."
            ),
            file=file,
        )


class Text:
    """Every encoding is passed on as UTF-8, so that readers can search bytes without decoding."""

    def __init__(self, entry: SourceFile, encoding: str | None) -> None:
        self._entry, self.file = entry, entry.file
        name: str | None
        if encoding and not entry.has_encoded_names:
            name, self._is_believed = encoding, True
        else:
            name, self._is_believed = named_or_guessed(entry.head, encoding)
        if name is None:
            raise NotText(self.file)
        sample = entry.head[:_SAMPLE].decode(name, "replace").removeprefix("\ufeff")
        self.encoding = "UTF-8" if codecs.lookup(name).name.startswith("utf-8") else name
        self._ends_lines_with_cr = "\r" in sample and "\n" not in sample
        self.sample = sample.replace("\r", "\n") if self._ends_lines_with_cr else sample
        self.sample_lines = self.sample.split("\n")
        if len(entry.head) > _SAMPLE and len(self.sample_lines) > 1:
            del self.sample_lines[-1]

    def check_encoding(self) -> None:
        """Ask about a doubtful guess, at the first line that is not UTF-8."""
        if self._is_believed:
            return
        head = self._entry.head
        try:
            head.decode()
            at = 0
        except UnicodeDecodeError as error:
            at = error.start
        cause = tr("This line is not valid UTF-8, and too little of the file tells its encoding.")
        raise EncodingQuestion(cause, _line_at(head, at), self.file, 1 + head.count(b"\n", 0, at))

    def chunks(self) -> Iterator[bytes]:
        self.check_encoding()
        chunks = self._entry.chunks() if self.encoding == "UTF-8" else self._transcoded()
        yield next(chunks).removeprefix(codecs.BOM_UTF8)
        yield from chunks

    def _transcoded(self) -> Iterator[bytes]:
        decoder, line = codecs.getincrementaldecoder(self.encoding)(), 1
        try:
            for chunk in self._entry.chunks():
                data = decoder.decode(chunk).encode()
                line += data.count(b"\n")
                yield data
            yield decoder.decode(b"", final=True).encode()
        except UnicodeDecodeError as error:
            line += error.object[: error.start].decode(self.encoding, "replace").count("\n")
            raise self._undecodable(line, _line_at(error.object, error.start)) from None
        except UnicodeError:
            raise self._undecodable(line, b"") from None

    def blocks(self) -> Iterator[tuple[int, bytes]]:
        """Runs of whole lines, each with the number of its first."""
        line, size, held, passed = 1, 0, list[bytes](), b""
        for chunk in self.chunks():
            if self._ends_lines_with_cr:
                chunk = chunk.replace(b"\r", b"\n")
            # Lines are counted a step late, so that a file of one block is never counted.
            line, passed = line + passed.count(b"\n"), chunk
            if end := chunk.rfind(b"\n") + 1:
                limits.check_size(size + chunk.find(b"\n"), self.file, line)
                yield line, b"".join([*held, chunk[:end]])
                size, held = 0, []
            if end < len(chunk):
                held.append(chunk[end:])
                size += len(chunk) - end
                limits.check_size(size, self.file, line)
        if held:
            yield line + passed.count(b"\n"), b"".join(held)

    def raw_lines(self) -> Iterator[tuple[int, bytes]]:
        """Numbered lines with their endings, not yet decoded."""
        for first, block in self.blocks():
            yield from enumerate(io.BytesIO(block), first)

    def lines(self) -> Iterator[tuple[int, str]]:
        for line, data in self.raw_lines():
            yield line, self.decode(data, line)

    def whole(self) -> str:
        """All of a file that is one document, or is parsed in one piece."""
        return self.decode(gathered(self.chunks(), self.file), 1)

    def decode(self, data: bytes, line: int) -> str:
        try:
            return data.decode()
        except UnicodeDecodeError as error:
            line += data.count(b"\n", 0, error.start)
            raise self._undecodable(line, _line_at(data, error.start)) from None

    def _undecodable(self, line: int, data: bytes) -> AssessorError:
        cause = tr("The text is not valid {encoding}.", encoding=self.encoding)
        return EncodingQuestion(cause, data, self.file, line)


def _line_at(data: bytes, at: int) -> bytes:
    """The line that holds a byte, or as much of a long one as a person would look at."""
    start = data.rfind(b"\n", 0, at) + 1
    if at - start > 300:
        start = max(data.rfind(b" ", start, at - 100), data.rfind(b'"', start, at), start)
    return data[start : at + 300].partition(b"\n")[0]


def gathered(chunks: Iterator[bytes], file: str) -> bytes:
    """The chunks of one document, joined."""
    data = bytearray()
    for chunk in chunks:
        data += chunk
        limits.check_size(len(data), file)
    return bytes(data)


def text_of_file(file: str) -> str:
    """The whole of a small file, such as one of settings, with the same line ends on any system."""
    with explained(file), Path(file).open("rb") as stream:
        text = Text(SourceFile(file, file, True, stream, stream.read(1 << 20)), None).whole()
    return text.replace("\r\n", "\n").replace("\r", "\n")
