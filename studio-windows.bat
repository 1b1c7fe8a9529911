@echo off
rem Double-click this to set pnp up and open its studio.
setlocal
chcp 65001 >nul
title pnp studio
if not exist "%~dp0run.py" goto packed

rem Windows has a python.exe of its own that only opens the Store, so each one is tried first.
set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 goto start
set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 goto start
set "PYTHON=python3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 goto start

echo pnp needs Python 3.11 or later, which is free. Install it, and then open this file again.
echo pnp 需要 Python 3.11 以上的版本（免費）。請先安裝，再重新開啟這個檔案。
echo   https://www.python.org/downloads/
goto failed

:packed
echo Unpack the whole ZIP file first, and then open this file in the new folder.
echo 請先將整個 ZIP 檔解壓縮，再從新的資料夾開啟這個檔案。
goto failed

:start
%PYTHON% "%~dp0run.py" studio %*
if %errorlevel%==0 exit /b 0

:failed
pause
exit /b 1
