import numpy as np
import pytest

from tests.samples import FIVE_TO_ONE, WITH_DEFER, credit_frame, decisions_of, study_of
from tricover.settings.cleaning import Cleaning
from tricover.settings.study import Settings
from tricover.studies.history import record_run
from tricover.studies.results import Results
from tricover.views.amounts import amount
from tricover.views.blocks import Text
from tricover.views.changes import changes_between
from tricover.views.content import Field, order_of
from tricover.views.grounds import supporting_sentences
from tricover.views.matrices import confusion, confusion_cases
from tricover.views.runs import runs_compared
from tricover.views.summary import key_figures


def words(blocks):
    return " ".join(block.text for block in blocks if isinstance(block, Text))


def test_gains_are_shown_as_gains(tmp_path):
    gains = FIVE_TO_ONE.changed(matrix=((2, -4), (0, 0)), gains=True)
    results = study_of(credit_frame(), tmp_path, losses=gains, methods=["knn-cost"], unit="€")
    figure, gain = key_figures(results).figures[0], -results.outcomes["knn-cost"].loss_per_case
    assert (figure.name, figure.lines) == ("Gain per case", (f"€{amount(gain)}",))


def test_the_grounds_say_when_methods_cannot_be_told_apart(tmp_path):
    said = " ".join(supporting_sentences(study_of(credit_frame(), tmp_path, methods=["knn", "knn-weighted"], k=1)))
    assert "is not clearly better than Nearest neighbours (knn)" in said


def test_runs_are_compared_unless_the_costs_changed(tmp_path):
    first = study_of(credit_frame(), tmp_path, losses=FIVE_TO_ONE, methods=["knn-cost"])
    runs = [
        record_run(Results(first.study, first.settings.changed(losses=own))) for own in (FIVE_TO_ONE, WITH_DEFER, None)
    ]
    assert "95% interval" in words(runs_compared(runs, 0, 1))
    assert "cannot be compared" in words(runs_compared(runs, 1, 2))


def test_changes_are_put_in_words():
    before = Settings(losses=FIVE_TO_ONE)
    after = before.changed(losses=WITH_DEFER, k=7, cleaning=Cleaning(tomek="both"))
    assert changes_between(before, after.with_columns(["season", "month"], table="cyclic")) == [
        "Category table of “season”, “month” changed from auto to cyclic.",
        "Review was turned on.",
        "K changed from auto to 7.",
        "Tomek links changed from off to both.",
    ]


@pytest.mark.parametrize(
    "name", sorted(set(Settings.model_fields) - {"version", "reading", "losses", "cleaning", "columns"})
)
def test_every_setting_has_words_for_its_change(name):
    assert len(changes_between(Settings(), Settings().model_copy(update={name: 77}))) == 1


def test_empty_cells_sort_last_either_way():
    field = Field("name", np.array([0, -1, 1, 2, 1]), ["b", "C", "a"])
    assert (list(order_of(field)), list(order_of(field, descending=True))) == ([3, 0, 2, 4, 1], [2, 4, 0, 3, 1])


def test_amounts_read_well_at_any_size():
    assert [amount(value) for value in (5.0, 0.12345, 12345.6, -0.0, 1.234e-9)] == [
        "5",
        "0.123",
        "12,346",
        "0",
        "1.23e-09",
    ]


def test_each_cell_of_a_large_confusion_matrix_leads_to_its_cases(tmp_path):
    frame = credit_frame().assign(**{"class": lambda own: (own["age"] // 6).astype(int)})
    results = study_of(frame, tmp_path, task="classify", methods=["knn"], k=3)
    actions, *columns = confusion(results, "knn")[1].sheet.fields
    assert [int(field.name) for field in columns] == sorted(set(frame["class"]))
    for column, field in enumerate(columns, 1):
        for line, count in enumerate(field.values):
            rows = confusion_cases(results, "knn", line, column)
            assert list(frame["class"][rows]) == [int(field.name)] * count
            assert list(decisions_of(results, "knn")[rows]) == [actions.shown(line)] * count
