# shellcheck shell=bash
# Takes PDFs apart for app/pdf_plugin. It uses the libjpeg that Qt has built.
source "$(dirname "$0")/../recipe_tools.sh"

fetch qpdf
keep_licence qpdf qpdf/LICENSE.txt qpdf/NOTICE.md
cross_configure qpdf build -DBUILD_SHARED_LIBS=OFF -DUSE_IMPLICIT_CRYPTO=OFF \
    -DREQUIRE_CRYPTO_NATIVE=ON -DHAVE_STDINT_H=ON -DLIBJPEG_H_PATH="$prefix/include/QtJpeg" \
    -DLIBJPEG_LIB_PATH="$prefix/lib/libQt6BundledLibjpeg.a" -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG -w"
cmake --build build --target libqpdf
cp build/libqpdf/libqpdf.a "$prefix/lib"
cp -r qpdf/include/qpdf "$prefix/include"
