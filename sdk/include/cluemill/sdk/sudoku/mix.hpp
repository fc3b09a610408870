// What a type file asks for, and setting such clues for an answer.
#pragma once

#include "bent_regions.hpp"
#include "one_line.hpp"
#include "setting.hpp"

namespace cluemill::sdk::sudoku {

class Mix {
 public:
  /// Throws Invalid.
  Mix(const Parameters& parameters, const Kinds& known)
      : bare(parameters.integer("size", 9, 4, 9)), irregular(is_irregular(parameters)) {
    if (bare.box_rows() == 1) throw Invalid(tr("'size' is {}, but must be 4, 6, 8 or 9", bare.size()));
    std::vector<Entry> offered = entries_of(known);
    // So that a file may keep the counts of kinds that another mix leaves out.
    for (Entry& entry : offered) entry.count = count_in(parameters, "counts." + std::string(entry.name));
    std::string names = parameters.text("clues", "");
    std::ranges::replace_if(names, [](char each) { return each == '\n' || each == ','; }, ' ');
    for (const std::string_view name : tokens_of(names)) add(offered, name);

    const auto shares =
        std::ranges::count_if(entries_, [](const Entry& entry) { return !entry.kinds.empty(); });
    for (Entry& entry : entries_) {
      if (entry.count || entry.kinds.empty()) continue;
      const auto scaled = [&](int count, int less) {
        return std::max(1, static_cast<int>(count * bare.grid.cell_count() * 2 / (81 * (shares + 1 + less))));
      };
      const Bounds usual = entry.kinds[0]->facts.count;
      entry.count =
          Bounds{scaled(usual.least, static_cast<int>(shares) - 1), std::max(2, scaled(usual.most, 0))};
      entry.bounded = false;
    }
    for (const Kind* rule : rules_) {
      if (irregular && rule->facts.needs_boxes)
        throw Invalid(tr("'{}' needs regions = \"boxes\"", rule->facts.name));
      if (!has(rule->facts.unless)) bare.clues.push_back({.kind = rule});
    }
  }

  /// One clue of each kind that a puzzle may get, for the rules in words. It has no cells.
  Puzzle sample() const {
    Puzzle all = with_all_rules();
    for (const Entry& entry : entries_)
      for (const Kind* kind : entry.kinds)
        all.clues.push_back({{}, std::vector<int>(kind->facts.form == Form::area ? 1 : 0), kind});
    return all;
  }
  /// Whether its puzzles have nothing but givens to tell them apart.
  bool is_bare() const { return !irregular && std::ranges::all_of(entries_, &Kinds::empty, &Entry::kinds); }

  /// A draft. Nothing where this answer has no room for the fewest clues.
  std::optional<Puzzle> set(Call& call, std::vector<int> answer) const {
    Puzzle puzzle = with_all_rules();
    Setting setting(call, puzzle, std::move(answer));
    if (irregular && !bend_regions(call, puzzle, setting.answer)) return std::nullopt;
    std::vector<int> counts(entries_.size());
    if (!add_exceptions(puzzle, setting, counts)) return std::nullopt;
    for (const Clue& clue : puzzle.clues) {
      setting.take(clue);
      // Only a rule that is drawn has a sample.
      if (clue.cells.empty() && !clue.kind->facts.sample.empty())
        for (const Cells& group : clue.kind->groups(puzzle, clue)) setting.keep_clear(group);
    }
    return add_others(puzzle, setting, counts) ? std::optional(puzzle) : std::nullopt;
  }

  Puzzle bare;  ///< With the rules that any of its answers obeys.
  bool irregular;

 private:
  /// One name in `clues`.
  struct Entry {
    std::string_view name;
    Kinds kinds{};
    std::optional<Bounds> count{};
    bool bounded = true;  ///< By the type file.
  };

  static bool is_irregular(const Parameters& parameters) {
    const std::string regions = parameters.text("regions", "boxes");
    if (regions != "boxes" && regions != "irregular")
      throw Invalid(tr("'regions' is {}, but must be boxes or irregular", regions));
    return regions == "irregular";
  }

  static std::vector<Entry> entries_of(const Kinds& known) {
    std::vector<Entry> all;
    for (const Kind* kind : known) {
      if (kind->facts.count.most == 0) continue;
      std::vector<std::string_view> names = tokens_of(kind->facts.families);
      names.push_back(kind->facts.name);
      for (const std::string_view name : names) {
        const auto found = std::ranges::find(all, name, &Entry::name);
        (found == all.end() ? all.emplace_back(Entry{name}) : *found).kinds.push_back(kind);
      }
    }
    std::ranges::sort(all, {}, &Entry::name);
    return all;
  }

