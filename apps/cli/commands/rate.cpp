// cluemill rate
#include "invocation.hpp"

namespace cluemill::cli {
namespace {

int run_rate(const Arguments& arguments) {
  const api::Type type = load_type(arguments);
  Invocation engine(arguments, {.reads = true});
  return exit_code(api::rate_files(type, arguments.list("--metric"), engine.files, engine.call));
}

}  // namespace

Command rate_command() {
  return {"rate",
          tr("Give each puzzle its level and score"),
          {flags::type(),
           flags::files(),
           {"--metric",
            "NAME,...",
            tr("Also: blanks, candidates, technique, se, hsolve, search, effort, ga"),
            Use::repeated,
            {"blanks", "candidates", "technique", "se", "hsolve", "search", "effort", "ga"}},
           flags::timeout(),
           flags::set(),
           flags::table_format(),
           flags::output()},
          run_rate};
}

}  // namespace cluemill::cli
