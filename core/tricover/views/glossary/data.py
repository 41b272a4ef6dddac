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
        tr("Relevance"): tr("How much this column says about the target, as a share of what all the columns say."),
        tr("Reliance"): tr(
            "How much the recommended model's predictions depend on this column, as a share of all the columns."
        ),
    }
