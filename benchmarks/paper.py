"""The paper's three experiments, as a page of the docs: python -m benchmarks.paper DATA > docs/paper.md"""

import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.measuring import data_file, header, loaded, row
from tricover.arrays import Floats
from tricover.settings.study import Settings
from tricover.studies.curves import COST_RATIOS, loss_by_k, metrics_at
from tricover.studies.paper import PAPER_K_RANGE, with_paper_settings
from tricover.studies.results import Results
from tricover.studies.running import run_study

RULES: tuple[str, ...] = ("ncp", "nbp", "gp", "ctk")
NAMES = {"spambase": "Spambase", "ads": "Ads", "chess": "Chess", "wpbc": "WPBC"}
SEEDS = (0, 1, 2)
KS = np.array(Settings(k_range=PAPER_K_RANGE).ks)

INTRODUCTION = """# Reproducing the paper

Wang, Zhang, Chen and Zhao (2016), "Cost-Sensitive Three-Way Decision Model for Boundary Region Processing with
K-Nearest Neighbors", compare four rules on the same boundary cases. To repeat their experiments in the window:

1. Open a data set, such as Spambase, and choose its target.
2. In **Results > Compare**, tick **Use the paper's settings**, and press **Run**.
3. Open **Cost curves**, and choose the method **Cost-aware covers**. **Show** lists the three experiments, and
   **The three radius rules** compares the rules' boundary sizes and losses.

The check box selects the four rules and the settings below. It keeps any costs that you entered. Otherwise, with two
classes, a mistake on the larger class costs 5 and the other costs 1. On WPBC the paper's costly class is the smaller
one, so enter those costs yourself. Unticking the box restores the defaults, and keeps the costs.

Our copy of the paper lacks its figures, so only its findings can be checked. This page is the output of

    python -m benchmarks.paper DATA > docs/paper.md

where DATA is the folder described in [Benchmarks](benchmarks.md). Figures are means over seeds 0, 1 and 2 of ten-fold
cross-validation, with the `own-class` radius and losses of 5 and 1. Three settings depart from TriCover's defaults:

| Setting | Here, as in the paper | Default |
| --- | --- | --- |
| Each column's `scaling` | `min-max` | `auto`, which leaves outliers out of the scale |
| `k_range` | `[7, 43, 2]`: odd K from 7 to 43 | Every K from 1 to 43 |
| `split` | `random` | `auto`, which holds duplicate rows out together |
"""


@dataclass(frozen=True)
class Findings:
    """Means over the seeds. Arrays end in one entry for each rule."""

    cases: float
    best_k: int
    losses: Floats  # at the best K
    chosen_loss: float  # of ctk, with K chosen inside the training rows
    high_cost: Floats
    error_rates: Floats
    by_ratio: Floats  # (ratios, 2): high-cost errors and error rate of ctk at K = 13


def measure(path: Path) -> Findings:
    table, settings = loaded(path)
    settings = with_paper_settings(settings, table)
    runs = [Results(run_study(table, seeded), seeded) for seeded in (settings.changed(seed=seed) for seed in SEEDS)]
    best_k = int(KS[np.mean([loss_by_k(run, "ctk", True)[KS - 1] for run in runs], axis=0).argmin()])

    def means(method: str, k: int | None, ratio: float | None = None) -> Floats:
        all_metrics = [metrics_at(run, method, k, ratio, boundary_only=True) for run in runs]
        return np.asarray(np.mean([(t.loss, t.high_cost_errors, t.error_rate, t.cases) for t in all_metrics], axis=0))

    losses, high_cost, error_rates, cases = np.transpose([means(rule, best_k) for rule in RULES])
    by_ratio = np.array([means("ctk", 13, ratio)[1:3] for ratio in COST_RATIOS])
    return Findings(cases[0], best_k, losses, means("ctk", None)[0], high_cost, error_rates, by_ratio)


def verdicts(found: dict[str, Findings]) -> list[tuple[str, dict[str, bool]]]:
    three = {name: found[name] for name in ("Spambase", "Ads", "Chess")}
    wpbc, lowest = found["WPBC"], {name: found[name] for name in ("Chess", "WPBC")}
    return [
        ("`ctk` has the least boundary loss", {name: f.losses.argmin() == 3 for name, f in three.items()}),
        ("`ctk` has the fewest high-cost errors", {name: f.high_cost.argmin() == 3 for name, f in three.items()}),
        ("`ctk` loses within 1 of the best rule", {"WPBC": wpbc.losses[3] <= wpbc.losses[:3].min() + 1}),
        ("The best K is 7 (31 on WPBC)", {name: f.best_k == (31 if f is wpbc else 7) for name, f in found.items()}),
        (
            "Its error rate is near the best rule's (read as within 5 points)",
            {name: f.error_rates[3] <= f.error_rates.min() + 0.05 for name, f in found.items()},
        ),
        ("Its error rate is the lowest", {name: f.error_rates.argmin() == 3 for name, f in lowest.items()}),
        (
            "A rising cost drives high-cost errors toward 0 (read as under a fifth)",
            {name: f.by_ratio[-1, 0] < f.by_ratio[0, 0] / 5 for name, f in found.items()},
        ),
        (
            "A rising cost drives the error rate up",
            {name: f.by_ratio[-1, 1] > f.by_ratio[0, 1] for name, f in found.items()},
        ),
    ]


def main(data: Path) -> None:
    found = {title: measure(data_file(data, name)) for name, title in NAMES.items()}
    rules = [f"`{rule}`" for rule in RULES]
    print(INTRODUCTION, "## Which findings hold\n", header("The paper finds", "Holds on", "Does not hold on"), sep="\n")
    for finding, holds in verdicts(found):
        print(
            row(finding, *(", ".join(name for name in holds if holds[name] == side) or "–" for side in (True, False)))
        )

    print("\n## 1. Boundary loss\n")
    print("The best odd K from 7 to 43 is picked on the held-out loss, as in the paper, which flatters `ctk`.")
    print("The last column chooses among the same K inside the training rows, as TriCover does by default.\n")
    print(header("Data", "Boundary cases", *rules, "Best K", "`ctk`, K chosen in training"))
    for name, f in found.items():
        print(row(name, f"{f.cases:.0f}", *(f"{loss:.1f}" for loss in f.losses), f.best_k, f"{f.chosen_loss:.1f}"))

    print("\n## 2. High-cost errors and error rate at the best K\n", header("Data", *rules), sep="\n")
    for name, f in found.items():
        print(row(name, *(f"{count:.1f}, {rate:.1%}" for count, rate in zip(f.high_cost, f.error_rates, strict=True))))

    shown = (1, 2, 5, 10, 20)
    print("\n## 3. The same for `ctk` at K = 13, as the high cost rises\n", header("Data", *map(str, shown)), sep="\n")
    for name, f in found.items():
        print(row(name, *("{:.1f}, {:.1%}".format(*f.by_ratio[ratio - 1]) for ratio in shown)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
