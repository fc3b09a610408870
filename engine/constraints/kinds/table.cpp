// The variables are one of a table's rows. The obvious form rules out a value that no row has left in any
// place, and does the rest only once one row or one variable is left.
#include "table.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "cluemill/support/limits.hpp"
#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

constexpr std::size_t most_told = 4;

using Packed = std::array<std::uint64_t, Table::most_words>;

class InTable : public Constraint {
 public:
  explicit InTable(Rule&& declared) : Constraint(std::move(declared)), table_(*rule.table) {
    aim();
    if (table_.words > 1) return;
    for (std::size_t at = 0; at < rule.variables.size(); ++at) {
      const Table::Column& column = table_.columns[at];
      places_[at] = {rule.variables[at], column.all,
                     static_cast<std::uint8_t>((column.shift - column.least) & 63)};
    }
  }

  bool propagate(Store& store, Strength strength) const override {
    if (table_.words > 1) return propagate_wide(store, strength);
    const std::span<const Place> places(places_.data(), rule.variables.size());
    std::uint64_t sets = 0;
    Values strays = 0;
    for (const auto [variable, all, turn] : places) {
      sets |= std::rotl(std::uint64_t{store[variable] & all}, turn);
      strays |= store[variable] & ~all;
    }
    std::uint64_t used = 0;
    for (const std::uint64_t row : std::span(table_.rows).subspan(first_, end_ - first_))
      used |= (row & ~sets) == 0 ? row : 0;
    if (used == 0 || (used == sets && strays == 0)) return used != 0;
    if (strength == Strength::obvious || strays != 0) {
      tell(store, strength, &used);
      return true;
    }
    for (std::uint64_t lost = sets & ~used; lost != 0;) {
      const auto [variable, all, turn] = places[table_.column_at[std::countr_zero(lost)]];
      store.keep(variable, static_cast<Values>(std::rotr(used, turn)) & all);
      lost &= ~std::rotl(std::uint64_t{all}, turn);
    }
    return true;
  }

  bool holds(Answer answer) const override { return row_of(answer, first_, end_) < end_; }

  void aim() override {
    const auto [first, end] =
        std::ranges::equal_range(table_.clues, table_.has_clue && !rule.target.empty() ? rule.target[0] : 0);
    first_ = first - table_.clues.begin();
    end_ = end - table_.clues.begin();
  }

  bool derive(Answer answer) override {
    const std::size_t row = row_of(answer, 0, table_.size());
    if (row == table_.size()) return false;
    rule.target.assign(1, table_.clues[row]);
    aim();
    return true;
  }

  bool idempotent(Strength strength) const override { return strength > Strength::obvious; }

  Message reason(const Store& store, Strength strength, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    std::set<std::vector<int>> ways;
    const Packed sets = packed([&](int variable) { return store[variable]; });
    for (std::size_t row = first_; row < end_ && !rule.joiner.empty() && ways.size() <= most_told; ++row) {
      if (!fits(row, sets)) continue;
      std::vector<int> values(rule.variables.size());
      for (int column = 0; column < std::ssize(values); ++column) values[column] = table_.value(row, column);
      std::ranges::sort(values);
      // A difference or a quotient begins with its larger number.
      if (rule.joiner != "+" && rule.joiner != "×") std::ranges::reverse(values);
      ways.insert(std::move(values));
    }
    for (const std::vector<int>& values : ways)
      for (const int value : values)
        for (Narrowing& each : found) each.keep |= ways.size() > 1 ? only(value) & ~store[each.variable] : 0;
    if (ways.empty()) return Constraint::reason(store, strength, found, speech);
    if (ways.size() > most_told) return tr("{} can be made in no other way", speech.name(rule));
    std::vector<Message> told;
    for (const std::vector<int>& values : ways) {
      std::string way;
      for (const int value : values) way.append(way.empty() ? "" : rule.joiner).append(std::to_string(value));
      told.emplace_back(way);
    }
    return tr("{} is {}", speech.name(rule), Speech::any_of(told));
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    return rule.joiner.empty() ? Constraint::flaw(store, speech) : tr("{} cannot be made", speech.name(rule));
  }

 private:
  template <class Sets>
  Packed packed(Sets sets_of) const {
    Packed sets{};
    for (std::size_t at = 0; at < rule.variables.size(); ++at) {
      const auto [word, shift, least, all] = table_.columns[at];
      sets[word] |= std::uint64_t{(sets_of(rule.variables[at]) & all) >> least} << shift;
    }
    return sets;
  }

  bool fits(std::size_t row, const Packed& sets) const {
    for (int word = 0; word < table_.words; ++word)
      if ((table_.rows[row * table_.words + word] & ~sets[word]) != 0) return false;
    return true;
  }

  std::size_t row_of(Answer answer, std::size_t row, std::size_t end) const {
    const Packed sets = packed([&](int variable) { return only(answer[variable]); });
    while (row < end && !fits(row, sets)) ++row;
    return row;
  }

  void tell(Store& store, Strength strength, const std::uint64_t* used) const {
    const auto values_at = [&](std::size_t at) {
      const auto [word, shift, least, all] = table_.columns[at];
      return static_cast<Values>(used[word] >> shift) << least & all;
    };
    Values anywhere = 0;
    bool exact = strength > Strength::obvious;
    if (!exact) {
      int open = 0;
      exact = true;
      for (std::size_t at = 0; at < rule.variables.size(); ++at) {
        anywhere |= values_at(at);
        exact &= is_settled(values_at(at));
        open += is_settled(store[rule.variables[at]]) ? 0 : 1;
      }
      exact |= open == 1;
    }
    for (std::size_t at = 0; at < rule.variables.size(); ++at)
      store.keep(rule.variables[at], exact ? values_at(at) : anywhere);
  }

