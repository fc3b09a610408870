// Kakuro's file formats: the tokens of its records, and puzz.link.
#include <cluemill/sdk/exchange.hpp>

#include "kakuro.hpp"

namespace kakuro {
namespace {

using sdk::tr;

/// A link's character for each sum from 0, which stands for none. k to z are runs of white cells.
constexpr std::string_view link_sums = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

struct Formats : Kakuro {
  using Kakuro::Kakuro;

  static constexpr std::array link_names{"kakuro"};
  static constexpr int link_rim = 1;

  std::vector<sdk::Field> clue_fields() const override {
    const auto token = [&](int cell) -> std::string {
      if (down.has(cell) || across.has(cell)) return sum_text(down, cell) + '/' + sum_text(across, cell);
      return block.has(cell) ? "#" : ".";
    };
    return {{"clues", sdk::json_grid(grid, token)}};
  }

  void read_clue_fields(const sdk::Parameters& record) override {
    const std::vector<std::string> tokens = sdk::read_grid(record, "clues", grid);
    for (const int cell : grid.cells()) {
      const std::string_view token = tokens[cell];
      if (token == ".") continue;
      block.set(cell, 1);
      if (token == "#") continue;
      const std::size_t slash = token.find_first_of("/\\");
      if (slash == std::string_view::npos)
        throw sdk::Invalid(tr("{} is '{}', but must be '.', '#' or sums such as 17/23", grid.name(cell),
                              sdk::excerpt(token)));
      down.read_place(cell, token.substr(0, slash));
      across.read_place(cell, token.substr(slash + 1));
    }
  }

  std::string answer_token(const sdk::Answer& answer, int cell) const override {
    return block.has(cell) ? "#" : std::to_string(answer[cell]);
  }

  /// A link lists the inner cells, and then the sums of the top row and the left column that have a run.
  template <class Visit>
  void each_rim_sum(Visit visit) {
    for (int column = 1; column < grid.columns; ++column)
      if (!block.has(grid.cell(1, column))) visit(down, grid.cell(0, column));
    for (int row = 1; row < grid.rows; ++row)
      if (!block.has(grid.cell(row, 1))) visit(across, grid.cell(row, 0));
  }

  void read_link(sdk::Link& link) {
    const auto take_sum = [&](sdk::Clues& sums, int cell) {
      if (sdk::take(link.data, "-")) return;
      const std::size_t sum = link.data.empty() ? std::string_view::npos : link_sums.find(link.data[0]);
      if (sum == std::string_view::npos) link.refuse();
      link.data.remove_prefix(1);
      if (sum > 0) sums.set(cell, static_cast<int>(sum));
    };
    int whites = 0;
    for (const int cell : grid.cells()) {
      if (!on_rim(cell) && whites == 0 && !link.data.empty() && link.data[0] >= 'k')
        whites = link.take_digit(36) - 19;
      if (!on_rim(cell) && whites > 0) {
        --whites;
        continue;
      }
      block.set(cell, 1);
      if (on_rim(cell) || sdk::take(link.data, ".")) continue;
      take_sum(down, cell);
      take_sum(across, cell);
    }
    if (whites > 0) link.refuse();
    each_rim_sum(take_sum);
  }

  std::string link_data() {
    std::string data;
    const auto put_sum = [&](const sdk::Clues& sums, int cell) {
      data += sums.has(cell) ? link_sums[sums.at(cell)] : '-';
    };
    for (const int cell : grid.cells()) {
      if (on_rim(cell)) continue;
      if (down.has(cell) || across.has(cell)) {
        put_sum(down, cell);
        put_sum(across, cell);
      } else if (!block.has(cell) && !data.empty() && data.back() >= 'k' && data.back() < 'z') {
        ++data.back();
      } else {
        data += block.has(cell) ? '.' : 'k';
      }
    }
    each_rim_sum(put_sum);
    return data;
  }
};

}  // namespace
}  // namespace kakuro

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<kakuro::Formats>)
