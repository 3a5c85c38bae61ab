"""An unexpected error goes to a log file and a dialog, and the program carries on."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QDialog, QWidget

from assessor import __version__
from assessor.files import data_folder
from assessor.i18n import tr
from assessor.model import AssessorError
from assessor.ui.kit import dialogs

_NAME = "crash"


def log_file() -> Path:
    return data_folder() / "errors.log"


def catch(window: QWidget) -> None:
    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            window.close()
            return
        text = str(error)
        if not isinstance(error, AssessorError):
            with suppress(OSError), log_file().open("a", encoding="utf-8") as log:
                log.write(f"\n{datetime.now():%Y-%m-%d %H:%M:%S} Assessor {__version__}\n")
                traceback.print_exception(kind, error, trace, file=log)
            text = tr(
                "An unexpected error occurred. Every judgment that was shown as saved is safe. "
                "If you report it, please include this file:\n{file}",
                file=log_file(),
            )
        if not window.findChild(QDialog, _NAME):  # an error in painting would repeat without end
            dialogs.tell(window, tr("Something went wrong"), text).setObjectName(_NAME)

    sys.excepthook = report
