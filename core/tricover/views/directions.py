"""What the results say about declared directions: which methods keep them."""

from collections.abc import Sequence

from tricover.features.directions import directed_columns
from tricover.features.labels import column_label
from tricover.studies.results import CURRENT, Results
from tricover.text import quoted, tr
from tricover.views.content import Field, text_field


def direction_sentences(results: Results) -> list[str]:
    """Return the sentence on the methods that cannot be recommended because of a direction, if there are any."""
    if not results.breaching_methods:
        return []
    sentence = tr(
        "These methods do not respect the direction set for {names}, so they are not recommended, however little they "
        "cost: {methods}.",
        names=quoted(column_label(results.settings, name) for name in directed_columns(results.settings)),
        methods=", ".join(results.breaching_methods),
    )
    return [sentence]


def do_directions_cost_the_saving(results: Results) -> bool:
    """Return whether the recommendation saves nothing, while a method that breaches the directions clearly does."""
    rival = results.reference_method
    has_breaching_winner = any(results.saving(method, rival).low > 0 for method in results.breaching_methods)
    return has_breaching_winner and results.saving(results.recommended, rival).mean <= 0


def keeps_directions_field(results: Results, methods: Sequence[str]) -> Field:
    """Return the column that says of each method whether it keeps the directions."""
    cells = []
    for method in methods:
        if method == CURRENT:
            cells.append("")  # nothing is known of how today's decisions are made
        elif method in results.breaching_methods:
            cells.append(tr("No"))
        else:
            cells.append(tr("Yes"))
    return text_field(
        tr("Respects directions"),
        cells,
        tr("A method can be recommended only if it respects the directions that you set for the columns."),
    )
