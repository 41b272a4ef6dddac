"""The terms of cross-validation and its results."""

from tricover.text import tr


def result_terms() -> dict[str, str]:
    return {
        tr("Saving"): tr(
            "How much less the model's decisions cost than today's rule, or than taking the same action for every case."
        ),
        tr("Baseline"): tr(
            "The best that you can do without a model: the same action for every case, or always predicting the mean."
        ),
        tr("Confusion matrix"): tr(
            "A table that counts the cases by the decision they got and by how they turned out."
        ),
        tr("Precision"): tr("The share of the cases decided as a class that truly belong to it."),
        tr("Recall"): tr("The share of the cases of a class that were decided as that class, and so were caught."),
        tr("ROC curve"): tr(
            "For every threshold, it plots the share of a class that is caught against the share of false alarms. The "
            "area under it (AUC) is 0.5 for guessing and 1 for a perfect ranking."
        ),
        tr("Cumulative gains"): tr(
            "The share of a class that you catch by acting on the top-ranked tenth of the cases, the top two tenths, "
            "and so on."
        ),
        tr("Lift"): tr("How many times more cases are caught than by picking at random."),
        tr("Prediction interval"): tr(
            "A range around a predicted number that should hold the true value 90% of the time."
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
        tr("Study"): tr("One run, in which each method is trained and then tested on rows that it has not seen."),
        tr("Method"): tr(
            "An algorithm that learns from past cases how to decide new ones. What it has learned is called a model."
        ),
        tr("Cost per case"): tr("The total cost of the decisions, divided by the number of cases. Lower is better."),
        tr("Error rate"): tr("The share of cases that were decided wrongly, whatever each mistake cost."),
        tr("Split"): tr(
            "How the rows are divided into folds: at random, with related rows kept together, or in time order."
        ),
        tr("Fold spread"): tr("How much the cost varies from fold to fold, as a standard deviation."),
        tr("Residual"): tr("The true value minus the predicted value."),
        tr("Four-fifths test"): tr(
            "A check for adverse impact. A group fails it if it gets the favourable action less than 80% as often as "
            "the group that gets it most often."
        ),
    }
