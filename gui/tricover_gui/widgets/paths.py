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
FOLDER_PREFERENCE = "folder"

Answer = TypeVar("Answer")
OnChosen = Callable[[Path], object]  # it is not called if the user cancels


def choose_input(parent: QWidget, title: str, patterns: str, on_chosen: OnChosen) -> None:
    """Ask for a file to open. `patterns` are such as `*.csv *.tsv`."""
    filters = f"{tr('Suitable files')} ({patterns});;{tr('All files')} (*)"
    name, _ = _run_dialog(QFileDialog.getOpenFileName, parent, title, _last_folder(), filters)
    if name:
        path = Path(name)
        _remember_folder_of(path)
        on_chosen(path)


def choose_output(parent: QWidget, title: str, stem: str, kinds: Mapping[str, str], on_chosen: OnChosen) -> None:
    """Ask for a file to write, and propose `stem` as its name.

    `kinds` maps each suffix to the name of its format. A name that is typed without one of these suffixes gets that of
    the format which is chosen in the dialog.
    """
    suffix_of_filter = {f"{format_name} (*{suffix})": suffix for suffix, format_name in kinds.items()}
    default_suffix = next(iter(kinds))
    # With several formats no suffix is proposed, since it would overrule the format that the user then picks.
    proposed_name = stem + default_suffix if len(kinds) == 1 else stem
    proposed_path = Path(_last_folder()) / proposed_name
    filters = ";;".join(suffix_of_filter)
    name, chosen_filter = _run_dialog(QFileDialog.getSaveFileName, parent, title, str(proposed_path), filters)
    if not name:
        return
    path = Path(name)
    _remember_folder_of(path)
    if path.suffix.lower() in kinds:
        on_chosen(path)
        return
    # The dialog has asked about replacing only the name as it was typed.
    full_path = path.with_name(path.name + suffix_of_filter.get(chosen_filter, default_suffix))
    confirm_replacing(parent, [full_path], lambda: on_chosen(full_path))


def choose_folder(parent: QWidget, title: str, on_chosen: OnChosen) -> None:
    name = _run_dialog(QFileDialog.getExistingDirectory, parent, title, _last_folder())
    if name:
        path = Path(name)
        _remember_folder_of(path)
        on_chosen(path)


def confirm_replacing(parent: QWidget, paths: list[Path], on_confirmed: Callable[[], object]) -> None:
    """Ask before any of these files of one folder is replaced. If none exists, go on at once."""
    existing_names = [path.name for path in paths if path.exists()]
    if not existing_names:
        on_confirmed()
        return
    question = tr("Replace {files} in {folder}?", files=", ".join(existing_names), folder=paths[0].parent)
    ask(parent, question, {tr("Replace"): on_confirmed})


def stem_of(file_name: str) -> str:
    """Return `loans` for both `loans.csv` and `loans.csv.gz`."""
    return Path(file_name.removesuffix(".gz")).stem


def _run_dialog(dialog: Callable[..., Answer], parent: QWidget, *arguments: str) -> Answer:
    finish_typing()
    with system_dialog():
        return dialog(parent, *arguments)


def _last_folder() -> str:
    return preferences.text(FOLDER_PREFERENCE)


def _remember_folder_of(path: Path) -> None:
    preferences.remember(FOLDER_PREFERENCE, str(path.absolute().parent))
