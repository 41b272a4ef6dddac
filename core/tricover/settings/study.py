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

# Another value of any of these needs no new search.
DECIDING = (
    *("losses", "k", "k_range", "methods", "task", "review_budget", "capacity", "capacity_by", "current_rule"),
    *("overrides", "defer_far", "class_shares", "unit", "display_names"),
)

CurveK = Annotated[int, Field(ge=1, le=CURVE_K)]
Limit = Annotated[float, Field(ge=0, le=1e12)]  # a share of the cases if it is below 1, else a count for each file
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
    """`matrix[a][c]` is the loss of action a when the truth is `classes[c]`: a number, or a formula over the case."""

    classes: tuple[str, ...]
    actions: tuple[str, ...] = ()  # none: they are the classes
    matrix: tuple[tuple[Amount | str, ...], ...]
    defer: tuple[Amount | str, ...] | None = None
    gains: bool = False  # the cells are gains, so more is better


class ActionRule(Frozen):
    when: str = ""  # tests such as "grade >= D; income < 20000"; with none it takes every case that is left
    action: str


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
    k_range: tuple[CurveK, CurveK, CurveK] = (1, CURVE_K, 1)  # first, last and step of the automatic choice
    radius: RadiusRule = "own-class"
    norm: Literal["euclidean", "manhattan"] = "euclidean"
    drop_irrelevant: bool = False  # each fit leaves out the attributes that tell its own training rows nothing
    review_budget: Limit = 1.0  # the capacity of deferring, except that 1 is no limit
    capacity: dict[str, Limit] = Field(default_factory=dict)  # by action
    capacity_by: Literal["rank", "threshold"] = "rank"
    current: str | None = None  # the column of today's decisions
    current_rule: tuple[ActionRule, ...] = ()  # or the rule that makes them
    overrides: tuple[ActionRule, ...] = ()
    defer_far: bool = True
    class_shares: dict[str, Annotated[float, Field(gt=0, lt=1)]] = Field(default_factory=dict)  # in use
    unit: Annotated[str, Field(max_length=20)] = ""
    display_names: dict[str, str] = Field(default_factory=dict)  # of classes, and of "defer"
    protect: tuple[str, ...] = ()
    split: Literal["auto", "random"] = "auto"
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

    @property
    def ks(self) -> range:
        """Those that the automatic choice tries, and the curves show."""
        first, last, step = self.k_range
        return range(min(first, last), max(first, last) + 1, step)

    def column(self, name: str) -> ColumnSettings:
        return self.columns.get(name, UNTOUCHED)

    def with_columns(self, names: list[str], **changes: Any) -> Self:
        columns = self.columns | {name: self.column(name).changed(**changes) for name in names}
        return self.changed(columns={name: column for name, column in columns.items() if column != UNTOUCHED})
