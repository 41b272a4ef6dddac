"""The training rows that had a say in one estimate, as neighbours or as centres of covers, in the file's own units."""

import numpy as np

from tricover.arrays import Ints
from tricover.features.labels import column_label
from tricover.learners.rationale import SupportingRows
from tricover.scoring.explain import Explanation
from tricover.scoring.value_words import cell_words, value_words
from tricover.text import tr
from tricover.views.amounts import amount
from tricover.views.why.lines import WhyLine, answer_words
from tricover.views.why.texts import similar_text_lines

N_NEAREST_ROWS = 5  # are listed in the body of the panel, and the others under Details
MAX_LISTED_COVERS = 5
MAX_COMPARED_ATTRIBUTES = 8


def support_lines(why: Explanation) -> list[WhyLine]:
    """Return the nearest few of the rows that had a say, and a note on the cover that holds the case."""
    support = why.rationale.support
    if support is None:
        return []
    n_rows = len(support.rows)

    tip = tr("These training rows informed the estimate. A row's weight is its share of their vote.")
    lines = [WhyLine(_heading(support), "heading", figure=tr("Weight") if n_rows > 1 else "", tip=tip)]
    lines += _row_lines(why, support, range(min(n_rows, N_NEAREST_ROWS)))
    if support.radii is not None and n_rows == 1:
        lines.append(WhyLine(_distance_words(support, 0), "note"))
    if n_rows > N_NEAREST_ROWS:
        lines.append(WhyLine(tr("The other {count:,} are under Details.", count=n_rows - N_NEAREST_ROWS), "note"))
    if support.covering is not None and why.loss.task == "classify":
        lines.append(WhyLine(_covering_sentence(why, support.rows[support.covering]), "note"))
    return lines


def support_detail_lines(why: Explanation) -> list[WhyLine]:
    """Return where the case differs from those rows, the rest of the rows, and each class's nearest cover."""
    lines = []
    support = why.rationale.support
    if support is not None and support.distance_shares.any():
        lines += _difference_lines(why, support)
    if support is not None and len(support.rows) > N_NEAREST_ROWS:
        lines.append(WhyLine(tr("Other similar cases"), "heading", figure=tr("Weight")))
        lines += _row_lines(why, support, range(N_NEAREST_ROWS, len(support.rows)))
    if why.covers is not None and why.covers.radii is not None:
        lines += _nearest_cover_lines(why, why.covers)
    return lines


def _heading(support: SupportingRows) -> str:
    if support.basis == "neighbours":
        return tr("Similar past cases")
    if support.basis == "holding cover":
        return tr("The cover that contains this case")
    if support.basis == "strongest pull":
        return tr("The most influential cover")
    if len(support.rows) > 1:
        return tr("The covers that voted")
    return tr("The nearest cover")


def _row_lines(why: Explanation, support: SupportingRows, ranks: range) -> list[WhyLine]:
    """Return a line for each of these `ranks` among the supporting rows, where 0 is the nearest."""
    attributes = why.policy.dataset.schema.attributes
    # A row's text is shown under it, and so needs no comparison.
    compared_attributes = [index for index in _most_different_attributes(support) if not attributes[index].text_part]
    lines = []
    for rank in ranks:
        row = int(support.rows[rank])
        weight = f"{support.weights[rank]:.1%}" if len(support.rows) > 1 else ""
        comparisons = [_comparison_words(why, row, index) for index in compared_attributes]
        tooltip = "\n".join([_distance_words(support, rank), *comparisons])
        lines.append(WhyLine(_row_words(why, row), figure=weight, colour=_class_colour(why, row), row=row, tip=tooltip))
        lines += similar_text_lines(why, row)
    return lines


def _difference_lines(why: Explanation, support: SupportingRows) -> list[WhyLine]:
    attributes = why.policy.dataset.schema.attributes
    lines = [WhyLine(tr("How it differs from the similar cases"), "heading")]
    for index in _most_different_attributes(support):
        attribute = attributes[index]
        if attribute.text_part:
            text = column_label(why.policy.settings, attribute.column)
        else:
            text = value_words(why.policy.settings, attribute, why.values[index])
        lines.append(
            WhyLine(
                text,
                figure=f"{support.distance_shares[index]:.0%}",
                tip=tr("This column's share of the distance to the similar cases."),
            )
        )
    return lines


def _nearest_cover_lines(why: Explanation, covers: SupportingRows) -> list[WhyLine]:
    lines = [WhyLine(tr("Each class's nearest cover"), "heading")]
    for rank, centre in enumerate(covers.rows[:MAX_LISTED_COVERS].tolist()):
        lines.append(WhyLine(_row_words(why, centre), colour=_class_colour(why, centre)))
        lines.append(WhyLine(_distance_words(covers, rank), "note"))
    return lines


def _most_different_attributes(support: SupportingRows) -> list[int]:
    """Return the indices of the attributes with the largest shares of the distance, the largest first."""
    differing = np.flatnonzero(support.distance_shares)
    largest_first = differing[np.argsort(-support.distance_shares[differing], kind="stable")]
    return [int(index) for index in largest_first[:MAX_COMPARED_ATTRIBUTES]]


def _row_words(why: Explanation, row: int) -> str:
    """Return a training row's number and its true class or value."""
    truth = float(why.policy.dataset.truth[row])
    if why.loss.task == "classify":
        truth_text = why.loss.class_titles[int(truth)]
    else:
        truth_text = answer_words(truth, why.loss)
    return tr("Row {row:,}: {truth}", row=why.policy.source_row(row) + 1, truth=truth_text)


def _class_colour(why: Explanation, row: int) -> int | None:
    if why.loss.task != "classify":
        return None
    return int(why.policy.dataset.labels[row])


def _distance_words(support: SupportingRows, rank: int) -> str:
    """Return the distance to one of the rows, and if that is a cover's centre, the cover's radius and size."""
    distance = amount(support.distances[rank])
    if support.radii is None or support.sizes is None:
        return tr("Distance {distance}", distance=distance)
    radius = amount(support.radii[rank])
    size = int(support.sizes[rank])
    return tr(
        "Distance {distance}; cover radius {radius}; rows in the cover: {size:,}",
        distance=distance,
        radius=radius,
        size=size,
    )


def _comparison_words(why: Explanation, row: int, attribute_index: int) -> str:
    """Return a training row's value of one attribute, beside the case's."""
    dataset = why.policy.dataset
    attribute = dataset.schema.attributes[attribute_index]
    row_value = value_words(why.policy.settings, attribute, dataset.values[row, attribute_index])
    case_value = cell_words(attribute, why.values[attribute_index])
    return tr("{value} (this case: {own})", value=row_value, own=case_value)


def _covering_sentence(why: Explanation, centres: Ints) -> str:
    """Name the first of `centres` (rows,), which are the neighbours whose covers hold the case."""
    if len(centres) == 0:
        return tr("This case lies in none of the similar cases' covers.")
    centre = int(centres[0])
    return tr(
        "This case lies in the cover of row {row:,}, which is a circle around that row in which every past case was "
        "“{name}”. The model weighs this with other evidence.",
        row=centre + 1,
        name=why.loss.class_titles[why.policy.dataset.labels[centre]],
    )
