"""The chart of the Compare tab: each method's held-out loss per case, as a bar."""

import numpy as np

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import amount_style, with_unit
from tricover.views.charts.chart import BASELINE, HIGHLIGHT, Axis, Bars, Chart, Colour
from tricover.views.measures import study_measure
from tricover.views.names import method_title


def comparison_chart(results: Results) -> Chart:
    """Return a bar for each method, with the best at the top."""
    measure = study_measure(results)
    worst_first = sorted(results.outcomes.values(), key=lambda outcome: -outcome.loss_per_case)
    methods = [outcome.method.name for outcome in worst_first]
    figures = measure.shown(np.array([outcome.loss_per_case for outcome in worst_first]))

    # All bars get the decimals that suit a typical one. With "z", a figure that rounds to 0 has no minus sign.
    typical_figure = float(np.median(np.abs(figures)))
    number_format = f"z{amount_style(typical_figure)}"

    bars = []
    for position, method in enumerate(methods):
        name, colour = _name_and_colour(results, method)
        text = with_unit(format(figures[position], number_format), measure.unit)
        bars.append(Bars(name, colour, x=figures[[position]], y=np.array([position], float), texts=(text,)))
    return Chart(
        title=tr("The methods compared"),
        caption=measure.direction,
        x=Axis(measure.heading, from_zero=True),
        y=Axis("", names=tuple(method_title(results, method) for method in methods), heading=tr("Method")),
        layers=tuple(reversed(bars)),  # so that the legend, too, starts with the best
    )


def _name_and_colour(results: Results, method: str) -> tuple[str, Colour]:
    """Only the recommended method and its rival stand out, and only they are in the legend."""
    if method == results.recommended:
        return tr("Recommended"), HIGHLIGHT
    if method == results.reference_method:
        return tr("Baseline to beat"), BASELINE
    return "", "muted"
