"""Each class's display name, and its prior (its share among new cases)."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover.settings.study import Settings
from tricover.table.levels import level_indices
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import heading, wrapping_label
from tricover_gui.widgets.lines import TextField, share_text, typed_share
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.row_list import RowList
from tricover_gui.widgets.view import View


class ClassRow(QWidget):
    """The class with this index: its name and share in the data, and fields for its display name and prior."""

    def __init__(self, watch: LossWatch, class_index: int) -> None:
        super().__init__()
        self._watch = watch
        self._class_index = class_index
        self.label = wrapping_label()
        self.title = TextField(tr("Shown as"))
        self.title.setToolTip(plain_tip(tr("The name of this class in the window and in reports.")))
        self.title.entered.connect(self._set_title)
        self.share = TextField(tr("Share in use"))
        self.share.setToolTip(plain_tip(tr("The share of this class among new cases, which is its prior.")))
        self.share.entered.connect(self._set_prior)
        _fill_equal_columns(self, self.label, self.title, self.share)

    def follow(self, draft: LossDraft, share_in_data: float, priors: dict[str, float]) -> None:
        name = self._name(draft)
        title = draft.named.class_titles[self._class_index]
        self.label.setText(f"{name} ({share_in_data:.1%})")
        self.title.setPlaceholderText(name)
        self.title.show_value("" if title == name else title)
        self.share.setPlaceholderText(_prior_placeholder(priors, n_classes=len(draft.named.classes)))
        self.share.show_value(share_text(priors[name]) if name in priors else "")

    def _name(self, draft: LossDraft) -> str:
        return draft.named.classes[self._class_index]

    def _set_title(self, title: str) -> None:
        self._watch.edit(tr("Shown as"), lambda draft: draft.with_title(self._name(draft), title))

    def _set_prior(self, text: str) -> None:
        self._watch.edit(tr("Share in use"), lambda draft: _with_prior(draft, self._name(draft), text))


class ClassList(View):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__(watch.document, watch.changed)
        self._watch = watch
        self.list = RowList(partial(ClassRow, watch))
        self.list.shown(1)  # Later rows follow the first in the tab order.
        headings = QWidget()
        _fill_equal_columns(headings, heading(tr("Class")), heading(tr("Shown as")), heading(tr("Share in use")))
        explanation = tr(
            "Give the shares in use only if new cases have another mix of classes than these data, for example "
            "because the data were balanced. One class may be left empty, and takes the rest."
        )

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(headings)
        layout.addWidget(self.list)
        layout.addWidget(wrapping_label(explanation, muted=True))

    def refresh(self) -> None:
        draft = self._watch.draft
        outline = self._watch.survey.outline
        if draft is None or outline is None:
            return
        n_rows = sum(outline.class_sizes.values())
        priors = _given_priors(draft)
        classes = draft.named.classes
        for row, name in zip(self.list.shown(len(classes)), classes, strict=True):
            row.follow(draft, outline.class_sizes[name] / n_rows, priors)


def _fill_equal_columns(row: QWidget, *cells: QWidget) -> None:
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    for cell in cells:
        layout.addWidget(cell, stretch=1)


def _given_priors(draft: LossDraft) -> dict[str, float]:
    """Return the priors in the settings, by each class's name as the data spells it."""
    stated_priors = draft.settings.class_shares
    classes = draft.named.classes
    class_indices = level_indices(list(stated_priors), classes)
    priors = {}
    for class_index, prior in zip(class_indices, stated_priors.values(), strict=True):
        if class_index >= 0:
            priors[classes[class_index]] = prior
    return priors


def _prior_placeholder(priors: dict[str, float], n_classes: int) -> str:
    """Return what an empty field stands for."""
    if not priors:
        return tr("As in the data")
    if len(priors) == n_classes - 1:
        return share_text(1 - sum(priors.values()))
    return ""


def _with_prior(draft: LossDraft, class_name: str, text: str) -> Settings:
    """Set the class's prior, or remove it if the text is empty. Of two classes, the other always takes the rest."""
    priors = {}
    if len(draft.named.classes) > 2:
        priors = _given_priors(draft)
        priors.pop(class_name, None)
    if text:
        priors[class_name] = typed_share(text)
    return draft.settings.changed(class_shares=priors)
