"""When the model of all rows was fitted, and from what. `scoring.identity` makes a model's identifier of it."""

import hashlib
from dataclasses import dataclass
from datetime import date

from tricover.features.dataset import Dataset
from tricover.records import record
from tricover.table.hashing import level_bits, mix, number_bits
from tricover.version import __version__


@record("stamp", "fingerprint date")
@dataclass(frozen=True)
class Stamp:
    fingerprint: str  # a digest of the rows, and of the version of TriCover that learned from them
    date: str  # as ISO 8601


def stamp_of(dataset: Dataset) -> Stamp:
    """Return the stamp of a fit made today. It depends neither on the order of the rows nor on how they were saved."""
    classes = dataset.schema.classes
    if classes:
        target_hashes = level_bits(classes, dataset.truth)
    else:
        target_hashes = number_bits(dataset.truth)
    content = int(mix(dataset.hashes, target_hashes).sum())
    fingerprint = hashlib.sha256(f"{__version__} {content}".encode()).hexdigest()
    return Stamp(fingerprint, date.today().isoformat())
