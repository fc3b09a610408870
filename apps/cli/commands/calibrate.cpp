// cluemill calibrate
#include "cluemill/api/tasks.hpp"
#include "invocation.hpp"

namespace cluemill::cli {
namespace {

int run_calibrate(const Arguments& arguments) {
  const api::Type type = load_type(arguments);
  const api::CalibrateOptions options{
      .data = arguments.text("DATA"),
      .column = arguments.text("--column"),
      .order = arguments.list("--order"),
      .metrics = arguments.list("--metric"),
      .fit = arguments.has("--fit"),
      .levels = static_cast<int>(arguments.integer("--levels", 0, 1, limits::levels)),
      .seed = seed(arguments)};
  Invocation engine(arguments, {.reads = options.data == "-"});
  return exit_code(api::calibrate(type, options, engine.files, engine.call));
}

}  // namespace

Command calibrate_command() {
  return {"calibrate",
          tr("Check the metrics against real times or labels; refit the score; cut new levels"),
          {flags::type(),
           {"DATA", "", tr("A CSV table with a column of puzzles; - for standard input")},
           {"--column", "NAME", tr("The column with times or labels, where more is harder")},
           {"--order", "LABEL,...", tr("The column's labels, easiest first")},
           {"--metric", "NAME,...", tr("Only these metrics, each on every puzzle"), Use::repeated},
           {"--fit", "", tr("Refit the score's weights to the column")},
           {"--levels", "N", tr("Cut N levels, from DATA or from a generated sample")},
           flags::choice("--format", "FORMAT", tr("Of the report: text, jsonl, json, csv or svg"),
                         {"text", "jsonl", "json", "csv", "svg"}),
           {"-o,--output", "FILE", tr("The new type file (.toml), or else the report")},
           flags::set(),
           flags::seed(),
           flags::timeout()},
          run_calibrate};
}

}  // namespace cluemill::cli
