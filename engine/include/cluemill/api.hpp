// The engine's API: load a puzzle type, then make, solve, rate, explain, check, draw, read and write its
// puzzles.
//
//   const api::Type type = api::Library().load(name);
//   const api::Puzzle made = type.generate({.levels = {"hard"}}).puzzles.at(0);
//   std::cout << type.hint(made.puzzle).steps.at(0).text;
//
// Everything here owns what it uses, and any thread may use a Library or a Type. A puzzle that is malformed,
// improper or given up on comes back as a result with that status. All else that fails throws
// cluemill::Error. <cluemill/api/files.hpp> does the same jobs on whole files, and <cluemill/api/tasks.hpp>
// has the rest.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "cluemill/support/shard.hpp"

struct cluemill_plugin;

namespace cluemill::api {

// What every call takes.

/// Copies share one flag. A call that is cancelled soon throws Error with ErrorCode::cancelled.
class CancelToken {
 public:
  /// Safe on any thread, and in a signal handler.
  void cancel() const { flag_->store(true); }
  const std::atomic<bool>& cancelled() const { return *flag_; }

 private:
  std::shared_ptr<std::atomic<bool>> flag_ = std::make_shared<std::atomic<bool>>(false);
};

struct Progress {
  std::uint64_t done = 0;         ///< Puzzles.
  std::optional<double> share{};  ///< Of all the work, from 0 to 1, where its end is known.
};

/// The callbacks may be empty. They run one at a time, but on any of the call's threads.
struct Call {
  std::optional<CancelToken> cancel{};
  /// Called as puzzles are done, and about ten times a second during long work. It may cancel.
  std::function<void(const Progress&)> progress{};
  /// Gets what the user should hear besides the result, such as a fresh seed or a line that was left out.
  std::function<void(const Message&)> notice{};
  Language language = Language::english;  ///< Of the results.
  Spelling spelling = nullptr;            ///< Of the fields that results name.
  double timeout = 0;                     ///< Seconds for one puzzle; 0 for none.
  int threads = 0;                        ///< 0 for all cores. Never changes a result.
};

// Requests.

struct ScoreRange {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
};

struct GenerateOptions {
  std::vector<std::string>
      levels{};             ///< None means each level or, with `score`, `needs` or `left`, any level.
  std::uint64_t count = 1;  ///< For each level, over all shards.
  std::optional<std::uint64_t> seed{};  ///< Nothing for a fresh one.
  std::optional<ScoreRange> score{};
  std::string needs{};           ///< The hardest step is this technique.
  std::string symmetry{};        ///< Of the givens; empty for the type's own.
  bool unique = false;           ///< One solution only, even where the type allows several.
  std::string method = "steer";  ///< Or "ga".
  Shard shard{};
  std::optional<ScoreRange> left{};  ///< For pieces: how many are left to the player.
  /// "level": as made. "rising": by score. "mixed": one of each level in turn. These two wait for the last
  /// puzzle.
  std::string order = "level";
  /// Files of puzzles and saved books. Nothing in them is made again, not even turned, mirrored or
  /// relabelled.
  std::vector<std::string> exclude{};
};

struct SolveOptions {
  std::string solver = "auto";  ///< Or "dlx", "backtrack", "ga", "pso".
  bool all = false;
  std::uint64_t limit = 0;              ///< Of `all`; 0 for none.
  std::optional<std::uint64_t> seed{};  ///< For "ga" and "pso"; nothing for a fresh one.
};

struct CountOptions {
  std::string solver = "auto";  ///< Or "dlx", "backtrack".
  std::uint64_t limit = 0;      ///< 0 for none.
  Shard shard{};
};

struct StepOptions {
  /// The puzzle as printed. Its givens are then never blamed, and a position that cannot be finished gets a
  /// "take-back" step.
  std::string from{};
  bool move = false;  ///< A hint goes on to the next placement.
  /// An explanation joins routine steps. By default, only in pictures.
  std::optional<bool> group{};
};

/// How pictures are set out.
struct Page {
  static constexpr int most_per_page = 100;
  static constexpr int least_dpi = 18;
  static constexpr int most_dpi = 9600;

