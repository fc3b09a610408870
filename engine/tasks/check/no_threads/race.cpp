#include "tasks/check/rules.hpp"

namespace cluemill::check {

void race(int /*threads*/, const std::function<void(int)>& /*work*/) {
  throw Skipped{tr("this build has no threads")};
}

}  // namespace cluemill::check
