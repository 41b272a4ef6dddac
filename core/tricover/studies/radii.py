"""The covers under each radius rule, on a study's own folds."""

from dataclasses import replace
from typing import get_args

from tricover.learners.covers import CoverLearner
from tricover.methods.registry import all_methods
from tricover.models.fitting import fit_model
from tricover.progress import part
from tricover.settings.study import RadiusRule, Settings
from tricover.studies.jobs import held_out_predictions
from tricover.studies.results import Results
from tricover.studies.study import Fold, Study
from tricover.text import tr

RULES: tuple[RadiusRule, ...] = get_args(RadiusRule)


def studies_by_radius(study: Study, chooses_k: bool) -> dict[RadiusRule, Study]:
    """The costly part, which serves any losses. Only the folds are fitted again, so these cannot score new cases."""
    return {rule: _with_radius(study, rule, chooses_k) for rule in RULES}


def results_by_radius(studies: dict[RadiusRule, Study], settings: Settings) -> dict[RadiusRule, Results]:
    methods = tuple(name for name, method in all_methods("classify").items() if method.is_in_paper)
    return {rule: Results(study, settings.changed(methods=methods, radius=rule)) for rule, study in studies.items()}


def _with_radius(study: Study, rule: RadiusRule, chooses_k: bool) -> Study:
    has_covers = CoverLearner.name in study.plan.learners
    if has_covers and rule == study.settings.radius and (study.plan.chooses_k or not chooses_k):
        return study
    settings = study.settings.changed(radius=rule)
    plan = replace(study.plan, learners=(CoverLearner.name,), chooses_k=chooses_k)

    def refitted(fold: Fold) -> Fold:
        with part(1 / len(RULES) / len(study.folds), tr("Comparing the radius rules")):
            with part(0.7):
                predictor = fit_model(study.dataset, fold.model.training_rows, plan, settings)
            predictions = held_out_predictions(predictor, fold.held_out, plan)
        return replace(fold, model=predictor.model, predictions=predictions)

    return replace(study, settings=settings, plan=plan, folds=tuple(refitted(fold) for fold in study.folds))
