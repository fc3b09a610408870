// Conformance rules on the model: it has solutions, layouts fit them, and solvers agree.
#include <algorithm>
#include <set>

#include "cluemill/search/search.hpp"
#include "cluemill/support/error.hpp"
#include "constraints/entries.hpp"
#include "constraints/source.hpp"
#include "deduce/diagnose.hpp"
#include "generate/sketch.hpp"
#include "rules.hpp"

namespace cluemill::check {
namespace {

constexpr int solutions_drawn = 3;
constexpr int changes_tried = 20;
constexpr int tries_for_a_solution = 20;
constexpr std::uint64_t nodes_a_try = 100'000;
constexpr std::uint64_t solutions_compared = 12;

/// A random solution under no layout, or nothing if this try was unlucky.
std::optional<std::string> draw_solution(Workspace& workspace) {
  const Problem problem = workspace.problem(workspace.board.blank());
  std::optional<std::string> solution;
  const auto keep = [&](std::span<const int> options) {
    solution = workspace.board.write(*problem.model, options);
  };
  const SearchResult result =
      search(problem, {.limit = 1, .work = nodes_a_try, .random = &workspace.random, .found = keep},
             workspace.budget);
  require(solution || !result.complete, tr("the empty board has no solution"));
  if (!solution && workspace.offers.solver) return workspace.offers.solver->fill();
  return solution;
}

std::optional<Draft> draw_draft(Workspace& workspace) {
  if (workspace.offers.constraints) {
    Sketch sketch(workspace);
    return sketch.draw() ? std::optional(Draft{sketch.layout(), sketch.solution()}) : std::nullopt;
  }
  LayoutOffer* layout = workspace.offers.layout.get();
  if (layout != nullptr && layout->drafts()) return layout->draft();
  const std::optional<std::string> solution = draw_solution(workspace);
  if (!solution) return {};
  const std::optional<std::string> proposed = layout != nullptr ? layout->propose(*solution) : "";
  return proposed ? std::optional(Draft{*proposed, *solution}) : std::nullopt;
}

/// Adds puzzles that give away most, half and little of the solution.
void add_samples(Subject& subject, const Draft& draft) {
  Workspace& workspace = subject.workspace();
  const Problem solved = workspace.problem(with_layout(draft.solution, draft.layout));
  std::vector<int> givens = solved.forced;
  workspace.random.shuffle(givens);
  for (const double share : {0.8, 0.55, 0.3}) {
    givens.resize(static_cast<std::size_t>(share * static_cast<double>(solved.forced.size())));
    subject.drawn.push_back(
        {with_layout(workspace.board.write(*solved.model, givens), draft.layout), draft.solution});
  }
}

/// With any clues derived again, as the generator has it.
std::optional<std::string> perturbed(Workspace& workspace, const Draft& draft) {
  LayoutOffer& offer = *workspace.offers.layout;
  auto changed = offer.perturbs() ? offer.perturb(draft.solution, draft.layout, "") : std::nullopt;
  if (!changed || !workspace.offers.constraints) return changed;
  Sketch sketch(workspace);
  return sketch.take({*changed, draft.solution}) ? std::optional(sketch.layout()) : changed;
}

void require_patterns_implied(Workspace& workspace, const Draft& draft) {
  constraints::Source& source = *workspace.offers.constraints;
  constraints::Propagation propagation;
  propagation.reset(*source.network(draft.layout));
  for (int site = 0; site < workspace.board.cell_count(); ++site)
    propagation.store.assume(site,
                             constraints::only(constraints::value_at(workspace.board, draft.solution, site)));
  for (std::size_t pattern = 0; pattern < source.patterns().size(); ++pattern)
    require(
        propagation.settle({constraints::Strength::full, (2U << pattern) - 1}, constraints::from_start),
        tr("the rules allow this solution, but the pattern '{}' does not", source.patterns()[pattern].name));
}

void compare_batch(SolverOffer& solver, const Board& board, std::string_view puzzle, const Truth& truth) {
  int count = -1;
  std::string solution(board.blank().size(), '.');
  solver.solve_batch({&puzzle, 1}, {&count, 1}, solution);
  if (count < 0) return;
  require(count == std::min<int>(2, static_cast<int>(truth.texts.size())),
          tr("solve_batch miscounts the solutions"));
  require(count != 1 || solution == truth.texts.front(),
          tr("solve_batch gives a wrong solution: {}", solution));
}

void compare_parts(SolverOffer& solver, std::string_view puzzle, std::uint64_t whole) {
  constexpr std::uint32_t parts = 3;
  std::uint64_t sum = 0;
  for (std::uint32_t part = 0; part < parts; ++part) {
    const std::optional<std::uint64_t> count = solver.count(puzzle, no_limit, {part, parts}, {});
    if (!count) return;
    sum += *count;
  }
  require(sum == whole, tr("{} parts of a count add up to {}, but the whole is {}", parts, sum, whole));
}

void compare_solvers(Subject& subject, std::string_view puzzle) {
  subject.look_at(puzzle);
  const Truth truth = subject.truth(puzzle, solutions_compared);
  if (!truth.decided) return;
  SolverOffer& solver = *subject.workspace().offers.solver;
  std::set<std::string> found;
  const auto count =
      solver.count(puzzle, solutions_compared, {}, [&](std::string_view text) { found.emplace(text); });
  if (!count) return;
  require(*count == truth.texts.size(),
          tr(truth.complete ? tr_later("the plugin's solver counts {}, but the rules allow {}")
                            : tr_later("the plugin's solver counts {}, but the rules allow at least {}"),
             counted(*count, noun::solution), truth.texts.size()));
  require(found.size() == *count, tr("the plugin's solver counts {}, but puts {} different ones",
                                     counted(*count, noun::solution), found.size()));
  for (const std::string& solution : found) {
    const bool right = truth.complete ? std::ranges::count(truth.texts, solution) > 0
                                      : subject.obeys(solution, layout_of(puzzle));
    require(right, tr("the plugin's solver gives a wrong solution: {}", solution));
  }
  compare_batch(solver, subject.workspace().board, puzzle, truth);
  if (truth.complete) compare_parts(solver, puzzle, *count);
}

/// The puzzle with its first given changed to the next symbol, if that is still well formed.
std::optional<std::string> spoiled(Workspace& workspace, std::string puzzle) {
  const Board& board = workspace.board;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    const int symbol = board.symbol_at(puzzle, cell);
    if (symbol < 0) continue;
    puzzle[board.cells()[cell].position] = board.symbols()[(symbol + 1) % board.symbols().size()];
    break;
  }
  try {
    workspace.problem(puzzle);
    return puzzle;
  } catch (const BadPuzzle&) {
    return {};
  }
}

}  // namespace

