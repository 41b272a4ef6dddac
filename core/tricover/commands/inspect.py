"""`tricover inspect`: show how a file is read."""

import json
from argparse import Namespace

from tricover.commands.desktop import Desktop
from tricover.conversions import settings_of, table_of
from tricover.reading.describe import describe, describe_text


def run(options: Namespace, desktop: Desktop) -> None:
    settings, _ = settings_of(options.settings)
    table = table_of(options.file, settings.reading)
    if options.json:
        print(json.dumps(describe(table), indent=2))
    else:
        print(describe_text(table))
