@echo off
rem Runs the kinora.jar beside this script, with a class-data archive and the JVM flags that suit the call.
rem JAVA_HOME chooses the Java. KINORA_OPTS adds flags for it, such as -Xmx2g.
setlocal EnableExtensions DisableDelayedExpansion

set "jar=%~dp0kinora.jar"
set "classes=%~dp0kinora.classlist"
if not exist "%jar%" goto noJar

set "java="
if defined JAVA_HOME goto javaHome
for %%F in (java.exe) do set "java=%%~$PATH:F"
if not defined java goto noJava
goto chooseFlags
:javaHome
set "java=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%java%" goto badJavaHome

rem Most commands end before the optimising compiler earns what it costs. Pictures and the editor need it.
:chooseFlags
set "flags=-XX:-UsePerfData"
set "short="
set "editor=1"
for %%C in (check trace export build import render) do if "%~1"=="%%C" set "editor="
for %%C in (check trace export build import) do if "%~1"=="%%C" set "short=1"
:nextArgument
if "%~2"=="" goto findArchive
for %%P in (png gif sheet) do if "%~2"=="%%P" set "short="
shift /2
goto nextArgument

rem Only this user can write below LOCALAPPDATA. The name changes with the jar's folder, the jar and the Java.
:findArchive
if defined short set "flags=%flags% -XX:TieredStopAtLevel=1 -XX:Tier3BackEdgeThreshold=5000 -XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=500"
if defined editor set "flags=%flags% -XX:Tier4InvocationThreshold=200000 -XX:Tier4MinInvocationThreshold=24000 -XX:Tier4CompileThreshold=600000 -XX:Tier4BackEdgeThreshold=400000"
if not defined LOCALAPPDATA goto run
if not exist "%classes%" goto run
for %%J in ("%jar%") do for %%V in ("%java%") do set "key=%%~zJ-%%~tJ-%%~zV-%%~tV"
set "key=%key: =%"
set "key=%key::=%"
set "key=%key:/=%"
set "place=%~dp0"
set "cache=%LOCALAPPDATA%\Kinora\cache\%place::=%"
set "archive=%cache%%key%.jsa"
if exist "%archive%" goto ready

rem The call that creates the lock makes the archive. A failed attempt leaves the lock, and is not repeated.
mkdir "%archive%.lock" 2>nul || goto run
del /f /q "%cache%*.jsa" >nul 2>&1
"%java%" -Xshare:dump -XX:+UseG1GC -Xmx256m "-XX:SharedClassListFile=%classes%" "-XX:SharedArchiveFile=%archive%.lock\new" -cp "%jar%" <nul >nul 2>&1 || goto run
move /y "%archive%.lock\new" "%archive%" >nul 2>&1 || goto run
rmdir "%archive%.lock" 2>nul

:ready
set flags=%flags% "-XX:SharedArchiveFile=%archive%" -Xshare:auto -XX:+VerifySharedSpaces -Xlog:disable

:run
if "%~1"=="--make-archive" exit /b 0
"%java%" %flags% %KINORA_OPTS% -jar "%jar%" %*
exit /b %ERRORLEVEL%

:noJar
>&2 echo kinora: error: there is no kinora.jar beside this script
exit /b 127
:noJava
>&2 echo kinora: error: Java was not found: install Java 17 or later, and put it on the PATH or set JAVA_HOME
exit /b 127
:badJavaHome
>&2 echo kinora: error: JAVA_HOME has no bin\java.exe: set it to Java 17 or later, or unset it
exit /b 127
