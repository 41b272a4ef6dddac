"""What `ctk-plus` promises: good, calibrated and repeatable probabilities, and true explanations."""

import dataclasses
import doctest
import sys

import numpy as np
import pytest

from tricover.distance.metric import fit_metric
from tricover.features.attribute import Attribute
from tricover.learners.plus.fitting import PlusModel, fit_plus
from tricover.learners.plus.folds import inner_folds
from tricover.learners.plus.losses import expit
from tricover.learners.plus.model import PlusPredictor
from tricover.learners.plus.params import DEFAULT_PARAMS, PlusParams
from tricover.learners.training_set import TrainingSet
from tricover.progress import watching
from tricover.project.migrations import VERSION
from tricover.project.packing import Unpacker, pack
from tricover.project.stored import Damaged
from tricover.settings.columns import ColumnSettings


def numbers(count):
    return [Attribute(f"x{index}", True) for index in range(count)]


def category(count, **settings):
    return Attribute("kind", False, tuple(f"level {level}" for level in range(count)), ColumnSettings(**settings))


def number(**settings):
    return Attribute("set", True, (), ColumnSettings(**settings))


def training_of(attributes, values, truth, classes=None, groups=None):
    """With `classes` 0 the truth is a number."""
    truth = np.asarray(truth, float if classes == 0 else int)
    metric = fit_metric(attributes, values, np.zeros(len(truth), int) if classes == 0 else truth)
    return TrainingSet(
        tuple(attributes), values, truth, int(truth.max()) + 1 if classes is None else classes, metric, 0, groups
    )


def fitted(*args, params=DEFAULT_PARAMS, **kwargs):
    training = training_of(*args, **kwargs)
    return PlusPredictor(fit_plus(training, params), training)


def effects_of(predictor, cases, label=None):
    """With `label` None, the effects are on the prediction, or on every class's logit."""
    return predictor.explained(cases, label)[1]


def logistic(rows, seed=0, offset=0.0):
    """Values, labels, and each row's true probability of class 1."""
    random = np.random.default_rng(seed)
    values = random.normal(size=(rows, 5))
    true_proba = 1 / (1 + np.exp(offset + 1 - 2 * values[:, 0] + values[:, 1]))
    return values, 1 * (random.random(rows) < true_proba), true_proba


def mixed(rows, classes, seed=0):
    random = np.random.default_rng(seed)
    labels = random.integers(classes, size=rows)
    centres = np.random.default_rng(9).normal(size=(classes, 6)) * 3
    values = np.column_stack([centres[labels] + random.normal(size=(rows, 6)), random.integers(4, size=rows)])
    values[random.random(values.shape) < 0.02] = np.nan
    return [*numbers(6), category(4)], values, labels


def test_probabilities_are_near_the_true_ones():
    values, labels, true_proba = logistic(5000)
    estimates = fitted(numbers(5), values[:2000], labels[:2000]).estimates(values[2000:])[:, 1]
    assert np.abs(estimates - true_proba[2000:]).mean() < 0.08
    for low in (0.0, 0.2, 0.4, 0.6, 0.8):
        band = (low <= estimates) & (estimates < low + 0.2)
        assert estimates[band].mean() == pytest.approx(true_proba[2000:][band].mean(), abs=0.05)


def test_a_bounded_sample_keeps_a_rare_class_calibrated():
    params = PlusParams(max_sample_rows=2000)
    values, labels, true_proba = logistic(16000, offset=4.0)
    estimates = fitted(numbers(5), values[:12000], labels[:12000], params=params).estimates(values[12000:])[:, 1]
    assert estimates.mean() == pytest.approx(true_proba[12000:].mean(), rel=0.15)
    assert np.abs(estimates - true_proba[12000:]).mean() < 0.02


def test_xor_is_found_among_noise():
    values = np.random.default_rng(1).uniform(-1, 1, (3000, 20))
    labels = 1 * (values[:, 3] * values[:, 11] > 0)
    decided = fitted(numbers(20), values[:1800], labels[:1800]).estimates(values[1800:]).argmax(axis=1)
    assert (decided != labels[1800:]).mean() < 0.05


