"""Notices in a few lines that scroll."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QTextEdit

from tricover.text import tr

MOST_LINES = 4


class NoticeList(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName(tr("Notices"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QTextEdit { background: rgba(240, 170, 20, 36); border-radius: 4px; }")
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.hide()

    def show_notices(self, notices: Sequence[str]) -> None:
        text = "\n".join(f"• {notice}" for notice in notices)
        if text != self.toPlainText():
            self.setPlainText(text)
        self.setVisible(bool(notices))

    def _fit(self) -> None:
        most = (MOST_LINES + 0.5) * self.fontMetrics().lineSpacing()
        self.setFixedHeight(round(min(self.document().size().height(), most)) + 2)
