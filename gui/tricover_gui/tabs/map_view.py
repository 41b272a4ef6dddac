"""The Map itself: the chosen method's decisions over two attributes, with a point to drag.

A map is drawn in steps. A coarse draft comes first. It is drawn again if the shaded area does not suit the view, and
is then sharpened. While the user drags K or the point, only the map follows. The document is told when the
slider is released, or when the point rests.
"""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Span
from tricover.views.charts.map_request import MapKind, MapRequest, map_kinds
from tricover.views.charts.maps import MapMaker
from tricover.views.charts.planes import Window
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.document.selected_case import TriedCase, explainer
from tricover_gui.plots.chart_tab import ChartTab
from tricover_gui.tabs.map_controls import MapControls
from tricover_gui.tabs.map_drawing import (
    Explainer,
    MapDrawing,
    draw_map,
    explain_moved_point,
    explain_new_point,
    explain_under_new_model,
)
from tricover_gui.tabs.map_side import MapSide

REST_MS = 120  # After this long without a further zoom or move, the shading and the Why panel catch up.
SHADING_MARGIN = 0.08  # This fraction of the view is shaded beyond each side, so that a small pan shows no gap.
MAX_SHADED_RATIO = 1.5  # Shading that is this many times as wide as the view looks coarse, and is made again.
NO_ROW = -1  # This is the row of a case that is not in the table, such as a placed point.


