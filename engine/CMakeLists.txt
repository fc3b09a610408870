find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

# A room may use only those before it; scripts/check-layers holds that.
set(sources)
foreach(room support model search deduce evolve rate generate host io draw tasks)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${room}/*.cpp)
  list(FILTER files EXCLUDE REGEX "/(print|no_files|no_threads|no_sat)/[^/]*$")
  list(APPEND sources ${files})
endforeach()

add_library(cluemill_engine STATIC ${sources})
add_library(cluemill::engine ALIAS cluemill_engine)
set_target_properties(cluemill_engine PROPERTIES EXPORT_NAME engine)
target_include_directories(cluemill_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_include_directories(cluemill_engine PRIVATE .)
cluemill_embed(cluemill_engine built_in_locales ${PROJECT_SOURCE_DIR}/locales *.po)
target_compile_features(cluemill_engine PUBLIC cxx_std_20)
target_link_libraries(cluemill_engine
  PUBLIC Threads::Threads
  PRIVATE cluemill::sdk Boost::headers fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
          ${CADICAL_LIBRARY} ${CMAKE_DL_LIBS})
target_compile_definitions(cluemill_engine PRIVATE BOOST_DLL_USE_STD_FS)
set_property(SOURCE host/home.cpp PROPERTY COMPILE_DEFINITIONS
  CLUEMILL_PLUGIN_DIR="${CLUEMILL_PLUGIN_DIR}" CLUEMILL_TYPE_DIR="${CLUEMILL_TYPE_DIR}")

add_subdirectory(draw/web)
if(CLUEMILL_PRINT)
  add_subdirectory(draw/print)
endif()

if(CLUEMILL_PROGRAM)
  find_package(CLI11 REQUIRED)
  file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
  add_executable(cluemill ${cli_sources})
  target_link_libraries(cluemill PRIVATE cluemill::engine CLI11::CLI11 fmt::fmt)
  set_property(SOURCE cli/main.cpp PROPERTY COMPILE_DEFINITIONS CLUEMILL_VERSION="${PROJECT_VERSION}")
  set_target_properties(cluemill PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_dependencies(cluemill cluemill_plugins)
endif()
