"""What the window needs from the system, checked before Qt can abort for lack of it.

packaging/bootstrap.py loads this file before anything is installed: standard library only.
"""

import ctypes
import os
import sys

# What QtGui links, on any kind of screen, and the Debian or Ubuntu package that holds it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    # Newer releases call it libglib2.0-0t64, which apt also finds under this name.
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
# What Qt's xcb plugin links as well.
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def has_display() -> bool:
    """Whether Qt has somewhere to put a window."""
    return sys.platform in ("darwin", "win32") or bool(_screen())


def missing_packages() -> list[str]:
    """The packages without which the window cannot open on this screen."""
    return packages_lacking((QT_LIBRARIES | X11_LIBRARIES) if _screen() == "xcb" else QT_LIBRARIES)


def packages_lacking(libraries: dict[str, str]) -> list[str]:
    """The packages of those libraries that do not load. Elsewhere than Linux, Qt is complete."""
    if sys.platform != "linux":
        return []
    return sorted({package for library, package in libraries.items() if not _loads(library)})


def install_command(packages: list[str]) -> str:
    """What to type on Debian or Ubuntu."""
    apt = "apt-get" if os.geteuid() == 0 else "sudo apt-get"
    return f"{apt} update && {apt} install -y {' '.join(packages)}"


def _screen() -> str:
    """The Qt platform plugin that will be tried first on Linux, or "" if it has no screen."""
    # The variable is a list, such as "wayland;xcb", and an entry may have ":options".
    asked = os.environ.get("QT_QPA_PLATFORM") or "wayland;xcb"
    for entry in asked.split(";"):
        plugin = entry.partition(":")[0]
        address = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}.get(plugin.partition("-")[0])
        if address is None or os.environ.get(address):
            return plugin
    return ""


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
