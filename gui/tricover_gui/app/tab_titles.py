"""The titles of the tabs. They have a module of their own, since the View menu lists them before any is imported."""

from tricover.text import tr


def tab_titles() -> dict[str, str]:
    """Return each tab's title by its name, from left to right."""
    return {
        "attributes": tr("Attributes"),
        "summary": tr("Summary"),
        "map": tr("Map"),
        "curves": tr("Cost curves"),
        "cases": tr("Cases"),
        "cleaning": tr("Cleaning"),
        "runs": tr("Runs"),
        "score": tr("Score"),
    }
