"""The glossary under F1, which can be searched."""

from collections.abc import Mapping
from html import escape

from PySide6.QtWidgets import QLineEdit, QWidget

from tricover.text import tr
from tricover.views.glossary import terms_by_topic
from tricover_gui.dialogs.help import HelpPage
from tricover_gui.system.interpreter import load_engine
from tricover_gui.widgets.plain import plain_tip

Definitions = Mapping[str, str]  # each term's meaning


class GlossaryDialog(HelpPage):
    """Lists the terms by topic, and then the methods. Typing keeps only the entries that hold all the typed words."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Terms and methods"))
        self._topics = {**terms_by_topic(), tr("Methods"): _method_descriptions()}
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setPlaceholderText(tr("Search the terms"))
        self.search.setAccessibleName(tr("Search the terms"))
        self.search.setToolTip(plain_tip(tr("Type a word to see only the entries that contain it.")))
        self.search.textChanged.connect(self._show_matches)
        self.body.insertWidget(0, self.search)
        self.search.setFocus()
        self._show_matches("")

    def _show_matches(self, query: str) -> None:
        words = query.casefold().split()
        if words:
            topics = self._search_results(words)
        else:
            topics = self._topics
        html = "".join(_topic_html(title, definitions) for title, definitions in topics.items() if definitions)
        self.page.setHtml(html or escape(tr("No entry contains these words. Try a shorter word.")))

    def _search_results(self, words: list[str]) -> dict[str, dict[str, str]]:
        """Return the entries whose term holds the words, and after them those that only mention the words."""
        named = {}
        mentioned = {}
        for definitions in self._topics.values():
            for term, meaning in definitions.items():
                if _holds_all(term, words):
                    named[term] = meaning
                elif _holds_all(f"{term} {meaning}", words):
                    mentioned[term] = meaning
        return {tr("Terms"): named, tr("Related terms"): mentioned}


def show_terms(parent: QWidget) -> None:
    """Show the glossary. It is not modal, so that it can stay open beside the work."""
    dialog = parent.findChild(GlossaryDialog)
    if dialog is None or dialog.isHidden():
        dialog = GlossaryDialog(parent)
    dialog.show()
    dialog.activateWindow()


def _method_descriptions() -> dict[str, str]:
    # The menu imports this module before the start page is painted, so the slow engine is imported only here.
    load_engine()
    from tricover.methods.registry import all_methods
    from tricover.views.names import label_of

    return {label_of(method): method.help() for method in all_methods().values()}


def _holds_all(text: str, words: list[str]) -> bool:
    folded_text = text.casefold()
    return all(word in folded_text for word in words)


def _topic_html(title: str, definitions: Definitions) -> str:
    rows = []
    for term in sorted(definitions, key=str.casefold):
        rows.append(f"<tr><td width='25%'><b>{escape(term)}</b></td><td>{escape(definitions[term])}</td></tr>")
    return f"<h3>{escape(title)}</h3><table width='100%' cellpadding='5'>{''.join(rows)}</table>"
