"""The terms of neighbours, covers and cleaning."""

from tricover.text import tr


def map_terms() -> dict[str, str]:
    return {
        "K": tr(
            "The number of most similar past cases (nearest neighbours) that vote on a new case. Automatic picks the "
            "K with the lowest loss on the training rows."
        ),
        tr("Cover"): tr(
            "A circle around a past case inside which all past cases have the same class. With more than two columns "
            "it is a sphere."
        ),
        tr("Radius rule"): tr("The rule that sets how far a cover reaches from its centre."),
        tr("Region"): tr(
            "The area that only the covers of one class reach. A case in it very probably has that class."
        ),
        tr("Boundary region"): tr(
            "The area that no cover reaches, or that covers of several classes reach. The cases in it are the "
            "uncertain ones."
        ),
        tr("Tomek links"): tr(
            "Pairs of rows that are each other's nearest neighbour but have different classes. One of the two is "
            "often noise."
        ),
        tr("Cleaning"): tr(
            "Leaving noisy or redundant rows out of what the models learn from. Your file is never changed."
        ),
        tr("Condensing"): tr(
            "Reducing the training rows to a consistent subset. Hart's rule adds one misclassified row at a time; "
            "adding them in batches keeps many more rows."
        ),
        tr("Margin"): tr("How far a case lies outside the nearest cover of a class. Below 0, it is inside that cover."),
        tr("Slice"): tr(
            "A map of two columns out of several. Its shading holds for a case that has fixed values in all the others."
        ),
        tr("Cost ratio"): tr("How many times as much the more expensive mistake costs as the cheaper one."),
        tr("Consistent subset"): tr(
            "A small set of training rows from which the nearest neighbour still gives every other training row its "
            "true class."
        ),
    }
