// Each command's work on a stream of puzzles. It is defined beside the command's call on one puzzle, with
// which it shares the verdict. A job refers to its arguments, and throws Error on a request that makes no
// sense.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cluemill/evolve/evolve.hpp"
#include "cluemill/generate/generate.hpp"
#include "cluemill/search/search.hpp"
#include "each_puzzle.hpp"

namespace cluemill::api {

/// Gets a puzzle's number in the input, its place and the course of its evolution, on any thread.
using TakeTrace = std::function<void(std::size_t number, std::string place, std::vector<TracePoint> points)>;

/// `trace` may be empty.
Job solve_job(LoadedType& type, Running& running, const SolveOptions& options, const TakeTrace& trace);
Job count_job(Running& running, const CountOptions& options, bool own_threads);
Job rate_job(LoadedType& type, Running& running, const std::vector<std::string>& metrics);
/// The type under the parameters that the puzzle as printed brings, since its positions do not repeat them.
Type type_of_printed(const Type& type, std::string_view printed, const Call& call);
Job explain_job(LoadedType& type, Running& running, const StepOptions& options, bool hint, bool brief);

/// The options of a count, for the search.
Search count_request(const CountOptions& options, int threads);
/// A line for people: "92 solutions", "at least 10 solutions".
Message count_in_words(std::uint64_t count, bool complete, Shard shard);

/// `reads` may be empty, and gets each file of puzzles to exclude.
GenerateRequest generate_request(const LoadedType& type, const GenerateOptions& options, Running& running,
                                 const std::function<void(const std::string&)>& reads = {});
/// About how many puzzles it asks for.
double expected_count(const PuzzleType& type, const GenerateRequest& request);
/// Hands each puzzle to `take`, with the share of the work that is then done. Returns the shortfalls too.
Generated run_generation(const PuzzleType& type, const GenerateRequest& request, std::string_view order,
                         Running& running, const std::function<void(const InputPuzzle&, double share)>& take);

}  // namespace cluemill::api
