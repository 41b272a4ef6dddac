"""`ctk-plus` and `knn-plus` as a `Learner`. The package's `__init__` explains the model.

The two methods are one learner, and the target decides which it is. `ctk-plus` is for classes and gives probabilities.
`knn-plus` is for a number: it fits by least squares, has no covers, and gives a prediction with an interval.

Inside this package the classes are numbered by size among the training rows, so that neither their names nor held-out
rows can move a tie. This module translates between those numbers and the dataset's.
"""

from functools import cached_property

from tricover.arrays import Floats
from tricover.learners.learner import Fitted, Learner, State
from tricover.learners.plus.fitting import PlusModel, fit_plus
from tricover.learners.plus.model import PlusPredictor
from tricover.learners.plus.params import PlusParams
from tricover.learners.rationale import Rationale, SupportingRows
from tricover.learners.training_set import TrainingSet
from tricover.prediction import Prediction
from tricover.text import tr

N_SIMILAR_ROWS = 5  # shown with a case; they change no estimate

# Rules of thumb for the time of a fit.
SECONDS_PER_CLASS_CELL = 2e-6
SECONDS_PER_NUMBER_CELL = 1e-6
SECONDS_PER_ATTRIBUTE = 1.2e-4
COSTLY_ATTRIBUTES = 10  # a tree tries only about this many at each level, however many there are


class PlusLearner(Learner):
    name = "plus"
    effort = 4.0
    fits_new_groups_apart = True
    pools_unseen_levels = True

    def fit(self, training: TrainingSet) -> "FittedPlus":
        return self.restore(training, PlusParams())

    def restore(self, training: TrainingSet, state: State | None) -> "FittedPlus":
        """Take a saved model as it is, or fit one under saved constants."""
        if isinstance(state, PlusModel):
            return FittedPlus(training, state)
        return FittedPlus(training, fit_plus(training.numbered_by_size(), state or PlusParams()))

    @staticmethod
    def state_for_fold(state: State) -> State:
        """A fold's model is large and seldom needed. Its constants are enough to fit the same one again."""
        return state.params if isinstance(state, PlusModel) else state

    @staticmethod
    def fit_seconds(n_rows: int, n_attributes: int, n_classes: int) -> float:
        n_outputs = n_classes if n_classes > 2 else 1
        sampled_rows = min(n_rows * n_outputs, PlusParams().max_sample_rows)
        seconds_per_cell = SECONDS_PER_CLASS_CELL if n_classes else SECONDS_PER_NUMBER_CELL
        boosting_seconds = seconds_per_cell * sampled_rows * min(n_attributes, COSTLY_ATTRIBUTES)
        return boosting_seconds + SECONDS_PER_ATTRIBUTE * n_attributes


class FittedPlus(Fitted):
    """A fitted model. It ignores the `method` and `k` of the `Fitted` interface.

    Each kind of target has only one method, and the votes' sizes are the constants `NeighbourParams.vote_sizes`.
    """

    def __init__(self, training: TrainingSet, model: PlusModel) -> None:
        super().__init__(training)
        self.model = model

    @property
    def state(self) -> PlusModel:
        return self.model

    @cached_property
    def _predictor(self) -> PlusPredictor:
        return PlusPredictor(self.model, self.training.numbered_by_size())

    def predict(self, X: Floats, method: str, k: int) -> Prediction:
        return self._prediction(self._predictor.estimates(X))

    def predict_with_contributions(self, X: Floats, method: str, k: int, label: int | None) -> Prediction:
        class_ranks = self.training.class_ranks
        ranked_label = None if label is None else int(class_ranks[label])
        estimates, contributions = self._predictor.explained(X, ranked_label)
        if contributions.ndim == 3:
            contributions = contributions[:, class_ranks]
        return self._prediction(estimates, contributions)

    def _prediction(self, estimates: Floats, contributions: Floats | None = None) -> Prediction:
        """`estimates` are probabilities (cases, classes), or else (cases, 3): a number and its interval's ends."""
        if self.training.n_classes:
            return Prediction(proba=estimates[:, self.training.class_ranks], contributions=contributions)
        return Prediction(mean=estimates[:, :1].copy(), interval=estimates[:, 1:].copy(), contributions=contributions)

    def reliance(self) -> Floats:
        return self.model.reliance

    def explain(self, x: Floats, method: str, k: int, class_names: tuple[str, ...]) -> Rationale:
        similar = self._predictor.similar(x, N_SIMILAR_ROWS)
        if not len(similar.rows) and self.model.reliance.any():
            return Rationale(
                tr("Every predictor that matters has a fixed direction, so similar past cases are not used.")
            )
        if not len(similar.rows):
            return Rationale(tr("No column helps to predict the target, so every case gets the same estimate."))
        support = SupportingRows(
            "neighbours", similar.rows, similar.distances, similar.weights, similar.shares, covering=similar.covering
        )
        return Rationale(
            tr("The estimate combines the effect of each predictor with the outcomes of the most similar past cases."),
            support,
        )
