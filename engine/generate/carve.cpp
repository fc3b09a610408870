// Digging that shares its work. Whether a clue can go depends on all the others, so the clues are halved: one
// half is switched on and followed up once, for the tests of every clue in the other half. Each test then
// only extends what is known already, and ends as soon as the clue's own variables are settled.
// Suppositions are dear, so they wait for the test of one clue, and for a short search that finds no second
// answer. They are shared too only where they soon bear fruit: where many clues stay for sure, or even all
// the clues need them.
#include <algorithm>
#include <cmath>
#include <utility>

#include "deduce/constrained/deducer.hpp"
#include "methods.hpp"

namespace cluemill {
namespace {

using constraints::Powers;

/// What goes or stays as a whole: one clue, or the givens of an orbit.
struct Part {
  Sketch::Clue* clue = nullptr;
  std::vector<int> sites{};
  bool shown = true;
};

class Carver {
 public:
  Carver(Judge& judge, Sketch& sketch)
      : judge_(judge),
        workspace_(judge.workspace()),
        givens_(judge.target().givens),
        clues_(workspace_.type.generate.clues),
        sketch_(sketch),
        propagation_(sketch.propagation),
        store_(propagation_.store),
        deducer_(constraints::Deducer::of(workspace_)) {}

  std::optional<Found> run() {
    list_parts();
    const Target& target = judge_.target();
    const std::string dig = "levels." + std::to_string(target.level) + ".dig";
    tried_ = std::lround(SettingsReader(workspace_.type.settings).number(dig, 1, 0, 1) *
                         static_cast<double>(parts_.size()));
    if (target.rungs > 0 && has_floor() && workspace_.type.generate.gradual) return carve_gradually();
    if (target.rungs > 0)
      return carve_to(deducer_.covering(target.rungs)) && is_beyond() ? fit_score() : std::nullopt;
    // With only a score to go by, each rung is tried in turn. A sample of all that a type can give takes any.
    const bool any = target.score.low == -unbounded && target.score.high == unbounded && target.level < 0;
    const int first = any ? 1 + workspace_.random.below(deducer_.scored_rungs()) : target.beyond + 1;
    for (int rungs = first; rungs <= deducer_.scored_rungs(); ++rungs) {
      if (!carve_to(rungs) || !is_beyond()) continue;
      if (std::optional<Found> found = fit_score(); found || !too_easy_) return found;
    }
    return std::nullopt;
  }

 private:
  bool has_extras() const { return std::ranges::any_of(sketch_.clues(), &Sketch::Clue::is_extra); }

  /// Whether any of the engine's rungs must not suffice.
  bool has_floor() const {
    return std::ranges::any_of(
        std::span(deducer_.rungs()).first(judge_.target().beyond),
        [](const constraints::Rung& rung) { return rung.technique != constraints::Rung::offered; });
  }

  void list_parts() {
    if (givens_.high > 0) {
      for (std::vector<int>& orbit : orbits_of(workspace_.board, judge_.target().symmetry)) {
        std::erase_if(orbit, [&](int site) {
          return sketch_.answer()[site] == 0 || constraints::is_settled(sketch_.network().domains()[site]);
        });
        if (!orbit.empty()) parts_.push_back({.sites = std::move(orbit)});
      }
    }
    const std::size_t givens = parts_.size();
    for (Sketch::Clue& clue : sketch_.clues())
      if (clue.erasable && !sketch_.value_of(clue).empty()) parts_.push_back({&clue});
    // With a bound on givens, the clues are meant to do the work, so the givens go first.
    const std::size_t apart = givens_.high == unbounded ? 0 : givens;
    workspace_.random.shuffle(std::span(parts_).first(apart));
    workspace_.random.shuffle(std::span(parts_).subspan(apart));
  }

  void switch_clues(std::span<Part> parts, bool on) {
    for (const Part& part : parts)
      if (part.clue != nullptr)
        for (const int constraint : part.clue->constraints)
          propagation_.switch_on(constraint, on && part.shown);
  }

