"""The window's charts under the names that `plot` takes, with the options of each."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, get_args

import numpy as np

from tricover.api.method_table import checked_method
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.models.cleaning import KEPT
from tricover.scoring.policy import Policy
from tricover.studies.radii import results_by_radius, studies_by_radius
from tricover.studies.results import Results
from tricover.table.levels import level_indices
from tricover.table.table import name_key
from tricover.text import quoted, tr
from tricover.views.charts.chart import Chart
from tricover.views.charts.cleaning import cleaning_loss_chart, cleaning_map
from tricover.views.charts.comparison import comparison_chart
from tricover.views.charts.gains import gains_chart
from tricover.views.charts.histogram import histogram
from tricover.views.charts.map_request import DotKind, MapKind, MapRequest, map_kinds
from tricover.views.charts.maps import MapMaker
from tricover.views.charts.methods import has_boundary
from tricover.views.charts.planes import used_attributes
from tricover.views.charts.quality import calibration_chart
from tricover.views.charts.radii import radius_charts
from tricover.views.charts.residuals import residual_chart
from tricover.views.charts.topics import Topic, TopicOptions
from tricover.views.reliance import effect_chart, reliance_chart
from tricover.views.tasks import views_of

# Its keywords are the chart's options. It returns None if the study gives it nothing to draw.
ChartMaker = Callable[..., Chart | None]

MAX_LISTED_NAMES = 40  # in a message
MAP_NAMES: dict[MapKind, str] = {
    "decisions": "map",
    "probability": "probability-map",
    "covers": "covers",
    "margins": "margins",
}
COST_CURVE_TOPICS = ("share", "deferral", "k")  # the window's curves of the loss, from the most telling


def named_chart(makers: Mapping[str, ChartMaker], name: str, options: Mapping[str, Any]) -> Chart:
    """Return the chart of that name. An unknown name or option is refused with a list of the right ones."""
    key = str(name).strip().lower().replace("_", "-").replace(" ", "-")
    if key not in makers:
        names = quoted(makers, MAX_LISTED_NAMES)
        raise InputError(tr("There is no plot “{name}” here. The plots are {names}.", name=name, names=names))
    _check_options(key, options, accepted=list(inspect.signature(makers[key]).parameters))
    chart = makers[key](**options)
    if chart is None:
        raise InputError(tr("The plot “{name}” has nothing to show for this method or attribute.", name=key))
    return chart


def _check_options(name: str, options: Mapping[str, Any], accepted: Sequence[str]) -> None:
    refused = [option for option in options if option not in accepted]
    if not refused:
        return
    if not accepted:
        raise InputError(tr("The plot “{name}” takes no options.", name=name))
    raise InputError(
        tr(
            "The plot “{name}” has no option “{option}”. Its options are {names}.",
            name=name,
            option=refused[0],
            names=quoted(accepted),
        )
    )


class ModelCharts:
    """The charts that need only a fitted model, and which an exported model therefore has too."""

    def __init__(self, policy_of: Callable[[str | None], Policy]) -> None:
        self._policy_of = policy_of

    def makers(self) -> dict[str, ChartMaker]:
        return {"reliance": self._reliance, "effect": self._effect, "distribution": self._distribution}

    def _reliance(self, method: str | None = None) -> Chart | None:
        return reliance_chart(self._policy_of(method))

    def _effect(self, attribute: object = None, method: str | None = None) -> Chart | None:
        policy = self._policy_of(method)
        return effect_chart(policy, _chosen_attribute(policy, attribute))

    def _distribution(self, attribute: object = None) -> Chart | None:
        policy = self._policy_of(None)
        dataset = policy.dataset
        index = _chosen_attribute(policy, attribute)
        if dataset.schema.attributes[index].text_part is not None:
            return None
        class_titles = policy.loss.class_titles
        return histogram(dataset.schema.attributes[index], dataset.values[:, index], dataset.labels, class_titles)


class StudyCharts:
    """The charts of a study's held-out results."""

    def __init__(self, results: Results) -> None:
        self._results = results

    def makers(self) -> dict[str, ChartMaker]:
        """Return the makers of the charts that apply to this study, by name."""
        results = self._results
        makers: dict[str, ChartMaker] = {"methods": lambda: comparison_chart(results), "cost-curve": self._cost_curve}
        makers |= self._topic_makers()
        if "roc" in self._topics:
            makers["calibration"] = self._calibration
            makers["gains"] = lambda method=None: gains_chart(results, self._method_with_probabilities(method))
        if results.loss.task == "regress":
            makers["residuals"] = lambda method=None: residual_chart(results, self._method(method))
        for kind in map_kinds(results):
            makers[MAP_NAMES[kind]] = self._margins if kind == "margins" else partial(self._map, kind)
        if results.loss.task == "classify":
            makers["radius-boundary"] = lambda: self._radius_charts[0]
            makers["radius-loss"] = lambda: self._radius_charts[1]
        if results.study.model.cleaned is not None:
            makers["cleaning"] = lambda: cleaning_map(results, KEPT)
            makers["cleaning-loss"] = lambda: cleaning_loss_chart(results)
        return makers

    # The window's list of curves

    @cached_property
    def _topics(self) -> dict[str, Topic]:
        return views_of(self._results).topics(self._results)

    def _topic_makers(self) -> dict[str, ChartMaker]:
        # A topic with two charts has that of the high-cost errors first, and that of the error rate last.
        makers_by_topic: dict[str, dict[str, ChartMaker]] = {
            "k": {"k": partial(self._experiment, "k", 0)},
            "deferral": {"deferral": partial(self._topic_chart, "deferral")},
            "rules": {"errors": partial(self._errors, 0), "error-rate": partial(self._errors, -1)},
            "ratio": {
                "cost-ratio": partial(self._experiment, "ratio", 0),
                "cost-ratio-error-rate": partial(self._experiment, "ratio", -1),
            },
            "roc": {"roc": lambda: self._topic_chart("roc")},
            "predictions": {"predictions": partial(self._topic_chart, "predictions")},
            "time": {"errors-over-time": partial(self._topic_chart, "time")},
        }
        makers: dict[str, ChartMaker] = {}
        for topic in self._topics:
            makers |= makers_by_topic.get(topic, {})
        return makers

    def _topic_chart(self, topic: str, method: str | None = None) -> Chart | None:
        return self._topics[topic].charts(TopicOptions(self._method(method)))[0]

    def _experiment(
        self, topic: str, position: int, method: str | None = None, boundary_only: bool = False
    ) -> Chart | None:
        self._check_boundary(boundary_only)
        return self._topics[topic].charts(TopicOptions(self._method(method), boundary_only))[position]

    def _errors(self, position: int, boundary_only: bool = False, at_best_k: bool = False) -> Chart | None:
        self._check_boundary(boundary_only)
        return self._topics["rules"].charts(TopicOptions(self._method(None), boundary_only, at_best_k))[position]

    def _check_boundary(self, boundary_only: bool) -> None:
        if boundary_only and not has_boundary(self._results):
            raise InputError(
                tr("No case fell in the boundary region under any method of this study, so there is nothing to plot.")
            )

    def _cost_curve(self, method: str | None = None) -> Chart:
        for topic in COST_CURVE_TOPICS:
            chart = self._topic_chart(topic, method) if topic in self._topics else None
            if chart is not None:
                return chart
        return comparison_chart(self._results)

    def _calibration(self, method: str | None = None) -> Chart | None:
        only = None if method is None else self._method_with_probabilities(method)
        return calibration_chart(self._results, only)

    @cached_property
    def _radius_charts(self) -> list[Chart]:
        settings = self._results.settings
        studies = studies_by_radius(self._results.study, chooses_k=settings.k == "auto")
        return radius_charts(results_by_radius(studies, settings))

    # Maps

    @cached_property
    def _map_maker(self) -> MapMaker:
        return MapMaker(self._results)

    def _map(
        self,
        kind: MapKind,
        x: object = None,
        y: object = None,
        method: str | None = None,
        dots: DotKind | None = None,
        target_class: object = None,
    ) -> Chart:
        method = self._method_with_probabilities(method) if kind == "probability" else self._method(method)
        request = MapRequest(kind, method, self._axes(x, y), self._dots(dots), self._label(target_class))
        return self._map_maker.chart(self._results, request)

    def _margins(self, method: str | None = None, dots: DotKind | None = None, target_class: object = None) -> Chart:
        request = MapRequest("margins", self._method(method), dots=self._dots(dots), label=self._label(target_class))
        return self._map_maker.chart(self._results, request)

    def _axes(self, x: object, y: object) -> tuple[int, ...] | None:
        """Return the indices of the attributes on the axes. One that is not given is the most relied on."""
        if x is None and y is None:
            return None
        study = self._results.study
        attributes = {index: study.dataset.schema.attributes[index] for index in used_attributes(study.model.metric)}
        given_axes = [_attribute_named(attributes, name) for name in (x, y) if name is not None]
        if len(set(given_axes)) < len(given_axes):
            raise InputError(tr("A map needs two different attributes."))
        other_axes = [index for index in self._map_maker.main_attributes if index not in given_axes]
        axes = [*given_axes, *other_axes][:2]
        if x is None:
            axes.reverse()
        return tuple(axes)

    def _dots(self, dots: DotKind | None) -> DotKind | None:
        choices = get_args(DotKind) if self._results.loss.task == "classify" else ("classes", "hidden")
        if dots is not None and dots not in choices:
            raise InputError(
                tr("The option “dots” can be {names}, but not “{name}”.", names=quoted(choices), name=dots)
            )
        return dots

    def _label(self, target_class: object) -> int | None:
        if target_class is None:
            return None
        classes = self._results.loss.classes
        (label,) = level_indices([str(target_class)], classes)
        if label < 0:
            raise InputError(tr("The target has no class “{name}”.", name=target_class))
        return label

    def _method(self, method: str | None) -> str:
        return checked_method(self._results, method)

    def _method_with_probabilities(self, method: str | None) -> str:
        method = self._method(method)
        if not self._results.methods[method].has_probabilities:
            raise InputError(tr("{method} gives no probabilities.", method=method))
        return method


def _chosen_attribute(policy: Policy, name: object) -> int:
    """Return the index of the attribute of that name or, without one, of that on which the model relies most."""
    if name is None:
        return int(np.argmax(policy.reliance))
    return _attribute_named(dict(enumerate(policy.dataset.schema.attributes)), name)


def _attribute_named(attributes: Mapping[int, Attribute], name: object) -> int:
    """Return the index of the attribute of that name, or else of the first that comes from the column of that name."""
    for index, attribute in attributes.items():
        if attribute.name == str(name):
            return index
    key = name_key(str(name))
    for index, attribute in attributes.items():
        if name_key(attribute.name) == key:
            return index
    for index, attribute in attributes.items():
        if name_key(attribute.column) == key:
            return index
    choices = dict.fromkeys(
        attribute.column if attribute.text_part else attribute.name for attribute in attributes.values()
    )
    names = quoted(choices, MAX_LISTED_NAMES)
    raise InputError(tr("This plot has no attribute “{name}”. Its attributes are {names}.", name=name, names=names))
