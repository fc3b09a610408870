#include "one_line.hpp"

#include <algorithm>
#include <optional>

#include "shape.hpp"

namespace sudoku::formats {
namespace {

constexpr std::string_view between_fields = " \t,;|\"'=&()[]<>:";
constexpr std::string_view between_cells = " \t,;|\"'()[]/+";

bool is_mostly_cells(const Spelling& spelling, std::string_view text) {
  return spelling.strangers(text) * 5 <= std::ssize(text);
}

/// The fields that are long enough to be meant as a whole puzzle.
std::vector<std::string_view> long_fields(const Spelling& spelling, std::string_view line) {
  std::vector<std::string_view> fields = words_of(line, between_fields);
  std::erase_if(fields, [&](std::string_view field) {
    return std::ssize(field) <= 2 * spelling.variant().size() || !is_mostly_cells(spelling, field);
  });
  return fields;
}

/// The cells of a line that has them apart, or in groups of one length. A puzzle that lacks a cell must not
/// borrow it from the number beside it.
std::optional<Cells> spread_cells(const Spelling& spelling, std::string_view line) {
  const int needed = spelling.variant().cell_count();
  for (const char separator : {',', ';', '\t'})
    if (std::count(line.begin(), line.end(), separator) + 1 == needed) return fields_of(line, separator);
  const std::vector<std::string_view> groups = words_of(line, between_cells);
  std::string joined;
  for (const std::string_view group : groups) joined += group;
  if (!is_mostly_cells(spelling, joined) || groups.empty()) return std::nullopt;
  if (std::ssize(groups) * 2 > needed + 2) return Cells(groups.begin(), groups.end());
  const bool even =
      std::all_of(groups.begin(), groups.end(), [&](auto group) { return group.size() == groups[0].size(); });
  // A row of pencil marks with nothing ruled out looks the same.
  const bool marks = std::all_of(groups.begin(), groups.end(),
                                 [&](auto group) { return group == spelling.variant().symbols(); });
  if (even && !marks && std::ssize(joined) == needed) return characters_of(joined);
  return std::nullopt;
}

/// What follows the cells, where it is a layout in our own form. Throws sdk::Invalid on that of another kind.
std::string_view layout_after(const Variant& variant, std::string_view cells, std::string_view line) {
  std::string_view rest = line.substr(cells.data() + cells.size() - line.data());
  if (!rest.starts_with(':')) return {};
  rest = rest.substr(0, rest.find_first_of(" \t,;|\""));
  const std::string_view letters = sdk::cells_of(rest.substr(1));
  const std::string_view sums = sdk::layout_of(rest.substr(1));
  const bool plain = variant.kind() == Kind::plain;
  if (std::ssize(letters) != variant.cell_count())
    return !plain || std::ssize(letters) > variant.cell_count() ? rest : "";
  const sdk::Regions regions(variant.size(), {letters.begin(), letters.end()});
  // A solution has no two neighbours alike.
  if (plain && regions.count() == regions.cell_count()) return "";
  if (!sums.empty() && only(sums, "0123456789+") && is_digit(sums.back()))
    Shape{Kind::killer}.require_rules_of(variant);
  if (sums.empty() && is_jigsaw(regions)) Shape{Kind::jigsaw}.require_rules_of(variant);
  return rest;
}

}  // namespace

bool is_one_line(const Spelling& spelling, std::string_view line) {
  if (std::ssize(line) <= 2 * spelling.variant().size()) return false;
  return !long_fields(spelling, line).empty() || spread_cells(spelling, line);
}

void read_one_line(const Spelling& spelling, std::uint64_t number, std::string_view line,
                   const sdk::Found& found) {
  const Variant& variant = spelling.variant();
  const std::vector<std::string_view> fields = long_fields(spelling, line);
  const auto has_blanks = [&](std::string_view field) {
    return std::any_of(field.begin(), field.end(), [&](char cell) { return spelling.is_blank(cell); });
  };
  // A full grid is a solution, unless nothing else on the line comes near to being its puzzle.
  const auto is_open = [&](std::string_view field) {
    return has_blanks(field) && std::ssize(field) * 4 > variant.cell_count() * 3;
  };
  const bool any_open = std::any_of(fields.begin(), fields.end(), is_open);
  bool any = false;
  const char* read_to = line.data();
  for (const std::string_view field : fields) {
    if (field.data() < read_to || (any_open ? !is_open(field) : any)) continue;
    if (std::ssize(field) == variant.cell_count()) {
      const std::string_view layout = layout_after(variant, field, line);
      found.puzzle(number, spelling.puzzle_of_line(field).append(layout));
      read_to = field.data() + field.size() + layout.size();
      any = true;
    } else if (!any && std::ssize(field) == variant.cell_count() * variant.size()) {
      return found.puzzle(number, spelling.puzzle_of_marks(field));
    }
  }
  if (any) return;
  if (const auto cells = spread_cells(spelling, line)) return found.puzzle(number, spelling.puzzle(*cells));
  const auto worst = any_open ? std::find_if(fields.begin(), fields.end(), is_open) : fields.begin();
  found.puzzle(number, spelling.puzzle_of_line(*worst));
}

}  // namespace sudoku::formats
