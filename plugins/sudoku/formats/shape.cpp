#include "shape.hpp"

#include "spelling.hpp"

namespace sudoku::formats {

int side_of(std::size_t cells) {
  for (std::size_t side = smallest_size; side <= max_size; ++side)
    if (side * side == cells) return static_cast<int>(side);
  return 0;
}

void Shape::require_rules_of(const Variant& variant) const {
  const bool crossed = variant.geometry().has_diagonals();
  if (kind == variant.kind() && (kind != Kind::plain || diagonals.value_or(crossed) == crossed)) return;
  throw sdk::Invalid(tr("this puzzle has other rules; use {}", kind == Kind::killer        ? "sudoku-killer"
                                                               : kind == Kind::jigsaw      ? "sudoku-jigsaw"
                                                               : diagonals.value_or(false) ? "sudoku-x"
                                                                                           : "sudoku"));
}

std::string Shape::parameters_for(const Variant& variant) const {
  require_rules_of(variant);
  const Geometry& geometry = variant.geometry();
  const bool crossed = diagonals.value_or(geometry.has_diagonals());
  std::string all;
  if (size != variant.size()) all += "size=" + std::to_string(size) + '\n';
  if (crossed != geometry.has_diagonals()) all += crossed ? "diagonals=true\n" : "diagonals=false\n";
  const int unsaid = variant.names_box_rows() ? geometry.box_rows() : squarest_box_rows(size);
  const int wanted = box_rows > 0 ? box_rows : size == variant.size() ? unsaid : squarest_box_rows(size);
  if (kind != Kind::jigsaw && wanted != unsaid) all += "box_rows=" + std::to_string(wanted) + '\n';
  return all;
}

std::string_view Source::field_with(std::string_view mark) const {
  if (text.find(mark) == std::string_view::npos) return {};
  for (const std::string_view field : words_of(text, " \t,;\""))
    if (field.find(mark) != std::string_view::npos) return field;
  return {};
}

std::string cells_from(const Variant& variant, std::span<const int> numbers) {
  if (std::ssize(numbers) != variant.cell_count())
    throw sdk::Invalid(
        tr("{0} cells, but a {1}×{1} Sudoku has {2}", numbers.size(), variant.size(), variant.cell_count()));
  std::string cells;
  for (const int number : numbers) {
    if (number > variant.size())
      throw sdk::Invalid(tr("{} holds '{}', but a cell takes '.' or a number up to {}",
                            variant.geometry().cell_name(static_cast<int>(cells.size())), number,
                            variant.size()));
    cells += number == 0 ? '.' : variant.symbols()[number - 1];
  }
  return cells;
}

std::string cages_from(const sdk::Regions& cages, std::span<const int> sums) {
  std::string layout = ':' + cages.text();
  for (const int& sum : sums) layout.append(&sum == sums.data() ? ":" : "+").append(std::to_string(sum));
  return layout;
}

}  // namespace sudoku::formats
