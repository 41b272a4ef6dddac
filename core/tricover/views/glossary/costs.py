"""The terms of losses, actions and decisions."""

from tricover.text import tr


def cost_terms() -> dict[str, str]:
    return {
        tr("Loss"): tr("The cost of an action, given the true outcome. Any unit will do, such as money or hours."),
        tr("Expected loss"): tr(
            "The average cost of an action for one case, where each outcome is weighted by its probability. TriCover "
            "chooses the action with the lowest expected loss."
        ),
        tr("High-cost error"): tr(
            "The kind of mistake that costs the most, such as approving a loan that is never repaid."
        ),
        tr("Action"): tr("Something that you can do about a case, such as calling a customer or refusing a loan."),
        tr("Loss matrix"): tr(
            "The grid of costs, with a row for each action and a column for each outcome. A negative cost is a gain."
        ),
        tr("Formula"): tr(
            "A cost that is worked out for each case from its columns, such as 0.6 * amount. Put a name with spaces "
            "in square brackets."
        ),
        tr("Cut-off"): tr(
            "The probability at which one action becomes cheaper than another. It is also called a decision threshold."
        ),
        tr("Capacity"): tr(
            "A limit on how many cases can get an action, as a share or as a count for each file. The action goes to "
            "the cases where it saves most."
        ),
        tr("Review"): tr("A person decides the case in place of the model. It is also called deferring, or “defer”."),
        tr("Review budget"): tr(
            "The largest share of cases that people can review. The cases that gain most from a review are sent first."
        ),
        tr("Reviewer error"): tr("The share of the reviews in which the person takes a wrong action."),
        tr("Today's rule"): tr("The way you decide now. The study says how much the model saves against it."),
        tr("Override"): tr(
            "A rule that gives an action to the cases that meet its condition, whatever the model says."
        ),
        tr("Favourable action"): tr(
            "The action that people hope for, such as an approval. Reasons say why a case did not get it, and "
            "protected groups are compared on it."
        ),
        tr("Share in use"): tr(
            "The share of a class among new cases, also called its prior. Give it only if it differs from the data's."
        ),
        tr("Loss file"): tr("A CSV file or a workbook that holds a loss matrix."),
    }
