#include "cluemill/support/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>

#include "cluemill/support/limits.hpp"
#include "support/cancellation.hpp"

namespace cluemill {
namespace {

/// Starts `body(worker)` for each worker from `first`, or as many as the system allows: fewer threads give
/// the same results.
std::vector<std::future<void>> start_workers(int first, int threads, const std::function<void(int)>& body) {
  std::vector<std::future<void>> started;
  started.reserve(threads);
  for (int worker = first; worker < threads; ++worker) {
    try {
      started.push_back(std::async(std::launch::async, [&body, worker, call = CancelScope::current()] {
        CancelScope::join(call);
        body(worker);
      }));
    } catch (const std::system_error&) {
      break;
    }
  }
  return started;
}

/// Runs `body(worker)` on `threads` threads. The calling thread is one of them unless it has a pulse to keep
/// up, which would stop whenever it waited for another worker.
void on_threads(int threads, const std::function<void(int)>& body) {
  if (threads <= 1) return body(0);
  const bool watching = CancelScope::pulses();
  // If the pulse throws, the workers are cancelled, and these wait for them as they are destroyed.
  std::vector<std::future<void>> workers = start_workers(watching ? 0 : 1, threads, body);
  if (!watching || workers.empty()) body(0);
  for (std::future<void>& worker : workers) {
    while (watching && worker.wait_for(CancelScope::pulse_interval / 4) == std::future_status::timeout)
      CancelScope::beat();
    worker.get();
  }
}

/// Every worker takes, works and emits in turn, so no core is set aside for reading or writing.
class Pipeline {
 public:
  Pipeline(int slots, const std::function<bool(int)>& take, const std::function<void(int, int)>& work,
           const std::function<bool(int)>& emit)
      : slots_(slots), take_(take), work_(work), emit_(emit) {}

  void serve(int worker) {
    for (int slot = 0; take_next(slot);) {
      std::exception_ptr& failure = slots_[slot].failure;
      if (!failure) failure = attempt([&] { work_(slot, worker); });
      finish(slot);
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Slot {
    bool done = false;
    std::exception_ptr failure;
  };

  template <class Body>
  static std::exception_ptr attempt(Body body) {
    try {
      body();
    } catch (...) {
      return std::current_exception();
    }
    return nullptr;
  }

  bool take_next(int& slot) {
    const std::lock_guard taking(take_mutex_);
    {
      std::unique_lock lock(mutex_);
      room_.wait(lock, [&] { return stopped_ || taken_ - emitted_ < slots_.size(); });
      if (stopped_ || exhausted_) return false;
    }
    slot = static_cast<int>(taken_ % slots_.size());
    bool more = false;
    slots_[slot].failure = attempt([&] { more = take_(slot); });
    exhausted_ = !more;
    if (!more && !slots_[slot].failure) return false;
    ++taken_;
    return true;
  }

  void finish(int slot) {
    std::unique_lock lock(mutex_);
    slots_[slot].done = true;
    if (emitting_) return;
    emitting_ = true;
    while (!stopped_ && slots_[emitted_ % slots_.size()].done) {
      const int next = static_cast<int>(emitted_ % slots_.size());
      std::exception_ptr failure = slots_[next].failure;
      bool go_on = false;
      lock.unlock();
      if (!failure) failure = attempt([&] { go_on = emit_(next); });
      lock.lock();
      slots_[next].done = false;
      ++emitted_;
      failure_ = failure;
      stopped_ = !go_on;
      room_.notify_all();
    }
    emitting_ = false;
  }

  std::vector<Slot> slots_;
  const std::function<bool(int)>& take_;
  const std::function<void(int, int)>& work_;
  const std::function<bool(int)>& emit_;

  std::mutex take_mutex_;  // guards the next two
  std::size_t taken_ = 0;
  bool exhausted_ = false;

  std::mutex mutex_;  // guards the rest, and each slot's `done`
  std::condition_variable room_;
  std::size_t emitted_ = 0;
  bool emitting_ = false;
  bool stopped_ = false;
  std::exception_ptr failure_;
};

}  // namespace

int available_threads() {
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                        ? CPU_COUNT(&allowed)
                        : static_cast<int>(std::thread::hardware_concurrency());
  return std::clamp(cores, 1, limits::threads);
}

void detail::run_slots(int threads, int slots, const std::function<bool(int)>& take,
                       const std::function<void(int, int)>& work, const std::function<bool(int)>& emit) {
  Pipeline pipeline(slots, take, work, emit);
  on_threads(threads, [&](int worker) { pipeline.serve(worker); });
  pipeline.rethrow();
}

void for_each_index(int threads, std::size_t count, const std::function<void(std::size_t, int)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t first_failed = count;
  std::exception_ptr failure;
  on_threads(static_cast<int>(std::min<std::size_t>(threads, count)), [&](int worker) {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        work(index, worker);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        if (index < first_failed) failure = std::current_exception();
        first_failed = std::min(first_failed, index);
      }
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace cluemill
