"""Seeded studies of varied tables, each with untidy new cases, on which a scorecard's query must agree with `score`."""

from typing import NamedTuple

import numpy as np
import pandas as pd

QUOTED = 'it\'s "home"; -- x'
SLASHED = "back\\slash /* %s ? :name"
PLACES = [
    "O'Brien's",
    'say "hi"',
    "a\\",
    "two\nlines",
    "-- DROP TABLE cases;",
    "München Süd",
    "МОСКВА",
    "Straße",
    "北京",
]
GRADES = ["A1", "A2", "B1", "B2", "C1", "D3"]
CODES = [17, 23, 305, 44, 5100, 61, 72, 8]
LOAN_LOSSES = {"classes": ["good", "bad"], "actions": ["Approve", "Refuse"], "matrix": [[0, 4], [1, 0]]}


class Scenario(NamedTuple):
    training: pd.DataFrame
    settings: dict
    cases: pd.DataFrame


def table(n_rows, random):
    """Return attributes of every kind, and a score that each of them moves."""
    income = random.lognormal(7.5, 0.5, n_rows).round(2)
    age = random.integers(18, 80, n_rows)
    place = random.integers(len(PLACES), size=n_rows)
    grade = random.integers(len(GRADES), size=n_rows)
    code = random.integers(len(CODES), size=n_rows)
    comfort = random.integers(3, size=n_rows)
    is_owner = random.random(n_rows) < 0.5
    has_phone = random.random(n_rows) < 0.5
    has_no_income = random.random(n_rows) < 0.08
    score = -np.log(income / 1800) * 1.5 + np.sin(2.0 * place) + 0.3 * grade - 0.8 + np.cos(2.5 * code) + has_no_income
    score += 0.5 * (comfort - 1) + 3 * ((age < 40) & is_owner) - is_owner + 0.8 * has_phone - 1.5
    frame = pd.DataFrame(
        {
            "income": np.where(has_no_income, np.nan, income),
            "age": age,
            "amount": random.integers(1, 9, n_rows) * 500,
            "term": random.integers(0, 5, n_rows),
            QUOTED: np.array(PLACES)[place],
            "grade": np.array(GRADES)[grade],
            "branch code": np.array(CODES)[code],
            "comfort": np.array(["low", "medium", "very high"])[comfort],
            "owner": is_owner,
            SLASHED: has_phone.astype(int),
        }
    )
    return frame, score


def with_outcome(frame, score, random):
    return frame.assign(y=np.where(score + random.logistic(size=len(frame)) > 0, "bad", "good"))


def untidy(frame, random):
    """Return the cases with blanks, unseen levels, other letter cases and stray spaces."""
    frame = frame.astype(object)
    respellings = [str.upper, str.lower, " {} ".format, "\t{}\xa0".format, "{}.".format, "{}\r\n".format]
    respellings += [lambda text: text.replace(" ", "   "), lambda _: "?", lambda _: "unseen", lambda _: " "]
    extra_values = {"grade": ["F", "b7", "C", "a10"], "comfort": ["Very_low", "high"], "branch code": [9, 17.5]}
    extra_values |= {"income": [0, -5, 1e14, 1e-9, 2000, 1500], "age": [40, 144]}
    for name in frame:
        for row in np.flatnonzero(random.random(len(frame)) < 0.2):
            cell = frame.at[row, name]
            draw = random.random()
            if draw < 0.25:
                frame.at[row, name] = None
            elif draw < 0.5 and name in extra_values:
                frame.at[row, name] = extra_values[name][random.integers(len(extra_values[name]))]
            elif isinstance(cell, str) and name != "when":
                frame.at[row, name] = respellings[random.integers(len(respellings))](cell)
    return frame.infer_objects()


def loans(seed, n_rows=1500, **settings):
    random = np.random.default_rng(seed)
    training = with_outcome(*table(n_rows, random), random)
    return Scenario(training, {"losses": LOAN_LOSSES, **settings}, untidy(table(600, random)[0], random))


def ties(seed):
    """Costs of 4 to 1 tie at exactly 40 points, and deferring ties at even odds."""
    return loans(seed, losses=LOAN_LOSSES | {"defer": [0.8, 0.8]})


def formulas(seed):
    matrix = [["-amount * (1/8)", "min(amount, max(income, 900), 3000) / term - -1"], ["[age]/2", 0]]
    losses = LOAN_LOSSES | {"matrix": matrix, "defer": ["20 + 1/2", "amount / 100"]}
    return loans(seed, losses=losses, reviewer_error=0.07, class_shares={"bad": 0.15})


def tied_formulas(seed):
    """Without a term, all actions cost the same for a good loan, or nothing at all."""
    matrix = [[0, "term * 4"], ["term", 0], ["term", 0]]
    return loans(seed, losses=LOAN_LOSSES | {"actions": ["Approve", "Refuse", "Wait"], "matrix": matrix})


def gains(seed):
    actions = ['it\'s \\ "yes"', "no -- /*"]
    losses = LOAN_LOSSES | {"actions": actions, "matrix": [["amount / 5", "-amount"], [0, 0]], "gains": True}
    return loans(seed, losses=losses, columns={"income": {"monotone_toward": "good"}})


def overrides(seed):
    rules = [
        ("age > 75; income !=", "Refuse"),
        (f"[{QUOTED}] = münchen süd; term != 2", "Approve"),
        ("grade >= C1; term = 1", "Refuse"),
        ("grade < A2; term = 3", "defer"),
        ("comfort <= low; amount <= 1000", "Approve"),
        ("comfort =; age < 50", "defer"),
        ("income =; owner != true", "Refuse"),
    ]
    losses = LOAN_LOSSES | {"defer": [0.6, 0.6]}
    return loans(seed, losses=losses, overrides=[{"when": when, "action": action} for when, action in rules])


