#!/usr/bin/env bash
# build_programs.sh TARGET... cross-builds into build/windows/bin, and puts beside them all that they need to run.
source "$(dirname "$0")/places.sh"

cross_configure "$root" "$build" --log-level=WARNING -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
    -DEVERZONE_WERROR="${EVERZONE_WERROR:-OFF}"
cmake --build "$build" --target "$@"
"$packaging/copy_runtime.sh" "$build/bin"
