// Fits a score's weights by compass search, which needs nothing of a metric but its values.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "cluemill/support/error.hpp"
#include "parts.hpp"

namespace cluemill::calibration {
namespace {

constexpr int folds = 5;
constexpr int no_fold = -1;
constexpr std::size_t fewest_puzzles = 20;
constexpr std::size_t most_puzzles = 4000;
constexpr int most_sweeps = 6;

/// For each weight, the power of 2^(1/4) by which it is multiplied. All folds search this one lattice, so
/// they share most of their scores.
using Point = std::vector<int>;

class Fitter {
 public:
  Fitter(const Sample& sample, Crew& crew)
      : crew_(crew),
        puzzles_(std::span(sample.puzzles).first(std::min(sample.puzzles.size(), most_puzzles))),
        targets_(sample.targets),
        start_(crew.rater().weights()) {}

  std::size_t puzzles() const { return puzzles_.size(); }
  Point origin() const { return Point(start_.size()); }

  std::vector<double> weights_at(const Point& point) const {
    constexpr std::array<double, 4> quarter_powers = {1, 1.189, 1.414, 1.682};
    std::vector<double> weights = start_;
    for (std::size_t index = 0; index < weights.size(); ++index) {
      if (point[index] == 0) continue;
      const double exact = std::ldexp(weights[index] * quarter_powers[point[index] & 3], point[index] >> 2);
      weights[index] = parse_number(fmt::format("{:.3g}", std::min(exact, 1e9))).value();
    }
    return weights;
  }

  /// Spearman's correlation inside a fold or outside it. No agreement where it is undefined.
  double agreement(const Point& point, int fold, bool inside) {
    auto [known, fresh] = scores_.try_emplace(point);
    if (fresh) known->second = crew_.scores(puzzles_, weights_at(point));
    std::vector<double> scores;
    std::vector<double> targets;
    for (std::size_t index = 0; index < puzzles_.size(); ++index) {
      if ((static_cast<int>(index % folds) == fold) != inside) continue;
      scores.push_back(known->second[index]);
      targets.push_back(targets_[index]);
    }
    const double value = spearman(scores, targets);
    return std::isnan(value) ? 0 : value;
  }

  Point search(int held_out) {
    Point best = origin();
    double best_merit = merit(best, held_out);
    for (const int stride : {4, 2, 1}) {
      for (int sweep = 0; sweep < most_sweeps; ++sweep) {
        const Point before = best;
        for (std::size_t move = 0; move < 2 * best.size(); ++move) {
          Point next = best;
          next[move / 2] += move % 2 == 0 ? stride : -stride;
          if (const double next_merit = merit(next, held_out); next_merit > best_merit) {
            best = next;
            best_merit = next_merit;
          }
        }
        if (best == before) break;
      }
    }
    return best;
  }

 private:
  /// Doubling a weight must gain about what one more puzzle could, so that little data moves weights little.
  double merit(const Point& point, int held_out) {
    double distance = 0;
    for (const int steps : point) distance += steps * steps / 16.0;
    return agreement(point, held_out, false) - distance / (2.0 * static_cast<double>(puzzles_.size()));
  }

  Crew& crew_;
  std::span<const std::string> puzzles_;
  std::span<const double> targets_;
  std::vector<double> start_;
  std::map<Point, std::vector<double>> scores_;
};

}  // namespace

Fit fit_weights(const PuzzleType& type, const Sample& sample, Crew& crew) {
  if (sample.puzzles.size() < fewest_puzzles)
    throw Error(ErrorCode::bad_input, tr("{} needs at least {} usable puzzles, but there are {}",
                                         Message::field("fit"), fewest_puzzles, sample.puzzles.size()));
  Fitter fitter(sample, crew);
  Fit fit{.weights = {}, .folds = folds, .puzzles = fitter.puzzles()};
  for (int fold = 0; fold < folds; ++fold) {
    fit.held_out_before += fitter.agreement(fitter.origin(), fold, true) / folds;
    fit.held_out_after += fitter.agreement(fitter.search(fold), fold, true) / folds;
  }
  const Point best = fitter.search(no_fold);
  fit.before = fitter.agreement(fitter.origin(), no_fold, false);
  fit.after = fitter.agreement(best, no_fold, false);

  const std::vector<double> before = fitter.weights_at(fitter.origin());
  const std::vector<double> after = fitter.weights_at(best);
  for (const Weight& weight : crew.rater().metric(type.score_metric).weights)
    fit.weights.push_back({weight.name, before[fit.weights.size()], after[fit.weights.size()]});
  return fit;
}

}  // namespace cluemill::calibration
