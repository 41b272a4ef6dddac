"""The terms of deciding new cases and keeping a model up to date."""

from tricover.text import tr


def use_terms() -> dict[str, str]:
    return {
        tr("Live model"): tr("The model that decides new cases. It changes only when you make a candidate live."),
        tr("Candidate"): tr(
            "A newer model that has been tested, but does not decide new cases until you make it live."
        ),
    }
