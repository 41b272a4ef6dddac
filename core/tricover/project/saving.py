"""Writing a project where another may already be: replacing it if no work is lost, or merging with it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

from tricover.disk.locks import locked
from tricover.errors import InputError
from tricover.files import ProjectWriter, is_project_file, write_files
from tricover.progress import part
from tricover.project.baseline import Baseline, baseline_of, checksum_of
from tricover.project.file import Project, read_project, read_project_or_model, write_project
from tricover.project.merging import Conflict, Resolutions, Side, holds_all_work, merge_projects
from tricover.text import tr

READING_SHARE = 0.4  # of the progress of a save that merges


@dataclass(frozen=True)
class Saved:
    project: Project  # what the file now holds
    baseline: Baseline
    has_their_study: bool = False


@dataclass(frozen=True)
class Unreadable:
    """Nothing was written, because the file has changed into something that cannot be merged with."""

    problem: str


@dataclass(frozen=True)
class Answers:
    """How the user has settled conflicts. They hold only for the version of the file that was asked about."""

    checksum: str
    resolutions: Resolutions


@dataclass(frozen=True)
class OpenConflict:
    """Nothing was written, because the user must choose a side."""

    conflict: Conflict
    count: int  # how many cases or scored files it concerns
    earlier_answers: Answers

    def answered(self, side: Side) -> Answers:
        return Answers(self.earlier_answers.checksum, {**self.earlier_answers.resolutions, self.conflict: side})


SaveResult = Saved | Unreadable | OpenConflict


class _ChangedMeanwhile(Exception):
    """Someone else saved the file between our reading and our writing it."""


def project_writer(project: Project) -> ProjectWriter:
    """Return a writer of the project, or of an exported model, that refuses to destroy anyone's work."""
    check = check_model_may_replace if project.model is not None else partial(check_project_may_replace, project)
    return ProjectWriter(partial(write_project, project), check)


def check_project_may_replace(project: Project | None, path: Path) -> None:
    """Refuse if the file has work that the project lacks. None is a new study."""
    existing = _read_before_replacing(path)
    _check_scored_files_are_kept(project, existing, path)
    if existing.model is None and existing.table.added_files and not _succeeds(project, existing):
        raise InputError(
            tr(
                "{path} holds rows that updates have added, which would be lost. Move it away, or choose another name "
                "or folder.",
                path=path,
            )
        )


def _succeeds(project: Project | None, updated: Project) -> bool:
    """Return whether the project has every file that the `updated` one gained, or updates the same model again."""
    if project is None:
        return False
    has_same_start = project.table.name == updated.table.name
    if has_same_start and set(updated.table.added_files) <= set(project.table.added_files):
        return True
    if len(updated.live_models) < 2:
        return False
    return updated.live_models[-2].id in {model.id for model in project.live_models}


def _check_scored_files_are_kept(project: Project | None, existing: Project, path: Path) -> None:
    if not existing.batches:
        return
    if project is not None and holds_all_work(project, existing):
        return
    if any(batch.reviews for batch in existing.batches):
        raise InputError(
            tr("{path} holds reviews, which would be lost. Move it away, or choose another name or folder.", path=path)
        )
    raise InputError(
        tr(
            "{path} holds scored files or outcomes, which would be lost. Move it away, or choose another name or "
            "folder.",
            path=path,
        )
    )


def check_model_may_replace(path: Path) -> None:
    """Refuse unless the file is an exported model too."""
    if _read_before_replacing(path).model is None:
        raise InputError(
            tr("{path} is a project, so an exported model will not replace it. Choose another name.", path=path)
        )


def _read_before_replacing(path: Path) -> Project:
    try:
        with part(0.0):
            return read_project_or_model(path)
    except InputError as error:
        raise InputError(
            tr(
                "{problem} It may hold someone's work, so it will not be overwritten. Move it away, or choose "
                "another name or folder.",
                problem=error,
            )
        ) from None


def save_as(project: Project, path: Path, inputs: Sequence[Path] = ()) -> Saved:
    """Save the project under a name that it was not opened from."""
    return Saved(project, _write(project, path, inputs, project_writer(project)))


def save_merged(
    ours: Project, path: Path, baseline: Baseline, inputs: Sequence[Path] = (), answers: Answers | None = None
) -> SaveResult:
    """Save the project to the file that it came from, merged with whatever others have saved there since."""
    # Windows cannot replace a file that someone is reading, so saves take turns from their first read. This lock has
    # a name of its own, since the write inside takes the file's.
    destination = path.resolve()
    with locked(destination.with_name(f"merging-{destination.name}"), shown_name=destination.name):
        while True:
            try:
                return _merge_and_write(ours, path, baseline, inputs, answers)
            except _ChangedMeanwhile:
                continue


def _merge_and_write(
    ours: Project, path: Path, baseline: Baseline, inputs: Sequence[Path], answers: Answers | None
) -> SaveResult:
    checksum = checksum_of(path)  # It comes first, so that a save during our reading counts as a change.
    is_unchanged = checksum != "" and checksum == baseline.checksum
    if is_unchanged or not is_project_file(path):
        return Saved(ours, _write_over_version(ours, path, inputs, checksum))

    try:
        with part(READING_SHARE):
            theirs = read_project(path)
    except InputError as error:
        return Unreadable(str(error))

    if answers is None or answers.checksum != checksum:
        answers = Answers(checksum, {})
    merged = merge_projects(ours, theirs, baseline, answers.resolutions)
    for conflict in Conflict:
        if conflict in merged.conflicts and conflict not in answers.resolutions:
            return OpenConflict(conflict, merged.conflicts[conflict], answers)

    new_baseline = _write_over_version(merged.project, path, inputs, checksum)
    return Saved(merged.project, new_baseline, has_their_study=merged.project.table is theirs.table)


def _write_over_version(project: Project, path: Path, inputs: Sequence[Path], checksum: str) -> Baseline:
    """Write the project, provided that the file still has this checksum."""

    def check_unchanged(existing: Path) -> None:
        if checksum_of(existing) != checksum:
            raise _ChangedMeanwhile

    return _write(project, path, inputs, ProjectWriter(partial(write_project, project), check_unchanged))


def _write(project: Project, path: Path, inputs: Sequence[Path], writer: ProjectWriter) -> Baseline:
    checksum = ""

    def write_and_hash(file: BinaryIO) -> None:
        # The draft is hashed, since by the time that the file could be, someone else may have saved it.
        nonlocal checksum
        writer(file)
        file.seek(0)
        checksum = hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload]

    write_files({path: ProjectWriter(write_and_hash, writer.check_replacing)}, inputs)
    return baseline_of(project, checksum)
