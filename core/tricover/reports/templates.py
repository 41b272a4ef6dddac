"""The HTML templates in `resources`. Whatever they print is escaped, so users' text stays text."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from tricover.shipped import RESOURCES


@cache
def html_template(name: str) -> Template:
    """Return the template in the file of this name."""
    environment = Environment(
        loader=FileSystemLoader(RESOURCES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(name)
