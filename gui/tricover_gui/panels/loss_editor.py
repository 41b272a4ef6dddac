"""The loss grid, above sentences that say what its cells mean and what they imply for the decisions."""

import re
from collections.abc import Iterable

import numpy as np
from PySide6.QtWidgets import QVBoxLayout

from tricover.arrays import Flags
from tricover.decision.actions import ActionLoss
from tricover.decision.formulas import in_formula
from tricover.text import tr
from tricover.views.losses import flat_loss_sentence, loss_sentence
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import say, wrapping_label
from tricover_gui.widgets.loss_grid import LossGrid
from tricover_gui.widgets.number_grid import ROOMY_COLUMNS
from tricover_gui.widgets.view import View

SPACE_BEFORE_NUMBER_OR_EQUALS = re.compile(r" (?=[\d=])")
MAX_SENTENCES = 8  # A larger grid has a sentence only for its current cell.
MAX_ROWS_ABOVE_SENTENCES = 10


class LossEditor(View):
    """The Costs step shows it in full. Beside the results it is compact, with short headings and few sentences."""

    def __init__(self, watch: LossWatch, is_compact: bool = False) -> None:
        super().__init__(watch.document, watch.changed)
        self._watch = watch
        self._is_compact = is_compact

        self.grid = LossGrid(self._describe_cell, self._formula_columns)
        self.grid.edited.connect(self._set_cells)
        self.grid.refused.connect(watch.refuse)
        self.grid.selectionModel().currentChanged.connect(self._show_cell_sentences)
        self.words = wrapping_label()
        self.meaning = Banner()

        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.grid)
        self._column.addWidget(self.meaning)
        self._column.addWidget(self.words)

    def refresh(self) -> None:
        draft = self._watch.draft
        self.grid.setVisible(draft is not None)
        if draft is not None:
            self._show_cells(draft)
            self._place_grid(is_tall=len(draft.cells) > MAX_ROWS_ABOVE_SENTENCES)
        self._show_meaning()
        self._show_cell_sentences()

    def _show_cells(self, draft: LossDraft) -> None:
        """Fill the grid, and shade each cell by its cost. A cell that costs nothing stays plain."""
        mean_losses = (self._watch.preview.loss or draft.named).matrix
        row_headings, column_headings = _headings(draft.named, self._is_compact)
        self.grid.show_values(draft.cells, row_headings, column_headings, shades=mean_losses)

    def _place_grid(self, is_tall: bool) -> None:
        """Put a tall grid last, since it would push the sentences out of view."""
        position = self._column.count() - 1 if is_tall else 0
        if self._column.indexOf(self.grid) != position:
            self._column.removeWidget(self.grid)
            self._column.insertWidget(position, self.grid)

    def _show_meaning(self) -> None:
        watch = self._watch
        meaning = watch.preview.meaning
        if watch.problem:
            self.meaning.say(watch.problem, warning=True)
            return
        lines = [meaning.summary] if self._is_compact else list(meaning.lines)
        draft = watch.draft
        if draft is not None and draft.has_placeholders:
            lines.insert(0, _placeholder_sentence(draft.named))
        elif draft is not None and draft.leftover_placeholders and not self._is_compact:
            lines.insert(0, _leftover_sentence(draft.named, *draft.leftover_placeholders[0]))
        self.meaning.say(_as_paragraphs(lines), warning=meaning.is_warning)

    def _show_cell_sentences(self) -> None:
        loss = self._watch.preview.loss
        draft = self._watch.draft
        if loss is None or draft is None:
            self.words.hide()
            return
        current_cell = self.grid.currentIndex()
        if not self._is_compact and loss.matrix.size <= MAX_SENTENCES:
            sentences = self._describe_all_cells(loss, draft)
        elif current_cell.isValid():
            sentences = [self._describe_cell(current_cell.row(), current_cell.column())]
        elif self._is_compact:
            sentences = []
        else:
            costliest_action, costliest_class = np.unravel_index(loss.matrix.argmax(), loss.matrix.shape)
            sentences = [self._describe_cell(int(costliest_action), int(costliest_class))]
        say(self.words, _as_paragraphs(sentences))

    def _describe_all_cells(self, loss: ActionLoss, draft: LossDraft) -> list[str]:
        sentences = []
        for action, cells in enumerate(draft.cells):
            if action == loss.defer and len(set(cells)) == 1:
                sentences.append(flat_loss_sentence(loss, action, self.document.settings.losses))
            else:
                sentences += [self._describe_cell(action, true_class) for true_class in range(len(cells))]
        return sentences

    def _describe_cell(self, action: int, true_class: int) -> str:
        loss = self._watch.preview.loss
        if loss is None or action >= len(loss.actions) or true_class >= len(loss.classes):
            return ""  # A hidden grid may still have the cells of earlier losses.
        return loss_sentence(loss, action, true_class, self.document.settings.losses)

    def _formula_columns(self) -> list[str]:
        """Return the columns that a formula may use, written as a formula needs them."""
        settings = self.document.settings
        excluded_names = (settings.target, *settings.protect)
        names = [column.name for column in self.document.table.columns if column.kind == "number"]
        return [in_formula(name) for name in names if name not in excluded_names]

    def _set_cells(self, cell_mask: Flags, value: float | str) -> None:
        self._watch.edit(tr("Costs"), lambda draft: draft.with_cells(cell_mask, value))


def _headings(loss: ActionLoss, is_compact: bool) -> tuple[list[str], list[str]]:
    """Return the headings of the rows and of the columns. A wide grid has room only for the bare names."""
    is_wide = len(loss.classes) > ROOMY_COLUMNS
    row_headings = []
    for action, title in zip(loss.actions, loss.action_titles, strict=True):
        if action in loss.classes and not is_wide and not is_compact:
            row_headings.append(tr("Choose “{action}”", action=title))
        else:
            row_headings.append(title)
    if is_wide:
        return row_headings, list(loss.class_titles)
    return row_headings, [tr("Turns out") + f"\n“{title}”" for title in loss.class_titles]


def _placeholder_sentence(loss: ActionLoss) -> str:
    if loss.is_gain:
        return tr("Every right decision gains 1 for now. That is only a placeholder, so type your own amounts.")
    return tr("Every mistake costs 1 for now. That is only a placeholder, so type your own amounts.")


def _leftover_sentence(loss: ActionLoss, action: int, label: int) -> str:
    return tr(
        "The cell for “{action}” when a case turns out “{name}” still holds the placeholder 1. Type 0 if nothing is "
        "paid or earned there.",
        action=loss.action_titles[action],
        name=loss.class_titles[label],
    )


def _as_paragraphs(sentences: Iterable[str]) -> str:
    """Put each sentence on its own line, and keep a wrapped line from starting with a number or an equals sign."""
    return SPACE_BEFORE_NUMBER_OR_EQUALS.sub("\N{NO-BREAK SPACE}", "\n".join(sentences).strip())
