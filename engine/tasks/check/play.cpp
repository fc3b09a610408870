// Conformance rules on what players get: levels, deductions, and the same results every time.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cluemill/deduce/explain.hpp"
#include "cluemill/deduce/propagate.hpp"
#include "cluemill/draw/figure.hpp"
#include "cluemill/evolve/evolver.hpp"
#include "cluemill/rate/rater.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "deduce/diagnose.hpp"
#include "deduce/walk.hpp"
#include "rules.hpp"

namespace cluemill::check {
namespace {

constexpr std::uint64_t solutions_guarded = 12;
constexpr std::uint64_t most_work_a_walk = 300'000;
constexpr int most_options_for_deep_rungs = 300;
constexpr int racing_threads = 4;

std::vector<Generated> generate_level(const Subject& subject, const Level& level, int threads) {
  std::vector<Generated> made;
  const GenerateRequest request{.levels = {level.name},
                                .count = subject.request.count,
                                .seed = subject.request.seed,
                                .threads = threads,
                                .timeout = subject.request.timeout};
  const GenerateReport report =
      generate(subject.type, request, [&](const Generated& each) { made.push_back(each); });
  if (!report.shortfalls.empty())
    throw Broken{tr("{}; `calibrate {}` cuts levels that can be reached", report.notices.front(),
                    Message::field("levels"))};
  return made;
}

/// Makes the first level's puzzles again.
void require_same_puzzles(Subject& subject, int threads, const Message& cause) {
  if (subject.generated.empty() || subject.generated.front().level != 0) return;
  subject.look_at("");
  const std::vector<Generated> again = generate_level(subject, subject.type.levels.front(), threads);
  for (std::size_t index = 0; index < again.size(); ++index) {
    subject.look_at(subject.generated[index].puzzle);
    require(again[index].puzzle == subject.current && again[index].score == subject.generated[index].score,
            cause);
  }
}

void require_sound(Workspace& workspace, const State& state, const Step& step, const Truth& truth) {
  require(!step.place.empty() || !step.remove.empty(),
          tr("{} gives a step that changes nothing", step.technique));
  require(!step.text.empty(), tr("{} gives a step without a reason", step.technique));
  for (std::size_t index = 0; index < truth.solutions.size(); ++index) {
    const auto used = [&](int option) { return std::ranges::count(truth.solutions[index], option) > 0; };
    const auto blame = [&](const char* pattern, int option) {
      const Message name = option_name(workspace.board, state.model(), option);
      return Broken{tr(pattern, step.technique, name, truth.texts[index])};
    };
    for (const int option : step.place)
      if (!used(option)) throw blame(tr_later("{} places {}, but this is a solution: {}"), option);
    for (const int option : step.remove)
      if (used(option)) throw blame(tr_later("{} removes {}, but this is a solution: {}"), option);
  }
}

/// Takes the easiest step until none is left, or the work runs out. At the start, and where the first tier
/// first runs dry, every rung is tried, since a type file may put any of them first. Returns the number of
/// steps checked.
std::size_t walk_ladder(Subject& subject, Ladder& ladder, std::string_view puzzle) {
  const Truth truth = subject.truth(puzzle, solutions_guarded);
  const bool unique = truth.complete && truth.solutions.size() == 1;
  const Problem problem = subject.workspace().problem(puzzle);
  State state(problem);
  subject.look_at(puzzle);
  std::size_t checked = 0;
  const auto check = [&](const Step& step) {
    require_sound(subject.workspace(), state, step, truth);
    ++checked;
  };
  LadderWalk walk{.ladder = ladder,
                  .puzzle = puzzle,
                  .state = state,
                  .rungs = ladder.size(),
                  .unique = unique,
                  .worded = true};
  for (int surveys = 2; !is_solved(state) && subject.workspace().budget.spent() < most_work_a_walk;) {
    walk.top_tier = state.open_options() > most_options_for_deep_rungs ? 4 : std::numeric_limits<int>::max();
    const std::optional<RungStep> easiest = walk.next();
    if (!easiest) break;
    check(easiest->step);
    if (surveys == 2 || (surveys == 1 && ladder.technique(easiest->rung).tier > 1)) {
      --surveys;
      for (int rung = easiest->rung + 1; rung < ladder.size(); ++rung)
        if (ladder.technique(rung).tier <= walk.top_tier)
          if (const auto step = ladder.find(rung, puzzle, state, unique, true)) check(*step);
    }
    apply(easiest->step, state);
  }
  return checked;
}

void require_explained(Subject& subject, std::string_view puzzle) {
  Workspace& workspace = subject.workspace();
  const Problem problem = workspace.problem(puzzle);
  State state(problem);
  for (const Step& step : explain(workspace, puzzle)) apply(step, state);
  const std::string end = workspace.board.write(*problem.model, state.chosen_options());
  require(subject.obeys(end, layout_of(puzzle)),
          tr("the explanation does not end at a solution, but at {}", end));
}

std::uint64_t digest(const Model& model) {
  std::uint64_t sum = model.item_count();
  for (int option = 0; option < model.option_count(); ++option) {
    for (const Use use : model.uses(option)) sum = mix(mix(sum + use.item) + use.colour);
    for (const Mark mark : model.marks(option)) sum = mix(mix(sum + mark.cell) + mark.symbol);
  }
  for (const int option : model.forbidden()) sum = mix(sum + option);
  return sum;
}

/// One thing that a plugin can be asked about a puzzle.
struct Answer {
  Message question;
  std::string text;

