#!/bin/bash
# Usage: script_test.sh SCRIPT FUNCTION    Runs that function of the script as a test, in an empty folder.
set -euo pipefail
: "${SOURCE:?}" "${BUILD:?}" "${CC:?}" "${CXX:?}"

skip() {
  echo "skipped: $1"
  exit 77
}

# build SOURCE_FOLDER BUILD_FOLDER [CMAKE_OPTION...]
build() {
  cmake -S "$1" -B "$2" "${@:3}"
  cmake --build "$2"
}

# shellcheck source=/dev/null
source "$1"
temporary=("$(mktemp -d)")
trap 'rm -rf "${temporary[@]}"' EXIT
cd "${temporary[0]}"
set -x
"$2"
