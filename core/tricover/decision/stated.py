"""From the settings to `Terms`. Whatever cannot be used is refused here, by the name of its cell or rule."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss, laid_out
from tricover.decision.conditions import parse_tests, passing
from tricover.decision.formulas import parse_formula
from tricover.decision.loss import Loss, SquaredError
from tricover.decision.terms import FREE, Terms, no_room_error
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.settings.study import ActionRule, Losses, Settings
from tricover.table.convert import as_category, as_number
from tricover.table.levels import level_key, places_among
from tricover.table.table import Column, Table
from tricover.text import quoted, tr

MAX_CELLS = 100_000_000  # cases × actions × classes, where the losses depend on the case
FOR_CLASSES = ("capacity", "current", "current_rule", "overrides", "class_shares")

Columns = Mapping[str, Column]  # of new cases, by their training names


@contextmanager
def _naming(where: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{where} {error}") from None


@dataclass(frozen=True)
class _Reader:
    """Looks up the columns that formulas and rules name, in the training table or in new cases."""

    table: Table
    settings: Settings
    new: Columns | None = None

    def column(self, name: str, decides: bool = True) -> Column:
        known = self.table.column(name)
        if known.name == self.settings.target:
            raise InputError(tr("“{name}” is the target, which is not known when a case is decided.", name=known.name))
        if decides and known.name in self.settings.protect:
            raise InputError(tr("“{name}” is protected, so no decision may depend on it.", name=known.name))
        column = known if self.new is None else self.new[known.name]
        return as_number(column) if self.settings.column(known.name).kind == "number" else column

    def numbers(self, name: str) -> Floats:
        if (column := self.column(name)).kind != "number":
            raise InputError(tr("“{name}” holds text, not numbers.", name=column.name))
        return column.values.astype(float, copy=False)


def columns_read(table: Table, settings: Settings) -> tuple[str, ...]:
    """Those that deciding a new case needs for its losses and overrides."""
    losses = settings.losses
    cells = [] if losses is None else [cell for row in (*losses.matrix, losses.defer or ()) for cell in row]
    names = [name for cell in cells if isinstance(cell, str) for name in parse_formula(cell).columns]
    names += [test.name for rule in settings.overrides for test in parse_tests(rule.when)]
    return tuple(dict.fromkeys(table.column(name).name for name in names))


def action_loss_of(
    table: Table,
    settings: Settings,
    classes: tuple[str, ...],
    new: Columns | None = None,
    medians: Floats | None = None,
) -> tuple[ActionLoss, Flags | None]:
    """For every row of the table, or for `new` cases; and the cases for which a formula had no value.

    Such a case takes the formula's median over the table, or else the loss in `medians` (actions, classes).
    """
    is_gain = settings.losses is not None and settings.losses.gains
    actions, grid = laid_out(classes, settings.losses)
    found, gaps = {}, []
    for action, label in np.argwhere(np.frompyfunc(lambda cell: isinstance(cell, str), 1, 1)(grid)).tolist():
        where = tr(
            "The loss of “{action}” when the truth is “{truth}” cannot be used.",
            action=actions[action],
            truth=classes[label],
        )
        with _naming(where):
            formula = parse_formula(grid[action, label])
            values = formula.values(_Reader(table, settings, new).numbers)
            if (blank := np.isnan(values)).any():
                if medians is None:
                    usual = formula.values(_Reader(table, settings).numbers)
                else:
                    usual = -medians[action, label] if is_gain else medians[action, label]
                if np.isnan(usual).all():
                    raise InputError(tr("It has a value in no row."))
                values = np.where(blank, np.nanmedian(usual), values)
                gaps.append(blank)
        grid[action, label], found[action, label] = 0.0, values
    layers = max(map(len, found.values()), default=1)
    if layers * grid.size > MAX_CELLS:
        raise InputError(tr("With formulas, rows × actions × classes may be at most {limit:,}.", limit=MAX_CELLS))
    cells = np.tile(grid.astype(float), (layers, 1, 1))
    for (action, label), values in found.items():
        cells[:, action, label] = values
    titles = {level_key(name): title for name, title in settings.display_names.items() if title.strip()}
    can_defer = settings.losses is not None and settings.losses.defer is not None
    loss = ActionLoss(classes, actions, 0 - cells if is_gain else cells, can_defer, is_gain, settings.unit, titles)
    return loss, np.any(gaps, axis=0) if gaps else None


def refuse_upside_down(loss: ActionLoss) -> None:
    """Gains that were given as losses, or the other way round, would make every decision the worst."""
    decisions = loss.matrix[: loss.defer]
    if loss.actions[: loss.defer] != loss.classes:
        return
    if (np.diag(decisions) > np.where(loss.errors[: loss.defer], decisions, -np.inf).max(axis=0)).all():
        raise InputError(
            tr(
                "For every class, the right decision is the dearest. If the numbers are gains, say so: write “gain” in "
                "the loss file's first cell, or set gains in the losses."
            )
        )


def terms_of(settings: Settings, dataset: Dataset, new: Columns | None = None, medians: Floats | None = None) -> Terms:
    """For every row of the dataset's table, or for `new` cases."""
    table, classes = dataset.table, dataset.schema.classes
    if not classes:
        return _regression_terms(settings)
    loss, estimated = action_loss_of(table, settings, classes, new, medians)
    limits, reader = _limits(settings, loss), _Reader(table, settings, new)
    cases = table.rows if new is None else max((len(column.values) for column in new.values()), default=1)
    forced = _ruled(settings.overrides, loss, reader, cases, decides=True) if settings.overrides else None
    terms = Terms(
        loss,
        limits,
        by_threshold=settings.capacity_by == "threshold",
        defers_far=settings.defer_far and loss.can_defer,
        shares=_shares(settings, classes),
        forced=forced,
        estimated=estimated,
    )
    if new is not None:
        return terms
    refuse_upside_down(loss)
    if len(limits) == len(loss.actions) and terms.rooms(len(dataset.labelled)).sum() < len(dataset.labelled):
        raise no_room_error()
    return replace(terms, current=_current(settings, dataset, loss))


