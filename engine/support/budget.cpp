#include "cluemill/support/budget.hpp"

#include "cancellation.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill {

void Budget::check() {
  next_check_ = spent_ + check_interval;
  CancelScope::check();
  if (seconds_ <= 0) return;
  const auto now = std::chrono::steady_clock::now();
  if (start_ == std::chrono::steady_clock::time_point{}) start_ = now;
  if (std::chrono::duration<double>(now - start_).count() > seconds_)
    throw GaveUp(tr("gave up after {} seconds; {} allows more", seconds_, Message::field("timeout")));
}

}  // namespace cluemill
