"""The check of protected columns: results by group, adverse impact and proxies."""

from collections.abc import Sequence

from tricover.features.labels import column_label
from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.studies.adverse_impact import (
    Finding,
    SelectionRates,
    decided_rows,
    favourable_action,
    selection_rates,
)
from tricover.studies.joint_proxies import JointProxy, joint_proxy
from tricover.studies.proxies import proxies
from tricover.studies.results import Results
from tricover.studies.subgroup_bands import is_cut_into_ranges
from tricover.text import quoted, tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, number_field, text_field
from tricover.views.groups import group_blocks

MAX_NAMED_PROXIES = 6


def protected_blocks(results: Results) -> list[Block]:
    """Return the recommended method's results by each protected column, with its ratios and its proxies."""
    if not results.settings.protect:
        return []
    policy = final_policy(results)
    blocks: list[Block] = []
    for column in results.settings.protect:
        blocks += group_blocks(results, results.recommended, column)
        blocks += _reading_blocks(results, column)
        if results.loss.task == "classify":
            blocks += _ratio_blocks(results, column)
        blocks.append(Text(" ".join(_proxy_sentences(results, policy, column))))
    return blocks


def adverse_impact_warnings(results: Results) -> list[str]:
    """Return a sentence for each protected column with a group that fails the four-fifths test."""
    if results.loss.task == "regress":
        return []
    favourable = favourable_action(results)
    if favourable is None:
        return []
    sentences = []
    for column in results.settings.protect:
        names = selection_rates(results, results.recommended, column)[favourable].names_with("below")
        if names:
            sentence = tr(
                "Adverse impact: by “{name}”, the share of “{action}” fails the four-fifths test for {names}. See the "
                "results by group.",
                name=column_label(results.settings, column),
                action=results.loss.action_titles[favourable],
                names=quoted(names),
            )
            sentences.append(sentence)
    return sentences


def _reading_blocks(results: Results, name: str) -> list[Block]:
    """Say how a column of numbers was read, unless the user has said so."""
    settings = results.settings
    column = results.study.table.column(name)
    if column.kind != "number" or settings.bands.get(name) or settings.column(name).kind != "auto":
        return []
    label = column_label(settings, name)
    if is_cut_into_ranges(column, settings):
        sentence = tr(
            "“{name}” is treated as a quantity, and split into bands. You can set the bands, or make it a category if "
            "its numbers are codes.",
            name=label,
        )
    else:
        sentence = tr(
            "“{name}” is treated as codes, so each value is a group. If it is a quantity, set its bands.", name=label
        )
    return [Text(sentence, "note")]


# Adverse impact


def _ratio_blocks(results: Results, column: str) -> list[Block]:
    rates_by_action = selection_rates(results, results.recommended, column)
    titles = results.loss.action_titles
    favourable = favourable_action(results)
    if favourable is None:
        sentences = _sentences_for_every_action(rates_by_action, titles)
    else:
        sentences = _four_fifths_sentences(rates_by_action[favourable], titles[favourable])

    notes = [
        tr(
            "The ratio is the rate at which a group gets an action, divided by the highest rate of any group that is "
            "large enough to judge."
        )
    ]
    if favourable is not None and rates_by_action[favourable].names_with("undetermined"):
        notes.append(
            tr("If the group with the highest rate is small, the test can be inconclusive even for a large group.")
        )
    if results.untested_actions:
        notes.append(tr("This table also counts the rows whose outcome is hidden, which keep their past action."))
    sheet = _ratio_sheet(results, column, rates_by_action)
    return [
        Text(sheet.title, "heading"),
        Text(" ".join(sentences)),
        Grid(sheet, f"ratios {column}"),
        Text(" ".join(notes), "note"),
    ]


def _ratio_sheet(results: Results, column: str, rates_by_action: Sequence[SelectionRates]) -> Sheet:
    label = column_label(results.settings, column)
    fields = [
        text_field(label, rates_by_action[0].names),
        number_field(tr("Cases"), rates_by_action[0].sizes.tolist(), ",.0f"),
    ]
    favourable = favourable_action(results)
    if favourable is not None:
        findings = [_finding_title(finding) for finding in rates_by_action[favourable].findings]
        fields.append(text_field(tr("Four-fifths test"), findings))
    for title, rates in zip(results.loss.action_titles, rates_by_action, strict=True):
        if results.untested_actions:  # the shares then differ from those in the results by group
            fields.append(Field(title, rates.rates, style=".0%"))
        fields.append(Field(tr("Ratio of “{action}”", action=title), rates.ratios, style=".2f"))
    return Sheet(tr("Adverse impact by “{name}”", name=label), tuple(fields))


