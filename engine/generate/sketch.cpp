#include "sketch.hpp"

#include <algorithm>
#include <utility>

#include "cluemill/support/error.hpp"
#include "constraints/entries.hpp"
#include "constraints/source.hpp"
#include "deduce/constrained/deducer.hpp"
#include "search/constrained.hpp"

namespace cluemill {

Sketch::Sketch(Workspace& workspace) : workspace_(workspace), prober_(propagation, workspace.budget) {}

void Sketch::build(Laid& laid, std::string layout) {
  if (laid.network && laid.layout == layout) return;
  laid.network = workspace_.offers.constraints->build(layout);
  laid.layout = std::move(layout);
  const constraints::Network& network = *laid.network;
  const auto number_of = [&](int constraint) {
    return std::max(network[constraint].rule.clue, network[constraint].rule.extra);
  };
  std::vector<int> order;
  for (int constraint = 0; constraint < network.size(); ++constraint)
    if (number_of(constraint) >= 0) order.push_back(constraint);
  std::ranges::stable_sort(order, {}, [&](int constraint) {
    return std::pair(number_of(constraint), network[constraint].rule.pattern >= 0);
  });
  laid.clues.clear();
  laid.clue_of.assign(network.size(), -1);
  for (const int constraint : order) {
    const constraints::Rule& rule = network[constraint].rule;
    if (laid.clues.empty() || laid.clues.back().number != number_of(constraint)) {
      if (rule.pattern >= 0) continue;
      laid.clues.push_back({number_of(constraint), rule.erasable, {}, true, rule.extra >= 0});
    }
    Clue& clue = laid.clues.back();
    clue.constraints.push_back(constraint);
    if (clue.is_extra)
      clue.variables.insert(clue.variables.end(), rule.variables.begin(), rule.variables.end());
    laid.clue_of[constraint] = static_cast<int>(laid.clues.size()) - 1;
  }
}

/// With `cells`, only the variables that are on no site are left to find.
bool Sketch::find_answer(Laid& laid, const std::string& cells) {
  constraints::Network& network = *laid.network;
  answer_.resize(network.variable_count());
  for (int site = 0; site < std::ssize(cells); ++site)
    answer_[site] = constraints::value_at(workspace_.board, cells, site);
  if (!cells.empty() && std::ssize(network.decisive()) == network.site_count()) return true;

  for (const Clue& clue : laid.clues)
    for (const int constraint : clue.constraints)
      if (!clue.is_extra) network.set_clue(constraint, {});
  // A random search that starts badly stays lost for long, so restart it with a growing allowance.
  constexpr std::uint64_t most_work = 1 << 20;
  for (Search request{.limit = 1, .work = 100 + 4 * network.decisive().size()}; request.work < most_work;
       request.work += request.work / 4) {
    propagation.reset(network);
    for (int site = 0; site < std::ssize(cells); ++site)
      propagation.store.keep(site, constraints::only(answer_[site]));
    if (!propagation.store.commit()) return false;
    Tracker tracker(request, workspace_.budget);
    search_constraints(propagation, {.random = &workspace_.random}, tracker, [&](constraints::Answer answer) {
      std::ranges::copy(answer, answer_.begin());
      return tracker.add(1);
    });
    const bool ended = tracker.count() > 0 || !tracker.stopped();
    tracker.poll();
    if (ended) return tracker.count() > 0;
  }
  return false;
}

bool Sketch::derive(const Clue& clue) {
  if (clue.is_extra) return true;
  constraints::Network& network = *now_.network;
  if (!network.derive(clue.constraints[0], answer_)) {
    if (!clue.erasable) return false;
    network.set_clue(clue.constraints[0], {});
  }
  for (const int other : std::span(clue.constraints).subspan(1))
    network.set_clue(other, network[clue.constraints[0]].rule.target);
  return true;
}

bool Sketch::derive_all() {
  for (Clue& clue : now_.clues) clue.shown = true;
  return std::ranges::all_of(now_.clues, [&](const Clue& clue) { return derive(clue); });
}

bool Sketch::draw(const std::string& solution) {
  workspace_.resize("");
  LayoutOffer* const layouts = workspace_.offers.layout.get();
  std::optional<Draft> draft = Draft{"", solution};
  if (layouts != nullptr && layouts->drafts()) {
    draft = layouts->draft();
    if (draft && draft->solution == workspace_.board.blank()) draft->solution.clear();
  } else if (layouts != nullptr) {
    build(bare_, "");
    if (!find_answer(bare_, solution)) throw GaveUp(tr("found no solution of the empty board"));
    draft->solution = this->solution();
    if (auto proposed = layouts->propose(draft->solution))
      draft->layout = std::move(*proposed);
    else
      draft.reset();
  }
  return draft && take(std::move(*draft));
}

bool Sketch::take(Draft draft) {
  prober_.fruitful.clear();
  build(now_, std::move(draft.layout));
  if (network().site_count() != workspace_.board.cell_count())
    throw BadPuzzle(tr("its size is not that of the type"));
  return find_answer(now_, draft.solution) && derive_all();
}

bool Sketch::lay_out(std::string layout) { return lay_out(std::move(layout), solution()); }

bool Sketch::lay_out(Draft draft) {
  if (!lay_out(std::move(draft.layout), draft.solution)) return false;
  if (network().holds(answer_)) return true;
  take_back_layout();
  return false;
}

bool Sketch::lay_out(std::string layout, const std::string& cells) {
  same_layout_ = layout == now_.layout;
  if (!same_layout_) std::swap(now_, before_);
  answer_before_ = answer_;
  build(now_, std::move(layout));
  if (network().site_count() == workspace_.board.cell_count() && find_answer(now_, cells) && derive_all())
    return true;
  take_back_layout();
  return false;
}

void Sketch::take_back_layout() {
  std::swap(answer_, answer_before_);
  if (same_layout_)
    derive_all();
  else
    std::swap(now_, before_);
}

bool Sketch::change_answer(int site, int value) {
  const auto fits = [&] {
    return std::ranges::all_of(network().watches(site), [&](constraints::Network::Watch watch) {
      const constraints::Constraint& constraint = network()[watch.constraint];
      if (constraint.rule.pattern >= 0) return true;
      const int clue = now_.clue_of[watch.constraint];
      return (clue < 0 || derive(now_.clues[clue])) && constraint.holds(answer_);
    });
  };
  const int old = std::exchange(answer_[site], value);
  if (fits()) return true;
  answer_[site] = old;
  fits();
  return false;
}

std::span<const int> Sketch::value_of(const Clue& clue) const {
  static constexpr int present = 1;
  return clue.is_extra ? std::span(&present, 1) : network()[clue.constraints[0]].rule.target;
}

std::span<const int> Sketch::variables_of(const Clue& clue) const {
  return clue.is_extra ? clue.variables : network()[clue.constraints[0]].rule.variables;
}

bool Sketch::needs_extras(std::span<const int> givens) {
  reset();
  for (const Clue& clue : now_.clues)
    for (const int constraint : clue.constraints)
      if (clue.is_extra || !clue.shown) propagation.switch_on(constraint, false);
  for (const int site : givens) propagation.store.keep(site, constraints::only(answer_[site]));
  propagation.store.commit();
  const constraints::Means plain{constraints::Strength::full};
  close({plain}, constraints::from_start);
  return finds_rival(plain, network().decisive());
}

std::string Sketch::layout() {
  if (now_.clues.empty()) return now_.layout;
  std::vector<constraints::ClueValue> values;
  values.reserve(now_.clues.size());
  for (const Clue& clue : now_.clues)
    values.push_back({clue.number, clue.shown ? value_of(clue) : std::span<const int>()});
  return workspace_.offers.constraints->with_clues(now_.layout, values);
}

std::string Sketch::solution() const { return constraints::text_of(workspace_.board, answer_); }

std::string Sketch::puzzle(std::span<const int> givens) {
  std::string text = workspace_.board.blank();
  for (const int site : givens) text[site] = workspace_.board.symbols()[answer_[site] - 1];
  if (const std::string clues = layout(); !clues.empty()) text.append(1, ':').append(clues);
  if (now_.clues.empty()) workspace_.offers.constraints->remember(now_.layout, now_.network);
  constraints::Deducer::of(workspace_).expect(text, answer_);
  return text;
}

void Sketch::close(const constraints::Powers& powers, int from, std::span<const int> goal,
                   constraints::Harmless* harmless) {
  prober_.answer = answer_;
  if (!prober_.close(powers, from, goal, harmless))
    throw Error(ErrorCode::bad_plugin,
                tr("the plugin of {} gave a layout that its solution does not obey: {}", workspace_.type.name,
                   solution() + ':' + layout()));
}

}  // namespace cluemill
