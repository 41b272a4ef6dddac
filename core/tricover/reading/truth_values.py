"""True and false in new cases. JSON has booleans, SQLite gives 1 and 0, and the training file may have said yes."""

from dataclasses import replace

from tricover.reading.draft import ColumnDraft
from tricover.table.levels import level_key, level_lookup_of
from tricover.table.table import Column

# These are `level_key`s, each pair with false first.
_BOOLEANS = ("false", "true")
_DIGITS = ("0", "1")
_INITIALS = ("f", "t")
_LEVEL_PAIRS = (_BOOLEANS, _DIGITS, _INITIALS, ("no", "yes"), ("n", "y"), ("否", "是"))


def respell_as_digits(draft: ColumnDraft, training: Column) -> None:
    """Spell true and false as 1 and 0, if the training column holds no other number."""
    if any(key in _BOOLEANS for key in draft.cells.keys) and training.is_binary:
        _respell(draft, dict(zip(_BOOLEANS, _DIGITS, strict=True)))


def respell_as_levels(draft: ColumnDraft, training: Column) -> None:
    """Spell true and false as the training column does, if it has a pair of levels such as yes and no."""
    level_of_key = level_lookup_of(training).level_of_key
    pairs = [pair for pair in _LEVEL_PAIRS if pair[0] in level_of_key and pair[1] in level_of_key]
    if len(pairs) != 1:
        return
    # Surveys also code yes as 1 and no as 2, so digits stand only for levels that are booleans themselves.
    spellings = [_BOOLEANS]
    if pairs[0] == _BOOLEANS:
        spellings += [_DIGITS, _INITIALS]
    replacements = {}
    for spelling in spellings:
        for key, training_key in zip(spelling, pairs[0], strict=True):
            if key not in level_of_key:
                replacements[key] = level_of_key[training_key]
    _respell(draft, replacements)


def _respell(draft: ColumnDraft, replacements: dict[str, str]) -> None:
    """Replace the texts whose `level_key` has a replacement, unless the user declared them missing."""
    texts = []
    for text in draft.cells.texts:
        key = level_key(text)
        texts.append(text if key in draft.missing_codes else replacements.get(key, text))
    draft.cells = replace(draft.cells, texts=texts)
