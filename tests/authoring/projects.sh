#!/bin/bash
# The tests that take long, most as they build, install or package something.
# tests/helpers/script_test.sh runs each function.
cluemill=$BUILD/bin/cluemill

# makes_four_levels TYPE PROGRAM [FLAG...]
makes_four_levels() {
  [[ $("${@:2}" generate "$1" --seed 1 --format csv | cut -d, -f2 | xargs) == 'level easy medium hard expert' ]]
}

does_the_main_job() {
  makes_four_levels sudoku "$1"
  makes_four_levels pyramid "$1"
  "$1" generate sudoku --seed 1 -o sheet.pdf
  [[ $(head -c 4 sheet.pdf) == %PDF ]]
}

embeds() {
  local lines
  mapfile -t lines < <("$1")
  [[ ${lines[0]} == "$("$cluemill" generate sudoku --level hard --seed 1 --format line)" ]]
  [[ ${lines[1]} == "$("$cluemill" solve sudoku --format line <<<"${lines[0]}")" ]]
  [[ ${lines[2]} == cancelled ]]
  "$cluemill" hint sudoku --format jsonl <<<"${lines[0]}" | grep -F "\"text\":\"${lines[3]}\""
  [[ ${lines[4]} == ┏* ]]
}

a_new_project_builds_generates_and_calibrates() {
  "$cluemill" plugin new my-puzzle
  build my-puzzle my-puzzle/build
  local with_plugin=("$cluemill" --plugin-path my-puzzle/build)
  makes_four_levels my-puzzle "${with_plugin[@]}"
  ctest --test-dir my-puzzle/build --output-on-failure | tee tests.txt
  grep '0 tests failed out of 2' tests.txt

  # Other rules: a plain Latin square.
  sed -i 's/if (across < 0) continue/if (true) continue/' my-puzzle/my-puzzle.cpp
  cmake --build my-puzzle/build --target my-puzzle_plugin
  [[ $("${with_plugin[@]}" count my-puzzle --set size=5 --empty --format line) == 161280 ]]
  "${with_plugin[@]}" calibrate my-puzzle --set size=6 --levels 4 --seed 1 -o my-puzzle/my-puzzle.toml
  "${with_plugin[@]}" plugin check my-puzzle
}

an_installation_works_after_a_move() {
  cmake --install "$BUILD" --prefix first
  mv first 'new home'
  local home="$PWD/new home"
  [[ -z $(find "$home" -type l) ]]
  if grep -rlF -e "$SOURCE" -e "$BUILD" "$home/lib/cmake" "$home/share"; then return 1; fi
  grep -q generate "$home/share/man/man1/cluemill.1"
  bash -n "$home/share/bash-completion/completions/cluemill"
  does_the_main_job "$home/bin/cluemill"

  "$home/bin/cluemill" plugin new demo
  build demo demo/build -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON
  grep 'cluemill_DIR.*new home' demo/build/CMakeCache.txt
  makes_four_levels demo "$home/bin/cluemill" --plugin-path demo/build

  build "$home/share/doc/cluemill/examples/embed" embed "-DCMAKE_PREFIX_PATH=$home"
  embeds embed/embed
}

the_packages_run_from_any_folder() {
  command -v dpkg-shlibdeps file || skip 'dpkg-dev or file is absent'
  cpack --config "$BUILD/CPackConfig.cmake" -B packages
  for needed in libtomlplusplus libfmt libpango fonts-dejavu-core; do
    dpkg-deb --field packages/*.deb Depends | grep "$needed"
  done
  dpkg-deb --extract packages/*.deb deb
  does_the_main_job deb/usr/bin/cluemill
  mkdir tar
  tar -xf packages/*.tar.gz -C tar --strip-components 1
  does_the_main_job tar/bin/cluemill
  for licences in {deb/usr,tar}/share/doc/cluemill/licences; do
    for library in Boost CaDiCaL CLI11 fmt libpng nlohmann-json tomlplusplus uchardet utf8proc zlib; do
      grep -qi copyright "$licences/$library"
    done
    grep -q 'Mozilla Public License' "$licences"/common-licenses/MPL-*
  done
}

the_engine_builds_through_fetch_content() {
  [[ -e $SOURCE/.git ]] || skip 'the source is not a git checkout'
  local from_git=("-DCLUEMILL_GIT_URL=file://$SOURCE" "-DCLUEMILL_GIT_TAG=$(git -C "$SOURCE" rev-parse HEAD)")
  cmake -S "$SOURCE/examples/embed" -B fetched "${from_git[@]}"
  [[ -f fetched/_deps/cluemill-src/engine/CMakeLists.txt ]]

  # To compile that clone would cost a second build. With the main build's sources, flags and depth of folder,
  # ccache has every object already; without ccache, the build is at least unoptimised.
  beside=$(mktemp -d "$BUILD-embed.XXXXXX")
  temporary+=("$beside")
  CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) build "$SOURCE/examples/embed" "$beside" "${from_git[@]}" \
    "-DFETCHCONTENT_SOURCE_DIR_CLUEMILL=$SOURCE" "-DCLUEMILL_WERROR=${WERROR:?}" \
    "-DCMAKE_BUILD_TYPE=$([[ -n ${CMAKE_CXX_COMPILER_LAUNCHER:-} ]] && echo Release || echo None)"
  embeds "$beside/embed"
}

a_plugin_from_clang_and_libcxx_loads() {
  local clang=(clang++-19 -std=c++20 -stdlib=libc++) native=$BUILD/tests/authoring
  "${clang[@]}" -fsyntax-only -x c++ - <<<'#include <version>' || skip 'clang-19 or libc++-19-dev is absent'
  "${clang[@]}" -shared -fPIC -fvisibility=hidden -I "$SOURCE/sdk/include" \
    "$SOURCE/tests/authoring/plugins/latin.cpp" -o latin.so
  local foreign=("$cluemill" --plugin-path "$PWD:$native") generate=(generate latin --seed 1 --count 3)
  "${foreign[@]}" plugin check latin
  "${foreign[@]}" "${generate[@]}" >foreign.txt
  "$cluemill" --plugin-path "$native" "${generate[@]}" | diff foreign.txt -
  # An exception must stay on the plugin's side, whose runtime the host does not share.
  [[ $("${foreign[@]}" generate latin --set fault=throws 2>&1) == *'out of cheese'* ]]
}

each_sdk_header_compiles_alone() {
  local strict=(-fsyntax-only -Wall -Wextra -pedantic-errors -Werror) sdk=$SOURCE/sdk/include/cluemill/sdk
  for header in "$sdk"/*.h "$sdk"/abi/*.h; do
    "$CC" -std=c11 "${strict[@]}" -x c - <<<"#include \"$header\""
  done
  for header in "$sdk"/*.h "$sdk"/*.hpp; do
    "$CXX" -std=c++20 "${strict[@]}" -I "$SOURCE/sdk/include" -x c++ - <<<"#include \"$header\""
  done
}

every_type_conforms() {
  for file in "$SOURCE"/puzzles/*.toml; do
    "$cluemill" plugin check "$file" --count 1 --timeout 0
  done
}
