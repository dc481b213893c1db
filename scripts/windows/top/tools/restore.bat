@echo off
rem Replaces all data with the backup that is dragged onto this file.
if "%~1"=="" goto how
echo This replaces all of Peacetable's data with the backup. To keep it, close this window.
pause
call "%~dp0..\Peacetable.bat" restore "%~1"
goto end

:how
echo Stop Peacetable. Then drag your backup onto this file.

:end
pause
