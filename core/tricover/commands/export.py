"""`tricover export`: write a project's model alone, or its scorecard as SQL or as a points table."""

from argparse import Namespace

from tricover.api.exporting import write_export
from tricover.commands.console import progress_on_stderr
from tricover.commands.desktop import Desktop
from tricover.text import tr


def run(options: Namespace, desktop: Desktop) -> None:
    with progress_on_stderr():
        notes = write_export(options.project, options.out, options.method)
    print(tr("Saved {path}", path=options.out))
    print("\n".join(notes))
