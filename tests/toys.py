"""Fixtures that add a toy learner or a toy kind of column from its one file, and take it away afterwards."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import numpy as np
import pandas as pd

from tricover.features import encoder
from tricover.methods import registry
from tricover.records import BY_CLASS, BY_NAME


def import_file(monkeypatch, relative_path):
    spec = spec_from_file_location("toy", Path(__file__).parent / relative_path)
    module = module_from_spec(spec)
    monkeypatch.setitem(sys.modules, "toy", module)
    spec.loader.exec_module(module)
    return module


def add_toy_learner(monkeypatch):
    registry.all_methods()
    monkeypatch.setattr(registry, "_REGISTERED", list(registry._REGISTERED))
    import_file(monkeypatch, "methods/toy_learner.py")


def add_toy_kind(monkeypatch):
    monkeypatch.setattr(encoder, "_ENCODERS", dict(encoder.all_encoders()))
    toy = import_file(monkeypatch, "features/toy_kind.py").WordsEncoder
    # Register its record again through the patcher, which then removes it.
    for records, key in ((BY_CLASS, toy), (BY_NAME, "words-encoder")):
        monkeypatch.setitem(records, key, records.pop(key))


def messages(n_rows=200, seed=0, are_telling=True):
    """Each message has a word of its own, so only the held-out rows' own labels could make noise look telling."""
    random = np.random.default_rng(seed)
    is_spam = random.random(n_rows) < 0.4
    verbs = np.where(is_spam & are_telling, "win", "meet")
    return pd.DataFrame(
        {
            "message": [f"{verb} item{seed}x{row} today" for row, verb in enumerate(verbs)],
            "noise": random.normal(size=n_rows),
            "class": np.where(is_spam, "spam", "ham"),
        }
    )
