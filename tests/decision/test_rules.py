import re

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.samples import credit_frame
from tricover.decision.actions import ActionLoss
from tricover.decision.columns import CaseColumns
from tricover.decision.portable_overrides import with_portable_overrides
from tricover.decision.rule_lists import forced_actions
from tricover.reading.conform import typed_case
from tricover.reading.frames import table_from_frame
from tricover.reading.reader import read_table
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.table import dates

CELLS = {
    "grade": ["A", "B", "C", "D", "E", ""],
    "account": ["overdrawn", "low", "medium", "high", "high", ""],
    "risk": ["low", "medium", "high", "low", "high", "low"],
    "housing": ["rents", "owns", "free or family", "a;b", "rents", "rents"],
    "balance": ["<0", "0<=X<200", ">=200", "<0", "none", "none"],
    "shirt": ["S", "M", "L", "S", "M", "L"],
    "stage": ["stage 1", "stage 2", "stage 10", "stage 1", "stage 2", "stage 10"],
    "day": ["Mon", "Tue", "Fri", "Sat", "Sun", "Mon"],
    "income": ["500", "19000", "20000", "21000", "90000", ""],
    "rate": ["1%", "4%", "5%", "6%", "9%", "2%"],
    "share": ["0.1", "0.4", "0.5", "0.6", "0.9", "1.3"],
    "branch": ["2", "9", "10", "11", "2", "9"],
    "age>60": ["yes", "no", "yes", "no", "no", "no"],
    "age": ["70", "30", "61", "20", "45", "50"],
    "cost; net": ["1", "2", "3", "4", "5", "6"],
    "when": ["31/12/2024", "01/01/2025", "02/01/2025", "01/02/2025", "15/04/2025", ""],
    "seen": [f"2025-01-0{day}+02:00" for day in ("1T00:30", "1T23:59", "2T00:00", "2T09:00", "3T09:00", "4T09:00")],
    "version": ["1.2.10", "1.3.10", "2.1.11", "1.2.10", "beta", "2.2.11"],
    "month": ["2022.8", "2022.9", "2022.10", "2022.11", "2022.12", "2023.1"],
    "week": ["2022.8", "2022.9", "2022.10", "2022.11", "2022.40", "2023.1"],
    "compact": ["20241231", "20250101", "20250102", "20250201", "20250415", "20240101"],
    "y": ["good", "bad", "good", "bad", "good", "bad"],
}
ACCOUNT = {"table": "ordered", "levels": ["overdrawn", "low", "medium", "high"]}
COLUMNS = {"account": ACCOUNT, "branch": {"kind": "category"}}
LOSS = ActionLoss(("good", "bad"), ("good", "bad"), np.zeros((1, 2, 2)))


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "loans.csv"
    pd.DataFrame(CELLS).to_csv(path, index=False)
    return read_table(path)


def matched(table, when, new=None, **columns):
    overrides = [{"when": when, "action": "bad"}]
    settings = Settings.checked({"target": "y", "overrides": overrides, "columns": COLUMNS | columns})
    return np.flatnonzero(forced_actions(LOSS, CaseColumns(table, settings, new)) == 1).tolist()


@pytest.mark.parametrize(
    ("when", "rows"),
    [
        *((text, [3, 4]) for text in ("grade >= D", "GRADE≥d;", "grade ＞＝ Ｄ", "[grade] > 'C'", "“grade” >= “D”")),
        ("when >= 2025", [1, 2, 3, 4]),
        ("when <= 2024", [0]),
        ("month = 2022", [0, 1, 2, 3, 4]),
        ("grade == D", [3]),
        ("grade != D", [0, 1, 2, 4, 5]),
        ("grade =", [5]),
        ('income != ""', [0, 1, 2, 3, 4]),
        ("account >= medium", [2, 3, 4]),
        ("account < low", [0]),
        ("risk >= medium", [1, 2, 4]),
        ("stage > stage 2", [2, 5]),
        ("housing = free or family", [2]),
        ('housing = "a;b"; age < 30', [3]),
        *((text, [0, 3]) for text in ("balance = <0", "balance=<0", "balance == '<0'")),
        ("balance = 0<=X<200", [1]),
        ("balance != >=200", [0, 1, 3, 4, 5]),
        ("age>60 = yes", [0, 2]),
        ("age>50", [0, 2]),
        ("[cost; net] > 4; age > 45", [5]),
        *((f"income < {number}", [0, 1]) for number in ("20000", "20,000", "20 000", "€20,000.00", "2e4")),
        ("rate >= 5%", [2, 3, 4]),
        ("share > 0,5", [3, 4, 5]),
        ("share > 1.125", [5]),
        ("branch >= 9.5", [2, 3]),
        ("branch = 09", [1, 5]),
        *((f"when >= {day}", [1, 2, 3, 4]) for day in ("01/01/2025", "2025-01-01", "1 Jan 2025")),
        ("when < 02/01/2025", [0, 1]),
        ("when > Jan 2025", [3, 4]),
        ("when = 2025-Q1", [1, 2, 3]),
        ("when != 2025-01-01", [0, 2, 3, 4, 5]),
        *((text, [0, 1]) for text in ("seen = 2025-01-01", "seen <= 2025-01-01", "seen < 2025-01-02 00:00")),
        ("seen > 2025-01-02", [4, 5]),
        ("seen < 2025-01-01T00:00Z", [0]),
        ("version = 1.2.10", [0, 3]),
        ("version = beta", [4]),
        ("month > 2022.9", [2, 3, 4, 5]),
        ("month = Oct 2022", [2]),
        ("week <= 2022.10", [0, 1, 2]),
        ("when = 2025-W01", [0, 1, 2]),
        ("seen > 20250102T000000", [3, 4, 5]),
        ("seen > 202501020000", [3, 4, 5]),
        ("compact >= 20250102", [2, 3, 4]),
    ],
)
def test_a_rule_matches_what_it_says(table, when, rows):
    assert matched(table, when) == rows


