"""Where the cases lie among the covers: in one class's region, or in the boundary region."""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.prediction import BOUNDARY
from tricover.studies.breakdowns import totals_by_region
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import NO_TEXT, Field, Sheet, amount_field, share_field
from tricover.views.glossary import terms
from tricover.views.measures import study_measure


def region_title_field(regions: Ints | Floats, class_titles: Sequence[str]) -> Field:
    """Return `regions` (rows,) by the titles that people read. NaN is empty."""
    titles = (tr("boundary"), *(tr("covers of {name}", name=name) for name in class_titles))
    indices = np.nan_to_num(regions - BOUNDARY, nan=NO_TEXT).astype(np.int16)
    return Field(tr("Region"), indices, titles, help=_explanation())


def region_blocks(results: Results, method: str) -> list[Block]:
    """Return the table of each region's cases and loss, or nothing if the method does not decide by regions."""
    if results.regions is None or not results.goes_by_regions(method):
        return []
    loss = results.loss
    measure = study_measure(results)
    n_classes = len(loss.classes)
    counts = totals_by_region(loss.sample_weights(results.truth), results.regions, n_classes)
    total_losses = totals_by_region(results.outcomes[method].losses, results.regions, n_classes)
    fields = (
        region_title_field(np.arange(BOUNDARY, n_classes), loss.class_titles),
        Field(tr("Cases"), counts, style=",.0f"),
        share_field(tr("Share"), counts / counts.sum()),
        amount_field(measure.headed(measure.total_name), measure.shown(total_losses)),
    )
    title = tr("Regions")
    return [Text(title, "heading"), Grid(Sheet(title, fields), "regions"), Text(_explanation(), "note")]


def region_cases(results: Results, line: int) -> Ints:
    """Return the table's rows that one line of the table of regions counts."""
    region = BOUNDARY + line  # the boundary is the first line, and the classes follow in order
    return np.sort(results.cases[results.regions == region])


def _explanation() -> str:
    definitions = terms()
    sentences = [
        definitions[tr("Cover")],
        definitions[tr("Region")],
        definitions[tr("Boundary region")],
    ]
    return " ".join(sentences)
