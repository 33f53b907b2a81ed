# Tries the Windows download as a newcomer would: ./windows.ps1 saloon-1.1.0-windows-amd64.zip
# A build machine has no OpenGL, so the window itself is played only under Wine, by "make smoke".
param([Parameter(Mandatory)][string]$Zip)
$ErrorActionPreference = 'Stop'

function Expect([string]$What, [string]$Pattern, $Said) {
    if (($Said | Out-String) -notmatch $Pattern) { throw "${What}: expected $Pattern in: $Said" }
    Write-Output "ok: $What"
}

$work = Join-Path ([IO.Path]::GetTempPath()) "Saloon & co $PID"
Expand-Archive -LiteralPath $Zip -DestinationPath $work
$env:SALOON_HOME = Join-Path $work 'data'
Set-Location (Get-Item (Join-Path $work 'saloon-*'))

Expect 'the window has help' '--game' (./Saloon.exe --help | Out-String)
Expect 'the engine answers a pipe' '"ok":true' ('{"op":"new","players":5,"seed":1}' | ./saloon-cli.exe bang engine)
'Fire' | ./saloon-cli.exe dragons --seed 1
$saved = @(./saloon-cli.exe history --json | Out-String | ConvertFrom-Json)
Expect 'a game is saved' '^True' $saved[0].finished
Expect 'and replayed' 'Fire' (./saloon-cli.exe replay $saved[0].file)

$command = 'HKCU:\Software\Classes\games.saloon.Saloon\shell\open\command'
'' | cmd /c register.cmd
Expect 'the file type is registered' '^".*& co.*\\Saloon\.exe" "%1"' (Get-ItemPropertyValue $command '(default)')
cmd /c register.cmd /remove
Expect 'and removed' '^False' (Test-Path $command)
