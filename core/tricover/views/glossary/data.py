"""The terms of the table, its columns and the distance between rows."""

from tricover.text import tr


def data_terms() -> dict[str, str]:
    return {
        tr("Target"): tr(
            "The column that holds the outcome that you want to predict, such as whether a loan was repaid."
        ),
        tr("Attribute"): tr(
            "A column that the model uses to predict the target. It is also called a feature or a predictor."
        ),
        tr("Predictor"): tr("A column that the model learns from. It must be known when the decision is made."),
        tr("Identifier"): tr("A column that only names a row, such as a customer number. The model leaves it out."),
        tr("Level"): tr("One of the values that a category can take, such as spring among the seasons."),
        tr("Leakage"): tr(
            "A column leaks if it is recorded only after the outcome, and so gives it away. Test results then look "
            "better than real decisions will be."
        ),
        tr("Uninformative column"): tr("A column that shows no relation to the target."),
        tr("Redundant column"): tr(
            "A column that is related to the target, but adds nothing beyond the other columns."
        ),
        tr("Outlier"): tr("A value that lies far from all the others, such as an age of 999."),
        tr("Direction"): tr("A monotonic constraint: a larger value may move the prediction only in this direction."),
        tr("Scaling"): tr(
            "Scaling puts numbers in different units on a common scale, so that income does not outweigh age merely "
            "because its values are larger."
        ),
        tr("Category table"): tr(
            "A table that gives the distance between each two values of a category, such as spring and autumn."
        ),
        tr("Weight"): tr(
            "The weight multiplies a column's part in the distance between rows. A weight of 0 leaves the column out."
        ),
        tr("Share of distance"): tr(
            "The part of the average squared distance between rows that comes from this column."
        ),
        tr("Relevance"): tr("The column's share of what predicts the target, when all columns are used together."),
        tr("Reliance"): tr(
            "How much the recommended model's predictions depend on this column, as a share of all the columns."
        ),
        tr("Case"): tr(
            "One thing to decide about, such as a customer or a loan application. Each row of the table is a case."
        ),
        tr("Class"): tr("One of the values that the target can take, such as “good” or “bad”."),
        tr("Role"): tr("How a column is used, such as for the target, as a predictor, or not at all."),
        tr("Protected column"): tr(
            "A column such as sex, which the model never sees. The results are compared between its groups."
        ),
        tr("Bands"): tr(
            "The ranges into which a number is divided for the results by group, such as ages from 25 to 40."
        ),
        tr("Distance"): tr(
            "How different two cases are, over all the predictors. Euclidean distance is the straight line between "
            "them, and Manhattan distance is the sum of their differences."
        ),
    }
