# Joins the page's files into one string for engine/draw/play_page.cpp. The modules become one script, in this
# order, so their imports and exports must each fit on a line, and their top-level names must differ.
set(modules data words cover game hints ink board writing pieces main)
list(TRANSFORM modules APPEND .js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.html page.css ${modules})

foreach(module IN LISTS modules)
  file(READ ${module} source)
  string(APPEND script "${source}")
endforeach()
# Without the lines of comment it stays within the 64 KiB that any compiler takes in one literal.
string(REGEX REPLACE "\n(import | *(//|/\\*\\*| \\*))[^\n]*" "" script "\n${script}")
string(REPLACE "\nexport " "\n" script "${script}")
file(READ page.css style)
file(READ page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(CONFIGURE OUTPUT play_page.inc CONTENT "R\"page(@page@)page\"\n" @ONLY)
target_include_directories(cluemill_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