  bool propagate_wide(Store& store, Strength strength) const {
    const Packed sets = packed([&](int variable) { return store[variable]; });
    Packed used{};
    for (std::size_t row = first_; row < end_; ++row)
      if (fits(row, sets))
        for (int word = 0; word < table_.words; ++word) used[word] |= table_.rows[row * table_.words + word];
    if (used[0] != 0) tell(store, strength, used.data());
    return used[0] != 0;
  }

  /// A variable of a table of one word, and how far its set is turned to lie in its column.
  struct Place {
    int variable;
    Values all;
    std::uint8_t turn;
  };

  const Table& table_;
  std::array<Place, Table::most_columns_a_word> places_;
  std::size_t first_ = 0;  // the rows with its clue
  std::size_t end_ = 0;
};

/// The same by a table's `partners`.
class InPairs final : public InTable {
 public:
  explicit InPairs(Rule&& declared)
      : InTable(std::move(declared)),
        partners_(rule.table->partners.data()),
        one_(rule.variables[0]),
        other_(rule.variables[1]) {}

  bool propagate(Store& store, Strength strength) const override {
    constexpr Values small = Table::partner_sets - 1;
    const Values one = store[one_] & partners_[store[other_] & small];
    const Values other = store[other_] & partners_[Table::partner_sets + (store[one_] & small)];
    if (one == 0) return false;
    const bool exact = strength > Strength::obvious || is_settled(store[one_]) || is_settled(store[other_]) ||
                       (is_settled(one) && is_settled(other));
    store.keep(one_, exact ? one : one | other);
    store.keep(other_, exact ? other : one | other);
    return true;
  }

  Sameness sameness() const override {
    bool same = false;
    bool other = false;
    for (Values value = 1; value < Table::partner_sets; value <<= 1) {
      same |= (partners_[value] & value) != 0;
      other |= (partners_[value] & ~value) != 0;
    }
    return !same ? Sameness::none : other ? Sameness::some : Sameness::all;
  }

 private:
  const std::uint16_t* partners_;
  int one_;
  int other_;
};

std::vector<std::uint16_t> partners_in(std::span<const int> pairs) {
  std::vector<std::uint16_t> partners(2 * Table::partner_sets);
  for (std::size_t at = 0; at < pairs.size(); ++at)
    partners[at % 2 * Table::partner_sets + only(pairs[at ^ 1])] |= only(pairs[at]);
  for (std::size_t first = 0; first < partners.size(); first += Table::partner_sets)
    for (Values set = 1; set < Table::partner_sets; ++set)
      partners[first + set] = partners[first + (set & -set)] | partners[first + (set & (set - 1))];
  return partners;
}

}  // namespace

Table::Table(int width, std::span<const int> all, bool clued) : has_clue(clued) {
  const int variables = width - (clued ? 1 : 0);
  demand(
      variables > 0 && variables <= 64 * most_words && all.size() % width == 0 && all.size() <= limits::uses,
      tr_later("a table's rows must be of one width, and hold at most 16 million numbers"));
  const std::size_t count = all.size() / width;
  int shift = 0;
  for (int column = 0; column < variables; ++column) {
    Values seen = count == 0 ? 1 : 0;
    for (std::size_t row = 0; row < count; ++row) {
      const int value = all[row * width + column];
      demand(value >= 0 && value < 32, tr_later("a table has a value outside 0 to 31"));
      seen |= only(value);
    }
    const int bits = highest(seen) - lowest(seen) + 1;
    if (shift + bits > 64 || (column == most_columns_a_word && words == 1)) {
      shift = 0;
      ++words;
    }
    columns.push_back({words - 1, shift, lowest(seen), between(lowest(seen), highest(seen))});
    if (words == 1) std::fill_n(column_at.begin() + shift, bits, column);
    shift += bits;
  }
  demand(words <= most_words, tr_later("a table's columns have more than 1,000 values in all"));

  const auto clue_of = [&](std::size_t row) { return clued ? all[row * width + variables] : 0; };
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  if (clued) std::ranges::stable_sort(order, {}, clue_of);
  rows.resize(count * words);
  for (const std::size_t row : order) {
    for (int column = 0; column < variables; ++column) {
      const Column& place = columns[column];
      rows[clues.size() * words + place.word] |= std::uint64_t{1}
                                                 << (place.shift + all[row * width + column] - place.least);
    }
    clues.push_back(clue_of(row));
  }
  if (!clued && variables == 2 && (columns[0].all | columns[1].all) < partner_sets)
    partners = partners_in(all);
}

int Table::value(std::size_t row, int column) const {
  const Column& place = columns[column];
  return place.least + std::countr_zero(rows[row * words + place.word] >> place.shift);
}

void add_table(Network& network, Rule&& rule) {
  demand(rule.table && rule.table->columns.size() == rule.variables.size() && rule.target.size() <= 1 &&
             rule.table->has_clue == (rule.clue >= 0),
         tr_later("a constraint does not fit its table"));
  if (!rule.table->partners.empty()) return network.adopt(std::make_unique<InPairs>(std::move(rule)));
  network.adopt(std::make_unique<InTable>(std::move(rule)));
}

}  // namespace cluemill::constraints
