// Where the ladder is stuck, the open sites fall into *knots*: sets that share no constraint with each other.
// A change that is in no constraint of a knot leaves that knot as it is, even with all else known. So
//
//   - a search that branches on the sites around one knot misses nothing;
//   - the last change must be around every knot;
//   - a change can be tried on one knot, with all other sites given, for far less than a whole deduction.
//
// First comes that search, for one change, two, and on while its work lasts. Failing that, a descent unties
// knot after knot; then needless changes are undone, and a few at a time are done over, in the hope of fewer.
#include "retouch.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>
#include <utility>

#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "constraints/entries.hpp"
#include "constraints/source.hpp"
#include "deduce/constrained/deducer.hpp"
#include "sketch.hpp"

namespace cluemill {
namespace {

using Sites = std::vector<int>;

// The work allowed to each stage, in units of the budget.
constexpr std::uint64_t proof_work = 20'000;
constexpr std::uint64_t single_change_work = 300'000;
constexpr std::uint64_t deeper_search_work = 150'000;
constexpr std::uint64_t careful_descent_work = 300'000;
constexpr std::uint64_t descent_work = 20'000'000;
constexpr std::uint64_t polish_work = 300'000;

/// How far an answer is from being the only one of a puzzle that is easy enough.
struct Doubts {
  std::vector<Sites> knots{};  ///< The smallest first.
  int open = 0;
  double excess = 0;  ///< Of the score, where no site is open.

  bool none() const { return open == 0 && excess == 0; }
  std::pair<int, double> distance() const { return {open, excess}; }
};

class Retoucher {
 public:
  Retoucher(Workspace& workspace, std::span<const std::uint8_t> marked, int hardest)
      : workspace_(workspace),
        rater_(workspace),
        sketch_(workspace),
        wanted_(marked.begin(), marked.end()),
        hardest_(hardest + 1 == std::ssize(workspace.type.levels) ? -1 : hardest) {
    if (!sketch_.take({"", constraints::text_of(workspace.board, wanted_)}) ||
        !sketch_.network().holds(sketch_.answer()))
      throw BadPuzzle(tr("the picture breaks a rule of {}", workspace.type.name));
    const constraints::Deducer& deducer = constraints::Deducer::of(workspace);
    const int scored = deducer.scored_rungs();
    allowed_ = deducer.powers(hardest_ < 0 ? scored : std::min(scored, rater_.rungs_allowed(hardest_)));
    powers_ = allowed_;
    for (int site = 0; site < sites(); ++site) {
      glare_.push_back(glare_of(site));
      most_knots_a_change_ = std::max(most_knots_a_change_, std::ssize(sketch_.network().watches(site)));
    }
  }

  Retouched run() {
    const Doubts doubts = assess();
    if (!doubts.none() && !(hardest_ < 0 && is_unique(doubts)) && !search_fewest(doubts)) {
      descend(doubts);
      polish();
    }
    std::string puzzle = sketch_.puzzle();
    Rating rating = rater_.rate(puzzle);
    return {std::move(puzzle), sketch_.solution(), std::move(rating), changed(), tries_};
  }

 private:
  int sites() const { return static_cast<int>(wanted_.size()); }
  bool is_changed(int site) const { return sketch_.answer()[site] != wanted_[site]; }
  /// False, with no change, where that breaks a rule.
  bool flip(int site) { return sketch_.change_answer(site, 1 - sketch_.answer()[site]); }
  void allow(std::uint64_t work) { last_work_ = workspace_.budget.spent() + work; }
  /// For the stages that go on until their work runs out: a small board is soon done with.
  std::uint64_t scaled(std::uint64_t work) const {
    constexpr int full_board = 400;
    return work * std::clamp(sites(), full_board / 10, full_board) / full_board;
  }
  bool has_work() const { return workspace_.budget.spent() < last_work_; }

  template <class Keep>
  Sites sites_where(Keep keep) const {
    Sites kept;
    for (int site = 0; site < sites(); ++site)
      if (keep(site)) kept.push_back(site);
    return kept;
  }

  Sites changed() const {
    return sites_where([&](int site) { return is_changed(site); });
  }

