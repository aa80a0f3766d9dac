#!/usr/bin/env bash
# make_installer.sh STAGE VERSION OUTPUT [NSIS OPTION...]
source "$(dirname "$0")/places.sh"

# The uninstaller removes our files by name, so that it never takes one that the player put beside them.
removal=$build/removal.nsh
# shellcheck disable=SC2016 # NSIS expands $INSTDIR.
find "$1" -mindepth 1 -depth -type f -printf 'Delete "$INSTDIR/%P"\n' -o -printf 'RMDir "$INSTDIR/%P"\n' |
    sed 's|/|\\|g' >"$removal"
makensis -V2 -WX -INPUTCHARSET UTF8 -DSTAGE="$1" -DVERSION="$2" -DOUTPUT="$3" -DREMOVAL="$removal" \
    -DICON="$build/resources/packaging/windows/everzone.ico" "${@:4}" "$packaging/installer.nsi"
