# Each folder is one plugin. Its code is compiled once, with an entry symbol of its own, as an object library:
# for its shared library, for cluemill::static_plugins and for its tests.
add_custom_target(cluemill_plugins)
add_library(cluemill_plugin_archive STATIC EXCLUDE_FROM_ALL)
set_target_properties(cluemill_plugin_archive PROPERTIES LINKER_LANGUAGE CXX)

file(GLOB entries CONFIGURE_DEPENDS */plugin.cpp)
foreach(entry IN LISTS entries)
  cmake_path(GET entry PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  if(CLUEMILL_PLUGINS AND NOT name IN_LIST CLUEMILL_PLUGINS)
    continue()
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  string(MAKE_C_IDENTIFIER cluemill_plugin_entry_${name} symbol)

  add_library(${name}_objects OBJECT ${sources})
  target_include_directories(${name}_objects PUBLIC ${folder})
  target_link_libraries(${name}_objects PUBLIC cluemill::sdk)
  set_target_properties(${name}_objects PROPERTIES CXX_VISIBILITY_PRESET hidden)
  target_compile_definitions(${name}_objects PRIVATE cluemill_plugin_entry=${symbol})

  target_sources(cluemill_plugin_archive PRIVATE $<TARGET_OBJECTS:${name}_objects>)
  string(APPEND declarations "extern \"C\" const cluemill_plugin* ${symbol}();\n")
  string(APPEND registrations "  cluemill::host::register_plugin(\"${name}\", ${symbol});\n")

  if(CLUEMILL_FILES)
    configure_file(entry.c.in ${name}_entry.c @ONLY)
    cluemill_add_plugin(${name}_plugin ${CMAKE_CURRENT_BINARY_DIR}/${name}_entry.c)
    target_link_libraries(${name}_plugin PRIVATE ${name}_objects)
    set_target_properties(${name}_plugin PROPERTIES
      OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CLUEMILL_PLUGIN_DIR})
    add_dependencies(cluemill_plugins ${name}_plugin)
    install(TARGETS ${name}_plugin LIBRARY DESTINATION ${CLUEMILL_PLUGIN_DIR})
  endif()
endforeach()

# A program that links cluemill::static_plugins has them all, registered before main(). The registration is
# an object, since a linker would drop it from an archive.
configure_file(register.cpp.in register.cpp @ONLY)
add_library(cluemill_plugin_registration OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/register.cpp)
target_include_directories(cluemill_plugin_registration PRIVATE ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(cluemill_plugin_registration PRIVATE cluemill::sdk)

add_library(cluemill_static_plugins INTERFACE)
add_library(cluemill::static_plugins ALIAS cluemill_static_plugins)
target_sources(cluemill_static_plugins INTERFACE $<TARGET_OBJECTS:cluemill_plugin_registration>)
target_link_libraries(cluemill_static_plugins INTERFACE cluemill_plugin_archive cluemill::engine)
