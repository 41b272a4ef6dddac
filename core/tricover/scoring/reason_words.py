"""The reasons of a scored file in words, such as: Housing is rent, which raises the chance of “bad”."""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.loss import Answers
from tricover.features.attribute import Attribute
from tricover.features.labels import column_label
from tricover.scoring.cases import Cases
from tricover.scoring.cause_words import cause_sentences
from tricover.scoring.causes import Cause
from tricover.scoring.decisions import Decisions
from tricover.scoring.policy import Policy
from tricover.scoring.reasons import MOST_REASONS, NO_REASON, Reasons
from tricover.scoring.sentences import SentenceCollector, Sentences, factorize, groups_of
from tricover.scoring.text_reasons import phrases_behind, text_words
from tricover.scoring.value_words import (
    SLOT,
    attribute_clauses,
    missing_clause,
    quantity_clauses,
    shown_effects,
    value_words,
)
from tricover.text import tr


class _Entries(NamedTuple):
    """The values that are named as reasons. Each array has an entry for every such reason of every case."""

    rows: Ints
    attributes: Ints
    effects: Floats


def reason_texts(decisions: Decisions, cases: Cases, policy: Policy) -> Sentences:
    """Return the reasons of these cases. The codes are (cases, MOST_REASONS), with NO_REASON where there is none."""
    codes, texts = value_texts(decisions, cases, policy)
    reasons = decisions.reasons
    if reasons is None or reasons.causes is None:
        return Sentences(codes, texts)

    # A case without a cause or a value gets a sentence on its estimate as a whole.
    rows = np.flatnonzero((reasons.causes != Cause.ESTIMATE) | (codes[:, 0] == NO_REASON))
    if not len(rows):
        return Sentences(codes, texts)
    causes = cause_sentences(decisions.take(rows), cases.take(rows), policy)
    leads = _cause_leads(reasons.take(rows), decisions.answers[rows], policy)
    codes[rows[leads], 1:] = codes[rows[leads], :-1]
    n_values = np.count_nonzero(codes[rows, :-1] != NO_REASON, axis=1)
    codes[rows, np.where(leads, 0, n_values)] = len(texts) + causes.codes
    return Sentences(codes, texts + causes.texts)


def _cause_leads(reasons: Reasons, answers: Answers, policy: Policy) -> Flags:
    """Return whether each case's cause (cases,) comes before its values, and not after them.

    A full review queue, or a past action with which the estimate agrees, does not say why the case got one action
    rather than another. Its values do.
    """
    if policy.loss.task == "regress":
        return np.ones(len(answers), bool)
    missed_review = (reasons.causes == Cause.CAPACITY) & (reasons.displaced_actions == policy.loss.defer)
    keeps_past_action = (reasons.causes == Cause.PAST_ACTION) & (answers != policy.loss.defer)
    return np.asarray(~(missed_review | keeps_past_action))


def value_texts(decisions: Decisions, cases: Cases, policy: Policy) -> Sentences:
    """Return the same as `reason_texts`, but with the values alone."""
    codes = np.full((len(cases.values), MOST_REASONS), NO_REASON, np.int32)
    reasons = decisions.reasons
    if reasons is None:
        return Sentences(codes, [])
    rows, ranks = np.nonzero(reasons.attributes != NO_REASON)
    entries = _Entries(rows, reasons.attributes[rows, ranks], reasons.effects[rows, ranks])
    values = _value_sentences(entries, decisions, reasons, cases, policy)
    codes[rows, ranks] = values.codes
    return Sentences(codes, values.texts)


def _value_sentences(
    entries: _Entries, decisions: Decisions, reasons: Reasons, cases: Cases, policy: Policy
) -> Sentences:
    """Return a sentence for each entry: a clause on the case's value, within a template on what that value does."""
    clauses = _clauses(entries, reasons, cases, policy)
    templates = _templates(entries, decisions, reasons, policy)

    codes, examples = factorize(clauses.codes.astype(np.int64) * len(templates.texts) + templates.codes)
    texts = []
    for clause, template in zip(clauses.codes[examples].tolist(), templates.codes[examples].tolist(), strict=True):
        texts.append(templates.texts[template].replace(SLOT, clauses.texts[clause]))
    return Sentences(codes, texts)


# What the value is


def _clauses(entries: _Entries, reasons: Reasons, cases: Cases, policy: Policy) -> Sentences:
    """Return a clause such as “Duration is 48” for each entry."""
    collector = SentenceCollector(len(entries.rows))
    for index, positions in groups_of(entries.attributes):
        attribute = policy.dataset.schema.attributes[index]
        rows = entries.rows[positions]
        if attribute.text_part is not None:  # its clause names the words of its own case
            texts = _text_clauses(attribute, rows, entries.effects[positions], reasons, cases, policy)
            collector.add(positions, Sentences(np.arange(len(rows)), texts))
            continue
        codes, examples = factorize(cases.values[rows, index])
        values = cases.values[rows[examples], index].tolist()
        if reasons.causes is None:
            texts = [value_words(policy.settings, attribute, value) for value in values]
        else:
            texts = _value_clauses(index, values, policy)
        collector.add(positions, Sentences(codes, texts))
    return collector.sentences


