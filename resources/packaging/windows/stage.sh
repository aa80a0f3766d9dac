#!/usr/bin/env bash
# stage.sh FOLDER fills a new folder with exactly what a player gets.
source "$(dirname "$0")/places.sh"
stage=$1

rm -rf "$stage"
"$packaging/copy_runtime.sh" "$stage"
cp "$build"/bin/everzone{,-cli}.exe "$stage"
cp "$build/bin/imageformats/everzone-pdf.dll" "$stage/imageformats"
find "$stage" \( -name '*.exe' -o -name '*.dll' \) -exec "$mingw-strip" {} +
cp -r "$root/README.md" "$root/docs" "$prefix/licences" "$stage"

cp "$packaging/licences.txt" "$stage/licences/README.txt"
for package in gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 qt6-translations-l10n fonts-dejavu-core \
    tesseract-ocr-{eng,ita} nsis-common; do
    install -D -m 644 -t "$stage/licences/$package" "/usr/share/doc/$package/copyright"
done
# Debian's copyright files refer to these.
install -D -m 644 -t "$stage/licences/common-licenses" /usr/share/common-licenses/{Apache-2.0,GPL-{2,3},LGPL-{2,2.1,3}}
find "$stage/licences" -type f ! -name '*.txt' -exec mv {} {}.txt \;
