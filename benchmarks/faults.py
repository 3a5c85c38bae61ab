"""Kill real processes at random moments, and see that nothing is lost or left half done."""

import json
import multiprocessing
import os
import random
import shutil
import sqlite3
import sys
import tempfile
import threading
import time
import zlib
from collections import Counter
from contextlib import closing, contextmanager, redirect_stderr, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import StringIO
from pathlib import Path

from assessor.campaign import contents, projects, recovery, runs
from assessor.campaign.judging.session import Session
from assessor.campaign.labelling.answers import answers
from assessor.campaign.results.judgments import judgments
from assessor.cli import cli
from assessor.model import Kind, Monitor
from assessor.model.model_answer import ModelServer
from benchmarks import engines
from benchmarks.campaigns import Size, doc_id, make_project
from benchmarks.labelling import serving_a_model
from benchmarks.measure import report

SIZE = Size(topics=4, runs=0, items=500, judges=2)
TASKS = "judging", "import", "merge", "upgrade", "export", "withdraw", "fetch"
ROUNDS, LABELLING_ROUNDS = 200, 25
OF_FORMAT_1 = Path(__file__).parents[1] / "tests/fixtures/v1/rich/rich.assessor"

# A server that has the imports done makes a process cheap.
processes = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
processes.set_forkserver_preload(
    [
        "benchmarks.campaigns",
        "assessor.campaign.add.qrels",
        "assessor.campaign.engines.fetching",
        "assessor.campaign.history",
        "assessor.store.migrations",
    ]
)


class _Engine(BaseHTTPRequestHandler):
    def do_POST(self):
        query = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["q"]
        with suppress(OSError):  # clients are killed on purpose
            self.wfile.write(engines.reply(zlib.crc32(query.encode())))

    def log_message(self, *arguments):
        pass


@contextmanager
def serving_an_engine():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Engine) as server:
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/search"
        finally:
            server.shutdown()


def command(*arguments):
    with redirect_stderr(StringIO()):
        cli.main(list(map(str, arguments)), standalone_mode=False)


def judge(project, name, count, acknowledge):
    with projects.open_project(project) as db:
        session = Session(db, name)
        session.resume()
        for n in range(count):
            seen = session.view().shown
            # With something to prepare, the commit takes the window's way: on another thread.
            session.answer(seen, Kind.GRADE, n % 4, prepare=lambda view: None)
            acknowledge((name, seen.topic.query_id, seen.item.doc_id, n % 4))


def perform(task, folder, acknowledge):
    project = folder / "p.assessor"
    match task:
        case "judging":
            judge(project, "Ann", 40, acknowledge)
        case "import":
            command("add", "qrels", project, folder / "labels.qrels", "--assessor", "Bo")
        case "merge":
            command("merge", project, folder / "copy.assessor")
        case "upgrade":
            projects.open_project(folder / "old.assessor", Monitor()).close()
        case "withdraw":
            command("withdraw", project, 1)
        case "fetch":
            command("fetch", project, folder / "engine.toml", "--depth", engines.DEPTH)
        case "export":
            command("export", "judgments", project, "-o", folder / "out.csv")


def _child(home, pipe, work, *arguments):
    os.environ["ASSESSOR_HOME"] = home
    pipe.send("ready")
    work(*arguments, pipe.send)


def start(work, *arguments):
    """Call `work` in a process of its own, with a function by which it acknowledges things."""
    ours, theirs = processes.Pipe(duplex=False)
    process = processes.Process(
        target=_child, args=(os.environ["ASSESSOR_HOME"], theirs, work, *arguments)
    )
    process.start()
    theirs.close()
    ours.recv()
    return process, ours


def finish(process, pipe):
    """Wait for the end, and return what was acknowledged."""
    said = []
    with pipe, suppress(EOFError):
        while True:
            said.append(pipe.recv())
    process.join()
    return said


def saved(project):
    """The current grades of a project, which must open and be sound."""
    with projects.open_project(project) as db:
        recovery.check(db, Monitor())
        return {row[:4] for row in judgments(db, {}).rows}


def prepare(folder):
    folder.mkdir()
    project = make_project(folder / "p.assessor", SIZE)
    pairs = [(t, n) for t in range(1, SIZE.topics + 1) for n in range(2 * SIZE.items)]
    labels = folder / "labels.qrels"
    labels.write_text("".join(f"{t} 0 {doc_id(t, n)} {n % 4}\n" for t, n in pairs))
    first = folder / "first.qrels"  # the first batch, with items that only it brings
    first.write_text("".join(f"{t} 0 first-{n} {n % 4}\n" for t, n in pairs))
    command("add", "qrels", project, first, "--assessor", "Di")
    shutil.copy(OF_FORMAT_1, folder / "old.assessor")
    copy = shutil.copy(project, folder / "copy.assessor")
    command("add", "qrels", copy, labels, "--assessor", "Cy")
    (folder / "out.csv").write_text("an earlier export")
    return folder


