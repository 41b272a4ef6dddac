"""The Data step's list of suggestions: what deserves the user's attention in the table, and what to do about it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from tricover.settings.reading import ColumnReading
from tricover.settings.study import Settings
from tricover.studies.profile import Profile
from tricover.table.numbers import format_number
from tricover.table.orders import Shape
from tricover.text import quoted, tr
from tricover.views.reliance import unneeded_sentences
from tricover_gui.view_models.attribute_list import with_role
from tricover_gui.view_models.directions import offer_text, undeclared, with_directions
from tricover_gui.view_models.extents import Extent
from tricover_gui.view_models.outline import Outline

MAX_COLUMNS_NAMED = 4
MAX_LEVELS_NAMED = 5
QUOTED_NAME = re.compile("“([^”]*)”")  # Notices quote the names of columns in this way, in every language.

# A column that dwarfs all the others is often one that is recorded only afterwards, such as the length of a call.
DOMINANCE_RATIO = 2  # of its relevance to that of the runner-up
MIN_COLUMNS_TO_DOMINATE = 5


@dataclass(frozen=True)
class Suggestion:
    """A few sentences with a button. The button makes the `change`, or else selects the `columns`."""

    topic: str  # It tells the kinds of suggestion apart, in any language.
    text: str
    button: str = ""  # If it is empty, there is nothing to press.
    change: Callable[[Settings], Settings] | None = None
    columns: tuple[str, ...] = ()
    is_warning: bool = False
    confirmation: str = ""  # It says what the `change` has done.


def leak_suggestions(profile: Profile) -> Iterator[Suggestion]:
    """Ask whether the columns that predict suspiciously well are known in time."""
    for name in profile.leaks:
        text = tr(
            "“{name}” almost gives the target away, which is a sign of leakage. If it is not yet known when you "
            "decide, ignore it, or the results will be too good to be true.",
            name=name,
        )
        yield _warning_to_ignore("leak", text, name)

    dominant_name = _dominant_column(profile.relevance)
    names_the_groups = dominant_name == profile.dataset.group_column  # the study tests new groups separately
    if dominant_name is not None and not names_the_groups and not profile.leaks:
        text = tr(
            "“{name}” is by far the strongest predictor. Is it already known when you decide? If it is recorded only "
            "afterwards, ignore it, or the results will be too good to be true.",
            name=dominant_name,
        )
        yield _warning_to_ignore("dominant", text, dominant_name)


def _warning_to_ignore(topic: str, text: str, name: str) -> Suggestion:
    change = partial(with_role, names=[name], role="ignored")
    confirmation = tr("“{name}” is now ignored.", name=name)
    return Suggestion(topic, text, tr("Ignore this column"), change, is_warning=True, confirmation=confirmation)


def _dominant_column(relevance: Mapping[str, float]) -> str | None:
    if len(relevance) < MIN_COLUMNS_TO_DOMINATE:
        return None
    first, second, *_ = sorted(relevance, key=lambda name: -relevance[name])
    return first if relevance[first] > DOMINANCE_RATIO * relevance[second] else None


def order_suggestions(settings: Settings, outline: Outline, extents: Mapping[str, Extent]) -> Iterator[Suggestion]:
    """Offer a cyclic or an ordered category table for the predictors whose levels look that way."""
    cycles = {}
    orders = {}
    for name, extent in extents.items():
        if extent.cycle and _has_automatic_distance(name, settings, outline):
            cycles[name] = extent.cycle
        elif extent.order and _has_automatic_distance(name, settings, outline):
            orders[name] = extent.order

    if cycles:
        name, levels = next(iter(cycles.items()))
        text = tr(
            "“{name}” looks cyclic. Treat “{last}” as next to “{first}”?", name=name, last=levels[-1], first=levels[0]
        )
        change = partial(_with_tables, shape="cyclic", levels_by_column=cycles)
        text += _other_columns(list(cycles))
        confirmation = tr("The levels of {names} now form a cycle.", names=quoted(cycles, MAX_COLUMNS_NAMED))
        yield Suggestion("cyclic", text, tr("Treat as a cycle"), change, confirmation=confirmation)
    if orders:
        name, levels = next(iter(orders.items()))
        text = tr(
            "The levels of “{name}” look ordered: {levels}. Treat adjacent levels as more alike?",
            name=name,
            levels=quoted(levels, MAX_LEVELS_NAMED),
        )
        change = partial(_with_tables, shape="ordered", levels_by_column=orders)
        text += _other_columns(list(orders))
        confirmation = tr("The levels of {names} are now ordered.", names=quoted(orders, MAX_COLUMNS_NAMED))
        yield Suggestion("ordered", text, tr("Treat as ordered"), change, confirmation=confirmation)


def _has_automatic_distance(name: str, settings: Settings, outline: Outline) -> bool:
    column_settings = settings.column(name)
    is_automatic = column_settings.table == "auto" and column_settings.scaling == "auto"
    return outline.roles[name] == "attribute" and is_automatic and column_settings.kind in ("auto", "category")


def _other_columns(names: Sequence[str]) -> str:
    if len(names) == 1:
        return ""
    return " " + tr("The same goes for {names}.", names=quoted(names[1:], MAX_COLUMNS_NAMED))


def _with_tables(settings: Settings, shape: Shape, levels_by_column: Mapping[str, tuple[str, ...]]) -> Settings:
    for name, levels in levels_by_column.items():
        settings = settings.with_columns([name], kind="category", table=shape, levels=levels)
    return settings


def direction_suggestions(
    settings: Settings, outline: Outline, clear_directions: Mapping[str, str]
) -> Iterator[Suggestion]:
    """Offer the directions that the last run's model clearly follows, as monotonic constraints."""
    classes = list(outline.class_sizes)
    directions = undeclared(clear_directions, settings, classes)
    if directions:
        change = partial(with_directions, directions=directions, task=outline.task)
        text = offer_text(directions, classes)
        confirmation = tr("The next run will enforce these directions.")
        yield Suggestion("directions", text, tr("Enforce these directions"), change, confirmation=confirmation)


