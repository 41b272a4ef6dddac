import pytest

from tricover.kernels import cache_folders


@pytest.fixture
def empty_caches(tmp_path, monkeypatch):
    """Two folders that take the place of the package's cache and the user's."""
    folders = [tmp_path / "package", tmp_path / "user"]
    monkeypatch.setattr(cache_folders, "cache_folders", lambda: folders)
    return folders
