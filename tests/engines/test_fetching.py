"""`fetch` against a stand-in that fails in each way."""

import json
import ssl
import threading
import time
from email.utils import formatdate

import pytest
import trustme

from assessor.campaign.engines import fetching, kept, trust
from assessor.campaign.projects import open_project
from assessor.model import Cancelled, Monitor
from assessor.remote.pace import Pace, asked_pause
from assessor.store import documents
from tests.searching import (
    FIELDS,
    Engine,
    engine_file,
    files_with,
    lists_of,
    product,
    project_with,
    snapshots_in,
)
from tests.servers import serving
from tests.support import needs_own_certificates, refused, run, write, write_records

WHOLE = {
    "1": ["lamp0", "lamp1", "lamp2"],
    "2": ["sofa0", "sofa1", "sofa2"],
    "3": ["rugs0", "rugs1", "rugs2"],
}
SOME = {"hits": [product("half")]}


def stored(project, doc_id):
    with open_project(project) as db:
        return next(iter(documents.each(db, [doc_id])))


def test_a_snapshot_has_the_engines_order_its_request_and_latencies(engine, project, tmp_path):
    engine.reply = lambda *_: {"hits": [product(s, score=n) for n, s in enumerate("bca")]}
    file = engine_file(
        tmp_path, engine.server.url, """body = '{"q": "{{query}}", "n": {{depth}}}'"""
    )
    said = run("fetch", project, file, "--depth", 2, "--date", "2027-01-04").stderr
    assert lists_of(project, "shop") == {topic: ["b", "c"] for topic in "123"}
    assert engine.requests[0] == {"q": "lamp", "n": 2}
    assert "6 new results to judge" in said
    snapshot = snapshots_in(project)["shop"]
    assert snapshot.date == "2027-01-04" and '"q": "{{query}}"' in snapshot.request
    assert len(snapshot.asked) == 3 and all(ms > 0 for ms in snapshot.asked.values())
    run("fetch", project, "shop", "--date", "2027-01-11")  # the project has kept the engine
    assert lists_of(project, "shop@2027-01-11")["1"] == ["b", "c"]


FAULTS = {
    "429": ((429, {}, b""), "status 429"),
    "503": ((503, {}, b"<html>down</html>"), "status 503"),
    "400": ((400, {}, b'{"error": {"msg": "no such field"}}'), "no such field"),
    "204": ((204, {}, b""), "status 204"),
    "html": (b"<!doctype html><p>Sign in", "web page"),
    "cut json": (json.dumps(SOME).encode()[:-9], "cut short"),
    "cut body": ((200, {"Content-Length": 999}, b'{"hits": []}'), "cut short"),
    "empty": (b"", "not valid JSON"),
    "error": ({"hits": [], "error": "index is loading"}, "index is loading"),
    "no list": ({"hits": None}, "no list of hits"),
    "timed out": (SOME | {"timed_out": True}, "only a part"),
    "shard failed": (SOME | {"_shards": {"total": 2, "successful": 1, "failed": 1}}, "only a part"),
    "shard away": (SOME | {"_shards": {"total": 2, "successful": 1, "failed": 0}}, "only a part"),
    "cluster away": (SOME | {"_clusters": {"total": 2, "successful": 1}}, "only a part"),
    "solr's part": (SOME | {"responseHeader": {"partialResults": True}}, "only a part"),
    "own sign": (SOME | {"meta": {"degraded": True}}, "only a part"),
    "no id": ({"hits": [{"name": "x"}]}, "no id"),
    "too large": ({"hits": [product("a", padding="x" * 30_000)]}, "larger than"),
    "stall": (lambda handler: handler.server.silence(handler), "in time"),
}


@pytest.mark.parametrize(("fault", "words"), FAULTS.values(), ids=FAULTS)
def test_a_failed_query_is_named_and_alone_asked_again(engine, project, tmp_path, fault, words):
    stalls = ["timeout = 2", "attempts = 1"] if callable(fault) else []
    file = engine_file(
        tmp_path, engine.url, "reply_mb = 0.02", "partial_if = 'meta.degraded'", *stalls
    )
    engine.faults["sofa"] = fault
    said = refused("fetch", project, file)
    assert "2 “sofa”" in said and words in said and "scores 0" not in said
    assert lists_of(project, "shop").keys() == {"1", "3"}
    assert len(snapshots_in(project)["shop"].asked) == 2
    engine.faults.clear()
    engine.queries.clear()
    run("fetch", project, file)
    assert engine.queries == ["sofa"]
    assert list(snapshots_in(project)) == ["shop"] and lists_of(project, "shop") == WHOLE


