@echo off
rem Opens a page on which the first teacher chooses a new password. Peacetable must be running.
call "%~dp0..\Peacetable.bat" resetpassword %*
pause
