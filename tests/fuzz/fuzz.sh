#!/usr/bin/env bash
# Usage: tests/fuzz/fuzz.sh SECONDS [PARSER...]
# Fuzzes each parser for that long, in the sanitizer build that docs/development.md describes. An input that fails is
# left in build-sanitize/fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=$1
shift
(($#)) || set -- card-list workbook deck query format match sentences

unpack_workbooks() {
    local workbook part
    while read -r workbook; do
        while read -r part; do
            printf '%s\n%s\0' "$part" "$(unzip -p "$workbook" "$part")"
        done < <(unzip -Z1 "$workbook" | grep -E 'workbook|sheet|sharedStrings|_rels|^content|mimetype') \
            >"$1/${workbook##*/}.parts"
    done < <(find tests/data -name '*.xlsx' -o -name '*.ods')
}

seed() {
    case $1 in
    card-list) cp -r tests/data/catalogue.csv tests/data/card-lists/* "$2" ;;
    workbook) unpack_workbooks "$2" ;;
    deck) cp -r tests/data/decks/* tests/data/formats/* "$2" ;;
    query) echo 'race:slurr attack>=3 -terrain:sea (kind:unit or tipo:leader) text:"two words" owned=0' >"$2/seed" ;;
    format) cp -r tests/data/formats/*.json "$2" ;;
    match) cp -r tests/data/matches/* "$2" ;;
    sentences) grep -v ^// tests/data/phrasings.txt | split -l 1 - "$2/" ;;
    esac
}

for parser; do
    corpus=build-sanitize/fuzz/$parser
    mkdir -p "$corpus"
    seed "$parser" "$corpus"
    EVERZONE_FUZZ=$parser build-sanitize/bin/everzone-fuzz "$corpus" -max_total_time="$seconds" -max_len=16000 \
        -timeout=20 -rss_limit_mb=2048 -artifact_prefix="$corpus-" -print_final_stats=1
done