def _value_clauses(attribute_index: int, values: list[float], policy: Policy) -> list[str]:
    attribute = policy.dataset.schema.attributes[attribute_index]
    if attribute.is_moment:  # a date's elapsed time is written as the date itself
        return attribute_clauses(column_label(policy.settings, attribute.column), attribute, values)
    label = column_label(policy.settings, attribute)
    if attribute.is_number and not attribute.expects_drift:
        return quantity_clauses(label, values, policy.quartiles(attribute_index))
    return attribute_clauses(label, attribute, values)


def _text_clauses(
    attribute: Attribute, rows: Ints, effects: Floats, reasons: Reasons, cases: Cases, policy: Policy
) -> list[str]:
    """Name the telling words in the text of each of the `rows` (entries,), whose `effects` are (entries,) too."""
    label = column_label(policy.settings, attribute.column)
    column = cases.texts[attribute.column]
    texts = [column.cell(row) for row in rows.tolist()]
    phrases_by_text = phrases_behind(policy.dataset.schema, attribute.column, texts, reasons.labels[rows], effects)
    clauses = []
    for text, phrases in zip(texts, phrases_by_text, strict=True):
        if text or reasons.causes is None:
            clauses.append(text_words(label, text, phrases))
        else:
            clauses.append(missing_clause(label))
    return clauses


# What the value does. Each template has a SLOT for the clause.


def _templates(entries: _Entries, decisions: Decisions, reasons: Reasons, policy: Policy) -> Sentences:
    labels = reasons.labels[entries.rows]
    if reasons.alternatives is None:
        return _templates_of_earlier_releases(entries.effects, labels, policy)
    if policy.loss.task == "regress":
        return _prediction_templates(entries.effects, policy)
    if len(policy.loss.classes) == 2:
        return _chance_templates(entries.effects, labels, policy)
    return _action_templates(decisions.answers[entries.rows], reasons.alternatives[entries.rows], policy)


def _chance_templates(effects: Floats, labels: Ints, policy: Policy) -> Sentences:
    """The `effects` (entries,) are on the log-odds of the classes `labels` (entries,)."""
    texts = []
    for title in policy.loss.class_titles:
        texts.append(tr("{value}, which lowers the chance of “{name}”.", value=SLOT, name=title))
        texts.append(tr("{value}, which raises the chance of “{name}”.", value=SLOT, name=title))
    return Sentences(2 * labels + (effects > 0), texts)


def _action_templates(actions: Ints, alternatives: Ints, policy: Policy) -> Sentences:
    titles = policy.loss.action_titles
    codes, examples = factorize(actions.astype(np.intp) * len(titles) + alternatives)
    texts = []
    for action, alternative in zip(actions[examples].tolist(), alternatives[examples].tolist(), strict=True):
        texts.append(
            tr(
                "{value}, which speaks for “{action}” rather than “{alternative}”.",
                value=SLOT,
                action=titles[action],
                alternative=titles[alternative],
            )
        )
    return Sentences(codes, texts)


def _prediction_templates(effects: Floats, policy: Policy) -> Sentences:
    changes = shown_effects(effects, policy.loss)
    codes, examples = factorize(changes)
    texts = []
    for change in changes[examples].tolist():
        amount = f"{abs(change):,.10g} {policy.loss.unit}".strip()
        if change > 0:
            texts.append(tr("{value}, which raises the prediction by {amount}.", value=SLOT, amount=amount))
        else:
            texts.append(tr("{value}, which lowers the prediction by {amount}.", value=SLOT, amount=amount))
    return Sentences(codes, texts)


def _templates_of_earlier_releases(effects: Floats, labels: Ints, policy: Policy) -> Sentences:
    """A file that TriCover 4.0 or earlier scored keeps its words, such as “duration = 48 (odds of bad × 2.1)”."""
    loss = policy.loss
    figures = shown_effects(effects, loss)
    codes, examples = factorize(figures, labels)
    texts = []
    for figure, label in zip(figures[examples].tolist(), labels[examples].tolist(), strict=True):
        if loss.task == "regress":
            words = tr("prediction {change}", change=f"{figure:+.10g} {loss.unit}".strip())
        else:
            words = tr("odds of {name} × {factor:.10g}", name=loss.class_titles[label], factor=figure)
        texts.append(f"{SLOT} ({words})")
    return Sentences(codes, texts)
