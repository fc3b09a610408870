// The cells of a type and its one-line form: `cells`, or `cells:layout`.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/model.hpp"

namespace cluemill {

inline std::string_view cells_of(std::string_view puzzle) { return puzzle.substr(0, puzzle.find(':')); }

inline std::string_view layout_of(std::string_view puzzle) {
  const std::size_t colon = puzzle.find(':');
  return colon == std::string_view::npos ? std::string_view() : puzzle.substr(colon + 1);
}

struct Cell {
  int position;  ///< In the one-line form.
  int layer;
  int row;
  int column;
};

class Board {
 public:
  /// No cells: puzzles and solutions are free text.
  Board() = default;
  /// `blank` has a '.' for each cell; '/' ends a row and "//" a layer, or else rows have `columns` cells.
  /// Any other character keeps a place that is not a cell. Throws Error where these make no board.
  Board(std::string blank, std::string symbols, int columns);
  /// A cell for each name, where they do not all stand in rows and columns: some are edges or vertices.
  Board(std::vector<std::string> names, std::string symbols);

  bool empty() const { return cells_.empty(); }
  const std::string& blank() const { return blank_; }
  const std::string& symbols() const { return symbols_; }
  const std::vector<Cell>& cells() const { return cells_; }
  int cell_count() const { return static_cast<int>(cells_.size()); }
  int layers() const { return layers_; }
  int rows() const { return rows_; }
  int columns() const { return columns_; }

  /// The index of a symbol, or -1.
  int symbol_of(char character) const { return symbol_of_[static_cast<unsigned char>(character)] - 1; }
  /// The symbol that a puzzle or solution has in a cell, or -1.
  int symbol_at(std::string_view text, int cell) const { return symbol_of(text[cells_[cell].position]); }

  /// "r5c2", or "l3r1c2" where there are layers, or the name that it was given.
  std::string cell_name(int cell) const;

  /// Whether the part before any ':' is `blank` with symbols over some dots.
  bool fits(std::string_view puzzle) const;
  /// Throws BadPuzzle with the cause unless it fits.
  void check(std::string_view puzzle) const;

  /// The cells with the marks of these options on them.
  std::string write(const Model& model, std::span<const int> options) const;
  /// The options whose marks the givens spell out. Throws BadPuzzle on givens that spell out none.
  std::vector<int> read(const Model& model, std::string_view puzzle) const;

  /// An item as explanations speak of it: "the 7 of row 5".
  std::string item_name(const Model& model, int item, Language language) const;
  /// An option likewise: "7 in r5c2", or "A on r1c1 r2c1 r2c2".
  std::string option_name(const Model& model, int option, Language language) const;

 private:
  std::string blank_;
  std::string symbols_;
  std::vector<Cell> cells_;
  std::vector<std::string> names_;
  std::array<std::uint8_t, 256> symbol_of_{};  // the index plus 1
  int layers_ = 0;
  int rows_ = 0;
  int columns_ = 0;
};

}  // namespace cluemill
