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

}  // namespace cluemill::constraints
