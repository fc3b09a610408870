// Killer cages for the generator.
#pragma once

#include <cluemill/sdk/layout.hpp>
#include <cluemill/sdk/regions.hpp>

#include "../killer/player.hpp"

namespace sudoku {

class CageLayouts : public Part {
 public:
  explicit CageLayouts(Variant& variant) : Part(variant), player_(variant.geometry()) {}

  std::optional<std::string> propose(sdk::Call& call, std::string_view solution) const;
  /// With a rival, it makes changes that leave less open to the techniques of `ladder`.
  std::optional<std::string> perturb(sdk::Call& call, std::string_view solution, std::string_view layout,
                                     std::string_view rival, std::span<const int> ladder);
  std::vector<sdk::Field> fields(std::string_view layout) const;

 private:
  /// The candidates that the ladder leaves; `player_` then shows where they are.
  int doubts(sdk::Call& call, std::vector<Cage> cages, std::span<const int> ladder);

  killer::Player player_;
};

}  // namespace sudoku
