"""A scored file's health in words. `health_blocks` has its tables and plots."""

from tricover.decision.metrics import RegressionMetrics
from tricover.scoring.batch import Batch
from tricover.scoring.drift import Drift
from tricover.scoring.faults import Fault
from tricover.scoring.health import Health
from tricover.scoring.outcome_checks import OutcomeCheck
from tricover.scoring.segments import Segment
from tricover.scoring.share_change import MIN_CASES
from tricover.text import quoted, tr
from tricover.views.amounts import amount, amount_style
from tricover.views.measures import model_measure

# These keep the status to one line.
MAX_NAMED_FAULTS = 3
MAX_NAMED_ATTRIBUTES = 4
MAX_NAMED_ACTIONS = 3
MAX_NAMED_CLASSES = 2


def status_line(batch: Batch, health: Health) -> str:
    """Return the one line that says whether to trust the decisions."""
    return " ".join([status_headline(batch, health), status_details(batch, health)]).strip()


def status_headline(batch: Batch, health: Health) -> str:
    if health.status == "broken":
        return tr("Broken: do not use these decisions.")
    if health.status == "check":
        return tr("Check before you use these decisions.")
    if batch.source.rows < MIN_CASES:
        return tr("OK, but there are too few cases to tell whether anything has changed.")
    if _unused_sentences(health):
        return tr("OK: nothing that the decisions depend on has changed.")
    return tr(
        "OK: the values in these {count:,} cases resemble those that the model was trained on.", count=batch.source.rows
    )


def status_details(batch: Batch, health: Health) -> str:
    """Return what follows the headline: why the status is not OK, or else what has changed without harm."""
    if health.status != "ok":
        return status_reason(batch, health)
    if batch.source.rows < MIN_CASES:
        return ""
    return " ".join(_unused_sentences(health))


def status_reason(batch: Batch, health: Health) -> str:
    """Return why the status is not OK, or "" if it is."""
    if health.status == "broken":
        return " ".join(_fault_sentences(health)[:MAX_NAMED_FAULTS])
    return " ".join(_change_sentences(batch, health))


def _fault_sentences(health: Health) -> list[str]:
    return [fault_sentence(drift) for drift in health.drifts if drift.fault]


def fault_sentence(drift: Drift) -> str:
    if drift.fault == "blank":
        return tr("“{name}” is blank in {share:.0%} of the rows.", name=drift.name, share=drift.blank_share)
    return changed_values_sentence(drift.name, drift.fault, drift.scale_factor)


def changed_values_sentence(name: str, fault: Fault | None, scale_factor: float) -> str:
    """Describe a fault of a column that is not blank."""
    if fault == "units":
        factor = amount(scale_factor, digits=2)
        return tr("“{name}” is typically {factor} times what it was. Is it in other units?", name=name, factor=factor)
    if fault == "levels":
        return tr("Nearly all values of “{name}” were rare or absent in the study. Is it coded differently?", name=name)
    return tr("“{name}” is the same in every row.", name=name)


def _change_sentences(batch: Batch, health: Health) -> list[str]:
    """Return what has moved beyond chance, apart from the faults."""
    moved_checks = [check for check in health.outcomes if check.has_moved]
    overall_checks = [check for check in moved_checks if check.segment is None]
    segment_checks = [check for check in moved_checks if check.segment is not None]
    sentences = [_outcome_sentence(batch, check) for check in (*overall_checks[:MAX_NAMED_CLASSES], *segment_checks)]

    moved_names = [drift.name for drift in health.drifts if drift.has_moved and drift.is_used and not drift.fault]
    if moved_names:
        sentences.append(
            tr("The values of {names} have changed since the study.", names=quoted(moved_names, MAX_NAMED_ATTRIBUTES))
        )
    reference = batch.reference
    if reference is not None:
        for action in health.moved_actions[:MAX_NAMED_ACTIONS]:
            sentences.append(
                tr(
                    "“{action}” went from {before:.0%} to {after:.0%} of the cases.",
                    action=batch.loss.action_titles[action],
                    before=reference.action_rates[action],
                    after=health.action_rates[action],
                )
            )
    if health.has_loss_risen:
        sentences.append(tr("The real result is significantly worse than expected."))
    if health.have_reviews_added_loss:
        sentences.append(_reviewers_sentence(batch, health))
    return sentences


def _reviewers_sentence(batch: Batch, health: Health) -> str:
    assert health.real_loss is not None and health.model_loss is not None
    return tr(
        "The reviewers' decisions cost {amount} per case more than was assumed. That is not the model's error.",
        amount=model_measure(batch.policy).text(health.real_loss - health.model_loss),
    )


def _unused_sentences(health: Health) -> list[str]:
    names = [drift.name for drift in health.drifts if drift.has_moved and not drift.is_used]
    if not names:
        return []
    return [
        tr(
            "The values of {names} have changed, but the model does not use them.",
            names=quoted(names, MAX_NAMED_ATTRIBUTES),
        )
    ]


