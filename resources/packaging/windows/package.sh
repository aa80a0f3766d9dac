#!/usr/bin/env bash
# Makes the installer and the portable zip, in build/.
source "$(dirname "$0")/places.sh"

"$packaging/build_libraries.sh"
"$packaging/build_programs.sh" everzone everzone-cli
name=$root/build/everzone-$(project_version)-windows
stage=$build/Everzone
"$packaging/stage.sh" "$stage"
"$packaging/make_installer.sh" "$stage" "$(project_version)" "$name-setup.exe"

cp "$packaging/portable.txt" "$stage"
rm -f "$name-portable.zip"
(cd "$build" && zip -qr "$name-portable.zip" Everzone)
rm "$stage/portable.txt"
du -h "$name-setup.exe" "$name-portable.zip"
