"""The two ways in which a job ends early on purpose."""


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
