"""Comparing the radius rules of the covers, on a study's own folds.

A cover is a ball around a training row that holds rows of one class only, and a radius rule says how far it reaches
(`learners.covering`). “The paper” is Wang, Zhang, Chen and Zhao (2016), whose methods docs/paper.md compares.
"""

from dataclasses import replace
from typing import get_args

from tricover.learners.covers import CoverLearner
from tricover.models.fitting import fit_model
from tricover.progress import part
from tricover.settings.study import RadiusRule, Settings
from tricover.studies.jobs import held_out_predictions
from tricover.studies.paper import paper_methods
from tricover.studies.results import Results
from tricover.studies.study import Study
from tricover.text import tr

RADIUS_RULES: tuple[RadiusRule, ...] = get_args(RadiusRule)
FITTING_SHARE = 0.7  # of a fold's part of the progress bar


def studies_by_radius(study: Study, chooses_k: bool) -> dict[RadiusRule, Study]:
    """Return a study of the covers under each rule. This is the costly part, and it serves any losses.

    Only the folds are fitted again, so these studies cannot score new cases.
    """
    studies = {}
    for rule in RADIUS_RULES:
        if _has_covers_for(study, rule, chooses_k):
            studies[rule] = study
        else:
            studies[rule] = _refitted(study, rule, chooses_k)
    return studies


def results_by_radius(studies: dict[RadiusRule, Study], settings: Settings) -> dict[RadiusRule, Results]:
    """Return the results of the paper's methods in each of those studies."""
    methods = paper_methods()
    return {rule: Results(study, settings.changed(methods=methods, radius=rule)) for rule, study in studies.items()}


def _has_covers_for(study: Study, rule: RadiusRule, chooses_k: bool) -> bool:
    """Return whether the study has already fitted all that this rule needs."""
    has_covers = CoverLearner.name in study.plan.learners
    lacks_inner_folds = chooses_k and not study.plan.chooses_k
    return has_covers and rule == study.settings.radius and not lacks_inner_folds


def _refitted(study: Study, rule: RadiusRule, chooses_k: bool) -> Study:
    """Return the study with each fold's model replaced by covers under this rule."""
    settings = study.settings.changed(radius=rule)
    plan = replace(study.plan, learners=(CoverLearner.name,), chooses_k=chooses_k)
    fold_share = 1 / len(RADIUS_RULES) / len(study.folds)
    folds = []
    for fold in study.folds:
        with part(fold_share, tr("Comparing the radius rules")):
            with part(FITTING_SHARE):
                predictor = fit_model(study.dataset, fold.model.training_rows, plan, settings)
            predictions = held_out_predictions(predictor, fold.held_out, plan)
        folds.append(replace(fold, model=predictor.model, predictions=predictions))
    return replace(study, settings=settings, plan=plan, folds=tuple(folds))
