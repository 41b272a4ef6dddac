"""The two ways in which a job ends early on purpose, and the category of TriCover's warnings."""


class InputError(ValueError):
    """A mistake in the user's file or settings.

    The message says what is wrong, where, and what to do. It is the one that the commands print.

    Examples
    --------
    >>> import pandas as pd
    >>> import tricover
    >>> try:
    ...     tricover.study(pd.DataFrame({"age": [30, 40], "class": ["good", "bad"]}), target="class", folds=1)
    ... except tricover.InputError as error:
    ...     print(error)
    The setting “folds” cannot be 1: Input should be greater than or equal to 2.
    """


class Cancelled(Exception):
    """The user stopped the job."""


class TriCoverWarning(UserWarning):
    """A notice about the user's data or settings, such as cells that could not be read. The work goes on.

    One call gives at most one such warning, with a notice on each line. Use a filter to make them errors, or to
    silence them.

    Examples
    --------
    >>> import warnings
    >>> import tricover
    >>> with warnings.catch_warnings():
    ...     warnings.simplefilter("error", tricover.TriCoverWarning)
    """
