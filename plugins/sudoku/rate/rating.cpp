// Turns a puzzle's text and the host's numbers into calls of the rater.
#include "rating.hpp"

#include <array>

#include "../techniques/extension.hpp"
#include "../techniques/ladder.hpp"

namespace sudoku {
namespace {

enum MetricNumber { wave_metric, explainer_metric };

/// Without pencil marks, the text after the cells is a jigsaw's regions or nothing.
bool has_marks(const Variant& variant, std::string_view puzzle) {
  return variant.kind() == Kind::plain && std::ssize(puzzle) > variant.cell_count() + 1;
}

}  // namespace

std::span<const sdk::Metric> Rating::metrics() {
  static constexpr auto weights = [] {
    std::array<sdk::Weight, rate::named_weights.size()> defaults{};
    for (std::size_t index = 0; index < defaults.size(); ++index)
      defaults[index] = {rate::named_weights[index].name, rate::Weights{}.*rate::named_weights[index].member};
    return defaults;
  }();
  static constexpr std::array<sdk::Metric, 2> all = {
      {{"wave", weights.data(), weights.size()}, {"se", nullptr, 0}}};
  return all;
}

std::optional<double> Rating::measure(sdk::Call& call, int metric, const sdk::Measure& request) {
  return metric == wave_metric ? wave(request) : explainer_rating(call, variant(), request.puzzle);
}

std::optional<int> Rating::climb(sdk::Call& /*call*/, std::string_view puzzle, std::span<const int> ladder) {
  // The rater would take a cell with one pencil mark as given, where the ladder sees a naked single.
  if (has_marks(variant(), puzzle)) return std::nullopt;
  rungs_.clear();
  for (const int technique : ladder) {
    if (!rate::is_fast(techniques::ladder[technique].fast)) break;
    rungs_.push_back(static_cast<rate::Rung>(technique));
  }
  const int position = rater_for(puzzle).climb(givens_of(puzzle), rungs_);
  if (position != rate::does_not_suffice) return position;
  if (rungs_.size() < ladder.size()) return std::nullopt;
  return static_cast<int>(ladder.size());
}

rate::Rater& Rating::rater_for(std::string_view puzzle) {
  const std::string_view regions = variant().kind() == Kind::jigsaw ? sdk::layout_of(puzzle) : "";
  if (!rater_ || regions != regions_) {
    rater_.reset();
    geometry_ = variant().layout(regions).geometry;
    regions_ = regions;
    rater_.emplace(*geometry_);
  }
  return *rater_;
}

rate::Givens Rating::givens_of(std::string_view puzzle) {
  const Variant& rules = variant();
  const int cells = rules.cell_count();
  if (std::ssize(puzzle) < cells) throw sdk::Invalid(tr("the puzzle has too few cells"));
  givens_.resize(cells);
  std::uint8_t* const givens = givens_.data();
  for (int cell = 0; cell < cells; ++cell)
    givens[cell] = static_cast<std::uint8_t>(rules.digit(puzzle[cell]) + 1);
  return givens_;
}

double Rating::wave(const sdk::Measure& request) {
  rate::Weights weights;
  for (std::size_t index = 0; index < rate::named_weights.size(); ++index) {
    const auto& [name, member] = rate::named_weights[index];
    if (request.weights[index] < 0) throw sdk::Failure(tr("the weight '{}' must not be negative", name));
    weights.*member = request.weights[index];
  }
  rate::Rater& rater = rater_for(request.puzzle);
  if (!has_marks(variant(), request.puzzle))
    return rater.score(givens_of(request.puzzle), weights, request.ceiling);
  variant().read(request.puzzle, candidates_);
  return rater.score(candidates_, weights, request.ceiling);
}

}  // namespace sudoku
