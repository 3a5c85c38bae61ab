"""A secret goes to its own host, and into no file."""

import json
import shutil
from base64 import b64encode
from urllib.parse import quote, unquote

import pytest

from assessor.campaign.engines import kept
from assessor.model import AssessorError, Monitor
from assessor.model.engine import Engine
from assessor.remote.engines import keys
from assessor.remote.secrets import Censor
from tests.searching import engine_file, files_with, lists_of, product
from tests.support import refused, run

SECRET = "Zq7pW$%@:x/9Lm42"
QUOTED = quote(SECRET, safe="")


def basic(pair):
    return b64encode(pair.encode()).decode()


@pytest.mark.parametrize(
    ("lines", "header", "value"),
    [
        ([], "Authorization", f"Bearer {SECRET}"),
        (["user = 'ann'"], "Authorization", f"Basic {basic(f'ann:{SECRET}')}"),
        (["auth = 'basic'"], "Authorization", f"Basic {basic(SECRET)}"),
        (["auth = 'apikey'"], "Authorization", f"ApiKey {basic(SECRET)}"),
        (["auth = 'Token'"], "Authorization", f"Token {SECRET}"),
        (["[headers]", "X-Api-Key = '{{key}}'"], "X-Api-Key", SECRET),
        (["[headers]", "X-Api-Key = '{{key}}'"], "Authorization", None),
        (["[headers]", "X-Other = '{{env:SHOP_KEY}}'"], "X-Other", SECRET),
    ],
)
def test_the_key_is_sent_by_the_scheme_named(
    engine, project, tmp_path, monkeypatch, lines, header, value
):
    monkeypatch.setenv("SHOP_KEY", SECRET + "\n")
    run("fetch", project, engine_file(tmp_path, engine.url, "key_env = 'SHOP_KEY'", *lines))
    assert {sent[header] for sent in engine.server.headers} == {value}


PLACES = {
    "variable": ("{url}", "key_env = 'SHOP_KEY'"),
    "login": ("http://ann:" + QUOTED + "@{host}/search?q={{{{query}}}}", ""),
    "parameter": ("{url}&api_key=" + QUOTED, ""),
    "header": ("{url}", f"[headers]\nX-Api-Key = '{SECRET}'"),
    "authorization": ("{url}", f"[headers]\nAuthorization = 'Bearer {SECRET}'"),
    "variant": ("{url}", f"[variants.b.headers]\nX-Token = '{SECRET}'"),
    "body": ("{url}", f"""body = '{{"apiKey": "{SECRET}"}}'"""),
}


@pytest.mark.parametrize(("url", "line"), PLACES.values(), ids=PLACES)
def test_no_file_has_a_secret_wherever_it_stood(
    engine, project, tmp_path, home, monkeypatch, url, line
):
    monkeypatch.setenv("SHOP_KEY", SECRET)

    def echo(handler):
        sent = f"{handler.path} {handler.headers} {handler.body.decode()}"
        handler.send(400, {}, json.dumps({"message": f"{SECRET} is wrong in {sent}"}).encode())

    engine.faults = {"sofa": echo, "rugs": {"hits": [product("a", name=f"Key {SECRET} {QUOTED}")]}}
    file = engine_file(tmp_path, url.format(url=engine.url, host=engine.server.host), line)
    said = refused("fetch", project, file)
    arrived = (
        f"{engine.server.asked} {list(map(str, engine.server.headers))} {engine.server.bodies}"
    )
    forms = SECRET, QUOTED, basic(f"ann:{SECRET}")
    assert any(form in arrived for form in forms) and "[secret] is wrong" in said
    file.unlink()
    run("engines", project, "--show", "shop", "-o", tmp_path / "saved.toml")
    run("engines", project, "-o", tmp_path / "engines.csv")
    run("backup", project)
    for form in forms:
        assert form not in said and files_with(form, tmp_path, home) == []


def test_a_value_that_may_be_a_secret_is_not_stored_and_documents_keep_it(
    engine, project, tmp_path
):
    engine.reply = lambda *_: {"hits": [product("shop.example/1")]}
    token = "a1b2c3d4e5f6a7b8c9d0e1f2"
    url = f"{engine.server.url}/{token}/search?q={{{{query}}}}&sort_key=created_at&keyword=x"
    run("fetch", project, engine_file(tmp_path, url, "[headers]", "X-Site = 'shop.example'"))
    assert lists_of(project, "shop")["1"] == ["shop.example/1"]
    assert engine.server.asked[0].startswith(f"/{token}/")
    saved = run("engines", project, "--show", "shop").stdout
    assert token not in saved and "shop.example" not in saved
    assert "sort_key=created_at&keyword=x" in saved


