// Exact cover with colours and multiplicities: items to cover, and options that cover them.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "cluemill/support/message.hpp"

namespace cluemill {

namespace constraints {
class Network;
}

struct Item {
  /// A primary item is used by `least` to `most` chosen options. A secondary one has 0 and 1, and may also be
  /// used by any number of options that give it the same colour.
  int least = 1;
  int most = 1;
  bool secondary = false;
  bool unseen = false;  ///< A player does not scan it for a move.
  /// Its name, for explanations: a kind of the model and up to two numbers.
  int kind = -1;
  int first = -1;
  int second = -1;
  /// A clue whose options are its combinations: they mark nothing, and give its cells' values as colours.
  bool cage = false;
};

struct Use {
  int item = 0;
  int colour = 0;  ///< 0 for none.
};

/// What an option writes on the board.
struct Mark {
  int cell = 0;
  int symbol = 0;

  friend bool operator==(Mark, Mark) = default;
};

/// Add items and options, then call finish(). The adding functions throw Error on a fault or past a limit.
class Model {
 public:
  int add_kind(Words label);
  /// For a label with arguments. kind() gives `label`; explanations take `wording`.
  int add_kind(Words label, Message wording);
  int add_item(const Item& item);
  int add_option(std::span<const Use> uses, std::span<const Mark> marks = {});
  void forbid(int option);
  /// Guesses which items are cages, as 1.0 did.
  void finish();
  /// Takes the cages as the items declare them.
  void finish_as_declared();
  /// The options stand for the values of these constraints' variables, and a solution must obey them too.
  void constrain(std::shared_ptr<const constraints::Network> network) { network_ = std::move(network); }

  int item_count() const { return static_cast<int>(items_.size()); }
  int option_count() const { return static_cast<int>(use_starts_.size()) - 1; }
  const Item& item(int item) const { return items_[item]; }
  const Words& kind(int kind) const { return kinds_[kind]; }
  Message label(int kind) const;
  std::span<const Use> uses(int option) const { return slice(uses_, use_starts_, option); }
  std::span<const Mark> marks(int option) const { return slice(marks_, mark_starts_, option); }
  /// The options that use an item, rising, and the colour that each gives it.
  std::span<const int> options_of(int item) const { return slice(users_, user_starts_, item); }
  std::span<const int> colours_of(int item) const { return slice(user_colours_, user_starts_, item); }
  /// The options that write on a cell, rising.
  std::span<const int> options_on(int cell) const {
    return cell + 1 < std::ssize(writer_starts_) ? slice(writers_, writer_starts_, cell)
                                                 : std::span<const int>();
  }
  const std::vector<int>& forbidden() const { return forbidden_; }

  /// Null where the items are all the rules.
  const constraints::Network* network() const { return network_.get(); }

  bool has_colours() const { return has_colours_; }
  bool has_cages() const { return has_cages_; }
  /// Some primary item is used other than exactly once.
  bool has_multiplicities() const { return has_multiplicities_; }

 private:
  template <class T>
  static std::span<const T> slice(const std::vector<T>& all, const std::vector<int>& starts, int index) {
    return {all.data() + starts[index], all.data() + starts[index + 1]};
  }

  std::vector<Words> kinds_;
  std::vector<Message> wordings_;  // by kind, as far as the last that has one
  std::vector<Item> items_;
  std::vector<int> last_user_;  // by item, to catch an option that uses one twice
  std::vector<Use> uses_;
  std::vector<int> use_starts_{0};
  std::vector<Mark> marks_;
  std::vector<int> mark_starts_{0};
  std::vector<int> users_;
  std::vector<int> user_colours_;
  std::vector<int> user_starts_;
  std::vector<int> writers_;
  std::vector<int> writer_starts_;
  std::vector<int> forbidden_;
  std::shared_ptr<const constraints::Network> network_;
  bool has_colours_ = false;
  bool has_cages_ = false;
  bool has_multiplicities_ = false;
};

/// A model with clues. Forced options may clash with each other; the problem then has no solution.
struct Problem {
  std::shared_ptr<const Model> model;
  std::vector<int> forced{};
  std::vector<int> forbidden{};  ///< Includes the model's own.
};

/// Whether the options cover the model as its rules demand, with all clues kept.
bool is_solution(const Problem& problem, std::span<const int> options);

}  // namespace cluemill
