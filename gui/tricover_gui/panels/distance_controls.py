"""The controls beside the Map for how distances are measured: the scaling of numbers, and the category tables."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.learners.plus.learner import PlusLearner
from tricover.settings.columns import ColumnSettings, Scaling
from tricover.studies.results import Results
from tricover.text import tr
from tricover_gui.dialogs.category_table import edit_table
from tricover_gui.document.document import Document
from tricover_gui.system.spacing import TIGHT, space
from tricover_gui.view_models.attribute_list import scaling_names, table_names
from tricover_gui.view_models.column_help import scaling_help, table_help
from tricover_gui.view_models.level_layout import MAX_DRAWN_LEVELS
from tricover_gui.view_models.table_draft import TableDraft, draft_of
from tricover_gui.widgets.controls import Choice, button, heading, row_of, say, wrapping_label
from tricover_gui.widgets.level_picture import LevelPicture
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.view import View

ALL_NUMBERS = 0  # This entry in the list of columns cannot clash with a column's name.


class DistanceControls(View):
    """Offers the columns that the last study used, each as the number or category that the study took it for."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed, document.settings_changed)
        self._numbers: list[str] = []
        self._categories: dict[str, int] = {}  # each column's number of levels
        self._pictured: tuple[str, ColumnSettings] | None = None  # the column in the picture, and its settings

        self.number_column = Choice()
        self.number_column.chosen.connect(self.invalidate)
        self.scaling = Choice(scaling_names())
        self.scaling.setPlaceholderText(tr("Mixed"))
        self.scaling.chosen.connect(self._set_scaling)
        self.category_column = Choice()
        self.category_column.chosen.connect(self.invalidate)
        self.table_button = button("", self._edit_table)
        self.picture = LevelPicture()
        self.picture.hide()
        self.note = wrapping_label(muted=True)
        self._lay_out()
        document.opened.connect(self._reset)

    def _lay_out(self) -> None:
        _describe(self.number_column, tr("Column to scale"), tr("The column of numbers whose scaling is shown."))
        _describe(self.scaling, tr("Scaling"), scaling_help())
        _describe(self.category_column, tr("Column of categories"), tr("The column whose category table is shown."))
        _describe(self.table_button, tr("Category table"), table_help())
        self._scaling_group = _group(self.scaling, self.number_column)
        self._table_group = _group(self.table_button, self.category_column)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self._scaling_group, self._table_group, self.picture, self.note):
            layout.addWidget(widget)

    def refresh(self) -> None:
        results = self.document.results
        self._numbers = []
        self._categories = {}
        if results is not None and results.study.table is self.document.table:
            self._list_columns(results)
        self._show_scaling()
        self._show_table()
        self._show_picture()
        has_columns = bool(self._numbers or self._categories)
        learns_distance = results is not None and results.methods[self.document.method].learner is PlusLearner
        say(
            self.note,
            tr("This method learns every scaling and table that is left automatic.")
            if has_columns and learns_distance
            else "",
        )

    def _list_columns(self, results: Results) -> None:
        for attribute in results.study.dataset.schema.attributes:
            if attribute.is_derived:
                continue
            if attribute.is_number:
                self._numbers.append(attribute.column)
            else:
                self._categories[attribute.column] = len(attribute.levels)

    @property
    def _scaled_columns(self) -> list[str]:
        if self.number_column.value in self._numbers:
            return [self.number_column.value]
        return self._numbers

    def _show_scaling(self) -> None:
        columns: dict[int | str, str] = {ALL_NUMBERS: tr("All numbers")}
        columns.update({name: name for name in self._numbers})
        self.number_column.offer_keeping_value(columns, ALL_NUMBERS)
        scalings = {self.document.settings.column(name).scaling for name in self._scaled_columns}
        self.scaling.show_value(scalings.pop() if len(scalings) == 1 else None)
        self._scaling_group.setVisible(bool(self._numbers))

    def _show_table(self) -> None:
        self._table_group.setVisible(bool(self._categories))
        if not self._categories:
            return
        self.category_column.offer_keeping_value(
            {name: name for name in self._categories}, next(iter(self._categories))
        )
        kind = self.document.settings.column(self.category_column.value).table
        self.table_button.setText(tr("{kind} table…", kind=table_names()[kind]))

    def _show_picture(self) -> None:
        """Draw the chosen column's table if the user has set one. An automatic table differs from method to method."""
        document = self.document
        name = self.category_column.value
        column_settings = document.settings.column(name)
        is_drawable = name in self._categories and self._categories[name] <= MAX_DRAWN_LEVELS
        if not is_drawable or column_settings.table == "auto":
            document.chores.cancel(self)
            self._pictured = None
            self.picture.hide()
        elif self._pictured != (name, column_settings):
            self._pictured = (name, column_settings)
            make_draft = partial(draft_of, document.table, document.settings, document.table.column(name))
            document.chores.submit(self, make_draft, self._draw_table, refused=lambda _message: self.picture.hide())

    def _draw_table(self, draft: TableDraft) -> None:
        self.picture.show_table(draft.levels, draft.distances)

    def _reset(self) -> None:
        self._pictured = None
        self.number_column.offer({})
        self.category_column.offer({})

    def _set_scaling(self, scaling: Scaling) -> None:
        settings = self.document.settings.with_columns(self._scaled_columns, scaling=scaling)
        self.document.change_settings(settings, tr("Scaling"))

    def _edit_table(self) -> None:
        edit_table(self, self.document, self.document.table.column(self.category_column.value))


def _describe(control: QWidget, name: str, tip: str) -> None:
    control.setAccessibleName(name)
    control.setToolTip(plain_tip(tip))


def _group(setting: QWidget, column_choice: QWidget) -> QWidget:
    """Return the list of columns beside the control for a setting, under the setting's name."""
    title = heading(setting.accessibleName())
    title.setToolTip(setting.toolTip())
    group = QWidget()
    layout = QVBoxLayout(group)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(space(TIGHT))
    layout.addWidget(title)
    layout.addLayout(row_of(column_choice, setting))
    return group
