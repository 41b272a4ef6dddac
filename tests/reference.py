"""The method, written slowly and plainly from its definition. It shares no code with the engine."""

import math

import numpy as np


def scaler(kind, training):
    """A function from two numbers to their scaled gap."""
    known = np.sort(training[~np.isnan(training)])
    if len(known) == 0 or known[0] == known[-1]:
        return lambda a, b: 0.0
    median = np.median(known)
    knots = np.unique(known)
    ranks = [np.mean(np.flatnonzero(known == knot)) / (len(known) - 1) for knot in knots]
    quartiles = np.quantile(known, 0.75) - np.quantile(known, 0.25)
    spreads = {"z-score": known.std(), "robust": quartiles or known.std(), "none": 1.0}

    def gap(a, b):
        a, b = (median if math.isnan(value) else value for value in (a, b))
        if kind == "rank":
            return abs(np.interp(a, knots, ranks) - np.interp(b, knots, ranks))
        return abs(a - b) / spreads.get(kind, known[-1] - known[0])

    return gap


def tabler(attribute):
    settings, count = attribute.settings, len(attribute.settings.levels)
    table = {}
    for i, a in enumerate(settings.levels):
        for j, b in enumerate(settings.levels):
            if settings.table == "custom":
                table[a, b] = settings.distances[i][j]
            elif settings.table == "ordered":
                table[a, b] = abs(i - j) / (count - 1)
            else:
                table[a, b] = min(abs(i - j), count - abs(i - j)) / (count // 2)
    largest = max(table.values(), default=1.0)

    def name(value):
        return "missing" if math.isnan(value) else (*attribute.levels, "unseen")[int(value)]

    return lambda a, b: 0.0 if name(a) == name(b) else table.get((name(a), name(b)), largest)


POWERS = {"euclidean": 2, "manhattan": 1}


def distances(attributes, training, cases, norm="euclidean"):
    """(cases, training rows)"""
    totals = np.zeros((len(cases), len(training)))
    for column, attribute in enumerate(attributes):
        own = training[:, column]
        gap = scaler(attribute.settings.scaling, own) if attribute.is_number else tabler(attribute)
        totals += [[(attribute.weight * gap(a, b)) ** POWERS[norm] for b in own] for a in cases[:, column]]
    return totals ** (1 / POWERS[norm])


def euclidean(cases, training):
    return np.sqrt(((cases[:, None] - training) ** 2).sum(axis=2))


def manhattan(cases, training):
    return np.abs(cases[:, None] - training).sum(axis=2)


def least(scores, k):
    return np.argsort(scores, axis=1, kind="stable")[:, :k]


def covers(apart, labels, rule):
    """(centre, radius, size) for each cover, from all distances between training rows."""
    found, covered = [], np.zeros(len(labels), bool)
    for centre, row in enumerate(apart):
        if covered[centre]:
            continue
        e = row[labels != labels[centre]].min()
        members = (labels == labels[centre]) & ((row < e) | (row == 0))
        f = row[members].max()
        covered |= members
        found.append((centre, {"own-class": f, "midpoint": (e + f) / 2, "other-class": e}[rule], members.sum()))
    return found


def decide(shares, matrix, nearest_labels):
    """The action of least expected loss; an action past the classes is deferring."""
    expected = matrix @ shares
    tied = [a for a in range(len(matrix)) if expected[a] <= expected.min() + 1e-9 * np.abs(matrix).max()]
    order = [*nearest_labels, *range(len(matrix))]
    return min(tied, key=lambda a: (a == len(shares), matrix[a].max(), order.index(a)))


def votes(labels, classes, apart=None):
    weights = np.ones(len(labels))
    if apart is not None and apart[-1] > apart[0]:
        weights = (apart[-1] - apart) / (apart[-1] - apart[0])
    return np.bincount(labels, weights, classes) / weights.sum()


def hart(apart, labels):
    members = [int(np.flatnonzero(labels == label)[0]) for label in np.unique(labels)]
    while True:
        before = len(members)
        for row in range(len(labels)):
            nearest = min(members, key=lambda member: (apart[row, member], member))
            if labels[nearest] != labels[row] and apart[row, nearest] > 0:
                members.append(row)
        if len(members) == before:
            return sorted(members)
