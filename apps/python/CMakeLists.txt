# The package is laid out whole in python/ of the build tree, by links, for the tests and for the wheel.
if(CLUEMILL_TESTS AND NOT Python_EXECUTABLE AND EXISTS /usr/bin/python3)
  set(Python_EXECUTABLE /usr/bin/python3) # the one that the system's pytest is for
endif()
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED)

set(package ${PROJECT_BINARY_DIR}/python/cluemill)
file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
Python_add_library(cluemill_python MODULE WITH_SOABI ${sources})
target_link_libraries(cluemill_python PRIVATE cluemill::engine pybind11::headers)
target_compile_definitions(cluemill_python PRIVATE CLUEMILL_VERSION="${PROJECT_VERSION}")
# It only hands calls on, and so compiles in half the time.
set_property(SOURCE engine/module.cpp PROPERTY COMPILE_OPTIONS -O1)
# Another extension may hold other versions of the same libraries.
target_link_options(cluemill_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(cluemill_python PROPERTIES
  OUTPUT_NAME _engine CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${package})
add_dependencies(cluemill_python cluemill_plugins)

file(MAKE_DIRECTORY ${package}/lib ${package}/share/cluemill ${package}/licences)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cluemill cluemill/*.*)
foreach(file IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/cluemill/${file} ${package}/${file} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_BINARY_DIR}/${CLUEMILL_PLUGIN_DIR} ${package}/${CLUEMILL_PLUGIN_DIR} SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/puzzles ${package}/${CLUEMILL_TYPE_DIR} SYMBOLIC)

function(link_licence file name)
  cmake_path(GET name PARENT_PATH folder)
  file(MAKE_DIRECTORY ${package}/licences/${folder})
  file(CREATE_LINK ${file} ${package}/licences/${name} SYMBOLIC)
endfunction()
cluemill_licences(link_licence pybind11=pybind11-dev)

if(CLUEMILL_TESTS)
  add_test(NAME python.pytest COMMAND ${Python_EXECUTABLE} -B -m pytest -q -p no:cacheprovider ${PROJECT_SOURCE_DIR}/tests/apps/python)
  set_tests_properties(python.pytest PROPERTIES COST 50 TIMEOUT 600
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;BUILD=${PROJECT_BINARY_DIR}")
endif()
