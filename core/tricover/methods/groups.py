"""The headings under which people see the methods listed."""

from collections.abc import Iterable

from tricover.methods.catalogue.covers import COVERS
from tricover.methods.catalogue.neighbours import VOTES
from tricover.methods.catalogue.plus import PLUS
from tricover.methods.method import Method
from tricover.text import tr


def grouped(methods: Iterable[Method]) -> dict[str, list[Method]]:
    """By family. A heading with no method is left out."""
    headings: dict[object, str] = {PLUS: tr("Recommended"), VOTES: tr("Neighbours"), COVERS: tr("Covers")}
    groups: dict[str, list[Method]] = {heading: [] for heading in headings.values()}
    for method in methods:
        groups.setdefault(headings.get(method.family, tr("Others")), []).append(method)
    return {heading: members for heading, members in groups.items() if members}
