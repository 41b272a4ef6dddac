"""How the user's spreadsheet expects numbers and CSV to be written."""

import sys
from contextlib import suppress

from PySide6.QtCore import QLocale

from tricover.reports.csv_file import Notation


def local_notation() -> Notation:
    if QLocale().decimalPoint() == ",":
        return Notation(";", ",")
    return Notation(";" if _list_separator() == ";" else ",", ".")


def _list_separator() -> str:
    """Excel on Windows follows this setting. Switzerland, for one, has semicolons beside a decimal point."""
    if sys.platform == "win32":
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
            return str(winreg.QueryValueEx(key, "sList")[0])
    return ","
