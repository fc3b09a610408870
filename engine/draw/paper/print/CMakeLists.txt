# PDF and PNG, and the fonts, Markdown and pictures of books, in a module that the engine loads on demand.
find_package(PkgConfig REQUIRED)
pkg_check_modules(PRINT_LIBRARIES REQUIRED IMPORTED_TARGET fontconfig gdk-pixbuf-2.0 libcmark pangocairo pangofc zlib)

add_library(print_module MODULE bitmaps.cpp cairo_printer.cpp markdown.cpp typecase.cpp)
target_include_directories(print_module PRIVATE ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/engine/include)
target_link_libraries(print_module PRIVATE PkgConfig::PRINT_LIBRARIES fmt::fmt)
set_target_properties(print_module PROPERTIES
  PREFIX "" OUTPUT_NAME print CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CLUEMILL_PLUGIN_DIR}/modules)
add_dependencies(cluemill_engine print_module)
install(TARGETS print_module LIBRARY DESTINATION ${CLUEMILL_PLUGIN_DIR}/modules)
