# cluemill_add_plugin(<target> <source>...) builds <target>.so, which a type file loads as plugin = "<target>".
function(cluemill_add_plugin target)
  add_library(${target} MODULE ${ARGN})
  target_link_libraries(${target} PRIVATE cluemill::sdk)
  set_target_properties(${target} PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
  # A fused multiply-add would give other scores on other processors.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  # Hidden visibility alone still exports the standard library's templates.
  target_link_options(${target} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
endfunction()

# cluemill_add_type(<file.toml>...) links type files into the build folder, so that one --plugin-path finds
# them and the plugin, and an edit needs no build.
function(cluemill_add_type)
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(GET file FILENAME name)
    if(NOT file STREQUAL "${CMAKE_CURRENT_BINARY_DIR}/${name}")
      file(CREATE_LINK "${file}" "${CMAKE_CURRENT_BINARY_DIR}/${name}" SYMBOLIC)
    endif()
  endforeach()
endfunction()

# cluemill_add_locales(<folder>) links each <folder>/<tag>/<plugin>.po into locales/ in the build folder. The
# engine looks for a plugin's catalogues there, beside its library.
function(cluemill_add_locales folder)
  cmake_path(ABSOLUTE_PATH folder)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*/*.po")
  foreach(file IN LISTS files)
    set(link "${CMAKE_CURRENT_BINARY_DIR}/locales/${file}")
    if(NOT link STREQUAL "${folder}/${file}")
      cmake_path(GET link PARENT_PATH parent)
      file(MAKE_DIRECTORY "${parent}")
      file(CREATE_LINK "${folder}/${file}" "${link}" SYMBOLIC)
    endif()
  endforeach()
endfunction()
