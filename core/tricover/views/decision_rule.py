"""How the recommended method decides a new case, in plain words: the estimate, the cut-offs, and the exceptions."""

from collections.abc import Container, Sequence

import numpy as np

from tricover.decision.loss import LossFunction
from tricover.decision.rule_lists import action_named, override_columns, rule_coverages
from tricover.features.labels import column_label
from tricover.scoring.policy import Policy
from tricover.settings.study import ActionRule
from tricover.studies.breakdowns import action_rates
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Bullets, Text
from tricover.views.costs import is_zero_one_loss, label_sentences
from tricover.views.cut_off_words import cut_off_sentences, cut_off_table
from tricover.views.cut_offs import example_cut_offs
from tricover.views.measures import study_measure

MAX_LISTED_RULES = 5  # of the overrides, of today's rules, and of the capacities
SHARE_ROUNDING = 0.0005  # a share that exceeds its capacity by less does not show in a percentage


def decision_rule_blocks(results: Results, policy: Policy, shown_names: Container[str]) -> list[Block]:
    """Return a heading, the policy's rule, and today's rule. It quotes values only of the columns in `shown_names`."""
    if results.loss.task == "regress":
        return [Text(tr("How a case is predicted"), "heading"), Text(" ".join(_prediction_sentences(results, policy)))]

    estimate_sentences = [_estimate_sentence(results, policy)]
    table: list[Block] = []
    if policy.method.has_probabilities and len(results.loss.classes) == 2:
        examples = example_cut_offs(results, policy)
        if len(examples) == 1:
            estimate_sentences += cut_off_sentences(results.rule.action_loss, examples[0].bands)
        else:
            table = cut_off_table(results, examples, shown_names)

    blocks = [Text(tr("The decision rule"), "heading"), Text(" ".join(estimate_sentences)), *table]
    exceptions = (
        *_capacity_sentences(results, policy),
        *_override_sentences(results),
        *_unfamiliar_case_sentences(results, policy),
    )
    if exceptions:
        blocks.append(Bullets(exceptions))
    return blocks + _todays_rule_blocks(results)


def _prediction_sentences(results: Results, policy: Policy) -> list[str]:
    target = column_label(results.settings, results.study.dataset.schema.target)
    if policy.method.is_baseline:
        mean = study_measure(results).text(policy.constant)
        return [tr("Every case gets the mean “{target}”, which is {mean}.", target=target, mean=mean)]
    sentences = [tr("The model predicts “{target}” from the other columns of the case.", target=target)]
    if results.prediction_intervals(policy.method_name) is not None:
        sentences.append(tr("Each prediction comes with a range that should contain the true value 9 times in 10."))
    return sentences


def _estimate_sentence(results: Results, policy: Policy) -> str:
    loss = results.action_loss
    method = policy.method
    if method.is_baseline:
        return tr("No model is used. Every case gets “{action}”.", action=loss.action_titles[int(policy.constant)])
    if not method.has_probabilities:
        return " ".join([method.help(), tr("This method estimates no probabilities, so it has no cut-offs.")])
    if len(loss.classes) == 2:
        estimate = tr(
            "The model estimates the chance that a case turns out to be “{name}”.",
            name=loss.class_titles[loss.costly_class],
        )
    else:
        estimate = tr("The model estimates the chance of each class.")
    if is_zero_one_loss(loss):
        choice = tr("The most probable class is chosen.")
    elif loss.is_gain:
        choice = tr("The action with the highest expected gain is chosen.")
    else:
        choice = tr("The action with the lowest expected cost is chosen.")
    return " ".join([estimate, choice])


# Capacities


def _capacity_sentences(results: Results, policy: Policy) -> list[str]:
    """Return one entry for each action that has a capacity."""
    rule = results.rule
    if not rule.has_capacity:
        return []
    rates = action_rates(results, policy.method_name)
    entries = []
    for (action, capacity), price in zip(rule.capacities.items(), policy.prices, strict=True):
        if capacity == np.inf:
            continue
        sentences = [_limit_sentence(results.loss.action_titles[action], capacity, rule.by_threshold)]
        if capacity > 0 and policy.method.has_probabilities:
            sentences += _price_sentences(results, price)
        exceeds_capacity = capacity < 1 and rates[action] > capacity + SHARE_ROUNDING
        if exceeds_capacity and rule.hidden_per_case is None:  # past actions may have exceeded it by any amount
            sentences.append(tr("The share in the test is slightly higher, because each fold's limit is rounded up."))
        entries.append(" ".join(sentences))
    return _shortened(entries)


