"""Every method there is. Each file of `catalogue` registers its own when it is imported."""

import copyreg
from collections.abc import Callable, Iterable

from tricover.errors import InputError
from tricover.learners.learner import Learner
from tricover.methods.method import Method
from tricover.plugins import import_modules_of
from tricover.settings.study import Settings, Task
from tricover.text import quoted, tr

_REGISTERED: list[Method] = []


def register(*methods: Method) -> None:
    _REGISTERED.extend(methods)


def _registered() -> list[Method]:
    import_modules_of("tricover.methods.catalogue")
    return _REGISTERED


def all_methods(task: Task | None = None) -> dict[str, Method]:
    """Return the methods by name, in the order of lists. Without a task, `knn` is the one for classes."""
    methods: dict[str, Method] = {}
    for method in sorted(_registered(), key=lambda method: (method.position, method.task)):
        if task in (None, method.task):
            methods.setdefault(method.name, method)
    return methods


def _method_named(name: str, task: Task) -> Method:
    return all_methods(task)[name]


def _pickled_by_name(method: Method) -> tuple[Callable[[str, Task], Method], tuple[str, Task]]:
    """Let joblib or multiprocessing pass a study's result on, although a method's title and help are lambdas."""
    return _method_named, (method.name, method.task)


copyreg.pickle(Method, _pickled_by_name)


def learners_named(names: Iterable[str]) -> list[type[Learner]]:
    learners = {method.learner.name: method.learner for method in _registered() if method.learner is not None}
    return [learners[name] for name in names]


def methods_of(learner: type[Learner], task: Task) -> list[Method]:
    """Return the methods that share this learner's fit."""
    return [method for method in all_methods(task).values() if method.learner is learner]


def methods_keeping_directions(task: Task) -> tuple[str, ...]:
    """Return the names of the methods that obey the setting `monotone_toward`."""
    return tuple(name for name, method in all_methods(task).items() if method.keeps_directions)


def applicable_methods(settings: Settings, task: Task) -> dict[str, Method]:
    """Return the methods that can run with these settings."""
    return {name: method for name, method in all_methods(task).items() if not method.obstacle(settings)}


def chosen_methods(settings: Settings, task: Task) -> dict[str, Method]:
    """Return the methods to run, which always include the baselines. A method that cannot run is refused."""
    for name in settings.methods:
        _check_method(name, settings, task)
    return {
        name: method
        for name, method in applicable_methods(settings, task).items()
        if method.is_baseline or not settings.methods or name in settings.methods
    }


def _check_method(name: str, settings: Settings, task: Task) -> None:
    known = all_methods()
    if name not in known:
        raise InputError(
            tr("There is no method “{name}”. The methods are {names}.", name=name, names=quoted(known, 30))
        )
    method = all_methods(task).get(name)
    if method is None and task == "regress":
        raise InputError(tr("{method} is for classification, but the target is read as a number.", method=name))
    if method is None:
        raise InputError(tr("{method} is for regression, but the target is read as classes.", method=name))
    obstacle = method.obstacle(settings)
    if obstacle:
        raise InputError(obstacle)
