"""A policy is all that it takes to decide a new case: a model, one of its methods, K and the decision rule."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.columns import CaseColumns, Columns, holds_numbers, numbers_in
from tricover.decision.comparisons.comparison import Comparison
from tricover.decision.expected_columns import ExpectedColumn, expected_values
from tricover.decision.loss import Answers, LossFunction
from tricover.decision.rule import DecisionRule
from tricover.decision.rule_lists import action_named, forced_actions
from tricover.decision.stated import columns_read, rule_without_overrides
from tricover.decision.stated_losses import action_loss_of
from tricover.decision.ties import prices_after_lottery
from tricover.features.dataset import Dataset
from tricover.methods.method import Method
from tricover.methods.registry import all_methods
from tricover.models.date_selection import unused_dates
from tricover.models.model import Model
from tricover.models.predictor import Predictor, shared_predictor
from tricover.prediction import Prediction
from tricover.progress import part
from tricover.records import record
from tricover.scoring.cases import Cases
from tricover.scoring.causes import estimate_causes, find_causes
from tricover.scoring.contrast import Contrast, action_contrast, number_contrast
from tricover.scoring.decisions import Decisions
from tricover.scoring.excerpt import Excerpt
from tricover.scoring.identity import ModelIdentity, model_id
from tricover.scoring.known_levels import unknown_levels
from tricover.scoring.reasons import Reasons
from tricover.scoring.reference import GroupTerms, ReferenceStats, mixed_reference
from tricover.scoring.text_reasons import text_encoders
from tricover.scoring.usual_values import Quartiles, quartiles_of
from tricover.settings.study import CapacityBy, Settings
from tricover.table.table import Column


@record(
    "policy",
    "dataset model method k settings prices constant promise excerpt known_groups new_groups expected_columns "
    "tie_chances",
)
@dataclass(frozen=True, eq=False)
class Policy:
    """`study_policies` makes them. An exported model is a policy in a file of its own."""

    dataset: Dataset  # with the model's own encoders
    model: Model
    method_name: str
    k: int | None
    settings: Settings
    prices: tuple[float, ...] = ()  # as in `DecisionRule`
    constant: float = 0.0  # as in `DecisionRule`
    reference: ReferenceStats | None = None
    excerpt: Excerpt | None = None  # in an exported model, whose table holds only its training rows
    # If the study measured both kinds of group, each case goes by those of its kind, not by `prices` and `reference`.
    known_groups: GroupTerms | None = None
    new_groups: GroupTerms | None = None
    expected_columns: tuple[ExpectedColumn, ...] = ()  # stand in for those that are known only after the decision
    tie_chances: tuple[float, ...] = ()  # by limited action, for the lottery in `decision.ties`; may be empty

    def __getstate__(self) -> dict[str, object]:
        """A pickled estimator leaves out all that is worked out again on demand."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def predictor(self) -> Predictor:
        return shared_predictor(self.dataset, self.model, self.settings)

    @cached_property
    def method(self) -> Method:
        return all_methods(self.dataset.task)[self.method_name]

    @cached_property
    def identity(self) -> ModelIdentity:
        if self.excerpt is not None and self.excerpt.model_id:
            identifier = self.excerpt.model_id
        else:
            identifier = model_id(self.dataset, self.model, self.method_name, self.settings)
        date = "" if self.model.stamp is None else self.model.stamp.date
        return ModelIdentity(identifier, date, len(self.model.training_rows))

    @cached_property
    def reliance(self) -> Floats:
        """(attributes,) how much the method relies on each, as shares. One with 0 changes nothing."""
        if self.method.learner is None:
            return np.zeros(len(self.dataset.schema.attributes))
        return self.predictor.fitted(self.method.learner).reliance()

    def with_labels(self, labels: Mapping[str, str]) -> "Policy":
        """Return the policy with these labels of the columns. It decides as before."""
        if labels == self.settings.labels:
            return self
        return replace(self, settings=self.settings.with_labels(labels))

    # Predicting and deciding

    def decide(
        self, cases: Cases, alone: bool = False, in_full: bool = True, capacity_by: CapacityBy | None = None
    ) -> Decisions:
        """Decide the cases. They share the capacities, unless there is only one, or they come `alone`.

        Unless `in_full`, there are no reasons, and regions and far cases are found only if the decision needs them.
        `capacity_by` overrides that setting for these cases. The cut-offs remain the study's.
        """
        rule = self.rule_for(cases, capacity_by)
        return self.decide_from(self.predict(cases, rule, in_full), cases, rule, alone, in_full)

    def predict(self, cases: Cases, rule: DecisionRule, in_full: bool = True) -> Prediction:
        """Return the method's prediction, with all that `rule` needs."""
        X = cases.values
        k = self.k or 1
        with part(0.7):
            if self.method.baseline is not None:
                prediction = self.method.baseline(rule, self.model.prior, len(X))
            elif in_full:
                prediction = self.predictor.predict_with_contributions(X, self.method, k, self._explained_class)
            else:
                prediction = self.predictor.predict(X, self.method, k)
        if in_full or rule.defers_far:
            return replace(prediction, is_far=self.predictor.is_far(X))
        return prediction

    def decide_from(
        self, prediction: Prediction, cases: Cases, rule: DecisionRule, alone: bool = False, in_full: bool = True
    ) -> Decisions:
        """Finish `decide` for cases whose prediction is on hand."""
        regions = prediction.regions
        if regions is None and in_full and self.predictor.covers is not None:
            with part(0.3):
                regions = self.predictor.covers.regions(cases.values)
        n_cases = len(cases.values)
        alone = alone or n_cases == 1
        priced_rule = self._with_prices_by_group(rule, cases)
        if not alone and not rule.by_threshold:
            priced_rule = self._with_ties_drawn(priced_rule, cases)
        answers = priced_rule.decide(prediction, self.k, alone)
        return Decisions(
            answers=answers,
            regions=regions,
            probabilities=rule.proba_in_use(prediction, self.k),
            far=prediction.is_far,
            intervals=prediction.interval,
            reasons=self.reasons(prediction, answers, cases, rule) if in_full else None,
            cut_off_actions=rule.cut_off_actions(n_cases, alone),
        )

    def _with_prices_by_group(self, rule: DecisionRule, cases: Cases) -> DecisionRule:
        """Return the rule with each case's own prices, if the study measured both known and new groups."""
        if self.known_groups is None or self.new_groups is None or not rule.prices:
            return rule
        # A known group's probabilities are more spread out, so one cut-off could not keep both to a capacity.
        is_known = self.is_of_known_group(cases.values)
        case_prices = np.where(is_known[:, None], self.known_groups.prices, self.new_groups.prices)
        return replace(rule, case_prices=case_prices)

    def _with_ties_drawn(self, rule: DecisionRule, cases: Cases) -> DecisionRule:
        """Return the rule under which some cases that lie exactly on a cut-off pass it, if they are too few to rank."""
        if not any(self.tie_chances) or not rule.cut_off_actions(len(cases.values)):
            return rule
        prices = np.array(rule.prices) if rule.case_prices is None else rule.case_prices
        return replace(rule, case_prices=prices_after_lottery(prices, np.array(self.tie_chances), cases.values))

    # Reasons

    def reasons(self, prediction: Prediction, answers: Answers, cases: Cases, rule: DecisionRule) -> Reasons:
        """Return the reasons for the `answers` (cases,) that these cases got under `rule`."""
        if rule.loss.task == "regress":
            causes = estimate_causes(len(answers))
        else:
            priced_rule = self._with_prices_by_group(rule, cases)
            causes = find_causes(answers, prediction, self.k, priced_rule, self.average_rule.action_loss)
        return Reasons.of(causes, self.contrast(prediction, answers, rule))

    def contrast(self, prediction: Prediction, answers: Answers, rule: DecisionRule) -> Contrast | None:
        """Return how much each value speaks for the `answers` (cases,), if the method can tell."""
        if prediction.contributions is None:
            return None
        if rule.loss.task == "regress":
            return number_contrast(prediction.contributions, answers, float(self.model.prior[0]))
        return action_contrast(prediction, answers, rule, self._explained_class, self._favourable_action)

    @cached_property
    def _explained_class(self) -> int | None:
        """Of two classes, contributions are to the costly one. Of more, they are to each class."""
        if len(self.loss.classes) != 2:
            return None
        return self.average_rule.action_loss.costly_class

    @cached_property
    def _favourable_action(self) -> int | None:
        name = self.settings.favourable_action
        return None if name is None else action_named(self.loss, name)

    # Known and new groups

    @property
    def group_column(self) -> str | None:
        """The column that names the groups, if the model serves both known and new ones."""
        if self.model.group_attribute is None:
            return None
        return self.dataset.schema.attributes[self.model.group_attribute].column

    def is_of_known_group(self, values: Floats) -> Flags:
        """Return whether each case (cases, attributes) has the `group_column` of a training row."""
        is_known = self.predictor.is_of_known_group(values)
        assert is_known is not None
        return is_known

    def reference_for(self, values: Floats) -> ReferenceStats | None:
        """Return what the study promises for these cases (cases, attributes), with their groups and times."""
        if self.reference is None or not len(values):
            return self.reference
        if self.known_groups is None or self.new_groups is None:
            return self._at_horizons(self.reference, values)
        known = self.known_groups.reference
        new = self.new_groups.reference
        counts_as_known = self.is_of_known_group(values)
        forward = self.model.forward
        if forward is not None and forward.is_for_known_groups:
            known = self._at_horizons(known, values)
        else:
            new = self._at_horizons(new, values)
        if forward is not None and forward.is_for_known_groups and known.loss_per_case > new.loss_per_case:
            # Only the figure for known groups allows for a change over time, and a later new group is no easier.
            counts_as_known |= ~(forward.horizons(values) <= 0)
        return mixed_reference(known, new, float(counts_as_known.mean()))

    def _at_horizons(self, reference: ReferenceStats, values: Floats) -> ReferenceStats:
        """Return the reference with a higher loss, if these cases lie further ahead than those of the folds did."""
        forward = self.model.forward
        if forward is None or forward.method != self.method.name:
            return reference
        ratio = max(float(forward.variance_ratios(forward.horizons(values)).mean()), 1.0)
        return replace(reference, loss_per_case=reference.loss_per_case * ratio, loss_std=reference.loss_std * ratio)

    # The columns of new cases

    @cached_property
    def used_columns(self) -> tuple[str, ...]:
        """The columns that a decision depends on, in the order of the training table."""
        names = {encoder.column for encoder in self.dataset.schema.encoders}
        names.update(self.columns_read)
        names.difference_update(self.unread_columns)
        return tuple(column.name for column in self.dataset.table.columns if column.name in names)

    @cached_property
    def required_columns(self) -> tuple[str, ...]:
        """The columns without which new cases are refused."""
        return tuple(name for name in self.used_columns if name not in self.dispensable_columns)

    @cached_property
    def dispensable_columns(self) -> tuple[str, ...]:
        """The attributes' columns that new cases can do without. A case with no group is one of a new group."""
        if self.group_column is None or self.group_column in self.columns_read:
            return self.unread_columns
        return (*self.unread_columns, self.group_column)

    @cached_property
    def unread_columns(self) -> tuple[str, ...]:
        """The dates and texts of which the model kept no part, and which no loss or override reads."""
        schema = self.dataset.schema
        unused_texts = [name for name, encoder in text_encoders(schema).items() if not encoder.is_used]
        names = [*unused_dates(schema, self.model.metric), *unused_texts]
        if not names:
            return ()  # so an older project, whose rules may be refused today, still shows its scored files
        read_names = set(self.columns_read)
        if self.model.overlap is not None:
            read_names |= {schema.attributes[index].column for index in self.model.overlap.attribute_indices}
        return tuple(name for name in names if name not in read_names)

    @cached_property
    def columns_read(self) -> tuple[str, ...]:
        """The columns that the losses and overrides need."""
        return columns_read(self.dataset.table, self.settings, self.expected_columns)

    @cached_property
    def optional_columns(self) -> tuple[str, ...]:
        """The columns that are read if the cases have them: those known only afterwards, and today's decisions."""
        names = [column.name for column in self.expected_columns]
        overlap = self.model.overlap
        if overlap is not None and overlap.column is not None:
            names.append(overlap.column)
        return tuple(names)

    @cached_property
    def never_negative_columns(self) -> frozenset[str]:
        """The numeric columns, of the attributes and of the rule, in which no training row is below zero."""
        table = self.dataset.table
        names = []
        for attribute in self.dataset.schema.attributes:
            if attribute.is_number and not attribute.is_derived:
                names.append(attribute.column)
        for name in (*self.columns_read, *self.optional_columns):
            if name not in names and holds_numbers(table.column(name), self.settings):
                names.append(name)
        rows = self.model.typical_rows
        return frozenset(name for name in names if not (numbers_in(table.column(name))[rows] < 0).any())

    # The decision rule

    @property
    def has_count_capacity(self) -> bool:
        """Whether a capacity is a count for each file, so that the actions' rates depend on the file's size."""
        return any(1 <= capacity < np.inf for capacity in self.average_rule.capacities.values())

    @property
    def has_one_rule(self) -> bool:
        """Whether `rule_for` gives the same rule for any cases."""
        return self._has_one_stated_rule and self.model.overlap is None

    @property
    def _has_one_stated_rule(self) -> bool:
        return not (self.columns_read or self.expected_columns or self.settings.overrides)

    @cached_property
    def average_rule(self) -> DecisionRule:
        """The rule for an average training row, to which no override applies."""
        if self.excerpt is None or self.excerpt.average_losses is None:
            rule = self._rule_without_overrides(None).for_cases(None)
        else:  # the average was taken over the study's whole table, which an exported model no longer has
            columns = self.training_cases(self.model.training_rows).columns
            rule = self._rule_without_overrides(columns).for_cases(None)
            rule = replace(rule, loss=replace(rule.action_loss, cells=self.excerpt.average_losses[None]))
        return self._with_policy_terms(rule)

    def _with_policy_terms(self, rule: DecisionRule) -> DecisionRule:
        """Return a rule from the settings with what the study and the method add to it."""
        defers_far = rule.defers_far and not self.method.is_self_contained
        return replace(rule, prices=self.prices, constant=self.constant, defers_far=defers_far)

    def rule_for(self, cases: Cases, capacity_by: CapacityBy | None = None) -> DecisionRule:
        """Return the rule with these cases' own losses and overrides, and the past actions that they keep."""
        rule = self._stated_rule_for(cases)
        if capacity_by is not None:
            rule = replace(rule, by_threshold=capacity_by == "threshold")
        overlap = self.model.overlap
        if overlap is None:
            return rule
        kept_actions = overlap.kept_actions(cases.values, cases.columns)
        return replace(rule, kept_actions=overlap.as_actions_of(rule.loss, kept_actions))

    def case_columns(self, cases: Cases) -> CaseColumns:
        """Return the cases as the overrides read them. Each override is checked only once for all calls."""
        return CaseColumns(self.dataset.table, self.settings, cases.columns, checked_rules=self._checked_rules)

    @cached_property
    def _checked_rules(self) -> dict[tuple[str, bool], list[Comparison]]:
        return {}

    def _stated_rule_for(self, cases: Cases) -> DecisionRule:
        if self._has_one_stated_rule:
            return self.average_rule
        rule = self._rule_without_overrides(cases.columns)
        overrides = forced_actions(rule.loss, self.case_columns(cases))
        if overrides is not None:  # an override without a condition gives one action for all cases
            overrides = np.broadcast_to(overrides, len(cases.values))
        return self._with_policy_terms(replace(rule, loss=self._own_losses(rule), overrides=overrides))

    @property
    def loss(self) -> LossFunction:
        """The loss of an average training row."""
        return self.average_rule.loss

    def loss_for(self, cases: Cases) -> LossFunction:
        """Return each case's own losses. Unlike `rule_for`, this reads no override, so a bad one cannot stop it."""
        if not cases.columns:
            return self.loss
        return self._own_losses(self._rule_without_overrides(cases.columns))

    def _expected_values(self, columns: Columns | None) -> dict[str, Floats]:
        """Return each late column's expected values (cases, classes), for new cases or with None for the table."""
        return expected_values(self.expected_columns, CaseColumns(self.dataset.table, self.settings, columns))

    def _rule_without_overrides(self, columns: Columns | None) -> DecisionRule:
        expected = self._expected_values(columns)
        return rule_without_overrides(self.settings, self.dataset, columns, self._median_losses, expected)

    def _own_losses(self, rule: DecisionRule) -> LossFunction:
        """Ties and right actions go by the average training row, so that no case depends on the rest of its file."""
        return replace(rule.action_loss, average=self.average_rule.action_loss.matrix)

    @property
    def median_losses(self) -> Floats:
        """The losses (actions, classes) of a case for which no formula has a value, without a reviewer's errors."""
        if self._median_losses is not None:
            return self._median_losses
        names = (*self.columns_read, *self.optional_columns)
        blank_case = {name: Column(name, "number", np.array([np.nan])) for name in names}
        loss, _ = action_loss_of(self.dataset.table, self.settings, self.loss.classes, blank_case)
        return loss.matrix

    @property
    def _median_losses(self) -> Floats | None:
        return None if self.excerpt is None else self.excerpt.median_losses

    # The training rows

    @cached_property
    def unknown_levels(self) -> dict[int, Flags]:
        """By a category's position, flags (levels,) for those that only rows outside the model have."""
        return unknown_levels(self.dataset, self.model)

    @cached_property
    def directed_ranges(self) -> dict[int, tuple[float, float]]:
        """The lowest and highest training value of each number that has a direction, by its attribute's position."""
        ranges = {}
        for index, attribute in enumerate(self.dataset.schema.attributes):
            if attribute.is_number and attribute.settings.monotone_toward is not None:
                training_values = self.dataset.values[self.model.training_rows, index]
                ranges[index] = float(np.fmin.reduce(training_values)), float(np.fmax.reduce(training_values))
        return ranges

    def quartiles(self, attribute_index: int) -> Quartiles:
        """Return the quartiles of a numeric attribute among the training rows."""
        if attribute_index not in self._quartiles:
            numbers = self.dataset.values[self.model.training_rows, attribute_index]
            self._quartiles[attribute_index] = quartiles_of(numbers)
        return self._quartiles[attribute_index]

    @cached_property
    def _quartiles(self) -> dict[int, Quartiles]:
        """Those that have been asked for, since a wide table's reasons name few of its attributes."""
        return {}

    def training_cases(self, rows: Ints) -> Cases:
        """Return rows of the dataset as cases to decide."""
        table = self.dataset.table
        columns = {name: table.column(name).take(rows) for name in (*self.columns_read, *self.optional_columns)}
        texts = {name: table.column(name).take(rows) for name in text_encoders(self.dataset.schema)}
        return Cases(self.dataset.values[rows], columns, texts)

    def source_row(self, row: int) -> int:
        """Return where a row of the dataset stood in the study's table, from 0."""
        return row if self.excerpt is None else int(self.excerpt.source_rows[row])
