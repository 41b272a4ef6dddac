"""Finding duplicates and near-duplicates that no column names.

- Exact matches are equal in all attributes, as copied rows are, or in some, as one person's rows are. Those
  attributes are called the key, since they identify the person as a database's key would.
- Near copies lie in tight clusters. A row is linked to the neighbours before a wide gap in its distances, and the
  groups are the connected components of those links.

Honest data also repeat, such as among a few categories, so both must pass two checks:

- The repeats are far commoner than after each column is shuffled by itself, which makes the attributes independent.
- A row shares its label with its match more often than with its nearest other row. This is like McNemar's test,
  z = (b − c) / √(b + c), but b and c count all mismatches, not only the discordant ones, which is more cautious.
"""

from dataclasses import replace
from functools import reduce

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.learners.votes import leave_one_out_neighbours
from tricover.studies.intervals import effective_group_count
from tricover.studies.related.probing import N_NEIGHBOURS, SHUFFLE_SEED, Z_THRESHOLD, ProbedRows
from tricover.table.hashing import mix, number_bits

# Fewer copies than these shares bias a study little.
MIN_DUPLICATE_SHARE = 0.12  # of the probes, whose nearest neighbour is equal in every attribute
MIN_EXCESS_MATCH_RATE = 0.12  # how much more often nearest neighbours are equal in an attribute than random pairs are
MIN_EXCESS_REPEATED_SHARE = 0.12  # how much larger the share of rows with a repeated key is than after shuffling

MIN_TIMES_SHUFFLED = 2.5  # repeats must be this many times as common as among shuffled columns
MIN_MISMATCH_REDUCTION = 0.5  # a match must remove this share of the label mismatches that other neighbours have

MAX_CHANCE_MATCH_RATE = 0.05  # an attribute in which more random pairs are equal cannot single out a person
MIN_KEY_MATCH_RATE = 0.8  # an attribute belongs to a key if it is equal in this share of the matching pairs
MIN_SINGLE_KEY_GROUPS = 60

MIN_EFFECTIVE_GROUPS = 10

MIN_GAP_RATIO = 3.0  # a row's near copies lie this many times nearer to it than the next row does
MIN_CLUSTERED_SHARE = 0.5  # of the probes


def find_copies(probed: ProbedRows) -> Ints | None:
    """Return each row's group (rows,) of exact matches or else of near copies, if there are enough groups."""
    for find_groups in (_exact_match_groups, _near_copy_groups):
        groups = find_groups(probed)
        if groups is not None and effective_group_count(groups) >= MIN_EFFECTIVE_GROUPS:
            return groups
    return None


def _shuffled_columns(values: Floats) -> Floats:
    """Return the values (rows, attributes) with each column in a random order of its own."""
    return np.random.default_rng(SHUFFLE_SEED).permuted(values, axis=0)


def _matches_share_labels(probed: ProbedRows, is_match: Flags) -> bool:
    """Return whether a probe's nearest match has its label far more often than its nearest other neighbour has.

    `is_match` is (probes, neighbours).
    """
    has_both = is_match.any(axis=1) & ~is_match.all(axis=1)
    is_match = is_match[has_both]
    probe_labels = probed.labels[probed.probes[has_both]]
    neighbour_labels = probed.labels[probed.neighbours.rows[has_both]]

    def count_mismatches(is_eligible: Flags) -> int:
        nearest_eligible = is_eligible.argmax(axis=1)
        labels = neighbour_labels[np.arange(len(probe_labels)), nearest_eligible]
        return int(np.count_nonzero(labels != probe_labels))

    match_mismatches = count_mismatches(is_match)
    other_mismatches = count_mismatches(~is_match)
    reduction = other_mismatches - match_mismatches
    standard_error = np.sqrt(other_mismatches + match_mismatches)
    return bool(reduction > max(Z_THRESHOLD * standard_error, MIN_MISMATCH_REDUCTION * other_mismatches))


# Exact matches


def _exact_match_groups(probed: ProbedRows) -> Ints | None:
    """Return each row's group (rows,) by the first key whose groups pass both checks."""
    for is_in_key in _candidate_keys(probed):
        key_values = probed.values[:, is_in_key]
        groups, repeated_share = _group_equal_rows(key_values)
        is_match = groups[probed.neighbours.rows] == groups[probed.probes, None]
        if _matches_share_labels(probed, is_match) and _repeats_beyond_chance(key_values, groups, repeated_share):
            return groups
    return None


def _candidate_keys(probed: ProbedRows) -> list[Flags]:
    """Return the sets of attributes, each as a mask (attributes,), in which related rows may be equal."""
    probe_bits = number_bits(probed.values[probed.probes])
    nearest_bits = number_bits(probed.values[probed.neighbours.rows[:, 0]])
    equals_nearest = probe_bits == nearest_bits
    # The probes are in the order of their hashes, so pairing each with the one before it gives random pairs.
    equals_random_row = probe_bits == np.roll(probe_bits, 1, axis=0)

    keys = []
    partial_key = _partial_key(equals_nearest, equals_random_row)
    if partial_key is not None:
        keys.append(partial_key)
    duplicate_share = equals_nearest.all(axis=1).mean()
    if duplicate_share > MIN_DUPLICATE_SHARE:
        keys.append(np.ones(probed.values.shape[1], bool))
    return keys


