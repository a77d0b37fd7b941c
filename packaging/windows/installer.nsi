; Run from the build folder, with VERSION and INSTALLER defined. It installs for one user, and so needs no administrator.
Target amd64-unicode
SetCompressor lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Baize"
; Windows 10 version 1903, the first to let a program's code page be UTF-8.
!define OLDEST_BUILD 18362

Name "Baize"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Baize"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "Baize ${VERSION}"

!define MUI_ICON baize.ico
!define MUI_UNICON baize.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}\Contrib\Graphics\Wizard\nsis3-grey.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\baize.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(data_stays)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

LangString data_stays ${LANG_ENGLISH} "Baize will be removed. Your saved games, statistics and designs stay in $APPDATA\Baize."
LangString data_stays ${LANG_KOREAN} "Baize를 제거합니다. 저장한 게임과 통계, 직접 만든 내용은 $APPDATA\Baize에 그대로 남습니다."
LangString still_running ${LANG_ENGLISH} "Baize is running. Close it, and try again."
LangString still_running ${LANG_KOREAN} "Baize가 실행 중입니다. 종료한 뒤 다시 시도하세요."
LangString too_old ${LANG_ENGLISH} "Baize needs Windows 10 version 1903 or later."
LangString too_old ${LANG_KOREAN} "Baize를 실행하려면 Windows 10 버전 1903 이상이 필요합니다."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 CompanyName "The Baize project"
VIAddVersionKey /LANG=0 FileDescription "Baize installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"
VIAddVersionKey /LANG=0 ProductName "Baize"

; A program that is running cannot be opened for writing.
!macro wait_until_closed program
    ${DoWhile} ${FileExists} "$INSTDIR\bin\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still_running)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; By name, since the folder may be one that holds other things too.
!macro remove_files
    !insertmacro wait_until_closed baize.exe
    !insertmacro wait_until_closed baize-cli.exe
    Delete "$INSTDIR\bin\baize.exe"
    Delete "$INSTDIR\bin\baize-cli.exe"
    RMDir /r "$INSTDIR\share\baize"
    RMDir /r "$INSTDIR\share\doc\baize"
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} ${OLDEST_BUILD}
        MessageBox MB_OK|MB_ICONSTOP "$(too_old)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    ; An earlier release's games would otherwise stay in the lobby.
    !insertmacro remove_files
    SetOutPath "$INSTDIR"
    File /r stage/*
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Baize.lnk" "$INSTDIR\bin\baize.exe"
    CreateShortcut "$DESKTOP\Baize.lnk" "$INSTDIR\bin\baize.exe"

    WriteRegStr HKCU "${LISTING}" DisplayName "Baize"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\bin\baize.exe"
    WriteRegStr HKCU "${LISTING}" Publisher "The Baize project"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro remove_files
    Delete "$SMPROGRAMS\Baize.lnk"
    Delete "$DESKTOP\Baize.lnk"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR\bin"
    RMDir "$INSTDIR\share\doc"
    RMDir "$INSTDIR\share"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
