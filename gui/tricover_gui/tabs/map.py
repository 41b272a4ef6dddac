"""The Map tab: the chosen method at work, with a K to slide and a point to drag."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QTimer

from tricover.scoring.explain import Explanation, explain
from tricover.scoring.policy import Policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Chart
from tricover.views.charts.maps import MapMaker, MapRequest, map_kinds
from tricover.views.charts.planes import Window
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.document.selected_case import TriedCase, explainer
from tricover_gui.plots.chart_tab import ChartTab
from tricover_gui.tabs.map_controls import MapControls

PAUSE = 120  # milliseconds without a further zoom or move, after which the shading and Why catch up
SPARE = 0.08  # of the view, shaded beyond each of its sides
KEY_STEPS = 999_999  # the gesture of K's steps by key, which undo together
Explainer = Callable[[], Explanation | None]


@dataclass(frozen=True)
class Drawn:
    chart: Chart
    why: Explanation | None
    attributes: tuple[int, ...]
    k: int | None
    is_draft: bool
    explainer: Explainer | None  # which gave `why`


class MapTab(ChartTab):
    """While K or the point is in hand, only the map follows. The document hears of it at the next pause."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.view, self.choices = self.views[0], MapControls(document)
        self.control_rows.addWidget(self.choices)
        self._maker: MapMaker | None = None
        self._drawn: Drawn | None = None
        self._window: Window | None = None
        self._k: int | None = None  # the slider's, until the results have it
        self._tried: Explainer | None = None  # the case in hand, until it is selected
        self._is_behind = False  # a drag has gone on since the map in the making was asked for
        self._is_sharpening = False  # the map in the making only refines the one on show
        self._case_under = self._basis  # when the case was selected
        self._shade_timer, self._select_timer = (QTimer(self, singleShot=True, interval=PAUSE) for _ in range(2))
        self._shade_timer.timeout.connect(self._shade_view)
        self._select_timer.timeout.connect(self._select_tried)
        canvas = self.view.canvas
        canvas.view_changed.connect(self._shade_timer.start)
        canvas.point_placed.connect(self._place)
        canvas.handle_moved.connect(self._move)
        self.choices.place_pressed.connect(self._place_in_the_middle)
        self.choices.changed.connect(self.invalidate)
        self.choices.k.valueChanged.connect(self._slide)
        self.choices.k.sliderReleased.connect(self._set_k)
        document.selection_changed.connect(self._follow_case)
        document.opened.connect(self._forget)

    @property
    def _basis(self) -> object:
        return self.document.results and (self.document.results, self.document.method)

    def present(self, results: Results) -> None:
        if not map_kinds(results):
            self.controls.hide()
            self.show_hint(tr("No attribute varies, so there is nothing to map."))
            return
        if self._maker is None or self._maker.study is not results.study:
            self._maker, self._drawn, self._window, self._tried = MapMaker(results), None, None, None
        if not self.choices.k.isSliderDown() and not self.document.chores.has("decide"):
            self._k = None
        self._draw()

    def _draw(self, is_draft: bool = True) -> None:
        results, maker, case = self.document.results, self._maker, self.document.case
        if results is None or maker is None or maker.study is not results.study:
            return
        request = self.choices.request(results)
        if self._drawn is not None and request.attributes != self._drawn.attributes:
            self._window = None
        row = -1 if case is None or case.batch is not None else case.row
        request = replace(request, k=self._k, window=self._window, row=row, is_draft=is_draft)
        explained = self._tried or explainer(self.document)
        if not results.methods[request.method].decides_new_cases:
            explained = None
        elif explained is not None and self._case_under != self._basis and row < 0:
            self._tried = explained = partial(_explained_again, maker, results, request.method, explained)
        self._is_behind, self._is_sharpening, self._case_under = False, not is_draft, self._basis
        self.document.chores.submit(
            self, partial(_drawn, maker, results, request, explained), self._show, self.show_hint
        )

    def _draw_soon(self) -> None:
        """A drag must not cancel the map in the making, or none would ever be finished."""
        self._is_behind = True
        if not self.document.chores.has(self) or self._is_sharpening:
            self._draw()

    def _show(self, drawn: Drawn) -> None:
        earlier, self._drawn = self._drawn, drawn
        self.show_charts([drawn.chart])
        self.choices.show_attributes(drawn.attributes)
        self.choices.show_k(self._k or drawn.k or 1)
        if self._tried is not None:
            self._select_timer.start()
        elif drawn.chart.handle is not None and (earlier is None or earlier.chart.handle != drawn.chart.handle):
            self.view.canvas.bring_into_view(*drawn.chart.handle)
        if self._is_behind:
            self._draw()
        elif not self._shade_view() and drawn.is_draft:
            self._draw(is_draft=False)

    def _shade_view(self) -> bool:
        """Shades what is in view, so that the boundary stays sharp at any zoom. False if it already is."""
        if self.view.chart is None or self.choices.kind.value == "margins" or not self.isVisible():
            return False
        frame = self.view.canvas.frame
        view = frame.x_span, frame.y_span
        if self._window is not None and all(
            start <= low and high <= end and end - start < 1.5 * (high - low)
            for (low, high), (start, end) in zip(view, self._window, strict=True)
        ):
            return False
        x_span, y_span = ((low - SPARE * (high - low), high + SPARE * (high - low)) for low, high in view)
        self._window = x_span, y_span
        self._draw()
        return True

    def _slide(self, k: int) -> None:
        self._k = k
        self.choices.show_k(k)
        self._draw_soon()
        if not self.choices.k.isSliderDown():
            self._set_k(KEY_STEPS)

    def _set_k(self, gesture: int = -1) -> None:
        if self._k is not None:
            self.document.change_settings(self.document.settings.changed(k=self._k), tr("Change K"), gesture)

    def _place_in_the_middle(self) -> None:
        if self.view.chart is not None:
            frame = self.view.canvas.frame
            self._place(sum(frame.x_span) / 2, sum(frame.y_span) / 2)
            self.view.canvas.setFocus()

    def _place(self, x: float, y: float) -> None:
        """A new case, which is typical in the attributes that the map does not show."""
        results, maker, drawn = self.document.results, self._maker, self._drawn
        if results is None or maker is None or drawn is None or self.choices.place.isHidden():
            return
        method = self.document.method

        def placed() -> Explanation:
            policy = maker.policy(results, method)
            return explain(policy, maker.moved(policy, maker.typical_case(policy), drawn.attributes, x, y))

        self.document.select(None)
        self._tried = placed
        self._draw()

    def _move(self, x: float, y: float) -> None:
        maker, drawn = self._maker, self._drawn
        if maker is not None and drawn is not None and (why := drawn.why) is not None:
            self._tried = lambda: explain(why.policy, maker.moved(why.policy, why.case, drawn.attributes, x, y))
            self._select_timer.stop()
            self._draw_soon()

    def _select_tried(self) -> None:
        drawn, origin = self._drawn, self.document.case or CaseLocation(-1)
        if drawn is None or self._tried is None or drawn.explainer is not self._tried:
            return  # a later move is still to be drawn, and will ask again
        if drawn.why is not None:
            tried = TriedCase(origin.row, origin.batch, policy=drawn.why.policy, case=drawn.why.case)
            self.document.select(None, tried)

    def _follow_case(self) -> None:
        self._tried, self._case_under = None, self._basis
        self.invalidate()

    def _forget(self) -> None:
        self._maker = self._drawn = self._k = None


