// Finds type files and plugins, and joins them into puzzle types.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/type.hpp"

namespace cluemill {

class Catalogue {
 public:
  /// Searches `folders`, then CLUEMILL_PLUGIN_PATH, then the built-in places. Never the working directory or
  /// the folder of a type file: opening a stranger's type file must not run their code. A plugin that is
  /// registered comes before all of these. A build without files has only its built-in type files.
  explicit Catalogue(const std::vector<std::string>& folders = {});

  /// `type` is a name, an alias or the path of a type file; each override is "key=value". Throws Error.
  PuzzleType load(std::string_view type, const std::vector<std::string>& overrides = {}) const;
  /// Likewise from the text of a type file. The type gets `name`, which messages give in place of a file.
  PuzzleType load_text(std::string_view name, std::string_view toml,
                       const std::vector<std::string>& overrides = {}) const;

  /// The names of the types on the path, sorted.
  std::vector<std::string> names() const;
  /// The path of a type's file. Throws Error, listing the known types.
  std::string find_type(std::string_view type) const;

 private:
  PuzzleType assemble(std::string_view name, const std::string& file, Settings settings,
                      const std::vector<std::string>& overrides) const;

  std::vector<std::string> type_folders_;
  std::vector<std::string> plugin_folders_;
};

}  // namespace cluemill
