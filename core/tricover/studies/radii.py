"""The covers under each radius rule, on a study's own folds."""

from dataclasses import replace
from typing import get_args

from tricover.methods.catalogue.covers import COVERS
from tricover.methods.fitting import fit
from tricover.methods.registry import all_methods
from tricover.progress import part
from tricover.settings.study import RadiusRule, Settings
from tricover.studies.results import Results
from tricover.studies.running import Fold, Study
from tricover.text import tr

RULES: tuple[RadiusRule, ...] = get_args(RadiusRule)


def studies_by_radius(study: Study, chooses_k: bool) -> dict[RadiusRule, Study]:
    """The costly part, which serves any losses. Only the folds are fitted again, so these cannot score new cases."""
    return {rule: _with_radius(study, rule, chooses_k) for rule in RULES}


def results_by_radius(studies: dict[RadiusRule, Study], settings: Settings) -> dict[RadiusRule, Results]:
    methods = tuple(name for name, method in all_methods("classify").items() if method.is_in_paper)
    return {rule: Results(study, settings.changed(methods=methods, radius=rule)) for rule, study in studies.items()}


def _with_radius(study: Study, rule: RadiusRule, chooses_k: bool) -> Study:
    if rule == study.plan.radius and COVERS.name in study.plan.families and study.plan.chooses_k >= chooses_k:
        return study
    dataset, plan = study.dataset, replace(study.plan, families=(COVERS.name,), radius=rule, chooses_k=chooses_k)

    def again(fold: Fold) -> Fold:
        with part(1 / len(RULES) / len(study.folds), tr("Comparing the radius rules")):
            with part(0.7):
                predictor = fit(dataset, fold.model.given, plan)
            evidence = predictor.evidence(dataset.values[fold.held_out], [COVERS], plan.depth)
        return replace(fold, model=predictor.model, evidence=evidence)

    return replace(study, plan=plan, folds=tuple(map(again, study.folds)))
