"""Reading the cases' cells as numbers and as levels, whether the database holds them as text or not.

`score` also reads formatted numbers, such as 1,200 € or (5). The query does not. It gives a case with such a cell no
decision, and shows the cell; see `CellReader.unreadable_cell`.
"""

import math
import unicodedata
from collections.abc import Collection, Iterable, Sequence

import numpy as np

from tricover.features.kinds.category import level_positions
from tricover.reading.conform_column import conform_column
from tricover.reading.draft import ColumnDraft, reading_for_column
from tricover.reports.sql.query import Query
from tricover.reports.sql.syntax import DIGITS, Sql, any_of, as_float, case_when, is_among, literal, quoted_text
from tricover.table.cells import Cells
from tricover.table.levels import level_key, tidy
from tricover.table.numbers import EXACT_INTEGER_LIMIT, MISSING_LEVELS, MISSING_NUMBERS, is_number, parse_number
from tricover.table.table import Column, Table, name_key

# SQLite and PostgreSQL have no common function that gives a character by its number, so the query holds them as such.
SPACES = {"tab": "\t", "line feed": "\n", "carriage return": "\r", "no-break space": "\xa0", "wide space": "\u3000"}
ZERO_WIDTH_SPACE = "\u200b"
MAX_NESTED_CALLS = 12  # SQLite's parser has a small stack
TRUTH_SPELLINGS = ("true", "false", "t", "f", "1", "0")


