// Runs the conformance rules in turn, and keeps the puzzles that they share.
#include "cluemill/tasks/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "check_rules.hpp"
#include "cluemill/search/search.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"

namespace cluemill {
namespace check {
namespace {

constexpr std::uint64_t most_nodes = 200'000;

struct Rule {
  const char* name;
  std::string (*run)(Subject&);
  bool basic = false;  ///< Where it fails, the later rules would only fail slowly for the same reason.
};

constexpr auto all_rules = std::to_array<Rule>({{"rules", rules, true},
                                                {"layouts", layouts, true},
                                                {"examples", examples},
                                                {"marks", marks, true},
                                                {"levels", levels},
                                                {"text", text_forms},
                                                {"uniqueness", uniqueness},
                                                {"solver", solver},
                                                {"steps", steps},
                                                {"genome", genome},
                                                {"deductions", deductions},
                                                {"drawing", drawing},
                                                {"determinism", determinism},
                                                {"threads", threads}});

Verdict judge(const Rule& rule, Subject& subject) {
  subject.current.clear();
  try {
    return {rule.name, Verdict::passed, rule.run(subject)};
  } catch (const Skipped& skipped) {
    return {rule.name, Verdict::skipped, skipped.why};
  } catch (const Broken& broken) {
    return {rule.name, Verdict::failed, broken.cause, subject.current};
  } catch (const Error& error) {
    return {rule.name, Verdict::failed, error.what(), subject.current};
  }
}

}  // namespace

std::string with_layout(std::string_view cells, std::string_view layout) {
  return layout.empty() ? std::string(cells) : fmt::format("{}:{}", cells, layout);
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::unique_ptr<Workspace> Subject::fresh_workspace() const {
  auto fresh = std::make_unique<Workspace>(type, request.timeout);
  fresh->random = Random(request.seed);
  return fresh;
}

Workspace& Subject::workspace() {
  if (!workspace_) workspace_ = fresh_workspace();
  return *workspace_;
}

void Subject::look_at(std::string_view puzzle) {
  current = puzzle;
  workspace().budget.restart();
}

Truth Subject::truth(std::string_view puzzle, std::uint64_t limit) {
  const Problem problem = workspace().problem(puzzle);
  Truth truth;
  const auto keep = [&](std::span<const int> options) {
    truth.solutions.emplace_back(options.begin(), options.end());
    truth.texts.push_back(workspace().board.write(*problem.model, options));
  };
  const SearchResult result =
      search(problem, {.limit = limit, .work = most_nodes, .found = keep}, workspace().budget);
  truth.complete = result.complete;
  truth.decided = result.complete || result.count == limit;
  return truth;
}

bool Subject::obeys(std::string_view solution, std::string_view layout) {
  return std::ranges::count(truth(with_layout(solution, layout), 2).texts, solution) > 0;
}

std::vector<Sample> Subject::samples() const {
  std::vector<Sample> all = drawn;
  for (const Generated& each : generated) all.push_back({each.puzzle, each.solution});
  if (all.empty()) throw Skipped{"there are no puzzles to try; list some as check.puzzles in the type file"};
  return all;
}

void Subject::try_samples(const std::function<void(const Sample&)>& test) {
  for (const Sample& sample : samples()) {
    try {
      look_at(sample.puzzle);
      test(sample);
    } catch (const Broken&) {
      const Sample small = shrunk(sample, test);
      look_at(small.puzzle);
      test(small);  // For the cause that goes with the small case.
      look_at(sample.puzzle);
      throw;
    }
  }
}

Sample Subject::shrunk(Sample sample, const std::function<void(const Sample&)>& test) {
  const Board& board = workspace().board;
  const Problem solved = workspace().problem(with_layout(sample.solution, layout_of(sample.puzzle)));
  for (const int option : solved.forced) {
    Sample fuller = sample;
    for (const Mark mark : solved.model->marks(option))
      fuller.puzzle[board.cells()[mark.cell].position] = board.symbols()[mark.symbol];
    if (fuller.puzzle == sample.puzzle) continue;
    try {
      look_at(fuller.puzzle);
      test(fuller);
    } catch (const Broken&) {
      sample = fuller;
    }
  }
  return sample;
}

}  // namespace check

std::string Verdict::text() const {
  constexpr std::array words{"ok", "FAILED", "skipped"};
  std::string lines = fmt::format("{:<8} {:<12} {}\n", words[outcome], rule, harmless(detail));
  if (!puzzle.empty()) lines += fmt::format("{:<21} {}\n", "", harmless(puzzle));
  return lines;
}

bool CheckReport::passed() const {
  return std::ranges::none_of(verdicts,
                              [](const Verdict& verdict) { return verdict.outcome == Verdict::failed; });
}

std::string CheckReport::text() const {
  std::string lines;
  for (const Verdict& verdict : verdicts) lines += verdict.text();
  return lines;
}

CheckReport check_type(const PuzzleType& type, const CheckRequest& request) {
  check::Subject subject(type, request);
  CheckReport report;
  std::string obstacle;
  for (const check::Rule& rule : check::all_rules) {
    report.verdicts.push_back(obstacle.empty() ? check::judge(rule, subject)
                                               : Verdict{rule.name, Verdict::skipped, obstacle});
    if (rule.basic && report.verdicts.back().outcome == Verdict::failed)
      obstacle = fmt::format("mend the {} first", rule.name);
    if (request.progress) request.progress(report.verdicts.back());
  }
  return report;
}

}  // namespace cluemill
