// Without files there is no installation. The folders are only names, for messages.
#include "cluemill/host/home.hpp"

namespace cluemill {

// NOLINTNEXTLINE(performance-unnecessary-value-param): its twin keeps the folder
void set_home(std::string /*folder*/) {}

std::string home() { return "built-in"; }
std::string builtin_plugin_folder() { return home(); }
std::string builtin_type_folder() { return home(); }

}  // namespace cluemill
