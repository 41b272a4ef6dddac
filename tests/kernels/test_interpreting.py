"""Whatever is done without its kernel must give the same bits."""

import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.kernels.toy_kernels import new_kernel
from tricover.decision.actions import ActionLoss
from tricover.decision.expected_loss import best_by_votes, loss_table
from tricover.distance.flat_tables import flatten_tables
from tricover.distance.interpolation import interpolate
from tricover.distance.points import Points
from tricover.distance.search import brute_force
from tricover.distance.search.index import Index
from tricover.distance.tables import LevelTable
from tricover.examples import examples
from tricover.kernels import interpreting
from tricover.kernels.decorators import Kernel
from tricover.kernels.interpreting import interpreted_if_small
from tricover.learners.plus.trees import ObliviousTrees


@pytest.fixture
def interpret_everything(monkeypatch):
    """Return a function after whose call no kernel may run."""

    def start():
        monkeypatch.setattr(interpreting, "_process", interpreting._ProcessState())
        monkeypatch.setattr(interpreting, "SMALL_KERNEL_BUDGET", 10**15)
        monkeypatch.setattr(brute_force, "BUDGET", 10**15)
        monkeypatch.setattr(brute_force, "PAIRS_AT_ONCE", 3000)
        monkeypatch.setattr(Kernel, "is_ready", lambda kernel: False)
        monkeypatch.setattr(Kernel, "__call__", lambda kernel, *_: pytest.fail(f"{kernel.__name__} was called"))

    return start


def random_points(rng, n_rows, scales, tables, norm, is_sparse):
    numbers = rng.normal(size=(n_rows, len(scales))).round(1)  # rounded, so that many distances tie
    if is_sparse:
        numbers *= rng.random(numbers.shape) < 0.02
    codes = rng.integers(0, 5, size=(n_rows, len(tables.equal_gaps)))
    return Points(numbers, scales, codes, tables, norm)


@pytest.mark.parametrize("norm", ["euclidean", "manhattan"])
@pytest.mark.parametrize(("n_numbers", "n_categories"), [(1, 0), (0, 3), (11, 10), (301, 1)])
def test_brute_force_finds_what_the_tree_finds(interpret_everything, norm, n_numbers, n_categories):
    rng = np.random.default_rng(0)
    steps = np.abs(np.arange(3.0) - np.arange(3.0)[:, None]) / 3
    equal_table = LevelTable(np.arange(5), np.empty((0, 0)), np.arange(5))
    ordered_table = LevelTable(np.arange(5), steps, np.arange(5))
    level_tables = [ordered_table if index % 3 == 2 else equal_table for index in range(n_categories)]
    tables = flatten_tables(level_tables, rng.random(n_categories))
    scales = rng.random(n_numbers)
    points = random_points(rng, 400, scales, tables, norm, is_sparse=n_numbers > 100)
    queries = random_points(rng, 30, scales, tables, norm, is_sparse=n_numbers > 100)
    queries.numbers[:3, :1] = [[1e9], [1e40], [1e200]]
    labels = rng.integers(0, 3, 400)
    radii = rng.random(400)
    sizes = rng.integers(1, 9, 400)
    query_labels = rng.integers(0, 3, 30)
    max_scores = Index(points).nearest(queries, 5)[1][:, -1]

    def answers():
        return [
            *Index(points).nearest(queries, 20),
            *Index(points[:7]).nearest(queries, 20),
            *Index(points).nearest(queries, 20, max_scores=max_scores),
            *Index(points, labels).nearest(queries, 3, exclude_labels=query_labels),
            *Index(points, labels).nearest_of_other_class(np.arange(50)),
            *Index(points, radii=radii).nearest(queries, 3),
            *Index(points, sizes=sizes).nearest(queries, 3),
            Index(points, radii=radii).has_row_within(queries, np.full(30, np.median(max_scores) - 1)),
        ]

    by_tree = answers()
    interpret_everything()
    for expected, by_brute_force in zip(by_tree, answers(), strict=True):
        np.testing.assert_array_equal(by_brute_force, expected, strict=True)


@pytest.mark.parametrize("n_knots", [0, 1, 2, 50])
@pytest.mark.parametrize("linear_slope", [0.0, 0.3])
def test_numpy_interpolates_as_the_kernel_does(interpret_everything, n_knots, linear_slope):
    rng = np.random.default_rng(0)
    knots, heights = np.sort(rng.normal(size=(2, n_knots)))
    values = np.concatenate([2 * rng.normal(size=500), knots, [np.nan, np.inf, -np.inf, 1e300]])
    expected = interpolate(values, knots, heights, linear_slope)
    interpret_everything()
    np.testing.assert_array_equal(interpolate(values, knots, heights, linear_slope), expected)


