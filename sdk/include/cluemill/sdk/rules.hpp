// Stating rules as constraints. The contracts are those of cluemill_constraint.
//
//   rules.count(grid.around(cell), number[cell]).called("the {clue} at {cell}", cell);
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "abi/constraints.h"
#include "call.hpp"
#include "grid.hpp"

namespace cluemill::sdk {

/// A set of values: bit k for value k.
using Values = std::uint32_t;

constexpr Values only(int value) { return Values{1} << value; }
inline constexpr Values unmarked = only(0);
inline constexpr Values marked = ~unmarked;

/// Sites, variables or plain numbers, for the length of a call: a vector, an array, or {a, b}.
class Numbers {
 public:
  Numbers() = default;
  Numbers(const std::initializer_list<int>& list) : all_(list.begin(), list.size()) {}
  template <std::ranges::contiguous_range Range>
  Numbers(const Range& range) : all_(range) {}

  auto begin() const { return all_.begin(); }
  auto end() const { return all_.end(); }

 private:
  std::span<const int> all_;
};

/// One of a puzzle's clues, which the engine derives from the answer.
struct Clue {
  int number = -1;
  std::span<const int> value{};  ///< Empty where the puzzle has none here.
  bool erasable = false;
};

/// What a count or a sum must come to: a number, a range or a clue.
class Total {
 public:
  Total(int exactly) : Total(exactly, exactly) {}
  Total(int least, int most) : ends_{least, most} {}
  Total(Clue clue) : clue_(clue) {}

  Clue as_clue() const {
    return clue_.number >= 0 ? clue_ : Clue{-1, std::span(ends_).first(ends_[0] == ends_[1] ? 1 : 2)};
  }

 private:
  std::array<int, 2> ends_{};
  Clue clue_{};
};

inline Total at_most(int most) { return {0, most}; }
inline Total at_least(int least) { return {least, 1'000'000}; }

/// A key for a table from all that its rows depend on.
inline std::uint64_t table_key(std::initializer_list<std::uint64_t> parts) {
  std::uint64_t key = 0;
  for (const std::uint64_t part : parts) {
    key = (key + part + 1) * 0x9e3779b97f4a7c15;
    key = (key ^ key >> 32) * 0xbf58476d1ce4e5b9;
  }
  return key;
}

/// Takes the rows of a table.
class Rows {
 public:
  void add(Numbers row) { all_.insert(all_.end(), row.begin(), row.end()); }
  std::span<const int> all() const { return all_; }

 private:
  std::vector<int> all_;
};

/// What a layout adds to the plain puzzle: see cluemill_constraint. Its constraints start with its words.
struct Extra {
  int number = -1;
  bool erasable = false;
  std::string_view label{};
  int at = 0;
  std::string shown{};
  std::string_view reason{};
  std::string_view flaw{};
};

/// Each constraint may be followed by called(), shown(), because() and in_pattern().
class Rules {
 public:
  Rules(const cluemill_rule_builder* builder, const Grid& grid) : builder_(builder), grid_(grid) {}

  /// Sets the values that a site may take.
  void allow(int site, Values values) { checked(builder_->allow(builder_->host, site, values)); }
  void wall(int cell) { allow(cell, unmarked); }
  /// Lets a link reach on to a cell further right or down.
  void stretch(int link, int cell) { checked(builder_->stretch(builder_->host, link, cell)); }
  /// A variable that the player does not write down.
  int variable(Values values) { return checked(builder_->variable(builder_->host, values)); }
  /// How explanations speak of marked cells: "no star", "{} star", "{} stars", "put a star in {}".
  void nouns(std::string_view none, std::string_view one, std::string_view many, std::string_view put) {
    const cluemill_nouns all{
        detail::text(none), detail::text(one), detail::text(many), detail::text(put), {}};
    checked(builder_->nouns(builder_->host, &all));
  }
  /// What they say in place of "cross out {}": "leave {} white".
  void leave(std::string_view words) {
    const cluemill_nouns all{{}, {}, {}, {}, detail::text(words)};
    checked(builder_->nouns(builder_->host, &all));
  }

