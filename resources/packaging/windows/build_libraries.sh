#!/usr/bin/env bash
# Runs each recipe in libraries/ that the cache has not seen as it is today.
source "$(dirname "$0")/recipe_tools.sh"

mkdir -p "$prefix"/{bin,include,lib} "$cache"/{logs,stamps}
has_source_list=false
for recipe in "$packaging"/libraries/*.sh; do
    name=$(basename "$recipe" .sh)
    stamp=$(cat "$recipe" "$packaging/toolchain.cmake" | sha256sum)
    [[ -f $cache/stamps/$name && $(<"$cache/stamps/$name") == "$stamp" ]] && continue
    $has_source_list || update_source_list
    has_source_list=true
    echo "Building $name for Windows; the log is $cache/logs/$name.log"
    rm -rf "$cache/work" "$cache/stamps/$name"
    mkdir "$cache/work"
    if ! (cd "$cache/work" && bash "$recipe") >"$cache/logs/$name.log" 2>&1; then
        tail -n 30 "$cache/logs/$name.log" >&2
        exit 1
    fi
    echo "$stamp" >"$cache/stamps/$name"
    rm -rf "$cache/work"
done
