"""The examples on the start page. This module is on the path to the first window, so it imports nothing slow."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from tricover.shipped import RESOURCES
from tricover.text import tr

if TYPE_CHECKING:
    from tricover.settings.study import Settings

MapControl = Literal["k", "scaling", "table"]


@dataclass(frozen=True)
class Example:
    """A table that ships with TriCover, with its settings and a lesson to learn from it."""

    name: str  # of its files in resources/examples
    title: str
    hint: str  # what it is about, for the start page
    instruction: str  # what to try, once it is open
    page: str  # the page of the window on which the lesson is seen
    step: str  # the caption of the button that makes `change`
    change: Callable[[Settings], Settings]
    is_about_neighbours: bool = False  # if so, it opens on plain knn and not on the recommended method
    follow_up: str = ""  # what to try once the step is taken
    axes: tuple[str, ...] = ()  # the columns on the Map's axes, if the lesson needs particular ones
    control: MapControl | None = None  # the control beside the Map that gets the focus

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
            hint=tr("A bad loan costs 60% of its amount. See what a model saves against a limit for each grade."),
            page="answer",
            step=tr("Allow twice the reviews"),
            change=lambda settings: settings.changed(review_budget=0.2),
            instruction=tr("Read what the model saves against today's rule. Then see what more reviews would save."),
        ),
        Example(
            name="churn",
            title=tr("Customers who may leave (generated)"),
            hint=tr("Do nothing, call or offer a discount, with time to call only 15% of the customers."),
            instruction=tr("Click a customer to see why they get a call or not. Then see what more calls would save."),
            page="cases",
            step=tr("Call twice as many"),
            change=lambda settings: settings.changed(capacity={"Call": 0.3}),
        ),
        Example(
            name="tickets",
            title=tr("Support tickets (generated)"),
            hint=tr("Each ticket is sent to a queue by the words of its message."),
            instruction=tr("Click a dot to see which words sent that ticket to its queue. Then try without the text."),
            page="map",
            step=tr("Ignore the messages"),
            change=lambda settings: settings.with_columns(["Message"], role="ignored"),
        ),
        Example(
            name="two-moons",
            title=tr("Two moons (generated)"),
            hint=tr("See how K and Tomek links shape the boundary between two classes."),
            instruction=tr("Drag K down to 1, and watch the stray cases get islands of their own."),
            follow_up=tr("Next, turn on Tomek links, and choose Cleaning above the Map to see them."),
            page="map",
            step=tr("Set K to 1"),
            change=lambda settings: settings.changed(k=1),
            is_about_neighbours=True,
            control="k",
        ),
        Example(
            name="seasons",
            title=tr("Seasons (generated)"),
            hint=tr("A category table says that autumn is nearer to spring than to winter."),
            instruction=tr(
                "Click an autumn day: its neighbours come from spring too, but not from winter. "
                "Edit the category table to change that."
            ),
            page="map",
            step=tr("Treat all seasons alike"),
            change=lambda settings: settings.with_columns(["season"], table="equal", levels=(), distances=()),
            is_about_neighbours=True,
            axes=("sun_hours", "season"),
            control="table",
        ),
        Example(
            name="shoe-size",
            title=tr("Shoe size and health (generated)"),
            hint=tr("See why numbers need scaling, and how an irrelevant column blurs every distance."),
            instruction=tr(
                "Set Scaling to Unscaled, and pulse drowns out temperature. "
                "Undo that, then ignore shoe size, which says nothing about health."
            ),
            page="map",
            step=tr("Ignore shoe size"),
            change=lambda settings: settings.with_columns(["shoe_size"], role="ignored"),
            is_about_neighbours=True,
            axes=("temperature", "pulse"),
            control="scaling",
        ),
        Example(
            name="breast-cancer",
            title=tr("Breast cancer screening (Wisconsin data)"),
            hint=tr("A missed cancer costs 20, and a second opinion costs 1."),
            instruction=tr("Click a case that is sent for review to see why. Then see what the reviews are worth."),
            page="cases",
            step=tr("Allow no second opinions"),
            change=lambda settings: settings.changed(review_budget=0),
        ),
        Example(
            name="bike-rentals",
            title=tr("Bike rentals (generated)"),
            hint=tr("Predict a number: how many bikes are rented in an hour."),
            instruction=tr("Drag the K marker. A small K follows the noise, and a large K blurs the rush hours."),
            page="curves",
            step=tr("Set K to 43"),
            change=lambda settings: settings.changed(k=43),
            is_about_neighbours=True,
        ),
    )
