; Installs for one user, with no administrator rights. The library lives in %APPDATA%, which this never touches.
; make_installer.sh defines STAGE, VERSION, OUTPUT, ICON and REMOVAL.
Target amd64-unicode
!ifndef COMPRESSOR
    !define COMPRESSOR "/SOLID lzma"
!endif
SetCompressor ${COMPRESSOR}

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PRODUCT "Everzone Deck Builder"
!define CLASSES "Software\Classes"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Everzone"

Name "${PRODUCT}"
OutFile "${OUTPUT}"
BrandingText "${PRODUCT} ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Everzone"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(WhereToInstall)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-grey.bmp"
!define MUI_FINISHPAGE_TITLE_3LINES
!define MUI_FINISHPAGE_RUN "$INSTDIR\everzone.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WhatIsKept)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Like the program, it speaks Italian on an Italian Windows and English on any other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian
!macro Words name english italian
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_ITALIAN} "${italian}"
!macroend
!insertmacro Words WhereToInstall \
    "${PRODUCT} will be installed for you alone, in this folder. If you have an earlier version, your cards and decks are kept." \
    "${PRODUCT} verrà installato solo per te, in questa cartella. Se hai una versione precedente, le tue carte e i tuoi mazzi restano."
!insertmacro Words WhatIsKept \
    "The program will be removed. Your cards and decks stay in $APPDATA\everzone." \
    "Il programma verrà rimosso. Le tue carte e i tuoi mazzi restano in $APPDATA\everzone."
!insertmacro Words StillRunning "${PRODUCT} is open. Close it, then try again." "${PRODUCT} è aperto. Chiudilo e riprova."
!insertmacro Words TooOld "${PRODUCT} needs Windows 10 or later." "${PRODUCT} richiede Windows 10 o successivo."
!insertmacro Words PackType "Everzone card pack" "Pacchetto di carte di Everzone"
!insertmacro Words MatchType "Everzone match" "Partita di Everzone"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${PRODUCT}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${PRODUCT} setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The authors of ${PRODUCT}"

; A running program can't be opened for writing, and would be left half replaced.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro Associate ending type description
    WriteRegStr HKCU "${CLASSES}\${ending}" "" "${type}"
    WriteRegStr HKCU "${CLASSES}\${type}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "$INSTDIR\everzone.exe,0"
    WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"$INSTDIR\everzone.exe" "%1"'
!macroend

!macro Dissociate ending type
    DeleteRegKey HKCU "${CLASSES}\${type}"
    ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
    ${If} $0 == "${type}"
        DeleteRegKey HKCU "${CLASSES}\${ending}"
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed everzone.exe
    !insertmacro WaitUntilClosed everzone-cli.exe
    ; Only the earlier version's uninstaller knows all of its files.
    ${If} ${FileExists} "$INSTDIR\uninstall-everzone.exe"
        ExecWait '"$INSTDIR\uninstall-everzone.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall-everzone.exe"
    CreateShortcut "$SMPROGRAMS\${PRODUCT}.lnk" "$INSTDIR\everzone.exe"
    !insertmacro Associate .ezpack Everzone.Pack "$(PackType)"
    !insertmacro Associate .ezmatch Everzone.Match "$(MatchType)"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${PRODUCT}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\everzone.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-everzone.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-everzone.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed everzone.exe
    !insertmacro WaitUntilClosed everzone-cli.exe
    !include "${REMOVAL}"
    Delete "$INSTDIR\uninstall-everzone.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${PRODUCT}.lnk"
    !insertmacro Dissociate .ezpack Everzone.Pack
    !insertmacro Dissociate .ezmatch Everzone.Match
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
