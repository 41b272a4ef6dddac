"""The settings as entries of a numpydoc "Parameters" section."""

import inspect
import textwrap
from collections.abc import Callable, Iterable
from typing import TypeVar

from tricover.settings.study import Settings

Documented = TypeVar("Documented")

PLACEHOLDER = "{settings}"
INDENT = "    "
LINE_WIDTH = 100


def documents_settings(keys: Iterable[str]) -> Callable[[Documented], Documented]:
    """Return a decorator that replaces the line `{settings}` of a docstring with an entry for each of these keys."""

    def fill_docstring(documented: Documented) -> Documented:
        if documented.__doc__ is not None:  # `python -OO` strips docstrings
            entries = "\n".join(_entry(key) for key in keys)
            documented.__doc__ = inspect.cleandoc(documented.__doc__).replace(PLACEHOLDER, entries)
        return documented

    return fill_docstring


def parameter_default(key: str) -> object:
    """Return a setting's default as that of a parameter. One that is a dict or a group of settings becomes None."""
    if Settings.value_type_of(key).base is dict:
        return None
    return Settings.default_of(key)


def _entry(key: str) -> str:
    heading = f"{key} : {Settings.value_type_of(key)}, default={parameter_default(key)!r}"
    sentence = Settings.declared()[key].help()
    return heading + "\n" + textwrap.fill(sentence, LINE_WIDTH, initial_indent=INDENT, subsequent_indent=INDENT)
