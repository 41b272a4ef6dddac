"""Read-only pages: the glossary, the About page and the list of notices."""

from collections.abc import Iterable, Mapping
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTextBrowser, QWidget

from tricover.shipped import RESOURCES
from tricover.text import tr
from tricover.version import __version__
from tricover.views.glossary import terms
from tricover_gui.dialogs.base import Dialog
from tricover_gui.system.interpreter import load_engine

PAGE_SIZE = QSize(760, 580)
NOTICES_SIZE = QSize(680, 360)
PAGE_MARGIN = 12


class HelpPage(Dialog):
    """A dialog that shows the text of its `page`."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.page = QTextBrowser(openExternalLinks=True)
        self.page.setAccessibleName(title)
        self.page.document().setDocumentMargin(PAGE_MARGIN)
        self.body.addWidget(self.page)
        self.add_close_button()
        self.resize(PAGE_SIZE)


def show_terms(parent: QWidget) -> None:
    """Show the glossary, followed by a description of each method."""
    # The menu imports this module before the start page is painted, so the slow engine is imported only here.
    load_engine()
    from tricover.methods.registry import all_methods
    from tricover.views.names import label_of

    method_descriptions = {label_of(method): method.help() for method in all_methods().values()}
    terms_html = _definitions_html(tr("Terms"), terms())
    methods_html = _definitions_html(tr("Methods"), method_descriptions)
    dialog = HelpPage(parent, tr("Terms and methods"))
    dialog.page.setHtml(terms_html + methods_html)
    dialog.show()  # It is not modal, so that it can stay open beside the settings.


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


def _definitions_html(title: str, definitions: Mapping[str, str]) -> str:
    rows = []
    for term, meaning in definitions.items():
        rows.append(f"<tr><td width='150'><b>{escape(term)}</b></td><td>{escape(meaning)}</td></tr>")
    return f"<h2>{escape(title)}</h2><table cellpadding='4'>{''.join(rows)}</table>"
