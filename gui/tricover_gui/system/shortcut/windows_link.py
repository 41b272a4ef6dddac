"""Writing a Windows shortcut (.lnk) through the COM interface IShellLinkW.

The simpler WScript.Shell refuses paths outside the ANSI code page.
"""

import ctypes
import sys
from pathlib import Path
from uuid import UUID

# These have the names that they have in the Windows SDK.
CLSID_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046")
IID_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046")
IID_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046")
CLSCTX_INPROC_SERVER = 1

# ctypes calls a COM method by its index in the interface's virtual table. Those of IUnknown come first in each.
QUERY_INTERFACE = 0
RELEASE = 2
# IShellLinkW
SET_WORKING_DIRECTORY = 9
SET_ARGUMENTS = 11
SET_ICON_LOCATION = 17
SET_PATH = 20
# IPersistFile
SAVE = 6

if sys.platform == "win32":

    def write_link(path: Path, program: str, arguments: str, icon: str) -> None:
        """Write a shortcut that starts the program in the user's home folder. A failure raises OSError."""
        ole32 = ctypes.oledll.ole32
        shell_link = ctypes.c_void_p()
        persist_file = ctypes.c_void_p()
        ole32.CoInitialize(None)
        try:
            ole32.CoCreateInstance(
                CLSID_SHELL_LINK.bytes_le,
                None,
                CLSCTX_INPROC_SERVER,
                IID_SHELL_LINK_W.bytes_le,
                ctypes.byref(shell_link),
            )
            _call_method(shell_link, SET_PATH, program)
            _call_method(shell_link, SET_ARGUMENTS, arguments)
            _call_method(shell_link, SET_ICON_LOCATION, icon, 0)  # the file's first icon
            _call_method(shell_link, SET_WORKING_DIRECTORY, str(Path.home()))
            _call_method(shell_link, QUERY_INTERFACE, IID_PERSIST_FILE.bytes_le, ctypes.byref(persist_file))
            _call_method(persist_file, SAVE, str(path), 1)  # 1 makes it the link's current file
        finally:
            for interface in (persist_file, shell_link):
                if interface:  # a null pointer if an earlier step failed
                    _call_method(interface, RELEASE)
            ctypes.windll.ole32.CoUninitialize()

    def _call_method(interface: ctypes.c_void_p, method_index: int, *arguments: object) -> None:
        """Call a COM method. ctypes raises OSError if its HRESULT reports a failure."""
        virtual_table_type = ctypes.POINTER(ctypes.c_void_p)
        virtual_table = ctypes.cast(interface, ctypes.POINTER(virtual_table_type))[0]
        argument_types = [ctypes.c_wchar_p if isinstance(argument, str) else ctypes.c_void_p for argument in arguments]
        prototype = ctypes.WINFUNCTYPE(ctypes.HRESULT, ctypes.c_void_p, *argument_types)
        method = prototype(virtual_table[method_index])
        method(interface, *arguments)
