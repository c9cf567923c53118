@echo off
rem Double-click this file. It sets up what is missing and starts upcard.
rem With arguments, it runs that command instead: .\start-windows.cmd doctor
setlocal
title upcard
set "root=%~dp0"
if not exist "%root%uv.lock" goto not_extracted
if "%PROCESSOR_ARCHITECTURE%%PROCESSOR_ARCHITEW6432%"=="x86" goto not_64_bit

set "uv=uv.exe"
uv.exe --version >nul 2>&1
if not errorlevel 1 goto install
set "uv=%root%.tools\uv.exe"
"%uv%" --version >nul 2>&1
if not errorlevel 1 goto install

echo Fetching uv, which installs Python and upcard's libraries... 1>&2
if not defined UV_DOWNLOAD_URL set "UV_DOWNLOAD_URL=https://github.com/astral-sh/uv/releases/latest/download"
if not exist "%root%.tools" mkdir "%root%.tools"
rem Windows' own curl and tar: the tar that comes with Git reads no ZIP.
pushd "%root%.tools"
if errorlevel 1 goto not_set_up
"%SystemRoot%\System32\curl.exe" --fail --location --progress-bar --retry 2 --output uv.zip "%UV_DOWNLOAD_URL%/uv-x86_64-pc-windows-msvc.zip"
if not errorlevel 1 "%SystemRoot%\System32\tar.exe" -xf uv.zip uv.exe
if exist uv.zip del uv.zip
popd
if not exist "%uv%" goto not_set_up

:install
set "quiet=--quiet"
if exist "%root%.venv\upcard-ready" goto sync
echo Setting upcard up. This happens once, and takes a minute or two... 1>&2
set "quiet="

:sync
set "UV_PROJECT_ENVIRONMENT=%root%.venv"
rem Every library has wheels for these Pythons. uv passes over any other, such as a 32-bit one,
rem and fetches one if none fits. Copies, as OneDrive's folders refuse links.
rem upcard itself runs from src: an older Python misreads an installed path that has accents.
"%uv%" sync %quiet% --project "%root%." --python "cpython->=3.11,<3.15-windows-x86_64-none" --link-mode copy --frozen --inexact --no-dev --no-install-project <nul
if errorlevel 1 goto not_set_up
type nul >"%root%.venv\upcard-ready"
set "PYTHONPATH=%root%src"

if not "%~1"=="" goto command
echo upcard runs while this window is open. Close it to stop.
"%root%.venv\Scripts\python.exe" -P -m upcard serve --browser
if "%errorlevel%"=="0" exit /b 0
echo.
echo upcard has stopped, for the reason above.
goto failed

:command
"%root%.venv\Scripts\python.exe" -P -m upcard %*
exit /b %errorlevel%

:not_extracted
echo This file needs the rest of the program folder. Right-click the ZIP that you downloaded, 1>&2
echo choose Extract All, and double-click start-windows in the new folder. 1>&2
goto failed

:not_64_bit
echo upcard needs 64-bit Windows, and this computer has 32-bit Windows. 1>&2
goto failed

:not_set_up
echo. 1>&2
echo upcard could not be set up, for the reason above. Check the internet connection, and 1>&2
echo that you can save files in the program folder. Then start it again. 1>&2

:failed
rem A double-click's window would close before anyone could read it.
if "%~1"=="" pause
exit /b 1
