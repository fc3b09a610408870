// One deduction, and the meter that bounds the search for it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "board.hpp"
#include "words.hpp"

namespace cluemill::sdk::sudoku::finders {

struct Step {
  std::vector<Mark> place = {};
  std::vector<Mark> remove = {};
  /// The candidates that the argument rests on; their cells are the ones to mark.
  std::vector<Mark> pattern = {};
  std::vector<int> units = {};
  /// On the Sudoku Explainer scale, in tenths.
  int rating = 0;
  /// Tells steps of one rating apart: the smaller is the simpler.
  int length = 0;
  /// Whole sentences that lead up to the conclusion. Holds no reference to the board.
  std::function<Message(const Words&)> reason = {};

  /// The reason and the conclusion.
  Message text(const Words& words) const;
};

using Found = std::optional<Step>;

/// Whether a step of this rating and length would be simpler than `best`.
inline bool improves(const Found& best, int rating, int length = 0) {
  return !best || std::pair(rating, length) < std::pair(best->rating, best->length);
}

inline void keep_simpler(Found& best, Found other) {
  if (other && improves(best, other->rating, other->length)) best = std::move(other);
}

/// Counts inferences and patterns tried. A finder that runs out returns the best step that it has met, if
/// any.
class Work {
 public:
  /// `report` hears of the work in batches, and may throw to end it.
  explicit Work(std::int64_t limit, std::function<void(std::int64_t)> report = {})
      : limit_(limit), report_(std::move(report)) {}

  /// False once the work has run out.
  bool spend(std::int64_t units) {
    spent_ += units;
    if (spent_ - reported_ >= batch) flush();
    return !exhausted();
  }
  void flush() {
    if (report_) report_(spent_ - reported_);
    reported_ = spent_;
  }
  bool exhausted() const { return spent_ > limit_; }
  std::int64_t spent() const { return spent_; }

 private:
  static constexpr std::int64_t batch = 1 << 16;

  std::int64_t limit_;
  std::int64_t spent_ = 0;
  std::int64_t reported_ = 0;
  std::function<void(std::int64_t)> report_;
};

inline Message Step::text(const Words& words) const {
  const Message conclusion = place.empty() ? words.removals(remove) : words.fact(place.front());
  return tr("{0} So {1}.", reason(words), conclusion);
}

}  // namespace cluemill::sdk::sudoku::finders
