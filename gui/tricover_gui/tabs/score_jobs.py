"""The jobs that turn a file or a typed case into a batch of the project, and that update a batch later."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tricover.progress import part
from tricover.project.file import Project
from tricover.project.live import LiveModel
from tricover.project.updates import model_named
from tricover.reading.conform import Conformed, typed_case
from tricover.scoring.batch import Batch
from tricover.scoring.outcomes import read_outcomes, with_outcomes
from tricover.scoring.policy import Policy
from tricover.scoring.revisiting import decided_again
from tricover.scoring.score import missing_columns, needed_columns, read_cases, score
from tricover.scoring.study_policies import final_policy
from tricover.settings.reading import Reading
from tricover.studies.results import Results
from tricover.text import tr
from tricover_gui.dialogs.column_form import ColumnForm
from tricover_gui.dialogs.import_preview import ImportDialog
from tricover_gui.dialogs.mapping import MappingDialog, guessed_mapping
from tricover_gui.document.document import Document
from tricover_gui.widgets.messages import show_error

MAX_LISTED_LEVELS = 1000  # Any further level of a column can still be typed.

# The shares of the progress bar.
READING_SHARE = 0.2
SCORING_SHARE = 0.8

BatchChange = Callable[[Batch], Batch]


@dataclass(frozen=True)
class UnmatchedFile:
    """A file that cannot be scored until the user says which of its columns hold the missing ones."""

    cases: Conformed
    guesses: dict[str, str]


class ScoringJobs(QObject):
    """Runs the jobs for the Use step. `chosen_model` gives the model to use, as `model_named` takes it."""

    # Both signals carry the index of the batch in the project.
    scored = Signal(int)
    revisited = Signal(int)

    def __init__(self, tab: QWidget, document: Document, chosen_model: Callable[[], str | None]) -> None:
        super().__init__(tab)
        self._tab = tab
        self._document = document
        self._chosen_model = chosen_model
        self._last_typed_case: dict[str, str] = {}  # It is kept so that one value can be changed and tried again.
        document.opened.connect(lambda: self._last_typed_case.clear())

    @property
    def _results(self) -> Results:
        assert self._document.results is not None
        return self._document.results

    @property
    def _project(self) -> Project:
        assert self._document.project is not None
        return self._document.project

    @property
    def _batches(self) -> tuple[Batch, ...]:
        return self._project.batches

    def _model_finder(self) -> Callable[[], LiveModel]:
        """Return a function that gives the chosen model. It may take a while, so a worker calls it."""
        return partial(model_named, self._project, self._results, self._chosen_model())

    # Scoring a file

    def preview(self, path: Path, reading: Reading | None = None) -> None:
        """Ask for the import options, and then score the file."""
        ImportDialog(self._tab, self._document, path, reading, partial(self.score_file, path)).open()

    def score_file(self, path: Path, reading: Reading | None = None, mapping: dict[str, str] | None = None) -> None:
        """Score the file, once the results have caught up with the last edit of the settings."""
        self._document.when_decided(partial(self._submit_file, path, reading, mapping))

    def _submit_file(self, path: Path, reading: Reading | None, mapping: dict[str, str] | None) -> None:
        find_model = self._model_finder()
        change_reading = partial(self.preview, path, reading)

        def work() -> tuple[LiveModel, Batch | UnmatchedFile]:
            model = find_model()
            return model, _read_and_score(model.policy, path, reading, mapping)

        def finish(model_and_outcome: tuple[LiveModel, Batch | UnmatchedFile]) -> None:
            model, outcome = model_and_outcome
            if isinstance(outcome, Batch):
                self._document.inputs.append(path)
                if not self._project.live_models:  # The first model that decides a file is live from then on.
                    self._document.update(live_models=(model,))
                self._add_batch(outcome)
                return
            target = model.policy.dataset.schema.target
            score_with_mapping = partial(self.score_file, path, reading)
            MappingDialog(self._tab, target, outcome.cases, outcome.guesses, score_with_mapping, change_reading).open()

        def show_refusal(message: str) -> None:
            remedies = {tr("Import options…"): change_reading} if path.is_file() else None
            show_error(self._tab, message, remedies)

        self._document.jobs.submit(("score", path), work, finish, show_refusal)

    def _add_batch(self, batch: Batch) -> None:
        new_index = len(self._batches)
        self._document.update(batches=(*self._batches, batch))
        self.scored.emit(new_index)

    # Scoring a typed case

    def type_case(self) -> None:
        """Ask for the values of one case, and then score it."""
        self._document.when_decided(lambda: self._document.chores.submit("form", self._model_finder(), self._show_form))

    def _show_form(self, model: LiveModel) -> None:
        policy = model.policy
        dataset = policy.dataset
        column_names = needed_columns(dataset, policy.settings, policy.expected_columns)
        levels = {attribute.name: attribute.levels[:MAX_LISTED_LEVELS] for attribute in dataset.schema.attributes}
        form = ColumnForm(
            self._tab,
            title=tr("Decide one case"),
            explanation=tr("Type the values as they would appear in a file. An empty field counts as missing."),
            values={name: self._last_typed_case.get(name, "") for name in column_names},
            options=lambda name: levels.get(name, ()),
            sample=lambda name: dataset.table.column(name).cell(0),
        )
        form.add_accept_button(tr("Decide"))
        form.accepted.connect(lambda: self._document.when_decided(partial(self._submit_typed_case, form.values)))
        form.open()

    def _submit_typed_case(self, cells: dict[str, str]) -> None:
        self._last_typed_case = cells
        find_model = self._model_finder()

        def score_case() -> Batch:
            policy = find_model().policy
            return score(policy, typed_case(policy.dataset.table, cells))

        self._document.jobs.submit("typed case", score_case, self._add_batch)

    # Updating a batch

    def decide_again(self, batch: Batch) -> None:
        """Decide the batch under the current losses and rules, with its own method if the study still has it."""
        self._document.when_decided(partial(self._submit_new_decisions, batch))

    def _submit_new_decisions(self, batch: Batch) -> None:
        results = self._results
        method = batch.policy.method_name if batch.policy.method_name in results.methods else None

        def decide(current: Batch) -> Batch:
            return decided_again(current, final_policy(results, method))

        self._submit_change(batch, decide)

    def add_outcomes(self, batch: Batch, path: Path) -> None:
        """Join the outcomes and the reviews in the file at `path` to the batch."""

        def join_outcomes(current: Batch) -> Batch:
            return with_outcomes(current, read_outcomes(current.policy, path))

        self._document.inputs.append(path)
        self._submit_change(batch, join_outcomes)

    def _submit_change(self, batch: Batch, change: BatchChange) -> None:
        self._document.jobs.submit("revisit", partial(change, batch), partial(self._replace_batch, batch, change))

    def _replace_batch(self, original: Batch, change: BatchChange, changed: Batch) -> None:
        """Store `changed`, and keep whatever was typed or merged into the batch while the job ran."""
        index = self._index_of(original)
        if index is None:
            return  # The batch has been removed.
        batches = list(self._batches)
        current = batches[index]
        if current.truth is not original.truth or current.decisions is not original.decisions:
            self._submit_change(current, change)  # A save has brought in someone else's outcomes or decisions.
            return
        if changed.reviews is original.reviews:
            changed = replace(changed, reviews=current.reviews)
        elif current.reviews is not original.reviews:
            self._submit_change(current, change)  # Both the job and the user have added reviews.
            return
        batches[index] = changed
        self._document.update(batches=tuple(batches))
        self.revisited.emit(index)

    def _index_of(self, batch: Batch) -> int | None:
        """Find the project's version of the batch. A review or a merge replaces the object, but keeps its source."""
        for index, current in enumerate(self._batches):
            if current.source is batch.source:
                return index
        return None


def _read_and_score(
    policy: Policy, path: Path, reading: Reading | None, mapping: dict[str, str] | None
) -> Batch | UnmatchedFile:
    with part(READING_SHARE):
        cases = read_cases(policy, path, reading, mapping)
    if mapping is None and missing_columns(policy, cases):
        return UnmatchedFile(cases, guessed_mapping(policy, cases))
    with part(SCORING_SHARE):
        return score(policy, cases, mapping)
