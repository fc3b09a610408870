// Work on several threads whose results come out in a fixed order.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace cluemill {

/// The cores that this process may use.
int available_threads();

namespace detail {

/// run_in_order() on numbered slots: a job keeps its slot from `take` until `emit` returns.
void run_slots(int threads, int slots, const std::function<bool(int slot)>& take,
               const std::function<void(int slot, int worker)>& work,
               const std::function<bool(int slot)>& emit);

}  // namespace detail

/// Streams jobs through `threads` workers in bounded memory.
///   bool take(Job&)             fills the next job, or says that there is none; one call at a time
///   void work(Job&, int worker) runs in parallel; `worker` is from 0, for per-thread state
///   bool emit(Job&)             gets the jobs in the order taken, one call at a time; false stops the run
/// Job objects are reused, so their buffers are too. An exception is rethrown here, after all jobs before
/// the one that threw have been emitted.
template <class Job, class Take, class Work, class Emit>
void run_in_order(int threads, Take take, Work work, Emit emit) {
  std::vector<Job> jobs(threads == 1 ? 1 : static_cast<std::size_t>(threads) * 4);
  detail::run_slots(
      threads, static_cast<int>(jobs.size()), [&](int slot) { return take(jobs[slot]); },
      [&](int slot, int worker) { work(jobs[slot], worker); }, [&](int slot) { return emit(jobs[slot]); });
}

/// Calls `work(index, worker)` once for each index below `count`, in any order.
void for_each_index(int threads, std::size_t count, const std::function<void(std::size_t, int worker)>& work);

}  // namespace cluemill
