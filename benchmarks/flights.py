"""A made-up year of flights, as a large table with categories: python -m benchmarks.flights FILE [ROWS]

It is shaped like an airport's records: a timetable of flights repeats through the year, each carrier serves only some
routes, and a few carriers and destinations have most of the traffic. The class is whether a flight arrives late.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from tricover.arrays import Floats, normalize

N_ROWS = 300_000
N_CARRIERS = 16
N_ORIGINS = 3
N_DESTINATIONS = 104
N_ROUTES = 440  # combinations of a carrier, an origin and a destination
N_TIMETABLE_ENTRIES = 12_000
DAYS_IN_YEAR = 365
MINUTES_IN_DAY = 24 * 60
MILES_PER_MINUTE = 7.5
LOSSES = "decide,on_time,late\non_time,0,3\nlate,1,0\n"


def flights_file(path: Path, n_rows: int = N_ROWS) -> Path:
    """Write the table, and its loss file beside it."""
    flights_table(n_rows).to_csv(path, index=False)
    path.with_suffix(".loss.csv").write_text(LOSSES, "utf-8")
    return path


def flights_table(n_rows: int) -> pd.DataFrame:
    rng = np.random.default_rng(0)
    timetable = _timetable(rng)
    flights = timetable.iloc[rng.integers(len(timetable), size=n_rows)].reset_index(drop=True)
    day_of_year = rng.integers(DAYS_IN_YEAR, size=n_rows)
    dates = pd.Timestamp("2023-01-01") + pd.to_timedelta(day_of_year, "D")

    # Delays build up through the day, and most of all in bad weather.
    weather = rng.gumbel(scale=0.6, size=DAYS_IN_YEAR)[day_of_year]
    share_of_day = flights["departure"] / MINUTES_IN_DAY
    log_odds = -3.4 + flights["route_effect"] + share_of_day * (2.6 + 1.5 * weather)
    is_late = rng.random(n_rows) < expit(log_odds)

    return pd.DataFrame(
        {
            "month": dates.month,
            "day": dates.day,
            "weekday": dates.day_name(),
            "departure_hour": (flights["departure"] / 60).round(2),
            "arrival_hour": (flights["arrival"] / 60).round(2),
            "carrier": "C" + flights["carrier"].astype(str),
            "origin": "O" + flights["origin"].astype(str),
            "destination": "D" + flights["destination"].astype(str),
            "distance": flights["distance"],
            "class": np.where(is_late, "late", "on_time"),
        }
    )


def _timetable(rng: np.random.Generator) -> pd.DataFrame:
    """Return the scheduled flights, with their times in minutes after midnight."""
    carriers = rng.choice(N_CARRIERS, N_ROUTES, p=_zipf_shares(N_CARRIERS))
    origins = rng.integers(N_ORIGINS, size=N_ROUTES)
    destinations = rng.choice(N_DESTINATIONS, N_ROUTES, p=_zipf_shares(N_DESTINATIONS))
    destinations[:N_DESTINATIONS] = np.arange(N_DESTINATIONS)  # so that each is served
    distances = rng.lognormal(6.7, 0.65, N_DESTINATIONS)[destinations] + 9 * origins
    effects = rng.normal(0, 0.25, N_CARRIERS)[carriers] + rng.normal(0, 0.2, N_DESTINATIONS)[destinations]
    routes = pd.DataFrame(
        {
            "carrier": carriers,
            "origin": origins,
            "destination": destinations,
            "distance": distances.astype(int),
            "route_effect": effects,
        }
    )

    timetable = routes.sample(N_TIMETABLE_ENTRIES, replace=True, weights=rng.gamma(0.8, size=N_ROUTES), random_state=0)
    departures = 5 * rng.integers(5 * 12, 23 * 12, size=N_TIMETABLE_ENTRIES)  # every five minutes from 5:00 to 23:00
    durations = 40 + timetable["distance"] / MILES_PER_MINUTE + rng.normal(0, 8, N_TIMETABLE_ENTRIES)
    return timetable.assign(departure=departures, arrival=(departures + durations).round() % MINUTES_IN_DAY)


def _zipf_shares(n_levels: int) -> Floats:
    weights = 1 / np.arange(2, n_levels + 2)
    return normalize(weights)


if __name__ == "__main__":
    flights_file(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else N_ROWS)
