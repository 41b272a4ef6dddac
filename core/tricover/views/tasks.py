"""What differs between a study of classes and one of a number. Each has a module with these functions."""

from typing import Protocol

from tricover.studies.results import Outcome, Results
from tricover.views import classification, regression
from tricover.views.blocks import Block, KeyFigure
from tricover.views.charts.topics import Topic
from tricover.views.columns import CaseFilter
from tricover.views.content import Field


class TaskViews(Protocol):
    def key_figure(self, results: Results) -> KeyFigure:
        """Of the recommended method, to stand beside its loss and its saving."""

    def method_fields(self, results: Results, outcomes: list[Outcome]) -> list[Field]:
        """More columns for the table of methods."""

    def evidence(self, results: Results, method: str) -> list[Block]:
        """How one method's answers compare with the truth."""

    def case_fields(self, results: Results, method: str) -> list[Field]:
        """With a cell for each row of the table."""

    def case_filters(self, results: Results, method: str) -> dict[str, CaseFilter]: ...

    def topics(self, results: Results) -> dict[str, Topic]:
        """The plots that apply."""


def views_of(results: Results) -> TaskViews:
    return regression if results.loss.task == "regress" else classification
