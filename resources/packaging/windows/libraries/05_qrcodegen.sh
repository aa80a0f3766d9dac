# shellcheck shell=bash
# Makes QR codes. It is one file, which needs nothing of Debian's packaging.
source "$(dirname "$0")/../recipe_tools.sh"

source_apt apt-get source -qq --download-only --tar-only qr-code-generator
tar -xf qr-code-generator_*.orig.tar.* --strip-components=1
keep_licence qr-code-generator Readme.markdown
link_dll qrcodegencpp -O1 cpp/qrcodegen.cpp
install -D -t "$prefix/include/qrcodegen" cpp/qrcodegen.hpp
