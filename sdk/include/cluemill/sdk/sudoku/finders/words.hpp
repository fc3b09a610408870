// The phrases from which the reasons are built.
#pragma once

#include <algorithm>
#include <cluemill/sdk/words.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "board.hpp"

namespace cluemill::sdk::sudoku::finders {

enum class Join {
  all,    ///< "a, b and c"
  any,    ///< "a, b or c"
  one_of  ///< Likewise in English, for a sentence that in other languages says "one of" itself.
};

class Words {
 public:
  /// `symbols` has a character for each digit. It and `geometry` must outlive this.
  Words(const Geometry& geometry, std::string_view symbols) : geometry_(&geometry), symbols_(symbols) {}

  const Geometry& geometry() const { return *geometry_; }
  std::string cell(int cell) const { return geometry_->cell_name(cell); }
  std::string digit(int digit) const { return {symbols_[digit]}; }
  /// "row 5"
  Message unit(int unit) const;

  Message cells(const std::vector<int>& cells, Join join = Join::all) const;
  Message digits(Digits digits, Join join = Join::all) const;
  /// "rows 1, 4 and 7"; the units are all rows or all columns.
  Message lines(const std::vector<int>& units) const;
  /// "r5c2 is 7", or "r5c2 is not 7".
  Message fact(Mark mark, bool holds = true) const;
  /// "r1c2 and r1c3 cannot be 4 or 5; r2c2 cannot be 6"
  Message removals(const std::vector<Mark>& marks) const;

 private:
  const Geometry* geometry_;
  std::string_view symbols_;
};

namespace detail {

inline bool is_ascii_word(char letter) {
  return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

/// UTF-8 lead bytes E4 to E9 start the ideographs; E3 and EF start the full-width punctuation.
inline bool starts_ideograph(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return value >= 0xE4 && value <= 0xE9;
}

}  // namespace detail

/// A finished text, with the space that Chinese typography puts between an ideograph and a Latin word. A
/// catalogue cannot hold that space, since a slot may be filled with either.
inline std::string spaced(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((at >= 3 && detail::starts_ideograph(text[at - 3]) && detail::is_ascii_word(text[at])) ||
        (at >= 1 && detail::starts_ideograph(text[at]) && detail::is_ascii_word(text[at - 1])))
      out += ' ';
    out += text[at];
  }
  return out;
}

/// `sentence`, with what parts it from the sentence before.
inline Message next_sentence(const Message& sentence) { return tr_as("after a sentence", " {0}", sentence); }

/// `parts` is not empty.
inline Message list(std::vector<Message> parts, Join join = Join::all) {
  Message last = std::move(parts.back());
  parts.pop_back();
  if (parts.empty()) return last;
  const Message others = sdk::joined(parts, tr_as("in a list", ", "));
  if (join == Join::all) return tr("{0} and {1}", others, last);
  if (join == Join::any) return tr("{0} or {1}", others, last);
  return tr_as("at least one of", "{0} or {1}", others, last);
}

inline Message Words::unit(int unit) const {
  const Unit& named = geometry_->units()[unit];
  const int number = named.number + 1;
  if (named.kind == UnitKind::row) return tr("row {0}", number);
  if (named.kind == UnitKind::column) return tr("column {0}", number);
  if (named.kind == UnitKind::diagonal)
    return named.number == 0 ? tr("the main diagonal") : tr("the anti-diagonal");
  // A jigsaw's regions bear no numbers on the page.
  if (geometry_->has_regions()) return tr("the region of {0}", cell(named.cells.front()));
  return tr("box {0}", number);
}

inline Message Words::cells(const std::vector<int>& cells, Join join) const {
  std::vector<Message> names;
  names.reserve(cells.size());
  for (const int each : cells) names.emplace_back(cell(each));
  return list(std::move(names), join);
}

inline Message Words::digits(Digits digits, Join join) const {
  std::vector<Message> names;
  for (const int each : Members{digits}) names.emplace_back(digit(each));
  return list(std::move(names), join);
}

inline Message Words::lines(const std::vector<int>& units) const {
  std::vector<Message> numbers;
  numbers.reserve(units.size());
  for (const int each : units) numbers.emplace_back(geometry_->units()[each].number + 1);
  if (geometry_->units()[units.front()].kind == UnitKind::row) return tr("rows {0}", list(numbers));
  return tr("columns {0}", list(numbers));
}

inline Message Words::fact(Mark mark, bool holds) const {
  if (holds) return tr("{0} is {1}", cell(mark.cell), digit(mark.digit));
  return tr("{0} is not {1}", cell(mark.cell), digit(mark.digit));
}

inline Message Words::removals(const std::vector<Mark>& marks) const {
  Candidates lost(geometry_->cell_count());
  for (const Mark mark : marks) lost[mark.cell] |= bit(mark.digit);

  std::vector<Message> clauses;
  for (const Mark mark : marks) {
    const Digits same = lost[mark.cell];
    if (same == 0) continue;
    std::vector<int> group;
    for (int each = 0; each < geometry_->cell_count(); ++each)
      if (lost[each] == same) group.push_back(each);
    std::replace(lost.begin(), lost.end(), same, Digits{0});
    clauses.push_back(tr("{0} cannot be {1}", cells(group), digits(same, Join::any)));
  }
  return sdk::joined(clauses, tr_as("between clauses", "; "));
}

}  // namespace cluemill::sdk::sudoku::finders
