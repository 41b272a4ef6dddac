"""Writes the data files of resources/examples, the same every time. `scripts/make-examples` runs it."""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.random import Generator
from sklearn.datasets import load_breast_cancer

from example_tickets import support_tickets

SEED = 1


def applicants(random: Generator, rows: int, first: int = 1, income_level: float = 1.0) -> pd.DataFrame:
    """The grade is a rough scorecard's, which knows nothing of the loan. Sex bears on the income alone."""
    is_female = random.random(rows) < 0.45
    account = random.choice(4, rows, p=[0.22, 0.3, 0.28, 0.2])
    history = random.choice(3, rows, p=[0.55, 0.3, 0.15])
    housing = random.choice(3, rows, p=[0.45, 0.4, 0.15])
    age = np.clip(19 + random.gamma(3, 6, rows), 19, 75).round()
    income = (income_level * random.lognormal(10.35 - 0.12 * is_female, 0.3) * (age / 35) ** 0.3).round(-2)
    months = random.choice([6, 12, 18, 24, 36, 48, 60], rows, p=[0.1, 0.22, 0.16, 0.22, 0.15, 0.1, 0.05])
    amount = (random.lognormal(5.6, 0.35, rows) * months).round(-1)
    risk = 1.5 * history - 1.2 * account + 0.4 * (housing == 1) + 5 * amount / income + 0.03 * (months - age) - 1.4
    score = 1.5 * history - 1.2 * account + random.normal(0, 1, rows)
    return pd.DataFrame(
        {
            "application": [f"A-{number:04}" for number in range(first, first + rows)],
            "sex": np.where(is_female, "female", "male"),
            "age": age.astype(int),
            "income": pd.Series(income).mask(random.random(rows) < 0.03).astype("Int64"),
            "amount": amount.astype(int),
            "months": months,
            "account": np.array(["overdrawn", "low", "medium", "high"])[account],
            "history": np.array(["on time", "sometimes late", "often late"])[history],
            "housing": np.array(["owns", "rents", "with family"])[housing],
            "grade": np.array(list("ABCDE"))[np.digitize(score, [-2.6, -1.3, 0, 1.3])],
            "class": np.where(risk + random.logistic(0, 0.7, rows) > 0, "bad", "good"),
        }
    )


def subscribers(random: Generator, rows: int = 1000) -> pd.DataFrame:
    contract = random.choice(3, rows, p=[0.5, 0.3, 0.2])
    tenure = np.clip(random.gamma(1.5, 14 + 8 * contract), 1, 96).round()
    bill = np.clip(random.lognormal(3.9, 0.5, rows), 10, 250).round(2)
    complaints = random.poisson(0.6, rows)
    usage = random.normal(0, 20, rows).round()
    urge = 1.1 * complaints - 1.4 * contract - 0.03 * tenure - 0.05 * usage + 0.01 * bill - 1.2
    return pd.DataFrame(
        {
            "Customer": [f"C-{number:04}" for number in range(1, rows + 1)],
            "Contract": np.array(["monthly", "one year", "two years"])[contract],
            "Tenure": tenure.astype(int),
            "Monthly bill": bill,
            "Complaints": complaints,
            "Usage change": usage.astype(int),
            "Outcome": np.where(urge + random.logistic(0, 0.8, rows) > 0, "churns", "stays"),
        }
    )


def two_moons(random: Generator, rows: int = 400) -> pd.DataFrame:
    lower = random.random(rows) < 0.5
    angle = random.uniform(0, np.pi, rows)
    x = np.where(lower, 1 - np.cos(angle), np.cos(angle)) + random.normal(0, 0.19, rows)
    y = np.where(lower, 0.5 - np.sin(angle), np.sin(angle)) + random.normal(0, 0.19, rows)
    return pd.DataFrame({"x": x.round(3), "y": y.round(3), "class": np.where(lower, "lower", "upper")})


