"""The names that people read in place of the codes that commands and files use."""

from collections.abc import Mapping

from tricover.methods.method import Method
from tricover.methods.registry import all_methods
from tricover.settings.study import RadiusRule
from tricover.studies.results import BASELINE, Results
from tricover.text import tr


def label_of(method: Method) -> str:
    """Return the method's title followed by its code, such as “Nearest neighbours (knn)”."""
    return tr("{title} ({name})", title=method.title(), name=method.name)


def method_label(results: Results, method: str) -> str:
    """Return the label of one of a study's methods."""
    return label_of(results.methods[method])


def method_title(results: Results, method: str) -> str:
    """Return the title of one of a study's methods, without its code."""
    return results.methods[method].title()


def label_named(name: str) -> str:
    """Return the label of the method with this code, or the code itself if that method is no longer installed."""
    method = all_methods().get(name)
    return name if method is None else label_of(method)


def method_groups(methods: Mapping[str, Method], recommended: str) -> dict[str, list[Method]]:
    """Return the methods under the headings of a menu. A heading without methods is left out.

    The recommended method comes first, then each learner's group, and last the methods that belong to no group.
    """
    first_title = tr("Recommended")
    last_title = tr("For comparison")
    learner_titles = {
        name: method.learner.group_title() for name, method in methods.items() if method.learner is not None
    }
    titles_in_order = (first_title, *learner_titles.values(), last_title)
    groups: dict[str, list[Method]] = {title: [] for title in titles_in_order if title}
    for name, method in methods.items():
        if name == recommended:
            groups[first_title].append(method)
        else:
            groups[learner_titles.get(name) or last_title].append(method)
    return {title: members for title, members in groups.items() if members}


def radius_titles() -> dict[RadiusRule, str]:
    """Return the title of each rule for a cover's radius."""
    return {
        "own-class": tr("To the farthest row of its class"),
        "midpoint": tr("Halfway to the other class"),
        "other-class": tr("Up to the other class"),
    }


def rival_words(results: Results, rival: str) -> str:
    """Return how a sentence refers to the baseline or to today's rule."""
    if rival != BASELINE:
        return tr("today's rule")
    if results.loss.task == "regress":
        return tr("always predicting the mean")
    if not results.is_baseline_allowed:
        return tr("the best random choice within the capacities")
    if results.rule.constant == results.loss.defer and not results.untested_actions:
        return tr("reviewing every case")
    action = results.loss.action_titles[int(results.rule.constant)]
    if results.untested_actions:
        return tr("choosing “{action}” wherever the outcome is known", action=action)
    return tr("choosing “{action}” every time", action=action)
