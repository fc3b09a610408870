# cluemill.html: the studio's page, with the engine and all plugins as one WebAssembly module.
find_package(Python3 3.11 REQUIRED)

add_executable(studio_engine engine/exports.cpp engine/requests.cpp)
set_target_properties(studio_engine PROPERTIES SUFFIX .wasm)
target_link_libraries(studio_engine PRIVATE cluemill::static_plugins cluemill_headers)
# worker.js gives the module all that it imports, so Emscripten's own script is not wanted. The binaryen that
# conda-forge has for Emscripten 4.0.9 fails above -O1.
target_link_options(studio_engine PRIVATE -O1 --no-entry -sSTANDALONE_WASM -sERROR_ON_UNDEFINED_SYMBOLS=0
  -sWARN_ON_UNDEFINED_SYMBOLS=0 -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_HEAP=16MB
  -Wl,--stack-first)

cluemill_web_page(page page.html)
file(CONFIGURE OUTPUT template.html CONTENT "@page@" @ONLY)

set(licences ${PROJECT_SOURCE_DIR}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
function(pack_licence file name)
  set_property(GLOBAL APPEND PROPERTY studio_licences ${file})
endfunction()
cluemill_licences(pack_licence)
get_property(more GLOBAL PROPERTY studio_licences)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/locales/zh/*.po)
set(packer ${PROJECT_SOURCE_DIR}/scripts/pack_studio.py)
set(template ${CMAKE_CURRENT_BINARY_DIR}/template.html)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/cluemill.html DEPENDS studio_engine ${template} ${packer} ${catalogues}
  COMMAND Python3::Interpreter ${packer} ${PROJECT_BINARY_DIR}/cluemill.html ${template} $<TARGET_FILE:studio_engine>
          ${licences} ${more} VERBATIM)
add_custom_target(studio ALL DEPENDS ${PROJECT_BINARY_DIR}/cluemill.html)
