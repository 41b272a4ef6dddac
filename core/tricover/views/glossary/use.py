"""The terms of deciding new cases and keeping a model up to date."""

from tricover.text import tr


def use_terms() -> dict[str, str]:
    return {
        tr("Live model"): tr("The model that decides new cases. It changes only when you make a candidate live."),
        tr("Candidate"): tr(
            "A newer model that has been tested, but does not decide new cases until you make it live."
        ),
        tr("Worklist"): tr("The cases of a decided file, with those that need a review first."),
        tr("Outcome"): tr("What really happened to a case after it was decided, such as whether a loan was repaid."),
        tr("Health check"): tr(
            "A test of whether a file's columns, decisions and outcomes are still like those of the study. Its status "
            "is OK, Check or Broken."
        ),
        tr("Drift"): tr(
            "How far a column's values have shifted since the study, as the population stability index. A small file "
            "can show a large drift by chance, so only a significant drift changes the status."
        ),
        tr("Trend"): tr("The health and the real cost of each decided file, side by side."),
        tr("Update"): tr("Adding new cases with outcomes to the training rows, and running the study again."),
        tr("Model identifier"): tr("A code, such as m-3fa9c2d1, that tells which model decided a case."),
        tr("Odds"): tr(
            "The chance that something happens, divided by the chance that it does not. A reason marked × 2 doubles "
            "the odds."
        ),
        tr("What if"): tr(
            "Trying other values for a case, to see whether its decision changes. Your data stays as is."
        ),
    }
