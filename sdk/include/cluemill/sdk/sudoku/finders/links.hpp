// Chains of strong links on one digit: skyscraper, kite, turbot fish and longer ones.
#pragma once

#include <algorithm>
#include <array>

#include "step.hpp"

namespace cluemill::sdk::sudoku::finders {
namespace detail {

/// One side of a link: a cell, or a group of cells that share a second unit.
struct End {
  std::vector<int> cells;
  CellSet members;
  CellSet seen;  ///< The digit's places that see every one of the cells.
};

/// In `unit` the digit lies in `from` or in `to`. Each link is listed in both directions.
struct Link {
  int unit;
  End from;
  End to;

  bool grouped() const { return from.cells.size() + to.cells.size() > 2; }
};

using Chain = std::vector<const Link*>;

inline End make_end(const Board& board, const CellSet& holders, int unit, Places places) {
  End end{board.cells_at(unit, places), {}, holders};
  for (const int cell : end.cells) {
    end.members.set(cell);
    end.seen &= board.geometry().peer_set(cell);
  }
  return end;
}

/// The ways to take from `places` one cell, or all that lie in another unit.
inline std::vector<Places> groups_among(const Board& board, int unit, Places places) {
  std::vector<Places> groups;
  for (const int place : Members{places}) {
    groups.push_back(bit(place));
    for (const int other : board.geometry().units_of(board.unit(unit).cells[place]))
      if (other != unit && board.is_box(other) != board.is_box(unit))
        groups.push_back(places & board.overlap(unit, other));
  }
  std::sort(groups.begin(), groups.end());
  groups.erase(std::unique(groups.begin(), groups.end()), groups.end());
  return groups;
}

inline std::vector<Link> links_of(const Board& board, int digit, bool with_groups) {
  CellSet holders;
  for (int cell = 0; cell < board.cell_count(); ++cell) holders[cell] = board.has(cell, digit);

  std::vector<Link> links;
  const auto add = [&](int unit, Places from, Places to) {
    links.push_back({unit, make_end(board, holders, unit, from), make_end(board, holders, unit, to)});
  };
  for (int unit = 0; unit < board.unit_count(); ++unit) {
    const Places places = board.places(unit, digit);
    if (exactly_two(places)) {
      for (const int place : Members{places}) add(unit, bit(place), places & ~bit(place));
    } else if (with_groups && count(places) > 2) {
      const std::vector<Places> groups = groups_among(board, unit, places);
      const auto is_group = [&](Places part) {
        return std::any_of(groups.begin(), groups.end(), [&](Places group) { return (part & ~group) == 0; });
      };
      for (const Places group : groups) {
        const Places rest = places & ~group;
        if (rest == 0 || !is_group(rest)) continue;
        add(unit, group, rest);
        if (!std::binary_search(groups.begin(), groups.end(), rest)) add(unit, rest, group);
      }
    }
  }
  return links;
}

/// Parallel lines are easiest to see; then come mixed units, then groups.
inline int rating_of(const Board& board, const Chain& chain) {
  constexpr std::array by_links{0, 0, 40, 54, 58};
  const int base = by_links[chain.size()];
  if (std::any_of(chain.begin(), chain.end(), [](const Link* link) { return link->grouped(); }))
    return base + 3;
  const auto uses = [&](UnitKind kind) {
    return std::any_of(chain.begin(), chain.end(),
                       [&](const Link* link) { return board.unit(link->unit).kind == kind; });
  };
  if (uses(UnitKind::diagonal)) return base + 3;
  return base + (uses(UnitKind::box) ? 1 : 0) + (uses(UnitKind::row) && uses(UnitKind::column) ? 1 : 0);
}

inline Message describe(const Words& words, const std::vector<Link>& links, int digit) {
  const auto name = [&](const End& end) { return words.cells(end.cells, Join::any); };
  Message text = tr("If {0} is not in {1}, then {2} has it in {3}", words.digit(digit), name(links[0].from),
                    words.unit(links[0].unit), name(links[0].to));
  for (std::size_t index = 1; index < links.size(); ++index) {
    const Link& link = links[index];
    text += tr_as("it is the digit {3}", "; that rules out {0}, and {1} has it in {2}",
                  words.cells(link.from.cells), words.unit(link.unit), name(link.to), words.digit(digit));
  }
  std::vector<int> ends = links.front().from.cells;
  ends.insert(ends.end(), links.back().to.cells.begin(), links.back().to.cells.end());
  return tr("{0}. Either way {1} is {2}, and no cell that sees them all can be.", text,
            words.cells(ends, Join::one_of), words.digit(digit));
}

inline Step make_step(const Board& board, const Chain& chain, int digit, const CellSet& victims) {
  Step step{.rating = rating_of(board, chain), .length = -static_cast<int>(victims.count())};
  for (int cell = 0; cell < board.cell_count(); ++cell)
    if (victims[cell]) step.remove.push_back({cell, digit});
  std::vector<Link> links;
  for (const Link* link : chain) {
    links.push_back(*link);
    step.units.push_back(link->unit);
    for (const Mark mark : board.marks(board.unit(link->unit).cells, bit(digit)))
      step.pattern.push_back(mark);
  }
  step.reason = [links, digit](const Words& words) { return describe(words, links, digit); };
  return step;
}

/// Tries every chain of `length` links that `accept` lets through.
struct ChainSearch {
  const Board& board;
  Work& work;
  std::size_t length;
  bool with_groups;
  bool (*accept)(const Board&, const Chain&);
  Found best = {};
  Chain chain = {};

