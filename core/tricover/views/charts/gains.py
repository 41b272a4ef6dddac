"""The cumulative gains chart, which draws the gains table of `views/ranking.py`."""

import numpy as np

from tricover.studies.ranking import DECILE_ENDS, gains_by_decile
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Axis, Chart, Line
from tricover.views.charts.methods import method_colour
from tricover.views.names import method_title


def gains_chart(results: Results, method: str) -> Chart | None:
    """Return the share of the costly class among the riskiest cases, or None if some case has no probabilities."""
    decile_gains = gains_by_decile(results, method)
    if decile_gains is None:
        return None
    _, cumulative_gains = decile_gains
    curve = Line(
        name=method_title(results, method),
        colour=method_colour(results, method),
        x=np.append(0.0, DECILE_ENDS),
        y=np.append(0.0, cumulative_gains),
        has_dots=True,
    )
    ends = np.array([0.0, 1.0])
    loss = results.action_loss
    return Chart(
        title=tr("Cumulative gains"),
        caption=tr("The cases are ranked by their probability. The higher the curve, the better the ranking."),
        x=Axis(tr("Top-ranked cases"), is_share=True),
        y=Axis(tr("“{name}” caught so far", name=loss.class_titles[loss.costly_class]), is_share=True),
        layers=(Line(tr("Picking at random"), "muted", ends, ends, is_reference=True), curve),
    )
