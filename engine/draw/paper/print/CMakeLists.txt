# PDF and PNG, in a module that the engine loads on demand.
find_package(PkgConfig REQUIRED)
pkg_check_modules(PANGOCAIRO REQUIRED IMPORTED_TARGET pangocairo)

add_library(print_module MODULE cairo_printer.cpp)
target_include_directories(print_module PRIVATE ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/engine/include)
target_link_libraries(print_module PRIVATE PkgConfig::PANGOCAIRO fmt::fmt)
set_target_properties(print_module PROPERTIES
  PREFIX "" OUTPUT_NAME print CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CLUEMILL_PLUGIN_DIR}/modules)
add_dependencies(cluemill_engine print_module)
install(TARGETS print_module LIBRARY DESTINATION ${CLUEMILL_PLUGIN_DIR}/modules)
