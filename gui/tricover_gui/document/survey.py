"""What the settings mean for the open table. It takes a look at every row, so workers find it out."""

from PySide6.QtCore import QObject, QTimer, Signal

from tricover.studies.extents import Extent, extents_of
from tricover.studies.outline import Outline, outline_of
from tricover.studies.profile import Profile, profile_of
from tricover_gui.document.document import Document

PROFILE_PAUSE_MS = 250


class Survey(QObject):
    """`outline` may lag behind the settings for a moment, but is never of another table or target."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.outline: Outline | None = None
        self.extents: dict[str, Extent] = {}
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
        self.extents = {}

    def _follow(self) -> None:
        assert self._document.project is not None
        table, settings, earlier = self._document.project.table, self._document.settings, self.outline
        basis: tuple[object, ...] = (
            table,
            settings.target,
            settings.task,
            settings.columns,
            settings.fold_columns,
            settings.seed,
        )
        basis += (settings.protect, settings.current, settings.norm)
        if basis != self._profiled:
            self._document.background.cancel("profile")
            self._profiled, self.profile, self.problem = basis, None, ""
            self._timer.start()
        if (outlined := (basis, settings.losses is None)) != self._outlined:
            self._outlined = outlined
            if earlier and earlier.target != settings.target:
                self.outline = None
            extents = self.extents

            def work() -> tuple[Outline, dict[str, Extent]]:
                return outline_of(table, settings, earlier), extents or extents_of(table)

            self._document.chores.submit("outline", work, self._take_outline)
        self.changed.emit()

    def _take_outline(self, found: tuple[Outline, dict[str, Extent]]) -> None:
        self.outline, self.extents = found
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
