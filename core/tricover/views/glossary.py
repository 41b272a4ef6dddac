"""The definitions of terms, for tooltips, Help and the report. This module imports nothing slow."""

from tricover.text import tr


def terms() -> dict[str, str]:
    """Return each term's definition. The keys are translated too, so look one up as `terms()[tr("Cover")]`."""
    return {
        # The table
        tr("Target"): tr("The column that holds the true class or value."),
        tr("Attribute"): tr("A column that is used to measure how alike two rows are."),
        # Losses and decisions
        tr("Loss"): tr("What a decision costs, given the truth. Any unit will do, such as money or hours."),
        tr("Expected loss"): tr("An action's losses, averaged by the probability of each class."),
        tr("Saving"): tr("How much less a method loses than today's rule, or than one action for every case."),
        tr("95% interval"): tr("The range in which the true figure lies, with 95% confidence."),
        tr("Typical error"): tr("The root of the mean squared error (RMSE), in the target's units."),
        tr("High-cost error"): tr("A mistake of the dearest kind."),
        tr("Defer"): tr("Hand the case to a person instead of deciding it."),
        tr("Review budget"): tr("The largest share of cases to defer. Those that gain most from it come first."),
        tr("Deferring thresholds"): tr("The probabilities between which deferring is cheapest."),
        # Neighbours and covers
        "K": tr("How many neighbours vote. Automatic picks the K with the least loss inside the training rows."),
        tr("Cover"): tr("A ball around a training row that holds rows of one class only."),
        tr("Radius rule"): tr("How far a cover reaches from its centre."),
        tr("Region"): tr("A case inside covers of one class only lies in that class's region."),
        tr("Boundary region"): tr("The boundary holds the cases in no cover, or in covers of several classes."),
        # Distance and the attributes
        tr("Scaling"): tr("Brings numbers in different units to comparable sizes."),
        tr("Category table"): tr("The distance between each two levels of a category."),
        tr("Weight"): tr("Multiplies an attribute's part in the distance. 0 leaves it out."),
        tr("Share of distance"): tr("How much of the mean squared distance comes from this attribute."),
        tr("Relevance"): tr("How much this attribute tells about the target, as a share of what all of them tell."),
        tr("Reliance"): tr("This attribute's share of what moves the recommended model's estimates."),
        # Cross-validation
        tr("Folds"): tr("The rows are split into folds. Each is held out in turn and decided from the others."),
        tr("Held-out case"): tr("A row that was decided by a model that never saw it."),
        tr("Repeats"): tr("Runs the study again with other folds, to show how much the results vary."),
        tr("Seed"): tr("Fixes the folds and the ties, so that a study can be repeated exactly."),
        tr("Stratified sample"): tr("A random part of the rows, with the same class shares as the whole."),
        # Cleaning
        tr("Tomek links"): tr("Two rows of different classes that are each other's nearest. They are often noise."),
        tr("Consistent subset"): tr("A few training rows that are enough to label all the others rightly."),
        # Probabilities
        tr("Calibration"): tr("Whether cases given a probability of 30% turn out so 30% of the time."),
    }
