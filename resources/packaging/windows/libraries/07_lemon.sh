# shellcheck shell=bash
# LEMON pairs a tournament's rounds. We use its headers only, which are the same on every system.
source "$(dirname "$0")/../recipe_tools.sh"

cp -r /usr/include/lemon "$prefix/include"
echo '#define LEMON_HAVE_LONG_LONG 1' >"$prefix/include/lemon/config.h"
keep_licence lemon /usr/share/doc/liblemon-dev/copyright
