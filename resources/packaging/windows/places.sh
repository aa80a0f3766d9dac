# shellcheck shell=bash disable=SC2034
# The folders and tools that the Windows scripts share.
set -euo pipefail

packaging=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=${packaging%/resources/packaging/windows}
build=$root/build/windows
cache=${EVERZONE_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/everzone/windows}
prefix=$cache/prefix
mingw=x86_64-w64-mingw32
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# cross_configure SOURCE BUILD [OPTION...]
cross_configure() {
    # Qt's tools, such as moc, are the host's own.
    cmake -S "$1" -B "$2" -G Ninja --toolchain "$packaging/toolchain.cmake" --no-warn-unused-cli \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix" \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" "${@:3}"
}

project_version() {
    sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt"
}
