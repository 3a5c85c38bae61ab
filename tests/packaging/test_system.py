"""The check for a screen and for Qt's system libraries."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo

from assessor.ui import system

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")

ABSENT = {"libnot-installed.so.7": "libnot-installed7"}


@pytest.fixture
def screen(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(system, "QT_LIBRARIES", {"libc.so.6": "libc6"})
    monkeypatch.setattr(system, "X11_LIBRARIES", ABSENT)


@pytest.mark.parametrize(
    ("variables", "display", "needs_x11"),
    [
        ({}, False, False),
        ({"DISPLAY": ""}, False, False),
        ({"DISPLAY": ":7"}, True, True),
        ({"WAYLAND_DISPLAY": "wayland-7", "DISPLAY": ":7"}, True, False),
        ({"QT_QPA_PLATFORM": "offscreen", "DISPLAY": ":7"}, True, False),
        ({"QT_QPA_PLATFORM": "offscreen"}, True, False),
        ({"QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": "wayland-7"}, False, False),
        ({"QT_QPA_PLATFORM": "wayland-egl;xcb:nograb", "DISPLAY": ":7"}, True, True),
    ],
)
def test_x11_is_asked_for_only_where_it_is_used(screen, monkeypatch, variables, display, needs_x11):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system.has_display() == display
    assert system.missing_packages() == (["libnot-installed7"] if needs_x11 else [])


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_macos_and_windows_lack_nothing(screen, monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    assert system.has_display()
    assert system.packages_lacking(ABSENT) == []


@pytest.mark.parametrize(("user", "apt"), [(0, "apt-get"), (1000, "sudo apt-get")])
def test_only_ordinary_users_are_told_to_use_sudo(monkeypatch, user, apt):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert system.install_command(["a", "b"]) == f"{apt} update && {apt} install -y a b"


def linked_by(file):
    """The system libraries that a file names, itself or through Qt's own libraries."""
    listing = subprocess.check_output(["readelf", "-d", file], text=True)
    names = set()
    for name in re.findall(r"\(NEEDED\).*\[(.+)\]", listing):
        own = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath), name)
        names |= linked_by(own) if own.exists() else {name}
    return names


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs readelf, from binutils")
@pytest.mark.parametrize(
    ("plugin", "table"),
    [("offscreen", system.QT_LIBRARIES), ("xcb", system.QT_LIBRARIES | system.X11_LIBRARIES)],
)
def test_the_table_holds_all_that_qt_links(plugin, table):
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    linked = linked_by(plugins / "platforms" / f"libq{plugin}.so")
    everywhere = re.compile(r"ld-linux|lib(c|m|z|dl|rt|pthread|gcc_s|stdc\+\+)\.so")
    assert "libEGL.so.1" in linked
    assert {name for name in linked if not everywhere.match(name)} <= set(table)


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="needs Debian or Ubuntu")
def test_each_library_is_in_the_package_named():
    table = system.QT_LIBRARIES | system.X11_LIBRARIES
    if system.packages_lacking(table):
        pytest.skip("needs Qt's system libraries")
    owners = subprocess.check_output(["dpkg-query", "-S", *(f"*/{n}" for n in table)], text=True)
    found = re.findall(r"^([^:]+?)(?:t64)?:.*/(.+)$", owners, re.MULTILINE)
    assert set(table.items()) <= {(library, package) for package, library in found}
