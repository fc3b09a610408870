// Star Battle's file formats: the fields of its records, and puzz.link.
#include <cluemill/sdk/links.hpp>

#include "star_battle.hpp"

namespace star_battle {
namespace {

struct WithFormats : StarBattle, sdk::Constrained<WithFormats> {
  explicit WithFormats(const sdk::Parameters& parameters) : StarBattle(parameters) {}

  static int checked_side(int rows, int columns) {
    if (rows != columns) throw sdk::Invalid(tr("the board is {}×{}, but must be square", rows, columns));
    if (rows < smallest || rows > largest)
      throw sdk::Invalid(
          tr("the board is {}×{}, but the limit for a side is {} to {}", rows, columns, smallest, largest));
    return rows;
  }

  std::string puzzle(const sdk::Regions& regions, int count) const {
    const std::string layout = regions.text() + (count == stars ? "" : ':' + std::to_string(count));
    read(layout);
    return std::string(regions.cell_count(), '.') + ':' + layout;
  }

  std::vector<sdk::Field> fields(std::string_view layout) const {
    return {{"regions", sdk::json_list(read(layout).labels())}};
  }

  static std::vector<std::string> record_names() { return {"regions"}; }

  /// "regions" is a grid, or a flat list as our own records have it.
  std::string read_record(const sdk::Parameters& record) const {
    const std::string text = sdk::required(record, "regions");
    const auto [lines, width] = sdk::size_of_grid(text);
    const int flat = width < smallest ? side_of(lines) : 0;
    const int side = flat > 0 ? flat : checked_side(lines, width);
    const std::vector<std::string_view> list = sdk::split(text, '\n');
    const std::vector<std::string> tokens = flat > 0 ? std::vector<std::string>(list.begin(), list.end())
                                                     : sdk::read_grid(record, "regions", {side, side});
    std::vector<int> labels(tokens.size());
    for (std::size_t cell = 0; cell < labels.size(); ++cell)
      labels[cell] = static_cast<int>(std::ranges::find(tokens, tokens[cell]) - tokens.begin());
    return puzzle({side, labels}, record.integer("stars", stars, 1, most_stars));
  }

  std::vector<sdk::Field> write_record(std::string_view line, std::string_view solution) const {
    const std::string_view layout = sdk::layout_of(line);
    std::vector<sdk::Field> all{{"stars", std::to_string(stars_of(layout))}};
    if (!solution.empty())
      all.push_back({"answer", sdk::json_grid(grid_of(layout), [&](int cell) { return solution[cell]; })});
    return all;
  }

  sdk::Line read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) const {
    return sdk::read_one_line(number, found, [&]() -> std::optional<std::string> {
      std::optional<sdk::Link> link = sdk::Link::read(line, {"starbattle"});
      if (!link) return std::nullopt;
      const int side = checked_side(link->rows, link->columns);
      const std::optional<int> count = sdk::take_number(link->data);
      if (!count || !sdk::take(link->data, "/")) link->refuse();
      const sdk::Regions regions(side, link->take_regions());
      link->finish();
      return puzzle(regions, *count);
    });
  }

  static std::vector<std::string> format_names() { return {"url"}; }

  std::string write(std::string_view /*format*/, sdk::FilePart part, std::string_view line) const {
    if (part != sdk::FilePart::puzzle) return "";
    sdk::require_no_entries(line);
    const sdk::Regions regions = read(sdk::layout_of(line));
    return sdk::Link::head("starbattle", regions.columns(), regions.columns()) +
           std::to_string(stars_of(sdk::layout_of(line))) + '/' +
           sdk::Link::borders(regions.columns(), regions.labels()) + '\n';
  }
};

}  // namespace
}  // namespace star_battle

CLUEMILL_PLUGIN(star_battle::WithFormats)
