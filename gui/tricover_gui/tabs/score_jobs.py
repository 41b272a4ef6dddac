"""From a file or a typed case to a batch in the project."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tricover.progress import part
from tricover.reading.conform import Conformed, typed_case
from tricover.scoring.batch import Batch, missing_columns, needed_columns, read_cases, score
from tricover.scoring.revisiting import decided_again, with_outcomes
from tricover.scoring.study_policies import final_policy
from tricover.settings.reading import Reading
from tricover.studies.results import Results
from tricover.text import tr
from tricover_gui.dialogs.column_form import ColumnForm
from tricover_gui.dialogs.import_preview import ImportDialog
from tricover_gui.dialogs.mapping import MappingDialog, guessed_mapping
from tricover_gui.document.document import Document
from tricover_gui.widgets.messages import show_error

MOST_OPTIONS = 1000


class ScoringJobs(QObject):
    scored = Signal(int)  # the new batch's place in the project
    revisited = Signal(int)

    def __init__(self, tab: QWidget, document: Document, method: Callable[[], str | None]) -> None:
        super().__init__(tab)
        self._tab, self._document, self._method = tab, document, method
        self._typed: dict[str, str] = {}  # the last typed case, so that one value can be changed and tried again
        document.opened.connect(lambda: self._typed.clear())

    @property
    def _results(self) -> Results:
        assert self._document.results is not None
        return self._document.results

    def preview(self, path: Path, reading: Reading | None = None) -> None:
        ImportDialog(self._tab, self._document, path, reading, partial(self.score_file, path)).open()

    def score_file(self, path: Path, reading: Reading | None = None, mapping: dict[str, str] | None = None) -> None:
        self._document.when_decided(partial(self._score_file, path, reading, mapping))

    def _score_file(self, path: Path, reading: Reading | None, mapping: dict[str, str] | None) -> None:
        results, method = self._results, self._method()
        schema, change_reading = results.study.dataset.schema, partial(self.preview, path, reading)

        def work() -> Batch | tuple[Conformed, dict[str, str]]:
            policy = final_policy(results, method)
            with part(0.2):
                cases = read_cases(policy, path, reading, mapping)
            if mapping is None and missing_columns(policy, cases):
                return cases, guessed_mapping(policy, cases)
            with part(0.8):
                return score(policy, cases, mapping)

        def done(found: Batch | tuple[Conformed, dict[str, str]]) -> None:
            if isinstance(found, Batch):
                self._document.inputs.append(path)
                self._keep(found)
            else:
                again = partial(self.score_file, path, reading)
                MappingDialog(self._tab, schema.target, *found, again, change_reading).open()

        def refuse(message: str) -> None:
            show_error(self._tab, message, {tr("Import options…"): change_reading} if path.is_file() else None)

        self._document.jobs.submit(("score", path), work, done, refuse)

    def type_case(self) -> None:
        dataset, settings = self._results.study.dataset, self._results.settings
        levels = {attribute.name: attribute.levels[:MOST_OPTIONS] for attribute in dataset.schema.attributes}
        form = ColumnForm(
            self._tab,
            tr("Decide one case"),
            tr("Type the values as they would stand in a file. An empty one counts as missing."),
            {name: self._typed.get(name, "") for name in needed_columns(dataset, settings)},
            lambda name: levels.get(name, ()),
            lambda name: dataset.table.column(name).cell(0),
        )
        form.add_accept_button(tr("Decide"))
        form.accepted.connect(lambda: self._document.when_decided(partial(self._score_typed, form.values)))
        form.open()

    def _score_typed(self, cells: dict[str, str]) -> None:
        self._typed, results, method = cells, self._results, self._method()

        def work() -> Batch:
            return score(final_policy(results, method), typed_case(results.study.table, cells))

        self._document.jobs.submit("typed case", work, self._keep)

    def decide_again(self, batch: Batch) -> None:
        def start() -> None:
            results = self._results
            method = batch.policy.method_name if batch.policy.method_name in results.methods else None
            self._revisit(batch, lambda current: decided_again(current, final_policy(results, method)))

        self._document.when_decided(start)

    def add_outcomes(self, batch: Batch, path: Path) -> None:
        self._document.inputs.append(path)
        self._revisit(batch, lambda current: with_outcomes(current, read_cases(current.policy, path)))

    def _revisit(self, batch: Batch, change: Callable[[Batch], Batch]) -> None:
        """Replace a scored file by `change` of it, and keep whatever was typed or merged into it meanwhile."""

        def replace_it(changed: Batch) -> None:
            assert self._document.project is not None
            batches = list(self._document.project.batches)
            for index, current in enumerate(batches):
                if current.source is not batch.source:
                    continue
                if current.truth is not batch.truth or current.decisions is not batch.decisions:
                    self._revisit(current, change)  # A save has brought in someone else's outcomes or decisions.
                else:
                    batches[index] = replace(changed, reviews=current.reviews)
                    self._document.update(batches=tuple(batches))
                    self.revisited.emit(index)
                return

        self._document.jobs.submit("revisit", partial(change, batch), replace_it)

    def _keep(self, batch: Batch) -> None:
        assert self._document.project is not None
        batches = self._document.project.batches
        self._document.update(batches=(*batches, batch))
        self.scored.emit(len(batches))
