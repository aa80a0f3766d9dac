#!/usr/bin/env bash
# run.sh [PART...] tests the Windows build under Wine, each part on a display of its own.
set -euo pipefail
cd "$(dirname "$0")"

(($#)) || set -- suites cases crossing installer
failed=()
for part; do
    echo "== $part"
    xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' "./$part.sh" || failed+=("$part")
done
if ((${#failed[@]})); then
    echo "Failed under Wine: ${failed[*]}" >&2
    exit 1
fi
