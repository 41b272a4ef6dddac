import pytest

from tricover.api import painter


@pytest.fixture(autouse=True, scope="module")
def no_painter_left():
    yield
    painter._session_painter.close()
