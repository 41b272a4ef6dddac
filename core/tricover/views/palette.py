"""Every colour of the window, the plots and the reports, and what it means. This module imports nothing slow.

One colour has one meaning:

| Colour | Meaning |
|---|---|
| Indigo, `ACCENT` | The recommended model, and in the window what is selected or comes next |
| Slate, `BASELINE` | What the model is compared with, such as today's rule |
| Red, `COST` | A cost or a mistake |
| Yellow, `WARNING` | Something to check |
| Grey, `MUTED` | Context |
| `SERIES` | The classes and their actions, in order. Blue is the first class and orange is the second. |

Colours that share a chart stay apart for colour-blind readers, which `tests/views/test_palette.py` simulates.
"""

from typing import NamedTuple


class ThemedColour(NamedTuple):
    """A colour in each of the two themes, as #rrggbb. Reports and exported figures use the light one."""

    light: str
    dark: str

    def in_theme(self, is_dark: bool) -> str:
        return self.dark if is_dark else self.light


# Surfaces
PAPER = ThemedColour("#ffffff", "#1b1d22")  # pages, tables and plots
PANEL = ThemedColour("#f5f6fa", "#24272e")  # cards, table headers and the window's frame
HOVER = ThemedColour("#e9ebf3", "#31353f")
RULE = ThemedColour("#dcdfe8", "#393d47")  # lines that only separate
OUTLINE = ThemedColour("#878d9c", "#7b8292")  # the edge of a field, which must be seen to be used

# Text
INK = ThemedColour("#1c1f27", "#e6e8ee")
SOFT_INK = ThemedColour("#575e6c", "#a8aebb")
DISABLED_INK = ThemedColour("#9aa0ad", "#6b7180")

# Meanings. A wash is the pale form of a colour, for the background of text.
ACCENT = ThemedColour("#4740b8", "#a9a4ff")
ACCENT_FILL = ThemedColour("#4740b8", "#5f58d6")  # behind `ON_ACCENT`
ACCENT_FILL_HOVER = ThemedColour("#38329a", "#524bc4")
ACCENT_WASH = ThemedColour("#ecebfb", "#2e2d52")
ON_ACCENT = ThemedColour("#ffffff", "#ffffff")
BASELINE = ThemedColour("#3c4350", "#dfe3ea")
COST = ThemedColour("#b3202c", "#ff7a6b")
WARNING = ThemedColour("#8a6d00", "#e8cf4f")
WARNING_WASH = ThemedColour("#fdf6cf", "#3d3818")
MUTED = ThemedColour("#8b929b", "#8b929b")

# The first four are after Okabe and Ito. None is indigo, red, yellow or grey, which have meanings of their own.
SERIES = (
    ThemedColour("#1580c4", "#4aa8f0"),  # blue
    ThemedColour("#dd7500", "#f59a3f"),  # orange
    ThemedColour("#00875f", "#1fa67e"),  # green
    ThemedColour("#cc74a8", "#f5b5d8"),  # pink
    ThemedColour("#6b3d14", "#9a6a35"),  # brown
    ThemedColour("#0aa2b5", "#7ff0ea"),  # cyan
    ThemedColour("#123a66", "#c9defc"),  # navy
    ThemedColour("#7f9a12", "#9ed94a"),  # olive
    ThemedColour("#8c2a78", "#d45fc0"),  # plum
    ThemedColour("#1d4f3f", "#b5e6c4"),  # pine
    ThemedColour("#a8865f", "#e3c9a3"),  # tan
)


def rgb(colour: str) -> tuple[int, int, int]:
    """Return the red, green and blue of #rrggbb, each from 0 to 255."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


# As red, green and blue, for the cells of a table. They are painted translucent, so one value suits both themes.
ACCENT_TINT = rgb(ACCENT_FILL.dark)
COST_TINT = rgb("#e03a45")


def named_colours(is_dark: bool = False) -> dict[str, str]:
    """Return the colours that a style sheet can use, by their names in lower case."""
    constants = globals().items()
    return {name.lower(): colour.in_theme(is_dark) for name, colour in constants if isinstance(colour, ThemedColour)}
