// Loading a shared library, for good: none is ever unloaded.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <string>

namespace cluemill {

using AnyFunction = void (*)();

/// A function that a library exports. Throws Error with the file and the cause.
AnyFunction load_symbol(const std::string& file, const char* symbol);

}  // namespace cluemill