def unneeded_suggestions(settings: Settings, profile: Profile) -> Iterator[Suggestion]:
    """Offer to drop the uninformative and the redundant columns.

    The named columns are not simply ignored. They were selected on all rows, so ignoring them would leak the held-out
    rows into the next estimate. Instead, each fold selects columns on its own training rows.
    """
    uninformative, redundant = profile.unneeded
    sentences = unneeded_sentences(uninformative, redundant, MAX_COLUMNS_NAMED)
    if sentences and not settings.drop_irrelevant:
        text = "\n".join(sentences)
        confirmation = tr("The next run will drop the unneeded columns.")
        yield Suggestion("unneeded", text, tr("Drop unneeded columns"), _dropping_unneeded, confirmation=confirmation)


def _dropping_unneeded(settings: Settings) -> Settings:
    return settings.changed(drop_irrelevant=True)


def missing_code_suggestions(profile: Profile, notices: Sequence[str]) -> Iterator[Suggestion]:
    """Offer to read the probable missing-value codes as missing, unless one of the `notices` already names them."""
    for name, numbers in profile.missing_codes.items():
        codes = tuple(format_number(number) for number in numbers)
        if any(name in notice and codes[0] in notice for notice in notices):
            continue
        text = tr(
            "In “{name}”, {codes} may be a code for a missing value. So far, it counts as a number.",
            name=name,
            codes=quoted(codes),
        )
        confirmation = tr("In “{name}”, {codes} is now read as missing.", name=name, codes=quoted(codes))
        change = partial(_with_missing_codes, name=name, codes=codes)
        yield Suggestion("missing code", text, tr("Treat as missing"), change, confirmation=confirmation)


def _with_missing_codes(settings: Settings, name: str, codes: tuple[str, ...]) -> Settings:
    reading = settings.reading
    column_reading = reading.columns.get(name, ColumnReading())
    column_reading = column_reading.changed(missing=(*column_reading.missing, *codes))
    return settings.changed(reading=reading.changed(columns={**reading.columns, name: column_reading}))


def code_suggestions(profile: Profile) -> Iterator[Suggestion]:
    """Point out the columns of whole numbers that are read as codes, since the user may know that they are amounts."""
    for name in profile.read_as_codes:
        text = tr(
            "The numbers in “{name}” are read as codes, because their order says little about the target. Are "
            "they amounts or counts instead?",
            name=name,
        )
        confirmation = tr("“{name}” is now read as numbers.", name=name)
        change = partial(Settings.with_columns, names=[name], kind="number")
        yield Suggestion("codes", text, tr("Treat as numbers"), change, confirmation=confirmation)


def notice_suggestions(notices: Sequence[str], outline: Outline) -> Iterator[Suggestion]:
    """Pass on the notices. One that names columns gets a button that shows them."""
    for notice in notices:
        names = tuple(dict.fromkeys(name for name in QUOTED_NAME.findall(notice) if name in outline.roles))
        if not names:
            yield Suggestion("notice", notice)
            continue
        button = tr("Show the column") if len(names) == 1 else tr("Show the columns")
        yield Suggestion("notice", notice, button, columns=names)
