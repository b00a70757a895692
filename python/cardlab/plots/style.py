"""What all figures share: colors, fonts, axes, and the escaping of users' text."""

import io
import re
import sys
import textwrap
from collections.abc import Sequence
from typing import Any

import matplotlib
import pandas as pd
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter

from ..text import printable

# Okabe and Ito's colors, which stay distinct under every common color blindness.
COLORS = ["#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#000000"]
MARKERS = "os^Dv<>PX*"
GRAY = "#777777"
MOST_LABELS = 20
INTERVAL_COLUMNS = ["name", "value", "low", "high"]
CHINESE = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
CHINESE_FONTS = re.compile("NotoSansCJK|SourceHanSans|wqy|DroidSansFallback|PingFang|msyh", re.I)


def error_bars(intervals: pd.DataFrame) -> list[pd.Series]:
    """The lengths below and above each `value`, out to its `low` and `high`."""
    return [(intervals.value - intervals.low).clip(0), (intervals.high - intervals.value).clip(0)]


def set_up(all_text: str) -> None:
    """Sets matplotlib's defaults, and adds a Chinese font if `all_text` needs one."""
    matplotlib.rcParams.update(
        {
            "font.family": ["DejaVu Sans"],
            "font.size": 10,
            "axes.titlesize": 11,
            "savefig.dpi": 200,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.axisbelow": True,
            "grid.color": "#e4e4e4",
            "legend.frameon": False,
            "axes.formatter.useoffset": False,
            "text.usetex": False,
        }
    )
    if not CHINESE.search(all_text):
        return
    fonts = sorted(
        filter(CHINESE_FONTS.search, font_manager.findSystemFonts()),
        key=lambda path: ("Bold" in path, path),
    )
    if not fonts:
        print(
            "warning: no font has Chinese characters; install fonts-wqy-microhei", file=sys.stderr
        )
        return
    font_manager.fontManager.addfont(fonts[0])
    family = font_manager.FontProperties(fname=fonts[0]).get_name()
    matplotlib.rcParams["font.family"] = ["DejaVu Sans", family]


def text(value: object, width: int = 32, most_lines: int = 3) -> str:
    """Wraps users' text. A $ starts no formula, and a leading _ hides no legend entry."""
    plain = printable(str(value))
    if CHINESE.search(plain):
        width = width * 2 // 3
    breakable = re.sub("([,:+])(?=\\S)", "\\1\t", plain)
    lines = textwrap.wrap(breakable, width, expand_tabs=False, replace_whitespace=False)
    if len(lines) > most_lines:
        lines = [*lines[: most_lines - 2], lines[most_lines - 2] + "…", lines[-1]]
    wrapped = "\n".join(lines).replace("\t", "").replace("$", r"\$")
    return " " + wrapped if wrapped.startswith("_") else wrapped


def color(index: int) -> str:
    return COLORS[index % len(COLORS)]


def marker(index: int) -> str:
    return MARKERS[index % len(MARKERS)]


def encoded(figure: Figure, extension: str, dpi: int | None = None) -> bytes:
    figure.savefig(content := io.BytesIO(), format=extension, dpi=dpi)
    return content.getvalue()


class NotebookFigure(Figure):  # type: ignore[misc]
    """A figure that a notebook shows as a picture, without pyplot."""

    def _repr_png_(self) -> bytes:
        return encoded(self, "png", 100)


