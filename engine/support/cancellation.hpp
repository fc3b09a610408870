// Cancelling one call and no other. What a call's threads do is watched for as long as its scope lasts.
#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>

namespace cluemill {

/// While it lives, interrupted() on this thread is also true once `*cancelled` is. A scope within another is
/// another call, which the outer one neither cancels nor pulses for.
class CancelScope {
 public:
  static constexpr std::chrono::milliseconds pulse_interval{100};

  /// Either may be empty. Long work on this thread calls `pulse` about ten times a second, so that a program
  /// with one thread can still cancel. If the pulse throws, the call is cancelled and check() throws the
  /// same.
  explicit CancelScope(const std::atomic<bool>* cancelled, std::function<void()> pulse = {});
  ~CancelScope();
  CancelScope(const CancelScope&) = delete;
  CancelScope& operator=(const CancelScope&) = delete;

  /// The call that this thread works for; null outside any scope.
  static const CancelScope* current();
  /// Makes a new thread work for `call`, which must outlive it. The pulse stays with the calling thread.
  static void join(const CancelScope* call);

  /// Whether this thread has a pulse to keep up.
  static bool pulses();
  /// Calls the pulse if it is due, and throws what it throws or has thrown.
  static void beat();
  /// beat(), and then throws Interrupted if interrupted().
  static void check();

  bool cancelled() const;

 private:
  const std::atomic<bool>* cancelled_;
  std::function<void()> pulse_;
  std::chrono::steady_clock::time_point next_pulse_{};
  std::exception_ptr pulse_failure_;
  std::atomic<bool> pulse_failed_{false};  // the same, for the other threads
  const CancelScope* outer_call_;
  CancelScope* outer_pulsing_;
};

}  // namespace cluemill
