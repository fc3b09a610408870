# The installation, the CMake package and the archives. The build tree gets the same package and template,
# so that a plugin can be built against either.
set(sdk_cmake ${PROJECT_SOURCE_DIR}/sdk/cmake)

if(NOT PROJECT_IS_TOP_LEVEL AND CLUEMILL_FILES)
  # Within another project, the engine takes its plugins and type files from this build tree.
  target_sources(cluemill_engine INTERFACE ${sdk_cmake}/cluemill-home.cpp)
  target_compile_definitions(cluemill_engine INTERFACE "CLUEMILL_HOME=\"${PROJECT_BINARY_DIR}\"")
  add_dependencies(cluemill_engine cluemill_plugins)
  return()
elseif(NOT PROJECT_IS_TOP_LEVEL OR NOT CLUEMILL_PROGRAM)
  return()
endif()

# The program finds its parts by these fixed paths below its own root, so the tree can be moved.
set(package_dir lib/cmake/cluemill)
set(template_dir share/cluemill/template)

include(CMakePackageConfigHelpers)
set(package_files cluemill-config.cmake cluemill-plugin.cmake cluemill-home.cpp exports.map)
set(engine_libraries png uchardet utf8proc z)
if(CLUEMILL_SAT)
  list(APPEND engine_libraries cadical)
endif()
foreach(file IN LISTS package_files)
  configure_file(${sdk_cmake}/${file} ${PROJECT_BINARY_DIR}/${package_dir}/${file} @ONLY)
endforeach()
write_basic_package_version_file(${PROJECT_BINARY_DIR}/${package_dir}/cluemill-config-version.cmake
  COMPATIBILITY SameMajorVersion)
list(APPEND package_files cluemill-config-version.cmake)
list(TRANSFORM package_files PREPEND ${PROJECT_BINARY_DIR}/${package_dir}/)
install(FILES ${package_files} DESTINATION ${package_dir})

if(CLUEMILL_SANITIZE)
  target_link_options(cluemill_engine INTERFACE -fsanitize=${CLUEMILL_SANITIZE})
endif()
set_target_properties(cluemill PROPERTIES EXPORT_NAME program)
install(TARGETS cluemill cluemill_sdk EXPORT cluemill-sdk RUNTIME DESTINATION bin INCLUDES DESTINATION include)
install(TARGETS cluemill_engine EXPORT cluemill-engine ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
foreach(set cluemill-sdk cluemill-engine)
  export(EXPORT ${set} NAMESPACE cluemill:: FILE ${PROJECT_BINARY_DIR}/${package_dir}/${set}.cmake)
  install(EXPORT ${set} NAMESPACE cluemill:: DESTINATION ${package_dir})
endforeach()
install(DIRECTORY sdk/include/ engine/include/ DESTINATION include)

file(CREATE_LINK ${PROJECT_SOURCE_DIR}/sdk/template ${PROJECT_BINARY_DIR}/${template_dir} SYMBOLIC)
install(DIRECTORY sdk/template/ DESTINATION ${template_dir})
install(DIRECTORY puzzles/ DESTINATION ${CLUEMILL_TYPE_DIR} FILES_MATCHING PATTERN *.toml)
install(DIRECTORY docs examples DESTINATION share/doc/cluemill PATTERN build EXCLUDE)
# The manual links to these as examples.
install(DIRECTORY tests/authoring/plugins DESTINATION share/doc/cluemill/tests/authoring)
install(FILES README.md README.zh.md DESTINATION share/doc/cluemill)
install(FILES LICENSE DESTINATION share/doc/cluemill RENAME copyright)

function(install_licence file name)
  cmake_path(GET name PARENT_PATH folder)
  cmake_path(GET name FILENAME name)
  install(FILES ${file} DESTINATION share/doc/cluemill/licences/${folder} RENAME ${name})
endfunction()
cluemill_licences(install_licence CLI11=libcli11-dev)

# printed_file(<path> <argument>...) installs what the program prints, so that it cannot drift from the flags.
function(printed_file path)
  cmake_path(GET path PARENT_PATH folder)
  install(DIRECTORY DESTINATION ${folder})
  install(CODE "
    set(file \"\${CMAKE_INSTALL_PREFIX}/${path}\")
    execute_process(COMMAND \"${CMAKE_COMMAND}\" -E env LC_ALL=C \"$<TARGET_FILE:cluemill>\" ${ARGN}
      OUTPUT_FILE \"\$ENV{DESTDIR}\${file}\" COMMAND_ERROR_IS_FATAL ANY)
    file(CHMOD \"\$ENV{DESTDIR}\${file}\" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES \"\${file}\")")
endfunction()
printed_file(share/man/man1/cluemill.1 manual)
printed_file(share/bash-completion/completions/cluemill completions bash)
printed_file(share/zsh/vendor-completions/_cluemill completions zsh)
printed_file(share/fish/vendor_completions.d/cluemill.fish completions fish)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The cluemill project")
set(CPACK_PACKAGE_FILE_NAME cluemill-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Sudoku and its variants, packing puzzles and more, with explanations and books.\nA plugin adds a new type from its rules alone.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-crosextra-caladea, fonts-dejavu-core, fonts-lato")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-wqy-microhei)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "cmake, g++, libboost-dev, libcadical-dev, libfmt-dev, libpng-dev, libtomlplusplus-dev, libuchardet-dev, libutf8proc-dev, nlohmann-json3-dev, zlib1g-dev")
include(CPack)
