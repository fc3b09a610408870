cmake_minimum_required(VERSION 3.25)
project(cluemill VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "Makes, solves, rates and prints puzzles at a requested level")

include(CMakeDependentOption)
option(CLUEMILL_FILES "Use files and load plugins, which needs POSIX and Boost.DLL" ON)
option(CLUEMILL_THREADS "Use threads" ON)
option(CLUEMILL_SAT "Use the SAT solver, which needs CaDiCaL" ON)
cmake_dependent_option(CLUEMILL_PROGRAM "Build the command line program" ${PROJECT_IS_TOP_LEVEL} CLUEMILL_FILES OFF)
cmake_dependent_option(CLUEMILL_PRINT "Build the module for PDF and PNG, which needs Cairo and Pango" ON
  CLUEMILL_FILES OFF)
cmake_dependent_option(CLUEMILL_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL}
  "CLUEMILL_PROGRAM;CLUEMILL_THREADS;CLUEMILL_SAT" OFF)
cmake_dependent_option(CLUEMILL_PYTHON "Build the Python package, which needs pybind11" OFF
  "CLUEMILL_FILES;CLUEMILL_THREADS" OFF)
option(CLUEMILL_FUZZ "Build the libFuzzer targets, which needs clang" OFF)
option(CLUEMILL_UNITY "Compile many sources as one, as the sanitized builds and the studio do; needs Python and ctags" OFF)
option(CLUEMILL_WERROR "Treat warnings as errors" OFF)
set(CLUEMILL_PLUGINS "" CACHE STRING "The plugins to build, such as sudoku;pyramid; all where this is empty")
set(CLUEMILL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/embed.cmake)
include(cmake/licences.cmake)
include(cmake/modules.cmake)
include(cmake/web.cmake)

# The build tree is laid out like an installed one, so that the program finds its parts the same way in both.
set(CLUEMILL_PLUGIN_DIR lib/cluemill)
set(CLUEMILL_TYPE_DIR share/cluemill/puzzles)

add_subdirectory(sdk)
add_subdirectory(engine)
add_subdirectory(plugins)
add_subdirectory(puzzles)
if(CLUEMILL_PROGRAM)
  add_subdirectory(apps/cli)
endif()
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(apps/web/studio)
endif()
include(cmake/install.cmake)

if(CLUEMILL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# Python cannot load a sanitized module.
if(CLUEMILL_PYTHON OR (CLUEMILL_TESTS AND NOT CLUEMILL_SANITIZE))
  add_subdirectory(apps/python)
endif()

if(CLUEMILL_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(CLUEMILL_UNITY)
  include(cmake/unity.cmake)
endif()
