"""Which column of new cases is which training column. The exact name wins, and otherwise letter case does not count."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tricover.reading.scored_files import input_names
from tricover.table.table import REMEMBERED_HEADERS, ambiguous_name_error, name_key

_COPY_NUMBER = re.compile(r"_\d+$")


class _Matches(NamedTuple):
    """Both are by training name."""

    certain: dict[str, str]
    ambiguous: dict[str, list[str]]  # the names that it could be


def match_names(
    file: str, names: tuple[str, ...], training_names: tuple[str, ...], mapped_names: Collection[str] = ()
) -> dict[str, str]:
    """Return the one of a file's `names` that each training column has there, if it has any.

    Raises
    ------
    InputError
        If a column could be several, unless it is among the `mapped_names`, for which the user has chosen.
    """
    matches = _matches(names, training_names)
    for training_name, candidates in matches.ambiguous.items():
        if training_name not in mapped_names:
            raise ambiguous_name_error(file, training_name, candidates)
    return dict(matches.certain)


@lru_cache(REMEMBERED_HEADERS)
def _matches(names: tuple[str, ...], training_names: tuple[str, ...]) -> _Matches:
    name_in_file = input_names(names, training_names)
    certain = _exact_matches(name_in_file, training_names)
    taken_names = set(certain.values())
    free_names_by_key = _by_key([name for name in name_in_file if name_in_file[name] not in taken_names])
    unmatched_by_key = _by_key([name for name in training_names if name not in certain])

    ambiguous: dict[str, list[str]] = {}
    for key, unmatched_names in unmatched_by_key.items():
        candidates = free_names_by_key.get(key, [])
        if len(candidates) > 1:
            ambiguous |= dict.fromkeys(unmatched_names, candidates)
        elif len(candidates) == len(unmatched_names):  # one column cannot stand for two
            certain[unmatched_names[0]] = name_in_file[candidates[0]]
    in_training_order = {name: certain[name] for name in training_names if name in certain}
    return _Matches(in_training_order, ambiguous)


def _exact_matches(name_in_file: Mapping[str, str], training_names: Sequence[str]) -> dict[str, str]:
    """Match the names that are spelled alike. A model of TriCover 4.0 or earlier knows `t` beside `T` as `t_2`."""
    matches = {name: name_in_file[name] for name in training_names if name in name_in_file}
    training_keys = set(map(name_key, training_names))
    file_keys = set(map(name_key, name_in_file))
    for name in training_names:
        if name_key(name) in file_keys:
            continue
        stem = _COPY_NUMBER.sub("", name)
        is_renamed = stem != name and name_key(stem) in training_keys and stem not in training_names
        if is_renamed and stem in name_in_file:
            matches[name] = name_in_file[stem]
    return matches


def _by_key(names: Sequence[str]) -> dict[str, list[str]]:
    names_by_key: dict[str, list[str]] = {}
    for name in names:
        names_by_key.setdefault(name_key(name), []).append(name)
    return names_by_key
