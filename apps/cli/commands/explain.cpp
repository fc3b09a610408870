// cluemill explain, cluemill hint
#include "invocation.hpp"

namespace cluemill::cli {
namespace {

template <bool hint>
int run_steps(const Arguments& arguments) {
  const api::Type type = load_type(arguments);
  Invocation engine(arguments, {.reads = true});
  api::ExplainOptions options{
      hint, arguments.has("--brief"), {arguments.text("--from"), arguments.has("--move")}};
  if (arguments.has("--group") || arguments.has("--no-group"))
    options.steps.group = !arguments.has("--no-group");
  return exit_code(api::explain_files(type, options, engine.files, engine.call));
}

std::vector<Flag> step_flags(std::vector<Flag> own) {
  own.insert(own.begin(), {flags::type(), flags::files()});
  own.push_back({"--from", "PUZZLE", tr("The puzzle as printed, or its file: mistakes are then taken back")});
  own.push_back({"--brief", "", tr("In text, the sentences without the drawings")});
  own.insert(own.end(), {flags::timeout(), flags::set(), flags::format(), flags::output()});
  return flags::with_page(std::move(own));
}

}  // namespace

Command explain_command() {
  return {"explain", tr("Solve puzzles step by step, with the reason for each step"),
          step_flags({{"--group", "", tr("Tell routine steps together; the default in pictures")},
                      {"--no-group", "", tr("Tell every step by itself")}}),
          run_steps<false>};
}

Command hint_command() {
  return {"hint", tr("Give the easiest next step of each puzzle"),
          step_flags({{"--move", "", tr("Go on to the next placement")}}), run_steps<true>};
}

}  // namespace cluemill::cli
