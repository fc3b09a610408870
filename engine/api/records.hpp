// The fields of each result, in their order. JSON and CSV records and to_json() all come from here.
#pragma once

#include <string>
#include <vector>

#include "cluemill/api.hpp"
#include "cluemill/io/record.hpp"

namespace cluemill::api {

using Fields = std::vector<std::string>;

/// `fields`, followed by those of a bad puzzle that are not among them.
Fields with_fault_fields(Fields fields);

Fields puzzle_fields(const Puzzle& sample);
Fields solved_fields(bool all, bool evolved);
Fields counted_fields();
Fields rated_fields();
Fields explained_fields();
Fields position_fields();

// Each writes up to `error`, and leaves the record open for the place of a fault.
void add_fields(Record& record, const Puzzle& puzzle, const RecordFormat& format);
void add_fields(Record& record, const Solved& result);
void add_fields(Record& record, const Counted& result);
void add_fields(Record& record, const Rated& result);
void add_fields(Record& record, const Explained& result);
/// Those that come after all that 1.0 wrote, so that no column of CSV moves.
void add_last_fields(Record& record, const Explained& result);
inline void add_last_fields(Record& /*record*/, const Result& /*result*/) {}
/// Fields whose values are JSON. In CSV, only those that the header has.
void add_json_fields(Record& record, const std::vector<std::pair<std::string, std::string>>& fields,
                     const RecordFormat& format);
/// For a puzzle of which nothing but its fault is known.
void add_fault(Record& record, const Result& result);

}  // namespace cluemill::api
