"""Bring the Qt Linguist files up to date with the source, and compile them.

    python packaging/translations.py

Translate what is unfinished in resources/translations/*.ts with Qt Linguist, and run this again.
Qt's own lupdate cannot be used, since `tr` here is a plain function that needs no Qt.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
LANGUAGES = ("zh_CN", "ja")


def source_texts() -> dict[str, str]:
    """Each text that is handed to `tr` or `phrase`, and the first module that has it."""
    found: dict[str, str] = {}
    for path in sorted((ROOT / "assessor").rglob("*.py")):
        calls = (n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            is_marked = isinstance(call.func, ast.Name) and call.func.id in ("tr", "phrase")
            if is_marked and isinstance(call.args[0], ast.Constant):
                found.setdefault(str(call.args[0].value), path.relative_to(ROOT).as_posix())
    return found


def translations(language: str) -> dict[str, str]:
    path = FOLDER / f"assessor_{language}.ts"
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {m.findtext("source", ""): m.findtext("translation", "") for m in messages}


def write(language: str, translated: dict[str, str]) -> int:
    """Write and compile one language, and return how many texts are still untranslated."""
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "Assessor"
    texts = source_texts()
    for text, module in texts.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../{module}")
        ElementTree.SubElement(message, "source").text = text
        state = {} if translated.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translated.get(text, "")
    ElementTree.indent(root, " ")
    path = FOLDER / f"assessor_{language}.ts"
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    subprocess.run(
        [Path(sys.executable).with_name("pyside6-lrelease"), "-silent", path], check=True
    )
    return sum(not translated.get(text) for text in texts)


if __name__ == "__main__":
    for code in LANGUAGES:
        print(f"{code}: {write(code, translations(code))} untranslated")
