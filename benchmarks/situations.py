"""Made-up situations whose truth is known. Each gives a table to study, and fresh cases like those that follow it."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.random import Generator
from scipy.special import expit

from tricover.arrays import Flags, Floats

FRESH = 20_000
SLOPES = np.array([1.2, -0.8, 0.5, 0, 0, 0])

Tables = tuple[pd.DataFrame, pd.DataFrame]
Situation = Callable[[Generator], Tables]


def _table(values: Floats, is_bad: Floats | Flags, **more: object) -> pd.DataFrame:
    columns = {f"x{place}": column.round(4) for place, column in enumerate(values.T)}
    return pd.DataFrame({**more, **columns, "class": np.where(is_bad, "bad", "good")})


def _people(random: Generator, count: int, offset: float = -1.0, strength: float = 1.0) -> tuple[Floats, Floats]:
    values = random.normal(size=(count, len(SLOPES)))
    return values, 1.0 * (random.random(count) < expit(offset + strength * values @ SLOPES))


def independent(rows: int = 1000, offset: float = -1.0, strength: float = 1.0) -> Situation:
    def tables(random: Generator) -> Tables:
        studied, fresh = (_table(*_people(random, count, offset, strength)) for count in (rows, FRESH))
        return studied, fresh

    return tables


def customers(count: int = 200, jitter: float = 0.05, has_id: bool = True, strength: float = 1.0) -> Situation:
    """Five rows for each, alike and with one label. With no jitter they are copies."""

    def tables(random: Generator) -> Tables:
        values, is_bad = (own.repeat(5, axis=0) for own in _people(random, count, strength=strength))
        named = {"customer_id": np.arange(count).repeat(5) + 1000} if has_id else {}
        studied = _table(values + jitter * random.normal(size=values.shape), is_bad, **named)
        return studied, _table(*_people(random, FRESH, strength=strength))

    return tables


def dated(random: Generator) -> Tables:
    """Independent rows that happen to have a date."""
    studied, fresh = independent()(random)
    days = pd.Timestamp("2024-01-01") + pd.to_timedelta(random.integers(700, size=len(studied)), "D")
    later_days = days.max() + pd.to_timedelta(random.integers(70, size=len(fresh)), "D")
    return studied.assign(opened=days), fresh.assign(opened=later_days)


def few_categories(random: Generator) -> Tables:
    """Independent rows, most of which repeat another by chance."""
    studied, fresh = (
        table.assign(**{f"x{place}": np.where(table[f"x{place}"] > 0, "high", "low") for place in range(len(SLOPES))})
        for table in independent()(random)
    )
    return studied, fresh


def drifting(random: Generator, rows: int = 2000, later: int = 1000) -> Tables:
    """Attributes and a hidden cause wander slowly, so a row's neighbours are the rows just before and after it."""
    from scipy.signal import lfilter

    paths = lfilter([np.sqrt(1 - 0.97**2)], [1, -0.97], random.normal(size=(rows + later + 200, 7)), axis=0)[200:]
    is_bad = random.random(rows + later) < expit(-1 + paths[:, :6] @ SLOPES + 2.5 * paths[:, 6])
    table = _table(paths[:, :6], is_bad, when=pd.date_range("2024-01-01", periods=rows + later, freq="h"))
    return table[:rows], table[rows:]


def noisy_sites(random: Generator) -> Tables:
    """Forty sites, each with its own attributes and class share, of which neither says anything about the other."""

    def table(sites: int) -> pd.DataFrame:
        site = np.arange(sites).repeat(10)
        values = random.normal(size=(sites, 4))[site] + 0.5 * random.normal(size=(len(site), 4))
        return _table(values, random.random(len(site)) < random.beta(1, 4, sites)[site], site_id=site + 1000)

    return table(40), table(FRESH // 10)


def wide_noise(random: Generator) -> Tables:
    studied, fresh = (_table(random.normal(size=(rows, 60)), random.random(rows) < 0.2) for rows in (200, 4000))
    return studied, fresh
