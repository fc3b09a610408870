// The words for a network's sites, values and constraints, in one language.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cluemill/support/message.hpp"
#include "network.hpp"

namespace cluemill::constraints {

class Speech {
 public:
  Speech(const Network& network, Language language) : network_(network), language_(language) {}

  std::string text(const Message& message) const { return message.in(language_); }

  /// "the 3 at r2c2"
  Message name(const Rule& rule) const;
  /// "the island at r2c2": a part of a rule, which is at this cell or has this number, with this for its
  /// {clue}.
  Message name(const Rule& rule, int at, int clue = 0) const;
  /// "rows 6, 7 and 8", of rules that share a label.
  Message names(std::span<const Rule* const> rules) const;
  /// One of the network's labels with a rule's slots filled in, and with `subject` for {}.
  Message phrase(int label, const Rule& rule, const Message& subject = {}) const;
  /// Why a constraint cannot be met: in its author's words, or else its own.
  Message flaw(const Constraint& constraint, const Store& store) const;
  /// "the top left corner of r2c3", or "r2c3", for a spot of the grid's lattice.
  Message place(Grid::Spot spot) const;
  /// "r1c2–r1c5 and r2c2", or "the top and left of r2c3". Edges are named by the cell `home` where they can.
  Message sites(std::vector<int> all, int home = -1) const;
  /// "1, 2 or 5"
  Message any_of(Values values) const;
  Message all_of(Values values) const;
  /// So many of a rule's variables with its `values`: "no line", "2 stars".
  Message things(const Rule& rule, int count) const;
  /// Why a count decides the rest: it is `full`, or else has just enough room.
  Message count_reason(const Rule& rule, bool full) const;
  /// Why a count that has so many for sure cannot be met.
  Message count_flaw(const Rule& rule, int sure) const;

  /// As an order: "put 5 in r1c1", "cross out the top of r2c3".
  Message move(std::span<const int> all, int value, int home = -1) const;
  /// What these findings make of the store's sites. It drops those that would make it too long.
  Message conclusion(const Store& store, std::vector<Narrowing>& found, int home = -1) const;
  /// The cell that a rule is named after, or -1.
  int home(const Rule& rule) const;

  static Message all_of(const std::vector<Message>& parts);
  static Message any_of(const std::vector<Message>& parts);

 private:
  Message own(const std::string& pattern, std::vector<Message> arguments = {}) const;
  std::vector<Message> values(Values all) const;
  std::vector<Message> cell_ranges(std::span<const int> cells) const;
  std::vector<Message> edges(std::span<const int> all, int home) const;
  std::vector<Message> links(std::span<const int> all) const;
  Message outcome(std::span<const int> all, Values before, Values keep, int home) const;

  const Network& network_;
  Language language_;
};

}  // namespace cluemill::constraints
