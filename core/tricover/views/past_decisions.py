"""What a study assumes about outcomes that are hidden or blank."""

import numpy as np

from tricover.decision.rule_lists import action_named
from tricover.features.hidden_outcomes import HiddenAction
from tricover.features.labels import column_label
from tricover.studies.results import CURRENT, Results
from tricover.text import tr
from tricover.views.measures import measure_of

MIN_UNRECOGNISED_SHARE = 0.02  # fewer such cases can hardly move the saving


def past_decision_assumptions(results: Results) -> list[str]:
    """Return the entries for the list of assumptions."""
    sentences = []
    hidden = results.study.dataset.hidden
    if hidden is not None:
        for hidden_action in hidden.actions:
            sentences.append(_hidden_action_sentence(results, hidden_action))
            if hidden_action.cause == "moved":
                sentences += _assumed_saving_sentences(results, action_named(results.loss, hidden_action.action))
        sentences += _unrecognised_case_sentences(results)
        sentences.append(
            tr(
                "The saving per case counts all cases. The other figures, such as the loss, are of the {share:.0%} "
                "whose outcome is not hidden.",
                share=results.observed_share,
            )
        )
    if results.study.has_selective_blanks:
        sentences.append(
            tr(
                "Many rows have no “{name}”, and they differ from the others, so the figures may not hold for cases "
                "like them. If a past decision is the reason, give it as today's decisions.",
                name=column_label(results.settings, results.study.dataset.schema.target),
            )
        )
    return sentences


def _hidden_action_sentence(results: Results, hidden_action: HiddenAction) -> str:
    title = results.loss.action_titles[action_named(results.loss, hidden_action.action)]
    count = len(hidden_action.rows)
    if hidden_action.cause == "blank":
        return tr(
            "{count:,} rows that got “{action}” have no outcome. Cases like them keep that action, and earn no saving.",
            count=count,
            action=title,
        )
    if hidden_action.cause == "one class":
        return tr(
            "The {count:,} rows that got “{action}” have only one class, so their outcomes count as unknown. Cases "
            "like them keep that action, and earn no saving.",
            count=count,
            action=title,
        )
    return tr(
        "“{action}” changed the outcome: its {count:,} rows did better than like rows without it. The model learns "
        "from the other rows, and only those earn a saving.",
        count=count,
        action=title,
    )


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
        "Of the saving, {amount} per case comes from giving “{action}” to cases that did not get it. That part assumes "
        "that it works as well as the losses state.",
        amount=measure_of(results.loss).text(assumed_saving),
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
            "In {share:.0%} of the cases the outcome is hidden although like cases have one, so the model decides. "
            "They are assumed to lose no more than today, which fails if past decisions rested on facts that the table "
            "lacks.",
            share=overlap.unrecognised_share,
        )
    ]
    if overlap.column is not None:
        sentences.append(tr("New cases that have the column “{name}” avoid that risk.", name=overlap.column))
    return [" ".join(sentences)]