  /// Adds the parts that are shown to what is known, and follows that up.
  void show(std::span<Part> parts, std::span<const int> goal = {}) {
    const int point = store_.mark();
    switch_clues(parts, true);
    for (const Part& part : parts) {
      if (!part.shown) continue;
      store_.cause = constraints::no_cause;
      for (const int site : part.sites) store_.keep(site, constraints::only(sketch_.answer()[site]));
      if (part.clue == nullptr) continue;
      for (const int constraint : part.clue->constraints) {
        propagation_.fire(constraint, powers_.direct);
        if (sharing_) harmless_.disturb(constraint);
      }
    }
    store_.commit();
    sketch_.close(sharing_ ? powers_ : Powers{powers_.direct}, point, goal, &harmless_);
  }

  void start(int rungs) {
    powers_ = deducer_.powers(rungs);
    sharing_ = false;
    sketch_.reset();
    switch_clues(parts_, false);
    sketch_.close({powers_.direct}, constraints::from_start);
  }

  /// False where the rungs do not solve it.
  bool carve_to(int rungs) {
    start(rungs);
    const std::span<Part> tried = std::span(parts_).first(tried_);
    show(std::span(parts_).subspan(tried_));
    const std::optional<constraints::Reach> supposition = std::exchange(powers_.supposition, {});
    sharing_ = (supposition && tried_ < parts_.size()) || !is_enough(tried, {});
    powers_.supposition = supposition;
    if (sharing_ && !supposition) return false;
    if (sharing_) harmless_.forget(propagation_, supposition->means);
    if (sharing_ && !is_enough(tried, {})) return false;
    if (tried.size() == 1) tried[0].shown &= !is_enough({}, {});
    if (tried.size() > 1) carve(tried);
    return true;
  }

  /// Whether the rungs that must not suffice fail.
  bool is_beyond() {
    if (!has_floor()) return true;
    start(judge_.target().beyond);
    return !is_enough(parts_, {});
  }

  /// Carves with no suppositions, and then takes out one part at a time, only until the target is met. So the
  /// level's own rungs are needed a few times, and not all the way.
  std::optional<Found> carve_gradually() {
    const auto& rungs = deducer_.rungs();
    const auto direct = std::ranges::find_if(rungs, &constraints::Rung::supposes) - rungs.begin();
    if (!carve_to(std::min<int>(direct, judge_.target().beyond))) return std::nullopt;
    keep_lower_bounds();
    for (Part& part : std::span(parts_).first(tried_)) {
      if (!std::exchange(part.shown, false)) continue;
      start(deducer_.covering(judge_.target().rungs));
      part.shown = missing(part.clue != nullptr) > 0 || !is_enough(parts_, {&part, 1});
      if (part.shown || !is_beyond()) continue;
      Found found = with_shown_again(0);
      if (found.judgement.verdict == Verdict::hit) return found;
      part.shown = found.judgement.verdict == Verdict::too_hard;
    }
    return std::nullopt;
  }

  /// Whether, with these parts too, all is settled that the `tested` ones could tell. Where they are several
  /// and it is not, carves them. The store is left as it was.
  bool is_enough(std::span<Part> known, std::span<Part> tested) {
    std::span<const int> goal;
    if (tested.size() == 1)
      goal = tested[0].clue != nullptr ? sketch_.variables_of(*tested[0].clue) : tested[0].sites;
    const auto is_reached = [&] {
      const auto is_settled = [&](int variable) { return constraints::is_settled(store_[variable]); };
      return goal.empty() ? propagation_.solved() : std::ranges::all_of(goal, is_settled);
    };
    const int point = store_.mark();
    const auto saved = sharing_ ? std::optional(harmless_.save()) : std::nullopt;
    show(known, goal);
    if (powers_.supposition && !sharing_ && tested.size() <= 1 && !is_reached() &&
        !sketch_.finds_rival(powers_.direct, goal))
      sketch_.close(powers_, store_.mark(), goal);
    const bool enough = is_reached();
    if (!enough && tested.size() > 1) carve(tested);
    store_.undo(point);
    if (saved) harmless_.restore(*saved);
    switch_clues(known, false);
    return enough;
  }

