// The genetic algorithm: rank, keep the elite, breed the rest.
#include <algorithm>
#include <utility>

#include "cluemill/support/error.hpp"
#include "run.hpp"

namespace cluemill::evolution {
namespace {

struct Member : Individual {
  int age = 0;  ///< Generations spent as the best. It counts against the member's rank.
};

class Population {
 public:
  explicit Population(Run& run)
      : run_(run),
        settings_(run.settings()),
        members_(settings_.population),
        next_(settings_.population),
        order_(settings_.population),
        ranked_fitness_(settings_.population),
        couples_(settings_.population - settings_.elites) {}

  void renew() {
    for (Member& member : members_) {
      member.age = 0;
      run_.renew(member);
      if (run_.solved()) return;
    }
  }

  void advance() {
    rank();
    settings_.selection.select({ranked_fitness_, settings_.breeders, settings_.tournament}, couples_,
                               run_.random());
    // The elite go last, so that a child wins a tie and the population can drift along a plateau.
    for (int elite = 0; elite < settings_.elites; ++elite) {
      Member& kept = next_[couples_.size() + elite] = ranked(elite);
      if (elite == 0 && settings_.ageing) ++kept.age;
      run_.count_in(kept.fitness);
    }
    for (std::size_t child = 0; child < couples_.size() && !run_.solved(); ++child)
      bear(next_[child], couples_[child]);
    members_.swap(next_);
  }

 private:
  void rank() {
    for (int index = 0; index < settings_.population; ++index)
      order_[index] = {members_[index].fitness + members_[index].age, index};
    std::ranges::sort(order_);
    for (int place = 0; place < settings_.population; ++place) ranked_fitness_[place] = order_[place].first;
  }

  const Member& ranked(int place) const {
    if (place < 0 || place >= settings_.population)
      throw Error(ErrorCode::bad_request,
                  tr("selection '{}' picked a parent outside the population", settings_.selection.name));
    return members_[order_[place].second];
  }

  void bear(Member& child, Parents parents) {
    child.genes = ranked(parents.first).genes;
    child.age = 0;
    if (run_.random().chance(settings_.crossover_rate))
      settings_.crossover.cross(run_.map(), child.genes, ranked(parents.second).genes, run_.random());
    run_.mutate(child);
    run_.assess(child);
  }

  Run& run_;
  const GaSettings& settings_;
  std::vector<Member> members_;
  std::vector<Member> next_;
  std::vector<std::pair<double, int>> order_;  // fitness with age, and index
  std::vector<double> ranked_fitness_;
  std::vector<Parents> couples_;
};

}  // namespace

void breed(Run& run) {
  Population population(run);
  population.renew();
  while (run.next_generation()) run.wants_restart() ? population.renew() : population.advance();
}

}  // namespace cluemill::evolution
