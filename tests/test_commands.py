import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from tests.samples import credit_frame, saved
from tricover_gui.launch import main

LOSS = "decide,good,bad\ngood,0,5\nbad,1,0\ndefer,0.5,0.5\n"
STUDY = "study data.csv --target class --folds 3 --out out"


@pytest.fixture
def folder(tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)
    saved(credit_frame(120), tmp_path)
    (tmp_path / "loss.csv").write_text(LOSS)
    return tmp_path


def text_frame(path):
    return pd.read_csv(path, dtype=str, keep_default_na=False, encoding="utf-8-sig")


def test_the_summary_agrees_with_the_decisions(folder):
    frame = credit_frame(120)
    frame.loc[4, "class"] = ""
    saved(frame, folder)
    assert main(f"{STUDY} --loss loss.csv --repeats 2 --format pdf,xlsx".split()) == 0
    written = {"report.html", "report.pdf", "report.xlsx", "decisions.csv", "summary.json", "study.tricover"}
    assert {path.name for path in (folder / "out").iterdir()} == written
    decisions, summary = text_frame("out/decisions.csv"), json.loads((folder / "out/summary.json").read_bytes())
    assert decisions.iloc[4].tolist() == ["5"] + [""] * 16
    older_methods = [name for name in summary["methods"] if name != "scorecard"]
    assert list(decisions)[4:] == [*older_methods, "p_good", "p_bad", "scorecard"]
    matrix, decided = pd.read_csv("loss.csv", index_col=0), decisions.drop(index=4)
    for method, figures in summary["methods"].items():
        assert figures["loss"] == sum(matrix.loc[pair] for pair in zip(decided[method], decided["truth"], strict=True))


def test_a_table_gives_the_same_decisions_however_it_was_saved(folder):
    frame = credit_frame(120)
    main(STUDY.split())
    expected = text_frame("out/decisions.csv")
    typed = frame.assign(income=frame["income"].map("${:,.2f}".format), season=" " + frame["season"].str.upper())
    ways = {
        "european.csv": lambda path: frame.to_csv(path, sep=";", decimal=",", index=False, encoding="utf-16"),
        "typed.csv": lambda path: path.write_text("Loan book\n\n" + typed.to_csv(index=False) + ",,,\n"),
        "packed.csv.gz": lambda path: frame.to_csv(path),  # with pandas' row numbers
        "book.xlsx": lambda path: frame.to_excel(path, index=False, engine="xlsxwriter"),
    }
    for name, save in ways.items():
        save(folder / name)
        assert main(STUDY.replace("data.csv", name).split()) == 0
        assert text_frame("out/decisions.csv")[list(expected)].equals(expected), name


def test_scoring_keeps_the_input_and_reports_the_real_loss(folder, capsys):
    main(f"{STUDY} --loss loss.csv".split())
    saved(credit_frame(9, seed=3).rename(columns={"age": "Years"}).assign(id="007", notice="mine"), folder, "new.csv")
    command = ["score", "out/study.tricover", "new.csv", "--out", "scored.csv"]
    assert main(command) == 2
    assert "“age”" in capsys.readouterr().err
    assert main([*command, "--map", "AGE", "years"]) == 0
    assert "Over the 9 cases with outcomes" in capsys.readouterr().out
    scored = text_frame("scored.csv")
    added = ["notice_input", "decision", "region", "expected_loss", "p_good", "p_bad", "notice"]
    assert list(scored) == [
        "income",
        "Years",
        "season",
        "class",
        "id",
        *added,
        *(f"reason_{n}" for n in (1, 2, 3, 4)),
        "model_id",
    ]
    assert set(scored["id"]) == {"007"}
    assert main([*command[:-1], "new.csv"]) == 2
    assert "is an input" in capsys.readouterr().err


@pytest.mark.parametrize("classes", [("<b>x</b>", "=1+1"), ("-1", "1")])
def test_class_names_stay_what_they_are(folder, classes):
    saved(credit_frame(120, classes=classes), folder)
    assert main(f"{STUDY} --methods knn,ctk".split()) == 0
    assert set(text_frame("out/decisions.csv")["knn"]) == {name.replace("=", "'=") for name in classes}
    assert "<b>x</b>" not in (folder / "out/report.html").read_text("utf-8")


BROKEN_TABLE = """[columns.season]
table = "custom"
levels = ["spring", "summer", "autumn"]
distances = [[0, 1, 5], [1, 0, 1], [5, 1, 0]]
"""


@pytest.mark.parametrize(
    ("options", "files", "named"),
    [
        ("", {"data.csv": ""}, "empty"),
        ("", {"data.csv": "x,class\n1,a\n2,a\n3,a\n"}, "only one class"),
        ("", {"data.csv": "x,class\n1.5,a\n2.5,b\n"}, "than folds"),
        ("--target nope", {}, "“nope”"),
        ("--ignore nope", {}, "“nope”"),
        ("--loss absent.csv", {}, "absent.csv"),
        ("--loss loss.csv", {"loss.csv": LOSS.replace("bad", "poor")}, "“poor”"),
        ("--loss loss.csv", {"loss.csv": LOSS.replace(",5", ",five")}, "five"),
        ("--settings s.toml", {"s.toml": BROKEN_TABLE}, "triangle inequality"),
        ("--settings s.toml", {"s.toml": "k = "}, "s.toml"),
        ("--settings s.toml", {"s.toml": "kay = 3"}, "“kay”"),
        ("--k 0", {}, "at least 1"),
        ("--methods svm", {}, "svm"),
        ("--format doc", {}, "“doc”"),
        ("--out loss.csv", {}, "is a file"),
    ],
)
def test_a_mistake_gets_one_message_and_leaves_earlier_output_whole(folder, capsys, options, files, named):
    (folder / "out").mkdir()
    for name, content in {**files, "out/report.html": "earlier"}.items():
        (folder / name).write_text(content)
    assert main(f"{STUDY} {options}".split()) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert named in message
    assert [path.read_text("utf-8") for path in (folder / "out").iterdir()] == ["earlier"]


def test_inspect_obeys_the_reading_settings(folder, capsys):
    (folder / "s.toml").write_text('[reading]\nmissing = ["winter"]')
    assert main(["inspect", "data.csv", "--json", "--settings", "s.toml"]) == 0
    assert json.loads(capsys.readouterr().out)["columns"][2]["levels"] == 3


def test_a_long_study_is_announced(folder, capsys, monkeypatch):
    for limit in (
        "tricover.commands.study.LARGE_CELLS",
        "tricover.studies.estimate.QUICK_CELLS",
        "tricover.studies.estimate.LONG_RUN",
    ):
        monkeypatch.setattr(limit, 0)
    assert main(STUDY.split()) == 0
    assert "use --sample" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe in another way")
def test_a_reader_that_stops_early_gets_no_traceback(folder):
    command = [sys.executable, Path(__file__).parents[1] / "main.py", "inspect", "data.csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdout.close()
        assert "Traceback" not in process.stderr.read()
