"""The menus, their shortcuts, and which actions are enabled when."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QPushButton, QWidget

from tricover.examples import examples
from tricover.text import tr
from tricover_gui.app.running import start_run
from tricover_gui.app.status import StatusBar
from tricover_gui.app.tab_titles import tab_titles
from tricover_gui.dialogs.help import show_about, show_terms
from tricover_gui.document.document import Document
from tricover_gui.files.exports import Exporter
from tricover_gui.files.opening import Opener
from tricover_gui.files.saving import Saver
from tricover_gui.system import preferences
from tricover_gui.system.language import LANGUAGES
from tricover_gui.system.theme import choose_text_size, choose_theme
from tricover_gui.widgets.controls import button, finish_typing, row_of
from tricover_gui.widgets.messages import inform
from tricover_gui.widgets.plain import plain_caption

if TYPE_CHECKING:
    from tricover_gui.app.workspace import Workspace

Condition = Callable[[], bool]
BAR_STYLE = """
QMenuBar::item { padding: 7px 9px; background: transparent; }
QMenuBar::item:selected { background: palette(highlight); color: palette(highlighted-text); }
"""


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        document: Document,
        files: Opener,
        saver: Saver,
        status: StatusBar,
        workspace: Callable[[], Workspace],
    ) -> None:
        self._window, self._document, self._status, self._workspace = window, document, status, workspace
        self._files, self._saver = files, saver
        self.actions: dict[str, QAction] = {}
        self.buttons: dict[str, QPushButton] = {}
        self._conditions: dict[str, Condition] = {}
        bar = window.menuBar()
        self._fill_file(bar.addMenu(tr("&File")))
        self._fill_edit(bar.addMenu(tr("&Edit")))
        self._fill_study(bar.addMenu(tr("&Study")))
        self._fill_view(bar.addMenu(tr("&View")))
        self._fill_help(bar.addMenu(tr("&Help")))
        self._add_buttons({"open": tr("Open…"), "run": tr("Run"), "export_report": tr("Export report…")})
        document = self._document
        for signal in (document.results_changed, document.jobs.busy_changed, document.undo_stack.indexChanged):
            signal.connect(self._enable)
        self._enable()

    def _has_data(self) -> bool:
        return self._document.project is not None

    def _has_results(self) -> bool:
        return self._document.results is not None

    def _fill_file(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        files, saver, exporter = self._files, self._saver, Exporter(window, self._document)
        add("open", tr("Open…"), files.choose, "Ctrl+O")
        add("import", tr("Open with import options…"), files.choose_with_options, "Ctrl+Shift+O")
        recent = menu.addMenu(tr("Recent files"))
        menu.aboutToShow.connect(lambda: self._fill_recent(recent))
        listed = menu.addMenu(tr("Examples"))
        for example in examples():
            self._add(listed, f"example_{example.name}", example.title, partial(files.open_example, example))
        add("reading", tr("Import options…"), files.change_reading, when=lambda: files.source is not None)
        menu.addSeparator()
        add("save", tr("Save"), saver.save, "Ctrl+S", self._has_data)
        add("save_as", tr("Save as…"), saver.save_as, "Ctrl+Shift+S", self._has_data)
        menu.addSeparator()
        add("load_settings", tr("Load settings…"), files.choose_settings, when=self._has_data)
        add("save_settings", tr("Save settings…"), exporter.settings, when=self._has_data)
        menu.addSeparator()
        add("export_report", tr("Export report…"), exporter.report, "Ctrl+E", self._has_results)
        add("export_study", tr("Export study to a folder…"), exporter.study, "Ctrl+Shift+E", self._has_results)
        add("export_model", tr("Export the model alone…"), exporter.model, when=self._has_results)
        menu.addSeparator()
        add("quit", tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in preferences.recent_files():
            menu.addAction(plain_caption(str(path)), partial(self._files.open, path))
        menu.setEnabled(not menu.isEmpty())

    def _fill_edit(self, menu: QMenu) -> None:
        stack, add = self._document.undo_stack, partial(self._add, menu)
        undo = add("undo", tr("Undo"), stack.undo, "Ctrl+Z", stack.canUndo)
        redo = add("redo", tr("Redo"), stack.redo, "Ctrl+Shift+Z;Ctrl+Y", stack.canRedo)
        stack.undoTextChanged.connect(lambda step: undo.setText(_with_step(tr("Undo"), step)))
        stack.redoTextChanged.connect(lambda step: redo.setText(_with_step(tr("Redo"), step)))
        menu.addSeparator()
        add("target", tr("Target"), lambda: self._workspace().edit_target(), "Ctrl+T", self._has_data)
        add("losses", tr("Losses"), lambda: self._workspace().edit_losses(), "Ctrl+L", self._has_data)

    def _fill_study(self, menu: QMenu) -> None:
        window, document, add = self._window, self._document, partial(self._add, menu)
        run = partial(start_run, window, document)
        add("run", tr("Run"), run, "Ctrl+R;F5", lambda: self._has_data() and not document.jobs.busy)
        add("cancel", tr("Cancel"), self._status.cancel, "Esc", lambda: document.jobs.busy)
        menu.addSeparator()
        add("score", tr("Score a file…"), lambda: self._workspace().score_file(), "Ctrl+D", self._has_results)

    def _fill_view(self, menu: QMenu) -> None:
        add = partial(self._add, menu)

        def show_tab(name: str) -> None:
            self._workspace().enter_tab(name)

        for number, (name, title) in enumerate(tab_titles().items(), 1):
            add(f"tab_{name}", title, partial(show_tab, name), f"Ctrl+{number}", self._has_data)
        menu.addSeparator()
        for name, title, keys in (("show_settings", tr("Settings"), "F9"), ("show_why", tr("Why"), "F8")):
            action = add(name, title, lambda: self._workspace().arrange(), keys, self._has_data)
            action.setCheckable(True)
            action.setChecked(True)
        menu.addSeparator()
        themes = {"": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        self._add_options(menu.addMenu(tr("Theme")), "theme", themes, choose_theme)
        sizes = {"": tr("Normal"), "large": tr("Large"), "lecture": tr("For lectures")}
        self._add_options(menu.addMenu(tr("Text size")), "text_size", sizes, self._choose_text_size)
        languages = {"": tr("As the system"), **LANGUAGES}
        self._add_options(menu.addMenu(tr("Language")), "language", languages, self._choose_language)

    def _fill_help(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add("terms", tr("Terms and methods"), partial(show_terms, window), "F1")
        add("shortcut", tr("Add TriCover to the start menu"), self._add_shortcut)
        add("about", tr("About TriCover"), partial(show_about, window)).setMenuRole(QAction.MenuRole.AboutRole)

    def _add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        act: Callable[[], object],
        keys: str = "",
        when: Condition | None = None,
    ) -> QAction:
        def trigger() -> None:
            finish_typing()
            act()

        action = self.actions[name] = menu.addAction(plain_caption(text))
        action.setObjectName(name)
        action.setMenuRole(QAction.MenuRole.NoRole)  # else macOS moves “Settings” to the application menu
        action.setShortcuts([QKeySequence(key) for key in keys.split(";") if key])
        action.triggered.connect(trigger)
        if when is not None:
            self._conditions[name] = when
        return action

    def _add_options(self, menu: QMenu, key: str, options: Mapping[str, str], choose: Callable[[str], None]) -> None:
        group = QActionGroup(menu)
        for value, text in options.items():
            action = group.addAction(self._add(menu, f"{key}_{value or 'system'}", text, partial(choose, value)))
            action.setCheckable(True)
            action.setChecked(value == preferences.text(key))

    def _add_buttons(self, captions: Mapping[str, str]) -> None:
        for name, caption in captions.items():
            action = self.actions[name]
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            self.buttons[name] = button(caption, action.trigger, keys, primary=name == "run")
        bar = self._window.menuBar()
        holder = QWidget(bar)
        holder.setLayout(row := row_of(*self.buttons.values()))
        row.setContentsMargins(0, 3, 6, 3)
        if bar.isNativeMenuBar():  # macOS takes the menus out of the window
            self._window.addToolBar("TriCover").addWidget(holder)
        else:
            bar.setStyleSheet(BAR_STYLE)  # the menus' names level with the buttons
            bar.setCornerWidget(holder)

    def _enable(self) -> None:
        for name, condition in self._conditions.items():
            self.actions[name].setEnabled(condition())
        for name, made in self.buttons.items():
            made.setEnabled(self.actions[name].isEnabled())

    def _choose_text_size(self, name: str) -> None:
        choose_text_size(name)
        if self._has_data():
            self._workspace().fit_panels()
            for signal in (self._document.settings_changed, self._document.results_changed):
                signal.emit()  # so that tables and plots are laid out again

    def _choose_language(self, code: str) -> None:
        preferences.remember("language", code)
        inform(self._window, tr("The language changes when TriCover next starts."))

    def _add_shortcut(self) -> None:
        from tricover_gui.system.shortcut import add_shortcut

        self._document.jobs.submit(
            "shortcut",
            add_shortcut,
            lambda made: inform(self._window, "\n".join([tr("These shortcuts were added:"), *map(str, made)])),
        )


def _with_step(verb: str, step: str) -> str:
    return plain_caption(f"{verb}: {step}" if step else verb)
