"""Translatable sentences. The window plugs in Qt's translator, so that `core` needs no Qt."""

from collections.abc import Callable, Iterable

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(template: str, /, **values: object) -> str:
    """The sentence in the user's language. `template` must be a literal, so that it can be collected."""
    return _translate(template).format(**values)


def quoted(names: Iterable[object], most: int = 8) -> str:
    """Names for a message: “a”, “b” and 3 more."""
    every = list(names)
    shown = ", ".join(f"“{name}”" for name in every[:most])
    return shown if len(every) <= most else tr("{names} and {count:,} more", names=shown, count=len(every) - most)
