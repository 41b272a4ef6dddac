"""The dialog that matches the model's columns with those of a file that names them differently."""

from collections.abc import Callable
from difflib import get_close_matches

from PySide6.QtWidgets import QWidget

from tricover.reading.conform import Conformed
from tricover.scoring.policy import Policy
from tricover.scoring.score import missing_columns
from tricover.table.table import name_key
from tricover.text import tr
from tricover_gui.dialogs.column_form import ColumnForm

MAX_GUESSES = 50  # Each guess compares a name with every name in the file, which is slow for a wide table.
MIN_SIMILARITY = 0.7  # This is difflib's ratio, from 0 for unrelated names to 1 for equal ones.


def guessed_mapping(policy: Policy, cases: Conformed) -> dict[str, str]:
    """Map each column that the file lacks to the file's most similar unused name, or to "". The target comes last."""
    missing_names = list(missing_columns(policy, cases))
    target = policy.dataset.schema.target
    if target not in cases.columns:
        missing_names.append(target)

    unused_names = _unused_names_by_key(cases)
    guesses = dict.fromkeys(missing_names, "")
    for missing_name in missing_names[:MAX_GUESSES]:
        matches = get_close_matches(name_key(missing_name), unused_names, n=1, cutoff=MIN_SIMILARITY)
        if matches:
            guesses[missing_name] = unused_names.pop(matches[0])
    return guesses


def _unused_names_by_key(cases: Conformed) -> dict[str, str]:
    """Return the names of the file's columns that match none of the model's, by their `name_key`."""
    matched_keys = {name_key(name) for name in cases.columns}
    unused_names = {}
    for column in cases.source.columns:
        key = name_key(column.name)
        if key not in matched_keys:
            unused_names[key] = column.name
    return unused_names


class MappingDialog(ColumnForm):
    """Asks which of the file's columns holds each missing one, and passes the answers to `use_mapping`."""

    def __init__(
        self,
        parent: QWidget,
        target: str,
        cases: Conformed,
        guesses: dict[str, str],
        use_mapping: Callable[[dict[str, str]], object],
        change_reading: Callable[[], object],
    ) -> None:
        explanation = tr(
            "The model needs these columns, but {file} has none with their names. Choose the matching column for "
            "each. You can leave the target, “{target}”, empty.",
            file=cases.source.name,
            target=target,
        )
        file_columns = tuple(column.name for column in cases.source.columns)
        super().__init__(parent, tr("Match the columns"), explanation, guesses, options=lambda _name: file_columns)
        self._target = target

        options_button = self.add_button(tr("Import options…"), self.reject)
        options_button.clicked.connect(lambda: change_reading())
        self.ok_button = self.add_accept_button(tr("Decide"))
        self.edited.connect(self._enable_ok_if_complete)
        self.accepted.connect(lambda: use_mapping(self._mapping()))
        self._enable_ok_if_complete()

    def _mapping(self) -> dict[str, str]:
        return {model_column: file_column for model_column, file_column in self.values.items() if file_column}

    def _enable_ok_if_complete(self) -> None:
        required_columns = self.values.keys() - {self._target}
        self.ok_button.setEnabled(all(self.values[name] for name in required_columns))
