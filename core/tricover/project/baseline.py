"""What a project file held when it was last read or written: the common ancestor of a three-way merge.

A baseline holds digests in place of data, so that it is small and a recovery copy can keep it as JSON.
"""

import ast
import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tricover.project.file import Project
from tricover.scoring.batch import Batch
from tricover.scoring.reviews import Review
from tricover.settings.base import Frozen
from tricover.studies.history import Run
from tricover.table.table import Table


class BatchKey(NamedTuple):
    """What identifies a scored file in every copy of a project."""

    cases: str  # a digest of the cases, and of the classes by which their outcomes are numbered
    decisions: str  # a digest of the decisions, and of the method and settings that made them
    occurrence: int  # 0, unless the same file was scored more than once in the same way


@dataclass(frozen=True)
class BatchBaseline:
    """The work that had been done on one scored file."""

    reviews: tuple[Review, ...] = ()
    outcomes: str = ""  # a digest; empty if there were none, or they are not known


@dataclass(frozen=True)
class Baseline:
    """The empty baseline says that nothing is known about the file."""

    checksum: str = ""  # of the file's bytes
    study: str = ""  # see `study_digest`
    batches: Mapping[BatchKey, BatchBaseline] = field(default_factory=dict)
    live_id: str = ""  # of the live model, if there was one


def baseline_of(project: Project, checksum: str) -> Baseline:
    batches = {key: batch_baseline(batch) for key, batch in batches_by_key(project.batches).items()}
    return Baseline(checksum, study_digest(project), batches, live_id(project))


def live_id(project: Project) -> str:
    return project.live_models[-1].id if project.live_models else ""


def batch_baseline(batch: Batch) -> BatchBaseline:
    reviews = tuple(sorted(batch.reviews, key=lambda review: review.row))
    if batch.truth is None:
        return BatchBaseline(reviews)
    return BatchBaseline(reviews, _array_digest(batch.truth))


def checksum_of(path: Path) -> str:
    """Return the file's SHA-256, or "" if it cannot be read. Its time would not do, since shared drives round it."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def study_digest(project: Project) -> str:
    """Return a digest of the table, the settings and the results, which are kept or replaced together."""
    parts: list[object] = [_table_digest(project.table), _values_of(project.settings)]
    if project.study is not None and project.result_settings is not None:
        parts.append(_table_digest(project.study.table))
        parts.append(_values_of(project.result_settings))
        parts.append(sorted(project.study.plan.learners))  # A run that was cancelled has only some of them.
    return _digest(parts)


def run_key(run: Run) -> str:
    return _digest([run.checksum, _values_of(run.settings), sorted(run.losses)])


def batches_by_key(batches: Iterable[Batch]) -> dict[BatchKey, Batch]:
    """Return the scored files, in their order, by their keys."""
    by_key = {}
    occurrences = Counter[tuple[str, str]]()
    for batch in batches:
        cases = _cases_digest(batch)
        decisions = _decisions_digest(batch)
        by_key[BatchKey(cases, decisions, occurrences[cases, decisions])] = batch
        occurrences[cases, decisions] += 1
    return by_key


def baseline_to_json(baseline: Baseline) -> dict[str, Any]:
    batches = [{"key": key, **asdict(batch)} for key, batch in baseline.batches.items()]
    return {"checksum": baseline.checksum, "study": baseline.study, "batches": batches, "live_id": baseline.live_id}


def baseline_from_json(stored: Mapping[str, Any], project: Project) -> Baseline:
    """Return the baseline that was stored with a recovery copy of the project."""
    checksum = stored.get("checksum", "")
    if "reviews" in stored:
        return Baseline(checksum, "", _batches_from_version_2(stored["reviews"], project.batches))
    batches = {}
    for entry in stored.get("batches", ()):
        reviews = tuple(Review(**review) for review in entry["reviews"])
        batches[BatchKey(*entry["key"])] = BatchBaseline(reviews, entry["outcomes"])
    return Baseline(checksum, stored.get("study", ""), batches, stored.get("live_id", ""))


def _batches_from_version_2(stored: Mapping[str, Any], batches: Sequence[Batch]) -> dict[BatchKey, BatchBaseline]:
    """TriCover 2.0 had other keys for scored files, and stored the `repr` of each field of each review."""
    baselines = {}
    occurrences = Counter[str]()
    for key, batch in batches_by_key(batches).items():
        source = batch.source.checksum or hashlib.sha256(batch.values.tobytes()).hexdigest()
        answers = hashlib.sha256(np.asarray(batch.decisions.answers, float).tobytes()).hexdigest()
        stem = f"{source} {batch.policy.method_name} {answers}"
        occurrences[stem] += 1
        stored_reviews = stored.get(f"{stem} {occurrences[stem]}")
        if stored_reviews is None:
            continue
        reviews = []
        for reprs in stored_reviews.values():
            reviews.append(Review(**{name: ast.literal_eval(text) for name, text in reprs.items()}))
        baselines[key] = BatchBaseline(tuple(sorted(reviews, key=lambda review: review.row)))
    return baselines


def _cases_digest(batch: Batch) -> str:
    schema = batch.policy.dataset.schema
    return _digest([_table_digest(batch.source), schema.target, schema.classes])


def _decisions_digest(batch: Batch) -> str:
    policy = batch.policy
    training_table = _table_digest(policy.dataset.table)
    answers = _array_digest(batch.decisions.answers)
    return _digest([training_table, policy.method_name, _values_of(policy.settings), batch.mapping, answers])


def _table_digest(table: Table) -> str:
    if table.checksum:
        return _digest([table.checksum, _values_of(table.reading)])
    # A case that was typed in comes from no file, so its cells are compared.
    return _digest([(column.name, column.levels, _array_digest(column.values)) for column in table.columns])


def _values_of(settings: Frozen) -> dict[str, Any]:
    return settings.model_dump(mode="json")


def _array_digest(values: np.ndarray) -> str:
    numbers = np.asarray(values, float)
    with_one_nan = np.where(np.isnan(numbers), np.nan, numbers)  # NaN has many bit patterns.
    return hashlib.sha256(with_one_nan.tobytes()).hexdigest()


def _digest(parts: Sequence[object]) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
