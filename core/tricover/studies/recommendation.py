"""Model selection: which method a study recommends.

The textbook choice is the least cross-validated loss. But the least of many noisy losses is biased low (the winner's
curse), so the choice is made in three steps:

1. The method that comes first in `Method.preference` is the candidate, unless another clearly beats it.
2. The candidate is recommended if any of these holds:
   a. The capacities allow no single action for every case, or past decisions hid some outcomes.
   b. Its mean saving over the baseline is above 0, and there are too few groups for an interval.
   c. That saving exceeds its standard error, and the midpoint of its interval lies above 0.
3. If not, the best method that clearly beats the baseline is recommended, or else the baseline itself.

A method beats another clearly if the whole 95% interval of the paired saving lies above 0.

Condition c is not the textbook's one-standard-error rule, which takes the simplest model within a standard error of the
best. It uses `PairedSavings.sampling_interval`. In time order it may hold for the later half of the periods alone,
since the first models have few rows, and the saving in that half must be above 0 in any case.
"""

from collections.abc import Sequence

from tricover.studies.intervals import Interval
from tricover.studies.savings import PairedSavings

STANDARD_ERRORS_PER_MARGIN = 2  # a 95% margin of error is about two standard errors


def recommend(savings: PairedSavings, baseline: str, is_baseline_allowed: bool, excluded: Sequence[str] = ()) -> str:
    """Return the name of the method to use. The baseline is not allowed if it is no single action.

    The `excluded` methods, which do not keep a declared direction, are never chosen.
    """
    methods = [outcome.method for outcome in savings.outcomes.values() if not outcome.method.is_baseline]
    methods = [method for method in methods if method.name not in excluded]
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
    """Return whether condition b or c of the module's step 2 holds. The saving need not be significant."""
    saving = savings.sampling_interval(method, baseline)
    if saving.mean > 0 and savings.has_too_few_groups:
        return True  # the interval says nothing, so the mean decides

    if not savings.in_time_order or savings.has_too_few_groups:
        return _outweighs_its_risk(saving)
    later_saving = savings.later_interval(method, baseline)
    if later_saving.mean <= 0:
        return False
    return any(_outweighs_its_risk(each, in_time_order=True) for each in (saving, later_saving))


def _outweighs_its_risk(saving: Interval, in_time_order: bool = False) -> bool:
    # The interval is not symmetric. Where a costly error is rare, the lower margin is the longer one. The midpoint test
    # weighs that risk, so the standard error is taken from the upper margin alone.
    margin = saving.high - saving.mean
    if in_time_order:  # one period with a huge saving lengthens the upper margin, and is no risk
        margin = min(margin, saving.mean - saving.low)
    standard_error = margin / STANDARD_ERRORS_PER_MARGIN
    midpoint = (saving.low + saving.high) / 2
    return saving.mean > standard_error and midpoint > 0
