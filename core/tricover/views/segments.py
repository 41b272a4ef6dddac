"""The recommended method's results by group: by each protected column, and by the attribute that matters most."""

from tricover.scoring.policy import Policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Text
from tricover.views.effects import main_attributes
from tricover.views.groups import group_blocks
from tricover.views.protected import protected_blocks

MAX_SEGMENT_LEVELS = 12  # a category with more would fill the page
MIN_SEGMENT_CASES = 10  # the figures of fewer say little, and come close to describing single rows


def results_by_group_blocks(results: Results, policy: Policy) -> list[Block]:
    """Return the section."""
    introduction = tr("These tables count the tested cases. The ranges in brackets are 95% intervals.")
    blocks: list[Block] = [Text(introduction), *protected_blocks(results)]
    column = _segment_column(policy)
    if column is not None:
        blocks += group_blocks(results, results.recommended, column, MIN_SEGMENT_CASES)
    if len(blocks) == 1:
        blocks = []  # there is no table to introduce
    if not results.settings.protect:
        blocks.append(Text(tr("No column is protected, so no group was checked for adverse impact.")))
    return blocks


def _segment_column(policy: Policy) -> str | None:
    """Return the column that the model relies on most, among the numbers and the categories with few levels."""
    for index in main_attributes(policy):
        attribute = policy.dataset.schema.attributes[index]
        if not attribute.is_derived and len(attribute.levels) <= MAX_SEGMENT_LEVELS:
            return attribute.column
    return None
