// Files that the build puts into the library, with cluemill_embed() of cmake/embed.cmake.
#pragma once

#include <span>
#include <string_view>

namespace cluemill {

struct BuiltInFile {
  std::string_view path;  ///< Below the folder that was embedded.
  std::string_view text;
};

std::span<const BuiltInFile> built_in_locales();
/// The type files of puzzles/. Only a build without files has them.
std::span<const BuiltInFile> built_in_types();

}  // namespace cluemill
