# The page to play, as one string for engine/draw/play/page.cpp.
cluemill_web_page(page page.html)
file(CONFIGURE OUTPUT play_page.inc CONTENT "R\"page(@page@)page\"\n" @ONLY)
target_include_directories(cluemill_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_property(SOURCE ${PROJECT_SOURCE_DIR}/engine/draw/play/page.cpp TARGET_DIRECTORY cluemill_engine
  PROPERTY COMPILE_OPTIONS -Wno-overlength-strings)
