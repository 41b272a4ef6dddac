"""Dates that are known only afterwards, such as the day on which a case was closed.

The calendar of such a date tells little, so the tests of single attributes miss it. It gives the target away by being
blank while a case is open, or by how long after another date it falls. `leaks` runs these tests.
A date is an attribute without being asked for, so one that fails them is left out until the user asks for it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.features.dataset import Dataset
from tricover.features.kinds.date import DateEncoder
from tricover.table.calendar import calendar_seconds, holds_dates
from tricover.table.dates import settle_day_first
from tricover.text import quoted, tr

MAX_EARLIER_SHARE = 0.02  # a date still follows another if it comes first in this share of the rows, as typos do
MIN_MARKED_ROWS = 10  # fewer could fall in one class by chance
MAX_STRAY_SHARE = 0.15  # of the marked rows that chance would put in other classes
MIN_MARKED_SHARE = 0.5  # of the class
MIN_RANK_CORRELATION = 0.95


class DateEvidence(NamedTuple):
    """What a date could give away. Each array is (rows,)."""

    name: str
    is_blank: Flags
    delays: Sequence[Floats]  # the seconds since each other date that it follows


def date_evidence(dataset: Dataset, rows: Ints) -> Iterator[DateEvidence]:
    """Yield the evidence of each date among the attributes. The time column says when a row arose, so it has none."""
    encoders = [encoder for encoder in dataset.schema.encoders if isinstance(encoder, DateEncoder)]
    tested_names = [
        encoder.column for encoder in encoders if "elapsed time" in encoder.parts and not encoder.orders_rows
    ]
    if not tested_names:
        return
    day_first_by_name = {encoder.column: encoder.settings.day_first for encoder in encoders}
    seconds_by_name = {}
    for column in dataset.table.columns:
        if column.name in tested_names or holds_dates(column):
            day_first = day_first_by_name.get(column.name, settle_day_first(column))
            seconds_by_name[column.name] = calendar_seconds(column, day_first)[0][rows]

    for name in tested_names:
        seconds = seconds_by_name[name]
        delays = [seconds - other for other in seconds_by_name.values() if follows(seconds, other)]
        yield DateEvidence(name, np.isnan(seconds), delays)


def follows(times: Floats, other_times: Floats) -> bool:
    """Return whether the times are hardly ever earlier than the others, and often later. Both are (rows,)."""
    n_later = np.count_nonzero(times > other_times)
    n_earlier = np.count_nonzero(times < other_times)
    return bool(n_later > 0 and n_earlier <= MAX_EARLIER_SHARE * n_later)


def blanks_mark_a_class(is_blank: Flags, labels: Ints) -> bool:
    """Return whether a date is blank in one class and no other, or is filled in only there. Both arrays are (rows,)."""
    class_sizes = np.bincount(labels)
    for is_marked in (is_blank, ~is_blank):
        n_marked = np.count_nonzero(is_marked)
        marked_by_class = np.bincount(labels[is_marked], minlength=len(class_sizes))
        label = marked_by_class.argmax()
        if n_marked < MIN_MARKED_ROWS or n_marked == len(labels):
            continue
        # Nearly all marked rows are of the class, which chance would not do, and they are most of that class.
        n_strays = n_marked - marked_by_class[label]
        n_strays_by_chance = n_marked * (1 - class_sizes[label] / len(labels))
        is_pure = n_strays <= MAX_STRAY_SHARE * n_strays_by_chance and n_strays_by_chance >= MIN_MARKED_ROWS
        if is_pure and marked_by_class[label] >= MIN_MARKED_SHARE * class_sizes[label]:
            return True
    return False


def orders_the_target(delays: Floats, truth: Floats) -> bool:
    """Return whether a numeric target rises or falls with the delays, nearly without exception. Both are (rows,)."""
    is_known = ~np.isnan(delays)
    if np.count_nonzero(is_known) < MIN_MARKED_ROWS:
        return False
    return abs(rank_correlation(delays[is_known], truth[is_known])) >= MIN_RANK_CORRELATION


def rank_correlation(first: Floats, second: Floats) -> float:
    """Return Spearman's correlation of two arrays (rows,), or 0 if either is constant."""
    if np.ptp(first) == 0 or np.ptp(second) == 0:
        return 0.0
    return float(np.corrcoef(_mid_ranks(first), _mid_ranks(second))[0, 1])


def _mid_ranks(values: Floats) -> Floats:
    ordered = np.sort(values)
    return (ordered.searchsorted(values) + ordered.searchsorted(values, "right")) / 2


def withheld_dates(dataset: Dataset) -> list[str]:
    """Return the names of the dates that `without_dates` has left out, or that the user gave no weight."""
    encoders = [encoder for encoder in dataset.schema.encoders if isinstance(encoder, DateEncoder)]
    return [encoder.column for encoder in encoders if encoder.settings.weight == 0]


def needs_no_leak_test(dataset: Dataset) -> Flags:
    """Flag the attributes (attributes,) of withheld dates, and of the time column, which is always known in time."""
    is_exempt = np.zeros(len(dataset.schema.attributes), bool)
    for encoder, span in dataset.schema.encoder_spans():
        if isinstance(encoder, DateEncoder):
            is_exempt[span] = encoder.orders_rows or encoder.settings.weight == 0
    return is_exempt


def withheld_sentence(names: Sequence[str]) -> str:
    """Return the notice on the leaking dates of these names, which no model reads."""
    return tr(
        "These dates predict the target almost perfectly, so they are probably recorded after the outcome (target "
        "leakage), and were left out: {names}. If one is known when the decision is made, give it the role "
        "“attribute” (Predictor, on the Data page).",
        names=quoted(names),
    )


def without_dates(dataset: Dataset, names: list[str]) -> Dataset:
    """Return the dataset with these dates at a weight of 0, except any that the user asked for."""
    withheld = []
    for encoder in dataset.schema.encoders:
        settings = encoder.settings
        is_automatic = settings.role == "auto" and settings.kind == "auto" and settings.weight == "auto"
        if encoder.column in names and is_automatic:
            withheld.append(replace(encoder, settings=settings.changed(weight=0.0)))
    return dataset.with_encoders(withheld)
