"""A scored file's health in words. `health_blocks` has its tables and plots."""

from tricover.decision.loss import LossFunction
from tricover.decision.metrics import ClassificationMetrics, RegressionMetrics
from tricover.scoring.batch import Batch
from tricover.scoring.drift import Drift
from tricover.scoring.health import Health
from tricover.scoring.share_change import MIN_CASES
from tricover.text import quoted, tr
from tricover.views.amounts import amount, with_unit
from tricover.views.measures import measure_of

# These keep the status to one line.
MAX_NAMED_FAULTS = 3
MAX_NAMED_ATTRIBUTES = 4
MAX_NAMED_ACTIONS = 3


def status_line(batch: Batch, health: Health) -> str:
    """Return the one line that says whether to trust the decisions."""
    if health.status == "broken":
        faults = _fault_sentences(health)[:MAX_NAMED_FAULTS]
        return tr("Broken: do not use these decisions. {why}", why=" ".join(faults))
    if health.status == "check":
        return tr("Check before you use these decisions. {why}", why=" ".join(_change_sentences(batch, health)))
    if batch.source.rows < MIN_CASES:
        return tr("OK, but these are too few cases to show whether anything has changed.")
    return tr("OK: these cases are like the study's, as far as {count:,} of them can show.", count=batch.source.rows)


def _fault_sentences(health: Health) -> list[str]:
    return [_fault_sentence(drift) for drift in health.drifts if drift.fault]


def _fault_sentence(drift: Drift) -> str:
    name = drift.attribute.name
    if drift.fault == "blank":
        return tr("“{name}” is blank in {share:.0%} of the rows.", name=name, share=drift.blank_share)
    if drift.fault == "units":
        factor = amount(drift.scale_factor, digits=2)
        return tr("“{name}” is typically {factor} times what it was. Is it in other units?", name=name, factor=factor)
    if drift.fault == "levels":
        return tr("“{name}” is nearly all levels that training hardly saw. Is it coded in another way?", name=name)
    return tr("“{name}” is the same in every row.", name=name)


def _change_sentences(batch: Batch, health: Health) -> list[str]:
    """Return what has moved beyond chance, apart from the faults."""
    sentences = []
    moved_names = [drift.attribute.name for drift in health.drifts if drift.has_moved and not drift.fault]
    if moved_names:
        sentences.append(tr("Changed since the study: {names}.", names=quoted(moved_names, MAX_NAMED_ATTRIBUTES)))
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
    if health.has_loss_moved:
        sentences.append(tr("The real result differs from the study's by more than chance."))
    return sentences


def loss_sentences(batch: Batch, health: Health) -> list[str]:
    """Return the real loss beside the expected one and the study's, as far as they are known."""
    sentences = []
    figures = _loss_figures(health, batch.loss)
    if figures:
        sentences.append(f"{measure_of(batch.loss).name}: {'; '.join(figures)}.")
    if batch.real is not None:
        sentences.append(_real_result_sentence(batch.real, batch.loss))
    if batch.n_seen:
        sentences.append(tr("Rows seen in training, which count in no real loss: {count:,}.", count=batch.n_seen))
    return sentences


def _loss_figures(health: Health, loss: LossFunction) -> list[str]:
    losses_per_case = {
        tr("real"): health.real_loss,
        tr("expected for these cases"): health.expected_loss,
        tr("promised by the study"): health.study_loss,
    }
    return [
        f"{_stated_amount(loss_per_case, loss)} {description}"
        for description, loss_per_case in losses_per_case.items()
        if loss_per_case is not None
    ]


def _real_result_sentence(real: ClassificationMetrics | RegressionMetrics, loss: LossFunction) -> str:
    if isinstance(real, RegressionMetrics):
        return tr(
            "The file has the truth: MAE {mae:.4g}, RMSE {rmse:.4g}, R² {r2:.3f}.",
            mae=real.mae,
            rmse=real.rmse,
            r2=real.r2,
        )
    total = _stated_amount(real.loss, loss)
    return tr("The real figure is of {count:,} new cases, and comes to {total} in all.", count=real.cases, total=total)


def _stated_amount(figure: float, loss: LossFunction) -> str:
    return with_unit(amount(loss.as_stated(figure)), loss.unit)


def batch_notices(batch: Batch) -> list[str]:
    """Return the notices on the file, and then each notice on rows with its count."""
    counted = [
        tr("Rows with this notice: {count:,}. {notice}", count=len(notice.rows), notice=notice.text)
        for notice in batch.row_notices
    ]
    return [*batch.notices, *counted]


def health_notices(batch: Batch, health: Health) -> list[str]:
    """Return every fault, change and notice."""
    return [*_fault_sentences(health), *_change_sentences(batch, health), *batch_notices(batch)]
