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
                "{file} has been saved with other settings or results since you opened it. Which should it keep? "
                "Either way, it keeps the scored files and reviews of both.",
                file=file_name,
            )
            return ConflictQuestion(text, tr("Keep this window's"), tr("Keep the file's"))
        case Conflict.LIVE_MODEL:
            text = tr(
                "{file} has been saved with another live model since you opened it. Which should decide new cases? "
                "You can still go back to the other.",
                file=file_name,
            )
            return ConflictQuestion(text, tr("Keep this window's"), tr("Keep the file's"))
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
                "{file} has been saved with other outcomes for some cases ({count:,} in all). Which should it keep? "
                "Either way, it keeps the outcomes that only one of the two has.",
                file=file_name,
                count=open_conflict.count,
            )
            return ConflictQuestion(text, tr("Keep this window's"), tr("Keep the file's"))
