# shellcheck shell=bash
# Qt's plug-ins for WebP and TIFF, with its own copies of libwebp and libtiff.
source "$(dirname "$0")/../recipe_tools.sh"

fetch qt6-imageformats
keep_licence qt6-imageformats qt6-imageformats/LICENSES
cmake_install qt6-imageformats -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
