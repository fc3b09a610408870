// Search that deduces all it cheaply can at each node. It chooses the options that an item cannot do without,
// removes those that would starve an item, and branches where it has failed most often.
//
// A set of options is a row of words, one bit an option. A node copies its position instead of undoing.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "processor.hpp"
#include "solvers.hpp"

namespace cluemill {
namespace {

using Word = std::uint64_t;

constexpr int words_for(int bits) { return (bits + 63) / 64; }
constexpr Word bit_of(int option) { return Word{1} << (option & 63); }

class Propagation {
 public:
  Propagation(const Subproblem& subproblem, Tracker& tracker)
      : subproblem_(subproblem),
        tracker_(tracker),
        words_(words_for(subproblem.option_count())),
        users_(static_cast<std::size_t>(subproblem.item_count() + subproblem.colour_count() + 1) * words_),
        rivals_(new Word[static_cast<std::size_t>(subproblem.option_count()) * words_]),
        rivals_known_(subproblem.option_count()),
        scratch_(static_cast<std::size_t>(most_need + 2) * words_),
        failures_(subproblem.primaries, 1) {
    now_.open.resize(words_);
    for (int option = 0; option < subproblem.option_count(); ++option) {
      now_.open[option / 64] |= bit_of(option);
      for (const auto [item, colour] : subproblem.uses_of(option)) {
        users(item)[option / 64] |= bit_of(option);
        colour_users(colour)[option / 64] |= bit_of(option);
      }
    }
    std::fill_n(colour_users(0), words_, 0);
    for (int item = 0; item < subproblem.primaries; ++item) {
      for (int word = 0; word < words_; ++word)
        if (users(item)[word] != 0) pieces_.push_back({users(item)[word], word});
      piece_starts_.push_back(static_cast<int>(pieces_.size()));
      now_.items.push_back({subproblem.items[item].need, -1, -1});
      roomy_ |= subproblem.items[item].room > 1;
    }
  }

  void run() {
    std::size_t depth = 0;
    while (true) {
      const bool alive = settle();
      if (!tracker_.count_nodes(1 + std::exchange(operations_, 0) / operations_per_node)) return;
      if (const int option = alive ? next_option() : -1; option >= 0) {
        if (depth == others_.size()) others_.emplace_back();
        Position& other = others_[depth++] = now_;
        other.open[option / 64] ^= bit_of(option);
        other.chosen = chosen_.size();
        choose(option);
        continue;
      }
      if ((alive && !tracker_.report(subproblem_, chosen_)) || depth == 0) return;
      std::swap(now_, others_[--depth]);
      chosen_.resize(now_.chosen);
    }
  }

 private:
  static constexpr int most_need = 4;  // for looking ahead
  static constexpr int operations_per_node = 4096;

  struct Tally {
    int need;
    int open;
    int examined;  // what `open` was when we last looked ahead from the item
  };

  struct Position {
    std::vector<Word> open;
    std::vector<Tally> items;  // the primary ones
    std::size_t chosen = 0;
  };

  /// A word of an item's users that is not empty.
  struct Piece {
    Word options;
    int word;
  };

  Word* users(int item) { return users_.data() + static_cast<std::size_t>(item) * words_; }
  Word* colour_users(int colour) { return users(subproblem_.item_count() + colour); }
  std::span<const Piece> pieces(int item) const {
    return {pieces_.data() + piece_starts_[item], pieces_.data() + piece_starts_[item + 1]};
  }
  int room(int item) const {
    return now_.items[item].need + subproblem_.items[item].room - subproblem_.items[item].need;
  }

  /// The other options that choosing one would now remove. Valid until the next call.
  const Word* rivals(int option) {
    const int words = words_;
    Word* const always = rivals_.get() + static_cast<std::size_t>(option) * words;
    if (std::exchange(rivals_known_[option], 1) == 0) {
      std::fill_n(always, words, 0);
      for (const auto [item, colour] : subproblem_.uses_of(option)) {
        if (subproblem_.items[item].room > 1) continue;
        for (int word = 0; word < words; ++word)
          always[word] |= users(item)[word] & ~colour_users(colour)[word];
      }
      always[option / 64] &= ~bit_of(option);
    }
    if (!roomy_) return always;
    Word* const all = scratch_.data();
    for (int word = 0; word < words; ++word) all[word] = always[word];
    for (const Use use : subproblem_.uses_of(option))
      if (subproblem_.items[use.item].room > 1 && room(use.item) == 1)
        for (const Piece piece : pieces(use.item)) all[piece.word] |= piece.options;
    all[option / 64] &= ~bit_of(option);
    return all;
  }

  void choose(int option) {
    const Word* const removed = rivals(option);
    for (int word = 0, words = words_; word < words; ++word) now_.open[word] &= ~removed[word];
    now_.open[option / 64] &= ~bit_of(option);
    for (const Use use : subproblem_.uses_of(option))
      if (use.item < subproblem_.primaries) --now_.items[use.item].need;
    chosen_.push_back(option);
  }

