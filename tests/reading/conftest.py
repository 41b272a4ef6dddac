import pytest

from tricover.reading.reader import read_table
from tricover.settings.reading import Reading


@pytest.fixture
def saved(tmp_path):
    def save(content, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def read(saved):
    return lambda content, **overrides: read_table(saved(content), Reading(**overrides))


@pytest.fixture
def column_of(read):
    """The column that these cells give, beside another that keeps the file ordinary."""

    def column(cells, name="value"):
        return read(f"{name},other\n" + "".join(f'"{cell}",x\n' for cell in cells), header_row=1).columns[0]

    return column
