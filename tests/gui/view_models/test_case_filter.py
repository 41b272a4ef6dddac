"""The filter of the Cases tab."""

import numpy as np
import pytest

from tricover.settings.study import Settings
from tricover.views.content import Field, Sheet, text_field
from tricover_gui.view_models.case_filter import matching


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("AGE > 30", [1, 2]),
        ("age=", [3]),
        ("age (years) < 30", [0]),
        ("win", [0, 2]),
        ("season != winter; age>=40", [1]),
        ("40", [1]),
        ("<0", [3]),
    ],
)
def test_filters(query, rows):
    fields = (
        Field("Age (years)", np.array([20, 40, 50, np.nan])),
        text_field("season", ["Winter", "spring", "winter", "<0"]),
    )
    assert list(np.flatnonzero(matching(Sheet("", fields), query, Settings()))) == rows
