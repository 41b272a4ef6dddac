"""The examples on the start page. This module is on the path to the first window, so it imports nothing slow."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tricover.shipped import RESOURCES
from tricover.text import tr

if TYPE_CHECKING:
    from tricover.settings.study import Settings


@dataclass(frozen=True)
class Example:
    name: str
    title: str
    hint: str  # its lesson
    tab: str  # where the lesson is seen
    step: str  # the caption of a change to try
    change: Callable[[Settings], Settings]
    is_about_neighbours: bool = False  # it opens on their plainest method, and not on the recommended one

    @property
    def data(self) -> Path:
        return RESOURCES / "examples" / f"{self.name}.csv"

    @property
    def settings(self) -> Path:
        return self.data.with_suffix(".toml")


def examples() -> tuple[Example, ...]:
    return (
        Example(
            "credit",
            tr("Credit applicants (generated)"),
            tr("A bad loan costs 60% of its amount. See what is saved against refusing grades D and E."),
            "summary",
            tr("Allow twice the reviews"),
            lambda settings: settings.changed(review_budget=0.2),
        ),
        Example(
            "churn",
            tr("Customers who may leave (generated)"),
            tr("Do nothing, call or offer a discount, with time to call 15%. See who gets the calls."),
            "cases",
            tr("Call twice as many"),
            lambda settings: settings.changed(capacity={"Call": 0.3}),
        ),
        Example(
            "two-moons",
            tr("Two moons (generated)"),
            tr("With two attributes the Map is exact. With K = 1, the boundary bends round every stray case."),
            "map",
            tr("Set K to 1"),
            lambda settings: settings.changed(k=1),
            is_about_neighbours=True,
        ),
        Example(
            "seasons",
            tr("Seasons (generated)"),
            tr("Here autumn is nearer to spring than to winter. Treat all seasons alike, and the neighbours do worse."),
            "attributes",
            tr("Treat all seasons alike"),
            lambda settings: settings.with_columns(["season"], table="equal", levels=(), distances=()),
            is_about_neighbours=True,
        ),
        Example(
            "shoe-size",
            tr("Shoe size and health (generated)"),
            tr("Shoe size says nothing about health, yet blurs every distance. Without it, the neighbours do better."),
            "map",
            tr("Ignore shoe size"),
            lambda settings: settings.with_columns(["shoe_size"], role="ignored"),
            is_about_neighbours=True,
        ),
        Example(
            "breast-cancer",
            tr("Breast cancer screening (Wisconsin data)"),
            tr("A missed cancer costs 20, and a second opinion 1. See which cases are deferred for one."),
            "cases",
            tr("Allow no second opinions"),
            lambda settings: settings.changed(review_budget=0),
        ),
        Example(
            "bike-rentals",
            tr("Bike rentals (generated)"),
            tr("A regression. A small K follows the noise, and a large one blurs the rush hours."),
            "curves",
            tr("Set K to 43"),
            lambda settings: settings.changed(k=43),
            is_about_neighbours=True,
        ),
    )
