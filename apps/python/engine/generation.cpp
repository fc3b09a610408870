#include "generation.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "cluemill/api/text.hpp"
#include "cluemill/support/budget.hpp"
#include "unlocked.hpp"

namespace cluemill::python {

struct Generation::Run {
  static constexpr std::size_t most_ahead = 1024;

  /// It runs no further ahead than the reader has come, so that a glance at a long run costs little.
  bool full() const { return records.size() >= std::min(taken + 2, most_ahead); }

  void add(std::string record) {
    std::unique_lock lock(mutex);
    records.push_back(std::move(record));
    if (!full()) return;
    changed.notify_all();
    // Nothing wakes it when the process exits.
    while (full() && !token.cancelled() && !interrupted())
      changed.wait_for(lock, std::chrono::milliseconds(100));
  }

  void work(const api::Type& type, const api::GenerateOptions& options, const api::Call& call) {
    const AtWork counted;
    std::exception_ptr thrown;
    try {
      const api::Generated report =
          type.generate(options, call, [&](const api::Puzzle& made) { add(to_json(made)); });
      if (!report.shortfalls.empty()) throw GaveUp(Message(api::join(report.shortfalls, "\n")));
    } catch (...) {
      thrown = std::current_exception();
    }
    const std::lock_guard lock(mutex);
    failure = thrown;
    ended = true;
    changed.notify_all();
  }

  api::CancelToken token;
  std::thread thread;

  std::mutex mutex;  // guards the rest
  std::condition_variable changed;
  std::vector<std::string> records;
  std::size_t taken = 0;
  bool ended = false;
  std::exception_ptr failure;
};

Generation::Generation(const api::Type& type, const api::GenerateOptions& options, api::Call call)
    : run_(std::make_shared<Run>()), process_(getpid()) {
  call.cancel = run_->token;
  run_->thread = std::thread(&Run::work, run_.get(), type, options, std::move(call));
}

std::vector<std::string> Generation::take() {
  // Waking for each puzzle would cost a tenth of the time that a quick one takes to make.
  constexpr std::chrono::milliseconds gathering{5};
  if (getpid() != process_)
    throw Error(ErrorCode::unsupported, Message("this iterator was begun before the fork; begin a new one"));
  const std::shared_ptr<Run> run = run_;
  std::vector<std::string> records;
  for (bool ended = !run; records.empty() && !ended;) {
    release_lock([&] {
      std::unique_lock lock(run->mutex);
      run->changed.wait_for(lock, gathering, [&] { return run->ended || run->full(); });
      records.swap(run->records);
      run->taken += records.size();
      ended = run->ended;
      run->changed.notify_all();
    });
    if (PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
    if (records.empty() && ended && run->failure) std::rethrow_exception(run->failure);
  }
  return records;
}

void Generation::stop() {
  const std::shared_ptr<Run> run = std::exchange(run_, nullptr);
  if (!run) return;
  if (getpid() != process_) {
    // Its thread cannot be joined, nor its lock trusted, so it is never destroyed.
    static auto& orphans = *new std::vector<std::shared_ptr<Run>>;
    return orphans.push_back(run);
  }
  release_lock([&] {
    run->token.cancel();
    std::unique_lock lock(run->mutex);
    run->changed.notify_all();
    lock.unlock();
    run->thread.join();
  });
}

}  // namespace cluemill::python
