// Starting a plugin project.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <string>
#include <vector>

namespace cluemill {

/// Writes a CMake project for the type `name` into `folder`, and returns the names of its files.
/// Throws Error, before writing anything, on a name that will not do or a folder that is not empty.
std::vector<std::string> scaffold_plugin(const std::string& name, const std::string& folder);

}  // namespace cluemill