@pytest.mark.parametrize(
    ("when", "message"),
    [
        *((f"grade {sign} D", "Did you mean “>=”") for sign in ("=>", "> =", "＝＞", ">==", "!<")),
        ("age =< 30", "Did you mean “<=”"),
        *((f"grade {sign} D", "Did you mean “!=”") for sign in ("<>", "=!", "!==", "~=")),
        ("age >> 30", "Did you mean “>”"),
        ("grade === D", "Did you mean “=”"),
        *((text, "A value is missing") for text in ("age <", "grade >= ''")),
        *((text, "Did you mean “rents”") for text in ("housing = rent", 'housing != "rent"')),
        ("account >= medum", "Did you mean “medium”"),
        ("branch = 12", "not a level of “branch”"),
        ("grde = D", "no column “grde”. Did you mean “grade”"),
        ("grade = D or E", "not a level of “grade”. Did you mean"),
        *(
            (text, "a separate rule for each alternative")
            for text in (
                "grade = D or E",
                "grade = D, E",
                "grade in (D, E)",
                "grade >= D and age < 30",
                "age > 20 & age < 30",
                "age between 20 and 30",
                "20 < age < 30",
                "age = 20,30",
                "when > 2025-01-01 or age < 3",
                "> 5",
                "30 > age",
                ";",
            )
        ),
        *((f"income < {text}", "is not a number") for text in ("20k", "age", "(500)", "10-20", "nan")),
        ("income = NA", "To match missing values"),
        ("share > 5%", "not written with percent signs"),
        ("rate > $5", "is measured in “%”"),
        ("income < 20.000", "Write 20000 or 20.0000"),
        ("share > 1.250", "Write 1250 or 1.2500"),
        *((text, "have no order") for text in ("housing > owns", "shirt >= M", "day >= Sat")),
        *((f"when > {text}", "holds dates") for text in ("yesterday", "31/02/2025", "25", "10:30")),
        ("seen > 01/02/2025", "Set day_first"),
        ("y = bad", "is the target"),
    ],
)
def test_a_doubtful_rule_is_refused(table, when, message):
    with pytest.raises(tricover.InputError, match=f"The rule .* cannot be used.*{re.escape(message)}"):
        matched(table, when)


def test_a_column_of_dates_is_parsed_once_for_all_rules(monkeypatch):
    days = pd.date_range("2024-01-01", periods=400).strftime("%Y-%m-%dT%H:%M+02:00")
    table = table_from_frame(pd.DataFrame({"when": days, "y": ["good", "bad"] * 200}), "cases", Reading())
    assert len(matched(table, "when < 2024-02-01")) == 31
    parsed_texts = []
    parse_moment = dates.parse_moment
    monkeypatch.setattr(dates, "parse_moment", lambda text, unit: parsed_texts.append(text) or parse_moment(text, unit))
    assert len(matched(table, "when < 2024-03-01")) == 60
    assert len(matched(table, "when < 2024-02-02", {"when": table.column("when").take(np.arange(30, 40))})) == 2
    assert parsed_texts == ["2024-03-01", "2024-02-02"]


def test_a_list_of_identifiers_is_refused_unless_it_is_quoted():
    names = [f"Okafor, N{number}" for number in range(60)]
    table = table_from_frame(pd.DataFrame({"name": names, "y": ["good", "bad"] * 30}), "cases", Reading())
    assert matched(table, "name = okafor, n7") == [7]
    assert matched(table, 'name = "Lee, A"') == []
    with pytest.raises(tricover.InputError, match="put it in quotation marks"):
        matched(table, "name = Lee, A")


