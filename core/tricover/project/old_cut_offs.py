"""New cut-offs for the scored files of a TriCover 1.0 project, whose `ctk-plus` has been fitted again.

A scored file's decisions and reviews stay as they were saved. Its policy serves Why and what-if, where the earlier
model's cut-offs would give today's model quite other decisions.
"""

from dataclasses import replace

import numpy as np

from tricover.errors import InputError
from tricover.scoring.batch import Batch
from tricover.scoring.refitting import is_refitted
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.studies.study import Study


def with_todays_cut_offs(batch: Batch, study: Study | None) -> Batch:
    """Return the scored file with a policy that holds nothing from TriCover 1.0's `ctk-plus`."""
    if not is_refitted(batch.policy.method_name, batch.policy.model):
        return batch
    try:
        return _repriced(batch, study)
    except InputError:  # its rules or losses are refused today, but its saved decisions must still open
        return batch


def _repriced(batch: Batch, study: Study | None) -> Batch:
    policy = batch.policy
    rests_on_folds = policy.reference is not None or policy.average_rule.has_capacity
    if rests_on_folds and study is not None and policy.model is study.model:
        results = Results(study, policy.settings.changed(methods=(policy.method_name,)))
        todays = final_policy(results, policy.method_name)
        return replace(batch, policy=replace(policy, prices=todays.prices, reference=todays.reference))

    # The folds of the run that scored it are gone, or so is the capacity that was then in force.
    prices = _prices_for_saved_counts(batch) if any(policy.prices) else policy.prices
    return replace(batch, policy=replace(policy, prices=prices, reference=None))


def _prices_for_saved_counts(batch: Batch) -> tuple[float, ...]:
    """Return the prices at which today's model gives each limited action to as many of the file's cases as got it."""
    policy = batch.policy
    rule = policy.rule_for(batch.cases)
    best_actions = rule.best_actions(policy.predict(batch.cases, rule, in_full=False), k=1)
    counts = {action: float(np.count_nonzero(batch.decisions.answers == action)) for action in rule.limited_actions}
    return replace(rule, capacities=counts).shadow_prices([best_actions])
