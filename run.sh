#!/usr/bin/env bash
set -euo pipefail

usage() {
    cat <<'END'
Usage: ./run.sh [OPTION...]   build and open the window; the options go to it (--lang it, --library FILE)
       ./run.sh build         only build, into build/bin/
       ./run.sh test          build and run every test; further words go to ctest
       ./run.sh package       build a Debian package into build/
       ./run.sh windows       build a Windows installer and a portable zip into build/ (Debian 12 only)
       ./run.sh windows test  the same, then test them under Wine; further words choose the parts
Missing packages are installed first on Debian and Ubuntu.
END
}

root=$(cd "$(dirname "$0")" && pwd)
build=$root/build

build_packages=(g++ cmake ninja-build libgl-dev qt6-base-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-qpa-plugins libqt6sql6-sqlite qt6-translations-l10n qt6-image-formats-plugins fonts-dejavu-core
    fonts-droid-fallback libicu-dev libzip-dev libxlsxwriter-dev libqrcodegencpp-dev libtesseract5 tesseract-ocr-ita tesseract-ocr-eng
    qt6-image-formats-plugin-pdf libheif-dev libzbar-dev liblemon-dev)
test_packages=(librapidcheck-dev poppler-utils zbar-tools fonts-urw-base35)
packaging_packages=(dpkg-dev file)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev make perl tcl pkg-config icu-devtools librsvg2-bin
    icoutils nsis zip)
wine_packages=(wine wine64 fonts-wine xvfb xauth xdotool unzip)
lint_packages=(clang-format-14 clang-tidy-22 clang-22 shellcheck pkg-config libqpdf-dev)

is_installed() {
    dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null | grep -q 'ok installed'
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        [[ -f $build/build.ninja ]] || echo "This is not Debian or Ubuntu. Install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    # One unreachable source, of some other program's, need not stop us.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# The first word says whether to configure the tests too.
compile() {
    local options=(-DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING="$1" -DEVERZONE_WERROR="${EVERZONE_WERROR:-OFF}")
    [[ -f $build/CMakeCache.txt ]] || options+=(-G Ninja)
    cmake -S "$root" -B "$build" --log-level=WARNING "${options[@]}"
    cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)"
}

has_display() {
    [[ $(uname) != Linux || -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${QT_QPA_PLATFORM:-} ]]
}

show_command_line() {
    echo "There is no display, so the window can't open. Here is a starter deck on the command line instead."
    local decks=("$root"/resources/starter/decks/*.txt) command
    scratch=$(mktemp -d)
    trap 'rm -r "$scratch"' EXIT
    for command in "deck check" goldfish; do
        printf '\n$ build/bin/everzone-cli %s %s\n' "$command" "${decks[0]#"$root"/}"
        # shellcheck disable=SC2086 # The command is one word or two.
        "$build/bin/everzone-cli" --library "$scratch/library.db" "$@" $command "${decks[0]}"
    done
}

case ${1:-} in
build)
    install_packages "${build_packages[@]}"
    compile OFF
    ;;
test)
    install_packages "${build_packages[@]}" "${test_packages[@]}"
    compile ON
    ctest --test-dir "$build" --output-on-failure --parallel "$(getconf _NPROCESSORS_ONLN)" "${@:2}"
    ;;
package)
    install_packages "${build_packages[@]}" "${packaging_packages[@]}"
    compile OFF
    (cd "$build" && umask 022 && cpack -G DEB)
    ;;
windows)
    if [[ ${2:-test} != test ]]; then
        usage >&2
        exit 2
    fi
    install_packages "${build_packages[@]}" "${windows_packages[@]}"
    "$root/resources/packaging/windows/package.sh"
    if (($# > 1)); then
        install_packages "${test_packages[@]}" "${wine_packages[@]}"
        # The Windows program's results are compared with this one's.
        compile OFF
        "$root/tests/windows/run.sh" "${@:3}"
    fi
    ;;
install-linters)
    install_packages "${lint_packages[@]}"
    ;;
help | -h | --help)
    usage
    ;;
"" | -*)
    install_packages "${build_packages[@]}"
    compile OFF
    if has_display; then
        exec "$build/bin/everzone" "$@"
    fi
    show_command_line "$@"
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