def _limit_sentence(title: str, capacity: float, is_on_average: bool) -> str:
    if capacity == 0:
        return tr("No case gets “{action}”, since its capacity is 0.", action=title)
    limit = f"{100 * capacity:.6g}%" if capacity < 1 else f"{capacity:,.0f}"
    if is_on_average:
        return tr("On average, at most {limit} of the cases in a file get “{action}”.", limit=limit, action=title)
    return tr("At most {limit} of the cases in a file get “{action}”.", limit=limit, action=title)


def _price_sentences(results: Results, price: float) -> list[str]:
    if len(results.rule.capacities) == len(results.loss.actions):  # prices then mean something only beside each other
        return []
    if price == 0:
        return [tr("The tested cases did not reach that limit.")]
    amount = study_measure(results).text(price)
    if results.rule.by_threshold:
        return [
            tr("To stay within that limit, a case gets the action only if it should save over {amount}.", amount=amount)
        ]
    sentence = tr(
        "The action goes to the cases where it should save most, which in the study was over {amount} each. That "
        "amount and the cut-offs vary a little from file to file.",
        amount=amount,
    )
    return [sentence]


# Exceptions


def _override_sentences(results: Results) -> list[str]:
    settings = results.settings
    table = results.study.table
    coverages = rule_coverages(table, settings, [rule.when for rule in settings.overrides], is_override=True)
    sentences = []
    for rule, coverage in zip(settings.overrides, coverages, strict=True):
        sentences.append(
            tr(
                "An override applies, whatever the model says. {rule} That decides {count:,} of the {rows:,} rows.",
                rule=_rule_sentence(rule, settings.overrides, results.loss),
                count=coverage.n_decided,
                rows=table.rows,
            )
        )
    sentences = _shortened(sentences)
    if len(settings.overrides) > 1:
        sentences.append(tr("Where several overrides match a case, the first one applies."))
    return sentences + label_sentences(settings, override_columns(table, settings))


def _unfamiliar_case_sentences(results: Results, policy: Policy) -> list[str]:
    sentences = []
    if policy.model.overlap is not None and policy.model.overlap.keeps_actions:
        sentences.append(
            tr("Some past actions, such as a refusal, hid the outcome. A new case like those gets the same action.")
        )
    if policy.average_rule.defers_far:
        title = results.loss.action_titles[results.loss.defer]
        sentences.append(tr("A case that is unlike every past case gets “{action}”.", action=title))
    return sentences


def _todays_rule_blocks(results: Results) -> list[Block]:
    settings = results.settings
    if settings.current is not None:
        label = column_label(settings, settings.current)
        return [Text(tr("The model is compared with today's decisions, which are recorded in “{name}”.", name=label))]
    if not settings.current_rule:
        return []
    sentences = _shortened(
        [_rule_sentence(rule, settings.current_rule, results.loss) for rule in settings.current_rule]
    )
    return [Text(tr("The model is compared with today's rule. {rule}", rule=" ".join(sentences)))]


def _rule_sentence(rule: ActionRule, all_rules: Sequence[ActionRule], loss: LossFunction) -> str:
    title = loss.action_titles[action_named(loss, rule.action)]
    if rule.when.strip():
        return tr("A case with “{test}” gets “{action}”.", test=rule.when.strip(), action=title)
    if rule == all_rules[0]:
        return tr("It gives “{action}” to every case.", action=title)
    return tr("Every other case gets “{action}”.", action=title)


def _shortened(sentences: Sequence[str]) -> list[str]:
    if len(sentences) <= MAX_LISTED_RULES + 1:
        return list(sentences)
    rest = tr("The settings at the end of this report list {count:,} more.", count=len(sentences) - MAX_LISTED_RULES)
    return [*sentences[:MAX_LISTED_RULES], rest]
