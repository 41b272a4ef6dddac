"""OpenDocument workbooks.

Calamine loads every sheet of this format on opening. So it is given a copy that holds the rows of one sheet at most,
and a stray value on another sheet costs nothing.
"""

import io
import re
import zipfile
from xml.etree.ElementTree import Element, iterparse

from tricover.reading.workbook.calamine import CalamineReader
from tricover.reading.workbook.sheet import MergedRange, Sheet, SheetSurvey

_CONTENT = "content.xml"
_OTHER_NEEDED_MEMBERS = ("mimetype", "META-INF/manifest.xml")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
# Calamine, too, knows a sheet by this very prefix.
_SHEET_START_TAG = re.compile(rb"""<table:table\s(?:[^>"']|"[^"]*"|'[^']*')*+>""")
_SHEET_END_TAG = b"</table:table>"


class OdsWorkbook:
    """An .ods workbook."""

    def __init__(self, file: str, archive: zipfile.ZipFile) -> None:
        self._file = file
        self._archive = archive
        self._xml = archive.read(_CONTENT)
        self._sheet_spans = _sheet_spans(self._xml)
        outline = CalamineReader(self._packed(self._xml_with_one_sheet(None)))
        self.sheet_names = outline.sheet_names
        self._visible_names = outline.visible_names

    def is_visible(self, sheet_name: str) -> bool:
        return sheet_name in self._visible_names

    def load(self, sheet_name: str) -> Sheet:
        xml = self._xml_with_one_sheet(self.sheet_names.index(sheet_name))
        survey = SheetSurvey(self._file, sheet_name)
        _survey_rows(xml, survey)
        return CalamineReader(self._packed(xml)).load(sheet_name, survey)

    def _xml_with_one_sheet(self, sheet_index: int | None) -> bytes:
        """Return the workbook's XML with every other sheet emptied."""
        pieces = []
        position = 0
        for index, (start, end) in enumerate(self._sheet_spans):
            if index != sheet_index:
                pieces.append(self._xml[position:start])
                position = end
        pieces.append(self._xml[position:])
        return b"".join(pieces)

    def _packed(self, xml: bytes) -> bytes:
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for member in _OTHER_NEEDED_MEMBERS:
                archive.writestr(member, self._archive.read(member))
            archive.writestr(_CONTENT, xml)
        return content.getvalue()


def _sheet_spans(xml: bytes) -> list[tuple[int, int]]:
    """Return where each sheet's rows start and end in the XML."""
    spans = []
    position = 0
    while start_tag := _SHEET_START_TAG.search(xml, position):
        start = start_tag.end()
        is_empty_element = start_tag[0].endswith(b"/>")
        position = start if is_empty_element else xml.index(_SHEET_END_TAG, start)
        if b"table:name" in start_tag[0]:  # the cache of a link to another program is a table with no name
            spans.append((start, position))
    return spans


def _survey_rows(xml: bytes, survey: SheetSurvey) -> None:
    """Survey XML that holds the rows of one sheet. A run of equal rows or cells is stored once, with its length."""
    row = 0
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag != _TABLE + "table-row":
            continue
        n_rows = int(element.get(_TABLE + "number-rows-repeated", 1))
        column = 0
        for cell in element:
            n_columns = int(cell.get(_TABLE + "number-columns-repeated", 1))
            _survey_cell(cell, range(row, row + n_rows), range(column, column + n_columns), survey)
            column += n_columns
        row += n_rows
        element.clear()


def _survey_cell(cell: Element, rows: range, columns: range, survey: SheetSurvey) -> None:
    value_type = cell.get(_OFFICE + "value-type")
    if not value_type:  # it has a format at most
        return
    text_length = sum(map(len, cell.itertext()))
    survey.include(rows.stop, columns.stop, len(rows) * len(columns) * text_length)
    if value_type == "percentage":
        for row in rows:
            survey.percent_columns[row].update(columns)
    rows_spanned = cell.get(_TABLE + "number-rows-spanned")
    if rows_spanned:
        survey.merged_ranges[rows.start].append(MergedRange(columns.start, rows.start + int(rows_spanned)))
