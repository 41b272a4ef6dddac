"""What the double-click files run: set up in plain view, then leave the window running without the console.

With `--is-ready`, it only says by its exit code whether the window can open at once.
"""

import subprocess
import sys

import environment

EARLY_FAILURE_SECONDS = 3


def open_window(arguments: list[str]) -> int:
    environment.prepare()
    python = environment.PYTHON.with_name("pythonw.exe") if sys.platform == "win32" else environment.PYTHON
    log = environment.VENV / "window.log"
    with log.open("wb") as output:
        window = subprocess.Popen(
            [python, environment.ROOT / "main.py", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        code = window.wait(EARLY_FAILURE_SECONDS)
    except subprocess.TimeoutExpired:
        return 0
    print(log.read_text(errors="replace"), end="", file=sys.stderr)
    return code


if __name__ == "__main__":
    if sys.argv[1:] == ["--is-ready"]:
        sys.exit(not (environment.is_ready() and environment.LIBRARIES_STAMP.exists()))
    sys.exit(open_window(sys.argv[1:]))
