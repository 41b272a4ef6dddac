import gc
import weakref
from functools import partial

import numpy as np
import pytest

import tricover
from tests.samples import credit_frame
from tricover.models.imputation import ImputationParams
from tricover.scoring.explain import explain_held_out


@pytest.mark.parametrize("method", ["ctk-plus", "knn-cost"])
def test_another_number_of_draws_moves_new_models_but_no_saved_one(method, monkeypatch, tmp_path):
    table = credit_frame(200).dropna()
    blanks = table.head(30).assign(income=np.nan)
    study = partial(tricover.study, table, target="class", folds=2, methods=method, k=15)
    study().write(tmp_path, (), painter=None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover", method)
    before = tricover.load(tmp_path / "model.tricover").score(blanks)["p_bad"]

    _, *other_defaults = ImputationParams.__init__.__defaults__
    monkeypatch.setattr(ImputationParams.__init__, "__defaults__", (2, *other_defaults))

    assert not study().score(blanks, method)["p_bad"].equals(before)
    for name in ("study.tricover", "model.tricover"):
        assert tricover.load(tmp_path / name).score(blanks, method)["p_bad"].equals(before)


def test_nothing_keeps_the_training_rows_once_the_result_is_dropped(tmp_path):
    table = credit_frame(120)
    overrides = [{"when": "age > 60", "action": "bad"}]
    result = tricover.study(table, target="class", folds=2, overrides=overrides)
    result.score(table.head(5), "ctk-plus")
    result.write(tmp_path, (), painter=None)
    explain_held_out(result.results, "ctk", 0)
    study = result.results.study
    references = [weakref.ref(held) for held in (study.table, study.table.columns[0], study.dataset, study.model)]

    del result, study
    gc.collect()

    assert [reference() for reference in references] == [None] * 4


def test_policies_of_one_model_share_its_search_indexes():
    result = tricover.study(credit_frame(120), target="class", folds=2)
    assert result.policy("knn").predictor is result.policy("ctk").predictor
