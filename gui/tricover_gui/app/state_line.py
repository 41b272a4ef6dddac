"""The one line under the step, which says what state the study is in and offers the next thing to do."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction

from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.surfaces import set_look


class StateLine(Banner):
    """Says that the study is still to run, running, out of date or a candidate. Otherwise it is hidden.

    It holds the window's only Run button. `actions` are the menus' actions, by name.
    """

    def __init__(self, document: Document, actions: Mapping[str, QAction], show_costs: Callable[[], object]) -> None:
        super().__init__()
        self._document = document
        run_tip = tr("Train the models, and test them on rows that they have not seen (Ctrl+R).")
        live_tip = tr("Let the model behind these results decide new cases from now on.")
        next_tip = tr("Say what each action costs when it is right and when it is wrong.")
        self.run_button = self.add_button(tr("Run"), actions["run"].trigger, run_tip, primary=True)
        self.live_button = self.add_button(tr("Make it live"), actions["make_live"].trigger, live_tip, primary=True)
        self.next_button = self.add_button(tr("Next: Costs"), show_costs, next_tip, primary=True)

    def refresh(self, page_name: str) -> None:
        """Show what suits the document's state and the page that is in view."""
        document = self._document
        is_running = document.jobs.has("run")
        # Use has a tab of its own for the candidate.
        is_candidate = self._shows_candidate() and not is_running and page_name != "use"
        leads_to_costs = page_name == "data" and document.results is None and not is_running

        self.run_button.setVisible(not is_running and not is_candidate)
        self.live_button.setVisible(is_candidate)
        self.next_button.setVisible(leads_to_costs)
        set_look(self.run_button, "" if leads_to_costs else "primary")
        self.run_button.setEnabled(not document.jobs.busy)
        self.live_button.setEnabled(not document.jobs.busy)

        if is_running:
            self.say(self._running_text())
        elif document.results is None:
            self.say(_first_run_text(page_name))
        elif is_candidate:
            # The Use step shows the candidate itself, with a button of its own.
            self.say("" if page_name == "use" else self._candidate_text())
        elif not document.is_out_of_date:
            self.say("")
        elif not document.chores.has("decide"):  # Otherwise the results are about to follow by themselves.
            self.say(tr("Out of date: the settings have changed. Press Run to update the results."), warning=True)

    def _shows_candidate(self) -> bool:
        project = self._document.project
        return project is not None and project.has_candidate and self._document.has_current_results

    def _running_text(self) -> str:
        if self._document.has_current_results:
            return tr("The first results are ready. The other methods are still running.")
        return tr("The study is running.")

    def _candidate_text(self) -> str:
        project = self._document.project
        assert project is not None
        return tr(
            "These results come from a new candidate model. The live model, {id}, still decides new cases.",
            id=project.live_models[-1].id,
        )


def _first_run_text(page_name: str) -> str:
    if page_name == "data":
        return tr("Check that the target is the outcome that you want to predict. Then say what mistakes cost.")
    if page_name == "costs":
        return tr("When you have checked this page, press Run. You can still change it afterwards.")
    return tr("There are no results yet. Check the data and the costs, and then press Run.")
