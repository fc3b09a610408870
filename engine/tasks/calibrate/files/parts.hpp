// The steps of a calibration.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "cluemill/rate/rater.hpp"
#include "cluemill/tasks/calibrate.hpp"

namespace cluemill::calibration {

/// A workspace and a rater for each thread.
class Crew {
 public:
  Crew(const PuzzleType& type, int threads, double timeout);

  /// Runs `work` once for each index below `count`, in any order, each time with a fresh budget.
  void for_each(std::size_t count, const std::function<void(std::size_t, Workspace&, Rater&)>& work);
  /// The scores under these weights, which the raters keep.
  std::vector<double> scores(std::span<const std::string> puzzles, const std::vector<double>& weights);
  Rater& rater() { return members_.front().rater; }

 private:
  struct Member {
    Member(const PuzzleType& type, double timeout) : workspace(type, timeout), rater(workspace) {}
    Workspace workspace;
    Rater rater;
  };
  std::deque<Member> members_;
};

/// Proper puzzles and their ratings, in a fixed random order: any first few are a fair sample.
struct Sample {
  std::vector<std::string> puzzles;
  std::vector<double> scores;
  std::vector<double> levels;
  std::vector<double> targets;
  std::vector<std::string> labels;
  std::string column;
  std::size_t left_out = 0;
};

/// Tells the caller, through whichever of its callbacks are set.
void warn(const CalibrateRequest& request, const Message& message);

Sample gather(const PuzzleType& type, const CalibrateRequest& request, Crew& crew);

/// The different values, rising.
std::vector<double> distinct(std::span<const double> values);

/// Searches near the present weights for those whose scores best rank the targets.
Fit fit_weights(const PuzzleType& type, const Sample& sample, Crew& crew);

/// Levels "1" to `count` with equal shares of the scores or, where the targets take just `count` values,
/// with their shares.
std::vector<Level> cut_levels(std::vector<double> scores, std::span<const double> targets, int count);

/// Gives each cut level the lowest of the type's technique ceilings that moves none of the puzzles up, and as
/// `beyond` the highest that most of its own puzzles pass.
void add_techniques(std::vector<Level>& levels, const PuzzleType& type, std::span<const std::string> puzzles,
                    std::span<const double> scores, Crew& crew);

/// Gives the cut levels the names and titles of the type's own, if there are as many.
void keep_names(std::vector<Level>& levels, const PuzzleType& type);

/// Warns of neighbours with close median scores, unless the harder needs a technique that the easier bars.
void warn_of_close_levels(std::span<const Level> levels, std::vector<double> scores,
                          const CalibrateRequest& request);

/// The levels with each bound moved from its place among `before` to the same place among `after`.
std::vector<Level> move_levels(std::vector<Level> levels, std::vector<double> before,
                               std::vector<double> after);

}  // namespace cluemill::calibration
