// Cancelling one call and no other. What a call's threads do is watched for as long as its scope lasts.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>

namespace cluemill {

/// While it lives, interrupted() on this thread is also true once `*cancelled` is. Scopes nest.
class CancelScope {
 public:
  /// `pulse` may be empty. Long work on this thread calls it about ten times a second, so that a program with
  /// one thread can still cancel.
  explicit CancelScope(const std::atomic<bool>* cancelled, std::function<void()> pulse = {});
  ~CancelScope();
  CancelScope(const CancelScope&) = delete;
  CancelScope& operator=(const CancelScope&) = delete;

  /// What this thread watches, for the scopes of the threads that it starts; null outside any scope.
  static const std::atomic<bool>* watched();
  /// Calls the pulse if it is due, and throws Interrupted if interrupted().
  static void check();

 private:
  const std::atomic<bool>* cancelled_;
  std::function<void()> pulse_;
  std::chrono::steady_clock::time_point next_pulse_{};
  CancelScope* outer_;
};

}  // namespace cluemill
