"""What the settings mean for the open table before any run. That takes a pass over every row, so workers do it."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from tricover.studies.profile import Profile, profile_columns
from tricover_gui.document.document import Document
from tricover_gui.view_models.extents import Extent, extents_of
from tricover_gui.view_models.outline import Outline, outline_of

PROFILE_DELAY_MS = 250  # The profile is slow, so it waits for a pause in the edits.


class Survey(QObject):
    """Facts about the open table, which follow the settings.

    Attributes
    ----------
    outline : Outline or None
        The task, the classes and each column's role. It may lag behind the settings for a moment, but is never of
        another table or target.
    extents : dict of str to Extent
        The range of each column, or the cycle of its levels, by its name.
    profile : Profile or None
        How relevant each attribute is to the target.
    problem : str
        Why there is no profile, if it could not be made.
    """

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.outline: Outline | None = None
        self.extents: dict[str, Extent] = {}
        self.profile: Profile | None = None
        self.problem = ""

        # What the outline and the profile were last asked for. Each is made again only when its inputs change.
        self._outline_inputs: object = None
        self._profile_inputs: object = None

        self._profile_timer = QTimer(self, singleShot=True, interval=PROFILE_DELAY_MS)
        self._profile_timer.timeout.connect(self._start_profile)
        document.opened.connect(self._forget_table)
        document.settings_changed.connect(self._follow_settings)
        document.jobs.busy_changed.connect(self._yield_to_jobs)

    @property
    def is_measuring(self) -> bool:
        """Whether the profile is still to come."""
        return self.profile is None and not self.problem

    @property
    def notices(self) -> tuple[str, ...]:
        """The notices of reading the table and of its profile, each once."""
        notices = list(self._document.table.notices)
        if self.profile is not None:
            notices.extend(self.profile.notices)
        return tuple(dict.fromkeys(notices))

    def _forget_table(self) -> None:
        self.outline = None
        self.extents = {}
        self._outline_inputs = None
        self._profile_inputs = None

    def _follow_settings(self) -> None:
        settings = self._document.settings
        profile_inputs = (
            self._document.table,
            settings.target,
            settings.task,
            settings.with_labels({}).columns,
            settings.fold_columns,
            settings.seed,
            settings.protect,
            settings.current,
            settings.norm,
        )
        if profile_inputs != self._profile_inputs:
            self._profile_inputs = profile_inputs
            self._schedule_profile()

        outline_inputs = (profile_inputs, settings.losses is None)
        if outline_inputs != self._outline_inputs:
            self._outline_inputs = outline_inputs
            self._start_outline()
        self.changed.emit()

    def _start_outline(self) -> None:
        table = self._document.table
        settings = self._document.settings
        earlier_outline = self.outline
        known_extents = self.extents
        if earlier_outline is not None and earlier_outline.target != settings.target:
            self.outline = None

        def work() -> tuple[Outline, dict[str, Extent]]:
            outline = outline_of(table, settings, earlier_outline)
            return outline, known_extents or extents_of(table)

        self._document.chores.submit("outline", work, self._set_outline)

    def _set_outline(self, outline_and_extents: tuple[Outline, dict[str, Extent]]) -> None:
        self.outline, self.extents = outline_and_extents
        self.changed.emit()

    def _schedule_profile(self) -> None:
        self._document.background.cancel("profile")
        self.profile = None
        self.problem = ""
        self._profile_timer.start()

    def _yield_to_jobs(self, is_job_running: bool) -> None:
        """Stop the profile while a job of the user's runs, so that the job gets every core."""
        if is_job_running:
            self._document.background.cancel("profile")
        else:
            self._profile_timer.start()

    def _start_profile(self) -> None:
        project = self._document.project
        if project is None or not self.is_measuring or self._document.jobs.busy:
            return
        work = partial(profile_columns, project.table, project.settings, self._document.preparer)
        self._document.background.submit("profile", work, self._set_profile, self._set_problem)

    def _set_profile(self, profile: Profile) -> None:
        self.profile = profile
        self.changed.emit()

    def _set_problem(self, problem: str) -> None:
        self.problem = problem
        self.changed.emit()
