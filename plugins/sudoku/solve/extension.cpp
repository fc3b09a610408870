#include "extension.hpp"

#include <cstring>

namespace sudoku {
namespace {

/// Above this size, clause learning soon overtakes plain search.
constexpr int largest_searched_size = 16;

/// The guesses that a solution may cost before the puzzle is declined.
std::uint64_t guesses_per_solution(int size) { return size <= largest_searched_size ? 100'000 : 4'000; }

}  // namespace

Solver& Solving::solver_for(std::string_view layout) {
  const std::string_view regions = variant().kind() == Kind::jigsaw ? layout : "";
  if (!solver_ || regions != regions_) {
    solver_.emplace(variant().layout(regions).geometry);
    regions_ = regions;
  }
  return *solver_;
}

std::string Solving::text_of(std::span<const std::uint8_t> digits) const {
  std::string text(digits.size(), '.');
  std::ranges::transform(digits, text.begin(),
                         [symbols = variant().symbols().data()](int digit) { return symbols[digit]; });
  return text;
}

std::optional<std::uint64_t> Solving::count(sdk::Call& call, std::string_view puzzle,
                                            const sdk::Count& request) {
  const bool whole = request.parts() == 1;
  if (!whole && variant().size() > largest_searched_size) return std::nullopt;
  variant().read(puzzle, candidates_);
  Solver& solver = solver_for(sdk::layout_of(puzzle));

  // One part alone must not decline: the engine would split the puzzle in another way.
  const std::uint64_t allowance = whole ? guesses_per_solution(variant().size()) : unlimited;
  Search search{.limit = request.limit(), .keep_going = [&call, allowance](const Tally& tally) {
                  call.spend(Search::poll_interval);
                  return tally.guesses / (tally.solutions + 1) < allowance;
                }};
  if (request.wants_solutions()) search.on_solution = [&](auto digits) { request.put(text_of(digits)); };
  const Tally tally = solver.count_part(candidates_, search, request.part(), request.parts());
  call.spend(tally.guesses % Search::poll_interval + 1);
  if (tally.gave_up) return std::nullopt;
  return tally.solutions;
}

void Solving::solve_batch(sdk::Call& /*call*/, const sdk::Batch& batch) {
  const std::size_t size = batch.puzzles.size();
  std::fill_n(batch.counts, size, nine::undecided);
  if (!variant().standard() || variant().kind() != Kind::plain) return;

  const auto has_no_marks = [](const cluemill_text& puzzle) { return puzzle.size == nine::cell_count; };
  texts_.clear();
  for (const cluemill_text& puzzle : batch.puzzles)
    if (has_no_marks(puzzle)) std::memcpy(texts_.emplace_back().data(), puzzle.data, nine::cell_count);
  answers_.resize(texts_.size());
  solver_for("").solve_batch(texts_, answers_);

  auto answer = answers_.begin();
  for (std::size_t index = 0; index < size; ++index) {
    if (!has_no_marks(batch.puzzles[index])) continue;
    batch.counts[index] = answer->solution_count;
    std::memcpy(batch.solutions + index * nine::cell_count, answer->solutions[0].data(), nine::cell_count);
    ++answer;
  }
}

std::optional<std::string> Solving::fill(sdk::Call& call) {
  const std::optional<Solution> grid = solver_for("").random_grid([&call] { return call.random(); });
  if (!grid) return std::nullopt;
  return text_of(*grid);
}

}  // namespace sudoku
