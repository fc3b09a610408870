// The kind and size of Sudoku that a text is for, and the way from what it holds to the one-line form.
#pragma once

#include <cluemill/sdk/formats.hpp>
#include <cluemill/sdk/regions.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "../variant.hpp"

namespace sudoku::formats {

/// The side of a square of so many cells, or 0 where no Sudoku has it.
int side_of(std::size_t cells);

struct Shape {
  Kind kind = Kind::plain;
  int size = 9;
  int box_rows = 0;  ///< 0 where the text does not say.
  std::optional<bool> diagonals{};

  /// Throws sdk::Invalid, naming the right type, where no parameters would give the variant this shape.
  void require_rules_of(const Variant& variant) const;
  /// Those that the variant lacks, a "key=value" on each line. Throws likewise.
  std::string parameters_for(const Variant& variant) const;
};

/// A text in an exact form, and where its puzzle goes.
struct Source {
  const Variant& variant;
  std::uint64_t line;
  std::string_view text;
  const sdk::Found& found;

  /// The first field that holds a mark, or an empty text. An id or a rating may stand beside it.
  std::string_view field_with(std::string_view mark) const;

  /// `read()` gives the one-line form, and is called only where the variant has the shape. Throws
  /// sdk::Invalid.
  template <class Read>
  void hand_on(const Shape& shape, Read read) const {
    if (const std::string parameters = shape.parameters_for(variant); parameters.empty())
      found.puzzle(line, read());
    else
      found.puzzle_under(line, text, parameters);
  }
};

/// The cells, from a number for each that is 0 for none. Throws sdk::Invalid.
std::string cells_from(const Variant& variant, std::span<const int> numbers);
/// What follows the cells of a killer, from its ':' on. A sum of 0 is for cells in no cage.
std::string cages_from(const sdk::Regions& cages, std::span<const int> sums);
/// Whether each region has as many cells as there are regions.
inline bool is_jigsaw(const sdk::Regions& regions) {
  return regions.count_sized(regions.columns(), regions.columns()) == regions.count();
}

}  // namespace sudoku::formats
