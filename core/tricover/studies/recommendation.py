"""Model selection: which method a study recommends.

The textbook choice is the least cross-validated loss. But the least of many noisy losses is biased low (the winner's
curse), so the choice is made in three steps:

1. The method that comes first in `Method.preference` is the candidate, unless another clearly beats it.
2. The candidate is recommended if it is likely to beat the baseline, by a one-standard-error rule.
3. If not, the best method that clearly beats the baseline is recommended, or else the baseline itself.

A method beats another clearly if the whole 95% interval of the paired saving lies above 0.
"""

from collections.abc import Sequence

from tricover.studies.savings import PairedSavings

STANDARD_ERRORS_PER_MARGIN = 2  # a 95% margin of error is about two standard errors


def recommend(savings: PairedSavings, baseline: str, is_baseline_allowed: bool) -> str:
    """Return the name of the method to use. The baseline is not allowed if the capacities rule out its action."""
    methods = [outcome.method for outcome in savings.outcomes.values() if not outcome.method.is_baseline]
    if not methods:
        return baseline
    methods.sort(key=lambda method: method.preference)
    names = [method.name for method in methods]

    candidate = _candidate(savings, names)
    if not is_baseline_allowed or _is_likely_to_save(savings, candidate, baseline):
        return candidate
    clear_winners = [name for name in names if savings.interval(name, baseline).low > 0]
    return _least_loss(savings, clear_winners, default=baseline)


def _candidate(savings: PairedSavings, names: Sequence[str]) -> str:
    """Return the first of the methods, or the best of those that clearly beat it."""
    preferred = names[0]
    preferred_loss = savings.outcomes[preferred].loss_per_case
    challengers = [name for name in names if savings.outcomes[name].loss_per_case < preferred_loss]
    clear_winners = [name for name in challengers if savings.interval(name, preferred).low > 0]
    return _least_loss(savings, clear_winners, default=preferred)


def _least_loss(savings: PairedSavings, names: Sequence[str], default: str) -> str:
    return min(names, key=lambda name: savings.outcomes[name].loss_per_case, default=default)


def _is_likely_to_save(savings: PairedSavings, method: str, baseline: str) -> bool:
    """Return whether the saving exceeds its standard error and outweighs its risk. It need not be proved."""
    saving = savings.sampling_interval(method, baseline)
    if saving.mean > 0 and savings.has_too_few_groups:
        return True  # the interval says nothing, so the mean decides

    standard_error = (saving.high - saving.mean) / STANDARD_ERRORS_PER_MARGIN
    # Where a costly error is rare, or the saving fades with time, the lower margin is the longer one. So the middle of
    # the interval must lie above 0 too.
    risk_interval = savings.interval(method, baseline) if savings.in_time_order else saving
    outweighs_risk = risk_interval.low + risk_interval.high > 0
    return saving.mean > standard_error and outweighs_risk
