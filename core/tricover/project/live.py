"""The live model, which decides a project's new cases until the user replaces it, and the ones before it."""

from dataclasses import dataclass, replace

from tricover.records import record
from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.settings.study import Settings
from tricover.studies.results import Results
from tricover.views.assumptions import assumptions
from tricover.views.updates import trial_assumptions
from tricover.views.verdict import study_verdict_text

MAX_KEPT_MODELS = 3  # the live one and two to go back to. A scored file keeps its own model besides.


@record("live-model", "policy verdict assumptions")
@dataclass(frozen=True, eq=False)
class LiveModel:
    """A model with what its study concluded. It needs nothing of the study's folds, so it outlasts them."""

    policy: Policy
    verdict: str
    assumptions: tuple[str, ...]

    @property
    def id(self) -> str:
        return self.policy.identity.id


def live_model_of(results: Results, method: str | None = None) -> LiveModel:
    """Return the model of one of the study's methods, or else of the recommended one."""
    return with_verdict_of(results, final_policy(results, method))


def with_verdict_of(results: Results, policy: Policy) -> LiveModel:
    """Return one of the study's policies with its conclusion. Any comparison with an earlier model stays behind."""
    sentences = [sentence for sentence in assumptions(results) if sentence not in trial_assumptions(results)]
    return LiveModel(policy, study_verdict_text(results), tuple(sentences))


def made_live(models: tuple[LiveModel, ...], model: LiveModel) -> tuple[LiveModel, ...]:
    """Return a project's `live_models` with this one live. It may be one of the earlier ones."""
    earlier_models = [earlier for earlier in models if earlier.id != model.id]
    return (*earlier_models, model)[-MAX_KEPT_MODELS:]


def with_shown_settings(model: LiveModel, settings: Settings) -> LiveModel:
    """Return the model under settings that give it the same identifier, but may have other labels or another unit."""
    if settings == model.policy.settings:
        return model
    return replace(model, policy=replace(model.policy, settings=settings))