def test_the_column_settings_give_the_order(table):
    assert matched(table, "day >= Sat", day={"table": "cyclic"}) == [3, 4]
    week = {"table": "cyclic", "levels": ["Sun", "Mon", "Tue", "Fri", "Sat"]}
    assert matched(table, "day >= Sat", day=week) == [3]
    assert matched(table, "grade >= B", grade={"table": "ordered", "levels": list("EDCBA")}) == [0, 1]
    branches = {"kind": "category", "table": "ordered", "levels": ["10", "2", "11", "9"]}
    assert matched(table, "branch <= 2", branch=branches) == [0, 2, 4]
    assert matched(table, "seen > 01/02/2025", seen={"day_first": False}) == [4, 5]
    assert matched(table, "housing = boat", housing={"levels": ["boat"]}) == []
    with pytest.raises(tricover.InputError, match="have no order"):
        matched(table, "account >= medium", account={})


def test_a_file_with_decimal_commas_leaves_no_number_in_doubt(tmp_path):
    (tmp_path / "de.csv").write_text("x;y\n0,5;good\n1,75;bad\n2000,5;good\n")
    table = read_table(tmp_path / "de.csv")
    assert matched(table, "x > 1,5") == [1, 2]
    with pytest.raises(tricover.InputError, match="thousands separator"):
        matched(table, "x > 1,250")


@pytest.mark.parametrize(
    ("when", "cell", "is_matched"),
    [
        ("grade >= D", "F", True),
        ("grade >= D", "unrated", False),
        ("risk >= medium", "very high", True),
        ("account >= medium", "HIGH", True),
        ("account >= medium", "vast", False),
        ("housing = rents", "owns", False),
        ("housing != rents", "boat", True),
        ("month > 2022.9", "2022.10", True),
        ("month > 2022.9", "2022.1", False),
        ("branch = 10", "10.0", True),
        ("when >= 2025-02-01", "01/02/2025", True),
        ("when >= 2025-02-01", "02/01/2025", False),
        ("when >= 2025-02-01", "soon", False),
        ("when >= 2025-02-01", "", False),
        ("income < 20,000", "", False),
    ],
)
def test_a_rule_means_the_same_for_a_single_new_case(table, when, cell, is_matched):
    new = typed_case(table, {when.split()[0]: cell}).columns
    grades = {"table": "ordered", "levels": list("ABCDE")}
    assert matched(table, when, new, grade=grades) == ([0] if is_matched else [])


@pytest.mark.parametrize(
    ("when", "cell"),
    [("grade >= C", "D"), ("branch = 11", "11"), ("when >= 01/02/2025", "01/03/2025"), ("day > Tue", "Thu")],
)
def test_an_override_means_the_same_with_a_part_of_the_training_rows(table, when, cell):
    columns = {"branch": {"kind": "category", "table": "cyclic"}, "day": {"table": "cyclic"}}
    settings = Settings.checked({"overrides": [{"when": when, "action": "bad"}], "columns": columns})
    name = when.split()[0]
    one_row = table_from_frame(pd.DataFrame({name: [CELLS[name][2]] * 2}), "part", Reading())
    cases = CaseColumns(one_row, with_portable_overrides(table, settings), typed_case(one_row, {name: cell}).columns)
    assert forced_actions(LOSS, cases).tolist() == [1]


def test_an_exported_model_keeps_the_order_of_an_ignored_column(tmp_path):
    frame = credit_frame(80).assign(account=ACCOUNT["levels"] * 20)
    overrides = [{"when": "account >= medium", "action": "bad"}, {"when": "income > 0", "action": "good"}]
    columns = {"account": ACCOUNT | {"role": "ignored"}}
    result = tricover.study(frame, target="class", methods="knn", k=3, folds=2, overrides=overrides, columns=columns)
    result.write(tmp_path / "study", (), None)
    tricover.export(next((tmp_path / "study").glob("*.tricover")), tmp_path / "model.tricover", "knn")

    new = frame[:3].assign(account=["high", "overdrawn", "vast"])
    scored = tricover.load(tmp_path / "model.tricover").score(new)
    assert scored["decision"].tolist() == ["bad", "good", "good"]
    assert scored["notice"].str.contains("cannot compare this value of “account”").tolist() == [False, False, True]


def test_a_case_whose_number_an_override_cannot_read_gets_a_notice():
    frame = credit_frame(120)
    overrides = [{"when": "age < 200", "action": "bad"}]
    result = tricover.study(frame, target="class", methods="knn", k=3, folds=2, overrides=overrides, ignore="age")
    scored = result.score(frame[:2].assign(age=["about forty", "40"]))
    assert scored["notice"].tolist() == [
        "“age” could not be read, so it counts as missing.",
        "An override decided this case.",
    ]


def test_a_rule_that_decides_no_row_gets_a_notice():
    overrides = [{"when": when, "action": "bad"} for when in ("age > 40", "age > 50", "age < 0")]
    result = tricover.study(credit_frame(120), target="class", methods="knn", k=3, folds=2, overrides=overrides)
    assert [notice for notice in result.summary["notices"] if "rule" in notice] == [
        "The rule “age > 50” never applies, because earlier rules already decide every row that it matches.",
        "The rule “age < 0” matches no training row.",
    ]
