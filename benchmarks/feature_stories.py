"""Three stories of a lead's work, each step as a command, in the window and in Python."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from assessor.api import Project, create_project
from benchmarks import feature_inputs as inputs
from benchmarks.driving import DrivenWindow as Window
from benchmarks.feature_inputs import PROJECT, Shape

TEAM = [f"assessor {n}" for n in range(1, 9)]


class Step(NamedTuple):
    name: str
    command: str  # P stands for the project
    screen: str  # where the lead is, before the clock starts
    window: Callable[[Window], object]
    python: Callable[[Project], object] | None = None
    before: Callable[[], object] | None = None  # what happens meanwhile, off the clock


def campaign(_shape: Shape, _url: str) -> list[Step]:
    def replacing(kind: str, change: str, grades: str, option: str, answer: str) -> Step:
        file = f"{change}-{kind}.csv"

        def in_window(w: Window) -> None:
            w.drop(file)
            w.choose(w.dialog.pane.corrections.replace, (True, None))
            w.click("Import", answer, "Continue")

        def in_python(p: Project) -> None:
            getattr(p, f"add_{kind}")(file, grades=grades)

        command = f"add {kind} P {file} {option}"
        return Step(f"add {kind} {option}", command, "collection", in_window, in_python)

    def rate(w: Window) -> None:
        w.drop("ratings.csv")
        w.click("Import")

    def export(w: Window) -> None:
        w.choose(w.front.format, "rank-eval")
        w.will_choose("requests.json")
        w.click("Save…")

    def withdraw(w: Window, action: str) -> None:
        w.select(w.front.batches, 1)
        w.click(action)
        w.confirm(action)

    def plan(w: Window) -> None:
        w.click("Assign…")
        for name in TEAM:
            w.dialog.members.add(name)
        w.dialog.overlap.setValue(20)
        w.dialog.preview()
        w.settle()

    def preview_rules(w: Window) -> None:
        w.file_view.access.person = "Lead"
        w.click("Rule on all…", "Cancel")

    def set_aside(w: Window) -> None:
        w.select(w.front.people.table, TEAM[0])
        w.click("Set aside…", "Set aside")

    def rename(w: Window) -> None:
        w.select(w.front.people.table, TEAM[1])
        w.click("Rename…")
        w.type_name("Ann")
        w.click("Rename")

    def save_copy(w: Window) -> None:
        w.will_choose("copy.assessor")
        w.use_menu("save_copy")

    def restore(w: Window) -> None:
        w.will_choose("restored.assessor")
        w.use_menu("restore")
        w.click("Restore…")

    def new(w: Window) -> None:
        w.will_choose(PROJECT)
        w.use_menu("new")
        w.dialog.name.setText("next")
        w.dialog.folder.setText(str(Path.cwd()))
        w.click("Next", "Take the set-up of another project…", "Create")

    assign = f"assign P {' '.join(map(repr, TEAM))} --overlap 0.2"
    keep = "corrected", "keep", "--keep-grades", "A correction: the grades hold"
    rejudge = "new", "rejudge", "--rejudge", "A new meaning: judge again"
    return [
        Step(
            "add qrels, from Quepid",
            "add qrels P ratings.csv --assessor ratings",
            "collection",
            rate,
            lambda p: p.add_qrels("ratings.csv", assessor="ratings"),
        ),
        Step(
            "export qrels, for _rank_eval",
            "export qrels P --resolve majority --format rank-eval --index i -o requests.json",
            "export",
            export,
        ),
        Step("history", "history P", "collection", lambda w: w.go("history"), Project.history),
        Step(
            "withdraw",
            "withdraw P 1",
            "history",
            lambda w: withdraw(w, "Withdraw"),
            lambda p: p.withdraw(1),
        ),
        Step("rule --preview", "rule P --preview", "disagreements", preview_rules),
        Step("assign --preview", f"{assign} --preview", "team", plan),
        Step("assign", assign, "", lambda w: w.click("Assign")),
        *(replacing(kind, *change) for kind in ("topics", "docs") for change in (keep, rejudge)),
        Step("set-aside", f"set-aside P {TEAM[0]!r}", "team", set_aside),
        Step("rename assessor", f"rename assessor P {TEAM[1]!r} Ann", "team", rename),
        Step("backup -o", "backup P -o copy.assessor", "history", save_copy),
        Step("restore", "restore P -o restored.assessor", "history", restore),
        Step(
            "new --like",
            "new next.assessor --like P",
            "",
            new,
            lambda _: create_project("next.assessor", like=PROJECT).close(),
        ),
    ]


def shop(_shape: Shape, _url: str) -> list[Step]:
    def add(w: Window) -> None:
        w.drop("2027-01-05.csv")
        w.click("Import")

    def compare(w: Window) -> None:
        w.front.show_view("pair", ["a@2027-01-05", "a@2027-01-04"])
        w.settle()

    def hide(w: Window) -> None:
        w.front.tabs.setCurrentIndex(4)
        w.select(w.front.fields, "price")
        w.click("Hide")

    def fetch_pictures(w: Window) -> None:
        w.front.tabs.setCurrentWidget(w.front.pictures)
        w.click("Fetch pictures…", "Fetch")

    return [
        Step(
            "add results",
            "add results P 2027-01-05.csv",
            "overview",
            add,
            lambda p: p.add_results("2027-01-05.csv"),
        ),
        Step(
            "trend",
            "trend P",
            "history",
            lambda w: w.go("scores", "trend"),
            Project.trend,
            before=inputs.judge_the_pool,
        ),
        Step(
            "compare --fail-if-worse",
            "compare P a@latest --baseline a@previous --fail-if-worse",
            "",
            compare,
            lambda p: p.compare("a@latest", baseline="a@previous", guard=True),
        ),
        Step(
            "fetch",
            "fetch P live",
            "overview",
            lambda w: w.go("fetch"),
            lambda p: p.fetch("live"),
            before=inputs.set_up_the_engine,
        ),
        Step("fetch-images", "fetch-images P", "collection", fetch_pictures),
        Step("fields --hide", "fields P --hide price", "collection", hide),
    ]


def unjudged(shape: Shape, url: str) -> list[Step]:
    budget = 20 * shape.unjudged.topics

    def label(w: Window) -> None:
        w.click("Ask a model…")
        w.dialog.form.address.setText(f"{url}/v1")
        w.dialog.form.model.setText("model")
        w.click("Ask for all…", "Send")

    def draw(w: Window) -> None:
        w.click("Draw a sample…")
        w.dialog.items.setValue(budget)
        w.settle()
        w.click("Draw")

    return [
        Step(
            "label",
            f"label P model --url {url}/v1 --model model",
            "estimates",
            label,
            lambda p: p.label("model", url=f"{url}/v1", model="model"),
        ),
        Step(
            "pool --sample",
            f"pool P --budget {budget} --sample",
            "estimates",
            draw,
            lambda p: p.pool(budget=budget, sample=True),
        ),
        Step(
            "estimate",
            "estimate P -m nDCG@10 --with model",
            "history",
            lambda w: w.go("estimates"),
            lambda p: p.estimate("nDCG@10", reference="model"),
            before=inputs.judge_the_pool,
        ),
    ]


# What makes each story's files in the working folder, and what lists its steps
STORIES = (inputs.campaign, campaign), (inputs.shop, shop), (inputs.unjudged, unjudged)
