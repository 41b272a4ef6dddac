"""Why one case got its decision, as the window's Why panel tells it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import pandas as pd

from tricover.api.class_values import ClassValues
from tricover.api.display import Folded, Part, html_of, text_of
from tricover.api.progress_display import showing_progress
from tricover.api.training_frame import TrainingFrame
from tricover.api.why_frames import answer_value, reasons_frame, similar_frame, what_if_frame
from tricover.errors import InputError
from tricover.progress import part
from tricover.reading.phrases import brief
from tricover.scoring.batch import Batch
from tricover.scoring.explain import explain_held_out, explain_scored
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Grid, Text
from tricover.views.columns import EVERY_DIGIT
from tricover.views.content import Field, Sheet, number_field, text_field
from tricover.views.why.account import Account, account_of
from tricover.views.why.counterfactuals import Offer, offer_of
from tricover.views.why.decision import loss_lines
from tricover.views.why.lines import WhyLine
from tricover.views.why.support import N_NEAREST_ROWS, support_lines

MAX_SHOWN_COLUMNS = 20  # of the similar rows; `similar` has all
MAX_CELL_CHARACTERS = 60
FIGURE_STYLES = {"distance": ".3g", "weight": ".1%", "radius": ".3g"}


class CaseExplanation:
    """Why one case got its decision. A notebook shows it when it is the last value of a cell.

    Get one from the method `explain` of a model or of a study's result.

    Parameters
    ----------
    account : Account
        The engine's account of the case.
    class_values : dict
        By the engine's name of a class, its value in Python.
    frame : TrainingFrame, optional
        The DataFrame that the study read, whose index names the similar rows.
    notices : sequence of str, default=()
        What the user should know about the case's cells.

    Attributes
    ----------
    decision : object
        The action, as `score` gives it, or the predicted number.
    probabilities : Series or None
        The probability of each class, if the method gives any.
    notices : sequence of str
        For example, that a cell could not be read.

    Examples
    --------
    >>> import tricover
    >>> from sklearn.datasets import load_iris
    >>> flowers = load_iris(as_frame=True).frame
    >>> result = tricover.study(flowers.drop(index=60), target="target", methods="ctk-plus")
    >>> why = result.explain(flowers.loc[60])
    >>> why.decision
    1
    >>> why.reasons.loc[0, "attribute"].startswith("petal")
    True
    >>> why.similar["target"].head(3).tolist()
    [1, 1, 1]
    >>> list(why.what_if)
    ['attribute', 'value', 'new_value', 'decision']
    """

    def __init__(
        self,
        account: Account,
        class_values: ClassValues,
        frame: TrainingFrame | None = None,
        notices: Sequence[str] = (),
    ) -> None:
        why = account.why
        self.decision = answer_value(why, why.answer, class_values)
        self.probabilities: pd.Series[float] | None = None
        if why.probabilities is not None:
            classes = [class_values[name] for name in why.loss.classes]
            self.probabilities = pd.Series(why.probabilities, classes, name="probability")
        self.notices = notices
        self._account = account
        self._class_values = class_values
        self._frame = frame

    @cached_property
    def reasons(self) -> pd.DataFrame:
        """The values that speak for the decision, the strongest first, and then those that speak against it.

        `effect` is a value's contribution, against the usual values of its `attribute`: to the predicted number, or
        to the log-odds of the costly one of two classes. With more classes, it is to the log-odds that the decision
        beats the next best. `odds_ratio` is its exponential, and `speaks_for` the action that the value favours.

        A row has only a `reason` if it tells of another cause, such as an override, or if the method cannot tell what
        each value contributes.
        """
        return reasons_frame(self._account.why, self._class_values)

    @cached_property
    def similar(self) -> pd.DataFrame:
        """The training rows that had a say, nearest first: their `distance`, `weight` in the vote, target and values.

        From a study of a DataFrame, they have its index. Otherwise the index is their position in the DataFrame, or
        in the file as pandas reads it, from 0. `row` counts the rows that were read from 1, as the window does. For
        covers, the rows are their centres.
        """
        return similar_frame(self._account.why, self._class_values, self._frame)

    @cached_property
    def what_if(self) -> pd.DataFrame:
        """The smallest changes of one `attribute`, from `value` to `new_value`, that give another `decision`.

        It has no rows if no change that could be advised does so, and in a regression. To try a change of your own,
        score the changed case.
        """
        return what_if_frame(self._account.why, self._offer, self._class_values)

    @cached_property
    def _offer(self) -> Offer:
        """The search decides thousands of cases, so it waits until it is needed."""
        why = self._account.why
        if not self._account.inputs or not why.loss.actions:
            return Offer("")
        label = tr("Looking for a change that would alter the decision…")
        with showing_progress(), part(1.0, label):
            return offer_of(why)

    def __repr__(self) -> str:
        return text_of(self._page())

    def _repr_html_(self) -> str:
        return html_of(self._page())

    def _page(self) -> list[Part]:
        """Return the panel's lines. A table replaces its list of similar rows, since there is no row to click here."""
        why = self._account.why
        _case_name, *decision_lines = self._account.head
        similar_lines = support_lines(why)
        parts: list[Part] = [*decision_lines, *(Text(notice, "note") for notice in self.notices)]
        parts += [line for line in self._account.body if line not in similar_lines]
        if similar_lines:
            parts += [Text(similar_lines[0].text, "heading"), Grid(_similar_sheet(self.similar))]
        if self._offer.sentence:
            parts += [Text(tr("What if"), "heading"), WhyLine(self._offer.sentence)]
            parts += [WhyLine(description) for description, _ in self._offer.turns]
        if why.loss.task == "classify":
            parts.append(Folded(tr("Details"), loss_lines(why)))
        return parts


