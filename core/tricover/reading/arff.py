"""Weka's Attribute-Relation File Format (ARFF).

As in Weka, commas and blanks both separate values, `%` starts a comment, and either kind of quotation mark encloses a
value, with backslash escapes. Each cell is held as one float: a number, or the index of a level or a string.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from tricover import progress
from tricover.errors import InputError
from tricover.reading.phrases import brief
from tricover.reading.typed_table import TypedTable, left_out_notices
from tricover.table import limits
from tricover.text import tr

if TYPE_CHECKING:
    import pandas as pd

_BLANKS_AND_COMMENTS = re.compile(rb"(?:\s++|%.*+)*+")
_RELATION = re.compile(rb"@relation[\s'\"]", re.IGNORECASE)

_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[{}]|%.*|[^\s,{}%]+""")
_TOKEN_OR_EMPTY = re.compile(_TOKEN.pattern + r"|^(?=,)|(?<=,)(?=\s*+(?:,|$))")
# Files that Weka did not write may leave a value such as 5% without quotation marks.
_TOKEN_WITH_PERCENT = re.compile(_TOKEN.pattern + r"[^\s,{}]*")
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED_CHARACTERS = {"n": "\n", "r": "\r", "t": "\t"}
_MISSING_TOKENS = ("?", "")

# The parts of a pattern of Java's SimpleDateFormat: quoted text, a run of one letter, or any other character.
_DATE_PATTERN_PART = re.compile(r"'[^']*'|([A-Za-z])\1*|.")
_STRPTIME_CODES = {
    "yyyy": "%Y",
    "yy": "%y",
    "MMMM": "%B",
    "MMM": "%b",
    "MM": "%m",
    "M": "%m",
    "dd": "%d",
    "d": "%d",
    "EEEE": "%A",
    "EEE": "%a",
    "HH": "%H",
    "H": "%H",
    "hh": "%I",
    "h": "%I",
    "a": "%p",
    "mm": "%M",
    "ss": "%S",
    "SSS": "%f",
}
_LARGEST_EXACT_INTEGER = 1e15

AttributeType = Literal["numeric", "nominal", "string", "date", "relational"]
_TYPES: dict[str, AttributeType] = {
    "numeric": "numeric",
    "real": "numeric",
    "integer": "numeric",  # Weka does not round these
    "{": "nominal",
    "string": "string",
    "date": "date",
    "relational": "relational",
}


@dataclass(frozen=True)
class _Line:
    """A line that holds more than blanks and a comment."""

    file: str
    number: int
    text: str
    tokens: list[str]  # with their quotation marks, which tell the value '{' from a brace

    def error(self, problem: str) -> InputError:
        return InputError(
            tr(
                "Cannot read line {line} of {file} as ARFF. {problem}",
                line=self.number,
                file=self.file,
                problem=problem,
            )
        )


@dataclass
class _Attribute:
    """A column's declaration, and the strings that have been met in it so far."""

    name: str
    type: AttributeType
    level_indices: dict[str, int] = field(default_factory=dict)
    date_pattern: str = ""

    @property
    def sparse_default(self) -> float:
        """A sparse row omits zeros and each nominal attribute's first level. An omitted string or date is missing."""
        return 0.0 if self.type in ("numeric", "nominal") else math.nan

    def encode(self, token: str, line: _Line) -> float:
        """Return the float that stands for a cell."""
        if token in _MISSING_TOKENS or self.type == "relational":
            return math.nan
        value = _unquoted(token)
        if self.type == "numeric":
            try:
                return float(value)
            except ValueError:
                problem = tr("“{name}” is declared numeric, but holds “{cell}”.", name=self.name, cell=brief(value))
                raise line.error(problem) from None
        if self.type == "nominal" and value not in self.level_indices:
            problem = tr("“{cell}” is not among the declared values of “{name}”.", name=self.name, cell=brief(value))
            raise line.error(problem)
        return self.level_indices.setdefault(value, len(self.level_indices))

    def decode(self, values: NDArray[np.float64]) -> "pd.Series[Any]":
        """Return the column for the encoded cells, of shape (n_rows,)."""
        import pandas as pd

        if self.type == "numeric":
            numbers = values[~np.isnan(values)]
            are_integers = np.all(np.abs(numbers) <= _LARGEST_EXACT_INTEGER) and np.all(numbers % 1 == 0)
            return pd.Series(values, dtype="Int64" if are_integers else "float64")  # so that 1 is not spelled 1.0
        codes = np.nan_to_num(values, nan=-1).astype(np.int32)
        levels = pd.Index(list(self.level_indices), dtype=object)
        column = pd.Series(pd.Categorical.from_codes(codes, levels))
        if self.type == "date":
            return _parsed_dates(column, self.date_pattern)
        return column


