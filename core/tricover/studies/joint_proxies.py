"""Joint proxies: how well the attributes together predict a protected column, even if none does so alone.

For each subgroup, an additive model learns to tell it from the others on one half of the rows, and is judged on the
other half by its AUC. The score is a sum of terms, so the gap between the subgroup's mean score and the others' is a
sum of the terms' gaps. That gives each column its share.
"""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.metric import fit_metric
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.learners.plus.quick_model import held_out_terms
from tricover.learners.training_set import TrainingSet
from tricover.settings.columns import ColumnSettings
from tricover.settings.study import Settings
from tricover.studies.ranking import area_under_roc
from tricover.studies.subgroup_bands import subgroup_membership
from tricover.table.hashing import random_row_keys, ranked_groups

MAX_ROWS = 10_000
MAX_SUBGROUPS = 20  # only the largest get a model, which bounds the time
MIN_MEMBERS = 10  # on either side; fewer teach a model nothing
MIN_AUC = 0.6  # a weaker prediction makes no proxy
Z_THRESHOLD = 3.0  # standard errors above chance, which allows for the number of subgroups
MIN_SHARE = 0.05  # a column that gives less of the gap is not named


@dataclass(frozen=True)
class JointProxy:
    """The subgroup that the attributes tell best from the others."""

    subgroup: str
    auc: float  # on held-out rows
    shares: dict[str, float]  # by column, the largest first


def joint_proxy(dataset: Dataset, settings: Settings, column: str, rows: Ints, used: set[str]) -> JointProxy | None:
    """Return what the `used` columns tell of the protected one in these rows (rows,), or None if that is little."""
    bands, band_of_row = subgroup_membership(dataset.table, settings, column, rows)
    sample = np.argsort(random_row_keys(dataset.hashes[rows], band_of_row))[:MAX_ROWS]
    rows = rows[sample]
    band_of_row = band_of_row[sample]
    tested_bands = _bands_to_test(band_of_row)
    if not used or not tested_bands:
        return None

    training = _training_set(dataset, rows, band_of_row == tested_bands[0], used)
    memberships = [band_of_row == band for band in tested_bands]
    best = None
    for band, is_member, terms in zip(tested_bands, memberships, held_out_terms(training, memberships), strict=True):
        auc = area_under_roc(terms.sum(axis=0), is_member, np.ones(len(rows)))
        if _is_telling(auc, is_member, training.groups) and (best is None or auc > best.auc):
            best = JointProxy(bands.names[band], auc, _column_shares(training.attributes, terms, is_member))
    return best


def _bands_to_test(band_of_row: Ints) -> list[int]:
    sizes = np.bincount(band_of_row)
    is_testable = (sizes >= MIN_MEMBERS) & (len(band_of_row) - sizes >= MIN_MEMBERS)
    largest_first = [band for band in np.argsort(-sizes, kind="stable").tolist() if is_testable[band]]
    if np.count_nonzero(sizes) == 2:  # either of two subgroups gives the same model
        return largest_first[1:]
    return largest_first[:MAX_SUBGROUPS]


def _training_set(dataset: Dataset, rows: Ints, is_member: Flags, used: set[str]) -> TrainingSet:
    """Return the rows without the attributes' settings, which describe their relation to the study's target."""
    attributes = []
    for attribute in dataset.schema.attributes:
        plain = replace(attribute, settings=ColumnSettings())
        attributes.append(plain if attribute.column in used else plain.left_out())
    X = dataset.values[rows]
    y = is_member.astype(np.int16)
    groups = None
    if dataset.groups is not None:
        groups = ranked_groups(dataset.groups[rows], dataset.hashes[rows])
    return TrainingSet(tuple(attributes), X, y, 2, fit_metric(attributes, X, y), dataset.seed, groups)


def _is_telling(auc: float, is_member: Flags, groups: Ints | None) -> bool:
    """Return whether the AUC is large, and significant by the Mann–Whitney test. Related rows count once."""
    units = np.arange(len(is_member)) if groups is None else groups
    n_members = len(np.unique(units[is_member]))
    n_others = len(np.unique(units[~is_member]))
    standard_error = np.sqrt((n_members + n_others + 1) / (12 * n_members * n_others))
    return bool(auc >= max(MIN_AUC, 0.5 + Z_THRESHOLD * standard_error))


def _column_shares(attributes: tuple[Attribute, ...], terms: Floats, is_member: Flags) -> dict[str, float]:
    """Return the main columns' shares of the gap in the score, from its `terms` (attributes, rows)."""
    gaps = terms[:, is_member].mean(axis=1) - terms[:, ~is_member].mean(axis=1)
    gap_by_column: dict[str, float] = {}
    for attribute, gap in zip(attributes, gaps.tolist(), strict=True):
        if gap > 0:
            gap_by_column[attribute.column] = gap_by_column.get(attribute.column, 0.0) + gap
    total_gap = sum(gap_by_column.values())
    largest_first = sorted(gap_by_column, key=lambda name: (-gap_by_column[name], name))
    shares = {name: gap_by_column[name] / total_gap for name in largest_first}
    # Where very many columns each give a little, the largest are still named.
    least_share = min(MIN_SHARE, max(shares.values(), default=0.0) / 2)
    return {name: share for name, share in shares.items() if share >= least_share}
