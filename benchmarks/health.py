"""How often the health check raises a false alarm, and how often it finds a change.

    python -m benchmarks.health FOLDER

Each set is halved at random. One half is studied, and the scored files are drawn from the other.
"""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

import tricover
from benchmarks.held_out import data_sets
from benchmarks.measuring import header, loss_file, row
from tricover.decision.actions import as_action_loss
from tricover.scoring.health import Health, health_of
from tricover.settings.reading import Reading

N_HALVINGS = 6
N_FILES = 7  # of each kind, from each halving
FILE_ROWS = 1000
SMALL_FILE_ROWS = 100
BAD_SEGMENT_SHARE = 0.2
BAD_SEGMENT_RISE = 0.3  # the share of its other cases that turn into the costly class


class Halving:
    """A study of one half of a set, and the kinds of file that are drawn from the other half."""

    def __init__(self, path: Path, seed: int) -> None:
        table = pd.read_csv(path, dtype={"class": str}).sample(frac=1, random_state=seed)
        self.old = table[: len(table) // 2]
        self.new = table[len(table) // 2 :]
        self.random = np.random.default_rng(seed)
        self.result = tricover.study(self.old, target="class", losses=loss_file(path), methods=["ctk-plus"])
        loss = as_action_loss(self.result.policy("ctk-plus").loss)
        self.costly_class = loss.classes[loss.costly_class]
        self.costly_rate = float((table["class"] == self.costly_class).mean())
        numbers = [drift for drift in self.health(self.new).drifts if drift.attribute.is_number]
        self.main_number = max(numbers, key=lambda drift: drift.reliance).name

    def health(self, file: pd.DataFrame) -> Health:
        return health_of(self.result.batch(file, "ctk-plus", None, Reading()))

    def draw(self, n_rows: int = FILE_ROWS) -> pd.DataFrame:
        return self.new.sample(min(n_rows, len(self.new)), random_state=self.random)

    def turned_costly(self, file: pd.DataFrame, proba: float | pd.Series) -> pd.DataFrame:
        """Return the file with each case turned into the costly class at this probability."""
        is_turned = self.random.random(len(file)) < proba
        return file.assign(**{"class": file["class"].mask(is_turned, self.costly_class)})

    def flags_small_file(self) -> bool:
        return self.health(self.draw(SMALL_FILE_ROWS)).status != "ok"

    def flags_sound_file(self) -> bool:
        return self.health(self.draw()).status != "ok"

    def flags_outcomes_of_one_action(self) -> bool:
        """Only the cases that got the commonest action have outcomes."""
        file = self.draw()
        decisions = self.result.score(file, "ctk-plus")["decision"]
        outcomes = file["class"].where(decisions == decisions.mode()[0])
        return self.health(file.assign(**{"class": outcomes})).status != "ok"

    def finds_doubling_by_outcomes(self) -> bool:
        """The cases are as before, and twice as many turn out to be of the costly class."""
        file = self.turned_costly(self.draw(), self.costly_rate / (1 - self.costly_rate))
        return self.health(file).status != "ok"

    def finds_doubling_by_cases(self) -> bool:
        """Twice as many of the cases are drawn from the costly class, so the model expects a part of the rise."""
        is_costly = self.new["class"] == self.costly_class
        weights = np.where(is_costly, 2, (1 - 2 * self.costly_rate) / (1 - self.costly_rate))
        file = self.new.sample(FILE_ROWS, replace=True, weights=weights, random_state=self.random)
        return self.health(file).status != "ok"

    def names_bad_segment(self) -> bool:
        """The top fifth of a number, taken at random, turns bad. The first segment named must be of that number."""
        numbers = self.new.select_dtypes("number")
        cuts = numbers.quantile(1 - BAD_SEGMENT_SHARE)
        has_top_fifth = (numbers > cuts).mean() > BAD_SEGMENT_SHARE / 2
        name = self.random.choice(numbers.columns[has_top_fifth])
        file = self.draw()
        health = self.health(self.turned_costly(file, BAD_SEGMENT_RISE * (file[name] > cuts[name])))
        segments = [check.segment for check in health.outcomes if check.segment is not None]
        return bool(segments) and segments[0].attribute == name

    def names_shift(self) -> bool:
        file = self.draw()
        file[self.main_number] += self.old[self.main_number].std() / 2
        health = self.health(file)
        return health.status != "ok" and health.drifts[0].name == self.main_number

    def finds_broken_number(self) -> bool:
        file = self.draw(SMALL_FILE_ROWS)
        file[self.main_number] *= self.random.choice([np.nan, 1000])
        return self.health(file).status == "broken"


TRIALS: dict[str, Callable[[Halving], bool]] = {
    "Sound, 100 rows": Halving.flags_small_file,
    "Sound": Halving.flags_sound_file,
    "Sound, outcomes of one action": Halving.flags_outcomes_of_one_action,
    "Doubled by outcomes": Halving.finds_doubling_by_outcomes,
    "Doubled by cases": Halving.finds_doubling_by_cases,
    "Bad segment named": Halving.names_bad_segment,
    "Shift named first": Halving.names_shift,
    "Blank or × 1,000": Halving.finds_broken_number,
}


def shares_of_files(halving: Halving) -> list[float]:
    """Return the share of the files that passed each of the TRIALS."""
    return [float(np.mean([trial(halving) for _ in range(N_FILES)])) for trial in TRIALS.values()]


def main(folder: Path) -> None:
    print(header("Data", "Costly class", *TRIALS))
    shares_by_set = []
    for name, path in data_sets(folder).items():
        halvings = [Halving(path, seed) for seed in range(N_HALVINGS)]
        shares = np.mean([shares_of_files(halving) for halving in halvings], axis=0)
        shares_by_set.append(shares)
        print(row(name, f"{halvings[0].costly_rate:.1%}", *(f"{share:.0%}" for share in shares)), flush=True)
    print(row("Mean", "", *(f"{share:.1%}" for share in np.mean(shares_by_set, axis=0))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