  std::string title{};       ///< Empty for the type's own.
  std::string paper = "A4";  ///< "A5", "Letter", "6x9in", "148x210mm" and so on.
  int per_page = 0;          ///< 0 for as many as suit the paper.
  bool large_print = false;
  bool answers = true;
  bool black_only = false;   ///< Black and greys, for a copier or a printer with one ink.
  bool bare = false;         ///< No title, caption or margin. A PDF is then one picture, as an SVG is.
  bool transparent = false;  ///< An SVG or PNG has a clear background.
  int dpi = 0;               ///< Of a PNG; 0 for 216, or fewer where it would be too large.
  /// In a PDF, a new page with lines for a name and a date begins wherever a level comes again.
  bool class_set = false;
};

// Results. Puzzles and solutions in them are in the one-line form.

enum class Status : std::uint8_t {
  unique,
  multiple,  ///< A fault only where the type demands one solution.
  solved,    ///< It has a solution; whether it has others was not asked.
  none,
  invalid,  ///< It is malformed, or givens clash.
  gave_up
};

/// As records spell it: "gave-up".
std::string_view name_of(Status status);

struct Result {
  std::string puzzle{};
  Status status = Status::invalid;
  std::string error{};  ///< Empty unless the puzzle is at fault.
  /// What the type adds to every record, such as "clues" and "answer", each with its JSON.
  std::vector<std::pair<std::string, std::string>> fields{};

  bool ok() const { return error.empty(); }
};

struct Solved : Result {
  std::string solution{};
  std::vector<std::string> solutions{};  ///< Two that differ or, with `all`, all.
  std::string solver{};
  std::optional<bool> complete{};  ///< With `all`: the limit left none out.
  std::optional<std::uint64_t> generations{};
  std::optional<double> cost{};
  std::optional<double> fitness{};  ///< The best that an evolution reached before it gave up.
};

/// The status only restates the count, so `none` and `multiple` are no faults here.
struct Counted : Result {
  std::uint64_t count = 0;
  bool complete = false;  ///< The limit did not stop it.
};

struct Rated : Result {
  std::string level{};  ///< Empty where the type has none.
  double score = 0;
  std::string hardest{};
  /// Those asked for that apply. Some apply even to a puzzle that is at fault.
  std::vector<std::pair<std::string, double>> metrics{};
};

/// A symbol in a cell, or a piece on its cells.
struct Entry {
  std::vector<std::string> cells{};  ///< "r5c2"
  std::string value{};
};

struct Step {
  std::string technique{};
  std::string text{};
  std::vector<Entry> place{};
  std::vector<Entry> remove{};
  std::vector<std::string> because{};  ///< The cells or edges that it argues from.
  std::vector<Entry> restore{};        ///< In a "take-back": what the marks should not rule out.
};

struct Explained : Result {
  std::vector<Step> steps{};  ///< A puzzle with too many solutions has them too.
  std::string position{};     ///< The puzzle with the entries and marks after these steps.
  bool solved = false;        ///< That is the finished puzzle.
};

struct BrokenRule {
  std::string text{};
  std::vector<std::string> cells{};
};

/// Its status is the puzzle's, not the attempt's.
struct Checked : Result {
  bool solved = false;
  std::vector<BrokenRule> broken{};
};

/// A puzzle with what is known of it. What a file says is passed on unchecked.
struct Puzzle {
  std::string type{};
  std::string level{};
  std::optional<double> score{};
  std::string puzzle{};
  std::string solution{};
  std::optional<std::uint64_t> seed{};
  std::optional<std::uint64_t> index{};
  std::vector<std::pair<std::string, std::string>> layout{};  ///< Such as "cages", each with its JSON.
  std::string error{};                                        ///< Why it could not be read.
  std::uint64_t line = 0;                                     ///< Where it was read, from 1.
  /// A JSON object of those that differ from the type file's; empty where none do.
  std::string parameters{};
};

struct Generated {
  std::vector<Puzzle> puzzles{};
  std::uint64_t made = 0;
  std::vector<std::string> shortfalls{};  ///< One for each level that got fewer than asked.
  std::uint64_t solutions_drawn = 0;
  std::uint64_t solver_calls = 0;
  std::uint64_t rater_calls = 0;
};

/// The one JSON form: an object on one line, as the command line's records have it.
std::string to_json(const Puzzle& puzzle);
std::string to_json(const Solved& result);
std::string to_json(const Counted& result);
std::string to_json(const Rated& result);
std::string to_json(const Explained& result);
std::string to_json(const Checked& result);

// Types.

struct TypeInfo {
  std::string name{};
  Words title{};
  Words rules{};
  std::vector<std::string> aliases{};
  std::string plugin{};
  std::string file{};
  std::vector<std::string> levels{};
  std::string empty_board{};           ///< Empty where puzzles are free text.
  std::vector<std::string> formats{};  ///< Those that write() takes.
};

class LoadedType;

/// Cheap to copy. Where a call takes a puzzle, any text will do in which read() finds just one.
class Type {
 public:
  explicit Type(std::shared_ptr<LoadedType> loaded) : loaded_(std::move(loaded)) {}

