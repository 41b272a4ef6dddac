"""The cut-offs that are printed are those that the cases met."""

import re

import numpy as np
import pytest

from tests.samples import credit_frame
from tricover.conversions import table_of
from tricover.examples import examples
from tricover.settings.study import Losses, Settings
from tricover.studies.results import Results
from tricover.studies.running import run_study
from tricover.views.losses import implications, implications_in_force
from tricover_gui.files.loading import load_example


def deferring_band(sentences):
    (band,) = (found for text in sentences if (found := re.fullmatch(r"“Review” from (\S+) to (\S+)\.", text)))
    return float(band[1]), float(band[2])


@pytest.mark.parametrize("miss", [20, "20 + age / 10000"])
def test_a_budget_narrows_the_printed_band_to_the_cases_deferred(miss):
    losses = Losses(classes=("good", "bad"), matrix=((0, miss), (4, 0)), defer=(0.2, 0.2))
    settings = Settings(target="class", methods=("knn-cost",), k=41, folds=3, losses=losses, review_budget=0.2)
    settings = settings.changed(display_names={"defer": "Review"}, defer_far=False)
    results = Results(run_study(table_of(credit_frame(900), settings.reading), settings), settings)
    risks = results.probabilities("knn-cost")[results.outcomes["knn-cost"].answers == 2, 1]
    assert deferring_band(implications(results.loss)) == (0.01, 0.95)
    assert np.allclose(deferring_band(implications_in_force(results)), (risks.min(), risks.max()), atol=0.08)


def test_an_action_that_no_average_case_gets_is_named_with_its_price():
    project = load_example(examples()[0].data, examples()[0].settings)[0]
    settings = project.settings.changed(methods=("knn-cost",), folds=3, review_budget=0.03)
    said = implications_in_force(Results(run_study(project.table, settings), settings))
    assert re.fullmatch(r"“Review” only where it saves over €[\d,]+\.", said[-1])
