"""The question that Save asks about each kind of conflict with what someone else has saved."""

from typing import NamedTuple

from tricover.project.merging import Conflict
from tricover.project.saving import OpenConflict
from tricover.text import tr


class ConflictQuestion(NamedTuple):
    text: str
    for_ours: str  # the caption of the button that keeps this window's side
    for_theirs: str


def question_about(open_conflict: OpenConflict, file_name: str) -> ConflictQuestion:
    match open_conflict.conflict:
        case Conflict.STUDY:
            text = tr(
                "Someone saved {file} with different settings or results after you opened it. Which version do you "
                "want to keep? The scored files and reviews of both are kept either way.",
                file=file_name,
            )
            return ConflictQuestion(text, tr("Keep my version"), tr("Keep the saved version"))
        case Conflict.LIVE_MODEL:
            text = tr(
                "Someone saved {file} with a different live model after you opened it. Which version's model should "
                "decide new cases? You can go back to the other one later.",
                file=file_name,
            )
            return ConflictQuestion(text, tr("Keep my version"), tr("Keep the saved version"))
        case Conflict.MISSING_WORK:
            text = tr(
                "{file} no longer has some of the scored files or reviews that this window has ({count:,} in all). "
                "Someone has removed them, or has replaced the file with an older copy. Should they be kept?",
                file=file_name,
                count=open_conflict.count,
            )
            return ConflictQuestion(text, tr("Keep them"), tr("Remove them here too"))
        case Conflict.OUTCOMES:
            text = tr(
                "Someone saved {file} with different outcomes for some cases ({count:,} in all). Which version do you "
                "want to keep? An outcome that is in only one version is kept either way.",
                file=file_name,
                count=open_conflict.count,
            )
            return ConflictQuestion(text, tr("Keep my version"), tr("Keep the saved version"))
