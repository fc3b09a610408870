// cluemill plugin new, cluemill plugin check
#include <fmt/format.h>

#include "cluemill/api/tasks.hpp"
#include "cluemill/api/text.hpp"
#include "invocation.hpp"
#include "messages.hpp"

namespace cluemill::cli {
namespace {

/// The path as a word that can be pasted into a shell.
std::string shell_word(const std::string& path) {
  if (path.find_first_of(" \t'\"\\$`&|;<>()*?[]{}#~!") == std::string::npos) return path;
  return '\'' + api::join(split(path, '\''), "'\\''") + '\'';
}

int run_plugin_new(const Arguments& arguments) {
  const std::string name = arguments.text("NAME");
  api::new_plugin(name, arguments.text("--dir", name));
  const std::string folder = api::harmless(shell_word(arguments.text("--dir", name)));
  api::print(
      worded(tr("Wrote {0}. The rules are in {1}.cpp, and the levels in {1}.toml. Next:", folder, name)) +
      fmt::format("\n  cmake -S {0} -B {0}/build && cmake --build {0}/build\n"
                  "  cluemill --plugin-path {0}/build generate {1}\n",
                  folder, name));
  return all_done;
}

int run_plugin_check(const Arguments& arguments) {
  const api::Type type = load_type(arguments);
  api::PluginCheckOptions options;
  options.count = arguments.integer("--count", options.count, 1, api::most_checked);
  options.seed = seed(arguments).value_or(options.seed);
  Invocation engine(arguments);
  const auto show = [&](const std::string& verdict) {
    engine.files.before_terminal();
    api::print(verdict);
  };
  return exit_code(api::check_plugin(type, options, show, engine.call));
}

}  // namespace

Command plugin_new_command() {
  return {"plugin new",
          tr("Start a plugin project with a working example puzzle"),
          {{"NAME", "", tr("The name of the new type"), Use::required},
           {"--dir", "DIR", tr("Where to write the project; ./NAME by default")}},
          run_plugin_new};
}

Command plugin_check_command() {
  return {"plugin check",
          tr("Run the conformance checks on a type"),
          {flags::type(),
           {"--count", "N", tr("Puzzles to try at each level; 2 by default")},
           {"--seed", "S", tr("Picks the puzzles to try; 1 by default")},
           flags::set(),
           flags::timeout()},
          run_plugin_check};
}

}  // namespace cluemill::cli
