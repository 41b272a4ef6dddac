"""Dictionary-encoded sentences. A large file has far fewer distinct sentences than cases, so each is worded once."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Ints

# Up to this many entries, wording each is quicker than finding the distinct ones.
MAX_UNSORTED_ENTRIES = 8


class Sentences(NamedTuple):
    codes: Ints  # each entry's position in `texts`
    texts: list[str]


def factorize(*keys: NDArray[Any]) -> tuple[Ints, Ints]:
    """Group the entries that agree in all `keys`, each of shape (entries,). NaN agrees with NaN.

    Return each entry's group (entries,), and one entry of each group (groups,). Very few entries are not grouped.
    """
    n_entries = len(keys[0])
    if n_entries <= MAX_UNSORTED_ENTRIES:
        return np.arange(n_entries), np.arange(n_entries)

    _, codes = np.unique(keys[0], return_inverse=True)
    for key in keys[1:]:
        distinct_keys, key_codes = np.unique(key, return_inverse=True)
        _, codes = np.unique(codes * len(distinct_keys) + key_codes, return_inverse=True)
    examples = np.empty(codes.max() + 1, np.intp)
    examples[codes] = np.arange(n_entries)
    return codes, examples


def groups_of(keys: Ints) -> Iterator[tuple[int, Ints]]:
    """Yield each distinct one of the `keys` (entries,), which are small and not negative, with its entries."""
    for key in np.bincount(keys).nonzero()[0].tolist():
        yield key, (keys == key).nonzero()[0]


class SentenceCollector:
    """Gathers the sentences of all entries from those of some entries at a time."""

    def __init__(self, n_entries: int) -> None:
        self.sentences = Sentences(np.empty(n_entries, np.int32), [])

    def add(self, entries: Ints, sentences: Sentences) -> None:
        """Give the `entries` (some,) the sentences, whose codes are (some,) too."""
        self.sentences.codes[entries] = len(self.sentences.texts) + sentences.codes
        self.sentences.texts.extend(sentences.texts)

    def add_one(self, entries: Ints, text: str) -> None:
        """Give all of the `entries` (some,) the same sentence."""
        self.add(entries, Sentences(np.zeros(len(entries), np.intp), [text]))
