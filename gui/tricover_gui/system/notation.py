"""How the user's spreadsheet expects numbers and CSV to be written."""

import sys
from contextlib import suppress

from PySide6.QtCore import QLocale

from tricover.reports.csv_file import Notation


def local_notation() -> Notation:
    """Return the separator and the decimal mark of the system's regional settings."""
    if QLocale().decimalPoint() == ",":
        return Notation(separator=";", decimal=",")
    if _list_separator() == ";":  # Switzerland, for one, has semicolons beside a decimal point
        return Notation(separator=";", decimal=".")
    return Notation(separator=",", decimal=".")


def _list_separator() -> str:
    """Return the list separator of Windows, which Excel follows. On other systems it is a comma."""
    if sys.platform == "win32":
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
            separator, _ = winreg.QueryValueEx(key, "sList")
            return str(separator)
    return ","
