"""Saving over a project that someone else has saved meanwhile, so that nobody's reviews are lost.

It is a three-way merge of "ours" and "theirs" against the baseline: what the file held when we last read or wrote it.
"""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Literal

import numpy as np

from tricover.errors import InputError
from tricover.files import write_files
from tricover.progress import part
from tricover.project.file import Project, read_project, write_project
from tricover.scoring.batch import Batch, Review
from tricover.text import tr

BETWEEN_NOTES = " | "
Side = Literal["ours", "theirs"]
Marks = dict[str, dict[str, str]]  # by row, the `repr` of each field of its review


@dataclass(frozen=True)
class Baseline:
    """Only texts, so that a recovery copy can keep it as JSON. The empty one says that nothing is known."""

    checksum: str = ""  # of the file
    study: str = ""  # a digest of all but the scored files
    reviews: dict[str, Marks] = field(default_factory=dict)  # by scored file


@dataclass(frozen=True)
class Saved:
    project: Project
    baseline: Baseline


@dataclass(frozen=True)
class Clash:
    """Nothing was written, since the user must choose a side."""

    problem: str = ""  # why theirs cannot be read; else they changed the settings or the results


def checksum_of(path: Path) -> str:
    """Empty if it cannot be read. Its time would not do: shared drives round it."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def baseline_of(project: Project, checksum: str) -> Baseline:
    reviews = {key: _marks(batch.reviews) for key, batch in _by_key(project.batches).items()}
    return Baseline(checksum, _study_digest(project), reviews)


def has_reviews(path: Path) -> bool:
    """Whether replacing this file would destroy someone's reviews."""
    try:
        return any(batch.reviews for batch in read_project(path).batches)
    except InputError:
        return False


def save_merged(
    ours: Project, path: Path, baseline: Baseline | None, inputs: Sequence[Path] = (), side: Side | None = None
) -> Saved | Clash:
    """With no baseline, the file is simply replaced. `side` answers an earlier clash. The caller holds a lock."""
    project = ours
    if baseline is not None and path.exists() and checksum_of(path) != baseline.checksum:
        try:
            with part(0.4):
                theirs = read_project(path)
        except InputError as error:
            if side != "ours":
                return Clash(str(error))
        else:
            if side is None and _study_digest(theirs) not in (baseline.study, _study_digest(ours)):
                return Clash()
            batches = merged_batches(ours.batches, theirs.batches, baseline)
            project = replace(theirs if side == "theirs" else ours, batches=batches)
    write_files({path: lambda file: write_project(project, file)}, inputs)
    return Saved(project, baseline_of(project, checksum_of(path)))


def merged_batches(ours: Sequence[Batch], theirs: Sequence[Batch], baseline: Baseline) -> tuple[Batch, ...]:
    """Ours keep their places. One that we removed comes back only if they have reviewed it since."""
    merged = _by_key(ours)
    for key, other in _by_key(theirs).items():
        if key in merged:
            reviews = _merged_reviews(merged[key].reviews, other.reviews, baseline.reviews.get(key, {}))
            if reviews != merged[key].reviews:
                merged[key] = replace(merged[key], reviews=reviews)
        elif _marks(other.reviews) != baseline.reviews.get(key):
            merged[key] = other
    return tuple(merged.values())


def _by_key(batches: Sequence[Batch]) -> dict[str, Batch]:
    """The same file, method and answers give the same queue. Typed cases have no checksum, so their values count."""
    found: dict[str, Batch] = {}
    seen = Counter[str]()
    for batch in batches:
        digest = hashlib.sha256(np.asarray(batch.verdicts.answers, float).tobytes())
        source = batch.source.checksum or hashlib.sha256(batch.values.tobytes()).hexdigest()
        key = f"{source} {batch.policy.method_name} {digest.hexdigest()}"
        seen[key] += 1
        found[f"{key} {seen[key]}"] = batch
    return found


def _study_digest(project: Project) -> str:
    settings = (project.settings, project.result_settings, *(run.settings for run in project.runs))
    texts = [project.table.checksum, *("" if own is None else own.model_dump_json() for own in settings)]
    return hashlib.sha256(repr(texts).encode()).hexdigest()


def _marks(reviews: Sequence[Review]) -> Marks:
    return {str(review.row): _marks_of(review) for review in reviews}


def _marks_of(review: Review) -> dict[str, str]:
    return {own.name: repr(getattr(review, own.name)) for own in fields(review)}


def _merged_reviews(ours: Sequence[Review], theirs: Sequence[Review], marks: Marks) -> tuple[Review, ...]:
    own, others = ({review.row: review for review in reviews} for reviews in (ours, theirs))
    merged = []
    for row in own | others:
        blank = Review(row)
        before = _marks_of(blank) | marks.get(str(row), {})
        merged.append(_merged_review(own.get(row, blank), others.get(row, blank), before))
    return tuple(review for review in merged if review.decision or review.note)


def _merged_review(ours: Review, theirs: Review, before: Mapping[str, str]) -> Review:
    """Field by field. Where both changed one, ours stands unless it is empty, and their words go into the note."""
    own, others = _marks_of(ours), _marks_of(theirs)
    changed = {name for name in own if others[name] not in (before[name], own[name])}
    disputed = {name for name in changed if own[name] != before[name] and getattr(ours, name)}
    merged = replace(ours, **{name: getattr(theirs, name) for name in changed - disputed})
    notes = [merged.note, theirs.note if "note" in disputed else ""]
    is_credited = "decision" not in disputed and merged.by == theirs.by
    if "decision" in changed and theirs.decision and not is_credited:
        name = theirs.by or tr("Another reviewer")
        notes.append(tr("{name} decided “{decision}”.", name=name, decision=theirs.decision))
    if not any(notes[1:]):
        return merged
    parts = dict.fromkeys(piece for note in notes if note for piece in note.split(BETWEEN_NOTES))
    return replace(merged, note=BETWEEN_NOTES.join(parts))
