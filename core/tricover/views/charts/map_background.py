"""The layers behind the Map's dots. They are slow to make, so they are cached, and can be drafted coarsely first."""

from functools import lru_cache

from tricover.learners.covers import CoverLearner
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy
from tricover.studies.results import Results
from tricover.studies.study import Study
from tricover.views.charts.chart import Layer
from tricover.views.charts.keys import action_keys, target_keys
from tricover.views.charts.map_request import MapRequest
from tricover.views.charts.planes import Plane, Window
from tricover.views.charts.sections import cover_outlines
from tricover.views.charts.shading import GridPredictions, PredictionRequest, affordable_cells, predict_grid

DRAFT_SHARE = 1 / 12  # of the cells of the fine grid
MIN_DRAFT_CELLS = 2  # are added to that share, so that neither axis is left without a cell


class MapBackground:
    """Makes the backgrounds of one study's maps."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self.is_draft = False  # whether the last background was coarse
        # The caches hold the current map and the one before. Each map has a draft grid and a fine one.
        self._predict_grid = lru_cache(maxsize=4)(predict_grid)
        self._cover_outlines = lru_cache(maxsize=2)(cover_outlines)
        self._last_fine_inputs: tuple[Plane, Window, PredictionRequest] | None = None

    def layers(
        self, results: Results, request: MapRequest, policy: Policy, case: Cases, plane: Plane, window: Window
    ) -> list[Layer]:
        """Return the shading of the `window` of a plane through `case`, and any outlines of covers.

        If the policy has no covers or no probabilities to show, its decisions are shown instead.
        """
        shows_covers = request.kind == "covers" and policy.predictor.covers is not None
        prediction_request = PredictionRequest(
            predictor=policy.predictor,
            learner=CoverLearner if shows_covers else policy.method.learner,
            max_k=max(self._study.plan.max_k, policy.k or 1),
            marks_far=policy.rule_for(case).defers_far,
        )
        n_cells = affordable_cells(policy, prediction_request.max_k)
        predictions = self._predict(plane, window, prediction_request, n_cells, request.is_draft)

        if shows_covers:
            layers: list[Layer] = [predictions.regions(policy.loss.class_titles)]
            if all(direction.scale != 0 for direction in plane.directions):  # along a category they would pile up
                layers += self._cover_outlines(plane, policy.predictor)
            return layers
        if request.kind == "probability" and policy.method.has_probabilities:
            return [predictions.probability(policy, case, request.label or 0)]
        if results.loss.task == "classify":
            return [predictions.actions(policy, case, action_keys(results.action_loss))]
        return [predictions.numbers(policy, case, target_keys(self._study, results.loss))]

    def _predict(
        self, plane: Plane, window: Window, request: PredictionRequest, n_cells: int, accepts_draft: bool
    ) -> GridPredictions:
        """Predict on a coarse grid if a draft will do, unless the fine grid's predictions are already on hand."""
        inputs = (plane, window, request)
        self.is_draft = accepts_draft and inputs != self._last_fine_inputs
        if self.is_draft:
            n_cells = int(n_cells * DRAFT_SHARE) + MIN_DRAFT_CELLS
        predictions = self._predict_grid(plane, plane.grid(window, n_cells), request)
        if not self.is_draft:  # only now, since the search may have been cancelled
            self._last_fine_inputs = inputs
        return predictions
