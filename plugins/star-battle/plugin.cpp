// Star Battle: every row, column and region holds the same number of stars, and no two stars touch.
//
// The layout is a letter for each cell, the same within a region.
#include <cluemill/sdk/plugin.hpp>

namespace sdk = cluemill::sdk;
using sdk::tr;
using sdk::tr_later;

namespace {

constexpr int most_tries = 20;

struct StarBattle : sdk::Played<sdk::Play::shading> {
  int size;
  int stars;

  explicit StarBattle(const sdk::Parameters& parameters)
      : size(parameters.integer("size", 8, 5, 14)), stars(parameters.integer("stars", 1, 1, 3)) {
    // At 4 cells a star there are only two ways to fill the board, and below that none.
    if (size <= 4 * stars)
      throw sdk::Invalid(tr("{} stars need a size of {} or more, but it is {}", stars, 4 * stars + 1, size));
  }

  sdk::Board board() const { return sdk::Board::grid(size, size, "*"); }

  sdk::Regions read(std::string_view layout) const {
    sdk::Regions regions = sdk::Regions::read(size, size, layout);
    if (regions.count() != size)
      throw sdk::Invalid(
          tr("the letters make {} connected regions, but the board needs {}", regions.count(), size));
    return regions;
  }

  void rules(sdk::Model& model, std::string_view layout) const {
    const bool one = stars == 1;
    model.label("row", one ? tr_later("the star of row {1}") : tr_later("the stars of row {1}"));
    model.label("column", one ? tr_later("the star of column {1}") : tr_later("the stars of column {1}"));
    model.label("region", one ? tr_later("the star of the region at {cell}")
                              : tr_later("the stars of the region at {cell}"));
    model.label("block", tr_later("the 2×2 block at {cell}"));
    const auto regions = layout.empty() ? std::nullopt : std::optional(read(layout));
    std::vector<sdk::Use> uses;
    for (const auto& [row, column] : sdk::grid(size, size)) {
      const int cell = row * size + column;
      uses = {model.exactly(stars, "row", row), model.exactly(stars, "column", column)};
      if (regions) uses.push_back(model.exactly(stars, "region", regions->cells(regions->of(cell))[0]));
      // Two cells touch just if they share a 2×2 block.
      for (int top = std::max(row - 1, 0); top <= std::min(row, size - 2); ++top)
        for (int left = std::max(column - 1, 0); left <= std::min(column, size - 2); ++left)
          uses.push_back(model.at_most_once("block", top * size + left));
      model.option(uses, sdk::Mark{cell, 0});
    }
  }

  /// No region gives its stars away, and none swallows the board.
  bool looks_right(const sdk::Regions& regions) const {
    return regions.count() == size && regions.count_sized(2 * stars, size * 5 / 2) == size;
  }

  /// A patch around each star. Each grows at a pace of its own, as a puzzle needs small regions to start
  /// from.
  sdk::Regions patches(sdk::Call& call, std::string_view solution) const {
    std::vector<int> labels(solution.size(), -1);
    const sdk::Regions whole(size, labels);
    std::vector<int> pace(solution.size());
    std::vector<std::pair<int, int>> rim;  // a cell, and the star whose patch may take it
    const auto take = [&](int cell, int star) {
      labels[cell] = star;
      for (const int other : whole.neighbours(cell)) rim.insert(rim.end(), pace[star], {other, star});
    };
    for (int cell = 0; cell < std::ssize(solution); ++cell) {
      if (solution[cell] != '*') continue;
      pace[cell] = 1 + call.below(4);
      take(cell, cell);
    }
    while (!rim.empty()) {
      std::swap(rim[call.below(static_cast<int>(rim.size()))], rim.back());
      const auto [cell, star] = rim.back();
      rim.pop_back();
      if (labels[cell] < 0) take(cell, star);
    }
    return {size, labels};
  }

  /// Joins the patches into regions, from one corner on, so that few are left without partners.
  std::optional<std::string> join_patches(sdk::Call& call, std::string_view solution) const {
    const sdk::Regions parts = patches(call, solution);
    std::vector<int> group(parts.count(), -1);
    for (int first = 0; first < parts.count(); ++first) {
      if (group[first] >= 0) continue;
      group[first] = first;
      for (int joined = 1; joined < stars; ++joined) {
        std::vector<int> free;
        for (int cell = 0; cell < parts.cell_count(); ++cell)
          for (const int other : parts.neighbours(cell))
            if (group[parts.of(cell)] == first && group[parts.of(other)] < 0) free.push_back(parts.of(other));
        if (free.empty()) return std::nullopt;
        group[std::min(call.pick(free), call.pick(free))] = first;
      }
    }
    std::vector<int> labels = parts.labels();
    for (int& label : labels) label = group[label];
    const sdk::Regions regions(size, labels);
    return looks_right(regions) ? std::optional(regions.text()) : std::nullopt;
  }

  std::optional<std::string> propose(sdk::Call& call, std::string_view solution) const {
    for (int tries = 0; tries < most_tries; ++tries)
      if (auto layout = join_patches(call, solution)) return layout;
    return std::nullopt;
  }

  /// Hands a cell without a star to the region beside it, along with any cells that this cuts off.
  std::optional<std::string> perturb(sdk::Call& call, std::string_view solution, std::string_view layout,
                                     std::string_view rival) const {
    const sdk::Regions old = read(layout);
    for (int tries = 0; tries < most_tries; ++tries) {
      const int cell = sdk::place_in_doubt(call, solution, tries < most_tries / 2 ? rival : "");
      const int taker = old.of(call.pick(old.neighbours(cell)));
      if (solution[cell] == '*' || taker == old.of(cell)) continue;
      const sdk::Regions cut = old.moved(cell, taker);
      std::vector<int> labels = cut.labels();
      for (const int other : old.cells(old.of(cell))) {
        const std::vector<int>& part = cut.cells(cut.of(other));
        if (std::none_of(part.begin(), part.end(), [&](int each) { return solution[each] == '*'; }))
          labels[other] = cut.of(cell);
      }
      const sdk::Regions regions(size, labels);
      if (looks_right(regions)) return regions.text();
    }
    return std::nullopt;
  }

  std::vector<sdk::Field> fields(std::string_view layout) const {
    return {{"regions", sdk::json_list(read(layout).labels())}};
  }

  void draw(sdk::Scene& scene, std::string_view puzzle) const {
    scene.grid(size, size);
    scene.glyph(0, "★");
    if (!sdk::layout_of(puzzle).empty()) scene.borders(read(sdk::layout_of(puzzle)));
  }
};

}  // namespace

CLUEMILL_PLUGIN(StarBattle)