@pytest.mark.parametrize("secret", ["hunter2", "s3cr3t", "493021", "p@ss", "xQzTr"])
@pytest.mark.parametrize(
    ("parameter", "line"),
    [
        ("&k=SECRET", ""),
        ("", "[headers]\nX-Client = 'SECRET'"),
        ("", """body = '{"q": "{{query}}", "code": "SECRET"}'"""),
        ("", """body = '{"q": "{{query}}", "login": {"pw": "SECRET"}}'"""),
        ("", "body = 'q={{query}}&client=SECRET'"),
    ],
)
def test_a_short_secret_under_an_innocent_name_is_sent_and_not_stored(
    engine, project, tmp_path, home, secret, parameter, line
):
    texts = (text.replace("SECRET", secret) for text in (engine.url + parameter, line))
    run("fetch", project, file := engine_file(tmp_path, *texts))
    server = engine.server
    assert secret in unquote(f"{server.asked[0]} {server.headers[0]} {server.bodies[0]}")
    file.unlink()
    assert files_with(secret, tmp_path, home) == []


def test_the_settings_of_a_search_are_stored_as_they_are():
    url = "http://127.0.0.1:9/s?q={{query}}&rows=1000&defType=edismax&mm=2<75%25&alg=bm25&s=en-US"
    body = '{"mode": "hybrid_v2", "filter": "sku:AB1234", "query": {"term": {"key": "x9y8z7"}}}'
    engine = Engine("shop", url=url + "&fq=sku:AB1234", body=body, headers={"X-Site": "uk"})
    assert keys.without_secrets(engine) == (engine, {})


def test_a_short_password_is_struck_from_errors_but_not_from_documents():
    censor = Censor(["admin"])
    assert censor.message("admin was refused") == "[secret] was refused"
    assert censor.content("the admin guide") == "the admin guide"


def test_somebody_elses_engine_is_shown_before_it_gets_a_variable(
    engine, project, tmp_path, home, monkeypatch
):
    monkeypatch.setenv("CLOUD_KEY", SECRET)
    run("fetch", project, engine_file(tmp_path, engine.url, "key_env = 'CLOUD_KEY'"))
    shutil.rmtree(home / "trusted-engines")  # as on another computer
    engine.queries.clear()
    said = refused("fetch", project, "shop")
    assert engine.queries == []
    assert engine.url in said and "CLOUD_KEY" in said and "--trust" in said
    run("fetch", project, "shop", "--trust")
    run("fetch", project, "shop")
    assert len(engine.queries) == 6


@pytest.mark.parametrize("other", ["https://127.0.0.1:9201", "http://127.0.0.1:9200"])
def test_the_keyring_gives_a_secret_only_for_its_own_host(keyring, other):
    setup = kept.setup_of(Engine("shop", url="https://ann:pw-123@127.0.0.1:9200"))
    kept.remember_secrets(setup, Monitor())
    assert keys.secrets_for(setup.engine, {}) == {"key": "pw-123"} and keyring.passwords
    renamed, moved = (
        kept.with_earlier_secrets(kept.setup_of(Engine(name, url=url, user="ann")), setup.engine)
        for name, url in (("new", setup.engine.url), ("shop", other))
    )
    assert keys.secrets_for(*renamed[:2]) == {"key": "pw-123"}
    with pytest.raises(AssessorError, match="no key or password"):
        keys.secrets_for(*moved[:2])
    assert "pw-123" not in repr(setup)


def test_without_a_keyring_a_secret_lasts_until_the_end_and_that_is_said(keyring, home):
    keyring.is_locked = True
    setup, monitor = kept.setup_of(Engine("x", url="http://ann:pw-456@127.0.0.1:9")), Monitor()
    kept.remember_secrets(setup, monitor)
    assert keys.secrets_for(setup.engine, {}) == {"key": "pw-456"}
    assert "no keyring" in monitor.notices[0] and files_with("pw-456", home) == []


def test_an_address_among_the_parameters_is_not_taken_for_the_sign_in():
    url = "http://127.0.0.1:9/search?q={{query}}&site=https://ann:pw-789@127.0.0.1"
    engine, found = keys.without_secrets(Engine("shop", url=url))
    assert (engine.auth, engine.user) == ("", "")
    assert list(found.values()) == ["https://ann:pw-789@127.0.0.1"]
    assert "pw-789" not in engine.url
