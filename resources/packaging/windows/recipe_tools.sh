# shellcheck shell=bash
# What the recipes in libraries/ are written with. A recipe starts in an empty folder and installs into $prefix.
source "$(dirname "${BASH_SOURCE[0]}")/places.sh"

# pkg-config would offer the libraries of the host.
export PKG_CONFIG_LIBDIR=/nonexistent

# apt with a private list: the machine's own sources, as deb-src.
source_apt() {
    "$1" -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$cache/apt/parts" \
        -o Dir::State::lists="$cache/apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
        -o APT::Sandbox::User="$(id -un)" "${@:2}"
}

update_source_list() {
    rm -rf "$cache/apt/parts"
    mkdir -p "$cache/apt/parts" "$cache/apt/lists/partial"
    # shellcheck disable=SC2016 # These are apt's fields.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Component: main' |
        awk '!seen[$0]++' >"$cache/apt/parts/debian.list"
    source_apt apt-get update -qq
}

# keep_licence NAME FILE...
keep_licence() {
    mkdir -p "$prefix/licences/$1"
    cp -rL "${@:2}" "$prefix/licences/$1"
}

# Unpacks a source package, with Debian's patches, into a folder of its name. A mirror may list an update that it
# doesn't serve, so this takes the newest version that it does.
fetch() {
    local version
    for version in $(source_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
        if source_apt apt-get source -qq --download-only --only-source "$1=$version"; then
            dpkg-source --no-copy -x "$1_${version#*:}.dsc" "$1"
            keep_licence "$1" "$1/debian/copyright"
            echo "Built from Debian's source package $1 $version." >"$prefix/licences/$1/source.txt"
            return
        fi
    done
    echo "The source package $1 can't be fetched." >&2
    return 1
}

# cmake_install SOURCE [OPTION...] builds a DLL, with little optimisation: -O1 compiles in about half the time of -O2.
cmake_install() {
    cross_configure "$1" "$1-build" -DBUILD_SHARED_LIBS=ON -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG -w" "${@:2}"
    cmake --build "$1-build"
    cmake --install "$1-build"
}

# link_dll NAME [FILE OR OPTION...] is for a library whose own build can't cross-compile the little that we need of it.
link_dll() {
    "$mingw-g++-posix" -shared -o "$prefix/bin/lib$1.dll" -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" "${@:2}"
}

# compile_each 'FLAGS' FILE... leaves the objects in this folder.
compile_each() {
    # shellcheck disable=SC2086 # The flags are several words.
    printf '%s\n' "${@:2}" | xargs -P "$CMAKE_BUILD_PARALLEL_LEVEL" -n 8 "$mingw-gcc-posix" -c -w $1
}
