"""The tabs in their order. The View menu lists them before any of them is imported."""

from tricover.text import tr


def tab_titles() -> dict[str, str]:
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
