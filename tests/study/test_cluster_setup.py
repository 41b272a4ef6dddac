import json
import os
import subprocess
import sys
import time

import pytest

from tricover.errors import InputError
from tricover.studies.cluster import cluster_runner


def test_a_scheduler_without_tricover_is_told_to_install_it(tmp_path):
    (tmp_path / "tricover.py").write_text("raise ModuleNotFoundError('No module named tricover')")
    note = tmp_path / "scheduler.json"
    options = ["--host=127.0.0.1", "--port=0", "--dashboard-address=127.0.0.1:0", f"--scheduler-file={note}"]
    command = [sys.executable, "-m", "distributed.cli.dask_scheduler", "--no-dashboard", *options]
    variables = os.environ | {"PYTHONPATH": str(tmp_path)}
    with subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL) as scheduler:
        try:
            while scheduler.poll() is None and not (note.exists() and note.read_text("utf-8").endswith("}")):
                time.sleep(0.1)
            with pytest.raises(InputError, match=r"Install TriCover .* scheduler"):
                cluster_runner(json.loads(note.read_text("utf-8"))["address"])(None, [])
        finally:
            scheduler.kill()
