"""Which rows of a scored file count as training rows."""

import numpy as np
import pandas as pd

import tricover
from tests.samples import credit_frame


def coarse_frame(seed):
    random = np.random.default_rng(seed)
    grades = random.integers(4, size=400)
    is_bad = random.random(400) < 0.1 + 0.15 * grades
    return pd.DataFrame({"grade": np.array(list("ABCD"))[grades], "class": np.where(is_bad, "bad", "good")})


def test_rows_of_a_common_kind_are_judged_and_real_training_rows_are_not():
    coarse = tricover.study(coarse_frame(0), target="class", folds=3, methods="ctk-plus")
    detailed = tricover.study(credit_frame(), target="class", folds=3, methods="ctk-plus")

    assert coarse.health(coarse_frame(1))["seen_in_training"] == 0
    assert detailed.health(credit_frame()[:50])["seen_in_training"] == 50
