"""How busy `assessor label` keeps a server with eight slots, and what it costs somebody judging."""

import json
import os
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from assessor.campaign import projects
from assessor.campaign.judging.session import Session
from assessor.model import Kind
from benchmarks.campaigns import Size, make_project
from benchmarks.measure import ASSESSOR, report

SLOTS = 8
SIZE = Size(topics=8, runs=1, items=100, judges=0)
_MESSAGE = {"role": "assistant", "content": '{"grade": 2, "reason": "It is on the topic."}'}
REPLY = json.dumps({"choices": [{"message": _MESSAGE, "finish_reason": "stop"}]}).encode()


class Model(ThreadingHTTPServer):
    """Each request takes a slot for so many seconds. Further ones wait, as with llama.cpp."""

    request_queue_size = 64

    def __init__(self, seconds: float) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.seconds, self.slots = seconds, threading.Semaphore(SLOTS)
        self.asked: list[str] = []
        self.spans: list[tuple[float, float]] = []

    def busy_share(self) -> float:
        """From the first request to the last answer."""
        starts, ends = zip(*self.spans, strict=True)
        return (sum(ends) - sum(starts)) / (SLOTS * (max(ends) - min(starts)))

    def handle_error(self, request: object, client_address: object) -> None:
        pass  # clients are killed on purpose


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True
    server: Model

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append(request["messages"][-1]["content"])
        with self.server.slots:
            began = time.perf_counter()
            time.sleep(self.server.seconds)
            self.server.spans.append((began, time.perf_counter()))
        with suppress(OSError):
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n" % len(REPLY) + REPLY)


@contextmanager
def serving_a_model(seconds: float) -> Iterator[Model]:
    with Model(seconds) as model:
        threading.Thread(target=model.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield model
        finally:
            model.shutdown()


def labelling(project: Path, name: str, model: Model) -> subprocess.Popen[bytes]:
    command = [*ASSESSOR, "label", project, name, "--url", model.url, "--model", "m", "--yes"]
    return subprocess.Popen([*command, "--depth", "1000"], stderr=subprocess.DEVNULL)


def milliseconds_to_save(session: Session, grades: int) -> list[float]:
    times = []
    for _ in range(grades):
        began = time.perf_counter()
        session.answer(session.view().shown, Kind.GRADE, 1)
        times.append(1000 * (time.perf_counter() - began))
        time.sleep(0.05)
    return times


def main(folder: Path) -> None:
    project = make_project(folder / "p.assessor", SIZE)
    for seconds in (0.2, 0.1, 0.05):
        with serving_a_model(seconds) as model:
            assert labelling(project, f"in {seconds}", model).wait() == 0
        assert len(model.spans) == len(set(model.asked)) > 500
        what = f"Eight slots, {seconds * 1000:.0f} ms an answer: busy"
        report(what, 100 * model.busy_share(), "%", least=90)
    with projects.open_project(project) as db, serving_a_model(0.05) as model:
        session = Session(db, "Ann")
        session.resume()
        alone, process = milliseconds_to_save(session, 40), labelling(project, "beside", model)
        while not model.spans and process.poll() is None:
            time.sleep(0.01)
        beside = milliseconds_to_save(session, 40)
        assert process.wait() == 0
    for what, times in (("alone", alone), ("while a model answers in 50 ms", beside)):
        report(f"Saving a grade {what}, median", statistics.median(times), "ms")
        report("  slowest", max(times), "ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ASSESSOR_HOME"] = scratch
        main(Path(scratch))
