import runpy
from pathlib import Path

import pytest

from tricover.methods import registry
from tricover.reports.study_report import build_report
from tricover.views.blocks import Bullets
from tricover.views.names import label_of
from tricover_gui.widgets.method_picker import MethodChoice


@pytest.fixture
def toy_method(monkeypatch):
    registry.all_methods()
    monkeypatch.setattr(registry, "_REGISTERED", list(registry._REGISTERED))
    runpy.run_path(str(Path(__file__).parents[2] / "methods/toy_method.py"))


def test_a_method_from_one_file_is_in_the_study_the_window_and_the_report(toy_method, analyst):
    assert analyst.panel.methods.boxes["second-nearest"].isChecked()
    analyst.run(methods=())
    results = analyst.document.results
    assert 0 < results.outcomes["second-nearest"].tally.error_rate < 0.4
    analyst.choose(analyst.tab("cases").findChild(MethodChoice), label_of(results.methods["second-nearest"]))
    assert analyst.document.method == "second-nearest"
    listed = [block for part in build_report(results).sections for block in part.blocks if isinstance(block, Bullets)]
    assert any("The class of the second nearest row." in item for block in listed for item in block.items)
