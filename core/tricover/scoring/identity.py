"""A model's identity, which says what decided a file.

The identifier is a digest of all that decisions depend on: the training rows, the settings and the method. So a study
that is repeated gives the same identifier, and one with other losses does not.
"""

import hashlib
import json
from typing import Any, NamedTuple

from tricover.features.dataset import Dataset
from tricover.models.model import Model
from tricover.settings.released_defaults import remove_defaults
from tricover.settings.study import Settings

ID_PREFIX = "m-"  # so that no spreadsheet reads the identifier as a number
ID_DIGITS = 8
# The fingerprint covers what the import options gave, and each file may choose how it shares the capacities.
KEYS_OUTSIDE_ID = ("reading", "capacity_by")


class ModelIdentity(NamedTuple):
    id: str
    date: str  # of the fit, as ISO 8601. It is empty for a model from TriCover 4.0 or earlier.
    n_rows: int  # that it learned from


def model_id(dataset: Dataset, model: Model, method_name: str, settings: Settings) -> str:
    """Return the identifier of one of the model's methods under these settings."""
    if model.stamp is not None:
        fingerprint = model.stamp.fingerprint
    else:
        fingerprint = f"{dataset.table.checksum} {len(model.training_rows)} {model.prior.tolist()}"
    description = json.dumps([fingerprint, method_name, _deciding_values(settings)], sort_keys=True)
    return ID_PREFIX + hashlib.sha256(description.encode()).hexdigest()[:ID_DIGITS]


def _deciding_values(settings: Settings) -> dict[str, Any]:
    """Return the settings that can change a decision. Defaults are left out, so a new setting changes no identifier."""
    display_keys = Settings.keys_where(lambda setting: setting.effect == "display")
    values = settings.with_labels({}).model_dump(mode="json", exclude={*display_keys, *KEYS_OUTSIDE_ID})
    remove_defaults(values)
    return values
