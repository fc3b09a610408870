#!/bin/bash
# What was written against 1.0, held to today's installation. tests/helpers/script_test.sh runs each function.
released=$SOURCE/tests/released/1.0

every_header_is_installed_and_compiles() {
  cmake --install "$BUILD" --prefix home
  # Reading the standard library once makes this five times as quick.
  printf '#include <%s>\n' algorithm chrono functional map memory optional span string vector >standard.hpp
  "$CXX" -std=c++20 standard.hpp
  local headers
  mapfile -t headers <"$released/headers.txt"
  ((${#headers[@]} == 81))
  for header in "${headers[@]}"; do
    [[ -f home/include/$header ]]
    "$CXX" -std=c++20 -fsyntax-only -include standard.hpp -I home/include -x c++ - <<<"#include <$header>"
  done
}

frozen_sources_build_and_work() {
  cmake --install "$BUILD" --prefix home
  build "$released/project" project "-DCMAKE_PREFIX_PATH=$PWD/home"
  home/bin/cluemill --plugin-path project plugin check latin
  [[ $(project/embed | grep -E '^[1-9.]{81} ' | cut -d' ' -f2 | xargs) == 'easy medium hard expert' ]]
  project/tour "$released" | diff "$released/project/tour.txt" -
}
