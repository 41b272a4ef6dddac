"""Notices in a few lines that scroll."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QTextEdit

from tricover.text import tr
from tricover_gui.widgets.surfaces import set_look

MAX_VISIBLE_LINES = 4.5  # the half line shows that there is more to scroll to
EXTRA_HEIGHT = 2  # pixels, so that rounding brings up no scroll bar


class NoticeList(QTextEdit):
    """A bulleted list that is as tall as its text, up to a few lines. It is hidden while it is empty."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName(tr("Notices"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        set_look(self, "warning")
        self.document().documentLayout().documentSizeChanged.connect(self._fit_height)
        self.hide()

    def show_notices(self, notices: Sequence[str]) -> None:
        text = "\n".join(f"• {notice}" for notice in notices)
        if text != self.toPlainText():  # setting the same text again would lose the scroll position
            self.setPlainText(text)
        self.setVisible(bool(notices))

    def _fit_height(self) -> None:
        text_height = self.document().size().height()
        max_height = MAX_VISIBLE_LINES * self.fontMetrics().lineSpacing()
        self.setFixedHeight(round(min(text_height, max_height)) + EXTRA_HEIGHT)
