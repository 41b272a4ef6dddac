"""What `study` finds in its folder, and what it leaves there."""

import os
import sys

import pytest

import tricover
from tests.samples import credit_frame, saved
from tricover_gui.launch import main


def study(data, folder, *options):
    return main(["study", str(data), "--target=class", "--methods=knn", "--folds=2", f"--out={folder}", *options])


def test_a_second_study_leaves_no_report_of_the_first(qapp, tmp_path):
    data, folder = saved(credit_frame(40), tmp_path), tmp_path / "out"
    assert study(data, folder, "--format=pdf,xlsx") == study(data, folder) == 0
    assert [file.name for file in folder.glob("*report*")] == ["report.html"]


def test_a_read_only_file_is_named_before_the_data_are_read(tmp_path, capsys):
    (tmp_path / "report.pdf").touch(0o444)
    assert study(tmp_path / "absent.csv", tmp_path, "--format=pdf") == 2
    assert "report.pdf is read-only" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere names are Unicode")
def test_a_name_that_is_not_utf8_loses_nothing(qapp, tmp_path):
    name = os.fsdecode(b"donn\xe9es")
    assert study(saved(credit_frame(40), tmp_path, f"{name}.csv"), tmp_path / name, "--format=pdf,xlsx") == 0
    assert len(list((tmp_path / name).iterdir())) == 6


def test_python_saves_the_plots_too(tmp_path):
    tricover.study(credit_frame(40), target="class", methods="knn", folds=2).save(tmp_path, ["pdf"])
    assert "data:image/svg" in (tmp_path / "report.html").read_text("utf-8") and (tmp_path / "report.pdf").exists()