  static std::optional<Bounds> count_in(const Parameters& parameters, const std::string& key) {
    const std::optional<std::string> text = parameters.find(key);
    if (!text) return std::nullopt;
    const std::vector<std::string_view> ends = split(*text, '\n');
    const Bounds count{whole_number(ends.front()).value_or(-1), whole_number(ends.back()).value_or(-1)};
    if (ends.size() > 2 || count.least < 0 || count.least > count.most)
      throw Invalid(tr("'{}' must be a whole number, or [least, most]", key));
    return count;
  }

  void add(const std::vector<Entry>& offered, std::string_view name) {
    const auto found = std::ranges::find(offered, name, &Entry::name);
    if (found == offered.end()) {
      std::string all;
      for (const Entry& entry : offered) all.append(all.empty() ? "" : ", ").append(entry.name);
      throw Invalid(tr("'clues' has '{}', but the kinds are: {}", excerpt(name), all));
    }
    Entry entry{name, {}, found->count};
    for (const Kind* kind : found->kinds)
      if (!has(kind->facts.name)) (kind->facts.form == Form::rule ? rules_ : entry.kinds).push_back(kind);
    entries_.push_back(std::move(entry));
  }

  Puzzle with_all_rules() const {
    Puzzle puzzle(bare.size());
    for (const Kind* rule : rules_) puzzle.clues.push_back({.kind = rule});
    return puzzle;
  }

  bool has(std::string_view name) const {
    const auto among = [&](const Kinds& kinds) {
      return std::ranges::any_of(kinds, [&](const Kind* kind) { return kind->facts.name == name; });
    };
    return among(rules_) || std::ranges::any_of(entries_, among, &Entry::kinds);
  }
  bool is_exception(const Kind* kind) const {
    return std::ranges::any_of(rules_,
                               [&](const Kind* rule) { return rule->facts.unless == kind->facts.name; });
  }

  /// Every mark that a negative rule needs. Two kinds may share a place, unless one name brings both.
  bool add_exceptions(Puzzle& puzzle, Setting& setting, std::vector<int>& counts) const {
    for (std::size_t at = 0; at < entries_.size(); ++at) {
      Kinds kinds = entries_[at].kinds;
      std::erase_if(kinds, [&](const Kind* kind) { return !is_exception(kind); });
      while (add_one(puzzle, setting, kinds)) ++counts[at];
      setting.clear();
      if (entries_[at].bounded && entries_[at].count && counts[at] > entries_[at].count->most) return false;
    }
    return true;
  }

  /// The entries take turns. What goes beyond the fewest may be left out again.
  bool add_others(Puzzle& puzzle, Setting& setting, std::vector<int>& counts) const {
    std::vector<Kinds> left;
    for (const Entry& entry : entries_)
      std::erase_if(left.emplace_back(entry.kinds), [&](const Kind* kind) { return is_exception(kind); });
    for (const bool spare : {false, true}) {
      const auto wanted = [&](std::size_t at) {
        return left[at].empty() ? 0
                                : (spare ? entries_[at].count->most : entries_[at].count->least) - counts[at];
      };
      for (bool added = true; std::exchange(added, false);) {
        for (std::size_t at = 0; at < entries_.size(); ++at) {
          setting.owed = 0;
          for (std::size_t each = 0; each < entries_.size() && !spare; ++each)
            setting.owed += wanted(each) > 0 && left[each][0]->facts.is_line() ? wanted(each) : 0;
          if (wanted(at) <= 0 || !add_one(puzzle, setting, left[at])) continue;
          puzzle.clues.back().erasable = spare;
          ++counts[at];
          added = true;
        }
      }
    }
    for (std::size_t at = 0; at < entries_.size(); ++at)
      if (!entries_[at].kinds.empty() && counts[at] < entries_[at].count->least) return false;
    return true;
  }

  /// Of any of these kinds. Those that have no more to give are taken from the list.
  static bool add_one(Puzzle& puzzle, Setting& setting, Kinds& kinds) {
    while (!kinds.empty()) {
      setting.call.spend(1);
      const Kind* kind = setting.call.pick(kinds);
      if (std::optional<Clue> clue = kind->propose(setting)) {
        clue->kind = kind;
        add_clue(puzzle, std::move(*clue));
        setting.take(puzzle.clues.back());
        return true;
      }
      std::erase(kinds, kind);
    }
    return false;
  }

  Kinds rules_;
  std::vector<Entry> entries_;
};

}  // namespace cluemill::sdk::sudoku
