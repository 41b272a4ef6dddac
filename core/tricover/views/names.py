"""What people read in place of the codes that commands and files use."""

from collections.abc import Mapping

from tricover.methods.method import Method
from tricover.methods.registry import all_methods
from tricover.settings.study import RadiusRule
from tricover.studies.results import Results
from tricover.text import tr


def label_of(method: Method) -> str:
    """The title, and then the name that commands and files use."""
    return tr("{title} ({name})", title=method.title(), name=method.name)


def method_label(results: Results, method: str) -> str:
    return label_of(results.methods[method])


def label_named(name: str) -> str:
    """A saved run may name a method that is no longer installed."""
    return label_of(all_methods()[name]) if name in all_methods() else name


def method_groups(methods: Mapping[str, Method], recommended: str) -> dict[str, list[Method]]:
    """By the group's title. Empty ones are left out."""
    first = tr("Recommended")
    last = tr("For comparison")
    titles = {name: method.learner.group_title() for name, method in methods.items() if method.learner is not None}
    groups: dict[str, list[Method]] = {title: [] for title in (first, *titles.values(), last) if title}
    for name, method in methods.items():
        groups[first if name == recommended else titles.get(name) or last].append(method)
    return {title: members for title, members in groups.items() if members}


def radius_titles() -> dict[RadiusRule, str]:
    return {
        "own-class": tr("To its own class's last row"),
        "midpoint": tr("Halfway to the other class"),
        "other-class": tr("Up to the other class"),
    }
