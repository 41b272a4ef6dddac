"""The work behind the Map, which a worker does: explain the marked case, and make the chart."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from tricover.features.dataset import Dataset
from tricover.scoring.explain import Explanation, explain
from tricover.scoring.policy import Policy
from tricover.studies.results import Results
from tricover.views.charts.chart import Chart
from tricover.views.charts.map_cases import moved_case
from tricover.views.charts.map_request import MapRequest
from tricover.views.charts.map_words import shading_depends_on_case
from tricover.views.charts.maps import MapMaker

Explainer = Callable[[], Explanation | None]  # The deferred work that explains one case.


@dataclass(frozen=True)
class MapDrawing:
    """A finished map, with what the view needs to know in order to move its point."""

    chart: Chart
    explanation: Explanation | None  # It explains the marked case.
    explainer: Explainer | None  # It produced `explanation`.
    attributes: tuple[int, ...]  # These are the indices of the attributes on the axes.
    policy: Policy  # It is the one that is drawn, which has the model of all rows.
    case_note: str  # It says how the marked case's decision relates to the picture.
    can_shade_for_case: bool  # The marked case has other columns that could change the shading.
    is_draft: bool  # The shading is coarse.

    @property
    def axis_names(self) -> tuple[str, ...]:
        return tuple(self.policy.dataset.schema.attributes[index].name for index in self.attributes)


def draw_map(maker: MapMaker, results: Results, request: MapRequest, explainer: Explainer | None) -> MapDrawing:
    explanation = _marked_explanation(explainer, results, request.k)
    chart = maker.chart(results, request, explanation)
    policy = maker.policy(results, request.method, request.k)
    case_note = ""
    if request.kind == "margins":
        explanation = None  # That map has only the held-out cases, and marks none.
    elif explanation is None:
        chart = replace(chart, spare_legend_lines=1)
    else:
        case_note = maker.case_note(results, request, explanation)
    return MapDrawing(
        chart=chart,
        explanation=explanation,
        explainer=explainer,
        attributes=request.attributes or maker.main_attributes,
        policy=policy,
        case_note=case_note,
        can_shade_for_case=explanation is not None and shading_depends_on_case(policy),
        is_draft=maker.is_draft,
    )


def explain_new_point(
    maker: MapMaker, results: Results, method: str, attributes: tuple[int, ...], x: float, y: float
) -> Explanation:
    """Explain a new case at (x, y), which has typical values in the attributes that the map does not show."""
    policy = maker.policy(results, method)
    case = moved_case(policy, policy, maker.typical_case(policy), attributes, x, y)
    return explain(policy, case)


def explain_moved_point(drawing: MapDrawing, x: float, y: float) -> Explanation:
    """Explain the drawing's marked case after it has been moved to (x, y)."""
    before = drawing.explanation
    assert before is not None
    case = moved_case(drawing.policy, before.policy, before.case, drawing.attributes, x, y)
    return explain(before.policy, case)


def explain_under_new_model(maker: MapMaker, results: Results, method: str, explainer: Explainer) -> Explanation | None:
    """Explain a case that is not a row of the table again, after the study, the method or K has changed.

    An attribute that the earlier model did not have takes its typical value.
    """
    earlier = explainer()
    if earlier is None:
        return None
    earlier_values = dict(zip(_attribute_keys(earlier.policy.dataset), earlier.values, strict=True))

    policy = maker.policy(results, method)
    typical_case = maker.typical_case(policy)
    values = []
    for key, typical_value in zip(_attribute_keys(policy.dataset), typical_case.values[0], strict=True):
        values.append(earlier_values.get(key, typical_value))

    case = typical_case.varied(policy.dataset.schema, np.array([values]))
    case = replace(case, columns={**case.columns, **earlier.case.columns})
    return explain(policy, case)


def _marked_explanation(explainer: Explainer | None, results: Results, k: int | None) -> Explanation | None:
    """Explain the marked case with the slider's `k`. Return None if there is no case that this map can show."""
    if explainer is None:
        return None
    explanation = explainer()
    if explanation is None or not _has_same_data(explanation.policy, results):
        return None
    policy = explanation.policy
    if k is not None and policy.k is not None and policy.k != k:
        return explain(replace(policy, k=k), explanation.case)
    return explanation


def _has_same_data(policy: Policy, results: Results) -> bool:
    """Return whether the policy has the study's rows, attributes and classes. A scored file's may be older."""
    dataset = results.study.dataset
    if dataset is policy.dataset or any(policy.model is fold.model for fold in results.folds):
        return True
    return (
        dataset.table is policy.dataset.table
        and _attribute_keys(dataset) == _attribute_keys(policy.dataset)
        and dataset.schema.classes == policy.dataset.schema.classes
    )


def _attribute_keys(dataset: Dataset) -> list[tuple[str, tuple[str, ...]]]:
    """Return each attribute's name and levels. Two models encode an attribute alike if both of these agree."""
    return [(attribute.name, attribute.levels) for attribute in dataset.schema.attributes]
