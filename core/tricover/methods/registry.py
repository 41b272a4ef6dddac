"""Every method there is. Each file of `catalogue` registers its own when it is imported."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from tricover.errors import InputError
from tricover.methods.method import Method
from tricover.methods.model import Family
from tricover.settings.study import Settings, Task
from tricover.text import quoted, tr

_REGISTERED: list[Method] = []


def register(*methods: Method) -> None:
    _REGISTERED.extend(methods)


@cache
def _load_catalogue() -> None:
    catalogue = import_module("tricover.methods.catalogue")
    for module in iter_modules(catalogue.__path__):
        import_module(f"{catalogue.__name__}.{module.name}")


def all_methods(task: Task | None = None) -> dict[str, Method]:
    """By name, in the order of lists. Without a task, a name that serves both stands for its classes' method."""
    _load_catalogue()
    found: dict[str, Method] = {}
    for method in sorted(_REGISTERED, key=lambda method: (method.position, method.task)):
        if task in (None, method.task):
            found.setdefault(method.name, method)
    return found


def families_named(names: Iterable[str]) -> list[Family[Any]]:
    _load_catalogue()
    known = {method.family.name: method.family for method in _REGISTERED if method.family is not None}
    return [known[name] for name in names]


def applicable_methods(settings: Settings, task: Task) -> dict[str, Method]:
    return {name: method for name, method in all_methods(task).items() if not method.obstacle(settings)}


def chosen_methods(settings: Settings, task: Task) -> dict[str, Method]:
    """The methods to run, always with the baselines."""
    known, of_task = all_methods(), all_methods(task)
    for name in settings.methods:
        if name not in known:
            raise InputError(tr("There is no method “{name}”. There are {names}.", name=name, names=quoted(known, 30)))
        if name not in of_task and task == "regress":
            raise InputError(tr("{method} decides classes, but the target is read as a number.", method=name))
        if name not in of_task:
            raise InputError(tr("{method} predicts a number, but the target is read as classes.", method=name))
        if obstacle := of_task[name].obstacle(settings):
            raise InputError(obstacle)
    return {
        name: method
        for name, method in applicable_methods(settings, task).items()
        if not settings.methods or name in settings.methods or method.family is None
    }
