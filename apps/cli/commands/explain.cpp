// cluemill explain, cluemill hint
#include "invocation.hpp"

namespace cluemill::cli {
namespace {

template <bool hint>
int run_steps(const Arguments& arguments) {
  const api::Type type = load_type(arguments);
  Invocation engine(arguments, {.reads = true});
  return exit_code(
      api::explain_files(type, {.hint = hint, .brief = arguments.has("--brief")}, engine.files, engine.call));
}

std::vector<Flag> step_flags() {
  return flags::with_page({flags::type(),
                           flags::files(),
                           {"--brief", "", tr("In text, the sentences without the drawings")},
                           flags::timeout(),
                           flags::set(),
                           flags::format(),
                           flags::output()});
}

}  // namespace

Command explain_command() {
  return {"explain", tr("Solve puzzles step by step, with the reason for each step"), step_flags(),
          run_steps<false>};
}

Command hint_command() {
  return {"hint", tr("Give the easiest next step of each puzzle"), step_flags(), run_steps<true>};
}

}  // namespace cluemill::cli
