// Reads the puzzles of any board as people type them: on one line or row under row, spaced or centred, in
// either letter case, and with layers from the top or from the base.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/board.hpp"
#include "cluemill/model/formats.hpp"

namespace cluemill::io {

/// Follows the contracts of FormatsOffer's reading functions.
class TypedRows {
 public:
  /// The board must outlive it.
  explicit TypedRows(const Board& board);

  LineUse read_line(std::uint64_t number, std::string_view line, Findings& found);
  void read_end(Findings& found);

  /// Whether a line has nothing but cells and the places between them.
  bool is_row(std::string_view line) const;

 private:
  struct Row {
    std::uint64_t line;
    std::string cells;
  };

  /// The rows of the board, in the order in which they are typed.
  struct Shape {
    Shape(const Board& board, bool base_first);

    std::vector<int> cells;
    std::vector<std::size_t> widths;
    std::vector<bool> begins_layer;
    bool first_row_stands_out = false;
  };

  /// A first row that fits only the base tells that the layers go up.
  const Shape& shape_of(std::span<const Row> rows) const;
  char meaning(char typed) const { return meanings_[static_cast<unsigned char>(typed)]; }
  std::string cells_in(std::string_view text) const;
  std::string with_plain_blanks(std::string_view line) const;
  std::size_t strangers(std::string_view cells) const;
  bool is_words(std::string_view line, std::string_view cells) const;
  bool is_double_spaced() const;
  std::string_view one_line_in(std::string_view line) const;
  void read_one_line(std::uint64_t number, std::string_view text, Findings& found) const;
  void hand_on(std::span<const Row> rows, std::string_view layout, Findings& found) const;

  const Board& board_;
  std::array<char, 256> meanings_{};  // a symbol, '.', ' ' for what is no cell, or 0 for a stranger
  const Shape top_first_;
  const Shape base_first_;
  std::size_t widest_ = 0;
  std::vector<Row> held_;
};

}  // namespace cluemill::io
