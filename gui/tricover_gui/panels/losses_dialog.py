"""The dialog with every setting on deciding. Each edit takes effect at once, and can be undone."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget, QWidget

from tricover.text import tr
from tricover.views.matrices import FEW_CLASSES
from tricover_gui.dialogs.base import Dialog
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.actions_page import LOSS_FILE_JOB, ActionsPage
from tricover_gui.panels.classes_page import ClassesPage
from tricover_gui.panels.rules_page import RulesPage
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import finish_typing, scrolling

# The indices of the pages.
ACTIONS_PAGE = 0
RULES_PAGE = 1
CLASSES_PAGE = 2

SIZE_FOR_FEW_CLASSES = QSize(920, 560)
SIZE_FOR_MANY_CLASSES = QSize(1300, 690)


class LossesDialog(Dialog):
    def __init__(self, parent: QWidget, watch: LossWatch, first_page: int) -> None:
        super().__init__(parent, tr("Losses and rules"))
        self._watch = watch
        self._create_pages()
        self.tabs.setCurrentIndex(first_page)
        self.problem = Banner()
        self.body.addWidget(self.tabs, stretch=1)
        self.body.addWidget(self.problem)
        self.add_close_button()

        # The window's own shortcuts do not reach a modal dialog.
        undo_stack = watch.document.undo_stack
        QShortcut(QKeySequence.StandardKey.Undo, self, undo_stack.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, undo_stack.redo)
        watch.changed.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)

        self.losses.editor.refresh()
        self._refresh()
        n_classes = len(self.classes.titles)
        self.resize(SIZE_FOR_MANY_CLASSES if n_classes > FEW_CLASSES else SIZE_FOR_FEW_CLASSES)

    def _create_pages(self) -> None:
        self.losses = ActionsPage(self._watch)
        self.rules = RulesPage(self._watch)
        self.classes = ClassesPage(self._watch)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self.losses, tr("Actions and losses"))
        self.tabs.addTab(scrolling(self.rules), tr("Rules"))
        self.tabs.addTab(scrolling(self.classes), tr("Classes"))

    def done(self, result: int) -> None:
        finish_typing()
        self._watch.document.jobs.cancel(LOSS_FILE_JOB)
        self._watch.refuse("")  # The refusal of an edit is not left behind in the Settings panel.
        super().done(result)

    def _refresh(self) -> None:
        for page in (self.losses, self.rules, self.classes):
            page.refresh()
        if self.tabs.currentIndex() == ACTIONS_PAGE:
            self.problem.say("")  # That page shows the problem under its grid.
        else:
            self.problem.say(self._watch.problem, warning=True)
