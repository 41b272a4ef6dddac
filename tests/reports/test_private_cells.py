import json
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest

import tricover
from tests.samples import FIVE_TO_ONE, credit_frame, saved
from tricover.conversions import table_of
from tricover.reports.disclosure import identifier_names
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover_gui.launch import main

ROWS = 120
WORDS = ["called", "twice", "about", "divorce", "son", "ill", "lost", "job", "angry", "late", "again"]


def sentences():
    random = np.random.default_rng(0)
    return [" ".join(random.choice(WORDS, 4)) for _ in range(ROWS)]


def numbered(pattern):
    return [pattern.format(row) for row in range(ROWS)]


def identifiers_of(cells, **settings):
    table = table_of(credit_frame(ROWS).assign(**cells), Reading())
    return identifier_names(table, Settings.checked({"target": "class", **settings}))


def text_of(path):
    if not zipfile.is_zipfile(path):
        return path.read_text(encoding="utf-8")
    with zipfile.ZipFile(path) as archive:
        return "".join(archive.read(name).decode(errors="replace") for name in archive.namelist())


@pytest.mark.parametrize(
    ("header", "cells", "is_identifier"),
    [
        ("application", numbered("A-{:04}"), True),
        ("ticket", numbered("PC {:05}"), True),
        ("who", numbered("Patient {}"), True),
        ("customer_id", range(ROWS), True),
        ("applicant", [f"{first.title()} {last.title()}" for first in WORDS for last in WORDS][:ROWS], True),
        ("branch name", sentences(), True),
        ("车牌", numbered("京A{:05}"), True),
        ("misc", sentences(), False),
        ("misc", [text.upper() for text in sentences()], False),
        ("misc", numbered("Customer called {:03} times"), False),
        ("其他", numbered("客户来电投诉{}次"), False),
        ("agent_notes", numbered("HIV{:03}"), False),
        ("home", [f"{row} {WORDS[row % 11].title()} Street" for row in range(ROWS)], False),
        ("joined", pd.date_range("2020-01-01", periods=ROWS).astype(str), False),
    ],
)
def test_codes_and_names_are_identifiers_but_notes_are_not(header, cells, is_identifier):
    assert identifiers_of({"id": numbered("K{}"), header: cells}) == ["id", header][: 1 + is_identifier]


def test_an_ignored_column_is_exported_only_if_it_is_the_key():
    columns = {"ssn": numbered("123-45-{:04}"), "loan_id": numbered("L{}"), "email": numbered("p{}@example.org")}
    assert identifiers_of(columns, columns={name: {"role": "ignored"} for name in columns}) == ["loan_id"]
    columns = {"email": columns["email"], "application": numbered("A-{:04}")}
    assert identifiers_of(columns, columns={name: {"role": "ignored"} for name in columns}) == ["application"]


def test_a_date_is_exported_where_it_completes_the_key():
    days = np.repeat(pd.date_range("2020-01-01", periods=ROWS // 30).astype(str), 30)
    stores = [f"S{row % 30}" for row in range(ROWS)]
    assert identifiers_of({"store_id": stores, "day": days}) == ["store_id", "day"]


def private_frame():
    frame = credit_frame(ROWS)
    frame.insert(0, "application", numbered("A-{:04}"))
    frame.insert(0, "notes", [f"PLANTED {text}" for text in sentences()])
    frame.insert(0, "illness", ["PLANTED flu", "planted flu", "PLANTED gout"] * (ROWS // 3))
    frame.insert(0, "passport_id", numbered("PLANTED{:04}"))
    frame["weight"] = ["planted refusal", *np.linspace(50, 90, ROWS - 1).round(1)]
    return frame


def test_no_report_holds_a_note_or_an_ignored_or_protected_cell(tmp_path):
    data = saved(private_frame(), tmp_path)
    result = tricover.study(data, target="class", ignore="illness", protect=["passport_id", "weight"], methods="knn")
    result.write(tmp_path / "study", ["xlsx"], None)
    health = ["--summary", str(tmp_path / "health.json"), "--report", str(tmp_path / "health.xlsx")]
    project = str(tmp_path / "study" / "study.tricover")
    assert main(["score", project, str(data), "--out", str(tmp_path / "scored.csv"), *health]) == 0

    assert "planted refusal" in " ".join(result.results.study.table.notices)
    for name in ("decisions.csv", "report.html", "report.xlsx", "summary.json", "../health.json", "../health.xlsx"):
        text = text_of(tmp_path / "study" / name)
        assert "planted" not in text.lower(), name
        assert ("A-00" in text) == (not name.endswith(".json")), name
    assert list(result.decisions["application"]) == numbered("A-{:04}")
    assert "quote cells of “illness”, “weight”" in " ".join(result.summary["notices"])


@pytest.mark.parametrize("setting", ["group_column", "fold_column", "time_column"])
def test_the_folds_do_not_tell_of_a_protected_column(setting):
    frame = credit_frame(ROWS).assign(cohort=1950 + np.arange(ROWS) % 6)
    options = {"target": "class", "methods": "knn", "folds": 3, setting: "cohort"}
    assert tricover.study(frame, **options).decisions["fold"].notna().any()
    decisions = tricover.study(frame, protect="Cohort", **options).decisions
    assert "cohort" not in decisions
    assert decisions["fold"].isna().all()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    tricover.study(credit_frame(ROWS), target="class", losses=FIVE_TO_ONE, methods="knn").write(folder, (), None)
    return str(folder / "study.tricover")


def test_a_scored_file_has_the_format_of_its_name(project, tmp_path):
    new = str(saved(credit_frame(9, seed=1), tmp_path))
    for name in ("out.csv", "out.tsv", "out.XLSX", "out.2024-01"):
        summary = ["--summary", str(tmp_path / "health")]
        assert main(["score", project, new, "--out", str(tmp_path / name), *summary]) == 0
    expected = pd.read_csv(tmp_path / "out.csv")
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "out.tsv", sep="\t"), expected)
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "out.2024-01"), expected)
    header, *rows = openpyxl.load_workbook(tmp_path / "out.XLSX").active.values
    assert list(header) == list(expected)
    assert [row[header.index("decision")] for row in rows] == list(expected["decision"])
    assert json.loads((tmp_path / "health").read_bytes())["rows"] == 9


@pytest.mark.parametrize(
    "command",
    [
        *(f"score absent.tricover absent.csv --out x{suffix}" for suffix in (".json", ".parquet", ".csv.gz", ".xls")),
        "score absent.tricover absent.csv --out a.csv --summary x.html",
        "export absent.tricover --out x.json",
        "study absent.csv --target class --out x.pdf",
    ],
)
def test_a_name_of_another_format_is_refused_before_any_file_is_read(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(command.split()) == 2
    assert capsys.readouterr().err.startswith(f"tricover: {command.split()[-1]} ")
    assert not list(tmp_path.iterdir())
