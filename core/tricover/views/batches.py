"""A scored file in words."""

from tricover.decision.figures import Fit, Tally
from tricover.scoring.batch import Batch
from tricover.text import tr


def batch_sentences(batch: Batch) -> list[str]:
    said = [tr("Cases decided by {method}: {count:,}.", method=batch.policy.method_name, count=batch.source.rows)]
    if len(batch.queue):
        said.append(tr("Deferred to a person: {count:,}.", count=len(batch.queue)))
    if batch.notice_of_row:
        said.append(tr("Rows with a notice: {count:,}.", count=len(batch.notice_of_row)))
    if isinstance(real := batch.real, Tally):
        said.append(
            tr(
                "The file has the truth, so the real loss is known: {loss:,.10g} in all, {each:.4g} per case.",
                loss=real.loss,
                each=real.loss / real.cases,
            )
        )
    elif isinstance(real, Fit):
        said.append(
            tr(
                "The file has the truth: MAE {mae:.4g}, RMSE {rmse:.4g}, R² {r2:.3f}.",
                mae=real.mae,
                rmse=real.rmse,
                r2=real.r2,
            )
        )
    return said