  /// Calls `take` with each of the eight cells round one; -1 for those outside the board.
  template <class Take>
  void each_beside(int site, Take take) const {
    const constraints::Grid& grid = sketch_.network().grid();
    for (const int down : {-1, 0, 1})
      for (const int right : {-1, 0, 1})
        if (down != 0 || right != 0) take(grid.cell(grid.row_of(site) + down, grid.column_of(site) + right));
  }

  /// How much a change shows: least on an outline, and most where it makes a speck or takes one away.
  int glare_of(int site) const {
    int unlike = 0;
    each_beside(site, [&](int other) { unlike += other >= 0 && wanted_[other] != wanted_[site] ? 1 : 0; });
    return std::abs(2 * unlike - 7);
  }

  Sites by_glare(Sites all) const {
    std::ranges::stable_sort(all, {}, [&](int site) { return glare_[site]; });
    return all;
  }

  // Judging.

  bool is_open(int variable) const { return !constraints::is_settled(sketch_.propagation.store[variable]); }

  /// The sites that are left open, where all are given but for a knot. None is given where that is empty.
  int deduce(const constraints::Powers& powers, const Sites& knot = {}) {
    constexpr int sites_a_unit = 500;
    ++tries_;
    workspace_.budget.spend(1 + sites() / sites_a_unit);
    sketch_.reset();
    constraints::Store& store = sketch_.propagation.store;
    auto next = knot.begin();
    for (int site = 0; site < sites() && !knot.empty(); ++site) {
      if (next != knot.end() && *next == site)
        ++next;
      else
        store.keep(site, constraints::only(sketch_.answer()[site]));
    }
    store.commit();
    sketch_.close(powers, constraints::from_start);
    int open = 0;
    for (int site = 0; site < sites(); ++site) open += is_open(site) ? 1 : 0;
    return open;
  }

  /// Calls `take` with each variable of each constraint on this one that is not yet `seen`.
  template <class Take>
  void each_linked(int variable, std::vector<bool>& seen, Take take) const {
    const constraints::Network& network = sketch_.network();
    for (const auto& watch : network.watches(variable)) {
      if (seen[watch.constraint]) continue;
      seen[watch.constraint] = true;
      for (const int other : network[watch.constraint].rule.variables) take(other);
    }
  }

  /// Of the latest deduction. A knot is in order, and may end with variables that are on no site.
  std::vector<Sites> find_knots() const {
    std::vector<Sites> knots;
    std::vector<bool> seen(sketch_.network().size());
    std::vector<bool> taken(sketch_.network().variable_count());
    for (int site = 0; site < sites(); ++site) {
      if (taken[site] || !is_open(site)) continue;
      Sites& knot = knots.emplace_back();
      const auto take = [&](int variable) {
        if (taken[variable] || !is_open(variable)) return;
        taken[variable] = true;
        knot.push_back(variable);
      };
      take(site);
      for (std::size_t done = 0; done < knot.size();) each_linked(knot[done++], seen, take);
      std::ranges::sort(knot);
    }
    std::ranges::stable_sort(knots, {}, [](const Sites& knot) { return knot.size(); });
    return knots;
  }

  Doubts assess() {
    if (const int open = deduce(powers_); open > 0) return {find_knots(), open};
    if (hardest_ < 0) return {};
    const Rating rating = rater_.rate(sketch_.puzzle());
    if (rating.level <= hardest_) return {};
    constexpr double least_excess = 1e-6;
    return {.excess = std::max(rating.score - workspace_.type.levels[hardest_].score, least_excess)};
  }

  /// For an answer that the ladder does not reach. False too where a bounded search cannot tell.
  bool is_unique(const Doubts& doubts) {
    // A rival within one knot is a rival, and knots that have none leave no room for one.
    return std::ranges::all_of(doubts.knots, [&](const Sites& knot) {
      const Sites givens = sites_where(
          [&](int site) { return sketch_.answer()[site] != 0 && !std::ranges::binary_search(knot, site); });
      const Solutions found = solve(workspace_, sketch_.puzzle(givens), {.work = proof_work, .keep = false});
      return found.count == 1 && found.complete;
    });
  }

  // The exact search.

  /// The unchanged sites that share a constraint with each of the knots.
  Sites around(std::span<const Sites> knots) const {
    std::vector<int> met(sketch_.network().variable_count());
    for (int number = 0; number < std::ssize(knots); ++number) {
      std::vector<bool> seen(sketch_.network().size());
      for (const int variable : knots[number])
        each_linked(variable, seen, [&](int other) { met[other] += met[other] == number ? 1 : 0; });
    }
    return by_glare(
        sites_where([&](int site) { return met[site] == std::ssize(knots) && !is_changed(site); }));
  }

