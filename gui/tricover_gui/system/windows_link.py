"""A Windows shortcut, through IShellLinkW. WScript.Shell refuses paths outside the ANSI code page."""

import ctypes
import sys
from pathlib import Path
from uuid import UUID

SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046")
I_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046")
I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046")
IN_PROCESS = 1
# The methods' places in their interfaces
QUERY_INTERFACE, RELEASE = 0, 2
SET_WORKING_DIRECTORY, SET_ARGUMENTS, SET_ICON_LOCATION, SET_PATH = 9, 11, 17, 20
SAVE = 6

if sys.platform == "win32":

    def write_link(path: Path, program: str, arguments: str, icon: str) -> None:
        """Raises OSError."""
        ole, link, file = ctypes.oledll.ole32, ctypes.c_void_p(), ctypes.c_void_p()
        ole.CoInitialize(None)
        try:
            ole.CoCreateInstance(SHELL_LINK.bytes_le, None, IN_PROCESS, I_SHELL_LINK_W.bytes_le, ctypes.byref(link))
            _call(link, SET_PATH, program)
            _call(link, SET_ARGUMENTS, arguments)
            _call(link, SET_ICON_LOCATION, icon, 0)
            _call(link, SET_WORKING_DIRECTORY, str(Path.home()))
            _call(link, QUERY_INTERFACE, I_PERSIST_FILE.bytes_le, ctypes.byref(file))
            _call(file, SAVE, str(path), 1)
        finally:
            for interface in filter(None, (file, link)):
                _call(interface, RELEASE)
            ctypes.windll.ole32.CoUninitialize()

    def _call(interface: ctypes.c_void_p, place: int, *arguments: object) -> None:
        methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        kinds = [ctypes.c_wchar_p if isinstance(argument, str) else ctypes.c_void_p for argument in arguments]
        ctypes.WINFUNCTYPE(ctypes.HRESULT, ctypes.c_void_p, *kinds)(methods[place])(interface, *arguments)
