"""The controls beside the table, which change every selected column at once."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLabel, QVBoxLayout, QWidget

from tricover.features.encoder import selectable_encoders
from tricover.features.roles import Role
from tricover.settings.columns import MAX_LABEL_LENGTH, ColumnSettings, DatePart, Scaling, TableKind
from tricover.settings.study import Settings
from tricover.table.table import Column
from tricover.text import tr
from tricover.views.glossary.data import data_terms
from tricover_gui.dialogs.category_table import edit_table
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.bands_line import BandsLine, bands_help
from tricover_gui.panels.line_list import breakable
from tricover_gui.panels.plain_controls import PlainControls, ValueLine
from tricover_gui.panels.target_settings import TargetSettings
from tricover_gui.view_models.attribute_list import (
    date_part_names,
    kind_of,
    role_names,
    scaling_names,
    table_names,
    with_role,
)
from tricover_gui.view_models.column_help import role_help, scaling_help, scaling_notes, table_help, table_notes
from tricover_gui.view_models.directions import direction_titles, has_order, spelled_direction
from tricover_gui.view_models.outline import Outline
from tricover_gui.view_models.target import with_target
from tricover_gui.widgets.controls import Choice, SettingLine, add_field, button, check_box, heading, wrapping_label
from tricover_gui.widgets.messages import show_error
from tricover_gui.widgets.number_grid import typed_number

TABLES_NEEDING_EDITOR = ("ordered", "cyclic", "custom")  # Each needs an order of one column's levels.
MAX_WEIGHT = 1e9
MAX_TITLE_LENGTH = 80
MIXED = object()  # This stands for values that differ between the columns. No list offers it, so it shows as blank.


class AttributeEditor(QWidget):
    """Each control applies to the selected columns of the kinds that it suits, and is hidden if there are none."""

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__()
        self._document = document
        self._survey = survey
        self._columns: list[Column] = []
        # The names of the selected columns of each kind, without the target.
        self._numbers: list[str] = []
        self._categories: list[str] = []
        self._dates: list[str] = []
        self._directable: list[str] = []  # They can take a direction, or have one that the user may want to remove.

        self._create_general_controls()
        self._create_distance_controls()
        self._create_date_controls()
        self._create_direction_controls()
        self.bands = BandsLine(document)
        for choice in (self.role, self.kind, self.scaling, self.table, self.day_first, self.direction):
            choice.setPlaceholderText(tr("Mixed"))
        self._lay_out()
        self.plain = PlainControls(self._form, ColumnSettings, self._change_selected)

    def _create_general_controls(self) -> None:
        self.title = wrapping_label()
        self.label = ValueLine(ColumnSettings.value_type_of("label"), default="")
        self.label.setMaxLength(MAX_LABEL_LENGTH)
        self.label.chosen.connect(self._apply_label)
        self.role = Choice()
        self.role.chosen.connect(self._choose_role)
        kind_titles = {kind: encoder.title() for kind, encoder in selectable_encoders().items()}
        self.kind = Choice({"auto": tr("Automatic"), **kind_titles})
        self.kind.chosen.connect(self._choose_kind)

    def _create_distance_controls(self) -> None:
        self.scaling = Choice(scaling_names())
        self.scaling.chosen.connect(self._choose_scaling)
        self.table = Choice()
        self.table.chosen.connect(self._choose_table)
        self.table_button = button(tr("See and edit the distances…"), self.open_table, tip=table_help())
        self.distance_note = wrapping_label(muted=True)
        self.weight = SettingLine()
        self.weight.editingFinished.connect(self._apply_typed_weight)

    def _create_date_controls(self) -> None:
        self.parts: dict[DatePart, QCheckBox] = {}
        self._parts_panel = QWidget()
        parts_layout = QVBoxLayout(self._parts_panel)
        parts_layout.setContentsMargins(0, 0, 0, 0)
        for part, title in date_part_names().items():
            self.parts[part] = check_box(title, partial(self._toggle_date_part, part), _date_parts_help())
            parts_layout.addWidget(self.parts[part])
        self.day_first = Choice({None: tr("Automatic"), True: tr("Day first"), False: tr("Month first")})
        self.day_first.chosen.connect(self._choose_date_order)

    def _create_direction_controls(self) -> None:
        self.direction = Choice()
        self.direction.chosen.connect(self._choose_direction)
        fixed_tip = tr("A what-if never suggests changing this column, as a person cannot change their age.")
        self.fixed = check_box(tr("Cannot be changed"), self._toggle_fixed, fixed_tip)

    def _lay_out(self) -> None:
        self._form = QFormLayout(self)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._add_general_rows()
        self._add_distance_rows()
        self._add_constraint_rows()

    def _add_general_rows(self) -> None:
        form = self._form
        form.addRow(self.title)
        add_field(form, tr("Role"), self.role, role_help())
        kind_tip = tr("What the column holds. Make it a category if its numbers are only codes.")
        add_field(form, tr("Kind"), self.kind, kind_tip)
        self.target = TargetSettings(self._document, form)
        add_field(form, tr("Label"), self.label, tr("A readable name for the column, used in reasons and reports."))
        add_field(form, tr("Bands"), self.bands, bands_help())
        add_field(form, tr("Parts of the date"), self._parts_panel, _date_parts_help())
        order_tip = tr("Whether a date such as 01/02/2024 has the day or the month first.")
        add_field(form, tr("Date order"), self.day_first, order_tip)

    def _add_distance_rows(self) -> None:
        form = self._form
        self._distance_heading = _group_heading(tr("Distance between cases"))
        form.addRow(self._distance_heading)
        add_field(form, tr("Scaling"), self.scaling, scaling_help())
        add_field(form, tr("Category table"), self.table, table_help())
        form.addRow(self.distance_note)
        form.addRow(self.table_button)
        add_field(form, tr("Weight"), self.weight, data_terms()[tr("Weight")])

    def _add_constraint_rows(self) -> None:
        form = self._form
        self._constraint_heading = _group_heading(tr("Constraints"))
        form.addRow(self._constraint_heading)
        add_field(form, tr("Direction"), self.direction, data_terms()[tr("Direction")])
        form.addRow(self.fixed)

    @property
    def _editable_names(self) -> list[str]:
        """The names of the selected columns, without the target."""
        target = self._document.settings.target
        return [column.name for column in self._columns if column.name != target]

    @property
    def _is_single_column(self) -> bool:
        return len(self._columns) == 1

    # Showing the settings

    def show_columns(self, columns: list[Column]) -> None:
        outline = self._survey.outline
        self._columns = columns if outline is not None else []
        self._group_by_kind(outline)
        self._show_title()
        self._show_label()
        self._show_role(outline)
        is_target = self._is_single_column and not self._editable_names
        self.target.show_task(outline.task if outline is not None and is_target else None)
        self._show_distance_settings()
        self._show_date_settings()
        self._show_direction_settings(outline)

        # No model sees a protected column or today's decisions, so most settings do not apply to them.
        study_roles = _study_roles(self._document.settings)
        has_model_columns = any(name not in study_roles for name in self._editable_names)
        self._show_applicable_rows(has_model_columns)
        self._show_grouping_rows()
        task = outline.task if outline is not None and has_model_columns else None
        self.plain.show_values(partial(self._shared_setting, self._editable_names), task, {})

    def _group_by_kind(self, outline: Outline | None) -> None:
        self._numbers = []
        self._categories = []
        self._dates = []
        if outline is None:
            return
        settings = self._document.settings
        kinds = {}
        for column in self._columns:
            if column.name != settings.target:
                kinds[column.name] = kind_of(column, settings.column(column.name), outline, self._survey.profile)
        self._numbers = [name for name, kind in kinds.items() if kind == "number"]
        self._categories = [name for name, kind in kinds.items() if kind == "category"]
        # A column that looks like a date gets the date controls even while it is read as another kind.
        self._dates = [name for name in kinds if outline.facts[name].is_date]
        if not self._dates:
            self._dates = [name for name, kind in kinds.items() if kind == "date"]

    def _show_title(self) -> None:
        self.title.setText(self._title_text())
        font = self.title.font()
        font.setBold(bool(self._columns))
        self.title.setFont(font)

    def _title_text(self) -> str:
        if not self._columns:
            return tr("Click a column in the table to see its settings. Hold Shift or Ctrl to select several.")
        if len(self._columns) > 1:
            return tr("{count:,} columns are selected", count=len(self._columns))
        return breakable(self._columns[0].name[:MAX_TITLE_LENGTH])

    def _show_label(self) -> None:
        """Any column can have a label, the target too, but several columns cannot share one."""
        self._form.setRowVisible(self.label, self._is_single_column)
        if self._is_single_column:
            name = self._columns[0].name
            self.label.show_value(self._document.settings.column(name).label)
            self.label.setPlaceholderText(name)

    def _show_role(self, outline: Outline | None) -> None:
        self.role.offer(self._role_options(outline))
        if not self._editable_names:
            self.role.show_value("target")
            return
        settings = self._document.settings
        study_roles = _study_roles(settings)
        roles = [study_roles.get(name, settings.column(name).role) for name in self._editable_names]
        self.role.show_value(_shared_value(roles))

    def _role_options(self, outline: Outline | None) -> dict[str, str]:
        roles: list[Role] = []
        options = {}
        if self._editable_names:
            options["auto"] = tr("Automatic")
            roles += ["attribute", "ignored", "protected"]
            if self._is_single_column and outline is not None and outline.task == "classify":
                roles.append("current")
        if self._is_single_column:
            roles.append("target")
        titles = role_names()
        return options | {role: titles[role] for role in roles}

    def _show_distance_settings(self) -> None:
        self.kind.show_value(self._shared_setting(self._editable_names, "kind"))
        self.scaling.show_value(self._shared_setting(self._numbers, "scaling"))

        tables = table_names()
        if not self._is_single_column:
            tables = {kind: title for kind, title in tables.items() if kind not in TABLES_NEEDING_EDITOR}
        self.table.offer(tables)
        self.table.show_value(self._shared_setting(self._categories, "table"))

        self.distance_note.setText(self._distance_note_text())

        weight = self._shared_setting(self._editable_names, "weight")
        if not self.weight.isModified():  # What the user is typing must survive a refresh.
            self.weight.setText(f"{weight:g}" if isinstance(weight, float) else "")
        self.weight.setPlaceholderText(tr("Automatic") if weight == "auto" else tr("Mixed"))

    def _distance_note_text(self) -> str:
        """Explain the chosen scaling or table, unless the selected columns differ in it."""
        if self._numbers and not self._categories:
            return scaling_notes().get(self.scaling.value, "")
        if self._categories and not self._numbers:
            return table_notes().get(self.table.value, "")
        return ""

    def _show_date_settings(self) -> None:
        settings = self._document.settings
        self.day_first.show_value(self._shared_setting(self._dates, "day_first"))
        for part, box in self.parts.items():
            box.setChecked(all(part in settings.column(name).date_parts for name in self._dates))

    def _show_direction_settings(self, outline: Outline | None) -> None:
        self.fixed.setChecked(self._shared_setting(self._editable_names, "fixed") is True)
        self._directable = []
        if outline is None:
            return
        settings = self._document.settings
        classes = list(outline.class_sizes)
        titles = direction_titles(classes)
        for column in self._columns:
            column_settings = settings.column(column.name)
            # Whole numbers that are read as codes may take a direction too, which makes them a quantity.
            kind = kind_of(column, column_settings, outline, profile=None)
            is_ordered = has_order(column, column_settings, kind)
            can_take_direction = is_ordered and bool(titles) and column.name != settings.target
            if can_take_direction or column_settings.monotone_toward is not None:
                self._directable.append(column.name)

        self.direction.offer({None: tr("Any"), **titles})
        directions = [spelled_direction(settings.column(name).monotone_toward, classes) for name in self._directable]
        self.direction.show_value(_shared_value(directions))

    def _show_applicable_rows(self, has_model_columns: bool) -> None:
        self._form.setRowVisible(self.role, bool(self._columns))
        applies_by_field: dict[QWidget, bool] = {
            self.kind: True,
            self._distance_heading: True,
            self.distance_note: bool(self.distance_note.text()),
            self._constraint_heading: True,
            self.scaling: bool(self._numbers),
            self.table: bool(self._categories),
            self.table_button: bool(self._categories) and self._is_single_column,
            self.weight: True,
            self._parts_panel: bool(self._dates),
            self.day_first: bool(self._dates),
            self.direction: bool(self._directable),
            self.fixed: True,
        }
        for field, applies in applies_by_field.items():
            self._form.setRowVisible(field, applies and has_model_columns)

    def _show_grouping_rows(self) -> None:
        """Show what settles the groups of a column of numbers, if it is protected or already has bands."""
        settings = self._document.settings
        is_grouped = False
        if self._is_single_column:
            column = self._columns[0]
            is_protected_number = column.kind == "number" and column.name in settings.protect
            is_grouped = is_protected_number or column.name in settings.bands
        self._form.setRowVisible(self.bands, is_grouped)
        if is_grouped:
            self._form.setRowVisible(self.kind, True)
            self.bands.show_column(self._columns[0].name)

    def _shared_setting(self, column_names: list[str], setting_name: str) -> object:
        settings = self._document.settings
        return _shared_value(getattr(settings.column(name), setting_name) for name in column_names)

    # Changing the settings

    def open_table(self, kind: TableKind | None = None) -> None:
        """Open the editor of the category table, if a single category is selected."""
        if self._is_single_column and self._categories:
            edit_table(self, self._document, self._columns[0], kind)

    def _change_columns(self, undo_text: str, column_names: list[str], **changes: object) -> None:
        settings = self._document.settings.with_columns(column_names, **changes)
        self._document.change_settings(settings, undo_text)

    def _change_selected(self, undo_text: str, **changes: object) -> None:
        self._change_columns(undo_text, self._editable_names, **changes)

    def _apply_label(self, label: str) -> None:
        if self._is_single_column:
            self._change_columns(tr("Label"), [self._columns[0].name], label=label)

    def _choose_role(self, role: str) -> None:
        if role == "target":
            self._document.change_settings(with_target(self._document.settings, self._columns[0].name), tr("Target"))
        else:
            settings = with_role(self._document.settings, self._editable_names, role)
            self._document.change_settings(settings, tr("Role"))

    def _choose_kind(self, kind: str) -> None:
        self._change_selected(tr("Kind"), kind=kind, date_parts=())

    def _choose_scaling(self, scaling: Scaling) -> None:
        self._change_columns(tr("Scaling"), self._numbers, scaling=scaling)

    def _choose_table(self, kind: TableKind) -> None:
        if kind in TABLES_NEEDING_EDITOR:
            self.show_columns(self._columns)  # The list shows the old table until the editor is accepted.
            self.open_table(kind)
        else:
            self._change_columns(tr("Category table"), self._categories, table=kind, levels=(), distances=())

    def _apply_typed_weight(self) -> None:
        if not self.weight.isModified():
            return
        self.weight.setModified(False)
        text = self.weight.text().strip()
        if text in ("", "auto"):
            self._change_selected(tr("Weight"), weight="auto")
            return
        weight = typed_number(text)
        if 0 <= weight <= MAX_WEIGHT:
            self._change_selected(tr("Weight"), weight=weight)
        else:
            self.show_columns(self._columns)
            show_error(self, tr("A weight is a number of 0 or more. Leave it empty for automatic."))

    def _choose_direction(self, toward: str | None) -> None:
        self._change_columns(tr("Direction"), self._directable, monotone_toward=toward)

    def _toggle_fixed(self, is_checked: bool) -> None:
        self._change_selected(tr("Cannot be changed"), fixed=is_checked)

    def _choose_date_order(self, day_first: bool | None) -> None:
        self._change_columns(tr("Date order"), self._dates, day_first=day_first)

    def _toggle_date_part(self, toggled_part: DatePart, is_checked: bool) -> None:
        """Add the part to each selected date, or remove it. Every date keeps its other parts."""
        settings = self._document.settings
        for name in self._dates:
            parts = set(settings.column(name).date_parts)
            if is_checked:
                parts.add(toggled_part)
            else:
                parts.discard(toggled_part)
            ordered_parts = tuple(part for part in self.parts if part in parts)
            settings = settings.with_columns([name], date_parts=ordered_parts)
        self._document.change_settings(settings, tr("Date"))


def _group_heading(text: str) -> QLabel:
    label = heading(text)
    label.setContentsMargins(0, label.fontMetrics().height() // 2, 0, 0)
    return label


def _date_parts_help() -> str:
    return tr("Each ticked part becomes a cyclic predictor. With none ticked, each model chooses the parts that help.")


def _study_roles(settings: Settings) -> dict[str, str]:
    """Return, by column name, the roles that are settings of the study and not of a column."""
    roles = dict.fromkeys(settings.protect, "protected")
    if settings.current is not None:
        roles[settings.current] = "current"
    return roles


def _shared_value(values: Iterable[object]) -> object:
    """Return the value that all of them have, or else MIXED."""
    distinct_values = set(values)
    if len(distinct_values) == 1:
        return distinct_values.pop()
    return MIXED
