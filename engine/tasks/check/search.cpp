// Conformance rules on the searches that go round the model: backtracking steps and genomes.
#include <fmt/format.h>

#include <algorithm>

#include "cluemill/evolve/evolver.hpp"
#include "cluemill/search/steps.hpp"
#include "rules.hpp"

namespace cluemill::check {
namespace {

constexpr int most_open_options = 150;
constexpr std::uint64_t most_solutions = 10'000;
constexpr std::uint64_t generations_tried = 10;

/// The samples that a blind search gets through quickly.
std::vector<Sample> small_samples(Subject& subject) {
  Workspace& workspace = subject.workspace();
  std::vector<Sample> samples = subject.samples();
  if (workspace.offers.rules)
    std::erase_if(samples, [&](const Sample& sample) {
      const Problem problem = workspace.problem(sample.puzzle);
      return State(problem).open_options() > most_open_options;
    });
  if (samples.empty()) throw Skipped{tr("no puzzle is small enough")};
  return samples;
}

std::optional<std::string> any_solution(Subject& subject, std::string_view puzzle) {
  Workspace& workspace = subject.workspace();
  std::optional<std::string> solution;
  if (workspace.offers.rules) {
    for (const std::string& text : subject.truth(puzzle, 1).texts) solution = text;
  } else if (workspace.offers.steps) {
    count_by_steps(
        *workspace.offers.steps, puzzle, 1, {}, [&](std::string_view text) { solution = text; },
        workspace.budget);
  } else if (Evolved evolved = Evolver(workspace).solve(puzzle, subject.request.seed);
             evolved.status == Evolved::solved) {
    solution = std::move(evolved.solution);
  }
  return solution;
}

void require_steps_sound(Subject& subject, StepsOffer& offer, std::string_view puzzle) {
  Workspace& workspace = subject.workspace();
  std::vector<std::string> found;
  double least = unbounded;
  const auto keep = [&](std::string_view solution) {
    found.emplace_back(solution);
    if (offer.costed()) least = std::min(least, offer.bound());
  };
  if (count_by_steps(offer, puzzle, most_solutions, {}, keep, workspace.budget) == most_solutions) return;
  if (offer.costed()) {
    const auto cheapest = cheapest_by_steps(offer, puzzle, workspace.budget);
    require(cheapest && cheapest->cost == least,
            tr("the bound cuts off the cheapest solution, which costs {}", fmt::to_string(least)));
  }
  if (!workspace.offers.rules) return;
  Truth truth = subject.truth(puzzle, most_solutions);
  std::ranges::sort(found);
  std::ranges::sort(truth.texts);
  require(!truth.complete || found == truth.texts,
          tr("the steps lead to {}, but not to the {} that the rules allow",
             counted(found.size(), noun::solution), truth.texts.size()));
}

void require_genome_sound(Subject& subject, GenomeOffer& offer, std::string_view puzzle) {
  Workspace& workspace = subject.workspace();
  std::optional<GeneMap> map = offer.begin(puzzle);
  if (!map) return;
  GaSettings settings = read_ga_settings({}, offer.traits());
  settings.max_generations = generations_tried;
  const Evolved evolved = evolve(offer, std::move(*map), settings, {}, workspace.random, workspace.budget);
  if (evolved.status != Evolved::solved) return;
  if (workspace.offers.rules)
    require(subject.obeys(evolved.solution, layout_of(puzzle)),
            tr("the genes stand for a grid that breaks the rules: {}", evolved.solution));
  if (StepsOffer* exact = workspace.offers.steps.get(); evolved.cost && exact != nullptr && exact->costed()) {
    const auto cheapest = cheapest_by_steps(*exact, puzzle, workspace.budget);
    require(cheapest && cheapest->cost <= *evolved.cost,
            tr("the genes cost {}, which is less than the steps can reach", fmt::to_string(*evolved.cost)));
  }
}

}  // namespace

Message examples(Subject& subject) {
  const std::vector<std::string> puzzles = SettingsReader(subject.type.settings).list("check.puzzles");
  if (puzzles.empty()) throw Skipped{tr("the type file lists no check.puzzles")};
  for (const std::string& puzzle : puzzles) {
    subject.look_at(puzzle);
    const std::optional<std::string> solution = any_solution(subject, puzzle);
    require(solution.has_value(), tr("no solution was found"));
    subject.drawn.push_back({puzzle, *solution});
  }
  return tr("{} solved", counted(puzzles.size(), noun::puzzle));
}

Message steps(Subject& subject) {
  StepsOffer* offer = subject.workspace().offers.steps.get();
  if (offer == nullptr) throw Skipped{tr("the plugin offers none")};
  const std::vector<Sample> samples = small_samples(subject);
  for (const Sample& sample : samples) {
    subject.look_at(sample.puzzle);
    require_steps_sound(subject, *offer, sample.puzzle);
  }
  return counted(samples.size(), noun::puzzle);
}

Message genome(Subject& subject) {
  GenomeOffer* offer = subject.workspace().offers.genome.get();
  if (offer == nullptr) throw Skipped{tr("the plugin offers none")};
  const std::vector<Sample> samples = small_samples(subject);
  for (const Sample& sample : samples) {
    subject.look_at(sample.puzzle);
    require_genome_sound(subject, *offer, sample.puzzle);
  }
  return counted(samples.size(), noun::puzzle);
}

}  // namespace cluemill::check