  /// All other parts that are shown are known already.
  void carve(std::span<Part> parts) {
    const std::span<Part> first = parts.first(parts.size() / 2);
    const std::span<Part> second = parts.subspan(first.size());
    for (const auto& [tested, known] : {std::pair{first, second}, {second, first}})
      if (std::ranges::any_of(tested, &Part::shown) && is_enough(known, tested))
        for (Part& part : tested) part.shown = false;
  }

  /// With so many of the hidden parts shown again, the last to go first.
  Found with_shown_again(std::size_t count) {
    std::vector<int> givens;
    int clues = 0;
    for (auto part = parts_.rbegin(); part != parts_.rend(); ++part) {
      const bool shown = part->shown || count > 0;
      count -= shown && !part->shown ? 1 : 0;
      if (part->clue != nullptr) part->clue->shown = shown;
      if (shown) givens.insert(givens.end(), part->sites.begin(), part->sites.end());
      clues += shown && part->clue != nullptr ? 1 : 0;
    }
    if (std::ssize(givens) > givens_.high || clues > clues_.high ||
        (has_extras() && !sketch_.needs_extras(givens)))
      return {"", {Verdict::too_easy}};
    std::string puzzle = sketch_.puzzle(givens);
    const Judgement judgement = judge_.judge_deduced(puzzle);
    return {std::move(puzzle), judgement};
  }

  /// How many clues, or else givens, the bounds ask for beyond those that are shown.
  double missing(bool of_clues) const {
    double count = of_clues ? clues_.low : givens_.low;
    for (const Part& part : parts_)
      count -= !part.shown ? 0 : of_clues ? part.clue != nullptr : part.sites.size();
    return count;
  }

  void keep_lower_bounds() {
    for (const bool of_clues : {false, true})
      for (auto part = parts_.begin(); part != parts_.end() && missing(of_clues) > 0; ++part)
        part->shown |= (part->clue != nullptr) == of_clues;
  }

  /// Where the puzzle has become too hard, finds by bisection how many parts to show again.
  std::optional<Found> fit_score() {
    keep_lower_bounds();
    std::size_t low = 0;
    std::size_t high = std::ranges::count(parts_, false, &Part::shown) + 1;
    // Some of them would be idle, which a level that asks for its own rungs and a full dig has none of.
    if (judge_.target().rungs > 0 && judge_.target().beyond > 0 && tried_ == parts_.size() &&
        judge_.target().level >= 0)
      high = 1;
    too_easy_ = true;
    for (std::size_t count = 0; low < high;) {
      Found found = with_shown_again(count);
      if (found.judgement.verdict == Verdict::hit) return found;
      if (found.judgement.verdict == Verdict::too_easy) {
        high = count;
      } else {
        low = count + 1;
        too_easy_ = false;
      }
      count = std::min(2 * low, (low + high) / 2);
    }
    return std::nullopt;
  }

  Judge& judge_;
  Workspace& workspace_;
  const Range givens_;  // bounds
  const Range clues_;
  Sketch& sketch_;
  constraints::Propagation& propagation_;
  constraints::Store& store_;
  constraints::Deducer& deducer_;
  std::vector<Part> parts_;
  std::size_t tried_ = 0;  // how many of them, from the first on, may go
  Powers powers_;
  bool sharing_ = false;  // suppositions
  constraints::Harmless harmless_;
  bool too_easy_ = false;  // even with all that can go gone
};

}  // namespace

std::optional<Found> carve(Judge& judge, Sketch& sketch) { return Carver(judge, sketch).run(); }

}  // namespace cluemill
