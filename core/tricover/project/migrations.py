"""From each version of the project file's index to the next. They know stored names only, never today's classes."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tricover.text import tr

Index = dict[str, Any]
Arrays = list[NDArray[Any]]

# Version 1 did not name its records, but each has a field that no other has.
_RECORD_WITH = {
    **{"result_settings": "project", "reading": "table", "spelled": "column", "uncleaned": "study", "held_out": "fold"},
    **{"schema": "dataset", "sources": "schema", "is_number": "attribute", "day_first": "origin", "depth": "plan"},
    **{"trials": "model", "medians": "metric", "place": "ranks", "seen": "level-table", "fates": "cleaned"},
    **{"centres": "covers", "placement": "evidence", "margins": "placement", "majority": "votes", "plain": "means"},
    **{"row_losses": "run", "verdicts": "batch", "least_gain": "policy", "answers": "verdicts", "note": "review"},
    **{"text": "row-notice", "evidence": "inner-fold"},
}


def _from_version_1(index: Index, arrays: Arrays) -> None:
    objects: list[dict[str, Any]] = index["objects"]
    project = objects[index["project"]["object"]]
    arrays.append(np.empty(0, np.uint8))
    had_plus = False
    for own in list(objects):
        own["record"] = kind = next((kind for key, kind in _RECORD_WITH.items() if key in own), "")
        for key in own.keys() & {"settings", "result_settings"} if kind in ("project", "study", "run") else ():
            own[key] = own[key] and own[key] | _as_version_1_decided(own[key])
        if kind in ("study", "run"):
            objects.append({"record": "splitting", **_splitting(own["settings"])})
            own["splitting"] = {"object": len(objects) - 1}
        if kind == "plan":
            del own["seed"]
        elif kind == "votes":
            own["plain"] = own.pop("majority")
        elif kind == "means":
            own.update(record="votes", labels={"array": len(arrays) - 1})
        elif kind == "evidence":
            votes, means = own.pop("votes"), own.pop("means")
            own["found"] = _present(votes=votes or means, covers=own.pop("placement"), plus=own.pop("probabilities"))
        elif kind == "model":
            had_plus |= own.pop("plus") is not None  # it is fitted again when it is next needed
            own.update(fitted=_present(covers=own.pop("covers")), inner_folds=own.pop("trials"))
        elif kind == "run":
            own["task"] = "regress" if own.pop("is_regression") else "classify"
        elif kind == "policy":
            loss = own.pop("loss")
            losses = loss and _losses(objects[loss["object"]], arrays)
            settings = {**project["result_settings"], "losses": losses, "defer_far": False, "capacity_by": "threshold"}
            own.update(settings=settings, prices=[own.pop("least_gain")] * bool(losses and losses["defer"]))
    if had_plus:
        said = tr(
            "This project is from TriCover 1.0. Its decisions are as they were saved, but new cases and reasons "
            "come from today's ctk-plus, fitted again on the same rows."
        )
        objects[project["study"]["object"]]["notices"].append(said)


def _as_version_1_decided(settings: dict[str, Any]) -> dict[str, Any]:
    """The settings that keep what version 1 did, where today's defaults do otherwise."""
    kept: dict[str, Any] = {} if _splitting(settings) else {"split": "random"}
    if (settings.get("losses") or {}).get("defer"):
        kept["defer_far"] = False
    return kept | ({"capacity_by": "threshold"} if "review_budget" in settings else {})


def _splitting(settings: dict[str, Any]) -> dict[str, str]:
    kinds = {"fold_column": "given", "group_column": "group", "time_column": "time"}
    return next(({"kind": kind, "column": settings[key]} for key, kind in kinds.items() if key in settings), {})


def _present(**pointers: Any) -> dict[str, Any]:
    return {name: pointer for name, pointer in pointers.items() if pointer is not None}


def _losses(loss: dict[str, Any], arrays: Arrays) -> dict[str, Any]:
    rows, count = arrays[loss["matrix"]["array"]].tolist(), len(loss["classes"])
    return {"classes": loss["classes"], "matrix": rows[:count], "defer": rows[count] if len(rows) > count else None}


MIGRATIONS: tuple[Callable[[Index, Arrays], None], ...] = (_from_version_1,)
VERSION = len(MIGRATIONS) + 1
