#include "breaches.hpp"

#include <algorithm>
#include <iterator>

#include "constraints/entries.hpp"
#include "constraints/propagation.hpp"
#include "constraints/source.hpp"
#include "constraints/speech.hpp"
#include "model/marks.hpp"
#include "support/every_language.hpp"

namespace cluemill::constraints {
namespace {

bool start(Propagation& propagation, Workspace& workspace, std::string_view puzzle) {
  workspace.admit(puzzle);
  propagation.reset(*workspace.offers.constraints->network(layout_of(puzzle)));
  return load_entries(propagation.store, workspace.board, puzzle);
}

Message flaw_of(const Propagation& propagation, int constraint) {
  return in_every_language([&](Language language) {
    const Speech speech(propagation.network(), language);
    return speech.text(speech.flaw(propagation.network()[constraint], propagation.store));
  });
}

}  // namespace

std::vector<Breach> breaches(Workspace& workspace, std::string_view puzzle, std::string_view marks) {
  Propagation propagation;
  std::vector<Breach> all;
  if (!start(propagation, workspace, puzzle)) return all;
  const Network& network = propagation.network();
  const CellMarks left = read_marks(workspace.board, marks);
  const auto is_crossed = [&](int site) {
    return puzzle[site] == '.' && left[site] == "" && (network.domains()[site] & only(0)) != 0;
  };
  for (int site = 0; site < network.site_count(); ++site)
    if (is_crossed(site)) propagation.store.keep(site, only(0));
  if (!propagation.store.commit()) return all;
  for (int constraint = 0; constraint < network.size(); ++constraint) {
    const bool alive = propagation.fire(constraint, {Strength::full});
    propagation.store.pending().clear();
    if (alive) continue;
    Breach& breach = all.emplace_back(Breach{flaw_of(propagation, constraint), {}});
    std::ranges::copy_if(network[constraint].rule.variables, std::back_inserter(breach.sites), [&](int site) {
      return site < network.site_count() && (puzzle[site] != '.' || is_crossed(site));
    });
  }
  return all;
}

Message contradiction(Workspace& workspace, std::string_view puzzle) {
  Propagation propagation;
  if (!start(propagation, workspace, puzzle) || propagation.settle({Strength::full}, from_start)) return {};
  return flaw_of(propagation, propagation.store.cause);
}

}  // namespace cluemill::constraints
