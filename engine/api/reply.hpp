// What is written for each puzzle of a batch, good or bad.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/draw/figure.hpp"
#include "formats.hpp"
#include "records.hpp"
#include "verdict.hpp"

namespace cluemill::api {

/// How the results of a run are written.
struct Style {
  Style(const std::string& named, const Fields& fields);

  std::string format;
  Form form;
  RecordFormat records;
  bool colour = false;
};

/// A figure, with the type that its puzzle brought; null for the run's own.
struct Drawn {
  Figure figure;
  std::shared_ptr<const PuzzleType> type;
  std::string place;
  std::uint64_t before;  ///< How many puzzles of its batch come before its own.
};

/// What a batch of puzzles has led to.
struct Results {
  std::string out;
  std::vector<Drawn> figures;  ///< For Form::picture; they are drawn at the end.
  std::vector<Message> notices;
  std::vector<Solved> solved;  ///< For solve_many: the first `done`. clear() keeps them, for their memory.
  std::size_t done = 0;        ///< Puzzles, failed ones included.
  std::size_t failed = 0;
  std::vector<std::string>
      left_out;  ///< Parameters that a puzzle brought, and that the format has no place for.

  void clear();
};

/// Where a task puts the result for one puzzle.
class Reply {
 public:
  Reply(const Running& running, const Style& style, const InputPuzzle& input, Results& results,
        std::size_t number = 0)
      : running_(running), style_(style), input_(input), results_(results), number_(number) {}

  Form form() const { return style_.form; }
  const Style& style() const { return style_; }
  /// The puzzle's place in all the input, from 1.
  std::size_t number() const { return number_; }
  /// "file:line", fit for a terminal.
  std::string place() const;
  std::string& out() { return results_.out; }
  void write(const Message& text) { results_.out += running_.worded(text); }
  void add(Figure figure) {
    results_.figures.push_back({std::move(figure), input_.type, place(), results_.done});
  }
  /// Where the result goes as a value. It may still hold an earlier one.
  Solved& solved() {
    return results_.done < results_.solved.size() ? results_.solved[results_.done]
                                                  : results_.solved.emplace_back();
  }

  /// Writes a result's record, and reports its fault.
  template <class Answer>
  void record(Workspace& workspace, Answer& result, const MaybeFault& fault) {
    complete(workspace, input_, result);
    Record record(style_.records, results_.out);
    add_fields(record, result);
    add_common_fields(record, result, fault);
    add_last_fields(record, result);
    record.end();
  }
  /// Reports the puzzle as failed, and writes the record or empty line that stands for it.
  void fail(const Fault& fault);
  /// What was written keeps only these of the parameters that the puzzle brought, and its size.
  void keep_only(const std::vector<std::string>& parameters);
  /// Only reports it: the task writes whatever stands for it.
  void complain(const Message& cause);

 private:
  void add_common_fields(Record& record, const Result& result, const MaybeFault& fault);

  const Running& running_;
  const Style& style_;
  const InputPuzzle& input_;
  Results& results_;
  std::size_t number_;
  bool failed_ = false;
};

/// For text that people read.
Message status_in_words(Status status);

}  // namespace cluemill::api
