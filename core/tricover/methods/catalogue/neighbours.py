"""The methods in which the K nearest rows vote, or give their mean."""

from dataclasses import replace

from tricover.learners import knn
from tricover.methods.method import Method
from tricover.methods.registry import register
from tricover.text import tr

KNN = Method(
    knn.PLAIN,
    title=lambda: tr("Nearest neighbours"),
    help=lambda: tr(
        "A case gets the majority class of the K most similar past cases, or their average. Costs are ignored."
    ),
    learner=knn.KnnLearner,
    position=10,
    preference=50,
    colour=6,
    uses_k=True,
)
KNN_WEIGHTED = Method(
    knn.WEIGHTED,
    title=lambda: tr("Weighted neighbours"),
    help=lambda: tr(
        "The K most similar past cases decide, and the more similar ones count for more. Costs are ignored."
    ),
    learner=knn.KnnLearner,
    position=11,
    preference=40,
    colour=7,
    uses_k=True,
)
KNN_COST = Method(
    knn.COST_SENSITIVE,
    title=lambda: tr("Cost-aware neighbours"),
    help=lambda: tr("The K most similar past cases vote, and the action with the lowest expected loss is chosen."),
    learner=knn.KnnLearner,
    position=12,
    preference=20,
    colour=2,
    uses_k=True,
    weighs_losses=True,
    has_probabilities=True,
    imputes_blanks=True,
)

register(KNN, KNN_WEIGHTED, KNN_COST, replace(KNN, task="regress"), replace(KNN_WEIGHTED, task="regress"))
