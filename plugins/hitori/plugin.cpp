// Hitori's file formats: the game IDs of Singles, and puzz.link. Each has a character for every cell.
#include <cluemill/sdk/exchange.hpp>

#include "hitori.hpp"

namespace hitori {
namespace {

struct Formats : Hitori {
  using Hitori::Hitori;

  static constexpr std::array link_names{"hitori"};
  static constexpr std::string_view id_digits =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  void read_id(const sdk::GameId& id) {
    id.require_cells(std::ssize(id.description));
    for (const int cell : grid.cells()) {
      const std::size_t value = id_digits.find(id.description[cell]);
      number.read_place(cell, value == std::string_view::npos ? std::string(1, id.description[cell])
                                                              : std::to_string(value));
    }
  }

  std::string id() const {
    const int side = std::max(grid.rows, grid.columns);
    std::string text = sdk::GameId::size(grid) + ':';
    for (const int value : number.all()) {
      if (value < 1 || value > side)
        throw sdk::Invalid(sdk::tr("this format needs a number from 1 to {} in every cell", side));
      text += id_digits[value];
    }
    return text;
  }

  /// In base 36, with '-' before two digits, and '.' for a cell with no number.
  void read_link(sdk::Link& link) {
    for (const int cell : grid.cells()) {
      if (sdk::take(link.data, ".")) continue;
      link.refuse_question_mark();
      const int high = sdk::take(link.data, "-") ? link.take_digit(36) : 0;
      number.set(cell, 36 * high + link.take_digit(36));
    }
  }

  std::string link_data() const {
    std::string text;
    for (const int value : number.all()) {
      if (value >= 36) (text += '-') += sdk::Link::alphabet[value / 36];
      text += value < 0 ? '.' : sdk::Link::alphabet[value % 36];
    }
    return text;
  }
};

}  // namespace
}  // namespace hitori

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<hitori::Formats>)
