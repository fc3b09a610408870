// cluemill convert
#include "invocation.hpp"

namespace cluemill::cli {
namespace {

int run_convert(const Arguments& arguments) {
  const api::Type type = load_type(arguments);
  Invocation engine(arguments, {.reads = true});
  return exit_code(api::convert_files(type, arguments.has("--merge"), engine.files, engine.call));
}

}  // namespace

Command convert_command() {
  return {
      "convert", tr("Write the same puzzles in another format, printed ones included"),
      flags::with_page({flags::type(),
                        flags::files(),
                        {"--merge", "", tr("Order the records of shards as one run would, and drop repeats")},
                        flags::timeout(),
                        flags::set(),
                        flags::format(),
                        flags::output()}),
      run_convert};
}

}  // namespace cluemill::cli
