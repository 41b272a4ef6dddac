"""What a field of the settings says about itself, besides its type and its default.

Each field carries one `Setting` in its `Annotated` metadata. The option of `tricover study`, the estimators' parameter,
the words in Runs and the window's plain control all follow from it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

Task = Literal["classify", "regress"]
Effect = Literal["run", "decisions", "display"]
LazyText = Callable[[], str]  # it is called when it is shown, since the language is chosen after this is imported


@dataclass(frozen=True)
class Option:
    """An option of `tricover study`. Whatever is left out follows from the setting's key and type."""

    metavar: str | None = None
    flag: str | None = None
    parse: Callable[[str], object] | None = None
    repeatable: bool = False


@dataclass(frozen=True, kw_only=True)
class Setting:
    """The description of one setting.

    Attributes
    ----------
    label : callable
        Its name in Runs and in the window.
    help : callable
        One sentence, for `--help`, the docstrings and the tooltip of a plain control.
    effect : {"run", "decisions", "display"}
        What another value takes: a new run, new decisions from the same run, or only another view of the same
        decisions. A setting of cleaning always needs a new run, and so does a column's, except for its label.
    task : {"classify", "regress"} or None
        The only task that it applies to, or None for both. Only that task's estimator has the parameter.
    refused_in_regression : bool
        A regression stops with a message if it is set. Otherwise a regression ignores a setting for classes.
    option : Option or None
        Its option in `tricover study`, if it has one.
    is_parameter : bool
        Whether the estimators take it.
    names_columns : bool
        It holds the name of a column, or several names, which may be the keys of a dict. They are matched in any
        letter case, and are dropped when the column is gone.
    makes_folds : bool
        It names a column that the folds follow. Only a group column and a time column can be set together.
    depends_on_target : bool
        The window resets it when another target or task is chosen.
    is_exported : bool
        An exported model keeps it. False for what only the study needs.
    has_own_control : bool
        The window has a control that was made for it. Otherwise it gets a plain one.
    format_value : callable or None
        Puts a value into words for Runs. If it returns None, the usual words are used.
    """

    label: LazyText
    help: LazyText
    effect: Effect = "run"
    task: Task | None = None
    refused_in_regression: bool = False
    option: Option | None = None
    is_parameter: bool = True
    names_columns: bool = False
    makes_folds: bool = False
    depends_on_target: bool = False
    is_exported: bool = True
    has_own_control: bool = False
    format_value: Callable[[Any], str | None] | None = None

    @property
    def needs_run(self) -> bool:
        return self.effect == "run"

    def applies_to(self, task: Task) -> bool:
        return self.task is None or self.task == task
