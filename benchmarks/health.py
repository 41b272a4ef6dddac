"""How often the health check cries wolf, and how often it finds a shift: python -m benchmarks.health FOLDER

Each set is halved at random. One half is studied, and the scored files are drawn from the other.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd

import tricover
from benchmarks.held_out import data_sets
from benchmarks.measuring import header, loss_file, row
from tricover.scoring.health import Health, health_of
from tricover.settings.reading import Reading

HALVINGS, FILES = 2, 10
SIZES = (100, 300, 1000)


def shares(path: Path, seed: int) -> list[float]:
    table = pd.read_csv(path).sample(frac=1, random_state=seed)
    old, new = table[: len(table) // 2], table[len(table) // 2 :]
    found = tricover.study(old, target="class", losses=loss_file(path), methods=["ctk-plus"])

    def health(file: pd.DataFrame) -> Health:
        return health_of(found.batch(file, "ctk-plus", None, Reading()))

    def files(size: int) -> list[pd.DataFrame]:
        return [new.sample(min(size, len(new)), random_state=number) for number in range(FILES)]

    numbers = [drift for drift in health(new).drifts if drift.attribute.is_number]
    name = max(numbers, key=lambda drift: drift.reliance).attribute.name
    shifted = [health(file.assign(**{name: file[name] + old[name].std() / 2})) for file in files(1000)]
    spoilt = [health(file.assign(**{name: file[name] * factor})) for file in files(100) for factor in (np.nan, 1000)]
    return [
        *(float(np.mean([health(file).status != "ok" for file in files(size)])) for size in SIZES),
        float(np.mean([own.status != "ok" and own.drifts[0].attribute.name == name for own in shifted])),
        float(np.mean([own.status == "broken" for own in spoilt])),
    ]


if __name__ == "__main__":
    print(
        header("Data", *(f"Not ok, {size:,} rows" for size in SIZES), "Shift named first", "Blank or × 1,000: broken")
    )
    means = {}
    for name, path in data_sets(Path(sys.argv[1])).items():
        means[name] = np.mean([shares(path, seed) for seed in range(HALVINGS)], axis=0)
        print(row(name, *(f"{share:.0%}" for share in means[name])), flush=True)
    print(row("Mean", *(f"{share:.1%}" for share in np.mean(list(means.values()), axis=0))))
