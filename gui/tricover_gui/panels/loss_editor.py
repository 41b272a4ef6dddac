"""The loss grid, with its cells in words and what they imply."""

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
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import say, wrapping_label
from tricover_gui.widgets.loss_grid import LossGrid
from tricover_gui.widgets.number_grid import ROOMY_COLUMNS


class LossEditor(QWidget):
    """Where more than `most_sentences` cells have a loss, only the current one is put in words."""

    def __init__(self, watch: LossWatch, most_sentences: int) -> None:
        super().__init__()
        self._watch, self._most_sentences = watch, most_sentences
        self.meaning = Banner()
        self.grid = LossGrid(self._sentence, self._number_columns)
        self.grid.edited.connect(self._set_cells)
        self.grid.refused.connect(watch.refuse)
        self.grid.selectionModel().currentChanged.connect(self._show_words)
        self.words = wrapping_label()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.grid, 1)
        layout.addWidget(self.words)
        layout.addWidget(self.meaning)
        watch.changed.connect(self.refresh)

    def refresh(self) -> None:
        draft, preview, problem = self._watch.draft, self._watch.preview, self._watch.problem
        self.grid.setVisible(draft is not None)
        if draft is not None:
            average = (preview.loss or draft.named).matrix
            self.grid.show_values(draft.cells, *_headings(draft.named), shades=average - average.min(axis=0))
        self.meaning.say(problem or _paragraphs(preview.meaning), warning=bool(problem) or preview.is_doubtful)
        self._show_words()

    def _number_columns(self) -> list[str]:
        document = self._watch.document
        barred = (document.settings.target, *document.settings.protect)
        return [
            in_formula(own.name) for own in document.table.columns if own.kind == "number" and own.name not in barred
        ]

    def _sentence(self, action: int, truth: int) -> str:
        loss, losses = self._watch.preview.loss, self._watch.document.settings.losses
        return "" if loss is None else loss_sentence(loss, action, truth, losses if loss.varies else None)

    def _show_words(self) -> None:
        if (loss := self._watch.preview.loss) is None:
            self.words.hide()
            return
        cells, current = np.argwhere(loss.matrix), self.grid.currentIndex()
        if len(cells) > self._most_sentences:
            dearest = np.unravel_index(loss.matrix.argmax(), loss.matrix.shape)
            cells = np.array([(current.row(), current.column()) if current.isValid() else dearest])
        say(self.words, _paragraphs(self._sentence(action, truth) for action, truth in cells))

    def _set_cells(self, cells: Flags, value: float | str) -> None:
        self._watch.edit(tr("Losses"), lambda draft: draft.with_cells(cells, value))


def _headings(loss: ActionLoss) -> tuple[list[str], list[str]]:
    rows, columns = list(loss.action_titles), list(loss.class_titles)
    if len(columns) > ROOMY_COLUMNS:
        return rows, columns
    pairs = zip(loss.actions, rows, strict=True)
    rows = [tr("Decide {name}", name=title) if name in loss.classes else title for name, title in pairs]
    return [tr("Defer") if row == tr("defer") else row for row in rows], [f"{tr('Truth:')}\n{own}" for own in columns]


def _paragraphs(sentences: Iterable[str]) -> str:
    """No line starts with a bare number or an equals sign."""
    return re.sub(r" (?=[\d=])", "\N{NO-BREAK SPACE}", "\n".join(sentences))
