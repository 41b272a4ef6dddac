"""Feature importance by column of the table, where `Policy.reliance` gives it by attribute."""

from tricover.scoring.policy import Policy


def reliance_by_column(policy: Policy) -> dict[str, float]:
    """Return each column's share of the reliance: the sum over its attributes, such as the parts of a date."""
    totals: dict[str, float] = {}
    for attribute, reliance in zip(policy.dataset.schema.attributes, policy.reliance.tolist(), strict=True):
        totals[attribute.column] = totals.get(attribute.column, 0.0) + reliance
    return totals
