"""What a study states, beside what fresh cases then cost: python -m benchmarks.honesty [RUNS] [NAME ...]"""

import sys
from typing import Any

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

import tricover
from benchmarks import situations
from benchmarks.measuring import header, row
from benchmarks.situations import Situation
from tricover.scoring.reference import reference_stats

# By name: the situation, the loss of accepting a bad case (refusing a good one costs 1), and further settings.
TRIALS: dict[str, tuple[Situation, float, dict[str, Any]]] = {
    "independent": (situations.independent(), 5, {}),
    "dated": (situations.dated, 5, {}),
    "few-categories": (situations.few_categories, 5, {}),
    "customers": (situations.customers(), 5, {}),
    "customers-no-id": (situations.customers(has_id=False), 5, {}),
    "copies": (situations.customers(jitter=0, has_id=False), 5, {}),
    "drifting": (situations.drifting, 5, {}),
    "ratio-50": (situations.independent(500, -4.0), 50, {}),
    "ratio-500": (situations.independent(500, -4.9), 500, {}),
    "customers-50": (situations.customers(), 50, {}),
    "noise": (situations.independent(400, -1.6, 0), 5, {}),
    "noise-sites": (situations.noisy_sites, 5, {}),
    "noise-ignoring": (situations.wide_noise, 5, {"drop_irrelevant": True}),
}


COLUMNS = dict.fromkeys(("stated", "real", "logistic"), ".3f") | dict.fromkeys(
    ("not random", "interval holds", "claims", "claims, loses", "far"), ".0%"
)


def losses_at(ratio: float) -> dict[str, Any]:
    return {"classes": ["good", "bad"], "matrix": [[0, ratio], [1, 0]]}


def real_loss(refused: Any, fresh: pd.DataFrame, ratio: float) -> float:
    return float(np.where(refused, fresh["class"] == "good", ratio * (fresh["class"] == "bad")).mean())


def one_run(name: str, seed: int) -> dict[str, float]:
    situation, ratio, settings = TRIALS[name]
    table, fresh = situation(np.random.default_rng(seed))
    found = tricover.study(table, target="class", losses=losses_at(ratio), methods=["knn-cost", "ctk-plus"], **settings)
    results, attributes = found.results, [column for column in table.columns if column.startswith("x")]
    method = min(results.methods.values(), key=lambda own: own.preference).name
    scored = {own: found.score(fresh.drop(columns="class"), own) for own in {method, results.recommended, "constant"}}
    real = {own: real_loss(frame["decision"] == "bad", fresh, ratio) for own, frame in scored.items()}
    peer = LogisticRegression().fit(pd.get_dummies(table[attributes]), table["class"] == "bad")
    risks = peer.predict_proba(pd.get_dummies(fresh[attributes]))[:, 1]
    saving, is_claimed = results.saving(method), results.saving(results.recommended).low > 0
    return {
        "not random": results.study.splitting.kind != "random",
        "stated": reference_stats(results, method).loss_per_case,
        "real": real[method],
        "logistic": real_loss(risks > 1 / (1 + ratio), fresh, ratio),
        "interval holds": saving.low <= real["constant"] - real[method] <= saving.high,
        "claims": is_claimed,
        "claims, loses": is_claimed and real[results.recommended] > min(real_loss(all, fresh, ratio) for all in (0, 1)),
        "far": scored[method]["notice"].astype(str).str.contains("far from").mean(),
    }


def blank_attribute(seed: int) -> dict[str, float]:
    table, fresh = situations.independent(2000)(np.random.default_rng(seed))
    model = tricover.CostSensitiveClassifier(losses_at(5)).fit(table.drop(columns="class"), table["class"])
    decided = model.decide(fresh := fresh[:4000].assign(x0=np.nan))
    return {"stated": decided["expected_loss"].mean(), "real": real_loss(decided["decision"] == "bad", fresh, 5)}


def main(runs: int, names: list[str]) -> None:
    print(header("Situation", *COLUMNS))
    for name in names:
        found = [blank_attribute(seed) if name == "blank" else one_run(name, seed) for seed in range(runs)]
        means = pd.DataFrame(found).mean()
        cells = [format(means[key], style) if key in means else "" for key, style in COLUMNS.items()]
        print(row(name, *cells), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40, sys.argv[2:] or [*TRIALS, "blank"])
