"""The titles of the steps and pages. They stand apart, since the View menu lists them before any page is imported."""

from tricover.text import tr

RESULTS_STEP = "results"


def step_titles() -> dict[str, str]:
    """Return each step's title by its name, in the order of the work."""
    return {"data": tr("Data"), "costs": tr("Costs"), RESULTS_STEP: tr("Results"), "use": tr("Use")}


def step_tips() -> dict[str, str]:
    return {
        "data": tr("Check the rows, and say which column holds the outcome."),
        "costs": tr("Say what each action costs when it is right and when it is wrong."),
        RESULTS_STEP: tr("See what to do, what that saves, and why."),
        "use": tr("Decide new cases, review them, and keep the model up to date."),
    }


def result_titles() -> dict[str, str]:
    """Return the title of each tab of the Results step by its name, from left to right."""
    return {
        "answer": tr("Answer"),
        "cases": tr("Cases"),
        "map": tr("Map"),
        "curves": tr("Cost curves"),
        "compare": tr("Compare"),
    }


def result_tips() -> dict[str, str]:
    return {
        "answer": tr("See what to do, what that saves, and what drives it."),
        "cases": tr("See the decision for each past case, and why it was made."),
        "map": tr("See the cases and the decisions as a picture, and try out K, scaling and cleaning."),
        "curves": tr("See how the cost changes with the threshold, the number of reviews and K."),
        "compare": tr("Compare the methods and earlier runs, and choose how they are tested."),
    }


def page_titles() -> dict[str, str]:
    """Return the title of every page. A page is a tab of the Results step, or one of the other steps."""
    titles = {}
    for name, title in step_titles().items():
        titles.update(result_titles() if name == RESULTS_STEP else {name: title})
    return titles
