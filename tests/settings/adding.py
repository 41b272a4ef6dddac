from contextlib import contextmanager

import pytest

from tests.settings import toy_setting
from tricover.settings import study

GROUPS = ("ColumnSettings", "Cleaning", "Settings")  # the inner ones first


def rebuild():
    for name in GROUPS:
        getattr(study, name).model_rebuild(force=True)


@contextmanager
def toy_settings_added():
    """As if the fields of toy_setting.py had been typed into the classes of the same names."""
    try:
        with pytest.MonkeyPatch.context() as patch:
            for name in GROUPS:
                for key, field in getattr(toy_setting, name).model_fields.items():
                    patch.setitem(getattr(study, name).model_fields, key, field)
            rebuild()
            patch.setattr(study, "UNTOUCHED", study.ColumnSettings())
            yield
    finally:
        rebuild()