def _drawn(maker: MapMaker, results: Results, request: MapRequest, explained: Explainer | None) -> Drawn:
    why = None if explained is None else explained()
    if why is not None and not _fits(why.policy, results):
        why = None
    if why is not None and request.k is not None and why.policy.k not in (None, request.k):
        why = explain(replace(why.policy, k=request.k), why.case)
    chart = maker.chart(results, request, why)
    policy = maker.policy(results, request.method) if why is None else why.policy
    return Drawn(chart, why, request.attributes or maker.main_attributes, policy.k, maker.is_draft, explained)


def _fits(policy: Policy, results: Results) -> bool:
    """A file may have been scored by an earlier study, of other rows or attributes."""
    own, other = results.study.dataset, policy.dataset
    if own is other:
        return True
    levels, other_levels = ([(about.name, about.levels) for about in each.schema.attributes] for each in (own, other))
    return own.table is other.table and levels == other_levels and own.schema.classes == other.schema.classes


def _explained_again(maker: MapMaker, results: Results, method: str, explained: Explainer) -> Explanation | None:
    """A case that is no row of the table, under the study, method and K of the moment. A new attribute is typical."""
    if (why := explained()) is None:
        return None
    policy, earlier = maker.policy(results, method), why.policy.dataset.schema.attributes
    typical, schema = maker.typical_case(policy), policy.dataset.schema
    known = {(about.name, about.levels): value for about, value in zip(earlier, why.values, strict=True)}
    pairs = zip(schema.attributes, typical.values[0], strict=True)
    case = typical.varied(schema, np.array([[known.get((own.name, own.levels), usual) for own, usual in pairs]]))
    return explain(policy, replace(case, columns={**case.columns, **why.case.columns}))
