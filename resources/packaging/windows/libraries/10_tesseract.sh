# shellcheck shell=bash
# Reads the text on cards. It is handed pixels, so Leptonica needs no picture formats.
source "$(dirname "$0")/../recipe_tools.sh"

fetch leptonlib
cmake_install leptonlib -DSW_BUILD=OFF -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_DISABLE_FIND_PACKAGE_{GIF,JPEG,PNG,TIFF,ZLIB}=ON \
    -DCMAKE_C_FLAGS="-DNO_CONSOLE_IO -ffunction-sections"

fetch tesseract
keep_licence tesseract tesseract/LICENSE
# MinGW's file is named in lower case.
sed -i 's/LIB_Ws2_32 Ws2_32/LIB_Ws2_32 ws2_32/' tesseract/CMakeLists.txt
# On Windows, GCC can't align the stack for AVX, so the assembler has to make do without.
cross_configure tesseract build -DBUILD_SHARED_LIBS=ON -DSW_BUILD=OFF -DBUILD_TRAINING_TOOLS=OFF \
    -D{GRAPHICS_DISABLED,DISABLED_LEGACY_ENGINE,DISABLE_ARCHIVE,DISABLE_CURL}=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_TIFF=ON \
    -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -w -Wa,-muse-unaligned-vector-move"
cmake --build build --target libtesseract
cp build/bin/libtesseract*.dll "$prefix/bin/libtesseract-5.dll"
