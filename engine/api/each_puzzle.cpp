#include "each_puzzle.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>

#include "cluemill/support/parallel.hpp"

namespace cluemill::api {
namespace {

/// Batches grow while they take less than this, to spare the locks. Their size changes no result.
constexpr auto batch_time = std::chrono::milliseconds(2);
constexpr std::size_t most_in_batch = 512;
constexpr std::size_t most_batch_bytes = 1 << 17;
/// Over all threads, which bounds the memory.
constexpr std::size_t most_in_work = 8192;

struct Batch {
  std::vector<InputPuzzle> slots;  // outlive the batch, so that their memory is used again
  std::size_t size = 0;
  std::size_t first_number = 0;
  std::optional<double> share;
  bool dry = false;  // the input has no more for now
  Results results;
  std::exception_ptr failure;  // ends the run, once the results before it are written
};

struct Lane {
  LoadedType::Loan worker;
  std::unique_ptr<Task> task;
  // For the latest puzzle that brought parameters of its own.
  std::unique_ptr<Worker> guest;
  std::unique_ptr<Task> guest_task;
};

class BatchLoop {
 public:
  BatchLoop(LoadedType& type, Running& running, const Job& job, const Style& style, const Stream& stream)
      : type_(type),
        running_(running),
        job_(job),
        style_(style),
        stream_(stream),
        lanes_(job.own_threads ? 1 : running.threads()) {}

  void all() {
    lane(0);  // A task that cannot be made says so before any input is awaited.
    run_in_order<Batch>(
        static_cast<int>(lanes_.size()), [&](Batch& batch) { return take(batch); },
        [&](Batch& batch, int number) { work(batch, lane(number)); },
        [&](Batch& batch) { return emit(batch); });
  }

 private:
  Lane& lane(int number) {
    Lane& lane = lanes_[number];
    if (!lane.worker) lane.worker = type_.lend(running_.call);
    if (!lane.task) lane.task = job_.make_task(*lane.worker);
    return lane;
  }

  bool take(Batch& batch) {
    if (broken_) return false;
    const std::size_t wanted = batch_size_.load(std::memory_order_relaxed);
    if (batch.slots.size() < wanted) batch.slots.resize(wanted);
    batch.size = 0;
    batch.first_number = taken_ + 1;
    batch.dry = false;
    try {
      for (std::size_t bytes = 0; batch.size < wanted && bytes < most_batch_bytes && !batch.dry;) {
        InputPuzzle& next = batch.slots[batch.size];
        batch.dry = !stream_.read(next, batch.size == 0);
        if (batch.dry) break;
        bytes += next.puzzle.size();
        ++batch.size;
        ++taken_;
      }
    } catch (...) {
      batch.failure = std::current_exception();
      broken_ = true;
    }
    batch.share = stream_.share();
    batch.dry |= !batch.share;
    return batch.size > 0 || broken_;
  }

  void work(Batch& batch, Lane& lane) {
    const auto start = std::chrono::steady_clock::now();
    const std::span<const InputPuzzle> inputs(batch.slots.data(), batch.size);
    try {
      lane.worker->workspace.budget.restart();
      lane.task->prepare(inputs);
      for (std::size_t place = 0; place < inputs.size(); ++place) work_on(batch, place, lane);
    } catch (...) {
      batch.failure = std::current_exception();
    }
    const bool quick = std::chrono::steady_clock::now() - start < batch_time;
    batch_size_.store(std::clamp<std::size_t>(quick ? batch.size * 2 : batch.size / 2, 1,
                                              std::min(most_in_batch, most_in_work / lanes_.size())),
                      std::memory_order_relaxed);
  }

  void welcome(const InputPuzzle& input, Lane& lane) const {
    if (!lane.guest || &lane.guest->workspace.type != input.type.get()) {
      lane.guest_task.reset();
      lane.guest = std::make_unique<Worker>(input.type, lane.worker->workspace);
      lane.guest_task = job_.make_task(*lane.guest);
    }
    lane.guest->workspace.budget.restart();
    lane.guest_task->prepare({&input, 1});
  }

  void work_on(Batch& batch, std::size_t place, Lane& lane) const {
    if (interrupted()) throw Interrupted();
    const InputPuzzle& input = batch.slots[place];
    Results& results = batch.results;
    if (!input.remarks.empty()) std::ranges::move(placed_remarks(input), std::back_inserter(results.notices));
    const auto take_back = [&results, out = results.out.size(), figures = results.figures.size(),
                            notices = results.notices.size(), failed = results.failed] {
      results.out.resize(out);
      results.figures.resize(figures);
      results.notices.resize(notices);
      results.failed = failed;
    };
    const auto reply = [&] { return Reply(running_, style_, input, results, batch.first_number + place); };
    try {
      if (input.type) welcome(input, lane);
      const MaybeFault fault = attempt((input.type ? *lane.guest : *lane.worker).workspace, input, [&] {
        Reply answer = reply();
        input.type ? lane.guest_task->run(input, 0, answer) : lane.task->run(input, place, answer);
      });
      if (fault) {
        take_back();
        Reply answer = reply();
        lane.task->fail(input, *fault, answer);
      }
    } catch (...) {
      take_back();
      throw;
    }
    ++results.done;
  }

  bool emit(Batch& batch) {
    stream_.write(batch.results, batch.share, batch.dry);
    if (batch.failure) std::rethrow_exception(batch.failure);
    return true;
  }

  LoadedType& type_;
  Running& running_;
  const Job& job_;
  const Style& style_;
  const Stream& stream_;
  std::vector<Lane> lanes_;
  std::atomic<std::size_t> batch_size_ = 1;
  // For taking.
  std::size_t taken_ = 0;
  bool broken_ = false;
};

}  // namespace

void for_each_puzzle(LoadedType& type, Running& running, const Job& job, const Style& style,
                     const Stream& stream) {
  BatchLoop(type, running, job, style, stream).all();
}

}  // namespace cluemill::api
