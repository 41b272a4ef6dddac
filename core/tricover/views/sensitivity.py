"""How the saving and the actions change if a cost is halved or doubled, in sentences and a table."""

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.decision.costs import Cost
from tricover.studies.results import BASELINE, Results
from tricover.studies.sensitivity import Scenario, Sensitivity, cost_sensitivity
from tricover.studies.subgroups import MAX_ACTIONS
from tricover.text import tr
from tricover.views.amounts import amount_style, with_unit
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, number_field, text_field
from tricover.views.costs import cost_title
from tricover.views.measures import Measure, study_measure
from tricover.views.names import method_title, rival_words


def sensitivity_title(results: Results) -> str:
    """Return the title of the section."""
    return tr("Sensitivity to the gains") if results.loss.is_gain else tr("Sensitivity to the costs")


def sensitivity_blocks(results: Results) -> list[Block]:
    """Return the section, which is empty for a regression and for a study of the baseline alone."""
    if results.loss.task == "regress":
        return []
    sensitivity = cost_sensitivity(results)
    if sensitivity is None:
        return []
    loss = results.action_loss
    scenarios = [sensitivity.stated, *sensitivity.scenarios]
    name_field = text_field(tr("Scenario"), [_scenario_title(loss, scenario) for scenario in scenarios])
    saving_sheet = Sheet(
        study_measure(results).saving_name, (name_field, *_saving_fields(study_measure(results), scenarios))
    )
    action_sheet = Sheet(tr("Share of each action"), (name_field, *_action_fields(loss, scenarios)))
    saving_note = tr(
        "All figures are per case. The last column shows what happens if the changed amount is the true one, but you "
        "go on deciding with the amount that you entered."
    )
    return [
        Text(" ".join(_introduction(results, sensitivity))),
        Text(" ".join(_conclusion(results, sensitivity))),
        Text(saving_sheet.title, "heading"),
        Grid(saving_sheet, "sensitivity", marked=0),
        Text(" ".join([saving_note, *_further_notes(results, sensitivity)]), "note"),
        Text(action_sheet.title, "heading"),
        Grid(action_sheet, "sensitivity of actions", marked=0),
    ]


# The sentences


def _introduction(results: Results, sensitivity: Sensitivity) -> list[str]:
    sentences = [
        tr(
            "Each amount that you entered is halved and then doubled, one at a time, and {method} decides the tested "
            "cases again.",
            method=method_title(results, sensitivity.method),
        )
    ]
    if any(scenario.cost is not None and scenario.cost.action is None for scenario in sensitivity.scenarios):
        sentences.append(tr("There are too many amounts to vary one at a time, so they are varied in groups."))
    if sensitivity.method != results.recommended:
        sentences.append(tr("This method is not recommended, but it is the best of the models."))
    if sensitivity.rival == BASELINE:
        sentences.append(tr("The method is compared with the best single action in each scenario."))
    else:
        sentences.append(tr("The method is compared with {rival}.", rival=rival_words(results, sensitivity.rival)))
    return sentences


def _conclusion(results: Results, sensitivity: Sensitivity) -> list[str]:
    loss = results.action_loss
    scenarios = sensitivity.scenarios
    n_clear = sum(scenario.saving.low > 0 for scenario in scenarios)
    if n_clear == len(scenarios):
        clarity = tr("It is clearly better in every scenario.")
    elif n_clear == 0:
        clarity = tr("It is not clearly better in any scenario.")
    else:
        clarity = tr("It is clearly better in {count} of the {total} scenarios.", count=n_clear, total=len(scenarios))

    listed = [sensitivity.stated, *scenarios]
    worst = min(listed, key=lambda scenario: scenario.saving.mean)
    best = max(listed, key=lambda scenario: scenario.saving.mean)
    style = f"z{_saving_style(listed)}"
    extremes = tr(
        "Its advantage per case ranges from {low} ({worst}) to {high} ({best}).",
        low=with_unit(format(worst.saving.mean, style), loss.unit),
        worst=_scenario_title(loss, worst),
        high=with_unit(format(best.saving.mean, style), loss.unit),
        best=_scenario_title(loss, best),
    )
    largest_share = max(scenario.switched_share for scenario in scenarios)
    return [
        clarity,
        extremes,
        tr("In any scenario, at most {share:.1%} of the cases get a different action.", share=largest_share),
    ]


