// Without files, the only plugins are those that are registered.
#include "cluemill/host/symbol.hpp"
#include "cluemill/support/error.hpp"
#include "host/library.hpp"

namespace cluemill {
namespace {

[[noreturn]] void refuse(const std::string& file) {
  throw Error(ErrorCode::unsupported, tr("{}: this build cannot load shared libraries", file));
}

}  // namespace

AnyFunction load_symbol(const std::string& file, const char* /*symbol*/) { refuse(file); }

host::PluginEntry host::load_plugin_file(const std::string& file) { refuse(file); }

}  // namespace cluemill
