"""Studies and saved projects, for Python programs and for the commands alike."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tricover.errors import InputError
from tricover.files import write_files
from tricover.project.file import Project, read_project
from tricover.reading.conform import Conformed
from tricover.reading.frames import frame_like, table_from_frame
from tricover.reading.loss_file import read_losses
from tricover.reading.reader import read_table
from tricover.reports.child_painter import QtUnavailable, child_painter
from tricover.reports.content import build_report
from tricover.reports.decisions import decisions_sheet, scored_sheet
from tricover.reports.folder import Painter, check_folder, checked_formats, no_plots_notice, study_writers
from tricover.reports.summary_file import summary_of
from tricover.scoring.batch import read_cases, score
from tricover.scoring.policy import Policy, final_policy
from tricover.settings.file import read_settings
from tricover.settings.reading import Reading
from tricover.settings.study import FOLD_COLUMNS, Settings
from tricover.studies.history import record_run
from tricover.studies.results import Results
from tricover.studies.running import run_study
from tricover.table.table import Table
from tricover.text import tr
from tricover.views.content import Field

File = str | PathLike[str]
Data = pd.DataFrame | File


def settings_of(file: File | None = None, ignore: Iterable[str] = (), **given: Any) -> Settings:
    """A settings file, overridden by whatever else is given and is not None."""
    given = {key: value for key, value in given.items() if value is not None}
    if given.keys() & {*FOLD_COLUMNS, "split"}:
        given = dict.fromkeys(FOLD_COLUMNS) | given
    if isinstance(losses := given.get("losses"), str | PathLike):
        given["losses"] = read_losses(Path(losses))
    for key in given.keys() & {"methods", "protect"}:
        given[key] = [given[key]] if isinstance(given[key], str) else given[key]
    for key in given.keys() & {"capacity", "class_shares", "display_names"}:
        if isinstance(given[key], Mapping):  # classes are often 0 and 1
            given[key] = {str(name): value for name, value in given[key].items()}
    settings = (Settings() if file is None else read_settings(Path(file))).changed(**given)
    return settings.with_columns([ignore] if isinstance(ignore, str) else list(ignore), role="ignored")


def table_of(data: Data, reading: Reading) -> Table:
    if isinstance(data, pd.DataFrame):
        return table_from_frame(data, tr("The table"), reading)
    return read_table(_path_of(data), reading)


def cases_of(policy: Policy, data: Data, reading: Reading, mapping: Mapping[str, str] | None = None) -> Conformed:
    if isinstance(data, pd.DataFrame):
        return frame_like(data, policy.dataset.table, reading, mapping)
    return read_cases(policy, _path_of(data), reading, mapping)


def _path_of(data: object) -> Path:
    if not isinstance(data, str | PathLike):
        raise InputError(tr("The data must be a DataFrame or a file's path, not {kind}.", kind=type(data).__name__))
    return Path(data)


def frame_of(fields: Sequence[Field], index: pd.Index | None = None) -> pd.DataFrame:
    def cells(field: Field) -> Any:
        return (
            field.values
            if field.texts is None
            else np.array([*field.texts, np.nan], object)[field.values.astype(np.intp)]
        )

    return pd.DataFrame({field.name: cells(field) for field in fields}, index)


class SavedModel:
    """A project's model of all rows."""

    def __init__(self, results: Results, notices: Sequence[str] = ()) -> None:
        self.results, self.notices = results, notices
        self._policies: dict[str | None, Policy] = {}

    def policy(self, method: str | None = None) -> Policy:
        if method not in self._policies:
            self._policies[method] = final_policy(self.results, method)
        return self._policies[method]

    def score(
        self, new: Data, method: str | None = None, mapping: Mapping[str, str] | None = None, **reading: Any
    ) -> pd.DataFrame:
        """The scored file. `mapping` goes from training names to the new ones; the rest are import options."""
        policy = self.policy(method)
        fields = scored_sheet(score(policy, cases_of(policy, new, Reading.checked(reading), mapping))).fields
        if not isinstance(new, pd.DataFrame):
            return frame_of(fields)
        given = new.set_axis([field.name for field in fields[: new.shape[1]]], axis=1)
        return pd.concat([given, frame_of(fields[new.shape[1] :], new.index)], axis=1)


class StudyResult(SavedModel):
    def __init__(self, results: Results, inputs: Sequence[Path] = ()) -> None:
        super().__init__(results)
        self._inputs = inputs

    @cached_property
    def summary(self) -> dict[str, Any]:
        """As summary.json."""
        return summary_of(self.results)

    @cached_property
    def decisions(self) -> pd.DataFrame:
        """As decisions.csv."""
        return frame_of(decisions_sheet(self.results).fields)

    def save(self, folder: File, formats: Sequence[str] = ()) -> None:
        """The folder that `tricover study` writes. `formats` may add "pdf" and "xlsx"."""
        check_folder(Path(folder), checked_formats(formats), self._inputs)
        with ExitStack() as stack:
            try:  # another process draws, so that Qt stays out of this one
                painter = stack.enter_context(child_painter())
            except QtUnavailable as error:
                painter = None
                warnings.warn(no_plots_notice(error), stacklevel=2)
            self.write(Path(folder), formats, painter)

    def write(self, folder: Path, formats: Sequence[str], painter: Painter | None) -> None:
        results, study = self.results, self.results.study
        project = Project(study.table, results.settings, study, results.settings, (record_run(results),))
        report = build_report(results, project.runs)
        write_files(study_writers(project, results, folder, formats, report, painter), self._inputs)


def study(table: Data, *, settings: File | None = None, ignore: Iterable[str] = (), **options: Any) -> StudyResult:
    """Cross-validate the methods on `table`. `options` are keys of the settings, and override the file `settings`."""
    chosen = settings_of(settings, ignore, **options)
    inputs = [Path(file) for file in (table, settings, options.get("losses")) if isinstance(file, str | PathLike)]
    return StudyResult(Results(run_study(table_of(table, chosen.reading), chosen), chosen), inputs)


def load(path: File) -> SavedModel:
    """The model of a `.tricover` file."""
    project = read_project(Path(path))
    if (results := project.results()) is None:
        raise InputError(tr("{file} has no results yet. Open it, press Run and save.", file=Path(path).name))
    changed = tr("The project's settings were changed after its last run. These decisions follow that run.")
    return SavedModel(results, [changed] * (project.result_settings != project.settings))
