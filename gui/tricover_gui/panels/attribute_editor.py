"""The controls that change every selected column at once."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QFormLayout, QVBoxLayout, QWidget

from tricover.features.encoder import all_encoders, selectable_encoders
from tricover.settings.study import ColumnSettings, DatePart, TableKind
from tricover.table.table import Column
from tricover.text import tr
from tricover.views.attributes import automatic_help, date_part_names, kind_of, scaling_names, table_names, with_role
from tricover.views.glossary import terms
from tricover_gui.dialogs.category_table import edit_table
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.data_section import choose_target
from tricover_gui.panels.line_list import breakable
from tricover_gui.panels.plain_controls import PlainControls
from tricover_gui.widgets.controls import Choice, SettingLine, add_field, button, check_box, wrapping_label
from tricover_gui.widgets.messages import show_error
from tricover_gui.widgets.number_grid import typed_number

NEED_AN_ORDER = ("ordered", "cyclic", "custom")
LARGEST_WEIGHT = 1e9


class AttributeEditor(QWidget):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__()
        self._document, self._survey = document, survey
        self._columns: list[Column] = []
        self._names: dict[str, list[str]] = {}  # of the selected columns, by kind
        self.title = wrapping_label()
        self.role = Choice()
        self.role.chosen.connect(self._choose_role)
        kinds = {kind: encoder.title() for kind, encoder in selectable_encoders().items()}
        self.kind = Choice({"auto": tr("Automatic"), **kinds})
        self.kind.chosen.connect(lambda kind: self._set(tr("Kind"), self._every, kind=kind, date_parts=()))
        self.scaling = Choice(scaling_names())
        self.scaling.chosen.connect(lambda scaling: self._set(tr("Scaling"), self._names["number"], scaling=scaling))
        self.table = Choice()
        self.table.chosen.connect(self._choose_table)
        self.table_button = button(tr("Edit table…"), self.open_table, terms()[tr("Category table")])
        self.weight = SettingLine()
        self.weight.editingFinished.connect(self._take_weight)
        self.parts = {
            part: check_box(name, partial(self._choose_part, part), tr("It becomes a cyclic attribute."))
            for part, name in date_part_names().items()
        }
        self.day_first = Choice({None: tr("Automatic"), True: tr("Day first"), False: tr("Month first")})
        self.day_first.chosen.connect(lambda first: self._set(tr("Date order"), self._names["date"], day_first=first))
        for choice in (self.role, self.kind, self.scaling, self.table, self.day_first):
            choice.setPlaceholderText(tr("Mixed"))
        self._form = form = QFormLayout(self)
        form.setContentsMargins(4, 0, 0, 0)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        form.setVerticalSpacing(4)
        form.addRow(self.title)
        add_field(form, tr("Role"), self.role, terms()[tr("Attribute")])
        add_field(form, tr("Kind"), self.kind, tr("A number that is only a code can be made a category."))
        add_field(form, tr("Scaling"), self.scaling, f"{terms()[tr('Scaling')]}\n{automatic_help()}")
        add_field(form, tr("Category table"), self.table, f"{terms()[tr('Category table')]}\n{automatic_help()}")
        form.addRow(self.table_button)
        add_field(form, tr("Weight"), self.weight, terms()[tr("Weight")])
        self._parts_box = QWidget()
        boxes = QVBoxLayout(self._parts_box)
        boxes.setContentsMargins(0, 0, 0, 0)
        for box in self.parts.values():
            boxes.addWidget(box)
        add_field(form, tr("Parts of the date"), self._parts_box)
        add_field(form, tr("Date order"), self.day_first, tr("Settles dates such as 01/02/2024."))
        self.plain = PlainControls(
            form, ColumnSettings, lambda step, **changes: self._set(step, self._every, **changes)
        )
        self.setFixedWidth(180)

    @property
    def _every(self) -> list[str]:
        return [column.name for column in self._columns if column.name != self._document.settings.target]

    def show_columns(self, columns: list[Column]) -> None:
        settings, outline = self._document.settings, self._survey.outline
        self._columns = columns if outline is not None else []
        self._names = {kind: [] for kind in ("text", *all_encoders())}
        own = {column.name: settings.column(column.name) for column in self._columns}
        for column in self._columns:
            if outline is not None and column.name != settings.target:
                self._names[kind_of(column, own[column.name], outline)].append(column.name)
        every, numbers, categories = self._every, self._names["number"], self._names["category"]
        dates = self._names["date"] = [
            name for name in every if outline and outline.facts[name].is_date
        ] or self._names["date"]
        is_one = len(own) == 1
        self.title.setText(self._title())
        roles = {"auto": tr("Automatic"), "attribute": tr("Attribute"), "ignored": tr("Ignored")}
        roles["protected"] = tr("Protected")
        if is_one and outline is not None and outline.task == "classify":
            roles["current"] = tr("Today's decisions")
        self.role.offer((roles if every else {}) | ({"target": tr("Target")} if is_one else {}))
        special = dict.fromkeys(settings.protect, "protected")
        if settings.current is not None:
            special[settings.current] = "current"
        self.role.show_value(_common(special.get(name, own[name].role) for name in every) if every else "target")
        is_measured = any(name not in special for name in every)
        self.kind.show_value(_common(own[name].kind for name in every))
        self.scaling.show_value(_common(own[name].scaling for name in numbers))
        self.table.offer({kind: name for kind, name in table_names().items() if is_one or kind not in NEED_AN_ORDER})
        self.table.show_value(_common(own[name].table for name in categories))
        weight = _common(own[name].weight for name in every)
        if not self.weight.isModified():
            self.weight.setText(f"{weight:g}" if isinstance(weight, float) else "")
        self.weight.setPlaceholderText(tr("Automatic") if weight == "auto" else tr("Mixed"))
        self.day_first.show_value(_common(own[name].day_first for name in dates))
        for part, box in self.parts.items():
            box.setChecked(all(part in own[name].date_parts for name in dates))
        needs: dict[QWidget, object] = {
            self.role: own,
            self.kind: every,
            self.scaling: numbers,
            self.table: categories,
            self.table_button: is_one and categories,
            self.weight: every,
            self._parts_box: dates,
            self.day_first: dates,
        }
        for field, needed in needs.items():
            self._form.setRowVisible(field, bool(needed) and (is_measured or field is self.role))
        task = outline.task if outline is not None and is_measured else None
        self.plain.show_values(lambda key: _common(getattr(own[name], key) for name in every), task, {})

    def open_table(self, kind: TableKind | None = None) -> None:
        if len(self._columns) == 1 and self._names["category"]:
            edit_table(self, self._document, self._columns[0], kind)

    def _title(self) -> str:
        if not self._columns:
            return tr("Select a column to change it. Hold Shift or Ctrl to select several.")
        if len(self._columns) > 1:
            return tr("{count:,} columns selected", count=len(self._columns))
        return breakable(f"“{self._columns[0].name[:80]}”")

    def _set(self, step: str, names: list[str], **changes: object) -> None:
        self._document.change_settings(self._document.settings.with_columns(names, **changes), step)

    def _choose_role(self, role: str) -> None:
        if role == "target":
            choose_target(self._document, self._columns[0].name)
        else:
            self._document.change_settings(with_role(self._document.settings, self._every, role), tr("Role"))

    def _choose_table(self, kind: TableKind) -> None:
        if kind in NEED_AN_ORDER:
            self.show_columns(self._columns)  # nothing changes until the editor is accepted
            self.open_table(kind)
        else:
            self._set(tr("Category table"), self._names["category"], table=kind, levels=(), distances=())

    def _take_weight(self) -> None:
        if not self.weight.isModified():
            return
        self.weight.setModified(False)
        text = self.weight.text().strip()
        if text in ("", "auto"):
            self._set(tr("Weight"), self._every, weight="auto")
        elif 0 <= (weight := typed_number(text)) <= LARGEST_WEIGHT:
            self._set(tr("Weight"), self._every, weight=weight)
        else:
            self.show_columns(self._columns)
            show_error(self, tr("A weight is a number of 0 or more. Leave it empty for automatic."))

    def _choose_part(self, part: DatePart, wanted: bool) -> None:
        settings = self._document.settings
        for name in self._names["date"]:
            had = settings.column(name).date_parts
            parts = tuple(known for known in self.parts if (wanted if known == part else known in had))
            settings = settings.with_columns([name], date_parts=parts)
        self._document.change_settings(settings, tr("Date"))


def _common(values: Iterable[object]) -> object:
    """The value that all share, or else one that no list offers."""
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else NotImplemented
