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
    """A table that ships with TriCover, with its settings and a lesson to learn from it."""

    name: str  # of its files in resources/examples
    title: str
    hint: str  # the lesson, in a sentence or two
    page: str  # the page of the window on which the lesson is seen
    step: str  # the caption of the button that makes `change`
    change: Callable[[Settings], Settings]
    is_about_neighbours: bool = False  # if so, it opens on plain knn and not on the recommended method

    @property
    def data(self) -> Path:
        """The path of its table."""
        return RESOURCES / "examples" / f"{self.name}.csv"

    @property
    def settings(self) -> Path:
        """The path of its settings file."""
        return self.data.with_suffix(".toml")


def examples() -> tuple[Example, ...]:
    """Return the examples, in the user's language."""
    return (
        Example(
            name="credit",
            title=tr("Credit applicants (generated)"),
            hint=tr("A bad loan costs 60% of its amount. See what is saved against refusing grades D and E."),
            page="answer",
            step=tr("Allow twice the reviews"),
            change=lambda settings: settings.changed(review_budget=0.2),
        ),
        Example(
            name="churn",
            title=tr("Customers who may leave (generated)"),
            hint=tr("Do nothing, call or offer a discount, with time to call 15%. See who gets the calls."),
            page="cases",
            step=tr("Call twice as many"),
            change=lambda settings: settings.changed(capacity={"Call": 0.3}),
        ),
        Example(
            name="tickets",
            title=tr("Support tickets (generated)"),
            hint=tr("Each ticket is routed by its words. Click one on the Map to see which words decided."),
            page="map",
            step=tr("Ignore the messages"),
            change=lambda settings: settings.with_columns(["Message"], role="ignored"),
        ),
        Example(
            name="two-moons",
            title=tr("Two moons (generated)"),
            hint=tr("With two attributes the Map is exact. With K = 1, the boundary bends round every stray case."),
            page="map",
            step=tr("Set K to 1"),
            change=lambda settings: settings.changed(k=1),
            is_about_neighbours=True,
        ),
        Example(
            name="seasons",
            title=tr("Seasons (generated)"),
            hint=tr(
                "Here autumn is nearer to spring than to winter. Treat all seasons alike, and the neighbours do worse."
            ),
            page="data",
            step=tr("Treat all seasons alike"),
            change=lambda settings: settings.with_columns(["season"], table="equal", levels=(), distances=()),
            is_about_neighbours=True,
        ),
        Example(
            name="shoe-size",
            title=tr("Shoe size and health (generated)"),
            hint=tr(
                "Shoe size says nothing about health, yet blurs every distance. Without it, the neighbours do better."
            ),
            page="map",
            step=tr("Ignore shoe size"),
            change=lambda settings: settings.with_columns(["shoe_size"], role="ignored"),
            is_about_neighbours=True,
        ),
        Example(
            name="breast-cancer",
            title=tr("Breast cancer screening (Wisconsin data)"),
            hint=tr("A missed cancer costs 20, and a second opinion 1. See which cases are deferred for one."),
            page="cases",
            step=tr("Allow no second opinions"),
            change=lambda settings: settings.changed(review_budget=0),
        ),
        Example(
            name="bike-rentals",
            title=tr("Bike rentals (generated)"),
            hint=tr("A regression. A small K follows the noise, and a large one blurs the rush hours."),
            page="curves",
            step=tr("Set K to 43"),
            change=lambda settings: settings.changed(k=43),
            is_about_neighbours=True,
        ),
    )
