"""Which of a table's columns a report may show row by row.

Reports are passed on to people who may not see the data. So they show what the model reads, and the identifiers that
join a row to the user's table. The cells of texts, ignored columns and protected columns stay out.
"""

import re
from collections.abc import Collection, Sequence

import numpy as np

from tricover.decision.rule_lists import rule_notices
from tricover.features.roles import Role, column_roles
from tricover.models.date_selection import unused_dates
from tricover.settings.study import Settings
from tricover.studies.results import Results
from tricover.table.dates import is_date
from tricover.table.hashing import mix, number_bits
from tricover.table.identifiers import is_identifier, is_recurring_identifier
from tricover.table.table import Column, Table, name_key
from tricover.text import quoted, tr

LONGEST_IDENTIFIER = 80  # characters; a column of longer texts is prose
NEARLY_ALL = 0.9  # of the cells, which allows for a few blank or mistyped identifiers
SAMPLE_VALUES = 1000  # enough to tell what a column's values look like

# These match the words of a column's header.
_KEY_HEADER = re.compile(r"(.* )?(id|uuid|guid|identifier|key)( (no|nr|number))?|id .*|.*(编号|編號|序号|序號|单号)")
_NAME_HEADER = re.compile(r".*name|(.* )?(no|nr|num|number|ref|reference|code)|.*(姓名|名称|名稱|号|號)")
_PRIVATE_HEADER = re.compile(
    r"(.* )?(notes?|comments?|remarks?|memo|description|details?|message|feedback|reasons?|summary|narrative|text"
    r"|address|birth|birthday|birthdate|born|dob)( .*)?|.*(备注|備註|说明|說明|描述|评论|意见|留言|地址|出生|生日).*"
)
# One token, such as A-0001 or an address for e-mail; or groups of capitals and digits, such as PC 17599.
_CODE = re.compile(r"[!-~]+|(?=.*\d)([A-Z][a-z]* )?[A-Z\d./#-]+( [A-Z\d./-]+){0,5}")
_CHINESE_CHARACTERS = re.compile(r"[\u3400-\u9fff]")
MOST_CHINESE_CHARACTERS = 3  # of a name or a code. Chinese prose has no spaces that would give it away.
MOST_NAME_WORDS = 5


def identifier_names(table: Table, settings: Settings) -> list[str]:
    """Return the columns that name the rows, in the table's order. None of them is protected."""
    roles = column_roles(table, settings)
    automatic = [column for column in table.columns if _is_automatic_identifier(column, roles[column.name])]
    ignored = [column for column in table.columns if roles[column.name] == "ignored"]
    names = {column.name for column in automatic if _names_rows(column)}
    # Users ignore a key to keep it out of the model, but other columns to keep them out of sight too.
    names |= {column.name for column in ignored if has_key_header(column)}
    keys = [table.column(name) for name in names]
    if not _tell_rows_apart(keys):
        # A store's number needs the date beside it. An ignored column serves only a table with no identifier at all.
        candidates = automatic if names else [*automatic, *ignored]
        for column in candidates:
            if _is_serial_or_date(column) and _tell_rows_apart([*keys, column]):
                names.add(column.name)
                break
    return [column.name for column in table.columns if column.name in names]


def _is_automatic_identifier(column: Column, role: Role) -> bool:
    """Return whether the column is left out as an identifier, or is an attribute that may still help to name a row."""
    if role != "attribute":
        return role == "identifier"
    return is_recurring_identifier(column) or (column.kind != "number" and is_date(column))


def study_identifier_names(results: Results) -> list[str]:
    """Return the columns that name a study's rows or their groups, in the table's order."""
    table = results.study.table
    names = set(identifier_names(table, results.settings))
    splitting = results.study.splitting
    group_name = splitting.column if splitting.kind == "group" else results.study.dataset.group_column
    if group_name is not None and group_name not in results.settings.protect:
        is_stated = group_name == results.settings.group_column
        if is_stated or _names_rows(table.column(group_name)):
            names.add(group_name)
    return [column.name for column in table.columns if column.name in names]


def folds_are_protected(results: Results) -> bool:
    """Return whether the folds follow a protected column, so that a row's fold would tell of its value."""
    return results.study.splitting.column in results.settings.protect


