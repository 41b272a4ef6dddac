import os
import subprocess
import sys

import pytest

from tests.kernels.toy_kernels import call, new_kernel
from tricover.kernels import cache_folders

needs_permissions = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix permissions")
STRANGER = 61003


def cached_files(folder):
    return list(folder.glob("*.nbc"))


def test_a_kernel_is_compiled_once_and_again_after_an_edit(tmp_path, empty_caches):
    assert call(new_kernel(tmp_path)) == (6, True)
    assert call(new_kernel(tmp_path)) == (6, False)
    assert call(new_kernel(tmp_path, factor=3)) == (9, True)
    assert len(cached_files(empty_caches[0])) == 1


def test_a_file_that_was_cut_short_is_replaced(tmp_path, empty_caches):
    call(new_kernel(tmp_path))
    (file,) = cached_files(empty_caches[0])
    file.write_bytes(file.read_bytes()[:1000])
    assert call(new_kernel(tmp_path)) == (6, True)
    assert call(new_kernel(tmp_path)) == (6, False)


@needs_permissions
def test_a_folder_that_others_can_write_to_is_neither_read_nor_written(tmp_path, empty_caches):
    package_folder, user_folder = empty_caches
    call(new_kernel(tmp_path))
    package_folder.chmod(0o1777)
    assert call(new_kernel(tmp_path)) == (6, True)
    assert len(cached_files(user_folder)) == 1
    assert call(new_kernel(tmp_path)) == (6, False)
    user_folder.chmod(0o775)
    assert call(new_kernel(tmp_path)) == (6, True)


@needs_permissions
def test_a_file_that_others_can_write_to_is_not_read(tmp_path, empty_caches):
    call(new_kernel(tmp_path))
    cached_files(empty_caches[0])[0].chmod(0o666)
    assert call(new_kernel(tmp_path)) == (6, True)


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="only root can give a folder away")
def test_another_user_s_folder_is_not_read(tmp_path, empty_caches):
    call(new_kernel(tmp_path))
    os.chown(empty_caches[0], STRANGER, STRANGER)
    assert call(new_kernel(tmp_path)) == (6, True)


@needs_permissions
def test_the_cache_works_under_a_umask_that_lets_the_group_write(tmp_path, empty_caches):
    old_umask = os.umask(0o002)
    try:
        call(new_kernel(tmp_path))
    finally:
        os.umask(old_umask)
    assert call(new_kernel(tmp_path)) == (6, False)


def test_the_self_contained_application_does_not_write_into_itself(monkeypatch):
    def is_package_used():
        return any(folder.is_relative_to(cache_folders.PACKAGE_FOLDER) for folder in cache_folders.cache_folders())

    assert is_package_used()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert not is_package_used()
    assert cache_folders.cache_folders()


def test_a_cached_kernel_runs_without_the_compiler():
    program = (
        "import sys; import numpy as np; from tricover.distance.interpolation import interpolate;"
        "from tricover.kernels.interpreting import stop_interpreting; stop_interpreting();"
        "print(interpolate(np.array([0.5]), np.array([0, 1]), np.array([0, 4])), 'numba.np.linalg' in sys.modules)"
    )
    outputs = [subprocess.check_output([sys.executable, "-c", program], text=True) for _ in range(2)]
    assert outputs[1].strip() == "[2.] False"
