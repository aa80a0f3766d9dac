#!/usr/bin/env bash
# What one system writes the other reads, and one seed gives the same matches on both.
source "$(dirname "$0")/wine.sh"

cp -r "$root/tests/data/pictures" "$root/resources/starter/decks" .

fill_library() {
    "$1" --library library.db init >/dev/null
    "$1" --library library.db deck import ../decks/aurora.txt --name "Più forte"
    "$1" --library library.db cards picture EZ-B01 ../pictures/held-sideways.heic
    "$1" --library library.db cards export "città.xlsx"
    "$1" --library library.db cards export "città.ezpack" --with-deck "Più forte"
}

read_the_others() {
    local other=../windows
    [[ $1 == linux_cli ]] || other=../linux
    "$1" --library $other/library.db cards list --json
    "$1" --library $other/library.db deck check "Più forte"
    "$1" --library fresh.db init --empty >/dev/null
    "$1" --library fresh.db cards import "$other/città.ezpack" --json
    "$1" --library fresh.db cards import "$other/città.xlsx" --json
}

play() {
    local decks=(../decks/{aurora,golem,miasma}.txt)
    "$1" --library library.db goldfish "${decks[0]}" --seed 7 --matches 2000 --json
    "$1" --library library.db simulate "${decks[@]}" --seed 7 --matches 2000 --json
    "$1" --library library.db simulate "${decks[@]:0:2}" --seed 7 --bots strong --match 3
    "$1" --library library.db optimise Bora --against Atlas Pandora --seed 7 --matches 10000 --no-checks --json
}

alike() {
    on_both "$1" && ! grep '^exit status' linux.txt
}

check "a library, a workbook and a pack are written on each system" alike fill_library
check "each system reads the other's" alike read_the_others
check "accents reach a pipe as UTF-8" grep -q "Più forte" windows.txt
check "one seed gives the same matches" alike play
