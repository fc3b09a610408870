// generate
#include <algorithm>
#include <map>

#include "jobs.hpp"
#include "puzzle_writer.hpp"
#include "tasks/book/exclude.hpp"

namespace cluemill::api {

namespace {

using Take = std::function<void(const InputPuzzle&, double share)>;

/// Holds the puzzles until the last is made. After a cancellation, it hands on those that it has.
Generated generate_ordered(const PuzzleType& type, const GenerateRequest& request, std::string_view order,
                           Running& running, const Take& take) {
  constexpr int most_held = 1'000'000;
  if (expected_count(type, request) > most_held)
    throw Error(ErrorCode::over_limit,
                tr("{} takes at most {} puzzles, the limit", Message::field("order", order), most_held));
  std::multimap<double, InputPuzzle> held;
  std::map<std::string, int> turns;  // by level
  const auto hand_on = [&] {
    for (const auto& [place, made] : held) take(made, 1);
  };
  Generated result;
  try {
    result = run_generation(type, request, "level", running, [&](const InputPuzzle& made, double share) {
      held.emplace(order == "rising" ? made.notes.score.value_or(0) : turns[made.notes.level]++, made);
      running.progress({held.size(), share});
    });
  } catch (const Interrupted&) {
    const CancelScope deaf(nullptr);
    hand_on();
    throw;
  }
  hand_on();
  return result;
}

}  // namespace

GenerateRequest generate_request(const LoadedType& type, const GenerateOptions& options, Running& running,
                                 const std::function<void(const std::string&)>& reads) {
  check_range("count", options.count, 1, limits::count);
  check_choice("method", options.method, {"steer", "ga"});
  check_choice("order", options.order, {"level", "rising", "mixed"});
  check_shard(options.shard);
  if (options.shard.parts > 1 && !options.seed)
    throw Error(ErrorCode::bad_request,
                tr("{} needs {}, the same for all shards", Message::field("shard"), Message::field("seed")));
  if (options.score && !(options.score->low <= options.score->high))
    throw Error(ErrorCode::bad_request, tr("{} must run from low to high", Message::field("score")));

  GenerateRequest request{.levels = options.levels,
                          .count = options.count,
                          .needs = options.needs,
                          .unique = options.unique,
                          .method = options.method == "ga" ? GenerateMethod::ga : GenerateMethod::steer,
                          .shard = options.shard,
                          .threads = running.threads(),
                          .timeout = running.call.timeout};
  if (options.score) request.score = Range{options.score->low, options.score->high};
  if (options.left) request.left = Range{options.left->low, options.left->high};
  if (!options.symmetry.empty()) request.symmetry = symmetry_named(options.symmetry);
  if (!options.exclude.empty())
    request.excluded =
        tasks::read_exclusions(Catalogue(type.plugin_path), options.exclude, {&type.type}, reads);
  request.seed = running.seed(options.seed);
  return request;
}

double expected_count(const PuzzleType& type, const GenerateRequest& request) {
  const bool any_level = request.levels.empty() && (request.score || !request.needs.empty() || request.left);
  const bool all = request.levels.empty() || request.levels[0] == "all";
  const std::size_t levels = any_level ? 1 : all ? type.levels.size() : request.levels.size();
  return static_cast<double>(request.count * std::max<std::size_t>(levels, 1)) / request.shard.parts;
}

Generated run_generation(const PuzzleType& type, const GenerateRequest& request, std::string_view order,
                         Running& running,
                         const std::function<void(const InputPuzzle&, double share)>& take) {
  const double expected = expected_count(type, request);
  if (order != "level") return generate_ordered(type, request, order, running, take);
  double done = 0;
  InputPuzzle next{.notes = {.seed = request.seed}};
  const GenerateReport report = cluemill::generate(type, request, [&](const cluemill::Generated& made) {
    next.puzzle = made.puzzle;
    next.notes.solution = made.solution;
    if (made.level >= 0) next.notes.level = type.levels[made.level].name;
    next.notes.score = made.score;
    next.notes.index = made.index;
    take(next, std::min(1.0, ++done / expected));
  });
  Generated result{.made = report.made,
                   .solutions_drawn = report.solutions_drawn,
                   .solver_calls = report.solver_calls,
                   .rater_calls = report.rater_calls};
  for (const Message& shortfall : report.notices) {
    result.shortfalls.push_back(running.worded(shortfall));
    running.notice(shortfall);
  }
  return result;
}

Generated Type::generate(const GenerateOptions& options, const Call& call,
                         const std::function<void(const Puzzle&)>& take) const {
  return run(call, [&](Running& running) {
    const GenerateRequest request = generate_request(*loaded_, options, running);
    const auto worker = loaded_->lend(call);
    Puzzle made;
    std::uint64_t done = 0;
    return run_generation(loaded_->type, request, options.order, running,
                          [&](const InputPuzzle& next, double share) {
                            worker->workspace.budget.restart();
                            describe(worker->workspace, next, made);
                            const auto hushed = running.hush();
                            if (take) take(made);
                            running.progress({++done, share});
                          });
  });
}

Generated Type::generate(const GenerateOptions& options, const Call& call) const {
  std::vector<Puzzle> puzzles;
  Generated result = generate(options, call, [&](const Puzzle& made) { puzzles.push_back(made); });
  result.puzzles = std::move(puzzles);
  return result;
}

}  // namespace cluemill::api
