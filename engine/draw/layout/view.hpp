// What a figure shows, whatever the medium: its scene, and what stands in each cell.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "cluemill/draw/figure.hpp"
#include "cluemill/model/scene.hpp"

namespace cluemill::draw {

struct Box {
  double left = std::numeric_limits<double>::infinity();
  double top = left;
  double right = -left;
  double bottom = -left;

  double width() const { return right - left; }
  double height() const { return bottom - top; }
  double middle() const { return (left + right) / 2; }
  Box inset(double by) const { return {left + by, top + by, right - by, bottom - by}; }
  /// Grows to hold a point and what lies within `reach` of it.
  void add(Point point, double reach = 0) {
    left = std::min(left, point.x - reach);
    top = std::min(top, point.y - reach);
    right = std::max(right, point.x + reach);
    bottom = std::max(bottom, point.y + reach);
  }
};

Box box_around(const std::vector<Point>& points, double reach = 0);

struct Candidate {
  enum Role : std::uint8_t { plain, reason, removed };

  int symbol = 0;
  Role role = plain;
};

struct Content {
  enum Role : std::uint8_t { given, answer, placed };

  int symbol = -1;
  Role role = given;
  std::vector<Candidate> candidates{};
  bool focus = false;  ///< The step's reason turns on this cell.
  bool shaded = false;
  bool wall = false;
  bool drawn = false;     ///< A shape of the scene stands for its symbol.
  bool numbered = false;  ///< It shows a clue, which a cross would seem to strike out.
  bool covered = false;   ///< Its symbol is an area of ink, on which a clue must be white.
  bool second = false;    ///< It doubles a line.

  bool has(Candidate::Role wanted) const {
    return std::ranges::any_of(candidates, [&](Candidate one) { return one.role == wanted; });
  }
};

struct View {
  Scene scene;
  std::vector<Content> cells{};
  std::vector<int> pieces_left{};  ///< Symbols.
  bool has_doubles = false;        ///< Some line can be a double one.
  std::vector<int> focus_items{};
  std::vector<Shape> axes{};  ///< The numbers of the rows and columns, by which a step's text names cells.
  bool is_answer = false;
  bool is_step = false;
  Play play = Play::digits;
};

/// As the plugin declares it, except that pieces to which the scene gives no shape are written cell by cell.
Play play_on(Workspace& workspace, const Scene& scene);

/// The figure's answer, or else its step, or else its puzzle.
View view_of(Workspace& workspace, const Figure& figure, bool answer);

/// In words, for a page of these figures.
std::string rules_for(Workspace& workspace, std::span<const Figure> figures, Language language);

/// Tells the cells what the scene's shapes say of them.
void note_shapes(View& view);

/// A piece's beads from (0, 0), turned so that it is no taller than it is wide.
std::vector<Point> lying_flat(const Look& piece);

/// From 0 to 255.
inline int brightness(std::uint32_t colour) {
  return static_cast<int>(299 * (colour >> 16) + 587 * (colour >> 8 & 0xff) + 114 * (colour & 0xff)) / 1000;
}
/// Whether white letters read better than black ones on a colour.
inline bool is_dark(std::uint32_t colour) { return brightness(colour) < 128; }

}  // namespace cluemill::draw
