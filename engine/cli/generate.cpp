// cluemill generate
#include "cluemill/generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "common.hpp"
#include "pictures.hpp"
#include "puzzle_writer.hpp"

namespace cluemill::cli {
namespace {

/// "A..B", where either end may be left out.
Range score_range(const std::string& text) {
  const std::size_t dots = text.find("..");
  const auto end = [](const std::string& part, double open) {
    return part.empty() ? open : parse_number(part);
  };
  const auto low = end(text.substr(0, dots), -unbounded);
  const auto high = dots == std::string::npos ? std::nullopt : end(text.substr(dots + 2), unbounded);
  if (!low || !high || *low > *high)
    throw Error(fmt::format("--score is '{}', but must be LOW..HIGH, such as 9..10.5", text));
  return {*low, *high};
}

GenerateRequest request_from(const Arguments& arguments) {
  GenerateRequest request;
  request.levels = arguments.list("--level");
  request.count = arguments.integer("--count", 1, 1, limits::count);
  if (arguments.has("--score")) request.score = score_range(arguments.text("--score"));
  request.needs = arguments.text("--needs");
  if (arguments.has("--symmetry")) request.symmetry = symmetry_named(arguments.text("--symmetry"));
  request.unique = arguments.has("--unique");
  if (arguments.choice("--method", {"steer", "ga"}) == "ga") request.method = GenerateMethod::ga;
  request.shard = shard(arguments);
  if (arguments.has("--shard") && !arguments.has("--seed"))
    throw Error("--shard needs --seed, the same for all shards");
  request.threads = threads(arguments);
  request.timeout = timeout(arguments);
  request.seed = seed(arguments);
  return request;
}

double expected_count(const PuzzleType& type, const GenerateRequest& request) {
  const bool any_level = request.levels.empty() && (request.score || !request.needs.empty());
  const bool all = request.levels.empty() || request.levels[0] == "all";
  const std::size_t levels = any_level ? 1 : all ? type.levels.size() : request.levels.size();
  return static_cast<double>(request.count * std::max<std::size_t>(levels, 1)) / request.shard.parts;
}

int run(const Arguments& arguments) {
  const PuzzleType type = load_type(arguments);
  const GenerateRequest request = request_from(arguments);
  PuzzleWriter writer(arguments, type);
  if (writer.destination().style().form == Form::picture && expected_count(type, request) > most_figures)
    throw Error(fmt::format("one file holds at most {} figures, the limit; make several", most_figures));
  const double share = 1 / expected_count(type, request);
  double done = 0;
  InputPuzzle next{.notes = {.seed = request.seed}};
  const GenerateReport report = generate(type, request, [&](const Generated& made) {
    next.puzzle = made.puzzle;
    next.notes.solution = made.solution;
    if (made.level >= 0) next.notes.level = type.levels[made.level].name;
    next.notes.score = made.score;
    next.notes.index = made.index;
    writer.write(next, done += share);
  });
  // A run that made nothing leaves an old file alone.
  const int code = report.made > 0 || report.shortfalls.empty() ? writer.destination().finish() : some_failed;
  writer.destination().hide_progress();
  for (const std::string& shortfall : report.shortfalls) say(shortfall);
  if (arguments.has("--stats"))
    say(fmt::format("{} puzzles from {} solutions drawn, {} solver calls and {} rater calls", report.made,
                    report.solutions_drawn, report.solver_calls, report.rater_calls));
  return report.shortfalls.empty() ? code : some_failed;
}

}  // namespace

Command generate_command() {
  return {"generate", "Make puzzles with answers, at the levels asked for",
          with_sheet_flags(
              {flags::type(),
               {"--level", "L", "A level, a comma list, or all (the default)", true},
               {"--count", "N", "How many at each level; default 1"},
               {"--score", "A..B", "Only scores in this range"},
               {"--needs", "TECHNIQUE", "The hardest step is this technique"},
               {"--symmetry", "NAME", "Of the givens: none, rotate180, rotate90, mirror or diagonal"},
               {"--unique", "", "One solution only, even where the type allows several"},
               {"--method", "steer|ga", "Steer the givens (the default), or evolve them"},
               {"--stats", "", "Report the solver and rater calls made"},
               flags::seed(),
               flags::shard(),
               flags::timeout(),
               flags::set(),
               flags::format(),
               flags::output()}),
          run};
}

}  // namespace cluemill::cli
