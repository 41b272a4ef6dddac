"""The engine beside its peers, in one run and on the same cores: python -m benchmarks.speed DATA [PART ...]

The parts `wide` and `manhattan` make their own data, so any DATA will do for them.
"""

import json
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from imblearn.under_sampling import CondensedNearestNeighbour, TomekLinks
from scipy.spatial import KDTree
from sklearn.neighbors import NearestNeighbors

from benchmarks import grid_search
from benchmarks.measuring import (
    TRICOVER,
    data_file,
    generated_file,
    header,
    loaded,
    require,
    row,
    run_command,
    scaled_numbers,
    timed,
)
from tricover.arrays import Floats
from tricover.decision.stated_losses import losses_of
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.models.cleaning import consistent_subset, remove_tomek_links
from tricover.reading.reader import read_table
from tricover.studies.curves import COST_RATIOS, loss_by_k, metrics_at
from tricover.studies.results import Results
from tricover.studies.running import run_study

K = 43
SHAPES = ((20_000, 16), (100_000, 16), (20_000, 32), (100_000, 64), (20_000, 256))
PAPER_RULES: tuple[str, ...] = ("ncp", "nbp", "gp", "ctk")


def report(work: str, ours: float, peer: str, theirs: float) -> None:
    print(
        row(work, f"{ours:.3g} s", peer, f"{theirs:.3g} s", f"{theirs / ours:,.{2 if theirs < 3 * ours else 1}f}×"),
        flush=True,
    )


def our_search(training: Floats, queries: Floats, norm: str = "euclidean") -> tuple[float, Floats]:
    return timed(lambda: Index(Points(training, norm=norm)).nearest(Points(queries, norm=norm), K)[1])


def their_search(training: Floats, queries: Floats, norm: str) -> tuple[float, Floats]:
    """scikit-learn's time in the faster of float64 and float32, and its float64 distances."""
    brute = NearestNeighbors(n_neighbors=K, algorithm="brute", metric=norm)  # its trees are far slower here
    short, short_queries = training.astype(np.float32), queries.astype(np.float32)
    double, distances = timed(lambda: brute.fit(training).kneighbors(queries)[0], warm=False)
    return min(double, timed(lambda: brute.fit(short).kneighbors(short_queries), warm=False)[0]), distances


def normal_rows(rows: int, columns: int, queries: int) -> tuple[Floats, Floats]:
    random = np.random.default_rng(rows + columns)
    return random.normal(size=(rows, columns)), random.normal(size=(queries, columns))


def faiss_search(training: Floats, queries: Floats) -> tuple[float, Floats]:
    """For a process of its own: once faiss is imported, scikit-learn runs on one core."""
    import faiss

    return timed(lambda: faiss.knn(queries, training, K)[0])


def wide_search(rows: int, columns: int, product_rate: float) -> None:
    training, queries = normal_rows(rows, columns, 10_000)
    short, short_queries = training.astype(np.float32), queries.astype(np.float32)
    ours, found = our_search(training, queries)
    share = 2 * rows * columns * len(queries) / ours / product_rate
    work = f"Search, {rows:,} × {columns} ({share:.0%} of the float32 product rate)"
    theirs, expected = their_search(training, queries, "euclidean")
    require(np.allclose(found, expected, rtol=1e-10), work)
    report(work, ours, "scikit-learn", theirs)
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        flat, squares = apart.submit(faiss_search, short, short_queries).result()
    require(np.allclose(found**2, squares, rtol=1e-4), work)
    report("The same", ours, "faiss flat (float32 only)", flat)


def narrow_search(name: str, values: Floats) -> None:
    queries, training = values[::10], np.delete(values, np.s_[::10], axis=0)
    ours, found = our_search(training, queries)
    trees = [
        timed(lambda: KDTree(training, leaves, balanced_tree=False).query(queries, K, workers=-1)[0])  # noqa: B023
        for leaves in (16, 64)
    ]
    require(np.allclose(found, trees[0][1], rtol=1e-10), name)
    report(f"Search, {name}, {len(training):,} × {values.shape[1]}", ours, "SciPy's k-d tree", min(t for t, _ in trees))


def wide(_data: Path, _scratch: Path) -> None:
    square = np.ones((4000, 4000), np.float32)
    product_rate = 2 * 4000**3 / timed(lambda: square @ square)[0]
    for rows, columns in SHAPES:
        wide_search(rows, columns, product_rate)


def manhattan(_data: Path, _scratch: Path) -> None:
    for rows, columns in SHAPES:
        training, queries = normal_rows(rows, columns, 1000)  # the peer is too slow for more
        ours, found = our_search(training, queries, "manhattan")
        theirs, expected = their_search(training, queries, "manhattan")
        work = f"Manhattan search, {rows:,} × {columns}"
        require(np.allclose(found, expected, rtol=1e-10), work)
        report(work, ours, "scikit-learn", theirs)


def narrow(data: Path, _scratch: Path) -> None:
    for name in ("skin", "forest"):
        narrow_search(name, scaled_numbers(data_file(data, name)))