def _state(task, folder):
    project = folder / "p.assessor"
    if task == "export":
        return (folder / "out.csv").read_bytes()
    if task == "judging":
        return saved(project)
    if task == "upgrade":
        with closing(sqlite3.connect(old := folder / "old.assessor")) as connection:
            questions = "pragma user_version", "select sql from sqlite_master", "select * from log"
            state = [Counter(connection.execute(question)) for question in questions]
        return state, saved(old)
    with projects.open_project(project) as db:
        state = contents.pool_size(db), contents.count_documents(db), runs.listed(db)
    return state, saved(project)


def kill_rounds(task, template, rounds, chance):
    """Count how the rounds end: "nothing" done, "all", acknowledged "some", or "BROKEN"."""
    with serving_an_engine() as url:
        (template / "engine.toml").write_text(engines.ENGINE.format(url=url))
        return _kill_rounds(task, template, rounds, chance)


def _kill_rounds(task, template, rounds, chance):
    def run(delay):
        folder = Path(tempfile.mkdtemp(dir=template.parent))
        shutil.copytree(template, folder, dirs_exist_ok=True)
        acknowledged, began = set(), 0
        if delay != 0:
            process, pipe = start(perform, task, folder)
            began = time.perf_counter()
            process.join(delay)
            process.kill()
            acknowledged = set(finish(process, pipe))
        elapsed, state = time.perf_counter() - began, _state(task, folder)
        shutil.rmtree(folder)
        return state, acknowledged, elapsed

    before, after, duration = run(0)[0], run(None)[0], run(None)[2]  # the first run warms up
    assert before != after
    endings = Counter()
    for _ in range(rounds):
        state, acknowledged, _ = run(chance.uniform(1e-6, duration))
        if task == "judging":  # one more may be saved, and not yet acknowledged
            expected = before | acknowledged
            whole = expected <= state <= after and len(state - expected) <= 1
        else:
            whole = state in (before, after)
        ending = "nothing" if state == before else "all" if state == after else "some"
        endings[ending if whole else "BROKEN"] += 1
    return endings


def label(project, url, _acknowledge):
    command("label", project, "bot", "--url", url, "--model", "m", "--depth", 1000)


def kill_labelling(folder, rounds, chance):
    """Count the rounds by the requests that were lost, or as "BROKEN"."""
    folder.mkdir()
    size = Size(topics=2, runs=1, items=100, judges=0)
    template, endings = make_project(folder / "template.assessor", size), Counter()
    with serving_a_model(seconds=0) as model:
        label(shutil.copy(template, folder / "whole.assessor"), model.url, None)
    wanted = len(model.asked)
    for number in range(rounds):
        project = shutil.copy(template, folder / f"{number}.assessor")
        with serving_a_model(seconds=0.02) as model:
            process, pipe = start(label, project, model.url)
            enough = chance.randrange(1, wanted)
            while len(model.asked) < enough and process.is_alive():
                time.sleep(0.001)
            time.sleep(chance.uniform(0, 0.02))
            process.kill()
            finish(process, pipe)
            saved(project)
            label(project, model.url, None)
        with projects.open_project(project) as db:
            labelled = {row[1:3] for row in answers(db, None, {}).rows if row[3] is not None}
        asked = len(set(model.asked))
        lost = len(model.asked) - asked
        is_whole = len(labelled) == asked == wanted
        endings[lost if is_whole and lost <= ModelServer.parallel else "BROKEN"] += 1
    return endings


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ["ASSESSOR_HOME"] = str(Path(name, "home"))
        template, chance, broken = prepare(Path(name, "template")), random.Random(1), 0
        for task in TASKS:
            endings = kill_rounds(task, template, (ROUNDS - LABELLING_ROUNDS) // len(TASKS), chance)
            counts = ", ".join(f"{n} {ending}" for ending, n in sorted(endings.items()))
            report(f"kill -9 in {task} ({counts}): broken", endings["BROKEN"], most=0)
            broken += endings["BROKEN"]
        endings = kill_labelling(Path(name, "labelling"), LABELLING_ROUNDS, chance)
        broken += (own := endings.pop("BROKEN", 0))
        lost = max(endings, default=0)
        report(f"kill -9 in labelling (at most {lost} requests lost): broken", own, most=0)
    sys.exit(bool(broken))


if __name__ == "__main__":
    main()
