#include "cluemill/evolve/settings.hpp"

#include <algorithm>
#include <array>

#include "cluemill/support/names.hpp"

namespace cluemill {
namespace {

constexpr std::int64_t most_generations = 1'000'000'000'000;

/// The settings of Mantere and Koljonen (CEC 2007).
constexpr std::array<std::array<const char*, 2>, 12> paper{{{"selection", "elite"},
                                                            {"population", "21"},
                                                            {"elites", "1"},
                                                            {"mutation_rate", "0.6"},
                                                            {"max_mutations", "5"},
                                                            {"avoid_clashes", "false"},
                                                            {"clash_penalty", "0"},
                                                            {"ageing", "true"},
                                                            {"restart", "true"},
                                                            {"restart_after", "0"},
                                                            {"restart_every", "2000"},
                                                            {"local_search", "false"}}};

/// The [ga] keys with the preset spelt out. A key beats the preset, except that a parameter beats the
/// file.
Settings with_preset(const Settings& all) {
  Settings settings(all.lower_bound("ga."), all.lower_bound("ga/"));
  if (SettingsReader(settings, "ga.").choice("preset", "default", {"default", "paper"}) == "default")
    return settings;
  const Setting preset = settings.at("ga.preset");
  for (const auto& [key, value] : paper) {
    const Setting spelt_out{value, preset.place, preset.overridden};
    const auto [at, added] = settings.try_emplace(std::string("ga.") + key, spelt_out);
    if (!added && preset.overridden && !at->second.overridden) at->second = spelt_out;
  }
  return settings;
}

template <class Operator>
Operator read_operator(SettingsReader& reader, std::string_view key, std::vector<Operator> known,
                       GeneKind kind) {
  if constexpr (requires { &Operator::only; })
    std::erase_if(known, [&](const Operator& one) { return one.only.value_or(kind) != kind; });
  if (known.empty()) reader.refuse(key, tr("has no operator that suits these genes"));
  std::vector<std::string> names;
  names.reserve(known.size());
  for (const Operator& one : known) names.push_back(one.name);
  return known[std::ranges::find(names, reader.choice(key, names.front(), names)) - names.begin()];
}

/// `fitness` is a name, or a table of weights.
std::vector<double> read_weights(SettingsReader& reader, const std::vector<std::string>& names) {
  const std::vector<std::string> mixed = reader.keys("fitness");
  for (const std::string& name : mixed)
    if (std::ranges::find(names, name) == names.end())
      reader.refuse("fitness." + name,
                    tr("is an {}", unknown_name(tr_as("function", "fitness"), name, names)));
  const std::string single = reader.choice("fitness", mixed.empty() ? names.front() : "", names);
  std::vector<double> weights;
  weights.reserve(names.size());
  for (const std::string& name : names)
    weights.push_back(reader.number("fitness." + name, name == single ? 1 : 0, 0, 1e6));
  if (std::ranges::max(weights) == 0) {
    const Message any = joined(std::vector<Message>(names.begin(), names.end()), tr_as("list", " or "));
    reader.refuse("fitness", tr("needs a weight above 0 for {}", any));
  }
  return weights;
}

template <class Whole>
void read(SettingsReader& reader, std::string_view key, Whole& value, std::int64_t least, std::int64_t most) {
  value = static_cast<Whole>(reader.integer(key, std::min<std::int64_t>(value, most), least, most));
}

void read_chance(SettingsReader& reader, std::string_view key, double& value) {
  value = reader.number(key, value, 0, 1);
}

void read_breeding(SettingsReader& reader, GaSettings& settings) {
  read(reader, "population", settings.population, 2, 10'000);
  read(reader, "elites", settings.elites, 0, settings.population - 1);
  settings.breeders = std::max(2, settings.population / 3);
  read(reader, "breeders", settings.breeders, 1, settings.population);
  read(reader, "tournament", settings.tournament, 1, settings.population);
  read(reader, "max_generations", settings.max_generations, 1, most_generations);
  read_chance(reader, "crossover_rate", settings.crossover_rate);
  read_chance(reader, "mutation_rate", settings.mutation_rate);
  read(reader, "max_mutations", settings.max_mutations, 1, 1000);
}

void read_accelerations(SettingsReader& reader, GaSettings& settings) {
  settings.avoid_clashes = reader.flag("avoid_clashes", settings.avoid_clashes);
  settings.clash_penalty = reader.number("clash_penalty", settings.clash_penalty, 0, 1e6);
  settings.ageing = reader.flag("ageing", settings.ageing);
  settings.local_search = reader.flag("local_search", settings.local_search);
  read(reader, "local_moves", settings.local_moves, 1, 1'000'000);
  settings.temperature = reader.number("temperature", settings.temperature, 0, 1e6);
  settings.restart = reader.flag("restart", settings.restart);
  if (!settings.local_search) settings.restart_after = 150;
  read(reader, "restart_after", settings.restart_after, 0, most_generations);
  read(reader, "restart_every", settings.restart_every, 0, most_generations);
}

}  // namespace

GaSettings read_ga_settings(const Settings& settings, const GenomeTraits& genome,
                            const Operators& operators) {
  const Settings own = with_preset(settings);
  SettingsReader reader(own, "ga.");
  reader.find("preset");
  reader.choice("genome", "auto", {"auto", "derived"});

  GaSettings ga;
  ga.selection = read_operator(reader, "selection", operators.selections, genome.kind);
  ga.crossover = read_operator(reader, "crossover", operators.crossovers, genome.kind);
  ga.mutation = read_operator(reader, "mutation", operators.mutations, genome.kind);
  ga.weights = read_weights(reader, genome.fitnesses);
  // A run on costs has no goal to stop at, so it always takes all its generations.
  if (genome.costed) ga.max_generations = 200;
  read_breeding(reader, ga);
  read_accelerations(reader, ga);
  read_chance(reader, "swarm.inertia", ga.swarm.inertia);
  read_chance(reader, "swarm.own", ga.swarm.own);
  read_chance(reader, "swarm.social", ga.swarm.social);
  read(reader, "metric.runs", ga.metric.runs, 1, 10'000);
  read(reader, "metric.max_generations", ga.metric.max_generations, 1, most_generations);
  read(reader, "exact_steps", ga.exact_steps, 0, 1'000'000);
  reader.finish();
  return ga;
}

}  // namespace cluemill
