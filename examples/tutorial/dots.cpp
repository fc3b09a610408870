// Dots: a Latin square in which a dot between two cells means that their digits differ by one.
#include <cluemill/sdk/plugin.hpp>

#include <cstdlib>
#include <string>
#include <vector>

namespace sdk = cluemill::sdk;

struct Dots : sdk::Played<sdk::Play::digits> {
  int size;
  std::vector<std::pair<int, int>> borders;  // The layout has a character for each: 'o' for a dot, or '.'.

  explicit Dots(const sdk::Parameters& parameters) : size(parameters.integer("size", 6, 4, 9)) {
    for (const auto& [row, column] : sdk::grid(size, size)) {
      const int cell = row * size + column;
      if (column + 1 < size) borders.emplace_back(cell, cell + 1);
      if (row + 1 < size) borders.emplace_back(cell, cell + size);
    }
  }

  sdk::Board board() const { return sdk::Board::grid(size, size, sdk::digits(size)); }

  std::vector<std::pair<int, int>> dots(std::string_view layout) const {
    if (!layout.empty() && (layout.size() != borders.size() || layout.find_first_not_of("o.") != layout.npos))
      throw sdk::Invalid(sdk::tr("after ':' come {} characters, each 'o' or '.'", borders.size()));
    std::vector<std::pair<int, int>> found;
    for (std::size_t border = 0; border < layout.size(); ++border)
      if (layout[border] == 'o') found.push_back(borders[border]);
    return found;
  }

  void rules(sdk::Model& model, std::string_view layout) const {
    model.label("value", "{cell}");
    model.label("dot", sdk::tr_later("the dotted pair {cell}/{cell2}"));
    for (const auto& [row, column] : sdk::grid(size, size)) {
      const int cell = row * size + column;
      for (int digit = 0; digit < size; ++digit)
        model.option({model.once("cell", cell), model.once("row", row, digit),
                      model.once("column", column, digit), model.agree(digit, "value", cell)},
                     sdk::Mark{cell, digit});
    }
    // An option for each pair of digits that a dot allows.
    for (const auto& [first, second] : dots(layout))
      for (const auto& [a, b] : sdk::grid(size, size))
        if (std::abs(a - b) == 1)
          model.option({model.cage("dot", first, second), model.agree(a, "value", first),
                        model.agree(b, "value", second)});
  }

  // Every dot that the solution allows. The engine may erase any of them.
  static constexpr bool erasable = true;
  std::string propose(sdk::Call&, std::string_view solution) const {
    std::string layout;
    for (const auto& [first, second] : borders)
      layout += std::abs(solution[first] - solution[second]) == 1 ? 'o' : '.';
    return layout;
  }

  void draw(sdk::Scene& scene, std::string_view puzzle) const {
    scene.grid(size, size);
    for (const auto& [first, second] : dots(sdk::layout_of(puzzle))) scene.sign(first, second, "o");
  }
};

CLUEMILL_PLUGIN(Dots)
