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
        tr("Defer"): tr("To defer a case is to send it to a person for review, so that the model does not decide it."),
        tr("Review budget"): tr(
            "The largest share of cases that people can review. The cases that gain most from a review are sent first."
        ),
        tr("Deferring thresholds"): tr(
            "The two probabilities between which a review costs less than any other action."
        ),
    }