def _partial_key(equals_nearest: Flags, equals_random_row: Flags) -> Flags | None:
    """Return a mask (attributes,) of what stays fixed among one person's rows. Both arrays are (probes, attributes).

    Suppose that income is equal in 60% of the pairs of nearest neighbours, and in 1% of random pairs. If no attribute
    has a larger excess than these 59%, income is the anchor. Among the neighbours of equal income, age is equal in 95%
    and the amount spent in 2%. So the key is income and age.
    """
    chance_rates = equals_random_row.mean(axis=0)
    neighbour_rates = equals_nearest.mean(axis=0)
    excess_rates = np.where(chance_rates < MAX_CHANCE_MATCH_RATE, neighbour_rates - chance_rates, 0)
    anchor = excess_rates.argmax()
    if excess_rates[anchor] <= MIN_EXCESS_MATCH_RATE:
        return None
    matches_in_anchor = equals_nearest[:, anchor]
    match_rates = equals_nearest[matches_in_anchor].mean(axis=0)
    return np.asarray(match_rates > MIN_KEY_MATCH_RATE)


def _group_equal_rows(values: Floats) -> tuple[Ints, float]:
    """Return each row's group (rows,) by its values (rows, attributes), and the share of rows that are not alone."""
    row_hashes = reduce(mix, map(number_bits, values.T), np.zeros(len(values), np.uint64))
    _, groups, group_sizes = np.unique(row_hashes, return_inverse=True, return_counts=True)
    n_alone = np.count_nonzero(group_sizes == 1)
    return groups, float(1 - n_alone / len(groups))


def _repeats_beyond_chance(key_values: Floats, groups: Ints, repeated_share: float) -> bool:
    """Return whether the key (rows, key attributes) repeats far more than independent attributes would."""
    # Shuffling a single column changes nothing, so then it takes many small groups to show that it names them.
    if key_values.shape[1] == 1 and effective_group_count(groups) >= MIN_SINGLE_KEY_GROUPS:
        return True
    _, chance_share = _group_equal_rows(_shuffled_columns(key_values))
    return repeated_share >= max(chance_share + MIN_EXCESS_REPEATED_SHARE, MIN_TIMES_SHUFFLED * chance_share)


# Near copies


def _near_copy_groups(probed: ProbedRows) -> Ints | None:
    """Return each row's cluster (rows,), if most rows lie in tight clusters that pass both checks."""
    n_copies = _count_near_copies(probed.neighbours.distances)
    clustered_share = np.mean(n_copies > 0)
    if clustered_share < MIN_CLUSTERED_SHARE or not _matches_share_labels(probed, _is_near_copy(n_copies)):
        return None
    shuffled = replace(probed, values=_shuffled_columns(probed.values))
    chance_share = np.mean(_count_near_copies(shuffled.neighbours.distances) > 0)
    if clustered_share < MIN_TIMES_SHUFFLED * chance_share:
        return None
    return _connected_copies(probed)


def _count_near_copies(distances: Floats) -> Ints:
    """Return how many neighbours (rows,) lie before the widest gap in the distances (rows, neighbours), or 0."""
    with np.errstate(divide="ignore", invalid="ignore"):
        gap_ratios = np.nan_to_num(distances[:, 1:] / distances[:, :-1], nan=1.0)
    has_gap = gap_ratios.max(axis=1) >= MIN_GAP_RATIO
    n_copies = np.where(has_gap, gap_ratios.argmax(axis=1) + 1, 0)
    are_all_identical = distances[:, -1] == 0
    return np.where(are_all_identical, distances.shape[1], n_copies)


def _is_near_copy(n_copies: Ints) -> Flags:
    """Return a mask (rows, neighbours) of each row's first `n_copies` (rows,) neighbours."""
    return np.arange(N_NEIGHBOURS) < n_copies[:, None]


def _connected_copies(probed: ProbedRows) -> Ints:
    """Link every row, not only the probes, to its near copies, and return each row's connected component (rows,)."""
    from scipy.sparse import coo_array, csgraph  # slow to import, and seldom needed

    n_rows = len(probed.values)
    neighbours, distances = leave_one_out_neighbours(probed.index, np.arange(n_rows), N_NEIGHBOURS)
    rows, ranks = np.nonzero(_is_near_copy(_count_near_copies(distances)))
    copies = neighbours[rows, ranks]
    links = coo_array((np.ones(len(rows), bool), (rows, copies)), shape=(n_rows, n_rows))
    _, components = csgraph.connected_components(links, directed=False)
    return np.asarray(components)
