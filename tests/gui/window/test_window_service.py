"""A model in service, by clicks: it stays live until it is replaced, and is replaced on evidence."""

import pandas as pd
import pytest

import tricover
from tests.gui.window.test_window_health import open_view
from tests.lending import LOSSES, loss_per_case, month_of_loans
from tests.samples import saved
from tricover.scoring.explain import explain_scored

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")


@pytest.fixture
def lender(user, tmp_path):
    user.open(saved(month_of_loans(0, 1500), tmp_path, "history.csv"))
    user.run(target="outcome", losses=LOSSES, methods=("ctk-plus", "knn-cost"), protect=("sex",))
    return user


def score(user, loans, path):
    tab = user.page("use")
    user.will_pick(saved(loans.drop(columns="outcome"), path.parent, path.name))
    user.click(tab.file_button)
    batch = user.document.project.batches[-1]
    return batch, pd.Series([batch.loss.actions[answer] for answer in batch.decisions.answers])


def add_outcomes(user, outcomes, path):
    tab = user.page("use")
    open_view(user, tab, tab.health)
    user.will_pick(saved(outcomes, path.parent, path.name))
    user.click(tab.health.outcomes_button)
    return tab.worklist.status.label.text()


def save_and_reopen(user, new_user, path):
    user.will_pick(path)
    user.press("Ctrl+S")
    user.window.close_without_asking()
    next_user = new_user()
    next_user.open(path)
    return next_user


def model_page(user):
    tab = user.page("use")
    open_view(user, tab, tab.model)
    return tab.model


def live_id(user):
    return user.document.project.live_models[-1].id


def test_a_year_by_clicks_with_a_save_and_a_reopen_between_months(lender, new_user, tmp_path):
    user = lender
    path = tmp_path / "loans.tricover"
    model_ids = []
    losses = {}
    for month in range(1, 13):
        loans = month_of_loans(month, 800, brokers_turn_bad=month >= 4)
        batch, decisions = score(user, loans, tmp_path / f"month-{month}.csv")
        model_ids.append(batch.policy.identity.id)
        losses[month] = loss_per_case(decisions, loans["outcome"])
        status = add_outcomes(
            user, loans.loc[decisions == "Approve", ["loan_id", "outcome"]], tmp_path / "outcomes.csv"
        )
        assert model_ids[-1] in user.page("use").health.page.text()
        if month == 4:
            assert "“channel” = broker" in status
            user.click(model_page(user).update_button)
            assert "month-4.csv" in user.answer("Add them")
            assert user.document.table.rows == 1500 + 4 * 800 and user.settings.protect == ("sex",)
            assert user.window.workspace.page_name == "answer" and live_id(user) == model_ids[0]
        user = save_and_reopen(user, new_user, path)
        if month == 4:  # the candidate and its verdict have waited in the file
            assert tricover.StudyResult(user.document.results).verdict.startswith("Switch to the updated model")
            assert tricover.load(path).model_id == model_ids[0]
            user.click(user.window.workspace.state.live_button)
            assert not user.window.workspace.state.live_button.isVisible()

    assert model_ids == [model_ids[0]] * 4 + [live_id(user)] * 8 and live_id(user) != model_ids[0]
    assert tricover.load(path).model_id == live_id(user)
    fifth_month = month_of_loans(5, 800, brokers_turn_bad=True)
    unchanged = tricover.load(path).score(fifth_month, "previous")["decision"]
    assert losses[5] < 0.8 * loss_per_case(unchanged, fifth_month["outcome"])
    first_batch = user.document.project.batches[0]
    why = explain_scored(first_batch, 0)
    assert why.policy.identity.id == model_ids[0]
    assert why.probabilities.tolist() == first_batch.decisions.probabilities[0].tolist()


def test_run_and_other_losses_make_a_candidate_and_the_user_can_switch_and_go_back(lender, tmp_path):
    user = lender
    loans = month_of_loans(1, 300)
    _, first_decisions = score(user, loans, tmp_path / "may.csv")
    first_id = live_id(user)

    user.document.edit("", losses=LOSSES | {"matrix": [[0, 20], [1, 0]]})
    user.run(methods=("ctk-plus", "knn-cost"), seed=1)
    batch, decisions = score(user, loans, tmp_path / "june.csv")
    assert batch.policy.identity.id == first_id and decisions.equals(first_decisions)
    model = model_page(user)
    assert first_id in model.page.text() and "A candidate is waiting" in model.page.text()
    assert not user.window.workspace.state.isVisible()

    user.click(model.switch_button)
    assert not model.switch_button.isVisible()
    batch, decisions = score(user, loans, tmp_path / "july.csv")
    assert batch.policy.identity.id == live_id(user) != first_id
    assert (decisions == "Refuse").sum() > (first_decisions == "Refuse").sum()

    user.click(model_page(user).back_button)
    batch, decisions = score(user, loans, tmp_path / "august.csv")
    assert batch.policy.identity.id == first_id and decisions.equals(first_decisions)


def test_another_method_can_be_tried_on_a_file_and_then_be_made_live(lender, tmp_path):
    user = lender
    score(user, month_of_loans(1, 50), tmp_path / "may.csv")
    first_id = live_id(user)
    tab = user.page("use")

    user.choose(model_page(user).choice, user.document.results.methods["knn-cost"].title())
    batch, _ = score(user, month_of_loans(1, 50), tmp_path / "may.csv")
    assert batch.policy.method_name == "knn-cost" and live_id(user) == first_id
    user.click(model_page(user).live_button)

    assert live_id(user) == batch.policy.identity.id and tab.model.choice.currentText().startswith("Live")
    user.will_pick(tmp_path / "model.tricover")
    user.menu("export_model")
    assert live_id(user) in user.answer("Export model")
    assert tricover.load(tmp_path / "model.tricover").model_id == live_id(user)


def test_a_merged_file_is_offered_to_the_open_project_and_keeps_its_protection(lender, tmp_path):
    user = lender
    score(user, month_of_loans(1, 50), tmp_path / "may.csv")
    history = user.document.table

    user.open(saved(pd.concat([month_of_loans(0, 1500), month_of_loans(1, 400)]), tmp_path, "merged.csv"))
    user.answer("Discard")
    user.answer("Replace the data")

    assert user.document.table.rows == 1900 and user.settings.protect == ("sex",)
    assert len(user.document.project.batches) == 1 and len(user.document.results.study.trial.answers) == 400
    assert user.document.source == tmp_path / "merged.csv"
    user.menu("undo")
    assert user.document.table is history and user.document.source == tmp_path / "history.csv"


def test_a_file_that_does_not_fit_gets_one_message_and_changes_nothing(lender, tmp_path):
    user = lender
    project = user.document.project
    user.will_pick(saved(month_of_loans(1, 100).replace({"bad": "default"}), tmp_path, "june.csv"))

    user.press("Ctrl+U")

    assert "“default”" in user.answer("Close")
    assert user.document.project is project


def test_two_people_who_make_different_models_live_are_asked(lender, new_user, tmp_path):
    path = tmp_path / "loans.tricover"
    score(lender, month_of_loans(1, 50), tmp_path / "may.csv")
    first = save_and_reopen(lender, new_user, path)
    second = new_user()
    second.open(path)
    first.document.make_live("knn-cost")
    first.wait()
    first.press("Ctrl+S")

    second.press("Ctrl+S")
    assert "a different live model" in second.answer("Keep the saved version")

    assert live_id(second) == live_id(first) == tricover.load(path).model_id
    assert tricover.load(path).policy().method_name == "knn-cost"
