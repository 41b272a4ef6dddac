"""The recommended methods."""

from tricover.learners.plus.learner import PlusLearner
from tricover.methods.method import Method
from tricover.methods.registry import register
from tricover.text import tr

CTK_PLUS = Method(
    "ctk-plus",
    title=lambda: tr("Full model"),
    help=lambda: tr(
        "Similar past cases, covers and small statistical models are combined into calibrated probabilities. Each "
        "case gets the action with the lowest expected loss."
    ),
    learner=PlusLearner,
    position=30,
    preference=10,
    colour=9,
    weighs_losses=True,
    has_probabilities=True,
    imputes_blanks=True,
    keeps_directions=True,
)
KNN_PLUS = Method(
    "knn-plus",
    title=lambda: tr("Full model"),
    help=lambda: tr(
        "Similar past cases and small statistical models are combined into a prediction with a 90% interval."
    ),
    learner=PlusLearner,
    task="regress",
    position=30,
    preference=10,
    colour=9,
    imputes_blanks=True,
    keeps_directions=True,
)

register(CTK_PLUS, KNN_PLUS)
