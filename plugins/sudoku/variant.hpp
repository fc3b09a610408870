// Which Sudoku a type file asks for, and what a puzzle's text means under it.
//
// After the cells, a puzzle may have ':' and a layout:
//   plain   pencil marks: for each cell, each symbol or a '.' where it is ruled out
//   jigsaw  a letter for each cell, the same within a region
//   killer  the cages likewise, then ':' and their sums in the order of their first cells, joined by '+';
//           cells with a sum of 0 are in no cage
#pragma once

#include <cluemill/sdk/board.hpp>
#include <cluemill/sdk/parameters.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry.hpp"
#include "messages.hpp"

namespace sudoku {

inline constexpr int smallest_size = 4;
/// Beyond this, random regions hardly ever have a grid, and a cage has too many sets of digits.
inline constexpr int largest_with_layout = 12;

/// The height of the boxes that are nearest to squares; 1 where there are none.
int squarest_box_rows(int size);

enum class Kind { plain, jigsaw, killer };

struct Cage {
  std::vector<int> cells;
  int sum = 0;  ///< Of the digits as players see them, from 1.
};

struct CageShapes {
  int smallest = 0;
  int largest = 0;
  bool symmetric = false;  ///< A half turn of the grid takes cages to cages.
};

struct Layout {
  Geometry geometry;
  std::vector<Cage> cages{};
  Candidates marks{};  ///< Empty where the puzzle has no pencil marks.
};

class Variant {
 public:
  Variant(const sdk::Parameters& parameters, Kind kind);

  Kind kind() const { return kind_; }
  int size() const { return bare_.geometry.size(); }
  int cell_count() const { return bare_.geometry.cell_count(); }
  const std::string& symbols() const { return symbols_; }
  /// The digit, from 0, that a character stands for, or -1.
  int digit(char symbol) const { return digits_[static_cast<unsigned char>(symbol)]; }
  /// Classic 9×9, written with 1 to 9. A puzzle of just 81 characters then needs no further reading.
  bool standard() const { return standard_; }
  bool names_box_rows() const { return names_box_rows_; }
  /// Of a killer that is generated; one that is read may have any.
  const CageShapes& cage_shapes() const { return cage_shapes_; }

  /// The geometry where there is no layout.
  const Geometry& geometry() const { return bare_.geometry; }
  /// Reads the text after ':'. The latest is kept, so asking again is free; the reference holds until another
  /// is asked for. Throws sdk::Invalid.
  const Layout& layout(std::string_view text);
  const Layout& layout_of(std::string_view puzzle) { return layout(sdk::layout_of(puzzle)); }
  /// Each given as one digit, and each other cell as its pencil marks or all digits. Nothing is propagated.
  void read(std::string_view puzzle, Candidates& candidates);

  // The numbering of the model. A killer's cages add items and options after these.
  int option(int cell, int digit) const { return cell * size() + digit; }
  static int cell_item(int cell) { return cell; }
  int unit_item(int unit, int digit) const { return cell_count() + unit * size() + digit; }

 private:
  Layout parse(std::string_view text) const;

  Kind kind_;
  Layout bare_;
  std::string symbols_;
  std::array<signed char, 256> digits_{};
  CageShapes cage_shapes_;
  bool standard_;
  bool names_box_rows_;
  std::string latest_text_;
  std::optional<Layout> latest_;
};

/// A base for each part of the plugin's struct: plugin.cpp joins the parts by inheritance.
class Part {
 public:
  explicit Part(Variant& variant) : variant_(&variant) {}

 protected:
  Variant& variant() const { return *variant_; }

 private:
  Variant* variant_;
};

}  // namespace sudoku