class CellReader:
    """Defines, in a query, what the cells of the training table's columns mean. Each column is given by its name."""

    def __init__(self, query: Query, table: Table, optional_names: Collection[str] = ()) -> None:
        self.query = query
        self.table = table
        self._optional_names = optional_names
        self._unread_texts: list[Sql] = []

    def _cell(self, name: str) -> str:
        if name not in self._optional_names:
            return self.query.read(name)
        return self.query.read(name, "DOUBLE PRECISION" if self.table.column(name).kind == "number" else "TEXT")

    def _draft(self, name: str, texts: Sequence[str] = ()) -> ColumnDraft:
        """Return these texts as the reader would get them in a column of new cases, with that column's options."""
        codes = np.arange(len(texts), dtype=np.int32)
        reading = reading_for_column(self.table.reading, name, self.table.names)
        return ColumnDraft(name, Cells(list(texts), codes), codes, reading)

    def plain_text(self, name: str) -> str:
        """Return the cell as text in lower case, without spaces around it. A NULL is empty."""
        return self.query.define(name, "text", f"LOWER(TRIM(COALESCE(CAST({self._cell(name)} AS TEXT), '')))")

    # Numbers

    def number(self, name: str, known_texts: Collection[str] = ()) -> str:
        """Return the cell as a float, or NULL. Other text with a digit is unreadable, unless it is a known text."""
        parsed = self._parsed_number(name)
        self.expect_readable(name, parsed, known_texts)
        missing_values = self._missing_values(name)
        if not missing_values:
            return parsed
        is_missing = is_among(parsed, map(literal, missing_values))
        return self.query.define(name, "value", case_when([(is_missing, "NULL")], otherwise=parsed))

    def _parsed_number(self, name: str) -> str:
        text = self.plain_text(name)
        # A plain number has a digit after its sign and point, and nothing but an exponent after its digits.
        first_digit = f"SUBSTR(LTRIM({text}, '+-.'), 1, 1) BETWEEN '0' AND '9'"
        tail = f"LTRIM(LTRIM(LTRIM(LTRIM({text}, '+-'), {DIGITS}), '.'), {DIGITS})"
        tail = self.query.define(name, "tail", case_when([(first_digit, tail)]))
        has_exponent = f"RTRIM({tail}, {DIGITS}) IN ('e', 'e+', 'e-') AND RTRIM({tail}, {DIGITS}) <> {tail}"
        is_plain = f"{tail} = '' OR {has_exponent}"

        column = self.table.column(name)
        if column.kind != "number" or _holds_zeros_and_ones(column):
            # Such a column may be boolean, which PostgreSQL cannot cast to a float.
            branches = [(is_plain, as_float(text))]
        else:  # SQLite's text of a float has only 15 digits
            branches = [(is_plain, as_float(self._cell(name)))]
        if _holds_zeros_and_ones(column):
            branches += [(f"{text} = 'true'", "1"), (f"{text} = 'false'", "0")]
        return self.query.define(name, "number", case_when(branches))

    def _missing_values(self, name: str) -> list[float]:
        """Return the numbers that the user declared to mean a missing value."""
        return sorted(parse_number(code) for code in self._draft(name).missing_codes if is_number(code))

    def expect_readable(self, name: str, value: str, known_texts: Collection[str] = ()) -> None:
        """Count the cell as unreadable if it has a digit, but the `value` that was read from it is NULL."""
        text = self.plain_text(name)
        excused_texts = sorted({*self._draft(name).missing_codes, *map(name_key, known_texts)})
        is_read = any_of([f"{value} IS NOT NULL", is_among(text, map(quoted_text, excused_texts))])
        self._unread_texts.append(case_when([(is_read, "''")], otherwise=f"{text} || ' '"))

    def unreadable_cell(self) -> str:
        """Return the text of the cells that `score` might read though the query cannot, or NULL. Call it last."""
        unread_texts = list(dict.fromkeys(self._unread_texts))
        if not unread_texts:
            return self.query.define("unreadable", "cell", "CAST(NULL AS TEXT)")
        joined = self.query.define("unread", "text", "\n      || ".join(unread_texts))
        has_digit = any_of(f"{joined} LIKE '%{digit}%'" for digit in range(10))
        return self.query.define("unreadable", "cell", case_when([(has_digit, f"TRIM({joined})")]))

    # Levels

    def folded_text(self, name: str, spellings: Iterable[str] = ()) -> str:
        """Return the cell's `name_key`, as far as it takes to recognise these spellings in any letter case."""
        text = f"COALESCE(CAST({self._cell(name)} AS TEXT), '')"
        replacements = [(self._character(title, space), "' '") for title, space in SPACES.items()]
        replacements.append((self._character("zero-width space", ZERO_WIDTH_SPACE), "''"))
        for letter in _letters_to_fold(spellings):  # SQLite's LOWER knows only ASCII
            replacements.append((quoted_text(letter), quoted_text(name_key(letter))))
        for start in range(0, len(replacements), MAX_NESTED_CALLS):
            for old, new in replacements[start : start + MAX_NESTED_CALLS]:
                text = f"REPLACE({text}, {old}, {new})"
            text = self.query.define(name, "spelling", text)
        return self.query.define(name, "level", f"LOWER({self.with_single_spaces(text)})")

    def with_single_spaces(self, text: Sql) -> Sql:
        """Return the text without spaces around it, and with one in place of each run. It has no zero-width space."""
        mark = self._character("zero-width space", ZERO_WIDTH_SPACE)
        return f"TRIM(REPLACE(REPLACE(REPLACE({text}, ' ', ' ' || {mark}), {mark} || ' ', ''), {mark}, ''))"

    def _character(self, title: str, character: str) -> str:
        return self.query.define(title, "character", f"CAST({quoted_text(character)} AS TEXT)")

    def _trimmed_text(self, name: str) -> str:
        spaces = " || ".join(["' '", *(self._character(title, space) for title, space in SPACES.items())])
        text = f"CAST({self._cell(name)} AS TEXT)"
        return self.query.define(name, "spelling", f"LTRIM(RTRIM({text}, {spaces}), {spaces})")

    def is_blank_level(self, name: str, levels: Iterable[str] = ()) -> Sql:
        """Return whether the cell is missing in a column of levels. Given the `levels` in use, it shares their text."""
        usual_markers = MISSING_NUMBERS if self.table.column(name).kind == "number" else MISSING_LEVELS
        markers = sorted(usual_markers | self._draft(name).missing_codes)
        conditions = [is_among(self.folded_text(name, [*levels, *markers]), map(quoted_text, markers))]
        missing_values = self._missing_values(name)
        if missing_values:
            conditions.append(is_among(self._parsed_number(name), map(literal, missing_values)))
        return any_of(conditions)

    def has_levels(self, name: str, level_sets: Sequence[Sequence[str]]) -> list[Sql]:
        """Return, for each set of levels, whether the cell is one of them. Where it is not, that may be NULL."""
        column = self.table.column(name)
        levels = list(dict.fromkeys(level for level_set in level_sets for level in level_set))
        spellings_by_level = self._accepted_spellings(column, levels)
        spelling_sets = [
            [spelling for level in level_set for spelling in spellings_by_level[level]] for level_set in level_sets
        ]

        keeps_case = self._draft(name).keep_case or (column.exact and column.kind != "category")
        if keeps_case:
            text = self._trimmed_text(name)
            return [is_among(text, _quoted_forms(spellings)) for spellings in spelling_sets]
        text = self.folded_text(name, [*levels, *self._draft(name).missing_codes])
        if column.kind == "number" and not column.exact and not any(map(_is_spelled_out, column.spellings)):
            self.expect_readable(name, self._parsed_number(name))
        return [self._has_spelling(column, text, spellings) for spellings in spelling_sets]

    def _has_spelling(self, column: Column, folded_text: str, spellings: Iterable[str]) -> Sql:
        """Levels that are numbers are compared by value, so that 1 equals 1.0, unless the column is exact."""
        keys = []
        values = []
        for spelling in spellings:
            value = math.nan if column.exact else _value_of(spelling)
            if not math.isnan(value):
                values.append(literal(value))
            if math.isnan(value) or "," in spelling:
                keys.append(quoted_text(name_key(spelling)))
        conditions = [is_among(folded_text, keys)]
        if values:
            conditions.append(is_among(self._parsed_number(column.name), values))
        return any_of(conditions)

    def _accepted_spellings(self, column: Column, levels: Sequence[str]) -> dict[str, list[str]]:
        """Return each level with the other words that the reader takes for it, such as “true” for “yes”."""
        spellings = {level: [level] for level in levels}
        if column.kind != "category":
            return spellings
        other_stops = [level.removesuffix(".") if level.endswith(".") else f"{level}." for level in levels]
        candidates = list(dict.fromkeys([*other_stops, *TRUTH_SPELLINGS]))
        reading = self.table.reading
        conformed = conform_column(self._draft(column.name, candidates), column, reading, reading)
        for candidate, position in zip(candidates, level_positions(conformed, tuple(levels)).tolist(), strict=True):
            if position < len(levels):
                spellings[levels[int(position)]].append(candidate)
        return spellings


