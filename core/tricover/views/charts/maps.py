"""The Map: the rows along two attributes, over what the chosen method does at each point.

From back to front, it has the shading (`map_background`), the rows' dots (`cases`), and the case that Why explains
(`marked_case`). All of them lie in one plane (`planes`).

The shading and the dots are always those of the model of all rows. Marking a case only draws on top of them, even
though a row of the table is explained by the model of the fold that held it out.
"""

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats
from tricover.errors import InputError
from tricover.scoring.cases import Cases
from tricover.scoring.explain import Explanation
from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.bulk import with_outlier_note
from tricover.views.charts.cases import PlacedRows, decision_dots, faint, mistake_crosses, row_describer, truth_dots
from tricover.views.charts.chart import Axis, Chart, Dots, Layer, widened
from tricover.views.charts.keys import target_keys
from tricover.views.charts.map_background import MapBackground
from tricover.views.charts.map_cases import case_as_read_by, case_with_typical_columns, typical_values
from tricover.views.charts.map_request import DotKind, MapRequest, default_dots
from tricover.views.charts.map_words import map_caption, map_title, marked_case_note, shading_depends_on_case
from tricover.views.charts.margins import margin_chart
from tricover.views.charts.marked_case import mark_case
from tricover.views.charts.methods import compared_methods
from tricover.views.charts.planes import Plane, Window, used_attributes

# The shapes, as width over height, between which a plot is expected to lie.
WIDEST_PLOT = 2.4
NARROWEST_PLOT = 1.0


class Framing(NamedTuple):
    """The part of a plane that a map shows before any zoom."""

    rows_window: Window  # just holds the rows
    aspect: float | None  # as in `Chart`
    shaded_window: Window  # at a fixed aspect a plot shows more than the rows, and this is all that it may show


def map_chart(results: Results, request: MapRequest, why: Explanation | None = None) -> Chart:
    """Return one map. To draw several of the same study, a `MapMaker` is faster."""
    return MapMaker(results).chart(results, request, why)


