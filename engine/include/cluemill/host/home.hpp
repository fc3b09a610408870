// Where the engine's own plugins, modules and type files are.
#pragma once

#include <string>

namespace cluemill {

/// The root of the build tree or installation: the folder above the program's, where that holds the engine's
/// files, or else the one that set_home() gave.
std::string home();
std::string builtin_plugin_folder();
std::string builtin_type_folder();

/// For a program that embeds the engine and lives elsewhere. Linking cluemill::engine with CMake calls it.
void set_home(std::string folder);
/// For a library that brings the engine's files with it: whatever lies beside the program is then ignored.
void pin_home(std::string folder);

}  // namespace cluemill
