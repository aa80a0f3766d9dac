# shellcheck shell=bash
# Reads spreadsheets, and reads and writes packs.
source "$(dirname "$0")/../recipe_tools.sh"

fetch libzip
cmake_install libzip -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
