cmake_minimum_required(VERSION 3.25)
project(@NAME@ LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# The hint is the cluemill that wrote this project. For another, pass -DCMAKE_PREFIX_PATH=<its root>.
find_package(cluemill 1 REQUIRED COMPONENTS sdk OPTIONAL_COMPONENTS engine HINTS "@HOME@")

cluemill_add_plugin(@NAME@_plugin @NAME@.cpp)
set_target_properties(@NAME@_plugin PROPERTIES OUTPUT_NAME @NAME@)
# A read past the end of a layout or a vector stops with a message.
target_compile_definitions(@NAME@_plugin PRIVATE _GLIBCXX_ASSERTIONS)
cluemill_add_type(@NAME@.toml)
cluemill_add_locales(locales)

enable_testing()
add_test(NAME conformance COMMAND cluemill::program --plugin-path ${PROJECT_BINARY_DIR} plugin check @NAME@)

# The tests in C++ need GoogleTest and the libraries that the engine is built on.
find_package(GTest QUIET)
if(GTest_FOUND AND cluemill_engine_FOUND)
  add_executable(@NAME@_test @NAME@_test.cpp)
  target_link_libraries(@NAME@_test PRIVATE cluemill::engine GTest::gtest_main)
  target_compile_definitions(@NAME@_test PRIVATE PLUGIN_FOLDER="${PROJECT_BINARY_DIR}")
  add_dependencies(@NAME@_test @NAME@_plugin)
  add_test(NAME unit COMMAND @NAME@_test)
endif()
