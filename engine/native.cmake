# Sets `libraries` and `library_headers` for the engine on a computer.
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

set(libraries fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus ${UTF8PROC_LIBRARY}
  $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,${UCHARDET_ARCHIVE},${UCHARDET_LIBRARY}>
  $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,${PNG_ARCHIVE},${PNG_LIBRARY}>
  $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,${ZLIB_ARCHIVE},${ZLIB_LIBRARY}>)
set(library_headers ${PNG_INCLUDE_DIR} ${UCHARDET_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR} ${ZLIB_INCLUDE_DIR})