  int first_open(int item) const {
    for (const Piece piece : pieces(item))
      if (const Word open = piece.options & now_.open[piece.word]; open != 0)
        return piece.word * 64 + std::countr_zero(open);
    return -1;
  }

  /// Chooses singles until none is left, and so brings the tallies up to date. False on a dead end.
  bool follow_singles() {
    const int count = subproblem_.primaries;
    for (int item = 0, quiet = 0; quiet < count; item = item + 1 == count ? 0 : item + 1, ++quiet) {
      Tally& tally = now_.items[item];
      if (tally.need <= 0) continue;
      int open = 0;
      for (const Piece piece : pieces(item)) open += std::popcount(piece.options & now_.open[piece.word]);
      operations_ += 8 + 2 * pieces(item).size();
      tally.open = open;
      if (open > tally.need) continue;
      if (open < tally.need) {
        ++failures_[item];
        return false;
      }
      choose(first_open(item));
      quiet = -1;
    }
    return true;
  }

  /// Removes the options that leave an item too few of its own, and says whether there were any.
  bool look_ahead(int item) {
    const int words = words_;
    const int need = now_.items[item].need;
    // Row k holds the open options that get on with at most k of the item's options seen so far.
    const auto row = [&](int k) { return scratch_.data() + (k + 1) * words; };
    for (int k = 0; k < need; ++k) std::copy_n(now_.open.data(), words, row(k));
    Word* const doomed = row(need - 1);
    if (need == 1)
      for (const Piece piece : pieces(item)) doomed[piece.word] &= ~piece.options;
    for (const Piece piece : pieces(item)) {
      for (Word left = piece.options & now_.open[piece.word]; left != 0; left &= left - 1) {
        const Word* const against = rivals(piece.word * 64 + std::countr_zero(left));
        for (int k = need - 1; k > 0; --k)
          for (int word = 0; word < words; ++word) row(k)[word] &= against[word] | row(k - 1)[word];
        for (int word = 0; word < words; ++word) row(0)[word] &= against[word];
        Word any = 0;
        for (int word = 0; word < words; ++word) any |= doomed[word];
        operations_ += 16 + words;
        if (any == 0) return false;
      }
    }
    for (int word = 0; word < words; ++word) now_.open[word] &= ~doomed[word];
    return true;
  }

  /// False on a dead end.
  bool settle() {
    for (bool removed = true; removed;) {
      if (!follow_singles()) return false;
      removed = false;
      for (int item = 0; item < subproblem_.primaries; ++item) {
        Tally& tally = now_.items[item];
        if (tally.need > 0 && tally.need <= most_need &&
            std::exchange(tally.examined, tally.open) != tally.open)
          removed |= look_ahead(item);
      }
    }
    return true;
  }

  /// The option to branch on, or -1 where none is open.
  int next_option() const {
    int best = -1;
    std::int64_t best_ways = 1;
    std::int64_t best_failures = 0;
    for (int item = 0; item < subproblem_.primaries; ++item) {
      const Tally& tally = now_.items[item];
      const std::int64_t ways = tally.open - tally.need + 1;
      if (tally.need <= 0 || ways * best_failures >= best_ways * failures_[item]) continue;
      best = item;
      best_ways = ways;
      best_failures = failures_[item];
    }
    if (best >= 0) return first_open(best);
    for (int word = 0; word < words_; ++word)
      if (now_.open[word] != 0) return word * 64 + std::countr_zero(now_.open[word]);
    return -1;
  }

  const Subproblem& subproblem_;
  Tracker& tracker_;
  int words_;
  bool roomy_ = false;       // some item has room for several options
  std::vector<Word> users_;  // by item, then by colour
  std::vector<Piece> pieces_;
  std::vector<int> piece_starts_{0};
  std::unique_ptr<Word[]> rivals_;  // by option; a row is filled when it is first needed
  std::vector<std::uint8_t> rivals_known_;
  std::vector<Word> scratch_;
  std::vector<std::int64_t> failures_;
  Position now_;
  std::vector<Position> others_;  // the branches not yet taken
  std::vector<int> chosen_;
  std::uint64_t operations_ = 0;
};

CLUEMILL_FOR_AVX2 void run_with_avx2(Propagation& search) { search.run(); }

}  // namespace

bool suits_propagation(const Subproblem& subproblem) {
  // The tables, and the positions on the deepest path there could be.
  constexpr std::int64_t most_words = 1 << 24;
  const std::int64_t rows = subproblem.option_count() + subproblem.item_count() + subproblem.colour_count();
  const std::int64_t depth = subproblem.exact ? subproblem.primaries : subproblem.option_count();
  return (rows + depth) * words_for(subproblem.option_count()) + 2 * depth * subproblem.primaries <=
         most_words;
}

void propagating_search(const Subproblem& subproblem, Tracker& tracker) {
  Propagation search(subproblem, tracker);
  may_use_avx2() ? run_with_avx2(search) : search.run();
}

}  // namespace cluemill
