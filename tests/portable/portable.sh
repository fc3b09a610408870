#!/bin/bash
# The build without files, threads and CaDiCaL. tests/helpers/script_test.sh runs each function.
portable=$BUILD/tests/portable/portable

the_core_does_the_main_job() {
  # Away from the build tree, where it could come upon plugins and type files.
  cp "$portable" .
  ./portable >puzzles.txt
  for type in sudoku pyramid; do
    "$BUILD/bin/cluemill" generate "$type" --seed 1 --level easy,medium --format line
  done | diff - puzzles.txt
}

# Prints those symbols of a program that belong to a corner. A std::filesystem::path is only text.
corner_symbols() {
  local calls='f?open(at)?|freopen|creat|[fl]?stat(at)?|opendir|mkdir|mkstemp|rename|unlink|readlink|realpath|access'
  calls+='|read|write|poll|isatty|dl(open|sym)|pthread_(create|sigmask)|sched_getaffinity|signal|sigaction|raise'
  nm --demangle "$1" | grep -v ' std::filesystem::\(__cxx11::\)\?path::' |
    grep -E " U ($calls)(64)?(@|$)| U .*(fstream|filebuf|std::filesystem::[a-z_]+\(|std::thread::)|CaDiCaL::|boost::dll"
}

the_core_needs_no_corners_symbol() {
  corner_symbols "$BUILD/bin/cluemill" >full.txt
  for symbol in ' open' ' dlopen' std::filesystem:: std::thread:: CaDiCaL::; do grep -qF "$symbol" full.txt; done
  nm --demangle "$portable" | grep -cF cluemill::api::
  if corner_symbols "$portable"; then return 1; fi
}

the_core_configures_without_boost_and_cadical() {
  cmake -S "$SOURCE" -B core -DCLUEMILL_{FILES,THREADS,SAT}=OFF -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,Threads}=ON
  if grep -E '^(CADICAL|Boost|PANGO)' core/CMakeCache.txt; then return 1; fi
  grep -oP '"file": ".*/engine/\K\w+/(no_)?(files|threads|sat)/' core/compile_commands.json >corners.txt
  for corner in files threads sat; do grep "/no_$corner/" corners.txt; done
  if grep -v /no_ corners.txt; then return 1; fi
}
