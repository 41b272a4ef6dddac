"""Whether stored settings fit the study or model that they go with. These checks ask the engine, but fit nothing."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tricover.decision.refusals import ExpressionError
from tricover.decision.rule_lists import action_named
from tricover.decision.stated import decision_rule, rule_without_overrides
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.features.spelling import spelled_as_in
from tricover.methods.registry import all_methods, chosen_methods
from tricover.project.stored import Damaged, StoredRecord
from tricover.project.validation.scored_files import PolicyFacts
from tricover.scoring.policy import Policy
from tricover.settings.study import Settings


@contextmanager
def refusal_as_damage() -> Iterator[None]:
    """TriCover saves results only for what it has accepted, so whatever it now refuses was changed in the file."""
    try:
        yield
    except InputError as error:
        raise Damaged(str(error)) from error


def check_result_settings(settings: Settings, dataset: Dataset, plan: StoredRecord) -> None:
    """The stored study must be able to give the results for these settings."""
    settings = spelled_as_in(dataset.table, settings)
    plan.require(settings.target == dataset.schema.target, "the results must be for the study's target")

    methods = chosen_methods(settings, dataset.task).values()
    learners = plan.texts("families")
    known_learners = {method.learner.name for method in all_methods(dataset.task).values() if method.learner}
    plan.require(known_learners.issuperset(learners), "its learners must be known")
    if settings.k != "auto":
        plan.integer("depth", low=settings.k)
    elif any(method.uses_k and method.learner and method.learner.name in learners for method in methods):
        plan.require(plan.flag("chooses_k"), "it must have chosen K")

    rule = rule_without_overrides(settings, dataset)
    if dataset.hidden is not None:
        for hidden_action in dataset.hidden.actions:
            action_named(rule.loss, hidden_action.action)
    if plan.project.version > 1:  # version 1 had no rules, and accepted losses that are now refused
        # An earlier version was less strict about rules. Such a project opens, so that they can be corrected.
        with suppress(ExpressionError):
            decision_rule(settings, dataset)


def check_method(policy: StoredRecord, dataset: Dataset) -> None:
    """A policy's method must be one that its model can serve."""
    methods = all_methods(dataset.task)
    method = methods[policy.choice("method", methods)]
    policy.require(method.decides_new_cases, "its method must decide new cases")
    policy.require(policy.has("k") == method.uses_k, "it must have a K if its method uses one")
    if method.learner is not None and method.learner.name == "covers":
        policy.require("covers" in policy.record("model", "model").mapping("fitted"), "its model must have covers")


def policy_facts(policy: Policy) -> PolicyFacts:
    rule = policy.average_rule
    try:
        columns = policy.columns_read
    except ExpressionError:
        columns = ()
    if policy.model.overlap is not None:
        for propensity in policy.model.overlap.propensities:
            action_named(rule.loss, propensity.action)
        for name in policy.optional_columns:
            policy.dataset.table.column(name)
    return PolicyFacts(rule.loss.actions, len(rule.limited_actions), columns)
