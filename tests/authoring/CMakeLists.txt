# Plugins from outside the project, and the tests that load them.
cluemill_add_plugin(latin plugins/latin.cpp)
cluemill_add_plugin(mosaic plugins/mosaic.cpp)
cluemill_add_plugin(pens plugins/pens.cpp)
cluemill_add_plugin(plain plugins/plain.c)
cluemill_add_plugin(zipper plugins/zipper.cpp)
cluemill_add_type(plugins/latin.toml plugins/mosaic.toml plugins/pens.toml plugins/plain.toml plugins/zipper.toml)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/tutorial tutorial)

# Never built: it tells the linter the flags of sources that only other projects compile.
add_library(linted OBJECT EXCLUDE_FROM_ALL
  ${PROJECT_SOURCE_DIR}/sdk/cmake/cluemill-home.cpp ${PROJECT_SOURCE_DIR}/sdk/template/example_test.cpp)
target_link_libraries(linted PRIVATE cluemill::engine)
target_compile_definitions(linted PRIVATE CLUEMILL_HOME="." PLUGIN_FOLDER=".")

cluemill_test(authoring . cluemill::engine cluemill::sdk)
add_dependencies(authoring_test latin mosaic plain zipper dots cluemill)

cluemill_script_test(authoring projects.sh
  a_new_project_builds_generates_and_calibrates an_installation_works_after_a_move the_packages_run_from_any_folder
  the_engine_builds_through_fetch_content a_plugin_from_clang_and_libcxx_loads each_sdk_header_compiles_alone
  every_type_conforms)
