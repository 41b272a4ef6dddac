"""Studies and saved projects, for Python programs and for the commands alike."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tricover.errors import InputError
from tricover.files import check_outputs, write_files
from tricover.progress import part
from tricover.project.file import Project, read_project, read_project_or_model, write_project
from tricover.project.handover import model_alone
from tricover.reading.conform import Conformed
from tricover.reading.frames import frame_like, table_from_frame
from tricover.reading.loss_file import losses_from_frame, read_loss_file
from tricover.reading.reader import read_table
from tricover.reports.child_painter import QtUnavailable, child_painter
from tricover.reports.decisions import decisions_sheet, scored_sheet
from tricover.reports.folder import Painter, check_folder, checked_formats, no_plots_notice, study_writers
from tricover.reports.health_files import health_summary
from tricover.reports.output_names import MODEL_SUFFIXES, check_file_name, check_folder_name
from tricover.reports.study_report import build_report
from tricover.reports.summary_file import summary_of
from tricover.scoring.batch import Batch, read_cases, score
from tricover.scoring.health import health_of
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
from tricover.views.verdict import verdict_text

File = str | PathLike[str]
Data = pd.DataFrame | File


def settings_of(file: File | None = None, ignore: Iterable[str] = (), **given: Any) -> tuple[Settings, Sequence[str]]:
    """A settings file, overridden by whatever else is given and is not None; and notices on the loss file."""
    notices: Sequence[str] = ()
    given = {key: value for key, value in given.items() if value is not None}
    if given.keys() & {*FOLD_COLUMNS, "split"}:
        given = dict.fromkeys(FOLD_COLUMNS) | given
    if isinstance(losses := given.get("losses"), str | PathLike):
        given["losses"], notices = read_loss_file(Path(losses))
    elif isinstance(losses, pd.DataFrame):
        given["losses"], notices = losses_from_frame(losses)
    for key in given.keys() & {"methods", "protect"}:
        given[key] = [given[key]] if isinstance(given[key], str) else given[key]
    for key in given.keys() & {"capacity", "class_shares", "display_names"}:
        if isinstance(given[key], Mapping):  # classes are often 0 and 1
            given[key] = {str(name): value for name, value in given[key].items()}
    settings = (Settings() if file is None else read_settings(Path(file))).changed(**given)
    return settings.with_columns([ignore] if isinstance(ignore, str) else list(ignore), role="ignored"), notices


def table_of(data: Data, reading: Reading, notices: Sequence[str] = ()) -> Table:
    table = (
        table_from_frame(data, tr("The table"), reading)
        if isinstance(data, pd.DataFrame)
        else read_table(_path_of(data), reading)
    )
    return replace(table, notices=(*table.notices, *notices))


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
    """The model of all rows: of a study's `results`, or else one that was exported `alone`."""

    def __init__(self, results: Results | None, alone: Project | None = None, notices: Sequence[str] = ()) -> None:
        self._results, self._alone, self.notices = results, alone, notices
        self._policies: dict[str | None, Policy] = {}

    @cached_property
    def verdict(self) -> str:
        """The study's conclusion."""
        return verdict_text(self._results) if self._results else self._alone.verdict if self._alone else ""

    def policy(self, method: str | None = None) -> Policy:
        if self._results is not None:
            if method not in self._policies:
                self._policies[method] = final_policy(self._results, method)
            return self._policies[method]
        assert self._alone is not None and self._alone.model is not None
        if method not in (None, name := self._alone.model.method_name):
            raise InputError(tr("This file holds only the model of {method}.", method=name))
        return self._alone.model

    def batch(
        self,
        new: Data,
        method: str | None,
        mapping: Mapping[str, str] | None,
        reading: Reading,
        finds_seen: bool = True,
    ) -> Batch:
        policy = self.policy(method)
        mapping = {policy.dataset.table.column(known).name: name for known, name in (mapping or {}).items()}
        with part(0.3, tr("Reading the file")):
            cases = cases_of(policy, new, reading, mapping)
        with part(0.7):
            return score(policy, cases, mapping, finds_seen)

    def health(
        self, new: Data, method: str | None = None, mapping: Mapping[str, str] | None = None, **reading: Any
    ) -> dict[str, Any]:
        """Whether the decisions on `new` can be trusted, as `score --summary` writes it."""
        batch = self.batch(new, method, mapping, Reading.checked(reading))
        return health_summary(batch, health_of(batch), self.verdict)

    def score(
        self, new: Data, method: str | None = None, mapping: Mapping[str, str] | None = None, **reading: Any
    ) -> pd.DataFrame:
        """The scored file. `mapping` goes from training names to the new ones; the rest are import options."""
        fields = scored_sheet(self.batch(new, method, mapping, Reading.checked(reading), finds_seen=False)).fields
        if not isinstance(new, pd.DataFrame):
            return frame_of(fields)
        given = new.set_axis([field.name for field in fields[: new.shape[1]]], axis=1)
        return pd.concat([given, frame_of(fields[new.shape[1] :], new.index)], axis=1)


class StudyResult(SavedModel):
    def __init__(self, results: Results, inputs: Sequence[Path] = ()) -> None:
        super().__init__(results)
        self.results, self._inputs = results, inputs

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
        check_folder_name(Path(folder))
        check_folder(Path(folder), checked_formats(formats), self._inputs)
        with ExitStack() as stack:
            try:  # another process draws, so that Qt stays out of this one
                painter = stack.enter_context(child_painter()).ready()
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
    chosen, notices = settings_of(settings, ignore, **options)
    inputs = [Path(file) for file in (table, settings, options.get("losses")) if isinstance(file, str | PathLike)]
    return StudyResult(Results(run_study(table_of(table, chosen.reading, notices), chosen), chosen), inputs)


def load(path: File) -> SavedModel:
    """The model of a `.tricover` file."""
    project = read_project_or_model(Path(path))
    if project.model is not None:
        return SavedModel(None, project)
    results = _results_of(project, Path(path))
    changed = tr("The project's settings were changed after its last run. These decisions follow that run.")
    return SavedModel(results, None, [changed] * (project.result_settings != project.settings))


def export(project: File, out: File, method: str | None = None) -> None:
    """Write a project's model alone, for `load` and `tricover score`."""
    path = Path(project)
    check_file_name(Path(out), MODEL_SUFFIXES)
    check_outputs([Path(out)], [path])
    alone = model_alone(_results_of(read_project(path), path), method)
    write_files({Path(out): lambda file: write_project(alone, file)}, [path])


def _results_of(project: Project, path: Path) -> Results:
    if (results := project.results()) is None:
        raise InputError(tr("{file} has no results yet. Open it, press Run and save.", file=path.name))
    return results