  bool operator==(const Answer& other) const { return text == other.text; }
};
using Answers = std::vector<Answer>;

Answers answers_on(Workspace& workspace, const Sample& sample, bool proper) {
  workspace.budget.restart();
  workspace.random = Random(hash(sample.puzzle));
  Answers answers;
  const auto add = [&](Message question, std::string text) {
    answers.push_back({std::move(question), std::move(text)});
  };
  if (workspace.offers.rules)
    add(tr_as("what changes", "model"),
        std::to_string(digest(workspace.offers.rules->build(layout_of(sample.puzzle)))));
  add(tr_as("what changes", "drawing"), draw_text(workspace, {sample.puzzle, sample.solution}));
  if (has_costs(workspace))
    add(tr_as("what changes", "cheapest solution"),
        Evolver(workspace).minimise(sample.puzzle, 1, false).solution);
  if (workspace.offers.solver)
    add(tr_as("what changes", "random solution"), workspace.offers.solver->fill().value_or(""));
  if (LayoutOffer* layout = workspace.offers.layout.get())
    add(tr_as("what changes", "layout"), layout->drafts() ? layout->draft().value_or(Draft{}).layout
                                                          : layout->propose(sample.solution).value_or(""));
  if (!proper) return answers;

  for (const std::string& solution : solve(workspace, sample.puzzle).texts)
    add(tr_as("what changes", "solution"), solution);
  Rater rater(workspace);
  const Rating rating = rater.rate(sample.puzzle);
  add(tr_as("what changes", "rating"), fmt::format("{} {}", rating.score, rating.hardest));
  if (workspace.offers.metric)
    for (const OfferedMetric& offered : workspace.offers.metric->metrics())
      add(tr_as("what changes", "metric {}", offered.name),
          fmt::format("{}", rater.measure(rater.metric(offered.name), sample.puzzle).value_or(-1)));
  for (const Step& step : explain(workspace, sample.puzzle, 1)) add(tr_as("what changes", "hint"), step.text);
  return answers;
}

/// The answers on each sample, worked out from sample `first` on and round to the one before.
std::vector<Answers> all_answers(const Subject& subject, const std::vector<Sample>& samples,
                                 std::size_t first) {
  const std::unique_ptr<Workspace> workspace = subject.fresh_workspace();
  std::vector<Answers> answers(samples.size());
  for (std::size_t turn = 0; turn < samples.size(); ++turn) {
    const std::size_t index = (first + turn) % samples.size();
    answers[index] = answers_on(*workspace, samples[index], index >= subject.drawn.size());
  }
  return answers;
}

/// `complaint` has a slot for what changes.
void require_same_answers(Subject& subject, const std::vector<Answers>& one,
                          const std::vector<Answers>& other, const char* complaint) {
  const std::vector<Sample> samples = subject.samples();
  for (std::size_t index = 0; index < samples.size(); ++index) {
    if (one[index] == other[index]) continue;
    subject.look_at(samples[index].puzzle);
    const auto differing = std::ranges::mismatch(one[index], other[index]).in1;
    throw Broken{
        tr(complaint, differing == one[index].end() ? tr_as("what changes", "answer") : differing->question)};
  }
}

}  // namespace

Message levels(Subject& subject) {
  if (subject.type.levels.empty()) throw Skipped{tr("the type has none")};
  for (const Level& level : subject.type.levels) {
    subject.look_at("");
    for (const Generated& each : generate_level(subject, level, 1)) subject.generated.push_back(each);
  }
  Rater rater(subject.workspace());
  for (const Generated& each : subject.generated) {
    subject.look_at(each.puzzle);
    const Rating rating = rater.rate(each.puzzle);
    require(rating.level == each.level && rating.score == each.score,
            tr("a puzzle made as {} with score {} is rated {} with score {}",
               subject.type.levels[each.level].name, fmt::to_string(each.score),
               subject.type.levels.at(rating.level).name, fmt::to_string(rating.score)));
  }
  return tr("{} at each of {}", counted(subject.request.count, noun::puzzle),
            counted(subject.type.levels.size(), noun::level));
}

Message deductions(Subject& subject) {
  Workspace& workspace = subject.workspace();
  if (!workspace.offers.rules) throw Skipped{tr("the plugin states no rules")};
  Rater rater(workspace);
  Ladder& ladder = rater.ladder();
  std::size_t checked = 0;
  subject.try_samples([&](const Sample& sample) { checked += walk_ladder(subject, ladder, sample.puzzle); });
  for (const Generated& each : subject.generated) {
    subject.look_at(each.puzzle);
    for (const int rungs : std::set{1, ladder.rungs_to_tier(1), rater.rated_rungs()}) {
      const int quick = ladder.climb(each.puzzle, rungs);
      const int plain = ladder.climb_by_steps(each.puzzle, rungs);
      require(quick == plain,
              tr("climb gives rung {} of {}, but step by step it is rung {}", quick, rungs, plain));
    }
    require_explained(subject, each.puzzle);
  }
  return counted(checked, noun::step);
}

Message determinism(Subject& subject) {
  const std::vector<Sample> samples = subject.samples();
  require_same_answers(subject, all_answers(subject, samples, 0),
                       all_answers(subject, samples, samples.size() / 2),
                       tr_later("the {} changes from one run to the next; draw only on Call for random "
                                "numbers, and let no result depend on earlier calls"));
  require_same_puzzles(subject, 1, tr("the same seed makes another puzzle than this the second time"));
  return tr("{} in two orders", counted(samples.size(), noun::puzzle));
}

Message threads(Subject& subject) {
  const std::vector<Sample> samples = subject.samples();
  const std::vector<Answers> alone = all_answers(subject, samples, 0);
  if (alone != all_answers(subject, samples, 0)) throw Skipped{tr("results change even on one thread")};

  std::vector<std::vector<Answers>> together(racing_threads);
  race(racing_threads, [&](int thread) {
    together[thread] = all_answers(subject, samples, thread * samples.size() / racing_threads);
  });
  for (const std::vector<Answers>& answers : together)
    require_same_answers(
        subject, alone, answers,
        tr_later("the {} changes when other threads are at work; keep state in members, not in statics"));
  require_same_puzzles(subject, racing_threads, tr("more threads make another puzzle than this"));
  return tr("{} on {} threads", counted(samples.size(), noun::puzzle), racing_threads);
}

}  // namespace cluemill::check
