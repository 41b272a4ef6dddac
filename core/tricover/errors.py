"""The two ways in which a job ends early on purpose."""


class InputError(ValueError):
    """A mistake in the user's file or settings. The message says what is wrong, where, and what to do."""


class Cancelled(Exception):
    """The user stopped the job."""
