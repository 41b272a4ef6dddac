"""A learner and a kind of column, each from one file of its own, are in the window and the report."""

import pytest

from tests.gui.sheet_clicks import column_text
from tests.samples import saved
from tests.toys import add_toy_kind, add_toy_learner, messages
from tricover.reports.study_report import build_report
from tricover.views.blocks import Bullets


@pytest.fixture
def toy_learner(monkeypatch):
    add_toy_learner(monkeypatch)


@pytest.fixture
def toy_kind(monkeypatch):
    add_toy_kind(monkeypatch)


def test_a_new_learner(toy_learner, analyst):
    assert analyst.page("compare").methods.boxes["centroids"].isChecked()
    analyst.run(methods=())
    results = analyst.document.results
    assert 0 < results.outcomes["centroids"].classification_metrics.error_rate < 0.4
    analyst.choose(analyst.window.workspace.results.method, results.methods["centroids"].title())
    assert analyst.document.method == "centroids"
    listed = [block for part in build_report(results).sections for block in part.blocks if isinstance(block, Bullets)]
    assert any("The class whose mean lies nearest." in item for block in listed for item in block.items)


def test_a_new_kind_of_column(toy_kind, user, tmp_path):
    user.open(saved(messages(), tmp_path))
    editor = user.select_column("message")
    attributes = user.column_list()
    assert (column_text(attributes, "Role")[0], column_text(attributes, "Values")[0]) == ("Predictor", "Words")
    user.choose(editor.kind, "Words")
    assert user.settings.column("message").kind == "words"

    user.run(target="class", methods=("ctk-plus",))
    results = user.document.results
    assert results.outcomes["ctk-plus"].classification_metrics.error_rate < 0.05
    user.page("data")
    user.wait_for(lambda: attributes.sheet.fields[-2].name == "Reliance")
    assert float(column_text(attributes, "Reliance")[0].removesuffix("%")) > 95
    user.page("map")
    user.document.select(results.cases[:1])
    user.wait()
    assert not user.dialogs
