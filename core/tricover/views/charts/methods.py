"""What the charts that compare methods have in common: which methods they show, and how each one looks."""

from tricover.arrays import Floats
from tricover.studies.results import CURRENT, Results
from tricover.text import tr
from tricover.views.charts.chart import BASELINE, HIGHLIGHT, Colour, Line


def compared_methods(results: Results, boundary_only: bool = False) -> list[str]:
    """Return the methods that are not baselines. On the boundary cases alone, only the paper's are compared."""
    if boundary_only:
        return [name for name, method in results.methods.items() if method.is_in_paper]
    return [name for name, method in results.methods.items() if not method.is_baseline]


def has_boundary(results: Results) -> bool:
    """Return whether any of the paper's methods had a boundary case to decide."""
    for outcome in results.outcomes.values():
        if outcome.method.is_in_paper and outcome.boundary_metrics is not None and outcome.boundary_metrics.cases:
            return True
    return False


def method_colour(results: Results, method: str) -> Colour:
    """Return the colour that the method has in every chart of these results."""
    if method == results.recommended:
        return HIGHLIGHT
    if method == CURRENT:
        return BASELINE
    colour = results.methods[method].colour
    return "muted" if colour is None else colour


def method_line(results: Results, method: str, x: Floats, y: Floats, is_reference: bool = False) -> Line:
    """Return a line through `x` and `y` (points,), with the method's name and colour."""
    return Line(results.methods[method].title(), method_colour(results, method), x, y, is_reference)


def title_with_scope(title: str, boundary_only: bool) -> str:
    """Return the title, followed by which cases the chart counts."""
    if boundary_only:
        return tr("{title}: boundary cases", title=title)
    return tr("{title}: all cases", title=title)
