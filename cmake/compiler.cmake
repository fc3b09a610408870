# Compiler settings for all of the project's own code.
set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-fwasm-exceptions)
else()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition)
endif()

# A fused multiply-add would give other scores on other processors.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow)
# g++ 12 reports overlaps that cannot happen in std::string's operator+ (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
if(CLUEMILL_WERROR)
  add_compile_options(-Werror)
endif()

if(CLUEMILL_SANITIZE)
  add_compile_options(-fsanitize=${CLUEMILL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CLUEMILL_SANITIZE})
endif()
