#include "writers.hpp"

#include <algorithm>

#include "solo.hpp"

namespace sudoku::formats {
namespace {

std::string write_grid(const Geometry& geometry, std::string_view puzzle, bool framed) {
  const int size = geometry.size();
  std::string text;
  for (int row = 0; row < size; ++row) {
    if (framed && row > 0 && row % geometry.box_rows() == 0)
      text.append(size + geometry.box_rows() - 1, '-') += '\n';
    for (int column = 0; column < size; ++column) {
      if (framed && column > 0 && column % geometry.box_columns() == 0) text += '|';
      text += puzzle[row * size + column];
    }
    text += '\n';
  }
  return text;
}

/// A zero could be taken for a symbol anywhere but among the digits 1 to 9.
std::string with_zeros(const Variant& variant, std::string_view puzzle) {
  std::string line(puzzle);
  if (variant.size() <= 9 && variant.digit('0') < 0) std::replace(line.begin(), line.end(), '.', '0');
  return line;
}

}  // namespace

std::vector<std::string> formats_for(const Variant& variant) {
  if (variant.kind() != Kind::plain) return {"solo"};
  if (!variant.standard()) return {"sdk", "sdm", "ss", "solo"};
  return {"sdk", "sdm", "ss", "opensudoku", "solo"};
}

std::string write_part(Variant& variant, std::string_view format, sdk::FilePart part,
                       std::string_view puzzle) {
  const bool xml = format == "opensudoku";
  const bool grid = format == "sdk" || format == "ss";
  if (part == sdk::FilePart::head)
    return xml ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n" : "";
  if (part == sdk::FilePart::tail) return xml ? "</opensudoku>\n" : "";
  if (part == sdk::FilePart::between) return grid ? "\n" : "";

  if (variant.kind() == Kind::plain && !sdk::layout_of(puzzle).empty())
    throw sdk::Invalid(
        tr("{} cannot hold pencil marks, which are clues here; use line, jsonl or csv", format));
  if (grid) return write_grid(variant.geometry(), puzzle, format == "ss");
  if (xml) return "  <game data=\"" + with_zeros(variant, puzzle) + "\" />\n";
  return (format == "solo" ? write_solo(variant, puzzle) : with_zeros(variant, puzzle)) + '\n';
}

}  // namespace sudoku::formats
