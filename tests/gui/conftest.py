import gc
import threading

import pytest

from tricover.project.file import Project
from tricover_gui.document.document import Document


@pytest.fixture(autouse=True)
def no_leaked_worker():
    gc.disable()  # as in the application: a collection on a worker's thread would destroy Qt objects there
    yield
    gc.enable()
    assert not [thread.name for thread in threading.enumerate() if thread.name.startswith(("worker", "fold"))]


@pytest.fixture(autouse=True, scope="module")
def no_qt_garbage_left():
    """Otherwise a thread of a later test could collect it, and only this thread may destroy Qt objects."""
    yield
    gc.collect()


@pytest.fixture
def settle(qtbot):
    """Waits until a document has no work left."""

    def wait(document):
        for _ in range(2):
            qtbot.waitUntil(lambda: not document.jobs.busy and not document.chores.busy, timeout=120_000)
            qtbot.wait(10)

    return wait


@pytest.fixture
def document_with(qapp):
    """Makes a document that shows the given results."""
    documents = []

    def make(results):
        documents.append(Document())
        documents[-1].open(Project(results.study.table, results.settings, results.study, results.settings), results)
        return documents[-1]

    yield make
    for document in documents:
        document.close()
