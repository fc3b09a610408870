#include "steps.hpp"

#include <algorithm>
#include <utility>

#include "cluemill/support/error.hpp"
#include "constraints/lowering.hpp"
#include "constraints/speech.hpp"
#include "deducer.hpp"

namespace cluemill::constraints {
namespace {

/// The simplest of so many suppositions that fail is told.
constexpr int most_failures = 16;
constexpr std::size_t most_moves_told = 3;
constexpr std::size_t most_clues_told = 4;

/// The sites to mark in the picture.
std::vector<int> focus_of(const Constraint& constraint) {
  return constraint.is_local() ? constraint.rule.variables : std::vector<int>();
}

/// With a capital, unless it opens with the name of a cell.
std::string sentence(const Speech& speech, const Message& words) {
  std::string text = speech.text(words);
  const bool names_cell = text.size() > 1 && text[0] == 'r' && text[1] >= '0' && text[1] <= '9';
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z' && !names_cell) text[0] -= 'a' - 'A';
  return text;
}

class Finder {
 public:
  Finder(Workspace& workspace, const State& state, bool worded)
      : state_(state),
        network_(*state.model().network()),
        sites_(network_.site_count()),
        propagation_(Deducer::of(workspace).propagation),
        store_(propagation_.store),
        prober_(propagation_, workspace.budget),
        speech_(network_, workspace.language),
        worded_(worded) {
    prober_.shortest_proofs = true;
    propagation_.reset(network_);
    alive_ = !state.dead() && load(store_, state);
    loaded_ = store_.mark();
  }

  std::optional<Step> find(const Rung& rung) {
    std::optional<Step> step;
    if (alive_ && !rung.supposes()) step = last_value();
    if (alive_ && !step)
      step = !worded_          ? all_at_once(rung)
             : rung.supposes() ? by_supposition(rung.reach)
                               : directly(rung.reach.means);
    prober_.spend();
    return step;
  }

  Step by_search(const std::function<bool(int, bool)>& has_solution) {
    if (std::optional<Step> step = last_value()) return std::move(*step);
    int site = propagation_.first_open();
    for (int other = site; other < sites_; ++other)
      if (!is_settled(store_[other]) && how_many(store_[other]) < how_many(store_[site])) site = other;
    Values live = 0;
    for (Values rest = store_[site]; rest != 0; rest &= rest - 1) {
      const int option = option_of(state_.model(), site, lowest(rest));
      if (option >= 0 ? has_solution(option, true) : has_solution(option_of(state_.model(), site, 1), false))
        live |= only(lowest(rest));
    }
    if (live == 0) throw Error(ErrorCode::bad_plugin, tr("a step has lost every solution"));
    const bool choice = !is_settled(live);
    Step step =
        concluded({{site, only(highest(live)), no_cause}}, {site}, -1, [&](const Message& conclusion) {
          return choice ? tr("there are several answers. In one of them: {}.", conclusion)
                        : tr("anything else fails when it is tried to the end, so {}.", conclusion);
        });
    step.technique = choice ? "choice" : "search";
    return step;
  }

 private:
  /// Turns findings into a step, perhaps only some of them.
  template <class Word>
  Step concluded(std::vector<Narrowing> found, const std::vector<int>& focus, int home, Word word,
                 const Message& outcome = {}) const {
    Step step;
    if (worded_)
      step.text =
          sentence(speech_, word(outcome.empty() ? speech_.conclusion(store_, found, home) : outcome));
    const Model& model = state_.model();
    for (const Narrowing& each : found) {
      const Values left = store_[each.variable] & each.keep;
      if (is_settled(left) && left > only(0)) {
        step.place.push_back(option_of(model, each.variable, lowest(left)));
        continue;
      }
      for (Values lost = store_[each.variable] & ~left; lost != 0; lost &= lost - 1)
        if (const int option = option_of(model, each.variable, lowest(lost)); option >= 0)
          step.remove.push_back(option);
    }
    for (const int variable : focus)
      if (variable < sites_) step.items.push_back(variable);
    return step;
  }

  /// The store settles a site by itself once one value is left, but a player has to write that down.
  std::optional<Step> last_value() const {
    for (int site = 0; site < sites_; ++site) {
      if (!is_settled(store_[site]) || store_[site] == only(0)) continue;
      const int option = option_of(state_.model(), site, lowest(store_[site]));
      if (!state_.is_open(option)) continue;
      const Message words =
          network_.grid().digits > 0
              ? tr("only {} is left for {}.", speech_.any_of(store_[site]), speech_.sites({site}))
              : tr("there is no choice but to {}.", speech_.move({&site, 1}, 1));
      return Step{.technique = "single",
                  .text = worded_ ? sentence(speech_, words) : "",
                  .place = {option},
                  .items = {site}};
    }
    return std::nullopt;
  }

  /// Brings the variables that are on no site up to date, as a player would in their head.
  bool prepare(Means means) {
    for (int from = from_start; propagation_.wave(means, from);) {
      std::erase_if(store_.pending(), [&](const Narrowing& each) { return each.variable < sites_; });
      if (store_.pending().empty()) return true;
      from = store_.mark();
      if (!store_.commit()) break;
    }
    store_.pending().clear();
    return false;
  }

