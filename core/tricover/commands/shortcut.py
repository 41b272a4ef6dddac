"""`tricover shortcut`: add TriCover to the start menu."""

from argparse import Namespace

from tricover.commands.desktop import Desktop


def run(options: Namespace, desktop: Desktop) -> None:
    print(*desktop.add_shortcut(), sep="\n")