def explanation_of_only_case(batch: Batch, class_values: ClassValues, frame: TrainingFrame | None) -> CaseExplanation:
    """Explain the case of a batch that must have exactly one."""
    if batch.source.rows != 1:
        raise InputError(
            tr("Give one case to explain, such as new.iloc[0]. This table has {count:,} rows.", count=batch.source.rows)
        )
    account = account_of(explain_scored(batch, row=0), row=0, batch=batch)
    return CaseExplanation(account, class_values, frame, list(batch.notice_of_row.values()))


def explanation_of_held_out_row(
    results: Results, method: str, row: int, class_values: ClassValues, frame: TrainingFrame | None
) -> CaseExplanation:
    """Explain a row of the study's table by the fold that held it out. `row` is -1 if the reader skipped it."""
    why = None if row < 0 else explain_held_out(results, method, row)
    if why is None:
        raise InputError(tr("This row was not in any test fold, so the study has no decision for it."))
    return CaseExplanation(account_of(why, row), class_values, frame)


def _similar_sheet(similar: pd.DataFrame) -> Sheet:
    """Return the first rows and columns of `similar`. Its index names the rows, so their numbers are left out."""
    shown = similar.drop(columns="row").iloc[:N_NEAREST_ROWS, :MAX_SHOWN_COLUMNS]
    fields = [text_field(str(shown.index.name or ""), [_cell_text(label) for label in shown.index])]
    fields += [_display_field(str(name), column) for name, column in shown.items()]
    return Sheet("", tuple(fields))


def _display_field(name: str, column: "pd.Series[Any]") -> Field:
    if column.dtype.kind in "iuf":
        return number_field(name, column.astype(float).tolist(), FIGURE_STYLES.get(name, EVERY_DIGIT))
    return text_field(
        name, ["" if is_missing else _cell_text(cell) for cell, is_missing in zip(column, column.isna(), strict=True)]
    )


def _cell_text(value: object) -> str:
    return brief(str(value), MAX_CELL_CHARACTERS)
