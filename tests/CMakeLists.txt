find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# Helpers for all tests: running the program, finding data, and checkers that share nothing with the solvers.
file(GLOB helper_sources CONFIGURE_DEPENDS helpers/*.cpp)
add_library(test_helpers STATIC ${helper_sources})
target_include_directories(test_helpers PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(test_helpers PUBLIC GTest::gtest_main)
set_property(SOURCE helpers/places.cpp PROPERTY COMPILE_DEFINITIONS
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")

# Tests compile in half the time at -O1, and the work that they do is in the engine.
add_compile_options($<$<CONFIG:Release>:-O1>)

# GoogleTest and the larger libraries are read once for all tests.
file(CONFIGURE OUTPUT test_headers.cpp CONTENT "")
add_executable(test_headers EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/test_headers.cpp)
target_link_libraries(test_headers PRIVATE test_helpers)
target_precompile_headers(test_headers PRIVATE
  <algorithm> <filesystem> <functional> <map> <ranges> <set> <span> <gtest/gtest.h> <nlohmann/json.hpp>)

# cluemill_test(<name> <folder> <library>...) makes <name>_test from the folder's sources.
function(cluemill_test name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    add_executable(${name}_test ${sources})
    target_link_libraries(${name}_test PRIVATE test_helpers ${ARGN})
    add_dependencies(${name}_test cluemill)
    if(NOT (CLUEMILL_UNITY AND folder MATCHES /tests/plugins/)) # which are optimised, and the headers not
      target_precompile_headers(${name}_test REUSE_FROM test_headers)
    endif()
    gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
  endif()
endfunction()

# cluemill_script_test(<name> <script> <function>...) makes a test of each function of a bash script.
# They take long, and most run compilers, to which a sanitizer adds nothing.
function(cluemill_script_test name script)
  if(CLUEMILL_SANITIZE)
    return()
  endif()
  set(environment SOURCE=${PROJECT_SOURCE_DIR} BUILD=${PROJECT_BINARY_DIR} CC=${CMAKE_C_COMPILER}
    CXX=${CMAKE_CXX_COMPILER} CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
    "CMAKE_GENERATOR=${CMAKE_GENERATOR}" WERROR=${CLUEMILL_WERROR})
  foreach(test IN LISTS ARGN)
    add_test(NAME ${name}.${test} COMMAND
      bash ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/helpers/script_test.sh ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${test})
    # The cost starts them first, so that no core is left idle at the end.
    set_tests_properties(${name}.${test} PROPERTIES
      LABELS slow COST 100 TIMEOUT 1200 SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
  endforeach()
endfunction()

include(GoogleTest)
set(engine_libraries cluemill::engine cluemill::sdk fmt::fmt nlohmann_json::nlohmann_json)
foreach(module IN LISTS CLUEMILL_MODULES)
  cluemill_test(${module} engine/${module} ${engine_libraries})
endforeach()
target_link_libraries(generate_test PRIVATE ${CADICAL_LIBRARY}) # for its independent solver
cluemill_test(threads threads cluemill::engine)
cluemill_test(cli apps/cli ${engine_libraries})
if(CLUEMILL_SANITIZE)
  target_compile_definitions(cli_test PRIVATE SANITIZED)
endif()
add_subdirectory(apps/cli/plugins)

file(GLOB plugin_folders CONFIGURE_DEPENDS plugins/*)
foreach(folder IN LISTS plugin_folders)
  cmake_path(GET folder FILENAME name)
  cluemill_test(${name} ${folder} ${name}_objects)
endforeach()

add_subdirectory(authoring)
if(NOT CLUEMILL_UNITY) # which joins the corners with the core
  add_subdirectory(portable)
endif()
add_subdirectory(released)
foreach(suite play faults) # scripts/test-studio has the studio's, which needs Emscripten
  add_test(NAME browser.${suite} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/browser/${suite}_test.mjs)
  set_tests_properties(browser.${suite} PROPERTIES LABELS browser COST 100 TIMEOUT 900
    ENVIRONMENT CLUEMILL=$<TARGET_FILE:cluemill>)
endforeach()
add_test(NAME locales.every_message_has_its_translations COMMAND python3 ${PROJECT_SOURCE_DIR}/scripts/check_messages.py)
add_test(NAME docs.the_gallery_is_up_to_date COMMAND python3 ${PROJECT_SOURCE_DIR}/scripts/gallery.py --check)
set_tests_properties(docs.the_gallery_is_up_to_date PROPERTIES ENVIRONMENT CLUEMILL=$<TARGET_FILE:cluemill>)
