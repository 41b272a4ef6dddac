import pytest

from tests.samples import credit_frame, saved
from tricover.reading.reader import read_table
from tricover.settings.study import Settings
from tricover.studies import estimate


@pytest.mark.parametrize(("seconds_per_query", "is_instant"), [(1e-6, True), (1e-3, False)])
def test_a_middling_study_is_instant_only_if_its_search_is_quick(tmp_path, monkeypatch, seconds_per_query, is_instant):
    table = read_table(saved(credit_frame(3000), tmp_path, "credit.csv"))
    monkeypatch.setattr(estimate, "_time_a_query", lambda _prepared: seconds_per_query)
    assert estimate.is_instant(table, Settings(target="class", methods=("knn",))) == is_instant
