"""The main window. It only composes; nothing slow is imported until the start page has been painted."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QMimeData, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from tricover.text import tr
from tricover_gui.app.menus import Menus
from tricover_gui.app.status import StatusBar
from tricover_gui.document.document import Document
from tricover_gui.files.opening import Opener
from tricover_gui.files.recovery import RecoveryKeeper
from tricover_gui.files.saving import Saver
from tricover_gui.panels.recovery_offer import RecoveryOffer
from tricover_gui.panels.start import StartPage
from tricover_gui.system import preferences
from tricover_gui.system.interpreter import load_engine, load_views
from tricover_gui.widgets.controls import finish_typing
from tricover_gui.widgets.messages import show_error

if TYPE_CHECKING:
    from tricover_gui.app.workspace import Workspace

FIRST_SIZE = QSize(1440, 860)


class MainWindow(QMainWindow):
    painted = Signal()  # once, when the start page can be seen

    def __init__(self) -> None:
        super().__init__()
        self._was_painted = self._may_close = False
        self.document = document = Document(self)
        self.saver = Saver(self, document)
        self.files = Opener(self, document, self.saver)
        self.recovery = RecoveryKeeper(document, self.saver)
        self.status = StatusBar(document)
        self.menus = Menus(self, document, self.files, self.saver, self.status, lambda: self.workspace)
        self.recovery_offer = RecoveryOffer(self.files)
        self.start_page = StartPage(self.files)

        self.setCentralWidget(centre := QWidget())
        self._pages = QVBoxLayout(centre)
        self._pages.setContentsMargins(6, 4, 6, 0)
        self._pages.addWidget(self.recovery_offer)
        self._pages.addWidget(self.start_page, 1)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromHex(preferences.text("geometry").encode())):
            self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() - QSize(8, 36)))  # room for the frame
        self._connect()
        self._show_title()
        self.start_page.open_button.setFocus()

    @cached_property
    def workspace(self) -> Workspace:
        from tricover_gui.app.workspace import Workspace

        workspace = Workspace(self.document, self.menus.actions)
        self.start_page.hide()
        self._pages.addWidget(workspace, 1)
        workspace.show()
        return workspace

    def _connect(self) -> None:
        document = self.document
        for worker in (document.jobs, document.chores):
            worker.refused.connect(partial(show_error, self))
        document.table_leaving.connect(finish_typing)
        document.opened.connect(self._show_workspace)
        self.saver.changed.connect(self._show_title)
        for signal in (self.saver.saved, document.written):
            signal.connect(lambda path: self.status.tell(tr("Saved {path}", path=path)))
        self.files.recovered.connect(self.recovery.adopt)
        self.recovery.failed.connect(self.status.tell)
        self.painted.connect(lambda: document.background.submit("engine", load_engine, lambda _: load_views(self)))
        self.painted.connect(self.recovery_offer.look)

    def _show_workspace(self) -> None:
        # A tab is shown only once every view has heard of the new table.
        QTimer.singleShot(0, self.workspace, lambda: self.workspace.start(self.files.example))

    def _show_title(self) -> None:
        name = self.saver.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – TriCover" if name else "TriCover")
        self.setWindowModified(self.saver.has_changes)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._was_painted:
            self._was_painted = True
            QTimer.singleShot(0, self, self.painted.emit)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped_file(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            self.files.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        if (self.saver.has_changes or self.document.jobs.is_writing) and not self._may_close:
            event.ignore()
            self.saver.before_leaving(self.close_without_asking)
            return
        preferences.remember("geometry", bytes(self.saveGeometry().data()).hex())
        self.hide()  # the workers may need a moment to stop
        self.document.close()
        self.recovery.close()
        self.recovery_offer.release()
        event.accept()

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()


def _dropped_file(content: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()), None)