def is_arff(blocks: list[bytes]) -> bool:
    """Tell whether the text, in blocks of whole lines, opens with @relation after any blank lines and comments."""
    for block in blocks:
        preamble = _BLANKS_AND_COMMENTS.match(block)
        assert preamble is not None
        if preamble.end() < len(block):
            return _RELATION.match(block, preamble.end()) is not None
    return False


def read_arff(file: str, blocks: list[bytes]) -> TypedTable:
    """Read the text, given as blocks of whole lines in UTF-8."""
    import pandas as pd

    lines = _lines(file, blocks)
    attributes, data_line_number = _read_header(file, lines)
    # Sparse rows are short in the file, so its size says little about that of the table.
    n_rows = sum(1 for number, _ in _texts(blocks) if number > data_line_number)
    limits.check_table(file, n_rows, len(attributes))

    sparse_defaults = np.array([attribute.sparse_default for attribute in attributes])
    values = np.empty((n_rows, len(attributes)), order="F")
    values[:] = sparse_defaults
    for row, line in enumerate(lines):
        if line.tokens[0] == "{":
            _read_sparse_row(line, attributes, values[row])
        else:
            _read_dense_row(line, attributes, values[row])

    columns = []
    relational_names = []
    for attribute, column_values in zip(attributes, values.T, strict=True):
        progress.advance()
        if attribute.type == "relational":
            relational_names.append(attribute.name)
        else:
            columns.append(attribute.decode(column_values).rename(attribute.name))
    notices = left_out_notices(file, relational_names, len(columns))
    nominal_names = frozenset(attribute.name for attribute in attributes if attribute.type == "nominal")
    return TypedTable(pd.concat(columns, axis=1), notices, nominal_names)


def _texts(blocks: list[bytes]) -> Iterator[tuple[int, str]]:
    """Yield the number and the text of each line that is neither blank nor a comment."""
    first_number = 1
    for block in blocks:
        progress.advance()
        texts = block.decode().split("\n")[:-1]
        for number, text in enumerate(texts, first_number):
            if text and text.replace(",", " ").lstrip()[:1] not in ("", "%"):
                yield number, text.strip()
        first_number += len(texts)


def _lines(file: str, blocks: list[bytes]) -> Iterator[_Line]:
    for number, text in _texts(blocks):
        tokens = _tokens(text, _TOKEN)
        if "%" in text and "{" in tokens and "}" not in tokens:
            tokens = _tokens(text, _TOKEN_WITH_PERCENT)
        yield _Line(file, number, text, tokens)


def _tokens(text: str, pattern: re.Pattern[str]) -> list[str]:
    tokens = pattern.findall(text)
    if tokens[-1].startswith("%"):
        tokens.pop()
    return tokens


def _unquoted(token: str) -> str:
    if token[0] not in "'\"" or len(token) < 2 or token[-1] != token[0]:
        return token
    return _ESCAPE.sub(lambda escape: _ESCAPED_CHARACTERS.get(escape[1], escape[1]), token[1:-1])


def _read_header(file: str, lines: Iterator[_Line]) -> tuple[list[_Attribute], int]:
    """Consume the lines up to @data. Return the attributes, and the number of that line."""
    next(lines)  # @relation
    attributes: list[_Attribute] = []
    open_relations = 0  # a relational attribute's own attributes follow it, up to @end
    for line in lines:
        keyword = line.tokens[0].lower()
        if keyword == "@data" and attributes:
            return attributes, line.number
        if keyword == "@end" and open_relations:
            open_relations -= 1
            continue
        attribute = _read_attribute(line)
        if not open_relations:
            attributes.append(attribute)
        if attribute.type == "relational":
            open_relations += 1
    raise limits.no_rows_error(file)


def _read_attribute(line: _Line) -> _Attribute:
    if len(line.tokens) < 3 or line.tokens[0].lower() != "@attribute":
        raise line.error(tr("Each line above @data must hold @attribute, a name and a type."))
    _, name, type_name, *arguments = line.tokens
    if type_name.lower() not in _TYPES:
        problem = tr("“{cell}” is not a type. Put quotation marks around a name with spaces.", cell=brief(type_name))
        raise line.error(problem)

    attribute = _Attribute(_unquoted(name), _TYPES[type_name.lower()])
    if attribute.type == "date" and arguments:
        attribute.date_pattern = _unquoted(arguments[0])
    if attribute.type == "nominal":
        levels, _ = _split_at_closing_brace(arguments, line)
        for level in levels:
            attribute.level_indices.setdefault(_unquoted(level), len(attribute.level_indices))
        if not levels:
            attribute.type = "string"  # with no first level for a sparse row to mean
    return attribute


