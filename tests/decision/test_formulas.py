import numpy as np
import pytest

import tricover
from tests.samples import credit_frame
from tricover.decision.formulas import parse_formula


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.6 * amount", [6, 12]),
        ("=10 + 9*[Monthly bill] - -1", [101, 191]),
        ("max(15, 2 × amount ÷ 2, 0) + MIN(1e1, class)", [25, 30]),
        ("（金额 − 10） / 2", [0, 5]),
        ("min(5, 1 / (amount - 10))", [np.nan, 0.1]),
        ("9" * 400, [np.nan]),
    ],
)
def test_values(text, expected):
    np.testing.assert_allclose(parse_formula(text).values(lambda _name: np.array([10.0, 20])), expected)


@pytest.mark.parametrize(
    ("cell", "named"),
    [
        ("2 * incom", "no column “incom”"),
        ("2 * season", "“season” holds text"),
        ("2 * class", "“class” is the target"),
        ("2 * age", "“age” is protected"),
        ("income / 0", "value in no row"),
        *((text, "may hold") for text in ("abs(income)", "income.real", "income ** 2", "0,6 * income", "'a'", "1 # 2")),
        *((text, "may hold") for text in ("__import__('os').getpid()", "min(income)", "", "1 if income else 2", "1j")),
        ("-" * 300 + "1", "nested"),
        ("(" * 400 + "1" + ")" * 400, "may hold"),
        ("1+" * 5000 + "1", "longer than"),
    ],
)
def test_a_bad_formula_is_refused_by_its_cell(cell, named):
    losses = {"classes": ["good", "bad"], "actions": ["Approve", "Refuse"], "matrix": [[0, cell], [1, 0]]}
    with pytest.raises(tricover.InputError, match=f"“Approve” when the truth is “bad”.*{named}"):
        tricover.study(credit_frame(40), target="class", losses=losses, protect="age")
