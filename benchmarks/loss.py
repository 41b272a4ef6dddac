"""TriCover's loss beside scikit-learn's, on the same folds: python -m benchmarks.loss DATA [NAME ...]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import StratifiedKFold

from benchmarks.measuring import data_file, header, loaded, row
from tricover.arrays import Floats
from tricover.reading.reader import read_table
from tricover.studies.results import Results
from tricover.studies.running import run_study

NAMES = ("ads", "bank", "chess", "german", "ionosphere", "phoneme", "pima", "sick", "spambase", "wpbc")
METHODS: tuple[str, ...] = ("constant", "knn", "ctk", "knn-cost", "ctk-plus")
SEEDS = (0, 1, 2)
RATIOS = (2, 5, 20)  # the files' own is 5


def losses(path: Path, seed: int, scratch: Path) -> Floats:
    """(ratios, methods and then the trees). The trees decide by least expected loss too."""
    frame = pd.read_csv(path, keep_default_na=False, na_values=[""])
    folds = np.zeros(len(frame), int)
    for fold, (_, held) in enumerate(StratifiedKFold(10, shuffle=True, random_state=seed).split(frame, frame["class"])):
        folds[held] = fold
    frame.copy().assign(fold=folds).to_csv(scratch / "data.csv", index=False)
    settings = loaded(path, methods=METHODS, fold_column="fold")[1]
    study = run_study(read_table(scratch / "data.csv"), settings)
    base, labels = Results(study, settings).loss, study.dataset.labels
    assert base is not None

    values = pd.get_dummies(frame.drop(columns="class")).to_numpy(float)
    probabilities = np.empty((len(frame), 2))
    for fold in range(10):
        trees = HistGradientBoostingClassifier(learning_rate=0.05, random_state=0)
        probabilities[folds == fold] = trees.fit(values[folds != fold], labels[folds != fold]).predict_proba(
            values[folds == fold]
        )
    found = []
    for loss in map(base.with_ratio, RATIOS):
        outcomes = Results(study, settings.changed(losses=loss.as_settings())).outcomes
        decided = (probabilities @ loss.matrix.T).argmin(axis=1)
        found.append([*(outcomes[method].loss for method in METHODS), loss.matrix[decided, labels].sum()])
    return np.array(found)


def main(data: Path, names: list[str], scratch: Path) -> None:
    print(header("Data", *(f"`{method}`" for method in METHODS), "Boosted trees", "`ctk-plus` ÷ trees"))
    found = []
    for name in names or NAMES:
        found.append(np.mean([losses(data_file(data, name), seed, scratch) for seed in SEEDS], axis=0))
        print(
            row(name, *(f"{loss:.0f}" for loss in found[-1][1]), f"{found[-1][1, -2] / found[-1][1, -1]:.2f}"),
            flush=True,
        )
    means = np.exp(np.log(found).mean(axis=0))
    print(
        "",
        header("Costly error", *(f"`ctk-plus` ÷ `{method}`" for method in METHODS[:-1]), "÷ boosted trees"),
        sep="\n",
    )
    for ratio, mean in zip(RATIOS, means, strict=True):
        print(row(ratio, *(f"{mean[-2] / other:.3f}" for other in np.delete(mean, -2))))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), sys.argv[2:], Path(folder))
