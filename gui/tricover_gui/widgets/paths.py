"""Asking for a file or a folder. Each asks in the folder that was used last."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QFileDialog, QWidget

from tricover.text import tr
from tricover_gui.system import preferences
from tricover_gui.widgets.controls import finish_typing
from tricover_gui.widgets.messages import ask, system_dialog

DATA_PATTERNS = "*.csv *.tsv *.txt *.data *.dat *.gz *.zip *.xlsx *.xls *.ods *.arff *.dta *.sav *.zsav *.parquet *.pq"
Answer = TypeVar("Answer")
Use = Callable[[Path], object]


def choose_input(parent: QWidget, title: str, patterns: str, use: Use) -> None:
    filters = f"{tr('Suitable files')} ({patterns});;{tr('All files')} (*)"
    if name := _asked(QFileDialog.getOpenFileName, parent, title, preferences.text("folder"), filters)[0]:
        use(_remembered(Path(name)))


def choose_output(parent: QWidget, title: str, stem: str, kinds: Mapping[str, str], use: Use) -> None:
    """`kinds` names each suffix. A name typed without one of them gets that of the chosen kind."""
    suffixes = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    first = next(iter(kinds))
    # With several kinds no suffix is proposed, since it would overrule the kind that the user then picks.
    proposed = Path(preferences.text("folder")) / (stem + first if len(kinds) == 1 else stem)
    name, chosen = _asked(QFileDialog.getSaveFileName, parent, title, str(proposed), ";;".join(suffixes))
    if not name:
        return
    path = _remembered(Path(name))
    if path.suffix.lower() in kinds:
        use(path)
    else:
        path = path.with_name(path.name + suffixes.get(chosen, first))
        confirm_replacing(parent, [path], lambda: use(path))


def choose_folder(parent: QWidget, title: str, use: Use) -> None:
    if name := _asked(QFileDialog.getExistingDirectory, parent, title, preferences.text("folder")):
        use(_remembered(Path(name)))


def confirm_replacing(parent: QWidget, paths: list[Path], then: Callable[[], object]) -> None:
    if existing := [path.name for path in paths if path.exists()]:
        ask(
            parent,
            tr("Replace {files} in {folder}?", files=", ".join(existing), folder=paths[0].parent),
            {tr("Replace"): then},
        )
    else:
        then()


def stem_of(file_name: str) -> str:
    return Path(file_name.removesuffix(".gz")).stem


def _asked(dialog: Callable[..., Answer], parent: QWidget, *arguments: str) -> Answer:
    finish_typing()
    with system_dialog():
        return dialog(parent, *arguments)


def _remembered(path: Path) -> Path:
    preferences.remember("folder", str(path.absolute().parent))
    return path
