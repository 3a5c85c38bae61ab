"""Topics, documents and qrels from ir_datasets, named as `irds:NAME`."""

from collections.abc import Collection, Iterator

from assessor.formats.jsons import flattened
from assessor.formats.table import Request, Row
from assessor.formats.web import decoded_page
from assessor.i18n import tr
from assessor.model import AssessorError, Cancelled, Monitor

PREFIX = "irds:"
_PARTS = {"topics": "queries", "log": "queries", "docs": "docs", "qrels": "qrels", "pool": "qrels"}


def irds_rows(
    source: str, request: Request, monitor: Monitor, wanted: Collection[str] | None
) -> Iterator[Row]:
    try:
        import ir_datasets
    except ImportError:
        raise AssessorError(
            tr("The package ir_datasets is not installed."),
            tr("Install it: pip install ir_datasets"),
            file=source,
        ) from None
    part = _PARTS.get(request.kind, "scoreddocs")
    try:
        dataset = ir_datasets.load(source.removeprefix(PREFIX))
        if wanted is None:
            records = getattr(dataset, f"{part}_iter")()
        else:
            records = dataset.docs_store().get_many_iter(sorted(wanted))
        for number, record in enumerate(records, 1):
            if number % 100 == 1:
                monitor.progress(tr("Reading {file}", file=source), number, len(wanted or ()))
            fields = record._asdict()
            if isinstance(fields.get("body"), bytes):
                fields.pop("http_headers", None)
                media_type = fields.pop("body_content_type", "")
                fields["html"] = decoded_page(fields.pop("body"), media_type, None)[1]
            fields.pop("marked_up_doc", None)
            yield number, flattened(fields)
    except Cancelled:
        raise
    except Exception as error:  # Each of its datasets fails in its own way.
        raise AssessorError(
            tr("ir_datasets gave no {part} ({reason}).", part=part, reason=repr(error)),
            tr("Check the name, and what the dataset holds, in the catalogue of ir_datasets."),
            file=source,
        ) from error
