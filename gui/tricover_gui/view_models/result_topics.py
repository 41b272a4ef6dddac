"""The entries of the lists in the Answer and Compare tabs, and the blocks that each one shows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tricover.features.labels import column_label
from tricover.methods.catalogue.scorecard import SCORECARD
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Plot, Text
from tricover.views.charts.comparison import comparison_chart
from tricover.views.charts.gains import gains_chart
from tricover.views.charts.quality import roc_chart
from tricover.views.data_quality import data_quality_blocks
from tricover.views.decision_rule import decision_rule_blocks
from tricover.views.effects import effect_blocks
from tricover.views.grounds import supporting_sentences
from tricover.views.groups import group_blocks
from tricover.views.names import method_label
from tricover.views.protected import protected_blocks
from tricover.views.ranking import ranking_blocks
from tricover.views.scorecard import benchmark_sentences, scorecard_blocks
from tricover.views.sensitivity import sensitivity_blocks, sensitivity_title
from tricover.views.summary import comparison, reliance_section
from tricover.views.tasks import views_of

EVIDENCE = "evidence"
RANKING = "ranking"


class ResultTopic(NamedTuple):
    """An entry of a list. `make_blocks` may be slow, so it is called in a worker."""

    title: str
    make_blocks: Callable[[], list[Block]]


def answer_topics(results: Results, method: str) -> dict[str, ResultTopic]:
    """Return what the Answer tab offers for a closer look. The evidence and the groups are those of `method`."""
    is_classification = results.loss.task == "classify"
    evidence_title = tr("Right and wrong decisions") if is_classification else tr("Predicted against true")
    topics = {
        EVIDENCE: ResultTopic(evidence_title, partial(views_of(results).evidence, results, method)),
        "drivers": ResultTopic(tr("The influence of each column"), partial(_driver_blocks, results)),
    }
    if is_classification:
        topics["rule"] = ResultTopic(tr("The decision rule"), partial(_rule_blocks, results))
        topics["sensitivity"] = ResultTopic(sensitivity_title(results), partial(_sensitivity_blocks, results))
    if results.settings.protect:
        topics["fairness"] = ResultTopic(tr("Fairness to the protected groups"), partial(protected_blocks, results))
    topics["quality"] = ResultTopic(tr("Data quality"), partial(_quality_blocks, results))
    return topics | _group_topics(results, method)


def compare_topics(results: Results, method: str) -> dict[str, ResultTopic]:
    """Return what the Compare tab can show of the present results. The gains are those of `method`."""
    topics = {RANKING: ResultTopic(tr("Ranking of the methods"), partial(_method_ranking_blocks, results))}
    if results.loss.task == "classify":
        topics["roc"] = ResultTopic(tr("ROC, precision, recall and gains"), partial(_roc_blocks, results, method))
    if SCORECARD.name in results.methods:
        topics["scorecard"] = ResultTopic(tr("The scorecard's points table"), partial(_scorecard_blocks, results))
    return topics


def _group_topics(results: Results, method: str) -> dict[str, ResultTopic]:
    excluded_names = (results.settings.target, *results.settings.protect)
    topics = {}
    for column in results.study.table.columns:
        if column.name not in excluded_names:
            title = tr("Results by “{name}”", name=column_label(results.settings, column.name))
            topics[f"by {column.name}"] = ResultTopic(title, partial(group_blocks, results, method, column.name))
    return topics


def _driver_blocks(results: Results) -> list[Block]:
    return [*reliance_section(results), *effect_blocks(results, final_policy(results))]


def _rule_blocks(results: Results) -> list[Block]:
    return decision_rule_blocks(results, final_policy(results), _all_column_names(results))


def _sensitivity_blocks(results: Results) -> list[Block]:
    return sensitivity_blocks(results) or [Text(tr("No model was run, so no decision depends on the costs."))]


def _quality_blocks(results: Results) -> list[Block]:
    return data_quality_blocks(results, final_policy(results), _all_column_names(results))


def _all_column_names(results: Results) -> set[str]:
    """Unlike a report, the window may quote the cells of any column."""
    return {column.name for column in results.study.table.columns}


def _method_ranking_blocks(results: Results) -> list[Block]:
    return [
        Text(" ".join(supporting_sentences(results))),
        Plot(comparison_chart(results)),
        *comparison(results),
        Text(tr("Click a method to see its results in the other tabs."), "note"),
    ]


def _roc_blocks(results: Results, method: str) -> list[Block]:
    blocks: list[Block] = []
    if any(candidate.has_probabilities for candidate in results.methods.values()):
        blocks.append(Plot(roc_chart(results)))
    blocks.append(Text(tr("The figures below are for {method}.", method=method_label(results, method))))
    blocks += ranking_blocks(results, method)
    chart = gains_chart(results, method)
    if chart is not None:
        blocks.append(Plot(chart))
    return blocks


def _scorecard_blocks(results: Results) -> list[Block]:
    blocks: list[Block] = [Text(tr("The scorecard"), "heading")]
    sentences = benchmark_sentences(results)
    if sentences:
        blocks.append(Text(" ".join(sentences)))
    return [*blocks, *scorecard_blocks(results)]
