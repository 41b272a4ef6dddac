"""The command line. With no command, it opens the window.

A command is imported only when it runs, so that the window and `--help` do not wait for the engine.
"""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tricover.commands.console import print_notice
from tricover.commands.desktop import Desktop
from tricover.commands.parsers import COMMANDS as COMMANDS
from tricover.commands.parsers import command_parser, window_parser
from tricover.errors import InputError
from tricover.shell import prepare_output
from tricover.text import tr

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130  # 128 + SIGINT, as the shells report Ctrl+C
EXIT_BROKEN_PIPE = 141  # 128 + SIGPIPE


def main(arguments: Sequence[str], desktop: Desktop) -> int:
    """Run the command that the arguments name, or else open the window, and return the exit code."""
    prepare_output()
    try:
        if arguments and arguments[0] in COMMANDS:
            _run_command(arguments[0], arguments[1:], desktop)
            return 0
        return desktop.open_window(window_parser().parse_args(arguments).file)
    except InputError as error:
        print_notice(f"tricover: {error}")
        return EXIT_BAD_INPUT
    except MemoryError:
        print_notice("tricover: " + tr("There is not enough memory for this job. Use a sample of the rows."))
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:  # A reader such as `head` has had enough. The files are written before anything is printed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit would fail too
        return EXIT_BROKEN_PIPE


def _run_command(name: str, arguments: Sequence[str], desktop: Desktop) -> None:
    if name in ("study", "update"):
        # Before the parser is built, since even the study's options need a slow import: that of the settings.
        desktop.start_painter()
    options = command_parser(name).parse_args(arguments)
    if options.language != "en":
        desktop.use_language(options.language)
    import_module(f"tricover.commands.{name}").run(options, desktop)