def _holds_zeros_and_ones(column: Column) -> bool:
    return column.kind == "number" and bool(np.isin(column.values[~column.missing], (0, 1)).all())


def _value_of(spelling: str) -> float:
    """Return the value by which a level is compared, or NaN if it is compared as text."""
    try:
        value = float(level_key(spelling))
    except ValueError:
        return math.nan
    return value if abs(value) < EXACT_INTEGER_LIMIT and is_number(spelling) else math.nan


def _is_spelled_out(spelling: str) -> bool:
    """Return whether a cell of a column of numbers is more than a number, as 12A and $5 are."""
    return math.isnan(_value_of(spelling))


def _quoted_forms(spellings: Iterable[str]) -> list[Sql]:
    """Return the spellings with their accents both composed and apart."""
    return [quoted_text(unicodedata.normalize(form, tidy(text))) for text in spellings for form in ("NFC", "NFD")]


def _letters_to_fold(spellings: Iterable[str]) -> list[str]:
    """Return the letters beyond ASCII that may occur in these spellings, in any case, and that `name_key` changes."""
    keys = []
    letters = {"ß", "ẞ", "ς"}  # no other letter's change of case leads to these
    for spelling in spellings:
        keys.append(name_key(spelling))
        letters.update(spelling, keys[-1])
    for letter in list(letters):
        letters.update((letter.upper(), letter.lower()))
    for letter in list(letters):
        letters.add(unicodedata.normalize("NFD", letter))

    letters_to_fold = []
    for letter in letters:
        folded = name_key(letter)
        if not letter.isascii() and folded not in ("", letter) and any(folded in key for key in keys):
            letters_to_fold.append(letter)
    # A letter with a separate accent goes before the same letter alone.
    return sorted(letters_to_fold, key=lambda letter: (-len(letter), letter))
