// Without files there is no installation. The folders are only names, for messages.
#include "cluemill/host/home.hpp"

namespace cluemill {

// NOLINTBEGIN(performance-unnecessary-value-param): their twins keep the folder
void set_home(std::string /*folder*/) {}
void pin_home(std::string /*folder*/) {}
// NOLINTEND(performance-unnecessary-value-param)

std::string home() { return "built-in"; }
std::string builtin_plugin_folder() { return home(); }
std::string builtin_type_folder() { return home(); }

}  // namespace cluemill