def figure(
    title: str, panels: int = 1, height: float = 4.2, shared: bool = True
) -> tuple[Figure, list[Axes]]:
    columns = min(panels, 3)
    rows = -(-panels // columns)
    drawing = NotebookFigure(
        figsize=(max(7.2, 3.7 * columns), height * rows**0.9), constrained_layout=True
    )
    drawing.suptitle(text(title, 78))
    axes = list(drawing.subplots(rows, columns, sharey=shared, squeeze=False).flat)
    for unused in axes[panels:]:
        unused.remove()
    return drawing, axes[:panels]


def empty_figure(title: str, reason: str) -> Figure:
    drawing, (axes,) = figure(title, height=2)
    axes.text(0.5, 0.5, reason, ha="center", va="center")
    axes.set_axis_off()
    return drawing


def add_caption(drawing: Figure, note: str, sample: str) -> None:
    """Makes the figure taller by the lines of the note."""
    lines = text(note, 100, most_lines=8).splitlines()
    drawing.set_figheight(drawing.get_figheight() + 0.15 * len(lines))
    drawing.supxlabel("\n".join([*lines, text(sample, 110)]), size=8.5, color="#555555")


def legend_beside(axes: Axes, source: Axes | None = None) -> None:
    """Puts the legend outside the plot, where it covers no line."""
    axes.legend(
        *(source or axes).get_legend_handles_labels(), loc="upper left", bbox_to_anchor=(1.02, 1)
    )


def intervals(
    title: str, frame: pd.DataFrame, x_label: str, y_label: str, reference: float | None
) -> Figure:
    """Draws a dot and an interval for each row of INTERVAL_COLUMNS. A `note` column is optional."""
    names = [text(name) for name in frame.name]
    lines = 1 + max(name.count("\n") for name in names)
    drawing, (axes,) = figure(title, height=1.5 + len(frame) * (0.28 + 0.14 * lines))
    if reference is not None:
        axes.axvline(reference, color=GRAY, linestyle=":", linewidth=1)
    for at, row in enumerate(frame.itertuples()):
        axes.errorbar(
            row.value,
            at,
            xerr=[[max(0, row.value - row.low)], [max(0, row.high - row.value)]],
            marker="o",
            markersize=5,
            capsize=4,
            color=COLORS[0],
        )
        axes.annotate(
            getattr(row, "note", f"{row.value:.2f}"),
            (row.high, at),
            xytext=(7, 0),
            va="center",
            textcoords="offset points",
            bbox={"facecolor": "white", "edgecolor": "none", "pad": 1},
        )
    axes.set_yticks(range(len(frame)), names)
    axes.set(xlabel=x_label, ylabel=y_label, ylim=(len(frame) - 0.4, -0.6))
    axes.margins(x=0.14)
    axes.grid(axis="x")
    return drawing


def is_numeric(values: Sequence[Any]) -> bool:
    return not any(isinstance(value, str) for value in values)


def sweep_axis(axes: Axes, label: str, values: Sequence[Any]) -> dict[Any, float]:
    """Returns the x of each value. The scale is logarithmic if the values grow by factors."""
    axes.set_xlabel(text(label))
    axes.grid()
    if not is_numeric(values):
        axes.set_xticks(
            range(len(values)),
            [text(value, 28) for value in values],
            rotation=30,
            ha="right",
            rotation_mode="anchor",
        )
        return {value: at for at, value in enumerate(values)}
    ordered = sorted(values)
    if (
        ordered[0] > 0
        and len(values) > 2
        and ordered[-1] - ordered[-2] >= 4 * (ordered[1] - ordered[0])
    ):
        axes.set_xscale("log")
        axes.xaxis.set_minor_formatter(NullFormatter())
    ticks = ordered[:: -(-len(ordered) // (11 if len(axes.figure.axes) == 1 else 6))]
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    return {value: value for value in values}


def log_axis(axes: Axes, low: float, high: float) -> None:
    axes.set_xscale("log")
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if high < 1000 * low else (1,)))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter(NullFormatter())


def label_cells(axis: Any, labels: Sequence[Any], most: int = MOST_LABELS) -> None:
    step = -(-len(labels) // most)
    axis.set_ticks(range(0, len(labels), step), [text(label, 24) for label in labels[::step]])


def heat_map(
    axes: Axes, table: pd.DataFrame, label: str, most_labels: int = MOST_LABELS, **colors: Any
) -> None:
    """The table's index runs down, and its columns across."""
    image = axes.imshow(table.to_numpy(float), aspect="auto", interpolation="nearest", **colors)
    axes.figure.colorbar(image, ax=axes, label=label)
    label_cells(axes.xaxis, list(table.columns), most_labels)
    label_cells(axes.yaxis, list(table.index), most_labels)
    axes.set(xlabel=text(table.columns.name), ylabel=text(table.index.name))
    if max(len(str(name)) for name in table.columns) > 4:
        for tick in axes.get_xticklabels():
            tick.set(rotation=35, ha="right", rotation_mode="anchor")
    if max(table.shape) > 12:
        return
    for row, values in enumerate(table.to_numpy(float)):
        for column, value in enumerate(values):
            if not pd.isna(value):
                is_dark = sum(image.cmap(image.norm(value))[:3]) < 1.5
                axes.text(
                    column,
                    row,
                    f"{value:.1f}" if abs(value) < 1000 else f"{value:.0f}",
                    ha="center",
                    va="center",
                    size=8,
                    color="white" if is_dark else "black",
                )