def studies(data: Path, _scratch: Path) -> None:
    path = data_file(data, "spambase")
    table, default = loaded(path)

    def study(methods: Sequence[str], **changes: object) -> Results:
        settings = default.changed(methods=methods, **changes)
        return Results(run_study(table, settings), settings)

    def paper() -> None:
        results = study(PAPER_RULES, k=13)
        for method in PAPER_RULES:
            loss_by_k(results, method, boundary_only=True)
            for ratio in COST_RATIOS:
                metrics_at(results, method, ratio=ratio, boundary_only=True)

    # The peer scales by min-max. TriCover's default would blend ranks into Spambase's long-tailed columns.
    predictors = [column.name for column in table.columns if column.name != "class"]
    min_max_columns = default.with_columns(predictors, scaling="min-max").columns

    def plain_knn() -> Results:
        return study(["knn"], k=5, losses=None, columns=min_max_columns)

    knn = plain_knn()
    frame = pd.read_csv(path).assign(fold=knn.fold_of_case[knn.case_of_row])
    ours, errors = timed(lambda: loss_by_k(plain_knn(), "knn"), 5)
    theirs, expected = timed(lambda: grid_search.errors_by_k(frame, range(1, K + 1)))
    # Even K ties the vote, and Spambase repeats rows; the two settle such ties differently.
    require(np.allclose(errors[::2], expected[::2], rtol=0.03), "errors at odd K on Spambase")
    report("Ten-fold `knn`, K = 1 to 43, Spambase", ours, "`GridSearchCV`", theirs)
    nineteen = timed(lambda: grid_search.errors_by_k(frame, range(7, K + 1, 2)))[0]
    report("The paper's four rules and curves, Spambase", timed(paper)[0], "`GridSearchCV`, 19 K", nineteen)
    whole, results = timed(lambda: study([]))
    report("The default study, every method, Spambase", whole, "`GridSearchCV`, 43 K", theirs)
    dearer = default.changed(losses=losses_of(results.action_loss.with_ratio(9)))
    report("Another K", timed(lambda: Results(results.study, default.changed(k=21)), 9)[0], "that study", whole)
    report(
        "Another loss matrix, K chosen afresh", timed(lambda: Results(results.study, dearer), 9)[0], "that study", whole
    )


def command(_data: Path, scratch: Path) -> None:
    path = generated_file(scratch / "generated.csv", 30_000, 16)
    pd.read_csv(path).assign(fold=np.arange(30_000) % 10).to_csv(path, index=False)
    options = ("--target", "class", "--fold-column", "fold", "--methods", "knn", "--k", 5, "--out", scratch)
    ours, (_, memory) = timed(lambda: run_command(*TRICOVER, "study", path, *options))
    theirs, their_memory = run_command(sys.executable, grid_search.__file__, path, scratch / "peer.csv")
    loss = json.loads((scratch / "summary.json").read_text("utf-8"))["methods"]["knn"]["loss"]
    require(loss == pd.read_csv(scratch / "peer.csv").iloc[4, 0], "errors at K = 5")
    work = f"Ten-fold `knn` on 30,000 × 16, the whole command with its report ({memory:.2f} GiB)"
    report(work, ours, f"`GridSearchCV` ({their_memory:.2f} GiB a process)", theirs)


def cleaning(data: Path, _scratch: Path) -> None:
    path = data_file(data, "spambase")
    order = np.random.default_rng(0).permutation(len(values := scaled_numbers(path)))
    values, labels = values[order], pd.factorize(pd.read_csv(path)["class"])[0][order]
    ours, (fates, _) = timed(lambda: remove_tomek_links(Points(values), labels, None, 1), 9)
    links = TomekLinks(sampling_strategy="all")
    theirs, _ = timed(lambda: links.fit_resample(values, labels), 9)
    differing = np.setxor1d(np.flatnonzero(fates == 0), links.sample_indices_)
    require(
        pd.DataFrame(values).duplicated(keep=False).to_numpy()[differing].sum() >= len(differing) / 2, "Tomek links"
    )
    report("One Tomek round, Spambase", ours, "imbalanced-learn", theirs)
    ours, (kept, wrong) = timed(lambda: consistent_subset(Points(values), labels, one_at_a_time=True))
    nearest = NearestNeighbors(n_neighbors=1, algorithm="ball_tree").fit(values[kept]).kneighbors(values)
    require((labels[kept][nearest[1][:, 0]] == labels)[~wrong & (nearest[0][:, 0] > 0)].all(), "1-NN on the subset")
    theirs, _ = timed(lambda: CondensedNearestNeighbour(random_state=0).fit_resample(values, labels), 1, warm=False)
    report("Hart's consistent subset, Spambase", ours, "imbalanced-learn (one pass)", theirs)


def reading(_data: Path, scratch: Path) -> None:
    for rows in (100_000, 1_000_000):
        path = generated_file(scratch / "generated.csv", rows, 19)
        ours, table = timed(lambda: read_table(path))  # noqa: B023
        theirs, frame = timed(lambda: pd.read_csv(path))  # noqa: B023
        require(np.allclose(table.columns[0].values, frame["x0"], rtol=1e-14), "the first column")
        report(f"Reading {rows:,} × 20", ours, "bare `pandas.read_csv`", theirs)


PARTS: dict[str, Callable[[Path, Path], None]] = {
    part.__name__: part for part in (wide, manhattan, narrow, studies, command, cleaning, reading)
}

if __name__ == "__main__":
    print(header("Work", "TriCover", "Peer", "Its time", "Ratio"))
    for name in sys.argv[2:] or PARTS:
        with TemporaryDirectory() as folder:
            PARTS[name](Path(sys.argv[1]), Path(folder))
