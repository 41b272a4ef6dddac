"""Held-out results of today's `ctk-plus`, for a study that TriCover 1.0 ran with an earlier one.

Such a study keeps the earlier model's held-out probabilities, so its decisions stay as they were saved. But today's
model decides new cases, and its probabilities are spread otherwise. So its cut-offs, and the figures that a scored
file is compared with, must come from its own held-out probabilities.
"""

from dataclasses import replace
from weakref import WeakKeyDictionary

from tricover.methods.catalogue.plus import CTK_PLUS
from tricover.models.model import Model
from tricover.models.predictor import Predictor
from tricover.progress import part
from tricover.studies.results import Results
from tricover.studies.study import Fold, Study
from tricover.text import tr

# They take as long as a run, and last as long as the study does.
_REFITTED_FOLDS: WeakKeyDictionary[Study, tuple[Fold, ...]] = WeakKeyDictionary()


def is_refitted(method: str, model: Model) -> bool:
    """Return whether the method was fitted again in place of TriCover 1.0's, whose models have no far distance."""
    return method == CTK_PLUS.name and model.far_distance is None


def refitted_results(results: Results, method: str = CTK_PLUS.name) -> Results:
    """Return results in which `method` is the model that decides new cases. Mostly those are `results` themselves."""
    study = results.study
    if method not in results.methods or not is_refitted(method, study.model):
        return results
    if study not in _REFITTED_FOLDS:
        _REFITTED_FOLDS[study] = tuple(_refitted_fold(study, fold) for fold in study.folds)
    return Results(replace(study, folds=_REFITTED_FOLDS[study]), results.settings.changed(methods=(method,)))


def _refitted_fold(study: Study, fold: Fold) -> Fold:
    cases = study.dataset.values[fold.held_out]
    with part(1 / len(study.folds), tr("Refitting ctk-plus for a project from TriCover 1.0")):
        prediction = Predictor(study.dataset, fold.model, study.settings).predict(cases, CTK_PLUS, study.plan.max_k)
    return replace(fold, predictions={CTK_PLUS.name: prediction})
