// Checks a type's metrics against real times or labels, refits its score, and cuts new levels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/type.hpp"
#include "cluemill/tasks/statistics.hpp"

namespace cluemill {

struct CalibrateRequest {
  /// A table of puzzles. Without `column`, any file of puzzles; if empty, a sample is generated.
  std::string data{};
  std::string column{};              ///< Of times or labels; more is harder.
  std::vector<std::string> order{};  ///< The labels, easiest first. May be empty.
  /// Each is measured on every puzzle. None means all that apply, the slow ones on a sample.
  std::vector<std::string> metrics{};
  bool fit = false;
  int levels = 0;          ///< How many to cut; 0 keeps the type's.
  std::uint64_t seed = 0;  ///< For a generated sample.
  int threads = 0;         ///< 0 for all cores. Never changes the result.
  double timeout = 0;      ///< Seconds for one puzzle; 0 for none.
  /// May be empty. Hears of each row that is left out, anything assumed, and levels that barely differ.
  std::function<void(const std::string&)> warn{};
  /// May be empty. As `warn`, for any language.
  std::function<void(const Message&)> notify{};
};

struct MetricAgreement {
  std::string metric;  ///< Or "score", or "level".
  std::size_t puzzles = 0;
  Agreement agreement{};
};

/// The type's levels against the data's labels, or against bands of its numbers.
struct LevelTable {
  std::vector<std::string> labels;
  std::vector<std::vector<std::size_t>> counts;  ///< By label, then level.
  /// The share of puzzles whose level is their label, where the labels name or number the levels.
  std::optional<double> matching;
  std::vector<Message> titles{};  ///< The labels, for any language.
};

struct Fit {
  struct Change {
    std::string weight;
    double before;
    double after;
  };
  std::vector<Change> weights;
  int folds = 0;
  std::size_t puzzles = 0;
  // Spearman's correlation on all those puzzles.
  double before = 0;
  double after = 0;
  // Its mean over the folds, where each is scored with weights fitted to the others.
  double held_out_before = 0;
  double held_out_after = 0;
};

struct Calibration {
  // The puzzles that were used, under the type as it was given.
  std::vector<double> scores;
  std::vector<double> targets;      ///< Empty without a column. A label counts as its place, from 0.
  std::vector<std::string> labels;  ///< Empty where the column holds numbers.
  std::string column;
  std::size_t left_out = 0;

  std::vector<MetricAgreement> agreements;
  LevelTable table;
  std::optional<Fit> fit;
  /// The new type's levels: cut afresh, or moved with the fitted score. Empty where there is no new type.
  std::vector<Level> levels;
};

/// Throws Error on a request that makes no sense, or data that cannot answer it.
Calibration calibrate(const PuzzleType& type, const CalibrateRequest& request);

/// `format` is "text", "jsonl", "csv" or "svg". Records are the same in every language.
std::string calibration_report(const PuzzleType& type, const Calibration& calibration,
                               std::string_view format, Language language = Language::english,
                               Spelling spelling = nullptr);

/// A type file that stands alone: the type with the calibration's weights and levels, and without aliases.
/// It reads the type's file again, to keep its comments and layout.
std::string calibrated_type_file(const PuzzleType& type, const Calibration& calibration);

}  // namespace cluemill
