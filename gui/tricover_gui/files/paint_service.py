"""The child process of `tricover.reports.child_painter`. It answers requests until its input ends."""

import os
import pickle
import sys
from io import BytesIO
from typing import Any


def serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get among the answers

    from tricover_gui.files.painter import QtPainter
    from tricover_gui.system.language import use_language

    painter = QtPainter()

    def answer(kind: str, *arguments: Any) -> object:
        if kind == "pictures":
            return list(painter.pictures(arguments[0]).values())
        if kind == "pdf":
            painter.write_pdf(arguments[0], arguments[1], file := BytesIO())
            return file.getvalue()
        use_language(arguments[0])
        return None

    while True:
        try:
            request = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        pickle.dump(answer(*request), answers)
        answers.flush()


if __name__ == "__main__":
    serve()
