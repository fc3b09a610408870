// The sentences of the engine's own steps, in the workspace's language.
#pragma once

#include <string>
#include <vector>

#include "cluemill/deduce/propagate.hpp"
#include "cluemill/model/workspace.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill {

class Wording {
 public:
  /// Options that an item forces.
  struct Link {
    int item;
    std::vector<int> options;
    bool ruled_out = false;  ///< Its last option writes nothing, and closes these.
  };

  Wording(const Workspace& workspace, const Model& model) : workspace_(workspace), model_(model) {}

  std::string single(int item, const std::vector<int>& options) const;
  /// The item's last option writes nothing, but rules some out.
  std::string last_combination(int item, const std::vector<int>& ruled_out) const;
  std::string combinations(int clue, const std::vector<int>& left, const std::vector<int>& ruled_out) const;
  /// Each of `options` starves `item`, which has the options `left`.
  std::string conflict(const std::vector<int>& options, int item, const std::vector<int>& left) const;
  /// Each of `options` starves some item; the first starves `item`.
  std::string conflicts(const std::vector<int>& options, int item) const;
  std::string hall_set(const HallSet& set) const;
  std::string trial(int option, const std::vector<Link>& chain, int item) const;
  std::string deep_trial(int option, int item) const;
  /// Trying the options of `item` to the end leaves only `option`, or rules out `dead`.
  std::string only_survivor(int item, int option, const std::vector<int>& dead) const;
  std::string choice(int option) const;
  std::string choice_to_stop() const;
  /// The entries to lift, and the options that the marks should not rule out.
  std::string take_back(Play play, std::string_view layout, const std::vector<int>& lifted,
                        const std::vector<int>& restored) const;

 private:
  /// What an item's options have in common: one cell, one symbol in different cells, or neither.
  enum class Shape { cell, symbol, other };
  /// How a list ends: with "and", with "or", or as the places to choose from, where languages differ.
  enum class Joint { all, any, places };

  Shape shape(int item) const;
  std::string lack(int item) const;
  std::string choices(int item, const std::vector<int>& left) const;
  std::string cells(const std::vector<int>& options, Joint joint = Joint::all) const;
  std::string symbols(const std::vector<int>& options, Joint joint = Joint::all) const;
  std::string candidates(const std::vector<int>& options) const;
  std::string text(const Message& message) const;
  std::string item(int item) const;
  std::string option(int option) const;
  std::string items(const std::vector<int>& items) const;
  std::string options(const std::vector<int>& options) const;
  std::string listed(std::vector<std::string> names, Joint joint = Joint::all) const;

  const Workspace& workspace_;
  const Model& model_;
};

}  // namespace cluemill
