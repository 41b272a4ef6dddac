"""A property test: whatever features a table and its settings combine, every invariant holds."""

from functools import cache

import pytest

from tests.combinations.invariants import CHECKS, study
from tests.combinations.scenarios import scenario_of

# By seed, the features that are certain. The seed draws the others. More seeds make a wider search.
CERTAIN_FEATURES = {
    0: ("regression", "count", "time", "stated time", "groups", "stated groups", "direction"),
    8: ("text", "time", "stated time", "groups", "class shares", "past decisions", "hidden outcomes", "blanks"),
    3: ("fold column", "number or code", "late column", "deferring", "capacity", "protected"),
    36: ("groups", "numbered groups", "stated groups", "direction", "directed store", "override"),
    2: ("three classes", "many levels", "cleaning", "sample", "drop irrelevant", "manhattan"),
    300: ("tiny", "text", "stated text", "learned table"),
}
# These would switch other features off, or leave a check with nothing to do.
ONLY_IF_CERTAIN = ("regression", "stated time", "stated groups", "sample", "rare class", "copies", "set weights")


@cache
def studied(seed):
    scenario = scenario_of(seed, on=CERTAIN_FEATURES[seed], off=ONLY_IF_CERTAIN)
    return scenario, study(scenario)


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("seed", CERTAIN_FEATURES)
def test_invariant(seed, check, tmp_path):
    check(*studied(seed), tmp_path)
