#!/usr/bin/env bash
# A player's way through the installer and the portable copy: install, start, use, upgrade, uninstall.
source "$(dirname "$0")/wine.sh"

name=$root/build/everzone-$(project_version)-windows
home=$WINEPREFIX/drive_c/users/$USER
installed=$home/AppData/Local/Programs/Everzone
library=$home/AppData/Roaming/everzone/library.db
shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Everzone Deck Builder.lnk"
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Everzone'

cli() { wine "$installed/everzone-cli.exe" --lang en "$@"; }
fails() { ! "$@" >/dev/null 2>&1; }
prints() { "${@:2}" >output.txt && grep -q "$1" output.txt; }
shows_window() { timeout 60 xdotool search --sync --onlyvisible --name "$1" >/dev/null; }
windows_open() { [[ $(wine wmic process get name | tr -d '\0' | grep -ac '^everzone\.exe') == "$1" ]]; }
close_window() { wine taskkill /f /im everzone.exe >/dev/null; }

soon() {
    for _ in {1..60}; do
        "$@" && return
        sleep 0.5
    done
    return 1
}

check "the installer is under 60 MB" test "$(stat -c %s "$name-setup.exe")" -lt 60000000

cp -r "$build/Everzone" earlier
touch earlier/obsolete.dll
"$packaging/make_installer.sh" "$PWD/earlier" 0.9.0 "$PWD/earlier.exe" -DCOMPRESSOR=zlib
check "a silent install" wine earlier.exe /S
check "a Start menu entry" test -f "$shortcut"

wine start /unix "$shortcut"
check "a first start shows the window" shows_window "Everzone Deck Builder"
check "and makes a library" test -f "$library"
cp "$root/resources/starter/decks/aurora.txt" "$root/tests/data/formats/pack-v1.ezpack" .
check "a deck is checked" prints "[Ll]egal" cli deck check aurora.txt
check "a deck is added" prints "Più forte" cli deck import aurora.txt --name "Più forte"
check "a goldfish" prints "1,000" cli goldfish "Più forte" --matches 1000
cli deck export "Più forte" --as sheet -o sheet.pdf >/dev/null
check "a PDF holds the deck's name" prints "Più forte" pdftotext sheet.pdf -

cli simulate aurora.txt "Più forte" --match 1 -o "partità.ezmatch" >/dev/null
# Wine's shell looks only at the machine's file types, and not at the user's as Windows does.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
wine start "partità.ezmatch"
wine start pack-v1.ezpack
check "a double click opens a pack" shows_window "[Pp]ack"
check "in the running window" soon windows_open 1

check "an upgrade is refused while the window is open" fails wine "$name-setup.exe" /S
close_window
check "an upgrade" soon wine "$name-setup.exe" /S
check "it is listed with its version" prints "$(project_version)" wine reg query "$uninstall_key" /v DisplayVersion
check "it removes what the earlier version had" test ! -e "$installed/obsolete.dll"
check "it keeps the library" prints "Più forte" cli deck list

echo mine >"$installed/notes.txt"
before=$(sha256sum <"$library")
check "an uninstall" wine "$installed/uninstall-everzone.exe" /S
check "it leaves Windows' list" soon fails wine reg query "$uninstall_key"
check "it removes our files and no others" test "$(ls -A "$installed")" = notes.txt
check "and the Start menu entry" test ! -e "$shortcut"
check "and the file types" fails wine reg query 'HKCU\Software\Classes\.ezpack'
check "it keeps the library" test "$(sha256sum <"$library")" = "$before"

unzip -q "$name-portable.zip" -d "$home/Chiavetta è mia"
wine start /unix "$home/Chiavetta è mia/Everzone/everzone.exe"
check "the portable copy starts" shows_window "Everzone Deck Builder"
check "it keeps its library beside it" prints library.db find "$home/Chiavetta è mia" -name library.db
check "and leaves the installed one's alone" test "$(sha256sum <"$library")" = "$before"