def test_a_failure_of_another_day_or_request_is_not_taken_up(engine, project, tmp_path):
    file = engine_file(tmp_path, engine.url)
    for then in (["--date", "2030-01-01"], ["--depth", 2], ["--afresh"]):
        engine.faults["sofa"] = [(400, {}, b"")]
        refused("fetch", project, file, "--afresh")
        engine.queries.clear()
        run("fetch", project, file, *then)
        assert sorted(engine.queries) == ["lamp", "rugs", "sofa"]


def test_a_busy_engine_is_asked_again_and_the_pause_is_no_latency(engine, project, tmp_path):
    engine.faults = {"lamp": [(429, {"Retry-After": "1"}, b"")], "sofa": [(503, {}, b"")] * 2}
    started = time.monotonic()
    run("fetch", project, engine_file(tmp_path, engine.url))
    elapsed = time.monotonic() - started
    assert elapsed >= 1 and lists_of(project, "shop") == WHOLE
    assert max(snapshots_in(project)["shop"].asked.values()) / 1000 <= elapsed - 1


def test_an_engine_that_asks_for_an_hour_is_left_alone(engine, project, tmp_path):
    engine.faults["rugs"] = 429, {"Retry-After": formatdate(time.time() + 3600, usegmt=True)}, b""
    assert "status 429" in refused("fetch", project, engine_file(tmp_path, engine.url))
    assert engine.queries.count("rugs") == 1
    assert asked_pause({"Retry-After": "soon"}) is None


def test_the_rate_holds_over_all_threads(engine, tmp_path):
    project, started = project_with(tmp_path, *(f"q{n}" for n in range(9))), time.monotonic()
    run("fetch", project, engine_file(tmp_path, engine.url, "rate = 8", "parallel = 8"))
    assert time.monotonic() - started >= 0.98


def test_a_pause_that_a_host_asks_for_holds_back_only_that_host():
    pace, slept, started = Pace(0), [], time.monotonic()
    pace.hold("a", 0.3)
    pace.wait_for_turn("b", slept.append)
    assert slept == [0]
    pace.wait_for_turn("a", time.sleep)
    assert time.monotonic() - started >= 0.28  # Windows' clock moves in steps of 16 ms


def test_an_engine_that_is_down_or_refuses_the_key_is_not_asked_on_and_on(engine, tmp_path):
    project = project_with(tmp_path, *(f"q{n}" for n in range(60)))
    file = engine_file(tmp_path, engine.url, "attempts = 1")
    for status, most in ((401, 1), (503, 20)):
        engine.queries.clear()
        engine.reply = lambda *_, status=status: (status, {}, b"")
        said = refused("fetch", project, file)
        assert "Nothing was stored" in said and f"status {status}" in said
        assert len(engine.queries) <= most and not snapshots_in(project)


def test_no_hits_for_one_query_scores_0_and_for_all_is_a_mistake(engine, project, tmp_path):
    file = engine_file(tmp_path, engine.url)
    engine.faults = {query: {"hits": []} for query in ("lamp", "sofa", "rugs")}
    assert "nothing for any query" in refused("fetch", project, file)
    assert not snapshots_in(project)
    engine.faults = {"lamp": {"hits": []}}
    assert "scores 0: lamp" in run("fetch", project, file).stderr
    assert len(snapshots_in(project)["shop"].asked) == 3


def test_ids_stay_as_they_are_and_a_repeated_one_keeps_its_first_place(engine, project, tmp_path):
    ids = ["a.b", 12345678901234567890123, "007", "a.b", 11.0, ["x"], "with blank"]
    engine.reply = lambda *_: {"hits": [product(id_) for id_ in ids]}
    assert "twice" in run("fetch", project, engine_file(tmp_path, engine.url)).stderr
    expected = ["a.b", "12345678901234567890123", "007", "11", "x", "with%20blank"]
    assert lists_of(project, "shop")["1"] == expected


def test_a_redirect_leads_nowhere_else_and_never_drops_the_body(
    engine, project, tmp_path, monkeypatch
):
    monkeypatch.setenv("SHOP_KEY", "s3cret-value")
    with serving() as other:
        engine.faults = {
            "sofa": (307, {"Location": f"{other.url}/search"}, b""),
            "rugs": (302, {"Location": "/everything"}, b""),
        }
        file = engine_file(
            tmp_path, engine.server.url, "key_env = 'SHOP_KEY'", """body = '{"q": "{{query}}"}'"""
        )
        said = refused("fetch", project, file)
    assert other.asked == [] and other.host in said
    assert lists_of(project, "shop").keys() == {"1"}