Message rules(Subject& subject) {
  Workspace& workspace = subject.workspace();
  if (!workspace.offers.rules || workspace.board.empty())
    throw Skipped{tr("the plugin states no rules on a board")};
  const std::shared_ptr<const Model> model = workspace.model("");
  for (int item = 0; item < model->item_count(); ++item)
    if (std::ssize(model->options_of(item)) < model->item(item).least)
      throw Broken{tr("too few options use {}", item_name(workspace.board, *model, item))};

  if (!workspace.offers.layout) {
    for (int tries = 0, drawn = 0; tries < tries_for_a_solution && drawn < solutions_drawn; ++tries) {
      subject.look_at("");
      const std::optional<Draft> draft = draw_draft(workspace);
      if (!draft) continue;
      subject.look_at(draft->solution);
      require(subject.obeys(draft->solution, ""),
              tr("a solution, read back from its marks, is no longer one"));
      add_samples(subject, *draft);
      ++drawn;
    }
  }
  return tr_as("size of a model", "{}, {}", counted(model->item_count(), noun::item),
               counted(model->option_count(), noun::option));
}

Message layouts(Subject& subject) {
  Workspace& workspace = subject.workspace();
  LayoutOffer* offer = workspace.offers.layout.get();
  if (offer == nullptr) throw Skipped{tr("the plugin offers none")};
  int drawn = 0;
  for (int tries = 0; tries < 10 * tries_for_a_solution && drawn < solutions_drawn; ++tries) {
    subject.look_at("");
    const std::optional<Draft> draft = draw_draft(workspace);
    if (!draft) continue;
    const auto require_fit = [&](std::string_view layout, const Message& cause) {
      subject.look_at(with_layout(draft->solution, layout));
      require(subject.obeys(draft->solution, layout), cause);
    };
    require_fit(draft->layout, tr("the solution breaks the layout that was made for it"));
    if (workspace.offers.constraints) require_patterns_implied(workspace, *draft);
    if (offer->erasable()) {
      std::string erased = draft->layout;
      for (char& clue : erased) clue = workspace.random.chance(0.5) ? '.' : clue;
      require_fit(erased, tr("the solution breaks its layout once some clues are erased"));
    }
    for (int turn = 0; turn < (workspace.offers.constraints ? changes_tried : 1); ++turn)
      if (const auto changed = perturbed(workspace, *draft))
        require_fit(*changed, tr("the solution breaks its layout once that is perturbed"));
    add_samples(subject, *draft);
    ++drawn;
  }
  subject.look_at("");
  require(drawn > 0, tr("the plugin declines every request for a layout"));
  return counted(drawn, noun::layout);
}

Message marks(Subject& subject) {
  if (!subject.workspace().offers.rules) throw Skipped{tr("the plugin states no rules")};
  subject.try_samples([&](const Sample& sample) {
    const Truth truth = subject.truth(sample.puzzle, solutions_compared);
    require(std::set(truth.texts.begin(), truth.texts.end()).size() == truth.texts.size(),
            tr("two different sets of options leave the same marks, so one answer counts twice"));
  });
  return counted(subject.samples().size(), noun::puzzle);
}

Message uniqueness(Subject& subject) {
  if (subject.generated.empty()) throw Skipped{tr("no puzzles were generated")};
  std::size_t proved = 0;
  for (const Generated& each : subject.generated) {
    subject.look_at(each.puzzle);
    const Truth truth = subject.truth(each.puzzle, 2);
    require(subject.obeys(each.solution, layout_of(each.puzzle)), tr("a generated answer breaks the rules"));
    if (!subject.type.unique) continue;
    require(truth.texts.size() < 2, tr("a generated puzzle has several solutions"));
    require(!truth.complete || truth.texts == std::vector{each.solution},
            tr("a generated puzzle does not lead to its answer"));
    proved += truth.complete ? 1 : 0;
  }
  return proved > 0 ? tr("{} proved unique", counted(proved, noun::puzzle))
                    : tr("the answers keep the rules");
}

Message solver(Subject& subject) {
  Workspace& workspace = subject.workspace();
  if (!workspace.offers.solver || !workspace.offers.rules) throw Skipped{tr("the plugin offers none")};
  subject.try_samples([&](const Sample& sample) {
    compare_solvers(subject, sample.puzzle);
    if (const auto wrong = spoiled(workspace, sample.puzzle)) compare_solvers(subject, *wrong);
  });
  subject.look_at("");
  if (const auto filled = workspace.offers.solver->fill()) {
    subject.look_at(*filled);
    require(subject.obeys(*filled, ""), tr("fill gives a grid that breaks the rules"));
  }
  return tr("{}, and each with a wrong given", counted(subject.samples().size(), noun::puzzle));
}

}  // namespace cluemill::check
