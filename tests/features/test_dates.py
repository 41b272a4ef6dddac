"""Dates give the calendar and the elapsed time, where those help on later rows."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.errors import InputError


def visits(n_days=900, seed=0):
    """Visits follow the weekday and the season, and grow from year to year."""
    rng = np.random.default_rng(seed)
    days = pd.date_range("2021-01-01", periods=n_days)
    season = 20 * np.sin(2 * np.pi * days.day_of_year / 365)
    count = 100 - 40 * (days.day_of_week >= 5) + season + np.arange(n_days) / 100 + rng.normal(0, 3, n_days)
    return pd.DataFrame(
        {"day": days.strftime("%Y-%m-%d"), "rain": rng.random(n_days).round(2), "visits": count.round(1)}
    )


def tickets(n_rows=600, seed=0):
    rng = np.random.default_rng(seed)
    size = rng.normal(size=n_rows).round(3)
    is_bad = rng.random(n_rows) < 1 / (1 + np.exp(1 - 1.5 * size))
    opened = pd.Timestamp("2022-01-01") + pd.to_timedelta(rng.integers(800, size=n_rows), "D")
    return pd.DataFrame({"opened_on": opened, "size": size, "class": np.where(is_bad, "bad", "good")})


def study_visits(table, **settings):
    return tricover.study(table, target="visits", methods="knn-plus", folds=4, **settings)


def study_tickets(table, **settings):
    return tricover.study(table, target="class", methods="ctk-plus", folds=3, **settings)


def names_in_use(result):
    study = result.results.study
    attributes = study.predictor_of(study.model).training.attributes
    return {attribute.name for attribute in attributes if attribute.weight > 0}


def exported(result, folder):
    result.save(folder / "out")
    tricover.export(folder / "out" / "study.tricover", folder / "model.tricover")
    return tricover.load(folder / "model.tricover")


def rmse(result, later):
    return float(np.sqrt(np.mean((result.score(later)["decision"].to_numpy(float) - later["visits"]) ** 2)))


def test_the_calendar_predicts_later_days_and_survives_an_export(tmp_path):
    table = visits()
    later = table[800:]
    result = study_visits(table[:800])
    assert result.summary["split"] == {"kind": "time", "column": "day"}
    assert rmse(result, later) < 7 < later["visits"].std() / 2

    scored = result.score(later)
    assert scored["reason_1"].str.match(r"day \((weekday|month|day of year)\) is ").mean() > 0.9
    assert not scored["notice"].fillna("").str.contains("far from").any()
    model = exported(result, tmp_path)
    assert model.score(later)["decision"].tolist() == scored["decision"].tolist()
    assert model.score(later[5:6])["decision"].item() == scored["decision"].iloc[5]
    with pytest.raises(InputError, match="lacks columns that the model needs: “day”"):
        model.score(later.drop(columns="day"))


@pytest.mark.parametrize(
    ("name", "spell"),
    [
        ("day", lambda days: days.dt.strftime("%d/%m/%Y")),
        ("day", lambda days: days.dt.strftime("%Y%m%d").astype(int)),
        ("timestamp", lambda days: (days - pd.Timestamp("1970")).dt.total_seconds() * 1000),
    ],
)
def test_any_spelling_of_a_date_gives_its_calendar(name, spell):
    table = visits()
    table[name] = spell(pd.to_datetime(table.pop("day")))
    assert rmse(study_visits(table[:800]), table[800:]) < 7


def test_a_short_span_gives_no_season_and_a_timestamp_gives_its_hour():
    moments = pd.date_range("2024-03-01", periods=24 * 40, freq="h")
    noise = np.random.default_rng(0).normal(size=(2, len(moments)))
    table = pd.DataFrame({"at": moments, "rain": noise[0], "visits": 10 * (moments.hour > 8) + noise[1]})
    names = names_in_use(study_visits(table))
    assert "at (hour)" in names
    assert not names & {"at (month)", "at (day of year)"}


def test_a_level_that_wanders_and_comes_back_is_not_followed():
    table = visits(n_days=1500)
    rng = np.random.default_rng(0)
    shocks = 10 * rng.normal(size=len(table))[table.index // 10]
    table["visits"] = 20 * table["rain"] + shocks + rng.normal(size=len(table))
    result = study_visits(table)
    assert result.summary["split"]["kind"] == "time"
    assert names_in_use(result) == {"rain"}


def test_a_date_of_birth_gives_the_age_but_no_calendar():
    table = tickets().rename(columns={"opened_on": "born"})
    table["born"] = pd.Timestamp("1980-01-01") + pd.to_timedelta((table.pop("size") * 3000).round(), "D")
    result = study_tickets(table.assign(shoe=np.arange(len(table)) % 7 / 2))
    assert result.summary["split"]["kind"] == "random"
    assert names_in_use(result) == {"born (elapsed time)", "shoe"}
    reason = result.score(pd.DataFrame({"born": ["1995-06-15"], "shoe": 1.0}))["reason_1"].item()
    assert reason.startswith("born is 1995-06-15, which ")


def test_a_date_that_tells_nothing_is_neither_read_nor_needed_nor_exported(tmp_path):
    table = tickets()
    result = study_tickets(table)
    assert names_in_use(result) == {"size"}
    model = exported(result, tmp_path)
    assert model.score(table[["size"]])["p_bad"].tolist() == result.score(table)["p_bad"].tolist()
    assert model.score(table)["p_bad"].tolist() == result.score(table)["p_bad"].tolist()


def test_dates_with_an_open_order_are_left_out_until_it_is_set():
    table = tickets()
    table["opened_on"] = [f"{1 + row % 12:02}/{1 + row // 12 % 12:02}/2023" for row in range(len(table))]
    result = study_tickets(table)
    assert any("set its date order" in notice and "“opened_on”" in notice for notice in result.summary["notices"])
    settled = study_tickets(table, columns={"opened_on": {"day_first": True}})
    assert "opened_on (elapsed time)" in [each.name for each in settled.results.study.dataset.schema.attributes]
    with pytest.raises(InputError, match="day first or the month first"):
        study_tickets(table, columns={"opened_on": {"kind": "date"}})


def test_a_column_without_dates_cannot_be_of_the_kind_date():
    with pytest.raises(InputError, match="“queue” holds no dates"):
        study_tickets(tickets().assign(queue=["web", "post"] * 300), columns={"queue": {"kind": "date"}})


@pytest.mark.parametrize("is_blank_while_open", [True, False])
def test_a_date_that_is_known_only_afterwards_is_named_and_left_out(is_blank_while_open):
    table = tickets()
    is_bad = table["class"] == "bad"
    delays = np.random.default_rng(1).integers(1, 20, len(table)) + np.where(is_bad, 500, 0)
    table["closed_on"] = table["opened_on"] + pd.to_timedelta(delays, "D")
    if is_blank_while_open:
        table.loc[is_bad, "closed_on"] = pd.NaT
    result = study_tickets(table)
    assert result.summary["split"]["kind"] == "random"
    assert names_in_use(result) == {"size"}
    assert any("“closed_on”" in sentence and "left out" in sentence for sentence in result.assumptions)
    assert "closed_on" not in result.verdict

    asked_for = study_tickets(table, columns={"closed_on": {"role": "attribute"}})
    assert "But “closed_on” nearly gives the target away" in asked_for.verdict
    assert "closed_on (elapsed time)" in names_in_use(asked_for)
    assert any("only if “closed_on”" in sentence for sentence in asked_for.assumptions)


def test_a_closing_date_that_gives_a_duration_away_is_left_out():
    table = tickets().drop(columns="class")
    table["visits"] = np.exp(3 + table["size"] / 2 + np.random.default_rng(1).normal(size=len(table)) / 2).round()
    table["closed_on"] = table["opened_on"] + pd.to_timedelta(table["visits"], "D")
    assert study_visits(table).results.study.leaks == ("closed_on",)
