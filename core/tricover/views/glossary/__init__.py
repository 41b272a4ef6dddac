"""The definitions of terms, for tooltips, Help and the report. This package imports nothing slow.

Each module holds the terms of one part of the window.
"""

from tricover.text import tr
from tricover.views.glossary.costs import cost_terms
from tricover.views.glossary.data import data_terms
from tricover.views.glossary.maps import map_terms
from tricover.views.glossary.results import result_terms
from tricover.views.glossary.use import use_terms


def terms_by_topic() -> dict[str, dict[str, str]]:
    """Return the definitions under the title of each topic, in the order of the window's steps."""
    return {
        tr("Data"): data_terms(),
        tr("Costs"): cost_terms(),
        tr("Results"): result_terms(),
        tr("Map"): map_terms(),
        tr("Use"): use_terms(),
    }


def terms() -> dict[str, str]:
    """Return each term's definition. The keys are translated too, so look one up as `terms()[tr("Cover")]`."""
    definitions = {}
    for topic_definitions in terms_by_topic().values():
        definitions.update(topic_definitions)
    return definitions
