#include "constraint.hpp"

#include "cluemill/support/error.hpp"
#include "speech.hpp"

namespace cluemill::constraints {

Message Constraint::reason(const Store& /*store*/, Strength /*strength*/, std::vector<Narrowing>& /*found*/,
                           const Speech& speech) const {
  return tr("{} allows nothing else", speech.name(rule));
}

Message Constraint::flaw(const Store& /*store*/, const Speech& speech) const {
  return tr("{} cannot be met", speech.name(rule));
}

void demand(bool holds, const char* otherwise) {
  if (!holds) throw Error(ErrorCode::bad_plugin, tr(otherwise));
}

void demand_total(const Rule& rule) {
  demand(rule.target.empty() ? rule.clue >= 0 : rule.target.size() <= 2 && least_of(rule) <= most_of(rule),
         tr_later("a total is one number, or the least and the most"));
}

}  // namespace cluemill::constraints
