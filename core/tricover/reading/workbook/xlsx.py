"""Workbooks of Excel 2007 and later.

Calamine gives the values. What it does not tell is found in the sheet's XML first, with regular expressions, since an
XML parser would take several times as long as calamine itself.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from tricover import progress
from tricover.errors import InputError
from tricover.reading.workbook.calamine import CalamineReader
from tricover.reading.workbook.sheet import MergedRange, Sheet, SheetSurvey, is_percent_format
from tricover.text import tr

_CHUNK_BYTES = 1_000_000
_ROW_END_TAG = b"</row>"
_BUILT_IN_PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}  # by numFmtId

_REFERENCE = rb"([A-Z]{1,7})([0-9]{1,10})"  # such as B12: the column's letters and the row's number
_FILLED_CELL = re.compile(rb' r="%b"[^>/]*>(?!\s*</c>)' % _REFERENCE)
_MERGED_RANGE = re.compile(rb'<mergeCell ref="%b:%b' % (_REFERENCE, _REFERENCE))
_SHARED_STRING = re.compile(rb"<si ?/>|<si[ >].*?</si>", re.DOTALL)
_SHARED_STRING_INDEX = re.compile(rb' t="s"[^>]*>\s*<v>(\d+)')
_FORMULA_CELL = re.compile(rb"<c ([^>]*)><f(?: [^>]*)?(?:/>|>[^<]*</f>)(?:<v>([^<]*))?")  # its attributes and result


class XlsxWorkbook:
    """An .xlsx workbook."""

    def __init__(self, file: str, content: bytes, head_only: bool) -> None:
        if head_only:
            content = _with_first_rows_only(content)
        self._file = file
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        self._members = {member.rpartition("/")[2].lower(): member for member in self._archive.namelist()}
        self._reader = CalamineReader(content)
        self.sheet_names = self._reader.sheet_names

    def is_visible(self, sheet_name: str) -> bool:
        return sheet_name in self._reader.visible_names

    def load(self, sheet_name: str) -> Sheet:
        survey = SheetSurvey(self._file, sheet_name)
        if "workbook.xml" in self._members:  # a binary .xlsb has no XML to survey
            self._survey(sheet_name, survey)
        return self._reader.load(sheet_name, survey)

    def _survey(self, sheet_name: str, survey: SheetSurvey) -> None:
        string_lengths = self._shared_string_lengths()
        percent_styles = self._percent_styles()
        formula_results: set[str] = set()
        for xml in _xml_chunks(self._archive, self._sheet_member(sheet_name), _ROW_END_TAG):
            _survey_size(xml, string_lengths, survey)
            _survey_percentages(xml, percent_styles, survey)
            _survey_merged_ranges(xml, survey)
            formula_results |= _formula_results(xml)
        self._check_calculated(formula_results)

    def _parsed(self, base_name: str) -> Element:
        """Return the root element of a small member of the archive, or an empty element if there is none."""
        if base_name not in self._members:
            return Element("none")
        return fromstring(self._archive.read(self._members[base_name]))

    def _sheet_member(self, sheet_name: str) -> str:
        """Follow the workbook's relationship from the sheet's name to the member that holds its cells."""
        sheets = self._parsed("workbook.xml").iterfind(".//{*}sheet")
        sheet = next(sheet for sheet in sheets if sheet.get("name") == sheet_name)
        relationship_id = next(value for attribute, value in sheet.items() if attribute.endswith("}id"))

        relationships = self._parsed("workbook.xml.rels")
        relationship = next(element for element in relationships if element.get("Id") == relationship_id)
        target = relationship.attrib["Target"].lstrip("/").lower()
        return next(member for member in self._archive.namelist() if member.lower().endswith(target))

    def _percent_styles(self) -> list[int]:
        """Return the indices of the cell styles that show a percentage."""
        styles = self._parsed("styles.xml")
        number_formats = dict(_BUILT_IN_PERCENT_FORMATS)
        for element in styles.iterfind("{*}numFmts/*"):
            number_formats[element.get("numFmtId", "")] = element.get("formatCode", "")

        indices = []
        for index, style in enumerate(styles.iterfind("{*}cellXfs/*")):
            number_format = number_formats.get(style.get("numFmtId", ""), "")
            if is_percent_format(number_format):
                indices.append(index)
        return indices

    def _shared_string_lengths(self) -> list[int]:
        """Return the length of each text in the table that cells refer to by index."""
        if "sharedstrings.xml" not in self._members:
            return []
        lengths: list[int] = []
        for xml in _xml_chunks(self._archive, self._members["sharedstrings.xml"], b"</si>"):
            lengths += map(len, _SHARED_STRING.findall(xml))
        return lengths

    def _check_calculated(self, formula_results: set[str]) -> None:
        """A program that cannot calculate stores no result, or stores 0 with a request to calculate on opening."""
        asks_to_calculate = any(
            element.get("fullCalcOnLoad") in ("1", "true") for element in self._parsed("workbook.xml")
        )
        if "absent" in formula_results or (formula_results == {"zero"} and asks_to_calculate):
            raise InputError(
                tr(
                    "{file} has formulas whose results were not saved. Open it in a spreadsheet program, and save it "
                    "again.",
                    file=self._file,
                )
            )


def _survey_size(xml: bytes, string_lengths: list[int], survey: SheetSurvey) -> None:
    references = _FILLED_CELL.findall(xml)
    column_letters = {letters for letters, _ in references}
    row_numbers = {number for _, number in references}
    n_rows = max(map(int, row_numbers), default=0)
    n_columns = max(map(_column_index, column_letters), default=0) + 1
    n_characters = sum(string_lengths[int(index)] for index in _SHARED_STRING_INDEX.findall(xml))
    survey.include(n_rows, n_columns, n_characters)


def _survey_percentages(xml: bytes, percent_styles: list[int], survey: SheetSurvey) -> None:
    if not percent_styles:
        return
    any_style = "|".join(map(str, percent_styles)).encode()
    percent_cell = rb'<c (?=[^>]*\bs="(?:%b)")[^>]*\br="%b' % (any_style, _REFERENCE)
    for letters, row_number in re.findall(percent_cell, xml):
        survey.percent_columns[int(row_number) - 1].add(_column_index(letters))


def _survey_merged_ranges(xml: bytes, survey: SheetSurvey) -> None:
    for letters, top_row_number, _, bottom_row_number in _MERGED_RANGE.findall(xml):
        merged_range = MergedRange(_column_index(letters), end_row=int(bottom_row_number))
        survey.merged_ranges[int(top_row_number) - 1].append(merged_range)


def _formula_results(xml: bytes) -> set[str]:
    """Return which of "absent", "zero" and "other" occur among the stored results of formulas."""
    results: set[str] = set()
    if b"<f" not in xml:  # far quicker than the pattern
        return results
    for attributes, result in _FORMULA_CELL.findall(xml):
        is_text = b't="str"' in attributes  # an empty text is a result
        if result == b"0":
            results.add("zero")
        elif result or is_text:
            results.add("other")
        else:
            results.add("absent")
    return results


def _with_first_rows_only(content: bytes) -> bytes:
    """Return a copy of the workbook in which each long sheet is cut short, for a preview."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    shortened_content = io.BytesIO()
    with zipfile.ZipFile(shortened_content, "w") as shortened_archive:
        for member in archive.namelist():
            shortened_archive.writestr(member, _shortened_member(archive, member))
    return shortened_content.getvalue()


def _shortened_member(archive: zipfile.ZipFile, member: str) -> bytes:
    if "worksheets/" in member and archive.getinfo(member).file_size > _CHUNK_BYTES:
        first_chunk = next(_xml_chunks(archive, member, _ROW_END_TAG))
        if b"<sheetData>" in first_chunk and first_chunk.endswith(_ROW_END_TAG):
            return first_chunk + b"</sheetData></worksheet>"
    return archive.read(member)


def _xml_chunks(archive: zipfile.ZipFile, member: str, end_tag: bytes) -> Iterator[bytes]:
    """Yield the member's XML in chunks that are cut only after `end_tag`."""
    remainder = b""
    with archive.open(member) as stream:
        # While no end tag comes, each read doubles the remainder, which keeps the time linear.
        while piece := stream.read(max(_CHUNK_BYTES, len(remainder))):
            progress.advance()
            xml = remainder + piece
            xml = xml.replace(b"<x:", b"<").replace(b"</x:", b"</")  # some programs prefix every tag
            complete_part, found_tag, remainder = xml.rpartition(end_tag)
            yield complete_part + found_tag
    yield remainder


def _column_index(letters: bytes) -> int:
    """Return 0 for A, and 26 for AA."""
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number - 1
