"""The scorecard, for classes and for a number."""

from dataclasses import replace

from tricover.learners.scorecard.learner import ScorecardLearner
from tricover.methods.method import Method
from tricover.methods.registry import register
from tricover.text import tr

SCORECARD = Method(
    "scorecard",
    title=lambda: tr("Scorecard"),
    help=lambda: tr(
        "Each predictor is split into a few bands, and each band is worth a whole number of points. The scorecard can "
        "be exported as a points table or as SQL."
    ),
    learner=ScorecardLearner,
    position=40,
    preference=15,
    colour=10,
    weighs_losses=True,
    has_probabilities=True,
    keeps_directions=True,
    is_self_contained=True,
)

register(SCORECARD, replace(SCORECARD, task="regress", weighs_losses=False, has_probabilities=False))
