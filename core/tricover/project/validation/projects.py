"""The root record, and the order of the checks: nothing is built before the records that it holds are checked."""

from typing import Any

from tricover.arrays import Ints
from tricover.decision.alignment import aligned_loss_matrix
from tricover.features.dataset import Dataset
from tricover.project.packing import Unpacker
from tricover.project.stored import StoredProject, StoredRecord
from tricover.project.validation.datasets import DataFacts, check_dataset, check_related_rows, facts_of, facts_seen_by
from tricover.project.validation.expected_columns import check_expected_column
from tricover.project.validation.hidden_outcomes import check_hidden_outcomes
from tricover.project.validation.models import check_model
from tricover.project.validation.scored_files import PolicyFacts, check_batch, check_excerpt, check_policy
from tricover.project.validation.settings import check_method, check_result_settings, policy_facts, refusal_as_damage
from tricover.project.validation.studies import check_run, check_study
from tricover.project.validation.tables import check_table
from tricover.project.validation.text_encoders import check_own_text_encoders
from tricover.scoring.policy import Policy
from tricover.settings.study import Settings


def check_project(stored: StoredProject, unpacker: Unpacker) -> None:
    """Raise `Damaged` unless the records, in the newest format, make a project or an exported model."""
    with refusal_as_damage():
        _ProjectChecker(unpacker).check(stored.record(stored.root, "project"))


class _ProjectChecker:
    """Scored files share their table, dataset and model with the study, so each of those is checked once."""

    def __init__(self, unpacker: Unpacker) -> None:
        self._unpacker = unpacker
        self._row_counts: dict[StoredRecord, int] = {}  # by table
        self._facts: dict[StoredRecord, DataFacts] = {}  # by dataset
        self._training_rows: dict[tuple[StoredRecord, StoredRecord], Ints] = {}  # by model and dataset

    def check(self, project: StoredRecord) -> None:
        self._check_table(project.record("table", "table"))
        project.require(project.has("study") == project.has("result_settings"), "results must have their settings")
        if project.has("study"):
            self._check_study(project.record("study", "study"), project.value("result_settings"))
        for run in project.records("runs", "run"):
            check_run(run)
        for batch in project.records("batches", "batch"):
            check_batch(batch, *self._check_policy(batch.record("policy", "policy")))
        for live_model in project.records("live_models", "live-model"):
            self._check_policy(live_model.record("policy", "policy"))
        if project.has("recommended"):
            self._check_recommended(project)
        if project.has("model"):
            project.require(not project.has("study"), "an exported model has no study")
            policy = project.record("model", "policy")
            self._check_policy(policy)
            policy.require(policy.record("model", "model").has("far_distance"), "its model must have a far distance")

    def _check_recommended(self, project: StoredRecord) -> None:
        policy = project.record("recommended", "live-model").record("policy", "policy")
        self._check_policy(policy)
        is_of_study = policy.value("model") == project.record("study", "study").value("model")
        has_its_settings = policy.value("settings") == project.value("result_settings")
        policy.require(is_of_study and has_its_settings, "it must be the model of the project's results")

    def _check_table(self, table: StoredRecord) -> int:
        if table not in self._row_counts:
            self._row_counts[table] = check_table(table)
        return self._row_counts[table]

    def _check_dataset(self, dataset: StoredRecord) -> DataFacts:
        if dataset not in self._facts:
            n_rows = self._check_table(dataset.record("table", "table"))
            check_dataset(dataset, n_rows)
            if dataset.has("hidden"):
                check_hidden_outcomes(dataset.record("hidden", "hidden-outcomes"), n_rows)
            self._facts[dataset] = facts_of(self._build_dataset(dataset))
        return self._facts[dataset]

    def _build_dataset(self, dataset: StoredRecord) -> Dataset:
        built: Dataset = self._unpacker.unpack(Dataset, dataset.pointer)
        return built

    def _check_model(self, model: StoredRecord, dataset: StoredRecord) -> Ints:
        if (model, dataset) not in self._training_rows:
            data = self._check_dataset(dataset)
            has_same_attributes = facts_seen_by(model, data).level_counts == data.level_counts
            model.require(has_same_attributes, "it must read each column as its dataset does")
            rows = check_model(model, data)
            check_own_text_encoders(model, dataset.record("schema", "schema"))
            check_related_rows(dataset, rows)
            self._training_rows[model, dataset] = rows
        return self._training_rows[model, dataset]

    def _check_study(self, study: StoredRecord, result_settings: Any) -> None:
        dataset = study.record("dataset", "dataset")
        studied_rows = self._check_model(study.record("model", "model"), dataset)
        check_study(study, self._check_dataset(dataset), studied_rows)
        settings = self._unpacker.unpack(Settings, result_settings)
        check_result_settings(settings, self._build_dataset(dataset), study.record("plan", "plan"))

    def _check_policy(self, policy: StoredRecord) -> tuple[DataFacts, PolicyFacts]:
        dataset = policy.record("dataset", "dataset")
        data = self._check_dataset(dataset)
        self._check_model(policy.record("model", "model"), dataset)
        check_method(policy, self._build_dataset(dataset))
        if policy.has("excerpt"):
            settings = self._unpacker.unpack(Settings, policy.value("settings"))
            actions, _ = aligned_loss_matrix(self._build_dataset(dataset).schema.classes, settings.losses)
            check_excerpt(policy.record("excerpt", "excerpt"), data, len(actions))

        for expected_column in policy.records("expected_columns", "expected-column"):
            check_expected_column(expected_column, dataset.record("table", "table"), data.classes)

        facts = policy_facts(self._unpacker.unpack(Policy, policy.pointer))
        check_policy(policy, data, facts)
        return data, facts
