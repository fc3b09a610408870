#include "cancellation.hpp"

#include <utility>

#include "cluemill/support/budget.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill {
namespace {

std::atomic<bool> whole_process_interrupted{false};
thread_local const CancelScope* current_call = nullptr;
thread_local CancelScope* pulsing_call = nullptr;

}  // namespace

void interrupt() { whole_process_interrupted.store(true, std::memory_order_relaxed); }

bool interrupted() {
  return whole_process_interrupted.load(std::memory_order_relaxed) ||
         (current_call != nullptr && current_call->cancelled());
}

CancelScope::CancelScope(const std::atomic<bool>* cancelled, std::function<void()> pulse)
    : cancelled_(cancelled),
      pulse_(std::move(pulse)),
      outer_call_(std::exchange(current_call, this)),
      outer_pulsing_(std::exchange(pulsing_call, pulse_ ? this : nullptr)) {
  if (pulse_) next_pulse_ = std::chrono::steady_clock::now() + pulse_interval;
}

CancelScope::~CancelScope() {
  current_call = outer_call_;
  pulsing_call = outer_pulsing_;
}

const CancelScope* CancelScope::current() { return current_call; }

void CancelScope::join(const CancelScope* call) { current_call = call; }

bool CancelScope::pulses() { return pulsing_call != nullptr; }

void CancelScope::beat() {
  CancelScope* const call = pulsing_call;
  if (call == nullptr) return;
  if (!call->pulse_failure_ && std::chrono::steady_clock::now() >= call->next_pulse_) {
    call->next_pulse_ = std::chrono::steady_clock::time_point::max();  // The pulse may itself check.
    try {
      call->pulse_();
    } catch (...) {
      call->pulse_failure_ = std::current_exception();
      call->pulse_failed_ = true;
    }
    call->next_pulse_ = std::chrono::steady_clock::now() + pulse_interval;
  }
  if (call->pulse_failure_) std::rethrow_exception(call->pulse_failure_);
}

void CancelScope::check() {
  beat();
  if (interrupted()) throw Interrupted();
}

bool CancelScope::cancelled() const {
  return pulse_failed_.load(std::memory_order_relaxed) ||
         (cancelled_ != nullptr && cancelled_->load(std::memory_order_relaxed));
}

}  // namespace cluemill
