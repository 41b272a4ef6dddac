"""Translatable sentences. The window plugs in Qt's translator, so that `core` needs no Qt."""

from collections.abc import Callable, Iterable
from typing import SupportsInt

_translate: Callable[[str], str] = str  # until a translator is plugged in, the sentences stay English


def use_translator(translate: Callable[[str], str]) -> None:
    """From now on, pass every sentence's template through `translate`."""
    global _translate
    _translate = translate


def is_translated() -> bool:
    """Return whether the sentences come in another language than English."""
    return _translate is not str


def tr(template: str, /, **values: object) -> str:
    """Return the sentence in the user's language. `template` must be a literal, so that it can be collected."""
    return _translate(template).format(**values)


def quoted(names: Iterable[object], most: int = 8) -> str:
    """Return up to `most` names for a message, such as: “a”, “b” and 3 more."""
    all_names = list(names)
    listed_names = ", ".join(f"“{name}”" for name in all_names[:most])
    if len(all_names) <= most:
        return listed_names
    return tr("{names} and {count:,} more", names=listed_names, count=len(all_names) - most)


def counted_rows(count: SupportsInt) -> str:
    """Return “1 row” or “1,118 rows”, for a sentence whose verb does not depend on the count."""
    if int(count) == 1:
        return tr("1 row")
    return tr("{count:,} rows", count=int(count))
