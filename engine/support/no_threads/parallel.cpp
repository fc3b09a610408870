// All the work on the calling thread, however many are asked for.
#include "cluemill/support/parallel.hpp"

namespace cluemill {

int available_threads() { return 1; }

void detail::run_slots(int /*threads*/, int /*slots*/, const std::function<bool(int)>& take,
                       const std::function<void(int, int)>& work, const std::function<bool(int)>& emit) {
  while (take(0)) {
    work(0, 0);
    if (!emit(0)) return;
  }
}

void for_each_index(int /*threads*/, std::size_t count, const std::function<void(std::size_t, int)>& work) {
  for (std::size_t index = 0; index < count; ++index) work(index, 0);
}

}  // namespace cluemill
