import base64
import csv
import io
import json
import sys
import zipfile

import pytest
from PIL import Image

from assessor.campaign import pictures, projects
from assessor.campaign.judging.session import Session
from assessor.campaign.team import workspace
from assessor.formats.options import ReadOptions
from assessor.formats.picture_columns import first_picture, picture_columns
from assessor.formats.preview import preview
from assessor.model import Cancelled, Kind, Monitor
from assessor.remote import client
from assessor.store import documents
from tests.campaign.life.steps import fresh_package
from tests.servers import serving
from tests.sittings import send, sitting
from tests.support import qrels, refused, run, write


def png(colour, size=(40, 30)):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return data.getvalue()


@pytest.fixture
def project(tmp_path):
    run("new", tmp_path / "shop.assessor")
    return tmp_path / "shop.assessor"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(client.Client, "_pause", lambda *_: 0)
    with serving() as running:
        yield running


def add_shop(project, folder, cells, *options, title="Tent {}"):
    folder.mkdir(exist_ok=True)
    with (folder / "results.csv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["query", "rank", "sku", "title", "brand", "price", "image_url"])
        for n, cell in enumerate(cells):
            rows.writerow(["tent", n + 1, f"p{n}", title.format(n), "Larch", "$89", cell])
    return run("add", "results", project, folder / "results.csv", *options)


def seen(project, doc_id):
    with projects.open_file(project) as db:
        return documents.to_judge(db, doc_id)[0]


def colour_of(document):
    (picture,) = document.pictures
    if picture.data:
        return tuple(round(c / 255) for c in Image.open(io.BytesIO(picture.data)).getpixel((0, 0)))
    return picture.problem


def test_a_file_is_read_once_and_only_from_under_the_tables_folder(project, tmp_path):
    shop = tmp_path / "shop"
    (shop / "图片").mkdir(parents=True)
    (shop / "图片" / "a b.png").write_bytes(png("red"))
    (shop / "broken.png").write_bytes(png("red")[:50])
    (tmp_path / "private.png").write_bytes(png("blue"))
    cases = {
        "图片/a b.png": (1, 0, 0),
        "图片\\a b.png": (1, 0, 0),
        str(shop / "图片" / "a b.png"): (1, 0, 0),
        "data:image/png;base64," + base64.b64encode(png("lime")).decode(): (0, 1, 0),
        "../private.png": "outside",
        "图片/../../private.png": "outside",
        str(tmp_path / "private.png"): "outside",
        (tmp_path / "private.png").as_uri(): "outside",
        "none.png": "absent",
        "broken.png": "unusable",
    }
    said = add_shop(project, shop, cases).stderr
    (shop / "图片" / "a b.png").unlink()
    assert [colour_of(seen(project, f"p{n}")) for n in range(len(cases))] == list(cases.values())
    assert "4 documents lack their picture" in said
    assert "../private.png" in run("fetch-images", project, "--missing").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets few users make links")
def test_no_link_leads_out_of_the_tables_folder(project, tmp_path):
    (shop := tmp_path / "shop").mkdir()
    (tmp_path / "private.png").write_bytes(png("blue"))
    (shop / "link.png").symlink_to(tmp_path / "private.png")
    (shop / "up").symlink_to(tmp_path)
    (shop / "loop.png").symlink_to(shop / "loop.png")
    cases = {"link.png": "outside", "up/private.png": "outside", "loop.png": "absent"}
    add_shop(project, shop, cases)
    assert [colour_of(seen(project, f"p{n}")) for n in range(len(cases))] == list(cases.values())


def test_fetching_names_the_hosts_and_a_second_run_asks_only_for_the_missing(
    project, tmp_path, server
):
    server.answers = {"/a": png("red", (3000, 1500)), "/page": b"<html>Log in</html>"}
    paths = "/a", "/a", "/b", "/page"
    assert "fetch-images" in add_shop(project, tmp_path, [server.url + p for p in paths]).stderr
    preview = run("fetch-images", project, "--preview", "--format", "csv").stdout
    assert (preview.split(), server.asked) == (["host,pictures", f"{server.host},3"], [])
    said = run("fetch-images", project).stderr
    assert said.index(server.host) < said.index("Fetched 1 picture")
    assert "status 404" in said
    assert [colour_of(seen(project, f"p{n}")) for n in (1, 2, 3)] == [
        (1, 0, 0),
        "refused",
        "unusable",
    ]
    assert Image.open(io.BytesIO(seen(project, "p0").pictures[0].data)).size == (1024, 512)
    server.answers["/b"], server.asked = png("blue"), []
    add_shop(project, tmp_path, [server.url + p for p in paths])
    run("fetch-images", project)
    assert (sorted(server.asked), colour_of(seen(project, "p2"))) == (["/b", "/page"], (0, 0, 1))
    run("check", project)


def test_a_host_that_the_lead_did_not_see_or_skipped_is_not_contacted(project, tmp_path, server):
    with serving() as other:
        server.answers["/a"] = 302, {"Location": f"{other.url}/a"}, b""
        other.answers["/a"] = png("red")
        add_shop(project, tmp_path, [f"{server.url}/a"])
        run("fetch-images", project, "--skip-host", server.host)
        assert not server.asked
        assert f"--allow-host {other.host}" in run("fetch-images", project).stderr
        assert not other.asked
        run("fetch-images", project, "--allow-host", other.host)
    assert colour_of(seen(project, "p0")) == (1, 0, 0)


def test_a_host_that_is_down_is_given_up(project, tmp_path, server):
    server.answers = {f"/{n}": (503, {}, b"") for n in range(60)}
    add_shop(project, tmp_path, [server.url + path for path in server.answers])
    assert "60 documents lack their picture" in run("fetch-images", project).stderr
    assert len(set(server.asked)) <= 12


def test_cancel_keeps_what_has_come(project, tmp_path, server):
    server.answers = {"/a": png("red"), "/b": server.silence}
    add_shop(project, tmp_path, [server.url + path for path in server.answers])

    class Impatient(Monitor):
        def progress(self, task, done, total):
            if done:
                raise Cancelled

    with projects.open_project(project) as db, pytest.raises(Cancelled):
        pictures.fetch(db, [server.host], Impatient())
    assert [colour_of(seen(project, doc_id)) for doc_id in ("p0", "p1")] == [(1, 0, 0), ""]


def test_a_grade_holds_after_the_fetch_but_not_for_a_variant_that_now_differs(
    project, tmp_path, server
):
    server.answers = {"/a": png("red"), "/b": png("blue")}
    add_shop(project, tmp_path, [server.url + path for path in server.answers], title="Tent")
    with projects.open_project(project) as db:
        session = Session(db, "Ann")
        graded = session.resume().shown.item.doc_id
        session.judge(Kind.GRADE, 2)
    run("fetch-images", project)
    assert [(doc_id, grade) for (_, doc_id), grade in qrels(project).items()] == [(graded, 2)]


@pytest.mark.parametrize("folder", ["http://127.0.0.1:9/", "absent/"])
def test_products_that_lack_their_pictures_are_no_copies(project, tmp_path, folder):
    add_shop(project, tmp_path, [f"{folder}red.png", f"{folder}blue.png"], title="Tent")
    run("fields", project, "--hide", "brand", "--hide", "price")
    package = fresh_package(project, "Ann")
    with sitting(package) as session:
        first = session.resume().shown.item.doc_id
        session.judge(Kind.GRADE, 2)
        second = session.advance().shown.item.doc_id
        session.judge(Kind.GRADE, 0)
    run("merge", project, send(package))
    exported = {(doc_id, grade) for (_, doc_id), grade in qrels(project).items()}
    assert exported == {(first, 2), (second, 0)}
    run("check", project)


def test_products_become_copies_once_their_pictures_prove_the_same_and_keep_their_grades(
    project, tmp_path, server
):
    server.answers = {"/a": png("red"), "/b": png("red")}
    add_shop(project, tmp_path, [server.url + path for path in server.answers], title="Tent")
    with projects.open_project(project) as db:
        session = Session(db, "Ann")
        session.resume()
        session.judge(Kind.GRADE, 2)
        session.advance()
        session.judge(Kind.GRADE, 1)
    before = qrels(project)
    assert sorted(before.values()) == [1, 2]
    assert "1 item is a copy" in run("fetch-images", project).stderr
    assert qrels(project) == before


def test_a_package_has_the_pictures_and_the_order_of_fields_but_no_address(
    project, tmp_path, server
):
    server.answers["/rank1"] = png("red")
    add_shop(project, tmp_path, [f"{server.url}/rank1", f"{server.url}/rank2"])
    run("fetch-images", project)
    for number, order in enumerate((["price", "brand"], ["brand", "price"])):
        listed = run("fields", project, "--order", order[0], "--format", "json").stdout
        assert [row["field"] for row in json.loads(listed)] == order
        package = tmp_path / f"{number}.assessor-package"
        run("pack", project, "--for", "Ann", "-o", package)
        assert b"/rank" not in package.read_bytes()
        opened = workspace.open_package(package, Monitor())
        assert [list(seen(opened, "p0").fields), list(seen(project, "p0").fields)] == [order] * 2
        assert [colour_of(seen(opened, doc_id)) for doc_id in ("p0", "p1")] == [
            (1, 0, 0),
            "refused",
        ]
    assert "No document has a field size" in refused("fields", project, "--order", "price, size")


def test_a_later_snapshot_keeps_a_fetched_picture_and_calls_that_no_change(
    project, tmp_path, server
):
    server.answers["/a"] = png("red")
    add_shop(project, tmp_path, [f"{server.url}/a"], "--date", "2027-01-04")
    run("fetch-images", project)
    with projects.open_project(project) as db:
        session = Session(db, "Ann")
        session.resume()
        session.judge(Kind.GRADE, 2)
    add_shop(project, tmp_path, [f"{server.url}/a"], "--date", "2027-01-11")
    assert colour_of(seen(project, "p0")) == (1, 0, 0)
    with projects.open_project(project) as db:
        assert not db.value("select count(*) from doc_changes")
    assert json.loads(run("export", "docs", project).stdout)["picture"] == f"{server.url}/a"


def test_a_folder_of_pictures_is_a_collection(project, tmp_path):
    folder = tmp_path / "photos"
    (folder / "cats").mkdir(parents=True)
    for name, data in {
        "cats/1.png": png("red"),
        "2.png": png("blue"),
        "3.png": png("lime"),
    }.items():
        (folder / name).write_bytes(data)
    (folder / "4.png").write_bytes(png("red")[:50])
    run("add", "topics", project, write(tmp_path / "topics.tsv", "1\tcats"))
    run("add", "pool", project, write(tmp_path / "pool.txt", "1 cats/1.png", "1 2", "1 4"))
    said = run("add", "docs", project, folder).stderr
    assert "Stored 2 new documents" in said
    assert "4.png. It is damaged" in said
    assert [colour_of(seen(project, doc_id)) for doc_id in ("cats/1.png", "2")] == [
        (1, 0, 0),
        (0, 0, 1),
    ]


@pytest.mark.parametrize("is_zipped", [False, True])
def test_pictures_beside_a_table_never_take_its_records_place(project, tmp_path, is_zipped):
    files = {"a.png": png("red"), "b.png": png("blue"), "z.csv": b"filename,title\na.png,A cat\n"}
    source = tmp_path / "source"
    if is_zipped:
        with zipfile.ZipFile(source, "w") as archive:
            for name, data in files.items():
                archive.writestr(name, data)
    else:
        source.mkdir()
        for name, data in files.items():
            (source / name).write_bytes(data)
    run("add", "docs", project, source, "--all")
    assert seen(project, "a.png").title == "A cat"
    assert is_zipped or colour_of(seen(project, "a.png")) == (1, 0, 0)


def test_which_columns_hold_pictures():
    row = {
        "thumbnail": "//cdn.example/1",
        "商品画像": "1.JPG",
        "photo": "yes",
        "image_width": "600",
        "url": "https://shop.example/1",
        "logo": "logo.png",
        "image_url": "",
        "image_alt": "",
    }
    assert picture_columns(row, [row]) == ["商品画像", "image_url", "thumbnail"]


@pytest.mark.parametrize(
    ("cell", "first"),
    [
        ("a.jpg|b.jpg", "a.jpg"),
        ("a.jpg, b.jpg", "a.jpg"),
        ("tent, red.jpg", "tent, red.jpg"),
        ('["https:\\/\\/a.example\\/1", "x"]', "https://a.example/1"),
        ("https://a.example/w_1,h_2/1.jpg,https://a.example/2", "https://a.example/w_1,h_2/1.jpg"),
        ("//a.example/1", "https://a.example/1"),
        ("[1] tent.jpg", "[1] tent.jpg"),
        ("[]", ""),
    ],
)
def test_the_first_picture_of_a_cell(cell, first):
    assert first_picture(cell) == first


def test_a_dropped_folder_of_pictures_is_taken_for_documents(tmp_path):
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "1.png").write_bytes(png("red"))
    taken = preview(str(tmp_path / "photos"), None, ReadOptions())
    assert (taken.kind, taken.rows[0][0]) == ("docs", "1.png")
