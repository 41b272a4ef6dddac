"""The last page of the losses dialog: each class's display name, and its prior (its share among new cases)."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from tricover.settings.study import Settings
from tricover.table.levels import level_indices
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import heading, wrapping_label
from tricover_gui.widgets.lines import TextField, share_text, typed_share


class ClassesPage(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch = watch
        # The fields, by the name of their class.
        self.titles: dict[str, TextField] = {}
        self.shares: dict[str, TextField] = {}

        explanation = tr(
            "Give the shares in use only if the data were balanced on purpose. Probabilities, decisions and figures "
            "then follow them. One class may be left empty, and takes the rest."
        )
        layout = QVBoxLayout(self)
        layout.addWidget(wrapping_label(explanation, muted=True))
        layout.addLayout(self._create_grid())
        layout.addStretch()

    def _create_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(20)
        for column, text in enumerate((tr("Class"), tr("Shown as"), tr("Share in the data"), tr("Share in use"))):
            grid.addWidget(heading(text), 0, column)
            grid.setColumnStretch(column, 1)

        outline = self._watch.survey.outline
        draft = self._watch.draft
        class_sizes = outline.class_sizes if outline else {}
        class_names = draft.named.classes if draft else tuple(class_sizes)
        n_rows = sum(class_sizes.values())
        for row, class_name in enumerate(class_names, start=1):
            self._add_class_row(grid, row, class_name, share_in_data=class_sizes[class_name] / n_rows)
        return grid

    def _add_class_row(self, grid: QGridLayout, row: int, class_name: str, share_in_data: float) -> None:
        title_field = TextField(tr("Shown as"), placeholder=class_name)
        title_field.entered.connect(partial(self._set_title, class_name))
        self.titles[class_name] = title_field
        share_field = TextField(tr("Share in use"))
        share_field.entered.connect(partial(self._set_prior, class_name))
        self.shares[class_name] = share_field

        grid.addWidget(wrapping_label(class_name), row, 0)
        grid.addWidget(title_field, row, 1)
        grid.addWidget(wrapping_label(f"{share_in_data:.1%}"), row, 2)
        grid.addWidget(share_field, row, 3)

    def refresh(self) -> None:
        draft = self._watch.draft
        self.setEnabled(draft is not None)
        if draft is None:
            return
        priors = _given_priors(draft)
        placeholder = _prior_placeholder(priors, n_classes=len(draft.named.classes))
        for class_name, title in zip(draft.named.classes, draft.named.class_titles, strict=True):
            if class_name not in self.titles:
                continue  # An undo has changed the target while the dialog is open.
            self.titles[class_name].show_value("" if title == class_name else title)
            share_field = self.shares[class_name]
            share_field.show_value(share_text(priors[class_name]) if class_name in priors else "")
            share_field.setPlaceholderText(placeholder)

    def _set_title(self, class_name: str, title: str) -> None:
        self._watch.edit(tr("Shown as"), lambda draft: draft.with_title(class_name, title))

    def _set_prior(self, class_name: str, text: str) -> None:
        self._watch.edit(tr("Share in use"), lambda draft: _with_prior(draft, class_name, text))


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
