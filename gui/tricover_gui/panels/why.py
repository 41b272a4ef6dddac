"""The Why panel: what the decision on the selected case rested on."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from tricover.text import tr
from tricover.views.blocks import Text
from tricover.views.why import why_held_out, why_scored
from tricover_gui.document.document import Document
from tricover_gui.panels.page import Page
from tricover_gui.widgets.controls import heading, row_of
from tricover_gui.widgets.method_picker import MethodChoice
from tricover_gui.widgets.view import View


class WhyPanel(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.selection_changed, document.results_changed)
        self.method = MethodChoice(document)
        self.page = Page(document, is_narrow=True)
        self.setMinimumWidth(240)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 2, 4, 0)
        layout.addLayout(row_of(heading(tr("Why")), None, self.method))
        layout.addWidget(self.page)

    def refresh(self) -> None:
        document, case = self.document, self.document.case
        batches = () if document.project is None else document.project.batches
        self.method.setEnabled(document.results is not None)
        if case is not None and case.batch is not None and case.batch < len(batches):
            batch = batches[case.batch]
            self.method.setEnabled(False)  # a scored file keeps the method that decided it
            self.method.show_value(batch.policy.method_name)
            document.chores.submit(self, partial(why_scored, batch, case.row), self.page.show_blocks)
            return
        if document.results is not None:
            self.method.show_value(document.method)
        if case is not None and case.batch is None and document.results is not None:
            work = partial(why_held_out, document.results, document.method, case.row)
            document.chores.submit(self, work, self.page.show_blocks)
            return
        document.chores.cancel(self)
        hint = tr("Select a case in the Map, Cases or Score tab to see why it was decided as it was.")
        self.page.show_blocks([Text(hint, "note")])
