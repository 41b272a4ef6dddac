"""What the classes are called on screen, and how common they are in use."""

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from tricover.settings.study import Settings
from tricover.table.levels import places_among
from tricover.text import tr
from tricover.views.loss_draft import LossDraft
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.widgets.controls import heading, wrapping_label
from tricover_gui.widgets.lines import TextField, share_text, typed_share


class ClassesPage(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch = watch
        self.titles: dict[str, TextField] = {}
        self.shares: dict[str, TextField] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(20)
        for column, text in enumerate((tr("Class"), tr("Shown as"), tr("Share in the data"), tr("Share in use"))):
            grid.addWidget(heading(text), 0, column)
            grid.setColumnStretch(column, 1)
        sizes = watch.survey.outline.class_sizes if watch.survey.outline else {}
        for row, name in enumerate(watch.draft.named.classes if watch.draft else sizes, 1):
            self._add_fields(name)
            found = wrapping_label(f"{sizes[name] / sum(sizes.values()):.1%}")
            for column, widget in enumerate((wrapping_label(name), self.titles[name], found, self.shares[name])):
                grid.addWidget(widget, row, column)
        why = tr(
            "Give the shares in use only if the data were balanced on purpose. Probabilities, decisions and figures "
            "then follow them. One class may be left empty, and takes the rest."
        )
        layout = QVBoxLayout(self)
        layout.addWidget(wrapping_label(why, muted=True))
        layout.addLayout(grid)
        layout.addStretch()

    def _add_fields(self, name: str) -> None:
        edit = self._watch.edit
        self.titles[name], self.shares[name] = TextField(tr("Shown as"), name), TextField(tr("Share in use"))
        self.titles[name].entered.connect(lambda text: edit(tr("Shown as"), lambda own: own.with_title(name, text)))
        self.shares[name].entered.connect(
            lambda text: edit(tr("Share in use"), lambda own: _with_share(own, name, text))
        )

    def refresh(self) -> None:
        draft = self._watch.draft
        self.setEnabled(draft is not None)
        if draft is None:
            return
        shares, titles = _shares(draft), dict(zip(draft.named.classes, draft.named.class_titles, strict=True))
        rest = share_text(1 - sum(shares.values())) if len(shares) == len(titles) - 1 else ""
        for name in self.titles.keys() & titles.keys():
            self.titles[name].show_value("" if titles[name] == name else titles[name])
            self.shares[name].show_value(share_text(shares[name]) if name in shares else "")
            self.shares[name].setPlaceholderText(rest if shares else tr("As in the data"))


def _shares(draft: LossDraft) -> dict[str, float]:
    given, classes = draft.settings.class_shares, draft.named.classes
    places = places_among(list(given), classes)
    return {classes[at]: share for at, share in zip(places, given.values(), strict=True) if at >= 0}


def _with_share(draft: LossDraft, name: str, text: str) -> Settings:
    """Of two classes, the other always takes the rest."""
    others = {own: share for own, share in _shares(draft).items() if own != name and len(draft.named.classes) > 2}
    return draft.settings.changed(class_shares=others | ({name: typed_share(text)} if text else {}))
