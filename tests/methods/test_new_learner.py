import tricover
from tests.samples import credit_frame
from tests.toys import add_toy_learner

LOSSES = {"classes": ["good", "bad"], "matrix": [[0, 5], [1, 0]], "defer": [0.4, 0.4]}


def test_a_learner_from_one_file_gets_losses_capacities_saving_and_export_for_free(monkeypatch, tmp_path):
    add_toy_learner(monkeypatch)
    table = credit_frame(300)
    result = tricover.study(table, target="class", losses=LOSSES, review_budget=0.1, folds=3, methods="centroids")
    outcomes = result.results.outcomes
    assert outcomes["centroids"].classification_metrics.deferred == 30

    result.write(tmp_path, (), painter=None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover", method="centroids")
    expected = result.score(table.head(40), method="centroids")
    assert set(expected["decision"]) == {"good", "bad", "defer"}
    for name in ("study.tricover", "model.tricover"):
        assert tricover.load(tmp_path / name).score(table.head(40), method="centroids").equals(expected)
