# shellcheck shell=bash
# Writes spreadsheets.
source "$(dirname "$0")/../recipe_tools.sh"

fetch libxlsxwriter
keep_licence libxlsxwriter libxlsxwriter/License.txt
cmake_install libxlsxwriter
