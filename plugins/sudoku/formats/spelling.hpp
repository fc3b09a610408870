// How people spell the cells of a grid: their blanks, symbols, numbers and pencil marks.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../variant.hpp"

namespace sudoku::formats {

/// What was typed for each cell. An empty text is a blank.
using Cells = std::vector<std::string>;

inline bool is_digit(char character) { return character >= '0' && character <= '9'; }
inline bool is_letter(char character) { return (character | 32) >= 'a' && (character | 32) <= 'z'; }
inline bool has(std::string_view characters, char character) {
  return std::find(characters.begin(), characters.end(), character) != characters.end();
}
inline bool only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

std::string_view trim(std::string_view text, std::string_view margin = " \t");
/// The parts between separators, without the empty ones.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators);
/// All the parts between separators, trimmed and unquoted. Whatever programs write for no value is empty.
Cells fields_of(std::string_view text, char separator);
/// A cell for each character.
Cells characters_of(std::string_view text);

class Spelling {
 public:
  /// The variant must outlive it.
  explicit Spelling(const Variant& variant);

  const Variant& variant() const { return variant_; }
  /// Whether a character may stand for an empty cell.
  bool is_blank(char character) const { return role(character) == Role::blank; }
  /// How many of a text's characters no grid of this size would have in a cell.
  int strangers(std::string_view text) const;

  /// The one-line form of a whole grid. Throws sdk::Invalid.
  std::string puzzle(std::span<const std::string> cells) const;
  /// Likewise for a line that has a character for each cell.
  std::string puzzle_of_line(std::string_view line) const;
  /// Likewise for a line that has a place for each symbol of each cell.
  std::string puzzle_of_marks(std::string_view line) const;
  /// The cells, and after them the pencil marks unless the givens imply them. Throws sdk::Invalid.
  std::string with_marks(const std::string& cells, const Candidates& marks) const;
  /// "80 cells, but a 9×9 Sudoku has 81"
  Message miscount(std::size_t cells) const;

 private:
  enum class Role : unsigned char { symbol, blank, stranger };

  Role role(char character) const { return roles_[static_cast<unsigned char>(character)]; }
  std::string alphabet_of(std::string_view typed) const;
  std::string read_symbols(std::string_view typed) const;
  std::string read_numbers(std::span<const std::string> cells) const;
  std::string read_marks(std::span<const std::string> cells) const;
  [[noreturn]] void refuse(int cell, std::string_view typed, std::string_view symbols) const;

  const Variant& variant_;
  bool guesses_;  // Above 9×9 there are several alphabets in use, unless the type names its own.
  std::array<Role, 256> roles_{};
};

}  // namespace sudoku::formats
