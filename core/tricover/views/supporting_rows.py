"""The training rows and covers behind a decision, in the file's own units."""

import numpy as np

from tricover.arrays import Floats
from tricover.methods.method import Support
from tricover.scoring.explain import Explanation
from tricover.table.attributes import Attribute
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.columns import EVERY_DIGIT, answer_field, row_field
from tricover.views.content import Field, Sheet, amount, amount_field, share_field, text_field

MOST_ATTRIBUTES = 40  # beside each row; of more, those with the largest shares of the distance


def support_blocks(why: Explanation, support: Support, place: int) -> list[Block]:
    dataset = why.policy.dataset
    attributes, by_share = dataset.schema.attributes, np.argsort(-support.shares, kind="stable")
    shown = np.sort(by_share[:MOST_ATTRIBUTES]).tolist()
    values = [_value_field(attributes[at], dataset.values[support.rows, at]) for at in shown]
    title = support.name or _title(support)
    blocks: list[Block] = [Text(title, "heading")]
    if support.push is not None:
        blocks.append(Text(f"{_about_distances()[place]} {_push(why, support.push)}", "note"))
    blocks.append(Grid(Sheet(title, (*_standing(why, support), *values)), f"rows {place}"))
    if not support.shares.any():
        return [*blocks, Text(tr("The case is at distance 0 from these rows."), "note")]
    differences = Sheet(
        tr("Share of distance"),
        (
            text_field(tr("Attribute"), [attribute.name for attribute in attributes]),
            share_field(tr("Share"), support.shares, tr("Of the squared distance between the case and these rows.")),
            text_field(tr("This case"), _cells(attributes, why.values)),
            text_field(tr("Row {row:,}", row=support.rows[0] + 1), _cells(attributes, dataset.values[support.rows[0]])),
        ),
    )
    intro = Text(tr("Where the case differs from these rows:"), "note")
    return [*blocks, intro, Grid(differences.take(by_share), f"shares {place}")]


def nearest_covers(why: Explanation) -> list[Block]:
    """Each class's nearest cover, which together settle the region."""
    assert why.covers is not None
    sheet = Sheet(tr("Each class's nearest cover"), tuple(_standing(why, why.covers)))
    return [Text(sheet.title, "heading"), Grid(sheet, "covers")]


def _title(support: Support) -> str:
    if support.basis == "neighbours":
        return tr("The most similar rows")
    if support.basis == "holding cover":
        return tr("The cover that holds it")
    if support.basis == "strongest pull":
        return tr("The cover that pulls hardest")
    return tr("The covers that voted") if len(support.rows) > 1 else tr("The nearest cover")


def _about_distances() -> tuple[str, ...]:
    """In the order of ctk-plus's distances."""
    return (
        tr("Similar by the scalings, tables and weights as they are set."),
        tr("Similar in the attributes that tell most about the target."),
        tr("Similar in how each attribute bears on the target."),
    )


def _push(why: Explanation, push: Floats) -> str:
    favoured = int(push.argmax())
    if push[favoured] < 0.01:
        return tr("This hardly moves the probabilities.")
    name, factor = why.policy.dataset.schema.classes[favoured], float(np.exp(min(push[favoured], 50)))
    return tr("This multiplies the odds of “{name}” by {factor}.", name=name, factor=amount(factor))


def _standing(why: Explanation, support: Support) -> list[Field]:
    dataset, loss = why.policy.dataset, why.policy.loss
    fields = [
        row_field(tr("Row") if support.radii is None else tr("Centre row"), support.rows),
        answer_field(tr("Class") if loss.classes else tr("Target"), dataset.truth[support.rows], loss.classes),
    ]
    if len(support.rows) > 1 and support.basis != "each class":
        fields.append(Field(tr("Weight"), support.weights, style=".1%", help=tr("This row's share of the vote.")))
    fields.append(amount_field(tr("Distance"), support.distances, tr("From the case. 0 means identical.")))
    if support.radii is not None and support.sizes is not None:
        fields += [
            amount_field(tr("Radius"), support.radii, tr("The cover holds the case if the distance is within this.")),
            Field(tr("Size"), support.sizes, style=",d", help=tr("The number of training rows in the cover.")),
        ]
    if support.covering is not None and support.covering.any():
        about = tr("The case is nearer to this row than any row of another class is.")
        fields.append(Field(tr("Covers it"), support.covering.astype(int) - 1, [tr("yes")], help=about))
    return fields


def _value_field(attribute: Attribute, values: Floats) -> Field:
    if attribute.is_number:
        return Field(attribute.name, values, style=EVERY_DIGIT)
    return Field(attribute.name, np.nan_to_num(values, nan=-1).astype(int), attribute.levels)


def _cells(attributes: tuple[Attribute, ...], values: Floats) -> list[str]:
    def cell(attribute: Attribute, value: float) -> str:
        if np.isnan(value):
            return tr("(missing)")
        if attribute.is_number:
            return format(value, EVERY_DIGIT)
        return attribute.levels[int(value)] if value < len(attribute.levels) else tr("(unseen level)")

    return [cell(attribute, value) for attribute, value in zip(attributes, values.tolist(), strict=True)]
