"""Files become documents, a few at a time and each in an isolated process."""

import os
from collections import defaultdict, deque
from collections.abc import Iterator
from concurrent.futures import Future, wait
from typing import NamedTuple, Self

from assessor.formats.limits import LARGEST_ORIGINAL, LARGEST_WORKBOOK, LONGEST_RECORD, MEGABYTE
from assessor.formats.originals import pdf_text, slides, word
from assessor.formats.originals.content import MOST_PAGES, Content, Reason
from assessor.formats.originals.file_types import TYPES
from assessor.formats.originals.isolation import Failed, Isolated, Refused
from assessor.formats.sheets import OLD_OFFICE
from assessor.i18n import tr
from assessor.model import Document, Monitor
from assessor.model.attachments import Attachment, Role

PATIENCE = 30  # seconds for a page, a slide, or the text of a Word file
_PROCESSES = min(os.cpu_count() or 1, 3)
_READERS = {"pdf": pdf_text.read, "word": word.read, "slides": slides.read}
_LOCKED_OFFICE = "EncryptedPackage".encode("utf-16-le")


class _Job(NamedTuple):
    doc_id: str
    file: str
    original: Attachment
    content: Future[Content]
    process: Isolated


class Converter:
    """Documents come out in the order in which their files went in, a little later."""

    def __init__(self, monitor: Monitor) -> None:
        self._monitor = monitor
        self._processes = [Isolated(PATIENCE) for _ in range(_PROCESSES)]
        self._jobs: deque[_Job] = deque()
        self._left_out: dict[Reason, list[str]] = defaultdict(list)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for process in self._processes:
            process.close()

    def add(self, doc_id: str, file: str, format: str, data: bytes) -> Iterator[Document]:
        """Begin on a file, and give the documents of earlier ones for which it has to wait."""
        if len(data) > LARGEST_ORIGINAL:
            self._left_out[Reason.TOO_LARGE].append(file)
        elif data.startswith(OLD_OFFICE) and _LOCKED_OFFICE in data:
            self._left_out[Reason.LOCKED].append(file)
        else:
            busy = [job.process for job in self._jobs if not job.content.done()]
            process = min(self._processes, key=busy.count)
            content = process.submit(_READERS[format], data)
            original = Attachment.of(Role.ORIGINAL, TYPES[format].media_type, data)
            self._jobs.append(_Job(doc_id, file, original, content, process))
        yield from self._finish(but=2 * _PROCESSES)

    def rest(self) -> Iterator[Document]:
        """Finish, and name every file that was left out."""
        yield from self._finish(but=0)
        for reason, files in self._left_out.items():
            self._monitor.notice(_sentence(reason, files))
        self._left_out.clear()

    def preview(self, doc_id: str, format: str, data: bytes) -> Document:
        """For a file that would be left out, the text says why."""
        found = [*self.add(doc_id, doc_id, format, data), *self.rest()]
        return found[0] if found else Document(doc_id, text=self._monitor.notices[-1])

    def _finish(self, but: int) -> Iterator[Document]:
        while len(self._jobs) > but:
            job = self._jobs.popleft()
            while not wait([job.content], timeout=0.5).done:
                self._monitor.progress(tr("Reading {file}", file=job.file), 0, 0)
            try:
                title, text, layout, figures = job.content.result()
                if len(text) > LONGEST_RECORD:
                    raise Refused(Reason.TOO_LARGE)
            except Refused as refusal:
                self._left_out[refusal.args[0]].append(job.file)
            except Failed:
                self._left_out[Reason.DAMAGED].append(job.file)
            else:
                files = job.original, *figures
                yield Document(
                    job.doc_id, title, text, layout=layout, attachments=files, file=job.file
                )


def _sentence(reason: Reason, files: list[str]) -> str:
    n, names = len(files), ", ".join(files)
    if reason is Reason.LOCKED:
        return tr(
            "Left out {n:# file that needs|# files that need} a password: {names}. Save "
            "{n:it|them} without one, and add {n:it|them} again.",
            n=n,
            names=names,
        )
    if reason is Reason.TOO_LARGE:
        return tr(
            "Left out {n:# file|# files} of more than {size} MB, {unpacked} MB unpacked, or "
            "{pages:,} pages: {names}.",
            n=n,
            size=LARGEST_ORIGINAL // MEGABYTE,
            unpacked=LARGEST_WORKBOOK // MEGABYTE,
            pages=MOST_PAGES,
            names=names,
        )
    return tr(
        "Left out {n:# file that is|# files that are} damaged or took too long to read: {names}.",
        n=n,
        names=names,
    )
