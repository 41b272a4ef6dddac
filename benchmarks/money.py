"""What each case's own losses are worth beside average ones: python -m benchmarks.money FOLDER

The same held-out probabilities of `ctk-plus` decide in both ways, and both are charged each case's own losses.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.held_out import data_sets, trial_of
from benchmarks.measuring import header, row

if __name__ == "__main__":
    print(header("Data", "Saved with average losses", "Saved with each case's own"))
    for name, path in data_sets(Path(sys.argv[1])).items():
        trial = trial_of(path, folds=5, seed=0)
        probabilities, rows = trial.held_out(), np.arange(len(trial.truth))
        charged = trial.losses[rows, :, trial.truth.astype(int)]
        averaged = replace(trial, losses=np.broadcast_to(trial.losses.mean(axis=0), trial.losses.shape))
        losses = (charged[rows, own.decisions(probabilities)].sum() for own in (averaged, trial))
        print(row(name, *(f"{1 - loss / charged.sum(axis=0).min():.1%}" for loss in losses)), flush=True)