@pytest.mark.parametrize(("n_trees", "depth"), [(1, 1), (1, 6), (40, 3), (40, 6)])
def test_numpy_gives_the_kernel_s_leaf_effects(interpret_everything, n_trees, depth):
    rng = np.random.default_rng(0)
    bins = SimpleNamespace(columns=range(3), offsets=np.array([0, 4, 30, 41]), frequencies=rng.random(41, np.float32))
    trees = ObliviousTrees(
        bin_ranks=rng.integers(0, 20, 41, np.uint8),
        columns=rng.integers(0, 3, (n_trees, depth), np.int32),
        thresholds=rng.integers(0, 20, (n_trees, depth), np.uint8),
        leaf_values=rng.normal(size=(n_trees, 2**depth)).astype(np.float32),
    )
    expected = trees.leaf_effects(bins)
    interpret_everything()
    np.testing.assert_array_equal(trees.leaf_effects(bins), expected, strict=True)


@pytest.mark.parametrize("n_layers", [1, 200])
@pytest.mark.parametrize("limited_actions", [(), (3,), (0, 3), (0, 1, 2, 3)])
@pytest.mark.parametrize("class_weights", [None, np.array([0.3, 1.0, 2.7])])
def test_numpy_decides_votes_as_the_kernel_does(interpret_everything, n_layers, limited_actions, class_weights):
    rng = np.random.default_rng(0)
    cells = rng.integers(1, 4, (n_layers, 4, 3)) / 10  # few values, so that many actions tie
    cells[:, :3] *= 1 - np.eye(3)
    loss = ActionLoss(("a", "b", "c"), ("a", "b", "c", "defer"), cells, can_defer=True)
    table = loss_table(loss, np.array([2, 0, 1]), limited_actions, class_weights)
    votes = rng.integers(0, 3, (200, 12))
    expected = {k: best_by_votes(votes, table, k) for k in (None, 1, 6, 20)}
    interpret_everything()
    for k, by_kernel in expected.items():
        by_numpy = best_by_votes(votes, table, k)
        np.testing.assert_array_equal(by_numpy.actions, by_kernel.actions, strict=True)
        np.testing.assert_array_equal(by_numpy.savings, by_kernel.savings, strict=True)


@pytest.mark.parametrize("name", ["credit", "bike-rentals", "seasons"])
def test_every_method_scores_the_same_without_kernels(interpret_everything, tmp_path, name):
    (example,) = [example for example in examples() if example.data.stem == name]
    result = tricover.study(example.data, settings=example.settings, folds=2)
    cases = pd.read_csv(example.data).sample(12, random_state=0)
    cases.iloc[::4, 2] = np.nan
    expected = {}
    for method in result._results.methods.values():
        if method.decides_new_cases:
            path = tmp_path / f"{method.name}.tricover"
            tricover.export(result, path, method=method.name)
            expected[path] = tricover.load(path).score(cases)

    assert len(expected) > 2
    interpret_everything()
    for path, scored in expected.items():
        pd.testing.assert_frame_equal(tricover.load(path).score(cases), scored, check_exact=True)


def test_a_kernel_is_compiled_once_the_budget_is_spent(tmp_path, monkeypatch, empty_caches):
    monkeypatch.setattr(interpreting, "_process", interpreting._ProcessState())
    monkeypatch.setattr(interpreting, "SMALL_KERNEL_BUDGET", 100)
    kernel = new_kernel(tmp_path)
    readiness = []
    for _ in range(3):
        assert interpreted_if_small(kernel, n_steps=40)(np.arange(3.0)) == 6
        readiness.append(kernel.is_ready())
    assert readiness == [False, False, True]

    cached_kernel = new_kernel(tmp_path)
    assert interpreted_if_small(cached_kernel, n_steps=1) is cached_kernel


def test_the_command_scores_one_case_without_the_slow_imports(tmp_path):
    credit = examples()[0]
    result = tricover.study(credit.data, settings=credit.settings, methods="ctk-plus", folds=2)
    tricover.export(result, tmp_path / "model.tricover")
    pd.read_csv(credit.data).head(1).to_csv(tmp_path / "case.csv", index=False)
    program = (
        "import sys; from tricover_gui.launch import main;"
        "assert main(['score', 'model.tricover', 'case.csv', '--out', 'scored.csv']) == 0;"
        "assert not {'numba', 'scipy', 'jinja2'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
    assert pd.read_csv(tmp_path / "scored.csv")["decision"][0] == result.score(tmp_path / "case.csv")["decision"][0]
