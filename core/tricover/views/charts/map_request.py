"""What the user can ask of the Map, and what it shows by default."""

from dataclasses import dataclass
from typing import Literal

from tricover.studies.results import Results
from tricover.views.charts.planes import Window, is_slice, used_attributes

MapKind = Literal["decisions", "probability", "covers", "margins"]  # what the background shows
DotKind = Literal["classes", "decisions", "mistakes", "hidden"]  # what the rows' dots show


@dataclass(frozen=True)
class MapRequest:
    """The map to draw. Whatever is None is chosen to suit the study."""

    kind: MapKind
    method: str
    attributes: tuple[int, ...] | None = None  # the indices of those along x and y
    dots: DotKind | None = None
    label: int | None = None  # the class whose probability or margin is shown
    k: int | None = None  # replaces the policy's K
    window: Window | None = None  # the rectangle to shade
    row: int = -1  # the explained case's row of the table, if it has one
    through_case: bool = False  # the shading is for the explained case's other values, and not for typical ones
    is_draft: bool = False  # coarse shading will do, unless the fine shading is already on hand


def map_kinds(results: Results, method: str | None = None) -> list[MapKind]:
    """Return the kinds of map that apply, with the default first. There are none if no attribute varies."""
    if not used_attributes(results.study.model.metric):
        return []
    kinds: list[MapKind] = ["decisions"]
    if results.methods[method or results.recommended].has_probabilities:
        kinds.append("probability")
    if results.regions is not None:
        kinds += ["covers", "margins"]
    return kinds


def default_dots(results: Results) -> DotKind:
    """Return what the dots show by default. The shading of a slice is not true of them, so they show decisions."""
    if results.loss.task == "classify" and is_slice(results.study.model.metric):
        return "decisions"
    return "classes"
