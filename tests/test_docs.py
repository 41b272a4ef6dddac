import re
import shlex
import shutil
from pathlib import Path

import pytest

from tricover import __version__
from tricover_gui.launch import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def shown_commands(page):
    """The lines of code blocks that call one of the commands that need no window."""
    lines = re.findall(
        r"^\s*(?:tricover|scripts/run) ((?:inspect|study|score|export) .*)$", page.read_text("utf-8"), re.M
    )
    return [shlex.split(line, comments=True) for line in lines]


@pytest.mark.parametrize("page", [page for page in PAGES if shown_commands(page)], ids=lambda page: page.name)
def test_every_command_that_the_docs_show_runs(page, tmp_path, monkeypatch, qapp):
    shutil.copytree(ROOT / "resources/examples", tmp_path / "resources/examples")
    monkeypatch.chdir(tmp_path)
    for command in shown_commands(page):
        assert main(command) == 0, command


def test_the_python_page_runs(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "resources/examples", tmp_path / "resources/examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S)), names)
    assert names["status"] == "ok" and names["scored"].index.equals(names["new"].index)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)$", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_version_is_printed_and_in_the_changelog(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"TriCover {__version__}\n"
    assert f"## {__version__}\n" in (ROOT / "CHANGELOG.md").read_text("utf-8")
