"""The weekly loop from Python: fetching, a model's labels, comparing, and taking back."""

import pytest

from assessor.api import AssessorError, create_project, open_project
from assessor.campaign.projects import settings_of_file
from tests import weeks
from tests.leading import add, new, rows
from tests.models import Model, error
from tests.searching import Engine, engine_file, files_with, lists_of, project_with
from tests.servers import serving
from tests.support import campaign, qrels, run


@pytest.fixture
def server():
    with serving() as server:
        yield server


def test_a_fetch_stores_a_snapshot_and_then_asks_only_what_failed(server, tmp_path):
    engine, path = Engine(server), project_with(tmp_path, "tent", "lamp")
    engine.faults["lamp"] = [(400, {}, b"{}")]
    with open_project(path) as project:
        with pytest.raises(AssessorError, match="lamp"):
            project.fetch(engine_file(tmp_path, engine.url), date="2027-01-04")
        engine.queries.clear()
        fetched = project.fetch("shop", date="2027-01-04")
        assert len(project.pool()) == 6
    assert engine.queries == ["lamp"]
    assert fetched[["run", "topics", "results"]].to_numpy().tolist() == [["shop", 2, 6]]
    assert lists_of(path, "shop")["2"] == ["lamp0", "lamp1", "lamp2"]


def test_an_engine_from_another_computer_is_not_asked_unless_allowed(server, tmp_path, monkeypatch):
    engine, path = Engine(server), project_with(tmp_path, "tent")
    run("fetch", path, engine_file(tmp_path, engine.url))
    monkeypatch.setenv("ASSESSOR_HOME", str(tmp_path / "elsewhere"))
    with open_project(path) as project:
        with pytest.raises(AssessorError, match=r"\(trust=True\)"):
            project.fetch("shop")
        assert engine.queries == ["tent"]
        project.fetch("shop", trust=True)
    assert engine.queries == ["tent", "tent"]


def test_a_model_labels_and_its_preview_sends_nothing(server, tmp_path, home, monkeypatch):
    model, path = Model(server), campaign(tmp_path)
    monkeypatch.setenv("MODEL_KEY", "sk-Zq7pW9Lm42xK")
    asking = {"url": model.url, "model": "small", "depth": 3, "key_env": "MODEL_KEY"}
    with open_project(path) as project:
        assert project.label("bot", preview=True, **asking)["items"].tolist() == [6]
        assert not model.requests
        answers = project.label("bot", **asking)
        assert len(project.label("bot", **asking)) == len(model.requests) == 6
    assert answers["relevance"].tolist() == [0, 1, 2] * 2
    assert qrels(path, "--labels", "bot")["2", "d2"] == 2
    assert server.headers[0]["Authorization"] == "Bearer sk-Zq7pW9Lm42xK"
    assert files_with("sk-Zq7pW9Lm42xK", tmp_path, home) == []


def test_a_models_failure_is_raised_and_names_keywords(server, tmp_path):
    model = Model(server)
    model.special = lambda _: error(401, "No key")
    with open_project(campaign(tmp_path)) as project:
        with pytest.raises(AssessorError, match=r"Check the key \(key_env=\)"):
            project.label("bot", url=model.url, model="small")
        with pytest.raises(ValueError, match="parallel"):
            project.label("bot", url=model.url, model="small", parallel=0)


def test_comparisons_and_the_guard_are_those_of_the_command_line(tmp_path):
    path = new(tmp_path)
    weeks.week(path, "2027-01-04", shop=weeks.GOOD)
    weeks.judge(path)
    weeks.week(path, "2027-01-11", shop=weeks.BAD)
    weeks.judge(path)
    (expected,) = rows("compare", path, "shop@latest", "--baseline", "shop@previous")
    with open_project(path) as project:
        found = project.compare("shop@latest", baseline="shop@previous")
        worse = project.compare("shop@latest", baseline="shop@previous", guard=True)
        better = project.compare("shop@previous", baseline="shop@latest", guard=True)
    assert list(found) == list(expected)
    assert found["difference"].tolist() == [float(expected["difference"])]
    assert (found.attrs["measure"], worse.attrs["measure"]) == ("AP", "nDCG@10")
    assert (worse.attrs["guard"], better.attrs["guard"]) == ("worse", "not worse")


def test_the_trend_goes_by_the_projects_rule(tmp_path):
    path = new(tmp_path)
    weeks.week(path, "2027-01-04", shop=weeks.GOOD)
    weeks.judge(path)
    add(path, "qrels", "other", "1 0 a3 0", "--assessor", "Other")
    run("set", path, "--resolve", "min")
    (expected,) = rows("trend", path)
    with open_project(path) as project:
        assert project.trend()["nDCG@10"].tolist() == [float(expected["nDCG@10"])]
        with pytest.raises(AssessorError, match='resolve="majority"'):
            project.scores()


def test_an_import_is_withdrawn_and_reinstated(tmp_path):
    with open_project(campaign(tmp_path)) as project:
        project.add_qrels({"1": {"d0": 2}}, assessor="Ann")
        project.add_qrels({"1": {"d1": 1}}, assessor="Bo")
        last = project.history()["batch"].iloc[-1]
        assert project.withdraw(last)["withdrawn"].tolist() == [False, True]
        assert project.judgments()["assessor"].tolist() == ["Ann"]
        project.withdraw(last, undo=True)
        assert project.judgments()["assessor"].tolist() == ["Ann", "Bo"]


def test_a_project_is_made_like_another(tmp_path):
    other = new(tmp_path, "--scale", "0,1,3")
    run("set", other, "--guidelines", "Be strict.")
    create_project(tmp_path / "second.assessor", like=other).close()
    stored = settings_of_file(tmp_path / "second.assessor")
    assert (str(stored.scale), stored.guidelines) == ("0,1,3", "Be strict.")
