"""Finding the modules that register themselves when they are imported: methods, and kinds of column."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules


@cache
def import_modules_of(package_name: str) -> None:
    """Import every module of a package, so that adding a file to it is enough."""
    package = import_module(package_name)
    for module in iter_modules(package.__path__):
        import_module(f"{package_name}.{module.name}")
