"""An entry in the list of plots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tricover.methods.method import Method
from tricover.views.charts.chart import Chart


@dataclass(frozen=True)
class Asked:
    method: str
    boundary_only: bool = False
    at_best_k: bool = False


@dataclass(frozen=True)
class Topic:
    title: str
    charts: Callable[[Asked], Sequence[Chart | None]]
    features: Callable[[Method], bool] = lambda method: True  # the list opens on the first that features the method
    otherwise: str = ""  # said where there is no chart
    is_experiment: bool = False  # one of the paper's, which can be narrowed to the boundary cases
    has_best_k: bool = False
