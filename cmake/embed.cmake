# cluemill_embed(<target> <function> <folder> <pattern>) compiles the folder's files into the target, where
# cluemill::<function>() lists them as engine/support/built_in.hpp declares. The build runs this same file as a
# script to write the source, so an edit needs no new configuration.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(cluemill_embed target function folder pattern)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/${pattern})
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(OUTPUT ${source} DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
      COMMAND ${CMAKE_COMMAND} -DSOURCE=${source} -DFUNCTION=${function} -DFOLDER=${folder} "-DFILES=${files}"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES
      COMPILE_OPTIONS -Wno-overlength-strings)
  endfunction()
  return()
endif()

foreach(file IN LISTS FILES)
  file(READ ${file} text)
  file(RELATIVE_PATH path ${FOLDER} ${file})
  string(APPEND entries "BuiltInFile{\"${path}\"sv, R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE ${SOURCE} "#include <array>
#include \"support/built_in.hpp\"
std::span<const cluemill::BuiltInFile> cluemill::${FUNCTION}() {
using namespace std::string_view_literals;
static constexpr std::array files{
${entries}};
return files;
}
")
