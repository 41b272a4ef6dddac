"""An encoder turns one column of a table into attributes. There is one class for each kind of column.

A new kind needs one file in `features/kinds`, which subclasses `Encoder` and calls `register_encoder`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from tricover.arrays import Floats
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.features.training_target import TrainingTarget
from tricover.plugins import import_modules_of
from tricover.settings.columns import ColumnSettings
from tricover.table.calendar import holds_dates
from tricover.table.table import Column
from tricover.text import quoted, tr


@dataclass(frozen=True, eq=False)
class Encoder(ABC):
    """A transformer of one column, as in scikit-learn, except that `fit` returns a fitted copy.

    A subclass is a dataclass with `@record`, since it is saved with the model.
    """

    kind: ClassVar[str]  # the value of the setting `columns.NAME.kind` that asks for it
    is_selectable: ClassVar[bool] = True  # whether that setting may name it
    priority: ClassVar[int] = 0  # of the kinds that accept a column, the one with the highest gets it
    # Whether `fit` learns anything. If so, each fold fits it again, on that fold's training rows alone.
    learns: ClassVar[bool] = False
    is_stored_in_folds: ClassVar[bool] = True  # a large one is not saved with each fold, but fitted again when needed

    column: str
    settings: ColumnSettings

    @staticmethod
    @abstractmethod
    def title() -> str:
        """The name of this kind in the window."""

    @classmethod
    @abstractmethod
    def accepts(cls, column: Column) -> bool:
        """Whether a column whose kind is `auto` is of this kind."""

    @classmethod
    def for_column(cls, column: Column, settings: ColumnSettings) -> Self:
        """Return an encoder that is not yet fitted, or refuse a column that cannot be of this kind.

        It is shown every row, so it may only settle how cells are spelled. Anything statistical belongs in `fit`.
        """
        return cls(column.name, settings)

    @property
    @abstractmethod
    def attributes(self) -> tuple[Attribute, ...]:
        """The attributes that `transform` gives. Once fitted, there are equally many in every fold."""

    def fit(self, column: Column, target: TrainingTarget) -> Self:
        """Return a copy that has learned from the training rows' cells and their target, and from nothing else."""
        return self

    @abstractmethod
    def transform(self, column: Column) -> Floats:
        """Return the values (rows, attributes) of training rows or new cases. No row may depend on another."""


_ENCODERS: dict[str, type[Encoder]] = {}


def register_encoder(encoder: type[Encoder]) -> None:
    _ENCODERS[encoder.kind] = encoder


def all_encoders() -> dict[str, type[Encoder]]:
    """Return every kind of encoder, by the name of its kind."""
    import_modules_of("tricover.features.kinds")
    return _ENCODERS


def selectable_encoders() -> dict[str, type[Encoder]]:
    """Return the kinds that the setting `columns.NAME.kind` may name."""
    return {kind: encoder for kind, encoder in sorted(all_encoders().items()) if encoder.is_selectable}


def encoder_named(kind: str, column_name: str) -> type[Encoder]:
    """Return the encoder that a column's `kind` setting asks for, or refuse the setting."""
    encoders = selectable_encoders()
    if kind not in encoders:
        raise InputError(
            tr(
                "The setting “columns.{name}.kind” cannot be “{kind}”. The kinds of column are {kinds}.",
                name=column_name,
                kind=kind,
                kinds=quoted(["auto", *encoders]),
            )
        )
    return encoders[kind]


def detected_encoder(column: Column) -> type[Encoder] | None:
    """Return the encoder for a column whose kind is `auto`, if any accepts it."""
    accepting = [encoder for encoder in all_encoders().values() if encoder.accepts(column)]
    return max(accepting, key=lambda encoder: encoder.priority, default=None)


def encoder_class_for(column: Column, settings: ColumnSettings) -> type[Encoder]:
    """Return the kind of encoder for a column that is to be an attribute."""
    if settings.date_parts:
        return all_encoders()["date-parts"]
    if settings.kind != "auto":
        return encoder_named(settings.kind, column.name)
    if column.kind == "number" and (settings.monotone_toward is not None or settings.scaling != "auto"):
        return all_encoders()["number"]  # such numbers are a quantity, however much they look like codes
    if settings.day_first is not None and holds_dates(column):  # the setting settles dates that none would accept
        return all_encoders()["date"]
    return detected_encoder(column) or all_encoders()["category"]