def segment_name(batch: Batch, segment: Segment | None) -> str:
    """Return which cases a check is of, such as “age” ≤ 30."""
    if segment is None:
        return tr("All cases with outcomes")
    if segment.attribute is None:
        action_title = batch.loss.action_titles[batch.loss.actions.index(segment.label)]
        return tr("the action “{action}”", action=action_title)
    return f"“{segment.attribute}” {segment.label}"


def outcome_name(batch: Batch, check: OutcomeCheck) -> str:
    """Return the class that a check is of, or the name of the numeric target."""
    if check.label is None:
        return batch.policy.dataset.schema.target
    return batch.loss.class_titles[check.label]


def _outcome_sentence(batch: Batch, check: OutcomeCheck) -> str:
    if check.segment is None:
        cases = tr("the {count:,} cases with outcomes", count=check.n_cases)
    else:
        segment = segment_name(batch, check.segment)
        cases = tr("the {count:,} cases with {segment}", count=check.n_cases, segment=segment)
    name = outcome_name(batch, check)
    if check.label is None:
        style = amount_style(check.observed - check.expected, digits=2)
        return tr(
            "Among {cases}, the mean of “{name}” is {observed}, where {expected} was expected.",
            cases=cases,
            name=name,
            observed=format(check.observed, style),
            expected=format(check.expected, style),
        )
    return tr(
        "Among {cases}, {observed:.1%} are “{name}”, where {expected:.1%} were expected.",
        cases=cases,
        name=name,
        observed=check.observed,
        expected=check.expected,
    )


def loss_sentences(batch: Batch, health: Health) -> list[str]:
    """Return the real loss beside the expected one and the study's, as far as they are known."""
    loss = batch.loss
    measure = model_measure(batch.policy).name
    is_partly_known = health.real_loss is not None and not batch.has_all_outcomes

    sentences = []
    if health.real_loss is not None:
        real = _shown_amount(health.real_loss, batch)
        # In a regression, what is expected of all cases is the study's own figure.
        repeats_the_study = loss.task == "regress" and not is_partly_known
        if health.expected_real_loss is None or repeats_the_study:
            sentences.append(tr("{measure} was really {real}.", measure=measure, real=real))
        else:
            expected = _shown_amount(health.expected_real_loss, batch)
            sentences.append(
                tr(
                    "{measure} was really {real}, where {expected} was expected for these cases.",
                    measure=measure,
                    real=real,
                    expected=expected,
                )
            )
        sentences.append(_real_result_sentence(batch, health.real_loss))
    if health.expected_loss is not None and (health.real_loss is None or is_partly_known):
        expected = _shown_amount(health.expected_loss, batch)
        sentences.append(
            tr("{measure} in the whole file is expected to be {expected}.", measure=measure, expected=expected)
        )
    if health.study_loss is not None:
        promised = _shown_amount(health.study_loss, batch)
        sentences.append(tr("{measure} in the study was {promised}.", measure=measure, promised=promised))
    if batch.n_seen:
        sentences.append(
            tr("The real figures leave out rows that were seen in training ({count:,}).", count=batch.n_seen)
        )
    return sentences


def _real_result_sentence(batch: Batch, real_loss: float) -> str:
    real = batch.real
    if isinstance(real, RegressionMetrics):
        return tr(
            "Against the real outcomes, MAE is {mae:.4g}, RMSE is {rmse:.4g} and R² is {r2:.3f}.",
            mae=real.mae,
            rmse=real.rmse,
            r2=real.r2,
        )
    n_cases = len(batch.evaluated_rows)
    total = _shown_amount(real_loss * n_cases, batch)
    return tr(
        "Over the {count:,} cases with outcomes, the real figure comes to {total} in all.", count=n_cases, total=total
    )


def _shown_amount(loss: float, batch: Batch) -> str:
    measure = model_measure(batch.policy)
    return measure.text(measure.shown(loss))


def batch_notices(batch: Batch) -> list[str]:
    """Return the notices on the file, and then each notice on rows with its count."""
    counted = [
        tr("{notice} (Rows affected: {count:,})", count=len(notice.rows), notice=notice.text)
        for notice in batch.row_notices
    ]
    return [*batch.notices, *_hidden_outcome_notices(batch), *counted]


def _hidden_outcome_notices(batch: Batch) -> list[str]:
    if not len(batch.hidden_outcome_rows):
        return []
    notice = tr(
        "Some outcomes ({count:,}) count as unknown, since the action that was taken hid or changed them.",
        count=len(batch.hidden_outcome_rows),
    )
    return [notice]


def health_notices(batch: Batch, health: Health) -> list[str]:
    """Return every fault, change and notice."""
    changes = [*_change_sentences(batch, health), *_unused_sentences(health)]
    return [*_fault_sentences(health), *changes, *batch_notices(batch)]
