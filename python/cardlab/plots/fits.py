"""The figure of a fit: observed and fitted recall by age."""

from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from ..document import Json
from . import style
from .chart import Chart, Charts
from .measures import age_axis

MOST_MODELS_DRAWN = 4


def fitted_recall(fit: Json) -> Figure:
    title = f"{fit['name']}: observed and fitted recall"
    if not fit.get("was_tested", True):
        return style.empty_figure(title, "Too few turns put memory to the test.")
    is_rejected = any(note.startswith("No model fits") for note in fit["notes"])
    doubt = "; no model fits" if is_rejected else "; too few to tell" * (not fit["can_tell"])
    drawing, (axes,) = style.figure(title + doubt)
    bands = fit["recall"]
    ages = [sum(band["ages"]) / 2 for band in bands]
    for at, model in enumerate(fit["models"][:MOST_MODELS_DRAWN]):
        behind = model["aic"] - fit["models"][0]["aic"]
        axes.plot(
            ages,
            [100 * band["fitted"][at] for band in bands],
            color=style.color(at),
            linewidth=1.2 if at else 2.4,
            linestyle="--" if at else "-",
            marker="" if len(bands) > 1 else "_",
            label=f"{model['name']}, AIC +{behind:.1f}" if at else style.text(model["spec"], 26),
        )
    observed = 100 * pd.DataFrame(
        [[band["observed"], *band["observed_ci"]] for band in bands],
        columns=["value", "low", "high"],
    )
    axes.errorbar(
        ages,
        observed.value,
        style.error_bars(observed),
        fmt="o",
        markersize=5,
        capsize=3,
        color="black",
        linewidth=1,
        label=f"observed, with {100 * fit['config']['confidence']:g}% intervals",
    )
    age_axis(axes, "Age of the twin: turns since it was last turned")
    axes.set_ylabel("New cards whose twin was found (%)")
    style.legend_beside(axes)
    return drawing


def charts(fit: Json) -> Charts:
    if fit["recall"]:
        yield Chart("recall", partial(fitted_recall, fit), note=fit["conclusion"])
