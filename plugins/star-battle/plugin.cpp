// Star Battle's file formats: the fields of its records, grids of regions, and puzz.link.
#include "region_rows.hpp"

namespace star_battle {
namespace {

struct WithFormats : StarBattle, sdk::Constrained<WithFormats> {
  explicit WithFormats(const sdk::Parameters& parameters) : StarBattle(parameters) {}

  sdk::StackedReader stacked{1, true};
  RegionRows region_rows;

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
    return puzzle(regions_of(side, sdk::labels_of(tokens)), record.integer("stars", stars, 1, most_stars));
  }

  std::vector<sdk::Field> write_record(std::string_view line, std::string_view solution) const {
    const std::string_view layout = sdk::layout_of(line);
    std::vector<sdk::Field> all{{"stars", std::to_string(stars_of(layout))}};
    if (!solution.empty())
      all.push_back({"answer", sdk::json_grid(grid_of(layout), [&](int cell) { return solution[cell]; })});
    return all;
  }

  auto hand_on(const sdk::Found& found) const {
    return [this, &found](const sdk::Stacked& grid) {
      const int side = checked_side(grid.size, grid.size);
      found.puzzle(grid.line,
                   puzzle(regions_of(side, sdk::labels_of(grid.grid(0))), grid.third.value_or(stars)));
    };
  }

  void read_end(const sdk::Found& found) {
    stacked.read_end(found, hand_on(found));
    region_rows.end(found, hand_on(found));
    region_rows.forget();
  }

  sdk::Line read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) {
    if (region_rows.take(number, line)) return sdk::Line::open;
    region_rows.end(found, hand_on(found));
    if (stacked.read_line(number, line, found, hand_on(found)))
      return stacked.holding() ? sdk::Line::open : sdk::Line::done;
    if (const sdk::Line use = region_rows.begin(number, line); use != sdk::Line::foreign) return use;
    return sdk::read_one_line(number, found, [&]() -> std::optional<std::string> {
      std::optional<sdk::Link> link = sdk::Link::read(line, std::array{"starbattle"});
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
    if (sdk::Regions(regions.columns(), regions.labels()).count() != regions.count())
      throw sdk::Invalid(tr("a link cannot hold a region that is in parts"));
    return sdk::Link::head("starbattle", regions.columns(), regions.columns()) +
           std::to_string(stars_of(sdk::layout_of(line))) + '/' +
           sdk::Link::borders(regions.columns(), regions.labels()) + '\n';
  }
};

}  // namespace
}  // namespace star_battle

CLUEMILL_PLUGIN(star_battle::WithFormats)
