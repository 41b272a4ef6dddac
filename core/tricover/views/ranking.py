"""The ranking figures that analysts expect: precision and recall, the AUC, and the gains table."""

from tricover.arrays import Floats
from tricover.studies.ranking import DECILE_ENDS, auc, gains_by_decile, lift, precision_and_recall
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, text_field
from tricover.views.glossary import terms


def ranking_blocks(results: Results, method: str) -> list[Block]:
    """Return the figures of a classifier. Only one that gives probabilities has an AUC and gains."""
    if results.loss.task == "regress":
        return []
    loss = results.action_loss
    sheet = _precision_sheet(loss.class_titles, *precision_and_recall(results, method))
    blocks: list[Block] = [Text(sheet.title, "heading"), Grid(sheet, "precision")]

    area = auc(results, method)
    decile_gains = gains_by_decile(results, method)
    if area is not None and decile_gains is not None:
        sheet = _gains_sheet(loss.class_titles[loss.costly_class], *decile_gains)
        sentence = tr("The AUC is {area:.3f}, where 0.5 is guessing and 1 a perfect ranking.", area=area)
        blocks += [Text(sheet.title, "heading"), Text(sentence), Grid(sheet, "gains")]
    return blocks


def _precision_sheet(class_titles: tuple[str, ...], precision: Floats, recall: Floats) -> Sheet:
    """Lay out the precision and the recall (classes,)."""
    precision_help = terms()[tr("Precision")]
    recall_help = terms()[tr("Recall")]
    fields = (
        text_field(tr("Class"), class_titles),
        Field(tr("Precision"), precision, style=".1%", help=precision_help),
        Field(tr("Recall"), recall, style=".1%", help=recall_help),
    )
    return Sheet(tr("Precision and recall"), fields)


def _gains_sheet(class_title: str, class_rates: Floats, cumulative_gains: Floats) -> Sheet:
    """Lay out the class's rate in each decile, and the share of it caught so far (deciles,)."""
    lift_help = terms()[tr("Lift")]
    fields = (
        Field(tr("Top-ranked cases"), DECILE_ENDS, style=".0%"),
        Field(tr("“{name}” in this tenth", name=class_title), class_rates, style=".1%"),
        Field(tr("“{name}” caught so far", name=class_title), cumulative_gains, style=".1%", is_share=True),
        Field(tr("Lift"), lift(cumulative_gains), style=".2f", help=lift_help),
    )
    return Sheet(tr("Cumulative gains"), fields)
