// Cuts levels from a sample of scores, and carries levels over to a refitted score.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "cluemill/support/error.hpp"
#include "parts.hpp"

namespace cluemill::calibration {
namespace {

/// From one level's median score to the next. It is a share, since each metric has a unit of its own.
constexpr double least_rise = 0.05;

/// The roundest number that is at least `low` and below `high`, as scores have at most six decimals.
double between(double low, double high) {
  for (double scale = 10; scale < 1e6; scale *= 10) {
    const double middle = std::round((low + high) / 2 * scale) / scale;
    if (low < middle && middle < high) return middle;
  }
  return low;
}

/// For each level but the last, the share of the puzzles that should be in it or below.
std::vector<double> wanted_shares(std::span<const double> targets, int count) {
  const std::vector<double> labels = distinct(targets);
  std::vector<double> shares;
  for (int level = 0; level + 1 < count; ++level) {
    if (std::ssize(labels) != count) {
      shares.push_back((level + 1.0) / count);
      continue;
    }
    const auto within =
        std::ranges::count_if(targets, [&](double target) { return target <= labels[level]; });
    shares.push_back(static_cast<double>(within) / static_cast<double>(targets.size()));
  }
  return shares;
}

/// Keeps clear of the outer tenths of a level's scores, and is wide enough to hold more than one of them.
Range aim_within(std::span<const double> rising, Range band) {
  const std::size_t tenth = rising.size() / 10;
  const Range inner{rising[tenth], rising[rising.size() - 1 - tenth]};
  if (rising.size() < 10) return band;
  return {std::max(band.low, std::floor(inner.low * 100) / 100),
          std::min(band.high, std::ceil(inner.high * 100) / 100)};
}

}  // namespace

std::vector<double> distinct(std::span<const double> values) {
  std::vector<double> rising(values.begin(), values.end());
  std::ranges::sort(rising);
  rising.erase(std::unique(rising.begin(), rising.end()), rising.end());
  return rising;
}

std::vector<Level> cut_levels(std::vector<double> scores, std::span<const double> targets, int count) {
  std::ranges::sort(scores);
  const std::vector<double> values = distinct(scores);
  if (std::ssize(values) < count)
    throw Error(ErrorCode::bad_input,
                tr("cannot cut {} levels: the {} puzzles have only {} different scores. Ask for fewer "
                   "levels, or give more puzzles",
                   count, scores.size(), values.size()));
  const std::vector<double> shares = wanted_shares(targets, count);
  std::vector<Level> levels(count);
  std::ptrdiff_t first = 0;  // Among `values`. Equal scores share a level, and each level gets some.
  for (int number = 0; number < count; ++number) {
    Level& level = levels[number];
    level.name = std::to_string(number + 1);
    std::ptrdiff_t last = std::ssize(values) - 1;
    if (number + 1 < count) {
      const auto below = std::max(1L, std::lround(shares[number] * static_cast<double>(scores.size())));
      last = std::clamp(std::ranges::lower_bound(values, scores[below - 1]) - values.begin(), first,
                        std::ssize(values) - (count - number));
      level.score = between(values[last], values[last + 1]);
    }
    const Range band{number == 0 ? values[0] : std::round(levels[number - 1].score * 1e6 + 1) / 1e6,
                     level.score};
    level.aim = aim_within(
        {std::ranges::lower_bound(scores, values[first]), std::ranges::upper_bound(scores, values[last])},
        band);
    if (number + 1 == count) level.aim.high = unbounded;
    first = last + 1;
  }
  return levels;
}

void add_techniques(std::vector<Level>& levels, const PuzzleType& type, std::span<const std::string> puzzles,
                    std::span<const double> scores, Crew& crew) {
  std::map<int, std::string> ceilings;
  for (const Level& level : type.levels)
    if (!level.technique.empty())
      ceilings[crew.rater().ladder().rung_named(level.technique)] = level.technique;
  if (ceilings.empty()) return;
  std::vector<int> rungs(puzzles.size());
  crew.for_each(puzzles.size(), [&](std::size_t index, Workspace&, Rater& rater) {
    rungs[index] = rater.climb(puzzles[index], rater.rated_rungs());
  });

  int highest = 0;
  double below = -unbounded;
  for (Level& level : levels) {
    std::vector<int> own;
    for (std::size_t index = 0; index < rungs.size(); ++index)
      if (below < scores[index] && scores[index] <= level.score) own.push_back(rungs[index]);
    std::ranges::sort(own);
    below = level.score;
    highest = std::max(highest, own.back());
    const auto holding = ceilings.lower_bound(highest);
    if (holding != ceilings.end() && &level != &levels.back()) level.technique = holding->second;
    for (const auto& [rung, name] : ceilings)
      if (rung < own[own.size() / 4]) level.beyond = name;
  }
}

void keep_names(std::vector<Level>& levels, const PuzzleType& type) {
  if (levels.size() != type.levels.size()) return;
  for (std::size_t number = 0; number < levels.size(); ++number) {
    levels[number].name = type.levels[number].name;
    levels[number].title = type.levels[number].title;
  }
}

void warn_of_close_levels(std::span<const Level> levels, std::vector<double> scores,
                          const CalibrateRequest& request) {
  std::ranges::sort(scores);
  std::vector<double> medians;
  auto first = scores.begin();
  for (const Level& level : levels) {
    const auto last = std::ranges::upper_bound(scores, level.score);
    medians.push_back(first[(last - first) / 2]);
    first = last;
  }
  for (std::size_t number = 1; number < levels.size(); ++number) {
    const Level& easier = levels[number - 1];
    const Level& harder = levels[number];
    const double low = medians[number - 1];
    const double high = medians[number];
    if (high - low >= least_rise * std::abs(low)) continue;
    if (!easier.technique.empty() && harder.beyond == easier.technique) continue;
    warn(request, tr("the levels {} and {} barely differ: their median scores are {} and {}. Ask for fewer "
                     "levels, or use a larger board or more varied puzzles",
                     easier.name, harder.name, fmt::format("{:.4g}", low), fmt::format("{:.4g}", high)));
  }
}

std::vector<Level> move_levels(std::vector<Level> levels, std::vector<double> before,
                               std::vector<double> after) {
  if (before == after) return levels;
  std::ranges::sort(before);
  std::ranges::sort(after);
  const auto move = [&](double& bound) {
    if (std::isinf(bound)) return;
    const auto above = std::ranges::upper_bound(before, bound) - before.begin();
    const auto low = std::max<std::ptrdiff_t>(above - 1, 0);
    // Beyond the sample, a bound keeps its distance from the nearest score.
    const double slope = above == 0 || above == std::ssize(before)
                             ? 1
                             : (after[above] - after[low]) / (before[above] - before[low]);
    bound = std::round((after[low] + slope * (bound - before[low])) * 1e6) / 1e6;
  };
  for (Level& level : levels)
    for (double* bound : {&level.score, &level.aim.low, &level.aim.high}) move(*bound);
  return levels;
}

}  // namespace cluemill::calibration
