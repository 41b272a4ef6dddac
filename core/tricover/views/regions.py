"""Where the cases lie among the covers. Only a method that decides by them shows this."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.prediction import BOUNDARY
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, amount_field, share_field
from tricover.views.glossary import terms
from tricover.views.measures import measure_of


def decides_by_region(results: Results, method: str) -> bool:
    return results.goes_by_regions(method)


def named_regions(results: Results, regions: Ints | Floats) -> Field:
    titles = (tr("boundary"), *(tr("covers of {name}", name=name) for name in results.loss.class_titles))
    places = np.nan_to_num(regions - BOUNDARY, nan=-1).astype(np.int16)
    return Field(tr("Region"), places, titles, help=_about())


def regions(results: Results, method: str) -> list[Block]:
    if results.regions is None or not decides_by_region(results, method):
        return []
    places, measure = results.regions.astype(np.intp) - BOUNDARY, measure_of(results.loss)  # the boundary comes first
    counts = np.bincount(places, results.loss.sizes(results.truth), len(results.loss.classes) + 1)
    losses = np.bincount(places, results.outcomes[method].losses, len(counts)).astype(float)
    fields = (
        named_regions(results, np.arange(len(counts)) + BOUNDARY),
        Field(tr("Cases"), counts, style=",.0f"),
        share_field(tr("Share"), counts / counts.sum()),
        amount_field(measure.headed(measure.total_name), measure.shown(losses)),
    )
    return [Text(tr("Regions"), "heading"), Grid(Sheet(tr("Regions"), fields), "regions"), Text(_about(), "note")]


def region_cases(results: Results, line: int) -> Ints:
    """The table's rows in one line of the table of regions."""
    return np.sort(results.cases[results.regions == line + BOUNDARY])


def _about() -> str:
    cover = tr("A cover is a ball around a training row that holds rows of one class only.")
    return " ".join([cover, terms()[tr("Region")], terms()[tr("Boundary region")]])
