"""What a bundle does without. After a change here, try_bundle.py shows whether it can."""

import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

UNUSED_MODULES = (
    "readline",  # which is under the GPL
    *("hypothesis", "ir_datasets", "mypy", "pytest", "sklearn", "statsmodels", "tkinter"),
    *("setuptools", "pygments", "PySide6.QtNetwork"),
    *("lxml.objectify", "lxml.html", "lxml.isoschematron"),
    *("scipy.stats", "scipy.integrate", "scipy.interpolate", "scipy.ndimage"),
    *("scipy.special.cython_special", "scipy.sparse.csgraph"),
    *("matplotlib._qhull", "matplotlib._tri", "pydoc_data", "wcwidth._wcwidth_c"),
    *("contourpy", "PIL._imagingft", "PIL._imagingtk", "PySide6.QtDBus"),
    *(f"pyarrow.{part}" for part in ("flight", "tests", "dataset", "substrait", "orc")),
)
UNUSED_FILES = re.compile(
    r"""
    # Arrow's network services and query engine, and further copies of one library
    arrow.*_(flight|s3|gcs|azure).*\.so | arrow(_python)?_flight
    | ^pyarrow/(include|src|tests|_dataset|_substrait|_orc)
    | libarrow_python\w*\.so(\.\d+\.0\.0)?$
    # Sources, and what only a compiler reads
    | \.(c|cc|h|pxd|pxi|pyx|lib|ts)$ | ^opencc/clib/(bin|include|lib|lib64)/
    # Qt for screens without a desktop, for QML and for the network. GTK comes only for its theme.
    | /plugins/(egldeviceintegrations|generic|networkinformation|tls)/
    | q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|gtk3|pdf|tvirtualkeyboard|direct2d)\w*\.(so|dll)
    | opengl32sw | /translations/(?!qtbase_(zh|ja))\w+\.qm
    # Pillow turns every picture into a JPEG, which is all that Qt is given.
    | /imageformats/(lib)?q(gif|icns|tga|tiff|wbmp|webp)\. | lib(harfbuzz|freetype)-\w+\.so
    # Charts have one font, and no formulas.
    | /mpl-data/(sample_data|images|fonts/afm)/
    | /mpl-data/fonts/ttf/(?!DejaVuSans\.ttf|LastResort|LICENSE)
    """,
    re.VERBOSE,
)
# Every Linux desktop has these, and its own go with its fonts, its bus and its graphics driver.
OF_THE_DESKTOP = re.compile(
    r"lib(X11|X11-xcb|Xau|Xdmcp|bsd|md|dbus-1|systemd|cap|gcrypt|gpg-error|lz4|glib-2\.0"
    r"|gthread-2\.0|pcre2-8|fontconfig|freetype|png16|brotli\w+|stdc\+\+|gcc_s)\.so"
)


def leave_out_unused(analysis):
    def used(entries, unlinked=()):
        return [
            entry
            for entry in entries
            if not UNUSED_FILES.search(Path(entry[0]).as_posix())
            and not OF_THE_DESKTOP.match(entry[0])
            and Path(entry[0]).name not in unlinked
        ]

    unlinked = _unlinked(used(analysis.binaries)) if sys.platform == "linux" else ()
    analysis.binaries = used(analysis.binaries, unlinked)
    analysis.datas = used(analysis.datas, unlinked)


def _unlinked(binaries):
    """The names of the system's and Qt's libraries that only the unused parts needed."""
    libraries, linked = set(), set()
    for name, source, kind in binaries:
        if re.fullmatch(r"(PySide6/Qt/lib/)?lib(?!python)[^/]*", name) and kind == "BINARY":
            libraries.add(Path(name).name)
        elif kind != "SYMLINK":
            linked |= {Path(needed).name for needed, _ in get_imports(source)}
    return libraries - linked


def strip_symbols(folder):
    """On Linux. What a wheel keeps in NAME.libs has been patched, and would no longer load."""
    files = [
        file
        for file in folder.rglob("*.so*")
        if ".so" in file.suffixes and not file.is_symlink() and file.parent.suffix != ".libs"
    ]
    subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def link_twins(folder):
    """On Linux. NumPy and SciPy each bring the same Fortran library, named by its hash."""
    for twin in (folder / "scipy.libs").iterdir():
        if (folder / "numpy.libs" / twin.name).exists():
            twin.unlink()
            twin.symlink_to(f"../numpy.libs/{twin.name}")
