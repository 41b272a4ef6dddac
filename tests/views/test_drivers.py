"""The words on which values of the main columns raise the estimate."""

import numpy as np
import pandas as pd

from tests.samples import study_of
from tricover.scoring.study_policies import final_policy
from tricover.views.drivers import driver_effect_sentences


def test_the_level_that_raises_the_chance_is_named_though_it_is_the_rarest(tmp_path):
    random = np.random.default_rng(0)
    branches = random.choice(list("ABCDEFGHIJKL"), 900, p=[0.085] * 11 + [0.065])
    is_yes = random.random(900) < np.where(branches == "L", 0.8, 0.1)
    frame = pd.DataFrame({"branch": branches, "class": np.where(is_yes, "yes", "no")})
    results = study_of(frame, tmp_path, methods=("knn-cost",), k=25)
    (sentence,) = driver_effect_sentences(results, final_policy(results))
    assert sentence.startswith("“branch”: all else being equal, the chance of “yes” is highest for “L” (")
