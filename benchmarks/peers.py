"""Whole jobs beside their peers: python -m benchmarks.peers DATA [lightgbm|catboost|text|one-case] [NAME ...]"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

import pandas as pd
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OrdinalEncoder

import tricover
from benchmarks.flights import flights_file
from benchmarks.measuring import TRICOVER, data_file, header, loss_file, row, run_command, study_options, timed

BUSINESS = ("attrition", "mortgage", "email", "credit", "churn", "remote", "caravan", "lending")
MONEY = ("tv", "deposits", "cards")
ACCESS = "access"  # all of its attributes are codes, which the peer must be told
FLIGHTS = "flights"  # it is generated
SCRIPT = (sys.executable, Path(__file__).with_name("boosting_script.py"))
TEXT_SCRIPT = (sys.executable, Path(__file__).with_name("text_script.py"))


def studies(data: Path, peer: str, names: list[str], scratch: Path) -> None:
    print(header("Data", "`tricover study`", f"The {peer} script", "Ratio"))
    ratios = {}
    for name in names:
        path = flights_file(scratch / "flights.csv") if name == FLIGHTS else data_file(data, name)
        columns = pd.read_csv(path, nrows=1).columns.drop("class")
        costs = [f"--ignore={column}" for column in columns if column.startswith("cost_")]
        codes = list(columns) if name == ACCESS else []
        command = (*TRICOVER, "study", path, *study_options(path), *costs, "--out", scratch / name)
        ours = median(run_command(*command)[0] for _ in range(3))
        theirs = median(run_command(*SCRIPT, peer, path, *codes)[0] for _ in range(3 if peer == "lightgbm" else 1))
        ratios[name] = ours / theirs
        print(row(name, f"{ours:.1f} s", f"{theirs:.1f} s", f"{ratios[name]:.2f}"), flush=True)

    if ratios.keys() >= {*BUSINESS, *MONEY}:
        print(row("Mean of business and money", "", "", f"{mean(ratios[name] for name in BUSINESS + MONEY):.2f}"))
    print(row("Worst", "", "", f"{max(ratios.values()):.2f}"))


def text_studies(data: Path, names: list[str], scratch: Path) -> None:
    print(header("Data", "`tricover study`", "The TF-IDF script", "Ratio"))
    for name in names:
        path = data_file(data, name)
        command = (*TRICOVER, "study", path, *study_options(path), "--out", scratch / name)
        ours = median(run_command(*command)[0] for _ in range(3))
        theirs = median(run_command(*TEXT_SCRIPT, path)[0] for _ in range(3))
        print(row(name, f"{ours:.1f} s", f"{theirs:.1f} s", f"{ours / theirs:.2f}"), flush=True)


def one_case(data: Path, names: list[str], scratch: Path) -> None:
    print(header("Data", "scikit-learn's pipeline", "`score` of a DataFrame", "Of a dict", "An estimator's `predict`"))
    for name in names:
        path = data_file(data, name)
        rows = pd.read_csv(path)
        costs = [column for column in rows.columns if column.startswith("cost_")]
        result = tricover.study(rows, target="class", losses=loss_file(path), ignore=costs)
        tricover.export(result, scratch / f"{name}.tricover")
        model = tricover.load(scratch / f"{name}.tricover")

        truth = rows.pop("class")
        encoder = make_column_transformer(
            (OrdinalEncoder(), make_column_selector(dtype_exclude="number")), remainder="passthrough"
        )
        pipeline = make_pipeline(encoder, HistGradientBoostingClassifier()).fit(rows, truth)
        classifier = tricover.CostSensitiveClassifier(loss_file(path), ignore=costs).fit(rows, truth)

        case = rows[:1]
        works = [
            partial(pipeline.predict_proba, case),
            partial(model.score, case),
            partial(model.score, case.to_dict("records")[0]),
            partial(classifier.predict, case),
        ]
        theirs, *ours = _milliseconds_in_turns(works)
        print(row(name, f"{theirs:.1f} ms", *(f"{time:.1f} ms ({time / theirs:.2f})" for time in ours)), flush=True)


def _milliseconds_in_turns(works: Sequence[Callable[[], object]]) -> list[float]:
    """Return each one's median time. They take turns, so that a busy spell of the machine slows all alike."""
    rounds = [[timed(work, repeats=25)[0] for work in works] for _ in range(9)]
    return [1000 * median(seconds) for seconds in zip(*rounds, strict=True)]


if __name__ == "__main__":
    job = sys.argv[2] if sys.argv[2:] else "lightgbm"
    with TemporaryDirectory() as folder:
        if job == "one-case":
            one_case(Path(sys.argv[1]), sys.argv[3:] or ["credit", "churn", "lending"], Path(folder))
        elif job == "text":
            text_studies(Path(sys.argv[1]), sys.argv[3:] or ["sms", "apps"], Path(folder))
        else:
            studies(Path(sys.argv[1]), job, sys.argv[3:] or [*BUSINESS, *MONEY, ACCESS, FLIGHTS], Path(folder))
