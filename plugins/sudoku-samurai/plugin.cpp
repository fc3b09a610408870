// The samurai's file format: 21 rows of cells, with or without something in the places outside the grids.
#include <cluemill/sdk/formats.hpp>

#include "samurai.hpp"

namespace samurai {
namespace {

struct Formats : Samurai {
  using Samurai::Samurai;

  std::uint64_t first_line = 0;
  std::vector<std::string> rows;

  void read_row(int row) {
    std::vector<int> cells = grid.row(row);
    if (rows[row].size() != cells.size()) std::erase_if(cells, [&](int cell) { return is_outside(cell); });
    if (rows[row].size() != cells.size())
      throw sdk::Invalid(
          sdk::tr("row {} has {} cells, but must have {}", row + 1, rows[row].size(), cells.size()));
    for (std::size_t at = 0; at < cells.size(); ++at) read_given(cells[at], rows[row].substr(at, 1));
  }

  void read_end(const sdk::Found& found) {
    if (rows.empty()) return;
    try {
      if (std::ssize(rows) != side)
        throw sdk::Invalid(sdk::tr("{} rows, but a samurai has {}", rows.size(), side));
      start(side, side);
      for (int row = 0; row < side; ++row) read_row(row);
      found.puzzle(first_line, puzzle());
    } catch (const sdk::Invalid& error) {
      found.bad(first_line, error.message());
    }
    rows.clear();
  }

  sdk::Line read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) {
    std::string row(line);
    std::erase_if(row, [](char each) { return each == ' ' || each == '\t' || each == '\r'; });
    if (row.empty() && !rows.empty()) return sdk::Line::open;
    // A first row has two grids' cells, and so is never a comment.
    if (row.size() < (rows.empty() ? 18 : 9) || row.size() > side + 2 || (rows.empty() && row[0] == '#') ||
        row.find_first_not_of("0123456789.#") != std::string::npos) {
      read_end(found);
      return sdk::Line::foreign;
    }
    if (rows.empty()) first_line = number;
    rows.push_back(std::move(row));
    if (std::ssize(rows) < side) return sdk::Line::open;
    read_end(found);
    return sdk::Line::done;
  }
};

}  // namespace
}  // namespace samurai

CLUEMILL_PENCIL(samurai::Formats)
