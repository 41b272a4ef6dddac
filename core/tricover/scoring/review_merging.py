"""The three-way merge of two people's reviews of one case. An empty `Review` stands for a case without one."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from tricover.scoring.reviews import Review
from tricover.text import tr

NOTE_SEPARATOR = " | "


def merge_review(ours: Review, theirs: Review, base: Review) -> Review:
    """Merge field by field. Where both changed a field, ours stands, and their words are added to the note."""
    decision = _merge_field(ours.decision, theirs.decision, base.decision)
    note = _merge_field(ours.note, theirs.note, base.note)
    reviewer = _merge_field(ours.by, theirs.by, base.by)

    additions = []
    if theirs.note and theirs.note not in (base.note, note):
        additions.append(theirs.note)
    they_decided = theirs.decision and theirs.decision not in (base.decision, ours.decision)
    stands_under_their_name = decision == theirs.decision and reviewer == theirs.by
    if they_decided and not stands_under_their_name:
        name = theirs.by or tr("Another reviewer")
        additions.append(tr("{name} decided “{decision}”.", name=name, decision=theirs.decision))
    if additions:
        note = _join_notes([note or "", *additions])

    time = theirs.time if not ours.time or is_older(ours, theirs) else ours.time
    return Review(ours.row, decision, note or "", reviewer or "", time)


def without_removals(theirs: Review, base: Review) -> Review:
    """Return their review as it would be had nothing of the baseline's been cleared or put back to an earlier state."""
    if is_older(theirs, base):
        return base
    return replace(
        theirs, decision=theirs.decision or base.decision, note=theirs.note or base.note, by=theirs.by or base.by
    )


def says_the_same(first: Review, second: Review) -> bool:
    return (first.decision, first.note) == (second.decision, second.note)


def _merge_field(ours: str | None, theirs: str | None, base: str | None) -> str | None:
    if theirs == base:
        return ours
    if ours == base or not ours:
        return theirs
    return ours


def _join_notes(notes: list[str]) -> str:
    """Join the notes. Parts that an earlier merge put into more than one of them appear once."""
    parts = [piece for note in notes if note for piece in note.split(NOTE_SEPARATOR)]
    return NOTE_SEPARATOR.join(dict.fromkeys(parts))


def is_older(first: Review, second: Review) -> bool:
    """Return whether both reviews have a time, and the first has the earlier one."""
    with suppress(ValueError, TypeError):  # Reviews from TriCover 1.0 have no time.
        return datetime.fromisoformat(first.time) < datetime.fromisoformat(second.time)
    return False
