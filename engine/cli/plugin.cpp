// `plugin new` and `plugin check`.
#include <fmt/format.h>

#include "cluemill/io/output.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/limits.hpp"
#include "cluemill/tasks/check.hpp"
#include "cluemill/tasks/scaffold.hpp"
#include "common.hpp"

namespace cluemill::cli {
namespace {

/// The path as a word that can be pasted into a shell.
std::string shell_word(const std::string& path) {
  if (path.find_first_of(" \t'\"\\$`&|;<>()*?[]{}#~!") == std::string::npos) return path;
  std::string word = "'";
  for (const char each : path) word += each == '\'' ? std::string("'\\''") : std::string(1, each);
  return word + '\'';
}

int run_new(const Arguments& arguments) {
  const std::string name = arguments.text("NAME");
  const std::string folder = arguments.text("--dir", name);
  scaffold_plugin(name, folder);
  Output out;
  out.write(
      fmt::format("Wrote {0}. The rules are in {1}.cpp, and the levels in {1}.toml. Next:\n"
                  "  cmake -S {0} -B {0}/build && cmake --build {0}/build\n"
                  "  cluemill --plugin-path {0}/build generate {1}\n",
                  harmless(shell_word(folder)), name));
  out.finish();
  return all_done;
}

int run_check(const Arguments& arguments) {
  const PuzzleType type = load_type(arguments);
  Output out;
  CheckRequest request;
  request.count = arguments.integer("--count", request.count, 1, 10'000);
  request.seed = arguments.integer("--seed", request.seed, 0, limits::seed);
  request.timeout = timeout(arguments);
  request.progress = [&](const Verdict& verdict) {
    out.write(verdict.text());
    out.flush();
  };
  const bool passed = check_type(type, request).passed();
  out.finish();
  return passed ? all_done : some_failed;
}

}  // namespace

Command plugin_new_command() {
  return {"plugin new",
          "Start a plugin project with a working example puzzle",
          {{.names = "NAME", .value = "", .help = "The name of the new type", .required = true},
           {"--dir", "DIR", "Where to write the project; ./NAME by default"}},
          run_new};
}

Command plugin_check_command() {
  return {"plugin check",
          "Run the conformance checks on a type",
          {flags::type(),
           {"--count", "N", "Puzzles to try at each level; 2 by default"},
           {"--seed", "S", "Picks the puzzles to try; 1 by default"},
           flags::set(),
           flags::timeout()},
          run_check};
}

}  // namespace cluemill::cli