def _finding_title(finding: Finding) -> str:
    titles = {"below": tr("Below four fifths"), "passed": tr("Passed"), "undetermined": tr("Inconclusive")}
    return titles[finding]


def _sentences_for_every_action(rates_by_action: Sequence[SelectionRates], titles: Sequence[str]) -> list[str]:
    """Without a favourable action, every action's gaps are named, and there is no all-clear."""
    sentences = []
    for title, rates in zip(titles, rates_by_action, strict=True):
        sentences += _below_sentences(rates, title)
    sentences.append(
        tr("To apply the four-fifths test, choose the favourable action, such as approval, on the Costs page.")
    )
    return sentences


def _four_fifths_sentences(rates: SelectionRates, title: str) -> list[str]:
    if len(rates.names) == 1:
        return [tr("All cases are in one group, so there is nothing to compare.")]
    if not rates.rates.any():
        return [tr("No case gets “{action}”, so there is nothing to compare.", action=title)]
    sentences = _below_sentences(rates, title)
    undetermined_names = rates.names_with("undetermined")
    if undetermined_names:
        sentences.append(
            tr(
                "For {names}, there are too few cases to tell whether “{action}” meets the four-fifths test.",
                names=quoted(undetermined_names),
                action=title,
            )
        )
    return sentences or [
        tr("No group gets “{action}” at less than four fifths of the highest group's rate.", action=title)
    ]


def _below_sentences(rates: SelectionRates, title: str) -> list[str]:
    names = rates.names_with("below")
    if not names:
        return []
    return [
        tr(
            "The rate of “{action}” is less than four fifths of the highest group's rate for {names}.",
            action=title,
            names=quoted(names),
        )
    ]


# Proxies


def joint_proxy_in_use(results: Results, policy: Policy, column: str) -> JointProxy | None:
    """Return what the columns that the policy relies on together tell of the protected one."""
    rows = decided_rows(results, policy.method_name).rows
    return joint_proxy(policy.dataset, results.settings, column, rows, _used_columns(policy))


def _used_columns(policy: Policy) -> set[str]:
    reliances = zip(policy.dataset.schema.attributes, policy.reliance, strict=True)
    return {attribute.column for attribute, reliance in reliances if reliance > 0}


def _proxy_sentences(results: Results, policy: Policy, column: str) -> list[str]:
    """Name the attributes in use that may stand in for the column, alone and together."""
    sentences = [tr("The model does not use “{name}”.", name=column_label(results.settings, column))]
    descriptions = _single_proxy_descriptions(results, policy, column)
    if descriptions:
        sentences.append(
            tr(
                "These predictors may act as proxies for it: {names}.",
                names=", ".join(descriptions[:MAX_NAMED_PROXIES]),
            )
        )

    joint = joint_proxy_in_use(results, policy, column)
    if joint is not None:
        sentences.append(
            tr(
                "Together, the model's predictors can distinguish the group “{group}” from the others, with an AUC of "
                "{auc:.2f} on held-out rows (0.5 is no better than guessing). That comes mostly from {names}.",
                group=joint.subgroup,
                auc=joint.auc,
                names=quoted((column_label(results.settings, name) for name in joint.shares), MAX_NAMED_PROXIES),
            )
        )
    elif not descriptions:
        sentences.append(tr("No proxy for it was found among the model's predictors, alone or together."))
    return sentences


def _single_proxy_descriptions(results: Results, policy: Policy, column: str) -> list[str]:
    descriptions = []
    for index, cramers_v in proxies(policy.dataset, results.settings, column, results.cases).items():
        if policy.reliance[index] > 0:
            description = tr(
                "“{name}” (association {strength:.2f}, reliance {reliance:.0%})",
                name=column_label(results.settings, policy.dataset.schema.attributes[index]),
                strength=cramers_v,
                reliance=policy.reliance[index],
            )
            descriptions.append(description)
    return descriptions
