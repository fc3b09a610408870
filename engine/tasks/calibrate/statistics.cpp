// Correlations of weighted pairs, so that a bootstrap sample is only a list of weights and is never sorted.
#include "cluemill/tasks/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

#include "cluemill/support/random.hpp"

namespace cluemill {
namespace {

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

using Numbers = std::span<const double>;

bool varies(Numbers values, Numbers weights) {
  const double* seen = nullptr;
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (weights[index] == 0) continue;
    if (seen != nullptr && *seen != values[index]) return true;
    seen = &values[index];
  }
  return false;
}

double weighted_pearson(Numbers first, Numbers second, Numbers weights) {
  if (!varies(first, weights) || !varies(second, weights)) return undefined;
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  const double first_mean = std::inner_product(first.begin(), first.end(), weights.begin(), 0.0) / total;
  const double second_mean = std::inner_product(second.begin(), second.end(), weights.begin(), 0.0) / total;
  double both = 0;
  double first_spread = 0;
  double second_spread = 0;
  for (std::size_t index = 0; index < first.size(); ++index) {
    const double x = first[index] - first_mean;
    const double y = second[index] - second_mean;
    both += weights[index] * x * y;
    first_spread += weights[index] * x * x;
    second_spread += weights[index] * y * y;
  }
  return std::clamp(both / std::sqrt(first_spread * second_spread), -1.0, 1.0);
}

/// A list's values in rising order, with equal ones in one tie.
struct Order {
  std::vector<std::size_t> rising;
  std::vector<std::size_t> tie_of;
  std::size_t ties = 0;

  explicit Order(Numbers values) : rising(values.size()), tie_of(values.size()) {
    std::iota(rising.begin(), rising.end(), 0);
    std::stable_sort(rising.begin(), rising.end(),
                     [&](auto one, auto other) { return values[one] < values[other]; });
    for (std::size_t place = 0; place < rising.size(); ++place) {
      ties += place == 0 || values[rising[place]] != values[rising[place - 1]] ? 1 : 0;
      tie_of[rising[place]] = ties - 1;
    }
  }

  std::vector<double> ranks(Numbers weights) const {
    std::vector<double> middles(ties);
    for (std::size_t index = 0; index < tie_of.size(); ++index) middles[tie_of[index]] += weights[index];
    double below = 0;
    for (double& middle : middles) {
      const double size = middle;
      middle = below + size / 2;
      below += size;
    }
    std::vector<double> ranks;
    ranks.reserve(tie_of.size());
    for (const std::size_t tie : tie_of) ranks.push_back(middles[tie]);
    return ranks;
  }
};

/// A Fenwick tree.
class PrefixSums {
 public:
  explicit PrefixSums(std::size_t size) : sums_(size) {}

  void add(std::size_t index, double weight) {
    for (; index < sums_.size(); index |= index + 1) sums_[index] += weight;
  }
  double below(std::size_t end) const {
    double sum = 0;
    for (; end > 0; end &= end - 1) sum += sums_[end - 1];
    return sum;
  }

 private:
  std::vector<double> sums_;
};

double weighted_gamma(const Order& first, const Order& second, Numbers weights) {
  PrefixSums lower(second.ties);  // The pairs whose first value is below the present one.
  double total = 0;
  double concordant = 0;
  double discordant = 0;
  std::size_t entered = 0;
  for (const std::size_t index : first.rising) {
    for (; first.tie_of[first.rising[entered]] < first.tie_of[index]; ++entered) {
      lower.add(second.tie_of[first.rising[entered]], weights[first.rising[entered]]);
      total += weights[first.rising[entered]];
    }
    concordant += weights[index] * lower.below(second.tie_of[index]);
    discordant += weights[index] * (total - lower.below(second.tie_of[index] + 1));
  }
  return concordant + discordant == 0 ? undefined : (concordant - discordant) / (concordant + discordant);
}

/// `statistic` takes the number of times that each pair is drawn.
template <class Statistic>
Estimate bootstrap(std::size_t size, Statistic statistic) {
  std::vector<double> weights(size, 1);
  const double value = statistic(weights);
  if (std::isnan(value)) return {undefined, undefined, undefined};
  // A long list has a narrow interval, and needs fewer samples to place it.
  const std::size_t samples = std::clamp<std::size_t>(2'000'000 / size, 100, 1000);
  Random random;
  std::vector<double> values;
  for (std::size_t sample = 0; sample < samples; ++sample) {
    std::fill(weights.begin(), weights.end(), 0);
    for (std::size_t draw = 0; draw < size; ++draw) ++weights[random.below(static_cast<int>(size))];
    if (const double drawn = statistic(weights); !std::isnan(drawn)) values.push_back(drawn);
  }
  if (values.empty()) return {value, undefined, undefined};
  std::sort(values.begin(), values.end());
  const std::size_t tail = values.size() / 40;
  return {value, values[tail], values[values.size() - 1 - tail]};
}

}  // namespace

double pearson(Numbers first, Numbers second) {
  return weighted_pearson(first, second, std::vector<double>(first.size(), 1));
}

double spearman(Numbers first, Numbers second) {
  const std::vector<double> once(first.size(), 1);
  return weighted_pearson(Order(first).ranks(once), Order(second).ranks(once), once);
}

double goodman_kruskal_gamma(Numbers first, Numbers second) {
  return weighted_gamma(Order(first), Order(second), std::vector<double>(first.size(), 1));
}

Agreement agreement(Numbers first, Numbers second) {
  const Order first_order(first);
  const Order second_order(second);
  const auto of_ranks = [&](Numbers weights) {
    return weighted_pearson(first_order.ranks(weights), second_order.ranks(weights), weights);
  };
  return {bootstrap(first.size(), of_ranks),
          bootstrap(first.size(), [&](Numbers weights) { return weighted_pearson(first, second, weights); }),
          bootstrap(first.size(),
                    [&](Numbers weights) { return weighted_gamma(first_order, second_order, weights); })};
}

}  // namespace cluemill
