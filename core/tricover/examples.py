"""The examples on the start page. This module is on the path to the first window, so it imports nothing slow."""

from dataclasses import dataclass
from pathlib import Path

from tricover.shipped import RESOURCES
from tricover.text import tr


@dataclass(frozen=True)
class Example:
    name: str
    title: str
    hint: str  # what to look at
    data: Path
    settings: Path


def examples() -> tuple[Example, ...]:
    return (
        _example(
            "credit",
            tr("Credit applicants (generated)"),
            tr("A bad loan costs 60% of its amount. See in Summary what is saved against refusing grades D and E."),
        ),
        _example(
            "churn",
            tr("Customers who may leave (generated)"),
            tr("Do nothing, call or offer a discount, with time to call 15%. See in Cases who gets the calls."),
        ),
        _example(
            "two-moons",
            tr("Two moons (generated)"),
            tr("With two attributes the Map is exact. See the covers, and the boundary region between them."),
        ),
        _example(
            "seasons",
            tr("Seasons (generated)"),
            tr("Autumn is nearer to spring than to winter. Set the season's table to equal, and knn loses more."),
        ),
        _example(
            "shoe-size",
            tr("Shoe size and health (generated)"),
            tr("Shoe size says nothing about health, yet it blurs every distance. Ignore it, and knn loses less."),
        ),
        _example(
            "breast-cancer",
            tr("Breast cancer screening (Wisconsin data)"),
            tr("A missed cancer costs 20, a second opinion 1. See in Cases which ones are deferred."),
        ),
        _example(
            "bike-rentals",
            tr("Bike rentals (generated)"),
            tr("A regression in which hour 23 lies next to hour 0. See in Cost curves how the error changes with K."),
        ),
    )


def _example(name: str, title: str, hint: str) -> Example:
    stem = RESOURCES / "examples" / name
    return Example(name, title, hint, stem.with_suffix(".csv"), stem.with_suffix(".toml"))
