// Batches: which numbers are made, on which thread, and which are passed over.
#include "cluemill/generate/generate.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <chrono>
#include <memory>
#include <optional>

#include "cluemill/support/error.hpp"
#include "cluemill/support/fingerprints.hpp"
#include "cluemill/support/parallel.hpp"
#include "exclusions.hpp"
#include "maker.hpp"

namespace cluemill {
namespace {

/// After so many repeats in a row, a level has next to nothing new to give.
constexpr int most_repeats = 2000;
/// After so many lookalikes in a row, a level has none to spare, and only exact repeats are passed over.
constexpr int most_lookalikes = 100;
constexpr std::uint64_t longest_job = 64;

/// Some puzzles of one target. A turn is a position among the numbers of this shard.
struct Job {
  std::size_t target = 0;
  std::uint64_t first_turn = 0;
  std::uint64_t turns = 0;
  std::vector<Made> made;
  std::optional<Message> failure;
};

class Batch {
 public:
  Batch(const PuzzleType& type, const GenerateRequest& request,
        const std::function<void(const Generated&)>& take)
      : type_(type),
        request_(request),
        take_(take),
        quota_(request.count / request.shard.parts +
               (request.shard.part < request.count % request.shard.parts ? 1 : 0)),
        turns_(request.excluded ? UINT64_MAX : quota_),
        spare_(type, request),
        targets_(spare_.targets()) {}

  GenerateReport run() {
    const std::uint64_t wanted = request_.threads > 0 ? request_.threads : available_threads();
    const int threads = static_cast<int>(std::clamp<std::uint64_t>(quota_ * targets_.size(), 1, wanted));
    std::vector<std::unique_ptr<Maker>> makers(threads);
    run_in_order<Job>(
        threads, [&](Job& job) { return plan(job); },
        [&](Job& job, int worker) {
          if (threads > 1 && !makers[worker]) makers[worker] = std::make_unique<Maker>(type_, request_);
          work(job, threads > 1 ? *makers[worker] : spare_);
        },
        [&](const Job& job) { return emit(job); });
    return report_;
  }

 private:
  bool plan(Job& job) {
    if (next_turn_ == turns_ || next_target_ < closed_targets_) {
      next_target_ = std::max(next_target_ + 1, closed_targets_.load());
      next_turn_ = 0;
      job_length_ = 1;
    }
    if (next_target_ >= targets_.size() || quota_ == 0) return false;
    job.target = next_target_;
    job.first_turn = next_turn_;
    job.turns = std::min(job_length_.load(), turns_ - next_turn_);
    next_turn_ += job.turns;
    return true;
  }

  void work(Job& job, Maker& maker) {
    job.made.clear();
    job.failure.reset();
    const auto start = std::chrono::steady_clock::now();
    try {
      for (std::uint64_t turn = job.first_turn;
           turn < job.first_turn + job.turns && job.target >= closed_targets_; ++turn) {
        if (interrupted()) throw Interrupted();
        job.made.push_back(
            maker.make(targets_[job.target], turn * request_.shard.parts + request_.shard.part));
      }
    } catch (const GaveUp& error) {
      job.failure = error.message();
    } catch (const BadPuzzle& error) {
      throw Error(ErrorCode::bad_plugin,
                  tr("the plugin of {} refuses a draft of its own: {}", type_.name, error.message()));
    }
    // Quick puzzles go in longer jobs, to spare the locks. That changes no result.
    const bool quick = std::chrono::steady_clock::now() - start < std::chrono::milliseconds(1);
    job_length_ = std::clamp<std::uint64_t>(quick ? job.turns * 2 : job.turns / 2, 1, longest_job);
  }

  bool emit(const Job& job) {
    hand_out(job);
    if (job.first_turn + job.turns < turns_) return true;
    // Repeats left gaps, which later numbers fill.
    for (Job extra{job.target, quota_, 1, {}, {}}; job.target == closed_targets_; ++extra.first_turn) {
      work(extra, spare_);
      hand_out(extra);
    }
    return true;
  }

  bool is_new(std::uint64_t likeness) {
    const auto bytes = std::bit_cast<std::array<char, sizeof likeness>>(likeness);
    return likenesses_.insert({bytes.data(), bytes.size()});
  }

  bool is_lookalike(std::uint64_t likeness) {
    if (lookalikes_ == most_lookalikes) return false;
    lookalikes_ = is_new(likeness) ? 0 : lookalikes_ + 1;
    return lookalikes_ > 0;
  }

  void hand_out(const Job& job) {
    for (const auto& [puzzle, work, likeness] : job.made) {
      if (job.target < closed_targets_) return;
      const bool excluded = request_.excluded && request_.excluded->likenesses.contains(likeness);
      // The seed of an earlier volume makes all of that volume first, so only a second coming is a repeat.
      if (excluded ? is_new(likeness) : is_lookalike(likeness)) continue;
      if (excluded || !seen_.insert(puzzle.puzzle) || (request_.known && request_.known(puzzle.puzzle))) {
        if (++repeats_ == most_repeats)
          close(tr("it has run out of different puzzles: the last {} were all repeats", repeats_));
        continue;
      }
      take_(puzzle);
      repeats_ = 0;
      ++report_.made;
      report_.solutions_drawn += work.solutions_drawn;
      report_.solver_calls += work.solver_calls;
      report_.rater_calls += work.rater_calls;
      if (++made_ == quota_) close({});
    }
    if (job.target == closed_targets_ && job.failure) close(*job.failure);
  }

  /// Ends the target that is being handed out.
  void close(const Message& cause) {
    if (made_ < quota_) {
      report_.notices.push_back(
          tr("{}, {}: made {} of {}; {}", type_.name, targets_[closed_targets_].label, made_, quota_, cause));
      report_.shortfalls.push_back(report_.notices.back().english());
    }
    made_ = 0;
    repeats_ = lookalikes_ = 0;
    ++closed_targets_;
  }

  const PuzzleType& type_;
  const GenerateRequest& request_;
  const std::function<void(const Generated&)>& take_;
  const std::uint64_t quota_;
  const std::uint64_t turns_;  // that are planned; there is no telling how many will be excluded
  Maker spare_;                // for the thread that is emitting
  const std::vector<Target> targets_;

  std::atomic<std::size_t> closed_targets_ = 0;
  std::atomic<std::uint64_t> job_length_ = 1;
  // For planning.
  std::size_t next_target_ = 0;
  std::uint64_t next_turn_ = 0;
  // For emitting.
  Fingerprints seen_;
  Fingerprints likenesses_;
  std::uint64_t made_ = 0;
  int repeats_ = 0;
  int lookalikes_ = 0;
  GenerateReport report_;
};

}  // namespace

GenerateReport generate(const PuzzleType& type, const GenerateRequest& request,
                        const std::function<void(const Generated&)>& take) {
  return Batch(type, request, take).run();
}

}  // namespace cluemill
