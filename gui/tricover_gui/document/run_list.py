"""Which results are listed in Runs: each one that was seen, but not every step on the way to it."""

from __future__ import annotations

from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tricover.studies.history import Run

GLIMPSE_SECONDS = 0.3  # an arrow that is held down passes through values faster than this


class RunList:
    def __init__(self) -> None:
        self._edited: Run | None = None  # the run that the last edit added, with its gesture and its moment
        self._gesture, self._moment = -1, 0.0

    def after_run(self, runs: tuple[Run, ...], run: Run) -> tuple[Run, ...]:
        self._edited = None
        return runs if runs and _is_same(runs[-1], run) else (*runs, run)

    def after_edit(self, runs: tuple[Run, ...], run: Run, gesture: int) -> tuple[Run, ...]:
        """A drag leaves one run, and going back to listed settings, as Undo does, leaves none."""
        if runs and runs[-1] is self._edited:
            is_glimpse = monotonic() - self._moment < GLIMPSE_SECONDS
            is_spinning = is_glimpse and runs[-1].settings.losses == run.settings.losses
            if is_spinning or 0 <= gesture == self._gesture:
                runs = runs[:-1]
        self._edited, self._gesture, self._moment = run, gesture, monotonic()
        return runs if any(_is_same(listed, run) for listed in runs) else (*runs, run)


def _is_same(one: Run, other: Run) -> bool:
    return (one.settings, one.checksum) == (other.settings, other.checksum)
