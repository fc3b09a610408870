#include "verdict.hpp"

#include <array>

#include "cluemill/search/solve.hpp"
#include "deduce/diagnose.hpp"
#include "model/records_offer.hpp"

namespace cluemill::api {

std::string_view name_of(Status status) {
  static constexpr std::array<std::string_view, 6> names{"unique", "multiple", "solved",
                                                         "none",   "invalid",  "gave-up"};
  return names.at(static_cast<std::size_t>(status));
}

MaybeFault fault_of(Workspace& workspace, std::string_view puzzle, std::string_view marks,
                    std::span<const std::string> solutions) {
  if (solutions.empty()) {
    Flaw flaw = find_flaw(workspace, puzzle, marks);
    return Fault{flaw.clash ? Status::invalid : Status::none, std::move(flaw.cause)};
  }
  if (solutions.size() == 1 || !workspace.type.unique) return std::nullopt;
  return Fault{Status::multiple, ambiguity(workspace, solutions[0], solutions[1])};
}

MaybeFault fault_of(Workspace& workspace, std::string_view puzzle, std::string_view marks) {
  return fault_of(workspace, puzzle, marks,
                  solve(workspace, puzzle, {.limit = workspace.type.unique ? 2U : 1U, .marks = marks}).texts);
}

void add_type_fields(Workspace& workspace, Result& result) {
  if (workspace.offers.records) result.fields = workspace.offers.records->write(result.puzzle, "");
}

void add_type_fields(Workspace& workspace, Solved& result) {
  if (workspace.offers.records)
    result.fields = workspace.offers.records->write(result.puzzle, result.solution);
}

void throw_if(const MaybeFault& fault, const Message& place) {
  if (!fault) return;
  const Message cause = place.empty() ? fault->cause : place + Message(": ") + fault->cause;
  if (fault->status == Status::gave_up) throw GaveUp(cause);
  throw BadPuzzle(cause);
}

MaybeFault settle(Result& result, MaybeFault fault, const Running& running) {
  if (fault) {
    result.status = fault->status;
    result.error = running.worded(fault->cause);
  }
  return fault;
}

}  // namespace cluemill::api
