find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
# Archives where there are any, since each shared library adds a twentieth to the start-up. Debian's of libpng,
# uchardet and zlib are not position-independent, so only programs can take them.
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
find_library(UCHARDET_ARCHIVE NAMES libuchardet.a uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
find_path(PNG_INCLUDE_DIR png.h REQUIRED)
find_library(PNG_ARCHIVE NAMES libpng.a png REQUIRED)
find_library(PNG_LIBRARY png REQUIRED)
find_path(ZLIB_INCLUDE_DIR zlib.h REQUIRED)
find_library(ZLIB_ARCHIVE NAMES libz.a z REQUIRED)
find_library(ZLIB_LIBRARY z REQUIRED)

set(left_out print) # a shared library of its own
foreach(corner IN LISTS CLUEMILL_CORNERS)
  string(TOUPPER CLUEMILL_${corner} option)
  if(${option})
    list(APPEND left_out no_${corner})
  else()
    list(APPEND left_out ${corner})
  endif()
endforeach()
cluemill_engine_sources(sources ${left_out})

add_library(cluemill_engine STATIC ${sources})
add_library(cluemill::engine ALIAS cluemill_engine)
set_target_properties(cluemill_engine PROPERTIES EXPORT_NAME engine)
target_include_directories(cluemill_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_include_directories(cluemill_engine PRIVATE .)
cluemill_embed(cluemill_engine built_in_locales ${PROJECT_SOURCE_DIR}/locales *.po)
target_compile_features(cluemill_engine PUBLIC cxx_std_20)
target_link_libraries(cluemill_engine
  PRIVATE cluemill::sdk fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus ${UTF8PROC_LIBRARY}
          $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,${UCHARDET_ARCHIVE},${UCHARDET_LIBRARY}>
          $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,${PNG_ARCHIVE},${PNG_LIBRARY}>
          $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,${ZLIB_ARCHIVE},${ZLIB_LIBRARY}>)
target_include_directories(cluemill_engine SYSTEM
  PRIVATE ${PNG_INCLUDE_DIR} ${UCHARDET_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR} ${ZLIB_INCLUDE_DIR})
set_property(SOURCE host/files/home.cpp PROPERTY COMPILE_DEFINITIONS
  CLUEMILL_PLUGIN_DIR="${CLUEMILL_PLUGIN_DIR}" CLUEMILL_TYPE_DIR="${CLUEMILL_TYPE_DIR}")

if(CLUEMILL_FILES)
  find_package(Boost 1.74 REQUIRED)
  target_link_libraries(cluemill_engine PRIVATE Boost::headers ${CMAKE_DL_LIBS})
  target_compile_definitions(cluemill_engine PRIVATE BOOST_DLL_USE_STD_FS)
else()
  cluemill_embed(cluemill_engine built_in_types ${PROJECT_SOURCE_DIR}/puzzles *.toml)
endif()
if(CLUEMILL_THREADS)
  find_package(Threads REQUIRED)
  target_link_libraries(cluemill_engine PUBLIC Threads::Threads)
endif()
if(CLUEMILL_SAT)
  find_library(CADICAL_LIBRARY cadical REQUIRED)
  target_link_libraries(cluemill_engine PRIVATE ${CADICAL_LIBRARY})
endif()

add_subdirectory(../apps/web web)
if(CLUEMILL_PRINT)
  add_subdirectory(draw/paper/print)
endif()
