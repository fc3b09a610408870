// The API's jobs on whole files and pipes. They stream, in bounded memory and on all threads, and write one
// result for each puzzle in the order of the input. Each puzzle that fails also gets a notice, with its file
// and line. A build without files lacks them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/api.hpp"

namespace cluemill::api {

struct Files {
  std::vector<std::string> inputs{};  ///< None, or "-", is standard input.
  /// Empty, or "-", is standard output. A file is replaced only once the new one is whole. Where the call is
  /// cancelled, what was finished is kept beside it, and a notice says where. For SVG, PNG and PDF, a name
  /// with "%d" or "%03d" gives a file for each puzzle, from 1, and one for its answer: "p-1-answer.png".
  std::string output{};
  std::string format{};  ///< Empty for the one that the extension of `output` stands for, or else "text".
  Page page{};
  /// May be empty. Called like the callbacks of Call, before results go to a terminal.
  std::function<void()> before_terminal{};
};

struct Summary {
  bool complete = true;  ///< Every puzzle was done, and every file held some.
};

struct GenerateSummary : Summary {
  Generated report{};  ///< Without the puzzles.
};

GenerateSummary generate_file(const Type& type, const GenerateOptions& options, const Files& files,
                              const Call& call = {});

/// `trace` may name a .csv or .svg file for the fitness of an evolution by generation.
Summary solve_files(const Type& type, const SolveOptions& options, const std::string& trace,
                    const Files& files, const Call& call = {});

Summary count_files(const Type& type, const CountOptions& options, const Files& files, const Call& call = {});
/// Reads no input.
Summary count_empty_board(const Type& type, const CountOptions& options, const Files& files,
                          const Call& call = {});

Summary rate_files(const Type& type, const std::vector<std::string>& metrics, const Files& files,
                   const Call& call = {});

struct ExplainOptions {
  bool hint = false;    ///< Only the next step.
  bool brief = false;   ///< In text, the sentences without the drawings.
  StepOptions steps{};  ///< Here, `from` may also name a file.
};

Summary explain_files(const Type& type, const ExplainOptions& options, const Files& files,
                      const Call& call = {});

/// With `merge`, the records of shards are ordered as one run would have them, and repeats are dropped.
Summary convert_files(const Type& type, bool merge, const Files& files, const Call& call = {});

/// Counts the solutions of one exact cover problem in Knuth's DLX format and, with `all`, lists them.
Summary cover_file(const CountOptions& options, bool all, const Files& files, const Call& call = {});

/// As Library(), but throws Error on a folder that is not there.
Library library_in(const std::vector<std::string>& plugin_path);

/// Writes a table of the types. Each that does not load gets a notice instead.
void list_types(const Library& library, const Files& files, const Call& call = {});

/// Writes to standard output, and throws Error where that fails.
void print(std::string_view text);

}  // namespace cluemill::api