def _split_at_closing_brace(tokens: list[str], line: _Line) -> tuple[list[str], list[str]]:
    if "}" not in tokens:
        raise line.error(tr("A brace is not closed. Put quotation marks around a value with a percent sign."))
    position = tokens.index("}")
    return tokens[:position], tokens[position + 1 :]


def _read_dense_row(line: _Line, attributes: list[_Attribute], row_values: NDArray[np.float64]) -> None:
    """Fill `row_values`, of shape (n_attributes,), from a line such as `1.5,?,yes`."""
    tokens = _without_weight(_dense_tokens(line, attributes), line)
    if len(tokens) < len(attributes):  # some programs write a missing value as nothing between two commas
        tokens = _without_weight(_tokens(line.text, _TOKEN_OR_EMPTY), line)
    if len(tokens) != len(attributes):
        problem = tr(
            "It has {count:,} values for {expected:,} attributes. Put quotation marks around a value with spaces.",
            count=len(tokens),
            expected=len(attributes),
        )
        raise line.error(problem)
    row_values[:] = [attribute.encode(token, line) for attribute, token in zip(attributes, tokens, strict=True)]


def _dense_tokens(line: _Line, attributes: list[_Attribute]) -> list[str]:
    """Return the row's tokens. A `%` within a word starts no comment if the word is a string or a declared level."""
    if "%" not in line.text:
        return line.tokens
    tokens = _tokens(line.text, _TOKEN_WITH_PERCENT)
    if len(tokens) != len(attributes):
        return line.tokens
    for attribute, token in zip(attributes, tokens, strict=True):
        if "%" in token and attribute.type != "string" and _unquoted(token) not in attribute.level_indices:
            return line.tokens
    return tokens


def _read_sparse_row(line: _Line, attributes: list[_Attribute], row_values: NDArray[np.float64]) -> None:
    """Overwrite the defaults in `row_values`, of shape (n_attributes,), from a line such as `{0 1.5, 2 yes}`."""
    pairs, rest = _split_at_closing_brace(line.tokens[1:], line)
    indices = pairs[0::2]
    tokens = pairs[1::2]
    are_valid = all(index.isdecimal() and float(index) < len(attributes) for index in indices)
    if _without_weight(rest, line) or len(indices) != len(tokens) or not are_valid:
        last_index = len(attributes) - 1
        raise line.error(tr("A sparse row must hold pairs of an index from 0 to {last} and a value.", last=last_index))
    for index, token in zip(map(int, indices), tokens, strict=True):
        row_values[index] = attributes[index].encode(token, line)


def _without_weight(tokens: list[str], line: _Line) -> list[str]:
    """Drop a last `{1}`. Refuse any other row weight, since a study that ignored it would give wrong results."""
    if len(tokens) < 3 or tokens[-3] != "{" or tokens[-1] != "}":
        return tokens
    weight = tokens[-2]
    if not re.fullmatch(r"1(\.0*)?", weight):
        raise InputError(
            tr(
                "{file} has row weights, such as {weight} on line {line}, and TriCover counts every row once. Remove "
                "the weights, or repeat each row as often as its weight.",
                file=line.file,
                weight="{" + brief(weight) + "}",
                line=line.number,
            )
        )
    return tokens[:-3]


def _parsed_dates(texts: "pd.Series[Any]", java_pattern: str) -> "pd.Series[Any]":
    """Parse the dates by their declared pattern, which settles whether 01/02 has its day first.

    If the pattern is not that of a calendar date, or does not fit, the texts are left to be read as in a CSV.
    """
    import pandas as pd

    date_format = _strptime_format(java_pattern)
    if "%y" not in date_format.lower() or "M" not in java_pattern:
        return texts
    try:
        return pd.to_datetime(texts.astype(object), format=date_format)
    except (ValueError, re.error):  # re.error: the pattern holds a field twice
        return texts


def _strptime_format(java_pattern: str) -> str:
    """Translate a pattern such as `dd/MM/yyyy`. An unknown field stays as it is, so that no date fits."""
    codes = []
    for match in _DATE_PATTERN_PART.finditer(java_pattern):
        part = match[0]
        literal = part.strip("'").replace("%", "%%")
        codes.append(_STRPTIME_CODES.get(part, literal))
    return "".join(codes)
