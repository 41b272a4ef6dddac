"""Blank cells of which training knows nothing. A spread of training values stands in for them."""

import numpy as np

from tricover.arrays import Flags, Floats

DRAWS = 16  # a power of 2
TELLING_BLANKS = 20  # with this many, or a twentieth of the rows, a model has learned what a blank means


def always_filled(values: Floats) -> Flags:
    """The attributes that the training rows `values` have always, or so nearly that a blank means nothing."""
    return np.asarray(np.isnan(values).sum(axis=0) < np.clip(len(values) / 20, 1, TELLING_BLANKS))


def filled(training: Floats, cases: Floats, blanks: Flags) -> Floats:
    """(cases × DRAWS, attributes). A blank takes evenly spaced quantiles, in an order of its attribute's own."""
    drawn = cases[:, None].repeat(DRAWS, axis=1)
    for attribute in np.flatnonzero(blanks.any(axis=0)).tolist():
        known = np.sort(training[:, attribute])
        steps = (np.arange(DRAWS) * (2 * attribute + 7) + DRAWS // 2 + attribute) % DRAWS
        drawn[blanks[:, attribute], :, attribute] = known[
            ((steps + 0.5) / DRAWS * known.searchsorted(np.nan)).astype(int)
        ]
    return drawn.reshape(-1, cases.shape[1])