class MapView(ChartTab):
    """`side` holds the slider for K, and the controls and the note for the marked case."""

    def __init__(self, document: Document, side: MapSide) -> None:
        super().__init__(document)
        self._side = side
        self._kind: MapKind = "decisions"
        self._maker: MapMaker | None = None
        self._drawing: MapDrawing | None = None  # The map on show.
        self._shaded_window: Window | None = None
        self._dragged_point: Explainer | None = None  # The placed or moved point, until the document selects it.
        self._needs_redraw = False  # A drag has gone on since the map in progress was requested.
        self._is_sharpening = False  # The map in progress only refines the one on show.
        self._model_of_case = self._current_model()  # The model under which the marked case was explained.

        self.view = self.views[0]
        self.choices = MapControls(document)
        self.control_rows.addWidget(self.choices)
        self._connect_canvas()
        self._connect_controls()
        document.selection_changed.connect(self._on_selection_changed)
        document.opened.connect(self._reset)

    def _connect_canvas(self) -> None:
        self._shade_timer = QTimer(self, singleShot=True, interval=REST_MS)
        self._shade_timer.timeout.connect(self._shade_view_if_needed)
        self._select_timer = QTimer(self, singleShot=True, interval=REST_MS)
        self._select_timer.timeout.connect(self._select_dragged_point)
        canvas = self.view.canvas
        canvas.view_changed.connect(self._shade_timer.start)
        canvas.point_placed.connect(self._place_point)
        canvas.handle_moved.connect(self._move_point)

    def _connect_controls(self) -> None:
        self.choices.changed.connect(self.invalidate)
        self._side.place_button.clicked.connect(self._place_point_in_centre)
        self._side.through_case.clicked.connect(self.invalidate)
        self._side.k.moved.connect(self._request_map_during_drag)

    def show_kind(self, kind: MapKind) -> None:
        if kind != self._kind:
            self._kind = kind
            self.invalidate()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._enable_placing()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._enable_placing()
        self._side.show_case_note("", can_shade_for_case=False)
        self.invalidate()  # The note must come back with the map.

    def _enable_placing(self) -> None:
        results = self.document.results
        decides_new_cases = results is not None and results.methods[self.document.method].decides_new_cases
        self._side.place_button.setEnabled(self.isVisible() and self._kind != "margins" and decides_new_cases)

    def _current_model(self) -> tuple[Results, str] | None:
        """Return the results and the method that the map shows."""
        if self.document.results is None:
            return None
        return self.document.results, self.document.method

    def _reset(self) -> None:
        self._maker = None
        self._drawing = None

    # Drawing

    def present(self, results: Results) -> None:
        self._enable_placing()
        if not map_kinds(results):
            self.controls.hide()
            self.show_hint(tr("No column varies, so there is nothing to map."))
            return
        if self._maker is None or self._maker.study is not results.study:
            self._maker = MapMaker(results)
            self._drawing = None
            self._shaded_window = None
            self._dragged_point = None
        self._request_map()

    def _request_map(self, is_draft: bool = True) -> None:
        """Have a worker draw the map, in place of any that is in progress."""
        results = self.document.results
        maker = self._maker
        if results is None or maker is None or maker.study is not results.study:
            return
        if not self.isVisible():
            self.invalidate()  # It is drawn when it comes back into view.
            return
        is_kind_offered = self._kind in map_kinds(results, self.document.method)
        request = self.choices.request(results, self._kind if is_kind_offered else "decisions")
        if self._drawing is not None and request.attributes != self._drawing.attributes:
            self._shaded_window = None
        request = replace(
            request,
            k=self._side.k.pending_k,
            window=self._shaded_window,
            row=self._selected_row(),
            through_case=self._side.through_case.isChecked(),
            is_draft=is_draft,
        )
        case_explainer = self._marked_case(maker, results, request)

        self._needs_redraw = False
        self._is_sharpening = not is_draft
        self._model_of_case = self._current_model()
        draw = partial(draw_map, maker, results, request, case_explainer)
        self.document.chores.submit(self, draw, self._show_drawing, refused=self.show_hint)

    def _selected_row(self) -> int:
        case = self.document.case
        if case is None or case.batch is not None:
            return NO_ROW
        return case.row

    def _marked_case(self, maker: MapMaker, results: Results, request: MapRequest) -> Explainer | None:
        """Return the explainer of the case to mark. One that is not in the table is carried over to a new model."""
        case_explainer = self._dragged_point or explainer(self.document)
        if case_explainer is None or not results.methods[request.method].decides_new_cases:
            return None
        if request.row == NO_ROW and self._model_of_case != self._current_model():
            self._dragged_point = partial(explain_under_new_model, maker, results, request.method, case_explainer)
            return self._dragged_point
        return case_explainer

    def _request_map_during_drag(self) -> None:
        """Let a draft in progress finish first. If each step of a drag cancelled it, none would ever be shown."""
        self._needs_redraw = True
        if not self.document.chores.has(self) or self._is_sharpening:
            self._request_map()

    def _show_drawing(self, drawing: MapDrawing) -> None:
        previous_handle = None if self._drawing is None else self._drawing.chart.handle
        self._drawing = drawing
        self.show_charts([drawing.chart])
        self.choices.show_axes(drawing.axis_names)
        self._side.show_case_note(drawing.case_note, drawing.can_shade_for_case)

        handle = drawing.chart.handle
        if self._dragged_point is not None:
            self._select_timer.start()
        elif handle is not None and handle != previous_handle:
            self.view.canvas.bring_into_view(*handle)
        self._request_next_step(drawing)

    def _request_next_step(self, drawing: MapDrawing) -> None:
        """Catch up with a drag, or else shade the view, or else sharpen a draft."""
        if self._needs_redraw:
            self._request_map()
        elif self._view_needs_shading():
            self._shade_view()
        elif drawing.is_draft:
            self._request_map(is_draft=False)

    def _view_needs_shading(self) -> bool:
        if self.view.chart is None or self._kind == "margins" or not self.isVisible():
            return False
        if self._shaded_window is None:
            return True
        frame = self.view.canvas.frame
        shaded_x, shaded_y = self._shaded_window
        return not (_shading_suits(shaded_x, frame.x_span) and _shading_suits(shaded_y, frame.y_span))

    def _shade_view(self) -> None:
        """Shade just what is in view, so that the decision boundary stays sharp at any zoom."""
        frame = self.view.canvas.frame
        self._shaded_window = (_with_margin(frame.x_span), _with_margin(frame.y_span))
        self._request_map()

    def _shade_view_if_needed(self) -> None:
        if self._view_needs_shading():
            self._shade_view()

    # The point

    def _place_point_in_centre(self) -> None:
        if self.view.chart is None:
            return
        frame = self.view.canvas.frame
        self._place_point(sum(frame.x_span) / 2, sum(frame.y_span) / 2)
        self.view.canvas.setFocus()

    def _place_point(self, x: float, y: float) -> None:
        results = self.document.results
        if results is None or self._maker is None or self._drawing is None or not self._side.place_button.isEnabled():
            return
        attributes = self._drawing.attributes
        new_point = partial(explain_new_point, self._maker, results, self.document.method, attributes, x, y)
        self.document.select(None)  # This forgets the dragged point, so it must come first.
        self._dragged_point = new_point
        self._request_map()

    def _move_point(self, x: float, y: float) -> None:
        drawing = self._drawing
        if self._maker is None or drawing is None or drawing.explanation is None:
            return
        self._dragged_point = partial(explain_moved_point, drawing, x, y)
        self._select_timer.stop()
        self._request_map_during_drag()

    def _select_dragged_point(self) -> None:
        """Make the point the document's case, so that the Why panel explains it."""
        drawing = self._drawing
        if drawing is None or drawing.explanation is None or self._dragged_point is None:
            return
        if drawing.explainer is not self._dragged_point:
            return  # A later move is still being drawn, and will start the timer again.
        origin = self.document.case or CaseLocation(NO_ROW)
        explanation = drawing.explanation
        self.document.select(
            None, TriedCase(origin.row, origin.batch, policy=explanation.policy, case=explanation.case)
        )

    def _on_selection_changed(self) -> None:
        self._dragged_point = None
        self._model_of_case = self._current_model()
        self.invalidate()


def _shading_suits(shaded: Span, visible: Span) -> bool:
    """Return whether the shaded span of an axis covers the visible one without being much wider."""
    shaded_low, shaded_high = shaded
    visible_low, visible_high = visible
    covers_view = shaded_low <= visible_low and visible_high <= shaded_high
    is_sharp = shaded_high - shaded_low < MAX_SHADED_RATIO * (visible_high - visible_low)
    return covers_view and is_sharp


def _with_margin(span: Span) -> Span:
    low, high = span
    margin = SHADING_MARGIN * (high - low)
    return low - margin, high + margin
