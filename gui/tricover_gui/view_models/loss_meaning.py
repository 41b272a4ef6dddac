"""What the losses imply for the decisions, in the sentences that stand under the loss grid."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from tricover.decision.rule import DecisionRule
from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.settings.study import Settings
from tricover.studies.results import Results
from tricover.table.table import Table
from tricover.text import tr
from tricover.views.cut_off_words import cut_off_lines, cut_off_sentences, example_labels
from tricover.views.cut_offs import CaseCutOffs, example_cut_offs, unpriced_cut_offs
from tricover.views.losses import double_counting_warnings, loss_warnings, review_never_pays, rounded_amount


@dataclass(frozen=True)
class LossMeaning:
    lines: tuple[str, ...] = ()
    summary: str = ""  # the gist of the lines, for the narrow panel beside the results
    is_warning: bool = False  # The losses are valid, but look like a mistake.


def meaning_of(
    table: Table, settings: Settings, rule: DecisionRule, results: Results | None, method: str | None
) -> LossMeaning:
    """Describe the rule, which covers every row of the table. `results`, if given, are those of these settings."""
    loss = rule.action_loss
    warnings = loss_warnings(loss) + double_counting_warnings(loss)
    if loss.dominant_action is not None and not rule.has_capacity:
        lines: list[str] = []
        summary = ""
    elif not rule.has_capacity:
        examples = unpriced_cut_offs(rule) if len(loss.classes) == 2 else []
        lines, summary = _describe_cut_offs(table, settings, rule, examples)
    elif results is None:
        summary = tr("An action has a limit, so the cut-offs are known only after the study has run.")
        lines = [summary]
    else:
        lines, summary = _describe_limited_cut_offs(results, method)

    if review_never_pays(loss):
        lines.append(tr("With these costs, a review never pays."))
    lines += _imputation_notes(rule)
    return LossMeaning(tuple(warnings + lines), " ".join(warnings) or summary, is_warning=bool(warnings))


def _describe_cut_offs(
    table: Table, settings: Settings, rule: DecisionRule, examples: Sequence[CaseCutOffs]
) -> tuple[list[str], str]:
    """Return the lines and the summary. Without `examples` there are more than two classes, and so no cut-offs."""
    loss = rule.action_loss
    if not examples:
        return [], ""
    if len(examples) == 1:
        paragraph = " ".join(cut_off_sentences(loss, examples[0].bands))
        return [paragraph], paragraph

    labels = example_labels(table, settings, loss, examples)
    middle = (len(examples) - 1) // 2
    summary = tr(
        "Cut-offs differ from case to case. {case}: {sentences}",
        case=labels[middle],
        sentences=" ".join(cut_off_sentences(loss, examples[middle].bands)),
    )
    return cut_off_lines(loss, examples, labels), summary


def _describe_limited_cut_offs(results: Results, method: str | None) -> tuple[list[str], str]:
    """Under a capacity, the cut-offs are those that the method's held-out cases met."""
    policy = _probabilistic_policy(results, method)
    if policy is None:
        return [], ""
    examples = example_cut_offs(results, policy) if len(results.loss.classes) == 2 else []
    lines, summary = _describe_cut_offs(results.study.table, results.settings, results.rule, examples)
    if examples:
        lines.append(tr("These cut-offs keep “{method}” within the limits.", method=policy.method.title()))
    described_actions = {action for example in examples for action, _, _ in example.bands}
    price_sentences = _price_sentences(results.rule, policy, described_actions)
    return lines + price_sentences, summary or " ".join(price_sentences)


def _probabilistic_policy(results: Results, preferred: str | None) -> Policy | None:
    """Use the first method that gives probabilities of: the preferred one, the recommended one, and the others."""
    for name in (preferred or results.recommended, results.recommended, *results.methods):
        if results.methods[name].has_probabilities:
            return final_policy(results, name)
    return None


def _price_sentences(rule: DecisionRule, policy: Policy, described_actions: Collection[int]) -> list[str]:
    """Return the shadow price of each limited action whose capacity binds, unless a cut-off describes it already."""
    loss = rule.action_loss
    sentences = []
    for action, price in zip(rule.limited_actions, policy.prices, strict=True):
        if action not in described_actions and 0 < price < np.inf:
            sentences.append(
                tr(
                    "A case gets “{action}” only if that is expected to save over {amount}.",
                    action=loss.action_titles[action],
                    amount=rounded_amount(price, loss.unit),
                )
            )
    return sentences


def _imputation_notes(rule: DecisionRule) -> list[str]:
    if rule.is_estimated is None:
        return []
    n_imputed = int(rule.is_estimated.sum())
    if n_imputed == 1:
        return [tr("One row lacks a value for a formula, so it uses the formula's median.")]
    return [tr("{count:,} rows lack a value for a formula, so they use its median.", count=n_imputed)]
