// A packing puzzle as its type file describes it: the holes, the pieces, and every way to lay a piece down.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace pyramid {

/// Neighbours in a layer are 2 apart, so that a layer can sit in the hollows of the one below.
struct Point {
  int x = 0;
  int y = 0;
  int z = 0;

  friend auto operator<=>(const Point&, const Point&) = default;
};

struct Hole {
  int position;  ///< In the one-line form.
  int layer;
  int row;
  int column;
  Point point;
};

struct Bead {
  int row;
  int column;
  int layer = 0;
};

struct Piece {
  char letter;
  std::vector<Bead> beads;
  std::uint32_t colour;  ///< 0xRRGGBB
  bool one_sided;        ///< It may be turned, but not flipped.

  /// It has several layers, so a turn may not give its mirror image.
  bool solid() const { return beads.front().layer != beads.back().layer; }
};

struct Placement {
  int piece;
  int orientation;         ///< Counted over all pieces; placements that share one differ only by a shift.
  std::vector<int> holes;  ///< Rising.
};

struct Description {
  std::string board;   ///< '.' is a hole and '#' a gap; '/' ends a row and "//" a layer.
  bool nested = true;  ///< A layer lies in the hollows of the next, and not straight above it.
  std::map<std::string, std::string>
      shapes{};  ///< By letter: rows of '#' and '.', joined by '/', and layers by "//".
  std::map<std::string, std::string> colours{};  ///< By letter: "#rrggbb".
  std::string one_sided{};                       ///< Letters.
};

class Kit {
 public:
  static constexpr int most_holes = 1000;

  /// Throws sdk::Invalid where the description makes no puzzle.
  explicit Kit(const Description& description);

  const std::string& blank() const { return blank_; }
  const std::string& letters() const { return letters_; }
  const std::vector<Hole>& holes() const { return holes_; }
  const std::vector<Piece>& pieces() const { return pieces_; }
  /// Piece by piece.
  const std::vector<Placement>& placements() const { return placements_; }
  int orientation_count() const { return orientation_count_; }
  int layer_count() const { return holes_.back().layer + 1; }

  /// The turns and flips that map the board and its placements onto themselves, the identity included: each
  /// gives every hole's image.
  std::vector<std::vector<int>> symmetries() const;
  /// "r5c2", or "l3r1c2" where there are layers.
  std::string hole_name(int hole) const;

 private:
  void read_board();
  void read_pieces(const Description& description);
  void lay_pieces();
  void lay(int piece, const std::vector<Point>& shape);
  bool keeps_placements(const std::vector<int>& mapping) const;
  /// -1 where there is none.
  int hole_at(Point point) const;

  std::string blank_;
  std::string letters_;
  std::vector<Hole> holes_;
  bool nested_;
  std::vector<std::vector<std::vector<int>>> grid_;  // by layer, row and column: a hole, or -1
  std::vector<Piece> pieces_;
  std::vector<Placement> placements_;
  int orientation_count_ = 0;
};

}  // namespace pyramid
