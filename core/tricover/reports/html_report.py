"""The report as one HTML file that loads nothing from outside."""

from base64 import b64encode
from typing import BinaryIO

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tricover.reports.content import PICTURE_HEIGHT, PICTURE_WIDTH, Pictures, Report
from tricover.reports.printed_tables import panels
from tricover.shipped import RESOURCES
from tricover.text import tr


def write_html(report: Report, pictures: Pictures, file: BinaryIO) -> None:
    """Fill the template `resources/report.html`. The pictures are embedded, and users' text is escaped."""
    environment = Environment(
        loader=FileSystemLoader(RESOURCES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    template = environment.get_template("report.html")
    page = template.render(
        report=report,
        language=tr("en"),  # translated as the language's own tag, so that a browser picks the right glyphs
        panels=panels,
        kind=lambda block: type(block).__name__,
        picture=lambda plot: b64encode(pictures[plot]).decode(),
        size=(PICTURE_WIDTH, PICTURE_HEIGHT),
    )
    file.write(page.encode(errors="replace"))
