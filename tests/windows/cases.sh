#!/usr/bin/env bash
# Every case in tests/data through everzone-cli.exe. It must print what the Linux program does, which the suites hold to
# each folder's expected.json.
source "$(dirname "$0")/wine.sh"

cp -r "$root/tests/data" data
linux_cli --library catalogue.db init --empty >/dev/null
linux_cli --library catalogue.db cards import data/catalogue.csv >/dev/null

# each_case CLI FOLDER WORD... runs the command on each file of the folder, with a fresh library.
each_case() {
    local file
    for file in "../data/$2"/*; do
        [[ $file == */expected.json ]] && continue
        cp ../catalogue.db library.db
        cp "$file" .
        echo "Case $file"
        "$1" --library library.db "${@:3}" "${file##*/}" --json
        [[ $2 != card-lists ]] || "$1" --library library.db cards list --json
    done
}

decks() { each_case "$1" decks deck check; }
card_lists() { each_case "$1" card-lists cards import; }
matches() { each_case "$1" matches replay; }
abilities() { each_case "$1" abilities replay; }

for kind in decks card_lists matches abilities; do
    check "the same results for $kind" on_both $kind
    echo "    $(grep -c '^Case ' windows.txt) cases"
done
