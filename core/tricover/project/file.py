"""A project, and how it is written and read. docs/file-formats.md describes the file."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

from tricover.decision.refusals import ExpressionError
from tricover.errors import InputError
from tricover.features.encoder import all_encoders
from tricover.features.spelling import spelled_as_in
from tricover.learners.learner import State
from tricover.methods.registry import all_methods, learners_named
from tricover.project.archive import NewerFormat, read_archive, write_archive
from tricover.project.live import LiveModel, with_shown_settings
from tricover.project.migrations import VERSION, migrate
from tricover.project.old_cut_offs import with_todays_cut_offs
from tricover.project.packing import Unpacker, pack
from tricover.project.pointers import check_pointers
from tricover.project.stored import Damaged, StoredProject
from tricover.project.validation.projects import check_project
from tricover.project.validation.settings import refusal_as_damage
from tricover.records import record
from tricover.scoring.batch import Batch
from tricover.scoring.identity import model_id
from tricover.scoring.policy import Policy
from tricover.settings.study import Settings
from tricover.studies.history import Run
from tricover.studies.previous_model import PREVIOUS
from tricover.studies.results import Results
from tricover.studies.study import Fold, Study
from tricover.table.table import Table
from tricover.text import is_translated, tr


@record(
    "project", "table settings study result_settings runs batches model verdict assumptions live_models recommended"
)
@dataclass(frozen=True, eq=False)
class Project:
    """All that a project file holds."""

    table: Table
    settings: Settings  # as the user last left them
    study: Study | None = None
    result_settings: Settings | None = None  # those of the results shown; the study serves them
    runs: tuple[Run, ...] = ()
    batches: tuple[Batch, ...] = ()
    model: Policy | None = None  # only in a file that holds the model alone, as are the next two
    verdict: str = ""
    assumptions: tuple[str, ...] = ()
    live_models: tuple[LiveModel, ...] = ()  # those that have been live, and last the one that is
    # What `live_model_of` gives for the results, in English. It spares scoring from deciding every held-out case again.
    # Only a study's folder has it, and `read_project` drops it, so that no edit can leave it out of date.
    recommended: LiveModel | None = None

    def live_model(self) -> LiveModel | None:
        """Return the model that decides new cases, once one has decided a file or has been chosen."""
        if not self.live_models:
            return None
        if self.has_candidate or self.result_settings is None:
            return self._with_todays_labels(self.live_models[-1])
        return with_shown_settings(self.live_models[-1], self.result_settings)

    def _with_todays_labels(self, model: LiveModel) -> LiveModel:
        """A label needs no new run, so it reaches an earlier model too."""
        return with_shown_settings(model, model.policy.with_labels(self.settings.labels).settings)

    def stored_model(self, method: str | None) -> LiveModel | None:
        """Return the model that `method` asks for if the file holds it ready. Otherwise it is one of the results'."""
        if self.model is not None:
            if method not in (None, self.model.method_name):
                raise InputError(tr("This file holds only the model of {method}.", method=self.model.method_name))
            return LiveModel(self.model, self.verdict, self.assumptions)
        if method == PREVIOUS:
            if len(self.live_models) < 2:
                raise InputError(tr("The project has no previous model, since none has been replaced yet."))
            return self._with_todays_labels(self.live_models[-2])
        if self.live_models and method in (None, self.live_models[-1].policy.method_name):
            return self.live_model()
        if self.recommended is not None and method in (None, self.recommended.policy.method_name):
            return None if is_translated() else self.recommended
        return None

    @cached_property
    def has_candidate(self) -> bool:
        """Whether the results are of other rows or settings than the live model."""
        if not self.live_models or self.study is None or self.result_settings is None:
            return False
        live = self.live_models[-1].policy
        return (
            model_id(self.study.dataset, self.study.model, live.method_name, self.result_settings) != live.identity.id
        )

    def results(self) -> Results | None:
        if self.study is None or self.result_settings is None:
            return None
        return Results(self.study, self.result_settings)

    def usable_results(self) -> Results | None:
        """Return None also if a rule or formula of the last run is refused and must be corrected first."""
        try:
            return self.results()
        except ExpressionError:
            return None


def write_project(project: Project, file: BinaryIO) -> None:
    if project.study is not None:
        project = replace(project, study=_without_large_fold_models(project.study))
    write_archive(pack(project, VERSION), file, is_model=project.model is not None)


def _without_large_fold_models(study: Study) -> Study:
    """Leave out of each fold the models that are fitted again when needed, since storing them costs more."""
    learners = {learner.name: learner for learner in learners_named(study.plan.learners)}

    def slim_states(states: dict[str, State]) -> dict[str, State]:
        return {name: learners[name].state_for_fold(state) for name, state in states.items()}

    def slim_fold(fold: Fold) -> Fold:
        model = fold.model
        model = replace(
            model,
            states=slim_states(model.states),
            new_group_states=slim_states(model.new_group_states),
            encoders=tuple(encoder for encoder in model.encoders if encoder.is_stored_in_folds),
        )
        return replace(fold, model=model)

    folds = tuple(slim_fold(fold) for fold in study.folds)
    second_folds = tuple(slim_fold(fold) for fold in study.second_folds)
    trial = study.trial
    if trial is not None:
        trial = replace(trial, folds=tuple(slim_fold(fold) for fold in trial.folds))
    return replace(study, folds=folds, second_folds=second_folds, trial=trial)


def read_project(path: Path) -> Project:
    """Read a project, and refuse a file that holds an exported model."""
    project = read_project_or_model(path)
    if project.model is not None:
        raise InputError(
            tr(
                "{file} is an exported model, not a project. It can score new cases with “tricover score” or in "
                "Python. For anything else, open the project that it was exported from.",
                file=path.name,
            )
        )
    return replace(project, recommended=None)


def read_project_or_model(path: Path) -> Project:
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(tr("{file} cannot be read: {reason}.", file=path, reason=error.strerror)) from None

    try:
        with file:
            stored = read_archive(file, path.stat().st_size, VERSION)
        return _project_from(stored)
    except NewerFormat as newer:
        raise InputError(
            tr(
                "{file} was saved by a newer TriCover (format version {version}). Update TriCover to open it.",
                file=path.name,
                version=newer.version,
            )
        ) from None
    except Damaged as damage:
        raise InputError(tr("{file} is damaged, or is not a TriCover project.", file=path.name)) from damage


def _project_from(stored: StoredProject) -> Project:
    # Importing the methods and the encoders registers their records.
    all_methods()
    all_encoders()
    check_pointers(stored)
    migrate(stored)
    unpacker = Unpacker(stored)
    check_project(stored, unpacker)
    project: Project = unpacker.unpack(Project, stored.root)
    with refusal_as_damage():
        project = _with_exact_column_names(project)
    if stored.version < 3:  # TriCover 2.0 kept the old cut-offs when it saved a project of 1.0 again
        batches = tuple(with_todays_cut_offs(batch, project.study) for batch in project.batches)
        project = replace(project, batches=batches)
    return project


def _with_exact_column_names(project: Project) -> Project:
    """The settings may name columns in another letter case, which must not look like a change."""
    project = replace(project, settings=spelled_as_in(project.table, project.settings))
    study = project.study
    if study is None or project.result_settings is None:
        return project
    study = replace(study, settings=spelled_as_in(study.table, study.settings))
    return replace(project, study=study, result_settings=spelled_as_in(study.table, project.result_settings))
