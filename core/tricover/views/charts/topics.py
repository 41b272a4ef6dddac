"""The entries in the window's list of plots. Each makes its charts only when it is opened."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tricover.methods.method import Method
from tricover.views.charts.chart import Chart


@dataclass(frozen=True)
class TopicOptions:
    """What the user has chosen beside the list."""

    method: str
    boundary_only: bool = False  # count only the cases in the boundary region
    at_best_k: bool = False  # judge each method at the K that is best in hindsight


@dataclass(frozen=True)
class Topic:
    """One entry in the list."""

    title: str
    charts: Callable[[TopicOptions], Sequence[Chart | None]]  # None stands for a chart that does not apply
    suits: Callable[[Method], bool] = lambda method: True  # the list opens on the first topic that suits the method
    otherwise: str = ""  # the message that is shown if no chart applies
    is_experiment: bool = False  # it is one of the paper's experiments, so it offers `boundary_only`
    has_best_k: bool = False  # it offers `at_best_k`
