"""The HTML templates in `resources`. Whatever they print is escaped, so users' text stays text."""

from functools import cache
from typing import TYPE_CHECKING

from tricover.shipped import RESOURCES
from tricover.views import type_scale
from tricover.views.palette import SERIES, named_colours

if TYPE_CHECKING:
    from jinja2 import Template


@cache
def html_template(name: str) -> "Template":
    """Return the template in the file of this name."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # slow to import, and scoring needs none

    environment = Environment(
        loader=FileSystemLoader(RESOURCES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(colours=named_colours(), series=SERIES, type_scale=type_scale)
    return environment.get_template(name)
