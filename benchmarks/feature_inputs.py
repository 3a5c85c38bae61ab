"""The projects, files and server on which `features` plays its three stories."""

import csv
import io
import json
import multiprocessing
import random
import socket
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from assessor.api import create_project, open_project
from assessor.campaign import projects
from assessor.campaign.engines import kept, trust
from benchmarks.campaigns import LARGE, USUAL, Size, doc_id, make_project
from benchmarks.labelling import REPLY

PROJECT = "p.assessor"
_ENGINE = """
name = "live"
url = "{url}/search"
body = '{{"q": "{{{{query}}}}", "limit": {{{{depth}}}}}}'
[fields]
hits = "hits"
id = "sku"
title = "name"
"""


class Shape(NamedTuple):
    campaign: Size
    queries: int  # of the shop, whose lists have ten results
    unjudged: Size  # the runs that are sampled


SHAPES = {
    "Small": Shape(Size(10, 6, 50, 2, results=50), 20, Size(10, 6, 0, 0, results=20)),
    "Usual": Shape(USUAL, 1000, Size(50, 100, 0, 0, results=50)),
    "Large": Shape(LARGE, 10_000, Size(500, 100, 0, 0, results=50)),
}


def write_table(name: str, columns: str, rows: Iterable[Sequence[object]]) -> None:
    with Path(name).open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows([columns.split(), *rows])


def campaign(shape: Shape, _url: str) -> None:
    """All is judged. A fifth of the topics and a fiftieth of the texts are to change."""
    size = shape.campaign
    with projects.open_project(make_project(Path(PROJECT), size)) as db:
        projects.change(db, scores_rule="majority")
    with open_project(PROJECT) as project:
        topics = project.topics()
    numbers = [(t, n) for t in range(1, size.topics + 1) for n in range(size.items)]
    ratings = ((topics["title"][t - 1], doc_id(t, n), n % 4) for t, n in numbers[::7])
    write_table("ratings.csv", "query docid rating", ratings)
    for first, change in enumerate(("corrected", "new")):
        some = topics[first::10]
        some.assign(title=f"{change} " + some["title"]).to_csv(f"{change}-topics.csv", index=False)
        texts = ((doc_id(t, n), f"The {change} text {t} {n}.") for t, n in numbers[first::100])
        write_table(f"{change}-docs.csv", "doc_id text", texts)


def _products(query: int, seed: object) -> list[int]:
    return random.Random(f"{query} {seed}").sample(range(query * 20, query * 20 + 20), 10)


def shop(shape: Shape, url: str) -> None:
    """Two rankers over four weeks, all judged, and a table of the fifth. A tenth has pictures."""

    def week(day: int) -> str:
        rows = (
            (f"query {q}", ranker, rank, f"P{n}", f"Product {n}", n % 90 + (n % 20 == day), picture)
            for q in range(shape.queries)
            for ranker in "ab"
            for rank, n in enumerate(_products(q, (ranker, day)), 1)
            for picture in [f"{url}/{n}.jpg" if n % 10 == 0 else ""]
        )
        name = f"2027-01-{day:02}.csv"
        write_table(name, "query ranker rank doc_id title price image", rows)
        return name

    with create_project(PROJECT) as project:
        for day in range(1, 5):
            project.add_results(week(day))
    judge_the_pool()
    week(5)
    Path("engine.toml").write_text(_ENGINE.format(url=url))


def unjudged(shape: Shape, _url: str) -> None:
    """Runs and their texts, with no pool yet."""
    size = shape.unjudged
    ids = [doc_id(t, n) for t in range(1, size.topics + 1) for n in range(2 * size.results)]
    with open_project(make_project(Path(PROJECT), size)) as project:
        project.add_docs({id_: f"This is all that {id_} says. " * 10 for id_ in ids})


def judge_the_pool() -> None:
    with open_project(PROJECT) as project:
        pool = project.pool()[["query_id", "doc_id"]]
        grades = pool["doc_id"].str[-2:].str.lstrip("P").astype(int) % 4
        project.add_qrels(pool.assign(relevance=grades), assessor="Ann")


def set_up_the_engine() -> None:
    setup = kept.from_file(Path("engine.toml"))
    trust.trust(setup.engine)
    with projects.open_project(Path(PROJECT)) as db:
        kept.keep(db, setup)


@cache
def _picture() -> bytes:
    Image.effect_mandelbrot((400, 300), (-2, -1, 1, 1), 30).save(jpeg := io.BytesIO(), "JPEG")
    return jpeg.getvalue()


class _Handler(BaseHTTPRequestHandler):
    """A search engine, a model and a host of pictures, which all answer at once."""

    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_GET(self) -> None:
        self._send(_picture())

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path != "/search":
            self._send(REPLY)
            return
        found = _products(int(request["q"].split()[1]), "live")
        hits = [{"sku": f"P{n}", "name": f"Product {n}"} for n in found]
        self._send(json.dumps({"hits": hits}).encode())

    def _send(self, body: bytes) -> None:
        self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))


@contextmanager
def serving() -> Iterator[str]:
    """In a process of its own, so that it takes no turns from the window's thread."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.socket.listen(socket.SOMAXCONN)
        process = multiprocessing.get_context("fork").Process(
            target=server.serve_forever, daemon=True
        )
        process.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            process.terminate()
