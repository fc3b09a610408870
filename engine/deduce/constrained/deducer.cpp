#include "deducer.hpp"

#include <algorithm>
#include <utility>

#include "cluemill/support/error.hpp"
#include "constraints/entries.hpp"
#include "constraints/source.hpp"
#include "deduce/generic.hpp"

namespace cluemill::constraints {
namespace {

constexpr int look_ahead_waves = 4;

class Player {
 public:
  Player(Propagation& propagation, Prober& prober, std::span<const Rung> rungs, std::span<Harmless> harmless,
         Playthrough& play)
      : propagation_(propagation),
        store_(propagation.store),
        sites_(propagation.network().site_count()),
        prober_(prober),
        rungs_(rungs),
        harmless_(harmless),
        play_(play),
        from_(rungs.size(), from_start) {}

  /// False on a contradiction.
  bool run() {
    play_.waves.clear();
    play_.hardest = 0;
    for (int rung = 0; rung < std::ssize(rungs_) && (open_ = propagation_.first_open(open_)) < sites_;) {
      if (rungs_[rung].technique == Rung::offered) {
        ++rung;
        continue;
      }
      Wave wave{rung, 0, 0};
      if (!(rungs_[rung].supposes() ? suppose(wave) : deduce(wave))) return false;
      prober_.spend();
      rung = wave.offered > 0 ? 0 : rung + 1;
      if (wave.offered == 0) continue;
      play_.waves.push_back(wave);
      play_.hardest = std::max(play_.hardest, wave.rung);
    }
    play_.open = 0;
    for (int site = open_; site < sites_; ++site) play_.open += is_settled(store_[site]) ? 0 : 1;
    return rungs_.empty() || propagation_.wave({}, from_[0]);
  }

 private:
  /// Goes on until a wave reaches a site.
  bool deduce(Wave& wave) {
    while (wave.offered == 0) {
      if (!propagation_.wave(rungs_[wave.rung].reach.means, from_[wave.rung])) return false;
      const int point = from_[wave.rung] = store_.mark();
      if (store_.pending().empty()) return true;
      if (!store_.commit()) return false;
      ++wave.proof;
      for (const Change& change : std::span(store_.trail()).subspan(point))
        wave.offered += change.word < sites_ ? 1 : 0;
    }
    return true;
  }

  /// Takes the failures with the shortest proof, and with them any that are no longer than one taken before.
  bool suppose(Wave& wave) {
    const Reach& reach = rungs_[wave.rung].reach;
    Harmless& harmless = harmless_[wave.rung];
    const bool fresh = std::exchange(from_[wave.rung], 0) == from_start;
    if (fresh) harmless.forget(propagation_, reach.means);
    find_failures(wave, harmless);
    // Before it takes a harder rung than any so far, a player looks for what a loop may have changed.
    if (failures_.empty() && !fresh && wave.rung >= play_.hardest &&
        !propagation_.network().loops().empty()) {
      harmless.forget(propagation_, reach.means);
      find_failures(wave, harmless);
    }
    if (failures_.empty()) return true;
    longest_ = std::max(longest_, wave.proof);
    store_.cause = no_cause;
    for (const auto [site, value, proof] : failures_) {
      if (proof > longest_) continue;
      store_.keep(site, ~only(value));
      ++wave.offered;
    }
    return store_.commit();
  }

  void find_failures(Wave& wave, Harmless& harmless) {
    harmless.update();
    failures_.clear();
    wave.proof = any_waves;
    for (int site = open_; site < sites_; ++site)
      prober_.try_values(site, rungs_[wave.rung].reach, harmless, [&](int value, int point) {
        const int proof = static_cast<int>(propagation_.proof(store_.cause, point).size());
        failures_.push_back({site, value, proof});
        wave.proof = std::min(wave.proof, proof);
      });
  }

  struct Failure {
    int site;
    int value;
    int proof;
  };

