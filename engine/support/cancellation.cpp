#include "cancellation.hpp"

#include <utility>

#include "cluemill/support/budget.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill {
namespace {

constexpr auto pulse_interval = std::chrono::milliseconds(100);

std::atomic<bool> whole_process_interrupted{false};
thread_local CancelScope* innermost_scope = nullptr;

}  // namespace

void interrupt() { whole_process_interrupted.store(true, std::memory_order_relaxed); }

bool interrupted() {
  const std::atomic<bool>* cancelled = CancelScope::watched();
  return whole_process_interrupted.load(std::memory_order_relaxed) ||
         (cancelled != nullptr && cancelled->load(std::memory_order_relaxed));
}

CancelScope::CancelScope(const std::atomic<bool>* cancelled, std::function<void()> pulse)
    : cancelled_(cancelled), pulse_(std::move(pulse)), outer_(std::exchange(innermost_scope, this)) {
  if (pulse_) next_pulse_ = std::chrono::steady_clock::now() + pulse_interval;
}

CancelScope::~CancelScope() { innermost_scope = outer_; }

const std::atomic<bool>* CancelScope::watched() {
  return innermost_scope != nullptr ? innermost_scope->cancelled_ : nullptr;
}

void CancelScope::check() {
  if (CancelScope* scope = innermost_scope; scope != nullptr && scope->pulse_) {
    if (const auto now = std::chrono::steady_clock::now(); now >= scope->next_pulse_) {
      scope->next_pulse_ = now + pulse_interval;
      scope->pulse_();
    }
  }
  if (interrupted()) throw Interrupted();
}

}  // namespace cluemill
