# Sets `libraries` and `library_headers` for the engine in a browser. All its libraries are then headers, which are
# taken from this machine. Each gets a link, since the machine's C headers must stay out of sight.
set(library_headers ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${library_headers})
foreach(header fmt/format.h nlohmann/json.hpp stb/stb_image.h toml++/toml.h)
  cmake_path(GET header PARENT_PATH folder)
  string(MAKE_C_IDENTIFIER ${folder}_headers found)
  find_path(${found} ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${found}}/${folder} ${library_headers}/${folder} SYMBOLIC)
endforeach()

file(CONFIGURE OUTPUT stb_image.c CONTENT "#include <stb/stb_image.h>\n")
add_library(cluemill_headers STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb_image.c)
target_include_directories(cluemill_headers SYSTEM PUBLIC ${library_headers})
target_compile_definitions(cluemill_headers
  PRIVATE STB_IMAGE_IMPLEMENTATION STBI_ONLY_PNG STBI_NO_STDIO STBI_NO_LINEAR INTERFACE FMT_HEADER_ONLY TOML_EXCEPTIONS=1)
set(libraries cluemill_headers)
