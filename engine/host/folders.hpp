// The folders that hold type files and plugins. A build without files has one: its built-in type files.
#pragma once

#include <string>
#include <vector>

#include "cluemill/model/type.hpp"

namespace cluemill::host {

bool is_file(const std::string& path);

/// The names of the files in a folder, in any order; none where it cannot be read.
std::vector<std::string> files_in(const std::string& folder);

/// The shared library of the type's plugin, in the first of `folders` that has it. Throws Error.
std::string plugin_file(const PuzzleType& type, const std::vector<std::string>& folders);

}  // namespace cluemill::host
