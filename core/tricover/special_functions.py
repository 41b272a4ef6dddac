"""The functions of `scipy.special` that TriCover uses. That module is slow to import, so the first call imports it."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["bdtr", "betainc", "betaincinv", "chdtrc", "expit", "fdtrc", "ndtri", "stdtr", "stdtrit"]


def _deferred(name: str) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        function = getattr(import_module("scipy.special"), name)
        return function(*arguments)

    return call


if TYPE_CHECKING:
    from scipy.special import bdtr, betainc, betaincinv, chdtrc, expit, fdtrc, ndtri, stdtr, stdtrit
else:
    bdtr = _deferred("bdtr")
    betainc = _deferred("betainc")
    betaincinv = _deferred("betaincinv")
    chdtrc = _deferred("chdtrc")
    expit = _deferred("expit")
    fdtrc = _deferred("fdtrc")
    ndtri = _deferred("ndtri")
    stdtr = _deferred("stdtr")
    stdtrit = _deferred("stdtrit")
