"""What the settings mean for the open table. It takes a look at every row, so workers find it out."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from core.data.convert import as_category
from core.data.dates import is_date
from core.data.orders import MONTHS, Shape, suggested_order
from core.data.table import Table
from core.errors import InputError
from core.progress import advance
from core.settings import Settings
from core.study.profile import Profile, profile_of
from core.study.schema import Role, column_roles, target_classes, target_column
from gui.document import Document

PROFILE_PAUSE_MS = 250


@dataclass(frozen=True)
class ColumnFacts:
    missing: int
    is_date: bool
    shape: Shape | None  # the table that the names of its levels suggest


@dataclass(frozen=True, eq=False)
class Outline:
    """The quick part."""

    table: Table
    target: str | None
    facts: dict[str, ColumnFacts]
    roles: dict[str, Role]
    class_sizes: dict[str, int]  # in the order of the loss grid; none for a regression or a target that cannot be used
    problem: str  # why the target cannot be used

    @property
    def is_regression(self) -> bool:
        return not self.class_sizes and not self.problem


def outline_of(table: Table, settings: Settings, earlier: Outline | None) -> Outline:
    facts = earlier.facts if earlier and earlier.table is table else _facts(table)
    roles = column_roles(table, settings)
    try:
        sizes = {}
        if classes := target_classes(table, settings):
            codes = as_category(target_column(table, settings)).values.astype(np.intp)
            sizes = dict(zip(classes, np.bincount(codes + 1, minlength=len(classes) + 1)[1:].tolist(), strict=True))
        if len(sizes) == 2:  # the larger first, as in the results; many classes are easier to find in sorted order
            sizes = dict(sorted(sizes.items(), key=lambda item: -item[1]))
    except InputError as error:
        return Outline(table, settings.target, facts, roles, {}, str(error))
    return Outline(table, settings.target, facts, roles, sizes, "")


def _facts(table: Table) -> dict[str, ColumnFacts]:
    facts = {}
    for column in table.columns:
        advance()
        suggestion = suggested_order(column.levels) if 2 < len(column.levels) <= len(MONTHS) else None
        facts[column.name] = ColumnFacts(int(column.missing.sum()), is_date(column), suggestion and suggestion[0])
    return facts


class Survey(QObject):
    """`outline` may lag behind the settings for a moment, but is never of another table or target."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.outline: Outline | None = None
        self.profile: Profile | None = None
        self.problem = ""  # why there is no profile
        self._outlined: object = None
        self._profiled: object = None
        self._timer = QTimer(self, singleShot=True, interval=PROFILE_PAUSE_MS)
        self._timer.timeout.connect(self._measure)
        document.opened.connect(self._forget)
        document.settings_changed.connect(self._follow)
        document.jobs.busy_changed.connect(self._give_way)

    @property
    def is_measuring(self) -> bool:
        return self.profile is None and not self.problem

    @property
    def notices(self) -> tuple[str, ...]:
        assert self._document.project is not None
        measured = self.profile.notices if self.profile else ()
        return tuple(dict.fromkeys((*self._document.project.table.notices, *measured)))

    def _forget(self) -> None:
        self.outline = self._outlined = self._profiled = None

    def _follow(self) -> None:
        assert self._document.project is not None
        table, settings, earlier = self._document.project.table, self._document.settings, self.outline
        folds = (settings.fold_column, settings.group_column, settings.time_column)
        basis = (table, settings.target, settings.task, settings.columns, folds, settings.seed)
        if basis != self._profiled:
            self._document.background.cancel("profile")
            self._profiled, self.profile, self.problem = basis, None, ""
            self._timer.start()
        if (outlined := (basis, settings.losses is None)) != self._outlined:
            self._outlined = outlined
            if earlier and earlier.target != settings.target:
                self.outline = None
            self._document.chores.submit("outline", lambda: outline_of(table, settings, earlier), self._take_outline)
        self.changed.emit()

    def _take_outline(self, outline: Outline) -> None:
        self.outline = outline
        self.changed.emit()

    def _give_way(self, busy: bool) -> None:
        """The user's job gets every core."""
        if busy:
            self._document.background.cancel("profile")
        else:
            self._timer.start()

    def _measure(self) -> None:
        project = self._document.project
        if project is not None and self.is_measuring and not self._document.jobs.busy:
            self._document.background.submit(
                "profile", lambda: profile_of(project.table, project.settings), self._take_profile, self._take_problem
            )

    def _take_profile(self, profile: Profile) -> None:
        self.profile = profile
        self.changed.emit()

    def _take_problem(self, problem: str) -> None:
        self.problem = problem
        self.changed.emit()