@pytest.mark.parametrize("table", ["auto", "learned"])
def test_random_labels_give_no_confidence(table):
    random = np.random.default_rng(2)
    values = np.column_stack([random.normal(size=(2000, 10)), random.integers(300, size=2000)])
    labels = random.integers(2, size=2000)
    estimates = fitted([*numbers(10), category(300, table=table)], values[:1000], labels[:1000]).estimates(
        values[1000:]
    )
    assert np.abs(estimates[:, 1] - 0.5).mean() < 0.06


def test_repeated_rows_get_their_class_shares():
    random = np.random.default_rng(3)
    values = random.integers(3, size=(3000, 2)).astype(float)
    shares = random.uniform(0.1, 0.9, (3, 3))
    labels = random.random(3000) < shares[tuple(values.astype(int).T)]
    cases = np.argwhere(shares > 0).astype(float)
    estimates = fitted([category(3), category(3)], values, labels).estimates(cases)[:, 1]
    assert np.abs(estimates - shares.ravel()).mean() < 0.05


@pytest.mark.parametrize("classes", [3, 30])
def test_many_classes(classes):
    attributes, values, labels = mixed(1200, classes)
    estimates = fitted(attributes, values[:900], labels[:900]).estimates(values[900:])
    accuracy = (estimates.argmax(axis=1) == labels[900:]).mean()
    assert accuracy > 0.85
    assert estimates.max(axis=1).mean() == pytest.approx(accuracy, abs=0.05)


@pytest.mark.parametrize("classes", [2, 12])
def test_a_case_gets_the_same_bits_alone_and_on_any_threads(classes, monkeypatch):
    attributes, values, labels = mixed(700, classes)
    monkeypatch.setenv("TRICOVER_THREADS", "2")
    together = fitted(attributes, values[:600], labels[:600]).estimates(values[600:])
    monkeypatch.setenv("TRICOVER_THREADS", "1")
    predictor = fitted(attributes, values[:600], labels[:600])
    alone = np.vstack([predictor.estimates(case[None]) for case in values[600:]])
    assert np.array_equal(together, alone)
    effects = [effects_of(predictor, values[[600 + case]]) for case in range(100)]
    assert np.array_equal(np.vstack(effects), effects_of(predictor, values[600:]))


