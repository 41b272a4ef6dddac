"""Chooses the views that differ between classification and regression. Each task has a module of its own."""

from typing import Protocol

from tricover.studies.outcomes import Outcome
from tricover.studies.results import Results
from tricover.views import classification, regression
from tricover.views.blocks import Block, KeyFigure
from tricover.views.charts.topics import Topic
from tricover.views.columns import CaseFilter
from tricover.views.content import Field


class TaskViews(Protocol):
    """The functions that the modules `classification` and `regression` both define."""

    def key_figure(self, results: Results) -> KeyFigure:
        """Return a figure of the recommended method, to stand beside its loss and its saving."""

    def method_fields(self, results: Results, outcomes: list[Outcome]) -> list[Field]:
        """Return the task's own columns of the table of methods, with a cell for each of the `outcomes`."""

    def evidence(self, results: Results, method: str) -> list[Block]:
        """Return the tables or plots that compare one method's answers with the truth."""

    def case_fields(self, results: Results, method: str) -> list[Field]:
        """Return the truth and the method's held-out results, with a cell for each row of the table."""

    def case_filters(self, results: Results, method: str) -> dict[str, CaseFilter]:
        """Return the subsets to which the list of cases can be narrowed, by key."""

    def topics(self, results: Results) -> dict[str, Topic]:
        """Return the plots that apply to this study, by key."""


def views_of(results: Results) -> TaskViews:
    """Return the module that holds the views of this study's task."""
    return regression if results.loss.task == "regress" else classification
