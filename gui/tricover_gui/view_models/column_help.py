"""Explanations of a column's settings and of each of their choices."""

from tricover.settings.columns import Scaling, TableKind
from tricover.text import tr
from tricover.views.glossary.data import data_terms


def role_help() -> str:
    return tr(
        "A predictor is a column that the model learns from. Automatic leaves out identifiers and names. A protected "
        "column, such as sex, is hidden from the model, and the results are checked for each of its groups."
    )


def scaling_help() -> str:
    return data_terms()[tr("Scaling")]


def table_help() -> str:
    return data_terms()[tr("Category table")]


def scaling_notes() -> dict[Scaling, str]:
    return {
        "auto": tr("Values are scaled from 0 to 1, and partly by rank if they have a long tail."),
        "min-max": tr("The smallest value becomes 0, and the largest becomes 1."),
        "z-score": tr("Differences are measured in standard deviations."),
        "robust": tr("Differences are measured in interquartile ranges, which outliers hardly affect."),
        "rank": tr("Only the order of the values counts."),
        "none": tr("Values keep their own unit, so large numbers dominate the distance."),
    }


def table_notes() -> dict[TableKind, str]:
    return {
        "auto": tr("Levels are equally far apart, unless the file orders them. Some methods learn better distances."),
        "equal": tr("Any two different levels are 1 apart."),
        "ordered": tr("The levels lie on a line, so adjacent levels are the most alike."),
        "cyclic": tr("The levels lie on a circle, so the last is next to the first."),
        "learned": tr("Levels with similar outcomes lie close together. Each fold learns its own distances."),
        "custom": tr("You type the distance between every two levels. Distances are symmetric."),
    }
