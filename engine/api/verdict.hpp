// Whether a puzzle is proper, and what is said where it is not.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/marks.hpp"
#include "worker.hpp"

namespace cluemill::api {

/// Why a puzzle could not be done.
struct Fault {
  Status status;
  Message cause;
};

using MaybeFault = std::optional<Fault>;

/// Given up to two of the puzzle's solutions; nothing where it is proper.
MaybeFault fault_of(Workspace& workspace, std::string_view puzzle, std::string_view marks,
                    std::span<const std::string> solutions);
/// Solves it to find out.
MaybeFault fault_of(Workspace& workspace, std::string_view puzzle, std::string_view marks = "");

/// What is known of a puzzle in which fault_of() has found nothing.
inline Status proper_status(const PuzzleType& type) { return type.unique ? Status::unique : Status::solved; }

/// Gives `result` the fault, if there is one, and passes it on.
MaybeFault settle(Result& result, MaybeFault fault, const Running& running);

/// Throws BadPuzzle or GaveUp, if there is a fault.
void throw_if(const MaybeFault& fault, const Message& place = {});

/// Gives a result the fields that its type adds to every record. Throws BadPuzzle.
void add_type_fields(Workspace& workspace, Result& result);
void add_type_fields(Workspace& workspace, Solved& result);

/// Gives a result what every record has: those fields, and the marks of a position after its puzzle.
template <class Answer>
void complete(Workspace& workspace, const InputPuzzle& input, Answer& result) {
  add_type_fields(workspace, result);
  if (!input.marks.empty()) result.puzzle = position_of(result.puzzle, input.marks);
}

/// Runs `body` with a fresh budget. The fault is that of an input that could not be read, or what `body`
/// threw.
template <class Body>
MaybeFault attempt(Workspace& workspace, const InputPuzzle& input, Body body) {
  if (!input.error.empty()) return Fault{Status::invalid, input.cause};
  workspace.budget.restart();
  try {
    if (workspace.offers.grid) workspace.admit(input.puzzle);
    body();
  } catch (const BadPuzzle& error) {
    return Fault{Status::invalid, error.message()};
  } catch (const GaveUp& error) {
    return Fault{Status::gave_up, error.message()};
  }
  return std::nullopt;
}

/// A result of which nothing but the fault is known.
template <class Answer>
Answer failure(const InputPuzzle& input, const Fault& fault, const Running& running) {
  Answer result;
  result.puzzle = position_of(input.puzzle, input.marks);
  settle(result, fault, running);
  return result;
}

/// The frame of a call on one puzzle: `judge(worker, result, marks)` finds the puzzle there, and fills in the
/// rest.
template <class Answer, class Judge>
Answer answer_one(Worker& reader, std::string_view text, Running& running, Judge judge) {
  InputPuzzle input;
  reader.read_one(text, input);
  for (const Message& remark : input.remarks) running.notice(remark);
  Worker& worker = reader.of(input);
  Answer result;
  result.puzzle = input.puzzle;
  if (const MaybeFault fault = attempt(worker.workspace, input, [&] {
        judge(worker, result, input.marks);
        complete(worker.workspace, input, result);
      }))
    result = failure<Answer>(input, *fault, running);
  running.progress({1, 1});
  return result;
}

}  // namespace cluemill::api
