"""What a study's figures depend on that a reader would not assume: leaks, and how the cases were held out."""

from tricover.studies.folds import SplitStrategy
from tricover.studies.notices import leak_sentence
from tricover.studies.study import Study
from tricover.text import tr

# Folds in time order never test the earliest rows. That is worth saying only if it leaves less than this share.
MIN_TESTED_SHARE = 0.6


def caveats(study: Study, n_tested: int) -> list[str]:
    """Return the sentences that qualify the verdict of a study that held out `n_tested` cases."""
    sentences = []
    if study.leaks:
        sentences.append(leak_sentence(study.leaks))
    if study.splitting.kind == "group":
        sentences.append(_group_sentence(study.splitting))
    if study.splitting.kind == "time":
        sentences += _time_sentences(study.splitting)
    n_studied = len(study.model.training_rows)
    if n_tested < MIN_TESTED_SHARE * n_studied:
        sentences.append(tr("Only {cases:,} of the {rows:,} rows could be tested.", cases=n_tested, rows=n_studied))
    return sentences


def _group_sentence(splitting: SplitStrategy) -> str:
    name = splitting.column
    if name is None:
        return tr("Many rows are copies or near copies of others, so each was tested with its copies held out.")
    if splitting.is_automatic:
        return tr("Rows with the same “{name}” belong together, so the figures are for a new “{name}”.", name=name)
    return tr("The figures are for a new “{name}”.", name=name)


def _time_sentences(splitting: SplitStrategy) -> list[str]:
    name = splitting.column
    sentences = []
    if splitting.is_automatic:
        sentences.append(tr("The data change over “{name}”.", name=name))
    sentences.append(tr("Each case was decided from earlier rows only, in the order of “{name}”.", name=name))
    return sentences