@pytest.mark.parametrize(
    ("parameters", "more"),
    [
        ("n={{depth}}&from={{offset}}", "page_size = 4"),
        ("from={{offset}}", ""),
        ("page={{page}}", ""),
    ],
)
def test_pages_are_turned_until_the_depth_or_the_end(engine, project, tmp_path, parameters, more):
    def reply(query, request):
        start = int(request.get("from", 4 * (int(request.get("page", 1)) - 1)))
        return {"hits": [product(str(n)) for n in range(6 if query == "sofa" else 50)][start:][:4]}

    engine.reply = reply
    run("fetch", project, engine_file(tmp_path, f"{engine.url}&{parameters}", more))
    lists = lists_of(project, "shop")
    assert (lists["1"], lists["2"]) == (list("0123456789"), list("012345"))


def test_an_engine_that_ignores_the_page_or_cuts_its_lists_is_found_out(engine, project, tmp_path):
    file = engine_file(tmp_path, engine.url + "&wrong={{page}}")
    assert "first page again" in refused("fetch", project, file)
    engine.reply = lambda *_: {"hits": [product(str(n)) for n in range(20)]}
    said = run("fetch", project, engine_file(tmp_path, engine.url), "--depth", 50).stderr
    assert "never gave more than 20" in said


def test_variants_are_rankers_and_only_the_one_that_failed_is_asked_again(
    engine, project, tmp_path
):
    broken = {"sofa"}

    def reply(query, request):
        if "boost" in request and query in broken:
            return 400, {}, b""
        return {"hits": [product(sku) for sku in ("ba" if "boost" in request else "ab")]}

    engine.reply = reply
    file = engine_file(tmp_path, engine.url, f"[variants.boosted]\nurl = '{engine.url}&boost=2'")
    assert "boosted: 1 query failed" in refused("fetch", project, file)
    broken.clear()
    engine.requests.clear()
    run("fetch", project, file)
    assert engine.requests == [{"q": "sofa", "boost": "2"}]
    assert (lists_of(project, "shop")["2"], lists_of(project, "boosted")["2"]) == (
        ["a", "b"],
        ["b", "a"],
    )
    assert "--ranker" in refused("fetch", project, file, "--name", "try")
    run("fetch", project, file, "--name", "try", "--ranker", "boosted")
    assert list(snapshots_in(project)) == ["shop", "boosted", "try"]


def test_no_score_or_rank_reaches_a_package_under_any_name(engine, project, tmp_path):
    hit = product("a", _score=91.8273, meta={"rank": 776655, "colour": "teal"}, sort=[5544332])
    engine.reply = lambda *_: {"hits": [hit | {"link": "http://127.0.0.1/a?position=987"}]}
    fields = 'quality = "_score"\nplace = "meta.rank"\nall = "meta"\norder = "sort"\nurl = "link"'
    run("fetch", project, engine_file(tmp_path, engine.url, fields=f"{FIELDS}\n{fields}"))
    (sent := tmp_path / "sent").mkdir()
    run("assign", project, "Ann")
    run("pack", project, "--for", "Ann", "-o", sent / "a.assessor-package")
    assert files_with("teal", sent)
    for telling in ("91.8273", "776655", "5544332", "position=987", "/search"):
        assert files_with(telling, sent) == []
    scored = engine_file(tmp_path, engine.url, fields=FIELDS.replace('"name"', '"_score"'))
    assert "how a result ranked" in refused("fetch", project, scored)


def test_nested_fields_lists_highlights_and_pictures_are_read(engine, project, tmp_path):
    hit = {
        "id": 1,
        "name": ["<em>Lamp</em> &amp; shade \ud83d"],
        "attributes": {"colour": ["red", "blue"]},
        "pictures": [{"url": "http://127.0.0.1/1.jpg"}],
        "about": "A lamp for a desk. " * 6,
        "vector": [0.5] * 20,
        "_rankingScore": 0.5,
    }
    engine.reply = lambda *_: {"facets": [{"n": 1}] * 5, "data": {"results": [hit]}}
    said = run("fetch", project, engine_file(tmp_path, engine.url, fields="")).stderr
    document = stored(project, "1")
    assert "hits = data.results" in said
    assert (document.title, document.text) == ("Lamp & shade \ufffd", hit["about"].strip())
    assert document.fields == {"colour": "red, blue"}
    assert [picture.address for picture in document.pictures] == ["http://127.0.0.1/1.jpg"]
    slip = engine_file(tmp_path, engine.url, fields="[fields]\nid = 'id'\ntitle = 'nmae'")
    assert "paths: nmae" in run("fetch", project, slip).stderr