  bool has_unseen(int constraint) const {
    return std::ranges::any_of(network_[constraint].rule.variables, [&](int each) { return each >= sites_; });
  }

  /// What one constraint finds at the sites. It leaves its memory changed.
  std::vector<Narrowing> findings(int constraint, Means means) {
    const bool alive = propagation_.fire(constraint, means);
    std::vector<Narrowing> found = std::exchange(store_.pending(), {});
    std::erase_if(found, [&](const Narrowing& each) { return !alive || each.variable >= sites_; });
    return found;
  }

  int last_site() const {
    for (auto option = state_.trail().rbegin(); option != state_.trail().rend(); ++option)
      if (!state_.model().marks(*option).empty()) return state_.model().marks(*option)[0].cell;
    return 0;
  }

  /// Where nobody reads the step, it is all that the rung gives.
  std::optional<Step> all_at_once(const Rung& rung) {
    std::vector<Narrowing> found;
    if (!rung.supposes()) {
      if (!propagation_.settle(rung.reach.means, from_start)) return std::nullopt;
      for (const Change& change : std::span(store_.trail()).subspan(loaded_))
        if (change.word < sites_) found.push_back({change.word, store_[change.word], no_cause});
      store_.undo(loaded_);
    } else if (prepare(rung.reach.means)) {
      Harmless harmless;
      harmless.forget(propagation_, rung.reach.means);
      for (int site = 0; site < sites_; ++site)
        prober_.try_values(site, rung.reach, harmless, [&](int value, int /*point*/) {
          found.push_back({site, ~only(value), no_cause});
        });
    }
    if (found.empty()) return std::nullopt;
    return concluded(std::move(found), {}, -1, [](const Message& words) { return words; });
  }

  std::optional<Step> directly(Means means) {
    if (network_.variable_count() > sites_) {
      // The others would take note of what they find, and not find it again.
      std::vector<int> resting;
      for (int constraint = 0; constraint < network_.size(); ++constraint)
        if (propagation_.is_on(constraint) && !has_unseen(constraint)) resting.push_back(constraint);
      for (const int constraint : resting) propagation_.switch_on(constraint, false);
      if (!prepare(means)) return std::nullopt;
      for (const int constraint : resting) propagation_.switch_on(constraint, true);
    }
    // With marks a player works on where the last step was; with digits, where the most is to be had.
    std::vector<int> order;
    for (const Network::Watch watch : network_.watches(last_site())) order.push_back(watch.constraint);
    for (int constraint = 0; constraint < network_.size(); ++constraint) order.push_back(constraint);
    int best = -1;
    int most = 0;
    std::vector<Narrowing> chosen;
    for (const int constraint : order) {
      std::vector<Narrowing> found = findings(constraint, means);
      int gain = 0;
      for (const auto [site, keep, cause] : found)
        gain += is_settled(store_[site] & keep) ? 100 : how_many(store_[site] & ~keep);
      if (gain <= most) continue;
      most = gain;
      best = constraint;
      chosen = std::move(found);
      if (network_.grid().digits == 0) break;
    }
    if (best < 0) return std::nullopt;

    const Constraint& used = network_[best];
    Message why;
    if (has_unseen(best))
      why = combined_reason(best, means, chosen);
    else if (used.rule.reason >= 0)
      why = speech_.phrase(used.rule.reason, used.rule, speech_.name(used.rule));
    else
      why = used.reason(store_, means.strength, chosen, speech_);
    const Message outcome = used.outcome(store_, chosen, speech_);
    return concluded(
        std::move(chosen), focus_of(used), speech_.home(used.rule),
        [&](const Message& conclusion) { return tr("{}, so {}.", why, conclusion); }, outcome);
  }

  /// Names the clues from which a finding follows by way of variables that are on no site; no idle one.
  Message combined_reason(int last, Means means, std::vector<Narrowing>& found) {
    found.resize(1);
    const std::vector<int> proof = propagation_.proof(last, loaded_);
    for (int constraint = 0; constraint < network_.size(); ++constraint)
      propagation_.switch_on(constraint, false);
    for (const int constraint : proof) propagation_.switch_on(constraint, true);
    const auto still_follows = [&] {
      store_.undo(loaded_);
      return prepare(means) && std::ranges::any_of(findings(last, means), [&](const Narrowing& each) {
               return each.variable == found[0].variable &&
                      (store_[each.variable] & each.keep & ~found[0].keep) == 0;
             });
    };
    std::vector<Message> clues;
    for (auto constraint = proof.rbegin(); constraint != proof.rend(); ++constraint) {
      if (network_[*constraint].rule.clue < 0) continue;
      propagation_.switch_on(*constraint, *constraint == last);
      if (*constraint != last && still_follows()) continue;
      propagation_.switch_on(*constraint, true);
      clues.push_back(speech_.name(network_[*constraint].rule));
    }
    const Rule& rule = network_[last].rule;
    const Message subject = clues.empty()                    ? speech_.name(rule)
                            : clues.size() > most_clues_told ? tr("{} clues, {} and {} among them,",
                                                                  clues.size(), clues.front(), clues.back())
                                                             : Speech::all_of(clues);
    return rule.reason >= 0 ? speech_.phrase(rule.reason, rule, subject)
                            : tr("nothing else fits {}", subject);
  }

