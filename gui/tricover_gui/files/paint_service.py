"""The child process of `tricover.reports.child_painter`. It answers requests until its standard input ends."""

from __future__ import annotations

import os
import pickle
import sys
from io import BytesIO
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tricover_gui.files.painter import QtPainter

STDOUT = 1
STDERR = 2


def serve() -> None:
    # Whatever a library prints must not get among the answers, so Qt is imported only after this redirection.
    answers = os.fdopen(os.dup(STDOUT), "wb")
    os.dup2(STDERR, STDOUT)

    from tricover_gui.files.painter import QtPainter

    painter = QtPainter()
    while True:
        try:
            kind, *arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        pickle.dump(_answer(painter, kind, arguments), answers)
        answers.flush()


def _answer(painter: QtPainter, kind: str, arguments: list[Any]) -> object:
    """Return the picture of each plot, one chart's file, or a PDF. The only other request sets the language."""
    from tricover_gui.system.language import use_language

    if kind == "pictures":
        plots, prefers_svg = arguments
        return list(painter.pictures(plots, prefers_svg).values())
    if kind == "chart":
        return painter.chart_file(*arguments)
    if kind == "pdf":
        report, pictures = arguments
        file = BytesIO()
        painter.write_pdf(report, pictures, file)
        return file.getvalue()
    (language,) = arguments
    use_language(language)
    return None


if __name__ == "__main__":
    serve()
