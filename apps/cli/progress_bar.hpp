// The progress bar. It appears on standard error once the work proves long.
#pragma once

#include <chrono>

#include "cluemill/api.hpp"

namespace cluemill::cli {

/// One thread at a time.
class ProgressBar {
 public:
  ProgressBar() = default;
  ~ProgressBar() { hide(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  /// Whether standard error is a terminal that can show one.
  static bool possible();

  /// Draws it, if that is due.
  void show(const api::Progress& progress);
  /// Takes it off the screen until it is next due.
  void hide();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  Clock::time_point due_ = start_ + std::chrono::milliseconds(500);
  bool shown_ = false;
};

}  // namespace cluemill::cli
