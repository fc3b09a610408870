// Chooses the board that suits a geometry, and runs the climb or the score on it.
#include "rater.hpp"

#include <variant>

#include "climb.hpp"
#include "list_board.hpp"
#include "nine_board.hpp"
#include "targets.hpp"
#include "wave.hpp"

namespace sudoku::rate {
namespace {

template <class Board>
struct Pair {
  Board board;
  Board spare = board;
};

/// Runs `job` with all that it calls inlined, and so compiled for the instructions that the board is for.
template <class Board, class Job>
[[gnu::flatten]] auto run(Pair<Board>& boards, Job job) {
  return job(boards);
}

template <class Job>
CLUEMILL_INLINE_AS_AVX2 auto run(Pair<NineBoard<nine::TwoSets>>& boards, Job job) {
  return job(boards);
}

using Boards = std::variant<Pair<NineBoard<nine::Cells>>, Pair<NineBoard<nine::TwoSets>>,
                            Pair<ListBoard<false>>, Pair<ListBoard<true>>>;

Boards boards_for(const Geometry& geometry, Isa isa) {
  if (geometry.has_diagonals()) return Pair<ListBoard<true>>{ListBoard<true>(geometry)};
  if (!geometry.classic() || geometry.box_rows() != 3 || geometry.box_columns() != 3)
    return Pair<ListBoard<false>>{ListBoard<false>(geometry)};
  // Each wave waits on the one before, so AVX-512 would gain nothing.
  if (isa != Isa::baseline) return Pair<NineBoard<nine::TwoSets>>{};
  return Pair<NineBoard<nine::Cells>>{};
}

}  // namespace

class Rater::Workspace {
 public:
  Workspace(const Geometry& geometry, Isa isa)
      : boards_(boards_for(geometry, isa)), patterns_(geometry, isa), probe_(geometry, isa) {}

  template <class Puzzle>
  void load(Puzzle puzzle) {
    std::visit([&](auto& pair) { pair.board.load(puzzle); }, boards_);
  }

  int climb(std::span<const Rung> rungs) {
    const auto job = [&](auto& pair) { return rate::climb(pair.board, rungs, patterns_); };
    return std::visit([&](auto& pair) { return run(pair, job); }, boards_);
  }

  double score(const Weights& weights, double ceiling) {
    const auto job = [&](auto& pair) {
      return wave_score(pair.board, pair.spare, patterns_, probe_, weights, ceiling);
    };
    return std::visit([&](auto& pair) { return run(pair, job); }, boards_);
  }

 private:
  Boards boards_;
  Patterns patterns_;
  Probe probe_;
};

Rater::Rater(const Geometry& geometry, Isa isa) : workspace_(std::make_unique<Workspace>(geometry, isa)) {}
Rater::Rater(Rater&&) noexcept = default;
Rater& Rater::operator=(Rater&&) noexcept = default;
Rater::~Rater() = default;

int Rater::climb(Givens puzzle, std::span<const Rung> rungs) {
  workspace_->load(puzzle);
  return workspace_->climb(rungs);
}
int Rater::climb(Marks puzzle, std::span<const Rung> rungs) {
  workspace_->load(puzzle);
  return workspace_->climb(rungs);
}

double Rater::score(Givens puzzle, const Weights& weights, double ceiling) {
  workspace_->load(puzzle);
  return workspace_->score(weights, ceiling);
}

double Rater::score(Marks puzzle, const Weights& weights, double ceiling) {
  workspace_->load(puzzle);
  return workspace_->score(weights, ceiling);
}

}  // namespace sudoku::rate
