"""The loss grid, with its cells in words and what they imply."""

import re
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.arrays import Flags
from tricover.decision.actions import ActionLoss
from tricover.decision.stated import action_loss_of, losses_of
from tricover.errors import InputError
from tricover.text import tr
from tricover.views.losses import implications, loss_sentence
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import say, wrapping_label
from tricover_gui.widgets.number_grid import NumberGrid

MOST_SENTENCES = 4  # beyond this, only the current cell is put in words


class LossEditor(QWidget):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__()
        self._document, self._survey = document, survey
        self.loss: ActionLoss | None = None
        self.meaning = Banner()
        self.grid = NumberGrid(tr("Losses"), self._sentence)
        self.grid.edited.connect(self._set_cells)
        self.grid.refused.connect(lambda message: self.meaning.say(message, warning=True))
        self.grid.selectionModel().currentChanged.connect(self._show_words)
        self.words = wrapping_label()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.grid, 1)
        layout.addWidget(self.words)
        layout.addWidget(self.meaning)

    def refresh(self) -> None:
        outline, problem, self.loss = self._survey.outline, "", None
        if outline is not None and outline.class_sizes:
            try:
                self.loss = action_loss_of(outline.table, self._document.settings, tuple(outline.class_sizes))[0]
            except InputError as error:
                problem = str(error)
        self.grid.setVisible(self.loss is not None)
        if (loss := self.loss) is None:
            self.meaning.say(problem, warning=True)
        else:
            rows = [tr("Decide {name}", name=name) for name in loss.classes] + [tr("Defer")] * loss.can_defer
            self.grid.show_values(loss.matrix, rows, [f"{tr('Truth:')}\n{name}" for name in loss.classes])
            self.meaning.say(_paragraphs(implications(loss)), warning=loss.sure_action is not None)
        self._show_words()

    def _sentence(self, action: int, truth: int) -> str:
        return "" if self.loss is None else loss_sentence(self.loss, action, truth)

    def _show_words(self) -> None:
        if self.loss is None:
            self.words.hide()
            return
        matrix, current = self.loss.matrix, self.grid.currentIndex()
        cells = np.argwhere(matrix)
        if len(cells) > MOST_SENTENCES:
            dearest = np.unravel_index(matrix.argmax(), matrix.shape)
            cells = np.array([(current.row(), current.column()) if current.isValid() else dearest])
        say(self.words, _paragraphs(self._sentence(action, truth) for action, truth in cells))

    def _set_cells(self, cells: Flags, value: float) -> None:
        assert self.loss is not None
        if (mistakes := cells & (np.eye(len(cells), cells.shape[1]) == 0)).any():
            cells = mistakes  # a whole row or column stands for its mistakes
        changed = replace(self.loss, cells=np.where(cells, value, self.loss.cells))
        self._document.edit(tr("Losses"), losses=losses_of(changed))


def _paragraphs(sentences: Iterable[str]) -> str:
    """No line starts with a bare number or an equals sign."""
    return re.sub(r" (?=[\d=])", "\N{NO-BREAK SPACE}", "\n".join(sentences))
