"""What a study's figures assume. The list stands under the verdict, and holds only what applies to the study."""

from collections.abc import Sequence

from tricover.features.labels import column_label
from tricover.studies.date_leaks import withheld_sentence
from tricover.studies.folds import SplitStrategy
from tricover.studies.results import Results
from tricover.text import quoted, tr
from tricover.views.feasibility import feasibility_assumptions
from tricover.views.futures import group_assumptions
from tricover.views.measures import study_measure
from tricover.views.past_decisions import past_decision_assumptions
from tricover.views.review import review_assumptions
from tricover.views.updates import trial_assumptions

# Folds in time order never test the earliest rows. That is worth saying only if it leaves less than this share.
MIN_TESTED_SHARE = 0.6
FEW_COSTLY_CASES = 50  # with fewer, the luck of a handful of cases can decide the result


def assumptions(results: Results) -> list[str]:
    """Return the list's entries, the gravest first. Each is one or two whole sentences that can stand alone."""
    study = results.study
    withheld_dates = [name for name in study.leaks if name not in study.leaks_in_use]
    return [
        *_leak_assumptions(_labels(results, study.leaks_in_use)),
        *_withheld_date_assumptions(_labels(results, withheld_dates)),
        *_leak_through_rule_assumptions(results),
        *trial_assumptions(results),
        *past_decision_assumptions(results),
        *feasibility_assumptions(results),
        *review_assumptions(results),
        *_split_assumptions(results),
        *_class_share_assumptions(results),
        *_sample_assumptions(results),
    ]


def standing_assumptions(results: Results) -> list[str]:
    """Return what every study assumes. A page spells these out, but the commands and summary.json do not."""
    sentences = [
        tr(
            "New cases will be like the {cases:,} that were tested. Each was decided by a model that had not seen it.",
            cases=len(results.cases),
        ),
        tr("Every column that the model uses is known before the decision, and is recorded as in the table."),
    ]
    if results.loss.task == "classify" and results.study.dataset.hidden is None:
        sentences.append(
            tr(
                "Your choice of action does not change a case's “{target}”. What an action earns or prevents counts "
                "only as you entered it in the costs.",
                target=column_label(results.settings, results.study.dataset.schema.target),
            )
        )
    sentences.append(tr("The 95% intervals allow for chance, but not for an assumption that proves false."))
    return sentences


def _labels(results: Results, names: Sequence[str]) -> list[str]:
    return [column_label(results.settings, name) for name in names]


def _leak_assumptions(leaks: list[str]) -> list[str]:
    if not leaks:
        return []
    sentence = tr(
        "The figures hold only if {names} can be known when the decision is made. Ignore any column that cannot, and "
        "run again.",
        names=quoted(leaks),
    )
    return [sentence]


def _withheld_date_assumptions(names: list[str]) -> list[str]:
    return [withheld_sentence(names)] if names else []


def _leak_through_rule_assumptions(results: Results) -> list[str]:
    sentences = []
    if results.override_leaks:
        sentences.append(
            tr(
                "The figures hold only if an override can know {names} when the decision is made. If it cannot, remove "
                "that override.",
                names=quoted(_labels(results, results.override_leaks)),
            )
        )
    for name in _labels(results, results.late_columns.names):
        sentences.append(
            tr(
                "“{name}” gives the outcome away, so it is taken to be known only afterwards. Decisions go by its "
                "expected value, and the figures count the real one.",
                name=name,
            )
        )
    return sentences


def _class_share_assumptions(results: Results) -> list[str]:
    if results.rule.class_shares is None:
        return []
    return [tr("New cases will have the class shares that you stated, and not those of the table.")]


def _sample_assumptions(results: Results) -> list[str]:
    """Return a sentence if few of the rows were tested, and one if few cases of the costly class were."""
    sentences = []
    n_tested = len(results.cases)
    n_studied = len(results.study.model.training_rows)
    if n_tested < MIN_TESTED_SHARE * n_studied:
        sentences.append(tr("Only {cases:,} of the {rows:,} rows could be tested.", cases=n_tested, rows=n_studied))

    if results.loss.task == "regress" or not results.action_loss.is_high_cost_error.any():
        return sentences
    costly_class = results.action_loss.costly_class
    n_costly = int((results.truth == costly_class).sum())
    if n_costly < FEW_COSTLY_CASES:
        name = results.action_loss.class_titles[costly_class]
        sentences.append(
            tr(
                "The costly class “{name}” has few tested cases ({count:,}), which are taken to be typical.",
                name=name,
                count=n_costly,
            )
        )
    return sentences


def _split_assumptions(results: Results) -> list[str]:
    splitting = results.study.splitting
    label = None if splitting.column is None else column_label(results.settings, splitting.column)
    sentences = []
    if splitting.kind == "time":
        sentences.append(" ".join(_time_sentences(splitting, label)))
        sentences += _next_period_sentences(results)
    if results.study.dataset.group_column is not None:
        sentences += group_assumptions(results)
    elif splitting.kind == "group":
        sentences.append(_group_sentence(splitting, label))
    return sentences


def _group_sentence(splitting: SplitStrategy, name: str | None) -> str:
    if name is None:
        return tr("Many rows are copies or near copies of others, so each was tested with its copies held out.")
    if splitting.by_prefix:
        return tr("Rows with the same prefix in “{name}” form a group, and the figures are for a new group.", name=name)
    return tr("The figures are for a new “{name}”.", name=name)


def _next_period_sentences(results: Results) -> list[str]:
    """Return the loss that a scored file is held to, and whether a trend is carried on."""
    sentences = []
    if results.next_period is not None and results.second is None:  # with two kinds of group, the verdict gives it
        outcome = study_measure(results).outcome(results.next_period.loss_per_case(results.recommended))
        sentences.append(tr("If the next period is like the latest ones, the model {outcome} in it.", outcome=outcome))
        sentences.append(tr("The 95% intervals are for one future period, so they are wide if past periods differ."))
    forward = results.study.model.forward
    if forward is not None and forward.method == results.recommended and forward.trend != 0:
        sentences.append(tr("The predictions for later cases assume that the recent trend continues."))
    return sentences


def _time_sentences(splitting: SplitStrategy, name: str | None) -> list[str]:
    sentences = []
    if splitting.is_automatic:
        sentences.append(tr("The data change over “{name}”.", name=name))
    sentences.append(tr("Each case was decided from earlier rows only, in the order of “{name}”.", name=name))
    return sentences
