#include "judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "deduce/constrained/deducer.hpp"

namespace cluemill {
namespace {

constexpr int largest_small_board = 100;
/// A draft whose uniqueness takes more nodes than this to prove counts as too hard.
constexpr std::uint64_t most_search_work = 20'000;

// A puzzle is given up after this many calls or this much work; sooner if no draft has come near the target.
constexpr std::uint64_t most_calls = 20'000'000;
constexpr std::uint64_t most_work = 400'000'000;
constexpr std::uint64_t hopeless_share = 40;

}  // namespace

Judge::Judge(Workspace& workspace, Rater& rater, const Target& target)
    : workspace_(workspace),
      rater_(rater),
      target_(target),
      single_rungs_(rater.ladder().rungs_to_tier(1)),
      tried_rungs_(std::max({target.rungs, target.beyond, target.rungs == 0 ? rater.rated_rungs() : 0})),
      large_(workspace.board.cell_count() > largest_small_board),
      by_score_alone_(target.rungs == 0 && target.beyond == 0 &&
                      std::ranges::all_of(workspace.type.levels, &std::string::empty, &Level::technique)) {
  if (target.rungs > 0) single_rungs_ = std::min(single_rungs_, target.rungs);
  // The cost of a call grows about as the square of the board.
  const std::uint64_t size = std::clamp(workspace.board.cell_count() / largest_small_board, 1, 10);
  hopeless_calls_ = most_calls / hopeless_share / (size * size);
}

void Judge::check_patience() {
  workspace_.budget.spend(1);
  const bool hopeless =
      (seen_.low <= seen_.high && (seen_.high < target_.score.low || seen_.low > target_.score.high)) ||
      highest_rung_ < target_.beyond;
  // A large layout takes much work before it can be scored at all.
  const bool slow_start = large_ && workspace_.offers.layout;
  if (work_.solver_calls + work_.rater_calls + work_.solutions_drawn <
          (hopeless ? hopeless_calls_ : most_calls) &&
      workspace_.budget.spent() < most_work / (hopeless && !slow_start ? hopeless_share : 1))
    return;
  const Message cause = tr("found none in {} fresh starts, so it seems out of reach", work_.solutions_drawn);
  if (seen_.low > seen_.high) throw GaveUp(cause);
  throw GaveUp(tr("{}; drafts scored {} to {}", cause, fmt::format("{:.4g}", seen_.low),
                  fmt::format("{:.4g}", seen_.high)));
}

void Judge::count_draw() {
  ++work_.solutions_drawn;
  check_patience();
}

void Judge::count_try() {
  ++work_.rater_calls;
  check_patience();
}

int Judge::climb(std::string_view draft, int rungs, bool unique) {
  ++work_.rater_calls;
  return rater_.ladder().climb(draft, rungs, unique);
}

bool Judge::is_unique(std::string_view draft) {
  ++work_.solver_calls;
  Solutions solutions = solve(workspace_, draft, {.work = most_search_work});
  if (solutions.count > 1) rivals_ = std::move(solutions.texts);
  return solutions.count == 1 && solutions.complete;
}

std::optional<std::string> Judge::rival(std::string_view draft, std::string_view solution) {
  ++work_.solver_calls;
  check_patience();
  Solutions solutions = solve(workspace_, draft, {.work = most_search_work});
  for (std::string& text : solutions.texts)
    if (text != solution) return std::move(text);
  if (solutions.complete && solutions.count == 0)
    throw Error(ErrorCode::bad_plugin,
                tr("the plugin of {} gave a layout that its solution does not obey: {}", workspace_.type.name,
                   draft));
  if (solutions.complete) return "";
  return std::nullopt;
}

Judgement Judge::by_score(std::string_view draft, int rung, double ceiling) {
  ++work_.rater_calls;
  const double score = rater_.score(draft, ceiling);
  highest_rung_ = std::max(highest_rung_, rung);
  seen_ = {std::min(seen_.low, score), std::max(seen_.high, score)};
  if (score > target_.score.high || (target_.rungs > 0 && rung >= target_.rungs))
    return {Verdict::too_hard, score, -1, true};
  if (score < target_.score.low || (rung >= 0 && rung < target_.beyond))
    return {Verdict::too_easy, score, -1, true};
  if (rung < 0) rung = by_score_alone_ ? 0 : climb(draft, tried_rungs_, workspace_.type.unique);
  const int level = rater_.level(score, std::min(rung, rater_.rated_rungs()));
  if (target_.level < 0 || level == target_.level) return {Verdict::hit, score, level, true};
  return {level < target_.level ? Verdict::too_easy : Verdict::too_hard, score, -1, true};
}

Judgement Judge::judge(std::string_view draft, Prior prior) {
  check_patience();
  rivals_.clear();
  if (!target_.unique) {
    if (target_.rungs > 0 || target_.beyond > 0) return judge_proper(draft);
    return by_score(draft, -1, target_.score.high);
  }
  if (by_score_alone_ && workspace_.offers.solver && !large_)
    return prior == Prior::unique || is_unique(draft) ? by_score(draft, -1, target_.score.high) : Judgement{};
  // Rungs that reach a solution prove that it is the only one. Singles seldom do that for a sparse draft, so
  // a plugin's quick solver is better asked at once.
  const bool solver_first =
      prior == Prior::sparse && !large_ && workspace_.offers.solver && target_.rungs != single_rungs_;
  int rung = solver_first || prior == Prior::unique ? single_rungs_ : climb(draft, single_rungs_, false);
  if (rung == single_rungs_) {
    if (rung == target_.rungs) return {};
    const bool by_ladder = large_ && tried_rungs_ <= rater_.rated_rungs();
    if (!by_ladder && prior != Prior::unique && !is_unique(draft)) return {};
    rung = climb(draft, tried_rungs_, !by_ladder && workspace_.type.unique);
    highest_rung_ = std::max(highest_rung_, rung);
    if (target_.rungs > 0 && rung >= target_.rungs) return {.proper = !by_ladder};
    if (by_ladder && rung == tried_rungs_ && prior != Prior::unique && !is_unique(draft)) return {};
  }
  if (rung < target_.beyond) return {.verdict = Verdict::too_easy, .proper = true};
  return by_score(draft, rung, target_.score.high);
}

Judgement Judge::judge_proper(std::string_view draft, int rung) {
  check_patience();
  return by_score(draft, rung >= 0 ? rung : climb(draft, tried_rungs_, workspace_.type.unique), unbounded);
}

Judgement Judge::judge_deduced(std::string_view draft) {
  check_patience();
  const int rungs = target_.rungs > 0 ? target_.rungs : constraints::Deducer::of(workspace_).scored_rungs();
  // A climb by a plugin's techniques takes far longer than the score.
  if (workspace_.offers.techniques)
    if (const Judgement scored = by_score(draft, target_.beyond, unbounded);
        !target_.score.contains(scored.score))
      return scored;
  const int rung = climb(draft, rungs, false);
  return rung < rungs ? by_score(draft, rung, unbounded) : Judgement{.score = unbounded};
}

double Judge::miss(const Judgement& judgement) const {
  if (judgement.verdict == Verdict::hit) return 0;
  const auto [low, high] = target_.score;
  const double score = judgement.score;
  if (score < low || score > high) return 2 + std::max(low - score, score - high);
  // It misses by its rung alone, and moving the score the same way is the best guide to that.
  const double rising = score / (1 + std::abs(score));
  return 1 + (judgement.verdict == Verdict::too_easy ? -rising : rising);
}

}  // namespace cluemill
