"""The settings of a study. Those of its columns and of cleaning have modules of their own.

Each is declared here and nowhere else. `Setting`, in declaration.py, explains the keywords.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from tricover.settings.base import Frozen
from tricover.settings.cleaning import Cleaning
from tricover.settings.columns import UNTOUCHED, ColumnSettings
from tricover.settings.declaration import Option, Setting
from tricover.settings.declaration import Task as Task
from tricover.settings.field_types import Amount, Auto, Name
from tricover.settings.notation import (
    class_name,
    format_budget,
    format_methods,
    format_share,
    parse_bands,
    parse_capacity,
    parse_k,
    parse_names,
)
from tricover.settings.reading import Reading
from tricover.text import tr

RadiusRule = Literal["own-class", "midpoint", "other-class"]
CapacityBy = Literal["rank", "threshold"]

CURVE_K = 43  # curves and the automatic choice run from K = 1 to this
MAX_K = 500
MAX_BANDS = 60

CurveK = Annotated[int, Field(ge=1, le=CURVE_K)]
Limit = Annotated[float, Field(ge=0, le=1e12)]  # a share of the cases if it is below 1, else a count for each file


class Losses(Frozen):
    """`matrix[a][c]` is the loss of action a when the truth is `classes[c]`: a number, or a formula over the case."""

    classes: tuple[Name, ...]
    actions: tuple[Name, ...] = ()  # none: they are the classes
    matrix: tuple[tuple[Amount | str, ...], ...]
    defer: tuple[Amount | str, ...] | None = None
    gains: bool = False  # the cells are gains, so more is better


class ActionRule(Frozen):
    when: str = ""  # tests such as "grade >= D; income < 20000"; with none it takes every case that is left
    action: Name


def _truth_value_or_text(text: str) -> bool | str:
    return {"true": True, "false": False}.get(text.lower(), text)


class Settings(Frozen):
    version: Literal[1] = 1  # of the settings file's format

    target: Annotated[
        str | None,
        Setting(
            label=lambda: tr("Target"),
            help=lambda: tr("Names the column that you want to predict."),
            option=Option("COLUMN"),
            is_parameter=False,
            names_columns=True,
            has_own_control=True,
        ),
    ] = None

    # Stating the task that `auto` had chosen changes nothing. `Study.serves` asks for a run if it is another task.
    task: Annotated[
        Task | Auto,
        Setting(
            label=lambda: tr("Task"),
            help=lambda: tr("Sets whether the target holds classes (classification) or a number (regression)."),
            effect="display",
            option=Option(),
            is_parameter=False,
            has_own_control=True,
        ),
    ] = "auto"

    # `Study.serves` asks for a run if a method needs a model that was not fitted, or K more neighbours than were found.
    methods: Annotated[
        tuple[str, ...],
        Setting(
            label=lambda: tr("Methods"),
            help=lambda: tr(
                "Lists the codes of the methods to compare. By default, every method that applies is compared."
            ),
            effect="display",
            option=Option("knn,ctk,...", parse=parse_names),
            depends_on_target=True,
            format_value=format_methods,
            has_own_control=True,
        ),
    ] = ()

    k: Annotated[
        Annotated[int, Field(ge=1, le=MAX_K)] | Auto,
        Setting(
            label=lambda: "K",
            help=lambda: tr(
                "Sets how many nearest neighbours vote. With auto, K is chosen to give the lowest loss on the "
                "training data."
            ),
            effect="decisions",
            option=Option(parse=parse_k),
            has_own_control=True,
        ),
    ] = "auto"

    k_range: Annotated[
        tuple[CurveK, CurveK, CurveK],
        Setting(
            label=lambda: tr("Range of K"),
            help=lambda: tr("Gives the first K, the last K and the step between them, for choosing K automatically."),
            effect="decisions",
            has_own_control=True,
        ),
    ] = (1, CURVE_K, 1)

    radius: Annotated[
        RadiusRule,
        Setting(
            label=lambda: tr("Radius rule"),
            help=lambda: tr("Sets how far each cover reaches from its centre."),
            task="classify",
            option=Option(),
            has_own_control=True,
        ),
    ] = "own-class"

    norm: Annotated[
        Literal["euclidean", "manhattan"],
        Setting(
            label=lambda: tr("Distance"),
            help=lambda: tr(
                "Sets how the differences in each column are combined into one distance between two cases."
            ),
            option=Option(),
            has_own_control=True,
        ),
    ] = "euclidean"

    drop_irrelevant: Annotated[
        bool,
        Setting(
            label=lambda: tr("Drop unneeded columns"),
            help=lambda: tr(
                "Drops the columns that add nothing beyond the other columns. Each model judges this on its own "
                "training rows."
            ),
            has_own_control=True,
        ),
    ] = False

    review_budget: Annotated[
        Limit,
        Setting(
            label=lambda: tr("Review budget"),
            help=lambda: tr(
                "Limits how many cases are sent for review, as a share such as 0.1 or as a count. A value of 1 means "
                "no limit."
            ),
            effect="decisions",
            task="classify",
            option=Option("SHARE"),
            depends_on_target=True,
            format_value=format_budget,
            has_own_control=True,
        ),
    ] = 1.0

    reviewer_error: Annotated[
        float,
        Field(ge=0, le=1),
        Setting(
            label=lambda: tr("Reviewer error"),
            help=lambda: tr(
                "Gives the share of reviewed cases in which the reviewer takes a wrong action, such as 0.1."
            ),
            effect="decisions",
            task="classify",
            option=Option("SHARE"),
            depends_on_target=True,
            format_value=format_share,
            has_own_control=True,
        ),
    ] = 0.0

    capacity: Annotated[
        dict[str, Limit],
        Setting(
            label=lambda: tr("Capacity"),
            help=lambda: tr("Limits how many cases may get each action, as a share below 1 or as a count."),
            effect="decisions",
            task="classify",
            refused_in_regression=True,
            depends_on_target=True,
            option=Option("ACTION=LIMIT", parse=parse_capacity, repeatable=True),
            has_own_control=True,
        ),
    ] = Field(default_factory=dict)

    capacity_by: Annotated[
        CapacityBy,
        Setting(
            label=lambda: tr("How limits are applied"),
            help=lambda: tr(
                "Sets whether a limit on an action holds in every file (rank) or only on average (threshold)."
            ),
            effect="decisions",
            task="classify",
            depends_on_target=True,
            has_own_control=True,
        ),
    ] = "rank"

    current: Annotated[
        str | None,
        Setting(
            label=lambda: tr("Today's decisions"),
            help=lambda: tr(
                "Names the column that holds the decisions as they are made today, which the model is compared with."
            ),
            task="classify",
            refused_in_regression=True,
            depends_on_target=True,
            option=Option("COLUMN"),
            names_columns=True,
            is_exported=False,
            has_own_control=True,
        ),
    ] = None

    current_rule: Annotated[
        tuple[ActionRule, ...],
        Setting(
            label=lambda: tr("Today's rule"),
            help=lambda: tr(
                "Lists the rules by which decisions are made today. Each has the keys “when” and “action”."
            ),
            effect="display",
            task="classify",
            refused_in_regression=True,
            depends_on_target=True,
            is_exported=False,
            has_own_control=True,
        ),
    ] = ()

    overrides: Annotated[
        tuple[ActionRule, ...],
        Setting(
            label=lambda: tr("Overrides"),
            help=lambda: tr(
                "Lists the rules that take priority over the model. Each has the keys “when” and “action”."
            ),
            effect="decisions",
            task="classify",
            refused_in_regression=True,
            depends_on_target=True,
            has_own_control=True,
        ),
    ] = ()

    defer_far: Annotated[
        bool,
        Setting(
            label=lambda: tr("Review unfamiliar cases"),
            help=lambda: tr(
                "Sends a case for review if it is unlike any in the training data, provided that review is allowed."
            ),
            effect="decisions",
            task="classify",
            has_own_control=True,
        ),
    ] = True

    class_shares: Annotated[
        dict[str, Annotated[float, Field(gt=0, lt=1)]],
        Setting(
            label=lambda: tr("Class shares in use"),
            help=lambda: tr(
                "Gives the share of each class among new cases (its prior). Set it if the training data was balanced "
                "on purpose."
            ),
            effect="decisions",
            task="classify",
            refused_in_regression=True,
            depends_on_target=True,
            has_own_control=True,
        ),
    ] = Field(default_factory=dict)

    unit: Annotated[
        str,
        Field(max_length=20),
        Setting(
            label=lambda: tr("Unit"),
            help=lambda: tr("Names the unit of the costs, or of a numeric target. It is shown beside the figures."),
            effect="display",
            depends_on_target=True,
            has_own_control=True,
        ),
    ] = ""

    display_names: Annotated[
        dict[str, str],
        Setting(
            label=lambda: tr("Display names"),
            help=lambda: tr("Gives the names that reports show for each class and for review (“defer”)."),
            effect="display",
            task="classify",
            depends_on_target=True,
            has_own_control=True,
        ),
    ] = Field(default_factory=dict)

    protect: Annotated[
        tuple[str, ...],
        Setting(
            label=lambda: tr("Protected columns"),
            help=lambda: tr(
                "Names the columns, such as sex or age, that no model may use. The results are broken down by their "
                "groups."
            ),
            option=Option("COLUMN", repeatable=True),
            names_columns=True,
            is_exported=False,
            has_own_control=True,
        ),
    ] = ()

    favourable_action: Annotated[
        str | None,
        BeforeValidator(class_name),
        Setting(
            label=lambda: tr("Favourable action"),
            help=lambda: tr(
                "Names the action that people hope for, such as approval. Reasons explain why a case did not get it, "
                "and groups are compared on how often they get it."
            ),
            effect="display",
            task="classify",
            refused_in_regression=True,
            depends_on_target=True,
            option=Option("ACTION"),
            has_own_control=True,
        ),
    ] = None

    bands: Annotated[
        dict[str, Annotated[tuple[Amount, ...], Field(max_length=MAX_BANDS)]],
        Setting(
            label=lambda: tr("Bands"),
            help=lambda: tr(
                "Gives, for a numeric column, the values at which each new group begins in the results by group."
            ),
            effect="display",
            option=Option("COLUMN=25,40,65", parse=parse_bands, repeatable=True),
            is_parameter=False,
            names_columns=True,
            is_exported=False,
            has_own_control=True,
        ),
    ] = Field(default_factory=dict)

    split: Annotated[
        Literal["auto", "random"],
        Setting(
            label=lambda: tr("Split"),
            help=lambda: tr(
                "Sets how the rows are split into cross-validation folds. With auto, related rows stay together or in "
                "time order."
            ),
            option=Option(),
            has_own_control=True,
        ),
    ] = "auto"

    seed: Annotated[
        int,
        Field(ge=0, lt=2**32),
        Setting(
            label=lambda: tr("Seed"),
            help=lambda: tr(
                "Fixes the random choice of folds and the breaking of ties, so that a study can be repeated exactly."
            ),
            option=Option("N"),
            has_own_control=True,
        ),
    ] = 0

    folds: Annotated[
        int,
        Field(ge=2, le=1000),
        Setting(
            label=lambda: tr("Folds"),
            help=lambda: tr(
                "Sets the number of cross-validation folds. Each fold is tested with a model trained on other rows."
            ),
            option=Option("N"),
            has_own_control=True,
        ),
    ] = 10

    repeats: Annotated[
        int,
        Field(ge=1, le=100),
        Setting(
            label=lambda: tr("Repeats"),
            help=lambda: tr("Sets how many times the cross-validation is repeated, each time with different folds."),
            option=Option("N"),
            has_own_control=True,
        ),
    ] = 1

    fold_column: Annotated[
        str | None,
        Setting(
            label=lambda: tr("Fold column"),
            help=lambda: tr("Names a column that assigns each row to a fold."),
            option=Option("COLUMN"),
            names_columns=True,
            makes_folds=True,
            is_exported=False,
            has_own_control=True,
        ),
    ] = None

    group_column: Annotated[
        str | None,
        Setting(
            label=lambda: tr("Group column"),
            help=lambda: tr(
                "Names the column that identifies groups of rows, such as a customer number. The model is tested on "
                "both known and new groups."
            ),
            option=Option("COLUMN"),
            names_columns=True,
            makes_folds=True,
            is_exported=False,
            has_own_control=True,
        ),
    ] = None

    groups_recur: Annotated[
        Literal["auto", True, False],
        Setting(
            label=lambda: tr("Groups recur"),
            help=lambda: tr(
                "Sets whether new cases come from groups that are in the training data. With auto, the model handles "
                "both known and new groups, and reports on each."
            ),
            option=Option("auto|true|false", parse=_truth_value_or_text),
            is_exported=False,
            has_own_control=True,
        ),
    ] = "auto"

    time_column: Annotated[
        str | None,
        Setting(
            label=lambda: tr("Time column"),
            help=lambda: tr(
                "Names the column that puts the rows in time order. Each fold is then tested with a model trained on "
                "earlier rows."
            ),
            option=Option("COLUMN"),
            names_columns=True,
            makes_folds=True,
            is_exported=False,
            has_own_control=True,
        ),
    ] = None

    sample: Annotated[
        Annotated[int, Field(ge=10)] | None,
        Setting(
            label=lambda: tr("Stratified sample"),
            help=lambda: tr(
                "Studies a random sample of this many rows, with the same mix of outcomes as the whole table."
            ),
            option=Option("ROWS"),
            has_own_control=True,
        ),
    ] = None

    reading: Annotated[
        Reading,
        Setting(
            label=lambda: tr("Import options"),
            help=lambda: tr("Sets how the file is read, such as its decimal mark, in place of what was detected."),
            has_own_control=True,
        ),
    ] = Field(default_factory=Reading)

    losses: Annotated[
        Losses | None,
        Setting(
            label=lambda: tr("Losses"),
            help=lambda: tr(
                "Gives the loss matrix: the cost of each action (row) for each true class (column). Without it, every "
                "mistake costs 1."
            ),
            effect="decisions",
            task="classify",
            option=Option("LOSS.csv", flag="--loss", parse=Path),
            depends_on_target=True,
            has_own_control=True,
        ),
    ] = None

    cleaning: Annotated[
        Cleaning,
        Setting(
            label=lambda: tr("Cleaning"),
            help=lambda: tr("Chooses which noisy or redundant training rows are removed before the model is fitted."),
            task="classify",
            has_own_control=True,
        ),
    ] = Field(default_factory=Cleaning)

    columns: Annotated[
        dict[str, ColumnSettings],
        Setting(
            label=lambda: tr("Column settings"),
            help=lambda: tr("Holds the settings of each column, under the column's name."),
            has_own_control=True,
        ),
    ] = Field(default_factory=dict)

    @classmethod
    def keys_needing_no_run(cls) -> tuple[str, ...]:
        """Return the keys of the settings that take effect on the predictions of an earlier run."""
        return cls.keys_where(lambda setting: not setting.needs_run)

    @property
    def fold_columns(self) -> dict[str, str]:
        """The settings of FOLD_COLUMNS that are set, each with the column that it names."""
        names = {key: getattr(self, key) for key in FOLD_COLUMNS}
        return {key: name for key, name in names.items() if name is not None}

    @property
    def ks(self) -> range:
        """The values of K that the automatic choice tries, and that the curves show."""
        first, last, step = self.k_range
        return range(min(first, last), max(first, last) + 1, step)

    def column(self, name: str) -> ColumnSettings:
        return self.columns.get(name, UNTOUCHED)

    def is_unused(self, name: str) -> bool:
        """Return whether the column is ignored. One that protects, makes folds or holds decisions never is."""
        named_columns = (self.target, self.current, *self.protect, *self.fold_columns.values())
        return self.column(name).role == "ignored" and name not in named_columns

    def with_columns(self, names: list[str], **changes: Any) -> Self:
        """Return a copy in which the settings of each of these columns have the changes."""
        # Checking a change is slow, and the many columns of a wide table mostly share one object.
        changed_by_id: dict[int, ColumnSettings] = {}
        columns = dict(self.columns)
        for name in names:
            column = self.column(name)
            if id(column) not in changed_by_id:
                changed_by_id[id(column)] = column.changed(**changes)
            columns[name] = changed_by_id[id(column)]
        return self.changed(columns={name: column for name, column in columns.items() if column != UNTOUCHED})

    @property
    def labels(self) -> dict[str, str]:
        """The labels that are set, by the name of their column."""
        return {name: column.label for name, column in self.columns.items() if column.label}

    def with_labels(self, labels: Mapping[str, str]) -> Self:
        """Return a copy that has these labels and no others. With none, it holds only what a run depends on."""
        columns = {}
        for name in (*self.columns, *labels):
            column = self.column(name).model_copy(update={"label": labels.get(name, "")})
            if column != UNTOUCHED:
                columns[name] = column
        return self.model_copy(update={"columns": columns})

    def with_column_names(self, rename: Callable[[str], str | None]) -> Self:
        """Return a copy in which every name of a column is renamed, or is dropped where `rename` returns None."""
        changes: dict[str, Any] = {}
        for key in self.keys_where(lambda setting: setting.names_columns):
            value = getattr(self, key)
            if isinstance(value, tuple):
                distinct_names = dict.fromkeys(rename(name) for name in value)
                changes[key] = tuple(name for name in distinct_names if name is not None)
            elif isinstance(value, dict):
                changes[key] = {rename(name): item for name, item in value.items() if rename(name) is not None}
            elif value is not None:
                changes[key] = rename(value)
        columns = {rename(name): column for name, column in self.columns.items()}
        columns.pop(None, None)
        return self.changed(columns=columns, **changes)


FOLD_COLUMNS = Settings.keys_where(lambda setting: setting.makes_folds)
