"""The banner that offers to recover the unsaved work that a crash left behind."""

from functools import partial

from tricover.text import tr
from tricover_gui.files.opening import Opener
from tricover_gui.files.recovery import RecoveryCopy, find_abandoned_copy
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.messages import ask


class RecoveryOffer(Banner):
    """Offers one recovery copy at a time, and holds its lock so that no other window offers it too."""

    def __init__(self, opener: Opener) -> None:
        super().__init__()
        self._opener = opener
        self._offered_copy: RecoveryCopy | None = None
        self.recover_button = self.add_button(tr("Recover"), self._recover)
        self.discard_button = self.add_button(tr("Discard"), self._confirm_discarding)
        self.add_button(tr("Later"), self.release)
        opener.recovered.connect(self.look)

    def look(self) -> None:
        """Offer the next abandoned copy, or hide if there is none."""
        self._offered_copy = find_abandoned_copy()
        if self._offered_copy is None:
            self.say("")
            return
        file_name = self._offered_copy.name
        text = tr("TriCover did not close properly. Your unsaved work on {file} was kept.", file=file_name)
        self.say(text, warning=True)

    def release(self) -> None:
        """Withdraw the offer. The copy stays on disk, for another window or the next start."""
        if self._offered_copy is not None:
            self._offered_copy.lock.unlock()
        self._offered_copy = None
        self.hide()

    def _recover(self) -> None:
        assert self._offered_copy is not None
        self._opener.recover(self._offered_copy)

    def _confirm_discarding(self) -> None:
        assert self._offered_copy is not None
        question = tr("Permanently discard the unsaved work on {file}?", file=self._offered_copy.name)
        ask(self, question, {tr("Discard"): partial(self._discard, self._offered_copy)})

    def _discard(self, recovery_copy: RecoveryCopy) -> None:
        recovery_copy.erase()
        self.release()
        self.look()
