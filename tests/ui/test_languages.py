"""The whole window speaks English, Simplified and Traditional Chinese, and Japanese."""

import ast
import re
import runpy
from pathlib import Path
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFileDialog, QLabel, QLineEdit, QTabBar

from assessor.files import resource
from assessor.ui import app, preferences
from assessor.ui.guide import Guide
from assessor.ui.kit import dialogs
from assessor.ui.language import LANGUAGES, first_known
from tests.support import campaign, run, write

ROOT = Path(__file__).parents[2]
TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
TEXTS = list(TOOL["source_texts"]())
languages = pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@languages
def test_every_text_is_translated_with_the_same_fields(language, qapp):
    compiled = QTranslator()
    assert compiled.load(f"assessor_{language}", str(resource("translations")))
    translated = {text: compiled.translate("Assessor", text) for text in TEXTS}
    assert [text for text in TEXTS if not translated[text]] == []
    assert [text for text in TEXTS if fields(text) != fields(translated[text])] == []
    assert translated == TOOL["translations"](language)


def test_no_text_is_put_together_before_it_is_translated():
    glued = [
        f"{path.name}:{call.lineno}"
        for path in (ROOT / "assessor").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("tr", "phrase")
        and isinstance(call.args[0], ast.JoinedStr | ast.BinOp | ast.IfExp)
    ]
    assert glued == []


@languages
def test_no_screen_shows_english(language, person, tmp_path):
    project = campaign(tmp_path, {"1": "潮汐"}, {"1": "潮汐発電", "2": "風力"})
    project = project.rename(tmp_path / "計画.assessor")
    run("set", project, "--name", "計画")
    for name, grade in (("甲", 0), ("乙", 3)):
        run(
            "add",
            "qrels",
            project,
            write(tmp_path / "q", f"1 0 1 {grade}", "1 0 2 1"),
            "--assessor",
            name,
        )
    preferences.remember("language", language)
    app.set_up()
    person.starts(project).window.file_view.access.person = "丙"
    for screen in person.window.file_view.side_bar.buttons:
        person.goes_to(screen)
    person.presses("F1")
    window = person.window
    shown = [
        w.text() for kind in (QLabel, QAbstractButton, QAction) for w in window.findChildren(kind)
    ]
    shown += [w.placeholderText() for w in window.findChildren(QLineEdit)]
    shown += [w.itemText(n) for w in window.findChildren(QComboBox) for n in range(w.count())]
    shown += [w.tabText(n) for w in window.findChildren(QTabBar) for n in range(w.count())]
    assert len(shown) > 300
    assert [
        text for text in shown if re.search(r"\b[A-Za-z]+ [a-z]{2,}\b", text) and text.isascii()
    ] == []
    assert (
        set(shown) & {text for text, own in TOOL["translations"](language).items() if own != text}
        == set()
    )


@languages
def test_qts_own_file_dialog_shows_no_english(language, person):
    preferences.remember("language", language)
    app.set_up()
    dialog = dialogs.file_dialog(person.starts().window, "")
    shown = [w.text() for kind in (QLabel, QAbstractButton) for w in dialog.findChildren(kind)]
    assert len(shown) > 5
    assert [text for text in shown if re.search("[a-z]{3}", text)] == []


def test_the_language_changes_without_a_restart(ann):
    item = ann.item
    next(
        action for action in ann.window.findChildren(QAction) if action.text() == "日本語"
    ).trigger()
    ann.waits()
    assert ann.judging.bar.undo.text() == "元に戻す"
    assert ann.item == item


@pytest.mark.parametrize(
    ("system", "language"),
    [
        ("zh-TW", "zh_TW"),
        ("zh-HK", "zh_TW"),
        ("zh-Hant-MO", "zh_TW"),
        ("zh-Hans-HK", "zh_CN"),
        ("zh-SG", "zh_CN"),
        ("zh", "zh_CN"),
        ("de-DE ja-JP en", "ja"),
        ("en-GB zh-TW", "en"),
        ("C", "en"),
    ],
)
def test_the_first_of_the_systems_languages_that_we_have_is_taken(system, language):
    assert first_known(system.split()) == language


def test_qts_own_dialogs_are_in_traditional_chinese_too(person):
    preferences.remember("language", "zh_TW")
    app.set_up()
    dialog = QFileDialog(person.starts().window, options=QFileDialog.Option.DontUseNativeDialog)
    assert "檔" in dialog.labelText(QFileDialog.DialogLabel.FileName)


@pytest.mark.parametrize(
    ("english", "simplified", "traditional"),
    [
        ("The project's items", "项目的条目", "專案的項目"),
        ("The file's documents", "文件中的文档", "檔案中的文件"),
        ("List the columns of this row", "列出此行的各列", "列出此列的各欄"),
        ("Line 3", "第 3 行", "第 3 行"),
        ("Find the query “{x}”", "查找查询“{x}”", "尋找查詢「{x}」"),
    ],
)
def test_traditional_chinese_has_the_words_of_taiwan(english, simplified, traditional):
    assert TOOL["traditional"](simplified, english) == traditional


def guide(language):
    return resource("guide", f"{language}.md").read_text("utf-8")


def names_in(text):
    return [name for bold in re.findall(r"\*\*(.+?)\*\*", text) for name in bold.split(" > ")]


@languages
def test_a_guide_has_the_english_ones_parts_and_the_windows_own_names(language):
    shown = {
        text.removesuffix("…"): own.removesuffix("…")
        for text, own in TOOL["translations"](language).items()
    }
    assert names_in(guide(language)) == [shown[name] for name in names_in(guide("en"))]
    for part in (r"^#+", r"^\|", r"`.+?`", r"^$"):
        assert re.findall(part, guide(language), re.M) == re.findall(part, guide("en"), re.M)


def test_the_traditional_guide_follows_the_simplified_one():
    assert guide("zh_TW") == TOOL["traditional_guide"]()


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_opens_the_guide_in_the_windows_language(language, person, project):
    preferences.remember("language", language)
    app.set_up()
    item = person.starts(project, "Ann").item
    person.presses("Shift+F1")
    page = person.dialog.findChild(Guide)
    title, *_, last = re.findall(r"^#+ (.+)", guide(language), re.M)
    assert person.dialog.windowTitle() == title == page.toPlainText().splitlines()[0]
    assert not re.search(r"[*`|]", page.toPlainText())
    person.clicks(last)
    assert page.verticalScrollBar().value() > page.verticalScrollBar().maximum() * 0.9
    person.presses("1", "Esc")
    assert (person.dialog, person.item) == (None, item)
