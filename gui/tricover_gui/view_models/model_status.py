"""In words: which model decides new cases, whether it can be updated, and whether a candidate should replace it."""

from dataclasses import dataclass

from tricover.project.file import Project
from tricover.project.updates import scored_cases_to_add
from tricover.studies.results import Results
from tricover.text import quoted, tr
from tricover.views.identity import identity_sentence
from tricover.views.updates import switch_sentence

MAX_NAMED_FILES = 6


@dataclass(frozen=True)
class ModelStatus:
    headline: str
    live_text: str
    update_text: str
    candidate_text: str  # empty if there is no candidate
    can_go_back: bool


def model_status(project: Project, results: Results) -> ModelStatus:
    if project.live_models:
        policy = project.live_models[-1].policy
        headline = tr("The live model is “{method}”.", method=policy.method.title())
        live_text = tr("{identity} It decides new cases until you replace it.", identity=identity_sentence(policy))
    else:
        headline = tr("The recommended model is “{method}”.", method=results.methods[results.recommended].title())
        live_text = tr("The first model that decides a file becomes the live model, and stays so until you replace it.")
    return ModelStatus(
        headline=headline,
        live_text=live_text,
        update_text=_update_text(project),
        candidate_text=_candidate_text(project, results),
        can_go_back=len(project.live_models) > 1,
    )


def _update_text(project: Project) -> str:
    file_names = [cases.source.name for cases in scored_cases_to_add(project)]
    if not file_names:
        return tr("No decided file has new outcomes. Add them when they arrive, or update from any file that has them.")
    return tr(
        "The model has not learned from the outcomes in {files}. An update tests whether it gains from them.",
        files=quoted(file_names, MAX_NAMED_FILES),
    )


def _candidate_text(project: Project, results: Results) -> str:
    if not project.has_candidate:
        return ""
    return switch_sentence(results) or tr(
        "The data, costs or settings have changed since the live model was fitted. Results shows the candidate."
    )
