"""Which inputs what-if may suggest changing. The user can still edit any of them by hand."""

from tricover.scoring.policy import Policy
from tricover.scoring.what_if import DecisionInput
from tricover.table.identifiers import has_code_name, is_identifier

# A category with more levels, most of which hold digits, is a list of codes. The days of a month are not.
MAX_NUMBERED_LEVELS = 31


def is_changeable(policy: Policy, candidate: DecisionInput) -> bool:
    """Return whether a change of this input could serve as advice."""
    attribute = candidate.attribute
    if attribute.is_derived or attribute.settings.fixed or policy.settings.column(attribute.column).fixed:
        return False
    return attribute.column != policy.group_column and not _holds_codes(policy, candidate)


def _holds_codes(policy: Policy, candidate: DecisionInput) -> bool:
    """Return whether the input's values only name things, as a merchant's number or a postcode does."""
    attribute = candidate.attribute
    settings = policy.settings.column(attribute.column)
    tables = {settings.table, attribute.settings.table}  # the second may come from an ordered Categorical
    has_stated_order = not tables.isdisjoint(("ordered", "cyclic")) or settings.monotone_toward is not None
    if has_stated_order or settings.kind == "number":
        return False
    if has_code_name(attribute.column):
        return True
    if attribute.is_number:
        return False  # amounts that happen to be distinct can pass for serial numbers
    column = policy.dataset.table.column(attribute.column)
    were_found_to_be_codes = column.kind == "number" and settings.kind == "auto"
    if were_found_to_be_codes or attribute.column == policy.dataset.group_column or is_identifier(column):
        return True
    n_numbered_levels = sum(any(map(str.isdigit, level)) for level in attribute.levels)
    return n_numbered_levels > max(MAX_NUMBERED_LEVELS, len(attribute.levels) / 2)
