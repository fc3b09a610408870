#include "wording.hpp"

#include <algorithm>
#include <map>

#include "cluemill/support/names.hpp"
#include "combinations.hpp"
#include "diagnose.hpp"
#include "piece_words.hpp"

namespace cluemill {
namespace {

/// A longer list of what an item has left is harder to read than the board.
constexpr std::size_t most_listed = 8;

template <class Name>
std::vector<std::string> names_of(const std::vector<int>& numbers, Name name) {
  std::vector<std::string> names(numbers.size());
  std::ranges::transform(numbers, names.begin(), name);
  return names;
}

}  // namespace

std::string Wording::text(const Message& message) const { return message.in(workspace_.language); }

std::string Wording::item(int item) const {
  return workspace_.board.item_name(model_, item, workspace_.language);
}

std::string Wording::option(int option) const {
  return workspace_.board.option_name(model_, option, workspace_.language);
}

std::string Wording::listed(std::vector<std::string> names, Joint joint) const {
  if (names.size() < 2) return join(names);
  const std::string last = names.back();
  names.pop_back();
  const std::string rest = join(names, text(tr_as("list", ", ")));
  if (joint == Joint::places) return text(tr_as("places to choose from", "{} and {}", rest, last));
  return text(joint == Joint::any ? tr_as("list", "{} or {}", rest, last)
                                  : tr_as("list", "{} and {}", rest, last));
}

std::string Wording::items(const std::vector<int>& items) const {
  return listed(names_of(items, [&](int each) { return item(each); }));
}

std::string Wording::cells(const std::vector<int>& options, Joint joint) const {
  return listed(
      names_of(options, [&](int each) { return workspace_.board.cell_name(model_.marks(each)[0].cell); }),
      joint);
}

std::string Wording::symbols(const std::vector<int>& options, Joint joint) const {
  const std::string& all = workspace_.board.symbols();
  return listed(names_of(options, [&](int each) { return all.substr(model_.marks(each)[0].symbol, 1); }),
                joint);
}

/// "1 and 5 in r1c1 and r1c2; 3 in r2c1": cells with the same symbols go together.
std::string Wording::candidates(const std::vector<int>& options) const {
  std::map<int, std::vector<int>> by_cell;
  for (const int each : options) by_cell[model_.marks(each)[0].cell].push_back(each);
  std::vector<std::string> symbol_lists;
  std::map<std::string, std::vector<int>> places;
  for (const auto& [cell, there] : by_cell) {
    const std::string list = symbols(there);
    if (!places.contains(list)) symbol_lists.push_back(list);
    places[list].push_back(there[0]);
  }
  std::vector<std::string> clauses;
  clauses.reserve(symbol_lists.size());
  for (const std::string& list : symbol_lists)
    clauses.push_back(text(tr("{0} in {1}", list, cells(places[list]))));
  return join(clauses, by_cell.size() == options.size() && clauses.size() == options.size()
                           ? text(tr_as("list", ", "))
                           : text(tr_as("list of lists", "; ")));
}

std::string Wording::options(const std::vector<int>& options) const {
  if (std::ranges::all_of(options, [&](int each) { return model_.marks(each).size() == 1; }))
    return candidates(options);
  constexpr std::size_t enough_characters = 100;
  std::vector<std::string> names;
  std::size_t characters = 0;
  for (; names.size() < options.size() && characters < enough_characters; characters += names.back().size())
    names.push_back(option(options[names.size()]));
  if (names.size() == options.size()) return listed(names);
  return text(
      tr_as("list", "{} and {} more", join(names, text(tr_as("list", ", "))), options.size() - names.size()));
}

Wording::Shape Wording::shape(int item) const {
  const auto options = model_.options_of(item);
  const auto all_share = [&](int Mark::* part) {
    return !options.empty() && std::ranges::all_of(options, [&](int each) {
      return model_.marks(each).size() == 1 &&
             model_.marks(each)[0].*part == model_.marks(options[0])[0].*part;
    });
  };
  if (all_share(&Mark::symbol)) return Shape::symbol;
  return all_share(&Mark::cell) ? Shape::cell : Shape::other;
}

/// What a starved item is left with.
std::string Wording::lack(int item) const {
  const std::string name = this->item(item);
  if (shape(item) == Shape::cell) return text(tr("no candidate for {}", name));
  if (shape(item) == Shape::other) {
    // An unseen item that options which write nothing may cover is only a part of their clue.
    const auto options = model_.options_of(item);
    const auto silent = std::ranges::find_if(options, [&](int each) { return model_.marks(each).empty(); });
    const bool part = silent != options.end() && model_.item(item).unseen;
    return text(tr("no way to fill {}", part ? this->item(model_.uses(*silent)[0].item) : name));
  }
  if (model_.item(item).least > 1) return text(tr("too few places for {}", name));
  return text(tr("no place for {}", name));
}

/// A sentence that lists what an item has left, or nothing where that would not help.
std::string Wording::choices(int item, const std::vector<int>& left) const {
  if (left.empty() || left.size() > most_listed) return "";
  const std::string name = this->item(item);
  if (shape(item) == Shape::cell) return text(tr("{} can only be {}. ", name, symbols(left, Joint::any)));
  if (shape(item) == Shape::symbol)
    return text(tr("The places left for {} are {}. ", name, cells(left, Joint::places)));
  std::vector<std::string> ways;
  std::string places;
  for (const int combination : left) {
    const std::vector<int> parts = spelt_out(model_, combination);
    if (!is_combination(model_, combination) || parts.empty()) return "";
    if (!std::ranges::all_of(parts, [&](int part) { return model_.marks(part).size() == 1; })) return "";
    if (!places.empty() && places != cells(parts)) return "";
    places = cells(parts);
    ways.push_back('(' + join(names_of(parts, [&](int part) { return symbols({part}); })) + ')');
  }
  return text(tr("For {0}, the cells {1} can only be {2}. ", name, places, listed(ways, Joint::any)));
}

std::string Wording::single(int item, const std::vector<int>& options) const {
  const std::string name = this->item(item);
  if (shape(item) == Shape::cell)
    return text(tr("The only candidate left in {} is {}.", name, symbols(options)));
  if (shape(item) == Shape::symbol && options.size() == 1)
    return text(tr("The only place left for {} is {}.", name, cells(options)));
  if (shape(item) == Shape::symbol)
    return text(tr("Just enough places are left for {}: {}.", name, cells(options)));
  if (options.size() == 1 || model_.item(item).least == 1)
    return text(tr("There is only one way left to fill {}: {}.", name, this->options(options)));
  return text(tr("Just enough is left to fill {}: {}.", name, this->options(options)));
}

std::string Wording::last_combination(int item, const std::vector<int>& ruled_out) const {
  return text(tr("There is only one way left to fill {}, and it rules out {}.", this->item(item),
                 options(ruled_out)));
}

std::string Wording::combinations(int clue, const std::vector<int>& left,
                                  const std::vector<int>& ruled_out) const {
  const std::string listing = choices(clue, left);
  if (!listing.empty()) return text(tr("{}So rule out {}.", listing, options(ruled_out)));
  return text(tr("Rule out {1}: none of the {2} ways left to fill {0} allows that.", item(clue),
                 options(ruled_out), left.size()));
}

std::string Wording::conflict(const std::vector<int>& options, int item, const std::vector<int>& left) const {
  if (options.size() == 1)
    return text(tr("{}Rule out {}: it would leave {}.", choices(item, left), option(options[0]), lack(item)));
  return text(
      tr("{}Rule out {}: each would leave {}.", choices(item, left), this->options(options), lack(item)));
}

std::string Wording::conflicts(const std::vector<int>& options, int item) const {
  return text(tr("Rule out {} moves that no longer fit. For one, {} would leave {}.", options.size(),
                 option(options[0]), lack(item)));
}

std::string Wording::hall_set(const HallSet& set) const {
  const std::string confined = items(set.confined);
  const std::string holders = items(set.holders);
  const std::string removed = options(set.remove);
  if (shape(set.confined[0]) == Shape::cell)
    return text(tr("Between them, {} must take {}. So rule out {}.", confined, holders, removed));
  if (shape(set.holders[0]) == Shape::cell)
    return text(tr("The only places for {} are {}, which can then hold nothing else. So rule out {}.",
                   confined, holders, removed));
  if (shape(set.confined[0]) == Shape::symbol)
    return text(tr("Every way to place {} uses up {}. So rule out {}.", confined, holders, removed));
  return text(tr("Filling {} takes up all of {}, so rule out {}.", confined, holders, removed));
}

std::string Wording::trial(int option, const std::vector<Link>& chain, int item) const {
  if (chain.empty()) return conflict({option}, item, {});
  std::vector<std::string> moves;
  moves.reserve(chain.size());
  for (const Link& link : chain) {
    const std::string listing = options(link.options);
    if (link.ruled_out)
      moves.push_back(
          text(tr("the one way left to fill {} (it rules out {})", this->item(link.item), listing)));
    else if (shape(link.item) == Shape::cell)
      moves.push_back(text(tr("{} (its last candidate)", listing)));
    else
      moves.push_back(text(tr_as("forced move", "{} (for {})", listing, this->item(link.item))));
  }
  return text(tr("Suppose {0}. That forces {1}, which leaves {2}. So rule out {0}.", this->option(option),
                 join(moves, text(tr_as("forced moves", ", then "))), lack(item)));
}

std::string Wording::deep_trial(int option, int item) const {
  return text(
      tr("Suppose {0}. Making each forced move, and ruling out what no longer fits, leaves {1}. So rule out "
         "{0}.",
         this->option(option), lack(item)));
}

std::string Wording::only_survivor(int item, int option, const std::vector<int>& dead) const {
  if (option < 0)
    return text(
        tr("Try each way to fill {} to the end. Rule out {}: every line of play from there is a dead end.",
           this->item(item), options(dead)));
  return text(tr("Try each way to fill {} to the end. All are dead ends but {}.", this->item(item),
                 this->option(option)));
}

std::string Wording::choice(int option) const {
  return text(
      tr("Several answers remain, so this is a choice, not a deduction: take {}.", this->option(option)));
}

std::string Wording::choice_to_stop() const {
  return text(tr("Several answers remain, so this is a choice, not a deduction: add nothing more."));
}

std::string Wording::take_back(Play play, std::string_view layout, const std::vector<int>& lifted,
                               const std::vector<int>& restored) const {
  const auto places = [&](const std::vector<int>& all) {
    return place_names(workspace_, layout, model_, all);
  };
  std::vector<Message> sentences;
  if (!lifted.empty())
    sentences.push_back(play == Play::pieces    ? tr("Lift {}.", piece_names(workspace_, model_, lifted))
                        : play == Play::shading ? tr("Rub out what is at {}.", places(lifted))
                                                : tr("Rub out {}.", options(lifted)));
  if (!restored.empty())
    sentences.push_back(play == Play::shading ? tr("Rub out the cross at {}.", places(restored))
                                              : tr("The marks must not leave out {}.", options(restored)));
  return text(tr("This cannot be finished as it is. {}", joined(sentences, tr_as("between sentences", " "))));
}

}  // namespace cluemill
