// Stating rules: `void rules(Model&)`, or `void rules(Model&, std::string_view layout)`.
#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "abi/model.h"
#include "abi/play.h"
#include "call.hpp"

namespace cluemill::sdk {

/// An item as an option uses it.
using Use = cluemill_use;
/// {cell, index of the symbol}: what an option writes on the board.
using Mark = cluemill_mark;

/// An item is known by a kind and up to two numbers from 0; naming it again gives the same item.
/// Explanations have words for the kinds "cell" (with a cell's number), and "row", "column", "box", "region",
/// "diagonal" and "cage" (with their number, and perhaps a symbol's). Use `label` for any other.
class Model {
 public:
  explicit Model(const cluemill_builder* builder) : builder_(builder) {}

  /// Words a kind, before its first item. The placeholders are those of cluemill_builder. Without `chinese`,
  /// the host looks the English up in the catalogues: mark it with tr_later().
  void label(std::string_view kind, std::string_view english, std::string_view chinese = "") {
    builder_->kind(builder_->host, detail::text(english), detail::text(chinese));
    kinds_.push_back({std::string(kind), {}});
  }
  /// For a label with arguments: tr("the {} cage at {cell}", clue). A second argument would take {1}.
  void label(std::string_view kind, const Message& wording) {
    const cluemill_words* words = detail::lent_words;
    if (words == nullptr) return label(kind, wording.english());
    words->kind(builder_, detail::FlatMessage(wording).get());
    kinds_.push_back({std::string(kind), {}});
  }

  /// Exactly one chosen option uses it.
  Use once(std::string_view kind, int first, int second = -1) { return between(1, 1, kind, first, second); }
  Use exactly(int times, std::string_view kind, int first, int second = -1) {
    return between(times, times, kind, first, second);
  }
  Use between(int least, int most, std::string_view kind, int first, int second = -1) {
    return item(kind, {0, first, second, least, most, 0});
  }
  /// Like `once`, for an item that players do not scan for a move.
  Use once_unseen(std::string_view kind, int first, int second = -1) {
    return item(kind, {0, first, second, 1, 1, CLUEMILL_ITEM_UNSEEN});
  }
  /// Like `once`, for a clue whose options are its combinations: they mark nothing, and `agree` with the
  /// options of its cells. See CLUEMILL_ITEM_CAGE.
  Use cage(std::string_view kind, int first, int second = -1) {
    return item(kind, {0, first, second, 1, 1, CLUEMILL_ITEM_CAGE});
  }
  Use at_most_once(std::string_view kind, int first, int second = -1) {
    return item(kind, {0, first, second, 0, 1, CLUEMILL_ITEM_SECONDARY});
  }
  /// Any number of chosen options may use it, if they all give it the same `value` (from 0).
  Use agree(int value, std::string_view kind, int first, int second = -1) {
    return {at_most_once(kind, first, second).item, value + 1};
  }

  /// Adds a possible move and returns its number. At least one use must be `once`, `exactly` or `between`.
  int option(std::span<const Use> uses, std::span<const Mark> marks = {}) {
    if (builder_->option(builder_->host, uses.data(), uses.size(), marks.data(), marks.size()) == 0)
      throw Stopped{};
    return options_++;
  }
  int option(std::span<const Use> uses, Mark mark) { return option(uses, std::span(&mark, 1)); }
  int option(std::initializer_list<Use> uses, Mark mark) { return option(std::span(uses), mark); }
  int option(std::initializer_list<Use> uses) { return option(std::span(uses)); }

  void forbid(int option) { builder_->forbid(builder_->host, option); }

 private:
  struct Kind {
    std::string name;
    std::vector<std::vector<int>> items;  // [first][second + 1]; -1 where there is none yet
  };

  Use item(std::string_view kind, cluemill_item item) {
    constexpr int largest = 1 << 20;
    if (item.first < 0 || item.second < -1 || item.first > largest || item.second > largest)
      throw Failure(tr("the numbers of item '{}' must be from 0 to 2^20", kind));
    item.kind = kind_number(kind, item.second >= 0);
    auto& rows = kinds_[item.kind].items;
    if (std::ssize(rows) <= item.first) rows.resize(item.first + 1);
    auto& row = rows[item.first];
    if (std::ssize(row) <= item.second + 1) row.resize(item.second + 2, -1);
    int& number = row[item.second + 1];
    if (number < 0) {
      builder_->item(builder_->host, &item);
      number = items_++;
    }
    return {number, 0};
  }

  int kind_number(std::string_view kind, bool paired) {
    for (int number = 0; number < std::ssize(kinds_); ++number)
      if (kinds_[number].name == kind) return number;
    label_by_default(kind, paired);
    return static_cast<int>(kinds_.size()) - 1;
  }

  void label_by_default(std::string_view kind, bool paired) {
    static constexpr std::array<std::array<std::string_view, 3>, 7> known{
        {{"cell", "{cell}", "{cell}"},
         {"row", tr_later("row {1}"), tr_later("the {symbol} of row {1}")},
         {"column", tr_later("column {1}"), tr_later("the {symbol} of column {1}")},
         {"box", tr_later("box {1}"), tr_later("the {symbol} of box {1}")},
         {"region", tr_later("region {1}"), tr_later("the {symbol} of region {1}")},
         {"diagonal", tr_later("diagonal {1}"), tr_later("the {symbol} of diagonal {1}")},
         {"cage", tr_later("cage {1}"), tr_later("the {symbol} of cage {1}")}}};
    for (const auto& [name, alone, with_symbol] : known)
      if (kind == name) return label(kind, paired ? with_symbol : alone);
    label(kind, std::string(kind) + (paired ? " {1}.{2}" : " {1}"));
  }

  const cluemill_builder* builder_;
  std::vector<Kind> kinds_;
  int items_ = 0;
  int options_ = 0;
};

namespace detail {

template <class Family>
const cluemill_model_table* model_table() {
  constexpr bool with_layout =
      requires(Family family, Model model) { family.rules(model, std::string_view()); };
  if constexpr (with_layout || requires(Family family, Model model) { family.rules(model); }) {
    static constexpr cluemill_model_table table{
        [](void* instance, const cluemill_call* call, cluemill_text layout, const cluemill_builder* builder) {
          return enter<Family>(instance, call, [&](auto& family, Call&) {
            Model model(builder);
            if constexpr (with_layout)
              family.rules(model, view(layout));
            else if (layout.size == 0)
              family.rules(model);
            else
              throw Invalid(tr("this type takes nothing after ':'"));
            return true;
          });
        }};
    return &table;
  }
  return nullptr;
}

}  // namespace detail
}  // namespace cluemill::sdk
