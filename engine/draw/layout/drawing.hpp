// A view in ink, at any size.
#pragma once

#include <vector>

#include "page.hpp"
#include "view.hpp"

namespace cluemill::draw {

/// How far a small text may grow to reach the least size, before it would crowd its neighbours.
inline constexpr double text_growth = 1.3;

/// How heavily a drawing is inked.
struct Weights {
  double least_text = smallest_text;
  double thin_line = 0;  ///< As in Design.
  double thick_line = 0;
  /// For weak eyes. Symbols are bold, but in a step. Thin lines will be black, so the others are heavier.
  bool bold = false;
};

/// From cell units to the page.
struct Scale {
  Point origin;
  double unit = 1;  ///< The side of a cell, in points.
  Weights weights{};

  Point operator()(Point point) const { return {origin.x + point.x * unit, origin.y + point.y * unit}; }
  Font font(double height, bool bold = false) const {
    return {std::max(height * unit, weights.least_text), bold, Face::digits};
  }
  double line(double width) const { return std::max(width * unit, thinnest_line); }
  // A weight that is asked for holds as far as the cells have room for it.
  double thin() const { return weights.thin_line > 0 ? std::min(weights.thin_line, line(0.06)) : line(0.02); }
  double thick() const {
    const double usual = std::max(weights.bold ? 2.3 : 1.5, line(0.072));
    return weights.thick_line > 0 ? std::min(weights.thick_line, std::max(usual, line(0.13))) : usual;
  }
};

/// The room that one drawing needs, or each of several.
struct Extent {
  double width = 0;  ///< In cell units.
  double height = 0;
  double finest_text = 1;  ///< In cell units: as far as the smallest text that must be there may grow.
  double roomy_unit = 0;   ///< In points: enough to write or lay pieces in.

  double least_unit(double least_text) const { return least_text / finest_text; }
  double largest_unit(double across, double down) const { return std::min(across / width, down / height); }
  void add(const Extent& other) {
    *this = {std::max(width, other.width), std::max(height, other.height),
             std::min(finest_text, other.finest_text), std::max(roomy_unit, other.roomy_unit)};
  }
};

class Drawing {
 public:
  explicit Drawing(View view);

  const Extent& extent() const { return extent_; }
  bool labelled() const { return labelled_; }
  /// The scale that puts its top left corner at `corner`.
  Scale at(Point corner, double unit, const Weights& weights = {}) const;
  void paint(Page& page, const Scale& scale) const;
  /// Only the scene: what lies over the tints of the cells and under their symbols.
  void paint_scene(Page& page, const Scale& scale) const;
  void paint_shading(Page& page, const Scale& scale) const;

 private:
  /// How a cell's candidates are set out.
  struct Slots {
    int columns = 1;
    int rows = 1;
    bool packed = false;  // in order, rather than each symbol in a place of its own
    double top = -0.44;   // from the middle of the cell
    double reach = 0.42;  // from the middle, to the other three sides
    double font = 0;
  };

  void keep_clues_apart();
  void arrange_candidates();
  void arrange_pieces_left();
  void measure();
  bool shows_labels(const Scale& scale) const;
  Colour tint_of(int cell) const;
  void paint_entries(Page& page, const Scale& scale, Shape::Form form) const;
  void paint_labels(Page& page, const Scale& scale) const;
  void paint_symbol(Page& page, const Scale& scale, int cell) const;
  void paint_candidates(Page& page, const Scale& scale, int cell) const;
  void paint_pieces(Page& page, const Scale& scale) const;

  View view_;
  bool labelled_ = false;  // some cells have a label in the corner
  Slots slots_;
  double finest_label_ = unbounded;   // the height of its font
  std::vector<Point> piece_corners_;  // of the pieces left
  Box box_;
  Extent extent_;
};

/// The colour of a piece's outline.
inline Colour darker(Colour colour) { return (colour >> 1 & 0x7f7f7f) + (colour >> 4 & 0x0f0f0f); }

/// Joined beads of one colour, each with the piece's letter. `pitch` is the distance between neighbours.
void paint_piece(Page& page, const Look& look, const std::vector<Point>& beads, double pitch, Font font);

}  // namespace cluemill::draw
