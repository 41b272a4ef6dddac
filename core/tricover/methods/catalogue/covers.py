"""The paper's methods: covers decide, and each method settles the boundary region in its own way."""

from tricover.learners import covers
from tricover.methods.method import Method
from tricover.methods.registry import register
from tricover.settings.study import Settings
from tricover.text import tr


def _needs_deferring(settings: Settings) -> str:
    if settings.losses is not None and settings.losses.defer is not None:
        return ""
    return tr(
        "{method} needs a cost of review. Allow review on the Costs page, or add a “defer” row to the loss file.",
        method=covers.DEFER_BOUNDARY,
    )


register(
    Method(
        covers.NEAREST_CENTRE,
        title=lambda: tr("Nearest centre"),
        help=lambda: tr(
            "A case gets the class of the cover that contains it. A boundary case gets the class of the cover with "
            "the nearest centre."
        ),
        learner=covers.CoverLearner,
        position=20,
        preference=90,
        colour=3,
        is_in_paper=True,
    ),
    Method(
        covers.NEAREST_SURFACE,
        title=lambda: tr("Nearest surface"),
        help=lambda: tr(
            "A case gets the class of the cover that contains it. A boundary case gets the class of the cover with "
            "the nearest surface."
        ),
        learner=covers.CoverLearner,
        position=21,
        preference=70,
        colour=4,
        is_in_paper=True,
    ),
    Method(
        covers.STRONGEST_PULL,
        title=lambda: tr("Strongest pull"),
        help=lambda: tr(
            "A case gets the class of the cover that contains it. A boundary case gets the class of the cover with "
            "the strongest pull, which grows with size and nearness."
        ),
        learner=covers.CoverLearner,
        position=22,
        preference=80,
        colour=5,
        is_in_paper=True,
    ),
    Method(
        covers.COST_SENSITIVE,
        title=lambda: tr("Cost-aware covers"),
        help=lambda: tr(
            "A case gets the class of the cover that contains it. For a boundary case, the K nearest covers vote, and "
            "the action with the lowest expected loss is chosen."
        ),
        learner=covers.CoverLearner,
        position=23,
        preference=30,
        colour=8,
        uses_k=True,
        weighs_losses=True,
        is_in_paper=True,
    ),
    Method(
        covers.DEFER_BOUNDARY,
        title=lambda: tr("Defer the boundary"),
        help=lambda: tr("A case gets the class of the cover that contains it. Every boundary case is sent for review."),
        learner=covers.CoverLearner,
        obstacle=_needs_deferring,
        position=24,
        preference=60,
    ),
)