  /// Makes at most so many more changes that end all doubts. False, with none made, where there are no such
  /// or the work runs out.
  bool search(const Doubts& doubts, int changes) {
    if (doubts.none()) return true;
    if (std::ssize(doubts.knots) > changes * most_knots_a_change_) return false;
    const std::span<const Sites> knots = doubts.knots;
    const auto unties = [&](const Sites& knot) { return deduce(powers_, knot) == 0; };
    for (const int site : around(changes == 1 || knots.empty() ? knots : knots.first(1))) {
      if (!has_work()) break;
      if (!flip(site)) continue;
      if (changes > 1 ? search(assess(), changes - 1) : std::ranges::all_of(knots, unties) && assess().none())
        return true;
      flip(site);
    }
    return false;
  }

  bool search_fewest(const Doubts& doubts) {
    allow(single_change_work);
    for (least_changes_ = 1; least_changes_ <= sites(); ++least_changes_) {
      if (search(doubts, least_changes_)) return true;
      if (!has_work()) break;
      if (least_changes_ == 1) allow(scaled(deeper_search_work));
    }
    return false;
  }

  // The descent.

  /// The unchanged sites in and beside a knot, or a sample of them, with those first that do most for it.
  Sites promising(const Sites& knot, std::size_t sample) {
    constexpr std::size_t largest_supposed = 40;
    std::vector<bool> near(sites());
    for (const int site : knot) {
      if (site >= sites()) break;
      near[site] = true;
      each_beside(site, [&](int other) { near[other < 0 ? site : other] = true; });
    }
    Sites all = sites_where([&](int site) { return near[site] && !is_changed(site); });
    random_.shuffle(all);
    all.resize(std::min(all.size(), sample));
    std::vector<std::tuple<int, int, int>> ranked;
    for (const int site : all) {
      if (!flip(site)) continue;
      const int left =
          deduce(knot.size() > largest_supposed ? constraints::Powers{powers_.direct} : powers_, knot);
      flip(site);
      ranked.emplace_back(left, glare_[site], site);
    }
    std::ranges::sort(ranked);
    all.clear();
    for (const auto& [left, glare, site] : ranked) all.push_back(site);
    return all;
  }

  /// Makes the best change of the first `few`, or else the first after them that gains anything.
  bool improve(Doubts& doubts, const Sites& candidates, int few) {
    std::optional<int> best;
    for (const int site : candidates) {
      if ((--few < 0 && best) || doubts.none()) break;
      if (!flip(site)) continue;
      if (Doubts next = assess(); next.distance() < doubts.distance()) {
        doubts = std::move(next);
        best = site;
      }
      flip(site);
    }
    return best && flip(*best);
  }

  /// Where no change gains anything: marks one more cell, since the fuller a board is, the more its clues
  /// say.
  bool thicken(Doubts& doubts, Sites candidates) {
    std::ranges::stable_partition(candidates, [&](int site) { return sketch_.answer()[site] == 0; });
    if (std::ranges::none_of(candidates, [&](int site) { return flip(site); })) return false;
    doubts = assess();
    return true;
  }

  bool step(Doubts& doubts, bool careful) {
    if (doubts.knots.empty()) {
      Sites all = sites_where([&](int site) { return !is_changed(site); });
      random_.shuffle(all);
      return improve(doubts, by_glare(std::move(all)), careful ? 200 : 20);
    }
    const Sites candidates = promising(doubts.knots.back(), careful ? 400 : 40);
    const std::ptrdiff_t tried = std::min<std::ptrdiff_t>(std::ssize(candidates), careful ? 40 : 8);
    return improve(doubts, {candidates.begin(), candidates.begin() + tried}, careful ? 8 : 2) ||
           thicken(doubts, candidates);
  }

