import pytest

from tests.samples import FIVE_TO_ONE


def test_the_reviewer_error_is_typed_and_needs_no_new_run(analyst):
    analyst.run(k=15, losses=FIVE_TO_ONE.changed(defer=(0.2, 0.2)))
    line = analyst.page("costs").action_list.review.error
    analyst.fill(line, "10%")
    assert analyst.settings.reviewer_error == 0.1 and not analyst.document.is_out_of_date
    assert sorted(analyst.document.results.action_loss.matrix[-1]) == pytest.approx([0.3, 0.7])
    analyst.fill(line, "0")
    assert analyst.settings.reviewer_error == 0
    analyst.click(analyst.page("costs").action_list.review.allowed)
    assert not line.isVisible()
