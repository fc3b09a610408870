#include "records.hpp"

#include <algorithm>

#include "steps.hpp"

namespace cluemill::api {
namespace {

void add_puzzle(Record& record, const Result& result) {
  if (!result.puzzle.empty()) record.text("puzzle", result.puzzle);
}

void add_status_if_failed(Record& record, const Result& result) {
  if (!result.ok()) record.text("status", name_of(result.status)).text("error", result.error);
}

void add_fields(Record& record, const Checked& result) {
  add_puzzle(record, result);
  if (result.ok() || result.status == Status::multiple)
    record.flag("solved", result.solved).json("broken", json_list(result.broken));
  add_status_if_failed(record, result);
}

template <class Add>
std::string one_object(Add add) {
  const RecordFormat format("jsonl", {});
  std::string line;
  Record record(format, line);
  add(record, format);
  record.end();
  line.pop_back();
  return line;
}

template <class Answer>
std::string result_object(const Answer& result) {
  return one_object([&](Record& record, const RecordFormat& format) {
    add_fields(record, result);
    add_json_fields(record, result.fields, format);
    add_last_fields(record, result);
  });
}

}  // namespace

Fields with_fault_fields(Fields fields) {
  for (const char* field : {"status", "error", "file", "line"})
    if (std::ranges::find(fields, field) == fields.end()) fields.emplace_back(field);
  return fields;
}

void add_fault(Record& record, const Result& result) {
  add_puzzle(record, result);
  add_status_if_failed(record, result);
}

Fields puzzle_fields(const Puzzle& sample) {
  Fields fields{"type", "level", "score", "puzzle", "solution", "seed", "index"};
  for (const auto& [name, value] : sample.layout) fields.push_back(name);
  return fields;
}

void add_fields(Record& record, const Puzzle& puzzle, const RecordFormat& format) {
  if (!puzzle.error.empty()) return add_fault(record, {puzzle.puzzle, Status::invalid, puzzle.error});
  record.text("type", puzzle.type);
  if (!puzzle.level.empty()) record.text("level", puzzle.level);
  if (puzzle.score) record.number("score", *puzzle.score);
  record.text("puzzle", puzzle.puzzle);
  if (!puzzle.solution.empty()) record.text("solution", puzzle.solution);
  if (puzzle.seed) record.integer("seed", *puzzle.seed);
  if (puzzle.index) record.integer("index", *puzzle.index);
  add_json_fields(record, puzzle.layout, format);
  if (!puzzle.parameters.empty()) record.json("parameters", puzzle.parameters);
}

void add_json_fields(Record& record, const std::vector<std::pair<std::string, std::string>>& fields,
                     const RecordFormat& format) {
  for (const auto& [name, value] : fields)
    if (!format.csv() || std::ranges::count(format.fields(), name) > 0) record.json(name, value);
}

Fields solved_fields(bool all, bool evolved) {
  Fields fields{"puzzle", "status", "solution", "solutions", "solver"};
  if (all) fields.emplace_back("complete");
  if (evolved) fields.insert(fields.end(), {"generations", "cost", "fitness"});
  return fields;
}

void add_fields(Record& record, const Solved& result) {
  add_puzzle(record, result);
  record.text("status", name_of(result.status));
  if (result.ok()) record.text("solution", result.solution);
  if (result.complete || !result.solutions.empty()) record.list("solutions", result.solutions);
  if (!result.solver.empty()) record.text("solver", result.solver);
  if (result.complete) record.flag("complete", *result.complete);
  if (result.generations) record.integer("generations", *result.generations);
  if (result.cost) record.number("cost", *result.cost);
  if (result.fitness) record.number("fitness", *result.fitness);
  if (!result.ok()) record.text("error", result.error);
}

Fields counted_fields() { return {"puzzle", "count", "complete"}; }

void add_fields(Record& record, const Counted& result) {
  add_puzzle(record, result);
  if (result.ok()) record.integer("count", result.count).flag("complete", result.complete);
  add_status_if_failed(record, result);
}

Fields rated_fields() { return {"puzzle", "level", "score", "hardest", "metrics"}; }

void add_fields(Record& record, const Rated& result) {
  add_puzzle(record, result);
  if (!result.level.empty()) record.text("level", result.level);
  if (result.ok()) record.number("score", result.score).text("hardest", result.hardest);
  if (result.ok() || !result.metrics.empty())
    record.json("metrics", one_object([&](Record& metrics, const RecordFormat&) {
                  for (const auto& [name, value] : result.metrics) metrics.number(name, value);
                }));
  add_status_if_failed(record, result);
}

Fields explained_fields() { return {"puzzle", "steps"}; }
Fields position_fields() { return {"position", "solved"}; }

void add_fields(Record& record, const Explained& result) {
  add_puzzle(record, result);
  if (result.ok() || result.status == Status::multiple) record.json("steps", json_list(result.steps));
  add_status_if_failed(record, result);
}

void add_last_fields(Record& record, const Explained& result) {
  if (!result.position.empty()) record.text("position", result.position).flag("solved", result.solved);
}

std::string to_json(const Puzzle& puzzle) {
  return one_object([&](Record& record, const RecordFormat& format) {
    add_fields(record, puzzle, format);
    if (!puzzle.error.empty() && puzzle.line > 0) record.integer("line", puzzle.line);
  });
}

std::string to_json(const Solved& result) { return result_object(result); }
std::string to_json(const Counted& result) { return result_object(result); }
std::string to_json(const Rated& result) { return result_object(result); }
std::string to_json(const Explained& result) { return result_object(result); }

std::string to_json(const Checked& result) { return result_object(result); }

}  // namespace cluemill::api