  Found run() {
    for (int digit = 0; digit < board.size(); ++digit) extend(links_of(board, digit, with_groups), digit, {});
    return std::move(best);
  }

  void extend(const std::vector<Link>& links, int digit, const CellSet& used) {
    if (chain.size() == length) return close(digit, used);
    if (!work.spend(static_cast<std::int64_t>(links.size()))) return;
    for (const Link& link : links) {
      if (!chain.empty() && !follows(*chain.back(), link)) continue;
      const CellSet members = link.from.members | link.to.members;
      if ((used & members).any()) continue;
      chain.push_back(&link);
      extend(links, digit, used | members);
      chain.pop_back();
    }
  }

  static bool follows(const Link& last, const Link& next) {
    return std::all_of(next.from.cells.begin(), next.from.cells.end(),
                       [&](int cell) { return last.to.seen[cell]; });
  }

  void close(int digit, const CellSet& used) {
    const CellSet victims =
        chain.front()->from.seen & chain.back()->to.seen & ~(with_groups ? used : CellSet{});
    if (victims.none() || !accept(board, chain)) return;
    if (improves(best, rating_of(board, chain), -static_cast<int>(victims.count())))
      best = make_step(board, chain, digit, victims);
  }
};

/// Whether two links lie in units of the first two kinds, and meet in a unit of the third.
inline bool shaped(const Board& board, const Chain& chain, UnitKind first, UnitKind second, UnitKind bridge) {
  const auto bridge_of = [&](const End& end) {
    return board.geometry().units_of(end.cells.front())[static_cast<int>(bridge)];
  };
  return board.unit(chain[0]->unit).kind == first && board.unit(chain[1]->unit).kind == second &&
         bridge_of(chain[0]->to) == bridge_of(chain[1]->from);
}

inline bool is_skyscraper(const Board& board, const Chain& chain) {
  return shaped(board, chain, UnitKind::row, UnitKind::row, UnitKind::column) ||
         shaped(board, chain, UnitKind::column, UnitKind::column, UnitKind::row);
}

inline bool is_kite(const Board& board, const Chain& chain) {
  return shaped(board, chain, UnitKind::row, UnitKind::column, UnitKind::box);
}

inline bool is_any(const Board&, const Chain&) { return true; }

}  // namespace detail

inline Found skyscraper(const Board& board, Work& work) {
  return detail::ChainSearch{board, work, 2, false, detail::is_skyscraper}.run();
}
inline Found kite(const Board& board, Work& work) {
  return detail::ChainSearch{board, work, 2, false, detail::is_kite}.run();
}

/// A chain of 2, 3 or 4 strong links on one digit. A link may end in a group of cells.
inline Found linked_digit(const Board& board, int links, Work& work) {
  return detail::ChainSearch{board, work, static_cast<std::size_t>(links), true, detail::is_any}.run();
}

}  // namespace cluemill::sdk::sudoku::finders
