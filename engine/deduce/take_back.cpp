#include "take_back.hpp"

#include <algorithm>
#include <functional>

#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "model/marks.hpp"
#include "wording.hpp"

namespace cluemill {
namespace {

using Set = std::vector<int>;

bool holds(const Set& set, int element) { return std::ranges::count(set, element) > 0; }

/// Adds at most so many elements to `chosen`, until it has one of every conflict.
bool hit_all(const std::vector<Set>& conflicts, int most, Set& chosen, Budget& budget) {
  budget.spend(1);
  const auto missed = std::ranges::find_if(conflicts, [&](const Set& conflict) {
    return std::ranges::find_first_of(conflict, chosen) == conflict.end();
  });
  if (missed == conflicts.end()) return true;
  if (most == 0) return false;
  for (const int element : *missed) {
    chosen.push_back(element);
    if (hit_all(conflicts, most - 1, chosen, budget)) return true;
    chosen.pop_back();
  }
  return false;
}

/// The fewest of `all` without which the rest are `possible`, as none at all must be. Each try that fails
/// shrinks to a conflict, a set that cannot all stay, and the next is the smallest to break every conflict.
Set fewest_to_drop(const Set& all, const std::function<bool(const Set& kept)>& possible, Budget& budget) {
  std::vector<Set> conflicts;
  for (int most = 0;;) {
    Set dropped;
    while (!hit_all(conflicts, most, dropped, budget)) ++most;
    Set kept = all;
    std::erase_if(kept, [&](int element) { return holds(dropped, element); });
    if (possible(kept)) return dropped;
    for (const int element : Set(kept)) {
      Set fewer = kept;
      std::erase(fewer, element);
      if (!possible(fewer)) kept = std::move(fewer);
    }
    conflicts.push_back(std::move(kept));
  }
}

class Repair {
 public:
  Repair(Workspace& workspace, std::string_view printed, std::string_view puzzle, std::string_view marks)
      : workspace_(workspace),
        board_(workspace.board),
        printed_(printed),
        problem_(workspace.problem(puzzle)),
        marks_(marks_meant(workspace, marks)),
        answers_(solve(workspace, printed).texts) {
    if (answers_.empty()) throw BadPuzzle(tr("the puzzle as printed has no solution under these rules"));
    for (int cell = 0; cell < board_.cell_count(); ++cell)
      if (board_.symbol_at(puzzle, cell) >= 0) marks_[cell].reset();
  }

  TakeBack run() && {
    const Model& model = *problem_.model;
    Set entries = problem_.forced;
    std::erase_if(entries,
                  [&](int option) { return board_.symbol_at(printed_, model.marks(option)[0].cell) >= 0; });
    TakeBack result;
    Step& step = result.step;
    step.technique = take_back_technique;
    step.remove = wrong_entries(entries);
    std::erase_if(entries, [&](int option) { return holds(step.remove, option); });
    result.puzzle = with_entries(entries);
    step.restore = mend_marks(result.puzzle);
    result.marks = write_marks(marks_);
    for (const Set* options : {&step.remove, &step.restore})
      for (const int option : *options)
        for (const Mark mark : model.marks(option)) step.cells.push_back(mark.cell);
    std::ranges::sort(step.cells);
    step.cells.erase(std::ranges::unique(step.cells).begin(), step.cells.end());
    step.text = Wording(workspace_, model)
                    .take_back(workspace_.play(), layout_of(printed_), step.remove, step.restore);
    return result;
  }

 private:
  std::string with_entries(const Set& options) const {
    std::string puzzle(printed_);
    for (const int option : options)
      for (const Mark mark : problem_.model->marks(option))
        puzzle[board_.cells()[mark.cell].position] = board_.symbols()[mark.symbol];
    return puzzle;
  }

  /// Identical pieces give one answer several spellings.
  bool has_one_answer() const { return answers_.size() == 1 && workspace_.type.identical.empty(); }

  Set wrong_entries(Set entries) {
    if (has_one_answer()) {
      const Set right = board_.read(*problem_.model, answers_[0]);
      std::erase_if(entries, [&](int option) { return holds(right, option); });
      return entries;
    }
    const auto possible = [&](const Set& kept) {
      return solve(workspace_, with_entries(kept), {.limit = 1, .keep = false}).count > 0;
    };
    Set wrong = fewest_to_drop(entries, possible, workspace_.budget);
    std::ranges::sort(wrong);
    return wrong;
  }

  /// An answer that the fewest marks rule out.
  std::string nearest_answer(const std::string& puzzle) {
    if (has_one_answer()) return answers_[0];
    Set marked;
    for (int cell = 0; cell < board_.cell_count(); ++cell)
      if (marks_[cell]) marked.push_back(cell);
    std::string answer;
    const auto possible = [&](const Set& kept) {
      CellMarks some(marks_.size());
      for (const int cell : kept) some[cell] = marks_[cell];
      const std::string text = write_marks(some);
      const Solutions found = solve(workspace_, puzzle, {.limit = 1, .marks = text});
      if (found.count > 0) answer = found.texts[0];
      return found.count > 0;
    };
    fewest_to_drop(marked, possible, workspace_.budget);  // Its last try is the one that succeeds.
    return answer;
  }

  /// Returns the options that it lets in again.
  Set mend_marks(const std::string& puzzle) {
    Set restored;
    for (const int option : board_.read(*problem_.model, nearest_answer(puzzle))) {
      for (const auto [cell, symbol] : problem_.model->marks(option)) {
        std::optional<std::string>& left = marks_[cell];
        if (!left || left->find(board_.symbols()[symbol]) != std::string::npos) continue;
        if (!holds(restored, option)) restored.push_back(option);
        left = left->empty() ? std::nullopt : std::optional(*left + board_.symbols()[symbol]);
        if (left) std::ranges::sort(*left, {}, [&](char each) { return board_.symbol_of(each); });
      }
    }
    return restored;
  }

  Workspace& workspace_;
  const Board& board_;
  const std::string_view printed_;
  const Problem problem_;
  CellMarks marks_;
  const std::vector<std::string> answers_;  // up to two
};

}  // namespace

TakeBack take_back(Workspace& workspace, std::string_view printed, std::string_view puzzle,
                   std::string_view marks) {
  return Repair(workspace, printed, puzzle, marks).run();
}

}  // namespace cluemill
