"""NOTICES.md gives the licence of every library that users get with TriCover."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
DEVELOPERS_EXTRAS = {"test", "benchmark", "app"}


def test_every_dependency_has_a_row():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = list(project["dependencies"])
    for extra, extra_requirements in project["optional-dependencies"].items():
        if extra not in DEVELOPERS_EXTRAS:
            requirements += extra_requirements
    dependencies = {canonicalize_name(Requirement(requirement).name) for requirement in requirements}

    notices = (ROOT / "resources/NOTICES.md").read_text("utf-8")
    library_cells = re.findall(r"(?m)^\| (.+?) \| .+ \|$", notices)
    named = {canonicalize_name(word) for word in re.findall(r"[\w-]+", " ".join(library_cells))}
    assert "numpy" in dependencies
    assert dependencies - named == set()