def _regression_terms(settings: Settings) -> Terms:
    if given := [key for key in FOR_CLASSES if getattr(settings, key)]:
        raise InputError(
            tr("The setting “{name}” applies to classes, but the target is read as a number.", name=given[0])
        )
    return Terms(SquaredError(unit=settings.unit))


def action_named(loss: Loss, name: str) -> int:
    for names in (loss.actions, loss.action_titles):
        if (action := places_among([name], names)[0]) >= 0:
            return action
    raise InputError(
        tr("“{name}” is not one of the actions, which are {names}.", name=name, names=quoted(loss.actions, 12))
    )


def _limits(settings: Settings, loss: ActionLoss) -> dict[int, float]:
    """Deferring is always among them, since a tie goes against it."""
    limits = {loss.defer: np.inf if settings.review_budget == 1 else settings.review_budget} if loss.can_defer else {}
    for name, limit in settings.capacity.items():
        with _naming(tr("The capacity of “{action}” cannot be used.", action=name)):
            limits[action_named(loss, name)] = limit
    if odd := [limit for limit in limits.values() if 1 < limit < np.inf and limit % 1]:
        raise InputError(tr("A capacity is a share below 1 or a whole count, not {limit:g}.", limit=odd[0]))
    return limits


def _ruled(rules: tuple[ActionRule, ...], loss: Loss, reader: _Reader, cases: int, decides: bool) -> Ints:
    """The action of the first rule that each case passes, or FREE."""
    actions = np.full(cases, FREE, np.int16)
    for rule in rules[::-1]:
        with _naming(tr("The rule “{test}” cannot be used.", test=rule.when or rule.action)):
            passes = np.ones(cases, bool)
            for test in parse_tests(rule.when):
                passes &= passing(reader.column(test.name, decides), test)
            actions[passes] = action_named(loss, rule.action)
    return actions


def _current(settings: Settings, dataset: Dataset, loss: ActionLoss) -> Ints | None:
    table = dataset.table
    if settings.current is not None and settings.current_rule:
        raise InputError(tr("Give today's decisions either as a column or as a rule, not both."))
    if settings.current is not None:
        column = as_category(table.column(settings.current))
        with _naming(tr("Today's decisions in “{name}” cannot be used.", name=column.name)):
            actions = np.array([*(action_named(loss, level) for level in column.levels), FREE])[
                column.values.astype(int)
            ]
    elif settings.current_rule:
        actions = _ruled(settings.current_rule, loss, _Reader(table, settings), table.rows, decides=False)
        unnamed = set(range(loss.defer)) - {action_named(loss, rule.action) for rule in settings.current_rule}
        if len(unnamed) == 1:  # “refuse if …” leaves no doubt about the others
            actions[actions == FREE] = unnamed.pop()
    else:
        return None
    for row in dataset.labelled[actions[dataset.labelled] == FREE][:1]:
        raise InputError(tr("Today's rule gives row {row:,} no action. Every case needs one.", row=row + 1))
    return np.asarray(actions)


def _shares(settings: Settings, classes: tuple[str, ...]) -> Floats | None:
    """One class may be left out, and takes the rest."""
    if not settings.class_shares:
        return None
    shares, named = np.full(len(classes), np.nan), places_among(list(settings.class_shares), classes)
    shares[named] = list(settings.class_shares.values())
    if np.isnan(shares).sum() == 1:
        shares[np.isnan(shares)] = 1 - np.nansum(shares)
    if min(named) < 0 or not (shares > 0).all() or abs(shares.sum() - 1) > 0.011:
        raise InputError(tr("The class shares in use must be for {names}, and add up to 1.", names=quoted(classes, 12)))
    return np.asarray(shares / shares.sum())


def losses_of(loss: ActionLoss) -> Losses:
    """The settings that give an average case of `loss`."""
    rows = tuple(tuple(row) for row in (0 - loss.matrix if loss.is_gain else loss.matrix).tolist())
    named = () if loss.actions[: loss.defer] == loss.classes else loss.actions[: loss.defer]
    defer = rows[-1] if loss.can_defer else None
    return Losses(classes=loss.classes, actions=named, matrix=rows[: loss.defer], defer=defer, gains=loss.is_gain)
