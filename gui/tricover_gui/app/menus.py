"""The menus, their shortcuts, and when each action is enabled."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from tricover.examples import examples
from tricover.text import tr
from tricover_gui.app.page_titles import page_titles
from tricover_gui.app.running import start_run
from tricover_gui.app.status import StatusBar
from tricover_gui.app.updating import Updater
from tricover_gui.dialogs.glossary import show_terms
from tricover_gui.dialogs.help import show_about
from tricover_gui.document.document import Document
from tricover_gui.files.exports import Exporter
from tricover_gui.files.opening import Opener
from tricover_gui.files.saving import Saver
from tricover_gui.system import preferences
from tricover_gui.system.language import LANGUAGES
from tricover_gui.system.theme import choose_text_size, choose_theme
from tricover_gui.widgets.controls import finish_typing
from tricover_gui.widgets.messages import inform
from tricover_gui.widgets.plain import plain_caption

if TYPE_CHECKING:
    from tricover_gui.app.workspace import Workspace

Condition = Callable[[], bool]


class Menus:
    """Fills the window's menu bar. `actions` holds what it made, by name.

    `workspace` is a function, since the workspace is built only when the first file has been opened.
    """

    def __init__(
        self,
        window: QMainWindow,
        document: Document,
        opener: Opener,
        saver: Saver,
        status: StatusBar,
        workspace: Callable[[], Workspace],
    ) -> None:
        self._window = window
        self._document = document
        self._opener = opener
        self._saver = saver
        self._exporter = Exporter(window, document)
        self._updater = Updater(window, document)
        self._status = status
        self._workspace = workspace
        self.actions: dict[str, QAction] = {}
        self._conditions: dict[str, Condition] = {}  # when each action is enabled, unless that is always

        menu_bar = window.menuBar()
        self._fill_file_menu(menu_bar.addMenu(tr("&File")))
        self._fill_edit_menu(menu_bar.addMenu(tr("&Edit")))
        self._fill_study_menu(menu_bar.addMenu(tr("&Study")))
        self._fill_view_menu(menu_bar.addMenu(tr("&View")))
        self._fill_help_menu(menu_bar.addMenu(tr("&Help")))

        opener.adding.connect(self._updater.add_file)
        opener.replacing.connect(self._updater.replace_data)
        document.results_changed.connect(self._update_enabled)
        document.project_changed.connect(self._update_enabled)
        document.jobs.busy_changed.connect(self._update_enabled)
        document.undo_stack.indexChanged.connect(self._update_enabled)
        self._update_enabled()

    def _has_data(self) -> bool:
        return self._document.project is not None

    def _has_data_file(self) -> bool:
        return self._document.source is not None

    def _has_results(self) -> bool:
        return self._document.results is not None

    def _is_busy(self) -> bool:
        return self._document.jobs.busy

    def _can_run(self) -> bool:
        return self._has_data() and not self._is_busy()

    def _can_update(self) -> bool:
        return self._has_results() and not self._is_busy()

    def _has_candidate(self) -> bool:
        project = self._document.project
        return project is not None and project.has_candidate and self._can_update()

    def _has_previous_model(self) -> bool:
        project = self._document.project
        return project is not None and len(project.live_models) > 1

    def _fill_file_menu(self, menu: QMenu) -> None:
        add = partial(self._add_action, menu)
        opener = self._opener
        exporter = self._exporter

        add("open", tr("Open…"), opener.choose, "Ctrl+O")
        add("import", tr("Open with import options…"), opener.choose_with_options, "Ctrl+Shift+O")
        recent_menu = menu.addMenu(tr("Recent files"))
        menu.aboutToShow.connect(partial(self._fill_recent_menu, recent_menu))
        self._fill_examples_menu(menu.addMenu(tr("Examples")))
        add("reading", tr("Import options…"), opener.change_reading, when=self._has_data_file)
        add("replace_data", tr("Replace the data…"), self._updater.choose_replacement, when=self._can_run)

        menu.addSeparator()
        add("save", tr("Save"), self._saver.save, "Ctrl+S", when=self._has_data)
        add("save_as", tr("Save as…"), self._saver.save_as, "Ctrl+Shift+S", when=self._has_data)

        menu.addSeparator()
        add("load_settings", tr("Load settings…"), opener.choose_settings, when=self._has_data)
        add("save_settings", tr("Save settings…"), exporter.export_settings, when=self._has_data)

        menu.addSeparator()
        add_export = partial(add, when=self._has_results)
        add_export("export_report", tr("Export report…"), exporter.export_report, "Ctrl+E")
        add_export("export_summary", tr("Export a short summary…"), exporter.export_summary)
        add_export("export_study", tr("Export all results to a folder…"), exporter.export_study, "Ctrl+Shift+E")
        appendix_action = add(
            "report_appendix", tr("Include the paper's appendix in reports"), exporter.toggle_appendix
        )
        appendix_action.setCheckable(True)
        add_export("export_model", tr("Export the model…"), exporter.export_model)
        add_export("export_scorecard", tr("Export the scorecard…"), exporter.export_scorecard)

        menu.addSeparator()
        quit_action = add("quit", tr("Quit"), self._window.close, "Ctrl+Q")
        quit_action.setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_recent_menu(self, menu: QMenu) -> None:
        menu.clear()
        for path in preferences.recent_files():
            menu.addAction(plain_caption(str(path)), partial(self._opener.open, path))
        menu.setEnabled(not menu.isEmpty())

    def _fill_examples_menu(self, menu: QMenu) -> None:
        for example in examples():
            open_example = partial(self._opener.open_example, example)
            self._add_action(menu, f"example_{example.name}", example.title, open_example)

    def _fill_edit_menu(self, menu: QMenu) -> None:
        add = partial(self._add_action, menu)
        stack = self._document.undo_stack

        undo = add("undo", tr("Undo"), stack.undo, "Ctrl+Z", when=stack.canUndo)
        redo = add("redo", tr("Redo"), stack.redo, "Ctrl+Shift+Z", "Ctrl+Y", when=stack.canRedo)
        stack.undoTextChanged.connect(lambda step: undo.setText(_caption_with_step(tr("Undo"), step)))
        stack.redoTextChanged.connect(lambda step: redo.setText(_caption_with_step(tr("Redo"), step)))

        menu.addSeparator()
        add("target", tr("Choose the target"), lambda: self._workspace().edit_target(), "Ctrl+T", when=self._has_data)
        add("losses", tr("Costs"), lambda: self._workspace().edit_losses(), "Ctrl+L", when=self._has_data)

    def _fill_study_menu(self, menu: QMenu) -> None:
        add = partial(self._add_action, menu)
        add("run", tr("Run"), partial(start_run, self._window, self._document), "Ctrl+R", "F5", when=self._can_run)
        add("cancel", tr("Cancel"), self._status.cancel, "Esc", when=self._is_busy)

        menu.addSeparator()
        add("score", tr("Decide a file…"), lambda: self._workspace().score_file(), "Ctrl+D", when=self._has_results)
        add("update", tr("Update the model…"), self._updater.update, "Ctrl+U", when=self._can_update)
        add("make_live", tr("Make the candidate live"), self._document.make_live, when=self._has_candidate)
        add("go_back", tr("Go back to the previous model"), self._updater.go_back, when=self._has_previous_model)

    def _fill_view_menu(self, menu: QMenu) -> None:
        for number, (name, title) in enumerate(page_titles().items(), start=1):
            enter_page = partial(self._enter_page, name)
            self._add_action(menu, f"page_{name}", title, enter_page, f"Ctrl+{number}", when=self._has_data)

        menu.addSeparator()
        self._add_panel_toggle(menu, "show_why", tr("Explain the selected case"), "F8")
        self._add_panel_toggle(menu, "show_costs", tr("Costs beside the results"), "F9")

        menu.addSeparator()
        themes = {"": tr("Same as the system"), "light": tr("Light"), "dark": tr("Dark")}
        self._add_preference(menu.addMenu(tr("Theme")), "theme", themes, choose_theme)
        sizes = {"": tr("Normal"), "large": tr("Large"), "lecture": tr("Lecture size")}
        self._add_preference(menu.addMenu(tr("Text size")), "text_size", sizes, self._choose_text_size)
        languages = {"": tr("Same as the system"), **LANGUAGES}
        self._add_preference(menu.addMenu(tr("Language")), "language", languages, self._choose_language)

    def _fill_help_menu(self, menu: QMenu) -> None:
        add = partial(self._add_action, menu)
        add("terms", tr("Terms and methods"), partial(show_terms, self._window), "F1")
        add("shortcut", tr("Add TriCover to the start menu"), self._add_to_start_menu)
        about_action = add("about", tr("About TriCover"), partial(show_about, self._window))
        about_action.setMenuRole(QAction.MenuRole.AboutRole)

    def _add_action(
        self,
        menu: QMenu,
        name: str,
        caption: str,
        callback: Callable[[], object],
        *shortcuts: str,
        when: Condition | None = None,
    ) -> QAction:
        """Add an action that is enabled only `when` a condition holds, or else always."""

        def trigger() -> None:
            finish_typing()  # A value that was typed but not entered must count.
            callback()

        action = menu.addAction(plain_caption(caption))
        action.setObjectName(name)
        action.setMenuRole(QAction.MenuRole.NoRole)  # Otherwise macOS moves “Settings” to the application menu.
        action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
        action.triggered.connect(trigger)
        self.actions[name] = action
        if when is not None:
            self._conditions[name] = when
        return action

    def _add_panel_toggle(self, menu: QMenu, name: str, caption: str, shortcut: str) -> None:
        action = self._add_action(menu, name, caption, self._show_chosen_panels, shortcut, when=self._has_data)
        action.setCheckable(True)
        action.setChecked(True)

    def _add_preference(
        self, menu: QMenu, preference: str, captions: Mapping[str, str], choose: Callable[[str], None]
    ) -> None:
        """Add one action for each value of the preference, of which one is checked. The empty value is the default."""
        group = QActionGroup(menu)
        for value, caption in captions.items():
            action = self._add_action(menu, f"{preference}_{value or 'system'}", caption, partial(choose, value))
            group.addAction(action)
            action.setCheckable(True)
            action.setChecked(value == preferences.text(preference))

    def _update_enabled(self) -> None:
        for name, condition in self._conditions.items():
            self.actions[name].setEnabled(condition())

    def _enter_page(self, name: str) -> None:
        self._workspace().enter_page(name)

    def _show_chosen_panels(self) -> None:
        self._workspace().update_panels()

    def _choose_text_size(self, name: str) -> None:
        choose_text_size(name)
        if self._has_data():
            self._workspace().fit_panels()
            # These make the views lay out their tables and plots again.
            self._document.settings_changed.emit()
            self._document.results_changed.emit()

    def _choose_language(self, code: str) -> None:
        preferences.remember("language", code)
        inform(self._window, tr("The language changes when TriCover next starts."))

    def _add_to_start_menu(self) -> None:
        from tricover_gui.system.shortcut import add_shortcut

        def report(shortcuts: Sequence[object]) -> None:
            lines = [tr("These shortcuts were added:"), *map(str, shortcuts)]
            inform(self._window, "\n".join(lines))

        self._document.jobs.submit("shortcut", add_shortcut, report)


def _caption_with_step(verb: str, step: str) -> str:
    """Return a caption such as “Undo: Change K”."""
    return plain_caption(f"{verb}: {step}" if step else verb)
