@echo off
rem Double-click this to install gbts-print, the first time, and to open its studio.
setlocal
title gbts-print studio
if not exist "%~dp0generator\run.py" goto zipped

rem Where there is no Python, "python" may be a stand-in for the Microsoft Store, so each one is asked its version.
set "recent=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
call %python% -c "%recent%" >nul 2>nul
if "%errorlevel%"=="0" goto run
set "python=python"
call %python% -c "%recent%" >nul 2>nul
if "%errorlevel%"=="0" goto run
echo gbts-print needs Python 3.11 or later. Install it from https://www.python.org/downloads/ and double-click this file again.
goto stay

:zipped
echo This file needs the rest of its folder. If that is a zip file, right-click it and choose "Extract All" first.
goto stay

:run
%python% "%~dp0generator\run.py" double-clicked
if "%errorlevel%"=="0" exit /b 0

:stay
pause
exit /b 1
