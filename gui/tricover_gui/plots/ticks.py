"""Where an axis has its ticks, and how their values are written."""

from typing import NamedTuple

import numpy as np

from tricover.table.decimal_years import moment_text
from tricover.views.charts.chart import Axis

# In seconds. A month and a year are only roughly so long, which is enough to choose between them.
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
MONTH = 30 * DAY
YEAR = 365 * DAY

# Between these steps, ticks are written with fixed decimals. Beyond them, they get significant digits.
MIN_FIXED_STEP = 1e-7
MAX_FIXED_STEP = 1e12
MAX_DECIMALS = 9
MAX_TICKS = 10  # about, on one axis
STEP_TOLERANCE = 1e-6  # the relative error that rounding a step may cause


class Ticks(NamedTuple):
    """One level of ticks, as pyqtgraph expects it."""

    step: float
    positions: list[float]


class TimeStep(NamedTuple):
    """A step between ticks of so many calendar units."""

    unit: str  # as numpy's datetime64 names it
    multiple: int
    seconds: int


TIME_STEPS = (
    *(TimeStep("m", multiple, multiple * MINUTE) for multiple in (1, 5, 15, 30)),
    *(TimeStep("h", multiple, multiple * HOUR) for multiple in (1, 3, 6, 12)),
    *(TimeStep("D", multiple, multiple * DAY) for multiple in (1, 2, 7, 14)),
    *(TimeStep("M", multiple, multiple * MONTH) for multiple in (1, 2, 3, 6)),
    *(TimeStep("Y", multiple, multiple * YEAR) for multiple in (1, 2, 5, 10, 20, 50, 100, 1000)),
)


def round_step(min_step: float) -> float:
    """Return the smallest step of at least `min_step` that is 1, 2 or 5 times a power of ten."""
    power_of_ten = 10 ** np.floor(np.log10(min_step))
    return float(next(power_of_ten * factor for factor in (1, 2, 5, 10) if power_of_ten * factor >= min_step))


def even_ticks(low: float, high: float, step: float) -> Ticks:
    """Return ticks at the multiples of `step` from `low` to `high`."""
    multiples = np.arange(np.ceil(low / step), np.floor(high / step) + 1)
    return Ticks(step, (multiples * step).tolist())


def time_ticks(low: float, high: float, min_step: float) -> Ticks:
    """Return ticks at the starts of minutes, hours, days, months or years. All times are in seconds since 1970."""
    step = next((step for step in TIME_STEPS if step.seconds >= min_step), TIME_STEPS[-1])
    unit_type = f"datetime64[{step.unit}]"
    first_unit, last_unit = np.array([low, high]).astype("datetime64[s]").astype(unit_type).astype(int)
    units = np.arange(first_unit - first_unit % step.multiple, last_unit + 1, step.multiple)
    positions = units.astype(unit_type).astype("datetime64[s]").astype(float)
    return Ticks(step.seconds, positions[positions >= low].tolist())


def time_text(seconds: float, step: float | None = None) -> str:
    """Return a time as ISO 8601 writes it, down to the unit that tells ticks `step` seconds apart."""
    if not step:
        step = MINUTE if seconds % DAY else DAY
    if step >= YEAR:
        unit = "Y"
    elif step >= MONTH:
        unit = "M"
    elif step >= DAY:
        unit = "D"
    else:
        unit = "m"
    moment = np.datetime64(round(seconds), "s").astype(f"datetime64[{unit}]")
    return str(moment).replace("T", " ")


def value_text(axis: Axis, position: float, step: float | None = None) -> str:
    """Return what a position on the axis stands for. `step` is the gap between ticks, which sets the decimals."""
    if axis.names:
        index = round(position)
        return axis.names[index] if 0 <= index < len(axis.names) else ""
    if axis.is_time:
        return time_text(position, step)
    value = position
    if axis.warp is not None:
        value = float(np.interp(position, *axis.warp))
        step = None  # even steps between the positions are uneven steps between the values
    if axis.is_decimal_year:
        return _date_text(axis, value, step)
    if axis.is_share:
        return _number_text(value * 100, None if step is None else step * 100) + "%"
    return _number_text(value, step)


def _date_text(axis: Axis, decimal_year: float, step: float | None) -> str:
    """Return the date, with its time of day only where neighbouring ticks could fall on the same day."""
    if axis.warp is not None:
        step = float(np.ptp(axis.warp[1])) / MAX_TICKS
    text = moment_text(decimal_year)
    if step is not None and step * YEAR < DAY:
        return text
    return text.partition(" ")[0]


def _number_text(value: float, step: float | None) -> str:
    if step is not None and MIN_FIXED_STEP < step < MAX_FIXED_STEP:
        return f"{value:z,.{_decimals_of(step)}f}"
    if 1000 <= abs(value) < 1e15:  # a float holds every digit of such a whole number
        return f"{value:,.0f}"
    return f"{value:z.4g}"


def _decimals_of(step: float) -> int:
    """Return the fewest decimals that write the step exactly."""
    for decimals in range(MAX_DECIMALS):
        if abs(round(step, decimals) / step - 1) < STEP_TOLERANCE:
            return decimals
    return MAX_DECIMALS
