# shellcheck shell=bash
# Reads HEIC photos. It gets a decoder and no encoder: x265 is under the GPL.
source "$(dirname "$0")/../recipe_tools.sh"

fetch libde265
keep_licence libde265 libde265/COPYING
cmake_install libde265 -DENABLE_SDL=OFF -DENABLE_DECODER=OFF

fetch libheif
keep_licence libheif libheif/COPYING
cmake_install libheif -DWITH_{X265,DAV1D,AOM_ENCODER,AOM_DECODER,SvtEnc,RAV1E,EXAMPLES}=OFF \
    -DENABLE_PLUGIN_LOADING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Doxygen=ON
