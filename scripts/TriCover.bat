@echo off
rem Double-click to start TriCover on Windows. The first time, this console shows it setting itself up.
setlocal
title TriCover

set "python="
for %%P in ("py -3" "python" "python3") do if not defined python (
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "python=%%~P"
)
if not defined python (
    echo TriCover needs Python 3.11 or newer. Install it from https://www.python.org/downloads/ and try again.
    pause
    exit /b 1
)

%python% "%~dp0launch.py" %* && exit /b 0
echo TriCover could not start.
pause
exit /b 1
