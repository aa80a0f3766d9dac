# shellcheck shell=bash
# ICU's converters between encodings. Of its 31 MB of data, only their tables are kept.
source "$(dirname "$0")/../recipe_tools.sh"

fetch icu
keep_licence icu icu/LICENSE
icupkg --list icu/source/data/in/icudt*l.dat | grep -Ev '\.cnv$|^cnvalias\.icu$' >unused.txt
data=$(basename icu/source/data/in/icudt*l.dat)
icupkg --ignore-deps --remove unused.txt "icu/source/data/in/$data" "$data"
genccode --assembly gcc-mingw64 --entrypoint "${data%l.dat}" --filename data "$data"
compile_each "-O1 -DU_COMMON_IMPLEMENTATION -DU_ENABLE_DYLOAD=0 -DUCONFIG_NO_BREAK_ITERATION -DUCONFIG_NO_IDNA
    -DUCONFIG_NO_NORMALIZATION -DUCONFIG_NO_SERVICE -DUCONFIG_NO_FILE_IO -DU_CHARSET_IS_UTF8 -D_WIN32_WINNT=0x0601
    -DU_STATIC_IMPLEMENTATION -Iicu/source/common" icu/source/common/*.cpp data.[sS]
link_dll icuuc ./*.o
cp -r icu/source/common/unicode "$prefix/include"
