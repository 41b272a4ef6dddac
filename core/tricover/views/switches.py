"""The table of the cases that a method decides differently from today's rule, and of what that saves."""

import numpy as np

from tricover.arrays import Ints
from tricover.decision.loss import LossFunction
from tricover.studies.breakdowns import Switches, count_switches
from tricover.studies.results import CURRENT, Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, amount_field
from tricover.views.matrices import notes_on_counts
from tricover.views.measures import Measure, study_measure
from tricover.views.names import method_title


def is_compared_with_today(results: Results, method: str) -> bool:
    """Return whether the study has today's decisions, and the method is not today's rule itself."""
    return results.reference_method == CURRENT and method != CURRENT


def switch_blocks(results: Results, method: str) -> list[Block]:
    """Return a heading, a summary and the table of switches, or nothing if there is no rule to compare with."""
    if not is_compared_with_today(results, method):
        return []
    loss = results.action_loss
    switches = _switches_of(results, method)
    n_cases = len(results.cases)
    title = tr("Decisions that differ from today's rule")
    summary = tr(
        "{method} decides {share:.1%} of the cases differently. In total, the difference is {amount}.",
        method=method_title(results, method),
        share=switches.counts.sum() / n_cases,
        amount=study_measure(results).text(switches.total_saving),
    )
    sentences = [summary, *notes_on_counts(loss, len(results.repeats))]

    blocks: list[Block] = [Text(title, "heading"), Text(" ".join(sentences))]
    if len(switches.counts) > 0:
        sheet = Sheet(title, _switch_fields(switches, loss, study_measure(results), n_cases))
        blocks.append(Grid(sheet, "switches"))
    return blocks


def _switch_fields(switches: Switches, loss: LossFunction, measure: Measure, n_cases: int) -> tuple[Field, ...]:
    return (
        Field(tr("Today"), switches.old_actions, loss.action_titles),
        Field(tr("Instead"), switches.new_actions, loss.action_titles),
        Field(tr("Cases"), switches.counts, style=",.0f"),
        Field(tr("Share"), switches.counts / n_cases, style=".1%"),
        amount_field(measure.headed(measure.saving_name), switches.savings),
        amount_field(measure.headed(tr("Per case")), switches.savings / switches.counts),
    )


def switch_cases(results: Results, method: str, line: int) -> Ints:
    """Return the table's rows that one line of the table of switches counts."""
    switches = _switches_of(results, method)
    had_old_action = results.outcomes[CURRENT].answers == switches.old_actions[line]
    has_new_action = results.outcomes[method].answers == switches.new_actions[line]
    return np.sort(results.cases[had_old_action & has_new_action])


def _switches_of(results: Results, method: str) -> Switches:
    return count_switches(
        results.outcomes[method],
        today=results.outcomes[CURRENT],
        case_weights=results.sample_weights,
        n_actions=len(results.loss.actions),
    )
