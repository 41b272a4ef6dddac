"""How a rule or a formula is refused: by its name, and with the nearest thing that would be right."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from tricover.errors import InputError
from tricover.table.table import Table, name_key
from tricover.text import tr

COMPARED_LETTERS = 100  # finding the nearest spelling takes quadratic time in the length


class ExpressionError(InputError):
    """A rule or a formula cannot be used. A project that holds one still opens, so that it can be corrected."""


@contextmanager
def introduced_by(introduction: str, error_type: type[InputError] = InputError) -> Iterator[None]:
    """Put a sentence that names the rule, cell or setting before any refusal."""
    try:
        yield
    except InputError as error:
        raise error_type(f"{introduction} {error}") from None


def nearest_spelling(typed: str, choices: Iterable[str]) -> str:
    """Return the choice that is spelled most like the typed text. There must be at least one choice."""
    choice_by_key = {name_key(choice)[:COMPARED_LETTERS]: choice for choice in choices}
    (nearest_key,) = get_close_matches(name_key(typed)[:COMPARED_LETTERS], choice_by_key, n=1, cutoff=0)
    return choice_by_key[nearest_key]


def unknown_column_error(table: Table, name: str) -> InputError:
    nearest = nearest_spelling(name, (column.name for column in table.columns))
    return InputError(tr("There is no column “{name}”. Did you mean “{nearest}”?", name=name, nearest=nearest))
