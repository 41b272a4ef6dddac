"""What drives the predictions, in words: the main columns, and which of their values raise the estimate most."""

import numpy as np

from tricover.features.labels import column_label
from tricover.scoring.policy import Policy
from tricover.scoring.reliance import reliance_by_column
from tricover.scoring.text_reasons import text_encoders
from tricover.studies.results import Results
from tricover.text import quoted, tr
from tricover.views.amounts import amount, with_unit
from tricover.views.charts.effects import shown_outputs
from tricover.views.effects import MAX_GRID_SIZE, MIN_RELIANCE, Effect, effects_of, grid_value_text, main_attributes
from tricover.views.plan import percent_words

MAX_NAMED_DRIVERS = 3
MAX_NAMED_LEVELS = 3


def driver_sentence(policy: Policy) -> str:
    """Return the few columns that the model relies on most."""
    reliance = reliance_by_column(policy)
    if not any(reliance.values()):
        return tr("No column makes a difference, so every case gets the same prediction.")
    names = _driver_names(policy)
    return tr(
        "The predictions depend most on {columns} ({share} of the influence of all columns).",
        columns=quoted([column_label(policy.settings, name) for name in names]),
        share=percent_words(sum(reliance[name] for name in names)),
    )


def driver_effect_sentences(results: Results, policy: Policy) -> list[str]:
    """Say how each column of the `driver_sentence` acts: mostly, at which values the estimate is highest and lowest."""
    attributes = policy.dataset.schema.attributes
    strongest_part: dict[str, int] = {}  # A date has several attributes.
    for index in main_attributes(policy):
        strongest_part.setdefault(attributes[index].column, index)

    sentences = []
    for name in _driver_names(policy):
        label = column_label(policy.settings, name)
        if name in text_encoders(policy.dataset.schema):
            sentences.append(tr("“{column}”: the model reads the words of this text.", column=label))
        elif name == results.study.dataset.group_column:
            sentences.append(tr("“{column}”: the model uses the past outcomes of the same group.", column=label))
        elif name in strongest_part:
            effects = effects_of(results, policy, [strongest_part[name]])
            sentences += [_effect_sentence(policy, effect) for effect in effects]
    return [sentence for sentence in sentences if sentence]


def _driver_names(policy: Policy) -> list[str]:
    reliance = reliance_by_column(policy)
    ranked_names = sorted(reliance, key=lambda name: -reliance[name])
    names = [name for name in ranked_names[:MAX_NAMED_DRIVERS] if reliance[name] >= MIN_RELIANCE]
    return names or ranked_names[:1]


def _effect_sentence(policy: Policy, effect: Effect) -> str:
    """Return "" if the highest and the lowest estimate would read alike."""
    attribute, dependence = effect
    (output,) = shown_outputs(policy, dependence, 1)
    means = dependence.means[:, output]
    if _estimate_text(policy, means.max()) == _estimate_text(policy, means.min()):
        return ""

    def value_with_estimate(position: int) -> str:
        value = grid_value_text(attribute, dependence.grid[position])
        if not attribute.is_number:
            value = quoted([value])
        return f"{value} ({_estimate_text(policy, means[position])})"

    # Only levels in the upper half of the range count as high. A number's neighbours would add nothing.
    highest_first = np.argsort(-means, kind="stable")
    n_high = np.count_nonzero(means > (means.max() + means.min()) / 2)
    n_named = 1 if attribute.is_number else min(n_high, MAX_NAMED_LEVELS)
    sentence = tr(
        "“{column}”: all else being equal, {estimate} is highest for {highest}, and lowest for {lowest}.",
        column=column_label(policy.settings, attribute),
        estimate=_estimate_name(policy, effect, output),
        highest=", ".join(value_with_estimate(position) for position in highest_first[:n_named]),
        lowest=value_with_estimate(highest_first[-1]),
    )
    if len(attribute.levels) > MAX_GRID_SIZE:
        sentence += " " + tr("Only its {count} most common levels were compared.", count=len(dependence.grid))
    return sentence


def _estimate_name(policy: Policy, effect: Effect, output: int) -> str:
    if policy.loss.task == "regress":
        return tr("the prediction")
    if effect.dependence.is_of_actions:
        return tr("the share that gets “{action}”", action=policy.loss.action_titles[output])
    return tr("the chance of “{name}”", name=policy.loss.class_titles[output])


def _estimate_text(policy: Policy, estimate: float) -> str:
    if policy.loss.task == "regress":
        return with_unit(amount(estimate), policy.loss.unit)
    return percent_words(estimate)
