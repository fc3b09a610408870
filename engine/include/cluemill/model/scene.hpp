// A puzzle as a drawing in cell units. The SDK's scene table states the full contract.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

struct Point {
  double x = 0;
  double y = 0;
};

struct Shape {
  enum Form : std::uint8_t { polygon, line, circle, text };
  enum Style : std::uint8_t {
    cell_place,
    shaded,
    thin,
    thick,
    cage,
    label,
    sign,
    given,
    answer,
    solid,
    reversed,
    unseen_place,
    entry,
    pale = entry + 3,  // Two of the SDK's styles become others.
    dark,
    white,
    badge,
    typed,
    key
  };

  Form form = polygon;
  Style style = thin;
  std::vector<Point> points{};
  double size = 0;  ///< A circle's radius, the height of a font, or the width of a pale, dark or white line.
  std::string words{};
  int cell = -1;
  int item = -1;
  int option = -1;
  bool doubled = false;  ///< Of an entry's line.
};

/// How a symbol shows in a cell.
struct Look {
  std::string glyph;
  std::uint32_t colour = 0;    ///< Of a piece: 0xRRGGBB.
  std::vector<Point> beads{};  ///< Empty unless the symbol is a piece.

  bool piece() const { return !beads.empty(); }
};

struct Scene {
  std::vector<Shape> shapes;
  std::vector<int> places;  ///< For each cell, the shape that holds it.
  std::vector<Look> looks;  ///< For each symbol.
  std::vector<Mark> notes;  ///< Pencil marks that are part of the puzzle.

  /// No shapes yet, and each symbol looks like its character.
  explicit Scene(const Board& board);

  /// The middle of a cell.
  Point centre(int cell) const;
  bool has_pieces() const;
};

class SceneOffer : public Offer {
 public:
  virtual std::optional<Scene> draw(std::string_view puzzle, std::string_view solution) = 0;
};

/// The plugin's drawing or, where it has none, the board as a plain grid with its layers side by side.
/// Throws BadPuzzle where the puzzle is malformed.
Scene scene_of(Workspace& workspace, std::string_view puzzle, std::string_view solution = "");

}  // namespace cluemill