def terrace_days(random: Generator, rows: int = 300) -> pd.DataFrame:
    """Is a café's terrace busy? Spring and autumn act alike, so a table that says so finds nearer neighbours."""
    season = random.choice(4, rows, p=[0.35, 0.15, 0.35, 0.15])
    sun, wind, humidity, price = random.random((4, rows))
    warmth = np.array([0, 0.6, 0, -0.6])[season]
    appeal = warmth + sun - wind - 0.7 * (humidity + price - 1) + random.normal(0, 0.04, rows)
    return pd.DataFrame(
        {
            "season": np.array(["spring", "summer", "autumn", "winter"])[season],
            "sun_hours": (9 * sun).round(1),
            "wind_kmh": (40 * wind).round().astype(int),
            "humidity": (35 + 60 * humidity).round().astype(int),
            "lunch_price": (8 + 8 * price).round(1),
            "terrace": np.where(appeal > 0, "busy", "quiet"),
        }
    )


def patients(random: Generator, rows: int = 200) -> pd.DataFrame:
    """Health follows from temperature and pulse alone."""
    temperature = 36.2 + random.gamma(2, 0.5, rows)
    pulse = random.normal(76, 10, rows) + 4 * (temperature - 37)
    strain = temperature - 37.3 + (pulse - 77) / 25 + random.normal(0, 0.04, rows)
    return pd.DataFrame(
        {
            "temperature": temperature.round(1),
            "pulse": pulse.round().astype(int),
            "shoe_size": random.integers(35, 48, rows),
            "health": np.where(strain > 0, "ill", "well"),
        }
    )


def bike_hours(random: Generator, rows: int = 800) -> pd.DataFrame:
    hour = random.integers(0, 24, rows)
    weekend = random.random(rows) < 2 / 7
    rain = random.random(rows) < 0.2
    temperature = random.normal(15, 7, rows) - 3 * np.cos((hour - 3) * np.pi / 12)

    def peak(at: float, width: float) -> np.ndarray:
        return np.asarray(np.exp(-((((hour - at + 12) % 24 - 12) / width) ** 2) / 2))

    demand = 15 + np.where(weekend, 260 * peak(14, 3.5) + 60 * peak(23, 2), 280 * peak(8, 1.5) + 320 * peak(17.5, 2.5))
    weather = np.exp(-(((temperature - 23) / 18) ** 2)) * np.where(rain, 0.55, 1)
    return pd.DataFrame(
        {
            "hour": hour,
            "day": np.where(weekend, "weekend", "workday"),
            "weather": np.where(rain, "rain", "dry"),
            "temperature": temperature.round(1),
            "rentals": random.poisson(demand * weather * random.lognormal(0, 0.1, rows)),
        }
    )


def wisconsin() -> pd.DataFrame:
    source = load_breast_cancer()
    return pd.DataFrame(source.data, columns=source.feature_names).assign(diagnosis=source.target_names[source.target])


def write_all(folder: Path) -> None:
    credit = applicants(np.random.default_rng(SEED), 820)
    tables = {
        "credit": credit[:800],
        "credit-new": credit[800:].drop(columns="class"),
        "credit-next-month": applicants(np.random.default_rng(SEED + 1), 400, first=821, income_level=0.7),
        "churn": subscribers(np.random.default_rng(SEED)),
        "tickets": support_tickets(np.random.default_rng(SEED)),
        "two-moons": two_moons(np.random.default_rng(SEED)),
        "seasons": terrace_days(np.random.default_rng(SEED)),
        "shoe-size": patients(np.random.default_rng(SEED)),
        "bike-rentals": bike_hours(np.random.default_rng(SEED)),
        "breast-cancer": wisconsin(),
    }
    for name, table in tables.items():
        table.to_csv(folder / f"{name}.csv", index=False, lineterminator="\n")


if __name__ == "__main__":
    write_all(Path(sys.argv[1]))
