; The Windows installer: for one user, with no administrator rights. It has not been run.
; After PyInstaller, with Inno Setup 6.3 or later:  iscc /DVersion=1.2.3 packaging\assessor.iss

[Setup]
AppId=relevance-assessor
AppName=Assessor
AppVersion={#Version}
PrivilegesRequired=lowest
DefaultDirName={autopf}\Assessor
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
SetupIconFile=assessor.ico
UninstallDisplayIcon={app}\assessorw.exe
OutputDir=..\dist
OutputBaseFilename=Assessor-{#Version}-setup
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
; An older version's libraries must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\dist\assessor\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Assessor"; Filename: "{app}\assessorw.exe"

[Registry]
Root: HKCU; Subkey: "Software\Classes\.assessor"; ValueType: string; ValueData: "Assessor.File"; Flags: uninsdeletekey
Root: HKCU; Subkey: "Software\Classes\.assessor-package"; ValueType: string; ValueData: "Assessor.File"; Flags: uninsdeletekey
Root: HKCU; Subkey: "Software\Classes\.assessor-work"; ValueType: string; ValueData: "Assessor.File"; Flags: uninsdeletekey
Root: HKCU; Subkey: "Software\Classes\Assessor.File"; ValueType: string; ValueData: "Assessor file"; Flags: uninsdeletekey
Root: HKCU; Subkey: "Software\Classes\Assessor.File\DefaultIcon"; ValueType: string; ValueData: "{app}\assessorw.exe,0"
Root: HKCU; Subkey: "Software\Classes\Assessor.File\shell\open\command"; ValueType: string; ValueData: """{app}\assessorw.exe"" ""%1"""

[Run]
Filename: "{app}\assessorw.exe"; Description: "{cm:LaunchProgram,Assessor}"; Flags: nowait postinstall skipifsilent
