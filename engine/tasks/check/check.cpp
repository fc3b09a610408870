// Runs the conformance rules in turn, and keeps the puzzles that they share.
#include "cluemill/tasks/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cluemill/search/search.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "constraints/source.hpp"
#include "rules.hpp"

namespace cluemill {
namespace check {
namespace {

constexpr std::uint64_t most_nodes = 200'000;

struct Rule {
  const char* name;
  const char* title;  ///< Padded to its column, as each translation is.
  Message (*run)(Subject&);
  /// Set where, after a failure, the later rules would only fail slowly for the same reason.
  const char* obstacle = nullptr;
};

constexpr auto all_rules =
    std::to_array<Rule>({{"rules", tr_later("rules       "), rules, tr_later("mend the rules first")},
                         {"layouts", tr_later("layouts     "), layouts, tr_later("mend the layouts first")},
                         {"examples", tr_later("examples    "), examples},
                         {"marks", tr_later("marks       "), marks, tr_later("mend the marks first")},
                         {"levels", tr_later("levels      "), levels},
                         {"text", tr_later("text        "), text_forms},
                         {"uniqueness", tr_later("uniqueness  "), uniqueness},
                         {"solver", tr_later("solver      "), solver},
                         {"steps", tr_later("steps       "), steps},
                         {"genome", tr_later("genome      "), genome},
                         {"deductions", tr_later("deductions  "), deductions},
                         {"drawing", tr_later("drawing     "), drawing},
                         {"determinism", tr_later("determinism "), determinism},
                         {"threads", tr_later("threads     "), threads}});

Verdict verdict_on(const Rule& rule, Verdict::Outcome outcome, const Message& reason,
                   std::string puzzle = "") {
  return {rule.name, outcome, reason.english(), std::move(puzzle), reason};
}

Verdict judge(const Rule& rule, Subject& subject) {
  subject.current.clear();
  try {
    return verdict_on(rule, Verdict::passed, rule.run(subject));
  } catch (const Skipped& skipped) {
    return verdict_on(rule, Verdict::skipped, skipped.why);
  } catch (const Broken& broken) {
    return verdict_on(rule, Verdict::failed, broken.cause, subject.current);
  } catch (const Error& error) {
    return verdict_on(rule, Verdict::failed, error.message(), subject.current);
  }
}

}  // namespace

std::string with_layout(std::string_view cells, std::string_view layout) {
  return layout.empty() ? std::string(cells) : fmt::format("{}:{}", cells, layout);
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
  // Only plain backtracking does without a plugin's patterns, which are on trial.
  const auto& declared = workspace().offers.constraints;
  const auto method =
      declared && !declared->patterns().empty() ? SearchMethod::backtrack : SearchMethod::automatic;
  const SearchResult result = search(
      problem, {.method = method, .limit = limit, .work = most_nodes, .found = keep}, workspace().budget);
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
  if (all.empty())
    throw Skipped{tr("there are no puzzles to try; list some as check.puzzles in the type file")};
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

Message Verdict::message() const {
  constexpr std::array outcomes{tr_later("ok      "), tr_later("FAILED  "), tr_later("skipped ")};
  const auto known = std::ranges::find(check::all_rules, rule, &check::Rule::name);
  const Message title =
      known != check::all_rules.end() ? tr(known->title) : Message(fmt::format("{:<12}", rule));
  // A reason with control characters in it is shown in English, where they can be spelt out.
  const std::string safe = harmless(detail);
  Message lines =
      joined({tr(outcomes[outcome]), title, reason.english() == safe ? reason : Message(safe)}, Message(" "));
  if (!puzzle.empty()) lines += Message(fmt::format("\n{:<21} {}", "", harmless(puzzle)));
  return lines + Message("\n");
}

std::string Verdict::text() const { return message().english(); }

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
  const char* obstacle = nullptr;
  for (const check::Rule& rule : check::all_rules) {
    report.verdicts.push_back(obstacle == nullptr ? check::judge(rule, subject)
                                                  : check::verdict_on(rule, Verdict::skipped, tr(obstacle)));
    if (report.verdicts.back().outcome == Verdict::failed) obstacle = rule.obstacle;
    if (request.progress) request.progress(report.verdicts.back());
  }
  return report;
}

}  // namespace cluemill
