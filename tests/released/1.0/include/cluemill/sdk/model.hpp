// Stating rules: `void rules(Model&)`, or `void rules(Model&, std::string_view layout)`.
#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "abi/model.h"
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

  /// Words a kind, before its first item. The placeholders are those of cluemill_builder.
  void label(std::string_view kind, std::string_view english, std::string_view chinese) {
    builder_->kind(builder_->host, detail::text(english), detail::text(chinese));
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
      throw std::out_of_range("the numbers of item '" + std::string(kind) + "' must be from 0 to 2^20");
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
    static constexpr std::array<std::array<std::string_view, 2>, 6> places{{{"row", "第{1}行"},
                                                                            {"column", "第{1}列"},
                                                                            {"box", "第{1}宫"},
                                                                            {"region", "第{1}区"},
                                                                            {"diagonal", "第{1}条对角线"},
                                                                            {"cage", "第{1}个框"}}};
    if (kind == "cell") return label(kind, "{cell}", "{cell}");
    const std::string english = std::string(kind) + " {1}";
    for (const auto& [name, chinese] : places) {
      if (kind != name) continue;
      if (paired) return label(kind, "the {symbol} of " + english, std::string(chinese) + "的{symbol}");
      return label(kind, english, chinese);
    }
    const std::string plain = paired ? english + ".{2}" : english;
    label(kind, plain, plain);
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
              throw Invalid("this type takes nothing after ':'");
            return true;
          });
        }};
    return &table;
  }
  return nullptr;
}

}  // namespace detail
}  // namespace cluemill::sdk
