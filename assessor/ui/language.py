"""The window's language: the system's, unless the user has chosen one."""

import re
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from assessor import i18n
from assessor.files import resource
from assessor.ui import preferences

LANGUAGES = {"en": "English", "zh_CN": "简体中文", "ja": "日本語"}
CONTEXT = "Assessor"
_SCRIPTS = {"zh_CN": "zh-Hans", "ja": "ja"}


def current() -> str:
    codes = {code[:2]: code for code in LANGUAGES}
    system = (codes.get(name[:2]) for name in QLocale.system().uiLanguages())
    return str(preferences.recall("language") or next(filter(None, system), "en"))


def apply(app: QApplication) -> None:
    from assessor.ui.reader.fonts import font_of

    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    code = current()
    qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qts), ("assessor", str(resource("translations")))):
        translator = QTranslator(app)
        if code != "en" and translator.load(f"{name}_{code}", folder):
            app.installTranslator(translator)
    i18n.translate_with(cache(_look_up))
    app.setFont(font_of(max(app.font().pointSizeF(), 10), _SCRIPTS.get(code, "")))


def _look_up(text: str) -> str:
    """A message names the command line's option in brackets, which the window has no use for."""
    return re.sub(r" \(--[^)]*\)", "", QCoreApplication.translate(CONTEXT, text))
