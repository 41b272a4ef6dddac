"""The Map: the rows along two attributes, over what the chosen method does at each point."""

from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from tricover.arrays import Floats
from tricover.errors import InputError
from tricover.learners.covers import CoverLearner
from tricover.models.model import Model
from tricover.scoring.cases import Cases
from tricover.scoring.explain import Explanation
from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import amount
from tricover.views.charts.cases import class_dots, decision_dots, row_describer, wrong_dots
from tricover.views.charts.chart import Chart, Dots, Layer, widened
from tricover.views.charts.map_request import DotKind, MapKind, MapRequest, default_dots
from tricover.views.charts.margins import margin_chart
from tricover.views.charts.planes import Plane, Window, used_attributes
from tricover.views.charts.shading import affordable_cells, cover_outlines, search
from tricover.views.charts.spokes import case_layers

WIDEST_PLOT = 2.4  # its width over its height
DRAFT_SHARE = 1 / 12  # of the cells
TYPICAL_ROWS = 20_000


def map_chart(results: Results, request: MapRequest, why: Explanation | None = None) -> Chart:
    return MapMaker(results).chart(results, request, why)


class MapMaker:
    """Draws one study's maps, and keeps what another K, other losses or a moved case leave as it is.

    Use it from one thread at a time.
    """

    def __init__(self, results: Results) -> None:
        self.study, self._first_results = results.study, results
        self.is_draft = False  # whether the last chart's shading was
        self._policy = lru_cache(2)(final_policy)
        self._search, self._covers = lru_cache(4)(search), lru_cache(2)(cover_outlines)
        self._dots, self._view = lru_cache(2)(_dots), lru_cache(2)(self._find_view)
        self._sharp: object = None  # what the last fine search was of

    def policy(self, results: Results, method: str) -> Policy:
        """For new cases. Today's rule cannot decide those, so the recommended method stands in."""
        return self._policy(results, method if results.methods[method].decides_new_cases else None)

    @cached_property
    def main_attributes(self) -> tuple[int, ...]:
        """The two that the best method relies on most."""
        results, used = self._first_results, used_attributes(self.study.model.metric)
        if len(used) <= 2:
            return tuple(used)
        learners = [name for name, own in results.methods.items() if not own.is_baseline]
        best = min(learners, key=lambda name: (name != results.recommended, results.outcomes[name].loss), default=None)
        reliance = self._policy(results, best).reliance
        first, second = sorted(used, key=lambda attribute: -reliance[attribute])[:2]
        is_number = [own.is_number for own in self.study.dataset.schema.attributes]
        return (second, first) if is_number[second] > is_number[first] else (first, second)  # names read best flat

    @cached_property
    def _typical_values(self) -> Floats:
        """Each number's median, and each category's commonest level."""
        dataset, rows = self.study.dataset, self.study.model.training_rows
        typical: list[object] = []
        for about, column in zip(
            dataset.schema.attributes, dataset.values[rows[:: 1 + len(rows) // TYPICAL_ROWS]].T, strict=True
        ):
            known = np.sort(column[~np.isnan(column)])
            if not len(known):
                typical.append(np.nan)
            else:
                typical.append(known[len(known) // 2] if about.is_number else np.bincount(known.astype(int)).argmax())
        return np.array(typical, float)

    def typical_case(self, policy: Policy) -> Cases:
        """Each column that the losses read has its middle value too."""
        rows, columns = self.study.model.training_rows, {}
        for name, column in policy.training_cases(rows[:: 1 + len(rows) // TYPICAL_ROWS]).columns.items():
            known = np.argsort(column.values)[: max(np.count_nonzero(~np.isnan(column.values)), 1)]
            columns[name] = column.take(known[[len(known) // 2]])
        return Cases(self._typical_values[None], columns).varied(policy.dataset.schema, self._typical_values[None])

    def moved(self, policy: Policy, case: Cases, attributes: tuple[int, ...], x: float, y: float) -> Cases:
        """The case at another point of the map, with no more digits than a hand can mean."""
        plane = Plane.through(policy.dataset, policy.model.metric, attributes, case.values[0])
        values = plane.values(np.array([x]), np.array([y]), case.values[0])
        for attribute in attributes:
            column = policy.dataset.values[:TYPICAL_ROWS, attribute]
            if len(gaps := np.diff(np.unique(column[np.isfinite(column)]))):
                digits = 0 if (gaps % 1 == 0).all() else 1 - int(np.floor(np.log10(np.median(gaps))))
                values[0, attribute] = round(float(values[0, attribute]), digits)
        return case.varied(policy.dataset.schema, values)

    def chart(self, results: Results, request: MapRequest, why: Explanation | None = None) -> Chart:
        """With `why`, the map goes through that case and is of the model that decided it."""
        self.is_draft = False
        if request.label is None and results.loss.classes:
            request = replace(request, label=results.action_loss.costly_class)
        if request.kind == "margins":
            return margin_chart(results, request.method, request.label or 0, request.dots == "mistakes")
        attributes = request.attributes or self.main_attributes
        if not attributes:
            raise InputError(tr("No attribute varies, so there is nothing to map."))
        policy = self.policy(results, request.method) if why is None else why.policy
        if request.k is not None and policy.k not in (None, request.k):
            policy = replace(policy, k=request.k)
        through = self.typical_case(policy) if why is None else why.case
        plane = Plane.through(policy.dataset, policy.model.metric, attributes, through.values[0])
        spans, aspect, window = self._view(attributes)
        is_shaded = request.kind == "covers" or results.methods[request.method].decides_new_cases
        layers = self._ground(results, request, policy, through, plane, request.window or window) if is_shaded else []
        dots = request.dots or default_dots(results)
        if dots != "hidden":
            layers += self._dots(results, request.method, policy.model, attributes, dots)
        hub = None
        if why is not None:
            hub, name = _hub(why, plane, request.row)
            with_covers = why.goes_by_regions or request.kind == "covers"
            layers += case_layers(results, why, plane, hub, with_covers)
            layers.append(Dots(name, "ink", np.array(hub[:1]), np.array(hub[1:]), look="large"))
        title = _title(request.kind, policy) if is_shaded else results.methods[request.method].title()
        caption = (
            _caption(results, request.kind, policy, why, dots)
            if is_shaded
            else tr("This rule is known only for the rows, so nothing is shaded.")
        )
        if any(way.is_lattice for way in plane.directions):
            caption += " " + tr("Dots are spread around whole numbers.")
        x_axis, y_axis = (replace(way.axis, span=span) for way, span in zip(plane.directions, spans, strict=True))
        describe = row_describer(results, request.method)
        return Chart(title, caption, x_axis, y_axis, tuple(layers), aspect=aspect, describe_row=describe, handle=hub)

    def _find_view(self, attributes: tuple[int, ...]) -> tuple[Window, float | None, Window]:
        """The rows' spans, the aspect at which balls keep their shape, and all that a plot may then show."""
        model = self.study.model
        plane = Plane.through(self.study.dataset, model.metric, attributes, self._typical_values)
        spans = plane.directions[0].span(model.training_rows), plane.directions[1].span(model.training_rows)
        if (aspect := plane.aspect(spans)) is None:
            return spans, None, spans
        return spans, aspect, (widened(*spans, WIDEST_PLOT / aspect)[0], widened(*spans, 1 / aspect)[1])

    def _ground(
        self, results: Results, request: MapRequest, policy: Policy, through: Cases, plane: Plane, window: Window
    ) -> list[Layer]:
        shows_covers = request.kind == "covers" and policy.predictor.covers is not None
        learner = CoverLearner if shows_covers else policy.method.learner
        depth = max(self.study.plan.max_k, policy.k or 1)
        cells, wanted = (
            affordable_cells(policy, depth),
            (policy.predictor, learner, depth, policy.rule_for(through).defers_far),
        )
        sharp = plane, window, wanted
        self.is_draft = request.is_draft and sharp != self._sharp
        searched = self._search(
            plane, plane.grid(window, int(cells * DRAFT_SHARE) + 2 if self.is_draft else cells), *wanted
        )
        self._sharp = self._sharp if self.is_draft else sharp
        if shows_covers:
            is_round = all(way.scale for way in plane.directions)
            return [
                searched.regions(policy.loss.class_titles),
                *(self._covers(plane, policy.predictor) if is_round else ()),
            ]
        if request.kind == "probability" and policy.method.has_probabilities:
            return [searched.probability(policy, through, request.label or 0)]
        return [searched.decisions(results, policy, through)]


def _dots(results: Results, method: str, model: Model, attributes: tuple[int, ...], kind: DotKind) -> list[Dots]:
    """Rows that have no say in this model, because it held them out or cleaned them away, are faint."""
    dataset, given = results.study.dataset, results.study.model.training_rows
    plane = Plane.through(dataset, model.metric, attributes, dataset.values[0])
    has_say = np.zeros(dataset.table.rows, bool)
    has_say[model.kept_rows] = True
    faint, solid = (
        decision_dots(results, method, rows, *plane.positions(rows))
        if kind == "decisions"
        else class_dots(results, rows, *plane.positions(rows))
        for rows in (given[~has_say[given]], given[has_say[given]])
    )
    crosses = wrong_dots(results, method, given, *plane.positions(given)) if kind == "mistakes" else []
    return [*(replace(dots, look="faint") for dots in faint), *solid, *crosses]


def _hub(why: Explanation, plane: Plane, row: int) -> tuple[tuple[float, float], str]:
    """Where the case is drawn, and its name with its answer."""
    titles = why.loss.action_titles
    answer = titles[int(why.answer)] if titles else amount(why.answer)
    if row < 0 or not np.array_equal(why.values, plane.dataset.values[row], equal_nan=True):
        return plane.position_of(why.values), tr("This case → {answer}", answer=answer)
    # On a category it lies on its own dot. On a number it keeps its true place, where the shading is its own.
    sides = zip(plane.directions, plane.position_of(why.values), strict=True)
    x, y = (float(way.positions(np.array([row]))[0]) if way.scale is None else true for way, true in sides)
    return (x, y), tr("Row {row:,} → {answer}", row=row + 1, answer=answer)


def _title(kind: MapKind, policy: Policy) -> str:
    if kind == "covers":
        return tr("Covers and regions")
    return policy.method.title() + ("" if policy.k is None else f" (K = {policy.k})")


def _caption(results: Results, kind: MapKind, policy: Policy, why: Explanation | None, dots: DotKind) -> str:
    """What is exact and what is not."""
    is_slice, said = len(used_attributes(results.study.model.metric)) > 2, []
    if not is_slice:
        said.append(tr("Exact: the model uses no other attribute."))
    elif why is None:
        said.append(tr("A slice: the shading holds only for a case that is typical in the other attributes."))
    else:
        said.append(tr("A slice: the shading is exact for the marked case, but not for the other dots."))
    if kind == "decisions" and policy.columns_read:
        said.append(tr("The losses are a typical case's.") if why is None else tr("The losses are the marked case's."))
    if kind == "decisions" and policy.prices:
        said.append(tr("Capacities act as fixed cut-offs here."))
    if kind == "probability":
        said.append(tr("The deeper a class's colour, the likelier that class. Point at the map for the figure."))
    if kind == "covers":
        said.append(tr("Unshaded and grey areas are the boundary region."))
    if dots == "decisions":
        said.append(tr("Each dot has the colour of its own decision."))
    if any(policy.model is fold.model for fold in results.folds):
        said.append(tr("The model that judged this case did not use the faint rows."))
    elif len(policy.model.kept_rows) < len(policy.model.training_rows):
        said.append(tr("Cleaning removed the faint rows."))
    return " ".join(said)
