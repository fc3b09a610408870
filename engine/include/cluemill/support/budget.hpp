// Counts work, and ends it on a timeout or an interruption. The clock never changes a result: it only gives
// up.
#pragma once

#include <chrono>
#include <cstdint>

namespace cluemill {

/// Makes all work in the process throw Interrupted soon, and for good; the API's token cancels just one call.
/// Safe in a signal handler.
void interrupt();
/// Whether interrupt() was called, or the call that this thread works for is cancelled.
bool interrupted();

class Budget {
 public:
  /// No timeout where `seconds` is 0.
  explicit Budget(double seconds = 0) : seconds_(seconds) {}

  /// Begins a new puzzle: the work is 0 and the whole timeout is left.
  void restart() { *this = Budget(seconds_); }

  /// A unit is about one search node. Throws GaveUp or Interrupted.
  void spend(std::uint64_t work) {
    spent_ += work;
    if (spent_ >= next_check_) check();
  }
  /// Looks at the clock now; for callers that cannot count their work.
  void check();

  std::uint64_t spent() const { return spent_; }
  double seconds() const { return seconds_; }

 private:
  static constexpr std::uint64_t check_interval = 1024;

  double seconds_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_check_ = check_interval;
  // Set at the first check, so that quick puzzles never read the clock.
  std::chrono::steady_clock::time_point start_{};
};

}  // namespace cluemill
