"""Charts. Each is a function that draws on axes, and so serves the window, files and the report."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from assessor.i18n import tr
from assessor.reporting.output import Destination, draft_for

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from assessor.campaign.results.scoring_input import ScoringInput
    from assessor.scoring.measures import Measure

Chart = Callable[["Axes"], None]
MOST_CURVES = 7
_UNITS_PER_INCH = 96
# Okabe and Ito's colours, which colour-blind people can tell apart
_COLOURS = ("#2f8fbf", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#999999")
_CJK_FONTS = (
    "Noto Sans CJK SC",
    "Noto Sans CJK JP",
    "Microsoft YaHei",
    "Yu Gothic",
    "PingFang SC",
    "Hiragino Sans",
)


class Look(NamedTuple):
    width: int = 720
    height: int = 400
    ink: str = "#22272e"
    paper: str = "#ffffff"
    scale: float = 2.0  # pixels for each unit of size


def render(chart: Chart, format_: str, look: Look = Look()) -> bytes:  # noqa: B008
    """As PNG, SVG or PDF; the same bytes each time."""
    import matplotlib
    from matplotlib.figure import Figure

    undated: dict[str, Any] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
    stream = io.BytesIO()
    # Whatever the user's own matplotlibrc says, such as to set all text with LaTeX
    defaults = {key: value for key, value in matplotlib.rcParamsDefault.items() if key != "backend"}
    with matplotlib.rc_context(defaults | _style(look)):
        figure = Figure(
            (look.width / _UNITS_PER_INCH, look.height / _UNITS_PER_INCH),
            _UNITS_PER_INCH * look.scale,
            facecolor=look.paper,
            layout="constrained",
        )
        chart(figure.add_subplot())
        figure.savefig(stream, format=format_, metadata=undated.get(format_))
    return stream.getvalue()


def save_chart(chart: Chart, where: Destination) -> None:
    format_ = where.path.suffix.lower().lstrip(".")
    with draft_for(where) as draft:
        draft.write_bytes(render(chart, format_ if format_ in ("svg", "pdf") else "png"))


def line_styles() -> Iterator[tuple[str, str]]:
    """A colour and a marker for each line."""
    return zip(cycle(_COLOURS), cycle("os^Dv<>"))


def curves(x: ArrayLike, lines: dict[str, ArrayLike], across: str, up: str) -> Chart:
    def draw(axes: "Axes") -> None:
        styles = zip(line_styles(), lines.values(), strict=False)
        dots = 4 if np.size(x) <= 30 else 0
        drawn = [axes.plot(x, y, color=c, marker=m, markersize=dots)[0] for (c, m), y in styles]
        if len(lines) > 1:
            names = [name if len(name) <= 30 else f"{name[:18]}…{name[-11:]}" for name in lines]
            axes.legend(drawn, names, loc="best")
        axes.set(xlabel=across, ylabel=up)
        axes.set_ylim(bottom=min(0, axes.get_ylim()[0]))
        axes.locator_params(axis="x", integer=np.asarray(x).dtype.kind == "i")

    return draw


def bars(labels: Sequence[str], heights: ArrayLike, across: str, up: str) -> Chart:
    def draw(axes: "Axes") -> None:
        values, places = np.asarray(heights, float), np.arange(len(labels))
        axes.bar(places, values, color=np.where(values < 0, _COLOURS[1], _COLOURS[0]).tolist())
        width = axes.figure.bbox.width / axes.figure.dpi * _UNITS_PER_INCH
        step = int(len(labels) * 12 / (width - 60)) + 1  # a label takes 12 units, the margins 60
        axes.set_xticks(
            places[::step], labels[::step], rotation=90 if len(labels) > 8 else 0, fontsize=7
        )
        axes.axhline(0, color=axes.spines["left"].get_edgecolor(), linewidth=0.8)
        axes.set(xlabel=across, ylabel=up)
        axes.grid(False, axis="x")

    return draw


def precision_recall(scoring: "ScoringInput", runs: Sequence[str]) -> Chart:
    from assessor.scoring import evaluate
    from assessor.scoring.binary import RECALL_LEVELS

    hits = scoring.hits.of_runs([scoring.place_of(run) for run in runs[:MOST_CURVES]])
    precision = evaluate.precision_recall(hits, scoring.grades, scoring.relevant_from)
    lines = dict(zip(hits.runs, precision[:, :, scoring.counted].mean(axis=2).T, strict=True))
    return curves(RECALL_LEVELS, lines, tr("Recall"), tr("Interpolated precision"))


def differences(scoring: "ScoringInput", measure: "Measure", a: str, b: str) -> Chart:
    from assessor.campaign.results.leaderboard import topic_gaps

    gaps = topic_gaps(scoring, measure, a, b)[::-1]
    names = [gap.topic.name for gap in gaps]
    names = [name if len(name) <= 28 else f"{name[:27]}…" for name in names]
    across = tr("Topics. Above the line, {a} is better.", a=a)
    return bars(names, [gap.difference for gap in gaps], across, f"Δ {measure.name}")


def found_by_depth(found: ArrayLike) -> Chart:
    return curves(
        np.arange(1, np.size(found) + 1), {"": found}, tr("Depth"), tr("Relevant documents found")
    )


def _style(look: Look) -> dict[Any, Any]:
    inks = (
        "text.color",
        "axes.labelcolor",
        "axes.edgecolor",
        "xtick.color",
        "ytick.color",
        "grid.color",
    )
    return dict.fromkeys(inks, look.ink) | {
        "font.family": _fonts(),
        "font.size": 9,
        "text.parse_math": False,
        "axes.facecolor": look.paper,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.grid": True,
        "axes.axisbelow": True,
        "grid.alpha": 0.1,
        "legend.frameon": False,
        "svg.hashsalt": "assessor",
    }


@cache
def _fonts() -> list[str]:
    """matplotlib lists the fonts once for good, and notices none that come or go afterwards."""
    from matplotlib.font_manager import findSystemFonts, fontManager

    fontManager.ttflist = [font for font in fontManager.ttflist if Path(font.fname).is_file()]
    for file in sorted(set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}):
        with suppress(OSError, RuntimeError, ValueError):  # it is damaged, or has only bitmaps
            fontManager.addfont(file)
    names = fontManager.get_font_names()
    return ["DejaVu Sans", *(name for name in _CJK_FONTS if name in names)]