RANDOM = np.random.default_rng(4)
AWKWARD = {
    "one row": (RANDOM.normal(size=(1, 2)), [0]),
    "two rows": (RANDOM.normal(size=(2, 2)), [0, 1]),
    "five rows": (RANDOM.normal(size=(5, 2)), [0, 1, 0, 1, 2]),
    "thirty rows": (RANDOM.normal(size=(30, 2)), [0, 1] * 15),
    "a class of one row": (RANDOM.normal(size=(30, 2)), [0] * 29 + [1]),
    "a class for each row": (RANDOM.normal(size=(12, 2)), list(range(12))),
    "one class": (RANDOM.normal(size=(30, 2)), [0] * 30),
    "constant": (np.ones((30, 2)), [0, 0, 1] * 10),
    "constant with many classes": (np.ones((30, 2)), list(range(10)) * 3),
    "all missing": (np.full((30, 2), np.nan), [0, 1] * 15),
    "only missing or not": (np.array([[1.0, np.nan], [np.nan, np.nan]] * 15), [0, 1] * 15),
    "conflicting twins": (np.repeat(RANDOM.normal(size=(15, 2)), 2, axis=0), [0, 1] * 15),
    "pure twins": (np.repeat([[0.0, 1.0], [1.0, 0.0]], 150, axis=0), [0] * 150 + [1] * 150),
    "huge": (np.arange(60.0).reshape(30, 2) * 1e200, [0] * 15 + [1] * 15),
    "minute": (np.arange(60.0).reshape(30, 2) * 1e-200, [0] * 15 + [1] * 15),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_data_give_probabilities(name):
    values, labels = AWKWARD[name]
    values = np.column_stack([values, np.zeros(len(values))])
    predictor = fitted([*numbers(2), category(2)], values, labels, classes=max(labels) + 2)
    cases = np.vstack([values, [np.nan, np.nan, np.nan], [1e300, -1e300, 7], [0.5, 0.5, 1]])
    estimates = predictor.estimates(cases)
    assert estimates.sum(axis=1) == pytest.approx(1)
    assert (estimates >= 0).all()
    assert not estimates[:, -1].any()
    assert predictor.estimates(cases[:0]).shape == (0, max(labels) + 2)
    assert np.isfinite(effects_of(predictor, cases)).all()
    assert np.isfinite(predictor.model.reliance).all()
    for near in (predictor.similar(case, 5) for case in cases[-4:]):
        assert np.isfinite(np.concatenate([near.distances, near.weights, near.shares])).all()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", [1.0, 1e200])
@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_data_give_predictions(name, scale):
    values, labels = AWKWARD[name]
    predictor = fitted(numbers(2), values, scale * np.array(labels), classes=0)
    cases = np.vstack([values, [np.nan, np.nan], [1e300, -1e300]])
    estimates = predictor.estimates(cases)
    assert np.isfinite(estimates).all()
    assert np.isfinite(effects_of(predictor, cases, None)).all()
    assert (estimates[:, 1] <= estimates[:, 0]).all() and (estimates[:, 0] <= estimates[:, 2]).all()


def test_without_information_the_class_shares_remain():
    estimates = fitted(numbers(2), np.ones((300, 2)), [0, 0, 1] * 100).estimates(np.ones((1, 2)))
    assert estimates[0] == pytest.approx([2 / 3, 1 / 3], abs=0.03)


def test_a_few_clear_rows_are_enough():
    values = np.array([[0.0], [0.1], [0.2], [1.0], [1.1], [1.2]])
    estimates = fitted(numbers(1), values, [0, 0, 0, 1, 1, 1]).estimates(np.array([[0.05], [1.15]]))
    assert (np.diag(estimates) > 0.7).all()


def test_an_attribute_that_is_not_relied_on_changes_no_bit():
    values, labels, _ = logistic(1300)
    values = np.column_stack([values, np.random.default_rng(1).integers(2, size=(1300, 6))])
    predictor = fitted([*numbers(5), *[category(2)] * 6], values[:1000], labels[:1000])
    reliance, cases = predictor.model.reliance, values[1000:]
    assert reliance.sum() == pytest.approx(1)
    assert reliance[0] > reliance[1] > 3 * reliance[2:].max()
    assert np.count_nonzero(reliance) <= 4
    for column, share in enumerate(reliance):
        changed = cases.copy()
        changed[:, column] = cases[::-1, column]
        assert np.array_equal(predictor.estimates(changed), predictor.estimates(cases)) == (share == 0)
    assert not effects_of(predictor, cases, 1)[:, reliance == 0].any()


def replaced_by_draws(score, cases, draws):
    """The slow, obvious effects."""
    effects = np.empty(cases.shape)
    for column in range(cases.shape[1]):
        changed = cases.repeat(len(draws), axis=0)
        changed[:, column] = np.tile(draws[:, column], len(cases))
        effects[:, column] = score(cases) - score(changed).reshape(len(cases), -1).mean(axis=1)
    return effects


def interacting(rows):
    random = np.random.default_rng(6)
    values = np.column_stack([random.normal(size=(rows, 4)), random.integers(4, size=rows)])
    amounts = 2 * values[:, 0] + 2 * values[:, 1] * (values[:, 4] == 2) + np.abs(values[:, 2])
    values[random.random(rows) < 0.05, 2] = np.nan
    return [*numbers(4), category(4)], values, amounts + random.normal(size=rows)


def test_the_base_models_effects_are_exactly_those_of_replacement():
    attributes, values, amounts = interacting(400)
    ensemble = fitted(attributes, values, amounts, classes=0).model.ensemble
    bins = ensemble.bins
    (model,) = ensemble.models
    assert model.trees
    expected = replaced_by_draws(lambda cases: model.predict_scores(bins, bins.transform(cases)), values[:10], values)
    effects = model.effects(bins, bins.transform(values[:10]), model.leaf_effects(bins))
    assert pytest.approx(expected[:, bins.columns], abs=1e-5) == effects.T


@pytest.mark.parametrize("classes", [0, 2, 3])
def test_effects_are_near_those_of_replacement_in_the_whole_model(classes):
    attributes, values, amounts = interacting(900)
    truth = amounts.argsort().argsort() * classes // 900 if classes else 100 * amounts
    predictor = fitted(attributes, values[:800], truth[:800], classes=classes)

    def score(cases):
        estimates = predictor.estimates(cases)
        return np.log(estimates[:, 0] / estimates[:, -1]) if classes else estimates[:, 0]

    expected = replaced_by_draws(score, values[800:], values[:200])
    effects = effects_of(predictor, values[800:], 0 if classes == 2 else None)
    if classes > 2:
        effects = effects[:, 0] - effects[:, -1]
    assert np.mean(np.abs(effects).argmax(axis=1) == np.abs(expected).argmax(axis=1)) >= 0.85
    assert np.linalg.norm(effects - expected) < 0.25 * np.linalg.norm(expected)


def test_similar_rows_and_their_covers_are_real():
    values, labels, _ = logistic(620)
    predictor = fitted(numbers(5), values[:600], labels[:600])
    learned = predictor.model.learned_metric
    points = learned.transform(values[:600])
    n_covering = 0
    for case in values[600:]:
        similar = predictor.similar(case, 5)
        distances = learned.metric.distances(learned.transform(case[None]), points)
        assert np.array_equal(similar.rows, np.argsort(distances)[:5])
        assert (np.diff(similar.weights) <= 1e-12).all() and 0 < similar.weights.sum() <= 1 + 1e-12
        for row, is_covering in zip(similar.rows[:3], similar.covering[:3], strict=True):
            radius = learned.metric.distances(points[row : row + 1], points[labels[:600] != labels[row]]).min()
            assert is_covering == (distances[row] < radius)
        assert not similar.covering[3:].any()  # only the three nearest rows lend their covers
        n_covering += similar.covering.sum()
    assert 0 < n_covering < 60


def test_intervals_hold_nine_cases_in_ten_and_widen_with_the_noise():
    random = np.random.default_rng(7)
    values = random.uniform(size=(6000, 4))
    amounts = 10 * values[:, 0] + 3 * values[:, 1] + (0.3 + 3 * values[:, 0]) * random.normal(size=6000)
    _, low, high = fitted(numbers(4), values[:2000], amounts[:2000], classes=0).estimates(values[2000:]).T
    assert 0.87 < np.mean((low <= amounts[2000:]) & (amounts[2000:] <= high)) < 0.93
    assert (high - low)[values[2000:, 0] > 0.8].mean() > 2 * (high - low)[values[2000:, 0] < 0.2].mean()


@pytest.mark.parametrize("column", [0, -1])
def test_one_outlier_does_no_harm(column):
    attributes, values, amounts = interacting(1500)
    clean = np.column_stack([values, amounts])
    with_outlier = clean.copy()
    with_outlier[7, column] = 999999
    errors = [
        np.std(
            fitted(attributes, table[:800, :-1], table[:800, -1], classes=0).estimates(values[800:])[:, 0]
            - amounts[800:]
        )
        for table in (clean, with_outlier)
    ]
    assert errors[1] < 1.05 * errors[0]


@pytest.mark.parametrize("classes", [0, 2])
@pytest.mark.parametrize("near_ties", [(0.9999999999999999, 1.0, 1.0000000000000002), (1.5e-323, 2e-323, 2.5e-323)])
def test_values_that_differ_only_in_their_last_bits_do_no_harm(near_ties, classes):
    random = np.random.default_rng(0)
    signal = random.normal(size=400)
    values = np.column_stack([random.choice(near_ties, 400), signal])
    truth = signal > 0 if classes else signal
    estimates = fitted(numbers(2), values[:300], truth[:300], classes).estimates(values[300:])
    assert np.isfinite(estimates).all()
    if classes:
        assert np.mean(estimates.argmax(axis=1) == truth[300:]) > 0.95
    else:
        assert np.mean(np.abs(estimates[:, 0] - truth[300:])) < 0.1


def test_rows_of_one_customer_count_as_one():
    values, labels, true_proba = logistic(2200)
    groups = np.arange(1000) // 5
    rows = values[groups] + np.random.default_rng(8).normal(size=(1000, 5)) / 20
    errors = [
        np.abs(
            fitted(numbers(5), rows, labels[groups], groups=given).estimates(values[200:])[:, 1] - true_proba[200:]
        ).mean()
        for given in (groups, None)
    ]
    assert errors[0] < 0.08 < 0.12 < errors[1]


@pytest.mark.parametrize("sizes", [[300], [150, 150], [297, 2, 1], [270, *[1] * 30], [100, 100, 100]])
def test_few_or_lopsided_groups_stay_whole_and_give_probabilities(sizes):
    values, labels, _ = logistic(300)
    groups = np.repeat(np.arange(len(sizes)), sizes)
    folds = inner_folds(training_of(numbers(5), values, labels, groups=groups), DEFAULT_PARAMS.folds)
    assert folds.any()
    assert len(sizes) == 1 or all(np.ptp(folds[groups == group]) == 0 for group in range(len(sizes)))
    assert fitted(numbers(5), values, labels, groups=groups).estimates(values).sum(axis=1) == pytest.approx(1)


def test_probabilities_fall_low_enough_for_a_loss_of_500_to_1():
    values, labels, true_proba = logistic(4000, offset=4.0)
    estimates = fitted(numbers(5), values[:2000], labels[:2000]).estimates(values[2000:])[:, 1]
    assert np.mean(estimates[true_proba[2000:] < 1 / 2000] < 1 / 501) > 0.9


def test_the_arithmetic_logistic_function_is_the_real_one():
    scores = np.linspace(-20, 20, 401)
    assert [expit(score) for score in scores] == pytest.approx(1 / (1 + np.exp(-scores)), abs=1e-5)


def test_weight_zero_removes_an_attribute_everywhere():
    values, labels, _ = logistic(500)
    attributes = [*numbers(5), number(weight=0)]
    told, blank = np.column_stack([values, labels]), np.column_stack([values, np.zeros(500)])
    estimates = [fitted(attributes, table[:400], labels[:400]).estimates(table[400:]) for table in (told, blank)]
    assert np.array_equal(*estimates)


def set_term(predictor, case):
    """The similar rows, and the last attribute's part of their summed squared distances."""
    near = predictor.similar(case, 10)
    return near.rows, near.shares[-1] * (near.distances**2).sum()


def test_a_set_weight_and_scaling_hold_though_the_attribute_tells_nothing():
    values, labels, _ = logistic(401)
    predictor = fitted([*numbers(4), number(weight=0.3, scaling="z-score")], values[:400], labels[:400])
    rows, term = set_term(predictor, values[400])
    gaps = 0.3 * (values[rows, -1] - values[400, -1]) / values[:400, -1].std()
    assert term == pytest.approx((gaps**2).sum())
    assert predictor.model.reliance[-1] > 0


def test_a_set_scaling_is_only_reweighted():
    values, labels, _ = logistic(403)
    values = np.exp(values[:, ::-1])
    predictor = fitted([*numbers(4), number(scaling="none")], values[:400], labels[:400])
    squared_weights = []
    for case in values[400:]:
        rows, term = set_term(predictor, case)
        squared_weights.append(term / ((values[rows, -1] - case[-1]) ** 2).sum())
    assert np.min(squared_weights) > 0
    assert np.allclose(squared_weights, squared_weights[0])


def test_levels_that_a_set_table_joins_stay_joined():
    random = np.random.default_rng(5)
    values = np.column_stack([random.normal(size=(400, 2)), random.integers(3, size=400)])
    table = ((0, 0, 1), (0, 0, 1), (1, 1, 0))
    joined = category(3, table="custom", levels=category(3).levels, distances=table)
    predictor = fitted([*numbers(2), joined], values, values[:, 2] == 1)
    first, second, third = predictor.estimates(np.array([[0.1, 0.2, level] for level in range(3)]))
    assert np.array_equal(first, second)
    assert third[1] < 0.1 < first[1]


def test_the_model_is_plain_data():
    attributes, values, labels = mixed(300, 3)

    def check(item):
        if dataclasses.is_dataclass(item):
            item = tuple(getattr(item, field.name) for field in dataclasses.fields(item))
        if isinstance(item, tuple):
            return all(check(each) for each in item)
        return item is None or type(item) in (int, float, str) or (type(item) is np.ndarray and item.dtype != object)

    assert check(fit_plus(training_of(attributes, values, labels)))


def test_progress_rises_to_the_end():
    values, labels, _ = logistic(300)
    shares = []
    with watching(lambda share, _: shares.append(share)):
        fit_plus(training_of(numbers(5), values, labels))
    assert np.diff(shares).max() < 0.7
    assert shares[-1] >= 0.85


def saved_and_read(model):
    stored = pack(model, VERSION)
    return Unpacker(stored).unpack(PlusModel, stored.root)


def with_stage(params, stage, **changes):
    return dataclasses.replace(params, **{stage: dataclasses.replace(getattr(params, stage), **changes)})


def outputs_of(model, training, cases):
    """The estimates, effects and weights of similar rows, side by side."""
    predictor = PlusPredictor(model, training)
    estimates, effects = predictor.explained(cases, None)
    return np.concatenate([estimates.ravel(), effects.ravel(), predictor.similar(cases[0], 5).weights])


@pytest.mark.parametrize("classes", [0, 3])
def test_editing_every_default_does_not_move_a_saved_model(classes, monkeypatch):
    attributes, values, labels = mixed(450, 3)
    training = training_of(attributes, values[:400], labels[:400], classes=classes)
    model = saved_and_read(fit_plus(training))
    before = outputs_of(model, training, values[400:])

    # `PlusParams()` shares its stages with `DEFAULT_PARAMS`, so this edits the defaults of both.
    for stage in filter(dataclasses.is_dataclass, vars(DEFAULT_PARAMS).values()):
        for name, default in list(vars(stage).items()):
            edited = default[:-1] if isinstance(default, tuple) else type(default)(default * 0.95)
            monkeypatch.setitem(vars(stage), name, edited)

    assert np.array_equal(outputs_of(saved_and_read(model), training, values[400:]), before)
    assert not np.array_equal(outputs_of(fit_plus(training, PlusParams()), training, values[400:]), before)


@pytest.mark.parametrize(
    ("stage", "name"),
    [
        ("neighbours", "vote_smoothing"),
        ("neighbours", "cover_smoothing"),
        ("neighbours", "margin_scale"),
        ("effects", "n_reference_rows"),
        ("effects", "half_fade_distance"),
    ],
)
def test_predictions_and_reasons_follow_the_params_in_the_model(stage, name):
    attributes, values, labels = mixed(450, 12)
    training = training_of(attributes, values[:400], labels[:400])
    model = fit_plus(training)
    # Every feature gets a weight, so that each constant matters.
    coefs = np.full(len(model.stacker.neighbour_coefs), 0.1)
    model = dataclasses.replace(model, stacker=dataclasses.replace(model.stacker, neighbour_coefs=coefs))
    changed = dataclasses.replace(model, params=with_stage(model.params, stage, **{name: 5}))
    before = outputs_of(model, training, values[400:])
    assert np.abs(outputs_of(saved_and_read(changed), training, values[400:]) - before).max() > 1e-3


@pytest.mark.parametrize(
    ("stage", "name", "value"),
    [
        ("boosting", "depth", 9),
        ("boosting", "depth", 2.5),
        ("boosting", "n_candidate_columns", 0),
        ("boosting", "n_coarse_thresholds", 0),
        ("boosting", "learning_rate", float("nan")),
        ("binning", "max_bins", 255),
        ("binning", "max_level_bins", 70_000),
        ("folds", "n_folds", 1),
        ("gam", "step_sizes", (0.5, -1.0)),
        ("neighbours", "vote_sizes", ()),
        ("neighbours", "vote_sizes", (10, 3)),
        ("neighbours", "n_covers", "3"),
        ("effects", "n_reference_rows", 10**12),
    ],
)
def test_bad_params_are_refused_in_code_and_in_a_file(stage, name, value):
    with pytest.raises(ValueError, match=name):
        with_stage(DEFAULT_PARAMS, stage, **{name: value})

    stored = pack(DEFAULT_PARAMS, VERSION)
    stage_pointer = stored.objects[stored.root["object"]][stage]
    stored.objects[stage_pointer["object"]][name] = list(value) if isinstance(value, tuple) else value
    with pytest.raises(Damaged):
        Unpacker(stored).unpack(PlusParams, stored.root)


@pytest.mark.parametrize(("depth", "n_bins", "n_thresholds"), [(1, 2, 1), (8, 254, 1), (8, 254, 1000)])
def test_the_extreme_sizes_of_trees_and_bins_still_learn(depth, n_bins, n_thresholds):
    params = with_stage(DEFAULT_PARAMS, "boosting", depth=depth, n_coarse_thresholds=n_thresholds)
    params = with_stage(params, "binning", min_bins=n_bins, max_bins=n_bins)
    values, labels, true_proba = logistic(1500)
    proba = fitted(numbers(5), values[:1000], labels[:1000], params=params).estimates(values[1000:])[:, 1]
    assert np.corrcoef(proba, true_proba[1000:])[0, 1] > 0.8


def test_the_example_of_the_params_holds():
    results = doctest.testmod(sys.modules[PlusParams.__module__])
    assert results.attempted and not results.failed
