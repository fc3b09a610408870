// The one batch loop: it runs a task on each puzzle, on all threads, and hands on the results in input order.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "reply.hpp"

namespace cluemill::api {

/// Each thread has one.
class Task {
 public:
  Task() = default;
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  virtual ~Task() = default;

  /// Shows it a batch before run() gets them one by one. Those with an error are among them.
  virtual void prepare(std::span<const InputPuzzle> /*batch*/) {}
  /// The budget is fresh. BadPuzzle and GaveUp become the puzzle's fault, in place of all that was written.
  virtual void run(const InputPuzzle& input, std::size_t place_in_batch, Reply& reply) = 0;
  /// For such a fault, and for an input that could not be read.
  virtual void fail(const InputPuzzle& /*input*/, const Fault& fault, Reply& reply) { reply.fail(fault); }
};

/// What a command does to each puzzle, and how that may be written.
struct Job {
  /// The first is the default.
  std::vector<std::string> formats = formats_without_pictures();
  Fields fields{};       ///< Without those of a bad puzzle.
  Fields last_fields{};  ///< These follow all others.
  std::function<std::unique_ptr<Task>(Worker&)> make_task{};
  Answers answers = Answers::at_back;  ///< In pictures.
  bool own_threads = false;            ///< The task itself uses all the threads.
};

/// Where the puzzles come from and the results go. Each function is called by one thread at a time.
struct Stream {
  /// False at the end or, without `wait`, where there is no more yet.
  std::function<bool(InputPuzzle& next, bool wait)> read;
  /// How much has been read, where the end is known.
  std::function<std::optional<double>()> share;
  /// Must leave `results` empty. `dry` tells that whoever feeds the input may be waiting for them.
  std::function<void(Results& results, std::optional<double> share, bool dry)> write;
};

void for_each_puzzle(LoadedType& type, Running& running, const Job& job, const Style& style,
                     const Stream& stream);

}  // namespace cluemill::api
