# shellcheck shell=bash
# ZBar's reader of QR codes, without its other codes, cameras and windows.
source "$(dirname "$0")/../recipe_tools.sh"

fetch zbar
keep_licence zbar zbar/LICENSE.md
printf '#define %s 1\n' ENABLE_QRCODE NO_STATS HAVE_{ERRNO,INTTYPES,SYS_TIME,UNISTD}_H >config.h
printf '#define ZBAR_VERSION_%s\n' 'MAJOR 0' 'MINOR 23' 'PATCH 0' >>config.h
# MinGW has no iconv, and ZBar doesn't use it when asked for a code's bytes (ZBAR_CFG_BINARY).
printf '%s\n' 'typedef void* iconv_t;' '#define iconv_open(...) ((iconv_t)-1)' '#define iconv(...) ((size_t)-1)' \
    '#define iconv_close(...) 0' >iconv.h
compile_each "-O2 -DNDEBUG -I. -Izbar/include -Izbar/zbar" zbar/zbar/qrcode/*.c zbar/zbar/decoder/qr_finder.c \
    zbar/zbar/{config,decoder,error,image,img_scanner,refcnt,scanner,symbol}.c
link_dll zbar ./*.o -lwinmm
cp -r zbar/include/zbar{,.h} "$prefix/include"
