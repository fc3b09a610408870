#include "other_size.hpp"

#include <cluemill/sdk/tokens.hpp>

#include <algorithm>

#include "rows.hpp"

namespace sudoku::formats {
namespace {

bool is_blank(std::string_view cell) { return only(cell, "._-*0x?") || cell == "-1"; }

/// Whether every cell could stand in a grid of this size, and no symbol repeats in a row or column.
bool is_sound(int size, const Cells& cells) {
  const std::string symbols = size <= 9 ? sdk::digits(size) : "123456789" + sdk::digits(size);
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    const std::string& text = cells[cell];
    if (is_blank(text)) continue;
    const bool number = size > 9 && sdk::whole_number(text).value_or(size + 1) <= size;
    if (!number && !only(text, symbols)) return false;
    for (int other = 0; other < cell && (number || text.size() == 1); ++other)
      if ((other / size == cell / size || other % size == cell % size) && cells[other] == text) return false;
  }
  return true;
}

/// A larger grid must show a symbol that the type's own lacks, or it may be that one with margins.
bool is_whole_puzzle(const Variant& variant, int size, const Cells& cells) {
  const auto is_new = [&](const std::string& cell) {
    return !is_blank(cell) &&
           (size < variant.size() || variant.size() > 9 || !only(cell, sdk::digits(variant.size())));
  };
  return std::ranges::any_of(cells, is_new) && is_sound(size, cells);
}

Cells cells_in(std::string_view line) {
  for (const char separator : {',', ';', '\t'})
    if (std::ranges::count(line, separator) >= smallest_size - 1) return fields_of(line, separator);
  const std::vector<std::string_view> words = words_of(line, " \t|![]{}");
  const bool even =
      std::ranges::all_of(words, [&](std::string_view word) { return word.size() == words[0].size(); });
  if (!even && std::ssize(words) >= smallest_size) return {words.begin(), words.end()};
  std::string joined;
  for (const std::string_view word : words) joined += word;
  return characters_of(joined);
}

}  // namespace

int other_size_of(const Variant& variant, std::string_view line) {
  const std::vector<std::string_view> fields = words_of(line, " \t,;|\"");
  const auto is_own = [&](std::string_view field) {
    const auto length = std::ssize(sdk::cells_of(field));
    return length == variant.cell_count() || length == variant.size();
  };
  if (std::ranges::any_of(fields, is_own)) return 0;
  for (const std::string_view field : fields) {
    const std::string_view cells = sdk::cells_of(field);
    const int size = side_of(cells.size());
    const bool laid_out =
        variant.kind() != Kind::plain && sdk::cells_of(sdk::layout_of(field)).size() == cells.size();
    // Beside a puzzle that is cut short, sixteen digits are more likely its id.
    const bool alone = size > smallest_size || field.data() == fields[0].data();
    if (size > 0 && (laid_out || (alone && squarest_box_rows(size) > 1 &&
                                  is_whole_puzzle(variant, size, characters_of(cells)))))
      return size;
  }
  return 0;
}

bool OtherGrid::take(std::uint64_t number, std::string_view line) {
  if (trim(line).empty() || is_rule(trim(line), holding() ? size_ : variant_.size())) {
    // One such line may follow each band.
    if (!holding() || after_gap_ || (band_ == 0 ? size_ % rows() : rows() % band_) != 0) return false;
    if (band_ == 0) band_ = rows();
    after_gap_ = true;
    lines_.emplace_back(number, line);
    return true;
  }
  if (band_ > 0 && rows() % band_ == 0 && !after_gap_) return false;
  const Cells row = cells_in(line);
  const int size = static_cast<int>(std::min<std::size_t>(row.size(), max_size + 1));
  // With one more cell, it is a row of the type's own after its label.
  const bool other = size != variant_.size() && size != variant_.size() + 1 &&
                     size != variant_.cell_count() && size <= max_size && squarest_box_rows(size) > 1;
  if (!(holding() ? size == size_ : other) || !is_sound(size, row)) return false;
  Cells cells = cells_;
  cells.insert(cells.end(), row.begin(), row.end());
  if (std::ssize(cells) == size * size && !is_whole_puzzle(variant_, size, cells)) return false;
  size_ = size;
  cells_ = std::move(cells);
  after_gap_ = false;
  lines_.emplace_back(number, line);
  return true;
}

Lines OtherGrid::release() {
  cells_.clear();
  band_ = 0;
  after_gap_ = false;
  return std::exchange(lines_, {});
}

}  // namespace sudoku::formats
