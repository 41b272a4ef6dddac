"""The terms of cross-validation and its results."""

from tricover.text import tr


def result_terms() -> dict[str, str]:
    return {
        tr("Saving"): tr(
            "How much less the model's decisions cost than today's rule, or than taking the same action for every case."
        ),
        tr("95% interval"): tr(
            "The range that probably holds the true figure. It is a 95% confidence interval, and it narrows with more"
            " rows."
        ),
        tr("Typical error"): tr(
            "How far a prediction usually is from the true value, in the target's units. It is the root mean squared "
            "error (RMSE)."
        ),
        tr("Folds"): tr(
            "Cross-validation splits the rows into parts called folds. Each fold is decided by a model that was "
            "trained on the other folds."
        ),
        tr("Held-out case"): tr(
            "A row that was decided by a model that was not trained on it, so its result is a fair test."
        ),
        tr("Repeats"): tr(
            "The number of times that cross-validation is run with different folds. More repeats show how much the "
            "results vary."
        ),
        tr("Seed"): tr(
            "The random seed fixes how the rows are split and how ties are broken, so that a study can be repeated "
            "exactly."
        ),
        tr("Stratified sample"): tr(
            "A random sample of the rows in which each class has the same share as in the whole table."
        ),
        tr("Calibration"): tr(
            "Probabilities are well calibrated if an outcome that is given a chance of 30% happens in about 30% of "
            "such cases."
        ),
    }
