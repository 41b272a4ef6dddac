"""The words on which values of the main columns raise the estimate."""

import re

import numpy as np
import pandas as pd
import pytest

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


def sentences_of(frame, folder, **settings):
    results = study_of(frame, folder, methods=("knn-cost",), k=25, **settings)
    return driver_effect_sentences(results, final_policy(results))


@pytest.mark.parametrize("peak_hour", [5, 18])
def test_the_peak_is_found_at_any_of_the_24_hours(tmp_path, peak_hour):
    hours = np.arange(2400) % 24
    is_yes = np.random.default_rng(0).random(2400) < np.where(hours == peak_hour, 0.9, 0.05)
    frame = pd.DataFrame({"hour": hours, "class": np.where(is_yes, "yes", "no")})
    (sentence,) = sentences_of(frame, tmp_path)
    assert re.search(f"highest for “?{peak_hour}\\b", sentence)


def test_the_sentence_says_when_only_some_levels_were_compared(tmp_path):
    towns = np.arange(2400) % 60
    is_yes = np.random.default_rng(0).random(2400) < np.where(towns % 3, 0.05, 0.8)
    frame = pd.DataFrame({"town": [f"town {town}" for town in towns], "class": np.where(is_yes, "yes", "no")})
    (sentence,) = sentences_of(frame, tmp_path, split="random")
    assert sentence.endswith("Only its 31 most common levels were compared.")


def test_no_group_is_singled_out(tmp_path):
    customers = np.arange(1200) % 100
    is_yes = np.random.default_rng(0).random(1200) < np.where(customers % 3, 0.05, 0.9)
    frame = pd.DataFrame({"customer": [f"C{number}" for number in customers], "class": np.where(is_yes, "yes", "no")})
    sentences = sentences_of(frame, tmp_path, group_column="customer", groups_recur=True)
    assert sentences == ["“customer”: the model uses the past outcomes of the same group."]
