"""Offers the work that a crash left behind."""

from tricover.text import tr
from tricover_gui.files.opening import Opener
from tricover_gui.files.recovery import RecoveryCopy, find_abandoned_copy
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.messages import ask


class RecoveryOffer(Banner):
    def __init__(self, files: Opener) -> None:
        super().__init__()
        self._files = files
        self._leftover: RecoveryCopy | None = None
        self.recover_button = self.add_button(tr("Recover"), self._recover)
        self.discard_button = self.add_button(tr("Discard"), self._confirm_discarding)
        self.add_button(tr("Later"), self.release)
        files.recovered.connect(self.look)

    def look(self) -> None:
        self._leftover = found = find_abandoned_copy()
        text = tr("TriCover did not close properly. Your unsaved work on {file} was kept.", file=found and found.name)
        self.say(text if found else "", warning=True)

    def release(self) -> None:
        """The copy stays, for another window or the next start."""
        if self._leftover is not None:
            self._leftover.lock.unlock()
        self._leftover = None
        self.hide()

    def _recover(self) -> None:
        assert self._leftover is not None
        self._files.recover(self._leftover)

    def _confirm_discarding(self) -> None:
        leftover = self._leftover
        assert leftover is not None

        def discard() -> None:
            leftover.erase()
            self.release()
            self.look()

        ask(self, tr("Discard the unsaved work on {file} for good?", file=leftover.name), {tr("Discard"): discard})
