# shellcheck shell=bash disable=SC2034
# Gives the script that sources it a fresh Windows 10, whose user has an accent in their name, and a scratch folder.
source "$(dirname "${BASH_SOURCE[0]}")/../../resources/packaging/windows/places.sh"

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine USER=Niccolò LC_ALL=C.UTF-8 WINEDEBUG=-all
# Wine would offer to download Mono and Gecko, put our shortcuts into Linux's menu, and wait in a debugger on a crash.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
trap 'wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent
wine winecfg -v win10 >/dev/null 2>&1
cd "$scratch" || exit

# Prints a command's output, then a failing status and its messages, so that all of them are compared.
transcript() {
    "$@" 2>"$scratch/messages" || echo "exit status $?"
    cat "$scratch/messages"
}

linux_cli() { transcript "$root/build/bin/everzone-cli" --lang it "$@"; }
windows_cli() { transcript wine "$build/bin/everzone-cli.exe" --lang it "$@"; }

# check WHAT COMMAND... ends the script unless the command succeeds.
check() {
    if ! "${@:2}"; then
        echo "FAILED: $1" >&2
        exit 1
    fi
    echo "ok: $1"
}

# on_both FUNCTION calls it with each system's command line, in a folder of that name, and compares what it prints.
on_both() {
    local system
    for system in linux windows; do
        mkdir -p $system
        (cd $system && "$1" ${system}_cli) >$system.txt
    done
    [[ -s linux.txt ]] && diff linux.txt windows.txt
}
