"""Telling the user that the kernels are being compiled, which happens once after installing."""

from contextlib import AbstractContextManager, suppress
from typing import Any, cast

from numba.core import event

from tricover.errors import Cancelled
from tricover.progress import advance
from tricover.text import tr


class _Announcer(event.Listener):  # type: ignore[misc]
    def on_start(self, _event: Any) -> None:
        with suppress(Cancelled):  # numba's own state must not be left half built
            advance(0.0, tr("Compiling the engine for this computer (first run only)"))

    def on_end(self, _event: Any) -> None:
        pass


def announcing_compilation() -> AbstractContextManager[None]:
    return cast(AbstractContextManager[None], event.install_listener("numba:compile", _Announcer()))
