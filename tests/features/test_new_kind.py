import numpy as np
import pytest

import tricover
from tests.toys import add_toy_kind, messages


@pytest.fixture(autouse=True)
def toy_kind(monkeypatch):
    add_toy_kind(monkeypatch)


def test_a_kind_from_one_file_is_found_studied_saved_and_exported(tmp_path):
    result = tricover.study(messages(), target="class", folds=3)
    assert [attribute.name for attribute in result.results.study.dataset.schema.attributes] == [
        "message (words)",
        "noise",
    ]
    assert result.results.outcomes["knn"].classification_metrics.error_rate < 0.05

    result.write(tmp_path, (), painter=None)
    assert "message" in (tmp_path / "report.html").read_text("utf-8")
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")
    new = messages(50, seed=1)
    expected = result.score(new)
    assert (expected["decision"] == new["class"]).all()
    assert expected["reason_1"].str.startswith("message (words)").all()
    for name in ("study.tricover", "model.tricover"):
        assert tricover.load(tmp_path / name).score(new).equals(expected)


def test_each_fold_fits_its_encoder_on_its_own_training_rows():
    table = messages(are_telling=False)
    results = tricover.study(table, target="class", folds=4, methods="knn", split="random").results
    own_words = np.array([message.split()[1] for message in table["message"]])
    for fold in results.folds:
        (encoder,) = fold.model.encoders
        assert encoder.word_means.keys() - {"meet", "today"} == set(own_words[fold.model.training_rows])
        assert encoder.word_means.keys().isdisjoint(own_words[fold.held_out])
    assert results.outcomes["knn"].classification_metrics.error_rate > 0.3


def test_the_order_of_the_rows_changes_no_decision():
    table = messages()
    shuffled = table.sample(frac=1, random_state=0)
    first, second = (tricover.study(rows, target="class", folds=3, methods="ctk") for rows in (table, shuffled))
    assert second.decisions["fold"].tolist() == first.decisions["fold"][shuffled.index].tolist()
    assert second.decisions["ctk"].tolist() == first.decisions["ctk"][shuffled.index].tolist()


def test_an_unknown_kind_is_refused_with_the_known_ones():
    with pytest.raises(tricover.InputError, match=r"cannot be “word”.*“auto”, “category”, .*“text”, “words”"):
        tricover.study(messages(), target="class", columns={"message": {"kind": "word"}})
