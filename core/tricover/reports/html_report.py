"""The report as one HTML file that loads nothing from outside."""

from base64 import b64encode
from typing import BinaryIO

from tricover.reports.content import Pictures, Report, picture_size
from tricover.reports.printed_tables import panels
from tricover.reports.templates import html_template
from tricover.text import tr

PNG_SIGNATURE = b"\x89PNG"


def write_html(report: Report, pictures: Pictures, file: BinaryIO) -> None:
    """Fill the template `resources/report.html`. The pictures are embedded, and users' text is escaped."""
    page = html_template("report.html").render(
        report=report,
        language=tr("en"),  # translated as the language's own tag, so that a browser picks the right glyphs
        panels=panels,
        kind=lambda block: type(block).__name__,
        picture_url=lambda plot: _data_url(pictures[plot]),
        picture_size=picture_size,
        contents_title=tr("Contents"),
    )
    file.write(page.encode(errors="replace"))


def _data_url(picture: bytes) -> str:
    """An SVG file is embedded as an image too. It then cannot touch the page, and its ids cannot clash."""
    media_type = "image/png" if picture.startswith(PNG_SIGNATURE) else "image/svg+xml"
    return f"data:{media_type};base64,{b64encode(picture).decode()}"
