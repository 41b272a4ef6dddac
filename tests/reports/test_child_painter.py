"""Reports drawn without Qt in the caller's process, and commands where Qt cannot draw."""

import os
import subprocess
import sys
from io import BytesIO

import pytest

from tests.samples import credit_frame, saved, study_of
from tricover.reports.child_painter import QtUnavailable, child_painter
from tricover.reports.study_report import build_report

NO_PLUGINS = "from PySide6.QtCore import QCoreApplication; QCoreApplication.setLibraryPaths([])"
NO_LIBRARY = "sys.modules['PySide6.QtGui'] = None"
NO_FONTS = "import os; os.environ.update(FONTCONFIG_FILE=os.path.abspath('fonts.conf'), WINDIR='.')"


def test_a_child_draws_the_plots_and_the_pdf(tmp_path):
    report = build_report(study_of(credit_frame(80), tmp_path, methods=["knn"]))
    with child_painter() as painter:
        pictures = painter.pictures(report.plots)
        painter.write_pdf(report, pictures, pdf := BytesIO())
    assert list(pictures) == report.plots and len(set(pictures.values())) == len(report.plots) > 0
    assert all(picture.startswith(b"\x89PNG") for picture in pictures.values())
    assert pdf.getvalue().count(b"/Subtype /Image") >= len(pictures)


def test_a_child_without_qt_says_why(tmp_path, monkeypatch):
    (tmp_path / "PySide6.py").write_text("raise ImportError('libEGL.so.1 is missing')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(QtUnavailable, match="libEGL"), child_painter() as painter:
        painter.ready()


@pytest.mark.parametrize("damage", [NO_PLUGINS, NO_LIBRARY, NO_FONTS], ids=["plug-ins", "library", "fonts"])
def test_a_study_writes_its_files_where_qt_cannot_draw(tmp_path, damage):
    if damage == NO_FONTS and sys.platform == "darwin":
        pytest.skip("macOS always has fonts")
    saved(credit_frame(40), tmp_path)
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    (tmp_path / "sitecustomize.py").write_text(f"import sys; {damage}")  # the child inherits the path, and so this
    program = "import sys; from tricover_gui.launch import main; sys.exit(main())"
    study = ["study", "data.csv", "--target", "class", "--methods", "knn", "--folds", "2", "--out", "out"]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    done = subprocess.run([sys.executable, "-c", program, *study], cwd=tmp_path, capture_output=True, env=variables)
    assert done.returncode == 0 and b"no plots" in done.stderr, done.stderr
    assert {"decisions.csv", "report.html", "summary.json"} < {file.name for file in (tmp_path / "out").iterdir()}
