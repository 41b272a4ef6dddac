"""The past action that a case keeps, because that action hid the outcomes of cases like it.

Its propensity model is a GAM with oblivious trees, so this part of a query is long. Each table of scores is one text
of numbers of equal width, since a database is slow to plan a CASE with thousands of branches.
"""

import json

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.decision.rule_lists import action_named
from tricover.errors import InputError
from tricover.learners.plus.base_model import OneVsRestEnsemble
from tricover.learners.plus.binning import Bins
from tricover.learners.plus.trees import ObliviousTrees
from tricover.models.overlap import Overlap
from tricover.reports.sql.attributes import AttributeReader
from tricover.reports.sql.cells import CellReader
from tricover.reports.sql.syntax import Sql, all_of, as_float, case_when, clipped, is_among, literal, quoted_text
from tricover.scoring.policy import Policy
from tricover.text import quoted, tr

SCORE_FORMAT = "+.8e"  # the nine digits that a 32-bit float needs
MAX_LOG_ODDS = 40.0  # keeps EXP from overflowing


def kept_action(cells: CellReader, reader: AttributeReader, policy: Policy) -> str | None:
    """Return the name of the action that a case keeps, or NULL. If no case keeps one, return None."""
    overlap = policy.model.overlap
    if overlap is None or not overlap.keeps_actions:
        return None
    _check_reads_no_text_or_group(policy, overlap)
    loss = policy.loss
    actions = [quoted_text(loss.actions[action_named(loss, item.action)]) for item in overlap.propensities]

    branches: list[tuple[Sql, Sql]] = []
    if overlap.column is not None:  # the case's own past action comes first
        is_recorded = cells.has_levels(overlap.column, [item.recorded_as for item in overlap.propensities])
        branches += reversed(list(zip(is_recorded, actions, strict=True)))

    proba = [_propensity(reader, item.action, item.ensemble) for item in overlap.propensities]
    is_hidden = f"{' + '.join(proba)} >= {literal(overlap.max_propensity)}"
    for position, action in enumerate(actions):
        is_likeliest = [f"{proba[position]} >= {later}" for later in proba[position + 1 :]]
        branches.append((all_of([is_hidden, *is_likeliest]), action))
    return cells.query.define("kept", "action", case_when(branches))


def _check_reads_no_text_or_group(policy: Policy, overlap: Overlap) -> None:
    """Name all such columns at once. The propensity model cannot drop them, since past decisions may follow them."""
    names = []
    for position in sorted(overlap.attribute_indices):
        attribute = policy.dataset.schema.attributes[position]
        is_unfit = attribute.text_part is not None or position == policy.model.group_attribute
        if is_unfit and attribute.column not in names:
            names.append(attribute.column)
    if names:
        raise InputError(
            tr(
                "Which cases keep their past decision depends on {names}, but an SQL query can neither read free text "
                "nor list the groups in the training data. To get the query, set each such column's Weight to 0 on the "
                "Data page, or put {lines} under [columns] in the settings file. Then run the study again.",
                names=quoted(names),
                lines=quoted(f"{json.dumps(name, ensure_ascii=False)}.weight = 0" for name in names),
            )
        )


def _propensity(reader: AttributeReader, action: str, ensemble: OneVsRestEnsemble) -> str:
    bins = ensemble.bins
    (model,) = ensemble.models
    bin_numbers = [_bin_number(reader, bins, column) for column in range(len(bins.columns))]
    terms = [as_float(literal(model.intercept))]
    for column, bin_number in enumerate(bin_numbers):
        terms.append(_looked_up(model.bin_scores[bins.offsets[column] : bins.offsets[column + 1]], bin_number))
    for trees in model.trees:
        terms += [_tree_score(trees, tree, bins, bin_numbers) for tree in range(len(trees.leaf_values))]
    log_odds = reader.query.define_sum(action, "log_odds", terms)
    limited_log_odds = clipped(log_odds, -MAX_LOG_ODDS, MAX_LOG_ODDS)
    return reader.query.define(action, "propensity", f"1 / (1 + EXP(-{limited_log_odds}))")


def _bin_number(reader: AttributeReader, bins: Bins, column: int) -> str:
    position = int(bins.columns[column])
    attribute = reader.attributes[position]
    if not attribute.is_number:
        level_bins = [str(number) for number in bins.bins_of_levels(column, len(attribute.levels) + 1).tolist()]
        return reader.query.define(attribute.name, "bin", reader.by_level(position, level_bins, "0", level_bins[-1]))

    number = reader.number(position)
    upper_edges = bins.thresholds[bins.offsets[column] + 1 : bins.offsets[column + 1] - 1].tolist()
    branches = [(f"{number} IS NULL", "0")]
    branches += [(f"{number} <= {literal(edge)}", str(index)) for index, edge in enumerate(upper_edges, start=1)]
    return reader.query.define(attribute.name, "bin", case_when(branches, otherwise=str(len(upper_edges) + 1)))


def _tree_score(trees: ObliviousTrees, tree: int, bins: Bins, bin_numbers: list[str]) -> Sql:
    leaf_values = trees.leaf_values[tree]
    reachable_leaves = [0]
    bits = ["0"]
    for level, column in enumerate(trees.columns[tree].tolist()):
        goes_up = trees.bin_ranks[bins.offsets[column] : bins.offsets[column + 1]] > trees.thresholds[tree, level]
        if goes_up.any():
            bits.append(f"CAST({_is_in_bins(bin_numbers[column], goes_up)} AS INTEGER) * {len(reachable_leaves)}")
            reachable_leaves += [leaf + 2**level for leaf in reachable_leaves]
    return _looked_up(leaf_values[reachable_leaves], f"({' + '.join(bits)})")


def _is_in_bins(bin_number: str, is_chosen: Flags) -> Sql:
    """Return whether the bin is among those that `is_chosen` (n_column_bins,) flags."""
    chosen = np.flatnonzero(is_chosen).tolist()
    if is_chosen[chosen[0] :].all():
        return f"{bin_number} >= {chosen[0]}"
    return is_among(bin_number, map(str, chosen))


def _looked_up(scores: Floats, index: Sql) -> Sql:
    """Return the entry of `scores` (n,), which are 32-bit floats, at an index from 0."""
    texts = [format(score, SCORE_FORMAT) for score in scores.tolist()]
    width = len(texts[0])
    return as_float(f"SUBSTR('{''.join(texts)}', {index} * {width} + 1, {width})")
