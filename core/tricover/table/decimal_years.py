"""Moments as years with a fraction, such as 2024.5, which read well on an axis.

The plots need these, so this module imports nothing of the engine.
"""

from datetime import UTC, datetime, timedelta

from tricover.arrays import Floats

SECONDS_PER_DAY = 86_400
DAYS_PER_YEAR = 365.2425  # the mean of the Gregorian calendar
SECONDS_PER_YEAR = DAYS_PER_YEAR * SECONDS_PER_DAY
EPOCH_YEAR = 1970


def decimal_years(seconds: Floats) -> Floats:
    """Return seconds from 1970 (any shape) as years such as 2024.5."""
    return EPOCH_YEAR + seconds / SECONDS_PER_YEAR


def moment_text(decimal_year: float) -> str:
    """Return one of `decimal_years` as 2024-01-31, or with its time of day as 2024-01-31 14:30."""
    seconds = round((decimal_year - EPOCH_YEAR) * SECONDS_PER_YEAR)
    try:
        moment = datetime(EPOCH_YEAR, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)
    except OverflowError:  # a typed value may lie beyond the calendar
        return f"{decimal_year:.15g}"
    return moment.strftime("%Y-%m-%d %H:%M" if seconds % SECONDS_PER_DAY else "%Y-%m-%d")
