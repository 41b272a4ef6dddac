"""A reviewer in a process of their own: opens the project, writes notes, and saves when a line arrives."""

import gc
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tricover.scoring.reviews import Review
from tricover_gui.app.window import MainWindow


def finish(document):
    while document.jobs.busy:
        QApplication.processEvents()
        QApplication.instance().thread().msleep(5)


def review(path, name, *rows):
    window = MainWindow()
    window.files.open(Path(path))
    finish(document := window.document)
    for row in rows:
        document.update(batches=(document.project.batches[0].reviewed(Review(int(row), note=name)),))
    print("ready", flush=True)
    input()
    window.menus.actions["save"].trigger()
    finish(document)
    assert window.close()


if __name__ == "__main__":
    gc.disable()
    application = QApplication([])
    review(*sys.argv[1:])
