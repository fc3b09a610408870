// The `solver` extension.
#include <cluemill/sdk/abi/solver.h>

#include <algorithm>

#include "adapters.hpp"
#include "support/any_byte.hpp"

namespace cluemill::host {
namespace {

/// Enough to keep the output text, at a tenth of the cost of checking each cell against the board.
bool is_printable(std::string_view text) {
  return !any_byte(text, [](auto byte) { return outside(byte, '!', '~'); });
}

class SolverAdapter : public SolverOffer {
 public:
  SolverAdapter(InstancePtr instance, const cluemill_solver_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require_part(table.name != nullptr, tr_later("the solver's name"));
    instance_->require(table.count != nullptr, "count");
  }

  std::string_view name() const override { return table_.name; }

  std::optional<std::uint64_t> count(std::string_view puzzle, std::uint64_t limit, Shard shard,
                                     const std::function<void(std::string_view)>& found) override {
    std::uint64_t put = 0;
    const Sink sink(*instance_, [&](std::string_view solution) {
      instance_->check_solution(solution);
      if (++put <= limit) found(solution);
    });
    const cluemill_count_request request{limit, shard.part, shard.parts, found ? sink.get() : nullptr};
    std::uint64_t count = 0;
    if (!instance_->call(table_.count, text(puzzle), &request, &count)) return std::nullopt;
    count = std::min(count, limit);
    if (found && std::min(put, limit) != count)
      instance_->fault(tr_later("plugin {} counted other solutions than it gave"));
    return count;
  }

  void solve_batch(std::span<const std::string_view> puzzles, std::span<int> counts,
                   std::span<char> solutions) override {
    texts_.resize(puzzles.size());
    std::ranges::transform(puzzles, texts_.begin(), text);
    if (table_.solve_batch == nullptr ||
        !instance_->call(table_.solve_batch, texts_.data(), texts_.size(), counts.data(), solutions.data()))
      std::ranges::fill(counts, -1);
    const Board& board = instance_->workspace().board;
    const std::size_t size = board.blank().size();
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
      if (counts[index] < -1 || counts[index] > 2)
        instance_->fault(tr_later("plugin {} gave a count of solutions that is out of range"));
      const std::string_view solution(solutions.data() + index * size, size);
      if (counts[index] == 1 && !is_printable(solution)) instance_->check_solution(solution);
    }
  }

  std::optional<std::string> fill() override {
    if (table_.fill == nullptr) return std::nullopt;
    auto solution = call_for_text(*instance_, table_.fill);
    if (solution) instance_->check_solution(*solution);
    return solution;
  }

 private:
  InstancePtr instance_;
  const cluemill_solver_table& table_;
  std::vector<cluemill_text> texts_;
};

}  // namespace

std::shared_ptr<SolverOffer> adapt_solver(const InstancePtr& instance) {
  return adapt_table<SolverAdapter, cluemill_solver_table>(instance, CLUEMILL_SOLVER);
}

}  // namespace cluemill::host
