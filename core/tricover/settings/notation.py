"""How the values of a few settings are typed in an option, and how they are written in Runs."""

from argparse import ArgumentTypeError
from typing import SupportsFloat

from tricover.text import tr


def parse_names(text: str) -> list[str]:
    """Read "knn, CTK" as ["knn", "ctk"]."""
    return [name.strip().lower() for name in text.split(",") if name.strip()]


def parse_capacity(text: str) -> tuple[str, float]:
    """Read "call=0.2", "call=20%" or "call=500" as an action and its limit."""
    refusal = ArgumentTypeError(f"write it like call=0.2 or call=500, not “{text}”")
    action, _, limit_text = text.rpartition("=")
    if not action.strip():
        raise refusal
    try:
        limit = float(limit_text.removesuffix("%"))
    except ValueError:
        raise refusal from None
    if limit_text.endswith("%"):
        limit /= 100
    return action.strip(), limit


def parse_bands(text: str) -> tuple[str, list[float]]:
    """Read "age=25,40,65" as a column and the values at which its bands begin."""
    refusal = ArgumentTypeError(f"write it like age=25,40,65, not “{text}”")
    column, _, starts_text = text.rpartition("=")
    if not column.strip():
        raise refusal
    try:
        starts = [float(start) for start in starts_text.split(",")]
    except ValueError:
        raise refusal from None
    if starts != sorted(set(starts)):  # as after a thousands mark, in 20,000
        raise ArgumentTypeError(f"the values must rise, and have no thousands marks, unlike “{text}”")
    return column.strip(), starts


def parse_k(text: str) -> int | str:
    if text == "auto":
        return text
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"K must be a whole number of at least 1, or auto, not “{text}”")
    return int(text)


def format_methods(names: tuple[str, ...]) -> str | None:
    """An empty list of methods stands for all of them."""
    return None if names else tr("all")


def format_budget(budget: float) -> str | None:
    """A budget of up to 1 is a share of the cases, and a larger one is a count."""
    return format_share(budget) if budget <= 1 else None


def format_share(share: float) -> str:
    return f"{100 * share:g}%"


def class_name(value: object) -> object:
    """Return a class that was given as a number or a truth value, such as 1 or True, as its text."""
    if isinstance(value, SupportsFloat):  # which NumPy's scalars are too
        return str(value)
    return value
