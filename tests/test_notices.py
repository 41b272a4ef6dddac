"""Notices as Python warnings."""

import warnings

import pytest

import tricover
from tricover.notices import warn_of


def test_the_notices_of_one_call_are_one_warning_at_the_callers_line():
    with pytest.warns(tricover.TriCoverWarning) as caught:
        warn_of(["First.", "Second.", "First."])
    assert [str(warning.message) for warning in caught] == ["First.\nSecond."]
    assert caught[0].filename == __file__


def test_a_long_list_is_cut_short():
    with pytest.warns(tricover.TriCoverWarning) as caught:
        warn_of(f"Notice {number}." for number in range(300))
    lines = str(caught[0].message).splitlines()
    assert lines[-2:] == ["Notice 9.", "The list is cut short here, with 290 more not shown."]


def test_no_notices_give_no_warning():
    with warnings.catch_warnings(record=True) as caught:
        warn_of([])
    assert not caught
