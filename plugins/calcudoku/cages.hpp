// A Calcudoku's cages, and their one-line form: a letter for each cell, the same within a cage, then ':' and
// the cages' clues in the order of their first cells: "12*7+3-2/4=". With '?', the player must find the
// operation.
#pragma once

#include <cluemill/sdk/regions.hpp>
#include <cluemill/sdk/tokens.hpp>
#include <functional>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace calcudoku {

namespace sdk = cluemill::sdk;
using sdk::tr;

inline constexpr int smallest = 3;
inline constexpr int largest = 9;

/// What the digits make, or 0 where the operation does not apply to them.
inline int result(char op, const std::vector<int>& digits) {
  if (op == '=') return digits.size() == 1 ? digits[0] : 0;
  if (op == '+') return std::accumulate(digits.begin(), digits.end(), 0);
  if (op == '*') return std::accumulate(digits.begin(), digits.end(), 1, std::multiplies());
  if (digits.size() != 2) return 0;
  const auto [low, high] = std::minmax(digits[0], digits[1]);
  if (op == '-') return high - low;
  return high % low == 0 ? high / low : 0;
}

struct Clue {
  int target = 0;
  char op = '=';

  std::string_view sign() const {
    return op == '*' ? "×" : op == '/' ? "÷" : op == '-' ? "−" : op == '+' ? "+" : "";
  }
  std::string shown() const { return std::to_string(target).append(sign()); }
  std::string_view joiner() const { return op == '=' ? "+" : op == '?' ? "," : sign(); }

  bool fits(const std::vector<int>& digits) const {
    if (op != '?') return result(op, digits) == target;
    return std::ranges::any_of(std::string_view("+-*/"),
                               [&](char each) { return result(each, digits) == target; });
  }
  /// False where no more digits can make the target.
  bool may_grow_from(const std::vector<int>& digits) const {
    const bool may_add = op != '*' && result('+', digits) < target;
    const bool may_multiply = op != '+' && target % result('*', digits) == 0;
    return may_add || may_multiply || (op != '+' && op != '*' && digits.size() < 2);
  }
};

struct Cages {
  sdk::Regions regions;
  std::vector<Clue> clues{};

  /// The side of a layout's board, or `otherwise` where its letters make no square.
  static int size_of(std::string_view layout, int otherwise) {
    for (int size = smallest; size <= largest; ++size)
      if (std::ssize(sdk::cells_of(layout)) == size * size) return size;
    return otherwise;
  }

  /// Throws Invalid.
  static Cages read(int size, std::string_view layout) {
    Cages cages{sdk::Regions::read(size, size, sdk::cells_of(layout))};
    cages.clues.reserve(cages.regions.count());
    for (std::string_view rest = sdk::layout_of(layout); !rest.empty(); rest.remove_prefix(1)) {
      const int target = sdk::take_number(rest).value_or(0);
      if (target < 1 || rest.find_first_of("+-*/=?x") != 0)
        throw sdk::Invalid(
            tr("clue {} is not a positive number followed by one of + - * / = ?", cages.clues.size() + 1));
      cages.clues.push_back({target, rest[0] == 'x' ? '*' : rest[0]});
    }
    if (std::ssize(cages.clues) != cages.regions.count())
      throw sdk::Invalid(tr("{} cages, but {} clues", cages.regions.count(), cages.clues.size()));
    // Every way to make a product is listed, so such a cage may have only so many cells.
    const int most_factors = size <= 5 ? 9 : size == 6 ? 8 : 7;
    for (int cage = 0; cage < cages.regions.count(); ++cage) {
      const char op = cages.clues[cage].op;
      const auto cells = std::ssize(cages.regions.cells(cage));
      const int needed = op == '=' ? 1 : op == '-' || op == '/' ? 2 : 0;
      if (needed > 0 ? cells != needed : op != '+' && cells > most_factors)
        throw sdk::Invalid(tr("the cage at {} has {} cells, but '{}' takes {}", cages.regions.place(cage),
                              cells, op, needed > 0 ? sdk::Message(needed) : tr("at most {}", most_factors)));
    }
    return cages;
  }

  std::string text() const {
    std::string layout = regions.text() + ':';
    for (const Clue& clue : clues) layout.append(std::to_string(clue.target)) += clue.op;
    return layout;
  }
};

}  // namespace calcudoku