  Rules& all_different(Numbers variables) { return begin(CLUEMILL_ALL_DIFFERENT, variables); }
  /// No digit twice in a row or a column.
  void latin_square() {
    for (int row = 0; row < grid_.rows; ++row) all_different(grid_.row(row)).called(tr_later("row {1}"), row);
    for (int column = 0; column < grid_.columns; ++column)
      all_different(grid_.column(column)).called(tr_later("column {1}"), column);
  }
  Rules& count(Numbers variables, const Total& total, Values values = marked) {
    return begin(CLUEMILL_COUNT, variables, total.as_clue(), values);
  }
  Rules& sum(Numbers variables, const Total& total, Numbers weights = {}) {
    return begin(CLUEMILL_SUM, variables, total.as_clue(), 0, weights);
  }
  Rules& distinct_sum(Numbers variables, const Total& total) {
    return begin(CLUEMILL_DISTINCT_SUM, variables, total.as_clue());
  }
  /// A count along a line, with no more than so many in a row that have the values, or that have not; 0 for
  /// any.
  Rules& spread(Numbers line, const Total& total, int longest_in, int longest_out, Values values = marked) {
    return begin(CLUEMILL_SPREAD, line, total.as_clue(), values, {longest_in, longest_out});
  }
  /// A count of marks that come in stacks of this height, each of which fills from its first.
  Rules& stacks(Numbers marks, const Total& total, int height) {
    return begin(CLUEMILL_STACKS, marks, total.as_clue(), marked, {height});
  }
  /// They are 1 to N in some order, and so many are larger than all before them.
  Rules& visible(Numbers line, const Total& total) { return begin(CLUEMILL_VISIBLE, line, total.as_clue()); }
  /// Cut into lines of this length, each has so many with the values, and no two have them in the same
  /// places.
  Rules& distinct_lines(Numbers variables, int length, int each, Values values = marked) {
    return begin(CLUEMILL_DISTINCT_LINES, variables, Total(each).as_clue(), values, {length});
  }
  /// Each is smaller than the next. With a clue, that is a 1, and a 2 says that each is larger.
  Rules& order(Numbers variables, Clue way = {}) { return begin(CLUEMILL_ORDER, variables, way); }
  Rules& runs(Numbers variables, Clue lengths, Values values = marked) {
    return begin(CLUEMILL_RUNS, variables, lengths, values);
  }
  Rules& connected(Numbers cells, Values values = marked) {
    return begin(CLUEMILL_CONNECTED, cells, {}, values);
  }
  /// `sizes` is one size for every group, or else has a size for each cell that is a seed and 0 for the rest.
  Rules& regions(Numbers cells, Numbers sizes, Values values = marked) {
    return begin(CLUEMILL_REGIONS, cells, {}, values, sizes);
  }
  /// Each of the `partners` has a marked cell of its own beside it, and no other cell is marked.
  Rules& pairs(Numbers cells, Numbers partners) { return begin(CLUEMILL_PAIRS, cells, {}, marked, partners); }
  /// The marked edges cut the board into rectangles. `areas` has an area for each cell that is a seed, and 0
  /// for the rest.
  Rules& rectangles(Numbers inner_edges, Numbers areas) {
    return begin(CLUEMILL_RECTANGLES, inner_edges, {}, marked, areas);
  }
  Rules& single_loop(Numbers lines) { return begin(CLUEMILL_LOOP, lines); }

  /// `list(Rows&)` adds the rows that are allowed. It runs only for a key that is new, so the same key must
  /// always mean the same rows. With a clue, each row ends in the value that the clue then has.
  template <class List>
  Rules& table(Numbers variables, std::uint64_t key, List list, Clue clue = {}) {
    begin(CLUEMILL_TABLE, variables, clue);
    next_.table = key;
    if (checked(builder_->has_table(builder_->host, key)) != 0) return *this;
    Rows rows;
    list(rows);
    const int width = static_cast<int>(variables_.size()) + (clue.number >= 0 ? 1 : 0);
    checked(builder_->table(builder_->host, key, width, detail::indexes(rows.all())));
    return *this;
  }

