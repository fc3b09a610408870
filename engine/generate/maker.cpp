#include "maker.hpp"

#include <algorithm>

#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "constraints/source.hpp"
#include "methods.hpp"

namespace cluemill {

Maker::Maker(const PuzzleType& type, const GenerateRequest& request)
    : request_(request),
      family_(SettingsReader(type.settings).text("family")),
      workspace_(type, request.timeout),
      rater_(workspace_) {
  if (request.method == GenerateMethod::ga) breeder_.emplace(workspace_);
  if (!workspace_.offers.constraints) return;
  sketch_.emplace(workspace_);
  family_ += type.plugin;
}

std::optional<Draft> Maker::draw() {
  LayoutOffer* layouts = workspace_.offers.layout.get();
  if (sketch_) {
    if (!sketch_->draw(layouts != nullptr && layouts->drafts() ? "" : breeder_->solution()))
      return std::nullopt;
    return Draft{sketch_->layout(), sketch_->solution()};
  }
  if (layouts != nullptr && layouts->drafts()) return layouts->draft();
  std::string solution = breeder_ ? breeder_->solution() : random_solution(workspace_);
  if (solution.empty()) throw GaveUp(tr("found no solution of the empty board"));
  if (layouts == nullptr) return Draft{"", std::move(solution)};
  auto layout = layouts->propose(solution);
  if (!layout) return std::nullopt;
  return Draft{std::move(*layout), std::move(solution)};
}

std::optional<Found> Maker::choose_clues(Judge& judge, const Draft& draft) {
  // Pieces can be lifted from one packing in many ways, and a fresh packing costs more.
  constexpr int most_liftings = 8;
  std::optional<Found> found;
  for (int tries = judge.target().left && !breeder_ ? most_liftings : 1; tries > 0 && !found; --tries) {
    std::optional<Range> left = judge.target().left;
    // Left to itself, digging would nearly always go as far as it may.
    if (left) {
      const double most = std::min(left->high, static_cast<double>(workspace_.board.symbols().size()));
      left->high = left->low + workspace_.random.below(static_cast<int>(std::max(most - left->low, 0.0)) + 1);
    }
    clues_->reset(draft, left);
    found = breeder_ ? breeder_->choose(judge, *clues_) : dig(judge, *clues_);
  }
  return found;
}

std::optional<Found> Maker::try_draft(Judge& judge, std::string& solution) {
  if (!clues_) clues_.emplace(workspace_, judge.target().symmetry);
  const auto& layouts = workspace_.offers.layout;
  const bool layout_alone = layouts && !layouts->erasable() && workspace_.type.generate.givens.high == 0;
  std::optional<Draft> draft = draw();
  if (!draft) return std::nullopt;
  std::optional<Found> found =
      layout_alone ? reshape(judge, *clay_of(judge, *draft)) : choose_clues(judge, *draft);
  // Techniques may have stood in for the solver so far; it has the last word.
  if (!found || (judge.target().unique && judge.rival(found->puzzle, draft->solution) != ""))
    return std::nullopt;
  solution = std::move(draft->solution);
  return found;
}

std::optional<Found> Maker::try_sketch(Judge& judge, std::string& solution) {
  if (!sketch_->draw()) return std::nullopt;
  ++answered_;
  const bool hides = workspace_.type.generate.givens.high > 0 ||
                     std::ranges::any_of(sketch_->clues(), &Sketch::Clue::erasable);
  if (hides && workspace_.offers.constraints->varies() && workspace_.type.generate.givens.high == 0 &&
      !reshape(judge, *rough_clay_of(judge, *sketch_)))
    return std::nullopt;
  std::optional<Found> found = hides ? carve(judge, *sketch_) : reshape(judge, *clay_of(judge, *sketch_));
  if (found) solution = sketch_->solution();
  return found;
}

Made Maker::make(const Target& target, std::uint64_t index) {
  if (target.score.low > target.score.high || (target.rungs > 0 && target.beyond >= target.rungs))
    throw GaveUp(tr("no puzzle can meet both the level and the rest of the request"));
  workspace_.random = Random(request_.seed, hash(family_ + target.name), index);
  workspace_.budget.restart();

  Judge judge(workspace_, rater_, target);
  answered_ = 0;
  std::string solution;
  std::optional<Found> found;
  try {
    while (!found) {
      judge.count_draw();
      found = sketch_ && !breeder_ ? try_sketch(judge, solution) : try_draft(judge, solution);
    }
  } catch (const GaveUp& error) {
    if (!sketch_ || breeder_ || 2 * answered_ >= judge.work().solutions_drawn) throw;
    throw GaveUp(tr("{}; of {} tries, the plugin gave only {} boards that have an answer", error.message(),
                    judge.work().solutions_drawn, answered_));
  }
  workspace_.resize(layout_of(found->puzzle));
  if (!likeness_) likeness_.emplace(workspace_);
  const std::uint64_t likeness = likeness_->of(found->puzzle, solution);
  return {
      {std::move(found->puzzle), std::move(solution), found->judgement.level, found->judgement.score, index},
      judge.work(),
      likeness};
}

}  // namespace cluemill
