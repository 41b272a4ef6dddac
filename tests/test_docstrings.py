import doctest
import inspect
import re

import pytest

import tricover


@pytest.mark.parametrize("name", tricover.__all__)
def test_the_example_of_each_public_name_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = doctest.DocTestParser().get_doctest(inspect.getdoc(getattr(tricover, name)), {}, name, None, 0)
    outcome = doctest.DocTestRunner().run(example)
    assert outcome.attempted > 0 and outcome.failed == 0


def public_callables():
    for name in tricover.__all__:
        public = getattr(tricover, name)
        if public not in (tricover.InputError, tricover.TriCoverWarning):
            yield public
        for member_name, member in inspect.getmembers(public, inspect.isfunction):
            is_ours = member.__module__.startswith("tricover") and not member_name.startswith("_")
            if is_ours:
                yield member


@pytest.mark.parametrize("public", list(public_callables()), ids=lambda public: public.__qualname__)
def test_every_parameter_is_documented(public):
    documented = re.findall(r"^\**(\w+)(?: :|$)", inspect.getdoc(public), re.M)
    assert set(inspect.signature(public).parameters) - {"self"} <= set(documented)