  std::optional<Step> by_supposition(const Reach& reach) {
    if (!prepare(reach.means)) return std::nullopt;
    const int point = store_.mark();
    std::size_t shortest = SIZE_MAX;
    std::pair best{-1, 0};
    Harmless harmless;
    harmless.forget(propagation_, reach.means);
    for (int turn = 0, failures = 0, first = last_site();
         turn < sites_ && failures < most_failures && shortest > 2; ++turn) {
      const int site = (first + turn) % sites_;
      prober_.try_values(site, reach, harmless, [&](int value, int /*point*/) {
        ++failures;
        const std::size_t proof = propagation_.proof(store_.cause, point).size();
        if (proof < shortest) best = {site, value};
        shortest = std::min(shortest, proof);
      });
    }
    const auto [site, value] = best;
    if (site < 0) return std::nullopt;

    prober_.suppose(site, value, reach);
    const Constraint& broken = network_[store_.cause];
    const Message why = failure(site, value, point, reach.nested);
    store_.undo(point);
    return concluded({{site, ~only(value), no_cause}}, focus_of(broken), speech_.home(broken.rule),
                     [&](const Message& conclusion) { return tr("{}. So {}.", why, conclusion); });
  }

  /// Tells how a supposition that began at a point has just failed.
  Message failure(int site, int value, int point, bool nested) {
    const Constraint& broken = network_[store_.cause];
    const int home = speech_.home(broken.rule);
    const Message supposed = speech_.move({&site, 1}, value, home);
    const Message flaw = speech_.flaw(broken, store_);
    if (nested) return tr("if you {}, further trials show that {}", supposed, flaw);

    const std::vector<int>& proof = propagation_.proof(store_.cause, point);
    // Where a cell that stays empty has words of its own, it is as much a move as a mark.
    const bool tells_empty = !network_.nouns.leave.empty();
    const std::size_t most = most_moves_told + (tells_empty ? 1 : 0);
    std::vector<int> forced;
    for (const Change& change : std::span(store_.trail()).subspan(point + 1)) {
      const int at = change.word;
      const auto leans_on = [&](const Network::Watch watch) {
        return watch.constraint != change.cause && network_[watch.constraint].argues_from(store_[at]) &&
               std::ranges::count(proof, watch.constraint) > 0;
      };
      const Rule* cause = change.cause == no_cause ? nullptr : &network_[change.cause].rule;
      const bool goes_without_saying =
          !tells_empty && at < sites_ && store_[at] == only(0) && cause != nullptr &&
          ((cause->kind == Kind::count && cause->clue < 0) || keeps_marks_apart(*cause));
      if (at < sites_ && !goes_without_saying && is_settled(store_[at]) &&
          std::ranges::count(proof, change.cause) > 0 &&
          std::ranges::any_of(network_.watches(at), leans_on) && std::ranges::count(forced, at) == 0)
        forced.push_back(at);
    }
    // In a long chain, the cells that are crossed out are the first to go untold.
    const auto is_plain = [&](int at) { return store_[at] == only(0) && network_.grid().is_cell(at); };
    if (forced.size() > most && !tells_empty) std::erase_if(forced, is_plain);
    if (forced.empty()) return tr("if you {}, {}", supposed, flaw);

    const std::size_t told = forced.size() > most ? most - 1 : forced.size();
    std::vector<Message> moves;
    for (std::size_t first = 0, end = 0; first < told; first = end) {
      while (end < told && store_[forced[end]] == store_[forced[first]] &&
             network_.grid().is_line(forced[end]) == network_.grid().is_line(forced[first]))
        ++end;
      moves.push_back(
          speech_.move(std::span(forced).subspan(first, end - first), lowest(store_[forced[first]]), home));
    }
    const Message chain = joined(moves, tr_as("forced moves", ", then "));
    if (told == forced.size()) return tr("if you {}, you must {}, and {}", supposed, chain, flaw);
    return tr("if you {}, you must {}, and after {} more moves {}", supposed, chain, forced.size() - told,
              flaw);
  }

  const State& state_;
  const Network& network_;
  const int sites_;
  Propagation& propagation_;
  Store& store_;
  Prober prober_;
  Speech speech_;
  bool worded_;
  bool alive_;
  int loaded_;  // the point at which the store is the state
};

}  // namespace

std::optional<Step> find_step(Workspace& workspace, int rung, const State& state, bool worded) {
  return Finder(workspace, state, worded).find(Deducer::of(workspace).rungs()[rung]);
}

Step find_by_search(Workspace& workspace, const State& state,
                    const std::function<bool(int option, bool chosen)>& has_solution) {
  return Finder(workspace, state, true).by_search(has_solution);
}

}  // namespace cluemill::constraints
