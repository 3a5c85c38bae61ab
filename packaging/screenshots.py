"""Make the manual's pictures anew, from the two samples.

    python packaging/screenshots.py

It needs no display, and leaves your own settings and files alone.
"""

import os
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from assessor.campaign.demo import sample, sample_shop
from assessor.ui import app, preferences
from assessor.ui.lead.team.plan import PlanDialog
from assessor.ui.window import Window

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SIZE = 1280, 720


def settle(window: Window) -> None:
    """Wait for the background work, and for the work that its results set off."""
    for _ in range(5):
        QTest.qWait(200)
        while window.opener.busy or window.file_view.access.worker.busy:
            time.sleep(0.01)  # which lets the workers run, as QTest.qWait does not
            QApplication.processEvents()


def save(widget: QWidget, name: str) -> None:
    """With a palette, which takes a third of the bytes."""
    picture = ImageQt.fromqpixmap(widget.grab()).convert("RGB")
    few = picture.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    few.save(PICTURES / f"{name}.png", optimize=True)


def shoot(window: Window, screen: str, name: str = "") -> None:
    window.file_view.go(screen)
    settle(window)
    save(window, name or screen)


def shoot_assigning(window: Window) -> None:
    dialog = PlanDialog(window, window.file_view.access)
    dialog.open()
    for place, name in enumerate(("Ann", "Bo")):
        QTest.keyClicks(dialog.members.lines[place][0], name)
    dialog.overlap.setValue(20)
    dialog.calibration.setValue(3)
    settle(window)
    save(dialog, "assign")
    dialog.reject()


def shoot_judging(window: Window) -> None:
    """After a few grades, as it looks for most of the day."""
    window.activateWindow()
    settle(window)
    for grade in "0033":
        QTest.keyClick(QApplication.focusWidget(), grade)
        settle(window)
    save(window, "judging")


def main(folder: Path) -> None:
    os.environ.update(ASSESSOR_HOME=str(folder), QT_QPA_PLATFORM="offscreen")
    preferences.remember("language", "en")
    preferences.remember("theme", "light")
    app.set_up()
    window = Window()
    window.showNormal()
    window.resize(*SIZE)
    window.open_file(sample())
    settle(window)
    for screen in ("overview", "disagreements", "scores", "estimates"):
        shoot(window, screen)
    shoot_assigning(window)
    window.open_file(sample(), "Ann")
    shoot_judging(window)
    window.open_file(sample_shop())
    settle(window)
    shoot(window, "scores", "trend")
    window.shut()


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
