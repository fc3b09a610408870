// The file formats of Tents: Tatham's game IDs, and puzz.link. Each has the columns' numbers before the
// rows'.
#include <cluemill/sdk/exchange.hpp>

#include "tents.hpp"

namespace tents {
namespace {

struct Formats : Tents {
  using Tents::Tents;

  static constexpr std::array link_names{"tents"};
  static constexpr std::string_view letters = "_abcdefghijklmnopqrstuvwxyz";

  std::vector<int> numbers() const {
    std::vector<int> all = columns.all();
    std::ranges::copy(rows.all(), std::back_inserter(all));
    return all;
  }

  void read_id(const sdk::GameId& id) {
    const std::size_t comma = std::min(id.description.find(','), id.description.size() - 1);
    const auto all = sdk::GameId::clues(id.description.substr(comma + 1), ',', grid.columns + grid.rows);
    id.each_gap(id.description.substr(0, comma), {letters},
                [&](int cell, char /*letter*/) { tree.set(cell, 1); });
    for (int column = 0; column < grid.columns; ++column) columns.read_place(column, all[column]);
    for (int row = 0; row < grid.rows; ++row) rows.read_place(row, all[grid.columns + row]);
  }

  std::string id() const {
    std::string text = sdk::GameId::size(grid) + ':' + sdk::GameId::gaps(grid, letters, [&](int cell) {
                         return tree.has(cell) ? letters : "";
                       });
    for (const int number : numbers()) {
      if (number < 0) throw sdk::Invalid(sdk::tr("this format needs a number for every row and column"));
      text.append(",").append(std::to_string(number));
    }
    return text;
  }

  /// 0 to h are a tree and then so many cells without one, and i to z are 1 to 18 of those alone.
  static constexpr int tree_digits = 18;

  void read_link(sdk::Link& link) {
    const std::vector<int> all = link.take_numbers(grid.columns + grid.rows);
    columns.set_all(all);
    rows.set_all(std::span(all).subspan(grid.columns));
    for (int cell = 0; cell < grid.cell_count();) {
      const int digit = link.take_digit(36);
      if (digit < tree_digits) tree.set(cell, 1);
      cell += digit % tree_digits + 1;
    }
  }

  std::string link_data() const {
    std::string text = sdk::Link::numbers(numbers());
    for (int first = 0, end = 1; first < grid.cell_count(); first = end++) {
      while (end < std::min(grid.cell_count(), first + tree_digits) && !tree.has(end)) ++end;
      text += sdk::Link::alphabet[end - first - 1 + (tree.has(first) ? 0 : tree_digits)];
    }
    return text;
  }
};

}  // namespace
}  // namespace tents

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<tents::Formats>)
