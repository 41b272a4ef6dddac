"""What was decided for some new cases, with all that a scored file shows beside it."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.loss import Answers
from tricover.records import record
from tricover.scoring.reasons import Reasons


@record("verdicts", "answers regions probabilities far intervals reasons cut_off_actions")
@dataclass(frozen=True, eq=False)
class Decisions:
    answers: Answers  # (cases,) actions, or predicted numbers
    regions: Ints | None  # (cases,) if the model has covers
    probabilities: Floats | None  # (cases, classes) at the class shares in use; NaN where a cover decided
    far: Flags | None = None  # (cases,) whether each lies far from every training row
    intervals: Floats | None = None  # (cases, 2) the 90% prediction intervals
    reasons: Reasons | None = None  # a file that TriCover 4.0 or earlier scored may have none
    # The limited actions that went by the study's cut-off, not by rank. It is None for a study's held-out cases and for
    # a file that was scored before this was recorded. Those went as the setting `capacity_by` says.
    cut_off_actions: tuple[int, ...] | None = None

    def take(self, cases: Ints) -> "Decisions":
        def taken(values: NDArray[Any] | None) -> NDArray[Any] | None:
            return None if values is None else values[cases]

        return Decisions(
            answers=self.answers[cases],
            regions=taken(self.regions),
            probabilities=taken(self.probabilities),
            far=taken(self.far),
            intervals=taken(self.intervals),
            reasons=None if self.reasons is None else self.reasons.take(cases),
            cut_off_actions=self.cut_off_actions,
        )
