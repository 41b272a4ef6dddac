"""What a study assumes about outcomes that are hidden or blank."""

import numpy as np

from tricover.decision.rule_lists import action_named
from tricover.features.hidden_outcomes import HiddenAction
from tricover.features.labels import column_label
from tricover.studies.results import CURRENT, Results
from tricover.text import counted_rows, tr
from tricover.views.measures import study_measure

MIN_UNRECOGNISED_SHARE = 0.02  # fewer such cases can hardly move the saving


def past_decision_assumptions(results: Results) -> list[str]:
    """Return the entries for the list of assumptions."""
    sentences = []
    hidden = results.study.dataset.hidden
    if hidden is not None:
        sentences += [_hidden_action_sentence(results, hidden_action) for hidden_action in results.untested_actions]
        for hidden_action in hidden.actions:
            if results.has_selection_weights:
                sentences += _weighting_sentences(results, hidden_action)
            if hidden_action.cause == "moved":
                sentences += _assumed_saving_sentences(results, action_named(results.loss, hidden_action.action))
        sentences += _unrecognised_case_sentences(results)
    if results.untested_actions:
        sentences.append(
            tr(
                "The saving per case is averaged over all cases. The other figures, such as the cost, cover only the "
                "{share:.0%} of cases whose outcome is not hidden.",
                share=results.observed_share,
            )
        )
    if results.study.has_selective_blanks:
        sentences.append(
            tr(
                "“{name}” is missing in many rows, and those rows differ from the rest, so the figures may not hold "
                "for cases like them. If past decisions are the reason, enter them as today's rule on the Costs page.",
                name=column_label(results.settings, results.study.dataset.schema.target),
            )
        )
    return sentences


def _hidden_action_sentence(results: Results, hidden_action: HiddenAction) -> str:
    title = results.loss.action_titles[action_named(results.loss, hidden_action.action)]
    count = len(hidden_action.rows)
    if hidden_action.cause == "blank":
        return tr(
            "The outcome is unknown for {rows} that got “{action}”. Similar cases keep that action, and no saving is "
            "counted for them.",
            rows=counted_rows(count),
            action=title,
        )
    if hidden_action.cause == "one class":
        return tr(
            "The {count:,} rows that got “{action}” all have the same outcome, so it is treated as unknown. Similar "
            "cases keep that action, and no saving is counted for them.",
            count=count,
            action=title,
        )
    return tr(
        "“{action}” changed the outcome: the {count:,} rows that got it did better than similar rows that did not. "
        "The model is trained on the other rows, and the saving counts only those.",
        count=count,
        action=title,
    )


def _weighting_sentences(results: Results, hidden_action: HiddenAction) -> list[str]:
    """Return how the figures allow for the rows that got the action from TriCover, if there are any."""
    count = int(np.count_nonzero(results.study.table.is_decided_by_model[hidden_action.rows]))
    if count == 0:
        return []
    sentence = tr(
        "TriCover chose “{action}” for {rows}, which hid or changed the outcome. Similar earlier cases get more weight "
        "in the figures (inverse probability weighting), so a change among such cases would go unnoticed.",
        action=results.loss.action_titles[action_named(results.loss, hidden_action.action)],
        rows=counted_rows(count),
    )
    return [sentence]


def _assumed_saving_sentences(results: Results, action: int) -> list[str]:
    """Return the part of the saving that comes from giving the action to cases on which it was never tried."""
    if CURRENT not in results.outcomes:
        return []
    outcome = results.outcomes[results.recommended]
    savings = results.outcomes[CURRENT].losses - outcome.losses
    assumed_saving = results.observed_share * float(np.mean(savings * (outcome.answers == action)))
    if assumed_saving <= 0:
        return []
    sentence = tr(
        "Of the saving, {amount} per case comes from giving “{action}” to cases that did not get it before. That part "
        "assumes that the action works as well as your costs say.",
        amount=study_measure(results).text(assumed_saving),
        action=results.loss.action_titles[action],
    )
    return [sentence]


def _unrecognised_case_sentences(results: Results) -> list[str]:
    """Return the risk in the cases whose outcome was hidden, but which the model would decide if they came again."""
    overlap = results.study.model.overlap
    if overlap is None or overlap.unrecognised_share < MIN_UNRECOGNISED_SHARE:
        return []
    sentences = [
        tr(
            "In {share:.0%} of the cases the outcome is hidden, but similar cases have a known outcome, so the model "
            "decides them. They are assumed to cost no more than they do today. That may be wrong if past decisions "
            "used information that is not in the table.",
            share=overlap.unrecognised_share,
        )
    ]
    if overlap.column is not None:
        sentences.append(tr("To avoid that risk, include the column “{name}” with new cases.", name=overlap.column))
    return [" ".join(sentences)]
