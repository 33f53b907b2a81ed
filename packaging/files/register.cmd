@echo off
rem Makes a double click on a .saloon file open it in the Saloon.exe beside this script, for you alone.
rem "register.cmd /remove" undoes that.
setlocal
set classes=HKCU\Software\Classes
set type=games.saloon.Saloon
if /i "%~1"=="/remove" goto remove
if not exist "%~dp0Saloon.exe" (
	echo Extract the whole folder first, and run this script from there.
	goto failed
)
reg add %classes%\.saloon /ve /d %type% /f >nul || goto failed
reg add %classes%\%type% /ve /d "Saloon game" /f >nul || goto failed
rem Late expansion keeps a folder named with & or brackets from being read as a command.
set "program=%~dp0Saloon.exe"
setlocal EnableDelayedExpansion
reg add %classes%\%type%\DefaultIcon /ve /d "!program!,0" /f >nul || goto failed
reg add %classes%\%type%\shell\open\command /ve /d "\"!program!\" \"%%1\"" /f >nul || goto failed
echo A double click on a .saloon file now opens it in Saloon. Run this again if you move the folder.
pause
exit /b 0

:remove
reg delete %classes%\.saloon /f >nul 2>&1
reg delete %classes%\%type% /f >nul 2>&1
echo Saloon no longer opens .saloon files at a double click.
exit /b 0

:failed
pause
exit /b 1
