// Futoshiki's file formats: the pairs of cells in its records, and Unequal's game IDs.
#include <cluemill/sdk/exchange.hpp>

#include "futoshiki.hpp"

namespace futoshiki {
namespace {

struct Formats : Futoshiki {
  using Futoshiki::Futoshiki;

  /// Throws Invalid unless they are side by side, and have no sign yet that points the other way.
  void set_less(int smaller, int larger) {
    if (smaller < 0 || larger < 0)
      throw sdk::Invalid(
          sdk::tr("a sign at {} points off the board", grid.name(std::max({smaller, larger, 0}))));
    const int first = std::min(smaller, larger);
    sdk::Clues& signs = std::abs(smaller - larger) == 1 ? right : below;
    const int way = smaller == first ? 1 : 2;
    if (std::ranges::count(grid.neighbours(smaller), larger) == 0)
      throw sdk::Invalid(
          sdk::tr("{} and {} have a sign, but are not side by side", grid.name(smaller), grid.name(larger)));
    if (signs.has(first) && signs.at(first) != way)
      throw sdk::Invalid(sdk::tr("{} and {} have a sign each way", grid.name(smaller), grid.name(larger)));
    signs.set(first, way);
  }

  std::vector<sdk::Field> clue_fields() const override {
    std::vector<sdk::Field> fields = Pencil::clue_fields();
    std::string pairs;
    each_sign([&](int smaller, int larger) {
      pairs.append(pairs.empty() ? "[" : ",[")
          .append(sdk::json_cell(grid, smaller))
          .append(",")
          .append(sdk::json_cell(grid, larger)) += ']';
    });
    fields.push_back({"less", '[' + pairs + ']'});
    return fields;
  }

  void read_clue_fields(const sdk::Parameters& record) override {
    if (record.find("clues")) Pencil::read_clue_fields(record);
    const std::string text = sdk::required(record, "less");
    int entry = 0;
    for (const std::string_view line :
         text.empty() ? std::vector<std::string_view>() : sdk::split(text, '\n')) {
      ++entry;
      const std::vector<std::string_view> numbers = sdk::tokens_of(line);
      const auto cell = [&](int at) {
        return numbers.size() != 4 ? -1
                                   : grid.cell(sdk::whole_number(numbers[at]).value_or(-1),
                                               sdk::whole_number(numbers[at + 1]).value_or(-1));
      };
      if (cell(0) < 0 || cell(2) < 0)
        throw sdk::Invalid(sdk::tr(
            "entry {} of \"less\" must be two cells of the board, counted from 0, such as [[0,0],[0,1]]",
            entry));
      set_less(cell(0), cell(2));
    }
  }

  /// Each cell has its digit or 0, a letter for each side on which it is the larger, and a comma.
  static constexpr std::string_view sides = "URDL";

  void read_id(const sdk::GameId& id) {
    if (id.options.starts_with('a'))
      throw sdk::Invalid(sdk::tr("this ID is of Unequal's variant Adjacent, which is not Futoshiki"));
    const std::vector<std::string_view> cells = sdk::split(
        id.description.substr(0, id.description.size() - (id.description.ends_with(',') ? 1 : 0)), ',');
    id.require_cells(std::ssize(cells));
    for (const int cell : grid.cells()) {
      const std::size_t end = cells[cell].find_last_not_of(sides) + 1;
      read_given(cell, cells[cell].substr(0, end));
      for (const char side : cells[cell].substr(end))
        set_less(grid.beside(cell, sdk::Grid::ways[sides.find(side)]), cell);
    }
  }

  std::string id() const {
    std::vector<std::array<bool, 4>> larger_on(grid.cell_count());
    each_sign([&](int smaller, int larger) {
      for (int way = 0; way < 4; ++way)
        larger_on[larger][way] |= grid.beside(larger, sdk::Grid::ways[way]) == smaller;
    });
    std::string text = sdk::GameId::size(grid, true) + ':';
    for (const int cell : grid.cells()) {
      text += std::to_string(given[cell]);
      for (int way = 0; way < 4; ++way) text.append(larger_on[cell][way] ? 1 : 0, sides[way]);
      text += ',';
    }
    return text;
  }
};

}  // namespace
}  // namespace futoshiki

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<futoshiki::Formats>)
