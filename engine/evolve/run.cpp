#include "run.hpp"

#include <algorithm>

#include "cluemill/support/error.hpp"

namespace cluemill {
namespace evolution {
namespace {

/// Close to exp(-worse / temperature), and unlike std::exp the same on every processor.
double boltzmann(double worse, double temperature) {
  if (temperature <= 0) return 0;
  double chance = 1 / (1 + worse / temperature / 1024);
  for (int squaring = 0; squaring < 10; ++squaring) chance *= chance;
  return chance;
}

}  // namespace

Run::Run(GenomeOffer& genome, GeneMap map, const GaSettings& settings, const Evolution& how, Random& random,
         Budget& budget)
    : genome_(genome),
      map_(std::move(map)),
      moves_(map_),
      settings_(settings),
      how_(how),
      random_(random),
      budget_(budget),
      costed_(genome.traits().costed),
      effort_{settings.local_moves, settings.avoid_clashes, boltzmann(1, settings.temperature)} {
  if (!settings.avoid_clashes) moves_.clashes.clear();
}

double Run::fitness(std::span<const int> genes) {
  budget_.spend(1 + genes.size() / 64);
  double sum = 0;
  for (int kind = 0; kind < std::ssize(settings_.weights); ++kind)
    if (settings_.weights[kind] > 0) sum += settings_.weights[kind] * genome_.fitness(kind, genes);
  if (map_.clashes.empty() || settings_.clash_penalty == 0) return sum;
  int clashes = 0;
  for (int gene = 0; gene < std::ssize(genes); ++gene)
    clashes += map_.clashes[gene * map_.value_count + genes[gene]];
  return sum + settings_.clash_penalty * clashes;
}

/// The plain local search, for a genome that has none of its own.
void Run::anneal(std::vector<int>& genes) {
  double now = fitness(genes);
  std::vector<int> trial;
  for (int move = 0; move < effort_.moves && now > 0; ++move) {
    trial = genes;
    settings_.mutation.mutate(moves_, trial, random_);
    const double then = fitness(trial);
    if (then > now && !random_.chance(boltzmann(then - now, settings_.temperature))) continue;
    genes.swap(trial);
    now = then;
  }
}

void Run::renew(Individual& individual) {
  individual.genes.resize(map_.start.size());
  randomise(moves_, individual.genes, random_);
  assess(individual);
}

void Run::mutate(Individual& individual) {
  if (!random_.chance(settings_.mutation_rate)) return;
  for (int left = 1 + random_.below(settings_.max_mutations); left > 0; --left)
    settings_.mutation.mutate(moves_, individual.genes, random_);
}

void Run::assess(Individual& individual) {
  if (settings_.local_search && !map_.groups.empty()) {
    budget_.spend(effort_.moves / 16);
    if (!genome_.improve(individual.genes, effort_)) anneal(individual.genes);
  }
  individual.fitness = fitness(individual.genes);
  count_in(individual.fitness);
  if (!result_.best_fitness || individual.fitness < *result_.best_fitness) {
    result_.best_fitness = individual.fitness;
    if (costed_) cheapest_ = individual.genes;
  }
  if (costed_ || individual.fitness > 0) return;
  // Some fitnesses are 0 on wrong answers too, so only the rules decide.
  auto solution = genome_.express(individual.genes);
  solved_ = solution && (!how_.accepts || how_.accepts(*solution));
  if (solved_) result_.solution = std::move(*solution);
}

void Run::count_in(double fitness) {
  best_ = members_++ == 0 ? fitness : std::min(best_, fitness);
  total_ += fitness;
}

void Run::record(const TracePoint& point) {
  constexpr std::size_t most_points = 1 << 17;
  const auto skipped = [&](const TracePoint& one) { return (one.generation - 1) % trace_stride_ != 0; };
  if (result_.trace.size() == most_points) {
    trace_stride_ *= 2;
    std::erase_if(result_.trace, skipped);
  }
  if (!skipped(point)) result_.trace.push_back(point);
}

void Run::close_generation() {
  if (members_ == 0) return;
  latest_ = {++result_.generations, best_, total_ / members_};
  if (how_.traced) record(latest_);
  if (age_++ == 0 || best_ < record_) {
    record_ = best_;
    stale_ = 0;
  } else {
    ++stale_;
  }
  members_ = 0;
  total_ = 0;
}

bool Run::next_generation() {
  close_generation();
  return !solved_ && !map_.groups.empty() && result_.generations < settings_.max_generations;
}

bool Run::wants_restart() {
  const auto reached = [](std::uint64_t count, std::uint64_t limit) { return limit != 0 && count >= limit; };
  if (!settings_.restart) return false;
  if (!reached(stale_, settings_.restart_after) && !reached(age_, settings_.restart_every)) return false;
  age_ = 0;
  return true;
}

Evolved Run::finish() {
  close_generation();
  if (!result_.trace.empty() && result_.trace.back().generation != latest_.generation)
    result_.trace.push_back(latest_);
  if (costed_ && !cheapest_.empty()) {
    if (auto solution = genome_.express(cheapest_); solution && (!how_.accepts || how_.accepts(*solution))) {
      result_.solution = std::move(*solution);
      result_.cost = genome_.fitness(0, cheapest_);
      solved_ = true;
    }
  }
  result_.status = solved_ ? Evolved::solved : Evolved::gave_up;
  return std::move(result_);
}

}  // namespace evolution

Evolved evolve(GenomeOffer& genome, GeneMap map, const GaSettings& settings, const Evolution& how,
               Random& random, Budget& budget) {
  const bool frozen = map.groups.empty();
  evolution::Run run(genome, std::move(map), settings, how, random, budget);
  std::optional<Message> timeout;
  try {
    how.heuristic == Heuristic::ga ? breed(run) : fly(run);
  } catch (const GaveUp& error) {
    timeout = error.message();
  }
  Evolved result = run.finish();
  result.solver = how.heuristic == Heuristic::ga ? "ga" : "pso";
  result.timed_out = timeout.has_value();
  if (result.timed_out) {
    // The cheapest so far depends on the clock, so it is no answer.
    result.status = Evolved::gave_up;
    result.solution.clear();
    result.cost.reset();
    result.reason = std::move(*timeout);
  } else if (result.status == Evolved::gave_up) {
    result.reason = frozen ? tr("gave up: the givens leave one way to fill in the rest, and it breaks a rule")
                           : tr("gave up at generation {}; {} allows more", result.generations,
                                Message::field("parameters", "ga.max_generations=N"));
  }
  if (result.status == Evolved::gave_up && result.best_fitness)
    result.reason = tr("{} (best fitness {})", result.reason, *result.best_fitness);
  result.cause = result.reason.english();
  return result;
}

}  // namespace cluemill
