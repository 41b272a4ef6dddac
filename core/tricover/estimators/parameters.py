"""The estimators' parameters, which follow from the declarations of the settings."""

from dataclasses import field, make_dataclass
from typing import Any

from tricover.settings.docstrings import parameter_default
from tricover.settings.study import Settings, Task


def parameter_keys(task: Task, positional: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Return the keys of the settings that the estimator of this task takes, in the order of its signature."""
    keys = Settings.keys_where(lambda setting: setting.is_parameter and setting.applies_to(task))
    return (*positional, *(key for key in keys if key not in positional))


def parameters_class(task: Task, positional: tuple[str, ...] = ()) -> Any:
    """Return a base class whose `__init__` names and stores each parameter, as `get_params` and `clone` require."""
    defaults = {key: parameter_default(key) for key in parameter_keys(task, positional)}
    defaults["ignore"] = ()
    fields = [(key, Any, field(default=default, kw_only=key not in positional)) for key, default in defaults.items()]
    return make_dataclass("Parameters", fields, eq=False, repr=False, namespace={"__module__": __name__})
