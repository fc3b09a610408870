#include "maker.hpp"

#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "methods.hpp"

namespace cluemill {

Maker::Maker(const PuzzleType& type, const GenerateRequest& request)
    : request_(request),
      family_(SettingsReader(type.settings).text("family")),
      workspace_(type, request.timeout),
      rater_(workspace_) {
  if (request.method == GenerateMethod::ga) breeder_.emplace(workspace_);
}

std::optional<Draft> Maker::draw() {
  LayoutOffer* layouts = workspace_.offers.layout.get();
  if (layouts != nullptr && layouts->drafts()) return layouts->draft();
  std::string solution = breeder_ ? breeder_->solution() : random_solution(workspace_);
  if (solution.empty()) throw GaveUp(tr("found no solution of the empty board"));
  if (layouts == nullptr) return Draft{"", std::move(solution)};
  auto layout = layouts->propose(solution);
  if (!layout) return std::nullopt;
  return Draft{std::move(*layout), std::move(solution)};
}

Made Maker::make(const Target& target, std::uint64_t index) {
  if (target.score.low > target.score.high || (target.rungs > 0 && target.beyond >= target.rungs))
    throw GaveUp(tr("no puzzle can meet both the level and the rest of the request"));
  workspace_.random = Random(request_.seed, hash(family_ + target.name), index);
  workspace_.budget.restart();
  if (!clues_) clues_.emplace(workspace_, target.symmetry);
  const auto& layouts = workspace_.offers.layout;
  const bool layout_alone = layouts && !layouts->erasable() && workspace_.type.generate.givens.high == 0;

  Judge judge(workspace_, rater_, target);
  for (;;) {
    judge.count_draw();
    std::optional<Draft> draft = draw();
    if (!draft) continue;
    if (!layout_alone) clues_->reset(*draft);
    std::optional<Found> found = layout_alone ? reshape(judge, *draft)
                                 : breeder_   ? breeder_->choose(judge, *clues_)
                                              : dig(judge, *clues_);
    if (!found) continue;
    // Techniques may have stood in for the solver so far; it has the last word.
    if (target.unique && judge.rival(found->puzzle, draft->solution) != "") continue;
    return {{std::move(found->puzzle), std::move(draft->solution), found->judgement.level,
             found->judgement.score, index},
            judge.work()};
  }
}

}  // namespace cluemill