class MapMaker:
    """Draws one study's maps, and caches whatever another K, other losses or a moved case leave unchanged.

    Use it from one thread at a time.
    """

    def __init__(self, results: Results) -> None:
        self.study = results.study
        self.is_draft = False  # whether the last chart's shading was coarse
        self._first_results = results  # they choose the default axes, which must not change with the losses
        self._background = MapBackground(self.study)
        # Each cache holds what the current map needs and what the one before did.
        self._final_policy = lru_cache(maxsize=2)(final_policy)
        self._row_dots = lru_cache(maxsize=2)(self._make_row_dots)
        self._framing = lru_cache(maxsize=2)(self._make_framing)

    def policy(self, results: Results, method: str, k: int | None = None) -> Policy:
        """Return the method's policy for new cases. If it cannot decide those, the recommended method stands in.

        `k` replaces the policy's K, if it has one.
        """
        decides_new_cases = results.methods[method].decides_new_cases
        policy = self._final_policy(results, method if decides_new_cases else None)
        if k is None or policy.k in (None, k):
            return policy
        return replace(policy, k=k)

    @cached_property
    def main_attributes(self) -> tuple[int, ...]:
        """The default axes: the indices of the two attributes on which the best method relies most."""
        candidates = used_attributes(self.study.model.metric)
        if len(candidates) <= 2:
            return tuple(candidates)
        reliance = self._final_policy(self._first_results, _best_learning_method(self._first_results)).reliance
        attributes = self.study.dataset.schema.attributes
        ranked = sorted(candidates, key=lambda index: -reliance[index])
        # The identifiers of groups make an unreadable axis, and two parts of one date put all rows on a line.
        ranked.sort(key=lambda index: attributes[index].column == self.study.dataset.group_column)
        first, *others = ranked
        second = min(others, key=lambda index: attributes[index].column == attributes[first].column)
        if attributes[second].is_number and not attributes[first].is_number:
            return second, first  # the levels' names have more room along y
        return first, second

    def typical_case(self, policy: Policy) -> Cases:
        """Return the case that has the training median or mode of each attribute, and of each column that is read."""
        return case_with_typical_columns(policy, self._typical_values, self.study.model.training_rows)

    def _marked_case(self, policy: Policy, why: Explanation, row: int) -> Cases:
        """Return the explained case as `policy` reads it. `row` is its row of the table, or -1 if it has none."""
        if row < 0:
            return case_as_read_by(policy, why, self.typical_case(policy))
        rows = np.array([row])
        return case_as_read_by(policy, why, policy.training_cases(rows), why.policy.dataset.values[row])

    def case_note(self, results: Results, request: MapRequest, why: Explanation) -> str:
        """Say how the explained decision differs from what the map shows at that spot, if it does."""
        policy = self.policy(results, request.method, request.k)
        case = self._marked_case(policy, why, request.row)
        shaded_case = case
        if shading_depends_on_case(policy) and not request.through_case:
            axes = list(request.attributes or self.main_attributes)
            typical_case = self.typical_case(policy)
            X = typical_case.values.copy()
            X[:, axes] = case.values[:, axes]
            shaded_case = typical_case.varied(policy.dataset.schema, X)
        return marked_case_note(why, policy, case, shaded_case, request.row)

    @cached_property
    def _typical_values(self) -> Floats:
        return typical_values(self.study.dataset, self.study.model.training_rows)

    def chart(self, results: Results, request: MapRequest, why: Explanation | None = None) -> Chart:
        """Return a map. With `why`, it marks that case."""
        self.is_draft = False
        label = request.label
        if label is None and results.loss.task == "classify":
            label = results.action_loss.costly_class
        if request.kind == "margins":
            return margin_chart(results, request.method, label or 0, marks_mistakes=request.dots == "mistakes")

        attributes = request.attributes or self.main_attributes
        if not attributes:
            raise InputError(tr("No column varies, so there is nothing to map."))
        request = replace(request, label=label, dots=request.dots or default_dots(results))
        return self._plane_chart(results, request, attributes, why)

    def _plane_chart(
        self, results: Results, request: MapRequest, attributes: tuple[int, ...], why: Explanation | None
    ) -> Chart:
        policy = self.policy(results, request.method, request.k)
        marked_case = None if why is None else self._marked_case(policy, why, request.row)
        case = self.typical_case(policy)
        is_through_marked_case = False
        if marked_case is not None and request.through_case:
            case = marked_case
            is_through_marked_case = True
        plane = Plane.through(policy.dataset, policy.model.metric, attributes, case.values[0])
        framing = self._framing(attributes)

        layers: list[Layer] = []
        method = results.methods[request.method]
        if method.decides_new_cases or request.kind == "covers":
            window = request.window or framing.shaded_window
            layers += self._background.layers(results, request, policy, case, plane, window)
            self.is_draft = self._background.is_draft
            title = map_title(request.kind, policy)
            caption = map_caption(results, request, policy, is_through_marked_case)
        else:
            title = method.title()
            caption = tr("This rule is known only for the rows of the table, so nothing is shaded.")
        if any(direction.is_lattice for direction in plane.directions):
            caption += " " + tr("Dots are jittered around whole numbers.")

        if request.dots != "hidden":
            layers += self._row_dots(results, request.method, attributes, request.dots)

        handle = None
        if why is not None and marked_case is not None:
            target = target_keys(self.study, results.loss)
            handle, case_layers = mark_case(why, marked_case.values[0], request, plane, target)
            layers += case_layers

        chart = Chart(
            title,
            caption,
            *_axes(plane, framing.rows_window),
            layers=tuple(layers),
            aspect=framing.aspect,
            describe_row=row_describer(results, request.method),
            handle=handle,
        )
        return with_outlier_note(chart)

    def _make_framing(self, attributes: tuple[int, ...]) -> Framing:
        model = self.study.model
        dataset = self.study.predictor_of(model).dataset
        plane = Plane.through(dataset, model.metric, attributes, typical_values(dataset, model.training_rows))
        rows_window = plane.window_around(model.training_rows)
        aspect = plane.aspect(rows_window)
        if aspect is None:
            return Framing(rows_window, aspect, shaded_window=rows_window)
        widest_x_span, _ = widened(*rows_window, WIDEST_PLOT / aspect)
        _, tallest_y_span = widened(*rows_window, NARROWEST_PLOT / aspect)
        return Framing(rows_window, aspect, shaded_window=(widest_x_span, tallest_y_span))

    def _make_row_dots(
        self, results: Results, method: str, attributes: tuple[int, ...], kind: DotKind | None
    ) -> list[Dots]:
        """Return the dots of all the study's rows. Those that cleaning removed are faint."""
        model = self.study.model
        dataset = self.study.predictor_of(model).dataset
        rows = model.training_rows
        # A row's position is the same in every plane along these attributes, so any case will do.
        plane = Plane.through(dataset, model.metric, attributes, dataset.values[0])
        placed = PlacedRows(rows, *plane.positions(rows))
        is_used = np.isin(rows, model.kept_rows)

        def coloured(some_rows: PlacedRows) -> list[Dots]:
            if kind == "decisions":
                return decision_dots(some_rows, results, method)
            return truth_dots(some_rows, dataset.truth, target_keys(self.study, results.loss))

        layers = faint(coloured(placed.take(~is_used))) + coloured(placed.take(is_used))
        if kind == "mistakes":
            layers.append(mistake_crosses(placed, results, method))
        return layers


def _best_learning_method(results: Results) -> str | None:
    """Return the recommended method. If that is a baseline, return the other method of least loss, if there is one."""
    methods = compared_methods(results)
    if results.recommended in methods:
        return results.recommended
    return min(methods, key=lambda method: results.outcomes[method].loss, default=None)


def _axes(plane: Plane, window: Window) -> tuple[Axis, Axis]:
    x_direction, y_direction = plane.directions
    x_span, y_span = window
    return replace(x_direction.axis, span=x_span), replace(y_direction.axis, span=y_span)
