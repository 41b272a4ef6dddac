import numpy as np
import pytest

import tricover
from tests.samples import credit_frame
from tricover.decision.formula_checks import checked_formula


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.6 * amount", [6, 12]),
        ("=10 + 9*[Monthly bill] - -1", [101, 191]),
        ("max(15, 2 × amount ÷ 2, 0) + MIN(1e1, class)", [25, 30]),
        ("（金额 − 10） / 2", [0, 5]),
        ("min(5, 1 / (amount - 10))", [np.nan, 0.1]),
        ("min(5, amount) + max(0,amount)", [15, 25]),
        ("max(0,0.5*amount,7)", [7, 10]),
        ("min(15,2*amount - 10)", [10, 15]),
        ("min(500, 100, amount) + .5 + 1e-1", [10.6, 20.6]),
        ("9" * 400, [np.nan]),
    ],
)
def test_values(text, expected):
    np.testing.assert_allclose(checked_formula(text).values(lambda _name: np.array([10.0, 20])), expected)


@pytest.mark.parametrize(
    ("cell", "named"),
    [
        ("2 * incom", "no column “incom”. Did you mean “income”"),
        ("2 * season", "“season” holds text"),
        ("2 * class", "“class” is the target"),
        ("2 * age", "“age” is protected"),
        ("income / 0", "cannot be calculated for any row"),
        *((text, "may hold") for text in ("abs(income)", "income.real", "income = 2", "==2", "'a'", "1 # 2")),
        *((text, "may hold") for text in ("__import__('os').getpid()", "min(income)", "", "1 if income else 2")),
        ("min(5,000, income)", "comma in “5,000”"),
        ("min(5，000, income)", "comma in “5,000”"),
        ("min(5,000)", "comma in “5,000”"),
        ("max(0,5*income, 10)", "comma in “0,5”"),
        ("min(income,1,250.5)", "comma in “1,250.5”"),
        ("0,6 * income", "comma in “0,6”"),
        ("min(5, 000, income)", "“000” is not a plain number"),
        *((text, f"“{text}” is not a plain number") for text in ("1_000", "0x10", "007", "20k", "1j", "2income")),
        *(
            (text, "operator such as . is missing")
            for text in ("2[income]", "[income]0", "[income]1", "2(income)", "5 500")
        ),
        *((text, "cannot contain powers") for text in ("income ** 2", "income^2")),
        ("5% * income", "Write 5% as 0.05"),
        ("True * income", "no column “True”"),
        ("-" * 300 + "1", "nested"),
        ("(" * 400 + "1" + ")" * 400, "may hold"),
        ("1+" * 5000 + "1", "longer than"),
    ],
)
def test_a_bad_formula_is_refused_by_its_cell(cell, named):
    losses = {"classes": ["good", "bad"], "actions": ["Approve", "Refuse"], "matrix": [[0, cell], [1, 0]]}
    with pytest.raises(tricover.InputError, match=f"“Approve” when the outcome is “bad”.*{named}"):
        tricover.study(credit_frame(40), target="class", losses=losses, protect="age")
