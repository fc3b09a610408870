// The genome of constraints that cannot be put as exact cover: a gene for each variable that is open, and a
// fault for each constraint that is broken.
#pragma once

#include <memory>
#include <vector>

#include "cluemill/model/genome.hpp"
#include "cluemill/model/workspace.hpp"
#include "constraints/network.hpp"

namespace cluemill::evolution {

class ConstrainedGenome final : public GenomeOffer {
 public:
  /// With `avoid_clashes`, genes never pick a value that a constraint rules out by itself.
  ConstrainedGenome(Workspace& workspace, bool avoid_clashes)
      : workspace_(workspace), avoid_clashes_(avoid_clashes) {}

  const GenomeTraits& traits() const override;
  std::optional<GeneMap> begin(std::string_view puzzle) override;
  double fitness(int fitness, std::span<const int> genes) override;
  bool improve(std::span<int> genes, const Effort& effort) override;
  std::optional<std::string> express(std::span<const int> genes) override;

 private:
  bool is_broken(int constraint) const;
  /// Among the constraints on a gene's variable.
  int faults_at(int gene) const;
  void set(int gene, int choice);

  Workspace& workspace_;
  bool avoid_clashes_;
  std::shared_ptr<const constraints::Network> network_;
  std::vector<std::vector<int>> menus_;  // by gene, which is a place among the decisive variables
  std::vector<int> answer_;
};

}  // namespace cluemill::evolution
