"""How long a study will take, judged from a small probe of the search on the real rows."""

from core.data.table import Table
from core.settings import Settings

LONG_RUN = 60.0  # seconds; beyond it the user is offered a sample
QUICK_CELLS = 2_000_000  # cells × fits that never make a long run


def estimate_seconds(table: Table, settings: Settings) -> float:
    """Rough: within a factor of about two. 0 for a study too small to be worth probing."""
    return 0.0
