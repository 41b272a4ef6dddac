"""Changing the target or its task, together with the settings that depend on them."""

from tricover.settings.cleaning import Cleaning
from tricover.settings.study import Settings, Task
from tricover_gui.view_models.loss_draft import without_decisions


def with_target(settings: Settings, new_target: str) -> Settings:
    """Return the settings with this target, and without those that cannot apply to it."""
    if new_target == settings.target:
        return settings
    # The target can neither make the folds nor be protected.
    cleared_fold_columns = {key: None for key, name in settings.fold_columns.items() if name == new_target}
    protected_columns = tuple(name for name in settings.protect if name != new_target)
    settings = without_decisions(settings)
    return settings.changed(target=new_target, task="auto", protect=protected_columns, **cleared_fold_columns)


def with_task(settings: Settings, old_task: Task, new_task: str) -> Settings:
    """Return the settings with a new task, which may be "auto", and without those that belong to the old one."""
    was_regression = old_task == "regress"
    is_regression = new_task == "regress"
    if is_regression and not was_regression:
        settings = without_decisions(settings).changed(cleaning=Cleaning())
    elif was_regression and not is_regression:
        settings = settings.changed(methods=())
    return settings.changed(task=new_task)