  /// No site changes twice, so it ends.
  void descend(Doubts doubts) {
    const std::uint64_t start = workspace_.budget.spent();
    allow(careful_descent_work);
    while (!doubts.none()) {
      // Suppositions are dear, and a descent that leans on them ends past any ceiling on the score.
      if (powers_.supposition && (!has_work() || hardest_ >= 0)) {
        powers_.supposition.reset();
        doubts = assess();
      } else if (workspace_.budget.spent() - start > descent_work || !step(doubts, has_work())) {
        throw GaveUp(hardest_ < 0 || doubts.open > 0
                         ? tr("found no changes that leave one solution; try a smaller or bolder picture")
                         : tr("found no changes that make it easy enough; allow a harder level"));
      }
    }
  }

  // The polish.

  /// Until no change can go by itself or, where `bounded`, the work runs out.
  void undo_needless(bool bounded) {
    for (bool again = true; std::exchange(again, false);) {
      for (const int site : changed()) {
        if (bounded && !has_work()) return;
        if (!flip(site)) continue;
        if (assess().none())
          again = true;
        else
          flip(site);
      }
    }
  }

  /// Undoes a few changes at random, and descends again. False where that does not end all doubts soon.
  bool redo_some(Sites changes) {
    constexpr int most_undone = 4;
    constexpr int spare_steps = 2;
    random_.shuffle(changes);
    changes.resize(std::min<std::size_t>(changes.size(), 1 + random_.below(most_undone)));
    for (const int site : changes) flip(site);
    Doubts doubts = assess();
    for (auto steps = std::ssize(changes) + spare_steps; !doubts.none(); --steps)
      if (steps == 0 || !has_work() || !step(doubts, false)) return false;
    return true;
  }

  void restore(const Sites& changes) {
    std::vector<int> answer = wanted_;
    for (const int site : changes) answer[site] = 1 - answer[site];
    sketch_.take({"", constraints::text_of(workspace_.board, answer)});
  }

  void redo_while_work_lasts() {
    for (Sites best = changed(); has_work() && std::ssize(best) > least_changes_; restore(best)) {
      if (!redo_some(best) || changed() == best) continue;
      undo_needless(true);
      // A result that is only as good is taken too, since it may lead on to a better one.
      if (has_work() && changed().size() <= best.size()) best = changed();
    }
  }

  void polish() {
    undo_needless(false);
    allow(scaled(polish_work));
    redo_while_work_lasts();
    if (powers_.supposition == allowed_.supposition) return;
    powers_ = allowed_;
    allow(scaled(polish_work));
    undo_needless(true);
    redo_while_work_lasts();
  }

  Workspace& workspace_;
  Rater rater_;
  Sketch sketch_;
  Random random_;  // of one fixed seed
  const std::vector<int> wanted_;
  const int hardest_;
  constraints::Powers allowed_;
  constraints::Powers powers_;  // those in use: all that are allowed, or those without the suppositions
  std::vector<int> glare_;
  std::ptrdiff_t most_knots_a_change_ = 1;
  int least_changes_ = 0;  // fewer have been shown not to do
  std::uint64_t last_work_ = 0;
  std::uint64_t tries_ = 0;
};

/// Whether its puzzles have walls, regions or the like, of which a picture says nothing.
bool invents_layout(const Offers& offers) {
  if (!offers.layout) return false;
  if (offers.layout->perturbs() || !offers.layout->drafts()) return true;
  constexpr int most_tries = 20;
  for (int tries = 0; tries < most_tries; ++tries)
    if (const std::optional<Draft> draft = offers.layout->draft())
      return !draft->layout.empty() && draft->layout != offers.constraints->with_clues("", {});
  return true;
}

bool has_marked_cells(Workspace& workspace) {
  const Offers& offers = workspace.offers;
  if (!offers.constraints) return false;
  const constraints::Network& network = *offers.constraints->network("");
  if (network.grid().sites != sdk::on_cells || network.grid().digits != 0) return false;
  for (int constraint = 0; constraint < network.size(); ++constraint)
    if (network[constraint].rule.clue >= 0) return !invents_layout(offers);
  return false;
}

}  // namespace

void require_marked_cells(Workspace& workspace) {
  if (!has_marked_cells(workspace))
    throw Error(
        ErrorCode::unsupported,
        tr("{} cannot have a picture as its answer; that needs a type whose cells are shaded, and whose "
           "clues all follow from the shading",
           workspace.type.name));
}

Retouched retouch(Workspace& workspace, std::span<const std::uint8_t> marked, int hardest) {
  return Retoucher(workspace, marked, hardest).run();
}

}  // namespace cluemill
