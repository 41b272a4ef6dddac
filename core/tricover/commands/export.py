"""`tricover export`: write a project's model alone."""

from argparse import Namespace

from tricover.api.exporting import export
from tricover.commands.console import progress_on_stderr
from tricover.commands.desktop import Desktop
from tricover.project.handover import what_remains
from tricover.text import tr


def run(options: Namespace, desktop: Desktop) -> None:
    with progress_on_stderr():
        export(options.project, options.out, options.method)
    print(tr("Saved {path}", path=options.out))
    print(what_remains())