def shown_column_names(results: Results) -> set[str]:
    """Return the columns whose cells a study's report may show: the identifiers, and the attributes but for texts."""
    study = results.study
    attributes = {
        attribute.column
        for attribute in study.dataset.schema.attributes
        if attribute.weight and not attribute.text_part
    }
    attributes.difference_update(unused_dates(study.dataset.schema, study.model.metric))
    return attributes.union(study_identifier_names(results))


def study_notices(results: Results) -> list[str]:
    """Return the notices for a report. One sentence replaces those that quote cells which it may not show."""
    table = results.study.table
    shown = {*shown_column_names(results), results.study.dataset.schema.target}
    hidden = [column.name for column in table.columns if column.name not in shown]
    notices = without_quoted_cells(table.notices, table, hidden)
    withheld = " ".join(notice for notice in table.notices if notice not in notices)
    if withheld:
        notices.append(
            tr(
                "Notices that quote cells of {names} are left out here. The window and “tricover inspect” show them.",
                names=quoted(name for name in hidden if f"“{name}”" in withheld),
            )
        )
    return [*notices, *results.study.notices, *rule_notices(table, results.settings)]


def without_quoted_cells(notices: Sequence[str], table: Table, hidden: Collection[str]) -> list[str]:
    """Return the reader's `notices`, except those that name a `hidden` column and quote anything but columns."""
    column_names = {column.name for column in table.columns}

    def quotes_hidden_cells(notice: str) -> bool:
        quotations = set(re.findall(r"“(.*?)”", notice, re.DOTALL))
        return any(f"“{name}”" in notice for name in hidden) and not quotations <= column_names

    return [notice for notice in notices if not quotes_hidden_cells(notice)]


def has_key_header(column: Column) -> bool:
    """Return whether the column's header calls it a key, as `customer_id` does."""
    return bool(_KEY_HEADER.fullmatch(_header_words(column))) and not _has_long_texts(column)


def _names_rows(column: Column) -> bool:
    """Return whether a column that is no attribute holds codes or names, rather than notes or dates."""
    header = _header_words(column)
    if has_key_header(column):
        return True
    if _has_long_texts(column):
        return False
    if _NAME_HEADER.fullmatch(header):
        return True
    if _PRIVATE_HEADER.fullmatch(header):
        return False
    if column.kind == "number":
        return True
    if is_date(column) or np.mean(~column.missing) < NEARLY_ALL:
        return False
    return bool(np.mean([_is_code(text) or _is_proper_name(text) for text in _sample_values(column)]) >= NEARLY_ALL)


def _tell_rows_apart(columns: Sequence[Column]) -> bool:
    """Return whether no two rows are equal in all of the columns."""
    if not columns:
        return False
    row_count = len(columns[0].values)
    hashes = np.zeros(row_count, np.uint64)
    for column in columns:
        hashes = mix(hashes, number_bits(column.values.astype(float)))
    hashes.sort()  # np.unique would hold the interpreter lock, and so stall the window
    return bool((hashes[1:] != hashes[:-1]).all())


def _is_serial_or_date(column: Column) -> bool:
    """Return whether every row has a serial number, a code with digits, or a date other than that of a birth."""
    if _PRIVATE_HEADER.fullmatch(_header_words(column)) or _has_long_texts(column) or column.missing.any():
        return False
    if column.kind == "number":
        return is_identifier(column)
    is_serial = [_is_code(text) and "@" not in text and re.search(r"\d", text) for text in _sample_values(column)]
    return is_date(column) or all(is_serial)


def _is_code(text: str) -> bool:
    if _CHINESE_CHARACTERS.search(text):
        return len(_CHINESE_CHARACTERS.findall(text)) <= MOST_CHINESE_CHARACTERS and " " not in text
    return bool(_CODE.fullmatch(text))


def _is_proper_name(text: str) -> bool:
    return text.istitle() and len(text.split()) <= MOST_NAME_WORDS and not re.search(r"\d", text)


def _has_long_texts(column: Column) -> bool:
    return any(len(text) > LONGEST_IDENTIFIER for text in _sample_values(column))


def _sample_values(column: Column) -> tuple[str, ...]:
    return column.levels[:: len(column.levels) // SAMPLE_VALUES + 1]


def _header_words(column: Column) -> str:
    """Return `customer id` for both `CustomerID` and `customer_id`."""
    return name_key(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", column.name))
