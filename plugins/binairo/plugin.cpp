// Binairo's file formats: `distinct_lines` in its records, and Unruly's game IDs.
#include <cluemill/sdk/exchange.hpp>

#include "binairo.hpp"

namespace binairo {
namespace {

struct Formats : Binairo {
  using Binairo::Binairo;

  /// By value.
  static constexpr std::array<std::string_view, 3> letters{"", "abcdefghijklmnopqrstuvwxyz",
                                                           "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};

  std::vector<sdk::Field> clue_fields() const override {
    std::vector<sdk::Field> fields = Pencil::clue_fields();
    fields.push_back({"distinct_lines", has_distinct_lines() ? "true" : "false"});
    return fields;
  }

  void read_clue_fields(const sdk::Parameters& record) override {
    Pencil::read_clue_fields(record);
    distinct.set(0, record.flag("distinct_lines", distinct_by_default) ? 1 : 0);
  }

  void read_id(const sdk::GameId& id) {
    distinct.set(0, id.options.starts_with('u') ? 1 : 0);
    id.each_gap(id.description, {letters[1], letters[2]},
                [&](int cell, char letter) { given[cell] = letter >= 'a' ? 1 : 2; });
  }

  std::string id() const {
    return sdk::GameId::size(grid) + (has_distinct_lines() ? "u:" : ":") +
           sdk::GameId::gaps(grid, letters[1], [&](int cell) { return letters[given[cell]]; });
  }
};

}  // namespace
}  // namespace binairo

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<binairo::Formats>)
