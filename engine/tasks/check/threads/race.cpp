#include <exception>
#include <latch>
#include <thread>
#include <vector>

#include "tasks/check/rules.hpp"

namespace cluemill::check {

void race(int threads, const std::function<void(int)>& work) {
  std::vector<std::exception_ptr> failures(threads);
  std::latch start(threads);
  const auto run = [&](int thread) {
    start.arrive_and_wait();
    try {
      work(thread);
    } catch (...) {
      failures[thread] = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> racers;
    racers.reserve(threads);
    for (int thread = 0; thread < threads; ++thread) racers.emplace_back(run, thread);
  }
  for (const std::exception_ptr& failure : failures)
    if (failure) std::rethrow_exception(failure);
}

}  // namespace cluemill::check
