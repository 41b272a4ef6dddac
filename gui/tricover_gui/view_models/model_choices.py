"""The models that can decide new cases, for a list to choose from."""

from tricover.project.file import Project
from tricover.project.live import LiveModel
from tricover.studies.results import Results
from tricover.text import tr


def model_choices(project: Project, results: Results) -> dict[str | None, str]:
    """Return their titles, by the names that `model_named` takes. The first, None, is the one to use by default."""
    titles = {name: method.title() for name, method in results.methods.items() if method.decides_new_cases}
    choices: dict[str | None, str] = {}
    if not project.live_models:
        choices[None] = tr("{method} (recommended)", method=titles[results.recommended])
        return choices | titles

    *earlier_models, live_model = project.live_models
    choices[None] = tr("Live: {model}", model=_title_of(live_model))
    for name, title in titles.items():
        if project.has_candidate:
            choices[name] = tr("Candidate: {model}", model=title)
        elif name != live_model.policy.method_name:
            choices[name] = title
    for model in reversed(earlier_models):
        choices[model.id] = tr("Earlier: {model}", model=_title_of(model))
    return choices


def _title_of(model: LiveModel) -> str:
    identity = model.policy.identity
    parts = [model.policy.method.title(), identity.id, identity.date]
    return ", ".join(part for part in parts if part)
