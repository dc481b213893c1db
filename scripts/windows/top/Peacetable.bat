@echo off
rem Starts Peacetable. It takes the arguments of the peacetable command.
rem Nothing here is in brackets, since a folder's name may hold one.
setlocal DisableDelayedExpansion
title Peacetable
if not exist "%~dp0program\python.exe" goto packed
if not defined PEACETABLE_DATA_DIR if exist "%~dp0data\*" set "PEACETABLE_DATA_DIR=%~dp0data"
set "PEACETABLE_LAUNCHER=Peacetable.bat"
if "%~1"=="" echo Starting Peacetable. The first time, this can take a minute.
"%~dp0program\python.exe" -X utf8 -m facilitation.site %*
set "status=%errorlevel%"
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%

:packed
echo Peacetable is not unpacked yet. Right-click its zip file and choose "Extract All".
echo Then double-click Peacetable in the new folder.
pause
exit /b 1
