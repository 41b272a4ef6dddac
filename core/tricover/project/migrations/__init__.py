"""From each version of the project file to the next. A migration knows stored names only, never today's classes.

A file holds every field and every setting. So a new one needs a line in the migration to the newest version, which
gives it the value that keeps what older versions did. Once a release has written that version, start another.
"""

from collections.abc import Callable

from tricover.project.migrations.to_version_2 import to_version_2
from tricover.project.migrations.to_version_3 import to_version_3
from tricover.project.migrations.to_version_4 import to_version_4
from tricover.project.migrations.to_version_5 import to_version_5
from tricover.project.stored import Damaged, StoredProject

MIGRATION_TO: dict[int, Callable[[StoredProject], None]] = {
    2: to_version_2,
    3: to_version_3,
    4: to_version_4,
    5: to_version_5,
}
VERSION = max(MIGRATION_TO)


def migrate(stored: StoredProject) -> None:
    """Bring the records up to `VERSION`, in place. `stored.version` stays that of the file."""
    for version in range(stored.version + 1, VERSION + 1):
        try:
            MIGRATION_TO[version](stored)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # Validation knows only the newest version, so a migration may meet any value in any field.
            raise Damaged(f"the records are not those of version {version - 1}") from error
