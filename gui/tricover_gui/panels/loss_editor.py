"""The loss grid, above sentences that say what its cells mean and what they imply for the decisions."""

import re
from collections.abc import Iterable

import numpy as np
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.arrays import Flags
from tricover.decision.actions import ActionLoss
from tricover.decision.formulas import in_formula
from tricover.text import tr
from tricover.views.losses import loss_sentence
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import say, wrapping_label
from tricover_gui.widgets.loss_grid import LossGrid
from tricover_gui.widgets.number_grid import ROOMY_COLUMNS

SPACE_BEFORE_NUMBER_OR_EQUALS = re.compile(r" (?=[\d=])")


class LossEditor(QWidget):
    """Each cell with a loss gets a sentence. If there are more than `max_sentences`, only the current cell does."""

    def __init__(self, watch: LossWatch, max_sentences: int) -> None:
        super().__init__()
        self._watch = watch
        self._max_sentences = max_sentences

        self.grid = LossGrid(self._describe_cell, self._formula_columns)
        self.grid.edited.connect(self._set_cells)
        self.grid.refused.connect(watch.refuse)
        self.grid.selectionModel().currentChanged.connect(self._show_cell_sentences)
        self.words = wrapping_label()
        self.meaning = Banner()
        self._lay_out()
        watch.changed.connect(self.refresh)

    def _lay_out(self) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.grid, stretch=1)
        layout.addWidget(self.words)
        layout.addWidget(self.meaning)

    def refresh(self) -> None:
        draft = self._watch.draft
        self.grid.setVisible(draft is not None)
        if draft is not None:
            self._show_cells(draft)
        self._show_meaning()
        self._show_cell_sentences()

    def _show_cells(self, draft: LossDraft) -> None:
        """Fill the grid, and shade each cell by its regret: its loss above that of the best action for its class."""
        mean_losses = (self._watch.preview.loss or draft.named).matrix
        regrets = mean_losses - mean_losses.min(axis=0)
        row_headings, column_headings = _headings(draft.named)
        self.grid.show_values(draft.cells, row_headings, column_headings, shades=regrets)

    def _show_meaning(self) -> None:
        if self._watch.problem:
            self.meaning.say(self._watch.problem, warning=True)
        else:
            preview = self._watch.preview
            self.meaning.say(_as_paragraphs(preview.meaning), warning=preview.is_doubtful)

    def _show_cell_sentences(self) -> None:
        loss = self._watch.preview.loss
        if loss is None:
            self.words.hide()
            return
        sentences = [self._describe_cell(action, true_class) for action, true_class in self._cells_to_describe(loss)]
        say(self.words, _as_paragraphs(sentences))

    def _cells_to_describe(self, loss: ActionLoss) -> list[tuple[int, int]]:
        """Return the cells that get a sentence, each as the indices of its action and its true class."""
        cells_with_loss = np.argwhere(loss.matrix)
        if len(cells_with_loss) <= self._max_sentences:
            return [(action, true_class) for action, true_class in cells_with_loss]
        current_cell = self.grid.currentIndex()
        if current_cell.isValid():
            return [(current_cell.row(), current_cell.column())]
        costliest_action, costliest_class = np.unravel_index(loss.matrix.argmax(), loss.matrix.shape)
        return [(int(costliest_action), int(costliest_class))]

    def _describe_cell(self, action: int, true_class: int) -> str:
        loss = self._watch.preview.loss
        if loss is None:
            return ""
        formulas = self._watch.document.settings.losses if loss.varies else None
        return loss_sentence(loss, action, true_class, formulas)

    def _formula_columns(self) -> list[str]:
        """Return the columns that a formula may use, written as a formula needs them."""
        document = self._watch.document
        excluded_names = (document.settings.target, *document.settings.protect)
        names = [column.name for column in document.table.columns if column.kind == "number"]
        return [in_formula(name) for name in names if name not in excluded_names]

    def _set_cells(self, cell_mask: Flags, value: float | str) -> None:
        self._watch.edit(tr("Losses"), lambda draft: draft.with_cells(cell_mask, value))


def _headings(loss: ActionLoss) -> tuple[list[str], list[str]]:
    """Return the headings of the rows and of the columns. A wide grid has room only for the bare names."""
    if len(loss.classes) > ROOMY_COLUMNS:
        return list(loss.action_titles), list(loss.class_titles)
    row_headings = []
    for action, title in zip(loss.actions, loss.action_titles, strict=True):
        if action in loss.classes:
            row_headings.append(tr("Decide {name}", name=title))
        elif title == tr("defer"):
            row_headings.append(tr("Defer"))
        else:
            row_headings.append(title)
    column_headings = [tr("Truth:") + "\n" + title for title in loss.class_titles]
    return row_headings, column_headings


def _as_paragraphs(sentences: Iterable[str]) -> str:
    """Put each sentence on its own line, and keep a wrapped line from starting with a number or an equals sign."""
    return SPACE_BEFORE_NUMBER_OR_EQUALS.sub("\N{NO-BREAK SPACE}", "\n".join(sentences))
