#!/usr/bin/env bash
# The test suites, as Windows programs. Any words go to ctest.
source "$(dirname "$0")/wine.sh"

"$packaging/build_programs.sh" everzone-tests
cp "$prefix/bin/Qt6Test.dll" "$build/bin"
cp "$prefix/plugins/platforms/qoffscreen.dll" "$build/bin/platforms"
ctest --test-dir "$build" --output-on-failure --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" "$@"