def _further_notes(results: Results, sensitivity: Sensitivity) -> list[str]:
    notes = []
    if any(scenario.saving_with_stated_rule > scenario.saving.mean for scenario in sensitivity.scenarios):
        notes.append(
            tr(
                "The last column can show the larger saving, by chance or because the probabilities are not perfectly "
                "calibrated."
            )
        )
    if sensitivity.n_cases < len(results.cases):
        notes.append(
            tr(
                "These tables use a random sample of {count:,} of the {total:,} tested cases, so their first rows "
                "differ somewhat from the recommendation's figures.",
                count=sensitivity.n_cases,
                total=len(results.cases),
            )
        )
    if sensitivity.keeps_k:
        notes.append(
            tr(
                "K is kept at the value that the study chose. A new study with the changed amount might choose a "
                "different K."
            )
        )
    return notes


def _scenario_title(loss: ActionLoss, scenario: Scenario) -> str:
    if scenario.cost is None:
        return tr("As entered")
    title = cost_title(loss, scenario.cost)
    if scenario.factor < 1:
        return tr("{cost}: halved", cost=title)
    return tr("{cost}: doubled", cost=title)


# The tables


def _saving_style(scenarios: list[Scenario]) -> str:
    """Return one number format for all amounts, which suits the loss or the saving, whichever is the smaller."""
    typical_loss = float(np.median([abs(scenario.loss_per_case) for scenario in scenarios]))
    typical_saving = float(np.median([abs(scenario.saving.high) for scenario in scenarios]))
    return amount_style(min((size for size in (typical_loss, typical_saving) if size > 0), default=0))


def _saving_fields(measure: Measure, scenarios: list[Scenario]) -> list[Field]:
    style = _saving_style(scenarios)
    losses = measure.shown(np.array([scenario.loss_per_case for scenario in scenarios]))
    savings = [measure.saving(scenario.saving, rival_loss=np.nan) for scenario in scenarios]  # only an RMSE needs it
    stated_rule_heading = tr("{saving} if the rule is not changed", saving=measure.headed(measure.saving_name))
    return [
        number_field(measure.heading, losses.tolist(), style),
        *measure.saving_fields(savings, style),
        number_field(stated_rule_heading, [scenario.saving_with_stated_rule for scenario in scenarios], style),
    ]


def _action_fields(loss: ActionLoss, scenarios: list[Scenario]) -> list[Field]:
    """Return each action's share. Of many actions, only that of deferring is given, and that of the varied one."""
    rates = np.array([scenario.action_rates for scenario in scenarios])
    actions = range(len(loss.actions))
    fields = []
    if len(actions) > MAX_ACTIONS:
        fields += _varied_action_fields(loss, scenarios)
        actions = actions[loss.defer :]
    fields += [Field(loss.action_titles[action], rates[:, action], style=".1%") for action in actions]
    switched_shares = [scenario.switched_share for scenario in scenarios]
    return [*fields, number_field(tr("Cases with a different action"), switched_shares, ".1%")]


def _varied_action_fields(loss: ActionLoss, scenarios: list[Scenario]) -> list[Field]:
    """Return the share of the action whose cost is varied, or else of the right action for the class whose cost is."""
    stated_rates = scenarios[0].action_rates
    titles = []
    rates_before: list[float | None] = []
    rates_after: list[float | None] = []
    for scenario in scenarios:
        action = _most_affected_action(loss, scenario.cost)
        titles.append("" if action is None else loss.action_titles[action])
        rates_before.append(None if action is None else stated_rates[action])
        rates_after.append(None if action is None else scenario.action_rates[action])
    return [
        text_field(tr("Action"), titles),
        number_field(tr("Share with the amounts as entered"), rates_before, ".1%"),
        number_field(tr("Share in this scenario"), rates_after, ".1%"),
    ]


def _most_affected_action(loss: ActionLoss, cost: Cost | None) -> int | None:
    if cost is None:
        return None
    if cost.action is None and cost.true_class is not None:
        return int(loss.right_actions[cost.true_class])
    return cost.action
