import pytest

from assessor.model import Monitor
from assessor.search.searcher import Searcher
from assessor.store.search_index import with_index


@pytest.fixture(scope="session")
def ask(tmp_path_factory):
    """Call a searcher's method on documents given as {id: text} or {id: (title, text)}."""
    path = tmp_path_factory.mktemp("index") / "index"

    def call(documents, method, *arguments, monitor=None):
        monitor = monitor or Monitor()
        rows = [(i, *(("", d) if isinstance(d, str) else d)) for i, d in documents.items()]

        def work(index):
            return getattr(Searcher(index, monitor), method)(*arguments)

        return with_index(path, repr(rows), lambda: rows, len(rows), monitor, work)

    return call


@pytest.fixture(scope="session")
def find(ask):
    def ids(documents, query, ranker, limit=100):
        return [doc_id for doc_id, _ in ask(documents, "search", query, ranker, limit)]

    return ids