def test_a_topic_without_the_field_of_a_placeholder_is_not_asked(engine, project, tmp_path):
    records = [{"query_id": "4", "title": "desk", "brand": "A&B", "vector": "[0.5, 1]"}]
    run("add", "topics", project, write_records(tmp_path / "more.jsonl", records))
    body = """body = '{"q": "{{query}}", "brand": {{brand}}, "near": {{vector}}}'"""
    said = run("fetch", project, engine_file(tmp_path, engine.server.url, body)).stderr
    assert engine.requests == [{"q": "desk", "brand": "A&B", "near": [0.5, 1]}]
    assert "not asked: 1, 2, 3" in said
    assert "{{qeury}}" in refused(
        "fetch", project, engine_file(tmp_path, engine.server.url + "/{{qeury}}")
    )
    assert "no place for the query" in refused(
        "fetch", project, engine_file(tmp_path, engine.server.url)
    )


def test_cancel_waits_for_no_engine_and_stores_nothing(engine, project, tmp_path):
    stalled = threading.Event()
    engine.faults["rugs"] = lambda handler: (stalled.set(), handler.server.silence(handler))

    class Impatient(Monitor):
        def progress(self, task, done, total):
            if stalled.is_set():
                run("add", "topics", project, tmp_path / "topics.jsonl")  # the file is not locked
                raise Cancelled

    setup = kept.from_file(engine_file(tmp_path, engine.url))
    trust.trust(setup.engine)
    with open_project(project) as db, pytest.raises(Cancelled):
        fetching.fetch(db, setup, fetching.FetchRequest(), Impatient())
    assert not snapshots_in(project)


@needs_own_certificates
def test_a_certificate_is_trusted_by_a_file_beside_the_engines(project, tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with serving(tls) as server:
        url = Engine(server).url
        assert "not trusted" in refused("fetch", project, engine_file(tmp_path, url))
        run("fetch", project, engine_file(tmp_path, url, "ca_file = 'ca.pem'"))
    assert lists_of(project, "shop") == WHOLE


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("knid = 'solr'", "“knid” is not a key"),
        ("kind = 'sphinx'", "must be one of"),
        ("rate = 'fast'", "wrong type"),
        ("parallel = 0", "from 1 to 64"),
        ("body = '{\"q\": {{query}'", "not valid JSON"),
        ("body = {", "not an engine in TOML"),
        ("key_env = 'sk-123'", "not the name of an environment variable"),
        ("key_env = 'NO_SUCH_KEY'", "NO_SUCH_KEY is not set"),
        ("[variants.b]\nurl = 'http://127.0.0.1:1/'", "another host"),
        ("[variants.SHOP]", "name of its own"),
    ],
)
def test_a_wrong_file_is_explained_before_anybody_is_asked(engine, project, tmp_path, line, words):
    said = refused("fetch", project, engine_file(tmp_path, engine.url, line))
    assert words in said and engine.queries == []


def test_a_query_without_hits_counts_as_0_in_the_mean(engine, project, tmp_path):
    engine.faults["lamp"] = {"hits": []}
    run("fetch", project, engine_file(tmp_path, engine.url), "--depth", 1)
    labels = write(tmp_path / "labels", "2 0 sofa0 3", "3 0 rugs0 3")
    run("add", "qrels", project, labels, "--assessor", "Ann")
    (row,) = json.loads(run("score", project, "-m", "P@1", "--format", "json").stdout)
    assert row["P@1"] == pytest.approx(2 / 3)
    run("report", project, "-o", tmp_path / "report.html")
    engine.faults.clear()  # next week it finds something, which is a gain once it is judged
    run("fetch", project, "shop", "--date", "2099-01-01")
    assert trend_of(project) == [pytest.approx(2 / 3), None]
    run("add", "qrels", project, write(tmp_path / "more", "1 0 lamp0 3"), "--assessor", "Ann")
    assert trend_of(project) == [pytest.approx(2 / 3), 1]


def trend_of(project):
    rows = json.loads(run("trend", project, "-m", "P@1", "--format", "json").stdout)
    return [row["P@1"] for row in rows]


def test_no_export_takes_the_place_of_the_engines_file(engine, project, tmp_path):
    run("fetch", project, file := engine_file(tmp_path, engine.url))
    assert "is an input" in refused("export", "topics", project, "-o", file)
