"""Two copies of one project make random edits of every kind, and save in any order.

A fact is one thing that a project holds, such as a note on a case. After each save, every fact of the saver's copy and
of the file must be in the new file, unless one of the two people removed it or the save asked about its kind.
"""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

import numpy as np
import pytest

from tests.samples import WITH_DEFER, credit_frame, saved
from tricover.project.file import Project, read_project
from tricover.project.merging import Conflict
from tricover.project.saving import OpenConflict, save_as, save_merged
from tricover.reading.reader import read_table
from tricover.scoring.reviews import Review
from tricover.scoring.revisiting import decided_again
from tricover.scoring.score import read_cases, score
from tricover.scoring.study_policies import final_policy
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.studies.history import record_run
from tricover.studies.results import Results
from tricover.studies.running import run_study

CASES = 4  # so few that the two often edit the same one
STEPS = 60
KINDS_ASKED_ABOUT = {
    Conflict.STUDY: {"study"},
    Conflict.OUTCOMES: {"outcome"},
    Conflict.MISSING_WORK: {"file", "scoring", "note", "decision", "outcome"},
}


class World:
    """The data files, and studies of them that all seeds share."""

    def __init__(self, folder):
        self.data = saved(credit_frame(60), folder)
        frames = [credit_frame(CASES, seed).drop(columns="class") for seed in (1, 2, 3)]
        self.new_files = [saved(frame, folder, f"new-{index}.csv") for index, frame in enumerate(frames)]
        self._results = {}

    def table(self, reading):
        return read_table(self.data, reading)

    def results(self, settings):
        key = settings.model_dump_json()
        if key not in self._results:
            self._results[key] = Results(run_study(self.table(settings.reading), settings), settings)
        return self._results[key]


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return World(tmp_path_factory.mktemp("world"))


def facts_of(project):
    facts = {("study", project.table.column("season").levels, repr(project.settings), repr(project.result_settings))}
    facts |= {("run", repr(run.settings)) for run in project.runs}
    for batch in project.batches:
        name = batch.source.name
        facts |= {("file", name), ("scoring", name, repr(batch.policy.settings))}
        if batch.truth is not None:
            facts |= {("outcome", name, row, value) for row, value in enumerate(batch.truth) if not np.isnan(value)}
        for review in batch.reviews:
            facts |= {("note", name, review.row, part) for part in review.note.split(" | ") if part.startswith("note")}
            for decision in ("good", "bad"):
                if review.decision == decision or f"decided “{decision}”" in review.note:
                    facts.add(("decision", name, review.row, decision))
    return facts


class Person:
    def __init__(self, name, world, path, generator, clock):
        self.name, self.world, self.path, self.random, self.clock = name, world, path, generator, clock
        self.project = self.baseline = None
        self.removed = set()  # the facts that this person's edits have removed since their last save
        self.removed_by_other = set()  # those that the other's saves have removed since then

    def edit(self):
        edits = [self.change_settings, self.change_reading, self.run, self.score_file]
        if self.project.batches:
            edits += [self.write_note, self.decide, self.add_outcomes] * 3
            edits += [self.clear_review, self.decide_again, self.remove_file]
        before = facts_of(self.project)
        self.random.choice(edits)()
        self.removed |= before - facts_of(self.project)

    def change_settings(self):
        losses = WITH_DEFER.changed(matrix=((0, self.random.choice([2, 5, 9])), (1, 0)))
        self.project = replace(self.project, settings=self.project.settings.changed(losses=losses))

    def change_reading(self):
        reading = self.random.choice([Reading(), Reading(missing=("winter",))])
        settings = self.project.settings.changed(reading=reading)
        self.project = replace(self.project, table=self.world.table(reading), settings=settings)

    def run(self):
        results = self.world.results(self.project.settings)
        runs = (*self.project.runs, record_run(results))
        self.project = replace(self.project, study=results.study, result_settings=results.settings, runs=runs)

    @property
    def policy(self):
        return final_policy(self.world.results(self.project.result_settings))

    def score_file(self):
        batch = score(self.policy, read_cases(self.policy, self.random.choice(self.world.new_files)))
        self.project = replace(self.project, batches=(*self.project.batches, batch))

    def change_batch(self, change):
        batches = list(self.project.batches)
        index = self.random.randrange(len(batches))
        batches[index] = change(batches[index])
        self.project = replace(self.project, batches=tuple(batch for batch in batches if batch is not None))

    def change_review(self, **changes):
        def change(batch):
            row = self.random.randrange(CASES)
            review = next((review for review in batch.reviews if review.row == row), Review(row))
            time = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=next(self.clock))
            return batch.reviewed(replace(review, by=self.name, time=time.isoformat(), **changes))

        self.change_batch(change)

    def write_note(self):
        self.change_review(note=f"note {next(self.clock)}")

    def decide(self):
        self.change_review(decision=self.random.choice(["good", "bad"]))

    def clear_review(self):
        self.change_review(decision=None, note="")

    def add_outcomes(self):
        def change(batch):
            truth = np.full(CASES, np.nan) if batch.truth is None else batch.truth.copy()
            truth[self.random.randrange(CASES)] = self.random.randrange(2)
            return replace(batch, truth=truth)

        self.change_batch(change)

    def decide_again(self):
        self.change_batch(lambda batch: decided_again(batch, self.policy))

    def remove_file(self):
        self.change_batch(lambda batch: None)

    def save(self, other):
        in_file = facts_of(read_project(self.path))
        in_window = facts_of(self.project)
        may_go = set()
        result = save_merged(self.project, self.path, self.baseline)
        while isinstance(result, OpenConflict):
            side = self.random.choice(["ours", "theirs"])
            # An answer excuses only the losses of the side that was not chosen.
            losing_side = in_file if side == "ours" else in_window
            if side == "theirs" or result.conflict != Conflict.MISSING_WORK:
                may_go |= {fact for fact in losing_side if fact[0] in KINDS_ASKED_ABOUT[result.conflict]}
            result = save_merged(self.project, self.path, self.baseline, answers=result.answered(side))

        after = facts_of(read_project(self.path))
        assert facts_of(result.project) == after
        assert in_file - after - self.removed - may_go == set()
        assert in_window - after - self.removed_by_other - may_go == set()

        other.removed_by_other |= (in_file - after) | self.removed
        self.project, self.baseline = result.project, result.baseline
        self.removed, self.removed_by_other = set(), set()


@pytest.mark.parametrize("seed", range(25))
def test_nothing_that_was_saved_is_lost_without_a_question(world, tmp_path, seed):
    generator, clock, path = random.Random(seed), count(), tmp_path / "shared.tricover"
    settings = Settings(target="class", losses=WITH_DEFER, methods=("knn-cost",), folds=2, k=5)
    first, second = (Person(name, world, path, generator, clock) for name in "AB")
    first.project = Project(world.table(settings.reading), settings)
    first.run()
    first.score_file()
    first.baseline = second.baseline = save_as(first.project, path).baseline
    second.project = read_project(path)

    for _ in range(STEPS):
        person, other = generator.sample([first, second], 2)
        if generator.random() < 0.25:
            person.save(other)
        else:
            person.edit()
    first.save(second)
    second.save(first)
