"""The words of a text column that most often speak for their own row's class, or for a high or a low target."""

from collections import Counter

import numpy as np

from tricover.arrays import Ints
from tricover.scoring.policy import Policy
from tricover.scoring.text_reasons import phrases_behind
from tricover.text import tr
from tricover.views.charts.chart import Axis, Bars, Chart

MAX_ROWS = 2000
N_BARS = 6  # shared among the classes
MAX_CLASSES = 6  # the largest are shown
MIN_TEXTS = 2  # a phrase that one text alone has is not shown


def telling_words_chart(policy: Policy, column: str) -> Chart | None:
    """Return a bar for each of the commonest leading phrases in the training rows, or None if there are none."""
    rows = policy.model.training_rows[:MAX_ROWS]
    titles, group_of_row = _groups(policy, rows)
    leading_phrases = _leading_phrases(policy, column, rows, group_of_row)

    n_groups = min(len(titles), MAX_CLASSES)
    names: list[str] = []
    layers = []
    for group in reversed(range(n_groups)):  # bars are laid out from the bottom
        members = np.flatnonzero(group_of_row == group)
        counts = Counter(leading_phrases[row] for row in members if leading_phrases[row])
        commonest = [(name, count) for name, count in counts.most_common(N_BARS // n_groups) if count >= MIN_TEXTS]
        if not commonest:
            continue
        commonest.reverse()
        shares = np.array([count / len(members) for _, count in commonest])
        positions = len(names) + np.arange(len(commonest), dtype=float)
        layers.append(Bars(titles[group], group, shares, positions, tuple(f"{share:.0%}" for share in shares)))
        names += [name for name, _ in commonest]
    if not layers:
        return None

    title = tr("The most predictive words in “{name}”", name=column)
    caption = tr("Each bar is the share of the texts of one outcome in which this word pointed to it most strongly.")
    share_axis = Axis(tr("Share of texts"), from_zero=True, is_share=True)
    return Chart(title, caption, share_axis, Axis("", tuple(names), heading=tr("Word")), tuple(reversed(layers)))


def _groups(policy: Policy, rows: Ints) -> tuple[tuple[str, ...], Ints]:
    """Return the titles of the classes, or of a number's two halves, and each row's position (rows,) among them."""
    if policy.loss.task == "classify":
        return policy.loss.class_titles, policy.dataset.labels[rows].astype(np.intp)
    truth = policy.dataset.truth[rows]
    return (tr("Lower"), tr("Higher")), (truth > np.median(truth)).astype(np.intp)


def _leading_phrases(policy: Policy, column: str, rows: Ints, group_of_row: Ints) -> list[str]:
    """Return the phrase that speaks most for each row's own group, or "" if none does."""
    cells = policy.dataset.table.column(column)
    texts = [cells.cell(row) for row in rows]
    directions = np.ones(len(rows))
    if policy.loss.task == "regress":
        directions[group_of_row == 0] = -1
    phrases_by_text = phrases_behind(policy.dataset.schema, column, texts, group_of_row, directions, limit=1)
    leading = []
    for text, phrases in zip(texts, phrases_by_text, strict=True):
        leading.append("".join(text[start:stop] for start, stop in phrases).casefold())
    return leading
