// One thread's access to a puzzle type: its own instance of the plugin, and what the host lends to it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/board.hpp"
#include "cluemill/model/offers.hpp"
#include "cluemill/model/type.hpp"
#include "cluemill/support/budget.hpp"
#include "cluemill/support/message.hpp"
#include "cluemill/support/random.hpp"

namespace cluemill {

namespace constraints {
class Deducer;
class Source;
}  // namespace constraints

class FormatsOffer;

class GenomeOffer;

class GridOffer;

class RecordsOffer;

class RulebookOffer;

class SceneOffer;

class StepsOffer;

/// How a player fills the board.
enum class Play {
  digits,   ///< Writes one of several symbols in a cell, and keeps pencil marks.
  shading,  ///< Puts the one symbol in a cell, or crosses the cell out.
  pieces    ///< Puts down whole pieces, one for each symbol.
};

/// What the plugin offers; null where it does not.
struct Offers {
  std::shared_ptr<FormatsOffer> formats;
  std::shared_ptr<GenomeOffer> genome;
  std::shared_ptr<LayoutOffer> layout;
  std::shared_ptr<MetricOffer> metric;
  std::shared_ptr<RulesOffer> rules;
  std::shared_ptr<SceneOffer> scene;
  std::shared_ptr<SolverOffer> solver;
  std::shared_ptr<StepsOffer> steps;
  std::shared_ptr<TechniquesOffer> techniques;
  std::optional<Play> play{};
  std::shared_ptr<GridOffer> grid{};
  std::shared_ptr<RecordsOffer> records{};
  std::shared_ptr<constraints::Source> constraints{};  ///< Where there are any, `rules` is made from them.
  std::shared_ptr<RulebookOffer> rulebook{};
};

class Workspace {
 public:
  /// The type must outlive the workspace.
  explicit Workspace(const PuzzleType& of_type, double timeout_seconds = 0,
                     Language spoken = Language::english);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  /// Where puzzles bring their own size, makes `board` that of a layout; an empty one has the type's own.
  /// Throws BadPuzzle on a bad layout.
  void resize(std::string_view layout);
  /// resize() for a puzzle, which must then fit the board.
  void admit(std::string_view puzzle);
  /// The rules under a layout. The latest is kept, so asking again is free. Throws Error where the type has
  /// no model, and BadPuzzle on a bad layout.
  std::shared_ptr<const Model> model(std::string_view layout);
  /// A puzzle as exact cover. Throws BadPuzzle where it is malformed; its givens may clash.
  Problem problem(std::string_view puzzle);
  /// As the plugin declares it, or else as its rules suggest.
  Play play();

  const PuzzleType& type;
  Budget budget;
  Random random;
  Language language;
  Board board;
  Offers offers;
  std::shared_ptr<constraints::Deducer> deducer;  ///< The ladder's memory; made when first needed.
  std::vector<Message> remarks;                   ///< The plugin's, on the puzzle that it is reading.

 private:
  std::shared_ptr<const Model> bare_model_;
  std::shared_ptr<const Model> latest_model_;
  std::string latest_layout_;
  std::optional<Play> play_;
};

}  // namespace cluemill