  const TypeInfo& info() const;
  /// In any language; those of info() are only English and Chinese.
  std::string rules(Language language) const;

  Generated generate(const GenerateOptions& options = {}, const Call& call = {}) const;
  /// Hands the puzzles to `take` as they come, in order and one at a time, and keeps none.
  Generated generate(const GenerateOptions& options, const Call& call,
                     const std::function<void(const Puzzle&)>& take) const;

  Solved solve(std::string_view puzzle, const SolveOptions& options = {}, const Call& call = {}) const;
  /// In batches on all threads, which is far quicker than solve() in a loop.
  std::vector<Solved> solve_many(std::span<const std::string> puzzles, const SolveOptions& options = {},
                                 const Call& call = {}) const;
  /// Hands the results to `take` as they come, in order and one at a time. It keeps none, and so is quickest.
  void solve_many(std::span<const std::string> puzzles, const SolveOptions& options, const Call& call,
                  const std::function<void(const Solved&)>& take) const;
  /// On all threads where the puzzle is the empty board.
  Counted count(std::string_view puzzle, const CountOptions& options = {}, const Call& call = {}) const;
  Rated rate(std::string_view puzzle, const std::vector<std::string>& metrics = {},
             const Call& call = {}) const;

  /// The easiest next step from a puzzle or a position; none where it is solved already.
  Explained hint(std::string_view position, const StepOptions& options = {}, const Call& call = {}) const;
  Explained explain(std::string_view position, const StepOptions& options = {}, const Call& call = {}) const;
  /// `attempt` is the board as the player has it, whole or in part; it may leave out the layout. If it cannot
  /// be read, that is the rule that it breaks.
  Checked check(std::string_view puzzle, std::string_view attempt, const Call& call = {}) const;

  /// The puzzle alone, as "text", "svg", "png", "pdf" or "html". Throws BadPuzzle on a malformed one.
  std::string draw(std::string_view puzzle, std::string_view format = "svg", const Page& page = {},
                   const Call& call = {}) const;
  /// The puzzles in the bytes of a file, in any format and ordinary encoding.
  std::vector<Puzzle> read(std::string_view bytes, const Call& call = {}) const;
  /// The bytes of a file that holds the puzzles and their answers. Throws BadPuzzle on a malformed one.
  std::string write(std::span<const Puzzle> puzzles, std::string_view format, const Page& page = {},
                    const Call& call = {}) const;

  /// For the engine's own use.
  LoadedType& loaded() const { return *loaded_; }

 private:
  std::shared_ptr<LoadedType> loaded_;
};

/// Where types and plugins come from: the folders given, then CLUEMILL_PLUGIN_PATH, then the engine's own.
class Library {
 public:
  explicit Library(std::vector<std::string> plugin_path = {});

  std::vector<std::string> types() const;
  /// `type` is a name, an alias or the path of a type file. Each parameter, "size=6", overrides a key of it.
  Type load(std::string_view type, const std::vector<std::string>& parameters = {}) const;
  /// From the text of a type file.
  Type load_text(std::string_view name, std::string_view toml,
                 const std::vector<std::string>& parameters = {}) const;

  const std::vector<std::string>& plugin_path() const { return plugin_path_; }

 private:
  std::vector<std::string> plugin_path_;
};

/// Makes a plugin that is linked into the program known by its name, ahead of any file.
void register_plugin(std::string name, const cluemill_plugin* (*entry)());

}  // namespace cluemill::api
