"""What calamine does not tell about a sheet: its size before it is loaded, percentages, merged cells and formulas."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import fromstring, iterparse

from tricover import progress
from tricover.errors import InputError
from tricover.table import limits
from tricover.text import tr

_XML_BYTES = 1_000_000
_PLACE = rb"([A-Z]{1,7})([0-9]{1,10})"
_FORMULA = re.compile(rb"<c ([^>]*)><f(?: [^>]*)?(?:/>|>[^<]*</f>)(?:<v>([^<]*))?")


class SheetSurvey:
    """Rows and columns count from 0."""

    def __init__(self) -> None:
        self.percents: dict[int, set[int]] = defaultdict(set)  # by row, the columns
        self.merged: dict[int, list[tuple[int, int]]] = defaultdict(list)  # by top row, the column and the row below
        self.first_column = self._rows = self._columns = self._letters = 0

    def grow(self, file: str, rows: int, columns: int, letters: int) -> None:
        """Calamine reserves memory for the whole rectangle, and copies a shared text into each of its cells."""
        progress.advance()
        self._rows, self._columns = max(self._rows, rows), max(self._columns, columns)
        self._letters += letters
        limits.check_table(file, self._rows, self._columns, limits.MAX_SHEET_CELLS)
        limits.check_size(file, self._letters, limits.MAX_WORKBOOK_BYTES)

    @staticmethod
    def is_percent(number_format: str) -> bool:
        return "%" in number_format and "%" in re.sub(r'"[^"]*"|[\\_*].', "", number_format)


def survey_xlsx(file: str, archive: zipfile.ZipFile, name: str) -> SheetSurvey:
    survey, parts = SheetSurvey(), {part.rpartition("/")[2].lower(): part for part in archive.namelist()}
    if "workbook.xml" not in parts:  # a binary .xlsb
        return survey
    book, links, styles = (
        fromstring(archive.read(parts[part]) if part in parts else b"<none/>")
        for part in ("workbook.xml", "workbook.xml.rels", "styles.xml")
    )
    sheet = next(sheet for sheet in book.iterfind(".//{*}sheet") if sheet.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    target = next(own.attrib["Target"] for own in links if own.get("Id") == link).lstrip("/").lower()
    codes = {own.get("numFmtId"): own.get("formatCode", "") for own in styles.iterfind("{*}numFmts/*")}
    forms = [({"9": "%", "10": "%"} | codes).get(own.get("numFmtId"), "") for own in styles.iterfind("{*}cellXfs/*")]
    percent = "|".join(str(at) for at, form in enumerate(forms) if SheetSurvey.is_percent(form)).encode()
    shared = _chunks(archive, parts["sharedstrings.xml"], b"</si>") if "sharedstrings.xml" in parts else ()
    lengths = [len(text) for xml in shared for text in re.findall(rb"(?s)<si ?/>|<si[ >].*?</si>", xml)]
    results: set[bytes] = set()  # of formulas; two are enough
    for xml in _chunks(archive, next(part for part in archive.namelist() if part.lower().endswith(target)), b"</row>"):
        filled = re.findall(rb' r="' + _PLACE + rb'"[^>/]*>', xml) or [(b"A", b"1")]
        letters = sum(lengths[int(at)] for at in re.findall(rb' t="s"[^>]*>\s*<v>(\d+)', xml))
        columns, rows = map(set, zip(*filled, strict=True))
        survey.grow(file, max(map(int, rows)), max(map(_column, columns)) + 1, letters)
        for column, row in (
            re.findall(rb'<c (?=[^>]*\bs="(?:%b)")[^>]*\br="%b' % (percent, _PLACE), xml) if percent else ()
        ):
            survey.percents[int(row) - 1].add(_column(column))
        for column, top, _, bottom in re.findall(rb'<mergeCell ref="%b:%b' % (_PLACE, _PLACE), xml):
            survey.merged[int(top) - 1].append((_column(column), int(bottom)))
        if b"<f" in xml:
            results |= {value[:9] or b"text" * (b't="str"' in about) for about, value in _FORMULA.findall(xml)}
    # A program that cannot calculate stores no result, or 0 with a request to calculate on opening.
    if b"" in results or (results == {b"0"} and any(own.get("fullCalcOnLoad") in ("1", "true") for own in book)):
        raise InputError(tr("{file} has formulas with no results. Open it in a spreadsheet and save it.", file=file))
    return survey


def survey_ods(file: str, archive: zipfile.ZipFile) -> dict[str, SheetSurvey]:
    """By name. Calamine loads all sheets of this format at once."""
    table, office = (f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("table", "office"))
    found, survey, row = {}, SheetSurvey(), 0
    for _, element in iterparse(archive.open("content.xml")):
        if element.tag == table + "table":
            found[element.get(table + "name", "")], survey, row = survey, SheetSurvey(), 0
        elif element.tag == table + "table-row":
            height, column = int(element.get(table + "number-rows-repeated", 1)), 0
            for cell in element:
                width = int(cell.get(table + "number-columns-repeated", 1))
                if kind := cell.get(office + "value-type"):
                    survey.grow(file, row + height, column + width, height * width * sum(map(len, cell.itertext())))
                    for at in range(row, row + height) if kind == "percentage" else ():
                        survey.percents[at].update(range(column, column + width))
                    if span := cell.get(table + "number-rows-spanned"):
                        survey.merged[row].append((column, row + int(span)))
                column += width
            row += height
            element.clear()
    return found


def shortened(archive: zipfile.ZipFile) -> bytes:
    """A copy of an .xlsx workbook with only the first rows of each sheet, for a preview."""
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as short:
        for part in archive.namelist():
            xml = next(_chunks(archive, part, b"</row>"), b"") if "worksheets/" in part else b""
            is_cut = b"<sheetData>" in xml and xml.endswith(b"</row>") and archive.getinfo(part).file_size > _XML_BYTES
            short.writestr(part, xml + b"</sheetData></worksheet>" if is_cut else archive.read(part))
    return copy.getvalue()


def _chunks(archive: zipfile.ZipFile, part: str, end: bytes) -> Iterator[bytes]:
    """The part's XML, cut only after `end`."""
    rest = b""
    with archive.open(part) as stream:
        while more := stream.read(max(_XML_BYTES, len(rest))):
            progress.advance()
            xml, mark, rest = (rest + more).replace(b"<x:", b"<").replace(b"</x:", b"</").rpartition(end)
            yield xml + mark
    yield rest


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1
