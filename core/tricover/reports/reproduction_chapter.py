"""The chapter of a study's report that says how to repeat the study."""

import re

from tricover.settings.file import settings_text
from tricover.settings.study import Settings
from tricover.shell import command_line
from tricover.table.table import Table
from tricover.text import tr
from tricover.version import __version__
from tricover.views.blocks import Block, Bullets, Text

# A TOML list of numbers or texts that is written with one item on each line. The group holds those lines.
MULTILINE_LIST = re.compile(r'\[\n((?: +(?:[-+.\de]+|".*"),\n)+) *\]')


def reproduction_blocks(table: Table, settings: Settings) -> list[Block]:
    if table.added_files:
        advice = tr(
            "The rows come from {file} and from the files that later updates added, which are named in the notices. "
            "No single file holds them all, so keep the project. To repeat the study, open the project and press Run. "
            "Its settings are:",
            file=table.name,
        )
        return [Text(advice), Text(_with_inline_lists(settings_text(settings)), "code")]

    facts = (
        tr("Data file: {file}", file=table.name),
        tr("SHA-256 of the file: {checksum}", checksum=table.checksum),
        tr("Seed: {seed}", seed=settings.seed),
        tr("TriCover version: {version}", version=__version__),
    )
    path = table.name
    if path.startswith("-"):  # it would be taken for an option
        path = f"./{path}"
    return [
        Bullets(facts),
        Text(tr("Save these settings as settings.toml. Any setting that is not listed has its default value.")),
        Text(_with_inline_lists(settings_text(settings)), "code"),
        Text(tr("Then run:")),
        Text(command_line(["tricover", "study", path, "--settings", "settings.toml", "--out", "study"]), "code"),
    ]


def _with_inline_lists(toml: str) -> str:
    """Put each list of numbers or texts on one line, so that a matrix looks like one."""

    def inline(match: re.Match[str]) -> str:
        items = re.sub(r"\n *", " ", match[1]).strip(" ,")
        return f"[{items}]"

    return MULTILINE_LIST.sub(inline, toml).strip()
