"""Whether a column holds free text, as opposed to names, addresses, references or the levels of a category."""

import re

import numpy as np

from tricover.features.text.terms import UNSPACED_SCRIPTS
from tricover.table.dates import is_date
from tricover.table.identifiers import name_words
from tricover.table.table import Column

MIN_MEAN_WORDS = 3.0  # a person's name has fewer
MIN_MEAN_WORDS_IF_NAMED = 1.5  # in a column whose name says that it is text
MAX_WORDS_OF_A_NAME = 4.5  # on average; longer phrases with capitals are headlines
MAX_WORDS_OF_AN_ADDRESS = 16
MIN_CAPITALISED_SHARE = 0.8  # of the words, in a column of names
MIN_ADDRESS_SHARE = 0.5  # of the cells, in a column of addresses
# Sentences that recur are still text if there are many, and if a new case often brings one that was never seen.
MIN_RECURRING_TEXTS = 50
MIN_UNSEEN_SHARE = 0.05
MIN_DOUBLED_SHARE = 0.5  # of the cells. Where every row was entered twice, no text occurs once, yet new ones will come.

# These two are matched against `name_words`.
_TEXT_NAME = re.compile(
    r"(.* )?(text|message|subject|title|headline|description|desc|comment|note|remark|review|feedback|summary|memo"
    r"|body|content|narrative|reason|query|question|complaint|occupation|(product|item|job)( name)?)s?"
    r"|.*(内容|內容|描述|标题|標題|备注|備註|评论|評論|留言)"
)
_PERSONAL_NAME = re.compile(
    r"(.* )?(name|surname|address|addr|street|adresse|anschrift|direcci[oó]n|nombre|nom)( line)? ?\d?"
    r"|.*(姓名|名字|地址|住址)"
)

# Two characters of a script without spaces make about one word.
_WORD = re.compile(rf"[{UNSPACED_SCRIPTS}]{{1,2}}|(?<!\S)\S*?[^\W\d_{UNSPACED_SCRIPTS}][^\s{UNSPACED_SCRIPTS}]*")
_ADDRESS = re.compile(
    r"\d.*\b(street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|court|ct|place|pl|suite|apt|rue)\b"
    r"|(stra(ß|ss)e|str\.|weg|platz|straat|\bcalle|\bvia|\brua)\b.*\d|[路街道巷弄].*\d+[号號]|\b[a-z]{2} \d{5}$",
    re.IGNORECASE,
)
_MAX_JUDGED_CHARACTERS = 300  # of each cell


def is_free_text(column: Column) -> bool:
    """Return whether the column's cells are phrases or sentences. The order of the rows plays no part."""
    if column.kind == "number" or not _has_varied_cells(column):
        return False
    name = name_words(column.name)
    has_text_name = bool(_TEXT_NAME.fullmatch(name))
    if _PERSONAL_NAME.fullmatch(name) and not has_text_name:
        return False

    sample = [text[:_MAX_JUDGED_CHARACTERS] for text in column.sampled_levels]
    words = [word for text in sample for word in _WORD.findall(text)]
    mean_words = len(words) / len(sample)
    if has_text_name and column.kind == "text":
        return mean_words >= MIN_MEAN_WORDS_IF_NAMED and not is_date(column)
    if mean_words < MIN_MEAN_WORDS or is_date(column):
        return False
    if mean_words <= MAX_WORDS_OF_A_NAME and _are_capitalised(words):
        return False
    return not (mean_words <= MAX_WORDS_OF_AN_ADDRESS and _are_addresses(sample))


def _has_varied_cells(column: Column) -> bool:
    """The share of the cells that occur once is the Good–Turing estimate of the chance that a new cell is unseen."""
    if column.kind == "text":
        return len(column.levels) > 0
    if len(column.levels) < MIN_RECURRING_TEXTS:
        return False
    level_sizes = np.bincount(column.values[~column.missing].astype(np.intp))
    n_cells = level_sizes.sum()
    is_doubled = level_sizes[level_sizes == 2].sum() >= MIN_DOUBLED_SHARE * n_cells
    return bool(is_doubled or np.count_nonzero(level_sizes == 1) >= MIN_UNSEEN_SHARE * n_cells)


def _are_capitalised(words: list[str]) -> bool:
    """Return whether nearly all words are written as proper names are. A text that is all in capitals is not."""
    is_capitalised = [word.lstrip("(\"'")[:1].isupper() for word in words]
    is_all_capitals = [word.isupper() for word in words]
    return bool(np.mean(is_capitalised) >= MIN_CAPITALISED_SHARE > np.mean(is_all_capitals))


def _are_addresses(texts: list[str]) -> bool:
    return bool(np.mean([_ADDRESS.search(text) is not None for text in texts]) >= MIN_ADDRESS_SHARE)
