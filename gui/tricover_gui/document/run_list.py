"""Which results the Runs tab lists: each one that the user has seen, but not every step on the way to it."""

from __future__ import annotations

from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tricover.studies.history import Run

GLIMPSE_SECONDS = 0.3  # An arrow key that is held down passes through values faster than this.

# Edits that belong together, such as the steps of one drag, share a gesture number of 0 or more.
NO_GESTURE = -1


class RunRecorder:
    """Returns a project's runs with a new one added, or put in the place of a passing one."""

    def __init__(self) -> None:
        self._last_edit_run: Run | None = None
        self._last_edit_gesture = NO_GESTURE
        self._last_edit_time = 0.0

    def after_run(self, runs: tuple[Run, ...], run: Run) -> tuple[Run, ...]:
        """Add the run that the Run button started, unless it repeats the last one."""
        self._last_edit_run = None
        if runs and _is_same_run(runs[-1], run):
            return runs
        return (*runs, run)

    def after_edit(self, runs: tuple[Run, ...], run: Run, gesture: int) -> tuple[Run, ...]:
        """Add the results that followed an edit, such as another K.

        A drag leaves one run. Going back to settings that are listed already, as Undo does, leaves none.
        """
        if runs and self._is_superseded(runs[-1], run, gesture):
            runs = runs[:-1]
        self._last_edit_run = run
        self._last_edit_gesture = gesture
        self._last_edit_time = monotonic()
        if any(_is_same_run(listed, run) for listed in runs):
            return runs
        return (*runs, run)

    def _is_superseded(self, last_run: Run, new_run: Run, gesture: int) -> bool:
        """Return whether the last run was only a step on the way to the new one."""
        if last_run is not self._last_edit_run:
            return False
        if gesture != NO_GESTURE and gesture == self._last_edit_gesture:
            return True
        was_only_glimpsed = monotonic() - self._last_edit_time < GLIMPSE_SECONDS
        return was_only_glimpsed and last_run.settings.losses == new_run.settings.losses


def _is_same_run(first: Run, second: Run) -> bool:
    return first.settings == second.settings and first.checksum == second.checksum
