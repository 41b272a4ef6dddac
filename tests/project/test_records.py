"""The stored names of records and their fields are part of the format, whatever the classes are called."""

import json
from dataclasses import make_dataclass
from pathlib import Path
from typing import get_type_hints

import pytest

from tricover.features.encoder import all_encoders
from tricover.methods.registry import all_methods
from tricover.project.file import Project
from tricover.records import BY_CLASS, BY_NAME, record

RECORDS = Path(__file__).with_name("saved") / "records.json"


def test_the_stored_records_are_those_of_the_format():
    """If this fails, keep the stored names. For a new field, add a line to the newest migration and to the list."""
    all_methods()
    all_encoders()

    fields_by_record = {name: " ".join(record_type.fields) for name, record_type in BY_NAME.items()}

    assert BY_CLASS[Project].name == "project"
    assert fields_by_record == json.loads(RECORDS.read_bytes())
    assert all(get_type_hints(record_type.dataclass) for record_type in BY_NAME.values())


def test_a_renamed_field_keeps_its_stored_name_and_a_moved_one_is_caught(monkeypatch):
    monkeypatch.setitem(BY_NAME, "row-notice", BY_NAME["row-notice"])  # so that it is put back afterwards

    record("row-notice", "text rows")(make_dataclass("Remark", [("words", str), ("rows", object)]))

    assert BY_NAME["row-notice"].fields == {"text": "words", "rows": "rows"}
    with pytest.raises(TypeError, match="order"):
        record("row-notice", "text rows")(make_dataclass("Remark", ["rows", "text"]))
