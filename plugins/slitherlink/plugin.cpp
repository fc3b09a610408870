// Slitherlink's file formats: Loopy's game IDs, and puzz.link.
#include <cluemill/sdk/links.hpp>

#include "slitherlink.hpp"

namespace slitherlink {
namespace {

using sdk::tr;

struct WithFormats : Slitherlink {
  using Slitherlink::Slitherlink;

  /// A letter is a run of cells with no clue.
  std::string read_id(const sdk::GameId& id) {
    if (std::string_view options = id.options; sdk::take(options, "t") && sdk::take_number(options) != 0)
      throw sdk::Invalid(tr("of Loopy's grids, only the square one, t0, is Slitherlink"));
    start(id.rows, id.columns);
    int cell = 0;
    for (const char each : id.description) {
      const bool run = each >= 'a' && each <= 'z';
      if (!run && cell < grid.cell_count()) number.read_place(cell, {&each, 1});
      cell += run ? each - 'a' + 1 : 1;
    }
    if (cell != grid.cell_count())
      throw sdk::Invalid(tr("this ID has {} cells, but its board has {}", cell, grid.cell_count()));
    return puzzle();
  }

  /// 0 to e are a clue and up to two cells without one, g to z a run of those, and '.' a question mark.
  std::string read_link(sdk::Link link) {
    start(link.rows, link.columns);
    for (int cell = 0; cell < grid.cell_count();) {
      const int digit = sdk::take(link.data, ".") ? 16 : link.take_digit(36);
      if (digit < 15) number.set(cell, digit % 5);
      cell += digit < 15 ? digit / 5 + 1 : digit - 15;
    }
    link.finish();
    return puzzle();
  }

  sdk::Line read_line(std::uint64_t line, std::string_view text, const sdk::Found& found) {
    return sdk::read_one_line(line, found, [&]() -> std::optional<std::string> {
      if (const auto link = sdk::Link::read(text, {"slither", "slitherlink"})) return read_link(*link);
      if (const auto id = sdk::GameId::read(text)) return read_id(*id);
      return std::nullopt;
    });
  }

  static std::vector<std::string> format_names() { return {"id", "url"}; }

  std::string write(std::string_view format, sdk::FilePart part, std::string_view line) {
    if (part != sdk::FilePart::puzzle) return "";
    sdk::require_no_entries(line);
    load(sdk::layout_of(line));
    if (format == "url")
      return sdk::Link::head("slither", grid.columns, grid.rows) + sdk::Link::numbers(number.all()) + '\n';
    std::string id = std::to_string(grid.columns) + 'x' + std::to_string(grid.rows) + "t0:";
    for (const int cell : grid.cells()) {
      if (number.has(cell))
        id += std::to_string(number.at(cell));
      else if (id.back() >= 'a' && id.back() < 'z')
        ++id.back();
      else
        id += 'a';
    }
    return id + '\n';
  }
};

}  // namespace
}  // namespace slitherlink

CLUEMILL_PENCIL(slitherlink::WithFormats)