def listed_order(seed):
    order = {"table": "ordered", "levels": ["D3", "A1", "B2", "A2", "C1", "F", "B1"], "monotone_toward": "bad"}
    rules = [{"when": "grade >= C1; term = 0", "action": "Approve"}]
    columns = {"grade": order, "branch code": {"kind": "category"}, "term": {"kind": "category"}}
    reading = {"missing": ["144", "unseen"], "columns": {QUOTED: {"keep_case": True}}}
    return loans(seed, columns=columns, overrides=rules, reading=reading)


def one_capacity(seed):
    return loans(seed, capacity={"Refuse": 0.2})


def several_capacities(seed):
    actions = ["Approve", "Refuse", "Call", "Closed"]
    losses = LOAN_LOSSES | {"actions": actions, "matrix": [[0, 4], [1, 0], [0.3, 1.5], [0, 0]], "defer": [0.5, 0.5]}
    rules = [{"when": "age > 70", "action": "Closed"}, {"when": "age > 60", "action": "Call"}]
    capacity = {"Refuse": 0.15, "Call": 100, "Closed": 0}
    return loans(seed, losses=losses, capacity=capacity, review_budget=0.1, overrides=rules)


def every_action_limited(seed):
    return loans(seed, capacity={"Refuse": 0.3, "Approve": 0.8})


def many_classes(seed):
    training, _, cases = loans(seed)
    random = np.random.default_rng(seed)
    frame, score = table(len(training), random)
    labels = np.digitize(score + random.normal(size=len(frame)), [-2, -0.5, 1])
    classes = np.array(["low", "it's", 'a "b"', "high\\"])[labels]
    return Scenario(frame.assign(y=classes), {}, cases)


def numeric_target(seed):
    random = np.random.default_rng(seed)
    frame, score = table(1200, random)
    training = frame.assign(y=(100 * score + random.normal(0, 40, len(frame))).clip(0).round(1))
    return Scenario(training, {}, untidy(table(600, random)[0], random))


def _dated(seed, time_format, **settings):
    random = np.random.default_rng(seed)

    def dated_table(n_rows, first_day):
        frame, score = table(n_rows, random)
        when = pd.Timestamp(first_day) + pd.to_timedelta(random.integers(1200 * 86_400, size=n_rows), "s")
        score += 1.5 * (when.dayofweek >= 5) + np.sin(when.dayofyear / 30) + np.cos(when.hour / 3) - when.year % 2
        cells = when.strftime(time_format)
        return frame.assign(when=cells.astype(int) if cells[0].isdigit() else cells), score

    training = with_outcome(*dated_table(2500, "2019-06-01"), random)
    settings = {"losses": LOAN_LOSSES, "split": "random", "columns": {"when": {"weight": 1}}, **settings}
    return Scenario(training, settings, untidy(dated_table(600, "2020-01-01")[0], random))


def timestamps(seed):
    rules = [{"when": "when = 2021-03", "action": "Approve"}, {"when": "when > 2022-12-31", "action": "Refuse"}]
    return _dated(seed, "%Y-%m-%d %H:%M:%S", overrides=rules)


def dates_with_day_or_month_first(seed):
    scenario = _dated(seed, "%d.%m.%Y" if seed % 2 else "%m/%d/%Y %H:%M")
    scenario.cases.loc[:4, "when"] = ["13/2/2021 9:05", "2/13/2021", "3/4/2021", "2020/2/29", "2021-03"]
    return scenario


def dates_as_numbers(seed):
    return _dated(seed, "%Y%m%d")


def chosen_date_parts(seed):
    return _dated(seed, "%Y-%m-%dT%H:%M", columns={"when": {"date_parts": ["month", "weekday", "hour"]}})


def times_of_day(seed):
    return _dated(seed, "%H:%M")


def groups(seed):
    training, settings, cases = loans(seed, group_column="customer", capacity={"Refuse": 0.2})
    random = np.random.default_rng(seed)
    training["customer"] = [f"customer-{number}" for number in random.integers(150, size=len(training))]
    cases["customer"] = [f"customer-{number}" for number in random.integers(300, size=len(cases))]
    return Scenario(training, settings, cases)


def late_column(seed):
    losses = LOAN_LOSSES | {"matrix": [[0, "written_off"], ["amount / 6", 0]]}
    training, settings, cases = loans(seed, losses=losses)
    loss_rate = np.where(training["comfort"] == "low", 0.8, 0.3) + training["age"] / 400
    training["written_off"] = np.where(training["y"] == "bad", (training["amount"] * loss_rate).round(2), 0)
    return Scenario(training, settings, cases)


def hidden_outcomes(seed):
    """Past refusals hid their outcomes. The cases of every other seed bring their own past decision."""
    training, settings, cases = loans(seed, current="past", losses=LOAN_LOSSES | {"defer": [0.7, 0.7]})
    random = np.random.default_rng(seed)
    was_refused = ((training["age"] > 60) & (training["term"] < 3)) | (training[QUOTED] == PLACES[5])
    training["past"] = np.where(was_refused, "Refuse", "Approve")
    training["y"] = training["y"].mask(was_refused)
    if seed % 2:
        cases["past"] = random.choice(["Approve", " refuse", None], len(cases), p=[0.8, 0.1, 0.1])
    return Scenario(training, settings, cases)


SCENARIOS = [
    *(loans, ties, formulas, tied_formulas, gains, overrides, listed_order),
    *(one_capacity, several_capacities, every_action_limited, many_classes, numeric_target),
    *(timestamps, dates_with_day_or_month_first, dates_as_numbers, chosen_date_parts, times_of_day),
    *(groups, late_column, hidden_outcomes),
]
