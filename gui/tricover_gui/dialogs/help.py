"""Read-only pages: the About page and the list of notices."""

from collections.abc import Iterable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTextBrowser, QWidget

from tricover.shipped import RESOURCES
from tricover.text import tr
from tricover.version import __version__
from tricover_gui.dialogs.base import Dialog
from tricover_gui.system.spacing import MEDIUM, space

PAGE_SIZE = QSize(760, 580)
NOTICES_SIZE = QSize(680, 360)


class HelpPage(Dialog):
    """A dialog that shows the text of its `page`."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.page = QTextBrowser(openExternalLinks=True)
        self.page.setAccessibleName(title)
        self.page.document().setDocumentMargin(space(MEDIUM))
        self.body.addWidget(self.page)
        self.add_close_button()
        self.resize(PAGE_SIZE)


def show_about(parent: QWidget) -> None:
    tagline = tr("Decide well when mistakes differ in cost.")
    licence_notices = (RESOURCES / "NOTICES.md").read_text("utf-8")
    dialog = HelpPage(parent, tr("About TriCover"))
    dialog.page.setMarkdown(f"# TriCover {__version__}\n\n{tagline}\n\n{licence_notices}")
    dialog.open()


def show_notices(parent: QWidget, notices: Iterable[str]) -> None:
    dialog = HelpPage(parent, tr("Notices"))
    dialog.page.setPlainText("\n\n".join(notices))
    dialog.resize(NOTICES_SIZE)
    dialog.show()
