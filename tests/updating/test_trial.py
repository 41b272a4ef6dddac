"""The verdict of an update is honest: it compares on cases that neither model learned from."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.lending import LOSSES, month_of_loans

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")


def studied(frame, **settings):
    return tricover.study(
        frame, **{"target": "outcome", "losses": LOSSES, "methods": "ctk-plus", "folds": 3} | settings
    )


def dated(month, **options):
    loans = month_of_loans(month, **options)
    days = np.sort(np.random.default_rng(month).integers(28, size=len(loans)))
    return loans.assign(day=pd.Timestamp(2025, 1, 1) + pd.to_timedelta(28 * month + days, "D"))


def test_without_a_change_at_most_one_update_in_ten_is_called_clearly_better():
    n_switches = 0
    for seed in range(20):
        result = studied(month_of_loans(0, 1500, seed=seed))
        updated = result.update(month_of_loans(1, 700, seed=seed))
        n_switches += updated.summary["update"]["switch"]
        assert updated.verdict.startswith("Switch") == updated.summary["update"]["switch"]
    assert n_switches <= 2


@pytest.mark.parametrize("split", [{}, {"time_column": "day"}, {"group_column": "branch"}], ids=str)
def test_no_model_has_learned_from_a_case_that_it_is_compared_on(split):
    old, new = (frame.assign(branch=frame.index % 40) for frame in (dated(0, rows=600), dated(1, rows=300)))
    result = studied(old, **split)

    study = result.update(new).results.study

    assert len(study.trial.folds) >= 4
    for fold in study.trial.folds:
        training_rows = fold.model.training_rows
        assert fold.held_out.min() >= len(old) and not np.isin(fold.held_out, training_rows).any()
        assert np.isin(np.arange(len(old)), training_rows).all()
        new_training_rows = training_rows[training_rows >= len(old)] - len(old)
        held_out = new.iloc[fold.held_out - len(old)]
        if "time_column" in split:
            assert new["day"].iloc[new_training_rows].max() < held_out["day"].min()
        if "group_column" in split:
            assert not set(new["branch"].iloc[new_training_rows]) & set(held_out["branch"])
    answers = result.score(new).iloc[np.concatenate([fold.held_out for fold in study.trial.folds]) - len(old)]
    assert answers["decision"].tolist() == [study.trial.actions[answer] for answer in study.trial.answers]


def test_a_change_in_the_last_month_is_learned_though_one_time_fold_holds_it_all():
    history = pd.concat([dated(month, rows=800) for month in range(4)])

    updated = studied(history, time_column="day").update(dated(4, rows=1000, brokers_turn_bad=True))

    assert updated.summary["update"]["switch"]


def test_a_numeric_target_is_compared_by_its_errors(tmp_path):
    def sales(seed, slope):
        random = np.random.default_rng(seed)
        price = random.uniform(1, 9, 400)
        return pd.DataFrame({"price": price, "sales": 100 - slope * price + random.normal(size=400)})

    updated = tricover.study(sales(0, 5), target="sales", folds=3).update(sales(1, 8))
    updated.save(tmp_path)

    assert updated.verdict.startswith("Switch to the updated model")
    assert updated.summary["methods"]["previous"]["rmse"] == pytest.approx(3 * np.sqrt(25 + 64 / 12), rel=0.1)
    assert not tricover.load(tmp_path / "study.tricover").verdict.startswith("Switch")


def test_the_comparison_survives_saving_and_follows_other_losses(tmp_path):
    from tricover.project.file import read_project
    from tricover.studies.results import Results

    updated = studied(month_of_loans(0, 600)).update(month_of_loans(1, 600, brokers_turn_bad=True))
    updated.save(tmp_path)
    project = read_project(tmp_path / "study.tricover")
    doubled = project.settings.changed(losses=LOSSES | {"matrix": [[0, 10], [2, 0]]})
    renamed = project.settings.changed(losses=LOSSES | {"actions": ["Yes", "No"]})

    reopened, dearer, other = (
        tricover.StudyResult(Results(project.study, settings)) for settings in (project.settings, doubled, renamed)
    )

    assert reopened.summary["update"] == updated.summary["update"]
    assert dearer.summary["update"]["saving"]["mean"] == pytest.approx(2 * updated.summary["update"]["saving"]["mean"])
    assert "update" not in other.summary