  Propagation& propagation_;
  Store& store_;
  const int sites_;
  Prober& prober_;
  std::span<const Rung> rungs_;
  std::span<Harmless> harmless_;  // by rung
  Playthrough& play_;
  std::vector<int> from_;  // by rung: the point up to which it has seen the changes
  std::vector<Failure> failures_;
  int open_ = 0;  // the first site that is
  int longest_ = 0;
};

}  // namespace

Deducer& Deducer::of(Workspace& workspace) {
  if (!workspace.deducer) workspace.deducer = std::make_shared<Deducer>(workspace);
  return *workspace.deducer;
}

Deducer::Deducer(Workspace& of_workspace) : workspace(of_workspace) {
  const Ladder ladder(workspace);
  harmless_.resize(ladder.size());
  scored_rungs_ = ladder.rungs_to_tier(4);
  Means means;
  for (int number = 0; number < ladder.size(); ++number) {
    const auto place_among = [&](const std::vector<Technique>& all) {
      return std::ranges::find(all, ladder.technique(number).name, &Technique::name) - all.begin();
    };
    Rung& rung = rungs_.emplace_back();
    rung.technique = ladder.offered(number) ? Rung::offered
                                            : static_cast<Rung::Technique>(place_among(generic_techniques()));
    if (rung.technique == Rung::combination ||
        (rung.technique == Rung::pattern && ladder.technique(number).tier > 1))
      means.strength = std::max(means.strength, Strength::full);
    if (rung.technique == Rung::hall_set) means.strength = Strength::sets;
    if (rung.technique == Rung::pattern)
      means.patterns |= 1U << place_among(workspace.offers.constraints->patterns());
    rung.reach = {means};
    if (!rung.supposes()) continue;
    rung.reach.means.strength = std::min(means.strength, Strength::full);
    if (rung.technique == Rung::conflict) rung.reach.waves = 2;
    if (rung.technique == Rung::look_ahead) rung.reach.waves = look_ahead_waves;
    rung.reach.nested = rung.technique == Rung::deep_trial;
  }
}

Powers Deducer::powers(int rungs) const {
  Powers all;
  for (const Rung& rung : std::span(rungs_).first(std::min<std::size_t>(rungs, rungs_.size()))) {
    if (rung.technique == Rung::pattern) all.supposition.reset();
    if (!rung.supposes())
      all.direct = rung.reach.means;
    else if (!all.supposition || (!all.supposition->nested && all.supposition->waves <= rung.reach.waves))
      all.supposition = rung.reach;
  }
  return all;
}

void Deducer::expect(std::string_view puzzle, Answer answer) {
  expected_ = puzzle;
  answer_.assign(answer.begin(), answer.end());
}

const Playthrough& Deducer::play(std::string_view puzzle, int rungs) {
  rungs = std::min(rungs, static_cast<int>(rungs_.size()));
  if (puzzle == played_ && (rungs == played_rungs_ || (play_.open == 0 && play_.hardest < rungs)))
    return play_;
  played_.clear();
  workspace.admit(puzzle);
  const std::shared_ptr<const Network> network = workspace.offers.constraints->network(layout_of(puzzle));
  propagation.reset(*network);
  Prober prober(propagation, workspace.budget);
  prober.shortest_proofs = true;
  if (puzzle == expected_) prober.answer = answer_;
  bool alive = load_entries(propagation.store, workspace.board, puzzle) &&
               Player(propagation, prober, std::span(rungs_).first(rungs), harmless_, play_).run();
  for (int site = 0; site < network->site_count() && !prober.answer.empty(); ++site)
    alive &= (propagation.store[site] & only(answer_[site])) != 0;
  if (!alive && !prober.answer.empty())
    throw Error(ErrorCode::bad_plugin,
                tr("the plugin of {} gave a layout that its solution does not obey: {}", workspace.type.name,
                   puzzle));
  if (!alive) play_ = {.waves = {}, .open = network->site_count()};
  play_.sites = network->site_count();
  played_ = puzzle;
  played_rungs_ = rungs;
  return play_;
}

}  // namespace cluemill::constraints
