"""The answer in words: what to do, what that catches, and what it saves."""

import numpy as np
import pytest

import tricover
from tests.samples import FIVE_TO_ONE, WITH_DEFER, credit_frame, decisions_of, study_of
from tricover.reports.study_report import build_report
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.views.measures import model_measure
from tricover.views.plan import percent_words
from tricover.views.verdict import headline, mistake_sentence, unit_sentence, verdict_text

FRAME = credit_frame()
IS_BAD = (FRAME["class"] == "bad").to_numpy()
NOISE = np.random.default_rng(5).normal(size=len(FRAME))  # keeps a made-up target from looking like a leak
METHOD = "ctk-plus"
NAMED = FIVE_TO_ONE.changed(actions=("Approve", "Refuse"))


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return study_of(FRAME, tmp_path_factory.mktemp("study"), losses=NAMED, methods=[METHOD])


def with_settings(results, **changes):
    return Results(results.study, results.settings.changed(**changes))


def test_it_says_what_to_do_what_that_catches_and_what_it_saves(results):
    is_refused = decisions_of(results, METHOD) == "Refuse"
    n_missed = (IS_BAD & ~is_refused).sum()
    n_needless = (~IS_BAD & is_refused).sum()
    cost = 5 * n_missed + n_needless
    cost_of_refusing_all = (~IS_BAD).sum()

    assert headline(results).text == (
        f"Choose “Refuse” for the {is_refused.mean():.0%} of cases most likely to be “bad”. That catches "
        f"{(IS_BAD & is_refused).sum()} of the {IS_BAD.sum()} cases that are “bad”, and costs "
        f"{1 - cost / cost_of_refusing_all:.0%} less than choosing “Refuse” every time."
    )
    assert f"missed {n_missed} of the “bad” cases, and picked {n_needless} of the" in mistake_sentence(results)
    saving = results.saving(METHOD)
    assert verdict_text(results).endswith(f"with a 95% interval of {saving.low:.3f} to {saving.high:.3f}).")


def test_it_does_not_speak_of_the_likeliest_cases_where_an_override_decides_some(results):
    overridden = with_settings(results, overrides=({"when": "income > 5000", "action": "Refuse"},))
    assert "of cases that the model picks" in headline(overridden).text


def test_the_report_and_a_notebook_lead_with_the_same_answer(results):
    assert build_report(results).sections[0].blocks[0] == headline(results)
    assert " ".join(repr(tricover.StudyResult(results)).split()).startswith(headline(results).text)


def test_a_reviewed_case_is_not_counted_as_caught(results):
    results = with_settings(results, losses=WITH_DEFER)
    decisions = decisions_of(results, METHOD)

    assert f"and send another {np.mean(decisions == 'defer'):.0%} to review." in headline(results).text
    assert f"catches {(IS_BAD & (decisions == 'bad')).sum()} of the" in headline(results).text
    assert f"sent {(IS_BAD & (decisions == 'defer')).sum()} of the “bad” cases to review" in mistake_sentence(results)


def test_missing_costs_and_a_missing_unit_are_named(results):
    without_costs = with_settings(results, losses=None)

    assert "fewer mistakes than choosing “good” every time" in headline(without_costs).text
    assert unit_sentence(without_costs).startswith("No costs were given")
    assert unit_sentence(results).startswith("No unit was given")
    assert unit_sentence(with_settings(results, unit="€")) == ""


def test_a_gain_is_stated_as_an_amount_and_not_as_a_percentage(results):
    results = with_settings(results, losses=NAMED.changed(matrix=((2, -4), (0, 0)), gains=True), unit="€")

    assert f"gains €{results.saving(METHOD).mean:.2f}" in headline(results).text
    assert "less than" not in headline(results).text


def test_counts_that_are_scaled_to_another_prior_are_not_stated(results):
    results = with_settings(results, class_shares={"good": 0.9, "bad": 0.1})
    recall = np.mean(decisions_of(results, METHOD)[IS_BAD] == "Refuse")

    assert f"catches {percent_words(recall)} of the cases known to be “bad”" in headline(results).text


def test_many_classes_get_the_accuracy(tmp_path):
    frame = FRAME.assign(**{"class": ((FRAME["age"] + 6 * NOISE).clip(15, 59) // 15).astype(int)})
    results = study_of(frame, tmp_path, task="classify", methods=["knn"], k=15)
    accuracy = np.mean(decisions_of(results, "knn") == frame["class"].astype(str))

    assert headline(results).text.startswith(
        f"Let the model decide each case. That gets {percent_words(accuracy)} of the cases right"
    )


def test_a_number_gets_its_typical_error(tmp_path):
    frame = FRAME.assign(spending=FRAME["age"] + 8 * NOISE)
    results = study_of(frame, tmp_path, target="spending", methods=["knn"], k=15)
    errors = {name: np.sqrt(np.mean((each.answers - results.truth) ** 2)) for name, each in results.outcomes.items()}

    assert headline(results).text.startswith("Use the model to predict “spending”. It is typically off by")
    assert f"has {1 - errors['knn'] / errors['constant']:.0%} less error than" in headline(results).text


def test_it_admits_that_nothing_beats_the_baseline_or_todays_rule(tmp_path):
    frame = FRAME.assign(**{"class": credit_frame(seed=1)["class"]})
    noise = study_of(frame, tmp_path, losses=FIVE_TO_ONE, methods=["knn"], k=1)
    perfect_rule = study_of(
        frame.assign(today=frame["class"]), tmp_path, losses=FIVE_TO_ONE, methods=["knn"], k=1, current="today"
    )

    assert headline(noise).text.startswith("No model clearly beats choosing “bad” every time, so do that.")
    assert mistake_sentence(noise) == ""
    assert headline(perfect_rule).text == "Keep today's rule, since no model clearly beats it."


@pytest.mark.parametrize(
    ("share", "words"),
    [(0, "0%"), (0.0004, "under 0.1%"), (0.004, "0.4%"), (0.28, "28%"), (0.996, "99.6%"), (0.9996, "over 99.9%")],
)
def test_a_percentage_never_rounds_to_all_or_nothing(share, words):
    assert percent_words(share) == words


def test_costs_that_come_to_a_net_gain_are_shown_as_a_gain(results):
    results = with_settings(results, losses=NAMED.changed(matrix=((-20, 40), (0, 0))), unit="€")
    is_approved = decisions_of(results, METHOD) == "Approve"
    gain = (20 * (is_approved & ~IS_BAD).sum() - 40 * (is_approved & IS_BAD).sum()) / len(FRAME)

    assert gain > 1 and results.outcomes[METHOD].loss_per_case == pytest.approx(-gain)
    assert f"(gain per case: €{gain:.1f}; extra gain:" in verdict_text(results)
    assert model_measure(final_policy(results, METHOD)).name == "Gain per case"


def test_a_net_cost_stays_a_cost_although_one_cell_is_a_gain(results):
    results = with_settings(results, losses=NAMED.changed(matrix=((-0.1, 50), (10, 0))))

    assert "(cost per case: " in verdict_text(results)


@pytest.mark.parametrize(("other_action", "title", "meant_action"), [("Refuse", "Review", 2), ("review", "defer", 1)])
def test_deferring_is_called_review_unless_another_action_is(results, other_action, title, meant_action):
    loss = with_settings(results, losses=WITH_DEFER.changed(actions=("Approve", other_action))).loss

    assert (loss.actions[-1], loss.action_titles[-1]) == ("defer", title)
    assert loss.action_indices(["defer", "REVIEW", "other"]) == [2, meant_action, -1]
