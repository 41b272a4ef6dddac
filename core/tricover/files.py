"""Writing files so that a failure, at any moment, leaves the earlier ones whole."""

import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from tricover.errors import InputError
from tricover.progress import part
from tricover.text import tr

Writer = Callable[[BinaryIO], object]


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path | None] = ()) -> None:
    sources = [source for source in inputs if source is not None and source.exists()]
    for path in outputs:
        if path.is_dir():
            raise InputError(tr("{path} is a folder. Give the name of a file.", path=path))
        if path.exists() and any(path.samefile(source) for source in sources):
            raise InputError(tr("{path} is an input, so it will not be overwritten. Choose another name.", path=path))
        if path.parent.exists() and not path.parent.is_dir():
            raise InputError(tr("{path} is a file. Give the name of a folder.", path=path.parent))


def write_files(writers: Mapping[Path, Writer], inputs: Iterable[Path | None] = ()) -> None:
    """Each is written beside its place, and they are moved in only once all are complete."""
    drafts: dict[Path, Path] = {}
    path = next(iter(writers))
    try:
        check_outputs(writers, inputs)
        for path, write in writers.items():
            place = path.resolve()  # through a link, to the file that it names
            place.parent.mkdir(parents=True, exist_ok=True)
            draft = drafts[place] = place.with_name(f".{place.name[:40]}.{token_hex(4)}.part")
            with part(1 / len(writers)), draft.open("xb") as file:
                if place.exists():
                    shutil.copymode(place, draft)
                write(file)
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        reason = error.strerror or str(error)
        raise InputError(tr("{path} could not be written: {reason}.", path=path, reason=reason)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
