"""Pages to read: the Help menu's, and the notices."""

from collections.abc import Iterable
from html import escape

from PySide6.QtWidgets import QTextBrowser, QWidget

from tricover import __version__
from tricover.shipped import RESOURCES
from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.dialogs.base import Dialog
from tricover_gui.system.interpreter import load_engine


class HelpPage(Dialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.page = QTextBrowser(openExternalLinks=True)
        self.page.setAccessibleName(title)
        self.page.document().setDocumentMargin(12)
        self.body.addWidget(self.page)
        self.add_close_button()
        self.resize(760, 580)


def show_terms(parent: QWidget) -> None:
    load_engine()
    from tricover.methods.registry import all_methods
    from tricover.views.names import label_of

    dialog = HelpPage(parent, tr("Terms and methods"))
    helps = {label_of(own): own.help() for own in all_methods().values()}
    dialog.page.setHtml(_section(tr("Terms"), terms().items()) + _section(tr("Methods"), helps.items()))
    dialog.show()  # not modal, so that it can stay open beside the settings


def show_about(parent: QWidget) -> None:
    dialog = HelpPage(parent, tr("About TriCover"))
    notices = (RESOURCES / "NOTICES.md").read_text("utf-8")
    dialog.page.setMarkdown(
        f"# TriCover {__version__}\n\n{tr('Decide well when mistakes differ in cost.')}\n\n{notices}"
    )
    dialog.open()


def show_notices(parent: QWidget, notices: Iterable[str]) -> None:
    dialog = HelpPage(parent, tr("Notices"))
    dialog.page.setPlainText("\n\n".join(notices))
    dialog.resize(680, 360)
    dialog.show()


def _section(title: str, entries: Iterable[tuple[str, str]]) -> str:
    rows = "".join(
        f"<tr><td width='150'><b>{escape(name)}</b></td><td>{escape(meaning)}</td></tr>" for name, meaning in entries
    )
    return f"<h2>{escape(title)}</h2><table cellpadding='4'>{rows}</table>"
