"""The methods in which the K nearest rows vote, or give their mean."""

from dataclasses import replace

from tricover.learners import knn
from tricover.methods.method import Method
from tricover.methods.registry import register
from tricover.text import tr

KNN = Method(
    knn.PLAIN,
    title=lambda: tr("Nearest neighbours"),
    help=lambda: tr("The majority of the K nearest rows, or their mean. It ignores the losses."),
    learner=knn.KnnLearner,
    position=10,
    preference=50,
    colour=6,
    uses_k=True,
)
KNN_WEIGHTED = Method(
    knn.WEIGHTED,
    title=lambda: tr("Weighted neighbours"),
    help=lambda: tr("The K nearest rows decide, and nearer ones count more. It ignores the losses."),
    learner=knn.KnnLearner,
    position=11,
    preference=40,
    colour=7,
    uses_k=True,
)
KNN_COST = Method(
    knn.COST_SENSITIVE,
    title=lambda: tr("Cost-aware neighbours"),
    help=lambda: tr("The action with the least expected loss, by the votes of the K nearest rows."),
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
