// The Sudoku plugin: its parts joined into three families.
#include <cluemill/sdk/plugin.hpp>

#include "formats/extension.hpp"
#include "genome.hpp"
#include "killer/logic.hpp"
#include "killer/short_cuts.hpp"
#include "layouts/cages.hpp"
#include "layouts/jigsaw.hpp"
#include "rate/rating.hpp"
#include "rules.hpp"
#include "scene.hpp"
#include "solve/extension.hpp"
#include "techniques/extension.hpp"

namespace sudoku {
namespace {

/// A base of its own, so that it is made before the parts that refer to it.
struct Shared {
  Variant shared;
};

template <class... Parts>
struct Joined : Shared, sdk::Played<sdk::Play::digits>, Parts... {
  Joined(const sdk::Parameters& parameters, Kind kind) : Shared{{parameters, kind}}, Parts(shared)... {}
};

template <class... More>
using Family = Joined<Rules,    //
                      Drawing,  //
                      Formats,  //
                      Genes,    //
                      Solving,  //
                      Techniques, Rating, More...>;

struct Plain : Family<> {
  static constexpr const char* family_name = "sudoku";
  explicit Plain(const sdk::Parameters& parameters) : Joined(parameters, Kind::plain) {}
};

struct Jigsaw : Family<RegionLayouts> {
  static constexpr const char* family_name = "jigsaw";
  explicit Jigsaw(const sdk::Parameters& parameters) : Joined(parameters, Kind::jigsaw) {}
};

/// Its techniques are Sudoku's, and then those of the cages.
struct Killer : Family<CageLayouts, CageLogic, CageShortCuts> {
  static constexpr const char* family_name = "killer";
  explicit Killer(const sdk::Parameters& parameters) : Joined(parameters, Kind::killer) {}

  static std::span<const sdk::Technique> techniques() {
    static const std::vector<sdk::Technique> table = [] {
      std::vector<sdk::Technique> all;
      for (const auto part : {Techniques::techniques(), CageLogic::techniques()})
        all.insert(all.end(), part.begin(), part.end());
      return all;
    }();
    return table;
  }

  std::optional<sdk::Step> find(sdk::Call& call, int technique, const sdk::Position& position) {
    const int of_cages = technique - static_cast<int>(Techniques::techniques().size());
    return of_cages < 0 ? Techniques::find(call, technique, position)
                        : CageLogic::find(call, of_cages, position);
  }

  std::optional<std::string> propose(sdk::Call& call, std::string_view solution) {
    forget_climb();
    return CageLayouts::propose(call, solution);
  }

  std::optional<std::string> perturb(sdk::Call& call, std::string_view solution, std::string_view layout,
                                     std::string_view rival) {
    return CageLayouts::perturb(call, solution, layout, rival, ladder_for(layout));
  }

  using CageShortCuts::climb;
  using CageShortCuts::count;
  using CageShortCuts::measure;
  using CageShortCuts::metrics;
};

}  // namespace
}  // namespace sudoku

CLUEMILL_PLUGIN(sudoku::Plain, sudoku::Jigsaw, sudoku::Killer)
