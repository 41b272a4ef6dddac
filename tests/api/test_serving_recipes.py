"""The recipes in docs/serving.md, run as they stand there."""

import io
import json
import re
import shlex
import shutil
import sqlite3
from contextlib import chdir, closing
from pathlib import Path
from wsgiref.util import setup_testing_defaults
from wsgiref.validate import validator

import pandas as pd
import pytest

from tricover_gui.launch import main

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/serving.md").read_text("utf-8")
NEW_FILE = "resources/examples/credit-new.csv"


def run_recipe(file_name):
    (code,) = re.findall(rf"```python\n# {file_name}\n(.*?)```", PAGE, re.S)
    names = {}
    exec(code, names)
    return names


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It holds the page's model, and what `tricover score` makes of the new applications."""
    folder = tmp_path_factory.mktemp("service")
    shutil.copytree(ROOT / "resources/examples", folder / "resources/examples")
    with chdir(folder):
        for command in re.findall(r"^tricover (.*)$", PAGE, re.M):
            assert main(shlex.split(command)) == 0
        assert main(["score", "model.tricover", NEW_FILE, "--out", "scored.csv"]) == 0
    return folder


@pytest.fixture
def post(folder, monkeypatch):
    monkeypatch.chdir(folder)
    application = validator(run_recipe("service.py")["application"])

    def post(body):
        environ = {"REQUEST_METHOD": "POST", "CONTENT_LENGTH": str(len(body)), "wsgi.input": io.BytesIO(body.encode())}
        environ["QUERY_STRING"] = ""
        setup_testing_defaults(environ)
        statuses = []
        with closing(application(environ, lambda status, headers: statuses.append(status))) as chunks:
            answer = json.loads(b"".join(chunks), parse_constant=pytest.fail)  # NaN is no JSON
        return int(statuses[0].split()[0]), answer

    return post


def test_the_service_answers_as_the_command_does(post):
    expected = pd.read_csv("scored.csv", dtype={"model_id": str})
    status, answers = post(pd.read_csv(NEW_FILE).to_json(orient="records"))
    assert status == 200
    for name in ("decision", "reason_1", "model_id"):
        assert [answer[name] or "" for answer in answers] == expected[name].fillna("").tolist()
    assert [answer["p_bad"] for answer in answers] == pytest.approx(expected["p_bad"].tolist(), abs=1e-14)
    assert answers[0]["notice"] is None

    (first_case,) = re.findall(r"--json '(.*)'", PAGE)
    assert post(first_case) == (200, answers[:1])
    assert post("[]") == (200, [])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('{"age": 34}', "lacks columns that the model needs: “income”"),
        ("[1]", "case 1 is of type int"),
        ('{"age": 34', "delimiter"),
        ("", "Expecting value"),
        (json.dumps(NEW_FILE), "JSON object"),
        pytest.param("[" * 100_000, "while decoding a JSON array", id="nested too deeply"),
    ],
)
def test_the_service_answers_bad_input_with_its_cause(post, body, message):
    status, answer = post(body)
    assert status == 400
    assert message in answer["error"]


@pytest.fixture
def database(folder, tmp_path, monkeypatch):
    shutil.copy(folder / "model.tricover", tmp_path)
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("loans.db")) as database:
        pd.read_csv(folder / NEW_FILE).to_sql("applications", database, index=False)
        yield database


def test_the_nightly_job_decides_each_case_once(folder, database):
    run_recipe("nightly.py")
    run_recipe("nightly.py")  # now there are no rows to decide
    stored = pd.read_sql("SELECT application, decision, p_bad FROM decisions", database)
    pd.testing.assert_frame_equal(stored, pd.read_csv(folder / "scored.csv")[stored.columns])


def test_the_nightly_job_writes_nothing_for_broken_data(database):
    with database:
        database.execute("UPDATE applications SET income = income * 100")
    with pytest.raises(SystemExit, match=r"“income”.*other units"):
        run_recipe("nightly.py")
    assert database.execute("SELECT count(*) FROM decisions").fetchone() == (0,)
