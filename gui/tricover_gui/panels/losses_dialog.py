"""All that is said about deciding, with room for it. Each edit counts at once, and can be undone."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget, QWidget

from tricover.text import tr
from tricover.views.matrices import FEW_CLASSES
from tricover_gui.dialogs.base import Dialog
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.actions_page import ActionsPage
from tricover_gui.panels.classes_page import ClassesPage
from tricover_gui.panels.rules_page import RulesPage
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import finish_typing, scrolling

ACTIONS, RULES, CLASSES = range(3)


class LossesDialog(Dialog):
    def __init__(self, parent: QWidget, watch: LossWatch, page: int) -> None:
        super().__init__(parent, tr("Losses and rules"))
        self._watch = watch
        self.losses, self.rules, self.classes = ActionsPage(watch), RulesPage(watch), ClassesPage(watch)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self.losses, tr("Actions and losses"))
        self.tabs.addTab(scrolling(self.rules), tr("Rules"))
        self.tabs.addTab(scrolling(self.classes), tr("Classes"))
        self.tabs.setCurrentIndex(page)
        self.problem = Banner()
        self.body.addWidget(self.tabs, 1)
        self.body.addWidget(self.problem)
        self.add_close_button()
        QShortcut(QKeySequence.StandardKey.Undo, self, watch.document.undo_stack.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, watch.document.undo_stack.redo)
        watch.changed.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        self.losses.editor.refresh()
        self._refresh()
        self.resize(*((1300, 690) if len(self.classes.titles) > FEW_CLASSES else (920, 560)))

    def done(self, result: int) -> None:
        finish_typing()
        self._watch.document.jobs.cancel("losses")  # a loss file that is still being read
        self._watch.refuse("")
        super().done(result)

    def _refresh(self) -> None:
        for page in (self.losses, self.rules, self.classes):
            page.refresh()
        is_said = self.tabs.currentIndex() == ACTIONS  # under the grid
        self.problem.say("" if is_said else self._watch.problem, warning=True)
