#!/usr/bin/env bash
# copy_runtime.sh FOLDER copies there the DLLs, plug-ins and data that the programs load.
source "$(dirname "$0")/places.sh"
folder=$1

# copy SUBFOLDER FILE...
copy() {
    install -D --preserve-timestamps -t "$folder/$1" "${@:2}"
}

copy . "$prefix"/bin/Qt6{Concurrent,Core,Gui,PrintSupport,Sql,Widgets}.dll "$prefix"/bin/lib*.dll
for dll in libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1; do
    copy . "$("$mingw-g++-posix" -print-file-name=$dll.dll)"
done
copy platforms "$prefix/plugins/platforms/qwindows.dll"
copy sqldrivers "$prefix/plugins/sqldrivers/qsqlite.dll"
copy imageformats "$prefix"/plugins/imageformats/q{gif,jpeg,tiff,webp}.dll
copy fonts /usr/share/fonts/truetype/dejavu/DejaVuSans{,Mono}{,-Bold}.ttf
copy translations /usr/share/qt6/translations/qtbase_it.qm
copy tessdata /usr/share/tesseract-ocr/5/tessdata/{eng,ita}.traineddata
# Without this, Qt would look for its translations one folder up.
printf '[Paths]\nPrefix=.\nPlugins=.\n' >"$folder/qt.conf"
