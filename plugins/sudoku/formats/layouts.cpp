#include "layouts.hpp"

#include <algorithm>

namespace sudoku::formats {
namespace {

/// From a label and a sum for each cell; the cells of a label share their sum, which is 0 for no cage.
std::string cages_by_cell(int size, const std::vector<int>& labels, const std::vector<int>& sums) {
  const sdk::Regions cages(size, labels);
  std::vector<int> by_cage;
  for (int cage = 0; cage < cages.count(); ++cage) {
    const int first = cages.cells(cage)[0];
    if (by_cage.emplace_back(sums[first]) > 0 &&
        std::ranges::count(labels, labels[first]) != std::ssize(cages.cells(cage)))
      throw sdk::Invalid(tr("the cage at {} is in parts, which is not supported", cages.place(cage)));
  }
  return cages_from(cages, by_cage);
}

/// "3x3:d:k:", with no 'd' where there are no diagonals, and for each cell 256 times its sum plus its cage.
bool read_jsudoku(const Spelling& spelling, const Source& source) {
  std::vector<std::string_view> parts = sdk::split(source.field_with(":k:"), ':');
  if (parts.size() < 3) return false;
  const std::optional<int> rows = sdk::take_number(parts[0]);
  const std::optional<int> columns = sdk::take(parts[0], "x") ? sdk::whole_number(parts[0]) : std::nullopt;
  if (!rows || !columns || parts[2] != "k" || std::max(*rows, *columns) > max_size) return false;
  if (!parts[1].empty() && parts[1] != "d")
    throw sdk::Invalid(
        tr("this killer of JSudoku has the rule '{}', which is not supported", sdk::excerpt(parts[1])));
  const int size = *rows * *columns;
  source.hand_on({Kind::killer, size, 0, parts[1] == "d"}, [&] {
    while (parts.back().empty()) parts.pop_back();
    std::vector<int> labels;
    std::vector<int> sums;
    for (const std::string_view part : std::span(parts).subspan(3)) {
      const std::optional<int> number = sdk::whole_number(part);
      if (!number) throw sdk::Invalid(tr("'{}' is not a number", sdk::excerpt(part)));
      labels.push_back(*number);
      sums.push_back(*number / 256);
    }
    const std::string cells = cells_from(spelling.variant(), std::vector<int>(labels.size()));
    return cells + cages_by_cell(size, labels, sums);
  });
  return true;
}

/// The cell at which a chain of arrows ends.
int end_of_arrows(const Geometry& geometry, std::string_view text, int start) {
  const int size = geometry.size();
  int cell = start;
  for (int steps = 0; has("<>^v", text[cell]); ++steps) {
    const int row = cell / size + (text[cell] == '^' ? -1 : text[cell] == 'v' ? 1 : 0);
    const int column = cell % size + (text[cell] == '<' ? -1 : text[cell] == '>' ? 1 : 0);
    if (std::min(row, column) < 0 || std::max(row, column) >= size || steps == geometry.cell_count())
      throw sdk::Invalid(tr("the arrows from {} lead to no sum", geometry.cell_name(start)));
    cell = row * size + column;
  }
  return cell;
}

/// A character for each cell: an arrow to a neighbour in its cage, or the sum.
bool read_arrows(const Spelling& spelling, const Source& source) {
  constexpr std::string_view sums_spelt = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
  const std::string_view text = source.text.substr(0, source.text.find_first_of(" \t,;"));
  const auto arrows = std::ranges::count_if(text, [](char each) { return has("<^", each); });
  if (arrows < 4 || text.starts_with('<')) return false;
  const Variant& variant = spelling.variant();
  const int size = side_of(text.size());
  source.hand_on({Kind::killer, size > 0 ? size : variant.size()}, [&] {
    const std::string cells = cells_from(variant, std::vector<int>(text.size()));
    std::vector<int> labels;
    std::vector<int> sums;
    for (int cell = 0; cell < variant.cell_count(); ++cell) {
      const int end = labels.emplace_back(end_of_arrows(variant.geometry(), text, cell));
      if (!has(sums_spelt, text[end]))
        throw sdk::Invalid(
            tr("{} holds '{}', which is no arrow and no sum", variant.geometry().cell_name(end), text[end]));
      sums.push_back(static_cast<int>(sums_spelt.find(text[end])));
    }
    return cells + cages_by_cell(size, labels, sums);
  });
  return true;
}

/// "SumoCueV1", and for each cell '=', its digit or 0, 'J' and its region.
bool read_sumocue(const Spelling& spelling, const Source& source) {
  std::string_view rest = source.field_with("SumoCueV1");
  if (!sdk::take(rest, "SumoCueV1")) return false;
  std::vector<int> digits;
  std::vector<int> labels;
  while (!rest.empty()) {
    const std::string_view from = rest;
    const std::optional<int> digit = sdk::take(rest, "=") ? sdk::take_number(rest) : std::nullopt;
    const std::optional<int> region = sdk::take(rest, "J") ? sdk::take_number(rest) : std::nullopt;
    if (!digit || !region)
      throw sdk::Invalid(
          tr("'{}' is not '=', a digit, 'J' and a region, as in a jigsaw of SumoCue", sdk::excerpt(from)));
    digits.push_back(*digit);
    labels.push_back(*region);
  }
  const int size = side_of(digits.size());
  source.hand_on({Kind::jigsaw, size > 0 ? size : spelling.variant().size()}, [&] {
    const std::string cells = cells_from(spelling.variant(), digits);
    return cells + ':' + sdk::Regions(size, labels).text();
  });
  return true;
}

bool are_boxes(const Variant& variant, const sdk::Regions& regions) {
  if (variant.kind() != Kind::plain || regions.columns() != variant.size()) return false;
  for (int cell = 0; cell < regions.cell_count(); ++cell)
    if (regions.of(cell) != variant.geometry().box_of(cell)) return false;
  return true;
}

/// A character for each cell and then one for its region, with nothing between them or with one separator.
bool read_beside_regions(const Spelling& spelling, const Source& source) {
  const std::vector<std::string_view> fields = words_of(source.text, " \t,;");
  const bool apart = fields.size() > 1 && fields[1].size() == fields[0].size();
  const std::size_t count =
      fields.empty() || (!apart && fields[0].size() % 2 != 0) ? 0 : fields[0].size() / (apart ? 1 : 2);
  const int size = side_of(count);
  if (size == 0 || size > largest_with_layout) return false;
  const std::string_view letters = apart ? fields[1] : fields[0].substr(count);
  if (!std::ranges::all_of(letters, [](char each) { return is_digit(each) || is_letter(each); }))
    return false;
  const sdk::Regions regions(size, {letters.begin(), letters.end()});
  // Under a jigsaw, what is wrong with the regions is told later.
  if (!is_jigsaw(regions) && (spelling.variant().kind() != Kind::jigsaw || size != spelling.variant().size()))
    return false;
  if (apart && are_boxes(spelling.variant(), regions)) return false;
  source.hand_on({Kind::jigsaw, size},
                 [&] { return spelling.puzzle_of_line(fields[0].substr(0, count)) + ':' + regions.text(); });
  return true;
}

}  // namespace

bool read_layout_form(const Spelling& spelling, const Source& source) {
  return read_jsudoku(spelling, source) || read_sumocue(spelling, source) || read_arrows(spelling, source) ||
         read_beside_regions(spelling, source);
}

bool read_stacked(const Spelling& spelling, const sdk::Stacked& stacked, const sdk::Found& found) {
  const Variant& variant = spelling.variant();
  const auto is_whole = [&](const auto& row) {
    return std::ssize(sdk::Stacked::cells_in(row.second)) == stacked.size;
  };
  if (variant.kind() == Kind::plain && !(stacked.whole() && std::ranges::all_of(stacked.rows, is_whole)))
    return false;
  const Cells first = stacked.grid(0);
  const Cells names = stacked.grid(1);
  const sdk::Regions regions(stacked.size, sdk::labels_of(names));
  // A second puzzle has blanks, and a solution no two neighbours alike.
  if (variant.kind() == Kind::plain &&
      (std::ranges::count(names, ".") > 0 || regions.count() == regions.cell_count() ||
       (!is_jigsaw(regions) && std::ranges::count(names, "0") > stacked.size)))
    return false;
  const auto is_sum = [&](const std::string& clue) {
    return sdk::whole_number(clue).value_or(0) > stacked.size;
  };
  const Kind kind =
      is_jigsaw(regions) || (variant.kind() == Kind::jigsaw && std::ranges::none_of(first, is_sum))
          ? Kind::jigsaw
          : Kind::killer;
  std::string text = std::to_string(stacked.size) + ' ' + std::to_string(stacked.size);
  for (const auto& [line, row] : stacked.rows) (text += '\n') += row;
  Source{variant, stacked.line, text, found}.hand_on({kind, stacked.size}, [&] {
    if (kind == Kind::jigsaw) return spelling.puzzle(first) + ':' + regions.text();
    const auto [cages, clues] = stacked.cages();
    std::vector<int> sums;
    for (const std::string& clue : clues) {
      const std::optional<int> sum = clue == "." ? 0 : sdk::whole_number(clue);
      if (!sum) throw sdk::Invalid(tr("'{}' is not a number", sdk::excerpt(clue)));
      sums.push_back(*sum);
    }
    return std::string(variant.cell_count(), '.') + cages_from(cages, sums);
  });
  return true;
}

}  // namespace sudoku::formats