  /// A constraint of one's own: see cluemill_own. The functions outlive the call, so they capture by value.
  using Narrow = std::function<bool(std::span<Values>)>;
  Rules& own(Numbers variables, Narrow narrow, Narrow glance = {}) {
    begin(CLUEMILL_OWN, variables);
    own_ = std::make_unique<Own>(Own{std::move(narrow), std::move(glance)});
    return *this;
  }

  /// The constraints that follow make up this one; with {}, they are plain again.
  void extra(Extra which) { extra_ = std::move(which); }

  /// Names the latest constraint: "the {clue} at {cell}". Mark the text with tr_later() to translate it.
  Rules& called(std::string_view label, int at = 0) {
    label_ = label;
    next_.at = at;
    return *this;
  }
  /// Gives the text of its {clue} and, for a table, what to write between the values of a row: "12×", "×".
  Rules& shown(std::string_view clue, std::string_view joiner = "") {
    shown_ = clue;
    joiner_ = joiner;
    return *this;
  }
  /// Words its steps, in place of the engine: "{} sees no further", "{} sees too much".
  Rules& because(std::string_view reason, std::string_view flaw = "") {
    reason_ = reason;
    flaw_ = flaw;
    return *this;
  }
  /// Says that the other constraints imply it, and that it serves this one of the family's `patterns`.
  Rules& in_pattern(int pattern) {
    next_.pattern = pattern;
    return *this;
  }

  /// Hands over the latest constraint. The SDK calls it at the end.
  void finish() {
    if (!std::exchange(open_, false)) return;
    next_.variables = detail::indexes(variables_);
    next_.numbers = detail::indexes(numbers_);
    next_.target = detail::indexes(target_);
    next_.label = detail::text(label_);
    next_.shown = detail::text(shown_);
    next_.joiner = detail::text(joiner_);
    next_.reason = detail::text(reason_);
    next_.flaw = detail::text(flaw_);
    if (Own* const own = own_.release())
      next_.own = {own, run_own<&Own::narrow>, own->glance ? run_own<&Own::glance> : nullptr,
                   [](void* data) { delete static_cast<Own*>(data); }};
    checked(builder_->constraint(builder_->host, &next_));
  }

 private:
  struct Own {
    Narrow narrow;
    Narrow glance;
  };

  template <Narrow Own::* function>
  static std::int32_t run_own(void* data, Values* values, std::size_t count) noexcept {
    try {
      return (static_cast<Own*>(data)->*function)({values, count}) ? 1 : 0;
    } catch (...) {
      return -1;
    }
  }

  static int checked(int result) {
    if (result < 0) throw Stopped{};
    return result;
  }

  Rules& begin(int kind, Numbers variables, Clue clue = {}, Values values = 0, Numbers numbers = {}) {
    finish();
    open_ = true;
    next_ = {};
    next_.kind = kind;
    next_.values = values;
    next_.clue = clue.number;
    next_.extra = extra_.number;
    next_.erasable = clue.erasable || extra_.erasable ? 1 : 0;
    next_.at = extra_.at;
    next_.pattern = -1;
    variables_.assign(variables.begin(), variables.end());
    numbers_.assign(numbers.begin(), numbers.end());
    target_.assign(clue.value.begin(), clue.value.end());
    label_ = extra_.label;
    shown_ = extra_.shown;
    joiner_.clear();
    reason_ = extra_.reason;
    flaw_ = extra_.flaw;
    return *this;
  }

  const cluemill_rule_builder* builder_;
  Grid grid_;
  bool open_ = false;
  cluemill_constraint next_{};
  std::vector<int> variables_;
  std::vector<int> numbers_;
  std::vector<int> target_;
  std::string label_;
  std::string shown_;
  std::string joiner_;
  std::string reason_;
  std::string flaw_;
  std::unique_ptr<Own> own_;
  Extra extra_;
};

}  // namespace cluemill::sdk
