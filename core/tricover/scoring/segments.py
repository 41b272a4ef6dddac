"""The segments of a scored file in which outcomes are tested: each action, and levels and ranges of each attribute."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.features.attribute import Attribute
from tricover.scoring.batch import Batch
from tricover.table.bands import level_bands, number_bands

N_RANGES = 5  # a number is cut at its quintiles in training
MAX_LEVELS = 100  # of a category, the commonest among the cases; the others share one band


@dataclass(frozen=True)
class Segment:
    """Some of the cases, such as those with `age` “≤ 30”, or with the action “approve”."""

    attribute: str | None  # None for an action
    label: str  # the level, the range or the action


@dataclass(frozen=True, eq=False)
class Segmentation:
    """The cases cut into bands by one attribute or by their action. A segment is one band, or a run of them."""

    segments: list[Segment]
    members: Flags  # (segments, bands) which bands each segment has
    bands: Ints  # (cases,) the band of each case
    training_counts: Floats  # (bands,) how many training rows each band has

    def cases_in(self, position: int) -> Flags:
        """Return whether each case (cases,) is in the segment at this position."""
        return np.asarray(self.members[position][self.bands])

    def sums(self, values: Floats) -> Floats:
        """Return each segment's sums (segments, columns) of the values (cases, columns)."""
        n_bands = self.members.shape[1]
        band_sums = np.column_stack([np.bincount(self.bands, column, n_bands) for column in values.T])
        return np.asarray(self.members @ band_sums)


def whole_file(n_cases: int, n_training_rows: float) -> Segmentation:
    """Return the segmentation whose only segment has every case."""
    members = np.ones((1, 1), bool)
    return Segmentation([Segment(None, "")], members, np.zeros(n_cases, np.uint8), np.array([n_training_rows]))


def by_action(batch: Batch, rows: Ints, training_counts: Floats) -> Segmentation:
    """Cut the batch's `rows` (cases,) by their actions, which so many training rows (actions,) would have got."""
    segments = [Segment(None, action) for action in batch.loss.actions]
    return Segmentation(segments, np.eye(len(segments), dtype=bool), batch.decisions.answers[rows], training_counts)


def by_attributes(batch: Batch, rows: Ints) -> Iterator[Segmentation]:
    """Cut the batch's `rows` (cases,) by each attribute. One that the model does not use may have come to matter."""
    policy = batch.policy
    erased_columns = policy.unread_columns  # an exported model does not hold their values
    for index, attribute in enumerate(policy.dataset.schema.attributes):
        if attribute.text_part or attribute.column in erased_columns:
            continue
        training_values = policy.dataset.values[policy.model.training_rows, index]
        if not attribute.is_number:
            yield _by_levels(attribute, training_values, batch.values[rows, index])
        elif not attribute.expects_drift:
            yield _by_ranges(attribute, training_values, batch.values[rows, index])


def _by_levels(attribute: Attribute, training_values: Floats, values: Floats) -> Segmentation:
    bands = level_bands(values, attribute.levels, MAX_LEVELS)
    n_bands = len(bands.names)
    return Segmentation(
        segments=[Segment(attribute.name, f"= {name}") for name in bands.names],
        members=np.eye(n_bands, dtype=bool),
        bands=bands.assign(values).astype(np.uint8),
        training_counts=np.bincount(bands.assign(training_values), minlength=n_bands).astype(float),
    )


def _by_ranges(attribute: Attribute, training_values: Floats, values: Floats) -> Segmentation:
    """The segments are the cases up to each edge, those above it, each inner range, and the blanks."""
    training_values = np.sort(training_values)  # sorted values find their bands several times quicker
    bands = number_bands(training_values, N_RANGES)
    assert bands.upper_edges is not None
    n_bands = len(bands.names)
    positions = np.arange(n_bands)
    is_blank = positions == n_bands - 1

    members_by_label = {f"= {bands.names[-1]}": is_blank}
    for position, edge in enumerate(bands.upper_edges[:-1]):
        members_by_label[f"≤ {edge:.15g}"] = positions <= position
        members_by_label[f"> {edge:.15g}"] = (positions > position) & ~is_blank
        if position > 0:
            members_by_label[f"= {bands.names[position]}"] = positions == position
    return Segmentation(
        segments=[Segment(attribute.name, label) for label in members_by_label],
        members=np.array(list(members_by_label.values())),
        bands=bands.assign(values).astype(np.uint8),
        training_counts=np.bincount(bands.assign(training_values), minlength=n_bands).astype(float),
    )
