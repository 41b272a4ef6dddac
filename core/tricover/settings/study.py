"""The settings of a study."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field

from tricover.settings.base import Frozen
from tricover.settings.reading import Reading

Scaling = Literal["auto", "min-max", "z-score", "robust", "rank", "none"]
TableKind = Literal["auto", "equal", "ordered", "cyclic", "custom", "learned"]
RadiusRule = Literal["own-class", "midpoint", "other-class"]
DatePart = Literal["month", "weekday", "hour"]
Task = Literal["classify", "regress"]
Auto = Literal["auto"]

CURVE_K = 43  # curves and the automatic choice run from K = 1 to this
MAX_K = 500
FOLD_COLUMNS = ("fold_column", "group_column", "time_column")  # at most one of these settings is set

Amount = Annotated[float, Field(ge=-1e15, le=1e15)]


class ColumnSettings(Frozen):
    role: Literal["auto", "attribute", "ignored"] = "auto"
    kind: Literal["auto", "number", "category"] = "auto"
    scaling: Scaling = "auto"
    table: TableKind = "auto"
    levels: tuple[str, ...] = ()  # the order of an ordered, cyclic or custom table
    distances: tuple[tuple[Amount, ...], ...] = ()  # a custom table, in that order
    weight: Annotated[float, Field(ge=0, le=1e9)] | Auto = "auto"
    date_parts: tuple[DatePart, ...] = ()  # each becomes a cyclic attribute
    day_first: bool | None = None  # settles dates such as 01/02/2024


UNTOUCHED = ColumnSettings()


class Losses(Frozen):
    """`matrix[a][c]` is the loss of deciding `classes[a]` when the truth is `classes[c]`."""

    classes: tuple[str, ...]
    matrix: tuple[tuple[Amount, ...], ...]
    defer: tuple[Amount, ...] | None = None


class Cleaning(Frozen):
    tomek: Literal["off", "both", "larger-class"] = "off"
    rounds: Annotated[int, Field(ge=1)] | Auto = "auto"  # auto: until no link is left
    subset: Literal["off", "batch", "hart"] = "off"


class Settings(Frozen):
    version: Literal[1] = 1
    target: str | None = None
    task: Task | Auto = "auto"
    methods: tuple[str, ...] = ()  # none: every method that applies
    k: Annotated[int, Field(ge=1, le=MAX_K)] | Auto = "auto"
    radius: RadiusRule = "own-class"
    review_budget: Annotated[float, Field(ge=0, le=1)] = 1.0  # the largest share of cases to defer
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    folds: Annotated[int, Field(ge=2, le=1000)] = 10
    repeats: Annotated[int, Field(ge=1, le=100)] = 1
    fold_column: str | None = None
    group_column: str | None = None
    time_column: str | None = None
    sample: Annotated[int, Field(ge=10)] | None = None  # study a stratified sample of this many rows
    reading: Reading = Field(default_factory=Reading)
    losses: Losses | None = None  # None: every mistake costs 1
    cleaning: Cleaning = Field(default_factory=Cleaning)
    columns: dict[str, ColumnSettings] = Field(default_factory=dict)

    @property
    def fold_columns(self) -> dict[str, str]:
        """Those of FOLD_COLUMNS that are set."""
        return {key: name for key in FOLD_COLUMNS if (name := getattr(self, key)) is not None}

    def column(self, name: str) -> ColumnSettings:
        return self.columns.get(name, UNTOUCHED)

    def with_columns(self, names: list[str], **changes: Any) -> Self:
        columns = self.columns | {name: self.column(name).changed(**changes) for name in names}
        return self.changed(columns={name: column for name, column in columns.items() if column != UNTOUCHED})
