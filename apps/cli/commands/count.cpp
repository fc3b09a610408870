// cluemill count, cluemill cover
#include <limits>

#include "invocation.hpp"

namespace cluemill::cli {
namespace {

std::vector<Flag> with_counting_flags(std::vector<Flag> own) {
  own.insert(own.end(), {flags::choice("--solver", "NAME", tr("auto (the default), dlx or backtrack"),
                                       {"auto", "dlx", "backtrack"}),
                         {"--limit", "N", tr("Stop at so many solutions")},
                         flags::shard(),
                         {"--timeout", "SECONDS", tr("Give up after so long; default: never")},
                         flags::table_format(),
                         flags::output()});
  return own;
}

api::CountOptions count_options(const Arguments& arguments) {
  return {.solver = arguments.text("--solver", "auto"),
          .limit = arguments.integer("--limit", 0, 1, std::numeric_limits<std::uint64_t>::max()),
          .shard = shard(arguments)};
}

int run_count(const Arguments& arguments) {
  const api::Type type = load_type(arguments);
  const bool empty = arguments.has("--empty");
  if (empty && arguments.has("FILE"))
    throw Error(ErrorCode::bad_request, tr("--empty stands in for a file; give one or the other"));
  Invocation engine(arguments, {.reads = !empty, .timeout = 0});
  return exit_code((empty ? api::count_empty_board : api::count_files)(type, count_options(arguments),
                                                                       engine.files, engine.call));
}

int run_cover(const Arguments& arguments) {
  Invocation engine(arguments, {.reads = true, .timeout = 0});
  return exit_code(
      api::cover_file(count_options(arguments), arguments.has("--all"), engine.files, engine.call));
}

}  // namespace

Command count_command() {
  return {"count", tr("Count the solutions of puzzles, or of the empty board"),
          with_counting_flags({flags::type(),
                               flags::files(),
                               {"--empty", "", tr("Take the type's empty board instead of a file")},
                               flags::set()}),
          run_count};
}

Command cover_command() {
  return {"cover", tr("Count or list the solutions of an exact cover problem in Knuth's DLX format"),
          with_counting_flags({{"FILE", "", tr("The problem; standard input where there is none, or for -")},
                               {"--all", "", tr("List the solutions, and then their number")}}),
          run_cover};
}

}  // namespace cluemill::cli
