"""The main window, which only puts its parts together. Nothing slow is imported before the start page is painted."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QMimeData, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from tricover.files import PROJECT_SUFFIX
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

DEFAULT_SIZE = QSize(1440, 860)
FRAME_SIZE = QSize(8, 36)  # the room that the system's border and title bar need
MODIFIED_MARK = "[*]"  # In a title, Qt shows this as a star while there are unsaved changes. Doubled, it is plain text.


class MainWindow(QMainWindow):
    """Shows the start page until a file is opened, and the workspace from then on."""

    painted = Signal()  # It is emitted once, when the start page can be seen.

    def __init__(self) -> None:
        super().__init__()
        self._was_painted = False
        self._may_close = False

        self.document = Document(self)
        self.saver = Saver(self, self.document)
        self.files = Opener(self, self.document, self.saver)
        self.recovery = RecoveryKeeper(self.document, self.saver)
        self.status = StatusBar(self.document)
        self.menus = Menus(self, self.document, self.files, self.saver, self.status, lambda: self.workspace)
        self.recovery_offer = RecoveryOffer(self.files)
        self.start_page = StartPage(self.files)

        central_widget = QWidget()
        self.setCentralWidget(central_widget)
        self._central_layout = QVBoxLayout(central_widget)
        self._central_layout.setContentsMargins(0, 0, 0, 0)
        self._central_layout.setSpacing(0)
        self._central_layout.addWidget(self.recovery_offer)
        self._central_layout.addWidget(self.start_page, stretch=1)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)

        self._restore_geometry()
        self._connect_signals()
        self._update_title()
        self.start_page.open_button.setFocus()

    @cached_property
    def workspace(self) -> Workspace:
        """The four steps. They are built, and replace the start page, when they are first needed."""
        from tricover_gui.app.workspace import Workspace

        workspace = Workspace(self.document, self.menus.actions)
        self.start_page.hide()
        self._central_layout.addWidget(workspace, stretch=1)
        workspace.show()
        return workspace

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._was_painted:
            self._was_painted = True
            QTimer.singleShot(0, self, self.painted.emit)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_first_local_file(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        path = _first_local_file(event.mimeData())
        if path is None:
            return
        is_project = path.suffix.lower() == PROJECT_SUFFIX
        if not is_project and self.document.results is not None and self.workspace.page_name == "use":
            self.workspace.show_page("use").decide_file(path)
        else:
            self.files.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        has_unfinished_work = self.saver.has_changes or self.document.jobs.is_writing
        if has_unfinished_work and not self._may_close:
            event.ignore()
            self.saver.before_leaving(self.close_without_asking)
            return
        self._remember_geometry()
        self.hide()  # The workers may need a moment to stop.
        self.document.close()
        self.recovery.close()
        self.recovery_offer.release()
        event.accept()

    def _connect_signals(self) -> None:
        document = self.document
        document.jobs.refused.connect(partial(show_error, self))
        document.chores.refused.connect(partial(show_error, self))
        document.table_leaving.connect(finish_typing)
        document.opened.connect(self._show_workspace)
        document.written.connect(self._announce_saved_file)
        self.saver.changed.connect(self._update_title)
        self.saver.saved.connect(self._announce_saved_file)
        self.files.recovered.connect(self.recovery.adopt)
        self.recovery.failed.connect(self.status.tell)
        self.painted.connect(self._import_in_background)
        self.painted.connect(self.recovery_offer.look)

    def _import_in_background(self) -> None:
        """Import the engine and then the views, while the user is choosing a file."""
        self.document.background.submit("engine", load_engine, lambda _nothing: load_views(self))

    def _show_workspace(self) -> None:
        # The timer shows a tab only once every view has heard of the new table.
        QTimer.singleShot(0, self.workspace, self._build_first_page)

    def _build_first_page(self) -> None:
        """Build the page now and show it in the next turn of the event loop, since both together stall the window."""
        self.workspace.build_first_page(self.files.example)
        QTimer.singleShot(0, self.workspace, lambda: self.workspace.start(self.files.example))

    def _announce_saved_file(self, path: Path) -> None:
        self.status.tell(tr("Saved {path}", path=path))

    def _update_title(self) -> None:
        name = self.saver.name.replace(MODIFIED_MARK, MODIFIED_MARK + MODIFIED_MARK)
        self.setWindowTitle(f"{name}{MODIFIED_MARK} – TriCover" if name else "TriCover")
        self.setWindowModified(self.saver.has_changes)

    def _restore_geometry(self) -> None:
        geometry = QByteArray.fromHex(preferences.text("geometry").encode())
        if not self.restoreGeometry(geometry):
            largest_size = self.screen().availableSize() - FRAME_SIZE
            self.resize(DEFAULT_SIZE.boundedTo(largest_size))

    def _remember_geometry(self) -> None:
        geometry = bytes(self.saveGeometry().data())
        preferences.remember("geometry", geometry.hex())


def _first_local_file(dragged: QMimeData) -> Path | None:
    for url in dragged.urls():
        if url.isLocalFile():
            return Path(url.toLocalFile())
    return None
